"""What it means when a name is typed over someone's."""

from dataclasses import replace

from game.people.names import is_correction, name_key
from game.people.person import Person, new_id

from .evening import Evening


class Renaming:
    def __init__(self, evening: Evening, person: Person, typed: str) -> None:
        self.person = person
        self.name = typed
        self.fame = evening.hall.fame_of(person)
        """What there is to keep."""
        self._guests = evening.guests
        self._has_a_past = bool(self.fame.games) or self._guests.has_paid(person)
        self._people = evening.people
        self._named = replace(person, name=typed, is_stock=False)
        # Whoever has left the game in play can be dealt in again, but can't turn out to have had a second seat.
        leavers = self._guests.leavers
        found = self._guests.identify(self._named, self._guests.seated | leavers)
        self.identity = found._replace(candidates=tuple(one for one in found.candidates if one.id not in leavers))
        """Who else might be meant."""
        self.stranger = self._guests.as_new(replace(self._named, id=new_id()))
        self._is_respelt = name_key(typed) == name_key(person.name)
        self._corrects = not person.is_stock and is_correction(person.name, typed)

    @property
    def namesake(self) -> Person | None:
        """The one other person who has the new name, and may be the same."""
        other = self.identity.person
        if other.id == self.person.id or len(self.identity.candidates) > 1:
            return None
        return other if self._guests.can_join(self.person, other) else None

    @property
    def needs_asking(self) -> bool:
        """Only the host can say whether it is the same person, or someone else."""
        if self.person.is_stock or self.person.is_computer or not self._has_a_past or self._is_respelt:
            return False
        return not self._corrects or self.namesake is not None

    def candidates(self, same_person: bool) -> tuple[Person, ...]:
        """Those among whom the host must then choose. Empty if there is no doubt."""
        if self.person.is_computer or self._is_respelt:
            return ()
        if same_person and self._keeps_everything:
            joinable = [other for other in self.identity.candidates if self._guests.can_join(self.person, other)]
            return () if self.needs_asking and self.namesake else tuple(joinable)
        return self.identity.candidates

    @property
    def _keeps_everything(self) -> bool:
        return self._corrects or (self._has_a_past and not self.person.is_stock)

    def finish(self, same_person: bool, chosen: Person | None = None) -> None:
        """`chosen` is one of the candidates, or the `stranger`."""
        who = chosen or self.identity.person
        is_known = who.id != self.person.id and who.id in self._people
        if self._is_respelt:
            self._guests.change(self._guests.as_new(self._named))
        elif not same_person:
            self._guests.give_seat(self.person, who if is_known else self.stranger)
        elif not self._keeps_everything:
            self._guests.name_seat(self.person, who if is_known else self.stranger)
        elif is_known and self._guests.can_join(self.person, who):
            self._guests.join(self.person, replace(self._named, name=who.name, id=who.id))
        else:
            self._guests.change(self._guests.as_new(self._named))

"""Names that are typed, and the questions that follow."""

from .model import letters, spelling
from .model_game import Guest, tally
from .screen import is_called

NAMES = ["Ana", "ANA", "Ben", "Cy", "Dev", "Gus", "Tomas", "Tomás", "Ciara O'Neil", "Ciara O’Neil"]
NEW = "someone new"


class Naming:
    def some_name(self):
        """Often one that is known, since that is where people get mixed up."""
        known = [guest.name for guest in self.model.known if not guest.stock]
        return self.luck.choice(known if known and self.maybe(0.4) else NAMES)

    def who_is(self, name, seated, but=None, answer=None):
        """After a name has been typed. Gives None if the answer was "Seated already"."""
        doubt = self.model.in_doubt(name, seated, but)
        assert (self.page == "WhoIsThis") == bool(doubt), f"{name} might be {doubt}"
        guest = self._answer(doubt, seated, answer) if doubt else next(iter(set(self.model.called(name)) - {but}), NEW)
        if guest is NEW:
            return self.model.add(Guest(name))
        if not doubt and not self.model.has_a_trace(guest):
            guest.name = name
        return guest

    def _answer(self, doubt, seated, answer=None):
        offered = {key.removeprefix("is ") for key in self.keys("is ")}
        assert offered <= {guest.id for guest in doubt}
        guest = answer or self.luck.choice([NEW, *(one for one in doubt if one.id in offered and one not in seated)])
        self.press("main" if guest is NEW else f"is {guest.id}")
        return guest

    def type_newcomer(self, name, seated):
        """Without a name, they take the one that is offered."""
        if name:
            self.enter(name)
            return self.who_is(name, seated)
        guest = self.model.add(Guest(self.driver.scene.name, stock=True))
        self.press("main")
        return guest

    def known_face(self, prefix, seated):
        """The key of one that is on offer and can be told by its name, and whose it is."""
        faces = []
        for key in self.keys(prefix):
            guests = [one for one in self.model.known if is_called(key, prefix + one.name) and one not in seated]
            assert guests, f"{key} is nobody who could come"
            faces += [(key, guests[0])] if len(guests) == 1 else []
        return self.luck.choice(faces) if faces else (None, None)

    def type_over(self, guest, name, same=None, answer=None):
        model = self.model
        self.enter(name)
        if name == guest.name:
            return
        if spelling(name) == spelling(guest.name):
            guest.name, guest.stock = name, False
            return
        has_played = not guest.stock and model.has_a_past(guest)
        corrects = not guest.stock and letters(name) == letters(guest.name)
        if not has_played and not corrects:
            model.name_seat(guest, self.who_is(name, model.seated, but=guest))
            return
        joinable = [other for other in model.called(name) if model.can_join(guest, other)]
        joinable = [other for other in joinable if model.has_a_trace(other)] or joinable
        if self.page == "SamePerson":
            assert has_played and (joinable or not corrects), "a plain correction was questioned"
            if not (self.maybe(0.6) if same is None else same):
                self.press("main")
                model.give_seat(guest, self.who_is(name, model.seated, but=guest, answer=answer))
                return
            self.press("same")
        else:
            assert corrects, "nobody asked whether it is the same person"
        other = joinable[0] if joinable else NEW
        if self.page == "WhoIsThis":
            doubt = model.in_doubt(name, model.seated, but=guest)
            other = self._answer([one for one in doubt if model.can_join(guest, one)], model.seated)
        else:
            assert len(joinable) < 2
        if other is NEW:
            guest.name = name
        else:
            model.join(guest, other)

    def new_name_for(self, guest):
        respelt = [name for name in NAMES if letters(name) == letters(guest.name) and name != guest.name]
        joinable = [one.name for one in tally(self.model.games) if not one.stock and self.model.can_join(guest, one)]
        return self.luck.choice(
            self.luck.choice([names for names in (respelt, sorted(joinable), [self.some_name()]) if names])
        )

"""Who is here this evening, and what becomes of their games when a name changes."""

import time
from collections.abc import Callable, Collection
from dataclasses import replace

from game.people.looks import computer, in_this_language, newcomer, told_apart
from game.people.names import distinct
from game.people.person import Person
from game.people.register import Identity, People
from game.people.seat import Seat, Table, everyone, ids_at
from game.play.nets import game_stakes
from game.play.session import Session
from game.storage.store import Store

from .archive import is_recent
from .next_table import NextTable


class Guests:
    def __init__(self, store: Store, people: People, table: NextTable, session: Callable[[], Session | None]) -> None:
        """`session` gives the game that is at the table, or on the scoreboard."""
        self.became: dict[str, str] = {}
        """The ids of those who have turned out to be someone else, and who. A phone follows its guest by this."""
        self._store = store
        self._games = store.games
        self._people = people
        self._table = table
        self._get_session = session

    @property
    def _session(self) -> Session | None:
        return self._get_session()

    @property
    def present(self) -> str:
        """The id of the evening that is going on, or that Continue would go on with. Empty between evenings."""
        game = self._games.get(self._session.id) if self._session else self._games.latest()
        if game and (self._session or is_recent(game, time.time()) or game == self._games.waiting()):
            return game.evening
        return ""

    @property
    def seated(self) -> set[str]:
        """The ids of those at the next table, and of those in the game in play."""
        playing = self._session.match.setup.players if self._session and not self._session.over else ()
        return ids_at((*self._table.setup.players, *playing))

    @property
    def leavers(self) -> set[str]:
        """The ids of those who have left the game in play."""
        return ids_at(self._session.match.leavers) if self._session and not self._session.over else set()

    def company(self) -> list[Person]:
        """Those who are seated, and those who have played this evening."""
        ids = self.seated | self._games.people_of(self.present)
        return [person for person in self._people if person.id in ids]

    def identify(self, stranger: Person, seated: Collection[str] | None = None) -> Identity:
        """Who is meant by a name that was typed, or sent by a phone."""
        seated = self.seated if seated is None else seated
        found = self._people.identify(stranger, seated, self._games.people_of(self.present).difference(seated))
        person = self._respelt(found.person, stranger) if found.person.id in self._people else self.as_new(stranger)
        return Identity(person, tuple(one for one in found.candidates if one.id in seated or not self._is_blank(one)))

    def _is_blank(self, person: Person) -> bool:
        """They were typed and removed again, perhaps because the name was wrong."""
        return person.id not in self.seated and not self._games.games_of(person.id) and not self.has_paid(person)

    def has_paid(self, person: Person) -> bool:
        return self._store.money.has_ticks(person.id)

    def _respelt(self, known: Person, stranger: Person) -> Person:
        if known.name != stranger.name and self._is_blank(known):
            self._people.keep(replace(known, name=stranger.name))
        return self._people.now(known)

    def as_new(self, stranger: Person) -> Person:
        """Under a name that nobody else has this evening, so that the sums can be read."""
        others = (person.name for person in self.company() if person.id != stranger.id)
        return replace(stranger, name=distinct(stranger.name, others))

    def stranger(self) -> Person:
        """Someone who is yet to be named."""
        return newcomer(self.company())

    def recognised(self, strangers: Table, beside: Table = (), new: Collection[str] = ()) -> Table:
        """Seats from a list or a flag. Those who are known have their own looks, and the others get what is left.

        The strangers whose ids are `new` are nobody who is known, whatever their names.
        """
        # The second Ana of last week's list is Ana 2 again.
        named = everyone(told_apart(strangers, everyone(beside)))
        found = {person.id: replace(person, avatar="", hat="") for person in named}
        asked = [person for person in found.values() if person.id not in new]
        for stranger, person in zip(asked, self._people.identify_all(asked, ids_at(beside)), strict=True):
            found[stranger.id] = self._respelt(person, stranger)
        tonight = self._games.people_of(self.present) if new else set()
        if 2 * sum(person.id in tonight for person in (*found.values(), *everyone(beside))) >= len(found) + len(beside):
            found |= {person_id: self.as_new(found[person_id]) for person_id in new}
        return told_apart([seat.recast(lambda stranger: found[stranger.id]) for seat in strangers], everyone(beside))

    def computer(self, level: str) -> Seat:
        """The same Bolt as ever, unless he is seated already."""
        return self.recognised((computer(level),), self._table.setup.players)[0]

    def absent(self, seated: Collection[str]) -> list[Person]:
        """Those who could be seated with one tap: who has left this evening, and then who has played before."""
        tonight = self._games.people_of(self.present)
        played = self._games.totals()
        people = [person for person in self._people if person.id not in seated and not person.is_computer]
        earlier = [person for person in people if person.id in played and not person.is_stock]
        return [person for person in people if person.id in tonight] + [one for one in earlier if one.id not in tonight]

    def change(self, person: Person) -> None:
        """A new name or look. It is one row, and everything that shows them follows."""
        with self._store.change():
            self._people.keep(person)
            self._recast(self._people.now)

    def speak_this_language(self) -> None:
        with self._store.change():
            for person in list(self._people):
                self._people.keep(in_this_language(person))
            self._recast(self._people.now)

    def _recast(self, now: Callable[[Person], Person], in_play: bool = True) -> None:
        self._table.recast(now)
        if self._session:
            self._session.match.recast(now if in_play else self._people.now)

    def can_join(self, one: Person, other: Person) -> bool:
        """Two who have sat in one game are two people."""
        return other.id not in self.seated and self._games.sat_in(one.id).isdisjoint(self._games.sat_in(other.id))

    def join(self, old: Person, new: Person) -> None:
        """They are one person: their shelves, standings and money become one."""
        with self._store.change():
            self._people.keep(new)
            self._pass_on(old, new, self._games.games_of(old.id))
            self._store.delete_person(old.id, heir=new.id)
            self._people.forget(old.id)
        self.became[old.id] = new.id

    def name_seat(self, old: Person, new: Person) -> None:
        """`new` is who has been sitting there this evening, as under a stock name."""
        tonight = {game.id for game in self._games.of_evening(self.present)} & self._games.games_of(old.id)
        with self._store.change():
            if tonight.isdisjoint(self._games.sat_in(new.id)):
                self._store.money.pass_ticks_on(self.present, old.id, new.id)
                self._pass_on(old, new, tonight)
            else:
                self._pass_on(old, new, self._in_play())
        self.became[old.id] = new.id

    def give_seat(self, old: Person, new: Person) -> None:
        """To someone else, who takes over the game in play and nothing that is past."""
        self._pass_on(old, new, self._in_play(), is_one_guest=False)

    def _in_play(self) -> set[str]:
        return {self._session.id} if self._session and not self._session.over else set()

    def _pass_on(self, old: Person, new: Person, games: Collection[str], is_one_guest: bool = True) -> None:
        games = set(games) - (self._games.sat_in(old.id) & self._games.sat_in(new.id))
        with self._store.change():
            self._people.keep(self._people.now(new))
            for game_id in games:
                self._games.reassign(game_id, old.id, new.id)
                self._store.money.reassign(game_id, old.id, new.id)
            in_play = self._session is not None and self._session.id in games
            bet = self._table.setup.bet
            self._recast(lambda person: self._people.now(new if person.id == old.id else person), in_play)
            if in_play:
                self._note_stakes()
            # Playing free and being the host go with the guest, and not with the seat.
            if not is_one_guest:
                self._table.set(replace(self._table.setup, bet=bet))

    def _note_stakes(self) -> None:
        """Whoever has the seat now may play free."""
        session = self._session
        if session and not session.over and (worth := session.match.setup.worth):
            self._store.money.save_stakes(session.id, worth.unit, game_stakes(session.match, worth))

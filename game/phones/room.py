"""The guests, their seats and their tips. It knows nothing of the network."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import replace

from game.evening.showing import Phase, Title
from game.people.looks import ANIMALS, COLOURS, animal_name
from game.people.names import clean_name
from game.people.person import Person
from game.people.seat import ids_at
from game.people.teams import Up
from game.play import tips
from game.play.director import THROW
from game.storage.rooms import Guest, SavedRoom
from game.words.language import _

from . import limits
from .messages import Answer, Arrival, Newcomer, RollCall, Sight, Withdrawal
from .seats import acting_seat, offered, people_of, seat_of
from .title import is_rolling

_TOKEN_BYTES = 24


class Refusal(Exception):
    """Nothing has changed. The message is for the guest."""

    def __init__(self, reason: str, words: str = "") -> None:
        super().__init__(words)
        self.reason = reason
        self.words = words


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def look_of(animal: str) -> Person:
    return Person(animal_name(animal), animal, colour=ANIMALS.index(animal) % COLOURS)


class Room:
    def __init__(self, saved: SavedRoom, sight: Sight, tell_game: Callable[[object], None]) -> None:
        self.code = saved.code
        self.switches = saved.switches
        self.guests = {guest.key: guest for guest in saved.guests}
        self.connected: set[str] = set()
        self.awaited: dict[str, Newcomer] = {}
        """By their keys, those of whom the game has yet to say who they are."""
        self._own_seats: set[str] = set()
        """The ids of those whose phone added their seat, which has yet to be played."""
        self.sight = sight
        self._opened_as = saved
        self._game = saved.game
        self._tell_game = tell_game
        self.see(sight)

    def saved(self) -> SavedRoom:
        return replace(self._opened_as, game=self._game, switches=self.switches, guests=tuple(self.guests.values()))

    def roll_call(self) -> RollCall:
        guests = tuple(replace(guest, tips=()) for guest in self.guests.values() if guest.key not in self.awaited)
        return RollCall(guests, frozenset(self.connected), self.switches, self._game, self.tipsters())

    def see(self, sight: Sight) -> None:
        self.sight = sight
        people = {person.id: person for person in people_of((*sight.setup.players, *sight.roster))}
        seated = ids_at((*sight.setup.players, *sight.roster))

        def now(person_id: str) -> str:
            for _step in sight.became:
                person_id = person_id if person_id in seated else sight.became.get(person_id, person_id)
            return person_id

        for key in list(self.guests):
            guest = self.guests[key]
            made = guest.tips
            if sight.game:
                made = tips.undone(made, sight.moves_made) if sight.game == self._game else ()
            if made or guest.tips:
                self._set_tips(guest, tuple(replace(tip, backed=now(tip.backed)) for tip in made))
            person = people.get(now(guest.person.id), guest.person)
            if person != guest.person:
                rival = self._holder(person.id) if guest.holds and person.id != guest.person.id else None
                if rival:
                    self.free(rival.key)
                self.guests[key] = replace(self.guests[key], person=person)
        if sight.game and sight.phase is not Phase.OVER:
            self._own_seats.clear()
        self._game = sight.game or self._game

    @property
    def people(self) -> list[Person]:
        return people_of(self.sight.roster)

    def _holder(self, person_id: str) -> Guest | None:
        return next((guest for guest in self.guests.values() if guest.holds and guest.person.id == person_id), None)

    def unclaimed(self) -> list[Person]:
        held = {guest.person.id for guest in self.guests.values() if guest.holds}
        return [person for person in self.people if person.id not in held]

    def _unclaimed_seat(self, person_id: str) -> Person:
        for person in self.unclaimed():
            if person.id == person_id:
                return person
        raise Refusal("taken", _("Someone has that seat. If it is yours, ask the host to free it."))

    def join_as(self, person_id: str) -> str:
        """Takes a name from the host's list. Gives the new guest's token."""
        person = self._unclaimed_seat(person_id)
        token = self._admit(person)
        self._arrive(key_of(token), person)
        return token

    def join_new(self, typed: str, animal: str, in_team: bool = False) -> str:
        """The game says who that is, and seats them if it can. Gives the token."""
        if animal not in ANIMALS:
            raise Refusal("nonsense")
        name = clean_name(typed)
        if not name:
            raise Refusal("name", _("Type your name first."))
        stranger = replace(look_of(animal), name=name)
        token = self._admit(stranger)
        self._ask_game(Newcomer(key_of(token), stranger, in_team))
        return token

    def _ask_game(self, newcomer: Newcomer) -> None:
        self.awaited[newcomer.key] = newcomer
        self._tell_game(newcomer)

    def _admit(self, person: Person) -> str:
        if not self.switches.door:
            raise door_closed()
        if len(self.guests) >= limits.GUESTS:
            self._forget_an_absent_watcher()
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        self.guests[key_of(token)] = Guest(key_of(token), person, holds=False)
        return token

    def _forget_an_absent_watcher(self) -> None:
        for guest in self.guests.values():
            if guest.key not in self.connected and seat_of(guest, self.sight.roster) is None:
                del self.guests[guest.key]
                return
        raise Refusal("full", _("The room is full."))

    def _arrive(self, key: str, person: Person) -> None:
        guest = replace(self.guests[key], person=person, holds=True)
        for other in list(self.guests.values()):
            # The seat was freed, and has gone to another phone.
            if other.key != key and other.person.id == person.id and other.key not in self.connected:
                guest = replace(guest, tips=guest.tips or other.tips)
                del self.guests[other.key]
        self.guests[key] = guest
        self._tell_game(Arrival(person))

    def take_seat(self, key: str, person_id: str) -> None:
        """For a watcher. A player can't change seats, which would show them another's hand."""
        if self.has_seat(self.guests[key]):
            raise Refusal("seated", _("You have a seat already."))
        self._arrive(key, self._unclaimed_seat(person_id))

    def has_seat(self, guest: Guest) -> bool:
        return seat_of(guest, self.sight.roster) is not None

    def may_sit_down(self, guest: Guest) -> bool:
        """At a new seat, under their own name."""
        return self.sight.has_room and guest.person.id not in ids_at(self.sight.roster)

    def may_join_team(self, guest: Guest) -> bool:
        return self.sight.team_has_room and guest.person.id not in ids_at(self.sight.roster)

    def sit_down(self, key: str, in_team: bool = False) -> None:
        guest = self.guests[key]
        if not (self.may_sit_down(guest) or (in_team and self.may_join_team(guest))):
            raise Refusal("full", _("There is no seat to be had just now."))
        self._tell_game(Newcomer(key, guest.person, in_team))

    def leave(self, key: str) -> None:
        """After tapping the wrong name. Not during a game, for the same reason as with changing seats."""
        if self.sight.phase is not Phase.LOBBY:
            raise Refusal("seated", _("During a game, only the host can free a seat."))
        guest = self.guests[key]
        if guest.holds and guest.person.id in self._own_seats:
            self._own_seats.remove(guest.person.id)
            self._tell_game(Withdrawal(guest.person.id))
        self.remove(key)

    def identified(self, key: str, person: Person, is_added: bool) -> None:
        asked = self.awaited.pop(key, None)
        if key not in self.guests:
            return
        holder = self._holder(person.id)
        if is_added:
            self._own_seats.add(person.id)
        if holder is None:
            self._arrive(key, person)
        elif asked:
            self._ask_game(asked._replace(is_new=True))

    def free(self, key: str) -> None:
        if key in self.guests:
            self.guests[key] = replace(self.guests[key], holds=False)

    def remove(self, key: str) -> None:
        self.guests.pop(key, None)
        self.connected.discard(key)

    def answer(self, key: str, ticket: str, move: str) -> None:
        sight = self.sight
        if sight.title:
            self._throw_for_the_title(self.guests[key], sight.title, ticket, move)
            return
        seat = acting_seat(self.guests[key], sight.setup.players, self.up)
        if sight.prompt is None or ticket != sight.ticket:
            raise Refusal("stale")
        if seat is None or seat != sight.prompt.seat:
            raise Refusal("wrong seat")
        if move not in offered(sight.prompt, seat, sight.setup.real_dice):
            raise Refusal("not offered")
        self._tell_game(Answer(seat, ticket, move))

    def _throw_for_the_title(self, guest: Guest, title: Title, ticket: str, move: str) -> None:
        if title.roller is None or not ticket or ticket != self.sight.ticket:
            raise Refusal("stale")
        if not is_rolling(guest, title):
            raise Refusal("wrong seat")
        if move != THROW:
            raise Refusal("not offered")
        self._tell_game(Answer(title.roller, ticket, move))

    @property
    def up(self) -> Up:
        return self.sight.shown.up if self.sight.shown else frozenset()

    @property
    def takes_tips(self) -> bool:
        """Not while a round is being scored, which may turn out to be the last."""
        is_in_play = self.sight.shown is not None and self.sight.phase is not Phase.ROUND_OVER
        return self.switches.tips and is_in_play and not self.winners

    def back(self, key: str, person_id: str) -> None:
        if not self.takes_tips or person_id not in ids_at(self.sight.setup.players):
            raise Refusal("no tips")
        guest = self.guests[key]
        self._set_tips(guest, tips.backed(guest.tips, person_id, self.sight.moves_made))

    def _set_tips(self, guest: Guest, made: tips.Tips) -> None:
        sight = self.sight
        chances = zip(sight.setup.players, sight.odds, strict=False)
        odds = {member.id: chance for player, chance in chances for member in player.members}
        self.guests[guest.key] = replace(guest, tips=tips.priced(made, odds, sight.odds_after))

    @property
    def winners(self) -> list[str]:
        """Not until the big screen has scored the last round."""
        shown = self.sight.shown
        if shown is None or self.sight.phase is Phase.ROUND_OVER:
            return []
        return [member.id for seat in shown.room.state.winners for member in self.sight.setup.players[seat].members]

    def tipsters(self) -> tuple[tuple[Person, int], ...]:
        """Those who won the most by their tips, once the game is over."""
        winners = self.winners
        if not (winners and self.switches.tips):
            return ()
        won = [(guest.person, tips.winnings(guest.tips, winners)) for guest in self.guests.values()]
        best = max((points for _player, points in won), default=0)
        return tuple((player, points) for player, points in won if best and points == best)


def door_closed() -> Refusal:
    return Refusal("door", _("The host has closed the door. Ask them to open it."))

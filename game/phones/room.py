"""The guests, their seats and their tips. It knows nothing of the network."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.evening.showing import Phase, Title
from game.people.looks import ANIMALS, COLOURS, animal_name
from game.people.names import clean_name
from game.people.person import Person, new_id
from game.people.seat import ids_at
from game.people.teams import Up
from game.play import tips
from game.play.director import THROW
from game.storage.rooms import Guest, SavedRoom
from game.words.language import N_, _

from . import limits
from .games.registry import part_for
from .messages import (
    Answer,
    Arrival,
    Claim,
    Identified,
    Newcomer,
    RollCall,
    SeatWanted,
    Sight,
    Vacancy,
    Withdrawal,
)
from .seats import RUN, acting_seat, offered, people_of, seat_of
from .title import is_rolling


class Refusal(Exception):
    """Nothing has changed. The message is for the guest."""

    def __init__(self, reason: str, words: str = "") -> None:
        super().__init__(words)
        self.reason = reason
        self.words = words


class Question(NamedTuple):
    """Is this you, or someone else of the name?"""

    stranger: Person
    candidates: tuple[Person, ...]


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def look_of(animal: str) -> Person:
    return Person(animal_name(animal), animal, colour=ANIMALS.index(animal) % COLOURS)


class Room:
    """A phone goes by its key. It becomes a guest's once any question is answered, and any claim is allowed."""

    def __init__(
        self,
        saved: SavedRoom,
        sight: Sight,
        tell_game: Callable[[object], None],
        send_away: Callable[[str, str, str], None],
    ) -> None:
        """`send_away` is given a key, a reason, and words that have yet to be translated."""
        self.code = saved.code
        self.switches = saved.switches
        self.guests = {guest.key: guest for guest in saved.guests}
        self.connected: set[str] = set()
        self.reached = False
        self.awaited: set[str] = set()
        """The phones for which the game has yet to answer."""
        self.questions: dict[str, Question] = {}
        self.claims: dict[str, Person] = {}
        """Those that wait for the host."""
        self._want_seats: set[str] = set()
        self._own_seats: set[str] = set()
        """The phones that added their guest's seat, which has yet to be played."""
        self.sight = sight
        self._opened_as = saved
        self._game = saved.game
        self._tell_game = tell_game
        self._send_away = send_away
        self.see(sight)

    def saved(self) -> SavedRoom:
        return replace(self._opened_as, game=self._game, switches=self.switches, guests=tuple(self.guests.values()))

    def roll_call(self) -> RollCall:
        guests = tuple(replace(guest, tips=()) for guest in self.guests.values())
        claims = tuple(Claim(key, person, self._holder(person.id) is not None) for key, person in self.claims.items())
        connected = frozenset(self.connected.intersection(self.guests))
        tipsters, backers = self.tipsters(), self._backers()
        return RollCall(guests, connected, self.switches, self._game, tipsters, claims, self.reached, backers)

    def see(self, sight: Sight) -> None:
        self.sight = sight
        seats = (*sight.setup.players, *sight.roster)
        people = {person.id: person for person in people_of(seats)}
        seated = ids_at(seats)

        def now(person_id: str) -> str:
            for _step in sight.became:
                person_id = person_id if person_id in seated else sight.became.get(person_id, person_id)
            return person_id

        for guest in list(self.guests.values()):
            if guest.tips:
                made = guest.tips
                if sight.game:
                    made = tips.undone(made, sight.moves_made) if sight.game == self._game else ()
                self._set_tips(guest, tuple(replace(tip, backed=now(tip.backed)) for tip in made))
        for guest in list(self.guests.values()):
            person = people.get(now(guest.person.id), guest.person)
            if person != guest.person and guest.key in self.guests:
                self._make_way(guest.key, person)
                self.guests[guest.key] = replace(guest, person=person)
        if sight.game and sight.phase is not Phase.OVER:
            self._own_seats.clear()
        self._game = sight.game or self._game
        self._review_claims()

    def _review_claims(self) -> None:
        for key, person in list(self.claims.items()):
            if not self._needs_the_host(key, person):
                self._claim(key, self.claims.pop(key))
        game = self.sight.game
        for key, guest in list(self.guests.items()):
            if not game or guest.game == game:
                continue
            # A visit to the menu is no way round the host, for a hand that has already been dealt.
            if self.sight.resumed and guest.holds and self._needs_the_host(key, guest.person):
                self.claims[key] = self.guests.pop(key).person
            else:
                self.guests[key] = replace(guest, game=game)

    # Who a phone is

    @property
    def people(self) -> list[Person]:
        return people_of(self.sight.roster)

    def knows(self, key: str) -> bool:
        return key in self.guests or key in self.claims

    def _holder(self, person_id: str) -> Guest | None:
        return next((guest for guest in self.guests.values() if guest.holds and guest.person.id == person_id), None)

    def unclaimed(self) -> list[Person]:
        held = {guest.person.id for guest in self.guests.values() if guest.holds}
        return [person for person in self.people if person.id not in held]

    def has_seat(self, guest: Guest) -> bool:
        return seat_of(guest, self.sight.roster) is not None

    def join(self, key: str, typed: str, animal: str, wants_seat: bool) -> None:
        """The game says who is meant."""
        if self.knows(key) or key in self.awaited:
            raise Refusal("joined")  # a double tap
        if animal not in ANIMALS:
            raise Refusal("nonsense")
        name = clean_name(typed)
        if not name:
            raise Refusal("name", _("Type your name first."))
        self._make_room()
        if self.sight.vacancy is Vacancy.SEAT or (wants_seat and self.sight.vacancy is not Vacancy.NONE):
            self._want_seats.add(key)
        self._ask_game(Newcomer(key, replace(look_of(animal), name=name)))

    def _ask_game(self, message: Newcomer | SeatWanted) -> None:
        self.questions.pop(message.key, None)
        self.awaited.add(message.key)
        self._tell_game(message)

    def identified(self, answer: Identified) -> None:
        key, person, candidates = answer
        if key not in self.awaited:
            return
        self.awaited.remove(key)
        # Two may have typed one name in the same moment.
        if not candidates and self._holder(person.id):
            candidates = (person,)
        if candidates:
            self.questions[key] = Question(replace(person, id=new_id()), candidates)
        else:
            self._claim(key, person)

    def pick(self, key: str, person_id: str) -> None:
        """A name from the host's list, or one of a question's. A player can't, which would show them another hand."""
        if key in self.guests and self.has_seat(self.guests[key]):
            raise Refusal("seated", _("You have a seat already."))
        question = self.questions.get(key)
        on_offer = question.candidates if question else self.people
        person = next((person for person in on_offer if person.id == person_id), None)
        if person is None or key in self.awaited or key in self.claims:
            raise Refusal("not offered")
        if key not in self.guests:
            self._make_room()
        if question or key in self.guests or not self._holder(person.id):
            self.questions.pop(key, None)
            self._claim(key, person)
        else:
            self._want_seats.add(key)
            self.questions[key] = Question(Person(person.name), (person,))

    def be_another(self, key: str) -> None:
        if key not in self.questions:
            raise Refusal("not offered")
        self._make_room()
        self._ask_game(Newcomer(key, self.questions[key].stranger, is_new=True))

    def cancel(self, key: str) -> None:
        self.questions.pop(key, None)
        self.claims.pop(key, None)
        self._want_seats.discard(key)

    def hung_up(self, key: str) -> None:
        """A claim stands, since a phone may lock while its guest goes to find the host."""
        self.connected.discard(key)
        if not self.knows(key):
            self.awaited.discard(key)
            self.cancel(key)

    def _make_room(self) -> None:
        if not self.switches.door:
            raise door_closed()
        if len(self.awaited.union(self.guests, self.claims)) < limits.GUESTS:
            return
        for guest in self.guests.values():
            if guest.key not in self.connected and not self.has_seat(guest):
                self.remove(guest.key)
                return
        raise Refusal("full", _("The room is full."))

    def _needs_the_host(self, key: str, person: Person) -> bool:
        holder = self._holder(person.id)
        if holder and holder.key != key and (self.has_seat(holder) or holder.key in self.connected):
            return True
        setup = self.sight.setup
        is_in_play = bool(self.sight.game) and self.sight.phase is not Phase.OVER
        return is_in_play and setup.traits.hidden_hands and not setup.open_hands and person.id in ids_at(setup.players)

    def _claim(self, key: str, person: Person) -> None:
        for other, claimed in list(self.claims.items()):
            if claimed.id == person.id:
                self.cancel(other)
                self._send_away(other, "overtaken", N_("Another phone has asked for that seat."))
        if self._needs_the_host(key, person):
            self.claims[key] = person
        else:
            self.give(key, person)

    def decide(self, key: str, allowed: bool) -> None:
        person = self.claims.pop(key, None)
        if person and allowed:
            self.give(key, person)
        elif person:
            self.cancel(key)
            self._send_away(key, "declined", N_("The host didn’t give you that seat."))

    def give(self, key: str, person: Person) -> None:
        earlier = self._make_way(key, person)
        own = self.guests[key].tips if key in self.guests else ()
        self.guests[key] = Guest(key, person, tips=earlier or own, game=self.sight.game)
        self._tell_game(Arrival(person))
        if key in self._want_seats and not self.has_seat(self.guests[key]):
            self._ask_game(SeatWanted(key, person))
        self._want_seats.discard(key)

    def _make_way(self, key: str, person: Person) -> tips.Tips:
        """A person has one phone. Gives the tips that they made on the last."""
        for other in list(self.guests.values()):
            if other.key != key and other.person.id == person.id:
                self._send_away(other.key, "moved", N_("Your place has moved to another phone."))
                self.remove(other.key)
                return other.tips
        return ()

    # Seats

    def may_ask_for_a_seat(self, guest: Guest) -> bool:
        return self.sight.vacancy is not Vacancy.NONE and guest.person.id not in ids_at(self.sight.roster)

    def ask_for_a_seat(self, key: str) -> None:
        guest = self.guests[key]
        if not self.may_ask_for_a_seat(guest):
            raise Refusal("full", _("There is no seat to be had just now."))
        self.guests[key] = replace(guest, holds=True)
        self._ask_game(SeatWanted(key, guest.person))

    def seated(self, key: str, is_added: bool) -> None:
        self.awaited.discard(key)
        if is_added:
            self._own_seats.add(key)

    def leave(self, key: str) -> None:
        """After tapping the wrong name. Not during a game, for the same reason as with changing seats."""
        if self.sight.phase is not Phase.LOBBY:
            raise Refusal("seated", _("During a game, only the host can free a seat."))
        if self.guests[key].holds and key in self._own_seats:
            self._tell_game(Withdrawal(self.guests[key].person.id))
        self.remove(key)

    def free(self, key: str) -> None:
        if key in self.guests:
            self.guests[key] = replace(self.guests[key], holds=False)

    def remove(self, key: str) -> None:
        self.guests.pop(key, None)
        self._own_seats.discard(key)
        self.cancel(key)

    # Play

    def answer(self, key: str, ticket: str, move: str) -> None:
        sight = self.sight
        if sight.title:
            self._throw_for_the_title(self.guests[key], sight.title, ticket, move)
            return
        seat = acting_seat(self.guests[key], sight.setup.players, self.up)
        if sight.prompt is None or sight.shown is None or ticket != sight.ticket:
            raise Refusal("stale")
        if seat is None or seat != sight.prompt.seat:
            raise Refusal("wrong seat")
        moves = part_for(sight.setup.game).run(sight.setup, sight.shown.view_for(seat)) if move == RUN else (move,)
        if not moves or moves[0] not in offered(sight.prompt, seat, sight.setup.real_dice):
            raise Refusal("not offered")
        self._tell_game(Answer(seat, ticket, moves))

    def _throw_for_the_title(self, guest: Guest, title: Title, ticket: str, move: str) -> None:
        if title.roller is None or not ticket or ticket != self.sight.ticket:
            raise Refusal("stale")
        if not is_rolling(guest, title):
            raise Refusal("wrong seat")
        if move != THROW:
            raise Refusal("not offered")
        self._tell_game(Answer(title.roller, ticket, (move,)))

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

    def _backers(self) -> tuple[tuple[str, int], ...]:
        if not (self.sight.setup.series.is_final and self.switches.tips):
            return ()
        return tuple(Counter(guest.tips[-1].backed for guest in self.guests.values() if guest.tips).items())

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

"""Says who a typed name means, and finds seats for guests who ask."""

from dataclasses import replace
from functools import partial

from game.evening.seat_changes import SeatChanges, arrival
from game.evening.showing import Phase
from game.people.looks import as_animal, first_table, unlike
from game.people.names import distinct
from game.people.person import Person
from game.people.seat import Seat, Table, everyone, find, ids_at
from game.people.teams import joining, smallest_team, without
from game.phones.host import Host
from game.phones.messages import Identified, Newcomer, Sight, Vacancy
from game.play.session import Session
from game.rules import RULE_SETS
from game.ui.art.text.text import shown_names
from game.ui.scenes.phones.request import Request
from game.ui.shell.companion import Showing
from game.ui.shell.scene import Services
from game.words.language import _
from game.words.seat_changes import refusal

OFFER_SECONDS = 60
"""How long the big screen offers to deal a latecomer in."""


def _as_found(seat: Seat) -> object:
    return seat.lead.is_stock, seat.avatar, seat.hat, seat.colour, seat.stakes, seat.bot


class Reception:
    """Whoever asks for a seat gets one at the next table at once, so that they never have to ask again."""

    def __init__(self, services: Services, host: Host) -> None:
        self._services = services
        self._evening = services.evening
        self._table = services.evening.table
        self._host = host
        self._as_found = [_as_found(seat) for seat in first_table() if seat.is_guest]
        self._added: set[str] = set()
        """The ids of those whose phone added them to the next table, since a game was last at the table."""
        self._offers: dict[str, float] = {}
        """By id, when each latecomer asked."""
        self._session: Session | None = None
        self._spare: tuple[object, frozenset[str]] = (None, frozenset())

    def identify(self, newcomer: Newcomer) -> Identified:
        key, stranger, is_new = newcomer
        guests = self._evening.guests
        phones = self._host.roll_call.guests
        if not is_new:
            person, candidates = guests.identify(stranger, {guest.person.id for guest in phones if guest.holds})
            # To have played this evening is no cause for doubt about someone who is still at the table.
            if candidates and not (candidates == (person,) and person.id in guests.seated):
                return Identified(key, stranger, candidates)
            if person.id in self._evening.people:
                return Identified(key, person)
        here = [*guests.company(), *(guest.person for guest in phones)]
        others = [other for other in here if other.id not in self._untouched()]
        free_look = unlike(replace(stranger, avatar=""), here)
        person = replace(stranger, name=distinct(stranger.name, (other.name for other in others)))
        person = as_animal(replace(person, colour=free_look.colour), stranger.avatar or free_look.avatar, others)
        self._evening.people.keep(person)
        return Identified(key, person)

    def _untouched(self) -> frozenset[str]:
        """The ids of the first run's stock players, while nobody has changed, claimed or played them."""
        phones = self._host.roll_call.guests
        if self._spare[0] != (self._evening.changes, phones):
            claimed = {guest.person.id for guest in phones}
            stock = [seat.lead for seat in self._table.setup.players if _as_found(seat) in self._as_found]
            spare = (one.id for one in stock if one.id not in claimed and not self._evening.hall.fame_of(one).games)
            self._spare = ((self._evening.changes, phones), frozenset(spare))
        return self._spare[1]

    def _spare_seats(self, showing: Showing) -> frozenset[str]:
        """Once a game is going, somebody may be playing them."""
        return frozenset() if showing.session else self._untouched()

    def _vacancy(self, players: Table) -> Vacancy:
        if len(players) < RULE_SETS[self._table.setup.game].seats[-1]:
            return Vacancy.SEAT
        return Vacancy.NONE if smallest_team(players) is None else Vacancy.TEAM

    def with_seats(self, sight: Sight, showing: Showing) -> Sight:
        session = showing.session
        roster = self._table.setup.players
        if session and self._table.follows != session.id:
            roster = sight.setup.players
        spare = self._spare_seats(showing)
        vacancy = Vacancy.SEAT if spare else self._vacancy(roster)
        if showing.glimpse:
            roster = (*sight.setup.players, *without(roster, ids_at(sight.setup.players)))
        if not showing.sets_table and vacancy is not Vacancy.NONE:
            vacancy = Vacancy.LATER if session else Vacancy.NONE
        if session and (sight.night.finalists or (sight.setup.series.is_final and not showing.sets_table)):
            vacancy = Vacancy.NONE  # a seat in a final has to be earned
        return replace(sight, roster=roster, vacancy=vacancy, spare=spare, offered=frozenset(self._offers))

    def seat(self, person: Person, showing: Showing) -> bool:
        """True if they were added to the next table."""
        if showing.session:
            self._evening.take_up(showing.session)
        players = self._table.setup.players
        spare = [seat for seat in players if seat.lead.id in self._spare_seats(showing)]
        team = smallest_team(players)
        if find(players, person.id):
            return False
        if spare:
            gone = min(spare, key=lambda seat: seat.avatar != person.avatar)
            seated = tuple(Seat.of(person) if seat is gone else seat for seat in players)
            self._table.set(replace(self._table.setup, players=seated))
        elif self._vacancy(players) is Vacancy.SEAT:
            self._table.add(Seat.of(person))
        elif team is not None:
            self._table.seat(joining(players, team, person))
        else:
            return False
        if showing.glimpse:
            self._offers[person.id] = self._services.gate.now
        else:
            self._added.add(person.id)
        return True

    def unseat(self, person_id: str) -> None:
        self._table.seat(without(self._table.setup.players, {person_id}))

    def follow(self, showing: Showing) -> None:
        """Call it every frame."""
        session = showing.session if showing.glimpse else None
        if session and session is not self._session:
            added = [person for person in everyone(self._table.setup.players) if person.id in self._added]
            # Playing on in an older game brings back that game's table, which they have yet to join.
            if self._table.follows != session.id:
                for person in added:
                    self.seat(person, showing)
            self._added.clear()
            self._offers.clear()
        self._session = session
        if self._offers:
            waiting = ids_at(self._table.setup.players) - ids_at(session.match.setup.players) if session else set()
            oldest = self._services.gate.now - OFFER_SECONDS
            self._offers = {each: when for each, when in self._offers.items() if each in waiting and when > oldest}

    def first_offer(self, showing: Showing) -> Request | None:
        session = self._session
        if not self._offers or session is None or session.over or showing.phase is Phase.ROUND_OVER:
            return None
        person = self._evening.people[next(iter(self._offers))]
        changes = SeatChanges(self._evening, session)
        has_own_seat = changes.is_open and not changes.is_full
        if not (has_own_seat or changes.open_teams):
            self._offers.clear()
            return None
        words = _("{name} asks for a seat.").format(name=shown_names([Seat.of(person)])[0])
        label = _("Deal in") if has_own_seat else _("Join a team")
        return Request(person.id, person, words, label, partial(self._answer, person, showing, has_own_seat))

    def _answer(self, person: Person, showing: Showing, has_own_seat: bool, yes: bool) -> None:
        assert showing.session
        notices = self._services.notices
        changes = SeatChanges(self._evening, showing.session)
        players = showing.session.match.setup.players
        name = shown_names([Seat.of(person)])[0]
        team = smallest_team(players)
        move = arrival(len(players), changes.usual_stake)
        if not yes:
            notices.add(_("{name} plays from the next game.").format(name=name), urgent=True)
        elif has_own_seat and (obstacle := changes.obstacle(move)):
            notices.add(refusal(obstacle), urgent=True)
            return
        elif has_own_seat:
            self._services.go.back_to_table()
            showing.change_seats(move, Seat.of(person, changes.usual_stake))
        elif team is not None:
            changes.join_team(team, person)
            self._services.go.back_to_table()
            notices.add(_("{name} joins {team}.").format(name=name, team=shown_names(players)[team]), urgent=True)
        self._offers.pop(person.id, None)

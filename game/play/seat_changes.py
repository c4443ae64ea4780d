"""The host's part when people come and go during a game: who can be let in, where, and what stands in the way."""

from dataclasses import replace

from game.rules.core import CHIPS, Obstacle, SeatsStay
from game.rules.moves import Verb, move_text

from . import teams
from .people import Known, recognised
from .players import Player, everyone, join, newcomer, usual_stake
from .renumbering import inserted
from .session import Session


def arrival(seat: int, chips: int) -> str:
    return move_text(Verb.ARRIVE, seat) if chips == CHIPS else move_text(Verb.ARRIVE, seat, chips)


def departure(seat: int) -> str:
    return move_text(Verb.LEAVE, seat)


class SeatChanges:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._match = session.match

    @property
    def is_open(self) -> bool:
        """People can be dealt in and leave. Otherwise a latecomer with a seat of their own waits for the next game."""
        return self._match.setup.traits.people_come_and_go and not self._session.over

    @property
    def ring(self) -> tuple[Player, ...]:
        """The players, and between them those who wait for the next game."""
        ring = self._match.setup.players
        waiting = () if self.is_open else self._session.waiting
        for seat, player in enumerate(self._session.next_table.players):
            if player in waiting:
                ring = inserted(ring, seat, player)
        return ring

    def seat_of(self, player: Player) -> int | None:
        """None for one of the ring who is waiting."""
        found = teams.find(self._match.setup.players, player.name)
        return found[0] if found else None

    @property
    def is_full(self) -> bool:
        return len(self.ring) >= self._match.rules.seats[-1]

    @property
    def open_teams(self) -> list[int]:
        """The seats that a latecomer could share."""
        if self._session.over:
            return []
        return [seat for seat, player in enumerate(self._match.setup.players) if teams.has_room(player)]

    @property
    def gone(self) -> list[Player]:
        """Guests who have left this game or an earlier one of the series, and may come back."""
        guests = [
            replace(leaver, bot=None, away=False) for leaver in teams.staying(self._match.leavers) if leaver.is_guest
        ]
        left_this_game = {person.who for person in everyone(guests)}
        chips = self._usual_stake
        for line in self._match.setup.series.standings:
            if line.player and line.player.is_guest and line.who not in left_this_game:
                guests.append(replace(line.player, chips=chips))
        playing = {person.who for person in everyone(self.ring)}
        return [guest for guest in guests if guest.who not in playing and not any(map(self.is_here, guest.members))]

    def is_here(self, person: Player) -> bool:
        return any(other.name.casefold() == person.name.casefold() for other in everyone(self.ring))

    @property
    def _usual_stake(self) -> int:
        return usual_stake(self._match.players_at(0))

    def stranger(self) -> Player:
        """Someone who is yet to be named, with the chips that most players began with."""
        return replace(newcomer([*self.ring, *self._match.leavers]), chips=self._usual_stake)

    def introduced(self, player: Player, known: Known) -> Player:
        """Told apart from everyone here, and known again if they have played before."""
        present = [*self._match.setup.people, *everyone(self._match.leavers)]
        return recognised([*self.ring, join(self.ring, player)], present, known)[-1]

    def obstacle(self, move: str) -> Obstacle | None:
        """To an arrival or a departure, while the door is open."""
        try:
            self._match.rules.apply(self._match.state, move)
        except SeatsStay as refusal:
            return refusal.obstacle
        return None

    def book(self, place: int, player: Player) -> None:
        """For the next game, at this place in the ring."""
        self._session.plan_seats(inserted(self._session.next_table.players, place, player))

    def unbook(self, player: Player) -> None:
        players = self._session.next_table.players
        self._session.plan_seats([other for other in players if other.name != player.name])

    def join_team(self, seat: int, person: Player) -> None:
        # Zero would say that they had been there from the start. The first move is never a last member's anyway.
        late = replace(person, since=max(1, len(self._match.moves)))
        table = teams.joining(self._match.setup.players, seat, late)
        self._session.change_team(seat, table[seat])

    def late_mates(self, seat: int) -> list[Player]:
        """Those who joined this team after the game began."""
        return [mate for mate in self._match.setup.players[seat].mates if mate.since]

    def set_gone(self, seat: int, place: int, gone: bool) -> None:
        """One member drops out of a team's turns, or comes back. Either way they share its result in this game."""
        players = self._match.setup.players
        member = replace(players[seat].members[place], until=len(self._match.moves) if gone else None)
        self._session.change_team(seat, teams.changing(players, seat, place, member)[seat])

    def leave_team(self, seat: int, mate: Player) -> None:
        """For one of the `late_mates`."""
        player = self._match.setup.players[seat]
        self._session.change_team(seat, replace(player, mates=tuple(other for other in player.mates if other != mate)))

"""The host's part when people come and go during a game: who can be let in, where, and what stands in the way."""

from dataclasses import replace

from game.people.person import Person
from game.people.seat import Seat, Table, find, ids_at, usual_stake
from game.people.teams import has_room, joined_by, staying, without
from game.play.renumbering import inserted
from game.play.session import Session
from game.rules.core import CHIPS, Obstacle, SeatsStay
from game.rules.moves import Verb, move_text

from .evening import Evening
from .next_table import NextTable


def arrival(seat: int, chips: int) -> str:
    return move_text(Verb.ARRIVE, seat) if chips == CHIPS else move_text(Verb.ARRIVE, seat, chips)


def departure(seat: int) -> str:
    return move_text(Verb.LEAVE, seat)


def waiting(table: NextTable, session: Session) -> dict[int, Seat]:
    """Latecomers who play from the next game, by their seat at its table."""
    setup = session.match.setup
    if table.follows != session.id or setup.series.is_final or (setup.traits.people_come_and_go and not session.over):
        return {}
    playing = ids_at(setup.players)
    seats = [(number, seat) for number, seat in enumerate(table.setup.players) if not ids_at([seat]) & playing]
    return dict(seats[: session.match.rules.seats[-1] - len(setup.players)])


class SeatChanges:
    def __init__(self, evening: Evening, session: Session) -> None:
        evening.take_up(session)
        self._table = evening.table
        self._session = session
        self._match = session.match

    @property
    def is_open(self) -> bool:
        """People can be dealt in and leave. Otherwise a latecomer with a seat of their own waits for the next game."""
        return self._match.setup.traits.people_come_and_go and not self._session.over

    @property
    def ring(self) -> Table:
        """The players, and between them those who wait for the next game."""
        ring = self._match.setup.players
        for number, seat in waiting(self._table, self._session).items():
            ring = inserted(ring, number, seat)
        return ring

    def seat_of(self, player: Seat) -> int | None:
        """None for one of the ring who is waiting."""
        found = find(self._match.setup.players, player.lead.id)
        return found[0] if found else None

    @property
    def is_full(self) -> bool:
        return self.is_final or len(self.ring) >= self._match.rules.seats[-1]

    @property
    def is_final(self) -> bool:
        """A seat in it has to be earned."""
        return self._match.setup.series.is_final

    @property
    def open_teams(self) -> list[int]:
        """The seats that a latecomer could share."""
        if self._session.over or self.is_final:
            return []
        return [number for number, seat in enumerate(self._match.setup.players) if has_room(seat)]

    @property
    def usual_stake(self) -> int:
        """The chips that most players began with."""
        return usual_stake(self._match.players_at(0))

    @property
    def gone(self) -> Table:
        """Guests who have left this game, and may come back as they were."""
        leavers = [seat.minded(False) for seat in staying(self._match.leavers) if seat.is_guest]
        return without(leavers, ids_at(self.ring))

    def obstacle(self, move: str) -> Obstacle | None:
        """To an arrival or a departure, while people can come and go."""
        try:
            self._match.rules.apply(self._match.state, move)
        except SeatsStay as refusal:
            return refusal.obstacle
        return None

    def book(self, place: int, seat: Seat) -> None:
        """For the next game, at this place in the ring."""
        self._table.seat(inserted(without(self._table.setup.players, ids_at([seat])), place, seat))

    def unbook(self, seat: Seat) -> None:
        self._table.seat(without(self._table.setup.players, ids_at([seat])))

    def join_team(self, seat: int, person: Person) -> None:
        self._session.change_team(seat, joined_by(self._match.setup.players[seat], person))

    def late_mates(self, seat: int) -> list[Person]:
        """Those who joined this team after it was dealt in."""
        history = self._match.history
        dealt_in = ids_at([*history.setup.players, *filter(None, history.newcomers)])
        return [mate for mate in self._match.setup.players[seat].mates if mate.id not in dealt_in]

    def set_gone(self, seat: int, member: Person, gone: bool) -> None:
        """One member drops out of a team's turns, or comes back. Either way they share its result in this game."""
        team = self._match.setup.players[seat]
        self._session.change_team(
            seat, replace(team, gone=team.gone | {member.id} if gone else team.gone - {member.id})
        )

    def leave_team(self, seat: int, mate: Person) -> None:
        """For one of the `late_mates`, who then has no part in this game."""
        (team,) = without([self._match.setup.players[seat]], {mate.id})
        self._session.change_team(seat, team)

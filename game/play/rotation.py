"""Which member of each team is up. It follows from the moves alone, so undo, a resumed game and a replay agree."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.people.person import Person
from game.people.seat import Seat
from game.people.teams import Up, has_teams, place_up
from game.rules import Choose, Roll
from game.rules.core import Position
from game.rules.moves import changes_seats

from .match import Match
from .setup import Setup


@dataclass
class _Rota:
    """At one position. It goes by ids, since seats are renumbered when people come and go."""

    state: Position
    last_moves: Mapping[str, int]
    in_mid_turn: str = ""
    up: Up | None = None
    """Once it has been asked for."""


class Rotation:
    """Follows one match, and works out each position once."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._setup: Setup | None = None
        self._rotas: list[_Rota] = []

    def at(self, index: int) -> Up:
        """Of each team in `states[index]`, whoever has its turn or will have its next."""
        table = self._match.players_at(index)
        if not has_teams(table):
            return frozenset()
        self._catch_up(index)
        rota = self._rotas[index]
        if rota.up is None:
            rota.up = frozenset(self._member_up(seat, index) for seat in table if seat.mates)
        return rota.up

    def now(self) -> Up:
        return self.at(len(self._match.moves))

    def _catch_up(self, index: int) -> None:
        match = self._match
        if match.setup is not self._setup:
            self._setup = match.setup
            self._rotas = [_Rota(match.states[0], {})]
        # Moves may have been undone, and others made in their place.
        del self._rotas[len(match.states) :]
        while len(self._rotas) > 1 and self._rotas[-1].state is not match.states[len(self._rotas) - 1]:
            self._rotas.pop()
        for move in range(len(self._rotas) - 1, index):
            self._rotas.append(self._after(move))

    def _after(self, index: int) -> _Rota:
        match = self._match
        last_moves = self._rotas[index].last_moves
        mover = self._rotas[index].in_mid_turn
        prompt = match.rules.prompt(match.states[index])
        # An arrival is a move of the record too, but nobody's turn.
        if isinstance(prompt, Roll | Choose) and not changes_seats(match.moves[index]):
            mover = self._member_up(match.players_at(index)[prompt.seat], index)
            last_moves = {**last_moves, mover: index}
        return _Rota(match.states[index + 1], last_moves, "" if index in match.turn_ends else mover)

    def _member_up(self, seat: Seat, index: int) -> str:
        """Whoever has begun this turn, or else the one after the member who played last."""
        rota = self._rotas[index]
        ids = [member.id for member in seat.members]
        if rota.in_mid_turn in ids and rota.in_mid_turn not in seat.gone:
            return rota.in_mid_turn
        played = [member for member in ids if member in rota.last_moves]
        following = ids.index(max(played, key=rota.last_moves.__getitem__)) + 1 if played else 0
        return next(member for member in ids[following:] + ids[:following] if member not in seat.gone)


def member_up(match: Match, index: int, seat: int) -> Person:
    """Who acts for this seat at `states[index]`, or will at its next turn."""
    player = match.players_at(index)[seat]
    return player.members[place_up(player, Rotation(match).at(index))]

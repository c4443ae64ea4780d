"""Which member of each team is up. It follows from the moves alone, so undo, a resumed game and a replay agree."""

from collections.abc import Iterator, Sequence

from game.rules import Choose, Roll
from game.rules.moves import Move, Verb

from .match import Match
from .players import Player
from .teams import has_teams


class _Rota:
    """Goes by names, since seats are renumbered when people come and go."""

    def __init__(self) -> None:
        self._last_move: dict[str, int] = {}
        self._in_mid_turn = ""

    def place_up(self, seat: Player) -> int:
        """Whoever has begun this turn, or else the one after the member who played last."""
        if not seat.mates:
            return 0
        names = [seat.name, *(mate.name for mate in seat.mates)]
        if self._in_mid_turn in names:
            return names.index(self._in_mid_turn)
        played = [name for name in names if name in self._last_move]
        if not played:
            return 0
        latest = max(played, key=self._last_move.__getitem__)
        return (names.index(latest) + 1) % len(names)

    def note(self, match: Match, index: int) -> None:
        prompt = match.rules.prompt(match.states[index])
        if isinstance(prompt, Roll | Choose) and _answers(prompt, match.moves[index]):
            seat = match.players_at(index)[prompt.seat]
            place = self.place_up(seat)
            self._in_mid_turn = seat.mates[place - 1].name if place else seat.name
            self._last_move[self._in_mid_turn] = index
        if index in match.turn_ends:
            self._in_mid_turn = ""

    def lineup(self, table: Sequence[Player]) -> tuple[int, ...]:
        return tuple(self.place_up(seat) for seat in table)


def _answers(prompt: Roll | Choose, move: str) -> bool:
    """An arrival is a move of the record too, but nobody's turn."""
    if isinstance(prompt, Choose):
        return move in prompt.moves
    return Move.parse(move).verb == Verb.DICE


def lineup(match: Match, index: int) -> tuple[int, ...]:
    """For each seat of `states[index]`, the place in `members` of whoever has its turn, or will have its next."""
    table = match.players_at(index)
    rota = _Rota()
    if has_teams(table):
        for earlier in range(index):
            rota.note(match, earlier)
    return rota.lineup(table)


def lineups(match: Match) -> Iterator[tuple[int, ...]]:
    """The `lineup` before each move, in one pass."""
    rota = _Rota()
    for index in range(len(match.moves)):
        yield rota.lineup(match.players_at(index))
        rota.note(match, index)


def member_up(match: Match, index: int, seat: int) -> Player:
    """Who acts for this seat at `states[index]`, or will at its next turn."""
    return match.players_at(index)[seat].members[lineup(match, index)[seat]]

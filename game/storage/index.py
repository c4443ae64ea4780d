"""What is known of each record, so that it is read only once. An entry holds only while its file's stamp does."""

import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from game.play.players import Player
from game.play.setup import Series, Setup
from game.rules import RULE_SETS

from . import checked
from .files import Stamp
from .past import PastGame, look_at
from .work import Work

_GAMES_A_LINE = 250
"""Few enough to read between two frames."""
_CLOCK_TICK = 0.02
"""File times move in steps, so a file that is younger than this could change again and keep its stamp."""


class Index:
    def __init__(self, path: Path, folder: Path) -> None:
        self.path = path
        self.changed = False
        self._folder = folder
        self._games: dict[str, PastGame] = {}
        self._lines: list[bytes] | None = None

    def load(self) -> Work[None]:
        """Goes on from where an earlier call was left."""
        if self._lines is None:
            self._lines = checked.read_lines(self.path)
        while self._lines:
            batch = checked.decode(self._lines.pop())
            if batch:
                self._take(batch)
            yield

    def get(self, name: str, stamp: Stamp) -> PastGame | None:
        past = self._games.get(name)
        if past and past.stamp == stamp:
            return past
        return None

    def look_up(self, name: str, stamp: Stamp) -> Work[PastGame]:
        """Reads the record if need be."""
        past = self.get(name, stamp)
        if past:
            return past
        settled = abs(time.time() - stamp.seconds) > _CLOCK_TICK
        past = yield from look_at(self._folder / name, stamp)
        # A problem may pass while the file stays as it is, and its words depend on the language.
        if settled and not past.problem:
            self._games[name] = past
            self.changed = True
        return past

    def amend(self, past: PastGame) -> None:
        """With more that has been read from the same record."""
        if self.get(past.path.name, past.stamp):
            self._games[past.path.name] = past
            self.changed = True

    def keep_only(self, names: Collection[str]) -> None:
        for name in self._games.keys() - names:
            del self._games[name]
            self.changed = True

    def encode(self) -> Work[bytes]:
        games = list(self._games.values())
        lines = []
        for start in range(0, len(games), _GAMES_A_LINE):
            lines.append(checked.encode(_batch(games[start : start + _GAMES_A_LINE])))
            yield
        return b"".join(lines)

    def _take(self, batch: dict[str, Any]) -> None:
        players = [_player(fields) for fields in batch["players"]]
        for name, stamp, played, game, seats, series, tied, winners, gone, champions, awards in batch["games"]:
            if game in RULE_SETS:
                setup = Setup(game, tuple(players[number] for number in seats), series=Series(*series))
                leavers = tuple(players[number] for number in gone)
                path = self._folder / name
                given = None if awards is None else tuple(awards)
                self._games[name] = PastGame(
                    path, Stamp(*stamp), played, setup, tuple(winners), "", leavers, tuple(champions), given, tied
                )


def _batch(games: Sequence[PastGame]) -> dict[str, Any]:
    """The same people play again and again, so each is written once and then goes by a number."""
    numbers: dict[Player, int] = {}
    rows = []
    for past in games:
        assert past.setup
        seats = [numbers.setdefault(player, len(numbers)) for player in past.setup.players]
        gone = [numbers.setdefault(player, len(numbers)) for player in past.leavers]
        series = (past.setup.series.length, past.setup.series.number)
        result = (past.tied, past.winners, gone, past.champions, past.awards)
        rows.append((past.path.name, past.stamp, past.played, past.setup.game, seats, series, *result))
    return {"players": [_fields(player) for player in numbers], "games": rows}


def _fields(player: Player) -> dict[str, Any]:
    return {**vars(player), "mates": [_fields(mate) for mate in player.mates]}


def _player(fields: dict[str, Any]) -> Player:
    fields["mates"] = tuple(map(_player, fields["mates"]))
    return Player(**fields)

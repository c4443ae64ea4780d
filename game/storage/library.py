"""The folder of past games. Scans are generators, so that the window can spread them over frames."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.language import _
from game.play.players import Player
from game.play.setup import Setup

from .files import BadFile
from .records import read_record, replay, stored_winners
from .setups import read_setup


def complaint(path: Path, problem: object) -> str:
    return _("{file} can’t be opened: {cause}.").format(file=path.name, cause=problem)


@dataclass(frozen=True, slots=True)
class PastGame:
    path: Path
    saved: float
    setup: Setup | None = None
    winners: tuple[int, ...] = ()
    problem: str = ""

    @property
    def complaint(self) -> str:
        return complaint(self.path, self.problem)

    @property
    def resumable(self) -> bool:
        return self.setup is not None and (not self.winners or self.setup.series.goes_on)


def _look_at(path: Path, saved: float) -> PastGame:
    try:
        record = read_record(path)
        setup = read_setup(record)
        # A stored result is a fact: a later fix to the rules doesn't change who won.
        winners = stored_winners(record, setup) or replay(record).state.winners
        return PastGame(path, saved, setup, winners)
    except BadFile as error:
        return PastGame(path, saved, problem=str(error))


def past_games(folder: Path) -> Iterator[PastGame | None]:
    """Newest first. None is a pause."""
    found = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                try:
                    if entry.name.endswith(".json") and entry.is_file():
                        found.append((entry.stat().st_mtime_ns, entry.name))
                except OSError:
                    continue
                yield None
    except OSError:
        return
    for saved, name in sorted(found, reverse=True):
        yield _look_at(folder / name, saved / 1e9)


@dataclass
class Unfinished:
    """The search for a game to continue."""

    game: PastGame | None = None
    is_latest: bool = True
    damaged: list[PastGame] = field(default_factory=list)
    """Only those newer than every sound game, so that an old one doesn't nag for ever."""

    def search(self, folder: Path) -> Iterator[None]:
        for past in past_games(folder):
            if past:
                self._consider(past)
            if self.game:
                return
            yield

    def _consider(self, past: PastGame) -> None:
        if past.problem:
            if self.is_latest:
                self.damaged.append(past)
        # A finished game of a series matters only until another has been played.
        elif past.resumable and (self.is_latest or not past.winners):
            self.game = past
        else:
            self.is_latest = False


@dataclass
class Fame:
    player: Player
    games: int = 0
    wins: int = 0


def hall_of_fame(games: list[PastGame]) -> list[Fame]:
    """Games and wins by name, with each player's newest look, most wins first."""
    hall: dict[tuple[str, bool], Fame] = {}
    for past in games:
        if past.setup is None or not past.winners:
            continue
        for seat, player in enumerate(past.setup.players):
            fame = hall.setdefault((player.name.casefold(), player.is_guest), Fame(player))
            fame.games += 1
            if seat in past.winners:
                fame.wins += 1
    return sorted(hall.values(), key=lambda fame: (-fame.wins, fame.games, fame.player.name))


def delete(past: PastGame) -> None:
    past.path.unlink(missing_ok=True)

"""Who is champion of a series. Those who are level on wins roll two dice each, and the highest total takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game import chance
from game.people.person import Person
from game.people.seat import Seat, ids_at
from game.people.teams import called_as_in, staying, team_of
from game.play.match import Match
from game.play.setup import Series

from .series import Standing

DICE = 2
FACES = 6
MOST_SIDES = 30
"""The round table seats no more. Of a larger tie, those with the most points roll."""

Dice = tuple[int, ...]


@dataclass(frozen=True)
class Round:
    """Everyone who is still in rolls once."""

    sides: tuple[int, ...]
    throws: tuple[Dice, ...] = ()

    @property
    def done(self) -> bool:
        return len(self.throws) == len(self.sides)

    @property
    def dice(self) -> dict[int, Dice]:
        """By side, for those who have rolled."""
        return dict(zip(self.sides, self.throws, strict=False))

    @property
    def best(self) -> int:
        return max(map(sum, self.throws), default=0)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(side for side, dice in self.dice.items() if sum(dice) == self.best)


@dataclass(frozen=True)
class RollOff:
    """With one side it is decided as it stands."""

    sides: tuple[Seat, ...]
    seed: int
    rounds: tuple[Round, ...]

    @classmethod
    def among(cls, sides: Sequence[Seat], seed: int, throws: int = 0) -> "RollOff":
        """After so many `throws`, or as many as it takes."""
        roll_off = cls(tuple(sides), seed, (Round(tuple(range(len(sides)))),))
        while len(roll_off.throws) < throws and roll_off.winner is None:
            roll_off = roll_off.thrown()
        return roll_off

    @property
    def throws(self) -> list[Dice]:
        return [dice for each in self.rounds for dice in each.throws]

    @property
    def round(self) -> Round:
        """The one that the next throw belongs to, or else the last."""
        latest = self.rounds[-1]
        return Round(latest.leaders) if latest.done and len(latest.leaders) > 1 else latest

    @property
    def winner(self) -> int | None:
        if len(self.sides) == 1:
            return 0
        return self.round.leaders[0] if self.round.done else None

    @property
    def turn(self) -> int | None:
        return self.round.sides[len(self.round.throws)] if self.winner is None else None

    @property
    def champions(self) -> tuple[Person, ...]:
        """Nobody, until it is decided."""
        return () if self.winner is None else self.sides[self.winner].members

    def thrown(self) -> "RollOff":
        """After the next throw, which follows from the seed alone, so that a kill can't change it."""
        rng = chance.stream(self.seed, "roll-off", len(self.throws))
        dice = tuple(1 + int(rng.random() * FACES) for _die in range(DICE))
        earlier = self.rounds if self.rounds[-1].done else self.rounds[:-1]
        return replace(self, rounds=(*earlier, replace(self.round, throws=(*self.round.throws, dice))))


def contenders(lines: Sequence[Standing], match: Match) -> list[Seat]:
    """Those with the most wins, or a final's winners. Any who shared a seat in the last game are one side."""
    seat_of = {person.id: seat for seat in (*match.leavers, *match.setup.players) for person in seat.members}
    most = max(line.wins for line in lines)
    leaders = {line.person.id for line in lines if line.wins == most}
    if match.setup.series.is_final:
        leaders = ids_at(match.setup.players[seat] for seat in match.state.winners) or leaders
    teams: dict[Seat, list[Person]] = {}
    for line in lines:
        if line.person.id in leaders:
            teams.setdefault(seat_of.get(line.person.id, Seat.of(line.person)), []).append(line.person)
    here = ids_at(staying(match.setup.players))
    sides = []
    for seat, people in teams.items():
        # Whoever is still here makes the throw.
        side = team_of([Seat.of(person) for person in sorted(people, key=lambda person: person.id not in here)])
        side = called_as_in([seat], side)
        if side.lead.is_computer:
            side = replace(side, bot=seat.bot or "steady")
        elif side.lead.id not in here or seat.away:
            # They have earned their throw, so the computer makes it.
            side = side.minded(True)
        sides.append(side)
    return sides[:MOST_SIDES]


class SeriesResult(NamedTuple):
    """How a series stands after one of its games."""

    series: Series
    standings: tuple[Standing, ...]
    goes_on: bool
    """From this game. It doesn't if the next has been begun already."""
    roll_off: RollOff | None = None
    """None until it has ended."""
    champions: tuple[Person, ...] = ()

    @property
    def is_tied(self) -> bool:
        """It has ended, and waits for its roll-off."""
        return self.roll_off is not None and not self.champions

    @property
    def by_roll_off(self) -> bool:
        return bool(self.roll_off and self.roll_off.throws)

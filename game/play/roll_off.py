"""Who is champion of a series. Those who are level on wins roll two dice each, and the highest total takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game import chance

from .match import Match
from .players import ANIMALS, Player, everyone
from .setup import Standing
from .teams import staying, team_of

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

    sides: tuple[Player, ...]
    seed: int
    rounds: tuple[Round, ...]

    @classmethod
    def among(cls, sides: Sequence[Player], seed: int, throws: int = 0) -> "RollOff":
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
    def champions(self) -> tuple[Player, ...]:
        """Nobody, until it is decided."""
        return () if self.winner is None else self.sides[self.winner].members

    def thrown(self) -> "RollOff":
        """After the next throw, which follows from the seed alone, so that a kill can't change it."""
        rng = chance.stream(self.seed, "roll-off", len(self.throws))
        dice = tuple(1 + int(rng.random() * FACES) for _die in range(DICE))
        earlier = self.rounds if self.rounds[-1].done else self.rounds[:-1]
        return replace(self, rounds=(*earlier, replace(self.round, throws=(*self.round.throws, dice))))


def person_of(line: Standing) -> Player:
    """The first release kept no look for someone who had left."""
    return line.player or Player(line.name, avatar=ANIMALS[len(line.name) % len(ANIMALS)])


def contenders(lines: Sequence[Standing], match: Match) -> list[Player]:
    """Those with the most wins, best first. Any who shared a seat in the last game are one side."""
    seats = (*match.leavers, *match.setup.players)
    seat_of = {person.who: seat for seat in seats for person in seat.members}
    most = max(line.wins for line in lines)
    teams: dict[str, list[Player]] = {}
    for line in lines:
        if line.wins == most:
            team = seat_of[line.who].who if line.who in seat_of else line.who
            teams.setdefault(team, []).append(person_of(line))
    here = {person.who for person in everyone(staying(match.setup.players))}
    minded = {seat.who for seat in match.setup.players if seat.away}
    sides = []
    for team, people in teams.items():
        # Whoever is still here makes the throw.
        side = team_of(sorted(people, key=lambda person: person.who not in here))
        if (side.who not in here or team in minded) and not side.bot:
            # They have earned their throw, so the computer makes it.
            side = replace(side, bot="steady", away=True)
        sides.append(side)
    return sides[:MOST_SIDES]

"""What dice are thrown on, and where on it they come to lie. All in screen pixels."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.ui.art.dice.space import RISE, WIDTH, lying_view, picture_size
from game.ui.art.dice.spins import MOST_TURN, TURN_STEP

from .walls import Block, Pot, Rim, Wall

Point = tuple[float, float]

# In die sizes.
RADIUS = 0.53
"""Of the circle of ground that a die keeps to itself."""
_FOOT = 0.42  # how far below its spot on the screen a die can reach; more than RADIUS on a well squashed table
_LEAST_APART = 1.16  # across the screen, which leaves room for an arrow and a face under each
_MOST_EXTRA_APART = 0.5
_MOST_ASIDE = 0.35  # of the group from the middle of its box
_MOST_SCATTER = 0.6  # up and down

_LEAST_TURN = 4  # degrees
_TRIES = 8
_MARGINS = (1.0, 0.75, 0.5, 0.25, 0.05)  # shares of a die's room, by which a wall gives way


class FeltOval(NamedTuple):
    centre: Point
    radii: Point


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Ground:
    felt: FeltOval
    """Dice bounce off its edge. They may start outside it."""
    pot: FeltOval | None
    blocks: tuple[Area, ...]
    """Other things that dice bounce off, such as a row of cards."""
    rest: Area
    """Every die's whole picture ends inside this, if it is at least 3.4 by 1.1 die sizes."""
    die_size: int
    squash: float
    """How tall a circle on the table looks, against its width."""

    def to_plane(self, point: Point) -> complex:
        """The place on the table seen from straight above, in die sizes."""
        return complex(point[0], point[1] / self.squash) / self.die_size

    def to_screen(self, place: complex) -> Point:
        return place.real * self.die_size, place.imag * self.die_size * self.squash


class Rest(NamedTuple):
    spot: Point
    """The point of the table under the die's middle."""
    turn: int
    """Degrees clockwise."""


def middle(spot: Point, size: float, height: float = 0) -> Point:
    """The middle of the picture of a die that is `height` px above `spot`."""
    return spot[0], spot[1] - (size * WIDTH / 2 + height) * RISE


def placed(count: int, ground: Ground, seed: int) -> tuple[Rest, ...]:
    """Where the dice lie, from left to right: the same places as after the throw with this seed."""
    rng = Random(seed)
    walls = _walls(ground, 1.0)
    for _ in range(_TRIES):
        rests = _scatter(rng, count, ground)
        if not any(wall.stops(ground.to_plane(rest.spot)) for wall in walls for rest in rests):
            break
    return rests


def walls_around(ground: Ground, rests: tuple[Rest, ...]) -> list[Wall]:
    """What the dice bounce off. A wall gives way as far as it must for them to reach their rests."""
    places = [ground.to_plane(rest.spot) for rest in rests]
    walls = []
    for firmest_first in zip(*(_walls(ground, margin) for margin in _MARGINS), strict=True):
        for wall in firmest_first:
            if not any(wall.stops(place) for place in places):
                walls.append(wall)
                break
    return walls


def _walls(ground: Ground, margin: float) -> list[Wall]:
    """Each moved out to where a die's middle is when its side touches. `margin` is the share of that to allow."""
    room = margin * complex(RADIUS, max(RADIUS, _FOOT / ground.squash))
    centre, radii = ground.felt
    walls: list[Wall] = [Rim(ground.to_plane(centre), ground.to_plane(radii) - room)]
    if ground.pot:
        centre, radii = ground.pot
        walls.append(Pot(ground.to_plane(centre), ground.to_plane(radii) + room))
    for left, top, width, height in ground.blocks:
        walls.append(Block(ground.to_plane((left, top)) - room, ground.to_plane((left + width, top + height)) + room))
    return walls


def _scatter(rng: Random, count: int, ground: Ground) -> tuple[Rest, ...]:
    if count == 0:
        return ()
    size = ground.die_size
    left, top, width, height = ground.rest
    turns = _turns(rng, count, size, height)
    widest = max(_picture(turn, size)[0] for turn in turns)

    spare = max(0.0, width - widest - _LEAST_APART * size * (count - 1))
    offsets = [0.0]
    for _ in range(count - 1):
        extra = rng.random() * min(spare / (count - 1), _MOST_EXTRA_APART * size)
        offsets.append(offsets[-1] + _LEAST_APART * size + extra)
    spare = max(0.0, width - widest - offsets[-1])
    first = left + (width - offsets[-1]) / 2 + rng.uniform(-1, 1) * min(spare / 2, _MOST_ASIDE * size)

    # Each die gets its own band of the height, so that they never line up by chance.
    bands = rng.sample(range(count), count)
    below_middle = -middle((0, 0), size)[1]
    rests = []
    for offset, turn, band in zip(offsets, turns, bands, strict=True):
        leeway = min(max(0.0, height - _picture(turn, size)[1]), _MOST_SCATTER * size)
        share = (band + rng.uniform(0.25, 0.75)) / count
        y = top + height / 2 + (share - 0.5) * leeway + below_middle
        rests.append(Rest((first + offset, y), turn))
    return tuple(rests)


def _turns(rng: Random, count: int, size: int, height: float) -> list[int]:
    """A different angle for each die, some each way. A turned die is taller, so a low box allows less."""
    angles = range(_LEAST_TURN, MOST_TURN + 1, TURN_STEP)
    fitting = [angle for angle in angles if _picture(angle, size)[1] <= height]
    if len(fitting) < count:
        fitting = [TURN_STEP * (step + 1) for step in range(count)]
    way = rng.choice((-1, 1))
    turns = []
    for angle in rng.sample(fitting, count):
        turns.append(way * angle)
        way = -way
    rng.shuffle(turns)
    return turns


@lru_cache(64)
def _picture(turn: int, size: int) -> tuple[int, int]:
    """The room that a lying die needs, with a pixel for rounding its place."""
    across, down = picture_size(lying_view(turn), size)
    return across + 1, down + 1

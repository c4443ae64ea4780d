"""What each room is made of. Its drawings are in the folder of its name."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import Rect, Surface

from game.ui.art.theme import Colour

from . import floor, rugs
from .ovals import Oval
from .things import Answer, Motion, Thing

STAND, HOP, ROCK, SQUASH, SHIVER, TUMBLE, TWIRL = Motion


@dataclass(frozen=True)
class Room:
    paint_floor: Callable[[Surface, Rect, float], Iterator[None]]
    paint_rug: Callable[[Surface, Oval], Iterator[None]]
    lamplight: Colour
    dusk: Colour
    """The light in the middle, and in the corners."""
    things: tuple[Thing, ...]
    """In the order that they are given places: a tall one for each side first, and those at the wall last."""


def _lamp(drawing: str, light: tuple[float, float]) -> Thing:
    answers = (
        Answer(STAND, "switch"),
        Answer(SQUASH, "switch", "spark"),
        Answer(ROCK, "switch"),
        Answer(HOP, "switch", "star"),
    )
    return Thing(drawing, (130, 252), (70, 366), answers, light=light, switch=True)


_LIVING = (
    _lamp("room/living/lamp", (0.5, 0.25)),
    Thing(
        "room/living/plant",
        (216, 234),
        (-112, 340),
        (Answer(SHIVER, "rustle", "leaf", False), Answer(SQUASH, "pop", "heart"), Answer(ROCK, "chirp", "note")),
    ),
    Thing(
        "room/living/toy-basket",
        (187, 178),
        (100, -10),
        (Answer(SQUASH, "boing", "star"), Answer(SHIVER, "tumble", changes=False), Answer(ROCK, "giggle", "note")),
    ),
    Thing(
        "room/living/teddy",
        (120, 132),
        (256, -12),
        (Answer(TUMBLE, "tumble"), Answer(ROCK, "giggle", "heart"), Answer(HOP, "boing", "star")),
    ),
    Thing(
        "room/living/pouffe",
        (204, 148),
        (-110, -12),
        (Answer(SQUASH, "chirp"), Answer(HOP, "boing", "star", False), Answer(ROCK, "giggle", "heart")),
    ),
    Thing(
        "room/living/armchair",
        (240, 230),
        (256, 290),
        (Answer(SQUASH, "boing", "heart"), Answer(HOP, "boing", changes=False), Answer(ROCK, "giggle")),
        at_the_wall=True,
    ),
    Thing(
        "room/living/bookcase",
        (200, 179),
        (-320, 226),
        (Answer(SHIVER, "pop"), Answer(ROCK, "tumble", changes=False), Answer(SQUASH, "giggle", "star")),
        at_the_wall=True,
    ),
)
_GARDEN = (
    _lamp("room/garden/lantern", (0.66, 0.34)),
    Thing(
        "room/garden/balloons",
        (170, 250),
        (-104, 366),
        (Answer(SHIVER, "pop", "star"), Answer(HOP, "boing", changes=False), Answer(ROCK, "giggle", "heart", False)),
    ),
    Thing(
        "room/garden/pond",
        (234, 148),
        (124, -10),
        (Answer(STAND, "splash", "drop"), Answer(SQUASH, "chirp", "note", False), Answer(SHIVER, "splash", "heart")),
    ),
    Thing(
        "room/garden/cake",
        (160, 200),
        (-96, -12),
        (Answer(SHIVER, "rustle", "spark"), Answer(ROCK, "bell", "note", False), Answer(HOP, "pop", "star", False)),
    ),
    Thing(
        "room/garden/gnome",
        (92, 138),
        (-236, -12),
        (Answer(TUMBLE, "tumble"), Answer(HOP, "giggle", "star"), Answer(TWIRL, "boing", "heart")),
    ),
    Thing(
        "room/garden/tree",
        (244, 270),
        (262, 340),
        (Answer(SHIVER, "rustle", "leaf", False), Answer(ROCK, "chirp", "note"), Answer(SQUASH, "pop", "star")),
        at_the_wall=True,
    ),
    Thing(
        "room/garden/birdhouse",
        (150, 230),
        (-300, 280),
        (Answer(SQUASH, "chirp", "note"), Answer(SHIVER, "rustle", "leaf", False), Answer(ROCK, "chirp", "heart")),
        at_the_wall=True,
    ),
)
_WINTER = (
    Thing(
        "room/winter/fir",
        (220, 270),
        (124, 376),
        (
            Answer(SHIVER, "switch", "snow"),
            Answer(SQUASH, "bell", "star"),
            Answer(ROCK, "switch"),
            Answer(HOP, "bell", "spark"),
        ),
        light=(0.5, 0.5),
        switch=True,
    ),
    Thing(
        "room/winter/snowman",
        (170, 226),
        (-100, 372),
        (Answer(HOP, "giggle", "snow"), Answer(TWIRL, "boing", "star"), Answer(SHIVER, "rustle", "snow", False)),
    ),
    Thing(
        "room/winter/campfire",
        (180, 178),
        (104, -12),
        (Answer(SQUASH, "crackle", "spark"), Answer(SHIVER, "crackle", "star", False), Answer(STAND, "pop", "heart")),
        light=(0.5, 0.6),
        burns=True,
    ),
    Thing(
        "room/winter/sledge",
        (209, 162),
        (-116, -12),
        (Answer(SQUASH, "unwrap", "star"), Answer(ROCK, "bell", "note", False), Answer(HOP, "giggle", "snow")),
    ),
    Thing(
        "room/winter/robin",
        (110, 130),
        (262, -12),
        (Answer(SQUASH, "chirp", "note"), Answer(HOP, "chirp", "snow"), Answer(TWIRL, "rustle", "heart")),
    ),
    Thing(
        "room/winter/cabin",
        (260, 226),
        (-340, 280),
        (Answer(SQUASH, "bell", "heart"), Answer(SHIVER, "rustle", "snow", False), Answer(STAND, "giggle", "note")),
        at_the_wall=True,
    ),
)
# Nothing here giggles or has a face.
_HALL = (
    _lamp("room/hall/lamp", (0.5, 0.2)),
    Thing(
        "room/hall/palm",
        (209, 243),
        (-112, 356),
        (Answer(SHIVER, "rustle", "leaf", False), Answer(SQUASH, "pop"), Answer(ROCK, "rustle", changes=False)),
    ),
    Thing(
        "room/hall/trolley",
        (200, 187),
        (112, -14),
        (Answer(SHIVER, "clink"), Answer(ROCK, "clink", changes=False), Answer(SQUASH, "splash", "spark")),
    ),
    Thing(
        "room/hall/globe",
        (130, 180),
        (-96, -14),
        (Answer(TWIRL, "rustle"), Answer(ROCK, "clink", changes=False), Answer(HOP, "bell", "spark")),
    ),
    Thing(
        "room/hall/piano",
        (260, 236),
        (276, 326),
        (Answer(STAND, "bell", "note"), Answer(SQUASH, "clink", "note"), Answer(SHIVER, "rustle")),
        at_the_wall=True,
    ),
    Thing(
        "room/hall/clock",
        (116, 251),
        (-290, 290),
        (Answer(SHIVER, "bell", "note"), Answer(ROCK, "switch"), Answer(SQUASH, "bell", "spark")),
        at_the_wall=True,
    ),
)

ROOMS = {
    "living": Room(floor.paint_boards, rugs.paint_braids, (236, 222, 204), (112, 98, 112), _LIVING),
    "garden": Room(floor.paint_lawn, rugs.paint_flagstones, (255, 244, 216), (150, 152, 170), _GARDEN),
    "winter": Room(floor.paint_snow, rugs.paint_knitting, (240, 232, 230), (160, 170, 208), _WINTER),
    "hall": Room(floor.paint_marble, rugs.paint_carpet, (255, 242, 222), (160, 152, 166), _HALL),
}

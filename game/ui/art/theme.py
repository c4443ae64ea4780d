"""Colours, type and spacing. Sizes are pixels of a 1080p screen."""

from dataclasses import dataclass
from functools import cached_property

from game.words.language import ENGLISH

Colour = tuple[int, int, int]
Size = tuple[int, int]

# The ink of "hg" is about 0.9 of these.
SMALL = 30
BODY = 34
CAPTION = 38
HEADING = 42
TITLE = 56
BANNER = 74

GAP = 16
PAD = 24
RADIUS = 22
TARGET = 72
"""The least width and height of anything to press: 9 mm on a 13-inch screen is 60."""

# The least that a screen holds, in units. Being narrower than 16:9 keeps text larger on narrow screens.
_UNITS_ACROSS = 1660
_UNITS_DOWN = 1080

INK = (38, 22, 16)
WHITE = (255, 255, 255)
# All light enough for INK to stand at 7:1, so that names can be written on them.
SEAT_COLOURS = (
    (120, 196, 255), (255, 150, 140), (255, 216, 84), (200, 168, 255), (132, 226, 140),
    (255, 176, 96), (255, 170, 220), (104, 226, 220), (208, 232, 104), (226, 234, 248),
)  # fmt: skip
# The hues of the numerals on the dice.
CARD_COLOURS = {
    "1": (22, 66, 186), "2": (166, 18, 30), "3": (8, 96, 42), "4": (128, 66, 0),
    "5": (108, 32, 172), "6": (0, 90, 106), "L": (156, 10, 98),
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Theme:
    room: Colour
    felt: Colour
    wood: Colour
    panel: Colour
    edge: Colour
    well: Colour
    text: Colour
    soft: Colour
    gold: Colour
    button: Colour
    primary: Colour
    warning: Colour


WARM = Theme(
    room=(40, 22, 26), felt=(22, 118, 78), wood=(168, 100, 50), panel=(11, 50, 40), edge=(52, 108, 86),
    well=(22, 74, 58), text=(255, 250, 238), soft=(204, 232, 214), gold=(255, 212, 84),
    button=(255, 244, 222), primary=(255, 160, 64), warning=(255, 196, 184),
)  # fmt: skip
HIGH_CONTRAST = Theme(
    room=(0, 0, 0), felt=(6, 36, 26), wood=(104, 66, 38), panel=(0, 0, 0), edge=(236, 236, 236),
    well=(36, 36, 36), text=WHITE, soft=WHITE, gold=(255, 232, 0),
    button=WHITE, primary=(255, 196, 96), warning=(255, 214, 206),
)  # fmt: skip


@dataclass(frozen=True)
class Look:
    """The theme at one window size."""

    size: Size
    theme: Theme = WARM
    text_size: float = 1.0
    language: str = ENGLISH
    """Whatever is kept for one look is made anew for the next, words too."""

    @cached_property
    def unit(self) -> float:
        return min(self.size[0] / _UNITS_ACROSS, self.size[1] / _UNITS_DOWN)

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def em(self, length: float) -> int:
        """A length that grows with the large-text setting."""
        return self.px(length * self.text_size)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return (
        round(a[0] + (b[0] - a[0]) * share),
        round(a[1] + (b[1] - a[1]) * share),
        round(a[2] + (b[2] - a[2]) * share),
    )


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, (0, 0, 0), share)

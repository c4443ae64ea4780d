"""Upper bodies and their paws. The origin of each cutout is the middle of the top of the head's frame."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.art.cache import cached
from game.ui.art.cutouts import cut_out, dim, has_part, moved, part, svg_colour
from game.ui.art.theme import SEAT_COLOURS, WHITE, Colour, mix

from .acting import Arms
from .species import Paws

_BODY_AREA = Rect(-60, 68, 120, 67)
_AROUND_A_WRIST = 24
_SHADE = (90, 32, 48)
_CUFF = "#fffaf0"


class _Pose(NamedTuple):
    """The arm on the left."""

    bend: str
    """An SVG path from the shoulder, which lacks only its last point: the wrist."""
    wrist: tuple[int, int]
    degrees: int
    """How far the paw is turned clockwise from pointing up."""
    shows_palm: bool = False

    @property
    def path(self) -> str:
        return f"{self.bend} {self.wrist[0]} {self.wrist[1]}"


_POSES = {
    Arms.RESTING: _Pose("M-25 97C-38 104 -41 116", (-23, 114), 88),
    Arms.RAISED: _Pose("M-25 97Q-43 96", (-47, 79), -12, shows_palm=True),
    Arms.CLAP_OPEN: _Pose("M-25 97C-41 104 -41 124", (-27, 113), 6, shows_palm=True),
    Arms.CLAP_SHUT: _Pose("M-25 97C-38 108 -30 123", (-9, 113), 16),
    Arms.CLASPED: _Pose("M-25 97C-36 110 -27 123", (-12, 106), 48),
    Arms.DROOPING: _Pose("M-24 98Q-31 102", (-32, 112), 172),
    Arms.WAVE_OUT: _Pose("M-25 97Q-43 98", (-47, 83), -20, shows_palm=True),
    Arms.WAVE_IN: _Pose("M-25 97Q-48 98", (-41, 78), 16, shows_palm=True),
}


def _poses(arms: Arms) -> tuple[_Pose, _Pose]:
    """On the left and on the right. A wave is with one arm."""
    return _POSES[arms], _POSES[Arms.RESTING if arms in (Arms.WAVE_OUT, Arms.WAVE_IN) else arms]


def _both(arms: Arms, side: Callable[[_Pose], str]) -> str:
    left, right = _poses(arms)
    return side(left) + moved(side(right), "scale(-1 1)")


def _tones(colour: Colour) -> dict[str, str]:
    return {
        "pale": svg_colour(mix(colour, WHITE, 0.65)),
        "light": svg_colour(mix(colour, WHITE, 0.25)),
        "dark": svg_colour(mix(colour, _SHADE, 0.18)),
        "deep": svg_colour(mix(colour, _SHADE, 0.45)),
    }


@cached
def torso(clothes: str, colour: int, size: int, arms: Arms, dimmed: bool) -> Surface:
    """The clothes with their sleeves, to go behind the head."""
    if dimmed:
        return dim(torso(clothes, colour, size, arms, False))
    blanks = _tones(SEAT_COLOURS[colour])
    blanks["colour"] = svg_colour(SEAT_COLOURS[colour])
    chest = part("bodies", "gradients", **blanks) + part("bodies", clothes, **blanks)
    sleeves = _both(arms, lambda pose: part("bodies", f"{clothes}-arm", arm=pose.path, **blanks))
    collar = part("bodies", f"{clothes}-collar", **blanks)
    return cut_out(chest + sleeves + collar, _BODY_AREA, size)


@cached
def paws(style: Paws, size: int, arms: Arms, dimmed: bool) -> Surface:
    """Both paws with their cuffs, to go in front of the head."""
    if dimmed:
        return dim(paws(style, size, arms, False))

    def paw(pose: _Pose) -> str:
        name = style.kind
        if pose.shows_palm and has_part("paws", f"{name}-open"):
            name = f"{name}-open"
        x, y = pose.wrist
        drawn = part("paws", name, pad=style.pad, crease=style.crease) + part("paws", "cuff", trim=_CUFF)
        return moved(drawn, f"translate({x} {y}) rotate({pose.degrees})")

    markup = _both(arms, paw)
    if arms is Arms.CLAP_SHUT:
        markup += part("paws", "clap")
    gradients = part("paws", "gradients", fur=svg_colour(style.fur), **_tones(style.fur))
    (left, top), (right, bottom) = (pose.wrist for pose in _poses(arms))
    area = Rect(left, top, -right - left, bottom - top).inflate(2 * _AROUND_A_WRIST, 2 * _AROUND_A_WRIST)
    return cut_out(gradients + markup, area, size)

"""Upper bodies and their paws. The origin of each cutout is the middle of the top of the head's frame."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.art.cache import cached
from game.ui.art.cutouts import cut_out, dim, has_part, moved, part, svg_colour, with_mirror_image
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


_POSES = {
    Arms.RESTING: _Pose("M-25 97C-38 104 -41 116", (-23, 114), 88),
    Arms.RAISED: _Pose("M-25 97Q-43 96", (-47, 79), -12, shows_palm=True),
    Arms.CLAP_OPEN: _Pose("M-25 97C-41 104 -41 124", (-27, 113), 6, shows_palm=True),
    Arms.CLAP_SHUT: _Pose("M-25 97C-38 108 -30 123", (-9, 113), 16),
    Arms.CLASPED: _Pose("M-25 97C-36 110 -27 123", (-12, 106), 48),
    Arms.DROOPING: _Pose("M-24 98Q-31 102", (-32, 112), 172),
}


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
    pose = _POSES[arms]
    blanks = _tones(SEAT_COLOURS[colour])
    blanks["colour"] = svg_colour(SEAT_COLOURS[colour])
    blanks["arm"] = f"{pose.bend} {pose.wrist[0]} {pose.wrist[1]}"
    chest = part("bodies", "gradients", **blanks) + part("bodies", clothes, **blanks)
    sleeves = with_mirror_image(part("bodies", f"{clothes}-arm", **blanks))
    collar = part("bodies", f"{clothes}-collar", **blanks)
    return cut_out(chest + sleeves + collar, _BODY_AREA, size)


@cached
def paws(style: Paws, size: int, arms: Arms, dimmed: bool) -> Surface:
    """Both paws with their cuffs, to go in front of the head."""
    if dimmed:
        return dim(paws(style, size, arms, False))
    pose = _POSES[arms]
    name = style.kind
    if pose.shows_palm and has_part("paws", f"{name}-open"):
        name = f"{name}-open"
    x, y = pose.wrist
    paw = part("paws", name, pad=style.pad, crease=style.crease) + part("paws", "cuff", trim=_CUFF)
    markup = with_mirror_image(moved(paw, f"translate({x} {y}) rotate({pose.degrees})"))
    if arms is Arms.CLAP_SHUT:
        markup += part("paws", "clap")
    gradients = part("paws", "gradients", fur=svg_colour(style.fur), **_tones(style.fur))
    area = Rect(x, y, -2 * x, 0).inflate(2 * _AROUND_A_WRIST, 2 * _AROUND_A_WRIST)
    return cut_out(gradients + markup, area, size)

"""Dice as pictures for buttons, charts and menus."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from .body import body, shade
from .engraving import engrave, slanted
from .finishes import Finish, coat
from .marks import SPAN, layers, portrait
from .space import X_AXIS, Z_AXIS, compose, faces, reach, rotation

_CAMERA = rotation(X_AXIS, 12)
_WIDTH = 1 / reach(_CAMERA)[1]  # of a die, as a share of its picture
_POSES = ((32, 44, -12), (-34, 44, 14), (38, 48, -26))  # degrees of spin, tilt and roll
_SMALL = 72  # px; a smaller die is drawn more finely before it is scaled down


def resting(mark: str, size: int, finish: Finish | None = None) -> pygame.Surface:
    """A die seen from above with `mark` upright on top, or a blank one for ""."""
    return _marked(_resting_body(size, finish), _decal(mark, size))


def posed(marks: Sequence[str], size: int, pose: int, finish: Finish | None = None) -> pygame.Surface:
    """A three-quarter view with the first three of `marks` on the top, the front and the side."""
    spin, tilt, roll = _POSES[pose % len(_POSES)]
    attitude = compose(rotation(Z_AXIS, roll), compose(rotation(X_AXIS, tilt), rotation(Z_AXIS, spin)))
    large = 2 * size
    width = (large - 2) / max(reach(attitude))
    picture = body(attitude, width, (large, large), 2 if size < 200 else 1, bands=28)
    coat(picture, attitude, width, finish)
    seen = [face for face in faces(attitude) if face[2][2] > 0]
    for mark, (right, down, out) in zip(marks, seen, strict=False):
        centre = (size + out[0] * width / 2, size + out[1] * width / 2)
        for ink, stencil in layers(mark, round(width * SPAN)):
            engrave(picture, slanted(stencil, right, down), ink, centre, width)
        llama = portrait(mark, round(width * SPAN))
        if llama:
            laid = slanted(llama, right, down, white=False)
            picture.blit(laid, laid.get_rect(center=centre))
    return pygame.transform.smoothscale(picture, (size, size))


@lru_cache(maxsize=2)  # dice of one size are usually wanted together
def _resting_body(size: int, finish: Finish | None) -> pygame.Surface:
    picture = body(_CAMERA, size * _WIDTH, (size, size), 4 if size < _SMALL else 2, bands=max(8, size // 14))
    coat(picture, _CAMERA, size * _WIDTH, finish)
    return picture


def _marked(blank: pygame.Surface, decal: pygame.Surface) -> pygame.Surface:
    picture = blank.copy()
    middle = picture.height * (1 + _CAMERA[2][1] * _WIDTH) / 2
    picture.blit(decal, ((picture.width - decal.width) // 2, round(middle - decal.height / 2)))
    return picture


def _decal(mark: str, size: int) -> pygame.Surface:
    """The engraved mark of a resting die, on its own."""
    width = size * _WIDTH
    side = max(2, size - 2 * round((size - width * SPAN) / 2))
    decal = pygame.Surface((side, round(side * _CAMERA[1][1])), pygame.SRCALPHA)
    decal.fill((*shade(_CAMERA[2])[:3], 0))  # squashing it mixes in the colour of clear pixels
    for ink, stencil in layers(mark, side * (2 if size < _SMALL else 1)):
        flat = pygame.transform.smoothscale(stencil, decal.size)
        engrave(decal, flat, ink, (decal.width / 2, decal.height / 2), width)
    llama = portrait(mark, 2 * side)
    if llama:
        decal.blit(pygame.transform.smoothscale(llama, decal.size))
    return decal

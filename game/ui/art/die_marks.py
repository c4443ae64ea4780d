"""What is printed on a die's faces: each mark's ink and shape."""

import io
from functools import lru_cache

import pygame

from game.ui.art.files import FONT

Colour = tuple[int, int, int]

# As vivid as each hue can be at 7:1 against the ivory.
_BLUE = (14, 64, 186)
_RED = (162, 8, 22)
_GREEN = (0, 92, 36)
_PURPLE = (108, 30, 172)
_AMBER = (126, 62, 0)
_TEAL = (0, 86, 100)
_MAGENTA = (152, 8, 98)
_BLACK = (34, 28, 38)

# Each mark's pips: their radius as a share of the mark, and their places on a grid of three by three.
_PIPS: dict[str, tuple[float, tuple[tuple[int, int], ...]]] = {
    ".": (0.23, ((0, 0),)),
    "p1": (0.19, ((0, 0),)),
    "p2": (0.135, ((1, -1), (-1, 1))),
    "p3": (0.13, ((1, -1), (0, 0), (-1, 1))),
    "p4": (0.13, ((-1, -1), (1, -1), (-1, 1), (1, 1))),
    "p5": (0.125, ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))),
    "p6": (0.118, ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1))),
}

INKS: dict[str, Colour] = {
    "L": _BLUE,
    "C": _RED,
    "R": _GREEN,
    "W": _PURPLE,
    **dict.fromkeys(_PIPS, _BLACK),
    **dict(zip("123456", (_BLUE, _RED, _GREEN, _AMBER, _PURPLE, _TEAL), strict=True)),
    "llama": _MAGENTA,
    "6llama": _MAGENTA,
}

SPAN = 0.78  # the side of the square that holds a mark, in die widths

# A 72 by 100 box. The llama looks right; the later subpaths are its eye, pupil and nostril.
_LLAMA = (
    "M9 99 Q0 98 2 89 Q-2 82 4 76 Q0 68 6 63 Q2 55 8 50 Q4 39 12 31"
    "C5 24 3 11 8 3 Q10 0 13 2 C20 7 23 14 23 22 Q25 20 28 21 C26 13 28 6 33 1 Q36 -1 38 2 C41 8 41 14 39 21"
    "Q47 19 49 26 Q53 28 53 33 C63 34 72 38 72 46 Q72 52 65 53 Q57 54 52 49 Q49.5 48 50 51"
    "Q55 58 66 56.4 C63 63 52 64 44 62 Q41 62 42 66 Q48 71 45 77 Q52 82 48 89 Q51 98 42 99"
    "Q37 101 33 98.5 Q26 102 20 98.5 Q14 101 9 99Z"
    "M30 40 a7 7.4 0 1 0 14 0 a7 7.4 0 1 0 -14 0Z"
    "M34.4 40.2 a4 4.5 0 1 0 8 0 a4 4.5 0 1 0 -8 0Z"
    "M62 43.5 a2.2 1.7 0 1 0 4.4 0 a2.2 1.7 0 1 0 -4.4 0Z"
)
_STAR = "M50 6 L66.5 30 L95 38.5 L77 62 L78 91 L50 81.5 L22 91 L23 62 L5 38.5 L33.5 30Z"


def layers(mark: str, side: int) -> list[tuple[Colour, pygame.Surface]]:
    """The mark as one white stencil for each of its inks, each `side` px square."""
    if not mark:
        return []
    ink = INKS[mark]
    if mark in _PIPS:
        radius, places = _PIPS[mark]
        pips = (f'<circle cx="{50 + 28 * x}" cy="{50 + 29 * y}" r="{100 * radius}"/>' for x, y in places)
        return [(ink, _drawing("".join(pips), side))]
    if mark == "llama":
        return [(ink, _drawing(f'<path transform="translate(17 3) scale(1 .94)" d="{_LLAMA}"/>', side))]
    if mark == "6llama":
        llama = _drawing(f'<path transform="translate(49 9) scale(.69 .8)" d="{_LLAMA}"/>', side)
        return [(INKS["6"], _letter("6", side, 0.68, (0.24, 0.55), narrow=0.85)), (ink, llama)]
    if mark == "W":
        star = _drawing(f'<path stroke="#fff" stroke-width="9" stroke-linejoin="round" d="{_STAR}"/>', side)
        letter = _letter("W", side, 0.37, (0.5, 0.55), narrow=0.98)
        letter.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        star.blit(letter, special_flags=pygame.BLEND_RGBA_SUB)
        return [(ink, star)]
    return [(ink, _letter(mark, side, 0.8, (0.51 if mark in "LR" else 0.5, 0.5), narrow=1.06))]


def _drawing(shapes: str, side: int) -> pygame.Surface:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">'
        f'<g fill="#fff" fill-rule="evenodd">{shapes}</g></svg>'
    )
    stencil = _clear(side)
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (side, side))
    stencil.blit(drawn, special_flags=pygame.BLEND_RGBA_MAX)
    return stencil


def _letter(letter: str, side: int, height: float, centre: tuple[float, float], narrow: float) -> pygame.Surface:
    glyph = _glyph(letter, _points_for(side))
    scale = side * height / glyph.height
    glyph = pygame.transform.smoothscale(glyph, (round(glyph.width * scale * narrow), round(side * height)))
    stencil = _clear(side)
    place = (round(side * centre[0] - glyph.width / 2), round(side * centre[1] - glyph.height / 2))
    stencil.blit(glyph, place, special_flags=pygame.BLEND_RGBA_MAX)
    return stencil


def _points_for(side: int) -> int:
    """Letters are drawn at one of a few sizes and scaled down, so that few need be kept."""
    if side < 64:
        return 64
    if side < 180:
        return 192
    return 512


@lru_cache(maxsize=24)
def _glyph(letter: str, points: int) -> pygame.Surface:
    if not pygame.font.get_init():
        pygame.font.init()
    glyph = pygame.Font(FONT, points).render(letter, True, "white")
    return glyph.subsurface(glyph.get_bounding_rect()).copy()


def _clear(side: int) -> pygame.Surface:
    stencil = pygame.Surface((side, side), pygame.SRCALPHA)
    stencil.fill((255, 255, 255, 0))
    return stencil

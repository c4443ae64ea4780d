"""What is printed on a die's faces: each mark's ink and shape."""

import io
from functools import lru_cache

import pygame

from game.folders import ASSETS
from game.ui.art.shapes import clear
from game.ui.art.text.fonts import OWN
from game.ui.art.theme import WHITE, Colour

# As vivid as each hue can be at 7:1 against the ivory.
_BLUE = (14, 64, 186)
_RED = (162, 8, 22)
_GREEN = (0, 92, 36)
_PURPLE = (108, 30, 172)
_AMBER = (126, 62, 0)
_TEAL = (0, 86, 100)
_MAGENTA = (146, 6, 94)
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

# The llama is the cards' own drawing, on a patch of the cards' own colour. These are in hundredths of the mark:
# the patch's left, top, width and height, and the height of the whole drawing, of which the patch shows the head.
_LLAMA_PATCHES = {"llama": (2, 2, 96, 96, 132), "6llama": (46, 10, 54, 80, 100)}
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
        return [(ink, _llama_patch(mark, side))]
    if mark == "6llama":
        return [(INKS["6"], _letter("6", side, 0.7, (0.215, 0.52), narrow=0.8)), (ink, _llama_patch(mark, side))]
    if mark == "W":
        star = _drawing(f'<path stroke="#fff" stroke-width="9" stroke-linejoin="round" d="{_STAR}"/>', side)
        letter = _letter("W", side, 0.37, (0.5, 0.55), narrow=0.98)
        letter.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        star.blit(letter, special_flags=pygame.BLEND_RGBA_SUB)
        return [(ink, star)]
    return [(ink, _letter(mark, side, 0.8, (0.51 if mark in "LR" else 0.5, 0.5), narrow=1.06))]


@lru_cache(maxsize=8)
def portrait(mark: str, side: int) -> pygame.Surface | None:
    """The llama in its colours, to lay over the mark of a die that has stopped. None for any other mark."""
    if mark not in _LLAMA_PATCHES:
        return None
    left, top, width, height, tall = (round(side * share / 100) for share in _LLAMA_PATCHES[mark])
    llama = pygame.image.load_sized_svg(ASSETS / "art" / "llama.svg", (max(2, tall), max(2, tall)))
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    picture.set_clip((left, top, width, height))
    picture.blit(llama, llama.get_rect(midtop=(left + width // 2, top + side // 50)))
    picture.set_clip(None)
    return picture


def _llama_patch(mark: str, side: int) -> pygame.Surface:
    """With the llama's shape cut out of it."""
    left, top, width, height, _tall = _LLAMA_PATCHES[mark]
    patch = _drawing(f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="14"/>', side)
    llama = portrait(mark, side)
    assert llama
    shape = llama.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    patch.blit(shape, special_flags=pygame.BLEND_RGBA_SUB)
    return patch


def _drawing(shapes: str, side: int) -> pygame.Surface:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">'
        f'<g fill="#fff" fill-rule="evenodd">{shapes}</g></svg>'
    )
    stencil = clear((side, side), WHITE)
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (side, side))
    stencil.blit(drawn, special_flags=pygame.BLEND_RGBA_MAX)
    return stencil


def _letter(letter: str, side: int, height: float, centre: tuple[float, float], narrow: float) -> pygame.Surface:
    glyph = _glyph(letter, _points_for(side))
    scale = side * height / glyph.height
    glyph = pygame.transform.smoothscale(glyph, (round(glyph.width * scale * narrow), round(side * height)))
    stencil = clear((side, side), WHITE)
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
    glyph = pygame.Font(OWN, points).render(letter, True, "white")
    return glyph.subsurface(glyph.get_bounding_rect()).copy()

"""What is printed on a die's faces: each mark's ink and shape."""

import io

import pygame

from game.ui.art.files import FONT

Colour = tuple[int, int, int]

# As vivid as each hue can be at 7:1 against the ivory.
_BLUE, _RED, _GREEN, _PURPLE = (14, 64, 186), (162, 8, 22), (0, 92, 36), (108, 30, 172)
_AMBER, _TEAL, _MAGENTA, _BLACK = (126, 62, 0), (0, 86, 100), (152, 8, 98), (34, 28, 38)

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

# A 62 by 100 box. The llama looks right; the later subpaths cut out its eye and nostril.
_LLAMA = (
    "M6 98 Q0 98 1 92 Q-1 86 3 81 Q0 74 5 68 Q2 61 7 55 Q4 48 8 42 Q6 35 11 29"
    "C5 21 4 9 9 2 Q11 0 13 2 C18 8 20 15 20 22 L23 21 C21 14 22 6 27 1 Q29 -1 31 2 C34 8 34 15 33 21"
    "Q40 20 42 26 Q45 31 50 32 C58 33 63 37 62 43 Q61.5 47 57 47.5 Q51 48.5 47 45.5 Q45.4 45 45.6 46.6"
    "Q50 51.4 57 50.4 C55 56 46 57 39 56 Q35 56 36 61 Q41 66 39 72 Q45 77 42 84 Q47 89 45 94 Q44 98 39 98Z"
    "M28.2 36 a4.4 4.8 0 1 0 8.8 0 a4.4 4.8 0 1 0 -8.8 0Z"
    "M54 39.4 a1.9 1.5 0 1 0 3.8 0 a1.9 1.5 0 1 0 -3.8 0Z"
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
        return [(ink, _drawing(f'<path transform="translate(22 2) scale(1.02 .96)" d="{_LLAMA}"/>', side))]
    if mark == "6llama":
        llama = _drawing(f'<path transform="translate(51 7) scale(.78 .84)" d="{_LLAMA}"/>', side)
        return [(INKS["6"], _letter("6", side, 0.66, (0.245, 0.56), narrow=0.88)), (ink, llama)]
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
    if not pygame.font.get_init():
        pygame.font.init()
    glyph = pygame.Font(FONT, max(12, round(side * height * 1.45))).render(letter, True, "white")
    glyph = glyph.subsurface(glyph.get_bounding_rect())
    scale = side * height / glyph.height
    glyph = pygame.transform.smoothscale(glyph, (round(glyph.width * scale * narrow), round(side * height)))
    stencil = _clear(side)
    place = (round(side * centre[0] - glyph.width / 2), round(side * centre[1] - glyph.height / 2))
    stencil.blit(glyph, place, special_flags=pygame.BLEND_RGBA_MAX)
    return stencil


def _clear(side: int) -> pygame.Surface:
    stencil = pygame.Surface((side, side), pygame.SRCALPHA)
    stencil.fill((255, 255, 255, 0))
    return stencil

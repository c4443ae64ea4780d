"""The parts of the animals: read from their sheets, coloured in, drawn, and cropped to their ink.

A sheet is an SVG file in which each part is a `<g id="...">` at the start of a line, and `$name` is a blank
to fill in. Lengths are hundredths of a head size.
"""

import io
import math
import re
from functools import cache
from string import Template

import pygame
from pygame import Rect, Surface

from game.folders import ASSETS

from .frame import Sprite
from .shapes import tinted
from .theme import Colour

HEAD_UNITS = 100
OUTLINE = "#3a2418"
_NIGHT = (172, 168, 194)
_PART = re.compile(r'^<g id="([\w-]+)">$(.*?)^</g>', re.MULTILINE | re.DOTALL)
_GRADIENTS = re.compile(r"<defs>.*</defs>", re.DOTALL)


class Cutout(Surface):
    """A picture cropped to its ink, which remembers how far its corner lies from its drawing's origin."""

    def __init__(self, picture: Surface, corner: tuple[int, int] = (0, 0)) -> None:
        ink = picture.get_bounding_rect()
        super().__init__(ink.size, pygame.SRCALPHA)
        self.blit(picture, (0, 0), ink, pygame.BLEND_RGBA_MAX)
        self.corner = (corner[0] + ink.x, corner[1] + ink.y)


def placed(cutout: Surface, x: int, y: int) -> Sprite:
    """The cutout, with its drawing's origin at (x, y)."""
    assert isinstance(cutout, Cutout)
    return cutout, (x + cutout.corner[0], y + cutout.corner[1])


def dim(cutout: Surface) -> Surface:
    """A darker and cooler copy, as if out of the lamplight."""
    picture, corner = placed(cutout, 0, 0)
    return Cutout(tinted(picture, _NIGHT), corner)


def pixels(length: float, size: int) -> int:
    return round(length * size / HEAD_UNITS)


def svg_colour(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


@cache
def _sheet(name: str) -> dict[str, Template]:
    source = (ASSETS / "art" / "animals" / "parts" / f"{name}.svg").read_text(encoding="utf-8")
    parts = {part_name: Template(markup) for part_name, markup in _PART.findall(source)}
    parts["gradients"] = Template("".join(_GRADIENTS.findall(source)))
    return parts


def has_part(sheet: str, name: str) -> bool:
    return name in _sheet(sheet)


def part(sheet: str, name: str, **blanks: object) -> str:
    """The markup of one part. The part named "gradients" holds those of the whole sheet."""
    return _sheet(sheet)[name].substitute(blanks)


def moved(markup: str, transform: str) -> str:
    return f'<g transform="{transform}">{markup}</g>'


def with_mirror_image(markup: str) -> str:
    return markup + moved(markup, "scale(-1 1)")


def cut_out(markup: str, area: Rect, size: int) -> Surface:
    """Draws the markup for a head of `size` pixels. It must lie within `area`: a small one is drawn sooner."""
    scale = size / HEAD_UNITS
    left = math.floor(area.left * scale)
    top = math.floor(area.top * scale)
    width = math.ceil(area.right * scale) - left
    height = math.ceil(area.bottom * scale) - top
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="translate({-left} {-top}) scale({scale})" stroke-linecap="round" stroke-linejoin="round">'
        f"{markup}</g></svg>"
    )
    picture = pygame.image.load(io.BytesIO(source.encode()), "part.svg").convert_alpha()
    return Cutout(picture, (left, top))

"""Lama Dice cards."""

import pygame
from pygame import Surface

from game.rules.cards import HIDDEN, LLAMA
from game.ui.art.text.fonts import OWN, font
from game.ui.art.theme import CARD_COLOURS, INK, WHITE, Colour, mix

from .cache import cached
from .pictures import load
from .shapes import clear, disc, plate, rounded, tinted

ASPECT = 1.4
LYING = 0.84
"""How tall a card looks on the table, against its true height: as a die's top face does."""
PAPER = (255, 251, 240)
_TUCKED_LLAMA = 0.56
_DULL = (165, 165, 165)


def card_width(height: int) -> int:
    return max(2, round(height / ASPECT))


@cached
def card(face: str, height: int, tucked: bool = False) -> Surface:
    """A `tucked` card lies under its neighbour, so its number is in the corner that shows."""
    width = card_width(height)
    line = max(1, height // 70)
    radius = height // 12
    centre = (width // 2, height // 2)
    picture = plate((width, height), radius, PAPER, INK, line).copy()
    if face == HIDDEN:
        picture.blit(load("card-back", width - 2 * line, height - 2 * line), (line, line))
        return picture
    colour = CARD_COLOURS[face]
    border = max(2, height // 20)
    inner = (width - 2 * border, height - 2 * border)
    picture.blit(rounded(inner, radius * 2 // 3, colour), (border, border))
    if face == LLAMA:
        if tucked:
            llama = load("llama", round(inner[0] * _TUCKED_LLAMA), inner[1])
            picture.blit(llama, llama.get_rect(midleft=(border // 2, height // 2)))
        else:
            llama = load("llama", *inner)
            picture.blit(llama, llama.get_rect(center=centre))
        return picture
    _weave(picture, mix(colour, WHITE, 0.55), border)
    if tucked:
        numeral = font(OWN, round(height * 0.4)).render(face, True, WHITE)
        picture.blit(numeral, numeral.get_rect(midleft=(border + line, height // 2)))
    else:
        badge = disc(round(inner[0] * 0.94), PAPER)
        picture.blit(badge, badge.get_rect(center=centre))
        numeral = font(OWN, round(height * 0.52)).render(face, True, colour)
        picture.blit(numeral, numeral.get_rect(center=(width // 2, height // 2 + line)))
    return picture


def _weave(picture: Surface, colour: Colour, border: int) -> None:
    """A band of diamonds above and below, as on the llama's blanket."""
    width = picture.width - 4 * border
    # Drawn large and scaled down, for smooth edges.
    large = clear((400, 80), colour)
    for x in range(50, 400, 100):
        pygame.draw.polygon(large, colour, ((x - 42, 40), (x, 2), (x + 42, 40), (x, 78)))
    band = pygame.transform.smoothscale(large, (max(1, width), max(1, width // 5)))
    picture.blit(band, (2 * border, 2 * border))
    picture.blit(band, (2 * border, picture.height - 2 * border - band.height))


@cached
def tilted(face: str, height: int, degrees: int) -> Surface:
    return _turned(card(face, height), degrees)


def _turned(picture: Surface, degrees: int) -> Surface:
    if not degrees:
        return picture
    # A clear margin gives the turned edges something to blend with.
    padded = clear((picture.width + 4, picture.height + 4), INK)
    padded.blit(picture, (2, 2))
    return pygame.transform.rotozoom(padded, degrees, 1)


def held(face: str, height: int, tucked: bool, degrees: int) -> Surface:
    """In a fan, which keeps the picture itself."""
    return _turned(card(face, height, tucked), degrees)


def dull(picture: Surface) -> Surface:
    """A held card that can't be played."""
    return tinted(picture, _DULL)


@cached
def rim(height: int, degrees: int, colour: Colour) -> Surface:
    """Behind a held card that can be played."""
    margin = max(2, height // 26)
    size = (card_width(height) + 2 * margin, height + 2 * margin)
    return _turned(plate(size, height // 12 + margin, colour, INK, max(1, margin // 4)), degrees)


def lying_width(height: int) -> int:
    return card_width(round(height / LYING))


@cached
def lying(face: str, height: int, tucked: bool = False, degrees: int = 0) -> Surface:
    """As the table's camera sees it: foreshortened, with an edge and a shadow within its `height`."""
    tall = round(height / LYING)
    upright = tilted(face, tall, degrees) if degrees else card(face, tall, tucked)
    edge = max(1, height // 28)
    top = pygame.transform.smoothscale(upright, (upright.width, max(1, round(upright.height * LYING) - edge)))
    under = top.copy()
    under.fill((20, 14, 12, 170), special_flags=pygame.BLEND_RGBA_MULT)
    picture = clear((top.width, top.height + edge))
    picture.blit(under, (0, edge))
    picture.blit(top)
    return picture

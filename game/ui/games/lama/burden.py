"""Points as a burden: a player's pile of chips, how far they sag under it, and the marks of the best and the worst."""

from pygame import Surface, Vector2

from game.rules.cards import score_chips
from game.ui.art import chips, shapes
from game.ui.art.cache import cached
from game.ui.art.pictures import icon
from game.ui.art.theme import INK, WHITE, Theme

from .costs import BAD

_DEEPEST = 2.5
_SAG_STEPS = 10
_TALLEST = 5
"""Chips in a stack."""
_WHITE = 0.56
"""Of a black chip's width: nine white ones must look less than one of those."""
_BLACK_RISE = 0.24
_CHIP_HEIGHT = 0.8
PILE_WIDTH = 1 + 2 * _WHITE
"""These three are in black chips' widths."""


def sag(score: int, limit: int) -> float:
    """In a few steps, so that the same pictures serve."""
    return _DEEPEST * min(_SAG_STEPS, score * _SAG_STEPS // limit) / _SAG_STEPS


@cached
def pile(score: int, width: int) -> Surface:
    """`width` is that of a black chip. The picture ends where the chips do."""
    black, white = score_chips(score)
    small = round(width * _WHITE)
    rise = width * min(_BLACK_RISE, _BLACK_RISE * (_TALLEST - 1) / max(1, black - 1))
    height = round(width * _CHIP_HEIGHT + rise * max(0, black - 1))
    left = width if black else 0
    across = small * -(-white // _TALLEST)
    picture = shapes.clear((max(1, left + across), height))
    for level in range(black):
        chip = chips.chip("black", 0, width)
        picture.blit(chip, (0, height - chip.height - round(level * rise)))
    for number in range(white):
        stack, level = divmod(number, _TALLEST)
        chip = chips.chip("white", 0, small)
        picture.blit(chip, (left + stack * small, height - chip.height - level * small // 7))
    return picture


@cached
def cup(size: int, theme: Theme) -> Surface:
    """For whoever has the fewest points."""
    picture = shapes.plate((size, size), size // 2, theme.gold, INK, max(1, size // 20)).copy()
    return _bearing(picture, icon("trophy", size * 2 // 3, INK))


@cached
def stop_sign(size: int, theme: Theme) -> Surface:
    """For whoever is about to end the game."""
    picture = shapes.clear((size, size))
    for reach, colour in ((0.53, WHITE), (0.47, BAD)):
        corners = [Vector2(size * reach, 0).rotate(45 * (number + 0.5)) + Vector2(size / 2) for number in range(8)]
        picture.blit(shapes.polygon((size, size), [(x, y) for x, y in corners], colour))
    return _bearing(picture, icon("flag", size * 3 // 5, theme.text))


def _bearing(picture: Surface, emblem: Surface) -> Surface:
    picture.blit(emblem, emblem.get_rect(center=picture.get_rect().center))
    return picture

"""Drawings from the art folder: icons, avatars and dice."""

from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.folders import ASSETS
from game.people.seat import Seat
from game.ui.art.animals.animals import head
from game.ui.art.theme import INK, SEAT_COLOURS, WHITE, Colour

from .cache import cached
from .shapes import clear, disc, rounded, tinted

if TYPE_CHECKING:
    from .dice.finishes import Finish

MENU_DIE_SIZES = (180, 360)
"""As large as the menu shows them at 1080p and at 4K."""
_SMALLEST_DIE = 8  # px
_TEAM_HEADS = {
    2: (0.66, ((0, 0), (1, 0.85))),
    3: (0.57, ((0.5, 0), (0, 0.88), (1, 0.88))),
    4: (0.54, ((0, 0), (1, 0), (0, 0.9), (1, 0.9))),
}
"""By the number of members: the size of a head against the badge's, and how far across and down each one is."""
_DIMMED = (198, 198, 198)


def load(name: str, width: int, height: int) -> Surface:
    """The drawing, as large as fits."""
    return pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", (max(2, width), max(2, height))).convert_alpha()


drawing = cached(load)


@cached
def icon(name: str, size: int, colour: Colour) -> Surface:
    return tinted(load(f"icons/{name}", size, size), colour)


@cached
def portrait(animal: str, hat: str, colour: int, size: int) -> Surface:
    picture = clear((size, size))
    for share, fill in ((0.92, INK), (0.89, WHITE), (0.83, SEAT_COLOURS[colour])):
        back = disc(2 * round(size * share / 2), fill)
        picture.blit(back, back.get_rect(center=(size // 2, round(size * 0.54))))
    inner = round(size * 0.92)
    corner = ((size - inner) // 2, round(size * 0.01))
    picture.blit(head(animal, hat, inner), corner)
    return picture


def avatar(player: Seat, size: int) -> Surface:
    if player.mates:
        face = _team_portrait(tuple((member.avatar, member.hat) for member in player.members), player.colour, size)
    else:
        face = portrait(player.avatar, player.hat, player.colour, size)
    return _minded(face) if player.away else face


@cached
def _team_portrait(looks: tuple[tuple[str, str], ...], colour: int, size: int) -> Surface:
    """Every member's head on one badge."""
    picture = clear((size, size))
    for share, fill in ((1, INK), (0.97, WHITE), (0.92, SEAT_COLOURS[colour])):
        side = 2 * round(size * share / 2)
        back = rounded((side, side), side * 3 // 10, fill)
        picture.blit(back, back.get_rect(center=(size // 2, size // 2)))
    share, corners = _TEAM_HEADS[len(looks)]
    side = max(2, round(size * share))
    for (animal, hat), (x, y) in zip(looks, corners, strict=True):
        picture.blit(head(animal, hat, side), (round(x * (size - side)), round(y * (size - side))))
    return picture


@cached
def _minded(face: Surface) -> Surface:
    """With a small robot, which plays while its player is away."""
    picture = face.copy()
    size = round(face.width * 0.45)
    picture.blit(portrait("robot-steady", "", 0, size), (face.width - size, face.height - size))
    return picture


@cached
def die(mark: str, size: int, finish: "Finish | None" = None) -> Surface:
    from .dice import icons  # for start-up time: the menu has its dice ready-made

    return icons.resting(mark, max(_SMALLEST_DIE, size), finish)


@cached
def posed_die(marks: tuple[str, ...], size: int, pose: int, finish: "Finish | None" = None) -> Surface:
    from .dice import icons  # for start-up time, as above

    return icons.posed(marks, max(_SMALLEST_DIE, size), pose, finish)


@cached
def menu_die(name: str, size: int) -> Surface:
    """One of those that `assets.art.make` has drawn ahead. Drawing them here would be a fifth of the start-up."""
    drawn = next((each for each in MENU_DIE_SIZES if each >= size), MENU_DIE_SIZES[-1])
    picture = pygame.image.load(ASSETS / "art" / "dice" / f"{name}-{drawn}.png").convert_alpha()
    return pygame.transform.smoothscale(picture, (size, size))


@cached
def dimmed(picture: Surface) -> Surface:
    """A die that is spent, or a card that can't be played."""
    return tinted(picture, _DIMMED)

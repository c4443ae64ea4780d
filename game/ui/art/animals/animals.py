"""Animals that act: a head, a body, or the whole figure as sprites.

`size` is always the side of the head's square frame, which has room for ears and a hat. Proportions are in head sizes.
"""

import pygame
from pygame import Rect, Surface, Vector2

from game.folders import ASSETS
from game.ui.art.cache import cached
from game.ui.art.cutouts import Cutout, dim, pixels, placed
from game.ui.art.frame import Frame, Sprite
from game.ui.art.shapes import Point, clear

from . import bodies, faces
from .acting import Act, Arms, Mood
from .species import SPECIES

__all__ = ["Act", "Arms", "Mood", "draw_figure", "figure", "figure_box", "head"]

FIGURE_HEIGHT = 1.35
FIGURE_WIDTH = 1.32
"""With the arms raised."""
FACE_HEIGHT = 0.75
"""From the feet up to the middle of the face."""
PLATE_OVERLAP = 0.12
"""How much of the waist a name plate can cover and leave resting paws in view."""
SLUMP_DEPTH = 0.09
_AT_EASE = Act()

_DOZING_DEGREES = 11
# A tilted head is a little smaller and lower, so that ears and hats stay within its frame.
_DOZING_SCALE = 0.92
_DOZING_CENTRE = (0.51, 0.54)
_DOZING_LEAN = 0.07
"""On a body, the head leans the way it tilts, which keeps its chin over the collar."""
_SIGN_SHIFT = 0.12
"""A whole figure has room for its sign farther out, clear of the ears."""
_DOZING_SIGN_SHIFT = 0.05
"""The head leans away from it, and any farther out it would touch what lies beside the seat."""


@cached
def _drawing(name: str, size: int) -> Surface:
    return Cutout(pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", (size, size)).convert_alpha())


def _upright_head(animal: str, hat: str, size: int, act: Act, left: int, top: int) -> list[Sprite]:
    species = SPECIES[animal]
    middle = left + size // 2
    eyes = faces.eyes(species.eyes, size, act.mood, act.gaze, act.blink)
    if act.peek:
        eyes = faces.peeking_eyes(species.eyes, size, act.gaze)
    brows = faces.brows(species.brows, species.eyes.spread, size, act.mood)
    sprites = [
        placed(_drawing(f"animals/heads/{animal}", size), left, top),
        placed(brows, middle, top + pixels(species.eye_level - species.brows.rise, size)),
        placed(eyes, middle, top + pixels(species.eye_level, size)),
        placed(faces.mouth(species.mouth, size, act.mood), middle, top + pixels(species.mouth_level, size)),
    ]
    if hat:
        sprites.append(placed(_drawing(f"hats/{hat}", size), left, top))
    return sprites


@cached
def _dozing_head(animal: str, hat: str, size: int, face: Act) -> Surface:
    """One picture, since little in a sleeping face moves."""
    upright = _flattened((size, size), _upright_head(animal, hat, size, face, 0, 0))
    tilted = pygame.transform.rotozoom(upright, _DOZING_DEGREES, _DOZING_SCALE)
    centre = Vector2(_DOZING_CENTRE) * size
    return dim(Cutout(tilted, tilted.get_rect(center=centre).topleft))


def _head_sprites(animal: str, hat: str, size: int, act: Act, left: int, top: int) -> list[Sprite]:
    if act.mood is Mood.DOZING:
        face = Act(Mood.DOZING, gaze=act.gaze if act.peek else (0, 0), peek=act.peek)
        return [placed(_dozing_head(animal, hat, size, face), left, top)]
    return _upright_head(animal, hat, size, act, left, top)


def _flattened(size: tuple[int, int], sprites: list[Sprite]) -> Surface:
    picture = clear(size)
    picture.fblits(sprites)
    return picture


@cached
def head(animal: str, hat: str, size: int, act: Act = _AT_EASE) -> Surface:
    return _flattened((size, size), _head_sprites(animal, hat, size, act, 0, 0))


def figure_box(size: int, feet: Point) -> Rect:
    """What a figure can cover, when it isn't hopping."""
    box = Rect(0, 0, round(FIGURE_WIDTH * size), round(FIGURE_HEIGHT * size))
    box.midbottom = (round(feet[0]), round(feet[1]))
    return box


def draw_figure(frame: Frame, animal: str, hat: str, colour: int, size: int, feet: Point, act: Act) -> None:
    """`feet` is the middle of the figure's bottom edge. A dozing figure is dimmed."""
    species = SPECIES[animal]
    box = figure_box(size, feet).move(0, -round(act.lift * size))
    dimmed = act.mood is Mood.DOZING
    head_left = box.centerx - size // 2
    head_top = box.top + round(act.slump * SLUMP_DEPTH * size)
    if dimmed:
        head_left -= round(_DOZING_LEAN * size)
    frame.append(placed(bodies.torso(species.clothes, colour, size, act.arms, dimmed), *box.midtop))
    frame.extend(_head_sprites(animal, hat, size, act, head_left, head_top))
    frame.append(placed(bodies.paws(species.paws, size, act.arms, dimmed), *box.midtop))
    if act.mood in faces.SIGNED:
        shift = _DOZING_SIGN_SHIFT if dimmed else _SIGN_SHIFT
        frame.append(placed(faces.sign(size, act.mood), head_left + round(shift * size), head_top))


@cached
def figure(animal: str, hat: str, colour: int, size: int, act: Act) -> Surface:
    """As large as `figure_box`, and taller by the height of a hop."""
    box = figure_box(size, (0, 0))
    height = box.height + round(act.lift * size)
    frame = Frame()
    draw_figure(frame, animal, hat, colour, size, (box.width // 2, height), act)
    return _flattened((box.width, height), frame)

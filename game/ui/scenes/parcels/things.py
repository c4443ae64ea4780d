"""Pictures of what is in a parcel."""

from pygame import Surface

from game.evening.parcels import Sort, Thing
from game.ui.art import chips
from game.ui.art.cache import cached
from game.ui.art.dice.finishes import finish_of
from game.ui.art.pictures import drawing, load, posed_die
from game.ui.art.shapes import clear
from game.ui.art.theme import Theme

_HAT_WIDTH = 0.98
_TRIAL = 100
_CHIP = 0.56
_CHIP_SPOTS = ((0.5, 0.27), (0.28, 0.5), (0.72, 0.5), (0.5, 0.73))


def wrapped(size: int) -> Surface:
    return drawing("parcel/wrapped", size, size)


@cached
def thing_picture(thing: Thing, theme: Theme, size: int) -> Surface:
    """In a square."""
    if thing.sort is Sort.TOY:
        return drawing(f"toys/{thing.name}", size, size)
    if thing.sort is Sort.DICE:
        return posed_die(("L", "C", "R"), size, 0, finish_of(thing.name, theme))
    picture = clear((size, size))
    if thing.sort is Sort.HAT:
        # A hat is drawn in a head's frame, which it doesn't fill.
        name = f"hats/{thing.name}"
        head = round(size * _HAT_WIDTH * _TRIAL / load(name, _TRIAL, _TRIAL).get_bounding_rect().width)
        hat = load(name, head, head)
        ink = hat.get_bounding_rect()
        picture.blit(hat, ink.move_to(center=picture.get_rect().center), ink)
    else:
        for number, (x, y) in enumerate(_CHIP_SPOTS):
            chip = chips.chip(thing.name, number, round(size * _CHIP))
            picture.blit(chip, chip.get_rect(center=(x * size, y * size)))
    return picture

"""The hall of fame's page of what has been found."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.evening.parcels import THINGS, Parcel, Parcels
from game.ui.art.cache import cached
from game.ui.art.pictures import icon, portrait
from game.ui.art.shapes import clear
from game.ui.art.theme import SEAT_COLOURS, SMALL, Theme
from game.ui.shell.scene import Action
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Spring, Text, picture
from game.ui.widgets.buttons import Button
from game.words.language import _
from game.words.parcels import thing_name

from .things import thing_picture, wrapped

_CELL = 236
_PICTURE = 132
_ACROSS = 6


def collection(parcels: Parcels, theme: Theme, opener: Callable[[Parcel], Action]) -> Box:
    """What is yet to come has an empty place, and stays a surprise."""
    things = parcels.things()
    cells: list[Box] = [
        Button(
            "",
            opener(parcel),
            partial(_addressed, parcel.person.avatar, parcel.person.hat, parcel.person.colour),
            key=f"parcel {number}",
            colour=SEAT_COLOURS[parcel.person.colour],
            tall=_PICTURE + 50,
        )
        for number, parcel in enumerate(parcels.waiting())
    ]
    for thing in things:
        name = Text(thing_name(thing.name), SMALL, align="centre")
        cells.append(
            Panel(Column(picture(_PICTURE, partial(thing_picture, thing, theme)), name, gap=0), inner=True, pad=6)
        )
    to_come = Panel(picture(_PICTURE, lambda size: icon("parcel", size // 2, theme.edge)), inner=True, pad=6)
    cells += [to_come] * (len(THINGS) - len(cells))
    count = _("{count} of {all} found").format(count=len(things), all=len(THINGS))
    heading = Text(count, colour=theme.gold, align="centre")
    return Column(Panel(Column(heading, Grid(cells, _CELL, 10, most=_ACROSS), gap=8), pad=16), Spring(), gap=0)


@cached
def _addressed(animal: str, hat: str, colour: int, size: int) -> Surface:
    """A parcel, with the face of whoever it is for."""
    face = portrait(animal, hat, colour, size * 3 // 4)
    both = clear((size * 3 // 2, size))
    both.blit(face, (0, size // 5))
    both.blit(wrapped(size * 9 // 10), (size * 3 // 5, size // 20))
    return both

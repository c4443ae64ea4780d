"""The parcel on the scoreboard. Like the Roll button it has their animal, their colour and a pointing hand."""

import math

from pygame import Rect

from game.people.person import Person
from game.ui.art import shapes
from game.ui.art.animals import animals
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing
from game.ui.art.theme import RADIUS, SEAT_COLOURS, Look
from game.ui.shell.scene import Action
from game.ui.widgets.boxes import Box, Control, Sheet

from .things import wrapped

PARCEL = "parcel"
WIDTH = 330
_BECKONS_FOR = 5.1
"""Seconds, about as long as the awards take. Then the whole screen is still."""
_HEIGHT = 92
_HEAD = 92
_PARCEL = 116
_HAND = 76
_HOP = 14
_HOPS_EVERY = 1.5
_HOPPING = 0.6


def hop(seconds: float) -> float:
    """From 0 to 1: two hops, and a rest."""
    into = seconds % _HOPS_EVERY
    return abs(math.sin(math.tau * into / _HOPPING)) if into < _HOPPING and seconds < _BECKONS_FOR else 0


class ParcelTarget(Box):
    """No taller than the button beside it, so that nothing moves when it has gone."""

    def __init__(self, person: Person, action: Action) -> None:
        self._person = person
        self._action = action
        self._rect = Rect()

    def width(self, look: Look) -> int:
        return look.px(WIDTH)

    def height(self, look: Look, width: int) -> int:
        return look.px(_HEIGHT)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        rect = self._rect = rect.move_to(height=look.px(_HEIGHT)).move_to(centery=rect.centery)
        colour = SEAT_COLOURS[self._person.colour]
        sheet.frame.put(shapes.key_cap(rect.size, look.px(RADIUS), colour, look.px(7)), topleft=rect.topleft)
        sheet.controls.append(Control(PARCEL, rect, self._action))

    def draw(self, frame: Frame, look: Look, lift: float) -> None:
        """What stands on the button, and over its focus ring."""
        person = self._person
        rect = self._rect
        floor = rect.bottom - look.px(9)
        act = Act(Mood.HOPEFUL, Arms.CLASPED, gaze=(1, 0))
        feet = (rect.left + look.px(70), floor)
        animals.draw_figure(frame, person.avatar, person.hat, person.colour, look.px(_HEAD), feet, act)
        frame.put(wrapped(look.px(_PARCEL)), midbottom=(rect.left + look.px(190), floor - round(lift * look.px(_HOP))))
        frame.put(drawing("hand", look.px(_HAND), look.px(_HAND)), midbottom=(rect.left + look.px(272), floor))

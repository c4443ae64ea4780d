"""Buttons, and rows of them that choose a setting."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, RADIUS, SMALL, TARGET, WHITE, Colour, Look
from game.ui.input.intents import Do
from game.words.language import pgettext

from .boxes import Box, Column, Control, Row, Sheet, Text

T = TypeVar("T")
Emblem = str | Callable[[int], Surface] | None
"""An icon's name, or something that draws a picture of a given height."""
LIGHT_COLOUR = (0, 255, 255)
_LIGHT = 20
_LIP = 7
# What straying from an arrow's line costs, against distance along it. Left and right keep to their row.
_OUT_OF_ROW = 60
_OUT_OF_COLUMN = 1
_OFF_CENTRE = 1 / 20  # only breaks ties


def draw_button(frame: Frame, look: Look, rect: Rect, colour: Colour, label: str, emblem: Emblem, size: int) -> None:
    frame.put(shapes.key_cap(rect.size, look.px(RADIUS), colour, look.px(_LIP)), topleft=rect.topleft)
    face = Rect(rect.topleft, (rect.width, rect.height - look.px(_LIP)))
    parts = []
    if isinstance(emblem, str):
        parts.append(icon(emblem, min(round(size * 1.15), face.height), INK))
    elif emblem:
        parts.append(emblem(max(8, min(face.size) - look.px(8))))
    gap = look.px(10)
    if label:
        room = face.width - 2 * gap - sum(part.width + gap for part in parts)
        parts.append(text.fitted(label, size, look.px(SMALL), max(1, room), INK))
    x = face.centerx - (sum(part.width + gap for part in parts) - gap) // 2
    for part in parts:
        x = frame.put(part, midleft=(x, face.centery)).right + gap


def draw_tick(frame: Frame, look: Look, rect: Rect, scale: float = 1) -> None:
    """Marks what is chosen, so that colour needn't."""
    spot = (rect.right - look.px(10), rect.top + look.px(9))
    frame.put(shapes.disc(look.px(34 * scale), WHITE), center=spot)
    frame.put(shapes.disc(look.px(29 * scale), INK), center=spot)
    frame.put(icon("check", look.px(21 * scale), WHITE), center=spot)


def focus_ring(look: Look, rect: Rect) -> tuple[Surface, tuple[int, int]]:
    box = rect.inflate(2 * look.px(10), 2 * look.px(10))
    return shapes.ring(box.size, look.px(RADIUS + 10), look.px(6), WHITE), box.topleft


def clicker_light(look: Look, rect: Rect) -> tuple[Surface, tuple[int, int]]:
    """To be found from the back of the room, so it is broad, and of a colour that nothing else has."""
    box = rect.inflate(2 * look.px(_LIGHT), 2 * look.px(_LIGHT))
    return shapes.ring(box.size, look.px(RADIUS + _LIGHT), look.px(_LIGHT - 3), LIGHT_COLOUR), box.topleft


def neighbour(controls: Sequence[Control], current: Control, do: Do) -> Control:
    """Where an arrow key or Tab moves the focus."""
    step = 1 if do in (Do.NEXT, Do.RIGHT, Do.DOWN) else -1
    in_order = controls[(controls.index(current) + step) % len(controls)]
    if do in (Do.NEXT, Do.PREVIOUS):
        return in_order
    vertical = do in (Do.UP, Do.DOWN)

    def distance(other: Control) -> float:
        return _distance(current.rect, other.rect, step, vertical)

    nearest = min(controls, key=distance)
    if distance(nearest) < math.inf:
        return nearest
    return current if vertical else in_order


def _distance(here: Rect, there: Rect, step: int, vertical: bool) -> float:
    """How far off `there` seems to someone who presses an arrow key; infinite if it doesn't lie that way."""
    if vertical:
        ahead = step * (there.centery - here.centery) - (there.height + here.height) / 2
        off_centre = abs(there.centerx - here.centerx)
        straying = _OUT_OF_COLUMN * max(0.0, off_centre - (there.width + here.width) / 2)
    else:
        ahead = step * (there.centerx - here.centerx) - (there.width + here.width) / 2
        off_centre = abs(there.centery - here.centery)
        straying = _OUT_OF_ROW * max(0.0, off_centre - (there.height + here.height) / 2)
    overlap_allowed = min(here.size) / 3
    if ahead <= -overlap_allowed:
        return math.inf
    return ahead + straying + off_centre * _OFF_CENTRE


@dataclass(eq=False, repr=False)
class Button(Box):
    label: str
    action: Callable[[], object]
    emblem: Emblem = None
    _: KW_ONLY
    key: str
    primary: bool = False
    chosen: bool = False
    colour: Colour | None = None
    size: int = BODY
    tall: int = TARGET + 4
    wide: int = TARGET + 4
    grows: float = 0
    row: str = ""

    def width(self, look: Look) -> int:
        size = look.em(self.size)
        width = text.width(self.label, size) + look.px(44) if self.label else look.px(8)
        if callable(self.emblem):
            width += self.height(look, 0) - look.px(4)
        elif self.emblem:
            width += round(size * 1.45)
        return max(look.px(self.wide), width)

    def height(self, look: Look, width: int) -> int:
        return max(look.px(self.tall), round(look.em(self.size) * 1.2) + look.px(22))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        rect = rect.move_to(height=self.height(look, rect.width)).move_to(centery=rect.centery)
        draw_button(sheet.frame, look, rect, self._fill(look), self.label, self.emblem, look.em(self.size))
        if self.chosen:
            draw_tick(sheet.frame, look, rect)
        sheet.controls.append(Control(self.key, rect, self.action, row=self.row, chosen=self.chosen))

    def _fill(self, look: Look) -> Colour:
        if self.colour:
            return self.colour
        if self.primary:
            return look.theme.primary
        if self.chosen:
            return look.theme.gold
        return look.theme.button


def choices(
    name: str,
    labels: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    emblem: Callable[[T], Emblem] = lambda value: None,
) -> Row:
    buttons = [
        Button(label, partial(choose, one), emblem(one), key=f"{name} {one}", chosen=one == value, wide=104, row=name)
        for one, label in labels.items()
    ]
    return Row(*buttons)


def switch(name: str, value: bool, choose: Callable[[bool], object]) -> Row:
    return choices(name, {False: pgettext("switch", "Off"), True: pgettext("switch", "On")}, value, choose)


def stepper(name: str, label: str, step: Callable[[int], object], wide: int = 130) -> Row:
    return Row(
        Button("", partial(step, -1), "minus", key=f"{name} less"),
        Column(Text(label, align="centre"), basis=wide, grows=0),
        Button("", partial(step, 1), "plus", key=f"{name} more"),
    )


def setting(look: Look, title: str, explanation: str, control: Box) -> Row:
    """A setting's name and one line about it, beside its buttons."""
    about = Text(explanation, SMALL, look.theme.soft) if explanation else None
    heading = Text(title, BODY + 2, look.theme.gold)
    return Row(Column(heading, about, gap=0, basis=480 if about else 190), control)

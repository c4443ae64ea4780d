"""Buttons, and rows of them that choose a setting."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from game.ui.art import shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.theme import BODY, INK, RADIUS, SMALL, TARGET, WHITE, Colour, Look
from game.ui.input.intents import Do

from .boxes import Box, Column, Control, Row, Sheet, Text

T = TypeVar("T")
Emblem = str | Callable[[int], Surface] | None
"""An icon's name, or something that draws a picture of a given height."""
_LIP = 7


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


def neighbour(controls: Sequence[Control], current: Control, do: Do) -> Control:
    """Where an arrow key or Tab moves the focus."""
    if do in (Do.NEXT, Do.PREVIOUS):
        return controls[(controls.index(current) + (1 if do is Do.NEXT else -1)) % len(controls)]
    here, sign = current.rect, 1 if do in (Do.RIGHT, Do.DOWN) else -1
    axis = int(do in (Do.UP, Do.DOWN))

    def distance(other: Control) -> float:
        there = other.rect
        along = sign * (there.center[axis] - here.center[axis]) - (there.size[axis] + here.size[axis]) / 2
        off = abs(there.center[1 - axis] - here.center[1 - axis])
        aside = max(0.0, off - (there.size[1 - axis] + here.size[1 - axis]) / 2)
        return along + aside * (1 if axis else 60) + off / 20 if along > -min(here.size) / 3 else float("inf")

    best = min(controls, key=distance)
    if distance(best) < float("inf"):
        return best
    return current if axis else neighbour(controls, current, Do.NEXT if sign > 0 else Do.PREVIOUS)


class Button(Box):
    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        emblem: Emblem = None,
        *,
        key: str = "",
        primary: bool = False,
        chosen: bool = False,
        colour: Colour | None = None,
        size: int = BODY,
        tall: int = TARGET + 4,
        wide: int = TARGET + 4,
        grows: float = 0,
    ) -> None:
        self._label, self._action, self._emblem, self._key = label, action, emblem, key or label
        self._primary, self._chosen, self._colour = primary, chosen, colour
        self._size, self._tall, self._wide, self.grows = size, tall, wide, grows

    def width(self, look: Look) -> int:
        size = look.em(self._size)
        emblem = (
            self.height(look, 0) - look.px(4) if callable(self._emblem) else round(size * 1.45) * bool(self._emblem)
        )
        label = text.width(self._label, size) + look.px(44) if self._label else look.px(8)
        return max(look.px(self._wide), label + emblem)

    def height(self, look: Look, width: int) -> int:
        return max(look.px(self._tall), round(look.em(self._size) * 1.2) + look.px(22))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look, theme = sheet.look, sheet.look.theme
        rect = rect.move_to(height=self.height(look, rect.width)).move_to(centery=rect.centery)
        colour = self._colour or (theme.primary if self._primary else theme.gold if self._chosen else theme.button)
        draw_button(sheet.frame, look, rect, colour, self._label, self._emblem, look.em(self._size))
        if self._chosen:
            draw_tick(sheet.frame, look, rect)
        sheet.controls.append(Control(self._key, rect, self._action))


def choices(
    name: str,
    labels: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    emblem: Callable[[T], Emblem] = lambda _: None,
) -> Row:
    return Row(
        *(
            Button(label, partial(choose, each), emblem(each), key=f"{name} {each}", chosen=each == value, wide=104)
            for each, label in labels.items()
        )
    )


def switch(name: str, value: bool, choose: Callable[[bool], object]) -> Row:
    return choices(name, {False: "Off", True: "On"}, value, choose)


def stepper(name: str, label: str, step: Callable[[int], object]) -> Row:
    return Row(
        Button("", partial(step, -1), "minus", key=f"{name} less"),
        Column(Text(label, align="centre"), basis=130, grows=0),
        Button("", partial(step, 1), "plus", key=f"{name} more"),
    )


def setting(look: Look, title: str, explanation: str, control: Box) -> Row:
    """A setting's name and one line about it, beside its buttons."""
    about = Text(explanation, SMALL, look.theme.soft) if explanation else None
    return Row(Column(Text(title, BODY + 2, look.theme.gold), about, gap=0, basis=480 if about else 190), control)

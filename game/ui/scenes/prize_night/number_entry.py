"""Typing an amount, a share or a count, on a keyboard or on keys drawn on the screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from game.ui.art import shapes
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, SMALL, WHITE
from game.ui.input.intents import Do, Intent
from game.ui.shell import clipboard
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Art, Box, Column, Grid, Panel, Row, Sheet, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words import formats
from game.words.language import _

T = TypeVar("T")

_LONGEST = 16
_KEY_HEIGHT = 104
_KEY_SIZE = 52


class NumberEntry(Page, Generic[T]):
    typing = True
    widest = 1000

    def __init__(
        self,
        services: Services,
        title: str,
        value: T,
        read: Callable[[str], T],
        told: Callable[[T], str],
        done: Callable[[T], object],
        has_decimals: bool = False,
    ) -> None:
        """`read` raises `formats.BadAmount`."""
        super().__init__(services)
        self.title = title
        self._value = value
        self._parse = read
        self._told = told
        self._has_decimals = has_decimals
        self._done = done
        self._typed = ""

    def header(self) -> Box:
        field = Art((400, round(70 + 46 * self.look.text_size)), self._field)
        return Column(super().header(), field, self._reading())

    def _field(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        frame = sheet.frame
        frame.put(shapes.plate(rect.size, look.px(22), WHITE, look.theme.gold, look.px(5)), center=rect.center)
        size = look.em(56)
        caret = rect.center
        if self._typed:
            typed = text.fitted(self._typed, size, look.px(SMALL), rect.width - look.px(80), INK)
            caret = frame.put(typed, center=rect.center).move(look.px(4), 0).midright
        frame.put(shapes.plate((look.px(4), size), 1, INK), center=caret)

    def _reading(self) -> Box:
        """What Done would choose, so that a misread comma is seen before it costs anything."""
        theme = self.look.theme
        try:
            reading = Text(self._told(self._read()), BODY + 2, theme.gold, "centre")
        except formats.BadAmount as problem:
            reading = Text(str(problem), BODY + 2, theme.warning, "centre")
        return Panel(reading, pad=12)

    def _read(self) -> T:
        return self._parse(self._typed) if self._typed else self._value

    def body(self) -> Box:
        # Whichever mark this language writes between 0 and 5.
        mark = formats.number(0.5, 1)[1] if self._has_decimals else "00"
        size = _KEY_SIZE if self.roomy else BODY
        keys: list[Box] = [
            Button(sign, partial(self._type, sign), key=f"key {sign}", size=size, tall=_KEY_HEIGHT)
            for sign in (*"123456789", mark, "0")
        ]
        keys.append(Button("", self._erase, "backspace", key="erase", size=size, tall=_KEY_HEIGHT))
        return Panel(Grid(keys, 110, 12, scales=False, most=3))

    def footer(self) -> Box:
        return Row(Button(_("Done"), self._finish, "check", key=MAIN, primary=True, wide=300))

    def _type(self, signs: str) -> None:
        self._typed = (self._typed + "".join(sign for sign in signs[:_LONGEST] if sign.isprintable()))[:_LONGEST]

    def _erase(self) -> None:
        self._typed = self._typed[:-1]

    def _finish(self) -> None:
        """The page already says what is wrong with a bad one."""
        with suppress(formats.BadAmount):
            self.go.back(partial(self._done, self._read()))

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.TYPE:
            self._type(intent.text)
            self.focus = MAIN
        elif intent.do is Do.PASTE:
            self._type((intent.text or clipboard.text()).strip())
        elif intent.do is Do.ERASE:
            self._erase()
        elif intent.source != pygame.K_SPACE:  # it arrives as text too
            super().handle(intent)
            return
        self.lay_out()

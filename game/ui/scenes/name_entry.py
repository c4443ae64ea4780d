"""Typing a name: on a keyboard, through an input method, or on keys drawn on the screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.play.names import LONGEST, clean_name
from game.ui.art import shapes, text
from game.ui.art.fonts import clusters
from game.ui.art.theme import INK, SMALL, WHITE
from game.ui.input.intents import Do, Intent
from game.ui.shell import clipboard
from game.ui.widgets.boxes import Art, Box, Column, Grid, Panel, Row, Sheet
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.ui.shell.app import App

_KEYBOARDS = {
    "abc": "abcdefghijklmnopqrstuvwxyz-’.&1234567890",
    "éñü": "áàâäãåæçčďđéèêëěęğíìîïıłñńňóòôöõøőœřśšşßťúùûüůýźżž",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґ",
}


class NameEntry(Page):
    typing, widest = True, 1400

    def __init__(
        self,
        app: "App",
        title: str,
        name: str,
        done: Callable[[str], object],
        many: Callable[[Intent], object] | None = None,
    ) -> None:
        """`many` takes over when a whole list is pasted."""
        super().__init__(app)
        self.title, self._done, self._many = title, done, many
        self.name, self.composing = name, ""
        self._selected, self._keyboard, self._shifted = bool(name), "abc", False

    @property
    def _capitals(self) -> bool:
        return self._shifted != (self._selected or self.name[-1:] in ("", " ", "-"))

    def body(self) -> Box:
        letters = [
            letter.upper() if self._capitals and letter != "ß" else letter for letter in _KEYBOARDS[self._keyboard]
        ]
        keys = [
            Button(letter, partial(self._type, letter), key=f"key {index}", size=42, tall=92)
            for index, letter in enumerate(letters)
        ]
        other = list(_KEYBOARDS)[(list(_KEYBOARDS).index(self._keyboard) + 1) % len(_KEYBOARDS)]
        extras = Row(
            Button("", self._shift, "shift", key="shift", wide=130, tall=92),
            Button(other, partial(setattr, self, "_keyboard", other), key="letters", wide=130, tall=92),
            Button("Space", partial(self._type, " "), grows=1, tall=92),
            Button("", partial(self._paste, Intent(Do.PASTE)), "paste", key="paste", wide=130, tall=92),
            Button("", self._erase, "backspace", key="erase", wide=180, tall=92),
            gap=12,
        )
        return Panel(Column(Grid(keys, 110, 12, scales=False, most=10), extras, gap=12))

    def header(self) -> Box:
        return Column(super().header(), Art((400, round(70 + 46 * self.look.text_size)), self._field))

    def footer(self) -> Box:
        return Row(Button("Done", self._finish, "check", key="main", primary=True, wide=300))

    def _field(self, sheet: Sheet, rect: Rect) -> None:
        look, frame = sheet.look, sheet.frame
        frame.put(shapes.plate(rect.size, look.px(22), WHITE, look.theme.gold, look.px(5)), center=rect.center)
        name = "" if self._selected and self.composing else self.name
        words, size = text.fit(name + self.composing, look.em(56), look.px(SMALL), rect.width - look.px(80))
        box = Rect(0, 0, text.width(words, size), size * 1.2).move_to(center=rect.center)
        if self._selected and not self.composing:
            frame.put(shapes.plate(box.inflate(look.px(16), 0).size, look.px(8), (190, 222, 255)), center=box.center)
        else:
            frame.put(shapes.plate((look.px(4), box.height), 1, INK), midleft=(box.right + look.px(3), box.centery))
        frame.put(text.line(words, size, INK), center=box.center)
        if self.composing:
            under = (max(1, min(box.width, text.width(self.composing, size))), look.px(4))
            frame.put(shapes.plate(under, 1, INK), topright=box.bottomright)
        density = self.app.window.density
        pygame.key.set_text_input_rect([round(side / density) for side in box])

    def _type(self, letters: str) -> None:
        if self._selected and letters.isspace():
            self._selected = False
        kept = "" if self._selected else self.name
        # Cleaning trims the space that is about to have a word after it.
        name = clean_name(kept + letters)
        self.name = name + " " * (letters[-1:].isspace() and 0 < len(name) < LONGEST)
        self._selected = self._shifted = False
        self.composing = ""

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _erase(self) -> None:
        self.name = "" if self._selected else "".join(clusters(self.name)[:-1])
        self._selected = False

    def _paste(self, intent: Intent) -> None:
        pasted = (intent.text or clipboard.text()).strip()
        if self._many and any(mark in pasted for mark in "\n,;\t"):
            self.app.pop()
            self._many(Intent(Do.PASTE, text=pasted))
        elif pasted:
            self._type(pasted)

    def _finish(self) -> None:
        if name := clean_name(self.name):
            self.app.pop()
            self._done(name)
            self.app.scene.lay_out()
        else:
            self.app.notices.add("A name needs at least one letter.", urgent=True)

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.TYPE:
            self._type(intent.text)
            self.focus = "main"
        elif intent.do is Do.COMPOSE:
            self.composing = clean_name(intent.text)
        elif self.composing and isinstance(intent.source, int):
            return  # the input method is using the keys
        elif intent.do is Do.ERASE:
            self._erase()
        elif intent.do is Do.PASTE:
            self._paste(intent)
        elif intent.source == pygame.K_SPACE:
            return  # it arrives as text too
        else:
            super().handle(intent)
            return
        if self.app.scene is self:
            self.lay_out()

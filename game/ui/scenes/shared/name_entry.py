"""Typing a name: on a keyboard, through an input method, or on keys drawn on the screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.people.names import LONGEST, clean_name
from game.ui.art import shapes
from game.ui.art.text import text
from game.ui.art.text.fonts import clusters
from game.ui.art.theme import INK, SMALL, WHITE
from game.ui.input.intents import Do, Intent
from game.ui.shell import clipboard
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Art, Box, Column, Grid, Panel, Row, Sheet
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _, pgettext

# What the key that leads to each keyboard shows, and its letters.
_KEYBOARDS = (
    ("abc", "abcdefghijklmnopqrstuvwxyz-’.&1234567890"),
    ("éñü", "áàâäãåæçčďđéèêëěęğíìîïıłñńňóòôöõøőœřśšşßťúùûüůýźżž"),
    ("абв", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґ"),
)
_LIST_MARKS = "\n,;\t"
_SELECTION = (190, 222, 255)
_KEY_HEIGHT = 92


def _with_own_letters(letters: str) -> str:
    """A name in the family's language mustn't need the second keyboard."""
    # Translators: after the z, add the small letters that your first names need most, such as äöüß. Ten fill a row.
    alphabet = pgettext("the on-screen keyboard", "abcdefghijklmnopqrstuvwxyz")
    return "".join(dict.fromkeys(alphabet + letters))


class NameEntry(Page):
    typing = True
    widest = 1400

    def __init__(
        self,
        services: Services,
        title: str,
        name: str,
        done: Callable[[str], object],
        typed: Intent | None = None,
        many: Callable[[Intent], object] | None = None,
    ) -> None:
        """`typed` is a letter that has been typed already. `many` takes over when a whole list is pasted."""
        super().__init__(services)
        self.title = title
        self.name = name
        self.composing = ""
        self._window = services.window
        self._done = done
        self._many = many
        self._selected = bool(name)
        self._keyboard = 0
        self._shifted = False
        if typed:
            self.handle(typed)

    def _letters(self) -> list[str]:
        _sample, letters = _KEYBOARDS[self._keyboard]
        if self._keyboard == 0:
            letters = _with_own_letters(letters)
        starts_a_word = self._selected or self.name[-1:] in ("", " ", "-")
        if starts_a_word == self._shifted:
            return list(letters)
        # A capital ß would be two letters.
        return [letter if letter == "ß" else letter.upper() for letter in letters]

    def body(self) -> Box:
        keys = [
            Button(letter, partial(self._type, letter), key=f"key {index}", size=42, tall=_KEY_HEIGHT)
            for index, letter in enumerate(self._letters())
        ]
        sample, _letters = _KEYBOARDS[(self._keyboard + 1) % len(_KEYBOARDS)]
        extras = Row(
            Button("", self._shift, "shift", key="shift", wide=130, tall=_KEY_HEIGHT),
            Button(sample, self._next_keyboard, key="letters", wide=130, tall=_KEY_HEIGHT),
            # Translators: the space bar.
            Button(_("Space"), partial(self._type, " "), key="space", grows=1, tall=_KEY_HEIGHT),
            Button("", partial(self._paste, Intent(Do.PASTE)), "paste", key="paste", wide=130, tall=_KEY_HEIGHT),
            Button("", self._erase, "backspace", key="erase", wide=180, tall=_KEY_HEIGHT),
            gap=12,
        )
        return Panel(Column(Grid(keys, 110, 12, scales=False, most=10), extras, gap=12))

    def header(self) -> Box:
        return Column(super().header(), Art((400, round(70 + 46 * self.look.text_size)), self._field))

    def footer(self) -> Box:
        return Row(Button(_("Done"), self._finish, "check", key=MAIN, primary=True, wide=300))

    def _field(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        frame = sheet.frame
        frame.put(shapes.plate(rect.size, look.px(22), WHITE, look.theme.gold, look.px(5)), center=rect.center)
        name = "" if self._selected and self.composing else self.name
        words, size = text.fit(name + self.composing, look.em(56), look.px(SMALL), rect.width - look.px(80))
        box = Rect(0, 0, text.width(words, size), size * text.LEADING).move_to(center=rect.center)
        if self._selected and not self.composing:
            frame.put(shapes.plate(box.inflate(look.px(16), 0).size, look.px(8), _SELECTION), center=box.center)
        else:
            frame.put(shapes.plate((look.px(4), box.height), 1, INK), midleft=(box.right + look.px(3), box.centery))
        frame.put(text.line(words, size, INK), center=box.center)
        if self.composing:
            underline = (max(1, min(box.width, text.width(self.composing, size))), look.px(4))
            frame.put(shapes.plate(underline, 1, INK), topright=box.bottomright)
        pygame.key.set_text_input_rect([round(side / self._window.density) for side in box])

    def _type(self, letters: str) -> None:
        replaces = self._selected and not letters.isspace()
        self.name = clean_name(letters if replaces else self.name + letters)
        # Cleaning trims the space that is about to have a word after it.
        if letters[-1:].isspace() and 0 < len(self.name) < LONGEST:
            self.name += " "
        self._selected = False
        self._shifted = False
        self.composing = ""

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _next_keyboard(self) -> None:
        self._keyboard = (self._keyboard + 1) % len(_KEYBOARDS)

    def _erase(self) -> None:
        self.name = "" if self._selected else "".join(clusters(self.name)[:-1])
        self._selected = False

    def _paste(self, intent: Intent) -> None:
        pasted = (intent.text or clipboard.text()).strip()
        if self._many and any(mark in pasted for mark in _LIST_MARKS):
            self.back()
            self._many(Intent(Do.PASTE, text=pasted))
        elif pasted:
            self._type(pasted)

    def _finish(self) -> None:
        name = clean_name(self.name)
        if name:
            self.go.back(partial(self._done, name))
        else:
            self.notices.add(_("A name needs at least one letter."), urgent=True)

    def handle(self, intent: Intent) -> None:
        from_a_key = isinstance(intent.source, int)
        if intent.do is Do.TYPE:
            self._type(intent.text)
            self.focus = MAIN
        elif intent.do is Do.COMPOSE:
            self.composing = clean_name(intent.text)
        elif self.composing and from_a_key:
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
        if self.on_top:
            self.lay_out()

"""A person's line in the evening's sums, and in the bowl."""

from pygame import Rect, Surface

from game.evening.money import wording
from game.evening.money.bowl import Amounts, Bowl, Line
from game.people.person import Person
from game.people.seat import Seat
from game.play.bets import CAUSE, OUTSIDE_HOST
from game.ui.art.pictures import avatar, icon
from game.ui.art.text import names, text
from game.ui.art.text.fonts import drawable
from game.ui.art.theme import BODY, SMALL, TARGET, Colour, Look, Theme
from game.ui.shell.scene import Action
from game.ui.widgets.boxes import Box, Control, Sheet, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.people import Name, largest_name, write_from_left
from game.ui.widgets.ticks import draw_tick_box
from game.words import settling
from game.words.language import _

_MOST_WITH_LARGE_LINES = 6
_LARGE = 42
_FACE = 1.6
"""Times the size of the type."""
_SPACE = 12
_NAMES_SHARE = 0.55
_TIGHT = 1.08
"""The height of a row of type, so that a page holds a roomful."""


def shown_name(person: Person) -> str:
    """One that no installed font can draw leaves it to the animal to say who is meant."""
    name = settling.name(person)
    return name if drawable(name) else _("Player")


def face(person: Person, size: int, theme: Theme) -> Surface:
    if person == OUTSIDE_HOST or person.id.startswith(CAUSE):
        return icon("home" if person == OUTSIDE_HOST else "heart", size * 3 // 4, theme.gold)
    return avatar(Seat.of(person), size)


def type_size(lines: int) -> int:
    return _LARGE if lines <= _MOST_WITH_LARGE_LINES else BODY


def _colours(amounts: Amounts, theme: Theme) -> list[Colour]:
    return [theme.gold if amount.value > 0 else theme.warning for amount in amounts] or [theme.soft]


class _NetLine(Box):
    """The name shrinks and then wraps, and the amounts stand under each other at the right."""

    def __init__(self, line: Line, size: int) -> None:
        self._line = line
        self._size = size
        self._by_width: dict[int, Name] = {}
        """A list is measured many times over, at one look."""

    def _face(self, look: Look) -> int:
        return max(look.px(self._size * _FACE), look.em(self._size * 1.2))

    def _name(self, look: Look, width: int) -> Name:
        if width not in self._by_width:
            room = (max(1, int(width * _NAMES_SHARE) - self._face(look) - look.px(2 * _SPACE)), self._face(look))
            name = shown_name(self._line.person)
            self._by_width[width] = largest_name(name, look.em(self._size), look.px(SMALL), room)
        return self._by_width[width]

    def height(self, look: Look, width: int) -> int:
        figures = round(len(self._line.net) * look.em(self._size) * text.LEADING)
        return max(self._face(look), names.name_size(*self._name(look, width))[1], figures) + look.px(10)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        frame = sheet.frame
        space = look.px(_SPACE)
        size = look.em(self._size)
        frame.plate(rect, look.px(16), look.theme.well)
        left = rect.left + space + self._face(look)
        frame.put(
            face(self._line.person, self._face(look), look.theme), center=(left - self._face(look) // 2, rect.centery)
        )
        write_from_left(frame, *self._name(look, rect.width), look.theme.text, (left + look.px(8), rect.centery))
        figures = [settling.signed(amount) for amount in self._line.net] or [wording.net(())]
        room = int(rect.width * (1 - _NAMES_SHARE)) - 2 * space
        for index, (words, colour) in enumerate(zip(figures, _colours(self._line.net, look.theme), strict=True)):
            y = rect.centery + (index - (len(figures) - 1) / 2) * size * text.LEADING
            frame.put(text.fitted(words, size, look.px(SMALL), room, colour), midright=(rect.right - space, y))


def net_lines(bowl: Bowl) -> list[Box]:
    lines = bowl.by_net
    if not lines:
        return [Text(_("Only computers have played."), align="centre")]
    return [_NetLine(line, type_size(len(lines))) for line in lines]


class BowlLine(Box):
    """A tick, a face and a name, over what they put in or take out."""

    def __init__(self, line: Line, size: int, toggle: Action | None = None, take_back: Action | None = None) -> None:
        """`take_back` is for an earlier tick, on a line that has more to do."""
        self._line = line
        self._size = size
        self._toggle = toggle
        self._take_back = take_back and Button("", take_back, "undo", key=f"untick {line.person.id}")

    def _rows(self, theme: Theme) -> list[tuple[str, int, Colour]]:
        line = self._line
        colours = [theme.soft] * len(line.shown) if line.is_ticked else _colours(line.due, theme)
        rows = [(words, self._size, colour) for words, colour in zip(wording.to_do(line), colours, strict=True)]
        before = [(wording.paid_before(line), SMALL, theme.soft)] if wording.paid_before(line) else []
        return [(shown_name(line.person), self._size, theme.text), *rows, *before]

    def height(self, look: Look, width: int) -> int:
        rows = sum(look.em(size * _TIGHT) for _words, size, _colour in self._rows(look.theme))
        return max(look.px(TARGET), rows + look.px(self._size / 4))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        theme = look.theme
        line = self._line
        space = look.px(_SPACE)
        if self._take_back:
            spot = rect.move_to(width=self._take_back.width(look)).move_to(right=rect.right)
            rect = rect.move_to(width=rect.width - spot.width - space // 2)
        sheet.frame.plate(rect, look.px(16), theme.well if line.due else theme.panel, theme.edge, look.px(2))
        box = Rect(0, 0, *2 * [look.em(self._size * 1.25)]).move_to(midleft=(rect.left + space, rect.centery))
        if line.shown:
            draw_tick_box(sheet, box, line.is_ticked)
        size = max(look.px(self._size * 2), look.em(self._size * 1.4))
        sheet.frame.put(face(line.person, size, theme), center=(box.right + (size + space) // 2, rect.centery))
        left = box.right + size + space
        rows = self._rows(theme)
        y = rect.centery - sum(look.em(size * _TIGHT) for _words, size, _colour in rows) / 2
        for words, size, colour in rows:
            written = text.fitted(words, look.em(size), look.px(SMALL), max(1, rect.right - space - left), colour)
            sheet.frame.put(written, midleft=(left, y + look.em(size * _TIGHT) / 2))
            y += look.em(size * _TIGHT)
        if self._toggle:
            sheet.controls.append(Control(f"tick {line.person.id}", rect, self._toggle))
        if self._take_back:
            self._take_back.place(sheet, spot)

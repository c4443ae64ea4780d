"""Who has a phone, and whose seat is still waiting for one, a screenful at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import Rect

from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.animals import animals
from game.ui.art.animals.acting import Act, Arms, Mood
from game.ui.art.pictures import icon, portrait
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, SEAT_COLOURS, SMALL, TARGET, Look
from game.ui.widgets.boxes import Box, Control, Row, Sheet, Text
from game.ui.widgets.buttons import Button
from game.words.language import _


class Presence(Enum):
    PLAYING = auto()
    WATCHING = auto()
    AWAY = auto()
    NO_PHONE = auto()


@dataclass(frozen=True)
class Entry:
    player: Seat
    presence: Presence
    action: Callable[[], object] | None = None


def presence_words(presence: Presence) -> str:
    return {
        # Translators: here and below, under a guest's name, in very little room.
        Presence.PLAYING: _("playing"),
        Presence.WATCHING: _("watching"),
        Presence.AWAY: _("not connected"),
        Presence.NO_PHONE: _("no phone"),
    }[presence]


_ACTS = {
    Presence.PLAYING: Act(Mood.DELIGHTED, Arms.RAISED),
    Presence.WATCHING: Act(Mood.HOPEFUL, Arms.CLASPED),
    Presence.AWAY: Act(Mood.DOZING),
    Presence.NO_PHONE: Act(),
}
_ICONS = {Presence.PLAYING: "phone", Presence.WATCHING: "eye", Presence.AWAY: "clock"}
_CONNECTED = (Presence.PLAYING, Presence.WATCHING)
_GAP = 10
_TALL_WIDTH = 226
_LOW_WIDTH = 240
_HEAD = 144


class GuestWall(Box):
    grows = 1.0
    stretches = 1.0

    def __init__(self, entries: Sequence[Entry], page: int, turn_to: Callable[[int], None]) -> None:
        self.places: dict[str, Rect] = {}
        """By id."""
        self._entries = entries
        self._page = page
        self._turn_to = turn_to

    def height(self, look: Look, width: int) -> int:
        return look.px(2 * TARGET + 4 * _GAP)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        tall = (look.em(_TALL_WIDTH), look.px(_HEAD * animals.FIGURE_HEIGHT) + look.em(84))
        low = (look.px(_LOW_WIDTH * math.sqrt(look.text_size)), max(look.px(TARGET), look.em(SMALL * 1.5)))
        if len(self._entries) <= math.prod(_grid(look, rect, tall)):
            self._spread(sheet, rect, self._entries, tall, self._place_tall)
        elif len(self._entries) <= math.prod(_grid(look, rect, low)):
            self._spread(sheet, rect, self._entries, low, self._place_low)
        else:
            self._place_a_page(sheet, rect, low)

    def _place_a_page(self, sheet: Sheet, rect: Rect, cell: tuple[int, int]) -> None:
        look = sheet.look
        foot = rect.move_to(height=max(look.px(TARGET + 4), look.em(SMALL * 1.5))).move_to(bottom=rect.bottom)
        rest = rect.move_to(height=foot.top - look.px(_GAP) - rect.top)
        each = math.prod(_grid(look, rest, cell))
        pages = math.ceil(len(self._entries) / each)
        page = self._page % pages
        self._spread(sheet, rest, self._entries[page * each : (page + 1) * each], cell, self._place_low)
        Row(
            Button("", partial(self._turn_to, page - 1), "left", key="earlier guests", size=22),
            Text(_("{page} of {pages}").format(page=page + 1, pages=pages), SMALL),
            Button("", partial(self._turn_to, page + 1), "right", key="later guests", size=22),
        ).place(sheet, foot)

    def _spread(
        self,
        sheet: Sheet,
        rect: Rect,
        entries: Sequence[Entry],
        cell: tuple[int, int],
        draw: Callable[[Sheet, Rect, Entry], None],
    ) -> None:
        gap = sheet.look.px(_GAP)
        columns, _rows = _grid(sheet.look, rect, cell)
        width = (rect.width + gap) // columns - gap
        top = rect.centery - (math.ceil(len(entries) / columns) * (cell[1] + gap) - gap) // 2
        left = rect.centerx - (min(columns, len(entries)) * (width + gap) - gap) // 2
        for index, entry in enumerate(entries):
            row, column = divmod(index, columns)
            box = Rect(left + column * (width + gap), top + row * (cell[1] + gap), width, cell[1])
            draw(sheet, box, entry)
            self.places[entry.player.lead.id] = box
            if entry.action:
                sheet.controls.append(Control(f"guest {entry.player.name}", box, entry.action))

    def _place_tall(self, sheet: Sheet, box: Rect, entry: Entry) -> None:
        look = sheet.look
        player = entry.player
        note = box.move_to(height=look.em(40)).move_to(bottom=box.bottom)
        plate = box.inflate(-look.px(12), 0).move_to(height=look.em(48)).move_to(bottom=note.top)
        feet = (box.centerx, plate.top + look.px(_HEAD * animals.PLATE_OVERLAP))
        size = look.px(_HEAD)
        animals.draw_figure(sheet.frame, player.avatar, player.hat, player.colour, size, feet, _ACTS[entry.presence])
        ink = _draw_plate(sheet, plate, entry)
        name = text.shown_names([player])[0]
        label = text.fitted(name, look.em(BODY), look.px(SMALL), plate.width - look.px(20), ink)
        sheet.frame.put(label, center=plate.center)
        words = text.fitted(presence_words(entry.presence), look.em(SMALL), look.px(SMALL), box.width, look.theme.soft)
        sheet.frame.put(words, center=note.center)

    def _place_low(self, sheet: Sheet, box: Rect, entry: Entry) -> None:
        look = sheet.look
        player = entry.player
        ink = _draw_plate(sheet, box, entry)
        face = sheet.frame.put(portrait(player.avatar, player.hat, player.colour, look.px(64)), midleft=box.midleft)
        right = box.right - look.px(8)
        if entry.presence in _ICONS:
            mark = icon(_ICONS[entry.presence], look.em(26), ink)
            right = sheet.frame.put(mark, midright=(right, box.centery)).left
        name = text.shown_names([player])[0]
        label = text.fitted(name, look.em(SMALL), look.px(SMALL), max(1, right - face.right), ink)
        sheet.frame.put(label, midleft=face.midright)


def _grid(look: Look, rect: Rect, cell: tuple[int, int]) -> tuple[int, int]:
    """How many columns and rows fit."""
    gap = look.px(_GAP)
    return max(1, (rect.width + gap) // (cell[0] + gap)), max(1, (rect.height + gap) // (cell[1] + gap))


def _draw_plate(sheet: Sheet, box: Rect, entry: Entry) -> tuple[int, int, int]:
    """Lit in their colour while they are connected. Gives the ink to write on it with."""
    look = sheet.look
    radius = min(box.height // 2, look.px(28))
    if entry.presence in _CONNECTED:
        sheet.frame.put(shapes.plate(box.size, radius, SEAT_COLOURS[entry.player.colour]), center=box.center)
        return INK
    sheet.frame.put(shapes.plate(box.size, radius, look.theme.well, look.theme.edge, look.px(2)), center=box.center)
    return look.theme.text

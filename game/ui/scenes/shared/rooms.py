"""The page where the room is chosen, by its picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import BLEND_RGBA_MIN, Rect, Surface

from game.storage.settings import ROOMS
from game.ui.art import shapes
from game.ui.art.room import front
from game.ui.art.room.things import Space
from game.ui.art.text import text
from game.ui.art.theme import BODY, GAP, HEADING, INK, RADIUS, WHITE, Look, Size
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Control, Sheet
from game.ui.widgets.buttons import draw_tick
from game.ui.widgets.page import Page
from game.ui.widgets.things import Things
from game.words.language import N_, _

# Translators: the four places where a game can be played. The hall is an elegant room for grown-ups.
_NAMES = {
    "living": N_("Living room"),
    "garden": N_("Garden party"),
    "winter": N_("Winter holiday"),
    "hall": N_("Grand hall"),
}
_INSET = 12
_CLOSE_UP = 1.9
"""How much larger the things are in a picture than in the room."""


@dataclass
class _Tiles(Box):
    page: "Rooms"

    stretches = 1.0

    def place(self, sheet: Sheet, rect: Rect) -> None:
        gap = sheet.look.px(2 * GAP)
        tile = rect.move_to(size=((rect.width - gap) // 2, (rect.height - gap) // 2))
        for index, room in enumerate(ROOMS):
            self.page.place_tile(
                sheet, room, tile.move(index % 2 * (tile.width + gap), index // 2 * (tile.height + gap))
            )


class Rooms(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Where shall we play?")
        self._pictures: dict[str, Surface] = {}
        self._size = (0, 0)

    @property
    def ready(self) -> bool:
        return self.chore is None

    def body(self) -> Box:
        return _Tiles(self)

    def place_tile(self, sheet: Sheet, room: str, rect: Rect) -> None:
        look, frame = sheet.look, sheet.frame
        chosen = room == self.settings.room
        colour = look.theme.gold if chosen else look.theme.button
        frame.put(shapes.key_cap(rect.size, look.px(RADIUS + 6), colour, look.px(8)), center=rect.center)
        inset = look.px(_INSET)
        words = look.em(HEADING * text.LEADING) + inset
        window = rect.inflate(-2 * inset, -2 * inset - words).move_to(top=rect.top + inset)
        if window.size != self._size:
            self._size = window.size
            self._pictures = {}
            self.chore = self._paint(window.size)
        if room in self._pictures:
            frame.put(self._pictures[room], center=window.center)
        name = text.fitted(_(_NAMES[room]), look.em(HEADING), look.px(BODY), window.width, INK)
        frame.put(name, center=(rect.centerx, window.bottom + words // 2 + inset // 4))
        if chosen:
            draw_tick(frame, look, rect.inflate(-inset, -inset), 1.8)
        sheet.controls.append(Control(f"room {room}", rect, partial(self.preferences.change, room=room)))

    def _paint(self, size: Size) -> Iterator[None]:
        size = (max(16, size[0]), max(16, size[1]))
        near = Look((round(size[0] * _CLOSE_UP), round(size[1] * _CLOSE_UP)))
        for room in ROOMS:
            picture = Surface(size)
            yield from front.paint_front(picture, room, dimmed=False)
            things = Things(near, still=True)
            yield from things.stand(
                front.things_in_front(room, size[1] / near.unit, each_side=3), Space(front.floor_of(size))
            )
            things.paint_on(picture)
            rounded = picture.convert_alpha()
            rounded.blit(shapes.rounded(size, self.look.px(RADIUS - 2), WHITE), special_flags=BLEND_RGBA_MIN)
            self._pictures[room] = rounded
        self.lay_out()

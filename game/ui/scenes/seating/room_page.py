"""A page that shows the round table in its room."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.ui.art.room import room
from game.ui.art.room.party import dusk
from game.ui.art.room.rooms import ROOMS
from game.ui.art.theme import HIGH_CONTRAST, Look
from game.ui.widgets.boxes import Box
from game.ui.widgets.page import Page
from game.ui.widgets.things import Things

_ARROW_RING = 0.8
"""Of the felt's radius: outside the words in the middle."""
_NOTICE_RAISED = 0.06
"""Of the table's height."""


class RoomPage(Page):
    widest = 1860
    _room: Surface | None = None
    _painted: tuple[Look, Rect] | None = None

    @property
    def ready(self) -> bool:
        return self._room is not None

    @property
    def notice_spot(self) -> tuple[int, int]:
        """On the felt, where nobody sits, and above the buttons there."""
        if self._painted is None:
            return super().notice_spot
        _look, table = self._painted
        return table.centerx, table.centery - round(table.height * _NOTICE_RAISED)

    def header(self) -> Box:
        """The title is on the table, which leaves a crowd the whole height of the screen."""
        return Box()

    def _room_for_ring(self, body: Rect) -> Rect:
        """All of the screen above the footer."""
        look = self.look
        return Rect(0, 0, look.size[0], body.bottom).inflate(-look.px(12), -look.px(10))

    def _ask_for_room(self, table: Rect) -> None:
        if self._painted != (self.look, table):
            self._painted = (self.look, table)
            self.chore = self._paint_room(table)

    def _paint_room(self, table: Rect) -> Iterator[None]:
        picture = Surface(self.look.size)
        yield from room.paint_room(picture, table, self.look.theme, self.settings.room, _ARROW_RING)
        if self.look.theme is not HIGH_CONTRAST:
            things = Things(self.look, still=True)
            footer = [Rect(at, sprite.size) for sprite, at in self._fixed.frame]
            yield from things.stand(ROOMS[self.settings.room].things, room.space_round(table, self.look, footer))
            things.paint_on(picture)
        self._room = picture

    def background(self) -> Surface:
        if self._room and self._room.size == self.look.size:
            return self._room
        return dusk(self.look.size, self.look.theme)

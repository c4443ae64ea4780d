"""The room behind the pages. It is painted between frames, so that the start-up need not wait for it."""

from collections.abc import Iterator

from pygame import Surface

from game.ui.art.cache import cached
from game.ui.art.theme import HIGH_CONTRAST, Look, Size


@cached
def _counted(picture: Surface) -> Surface:
    """So that the cache holds that much less."""
    return picture


class Scenery:
    """It keeps one picture."""

    def __init__(self) -> None:
        self.painting: Iterator[None] | None = None
        """What is left to do. The main loop runs it."""
        self.awaited = False
        """A table's picture is on the screen, and can stay there until the room is painted again."""
        self._picture = Surface((1, 1))
        self._asked: tuple[Size, str] | None = None

    def ask(self, look: Look, room: str) -> None:
        """Sets the painting going, unless it is done or there is no room to be seen."""
        bare = look.theme is HIGH_CONTRAST
        asked = (look.size, "" if bare else room)
        if asked != self._asked:
            self._asked = asked
            self.painting = None if bare else self._paint(look.size, room)
            if bare:
                self._picture = Surface((1, 1))

    def behind(self, look: Look, room: str) -> Surface:
        """Until this room has been painted, the last one or a plain colour."""
        self.ask(look, room)
        if self._picture.size != look.size:
            self._picture = Surface(look.size)
            self._picture.fill(look.theme.felt if look.theme is HIGH_CONTRAST else look.theme.room)
        return _counted(self._picture)

    def give_way(self) -> None:
        """To a table, which needs the memory."""
        self.awaited = True
        self._picture = Surface((1, 1))
        self._asked = self.painting = None

    def _paint(self, size: Size, room: str) -> Iterator[None]:
        from game.ui.art.room.front import paint_front  # for start-up time

        yield
        picture = _counted(Surface(size))
        yield from paint_front(picture, room)
        self._picture = picture
        self.awaited = False
        self.painting = None

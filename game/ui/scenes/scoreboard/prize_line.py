"""One line of who got what."""

from pygame import Rect

from game.people.seat import Seat
from game.ui.art.text import text
from game.ui.art.theme import BODY, SMALL, Look
from game.ui.widgets.boxes import Box, Sheet, Text
from game.ui.widgets.people import Line

_PLACE_AND_FACE = 150
_MARGIN = 16


class PrizeLine(Box):
    """A prize that has no room beside the name goes under it, so that it is never cut short."""

    def __init__(self, place: str, person: Seat, name: str, prize: str, large: bool) -> None:
        self._name = name
        self._prize = prize
        self._whole = Line(place, person, name, prize, large)
        self._without_prize = Line(place, person, name, "", large)

    def _below(self, look: Look, width: int) -> Box | None:
        needed = text.width(self._name, look.em(BODY)) + text.width(self._prize, look.em(SMALL))
        fits = needed + look.em(_PLACE_AND_FACE) <= width
        return None if fits else Text(self._prize, SMALL, look.theme.soft, "right")

    def height(self, look: Look, width: int) -> int:
        below = self._below(look, width)
        if below is None:
            return self._whole.height(look, width)
        return self._without_prize.height(look, width) + below.height(look, width - 2 * look.px(_MARGIN))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        below = self._below(look, rect.width)
        if below is None:
            self._whole.place(sheet, rect)
            return
        sheet.frame.plate(rect, look.px(_MARGIN), look.theme.well)
        upper = rect.move_to(height=self._without_prize.height(look, rect.width))
        self._without_prize.place(sheet, upper)
        below.place(sheet, rect.clip(rect.move_to(top=upper.bottom)).inflate(-2 * look.px(_MARGIN), 0))

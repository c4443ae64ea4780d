"""The card that guests scan: the QR code, and the address and room code for those who would rather type."""

import pygame
import segno
from pygame import Rect, Surface

from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, RADIUS, SMALL, WHITE, Look
from game.ui.widgets.boxes import Box, Sheet
from game.words.language import _

_QUIET_ZONE = 4
"""The margin that a reader needs, in modules."""
_ADDRESS = 54
_LETTER = 84
_LINES = (44, 66, 104)
"""The heights of the instruction, the address and the code."""


@cached
def qr_code(link: str, room: int) -> Surface:
    """As large as fits with a whole number of pixels to a module, so that it stays sharp."""
    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET_ZONE)]
    small = Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            small.set_at((x, y), INK if dark else WHITE)
    return pygame.transform.scale_by(small, max(1, room // len(rows)))


class Invitation(Box):
    grows = 1.0
    stretches = 1.0

    def __init__(self, link: str, address: str, code: str) -> None:
        """Without a `link`, the server has yet to start."""
        self.code_box = Rect()
        self._link = link
        self._address = address
        self._code = code

    def width(self, look: Look) -> int:
        return look.px(620)

    def height(self, look: Look, width: int) -> int:
        return look.px(560)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        theme = look.theme
        frame = sheet.frame
        instruction, address, code = (look.px(height) for height in _LINES)
        words = instruction + address + code + look.px(10)
        side = min(rect.width, rect.height - words)
        card = Rect(0, 0, side, side).move_to(center=(rect.centerx, rect.centery - words // 2))
        self.code_box = card
        frame.put(shapes.plate(card.size, look.px(RADIUS), WHITE), center=card.center)
        if not self._link:
            frame.write(_("One moment…"), look.px(BODY), look.px(SMALL), INK, card)
            return
        frame.put(qr_code(self._link, side - look.px(RADIUS * 0.6)), center=card.center)
        line = Rect(rect.left, card.bottom + look.px(10), rect.width, instruction)
        # Translators: a web address follows on the next line.
        frame.write(_("Scan with your camera, or go to"), look.px(BODY), look.px(SMALL), theme.soft, line)
        line = Rect(rect.left, line.bottom, rect.width, address)
        label = text.fitted(self._address, look.px(_ADDRESS), look.px(SMALL), line.width, theme.text)
        frame.put(label, center=line.center)
        self._place_code(sheet, Rect(rect.left, line.bottom, rect.width, code))

    def _place_code(self, sheet: Sheet, line: Rect) -> None:
        look = sheet.look
        step = look.px(_LETTER + 10)
        label = text.fitted(_("Room code"), look.px(BODY), look.px(SMALL), line.width // 3, look.theme.soft)
        left = line.centerx - (label.width + look.px(16) + step * len(self._code)) // 2
        left = sheet.frame.put(label, midleft=(left, line.centery + look.px(4))).right + look.px(16)
        for index, letter in enumerate(self._code):
            tile = Rect(left + index * step, 0, look.px(_LETTER), look.px(_LETTER + 8)).move_to(bottom=line.bottom)
            sheet.frame.put(shapes.key_cap(tile.size, look.px(16), look.theme.gold, look.px(6)), center=tile.center)
            sheet.frame.put(text.line(letter, look.px(64), INK), center=(tile.centerx, tile.centery - look.px(2)))

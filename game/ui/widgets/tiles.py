"""The large pictures from which a game is picked."""

from collections.abc import Callable

from pygame import Rect

from game.ui.art import cards, chips, shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing, posed_die
from game.ui.art.theme import BODY, INK, RADIUS, Look, darker
from game.words.terms import GAMES

from .boxes import Box, Control, Sheet
from .buttons import draw_tick

_SKIES = {"lcr": (36, 110, 196), "lama-pile": (128, 62, 170), "lama-row": (206, 84, 62)}
_TITLE = 48


class Tile(Box):
    stretches = 1.0

    def __init__(self, game: str, chosen: bool, chip_style: str | None, action: Callable[[], object]) -> None:
        """Without a `chip_style` the picture is left out."""
        self._game, self._chosen, self._style, self._action = game, chosen, chip_style, action

    def height(self, look: Look, width: int) -> int:
        return look.px(190) + look.em((_TITLE + BODY) * 1.2)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look, frame, theme = sheet.look, sheet.frame, sheet.look.theme
        colour, inset = theme.gold if self._chosen else theme.button, look.px(12)
        frame.put(shapes.key_cap(rect.size, look.px(RADIUS + 6), colour, look.px(8)), center=rect.center)
        words = look.em((_TITLE + BODY) * 1.2) + look.px(14)
        window = Rect(rect.left + inset, rect.top + inset, rect.width - 2 * inset, rect.height - words - 2 * inset)
        sky = _SKIES[self._game]
        frame.put(shapes.plate(window.size, look.px(RADIUS - 2), darker(sky, 0.1)), center=window.center)
        frame.put(shapes.glow(window.size, (255, 244, 214), 120, 0.1), center=window.center)
        if self._style:
            self._scene(frame, self._style, window.center, max(16, min(window.height, window.width * 9 // 16)))
        title, way = GAMES[self._game]
        room = window.width - inset
        frame.put(
            text.fitted(title, look.em(_TITLE), look.px(BODY), room, INK),
            center=(rect.centerx, window.bottom + look.em(_TITLE * 0.6) + look.px(8)),
        )
        frame.put(
            text.fitted(way, look.em(BODY), look.px(BODY), room, INK),
            center=(rect.centerx, window.bottom + look.em(_TITLE * 1.2 + BODY * 0.5) + look.px(6)),
        )
        if self._chosen:
            draw_tick(frame, look, rect.inflate(-inset, -inset), 1.8)
        sheet.controls.append(Control(f"game {self._game}", rect, self._action))

    def _scene(self, frame: Frame, style: str, centre: tuple[int, int], size: int) -> None:
        def at(x: float, y: float) -> tuple[float, float]:
            return centre[0] + x * size, centre[1] + y * size

        def part(share: float) -> int:
            return round(size * share)

        if self._game == "lcr":
            frame.put(chips.stacks(style, 6, part(0.3), (part(0.3), part(0.5))), center=at(-0.62, 0.18))
            frame.put(chips.stacks(style, 4, part(0.3), (part(0.3), part(0.5))), center=at(0.62, 0.18))
            frame.put(posed_die(("L", ".", "C"), part(0.5), 1), center=at(-0.33, -0.17))
            frame.put(posed_die(("R", "L", "."), part(0.5), 2), center=at(0.33, -0.17))
            frame.put(posed_die(("C", "R", "L"), part(0.56), 0), center=at(0, 0.17))
        elif self._game == "lama-pile":
            for face, x, y, angle in (
                ("3", -0.47, 0.04, 18),
                ("4", -0.19, -0.06, 6),
                ("L", 0.13, -0.02, -12),
            ):
                frame.put(cards.tilted(face, part(0.64), angle), center=at(x, y))
            frame.put(posed_die(("5", "3", "1"), part(0.42), 0), center=at(0.58, 0.23))
        else:
            frame.put(drawing("llama", size, part(0.92)), center=at(0, 0.02))
            for face, x, angle in (("1", -0.62, 8), ("2", -0.4, -4), ("6", 0.62, -8), ("4", 0.4, 4)):
                frame.put(cards.tilted(face, part(0.44), angle), center=at(x, 0.21))

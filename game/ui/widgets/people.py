"""Players, as menus and scoreboards show them."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.play.players import Player
from game.ui.art import shapes, text
from game.ui.art.pictures import avatar, icon
from game.ui.art.theme import BODY, INK, SEAT_COLOURS, SMALL, TARGET, Look

from .boxes import Box, Control, Grid, Sheet

NAME = 36
_MOST_TALL = 9  # in a larger crowd each name goes beside its animal


def draw_seat(sheet: Sheet, rect: Rect, player: Player, name: str, first: bool, size: int) -> None:
    """An animal over its name plate."""
    look = sheet.look
    frame = sheet.frame
    plate = rect.move_to(height=round(size * 1.2) + look.px(6)).move_to(bottom=rect.bottom)
    face = frame.put(avatar(player, max(8, min(plate.top - rect.top, rect.width))), midbottom=plate.midtop)
    label = text.fitted(name, size, min(size, look.px(SMALL)), plate.width - look.px(14), INK)
    snug = min(plate.width, max(face.width, label.width + look.px(36)))
    plate = plate.move_to(width=snug).move_to(centerx=rect.centerx)
    back = shapes.plate(plate.size, plate.height // 2, SEAT_COLOURS[player.colour], INK, look.px(2))
    frame.put(back, center=plate.center)
    frame.put(label, center=plate.center)
    if first:
        draw_flag(sheet, (face.right, face.top + face.height // 4))


def draw_flag(sheet: Sheet, spot: tuple[int, int]) -> None:
    """Marks who goes first."""
    size = sheet.look.px(44)
    sheet.frame.put(shapes.plate((size, size), size // 2, sheet.look.theme.gold, INK, sheet.look.px(2)), center=spot)
    sheet.frame.put(icon("flag", size * 3 // 5, INK), center=spot)


class Person(Box):
    """An animal with a name under it, or beside it when `low`."""

    def __init__(
        self, player: Player, name: str, low: bool, first: bool = False, action: Callable[[], object] | None = None
    ) -> None:
        self._player = player
        self._name = name
        self._low = low
        self._first = first
        self._action = action

    def height(self, look: Look, width: int) -> int:
        if self._low:
            return max(look.px(TARGET - 6), look.em(SMALL * 1.4))
        return look.px(124) + look.em(NAME * 1.3)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        player = self._player
        if self._low:
            sheet.frame.put(shapes.plate(rect.size, look.px(22), SEAT_COLOURS[player.colour]), center=rect.center)
            face = sheet.frame.put(avatar(player, look.px(60)), midleft=rect.midleft)
            room = max(1, rect.right - face.right - look.px(6))
            label = text.fitted(self._name, look.em(SMALL), look.px(SMALL), room, INK)
            sheet.frame.put(label, midleft=(face.right, rect.centery))
            if self._first:
                draw_flag(sheet, (rect.left + look.px(6), rect.top + look.px(4)))
        else:
            rect = rect.move_to(width=min(rect.width, look.em(230))).move_to(centerx=rect.centerx)
            draw_seat(sheet, rect, player, self._name, self._first, look.em(NAME))
        if self._action:
            sheet.controls.append(Control(f"player {player.name}", rect, self._action))


def crowd(
    players: Sequence[Player],
    first: int | None = None,
    action: Callable[[int], Callable[[], object]] | None = None,
) -> Grid:
    low = len(players) > _MOST_TALL
    names = text.shown_names(players)
    people = []
    for seat, player in enumerate(players):
        press = action(seat) if action else None
        people.append(Person(player, names[seat], low, first=seat == first, action=press))
    return Grid(people, cell=200 if low else 164, gap=8)


class Line(Box):
    """One line of a table of results: place, animal, name and a figure."""

    def __init__(self, place: str, player: Player | None, name: str, figure: str) -> None:
        self._place = place
        self._player = player
        self._name = name
        self._figure = figure

    def height(self, look: Look, width: int) -> int:
        return max(look.px(61), look.em(BODY * 1.5))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        theme = sheet.look.theme
        frame = sheet.frame
        size = sheet.look.em(BODY)
        frame.put(shapes.plate(rect.size, look.px(16), theme.well), center=rect.center)
        x = rect.left + look.px(8)
        if self._place:
            frame.put(text.line(self._place, size, theme.gold), center=(x + size * 0.7, rect.centery))
            x += round(size * 1.45)
        if self._player:
            x = frame.put(avatar(self._player, look.px(60)), midleft=(x, rect.centery)).right
        room = rect.right - x - look.px(40)
        figure = text.fitted(self._figure, size, look.px(SMALL), max(1, room * 3 // 5), theme.soft)
        frame.put(figure, midright=(rect.right - look.px(16), rect.centery))
        name = text.fitted(self._name, size, look.px(SMALL), max(1, room - figure.width), theme.text)
        frame.put(name, midleft=(x + look.px(10), rect.centery))

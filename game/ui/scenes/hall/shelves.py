"""The cabinet of the hall of fame: a compartment for each animal, with its cups and rosettes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.animals import animals
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.pictures import drawing, posed_die
from game.ui.art.room import cabinet
from game.ui.art.text import names, text
from game.ui.art.theme import BODY, INK, SMALL, WHITE, Look
from game.ui.widgets.boxes import Box, Control, Sheet
from game.ui.widgets.people import draw_plate, plate_size
from game.words.language import _, ngettext

_MOST_ROWS = 4
"""At the usual text size."""
_UPRIGHT = 20
_CORNICE = 26
_ROSETTE_STEP = 78
"""The least, which leaves room for a count."""
_SMALLEST_SHRUNK_ROSETTE = 96
_BRASS = (240, 214, 150)
_ORNAMENTS = ("room/living/plant", "llama", "room/living/teddy")
"""For the compartments that nobody has yet."""
# As shares of a compartment's height.
_FIGURE = 0.94
_GRAND_CUP = 0.88
_CUP = 0.5
_LARGE_CUP = 0.7
_ROSETTE = 0.4
_LARGE_ROSETTE = 0.56
_ABOVE_THE_ROSETTES = 0.04
_DIE = 0.3
_LARGE_DIE = 0.42
_ORNAMENT = 0.8
_WIDEST_HEAD = 0.3
"""Of its width."""
_GRAND_CUP_WIDTH = 2 / 3
_CUPS_OVERLAP = 0.86
_MOST_GRAND_CUPS = 2


@dataclass(frozen=True)
class Exhibit:
    """What stands in one person's compartment."""

    player: Seat
    name: str
    games: int
    wins: int
    series_won: int
    rosettes: Counter[str]
    open: Callable[[], object] | None = None


def arrangement(look: Look, people: int) -> tuple[int, int]:
    """Columns and rows: a family gets large compartments, and a crowd gets more of them."""
    most_columns = 3 if look.text_size < 1.5 else 2
    most_rows = int(_MOST_ROWS / look.text_size**0.5)
    for columns, rows in ((2, 2), (2, 3), (3, 3), (3, 4)):
        if columns <= most_columns and rows <= most_rows:
            best = (columns, rows)
            if columns * rows >= people:
                break
    return best


class Cabinet(Box):
    stretches = 1.0
    grows = 1.0

    def __init__(self, exhibits: Sequence[Exhibit], shape: tuple[int, int], sign: str = "", least: int = 300) -> None:
        """A `sign` hangs in the first free compartment."""
        self._exhibits = exhibits
        self._columns, self._rows = shape
        self._sign = sign
        self._least = least

    def height(self, look: Look, width: int) -> int:
        return look.px(self._least)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        frame = sheet.frame
        post = look.px(_UPRIGHT)
        cornice = look.px(_CORNICE)
        edge = round(look.em(BODY) * text.LEADING) + look.px(14)
        width = max(8, (rect.width - 2 * post) // self._columns - post)
        height = max(8, (rect.height - cornice) // self._rows - edge)
        whole = Rect(0, 0, self._columns * (width + post) + post, self._rows * (height + edge) + cornice)
        whole.center = rect.center
        across = whole.width + post
        boxes = []
        for row in range(self._rows):
            for column in range(self._columns):
                corner = (whole.left + post + column * (width + post), whole.top + cornice + row * (height + edge))
                boxes.append(frame.put(cabinet.compartment((width, height), look.theme), topleft=corner))
        for column in range(self._columns + 1):
            corner = (whole.left + column * (width + post), whole.top)
            frame.put(cabinet.upright((post, whole.height), look.theme), topleft=corner)
        frame.put(cabinet.plank((across, cornice), look.theme), midtop=whole.midtop)
        for box in boxes[:: self._columns]:
            frame.put(cabinet.plank((across, edge), look.theme), midtop=(whole.centerx, box.bottom))
        for exhibit, box in zip(self._exhibits, boxes, strict=False):
            _draw_exhibit(sheet, exhibit, box, Rect(box.left, box.bottom, width, edge))
        free = boxes[len(self._exhibits) :]
        if self._sign and free:
            _draw_sign(sheet, self._sign, free.pop(0))
        for number, box in enumerate(free):
            _draw_ornament(sheet, number, box)


def _floor(box: Rect) -> int:
    return box.bottom - round(box.height * cabinet.FLOOR * 0.3)


def _stand(sheet: Sheet, picture: Surface, x: float, box: Rect) -> Rect:
    """On the shelf, with its shadow."""
    shadow = shapes.glow((picture.width, max(2, round(box.height * cabinet.FLOOR * 0.7))), INK, 150)
    sheet.frame.put(shadow, midbottom=(x, box.bottom))
    return sheet.frame.put(picture, midbottom=(x, _floor(box)))


def _draw_sign(sheet: Sheet, words: str, box: Rect) -> None:
    look = sheet.look
    sign = box.scale_by(0.86, 0.72)
    sheet.frame.put(shapes.plate(sign.size, look.px(20), look.theme.panel, _BRASS, look.px(5)), center=sign.center)
    inside = sign.inflate(-look.px(48), -look.px(20))
    sheet.frame.write(words, look.em(BODY + 6), look.px(SMALL), look.theme.text, inside)


def _draw_ornament(sheet: Sheet, number: int, box: Rect) -> None:
    side = round(box.height * _ORNAMENT)
    _stand(sheet, drawing(_ORNAMENTS[number % len(_ORNAMENTS)], side, side), box.centerx, box)


def _draw_exhibit(sheet: Sheet, exhibit: Exhibit, box: Rect, edge: Rect) -> None:
    look = sheet.look
    player = exhibit.player
    head = max(4, round(min(box.height * _FIGURE / animals.FIGURE_HEIGHT, box.width * _WIDEST_HEAD)))
    act = Act(Mood.DELIGHTED, Arms.RAISED if exhibit.wins else Arms.CLAP_OPEN)
    figure = animals.figure(player.avatar, player.hat, player.colour, head, act)
    seated = sheet.frame.put(figure, bottomleft=(box.left + look.px(6), box.bottom))
    room = Rect(seated.right, box.top, max(1, box.right - look.px(12) - seated.right), box.height)
    if exhibit.series_won:
        room = _draw_grand_cups(sheet, exhibit.series_won, room)
    _draw_prizes(sheet, exhibit, room)
    _draw_labels(sheet, exhibit, edge, seated.centerx)
    if exhibit.open:
        key = f"shelf {player.name}" if player.is_guest else f"robot {player.name}"
        sheet.controls.append(Control(key, box.union(edge).inflate(-look.px(8), -look.px(8)), exhibit.open))


def _draw_prizes(sheet: Sheet, exhibit: Exhibit, room: Rect) -> None:
    """Large and side by side while they are few, and then the rosettes above the cups."""
    for_cups = round(room.height * _LARGE_CUP * max(1, exhibit.wins))
    for_rosettes = round(max(room.height * _LARGE_ROSETTE, sheet.look.px(_ROSETTE_STEP)) * len(exhibit.rosettes))
    large = not exhibit.rosettes or for_cups + for_rosettes <= room.width
    cups = room
    rosettes = room.move_to(height=round(room.height * (_ROSETTE if exhibit.wins else _LARGE_ROSETTE)))
    rosettes.y += round(room.height * _ABOVE_THE_ROSETTES)
    if large and exhibit.rosettes:
        cups = room.move_to(left=room.centerx - (for_cups + for_rosettes) // 2, width=for_cups)
        rosettes = Rect(cups.right, room.top + room.height // 7, for_rosettes, room.height * _LARGE_ROSETTE)
    if exhibit.wins:
        _draw_cups(sheet, exhibit.wins, cups, _LARGE_CUP if large else _CUP)
    else:
        _draw_dice(sheet, cups, large)
    _draw_rosettes(sheet, exhibit.rosettes, rosettes)


def _draw_grand_cups(sheet: Sheet, count: int, room: Rect) -> Rect:
    """Gives the room that is left."""
    height = round(min(room.height * _GRAND_CUP, room.width * 0.6))
    cup = drawing("grand-trophy", round(height * _GRAND_CUP_WIDTH), height)
    shown = count if count <= _MOST_GRAND_CUPS and count * cup.width < room.width / 2 else 1
    for number in range(shown):
        stood = _stand(sheet, cup, room.left + cup.width * (number + 0.5), room)
    if shown < count:
        _draw_count(sheet, count, (stood.centerx, stood.bottom - stood.height // 9))
    return Rect(stood.right, room.top, max(1, room.right - stood.right), room.height)


def _draw_cups(sheet: Sheet, count: int, room: Rect, share: float) -> None:
    """One for each win while they fit, and then a row with the count."""
    side = max(4, min(round(room.height * share), room.width))
    cup = drawing("trophy", side, side)
    step = side * _CUPS_OVERLAP
    shown = min(count, 1 + int((room.width - side) / step))
    left = room.centerx - step * (shown - 1) / 2
    for number in range(shown):
        stood = _stand(sheet, cup, left + number * step, room)
    if shown < count:
        _draw_count(sheet, count, (stood.centerx, stood.bottom - side // 6))


def _draw_dice(sheet: Sheet, room: Rect, large: bool) -> None:
    """Someone with no cup yet has their dice ready."""
    side = round(room.height * (_LARGE_DIE if large else _DIE))
    for pose, marks in enumerate((("L", ".", "C"), ("R", "L", "."))):
        die = posed_die(marks, side, pose + 1)
        ink = die.get_bounding_rect(128)
        x = room.centerx + (pose - 0.5) * ink.width * 1.1
        sheet.frame.put(die, midbottom=(x, _floor(room) + die.height - ink.bottom))


def _draw_rosettes(sheet: Sheet, rosettes: Counter[str], room: Rect) -> None:
    """Pinned to the boards, the most often won first."""
    look = sheet.look
    if not rosettes:
        return
    side = max(4, min(*room.size, max(room.width // len(rosettes), look.px(_SMALLEST_SHRUNK_ROSETTE))))
    step = max(side * 0.9, look.px(_ROSETTE_STEP))
    places = max(1, int(room.width / step))
    shown = rosettes.most_common(places)
    if len(rosettes) > places > 1:
        shown.pop()
    more = rosettes.total() - sum(count for _rosette, count in shown)
    taken = min(places, len(rosettes))
    x = room.centerx - step * (taken - 1) / 2
    y = room.centery
    for rosette, count in shown:
        pinned = sheet.frame.put(drawing(f"awards/{rosette}", side, side), center=(x, y))
        if count > 1:
            _draw_count(sheet, count, (pinned.centerx, pinned.bottom - side // 12), step)
        x += step
    if len(shown) < taken:
        _draw_tag(sheet, f"+{more}", (x, y), step)


def _draw_count(sheet: Sheet, count: int, spot: shapes.Point, room: float = 9999) -> None:
    _draw_tag(sheet, f"\N{MULTIPLICATION SIGN}{count}", spot, room)


def _draw_tag(sheet: Sheet, words: str, spot: shapes.Point, room: float) -> None:
    look = sheet.look
    label = text.line(words, look.px(SMALL), INK)
    if label.width > room:
        return
    size = (label.width + look.px(12), look.px(SMALL + 4))
    sheet.frame.put(shapes.plate(size, size[1] // 2, WHITE, INK, look.px(2)), center=spot)
    sheet.frame.put(label, center=spot)


def _draw_labels(sheet: Sheet, exhibit: Exhibit, edge: Rect, under: int) -> None:
    """On the shelf's edge: the name, and as much of the record as there is room for."""
    look = sheet.look
    edge = edge.inflate(-look.px(8), 0)
    words, size = text.fit(exhibit.name, look.em(BODY), look.px(SMALL), edge.width - look.px(32))
    name = ((words,), size)
    width, height = plate_size(look, name)
    plate = Rect(0, 0, width + look.px(16), height).move_to(center=(under, edge.centery)).clamp(edge)
    draw_plate(sheet, plate, exhibit.player, name)
    size = look.em(SMALL)
    for record in records_of(exhibit):
        brass = Rect((0, 0), names.name_size((record,), size)).inflate(look.px(24), look.px(2))
        brass.midright = edge.midright
        if brass.left > plate.right + look.px(8):
            sheet.frame.put(shapes.plate(brass.size, look.px(6), _BRASS, INK, look.px(2)), center=brass.center)
            sheet.frame.put(text.line(record, size, INK), center=brass.center)
            return


def records_of(exhibit: Exhibit) -> tuple[str, str]:
    """In full, and in brief."""
    games = ngettext("{count} game", "{count} games", exhibit.games).format(count=exhibit.games)
    if not exhibit.wins:
        played = ngettext("{count} game played", "{count} games played", exhibit.games)
        return played.format(count=exhibit.games), games
    full = ngettext("{count} win in {games} games", "{count} wins in {games} games", exhibit.wins)
    if exhibit.games == 1:
        full = _("1 win in 1 game")
    brief = ngettext("{count} win", "{count} wins", exhibit.wins)
    return full.format(count=exhibit.wins, games=exhibit.games), brief.format(count=exhibit.wins)

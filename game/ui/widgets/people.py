"""Players, as menus and scoreboards show them."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pygame import Rect

from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.animals import animals, huddle
from game.ui.art.frame import Frame, centred
from game.ui.art.pictures import avatar, icon
from game.ui.art.text import names, text
from game.ui.art.text.team_names import named_team_lines, team_lines
from game.ui.art.theme import BODY, INK, SEAT_COLOURS, SMALL, TARGET, Colour, Look, Size
from game.words.language import _

from .boxes import Box, Control, Grid, Sheet
from .buttons import draw_button, draw_tick

NAME = 36
_MOST_TALL = 9  # in a larger crowd each name goes beside its animal
_WIDEST_TEAM = 1.6  # in head sizes
_FIGURE = 140 / 114  # an animal's height, in head sizes
_LOW_FACE = 56
_WIDEST_WORD = 190  # a longer one doesn't widen the cells of a whole crowd
_PLATE_MARGIN = 8

Name = tuple[tuple[str, ...], int]
"""Its lines, and their size."""


@lru_cache(256)
def largest_name(name: str, size: int, smallest: int, room: Size) -> Name:
    """As large as it can be whole in `room`, on two lines if that lets it be larger."""
    while size > smallest:
        lines, _size = names.name_lines(name, size, size, room[0])
        whole = "".join(lines).replace(" ", "") == name.replace(" ", "")
        if whole and names.name_size(lines, size)[1] <= room[1]:
            return lines, size
        size = max(smallest, size * 15 // 16)
    return names.name_lines(name, size, size, room[0])


def seat_lines(player: Seat, name: str, size: int, smallest: int, room: Size) -> Name:
    """As `largest_name`, but with a team's members: under its name if it has one and there is room."""
    if not player.is_team:
        return largest_name(name, size, smallest, room)
    team = text.shown_members([player])[0]
    if not team.is_named:
        return team_lines(team.members, size, smallest, room)
    # Translators: a team's name, over those of its members.
    heading = _("{name}:").format(name=name)
    return named_team_lines(heading, team.members, size, smallest, room) or largest_name(name, size, smallest, room)


def write_from_left(frame: Frame, lines: Sequence[str], size: int, colour: Colour, midleft: shapes.Point) -> None:
    x, middle = midleft
    for place, line in centred(lines):
        y = middle + place * size * names.leading(lines)
        frame.put(text.line(line, size, colour), midleft=(x, y))


def plate_size(look: Look, name: Name) -> Size:
    width, height = names.name_size(*name)
    return width + 2 * look.px(_PLATE_MARGIN), height + look.px(4)


def draw_plate(sheet: Sheet, plate: Rect, player: Seat, name: Name, role: str = "text") -> None:
    look = sheet.look
    lines, size = name
    sheet.frame.plate(plate, size // 2, SEAT_COLOURS[player.colour], INK, look.px(2))
    names.write_name(sheet.frame, lines, size, INK, role, center=plate.center)


def draw_animal(frame: Frame, player: Seat, size: int, feet: shapes.Point, act: animals.Act) -> None:
    """A team stands side by side, and shrinks to be little wider than one player."""
    if player.mates:
        members = huddle.in_turn_order(player)
        head = min(size, round(size * _WIDEST_TEAM / huddle.stance(len(members)).width))
        huddle.draw_team(frame, members, head, feet, act)
    else:
        animals.draw_figure(frame, player.avatar, player.hat, player.colour, size, feet, act)


def draw_flag(sheet: Sheet, spot: tuple[int, int]) -> None:
    """Marks who goes first."""
    size = sheet.look.px(44)
    sheet.frame.put(shapes.plate((size, size), size // 2, sheet.look.theme.gold, INK, sheet.look.px(2)), center=spot)
    sheet.frame.put(icon("flag", size * 3 // 5, INK), center=spot)


class PlayerTile(Box):
    """An animal with a name under it, or beside it when `low`."""

    def __init__(
        self,
        player: Seat,
        name: str,
        low: bool,
        first: bool = False,
        action: Callable[[], object] | None = None,
        head: int = 114,
    ) -> None:
        self._head = head
        self._player = player
        self._name = name
        self._low = low
        self._first = first
        self._action = action

    def _written(self, look: Look, width: int) -> Name:
        if self._low:
            room = max(1, width - look.px(_LOW_FACE + 4))
            return largest_name(self._name, look.em(SMALL), look.px(SMALL), (room, look.em(SMALL * 2.3)))
        room = max(1, min(width, look.em(300)) - 2 * look.px(_PLATE_MARGIN))
        if self._player.mates and not self._player.team_name:
            return seat_lines(self._player, self._name, look.em(SMALL), look.px(SMALL), (room, look.size[1]))
        return names.name_lines(self._name, look.em(NAME), look.em(SMALL), room)

    def height(self, look: Look, width: int) -> int:
        if self._low:
            written = names.name_size(*self._written(look, width))[1]
            return max(look.px(TARGET - 6), look.em(SMALL * 1.4), written + look.px(2))
        return look.px(self._head * _FIGURE) + plate_size(look, self._written(look, width))[1]

    def place(self, sheet: Sheet, rect: Rect) -> None:
        name = self._written(sheet.look, rect.width)
        if self._low:
            self._beside(sheet, rect, name)
        else:
            rect = rect.move_to(width=min(rect.width, sheet.look.em(300))).move_to(centerx=rect.centerx)
            self._under(sheet, rect, name)
        if self._action:
            sheet.controls.append(Control(f"player {self._player.name}", rect, self._action))

    def _beside(self, sheet: Sheet, rect: Rect, name: Name) -> None:
        look = sheet.look
        sheet.frame.plate(rect, look.px(22), SEAT_COLOURS[self._player.colour])
        face = sheet.frame.put(avatar(self._player, look.px(_LOW_FACE)), midleft=rect.midleft)
        write_from_left(sheet.frame, *name, INK, (face.right, rect.centery))
        if self._first:
            draw_flag(sheet, (rect.left + look.px(6), rect.top + look.px(4)))

    def _under(self, sheet: Sheet, rect: Rect, name: Name) -> None:
        look = sheet.look
        head = look.px(self._head)
        width, height = plate_size(look, name)
        plate = Rect(0, 0, min(rect.width, max(head, width) + look.px(20)), height)
        plate.midtop = (rect.centerx, rect.top + look.px(self._head * _FIGURE))
        feet = (rect.centerx, plate.top + head * animals.PLATE_OVERLAP)
        if self._player.mates:
            members = huddle.in_turn_order(self._player)
            size = min(head, round(rect.width / huddle.stance(len(members)).width))
            huddle.draw_team(sheet.frame, members, size, feet, animals.Act())
        else:
            draw_animal(sheet.frame, self._player, head, feet, animals.Act())
        draw_plate(sheet, plate, self._player, name)
        if self._first:
            draw_flag(sheet, (rect.centerx + head * 3 // 5, rect.top + head // 4))


def crowd(
    players: Sequence[Seat],
    first: int | None = None,
    action: Callable[[int], Callable[[], object]] | None = None,
) -> Grid:
    low = len(players) > _MOST_TALL
    shown = text.shown_names(players)
    people = []
    for seat, player in enumerate(players):
        press = action(seat) if action else None
        people.append(PlayerTile(player, shown[seat], low, first=seat == first, action=press))
    widest = max((text.width(word, SMALL) for name in shown for word in name.split()), default=0)
    # Small type is a little wider than its share, so a word gets some slack.
    word = min(_WIDEST_WORD, widest) + 2 * _PLATE_MARGIN
    if low:
        return Grid(people, cell=max(200, word + _LOW_FACE), gap=6)
    return Grid(people, cell=max(164, word + _PLATE_MARGIN), gap=8)


class NameButton(Box):
    """A button with a player's face and name, ticked while they are away."""

    def __init__(self, player: Seat, name: str, action: Callable[[], object], key: str, large: bool) -> None:
        self._player = player
        self._name = name
        self._action = action
        self._key = key
        self._tall = 150 if large else 80
        self._size = 44 if large else BODY

    def height(self, look: Look, width: int) -> int:
        usual = max(look.px(self._tall), look.em(self._size * 1.2) + look.px(22))
        if not self._player.is_team:
            return usual
        # A line for each member, if that is what keeps their names whole.
        room = (max(1, width - look.px(self._tall)), look.size[1])
        smallest = seat_lines(self._player, self._name, look.px(SMALL), look.px(SMALL), room)
        return max(usual, names.name_size(*smallest)[1] + look.px(12))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        away = self._player.away
        draw_button(sheet.frame, look, rect, look.theme.gold if away else look.theme.button, "", None, 0)
        inside = Rect(rect.left + look.px(6), rect.top, rect.width - look.px(12), rect.height - look.px(7))
        face = sheet.frame.put(avatar(self._player, look.px(self._tall - 16)), midleft=inside.midleft)
        left = face.right + look.px(4)
        room = (max(1, inside.right - left), inside.height)
        name = seat_lines(self._player, self._name, look.em(self._size), look.px(SMALL), room)
        write_from_left(sheet.frame, *name, INK, (left, inside.centery))
        if away:
            draw_tick(sheet.frame, look, rect)
        sheet.controls.append(Control(self._key, rect, self._action))


class Line(Box):
    """One line of a table of results: place, animal, name and a figure."""

    def __init__(self, place: str, player: Seat | None, name: str, figure: str, large: bool = False) -> None:
        """A short table has room for `large` lines."""
        self._tall = 80 if large else 60
        self._size = 40 if large else BODY
        self._place = place
        self._player = player
        self._name = name
        self._figure = figure

    def _face(self, look: Look) -> int:
        return max(look.px(self._tall), look.em(self._size * 1.45))

    def _name_starts(self, look: Look) -> int:
        x = look.px(14)
        if self._place:
            x += look.em(self._size * 1.35)
        if self._player:
            x += self._face(look)
        return x

    def _written(self, look: Look, width: int) -> tuple[Name, tuple[str, int]]:
        """The name, and the figure with its size. The figure shrinks before the name does."""
        size = look.em(self._size)
        room = width - self._name_starts(look) - look.px(30 if self._figure else 8)
        spare = room - text.width(self._name, size)
        least = min(room * 3 // 5, text.width(self._figure, look.em(SMALL)))
        figure = text.fit(self._figure, size, look.px(SMALL), max(1, spare, least))
        left = max(1, room - text.width(*figure))
        name = names.name_lines(self._name, size, look.em(SMALL), left)
        if "…" in "".join(name[0]):
            name = names.name_lines(self._name, size, look.px(SMALL), left)
        if self._player and self._player.is_team:
            name = seat_lines(self._player, self._name, look.em(SMALL), look.px(SMALL), (left, look.size[1]))
        return name, figure

    def height(self, look: Look, width: int) -> int:
        name, _figure = self._written(look, width)
        return max(self._face(look), names.name_size(*name)[1] + look.px(2))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        theme = sheet.look.theme
        frame = sheet.frame
        size = sheet.look.em(self._size)
        frame.plate(rect, look.px(16), theme.well)
        if self._place:
            spot = (rect.left + look.px(8) + size * 0.65, rect.centery)
            frame.put(text.line(self._place, size, theme.gold), center=spot)
        x = rect.left + self._name_starts(look)
        if self._player:
            frame.put(avatar(self._player, self._face(look)), midright=(x - look.px(6), rect.centery))
        name, figure = self._written(look, rect.width)
        frame.put(text.line(*figure, theme.soft), midright=(rect.right - look.px(16), rect.centery))
        write_from_left(frame, *name, theme.text, (x, rect.centery))

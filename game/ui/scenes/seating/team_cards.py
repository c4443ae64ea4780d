"""Each seat as a card, with its name, its members side by side and a gap for one more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from game.people.seat import Seat
from game.people.teams import has_names, has_room, has_teams
from game.ui.art import shapes
from game.ui.art.animals import animals, huddle
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.pictures import avatar, icon
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, RADIUS, SEAT_COLOURS, SMALL, TARGET, Look
from game.ui.widgets.boxes import Box, Control, Grid, Sheet
from game.ui.widgets.people import draw_animal, largest_name, write_from_left
from game.words.teams import SeatNames

_MOST_TALL = 24
_MOST_TALL_SEATS = 9
"""With more people or seats, each name goes beside its face."""
_TALL = (196, 170)
_LOW = (196, TARGET)
_TALLEST = 440
_NAME = 250
"""The width of a team's name on a low card."""
_PENCIL = 32
_PLATE = 68
_FACE = 54
_USUAL_WORD = 120
_PAD = 6
_PICKED = Act(Mood.DELIGHTED, Arms.RAISED)


def person_key(name: str) -> str:
    return f"member {name}"


@dataclass
class Hand:
    """What the page is doing with the cards, and where they were put."""

    tap: Callable[[str], None]
    drag: Callable[[str, tuple[int, int] | None], None]
    join: Callable[[int], None]
    name: Callable[[int], None]
    held: str = ""
    """The id of whoever has been picked, or is being dragged."""
    dragged: bool = False
    people: dict[str, Rect] = field(default_factory=dict)
    cards: dict[int, Rect] = field(default_factory=dict)


def _is_tall(table: Sequence[Seat]) -> bool:
    return len(table) <= _MOST_TALL_SEATS and sum(len(seat.members) for seat in table) <= _MOST_TALL


def team_cards(table: Sequence[Seat], hand: Hand, look: Look) -> Grid:
    hand.people.clear()
    hand.cards.clear()
    tall = _is_tall(table)
    slots = max(len(seat.members) for seat in table)
    members = text.shown_members(table)
    if has_names(table):
        name_room = TARGET if tall else round(_NAME * look.text_size**0.5)
    else:
        name_room = TARGET if has_teams(table) else 0
    cards = [_Card(number, seat, members[number], hand, tall, name_room) for number, seat in enumerate(table)]
    gap_for_more = TARGET if any(has_room(seat) for seat in table) else 0
    slot = (_TALL if tall else _LOW)[0] * look.text_size**0.5
    cell = round(slots * (slot + _PAD) + gap_for_more + _PAD + (0 if tall else name_room))
    # Rows of equal length look less like a mistake than a long one over a short one.
    most = {4: 2, 5: 3, 6: 3}.get(len(table), len(table)) if slots > 1 else len(table)
    return Grid(cards, cell, 16 if tall else 8, scales=False, most=most)


def draw_member(sheet: Sheet, box: Rect, member: Seat, name: str, tall: bool, picked: bool) -> None:
    look = sheet.look
    frame = sheet.frame
    colour = look.theme.button if picked else SEAT_COLOURS[member.colour]
    if tall:
        plate = box.move_to(height=look.em(_PLATE)).move_to(bottom=box.bottom)
        head = max(2, round(min(box.width * 0.9, (box.height - plate.height) / animals.FIGURE_HEIGHT)))
        feet = (box.centerx, plate.top + head * animals.PLATE_OVERLAP)
        if picked:
            frame.put(
                shapes.glow((head * 2, head * 2), look.theme.gold, 220, 0.5), center=(feet[0], feet[1] - head * 0.7)
            )
        draw_animal(frame, member, head, feet, _PICKED if picked else Act())
    else:
        plate = box
    rim = (look.theme.primary, look.px(6)) if picked else (INK, look.px(2))
    frame.put(shapes.plate(plate.size, look.px(RADIUS), colour, *rim), center=plate.center)
    if tall:
        frame.write(name, look.em(BODY), look.px(SMALL), INK, plate.inflate(-look.px(12), look.px(6)))
        return
    face = frame.put(avatar(member, look.px(_FACE)), midleft=plate.move(look.px(2), 0).midleft)
    room = (max(1, plate.right - face.right - look.px(6)), plate.height)
    write_from_left(frame, *largest_name(name, look.em(SMALL), look.px(SMALL), room), INK, face.midright)


class _Card(Box):
    def __init__(self, number: int, seat: Seat, names: SeatNames, hand: Hand, tall: bool, name_room: int) -> None:
        """`name_room` is above the members on a `tall` card, and before them on a low one."""
        self._name_room = name_room
        self._number = number
        self._seat = seat
        self._names = names
        self._hand = hand
        self._tall = tall
        self.stretches = float(tall)

    def height(self, look: Look, width: int) -> int:
        if self._tall:
            return look.px((_TALL[1] - _PLATE) * look.text_size**0.5 + 2 * _PAD + TARGET) + look.em(_PLATE)
        return max(look.px(_LOW[1]), look.em(SMALL * 1.4)) + 2 * look.px(_PAD)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        hand = self._hand
        pad = look.px(_PAD)
        rect = rect.move_to(height=min(rect.height, look.em(_TALLEST))).move_to(centery=rect.centery)
        edge = SEAT_COLOURS[self._seat.colour] if self._seat.is_team else look.theme.edge
        sheet.frame.put(
            shapes.plate(rect.size, look.px(RADIUS + 6), look.theme.panel, edge, look.px(3)), center=rect.center
        )
        hand.cards[self._number] = rect
        inside = rect.inflate(-2 * pad, -2 * pad)
        inside = self._place_name(sheet, inside)
        open_seat = has_room(self._seat)
        members = huddle.in_turn_order(self._seat)
        gap_for_more = look.px(TARGET) if open_seat else -pad
        # A long name borrows from the short ones beside it.
        needs = [1 if self._tall else self._need(look, name) for name in self._names]
        left = inside.left
        for member, name, need in zip(members, self._names, needs, strict=True):
            width = (inside.width - gap_for_more) * need // sum(needs)
            self._place_member(sheet, Rect(left, inside.top, max(1, width - pad), inside.height), member, name)
            left += width
        if open_seat:
            self._place_gap(sheet, inside.move_to(width=gap_for_more).move_to(right=inside.right))

    def _place_name(self, sheet: Sheet, inside: Rect) -> Rect:
        """Gives what is left of the card. Someone who plays alone has no team to name."""
        look = sheet.look
        room = look.px(self._name_room)
        if self._tall:
            box = inside.move_to(height=room)
            rest = inside.move_to(height=inside.height - room).move_to(bottom=inside.bottom)
        else:
            box = inside.move_to(width=room)
            rest = inside.move_to(width=inside.width - room).move_to(right=inside.right)
        if not self._seat.is_team:
            return inside if self._tall else rest
        colour = look.theme.gold if self._names.is_named else look.theme.soft
        pencil = icon("pencil", look.px(_PENCIL * look.text_size**0.5), colour)
        words = Rect(box.left + look.px(TARGET - 12), box.top, box.width - look.px(TARGET - 12 + _PAD), box.height)
        sheet.frame.put(pencil, center=(box.left + look.px(TARGET // 2 - 4), box.centery))
        if self._tall or self._name_room > TARGET:
            size = look.em(BODY if self._tall else SMALL)
            name = largest_name(self._names.name, size, look.px(SMALL), words.size)
            write_from_left(sheet.frame, *name, colour, words.midleft)
        sheet.controls.append(Control(f"team name {self._number}", box, partial(self._hand.name, self._number)))
        return rest

    def _need(self, look: Look, name: str) -> int:
        longest_word = max(text.width(word, look.px(SMALL)) for word in name.split())
        return look.px(_FACE) + min(look.px(2 * _USUAL_WORD), max(look.px(_USUAL_WORD), longest_word))

    def _place_member(self, sheet: Sheet, box: Rect, member: Seat, name: str) -> None:
        hand = self._hand
        held = hand.held == member.lead.id
        if held and hand.dragged:
            sheet.frame.put(shapes.plate(box.size, sheet.look.px(RADIUS), sheet.look.theme.well), center=box.center)
        else:
            draw_member(sheet, box, member, name, self._tall, held)
        hand.people[member.lead.id] = box
        drag = partial(hand.drag, member.lead.id) if self._seat.is_guest else None
        sheet.controls.append(Control(person_key(member.name), box, partial(hand.tap, member.lead.id), drag))

    def _place_gap(self, sheet: Sheet, box: Rect) -> None:
        look = sheet.look
        theme = look.theme
        held = self._hand.held
        invites = bool(held) and all(member.id != held for member in self._seat.members)
        sheet.frame.put(
            shapes.plate(box.size, look.px(RADIUS), theme.gold if invites else theme.well), center=box.center
        )
        sheet.frame.put(icon("plus", look.px(36), INK if invites else theme.soft), center=box.center)
        sheet.controls.append(Control(f"join {self._number}", box, partial(self._hand.join, self._number)))

"""The guests round the table while it is being set: where each sits, and what a drop at any point would do."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pygame import Rect, Vector2

from game.evening.seating import Drop, Insert, Swap
from game.people.person import Person
from game.people.seat import Seat
from game.storage.work import finish
from game.ui.art import shapes
from game.ui.art.animals import huddle
from game.ui.art.animals.animals import Act
from game.ui.art.pictures import icon
from game.ui.art.room import room
from game.ui.art.text import text
from game.ui.art.text.text import shown_members
from game.ui.art.theme import BODY, INK, TARGET, WHITE, Look
from game.ui.table.layout.growth import NAMES, grown
from game.ui.table.layout.ring import FEW, Badges, Place, Ring, RingSpace, seat_ring, tier_for
from game.ui.table.seats import draw_name_plate
from game.ui.widgets.boxes import Sheet
from game.ui.widgets.people import draw_animal, draw_flag, draw_plate

_HIGHEST_TABLE = 60
_FLATTER = 0.85
"""The buttons take height from a crowd's table, and with no dice on it, it can make that up in width."""
_WITH_LARGE_TEXT = 0.42
"""As flat as this, a small table has the width for the words on its card."""
# As shares of the way from one guest to the next.
_ON_A_GUEST = 0.3
"""A crowd sits shoulder to shoulder, so the edge of a guest already counts as between two."""
_IN_FRONT_OF_A_GUEST = 0.15
_MIDDLE = 0.55
"""Of the table's radius. A guest who is dropped there goes back to their seat."""
_BADGE = 46

_Box = tuple[int, ...]


@lru_cache(8)
def _ring(players: tuple[Seat, ...], look: Look, area: _Box, overhead: tuple[_Box, ...]) -> Ring:
    space = RingSpace(Rect(area), look.px(_HIGHEST_TABLE), tuple(map(Rect, overhead)))
    tier = tier_for(len(players))
    if len(players) > FEW:
        tier = replace(tier, flattest=tier.flattest * _FLATTER)
    elif look.text_size > 1:
        tier = replace(tier, flattest=_WITH_LARGE_TEXT).with_names(grown(look, NAMES))
    return finish(seat_ring(look, space, shown_members(players), tier, Badges(odds=False, purse=False)))


class SeatingPlan:
    """The ring is the game's own, so people sit where they will when it starts."""

    def __init__(self, players: tuple[Seat, ...], look: Look, area: Rect, overhead: Sequence[Rect]) -> None:
        # An empty table is as large as one for a single guest.
        ring = _ring(players or (Seat.of(Person("?", id="")),), look, tuple(area), tuple(map(tuple, overhead)))
        self.players = players
        self.table = ring.table
        self.head = ring.head
        self._places: Sequence[Place] = ring.places[: len(players)]
        self.is_crowd = len(players) > FEW
        self._look = look

    def box(self, seat: int) -> Rect:
        place = self._places[seat]
        box = place.figure.union(place.plate)
        return box.inflate(max(0, self._look.px(TARGET) - box.width), 0)

    def centre(self, seat: int) -> Vector2:
        return Vector2(self.box(seat % len(self.players)).center)

    def _spoke(self, point: Vector2) -> Vector2:
        """From the middle, as if the table were a circle of radius 1."""
        away = point - self.table.center
        return Vector2(2 * away.x / self.table.width, 2 * away.y / self.table.height)

    def _angle(self, point: Vector2) -> float:
        spoke = self._spoke(point)
        return math.atan2(spoke.y, spoke.x)

    def _span(self, seat: int) -> float:
        """The angle from this seat to the next."""
        return (self._angle(self.centre(seat + 1)) - self._angle(self.centre(seat))) % math.tau or math.tau

    def drop_at(self, point: Vector2, carried: int) -> Drop | None:
        """None where letting go would change nothing."""
        if self._spoke(point).length() < _MIDDLE:
            return None
        seats = range(len(self.players))
        past = [(self._angle(point) - self._angle(self.centre(seat))) % math.tau for seat in seats]
        before = past.index(min(past))
        after = (before + 1) % len(seats)
        share = past[before] / self._span(before)
        near = before if share < 0.5 else after
        reach = _ON_A_GUEST if self.box(near).collidepoint(point) else _IN_FRONT_OF_A_GUEST
        if min(share, 1 - share) < reach:
            return None if near == carried else Swap(near)
        return None if carried in (before, after) else Insert(before)

    def gap(self, seat: int) -> Vector2:
        """On the ring, halfway from this seat to the next."""
        ends = (self.centre(seat), self.centre(seat + 1))
        radius = sum(self._spoke(end).length() for end in ends) / 2
        spoke = Vector2(radius, 0).rotate_rad(self._angle(ends[0]) + self._span(seat) / 2)
        point = Vector2(spoke.x * self.table.width / 2, spoke.y * self.table.height / 2) + self.table.center
        ring = self.box(0).unionall([self.box(other) for other in range(len(self.players))]).union(self.table)
        return Vector2(self.box(seat).move_to(center=point).clamp(ring).center)

    def on_rim(self, point: Vector2) -> Vector2:
        """The table's edge, on the way from its middle to this point."""
        return self.table.center + (point - self.table.center) / self._spoke(point).length()

    def inward(self, point: Vector2) -> Vector2:
        """A step of length 1 toward the middle."""
        step = self.table.center - point
        return step.normalize() if step else step

    def draw_chair(self, sheet: Sheet, seat: int, shift: Vector2) -> None:
        feet = self._places[seat].figure.move(shift).midbottom
        sheet.frame.put(
            room.chair(self.head, self.players[seat].colour, self._places[seat].label.width), midbottom=feet
        )

    def draw_guest(self, sheet: Sheet, seat: int, shift: Vector2, act: Act, first: bool, front: int = 0) -> None:
        """`front` is the place in a team of the member who is up."""
        place = self._places[seat]
        player = self.players[seat]
        figure = place.figure.move(shift)
        plate = place.plate.move(shift)
        if player.mates:
            huddle.draw_team(sheet.frame, huddle.at_the_table(player, front), self.head, figure.midbottom, act)
        else:
            draw_animal(sheet.frame, player, self.head, figure.midbottom, act)
        if player.is_team:
            draw_name_plate(sheet.frame, self._look, replace(place, plate=plate), player)
        else:
            draw_plate(sheet, plate, player, (place.label.lines, place.label.size), "name")
        if first:
            draw_flag(sheet, (figure.centerx + self.head * 2 // 5, figure.top + self.head // 10))

    def draw_light(self, sheet: Sheet, centre: Vector2) -> None:
        sheet.frame.put(room.turn_light(round(self.head * 2.3), self._look.theme), center=(centre.x, centre.y))

    def _badge(self, sheet: Sheet, centre: Vector2) -> int:
        """Gives its diameter."""
        look = self._look
        side = max(look.px(_BADGE), self.head // 2)
        sheet.frame.put(shapes.disc(side + look.px(8), WHITE), center=(centre.x, centre.y))
        sheet.frame.put(
            shapes.plate((side, side), side // 2, look.theme.gold, INK, look.px(3)), center=(centre.x, centre.y)
        )
        return side

    def draw_sign(self, sheet: Sheet, centre: Vector2, emblem: str) -> None:
        side = self._badge(sheet, centre)
        sheet.frame.put(icon(emblem, side * 3 // 5, INK), center=(centre.x, centre.y))

    def shoulder(self, seat: int) -> Vector2:
        """Where the game has their count of chips, which the ring keeps clear."""
        return Vector2(self._places[seat].count.center) + Vector2(0, -self._look.px(6))

    def draw_number(self, sheet: Sheet, seat: int, number: int) -> None:
        spot = self.shoulder(seat)
        side = self._badge(sheet, spot)
        size = max(self._look.px(BODY - 4), side * 3 // 5)
        sheet.frame.put(text.line(str(number), size, INK), center=(spot.x, spot.y))

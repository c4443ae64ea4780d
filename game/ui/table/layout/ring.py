"""The round table's size, and each player's place at its rim. Sizes are pixels of a 1080p screen until scaled."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.storage.work import Work
from game.ui.art.animals import huddle
from game.ui.art.animals.animals import FIGURE_HEIGHT, PLATE_OVERLAP
from game.ui.art.room.round_table import APRON_SHARE
from game.ui.art.text import names, text
from game.ui.art.theme import SMALL, Look, Size
from game.words.teams import SeatNames

from . import growth
from .growth import grown, word_size
from .team_plates import members_width

FEW = 8
"""Up to this many always sit at equal angles."""
_OPEN_FRONT = 12
"""Up to this many, nobody sits in the middle of the near side, which leaves the dice more room."""
# A name's room, in its own smallest size: "Grandma Rose" on one line, "Christopher", and "Grandma" alone.
_NAME_ROOMS = (8.2, 5.9, 4.6)
_HEAD_SCALES = (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52)
_TUCKS_ODDS_BELOW = 0.8
_ROUNDEST = 0.8
# In head sizes, from a point of the rim to a player's feet: outward, down, and further down on the near side.
_OUTWARD = 0.36
_DOWN = 0.3
_NEAR_SIDE_DOWN = 0.3
_SHOULDER = 0.4
"""Badges stand this far from the middle of a figure."""
_IN_A_ROW = 0.72
"""This far toward the near or far side, a crowd sits shoulder to shoulder."""
_SIDES = 0.3
"""No nearer than this, a player is clear of the dice and the buttons."""
_MOST_WITH_ELBOW_ROOM = 20
_WIDEST_RING = 1.85
"""Against its height."""
_ODDS = (80, 36)
_SETTLING_ROUNDS = 6
_NUDGES = 4
_NUDGE = 1.08
_MOST_TO_NUDGE = 10


@dataclass(frozen=True)
class Tier:
    """The sizes for a table of up to `most` players."""

    most: int
    head: int
    name: int
    smallest_name: int
    chip: int
    flattest: float
    """The table's least height, as a share of its width. A crowd needs the width."""

    def with_names(self, times: float) -> "Tier":
        return replace(self, name=round(self.name * times), smallest_name=round(self.smallest_name * times))


TIERS = (
    Tier(4, 164, 46, 36, 92, 0.62),
    Tier(6, 146, 44, 36, 84, 0.6),
    Tier(8, 132, 40, 36, 76, 0.58),
    Tier(12, 112, 38, 36, 66, 0.54),
    Tier(18, 92, 34, 30, 56, 0.5),
    Tier(24, 82, 32, 30, 50, 0.48),
    Tier(999, 72, 28, 25, 44, 0.48),
)


class OddsSpot(Enum):
    BESIDE = auto()
    UNDER_THE_NAME = auto()
    """Along the near and far sides, where a crowd sits shoulder to shoulder."""
    ON_THE_CHEST = auto()


@dataclass(frozen=True)
class Badges:
    """What stands beside each player, besides their count."""

    odds: bool
    purse: bool
    """The chips that they keep score with."""
    head: int = 0
    """They are made for a head of at least this size, so that large text never loses what the players give up."""
    growth: float = 1
    """Of the count."""
    odds_spot: OddsSpot = OddsSpot.BESIDE


@dataclass(frozen=True)
class NamePlate:
    lines: tuple[str, ...]
    size: int
    plate: Size
    team: bool = False
    """Several sit there."""
    members: SeatNames | None = None
    """If they are named under the `lines`."""
    width: float = 1
    """Of those who sit there, in head sizes."""


@dataclass(frozen=True)
class Place:
    angle: float
    """Clockwise from the near side."""
    figure: Rect
    plate: Rect
    label: NamePlate
    count: Rect
    odds: Rect | None
    purse: Rect | None

    @property
    def parts(self) -> list[Rect]:
        return [part for part in (self.figure, self.plate, self.count, self.odds, self.purse) if part]

    @property
    def box(self) -> Rect:
        return self.figure.unionall(self.parts)


@dataclass(frozen=True)
class Ring:
    table: Rect
    head: int
    places: tuple[Place, ...]
    fits: bool = True
    """Nobody touches a neighbour."""


@dataclass(frozen=True)
class RingSpace:
    """Where the ring may go."""

    area: Rect
    highest_table: int
    overhead: tuple[Rect, ...]
    """Things along the top that no player may touch."""
    front: float = 1
    """The gap at the near side, against those between the other players."""


def direction(angle: float) -> tuple[float, float]:
    """From the table's middle toward the rim, on the screen, before foreshortening."""
    return -math.sin(angle), math.cos(angle)


def seat_ring(look: Look, room: RingSpace, players: Sequence[SeatNames], tier: Tier, badges: Badges) -> Work[Ring]:
    """The largest players that keep clear of each other, with whole names before large heads."""
    for scale, labels in _attempts(look, players, tier):
        yield
        head = look.px(tier.head * scale)
        tried = replace(badges, odds_spot=_odds_spot(labels, scale))
        seated = partial(_ring, look, room, tier, head, labels, badges=tried)
        gaps = [1.0] * (len(labels) - 1) + [room.front]
        ring = seated(_angles(gaps))
        tight = _tight_gaps(look, ring.places)
        if tight and len(labels) > FEW:
            gaps = _by_room(look, room.area, head, labels, tried)
            for _nudge in range(_NUDGES):
                ring = seated(_angles(gaps))
                tight = _tight_gaps(look, ring.places)
                if not 0 < len(tight) <= _MOST_TO_NUDGE:
                    break
                gaps = [gap * _NUDGE if seat in tight else gap for seat, gap in enumerate(gaps)]
        if not tight:
            break
    return replace(ring, fits=not tight)


def _odds_spot(labels: list[NamePlate], scale: float) -> OddsSpot:
    if scale < _TUCKS_ODDS_BELOW:
        return OddsSpot.ON_THE_CHEST
    # Under names of two lines they would take the room that chips and dice need.
    if len(labels) > _MOST_WITH_ELBOW_ROOM and all(len(label.lines) == 1 for label in labels):
        return OddsSpot.UNDER_THE_NAME
    return OddsSpot.BESIDE


def tier_for(count: int) -> Tier:
    return next(tier for tier in TIERS if count <= tier.most)


def _attempts(look: Look, players: Sequence[SeatNames], tier: Tier) -> Iterator[tuple[float, list[NamePlate]]]:
    choices = [[_seat_label(look, members, tier, room) for members in players] for room in _NAME_ROOMS]
    whole = [labels for labels in choices if _cut_names(labels) == _cut_names(choices[0])]
    cut = [labels for labels in choices if labels not in whole]
    if cut:
        whole.append([_narrowest_whole(labels) for labels in zip(*choices, strict=True)])
        # Rather than lose its end, "Team Mara Lindt" loses its first word.
        leads = [seat if seat.is_named else replace(seat, name=seat[0]) for seat in players]
        cut = [[_seat_label(look, seat, tier, room) for seat in leads] for room in _NAME_ROOMS[-len(cut) :]]
    for group in (whole, cut):
        for scale in _HEAD_SCALES:
            for labels in group:
                yield scale, labels


def _narrowest_whole(labels: Sequence[NamePlate]) -> NamePlate:
    """Of one seat's labels, widest first. One long name needn't keep every other on one line."""
    return [label for label in labels if _cut_names([label]) == _cut_names([labels[0]])][-1]


def _cut_names(labels: list[NamePlate]) -> int:
    return sum(1 for label in labels if "…" in "".join(label.lines))


def _seat_label(look: Look, names: SeatNames, tier: Tier, room: float) -> NamePlate:
    label = replace(_label(look, names.name, tier, room), team=len(names) > 1, width=huddle.stance(len(names)).width)
    members = members_width(look, names) if tier.most <= FEW else 0
    if not 0 < members <= look.px(room * tier.smallest_name):
        return label
    width, height = label.plate
    return replace(label, plate=(max(width, members + look.px(SMALL)), height + look.px(SMALL)), members=names)


def _label(look: Look, name: str, tier: Tier, room: float) -> NamePlate:
    smallest = look.px(tier.smallest_name)
    lines, size = names.name_lines(name, look.px(tier.name), smallest, round(room * smallest))
    width, height = names.name_size(lines, size)
    least = look.px(tier.head * 1.1)
    plate = (max(least, width + round(size * 0.7)), max(height, look.px(tier.name * text.LEADING)) + look.px(4))
    return NamePlate(lines, size, plate)


def _height(label: NamePlate, count: int) -> float:
    """In head sizes. In a crowd, no room is kept for the one member who has stepped forward."""
    return FIGURE_HEIGHT * huddle.FRONT if label.team and count > _OPEN_FRONT else FIGURE_HEIGHT


def _angles(gaps: list[float]) -> list[float]:
    """From the gap after each seat, in any unit."""
    first = gaps[-1] / 2 if len(gaps) <= _OPEN_FRONT else 0.0
    whole = sum(gaps)
    return [math.tau * along / whole for along in accumulate(gaps[:-1], initial=first)]


def _by_room(look: Look, area: Rect, head: int, labels: list[NamePlate], badges: Badges) -> list[float]:
    """The angle that each pair of neighbours needs, side by side or one above the other, whichever is less."""
    body = look.px(_ODDS[0] + 44) if badges.odds and badges.odds_spot is OddsSpot.ON_THE_CHEST else head * 1.4
    teams = [head * label.width + look.px(SMALL + 10) if label.team else 0 for label in labels]
    widths = [max(label.plate[0], body, team) + look.px(4) for label, team in zip(labels, teams, strict=True)]
    figures = [head * (_height(label, len(labels)) - PLATE_OVERLAP) for label in labels]
    above_the_plates = [max(figure, _count_side(look, head, badges)) + 2 for figure in figures]
    heights = [label.plate[1] + above for label, above in zip(labels, above_the_plates, strict=True)]
    across = (min(area.width, area.height * _WIDEST_RING) - max(widths)) / 2
    down = (area.height - max(heights)) / 2
    gaps = [math.tau / len(labels)] * len(labels)
    # Where a pair sits decides what it needs, and that moves the others, so it takes a few rounds to settle.
    for _round in range(_SETTLING_ROUNDS):
        scale = math.tau / sum(gaps)
        for seat, angle in enumerate(_angles(gaps)):
            neighbour = (seat + 1) % len(labels)
            x, y = direction(angle + gaps[seat] * scale / 2)
            beside = (widths[seat] + widths[neighbour]) / 2 / max(1, across * abs(y))
            above = heights[neighbour if x < 0 else seat] / max(1, down * abs(x))
            gaps[seat] = (gaps[seat] + min(beside, above)) / 2
    return gaps


def _ring(
    look: Look, room: RingSpace, tier: Tier, head: int, labels: list[NamePlate], angles: list[float], badges: Badges
) -> Ring:
    """Starts with a table that fills the room, and draws it in wherever a player would stick out."""
    area = room.area
    top = room.highest_table
    bottom = area.bottom - round(area.width * 0.8 * APRON_SHARE)
    widest = area.width
    for _pass in range(5):
        table = _table(area, top, bottom, widest, tier)
        places = [_place(look, table, head, *seat, badges, len(labels)) for seat in zip(labels, angles, strict=True)]
        boxes = [place.box for place in places]
        above = max(_ceiling(room, part) - part.top for place in places for part in place.parts)
        # A team's member who steps forward may overlap a neighbour in a crowd, but never the screen's edge.
        above = max(above, *(round(head * FIGURE_HEIGHT) - place.figure.bottom for place in places))
        below = max(box.bottom for box in boxes) - area.bottom
        aside = max(max(area.left - box.left, box.right - area.right) for box in boxes)
        if max(above, below, aside) <= 0:
            break
        # A player moves a little less than the edge of the table does.
        if above > 0:
            top = table.top + math.ceil(above * 1.1)
        if below > 0:
            bottom = table.bottom - math.ceil(below * 1.1)
        if aside > 0:
            widest = table.width - 2 * math.ceil(aside * 1.1)
    return Ring(table, head, tuple(places))


def _ceiling(room: RingSpace, box: Rect) -> int:
    over = [thing.bottom for thing in room.overhead if thing.left < box.right and box.left < thing.right]
    return max([room.area.top, *over])


def _table(area: Rect, top: int, bottom: int, widest: int, tier: Tier) -> Rect:
    width = max(16, min(widest, round((bottom - top) / tier.flattest)))
    height = max(8, min(bottom - top, round(width * _ROUNDEST)))
    return Rect(0, 0, width, height).move_to(center=(area.centerx, (top + bottom) // 2))


def _count_side(look: Look, head: int, badges: Badges) -> int:
    return round(max(look.px(SMALL + 10), max(head, badges.head) * 0.44) * badges.growth)


def _place(look: Look, table: Rect, head: int, label: NamePlate, angle: float, badges: Badges, count: int) -> Place:
    across, down = direction(angle)
    x = round(table.centerx + across * (table.width / 2 + head * _OUTWARD))
    y = round(table.centery + down * (table.height / 2 + head * _NEAR_SIDE_DOWN) + head * _DOWN)
    figure = Rect(0, 0, round(head * label.width), round(head * _height(label, count))).move_to(midbottom=(x, y))
    plate = Rect((0, 0), label.plate).move_to(midtop=(x, y - round(head * PLATE_OVERLAP)))
    side = _count_side(look, head, badges)
    shoulder = round(head * _SHOULDER)
    if label.team and count <= _OPEN_FRONT:
        shoulder += (figure.width - head) // 2
    elif label.team:
        # The team and its count share the length of the plate.
        figure.x -= side // 2
        shoulder = figure.right - x - head // 10
    badge = Rect(0, 0, side, side).move_to(bottomleft=(x + shoulder, plate.top))
    odds = Rect(0, 0, look.px(_ODDS[0]), look.px(_ODDS[1]))
    if count <= FEW:
        odds.size = (word_size(look, _ODDS[0]), word_size(look, _ODDS[1]))
        odds.bottomleft = (x + figure.width // 2, badge.top - look.px(4))
        # On top of a large count, they would cost the table its height.
        if badges.head and not badges.purse and down < _SIDES:
            odds.bottomright = (x - figure.width // 2, plate.top - look.px(4))
        elif badges.head and down < -_IN_A_ROW:
            odds.midleft = badge.move(look.px(4), 0).midright
    elif badges.odds_spot is OddsSpot.ON_THE_CHEST:
        odds.bottomright = badge.bottomleft
    elif badges.odds_spot is OddsSpot.UNDER_THE_NAME and abs(down) > _IN_A_ROW:
        odds.midtop = plate.move(0, -look.px(3)).midbottom
    elif label.team:
        odds.bottomright = (figure.left + head // 5, plate.top)
    else:
        odds.bottomright = (x - shoulder // 2, plate.top)
    purse_side = max(head, badges.head) * 0.56 * grown(look, growth.NAMES)
    purse = Rect(0, 0, purse_side, purse_side).move_to(bottomright=(x - shoulder, plate.top))
    if across < 0 and count <= _OPEN_FRONT:
        # Counts stand on the outer side, clear of the felt, and the table's two halves mirror each other.
        badge, odds, purse = (part.move_to(left=2 * x - part.right) for part in (badge, odds, purse))
    return Place(angle, figure, plate, label, badge, odds if badges.odds else None, purse if badges.purse else None)


def _tight_gaps(look: Look, places: Sequence[Place]) -> list[int]:
    """The seats that touch the next one."""
    gap = look.px(4)
    tight = []
    for seat, place in enumerate(places):
        neighbour = places[(seat + 1) % len(places)].parts
        if any(part.inflate(gap, 0).collidelist(neighbour) >= 0 for part in place.parts):
            tight.append(seat)
    return tight

"""Where everything on the table goes, for a window size and a set of players."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from pygame import Rect

from game.storage.work import Work
from game.ui.art.room.round_table import felt_of
from game.ui.art.theme import BANNER, CAPTION, Look, Size
from game.ui.shell import corners
from game.words.teams import SeatNames

from . import growth, spaces
from .backers import backers_tags
from .card_table import asides, card_holdings, card_table
from .growth import grown
from .ring import FEW, Badges, Place, Ring, RingSpace, Tier, direction, seat_ring, tier_for
from .spaces import Centre

_MOST_WITH_STRIPS = 10
"""Up to this many seats, large text gets strips of its own above and below a smaller table."""
_MOST_BESIDE_SIGNS = 7
_GAP = 8
_SIGN_WIDTH = 700
_TOP_BANNER_WIDTH = 900
_BUTTONS = (560, 84)
_THREE_LINES = 110
_BUNTING = (0, 62, 88)
"""By its lines."""
_DROPS = (-30, 0, 30, 60, 90)
"""On a prize night there is less room, so the middle slides up or down the felt before it shrinks."""
_MEANINGS = 58
"""The arrows and faces under the dice."""
_TAGS = 30
"""How far words and points stand above the cards in the middle."""
_SMALLEST_COACH = 260
_DIE = 168
_UP_WITHOUT_SIGNS = 0.7
"""In die sizes."""
_SMALLEST_DIE = 90
_PRIZE_NIGHTS_DIE = 105
"""The pot shrinks with the dice, and must be read from further away."""
_TEXT_STEP = 0.25
_TRAY = (3.6, 1.14)
"""In die sizes."""
_HAND = (224, 72)
_WIDE_HAND = (270, 86)
_SCALES = (1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.56, 0.5, 0.4)
_CARDS_HEAD = 0.84
"""Cards need more of the felt than chips do, so their players are smaller."""
_STRIPS_HEAD = 0.9
_LARGEST_TEXT = ((_MOST_WITH_STRIPS, 2), (18, 1.5), (24, 1.25), (999, 1))
"""By the most seats. In a crowd, larger counts would hide the players."""
_CROWDS_LEAST_HEAD = 0.8
_WIDE_FRONT = 1.3
"""Larger names would squeeze the buttons, so the near players move apart."""
_HEADS = (1, 0.85, 0.7)
"""With teams, large text or a prize night, the players shrink before they would squeeze the dice."""
CHIPS_HEIGHT = 1.3
"""Of a player's room for chips, in chip widths."""


@dataclass(frozen=True)
class Needs:
    """What a game puts on the table."""

    cards: bool
    """Hands before the players and cards in the middle, in place of chips and a pot."""
    middle: Size
    """The largest size of what lies in the middle."""
    buttons: bool
    rich: bool = False
    """Its pot is worth something, and is larger for it."""
    bunting: int = 0
    """How many lines the signs have that hang along the top of the room, if there are any."""
    backers: bool = False
    """Each player has a tag for how many back them."""

    @property
    def is_prize_night(self) -> bool:
        return self.rich or self.bunting > 0


@dataclass(frozen=True)
class Layout:
    table: Rect
    felt: Rect
    head: int
    places: tuple[Place, ...]
    seats: tuple[Rect, ...]
    """A box round each player and their name."""
    holdings: tuple[Rect, ...]
    """Each player's chips or cards."""
    banner: Rect
    caption: Rect
    middle: Rect
    tray: Rect
    """Where the dice come to lie."""
    die_size: int
    buttons: Rect
    taken: tuple[Rect, ...]
    """The players and their holdings."""
    fits: bool
    """Everything found room of its own."""
    hand: Rect | None = None
    """At a card table, where the cards of the player on turn are fanned."""
    asides: tuple[Rect, ...] = ()
    """At a card table, up to two places that nothing else needs."""
    bunting: Rect | None = None
    backers: tuple[Rect, ...] = ()


def banner_size(look: Look) -> int:
    return look.px(BANNER * grown(look, growth.BANNER))


def banner_height(look: Look) -> int:
    return round(banner_size(look) * 1.1) + look.px(22)


def caption_height(look: Look, lines: int) -> int:
    return max(look.px(74), round(look.em(CAPTION) * 1.21 * lines))


def table_layout(look: Look, members: Sequence[SeatNames], needs: Needs, odds: bool) -> Work[Layout]:
    """For the names of each seat's `members`. Large text grows as far as it can without squeezing out the dice."""
    teams = any(len(seat) > 1 for seat in members)
    for text_size, heads in _attempts(look.text_size, len(members), teams or needs.is_prize_night):
        layout = yield from _layout(replace(look, text_size=text_size), members, needs, odds, heads, look)
        smallest = _PRIZE_NIGHTS_DIE if needs.is_prize_night and text_size == 1 else _SMALLEST_DIE
        if layout.die_size >= look.px(smallest) and (layout.fits or text_size == 1):
            break
    return (yield from _with_backers(look, layout)) if needs.backers else layout


def _attempts(wanted: float, count: int, teams: bool) -> Iterator[tuple[float, float]]:
    """Sizes of text and of heads, the best first. The last are those of the usual table, so nothing ends up smaller."""
    size = min(wanted, next(size for most, size in _LARGEST_TEXT if count <= most))
    while size > 1:
        smallest = teams or size - _TEXT_STEP <= 1
        tries = 1 if count > _MOST_WITH_STRIPS else len(_HEADS) if smallest else 2
        yield from ((size, heads) for heads in _HEADS[:tries])
        size -= _TEXT_STEP
    if teams and wanted > 1 and count <= FEW:
        yield 1 + _TEXT_STEP / 2, _HEADS[-1]
    yield from ((1, heads) for heads in (_HEADS if teams else (1,)))


def _layout(
    look: Look, names: Sequence[SeatNames], needs: Needs, odds: bool, heads: float, wanted: Look
) -> Work[Layout]:
    """The `look` may have smaller text than is `wanted`."""
    count = len(names)
    tier = tier_for(count)
    if needs.cards:
        tier = replace(tier, head=round(tier.head * _CARDS_HEAD), flattest=0.56)
    badges = Badges(odds, purse=needs.cards)
    if look.text_size > 1:
        # A few counts cost the table little, so they keep their size when all else gives way.
        badges = replace(badges, head=look.px(tier.head), growth=grown(wanted if count <= FEW else look, growth.COUNTS))
    tier = replace(tier, head=round(tier.head * heads))
    outside = _signs_off_the_table(look, count, needs)
    bunting = top_strip(look, look.px(_BUNTING[needs.bunting])) if needs.bunting else None
    room = _room(look, (*outside, bunting) if bunting else outside)
    if _has_strips(look, count):
        tier = replace(tier, head=round(tier.head * _STRIPS_HEAD), flattest=0.46)
        tier = tier.with_names(max(1, grown(look, growth.NAMES) * math.sqrt(heads)))
        if 4 < count <= FEW:
            room = replace(room, front=_WIDE_FRONT)
    ring = yield from seat_ring(look, room, names, tier, badges)
    felt = felt_of(ring.table)
    gap = look.px(_GAP)
    players = [part.inflate(gap, gap) for place in ring.places for part in place.parts]
    # The middle is as large as leaves everyone room for their chips or cards, which shrink more slowly.
    drops = _DROPS if needs.is_prize_night and not needs.cards else (0,)
    for scale, drop in product(_SCALES, drops):
        yield
        if needs.cards:
            centre = card_table(look, felt, room.area.bottom, players, needs.middle, scale)
        else:
            centre = _centre(look, felt, needs, scale, 2 - len(outside), drop)
        clear = not any(part.collidelist([*players, *outside]) >= 0 for part in centre.parts)
        if needs.cards and look.text_size > 1:
            tags = centre.middle.move(0, -look.px(_TAGS))
            clear = clear and spaces.on_felt(ring.table, centre.middle) and tags.collidelist(players) < 0
        elif needs.cards:
            clear = clear and spaces.on_felt(felt, centre.middle)
        if not clear and (scale, drop) != (_SCALES[-1], drops[-1]):
            continue
        size = _holding_size(look, count, tier, needs, (1 + scale) / 2)
        if needs.cards:
            things = [*players, *centre.parts, *room.overhead]
            holdings, fits = card_holdings(look, ring.places, felt, size, things, centre.middle)
        else:
            holdings, fits = _holdings(ring, felt, size, players, centre.parts)
        fits = fits and clear
        if fits or (look.text_size > 1 and centre.die_size < look.px(_SMALLEST_DIE)):
            break
    taken = [*players, *(holding.inflate(gap, gap) for holding in holdings)]
    banner, caption = _grown_signs(wanted, felt, outside, centre.signs, taken)
    layout = Layout(
        table=ring.table,
        felt=felt,
        head=ring.head,
        places=ring.places,
        seats=tuple(place.box for place in ring.places),
        holdings=holdings,
        banner=banner,
        caption=caption,
        middle=centre.middle,
        tray=_widened(centre.tray, round(centre.die_size * 4.6), taken),
        die_size=centre.die_size,
        buttons=_widened(centre.below, look.px(900), taken),
        taken=tuple(taken),
        fits=fits and ring.fits and (count <= FEW or ring.head >= look.px(tier.head * _CROWDS_LEAST_HEAD)),
        bunting=bunting,
    )
    yield
    return _with_hand(look, layout, centre.hand) if centre.hand else layout


def _with_hand(look: Look, layout: Layout, hand: Rect) -> Layout:
    lines = layout.tray.union(hand.move_to(width=1, centerx=hand.centerx))
    things = [layout.banner, layout.caption, layout.middle, lines, layout.buttons, hand, *corners.reserved(look)]
    things += [layout.bunting] if layout.bunting else []
    places = asides(look, [*layout.taken, *things], hand)
    coach_fits = bool(places) and max(places[0].size) >= look.px(_SMALLEST_COACH)
    return replace(layout, hand=hand, asides=places, fits=layout.fits and coach_fits)


def _with_backers(look: Look, layout: Layout) -> Work[Layout]:
    things = [*layout.taken, *layout.asides, *corners.reserved(look), layout.banner, layout.caption, layout.buttons]
    things += [layout.middle, layout.tray, *filter(None, (layout.hand, layout.bunting))]
    tags = yield from backers_tags(look, layout.places, things)
    return replace(layout, backers=tags, taken=(*layout.taken, *tags))


def _widened(box: Rect, most: int, taken: list[Rect]) -> Rect:
    wider = spaces.widest(taken, box.move_to(width=most).move_to(centerx=box.centerx))
    return wider if wider.width > box.width else box


def _has_strips(look: Look, count: int) -> bool:
    return look.text_size > 1 and count <= _MOST_WITH_STRIPS


def top_strip(look: Look, height: int) -> Rect:
    """Between the corners' buttons."""
    width, gap = look.size[0], look.px(_GAP)
    right = min(corner.left for corner in corners.reserved(look) if corner.centerx > width / 2) - gap
    return Rect(width - right, gap, 2 * right - width, height)


def _signs_off_the_table(look: Look, count: int, needs: Needs) -> tuple[Rect, ...]:
    """The banner and then the caption, or the banner alone, or neither."""
    width, height = look.size
    gap = look.px(_GAP)
    side = corners.left_corner(look).right + gap
    top = top_strip(look, banner_height(look))
    if needs.bunting:
        top.y += look.px(_BUNTING[needs.bunting]) + gap // 2
    if needs.cards:
        top.height = max(top.height, look.px(_THREE_LINES * grown(look, growth.BANNER)))  # the llama's reasons are long
    elif _has_strips(look, count):
        bottom = Rect(gap, 0, width - 2 * gap, caption_height(look, 1) + gap)
        return top, bottom.move_to(bottom=height - gap // 2)
    if needs.cards or (count <= _MOST_BESIDE_SIGNS and count % 2):
        # Side by side, with room between them for whoever sits at the far side.
        between = look.px(90 if count % 2 else _GAP)
        banner = Rect(side, top.y, width // 2 - between - side, top.height)
        return banner, Rect(width // 2 + between, top.y, top.right - width // 2 - between, top.height)
    if count == 4:  # only then is there a wide gap between the far players
        return (top.move_to(width=min(top.width, look.px(_TOP_BANNER_WIDTH))).move_to(centerx=top.centerx),)
    return ()


def _room(look: Look, signs: tuple[Rect, ...]) -> RingSpace:
    area = Rect((0, 0), look.size).inflate(-look.px(12), -look.px(10))
    overhead = [sign for sign in signs if sign.top < area.centery]
    for sign in signs:
        if sign not in overhead:
            area.height = sign.top - area.top
    highest = max([look.px(100), *(sign.bottom + look.px(_GAP) for sign in overhead)])
    return RingSpace(area, highest, (*corners.reserved(look), *overhead))


def _centre(look: Look, felt: Rect, needs: Needs, scale: float, signs: int, drop: int) -> Centre:
    """From the far side to the near: the signs that lie on the felt, the middle, the dice and what is under them."""
    gap = look.px(_GAP)
    middle_scale = (1 + scale) / 2
    middle = Rect(0, 0, look.px(needs.middle[0] * middle_scale), look.px(needs.middle[1] * middle_scale))
    middle.center = (felt.centerx, felt.centery + round(drop * look.unit))
    die_size = max(16, look.px(_DIE * scale))
    tray = Rect(0, 0, die_size * _TRAY[0], die_size * _TRAY[1]).move_to(midtop=(felt.centerx, middle.bottom + gap))
    if needs.buttons:
        below = Rect(0, 0, look.px(_BUTTONS[0]), look.px(_BUTTONS[1] * grown(look, growth.BUTTONS)))
        below.midtop = tray.move(0, gap).midbottom
    else:
        below = tray.move_to(height=look.px(_MEANINGS), top=tray.bottom)
    if not signs and look.text_size > 1:  # the far half of the felt is free, so all move up to share it
        for part in (middle, tray, below):
            part.y -= round(die_size * _UP_WITHOUT_SIGNS)
    usual = replace(look, text_size=1)
    caption = Rect(0, 0, look.px(_SIGN_WIDTH), caption_height(usual, 1)).move_to(midbottom=middle.move(0, -gap).midtop)
    banner = caption.move_to(height=banner_height(usual)).move_to(bottom=caption.top)
    return Centre((banner, caption)[2 - signs :], middle, tray, below, die_size)


def _holding_size(look: Look, count: int, tier: Tier, needs: Needs, scale: float) -> Size:
    if not needs.cards:
        across = 1.8 if count <= FEW else 1.4
        return look.px(tier.chip * scale * across), look.px(tier.chip * scale * CHIPS_HEIGHT)
    width, height = _WIDE_HAND if count <= 4 else _HAND
    if look.text_size > 1:
        # The middle gives way to them, and not they to it.
        scale = grown(look, growth.WIDE_CARDS if count == 4 else growth.CARDS)
    return look.px(width * scale), look.px(max(height * scale, _HAND[1]))


def _holdings(
    ring: Ring, felt: Rect, size: Size, players: list[Rect], centre: list[Rect]
) -> tuple[tuple[Rect, ...], bool]:
    """Each straight before its player, or else close beside them; and whether all found room."""
    holdings: list[Rect] = []
    fits = True
    for place in ring.places:
        x, y = direction(place.angle)
        edge = (felt.centerx + x * felt.width / 2, felt.centery + y * felt.height / 2)
        box = spaces.straight_in(size, edge, felt, [*players, *holdings])
        if box.collidelist(centre) >= 0:
            reach = place.figure.union(place.plate).inflate(size[1], size[1])
            aside = spaces.nearest_free(box, max(1, size[0] // 10), felt, [*centre, *players, *holdings], reach)
            box = aside or box
            fits = fits and aside is not None
        holdings.append(box)
    return tuple(holdings), fits


def _grown_signs(
    look: Look, felt: Rect, outside: tuple[Rect, ...], on_felt: tuple[Rect, ...], taken: list[Rect]
) -> tuple[Rect, Rect]:
    """The banner and the caption. Those on the felt take what room is left, up to their full size."""
    if not on_felt:
        return outside[0], outside[1]
    widest = min(felt.width * 3 // 4, look.em(1000))
    caption = on_felt[-1]
    free = spaces.tallest([*taken, *outside], caption.move_to(top=felt.top, height=felt.height), caption.centery)
    spare = max(0, on_felt[0].top - free.top)
    if outside:
        height = min(caption.height + spare, caption_height(look, 2))
        return outside[0], _widened(caption.move_to(height=height).move_to(bottom=caption.bottom), widest, taken)
    banner = on_felt[0]
    banner_height_now = min(banner.height + spare // 2, banner_height(look))
    height = min(caption.height + spare - (banner_height_now - banner.height), caption_height(look, 2))
    caption = caption.move_to(height=height).move_to(bottom=caption.bottom)
    banner = banner.move_to(height=banner_height_now).move_to(bottom=caption.top)
    return _widened(banner, widest, taken), _widened(caption, widest, taken)

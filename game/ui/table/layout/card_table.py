"""The middle of a card table: from the near side, the buttons, the hand on turn, the dice and the shared cards."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

from pygame import Rect

from game.ui.art.cards import ASPECT
from game.ui.art.theme import Look, Size

from . import growth, spaces
from .growth import grown
from .ring import Place
from .spaces import Centre

HAND_ROOM = 1.22
"""In card heights: the fan curves, and the cards that can be played stand up out of it."""
_CARD = 224
_HAND_GROWS_FROM = 0.7
"""A scale."""
_LEAST_FAN = 3.1
"""In card widths. In less room than this, the numbers of six cards would be hidden."""
_LARGE_TEXT_FAN = 5
"""In card widths. The others' cards need the rest."""
_WIDEST_FAN = 0.56
"""Of the felt."""
_BUTTONS = (720, 92)
_BELOW_THE_TABLE = 170
_LINES = 48
"""Between the dice and the hand."""
_SHARED_CARD = 120
"""With large text, the cards in the middle are no lower than this."""
_DIE = 140
_TRAY = (3.6, 1.14)
"""In die sizes."""
_GAP = 8
_ASIDES = (
    (400, 480), (600, 300), (360, 430), (540, 270), (330, 400), (480, 250), (290, 400), (420, 250), (350, 310),
    (300, 340), (260, 380), (350, 230), (260, 260), (540, 180), (440, 180), (340, 170), (270, 170), (200, 200),
    (130, 130),
)  # fmt: skip
"""The best first."""
_SEARCH_STEP = 30
_HOLDING_STEP = 14
_CLEAR_OF_THE_MIDDLE = 26
"""Or a player's cards would be taken for part of the row."""
_NEARER = 0.8
_REACH = 0.7
"""In card heights: how far a player's cards may lie from them."""


def card_table(look: Look, felt: Rect, bottom: int, players: Sequence[Rect], middle: Size, scale: float) -> Centre:
    """The hand shrinks with the `scale` far more slowly than the rest."""
    gap = look.px(_GAP)
    bottom = min(bottom, felt.bottom + look.px(_BELOW_THE_TABLE))
    buttons = Rect(0, 0, look.em(_BUTTONS[0]), look.px(_BUTTONS[1] * grown(look, growth.BUTTONS)))
    buttons.midbottom = (felt.centerx, bottom - gap)
    # The hand is large already, so it gives up what large text added before anything else does.
    larger = grown(look, growth.HAND * max(0.0, scale - _HAND_GROWS_FROM) / (1 - _HAND_GROWS_FROM))
    card = look.px(_CARD * larger * (5 + scale) / 6)
    hand = Rect(0, 0, felt.width * _WIDEST_FAN * (2 + scale) / 3, card * HAND_ROOM)
    if look.text_size > 1:
        hand.width = min(hand.width, round(card / ASPECT * _LARGE_TEXT_FAN))
    hand = spaces.widest(players, hand.move_to(midbottom=buttons.move(0, -gap).midtop))
    card = min(card, round(hand.width / _LEAST_FAN * ASPECT * larger))
    hand = hand.move_to(height=max(8, round(card * HAND_ROOM))).move_to(bottom=hand.bottom)
    die_size = max(16, look.px(_DIE * scale))
    tray = Rect(0, 0, die_size * _TRAY[0], die_size * _TRAY[1])
    tray.midbottom = (felt.centerx, hand.top - look.px(_LINES * scale))
    tray.centery = min(tray.centery, felt.centery + tray.height // 2)
    kept = max(scale, min(1, _SHARED_CARD / middle[1])) if look.text_size > 1 else scale
    shared = Rect(0, 0, look.px(middle[0] * (1 + kept) / 2), look.px(middle[1] * kept))
    shared.midbottom = tray.move(0, -gap).midtop
    return Centre((), shared, tray, spaces.widest(players, buttons), die_size, hand)


def card_holdings(
    look: Look, places: Sequence[Place], felt: Rect, size: Size, taken: Sequence[Rect], middle: Rect
) -> tuple[tuple[Rect, ...], bool]:
    """Each player's cards, on the felt and as near to them as can be; and whether all found room."""
    margin = 2 * look.px(_CLEAR_OF_THE_MIDDLE)
    things = [*taken, middle.inflate(margin, margin)]
    step = look.px(_HOLDING_STEP * grown(look, growth.CARDS))
    bounds = felt
    if look.text_size > 1:
        # Larger cards may lie on the rim, or failing that be held up beside the table.
        felt = felt.inflate(size[1], size[1])
        bounds = Rect((0, 0), look.size).inflate(-size[0] - 2 * step, -size[1] - 2 * step)
    holdings = []
    fits = True
    for place in places:
        player = place.figure.union(place.plate)
        reach = player.inflate(size[0] + 2 * _REACH * size[1], size[1] * (1 + 2 * _REACH)).clip(bounds)
        spots = [(x, y) for x in range(reach.left, reach.right, step) for y in range(reach.top, reach.bottom, step)]
        spots.sort(key=partial(math.dist, player.center))
        boxes = (Rect((0, 0), size).move_to(center=spot) for spot in spots)
        free = (box for box in boxes if box.collidelist(things) < 0)
        if look.text_size > 1:
            box = _plainly_theirs(free, place, places, felt)
        else:
            box = next((box for box in free if spaces.on_felt(felt, box)), None)
        if box is None:
            fits = False
            box = spaces.straight_in(size, player.center, felt, things)
        holdings.append(box)
        things.append(box.inflate(margin, margin))
    return tuple(holdings), fits


def _plainly_theirs(free: Iterable[Rect], owner: Place, places: Sequence[Place], felt: Rect) -> Rect | None:
    """The first box that nobody would take for a neighbour's: on the felt, if there is one there."""
    others = [place.plate.midtop for place in places if place is not owner]
    beside = None
    for box in free:
        if all(math.dist(box.center, owner.plate.midtop) < _NEARER * math.dist(box.center, at) for at in others):
            if spaces.on_felt(felt, box):
                return box
            beside = beside or box
    return beside


def asides(look: Look, taken: Sequence[Rect], near: Rect) -> tuple[Rect, ...]:
    """Two places that nothing else needs, as large and as `near` as can be: for the coach, and for its figures."""
    screen = Rect((0, 0), look.size).inflate(-look.px(2 * _GAP), -look.px(2 * _GAP))
    step = look.px(_SEARCH_STEP)
    spots = [(x, y) for x in range(screen.left, screen.centerx, step) for y in range(screen.top, screen.bottom, step)]
    spots.sort(key=lambda spot: abs(spot[0] - near.left) + abs(spot[1] - near.top))
    things = list(taken)
    found: list[Rect] = []
    for mirrored in (False, True):
        for width, height in _ASIDES:
            box = _first_free((look.px(width), look.px(height)), spots, mirrored, screen, things)
            if box:
                found.append(box)
                things.append(box)
                break
    return tuple(found)


def _first_free(size: Size, spots: Sequence[Size], mirrored: bool, screen: Rect, taken: list[Rect]) -> Rect | None:
    box = Rect((0, 0), size)
    for x, y in spots:
        box.topleft = (x, y)
        if mirrored:
            box.right = screen.right + screen.left - x
        if box.collidelist(taken) < 0 and screen.contains(box):
            return box
    return None

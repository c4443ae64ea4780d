"""Cards and score chips on their way across a Lama Dice table."""

import math

from pygame import Rect

from game.rules import Event, Kind
from game.rules.cards import BLACK_CHIP, HAND, HIDDEN, L, score_chips
from game.ui.art import cards, chips
from game.ui.art.frame import Frame
from game.ui.art.theme import Look
from game.ui.table.layout.layout import Layout
from game.ui.table.motion import between, ease, stagger
from game.ui.table.playback.playback import THROW_SHARE

from .costs import draw_points
from .hands import Hands, stretched

FLYING_CHIP = 84
CHIP_MOVES = (Kind.PASSED, Kind.RETURNED_CHIP)


def fly(frame: Frame, look: Look, card: str, start: Rect, end: Rect, t: float, turning: bool = False) -> None:
    t = ease(t)
    width, height = between(start.size, end.size, t)
    if turning:
        width *= abs(math.cos(math.pi * t))
    face = HIDDEN if turning and t < 0.5 else card
    largest = max(start, end, key=lambda box: box.height)
    upright = largest.width == cards.card_width(largest.height)  # it leaves or joins the fan
    picture = cards.card(face, largest.height, False) if upright else cards.lying(face, largest.height)
    x, y = between(start.center, end.center, t)
    frame.put(stretched(picture, width, height), center=(x, y - math.sin(math.pi * t) * look.px(40)))


def draw_deal(frame: Frame, look: Look, layout: Layout, hands: Hands, state: L, t: float) -> None:
    height = hands.card_height
    deck = Rect(0, 0, cards.lying_width(height), height).move_to(center=layout.tray.center)
    spots = [hands.spots(seat, hand) for seat, hand in enumerate(state.hands)]
    for index in range(HAND * state.seats):
        place, seat = divmod(index, state.seats)
        progress = stagger(t / THROW_SHARE, index, HAND * state.seats, 0.18)
        if progress >= 1:
            frame.put(cards.lying(state.hands[seat][place], height, True), topleft=spots[seat][place].topleft)
        elif progress > 0:
            fly(frame, look, HIDDEN, deck, spots[seat][place], progress)


def _change(event: Event[L]) -> int:
    return event.amount if event.kind is Kind.PASSED else -event.amount


def draw_chip(frame: Frame, look: Look, layout: Layout, event: Event[L], t: float) -> None:
    """To a player who passes, or from one who returns it, with its plus or minus."""
    purse = layout.places[event.seat].purse
    assert purse
    x, y = between(layout.holdings[event.seat].center, purse.center, ease(t if event.kind is Kind.PASSED else 1 - t))
    y -= math.sin(math.pi * t) * look.px(60)
    piece = chips.chip("black" if event.amount == BLACK_CHIP else "white", 0, look.px(FLYING_CHIP))
    box = frame.put(piece, center=(x, y))
    draw_points(frame, look, _change(event), box.move(0, -look.px(16)).midtop, 46)


def draw_change(frame: Frame, look: Look, layout: Layout, event: Event[L]) -> None:
    """Over the player's chips, where it stays until the next move."""
    purse = layout.places[event.seat].purse
    assert purse
    draw_points(frame, look, _change(event), purse.midtop)


def draw_purse(frame: Frame, box: Rect, score: int) -> None:
    width = max(4, box.width * 11 // 20)
    for colour, count, x in zip(("black", "white"), score_chips(score), (box.left, box.right - width), strict=True):
        if count:
            frame.put(chips.stacks(colour, count, width, (width, width * 2)), bottomleft=(x, box.bottom))

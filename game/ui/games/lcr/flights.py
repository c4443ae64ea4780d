"""Chips in the air: dealt, passed, and poured from the pot."""

import math
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.rules import Event, Kind, LcrState
from game.ui.art import chips, shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame, Kept
from game.ui.art.shapes import Point
from game.ui.art.theme import WHITE
from game.ui.table import finale
from game.ui.table.board import Board
from game.ui.table.layout.layout import CHIPS_HEIGHT
from game.ui.table.motion import arc, between, ease, resized, stagger
from game.ui.table.playback.playback import Beat

from .chips import Pile, Piles

PASSES = (Kind.GAVE, Kind.POTTED, Kind.STOLE)
_LIFTED_CHIP = 92
_FAR = 800
"""A longer pass goes round by the rim: over the pot, it would look like a C."""
_BEADS_APART = 32
_MOST_POURED = 36
_MOST_IN_A_FLOCK = 8
_FLOCK_FLIGHT = 0.6
# Shares of the win's beat.
_POUR_STARTS = 0.2
_POUR_ENDS = 0.62
_TILTS = (0, 9, 18, 27, 36)


def ends(event: Event[LcrState]) -> tuple[int, int | None]:
    """Who gives the chip, and who gets it; None is the pot."""
    if event.kind is Kind.STOLE and event.other is not None:
        return event.other, event.seat
    return event.seat, event.other


def poured(t: float) -> float:
    """The share of the pot that has reached the winner."""
    return min(1.0, max(0.0, (t - _POUR_STARTS) / (_POUR_ENDS - _POUR_STARTS)))


def flock_share(count: int, t: float) -> tuple[int, int]:
    """How many of a flock of chips have taken off, and how many have landed. One in the air may stand for several."""
    flying = min(count, _MOST_IN_A_FLOCK)
    if not flying:
        return 0, 0
    flown = [stagger(t, index, flying, _FLOCK_FLIGHT) for index in range(flying)]
    off = sum(1 for share in flown if share > 0)
    landed = sum(1 for share in flown if share >= 1)
    return count * off // flying, count * landed // flying


@cached
def _tilted_dish(width: int, degrees: int) -> Surface:
    return pygame.transform.rotozoom(chips.dish(width), -degrees, 1)


class Flights:
    def __init__(self, board: Board[LcrState], dish_width: int) -> None:
        self._board = board
        self._dish_width = dish_width
        self._look = board.look
        self._layout = board.layout
        self._style = board.style.chips
        self.chip_width = max(4, int(board.layout.holdings[0].height / CHIPS_HEIGHT))
        self._lifted = max(board.look.px(_LIFTED_CHIP), self.chip_width)
        self.draw_trail = Kept(self._draw_trail)

    def place(self, seat: int | None) -> Point:
        """Where chips land, at a seat or in the pot."""
        return self._layout.middle.center if seat is None else self._layout.holdings[seat].center

    def chip(self, colour: int, width: float) -> Surface:
        piece = chips.chip(self._style, colour, self._lifted)
        return resized(piece, width, width * piece.height / piece.width)

    def _path(self, event: Event[LcrState]) -> Callable[[float], Point]:
        giver, taker = ends(event)
        start = self.place(giver)
        end = self.place(taker)
        far = taker is not None and math.dist(start, end) > self._look.px(_FAR)
        pull = -self._look.px(200) if far else self._look.px(160)
        return lambda t: arc(start, end, self._layout.felt.center, pull, t)

    def _draw_trail(self, frame: Frame, event: Event[LcrState]) -> None:
        """Beads from seat to seat, and an arrow at whoever gets the chip."""
        look = self._look
        path = self._path(event)
        boxes = [self._layout.middle if end is None else self._layout.holdings[end] for end in ends(event)]
        spots: list[Point] = []
        for step in range(60):
            spot = path(step / 60)
            apart = not spots or math.dist(spot, spots[-1]) > look.px(_BEADS_APART)
            if apart and not any(box.inflate(look.px(20), look.px(20)).collidepoint(spot) for box in boxes):
                spots.append(spot)
        *beads, tip = spots or [path(0.5)]
        for spot in beads:
            frame.put(shapes.disc(look.px(14), look.theme.gold), center=spot)
        frame.put(shapes.arrow(look.px(60), WHITE, tip, boxes[1].center), center=tip)

    def draw_pass(self, frame: Frame, beat: Beat[LcrState], t: float) -> None:
        assert beat.event
        giver, _taker = ends(beat.event)
        x, y = self._path(beat.event)(ease(t))
        lift = math.sin(math.pi * t)
        width = self.chip_width + (self._lifted - self.chip_width) * lift
        shadow = shapes.glow((self.chip_width, self.chip_width // 2), (0, 0, 0), 120)
        frame.put(shadow, center=(x, y + self.chip_width * 0.3))
        frame.put(self.chip(beat.props.held[giver][-1], width), center=(x, y - lift * self._look.px(36)))

    def dealt(self, seat: int, t: float) -> float:
        """How far a player's chips have come from the middle, when the dealing is `t` of the way through."""
        return stagger(t, seat, len(self._layout.holdings), 0.4)

    def draw_dealing(self, frame: Frame, piles: Piles, t: float) -> None:
        for seat, holding in enumerate(self._layout.holdings):
            progress = self.dealt(seat, t)
            if 0 < progress < 1:
                stack = chips.coloured_stacks(self._style, piles.held[seat], self.chip_width, holding.size)
                frame.put(stack, center=between(self.place(None), holding.center, ease(progress)))

    def draw_flock(self, frame: Frame, pile: Pile, start: Point, end: Point, t: float) -> None:
        """A newcomer's chips, or a leaver's to the pot, one after another from the top."""
        flying = pile[-_MOST_IN_A_FLOCK:]
        for index, colour in enumerate(reversed(flying)):
            flown = stagger(t, index, len(flying), _FLOCK_FLIGHT)
            if 0 < flown < 1:
                x, y = between(start, end, ease(flown))
                lift = math.sin(math.pi * flown)
                width = self.chip_width + (self._lifted - self.chip_width) * lift
                frame.put(self.chip(colour, width), center=(x, y - lift * self._look.px(60)))

    def draw_sweep(self, frame: Frame, pot: Pile, seat: int, t: float) -> None:
        heap = chips.heap(self._style, pot, self._dish_width)
        frame.put(heap, center=between(self.place(None), self.place(seat), ease(t)))

    def draw_pour(self, frame: Frame, pot: Pile, seat: int, t: float) -> None:
        """The pot rises beside the winner and tips its chips into a heap at their feet."""
        middle = self._layout.middle
        dish = self._dish_width
        winner = finale.podium(self._board, 1)
        heap = Rect(0, 0, winner.width * 0.9, winner.width * 0.9 / chips.POT_ASPECT)
        heap.midbottom = (winner.centerx - winner.width // 5, winner.bottom + heap.height // 3)
        landed = round(len(pot) * poured(t - 0.05))
        frame.put(
            chips.heap(self._style, pot[::-1][: landed - landed % 3 if t < 0.7 else landed], heap.width),
            topleft=heap.topleft,
        )
        if self._board.still or not pot:
            return
        raised = (finale.winners_box(self._board, [seat]).left - dish * 0.42, winner.top + winner.height * 0.3)
        x, y = between(middle.center, raised, ease(t / finale.ARRIVES))
        tipped = ease((t - finale.ARRIVES) / (_POUR_STARTS - finale.ARRIVES)) - ease((t - _POUR_ENDS) / 0.1)
        frame.put(_tilted_dish(dish, _TILTS[round(tipped * (len(_TILTS) - 1))]), center=(x, y))
        left = len(pot) - math.ceil(len(pot) * poured(t))
        if left:
            frame.put(chips.heap(self._style, pot[: min(left, 13)], dish), center=(x, y))
        self._draw_stream(frame, pot, (x + dish * 0.3, y + dish * 0.14), heap, t)

    def _draw_stream(self, frame: Frame, pot: Pile, lip: Point, heap: Rect, t: float) -> None:
        falling = pot[-_MOST_POURED:]
        width = round(heap.width * chips.HEAPED_CHIP)
        through = (t - _POUR_STARTS) / (_POUR_ENDS + 0.05 - _POUR_STARTS)
        for index, colour in enumerate(reversed(falling)):
            fallen = stagger(through, index, len(falling), 0.2)
            if 0 < fallen < 1:
                aside = (index * 7 % 5 - 2) * width * 0.3
                x = lip[0] + (heap.centerx + aside - lip[0]) * fallen
                y = lip[1] + (heap.centery - lip[1]) * fallen * fallen
                frame.put(chips.chip(self._style, colour, width), center=(x, y))

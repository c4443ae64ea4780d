"""The dice on the table: waiting by the roller, thrown, and lying where they stopped."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from pygame import Rect

from game.rules.core import Die
from game.ui.art import shapes
from game.ui.art.dice.dice import DiceArt
from game.ui.art.dice.finishes import finish_of
from game.ui.art.dice.throw.ground import Area, FeltOval, Ground, Rest, placed
from game.ui.art.dice.throw.plan import ThrowPlan, plan_throw
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.shapes import Point
from game.ui.art.theme import INK, WHITE
from game.ui.table.layout.layout import Layout
from game.ui.table.playback.picture import Picture, RolledDie, Style
from game.ui.table.playback.playback import THROW_SHARE

from .acting import PULSES_A_SECOND
from .dice_set import DiceSet
from .layout import spaces

_WAITING_SIZE = 0.46
"""In head sizes."""
_WAITING_APART = 1.1
_WIGGLES_EVERY = 2 * PULSES_A_SECOND
_WIGGLE_PULSES = 12
_FAINTEST_KNOCK = 0.3
_MOST_DICE = 3
_BLANK = ("",) * 6


def _oval(box: Rect) -> FeltOval:
    return FeltOval(box.center, (box.width / 2, box.height / 2))


class Tray:
    def __init__(self, style: Style, layout: Layout, dice: DiceSet, round_middle: bool) -> None:
        self._style = style
        self._layout = layout
        self.finish = finish_of(style.dice, style.look.theme)
        self._art = DiceArt(layout.die_size, self.finish)
        self._waiting_size = max(8, min(layout.die_size, max(style.look.px(40), round(layout.head * _WAITING_SIZE))))
        self._ground = Ground(
            felt=_oval(layout.felt),
            pot=_oval(layout.middle) if round_middle else None,
            blocks=() if round_middle else (Area(*layout.middle),),
            rest=Area(*layout.tray),
            die_size=layout.die_size,
            squash=layout.felt.height / layout.felt.width,
        )
        self.throw = lru_cache(1)(self._plan)
        self._rests = lru_cache(1)(self._place)
        self._cup = cache(self._find_cup)
        self.marks = cache(partial(dice.marks, pips=style.pips))

    def warm_up(self) -> Iterator[object]:
        return self._art.prepare()

    def _find_cup(self, seat: int) -> list[Point]:
        """Where a player's three dice wait: in a row if there is room near them, and else in a huddle."""
        layout = self._layout
        size = self._waiting_size
        step = size * _WAITING_APART
        holding = layout.holdings[seat]
        reach = holding.inflate(2 * size, 2 * size)
        centre = [layout.middle, layout.tray, layout.buttons, layout.banner, layout.caption]
        row = Rect(0, 0, step * _MOST_DICE, size).move_to(center=holding.center)
        cup: Rect | None = row  # where the cards lay, which the player has picked up
        if layout.hand is None:
            cup = spaces.nearest_free(row, max(1, holding.width // 7), layout.felt, [*layout.taken, *centre], reach)
        if cup:
            return [(cup.centerx + step * place, cup.bottom - size / 5) for place in (0, 1, -1)]
        # A stack is narrower than the room that is kept for it, so a huddle fits between two.
        players = [part for place in layout.places for part in place.parts]
        stacks = [other.scale_by(0.6, 0.8) for other in layout.holdings]
        huddle = Rect(0, 0, step * 2, size * 1.5).move_to(center=holding.center)
        things = [*players, *stacks, *centre, *layout.backers]
        cup = spaces.nearest_free(huddle, max(1, size // 5), layout.felt, things, reach)
        # Where there is none near, they wait further off, and on a sign only if there is nowhere else.
        cup = cup or spaces.nearest_free(huddle, max(1, size // 3), layout.felt, things, layout.felt)
        cup = cup or spaces.straight_in(huddle.size, holding.center, layout.felt, [*players, *stacks])
        front = cup.bottom - size / 5
        return [(cup.centerx - step / 2, front), (cup.centerx + step / 2, front), (cup.centerx, front - size * 0.6)]

    def _starts(self, seat: int, count: int) -> list[Point]:
        """From the back to the front."""
        return sorted(self._cup(seat)[:count], key=lambda spot: spot[1])

    def _plan(self, seed: int, seat: int, count: int) -> ThrowPlan:
        return plan_throw(seed, self._starts(seat, count), self._ground, self._waiting_size / self._layout.die_size)

    def _place(self, seed: int, count: int) -> tuple[Rest, ...]:
        return placed(count, self._ground, seed)

    def plan_ahead(self, seed: int, seat: int, count: int) -> Iterator[object]:
        yield self.throw(seed, seat, count)
        for rest in self._place(seed, count):
            yield self._art.glow(rest.turn)

    def knocks(self, seed: int, seat: int, count: int) -> list[tuple[float, float]]:
        return [knock for knock in self.throw(seed, seat, count).knocks if knock[1] > _FAINTEST_KNOCK]

    def spots(self, picture: Picture[Any]) -> list[Point]:
        """Where the dice of the latest roll lie."""
        return [rest.spot for rest in self._rests(picture.throw, len(picture.dice))]

    def draw_waiting(self, frame: Frame, seat: int, dice: Sequence[Die], pulse: int | None) -> None:
        if not dice:
            return
        phase = 0.0 if pulse is None else min(1.0, pulse % _WIGGLES_EVERY / _WIGGLE_PULSES)
        for spot, sides in zip(self._starts(seat, len(dice)), dice, strict=True):
            self._art.draw_waiting(frame, spot, self.marks(sides), self._waiting_size, phase)

    def draw_lying(
        self, frame: Frame, picture: Picture[Any], lit: int | None = None, spent: Sequence[int] = ()
    ) -> None:
        rests = self._rests(picture.throw, len(picture.dice))
        for index, (rest, die) in enumerate(zip(rests, picture.dice, strict=True)):
            used = index in spent
            box = self._art.draw_lying(frame, rest, self.marks(die.sides), die.up, index == lit, used and index != lit)
            if used:
                size = max(8, box.height // 3)
                spot = (box.right - size // 3, box.top + size // 3)
                frame.put(shapes.disc(size, INK), center=spot)
                frame.put(icon("check", size * 7 // 10, WHITE), center=spot)

    def draw_throw(self, frame: Frame, seed: int, seat: int, dice: Sequence[RolledDie], t: float) -> None:
        """`t` runs from 0 to 1, when they lie still."""
        faces = [(self.marks(die.sides), die.up) for die in dice]
        self._art.draw_throw(frame, self.throw(seed, seat, len(dice)), t, faces)

    def draw_roll(self, frame: Frame, picture: Picture[Any]) -> None:
        beat = picture.beat
        assert beat and beat.event
        if beat.toss and not self._style.still:
            self.draw_throw(frame, beat.toss.seed, beat.event.seat, picture.dice, picture.progress / THROW_SHARE)
        elif beat.toss and picture.progress <= 0.5:
            # With reduced motion the dice stay blank for as long as they would have rolled.
            for rest in self._rests(picture.throw, len(picture.dice)):
                self._art.draw_lying(frame, rest, _BLANK, 0)
        else:
            self.draw_lying(frame, picture)

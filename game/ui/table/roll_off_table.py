"""The round table as a roll-off needs it: the tied players, two ordinary dice, and the cup between them."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pygame import Rect, Surface

from game import chance
from game.evening import champions
from game.evening.roll_off import DICE
from game.evening.roll_off_director import DIE, Moment, RollOffDirector
from game.storage.work import finish
from game.ui.art import shapes
from game.ui.art.animals.acting import Act
from game.ui.art.frame import Frame
from game.ui.art.pictures import die, drawing
from game.ui.art.text import text
from game.ui.table.layout.layout import Needs, table_layout
from game.ui.table.playback.picture import RolledDie, Style
from game.words.captions import turn_of

from . import acting, effects
from .board import Board
from .dice_set import ORDINARY_SAMPLE, PIPS, DiceSet
from .prompts import roll_target
from .signs import Banner, draw_banner, draw_caption

_ORDINARY_DICE = DiceSet("".join(DIE), ORDINARY_SAMPLE, ordinary=True)
_NEEDS = Needs(cards=False, middle=(260, 240), buttons=False)
_CUPS_GLOW = 1.7
_KEPT_DIE = 0.62
"""Of the room that a player has for chips, each of whose dice lies there."""


class RollOffTable:
    def __init__(self, director: RollOffDirector, style: Style) -> None:
        self._director = director
        sides = director.shown.sides
        members = text.shown_members(sides)
        self.names = [names.subject for names in members]
        self._rollers = [names[0] for names in members]
        setup = replace(director.session.match.setup, players=sides, first=0)
        layout = finish(table_layout(style.look, members, _NEEDS, style.odds))
        self.board: Board[Any] = Board(setup, replace(style, pips=True), _ORDINARY_DICE, layout)

    def prepare(self) -> Iterator[object]:
        """All that the first picture needs and is slow to draw."""
        yield from self.board.backdrop.paint()
        yield from self.board.backdrop.paint_dimmed()
        yield from self.board.seats.prepare()
        yield self._draw_cup(Frame())
        for side in range(len(self.names)):
            self.board.seats.draw(Frame(), side, self._act(side), 0)
            yield None
        yield from self._prepare_turn(self._director.roller)

    def _prepare_turn(self, side: int) -> Iterator[object]:
        board = self.board
        draw_banner(Frame(), board, Banner(turn_of(self._rollers[side]), side, board.colour(side), self._rollers[side]))
        yield None
        roll_target(Frame(), board, side, board.roll_box)
        yield None

    def warm_up(self) -> Iterator[object]:
        yield from self.board.tray.warm_up()
        for side in range(len(self.names)):
            yield from self._prepare_turn(side)
        yield from self.board.seats.warm_up()

    @property
    def _throw_seed(self) -> int:
        """For how the dice fall, which has nothing to do with their faces."""
        director = self._director
        number = len(director.shown.throws)
        if director.moment is Moment.READING:
            number -= 1
        return chance.stream(director.shown.seed, "roll-off throw", number).getrandbits(32)

    def knocks(self) -> list[tuple[float, float]]:
        """Of the coming throw, which is planned if it wasn't yet."""
        return self.board.tray.knocks(self._throw_seed, self._director.roller, DICE)

    @property
    def headline(self) -> str:
        director = self._director
        name = self._rollers[director.roller]
        if director.moment is Moment.READING:
            return champions.rolled(name, sum(director.round.throws[-1]))
        return turn_of(name)

    @property
    def caption(self) -> str:
        director = self._director
        return champions.standing_told(director.round, self.names, again=bool(director.shown.throws))

    def draw(self, pulse: int | None) -> tuple[Surface, Frame]:
        board = self.board
        director = self._director
        frame = Frame()
        background = board.backdrop.draw(frame, 1)
        board.seats.light(frame, self._lit)
        board.pokes.draw(frame)
        self._draw_cup(frame)
        totals = {side: sum(dice) for side, dice in director.round.dice.items()}
        for side, act in board.pokes.over(self.acts).items():
            self._draw_kept_dice(frame, side)
            board.seats.draw(frame, side, act, totals.get(side, 0))
        brief = str(totals.get(director.roller, self._rollers[director.roller]))
        draw_banner(frame, board, Banner(self.headline, director.roller, board.colour(director.roller), brief))
        draw_caption(frame, board, self.caption)
        self._draw_dice(frame, pulse)
        if self._is_won and not board.still:
            effects.stars(frame, board.look, board.layout.places[self._lit].figure, director.progress)
        return background, frame

    @property
    def _is_won(self) -> bool:
        return self._director.shown.winner is not None

    @property
    def _lit(self) -> int:
        winner = self._director.shown.winner
        return self._director.roller if winner is None else winner

    @property
    def acts(self) -> dict[int, Act]:
        return {side: self._act(side) for side in range(len(self.names))}

    def _act(self, side: int) -> Act:
        director = self._director
        now = director.round
        if self._is_won:
            return acting.CHEERING if side == self._lit else acting.CLAPPING[0]
        if side not in now.sides:
            return acting.DOZING
        if side not in now.dice:
            return acting.HOPING if side == director.roller else self.board.seats.watching[side]
        if side not in now.leaders:
            return acting.SLUMPED
        if now.done:
            return acting.STARTLED
        return acting.CHEERING if side == director.roller else acting.HOPING

    def _draw_cup(self, frame: Frame) -> Rect:
        box = self.board.layout.middle
        glow = round(box.height * _CUPS_GLOW)
        frame.put(shapes.glow((glow, glow), self.board.look.theme.gold, 110, 0.2), center=box.center)
        return frame.put(drawing("trophy", box.height, box.height), center=box.center)

    def _draw_kept_dice(self, frame: Frame, side: int) -> None:
        """What they rolled stays before them until the round is over."""
        director = self._director
        if side not in director.round.dice or side == director.roller:
            return
        box = self.board.layout.holdings[side]
        size = round(min(box.height, box.width * _KEPT_DIE))
        first, second = (die(PIPS[pips - 1], size, self.board.tray.finish) for pips in director.round.dice[side])
        frame.put(first, midright=box.center)
        frame.put(second, midleft=box.center)

    def _draw_dice(self, frame: Frame, pulse: int | None) -> None:
        board = self.board
        director = self._director
        if director.moment is Moment.WAITING:
            ask = director.ask
            if ask:
                countdown = None if ask.countdown is None else math.ceil(ask.countdown)
                roll_target(frame, board, ask.seat, board.roll_box, countdown)
            board.tray.draw_waiting(frame, director.roller, [DIE] * DICE, pulse)
        elif director.moment is not Moment.THROWING:
            self._draw_throw(frame, director.shown.throws[-1], 1)
        elif not board.still:
            self._draw_throw(frame, director.shown.thrown().throws[-1], director.progress)

    def _draw_throw(self, frame: Frame, pips: tuple[int, ...], t: float) -> None:
        dice = [RolledDie(DIE, count - 1) for count in pips]
        self.board.tray.draw_throw(frame, self._throw_seed, self._director.roller, dice, t)

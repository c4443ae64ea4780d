"""The roll-off that settles a tie for first place in a series."""

import math
from collections.abc import Iterator
from typing import Any

from pygame import Surface

from game.evening.roll_off_director import Moment, RollOffDirector
from game.evening.showing import Phase, Title
from game.play.session import Session
from game.ui.art import cache
from game.ui.art.frame import Frame
from game.ui.input.intents import Do, Intent
from game.ui.shell.companion import Companion, Showing
from game.ui.shell.corners import draw_corner_button
from game.ui.shell.scene import LONGEST_STEP, Scene, Services
from game.ui.table.acting import PULSES_A_SECOND
from game.ui.table.board import Board
from game.ui.table.layout.hint_spot import HintSpot
from game.ui.table.playback.picture import Style
from game.ui.table.roll_off_table import RollOffTable
from game.ui.table.stage import FIDGETS_FOR
from game.ui.widgets.boxes import Control
from game.words.language import N_
from game.words.terms import sentences


class RollOffScene(Scene):
    keeps_awake = True

    def __init__(self, services: Services, session: Session, guarded: bool) -> None:
        super().__init__(services)
        cache.reset(self.look.size)
        self.guarded = guarded
        self.session = session
        self.director = RollOffDirector(self.evening, session)
        self._announcer = services.announcer
        self._style = self._wanted_style()
        self._table = RollOffTable(self.director, self._style)
        self._prepared = False
        self._told: tuple[Moment, int] | None = None
        """The moment that the sounds and the voice have caught up with."""
        self._told_at = self.gate.now
        self._knocks: list[tuple[float, float]] = []
        self._drawn: object = None
        self._hint_spot: HintSpot | None = None
        self.chore = self._prepare()

    def _wanted_style(self) -> Style:
        return Style(
            self.look,
            self.settings.chip_style,
            True,
            self.settings.reduced_motion,
            False,
            self.settings.room,
            dice=self.settings.dice_style,
        )

    def lay_out(self) -> None:
        self.director.habits = self.settings.habits()
        if self._style != self._wanted_style():
            self._style = self._wanted_style()
            self._table = RollOffTable(self.director, self._style)
            self._prepared = False
            self.chore = self._prepare()

    def _prepare(self) -> Iterator[object]:
        yield from self._table.prepare()
        self._prepared = True
        yield from self._table.warm_up()

    @property
    def tune(self) -> str:
        return "tense"

    @property
    def ready(self) -> bool:
        return self._prepared

    @property
    def in_motion(self) -> bool:
        return self.ready and self.director.moment is Moment.THROWING

    @property
    def board(self) -> Board[Any]:
        return self._table.board

    @property
    def notice_spot(self) -> tuple[int, int]:
        return self.board.layout.middle.center

    @property
    def controls(self) -> list[Control]:
        return [Control("leave", self.corner, self._leave)]

    def showing(self, beneath: Showing) -> Showing:
        director = self.director
        title = Title(director.shown.sides, director.round, bool(director.shown.throws), director.roller)
        ask = director.ask if self.ready else None
        return Showing(Phase.OVER, self.session, title=title, ask=ask, answer=lambda ask, moves: director.throw())

    def draw_companion(self, companion: Companion, frame: Frame) -> None:
        companion.draw(frame, self.board.places, self.board.layout.tray)

    def _leave(self) -> None:
        self.go.scoreboard(self.session, self.guarded)

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.BACK, Do.CYCLE) or (intent.do is Do.TAP and self.corner.collidepoint(intent.at)):
            self._leave()
        elif intent.do in (Do.TAP, Do.CONFIRM, Do.RIGHT) and not intent.repeat and not self._pokes(intent):
            self._roll()
        elif intent.do is Do.KEY and intent.text == "a":
            self.preferences.toggle("auto_roll")

    def child_press(self, intent: Intent) -> None:
        if not self._pokes(intent):
            self._roll()

    def _pokes(self, intent: Intent) -> bool:
        if intent.do is not Do.TAP or not self.ready:
            return False
        return self.board.poke(
            intent.at, self.director.roller, self._table.acts, frozenset(), self.sounds, self.gate.now
        )

    def _roll(self) -> None:
        """The laptop may roll for whoever is asked."""
        if self.ready and self.director.ask and self.gate.accept():
            self.notices.hurry()
            self.director.throw()

    def update(self, seconds: float) -> bool:
        if not self.ready:
            return False
        director = self.director
        director.tick(min(seconds, LONGEST_STEP))
        if director.moment is Moment.OVER:
            self.go.title(self.session, self.guarded)
            return True
        if self._told != (director.moment, len(director.shown.throws)):
            if self._told:
                # Somebody who was reaching for the key must not roll for the next player.
                self.gate.close()
            self._told = (director.moment, len(director.shown.throws))
            self._told_at = self.gate.now
            self._tell()
        while director.moment is Moment.THROWING and self._knocks and self._knocks[0][0] <= director.progress:
            self.sounds.play("bounce", 0.0, self._knocks.pop(0)[1])
        return self._has_changed() | self.board.play_on(self.gate.now)

    def _tell(self) -> None:
        director = self.director
        if director.moment is Moment.WAITING:
            self._knocks = sorted(self._table.knocks())
            self.sounds.play("turn" if director.shown.throws else "drama")
            turn = sentences([self._table.headline])
            self._say(turn if director.shown.throws else f"{self._table.caption} {turn}")
        elif director.moment is Moment.THROWING:
            self.sounds.play("drumroll" if director.is_last_throw else "shake")
        else:
            self.sounds.play("cheer" if director.roller in director.round.leaders or director.round.done else "slump")
            rolled = sentences([self._table.headline])
            self._say(f"{rolled} {self._table.caption}" if director.round.done else rolled)

    def _say(self, words: str) -> None:
        if self.settings.announcer:
            self._announcer.say(words)

    @property
    def _pulse(self) -> int | None:
        if self.settings.reduced_motion or self.gate.now > self._told_at + FIDGETS_FOR:
            return None
        return math.floor(self.gate.now * PULSES_A_SECOND)

    def _has_changed(self) -> bool:
        director = self.director
        ask = director.ask
        moving = director.moment is not Moment.WAITING and not self.settings.reduced_motion
        now = (self._told, self._pulse, math.ceil(ask.countdown or 0) if ask else None)
        changed = now != self._drawn
        self._drawn = now
        return changed or moving

    def draw(self) -> tuple[Surface, Frame]:
        background, frame = self._table.draw(self._pulse)
        if not self.locked:
            draw_corner_button(frame, self.look, self.corner, "list")
        if self.clicker.in_use and not self.locked:
            if self._hint_spot is None or self._hint_spot.layout is not self._table.board.layout:
                self._hint_spot = HintSpot(self.look, self._table.board.layout)
            self._hint_spot.draw(frame, N_("Roll!"), N_("Scoreboard"))
        return background, frame

"""The table: it takes presses and puts the picture together."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.play.session import Session
from game.rules import Choose, Kind, LcrState, Roll, Shuffle
from game.ui import flow
from game.ui.art import cache
from game.ui.art.frame import Frame
from game.ui.input import child_lock
from game.ui.input.intents import Do, Intent
from game.ui.shell.overlays import draw_corner_button
from game.ui.shell.scene import Scene
from game.ui.table import effects, signs
from game.ui.table.board import Board
from game.ui.table.dice_pad import DicePad
from game.ui.table.host import Host
from game.ui.table.lama_board import LamaBoard
from game.ui.table.layout import stage_need, table_layout
from game.ui.table.lcr_board import LcrBoard
from game.ui.table.prompts import draw_prompt, roll_target
from game.ui.widgets.boxes import Control, Sheet

if TYPE_CHECKING:
    from game.ui.shell.app import App

_STEPS = {Do.LEFT: -1, Do.UP: -1, Do.PREVIOUS: -1, Do.RIGHT: 1, Do.DOWN: 1, Do.NEXT: 1}
_SWITCHES = {"a": ("auto_roll", "Auto-roll"), "o": ("odds", "Live odds"), "t": ("coach", "The coach")}
CALM = 0.35
"""At instant pace, computers change the picture no oftener than this, or it would flash."""


class Table(Scene):
    keeps_awake = guarded = True
    corner_icons: tuple[str, ...] = ("pause", "help")

    def __init__(self, app: "App", session: Session, ready: bool = True) -> None:
        super().__init__(app)
        cache.reset(app.look.size)
        self.session, self.host = session, Host(app, session, self._pan)
        self.pad: DicePad | None = None
        self._made_for: object = None
        self._held: tuple[float, Frame] | None = None
        match = session.match
        if not ready and match.setup.starts_by == "spinner" and self.host.speed:
            self.host.playback.spin(match.state)
        if isinstance(match.prompt, Shuffle) and not session.over and (move := session.next_move()):
            self.host.play(move)
        if ready:
            self.host.playback.finish()
        self.host.greet()
        if any(player.bot == "expert" for player in match.setup.players):
            app.adviser.start()
        if self.locked:
            app.notices.add(child_lock.explanation())

    def enter(self) -> None:
        self.host.settle()
        self.host.odds.ask_again()
        self._held = None

    def lay_out(self) -> None:
        look, setup, settings = self.app.look, self.session.match.setup, self.app.settings
        wanted = (look, setup.players, settings.chip_style, settings.pips, settings.reduced_motion)
        if wanted == self._made_for:
            return
        first, self._made_for, self._held = self._made_for is None, wanted, None
        lock = self.corner.move(-look.px(100), 0).move_to(height=look.px(34))
        state = self.session.match.state
        buttons = self.has_buttons or not isinstance(state, LcrState) or state.wild != "off"
        corners, need = (self.corner, lock, self._help), stage_need(look, buttons)
        layout = table_layout(look, len(setup.players), setup.game != "lcr", corners, need)
        lcr = isinstance(state, LcrState)
        self.board: Board = LcrBoard(self.host, look, layout, buttons) if lcr else LamaBoard(self.host, look, layout)
        # The first roll mustn't stutter, and a window being dragged mustn't wait for dice at every size.
        self.chore = self._warm_up()
        for _ in self.chore if first and self.host.speed else ():
            pass

    @property
    def has_buttons(self) -> bool:
        return self.session.match.setup.real_dice

    def _warm_up(self) -> Iterator[object]:
        board = self.board
        yield from board.warm_up()
        for seat, player in enumerate(board.players):
            signs.draw_pill(Frame(), board, seat)
            if not player.bot:
                roll_target(Frame(), board, seat)
            yield None

    @property
    def _help(self) -> Rect:
        return self.corner.move_to(left=self.app.look.size[0] - self.corner.right)

    @property
    def notice_spot(self) -> tuple[int, int]:
        return self.board.caption.center

    @property
    def takes_dots(self) -> bool:
        return self._pad() is not None

    def _pan(self, seat: int) -> float:
        return 2 * self.board.layout.seats[seat].centerx / self.app.look.size[0] - 1

    def _pad(self) -> DicePad | None:
        host = self.host
        if not (host.asks_person and host.match.setup.real_dice and isinstance(host.prompt, Roll)):
            self.pad = None
        elif self.pad is None or self.pad.prompt != host.prompt:
            self.pad = DicePad(host, host.prompt, self._play)
        return self.pad

    def update(self, seconds: float) -> bool:
        host = self.host
        if host.resting and (host.between_rounds or self.session.over):
            self.finish_round()
            return True
        changed = host.update(seconds)
        if self._held and (self._held[0] + CALM < self.app.gate.now or host.asks_person):
            self._held, changed = None, True
        return changed

    def finish_round(self) -> None:
        from .round_scores import RoundScores

        # A press meant for the end of the animation mustn't dismiss the scores unseen.
        self.app.gate.close()
        if self.host.between_rounds:
            self.host.scored = True
            if self.host.speed or not self.session.unattended:
                self.app.push(RoundScores(self.app, self.session))
        else:
            flow.game_over(self.app, self.session)

    def handle(self, intent: Intent) -> None:
        if (pad := self._pad()) and pad.key(intent):
            return
        if intent.do is Do.TAP and self.corner.collidepoint(intent.at):
            self.unlock()
        elif (intent.do is Do.TAP and self._help.collidepoint(intent.at)) or (
            intent.do is Do.KEY and intent.text == "h"
        ):
            self.help()
        elif intent.do is Do.BACK:
            self.unlock()
        elif intent.do in (Do.TAP, Do.CONFIRM):
            self._press(intent, anywhere=False)
        elif intent.do in _STEPS:
            self._steer(_STEPS[intent.do])
        elif intent.do is Do.AGAIN and not self.host.show_last_roll():
            self.app.notices.add("Nobody has rolled yet.", urgent=True)
        elif intent.do is Do.KEY:
            self._shortcut(intent.text)

    def child_press(self, intent: Intent) -> None:
        pad = self._pad()
        if pad and intent.do in _STEPS:
            self._steer(_STEPS[intent.do])
        elif not (pad and pad.key(intent)):
            self._press(intent, anywhere=True)

    def unlock(self) -> None:
        from .pause import Pause

        self.app.push(Pause(self.app, self))

    def help(self) -> None:
        flow.how_to_play(self.app, self.session.match.setup.game)

    def undo(self) -> None:
        self.pad = self._held = None
        self.app.notices.add(self.host.undo(), urgent=True)

    def _shortcut(self, letter: str) -> None:
        prompt = self.host.prompt
        if letter == "u":
            if self.app.gate.accept():
                self.undo()
        elif letter == "p":
            self.unlock()
        elif letter in _SWITCHES:
            key, name = _SWITCHES[letter]
            self.app.change(**{key: not getattr(self.app.settings, key)})
            idle = ", but it can’t throw real dice" * (key == "auto_roll" and self.host.match.setup.real_dice)
            self.app.notices.add(f"{name} is {'on' + idle if getattr(self.app.settings, key) else 'off'}.", urgent=True)
            self.host.settle()
        elif self.host.asks_person and isinstance(prompt, Choose) and not isinstance(self.host.shown, LcrState):
            for move in prompt.moves:
                if move.partition(" ")[2] == (letter.upper() or None) or move == {"r": "roll", "q": "quit"}.get(letter):
                    self._play(move)

    def _steer(self, step: int) -> None:
        host = self.host
        if pad := self._pad():
            keys = [control.key for control in self.controls if not control.key.startswith("table ")]
            pad.focus = keys[(keys.index(pad.focus) + step) % len(keys)] if pad.focus in keys else keys[0]
        elif host.asks_person and isinstance(host.prompt, Choose):
            moves = host.prompt.moves
            host.steer(moves[(moves.index(host.highlight) + step) % len(moves)])

    @property
    def controls(self) -> list[Control]:
        return self._prompt().controls

    def _press(self, intent: Intent, anywhere: bool) -> None:
        host, tap = self.host, intent.do is Do.TAP
        if not host.resting:
            if self.app.gate.accept():
                host.playback.finish()
            return
        if not host.asks_person:
            return
        pad, controls = self._pad(), self.controls
        hit = [one for one in controls if (one.rect.collidepoint(intent.at) if tap else pad and one.key == pad.focus)]
        if hit:
            hit[-1].action()
        elif pad:
            return
        elif tap and not anywhere and isinstance(host.prompt, Choose) and not isinstance(host.shown, LcrState):
            # A tap that misses a card mustn't play another one.
            if "roll" in host.prompt.moves:
                self._play("roll")
        else:
            self._play(host.default_move())

    def _play(self, move: str) -> None:
        if self.app.gate.accept():
            self.pad = self._held = None
            self.app.notices.hurry()
            self.host.play(move)

    def _prompt(self) -> Sheet:
        sheet = Sheet(self.app.look)
        if pad := self._pad():
            pad.draw(sheet, self.board)
        elif self.host.asks_person:
            draw_prompt(sheet, self.board, self._play)
        return sheet

    def caption(self) -> str:
        pad = self._pad()
        return pad.caption if pad else signs.caption_of(self.host)

    def draw(self) -> tuple[Surface, Frame]:
        board, host, frame = self.board, self.host, Frame()
        if self._held:
            return board.background, self._held[1]
        host.follow_odds()
        beat, t = host.playback.beat, host.playback.progress
        board.draw(frame)
        signs.draw_banner(frame, board)
        if not self.app.notices.waiting:  # a notice takes the caption's place
            signs.draw_caption(frame, board, self.caption())
        frame += self._prompt().frame
        for box, name in () if self.locked else zip((self.corner, self._help), self.corner_icons, strict=False):
            draw_corner_button(frame, board.look, box, name)
        if beat is None:
            if not host.speed and not host.asks_person:
                self._held = (self.app.gate.now, frame)
        elif beat.event is None:
            target = board.layout.seats[beat.after.turn].center
            if not board.still or t > signs.SPINNER_STOPS:
                effects.spinner(frame, board.look, board.arena, target, t / signs.SPINNER_STOPS)
        elif beat.kind is Kind.ROLLED:
            board.thrown_dice(frame, beat, t)
        else:
            if beat.kind is Kind.WON:
                board.winners(frame, beat, t)
            board.draw_flights(frame, beat, t)
            if not board.still:
                board.celebrate(frame, beat, t)
        return board.background, frame

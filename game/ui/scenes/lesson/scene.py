"""How to play: a marked practice on the real table, in which the learner makes the moves."""

from dataclasses import replace
from typing import Any

from pygame import Surface

from game.play.feed import Ask
from game.play.match import Match
from game.play.practice import Drill, Practice, practice_table
from game.rules import Choose
from game.rules.moves import Verb
from game.ui.art.frame import Frame
from game.ui.games.registry import VIEWS
from game.ui.input.intents import Do, Intent
from game.ui.shell.scene import LONGEST_STEP, Action, Services
from game.ui.table import practice_signs, signs
from game.ui.table.buttons import RUN, Answers
from game.ui.table.controls.play_scene import STEPS, PlayScene
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.tips import Tips, settled
from game.ui.table.stage import Stage
from game.ui.widgets.boxes import Control, Sheet
from game.words.games.registry import TEXTS
from game.words.language import _
from game.words.terms import dotted, sentences

_FIRST_CARD_SECONDS = 2.5
_CARD_SECONDS = 1.4
_SECONDS_AFTER_A_PART = 0.5


class Lesson(PlayScene):
    director: Practice

    def __init__(self, services: Services, match: Match | None = None, then: Action | None = None) -> None:
        """For the game in play, which waits, or else for the next table's. `then` follows it."""
        super().__init__(services)
        chosen = match.setup if match else self.evening.table.setup
        setup = practice_table(chosen, match.state.turn if match else chosen.first)
        self.parts = TEXTS[setup.game].lesson(setup.start())
        self.finished = False
        self._setup = setup
        self._then = then
        self._promise = _("Your game is waiting") if match or then else _("Nothing here counts")
        self._adviser = services.adviser
        self._announcer = services.announcer
        self._unsaid = ""
        self._begin(0)

    def _begin(self, number: int) -> None:
        part = self.parts[number]
        self.part = number
        self.finished = False
        drill = Drill(part.position, [line.move for line in part.lines], part.free_ending)
        self.director = Practice(self._setup, drill, self._adviser, self._nudge)
        self.stage = Stage(self._services, self.director, VIEWS[self._setup.game])
        self.tips = Tips(part, self.stage.teller.names, self.stage.presenter.playback, self._say)
        self._card_left = _CARD_SECONDS if number else _FIRST_CARD_SECONDS
        self._lingered = 0.0
        self._say(_(part.title) if number else sentences([_("Practice"), self._promise]))
        self.enter()

    def _go_to(self, number: int) -> None:
        before = self.stage
        before.presenter.odds.stop()
        self._begin(number)
        if before.ready:
            self.stage.take_board_of(before)
        self.lay_out()

    def enter(self) -> None:
        self.stage.adopt("normal", speaks=False)

    @property
    def on_card(self) -> bool:
        """A title card stands in place of the table."""
        return self._card_left > 0

    def _say(self, words: str) -> None:
        # Not at once: the voice is hushed as a scene opens.
        self._unsaid = words

    def _nudge(self) -> None:
        self.tips.nudge(_("Not this time. Tap where the hand points."))

    def _answers(self, ask: Ask) -> Answers:
        """Why a card can't be played is told in the tip's place."""
        return replace(super()._answers(ask), say=self.tips.nudge, steering=True)

    def update(self, seconds: float) -> bool:
        seconds = min(seconds, LONGEST_STEP)
        if self._unsaid and self.settings.announcer:
            self._announcer.say(self._unsaid)
        self._unsaid = ""
        if not self.ready:
            return False
        if self.on_card:
            if not (self._announcer.speaking and seconds >= self._card_left):
                self._card_left -= seconds
            if not self.on_card:
                self._close_card()
            return not self.on_card
        return self._play(seconds)

    def _close_card(self) -> None:
        self._card_left = 0.0
        # A press meant for the card mustn't roll before the tip has been seen.
        self.gate.close()
        if self.finished:
            self._leave()
        else:
            self.tips.follow(self.director.made)

    def _play(self, seconds: float) -> bool:
        presenter = self.stage.presenter
        words = self.tips.words
        if not self.notices.waiting:
            self.tips.pass_time(seconds, self._announcer.speaking > 0)
        # The notes tell of the scoring, so no page of scores follows a round.
        presenter.round_ended = False
        changed = self.stage.update(self.tips.allowed(seconds))
        self.tips.follow(self.director.made)
        if self.director.over and presenter.resting and self.tips.read:
            self._lingered += seconds
            if self._lingered > _SECONDS_AFTER_A_PART:
                self._go_on()
                return True
        return changed or self.tips.words != words

    def _go_on(self) -> None:
        if self.part + 1 < len(self.parts):
            self._go_to(self.part + 1)
        else:
            self.finished = True
            self._card_left = _FIRST_CARD_SECONDS
            self._say(_("You are ready!"))

    def _go_back(self) -> None:
        """To the start of this part, and from there to the one before."""
        if self.director.made:
            self._go_to(self.part)
        elif self.part:
            self._go_to(self.part - 1)
        else:
            self._leave()

    def _leave(self) -> None:
        self.stage.presenter.odds.stop()
        # A last tap mustn't roll in the game that has been waiting.
        self.gate.close()
        self.go.back(self._then)

    def _buttons(self) -> Sheet:
        sheet = Sheet(self.look)
        practice_signs.draw_buttons(sheet, self._go_back, self._leave, self.finished)
        return sheet

    @property
    def controls(self) -> list[Control]:
        on_table = [] if self.on_card else super().controls
        return on_table + self._buttons().controls

    def handle(self, intent: Intent) -> None:
        self.stage.stir()
        ask = self.stage.presenter.ask
        choosing = not self.on_card and ask is not None and isinstance(ask.prompt, Choose)
        # A clicker may send arrows. They choose where there is a choice, and are its two buttons elsewhere.
        arrows_click = not intent.repeat and not choosing
        if intent.do is Do.BACK:
            self._leave()
        elif intent.do in (Do.AGAIN, Do.CYCLE, Do.ERASE) or (intent.do is Do.LEFT and arrows_click):
            if not intent.repeat and self.gate.accept():
                self._go_back()
        elif intent.do in (Do.TAP, Do.CONFIRM) or (intent.do is Do.RIGHT and arrows_click):
            self._press(intent)
        elif choosing and intent.do in STEPS:
            self._steer(STEPS[intent.do])
        elif choosing and intent.do is Do.KEY:
            self._play_letter(intent.text)

    def _press(self, intent: Intent) -> None:
        ask = self.stage.presenter.ask
        control = self._pressed(intent)
        if control and control.key in (practice_signs.BACK, practice_signs.SKIP):
            if self.gate.accept():
                control.action()
        elif self.on_card:
            if self.gate.accept():
                self._close_card()
        elif self.pokes(intent):
            return
        elif ask is None:
            if self.gate.accept():
                self.tips.hurry()
        elif intent.do is Do.TAP and control is None and ask.suggestion not in ("", Verb.ROLL):
            if self.gate.accept():
                self._nudge()
        else:
            self._respond(ask, intent, anywhere=False)

    @property
    def _run(self) -> tuple[str, ...]:
        """Only one that the lesson asks for, and that would pass over no tip."""
        run = super()._run
        made = self.director.made
        lines = self.parts[self.part].lines[made : made + len(run)]
        if tuple(line.move for line in lines) != run or any(line.tip for line in lines[1:]):
            return ()
        return run

    def pointed_at(self, controls: list[Control]) -> Control | None:
        """What makes the next move: the thing itself on the table, or else its button."""
        if self.on_card or self.stage.presenter.ask is None:
            return None
        by_key = {control.key: control for control in controls}
        move = self.director.expected
        if self._on_run:
            return by_key[RUN]
        return by_key.get(f"table {move}") or by_key.get(move)

    def _has_own_hand(self, target: Control) -> bool:
        """The target for a roll has one, and so has the highlighted card."""
        is_a_card = bool(self.stage.board.layout.hand) and target.key.startswith("table ")
        return is_a_card or target.key == Verb.ROLL

    def draw(self) -> tuple[Surface, Frame]:
        now = self.stage.picture()
        if self.on_card:
            frame = Frame()
            background = self.stage.board.backdrop.draw(frame, 0)
            frame += self._card()
        else:
            prompt = self._prompt(now)
            background, frame = self.stage.draw(settled(now), None, prompt.frame, self._signs(now))
            target = self.pointed_at(prompt.controls)
            if target and not self._has_own_hand(target):
                practice_signs.draw_hand(frame, self.look, target.rect, now.pulse)
        practice_signs.draw_border(frame, self.look)
        frame += self._buttons().frame
        return background, frame

    def _progress(self) -> str:
        return _("Practice {number} of {count}").format(number=self.part + 1, count=len(self.parts))

    def _card(self) -> Frame:
        frame = Frame()
        if self.finished:
            above = _("That was the practice")
            title = _("You are ready!")
        else:
            above = self._progress()
            title = _(self.parts[self.part].title)
        practice_signs.draw_title_card(frame, self.stage.board, above, title, self._promise)
        return frame

    def _signs(self, now: Picture[Any]) -> Frame:
        frame = Frame()
        board = self.stage.board
        heading = dotted(_("Practice"), signs.banner_of(board, now).words)
        practice_signs.draw_heading(frame, board, heading, self._promise)
        if not self.notices.waiting:  # a notice takes the tip's place
            practice_signs.draw_tip(frame, board, self.tips.words, self.tips.nudging)
        return frame

"""The table in live play: it turns presses into moves for the director."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from pygame import Surface

from game.evening.showing import Phase
from game.people.seat import Seat, everyone
from game.play.director import Director
from game.play.feed import Ask
from game.rules import Choose, Kind
from game.ui.art.frame import Frame, Kept
from game.ui.art.text.text import shown_members
from game.ui.art.theme import Look
from game.ui.games.registry import VIEWS
from game.ui.input import child_lock
from game.ui.input.intents import PRESSES, Do, Intent
from game.ui.shell.companion import Glimpse, Showing
from game.ui.shell.corners import draw_corner_button, left_corner, right_corner
from game.ui.shell.scene import LONGEST_STEP, Services
from game.ui.table.buttons import RUN, Spec
from game.ui.table.controls.child_play import ChildPlayScene
from game.ui.table.controls.clicker_bar import ClickerBar, Victims
from game.ui.table.controls.dice_pad import DicePad
from game.ui.table.controls.play_scene import STEPS
from game.ui.table.controls.real_dice import RealDice
from game.ui.table.layout.hint_spot import HURRY, LAST_ROLL, UNDO_OR_PAUSE
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.playback import Interlude
from game.ui.table.stage import Stage
from game.ui.widgets.boxes import Control, Sheet
from game.ui.widgets.buttons import clicker_light
from game.ui.widgets.clicker_hint import DO_WHAT_IS_LIT, MOVE_THE_LIGHT
from game.words import terms
from game.words.language import N_, _
from game.words.memories import memory_told
from game.words.seat_changes import undone

_MOST_IN_TURN = 9
"""No hand of cards gives more choices."""
# By key: the setting, and what is said when it goes on and off.
_SWITCHES = {
    "a": ("auto_roll", N_("Auto-roll is on."), N_("Auto-roll is off.")),
    "o": ("odds", N_("Live odds are on."), N_("Live odds are off.")),
    "t": ("coach", N_("The coach is on."), N_("The coach is off.")),
}


class Table(ChildPlayScene):
    guarded = True

    def __init__(self, services: Services, director: Director, ready: bool) -> None:
        super().__init__(services)
        self.director = director
        self.session = director.session
        setup = self.session.match.setup
        self.stage = Stage(services, director, VIEWS[setup.game], buttons=setup.real_dice)
        self.stage.cheers = self._draw_cheers
        self.presenter = self.stage.presenter
        self._real_dice = RealDice(services, director, self.stage, self._answer)
        self._undo_notice = ""
        self._corners = Kept(_draw_corners)
        self._bar = ClickerBar(self._bar_buttons)
        self._victims: Victims | None = None
        self._backs = 0
        """How far a clicker's Back has moved the light round the choices."""
        self._replayed = False
        """Back has shown the last roll, so its next press goes on to the bar."""
        director.follow(lambda step: self.notices.withdraw(self._undo_notice))
        director.follow(lambda step: self._light_home())
        self.stage.adopt()
        self.stage.open(ready)
        if any(player.bot == "expert" for player in setup.players):
            services.adviser.start()
        match = self.session.match
        self._recalls_at = None if match.rolls else len(match.moves)
        """The line from their past stays until the next move."""
        self._memory = self._recall()
        if self._memory and self.settings.announcer:
            self.presenter.narrator.recall(terms.sentences([self._memory]))
        if self._memory and self.locked:
            # The notice about the lock would hide it, so that comes second.
            self.notices.withdraw(child_lock.explanation())
            self.notices.add(self._memory)
        if self.locked:
            self.notices.add(child_lock.explanation())

    def _recall(self) -> str:
        match = self.session.match
        memory = self.evening.memory_for(self.session) if self._recalls_at == len(match.moves) else None
        names = chain.from_iterable(shown_members(match.setup.players))
        by_id = {person.id: name for person, name in zip(everyone(match.setup.players), names, strict=True)}
        return memory_told(memory, by_id) if memory else ""

    def _caption(self, now: Picture[Any]) -> str | None:
        """In place of the usual one."""
        if self.pad:
            return self.pad.caption
        match = self.session.match
        if self._memory and self._recalls_at == len(match.moves) and not now.hint:
            return terms.dotted(terms.series_game(match.setup.series), self._memory)
        return None

    def enter(self) -> None:
        self._memory = self._memory and self._recall()  # a name may have changed
        self._light_home()
        self.stage.adopt()

    @property
    def takes_dots(self) -> bool:
        return self.session.match.setup.real_dice and "." in self.stage.view.dice.faces

    @property
    def pad(self) -> DicePad | None:
        return self._real_dice.pad

    def update(self, seconds: float) -> bool:
        presenter = self.presenter
        if presenter.scores_due or (presenter.resting and self.session.over):
            self._finish_round()
            return True
        if self._bar.lit and self._bar.gives_up(min(seconds, LONGEST_STEP)):
            self._light_home()
            self.gate.close()  # a press meant for the bar mustn't make a move
            return True
        if self._bar.lit and presenter.resting:
            return self.stage.play_on()  # computers and the countdown wait
        if self.locked:
            self._highlight_what_a_press_plays()
        asked = presenter.ask
        changed = self.stage.update(seconds)
        if presenter.scores_due:
            self._finish_round()  # at once, or a frame would name the winner first
            return True
        if self._real_dice.catch_up():
            changed = True
        if asked and (presenter.ask is None or presenter.ask.number != asked.number):
            # The countdown has rolled. Somebody reaching for the key must not roll for the next player.
            self.gate.close()
        return changed

    def showing(self, beneath: Showing) -> Showing:
        presenter = self.presenter
        return Showing(
            Phase.RESTING if self.ready and presenter.resting else Phase.MOVING,
            self.session,
            ask=presenter.ask,
            answer=self._take_answer,
            glimpse=self._glimpse,
            up=presenter.up,
            beat=presenter.playback.beat,
            change_seats=self.change_seats,
            cover=self._cover,
        )

    def _take_answer(self, ask: Ask, moves: Sequence[str]) -> None:
        if len(moves) > 1:
            self.director.submit_run(ask.seat, ask.number, moves)
        else:
            self.director.submit(ask.seat, ask.number, moves[0])

    def _cover(self, seats: frozenset[int]) -> bool:
        if seats == self.session.on_phones:
            return False
        self.session.on_phones = seats
        self.stage.adopt()
        return True

    def _glimpse(self) -> Glimpse:
        now = self.stage.picture()
        beat = self.presenter.playback.beat
        # A table that rests may yet be waiting for the disk, or holding a picture so as not to flash.
        at_rest = not (beat or now.beat) and now.view == self.session.screen_view(self.session.match.state)
        is_latest = not self.presenter.round_ended and (beat.kind is Kind.WON if beat else at_rest)
        return Glimpse(now.state, self.presenter.seating, now.last_turn, is_latest)

    def _draw_cheers(self, frame: Frame) -> None:
        if self._services.companion and self.on_top:
            self._services.companion.draw(frame, self.stage.board.places, self.stage.board.layout.tray)

    def _finish_round(self) -> None:
        # A press meant for the end of the animation mustn't dismiss the scores unseen.
        self.gate.close()
        if not self.presenter.round_ended:
            self.go.scoreboard(self.session, just_won=True)
            return
        self.presenter.round_ended = False
        if not (self.presenter.instant and self.session.unattended):
            from .round_scores import RoundScores  # for start-up time

            self.open(RoundScores, self.stage, self.session.match, self.session.unattended, self.pause)

    def handle(self, intent: Intent) -> None:
        self.stage.stir()
        if self.pokes(intent):
            return
        if self.presenter.playback.protected or self._clicks(intent) or self._real_dice.takes(intent):
            return
        tap = intent.do is Do.TAP
        # A clicker may send arrows. They choose where there is a choice, and are its two buttons elsewhere.
        arrows_click = not intent.repeat and not self._offers_a_choice
        if intent.do is Do.BACK or (tap and self.corner.collidepoint(intent.at)):
            self.pause()
        elif tap and left_corner(self.look).collidepoint(intent.at):
            self._help()
        elif tap or intent.do is Do.CONFIRM or (intent.do is Do.RIGHT and arrows_click):
            self._press(intent, anywhere=self.stage.view.any_tap_chooses)
        elif intent.do is Do.AGAIN or (intent.do is Do.LEFT and arrows_click):
            self._show_last_roll()
        elif intent.do in STEPS:
            self._steer(STEPS[intent.do])
        elif intent.do is Do.KEY:
            self._shortcut(intent.text)

    def _clicks(self, intent: Intent) -> bool:
        """True if the press moved a clicker's light, or was for its bar."""
        if intent.do is Do.CYCLE:
            self._move_light()
            return True
        if intent.do not in PRESSES:
            return False
        if self._bar.lit and intent.do in (Do.CONFIRM, Do.TAP):
            self._press_bar(intent)
            return True
        if self._victims and self._victims.group and intent.do is Do.CONFIRM:
            self._victims.enter()
            return True
        self._light_home()
        if intent.clicked and self._pad_is_unlit:
            self._steer(1)
            return True
        return False

    @property
    def _pad_is_unlit(self) -> bool:
        """It starts so, or a late press would enter a die."""
        return self.pad is not None and not self.pad.focus

    @property
    def _choices(self) -> int:
        return len(self._pad_keys()) if self.pad else super()._choices

    def _move_light(self) -> None:
        """Once round the choices, or to the last roll if there are none; then along the bar, and home."""
        ask = self.presenter.ask
        if self._bar.lit:
            self._bar.move_light()
        elif self._pad_is_unlit:
            self._steer(1)
        elif self._victims and not self._victims.move_light():
            self._open_bar()
        elif ask and isinstance(ask.prompt, Choose) and self._choices > _MOST_IN_TURN:
            self._victims = self._victims or Victims(ask.prompt.moves)
            self.director.steer(self._victims.move)
        elif self._choices > 1:
            self._steer(1)
            self._backs += 1
            if self._backs >= self._choices:
                self._open_bar()
        elif self._replayed:
            self._open_bar()
        else:
            self._replayed = True
            self._show_last_roll()

    def _open_bar(self) -> None:
        self._light_home()
        self.presenter.playback.skip()  # or the dice would roll under it
        self._bar.move_light()

    def _light_home(self) -> None:
        self._backs = 0
        self._replayed = False
        self._victims = None
        self._bar.close()

    def _bar_buttons(self) -> list[Spec]:
        """The harmless one first, for a light that has gone a step too far."""
        return [
            Spec("last roll", _(LAST_ROLL), "again", self._show_last_roll),
            Spec("undo", _("Undo"), "undo", self._ask_to_undo),
            Spec("pause", _("Pause"), "pause", self.pause),
        ]

    def _press_bar(self, intent: Intent) -> None:
        pressed = self._pressed(intent) if intent.do is Do.TAP else self._bar.lit
        self._light_home()
        self.gate.close()
        if pressed:
            pressed.action()

    def _ask_to_undo(self) -> None:
        if self.session.can_undo:
            self.go.confirm_undo(self.undo)
        else:
            self.undo()  # which says that it can't

    def _back_does(self) -> str:
        if self._bar.lit or self._choices > 1:
            return MOVE_THE_LIGHT
        return UNDO_OR_PAUSE if self._replayed else LAST_ROLL

    @property
    def _offers_a_choice(self) -> bool:
        ask = self.presenter.ask
        return self.pad is not None or (ask is not None and isinstance(ask.prompt, Choose))

    def child_press(self, intent: Intent) -> None:
        """It hurries nothing. It only ever answers what is being asked."""
        self.stage.stir()
        ask = self.presenter.ask
        if self.pokes(intent) or ask is None:
            return
        if self.pad and intent.do in STEPS:
            self._steer(STEPS[intent.do])
        elif isinstance(ask.prompt, Choose):
            self._child_chooses(ask, intent)
        elif not self._real_dice.takes(intent):
            self._respond(ask, intent, anywhere=True)

    def lock_opened(self) -> None:
        self.pause()

    def pause(self) -> None:
        from .pause import Pause  # for start-up time

        self.open(Pause, self)

    def _help(self) -> None:
        from game.ui.scenes.lesson.scene import Lesson  # for start-up time

        self.open(Lesson, self.session.match)

    def _show_last_roll(self) -> None:
        if not self.presenter.show_last_roll():
            self.notices.add(_("Nobody has rolled yet."), urgent=True)

    def change_seats(self, move: str, arriving: Seat | None = None) -> None:
        self._real_dice.forget_typed_ahead()
        self.notices.hurry()
        self.director.change_seats(move, arriving)

    def announce(self, words: str) -> None:
        self.presenter.narrator.note(words)
        self.notices.add(words, urgent=True)

    def undo(self) -> None:
        seated = self.session.match.setup.players
        of_a_team = self.session.match.undoes_a_team_change
        if not self.director.undo():
            self.notices.add(_("There is nothing to undo."), urgent=True)
            return
        self._real_dice.clear_pad()
        self._real_dice.forget_typed_ahead()
        self.presenter.jump()
        name = self.stage.teller.calling(self.presenter.up).names[self.session.match.state.turn]
        self._undo_notice = _("Undone. It is {name}’s turn again.").format(name=name)
        self._undo_notice = undone(seated, self.session.match.setup.players) or self._undo_notice
        if of_a_team:
            self._undo_notice = _("Undone. The team is as it was.")
            self.lay_out()
        self.announce(self._undo_notice)

    def _shortcut(self, letter: str) -> None:
        if letter == "u":
            if self.gate.accept():
                self.undo()
        elif letter == "p":
            self.pause()
        elif letter == "h":
            self._help()
        elif letter in _SWITCHES:
            self._switch(*_SWITCHES[letter])
        else:
            self._play_letter(letter)

    def _switch(self, key: str, on: str, off: str) -> None:
        self.preferences.toggle(key)
        self.stage.adopt()
        if not getattr(self.settings, key):
            words = _(off)
        elif key == "auto_roll" and self.session.match.setup.real_dice:
            words = _("Auto-roll is on, but it can’t throw real dice.")
        elif key == "auto_roll" and not self.stage.view.auto_roll_helps:
            words = _("Auto-roll is on, but in this game you choose each roll yourself.")
        else:
            words = _(on)
        self.notices.add(words, urgent=True)

    def _pad_keys(self) -> list[str]:
        return [control.key for control in self.controls if not control.key.startswith("table ")]

    def _steer(self, step: int) -> None:
        pad = self.pad
        if pad:
            keys = self._pad_keys()
            pad.focus = keys[(keys.index(pad.focus) + step) % len(keys)] if pad.focus in keys else keys[0]
        else:
            super()._steer(step)

    def _pressed(self, intent: Intent) -> Control | None:
        if intent.do is not Do.TAP and self.pad:
            return self._control(self.pad.focus)
        return super()._pressed(intent)

    def _press(self, intent: Intent, anywhere: bool) -> None:
        """With `anywhere`, a tap that hits nothing plays the highlighted move."""
        playback = self.presenter.playback
        if playback.beat and playback.beat.interlude is Interlude.SEATING and self.gate.open:
            # The seating adds no step to the game: whoever presses has come to roll.
            playback.skip_beat()
        ask = self.presenter.ask
        if ask:
            self._respond(ask, intent, anywhere)
        elif playback.beat and self.gate.accept():
            playback.skip()

    def _throw(self, ask: Ask) -> None:
        if not self.pad:
            super()._throw(ask)

    def _submit(self, ask: Ask, move: str) -> None:
        self._real_dice.clear_pad()
        super()._submit(ask, move)

    def _prompt(self, now: Picture[Any]) -> Sheet:
        sheet = Sheet(self.look)
        if self._bar.lit:
            self._bar.draw(sheet, self.stage.board)
        elif self._victims and self._victims.group:
            self._victims.draw(sheet, self.stage.board)
        elif self.pad:
            self.pad.draw(sheet, self.stage.board)
        else:
            return super()._prompt(now)
        return sheet

    def _lit_by_clicker(self) -> str:
        """The key that Back has moved the light to, if it has."""
        ask = self.presenter.ask
        if self._bar.lit:
            return self._bar.lit.key
        if self.pad:
            return self.pad.focus if self.clicker.in_use else ""
        if not (ask and (self._backs or self._victims)):
            return ""
        if self._victims and self._victims.group:
            return "group"
        return self._stand_in if self._private else RUN if self._on_run else ask.suggestion

    def draw(self) -> tuple[Surface, Frame]:
        now = self.stage.picture()
        sheet = self._prompt(now)
        prompt = sheet.frame
        key = self._lit_by_clicker()
        lit = [control.rect for control in sheet.controls if control.key.removeprefix("table ") == key]
        prompt += [clicker_light(self.look, box) for box in lit]
        if not self.locked:
            self._corners(prompt, self.look)
        forward = DO_WHAT_IS_LIT if self._bar.lit or self.presenter.ask else HURRY
        self.draw_clicker_hint(prompt, forward, self._back_does())
        return self.stage.draw(now, self._caption(now), prompt)


def _draw_corners(frame: Frame, look: Look) -> None:
    draw_corner_button(frame, look, right_corner(look), "pause")
    draw_corner_button(frame, look, left_corner(look), "help")

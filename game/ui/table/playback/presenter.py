"""Turns a feed's moves into pictures, one moment at a time."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game import chance
from game.people.teams import Up
from game.play.feed import Ask, Feed
from game.play.habits import Habits
from game.play.match import Step, turns
from game.play.rotation import Rotation
from game.rules import Choose, Event, Kind, Prompt, Roll
from game.rules.moves import Move, changes_seats
from game.ui.art.text.text import shown_members, shown_subjects
from game.ui.shell.scene import LONGEST_STEP
from game.words.teams import Cast

from .live_odds import LiveOdds
from .narrator import Narrator
from .picture import Picture, RolledDie
from .playback import Cue, Interlude, Playback, Toss
from .props import Props, PropsLog

_LONGEST_TURN = 8
"""In moves, with one to spare."""
_STALL = 1.0
"""A longer step is a shut lid or a dragged window, not a slow frame."""
_HINT_WAITS = 2.5
"""The last player's roll gets this long in the caption before the coach speaks."""


class Presenter:
    def __init__(
        self,
        feed: Feed,
        playback: Playback,
        props: Props,
        odds: LiveOdds,
        narrator: Narrator,
        sound: Callable[[Cue], None],
    ) -> None:
        self.feed = feed
        self.playback = playback
        self.odds = odds
        self.narrator = narrator
        self.round_ended = False
        """A round has ended whose scores have yet to be shown."""
        self._session = feed.session
        self._match = feed.session.match
        self._sound = sound
        self._props = PropsLog(self._match, props)
        self._rotation = Rotation(self._match)
        self._habits = Habits()
        self._shows_odds = False
        self._aloud = False
        self._entered_sides: dict[int, tuple[int | None, ...]] = {}
        self._tables: object = None
        """The players whom the narrator has been told of."""
        self._unkept: list[tuple[Step, int]] = []
        """Moves, each with its index, that wait for the disk: a kill must lose none that has been seen."""
        feed.follow(self._hear)
        self._take_stock()

    @property
    def resting(self) -> bool:
        # At rest a finished game goes on to its scoreboard, which would show the last move.
        return self.playback.beat is None and not (self._unkept and self._session.over)

    @property
    def ask(self) -> Ask | None:
        """Nobody is asked anything until the table has shown every move."""
        return self.feed.ask if self.resting and not self._unkept else None

    @property
    def up(self) -> Up:
        """As far as the table has shown."""
        beat = self.playback.beat
        return self._up if beat is None or beat.up is None else beat.up

    @property
    def seating(self) -> int:
        """The index of a position with the seats that are on show. A leaver keeps theirs until their chips are gone."""
        beat = self.playback.beat
        return self._made - 1 if beat and beat.kind is Kind.LEFT else self._made

    @property
    def speed(self) -> float:
        return self._habits.speed

    @property
    def instant(self) -> bool:
        return not self._habits.speed

    def adopt(self, habits: Habits, odds: bool, aloud: bool) -> None:
        self._habits = habits
        self._shows_odds = odds
        self._aloud = aloud
        self.feed.adopt(habits)
        self.odds.ask_again()
        self._take_stock()

    def _take_stock(self) -> None:
        if self._unkept:
            return
        match = self._match
        self._made = len(match.moves)
        # At instant pace a leaver's caption may stay up for some moves more.
        departures = [change.since - 1 for change in match.seat_changes if change.leaver]
        tables = (match.setup.players, match.players_at(departures[-1]) if departures else ())
        if tables != self._tables:
            self._tables = tables
            self.narrator.meet(Cast(tables[0], shown_members(tables[0])), shown_subjects(tables[1]))
        self._view = self._session.screen_view(match.state)
        self._room = self._session.room_view(match.state)
        self._dice = self._last_dice()
        self._throw = self._throw_seed(match.rolls - 1)
        self._next_throw = self._throw_seed(match.rolls)
        self._props_now = self._props.at(len(match.moves))
        self._last_turn = self._latest_turn()
        self._up = self._rotation.now()
        self._prompt = self._public_prompt()
        just_rolled = not match.state.faces and any(event.faces for event in self._last_turn)
        self._hint_waits = _HINT_WAITS if just_rolled else 0.0

    def _latest_turn(self) -> tuple[Event[Any], ...]:
        recent = list(turns(self._match.steps(max(0, len(self._match.moves) - _LONGEST_TURN))))
        if not recent:
            return ()
        return tuple(replace(event, after=self._session.screen_view(event.after).state) for event in recent[-1])

    def _public_prompt(self) -> Prompt:
        prompt = self._match.prompt
        if isinstance(prompt, Choose) and (
            self._match.setup.players[prompt.seat].bot or self._session.choice_is_private
        ):
            return Choose(prompt.seat, ())
        return prompt

    def _last_dice(self) -> tuple[RolledDie, ...]:
        match = self._match
        index = match.last_roll()
        if index is None:
            return ()
        prompt = match.rules.prompt(match.states[index])
        assert isinstance(prompt, Roll)
        rng = chance.stream(match.seed, "pips", index)
        faces = Move.parse(match.moves[index]).faces
        entered = self._entered_sides.get(index, ())
        dice = []
        for number, (sides, face) in enumerate(zip(prompt.dice, faces, strict=True)):
            alike = [side for side, shows in enumerate(sides) if shows == face]
            given = [side for side in alike if side in entered[number : number + 1]]
            dice.append(RolledDie(sides, rng.choice(given or alike)))
        return tuple(dice)

    def note_sides(self, sides: tuple[int | None, ...]) -> None:
        """Which side of each ordinary die is about to be entered, so that the same pips are drawn."""
        self._entered_sides[len(self._match.moves)] = sides

    def _hear(self, step: Step) -> None:
        if changes_seats(step.move):
            self._unkept.clear()  # whatever a slow disk has held up was for other seats
        self._unkept.append((step, len(self._match.moves) - 1))
        self._show_once_kept()

    @property
    def waits_for_disk(self) -> bool:
        """A move has been made, and is shown as soon as it is saved."""
        return bool(self._unkept)

    def _show_once_kept(self) -> None:
        while self._unkept and self._session.is_kept():
            self._show(*self._unkept.pop(0))

    def _show(self, step: Step, index: int) -> None:
        setup = self._match.setup_at(index)
        if changes_seats(step.move):
            # The table can't show two seatings at once.
            self.playback.finish()
        placed = setup.real_dice and self.feed.live and not setup.players[step.before.turn].bot
        self.round_ended = any(event.kind is Kind.ROUND_ENDED for event in step.events)
        self._take_stock()
        self._play(step, index, thrown=not placed)
        self.narrator.note_move(step.events, *self._up_around(index))
        if self.instant:
            self.playback.finish()
            if step.events and self.feed.ask:
                self._sound(Cue(0, "bounce" if step.events[0].faces else "card"))

    def _play(self, step: Step, index: int, thrown: bool) -> None:
        toss = None
        if thrown and Move.parse(step.move).faces:
            tense = self._match.setup.traits.could_end(self._match.rules, step.before)
            toss = Toss(self._throw, tense)
        self.playback.play(step, self._props.through(index, step), toss, self._up_around(index))

    def _up_around(self, index: int) -> tuple[Up, Up]:
        return self._rotation.at(index), self._rotation.at(index + 1)

    def _throw_seed(self, roll: int) -> int:
        return chance.stream(self._match.seed, "throw", roll).getrandbits(32)

    def open(self, interlude: Interlude) -> None:
        self.playback.interlude(interlude, self._match.state, self._props.at(len(self._match.moves)))

    @property
    def scores_due(self) -> bool:
        """The last round is scored before anyone is called the winner."""
        beat = self.playback.beat
        return self.round_ended and (beat is None or beat.kind is Kind.WON)

    def show_last_roll(self) -> bool:
        """Even at instant pace: showing it is the whole point. False if nobody has rolled."""
        index = self._match.last_roll()
        if index is None:
            return False
        if self._unkept:
            return True
        self.playback.finish()
        changes = [change for change in self._match.seat_changes if not change.is_of_a_team]
        if changes:
            # A roll from before someone came or went was made at other seats, so that is shown in its place.
            index = max(index, changes[-1].since - 1)
        for later in range(index, len(self._match.moves)):
            self._play(self._match.step(later), later, thrown=True)
        return True

    def jump(self) -> None:
        """The position has changed without a move, as by an undo."""
        self.playback.finish()
        self.playback.done.clear()
        self._props.forget_after(len(self._match.moves))
        self._unkept.clear()
        self.round_ended = False
        self._take_stock()

    def update(self, seconds: float) -> None:
        gentle = min(seconds, LONGEST_STEP)
        if self._unkept:
            self._show_once_kept()
        elif self.scores_due:
            pass
        elif seconds > _STALL:
            self.playback.skip()
        elif not self.resting:
            self.playback.advance(gentle, self._habits.speed or 1)
        else:
            self.playback.linger(gentle)
            self._hint_waits -= gentle
            # At a brisker pace than normal, nobody wants to wait for the voice.
            listening = self.narrator.speaking and 0 < self._habits.speed <= 1
            self.feed.tick(gentle, quiet=not listening)
        beat = self.playback.beat
        # The voice would name the winner before the last round has been scored.
        gives_away = self.round_ended and self._session.over and not self.instant
        announces = beat is not None and beat.interlude is Interlude.FINAL
        if not gives_away and (beat is None or beat.kind not in (Kind.ROLLED, None) or announces):
            self.narrator.speak(self._aloud)

    def picture(self, pulse: int | None = None) -> Picture[Any]:
        beat = self.playback.beat
        ask = self.ask
        if ask and self._session.choice_is_private:
            ask = None
        if ask and ask.countdown is not None:
            # In whole seconds, so that the picture changes once a second.
            ask = replace(ask, countdown=math.ceil(ask.countdown))
        return Picture(
            view=beat.before if beat else self._view,
            beat=beat,
            progress=self.playback.progress,
            done=tuple(done for done in self.playback.done if done.kind is not Kind.LEFT),
            clock=self.playback.clock,
            pulse=pulse,
            props=beat.props if beat else self._props_now,
            dice=self._dice,
            throw=self._throw,
            next_throw=self._next_throw,
            last_turn=self._last_turn,
            odds=self.odds.follow(self._room if self._shows_odds else None, self.playback.landed),
            live=self.feed.live,
            coached=self._habits.coach,
            waiting_for=None if beat else self._prompt,
            ask=ask,
            hint=ask.hint if ask and self._hint_waits <= 0 else None,
            up=self.up,
        )

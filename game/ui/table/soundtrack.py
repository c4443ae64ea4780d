"""What is heard at a table: its effects, which tune is on, and when the animals call."""

import math
from collections.abc import Callable
from typing import Any

from game.people.teams import Up, place_up
from game.rules import Kind, Shuffle
from game.ui.shell.scene import Services
from game.ui.table.playback.playback import Beat, Cue
from game.ui.table.playback.presenter import Presenter

from .game_view import GameView

CROWD = 9
"""Seats."""
SPARING_GAP = 6.0
"""Seconds between calls at a crowded table or a fast pace. There, computers don't call and nobody is glad or sad."""
STAYS_TENSE = 15.0
"""Seconds, so that the tunes don't change over with every chip that a third player gets and loses."""


class Soundtrack:
    def __init__(
        self, services: Services, presenter: Presenter, view: GameView[Any], pan: Callable[[int | None], float]
    ) -> None:
        """`pan` says where a seat is, from -1 at the left of the screen to 1 at the right."""
        self.tune = presenter.feed.session.match.setup.game
        self._services = services
        self._presenter = presenter
        self._session = presenter.feed.session
        self._view = view
        self._pan = pan
        self._beat: Beat[Any] | None = None
        self._seen: object = None
        self._called: int | None = None
        self._last_call = -math.inf
        self._tense_until = -math.inf

    def play(self, cue: Cue) -> None:
        # A player's own call takes the place of the chime.
        if not (cue.sound == "turn" and cue.seat is not None and self._may_call(cue.seat)):
            self._services.sounds.play(cue.sound, self._pan(cue.seat), cue.loudness)

    def follow(self) -> None:
        """Every frame. It goes by what has been shown, so that it gives away no roll."""
        presenter = self._presenter
        match = self._session.match
        beat = presenter.playback.beat
        seen = (beat, len(match.moves), presenter.scores_due)
        if seen == self._seen or presenter.waits_for_disk:
            return
        self._seen = seen
        if not self._session.unattended:
            self._services.sounds.stir()  # a move by phone or by auto-roll is no press
        self._choose_tune(beat)
        if self._beat in presenter.playback.done and not self._sparing:
            self._react(self._beat)
        self._beat = beat
        if beat is None:
            self._call()

    def _choose_tune(self, beat: Beat[Any] | None) -> None:
        match = self._session.match
        state = beat.before.state if beat else match.state
        now = self._services.gate.now
        if self._view.is_tense(state):
            self._tense_until = now + STAYS_TENSE
        if (state.winners or (beat and beat.kind is Kind.WON)) and not self._presenter.scores_due:
            self.tune = "podium"
        else:
            self.tune = "tense" if now < self._tense_until else match.setup.game

    def _call(self) -> None:
        """Once the table is at rest, so that a hurried move loses no call."""
        match = self._session.match
        again = any(beat.kind in (Kind.TURN, Kind.DEALT) for beat in self._presenter.playback.done)
        if self._session.over or isinstance(match.prompt, Shuffle) or (match.state.turn == self._called and not again):
            return
        self._called = seat = match.state.turn
        if self._may_call(seat):
            self._last_call = self._services.gate.now
            self._services.sounds.call_to_play(self._avatar(seat), self._pan(seat))

    def _react(self, beat: Beat[Any] | None) -> None:
        """As a beat ends, when its own effects have been heard."""
        if not (beat and beat.event and beat.event.seat < len(self._session.match.setup.players)):
            return
        seat = beat.event.seat
        glad = beat.timing.cheers or beat.kind is Kind.WON
        if glad or self._view.is_a_blow(beat.event):
            self._services.sounds.voice(self._avatar(seat, beat.up), "glad" if glad else "sad", self._pan(seat))

    @property
    def _sparing(self) -> bool:
        return len(self._session.match.setup.players) >= CROWD or not 0 < self._presenter.speed <= 1

    def _may_call(self, seat: int) -> bool:
        players = self._session.match.setup.players
        if not self._sparing:
            return True
        return (
            seat < len(players) and not players[seat].bot and self._services.gate.now >= self._last_call + SPARING_GAP
        )

    def _avatar(self, seat: int, up: Up | None = None) -> str:
        player = self._session.match.setup.players[seat]
        return player.members[place_up(player, self._presenter.up if up is None else up)].avatar

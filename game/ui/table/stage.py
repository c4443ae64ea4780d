"""The table that every game shares, for whichever scene has a feed to show on it."""

from collections.abc import Iterator
from typing import Any

from pygame import Surface

from game.play.feed import Feed, Habits
from game.rules import Kind
from game.storage.settings import PACES
from game.ui.art import cache
from game.ui.art.frame import Frame
from game.ui.art.text import shown_names
from game.ui.shell.services import Services
from game.words.captions import Teller
from game.workers.adviser import Adviser
from game.workers.announcer import Announcer

from . import effects, signs
from .board import Board
from .game_view import GameView
from .live_odds import LiveOdds
from .narrator import Narrator
from .picture import Company, Picture, Style
from .playback import SPINNER_STOPS, Cue
from .presenter import Presenter
from .prompts import roll_target

CALM = 0.35
"""At instant pace, computers change the picture no oftener than this, or it would flash."""


class Stage:
    def __init__(
        self,
        services: Services,
        feed: Feed,
        view: GameView[Any],
        adviser: Adviser,
        announcer: Announcer,
        buttons: bool = False,
    ) -> None:
        """`buttons` keeps room for a row of the scene's own."""
        cache.reset(services.look.size)
        self.view = view
        self._services = services
        self._match = feed.session.match
        self._buttons = buttons
        self.teller = Teller(self._match.setup.game, tuple(shown_names(self._match.setup.players)))
        narrator = Narrator(announcer, self.teller)
        self.presenter = Presenter(feed, view.timings, LiveOdds(adviser), narrator, self._sound)
        self._board: Board[Any] | None = None
        self._picture = self.presenter.picture()
        self._calm_until = 0.0

    @property
    def board(self) -> Board[Any]:
        assert self._board, "the scene has yet to be laid out"
        return self._board

    def adopt(self, pace: str | None = None, speaks: bool = True) -> None:
        """Takes up the settings, with another `pace` if one is given."""
        settings = self._services.preferences.settings
        habits = Habits(PACES[pace or settings.pace], settings.auto_roll, settings.coach)
        self.presenter.adopt(habits, settings.odds, settings.announcer and speaks)
        self._calm_until = 0.0

    def open(self, ready: bool) -> None:
        """Spins for who starts, and deals. When `ready`, that is not shown."""
        presenter = self.presenter
        if not ready and self._match.setup.starts_by == "spinner" and not presenter.instant:
            presenter.playback.spin(self._match.state)
        presenter.feed.deal()
        if ready:
            presenter.playback.finish()
        presenter.narrator.greet(self._match.state.turn)

    def lay_out(self) -> Iterator[object] | None:
        """Gives what is left to draw ahead, if there is a new board."""
        settings = self._services.preferences.settings
        style = Style(self._services.look, settings.chip_style, settings.pips, settings.reduced_motion)
        company = Company(self._match.setup, tuple(self.teller.names))
        old = self._board
        if old and old.style == style and old.company == company:
            return None
        self._board = self.view.board(company, style, self._buttons)
        chore = self._warm_up(self._board)
        # The first roll mustn't stutter, and a window being dragged mustn't wait for dice at every size.
        if old is None and not self.presenter.instant:
            for _piece in chore:
                pass
        return chore

    def _warm_up(self, board: Board[Any]) -> Iterator[object]:
        yield from board.warm_up(moving=not self.presenter.instant)
        for seat, player in enumerate(board.players):
            signs.draw_pill(Frame(), board, seat)
            if not player.bot:
                roll_target(Frame(), board, seat)
            yield None

    def _sound(self, cue: Cue) -> None:
        pan = 0.0
        if cue.seat is not None and self._board:
            pan = 2 * self._board.layout.seats[cue.seat].centerx / self._services.look.size[0] - 1
        self._services.sounds.play(cue.sound, pan, cue.loudness)

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        self.presenter.update(seconds)
        before = self._picture
        return self.picture() != before

    def picture(self) -> Picture[Any]:
        presenter = self.presenter
        now = self._services.gate.now
        racing = presenter.instant and presenter.resting and not presenter.ask
        if racing and now < self._calm_until:
            return self._picture
        self._picture = presenter.picture()
        self._calm_until = now + CALM if racing else 0.0
        return self._picture

    def draw(self, picture: Picture[Any], caption: str | None, prompt: Frame) -> tuple[Surface, Frame]:
        """The scene's own `caption` takes the place of the usual one."""
        board = self.board
        frame = Frame()
        board.draw(frame, picture)
        signs.draw_banner(frame, board, picture, self.teller)
        if not self._services.notices.waiting:  # a notice takes the caption's place
            signs.draw_caption(frame, board, picture, caption or signs.caption_of(picture, board.company, self.teller))
        frame += prompt
        beat = picture.beat
        t = picture.progress
        if beat is None:
            pass
        elif beat.event is None:
            target = board.layout.seats[beat.after.state.turn].center
            if not board.still or t > SPINNER_STOPS:
                effects.spinner(frame, board.look, board.arena, target, t / SPINNER_STOPS)
        elif beat.kind is Kind.ROLLED:
            board.thrown_dice(frame, picture, beat, t)
        else:
            if beat.kind is Kind.WON:
                board.winners(frame, beat, t)
            board.draw_flights(frame, beat, t)
            if not board.still:
                board.celebrate(frame, beat, t)
        return board.background, frame

"""The table that every game shares, for whichever scene has a feed to show on it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from pygame import Surface

from game.evening.parcels import is_family
from game.people.seat import everyone
from game.play.feed import Feed
from game.play.setup import Setup
from game.rules import Event
from game.storage.work import Work, finish
from game.ui.art import cache
from game.ui.art.frame import Frame, Kept
from game.ui.art.text.text import shown_members
from game.ui.shell.scene import Services
from game.ui.table.layout.layout import table_layout
from game.ui.table.playback.live_odds import LiveOdds
from game.ui.table.playback.narrator import Narrator
from game.ui.table.playback.picture import Picture, Style
from game.ui.table.playback.playback import RENUMBERING, Cue, Interlude, Playback, Toss
from game.ui.table.playback.presenter import Presenter
from game.words.language import _
from game.words.pot import PotTeller
from game.words.teams import Cast
from game.words.terms import listed, sentences

from . import final, painter, signs
from .acting import PULSES_A_SECOND
from .board import Board
from .game_view import GameView
from .reseating import Earlier
from .soundtrack import Soundtrack
from .wall_signs import WallSigns

CALM = 0.35
"""At instant pace, computers change the picture no oftener than this, or it would flash."""
FIDGETS_FOR = 24.0
"""Seconds after the last press or move. Then all is still, within half a minute of the press, and the screen idles."""


class Stage:
    def __init__(
        self,
        services: Services,
        feed: Feed,
        view: GameView[Any],
        buttons: bool = False,
    ) -> None:
        """`buttons` keeps room for a row of the scene's own."""
        cache.reset(services.look.size)
        self.view = view
        self._services = services
        self._match = feed.session.match
        self._buttons = buttons
        self._board: Board[Any] | None = None
        self._laid_out_for: tuple[Setup, Style] | None = None
        self._preparing: Iterator[object] | None = None
        cast = Cast(self._match.setup.players, shown_members(self._match.setup.players))
        self.teller = PotTeller(self._match.setup, cast)
        playback = Playback(view.timings, feed.session.screen_view, self._knocks, self._sound)
        narrator = Narrator(services.announcer, self.teller)
        self.presenter = Presenter(feed, playback, view.props, LiveOdds(services.adviser), narrator, self._sound)
        self.soundtrack = Soundtrack(services, self.presenter, view, self.pan)
        self._picture = self.presenter.picture()
        self._ahead: Iterator[object] | None = None
        self._signs = signs.Signs()
        self._session = feed.session
        self._wall = WallSigns(services.evening, feed.session)
        self._is_final = bool(feed.session.id) and self._match.setup.series.is_final
        self._audience = everyone(services.evening.watchers(feed.session)) if self._is_final else ()
        self._backers = Kept(final.draw_backers)
        self._calm_until = 0.0
        self._stirred = services.gate.now
        self._entrants: tuple[int, ...] = ()
        """Who is in each seat of the board."""
        self._changes = 0
        self._room: Surface | None = None
        self._earlier: Earlier | None = None
        self.lay_out_again: Callable[[], None] | None = None
        """Asks the scene to, once someone has come or gone."""
        self.cheers: Callable[[Frame], None] | None = None
        """Draws the guests' cheers, which go behind the signs and whatever is in the air."""

    @property
    def board(self) -> Board[Any]:
        if self._board is None:
            return finish(self._making_board())
        return self._board

    def _making_board(self) -> Work[Board[Any]]:
        assert self._laid_out_for, "the scene has yet to be laid out"
        setup, style = self._laid_out_for
        needs = replace(self.view.needs(setup), bunting=self._wall.lines(style.look, setup), backers=self._is_final)
        if self._buttons:
            needs = replace(needs, buttons=True)
        yield
        layout = yield from table_layout(style.look, shown_members(setup.players), needs, style.odds)
        yield
        # Whoever couldn't wait for it has made it meanwhile.
        if self._board is None:
            self._board = self.view.board(setup, style, self.view.dice, layout)
            if self._earlier:
                self._board.reseating.start_from(self._earlier)
                self._earlier = None
        return self._board

    @property
    def ready(self) -> bool:
        """The room has been painted, so that a picture can be drawn without holding up a frame."""
        return self._preparing is None

    @property
    def in_motion(self) -> bool:
        """Also while a move is being saved, since its motion comes next."""
        beat = self.presenter.playback.beat
        if beat:
            return self.ready and beat.interlude is None
        return self.ready and self.presenter.waits_for_disk

    def adopt(self, pace: str | None = None, speaks: bool = True) -> None:
        """Takes up the settings, with another `pace` if one is given."""
        settings = self._services.preferences.settings
        self.presenter.adopt(settings.habits(pace), settings.odds, settings.announcer and speaks)
        self._calm_until = 0.0
        self.stir()

    def stir(self) -> None:
        self._stirred = self._services.gate.now

    def open(self, ready: bool, seating: bool = True) -> None:
        """Seats the players, spins for who starts, and deals. When `ready`, none of that is shown."""
        presenter = self.presenter
        if not ready and not presenter.instant:
            if seating:
                presenter.open(Interlude.SEATING)
            if self._is_final and not self._match.moves:
                presenter.open(Interlude.FINAL)
                presenter.narrator.note(sentences([_("The final: {names}").format(names=listed(self.teller.names))]))
            if self._match.setup.starts_by == "spinner" and not self._match.moves:
                presenter.open(Interlude.SPINNER)
        presenter.feed.deal()
        if ready:
            presenter.playback.finish()
        presenter.narrator.greet(self._match.state.turn, presenter.up)

    def take_board_of(self, other: "Stage") -> None:
        """For the same players in another position, so that the room isn't painted again."""
        self._board = other._board

    def lay_out(self) -> Iterator[object] | None:
        """Gives what is left to draw ahead, if there is a new board."""
        settings = self._services.preferences.settings
        look, toys = self._services.look, self._services.toys() if is_family(self._match) else ()
        chips = settings.chips_for(self._match.setup.bet)
        style = Style(
            look,
            chips,
            settings.pips,
            settings.reduced_motion,
            settings.odds,
            settings.room,
            toys,
            settings.dice_style,
            self._audience,
        )
        setup = self._match.setup_at(self.presenter.seating)
        self._changes = self._changes_on_show()
        entrants = self._entrants
        self._entrants = self._match.entrants_at(self.presenter.seating)
        if self._laid_out_for == (setup, style):
            return None
        self._earlier = self._table_to_glide_from(entrants, style)
        self._laid_out_for = (setup, style)
        self._board = None
        self._ahead = None
        self._calm_until = 0.0
        self._preparing = self._prepare()
        return self._chore(self._preparing)

    def _table_to_glide_from(self, entrants: tuple[int, ...], style: Style) -> Earlier | None:
        """`entrants` are those of the board that is being replaced."""
        beat = self.presenter.playback.beat
        if not (beat and beat.kind in RENUMBERING and self._board and self._room):
            return None
        if style.still or self._board.style != style:
            return None
        seats = tuple(entrants.index(entrant) if entrant in entrants else None for entrant in self._entrants)
        return Earlier(self._board.layout, seats, self._room)

    def _changes_on_show(self) -> int:
        """How many times someone had come or gone by the position that is being shown."""
        return sum(1 for change in self._match.seat_changes if change.since <= self.presenter.seating)

    def _follow_seats(self) -> None:
        if self.lay_out_again and self._changes != self._changes_on_show():
            self.lay_out_again()

    def _prepare(self) -> Iterator[object]:
        yield None  # the frame that opened the scene has done enough
        if self._board is None:
            yield from self._making_board()
        yield None
        yield from painter.prepare(self.board, self.presenter.picture())

    def _chore(self, preparing: Iterator[object]) -> Iterator[object]:
        yield from preparing
        self._preparing = None
        yield from self._warm_up(self.board)

    def _warm_up(self, board: Board[Any]) -> Iterator[object]:
        return painter.warm_up(board, moving=not self.presenter.instant)

    def _knocks(self, toss: Toss, event: Event[Any]) -> list[tuple[float, float]]:
        if self._board is None or self.presenter.instant or event.after.seats != len(self._board.players):
            return []
        return self._board.tray.knocks(toss.seed, event.seat, len(event.faces))

    def _sound(self, cue: Cue) -> None:
        self.soundtrack.play(cue)

    def pan(self, seat: int | None) -> float:
        """Where a seat's sounds come from."""
        if seat is None or self._board is None or seat >= len(self._board.players):
            return 0.0
        return 2 * self._board.layout.seats[seat].centerx / self._services.look.size[0] - 1

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        if not self.ready:
            return False
        self.presenter.update(seconds)
        self.soundtrack.follow()
        if not self.presenter.resting:
            self.stir()
        before = self._picture
        changed = self.picture() != before
        if not self.ready:
            return True
        if self._picture.beat or self.presenter.instant:
            self._ahead = None
        elif before.beat is None:
            self._ahead = self._ahead or painter.plan_ahead(self.board, self._picture)
            next(self._ahead, None)
        return self.play_on() or changed

    def play_on(self) -> bool:
        return self.ready and self.board.play_on(self._services.gate.now)

    def poke(self, at: tuple[int, int]) -> bool:
        board, picture = self.board, self.picture()
        lit = board.lit_seat(picture)
        roller = min(picture.state.turn if lit is None else lit, len(board.players) - 1)
        return board.poke(
            at, roller, board.reactions(picture), picture.up, self._services.sounds, self._services.gate.now
        )

    def _pulse(self) -> int | None:
        now = self._services.gate.now
        lively = now < self._stirred + FIDGETS_FOR
        if not lively or self.presenter.instant or self._services.preferences.settings.reduced_motion:
            return None
        return math.floor(now * PULSES_A_SECOND)

    def picture(self) -> Picture[Any]:
        self._follow_seats()
        presenter = self.presenter
        now = self._services.gate.now
        racing = presenter.instant and presenter.resting and not presenter.ask
        if racing and now < self._calm_until:
            return self._picture
        self._picture = presenter.picture(self._pulse())
        self._calm_until = now + CALM if racing else 0.0
        return self._picture

    def draw_room(self, dimness: float) -> tuple[Surface, Frame]:
        """With nobody in it, and nothing on the table."""
        background, frame = self._draw_backdrop(dimness)
        self._wall.draw(frame, self.board, self._picture)
        return background, frame

    def _draw_backdrop(self, dimness: float) -> tuple[Surface, Frame]:
        if self._preparing:
            for _piece in self._preparing:
                pass
            self._preparing = None
        frame = Frame()
        self._room = self.board.backdrop.draw(frame, dimness)
        return self._room, frame

    def draw(
        self, picture: Picture[Any], caption: str | None, prompt: Frame, own_signs: Frame | None = None
    ) -> tuple[Surface, Frame]:
        """The scene's own `caption` takes the place of the usual one, and `own_signs` of the banner too."""
        background, frame = self._draw_backdrop(self.board.dimness(picture))
        board = self.board
        if picture.interlude is Interlude.FINAL:
            painter.draw_players(frame, board, picture)
            self._wall.draw(frame, board, picture)
            final.draw_announcement(frame, board, picture.progress)
            return background, Frame(frame + prompt)
        painter.draw_table(frame, board, picture)
        self._wall.draw(frame, board, picture)  # over the far players' lights
        self._backers(frame, board, self._session.backers)
        if self.cheers:
            self.cheers(frame)
        if own_signs:
            frame += own_signs
        else:
            self._signs.draw_banner(frame, board, picture)
            if not self._services.notices.waiting:  # a notice takes the caption's place
                frame += self._signs.caption(board, picture, caption, self.teller)
        frame += prompt
        painter.draw_above(frame, board, picture)
        return background, frame

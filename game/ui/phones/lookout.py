"""Puts what the big screen has shown into a `Sight` for the phones."""

import math
import secrets
from dataclasses import replace
from functools import partial

from game.advice.odds import Forecast, Odds, forecasts
from game.evening.money.bowl import Bowl
from game.evening.showing import Phase, Title
from game.people.seat import ids_at
from game.phones.host import game_key
from game.phones.messages import Night, Shown, Sight
from game.play.feed import Ask
from game.play.rotation import Rotation
from game.play.session import Session
from game.rules.views import view_of
from game.ui.shell.companion import Glimpse, Showing
from game.ui.shell.scene import Services
from game.words import language
from game.words.teams import seat_names

UNDO_HOLD = 1.5
"""Seconds in which phones wait after an undo, so that the host can undo again."""
_TOPIC = "tips"


class Lookout:
    def __init__(self, services: Services) -> None:
        self.ask: Ask | None = None
        """What a phone may answer just now."""
        self.ticket = ""
        self._services = services
        self._evening = services.evening
        self._session: Session | None = None
        self._rotation: Rotation | None = None
        self._shown: Shown | None = None
        self._seating = 0
        self._moves = 0
        self._held = 0.0
        self._bowl = Bowl()
        self._night = Night()
        self._read_as_of: object = None
        self._odds: Odds = ()
        self._odds_after = 0
        self._odds_asked: tuple[object, Shown] | None = None

    def look(self, showing: Showing, blank: bool, seconds: float, wants_odds: bool) -> Sight:
        session = showing.session
        sight = Sight(showing.phase, self._evening.table.setup, title=showing.title)
        if session:
            match = session.match
            sight = replace(
                sight, setup=match.setup, game=game_key(match), resumed=session.resumed, moves_made=len(match.moves)
            )
            if showing.title is None:
                sight = self._in_game(sight, showing, session, seconds)
        else:
            self._session = None
        self._read_the_evening(showing)
        if wants_odds and showing.glimpse:
            self._ask_odds(showing.glimpse)
        phase = Phase.PAUSED if blank else sight.phase
        ask = showing.ask if phase in (Phase.RESTING, Phase.OVER) else None
        self._note_ask(ask)
        return replace(
            sight,
            phase=phase,
            night=self._night,
            bowl=self._bowl,
            language=language.current(),
            became=dict(self._evening.guests.became),
            prompt=ask.prompt if ask and not sight.title else None,
            ticket=self.ticket,
            countdown=None if ask is None or ask.countdown is None else math.ceil(ask.countdown),
        )

    def _read_the_evening(self, showing: Showing) -> None:
        evening, session = self._evening, showing.session
        as_of = (session, evening.changes, showing.sets_table)
        # The last move is counted before it is shown, so the table keeps the sums that it began with.
        if as_of == self._read_as_of or (session and showing.glimpse and session.over):
            return
        self._read_as_of = as_of
        if session is None:
            self._bowl = evening.accounts.bowl(evening.coming)
            self._night = Night(evening.occasion.title)
            return
        coming = evening.next_setup(session) if showing.sets_table and evening.table.follows == session.id else None
        finalists = ids_at(coming.players) if coming and coming.series.is_final else ()
        self._bowl = evening.bowl_of(session)
        self._night = Night(evening.title_of(session), evening.raised(session), frozenset(finalists))

    def _note_ask(self, ask: Ask | None) -> None:
        """Each question gets a ticket of its own, and so does the same one after a pause."""
        if ask is None:
            self.ticket = ""
        elif self.ask is None or ask.number != self.ask.number or not self.ticket:
            self.ticket = secrets.token_hex(6)
        self.ask = ask

    def _in_game(self, sight: Sight, showing: Showing, session: Session, seconds: float) -> Sight:
        match = session.match
        if session is not self._session:
            self._begin(session)
        self._held -= seconds
        if len(match.moves) < self._moves:
            self._held = UNDO_HOLD
            self._shown = None
            self._odds = ()
        self._moves = len(match.moves)
        is_live = showing.phase in (Phase.RESTING, Phase.MOVING)
        if self._is_behind():
            glimpse = showing.glimpse() if showing.glimpse else None
            if showing.has_shown_all or (is_live and glimpse and glimpse.is_latest):
                self._catch_up(session, glimpse)
            elif glimpse and self._shown is None:
                # In the middle of a move, all that is known to have been shown is the table's own picture.
                self._shown = Shown(-1, session.room_view(glimpse.state), up=showing.up)
                self._seating = glimpse.seating
        elif self._shown and self._rotation and self._shown.up != self._rotation.now():
            # A latecomer who joins a team may be up at once, with no move made.
            self._shown = replace(self._shown, up=self._rotation.now())
        if is_live and (self._held > 0 or self._is_behind()):
            sight = replace(sight, phase=Phase.UNDONE if self._held > 0 else Phase.MOVING)
        if session.crowned:
            champions, prizes = self._evening.series_after(session).champions, self._evening.prizes_after(session)
            sight = replace(sight, title=Title(champions=champions, prizes=prizes.won))
        return replace(
            sight,
            setup=match.setup_at(self._seating),
            chip_style=self._services.preferences.settings.chips_for(match.setup.bet),
            shown=self._shown,
            odds=self._odds,
            odds_after=self._odds_after,
        )

    def _begin(self, session: Session) -> None:
        self._session = session
        self._rotation = Rotation(session.match)
        self._shown = None
        self._moves = 0
        self._held = 0.0
        self._odds = ()
        self.ticket = ""

    def _is_behind(self) -> bool:
        return self._shown is None or self._shown.moves != self._moves

    def _catch_up(self, session: Session, glimpse: Glimpse | None) -> None:
        match = session.match
        setup = match.setup
        own = {}
        if setup.traits.hidden_hands and not setup.open_hands:
            guests = [seat for seat, player in enumerate(setup.players) if player.is_guest]
            own = {seat: view_of(setup.game, match.state, seat) for seat in guests}
        if match.entrants_at(self._seating) != match.entrants_at(self._moves):
            self._odds = ()
        self._seating = self._moves
        former = tuple(names.subject for names in seat_names(match.players_at(max(0, self._moves - 1))))
        assert self._rotation
        last_turn = glimpse.last_turn if glimpse else ()
        self._shown = Shown(self._moves, session.room_view(match.state), own, last_turn, former, self._rotation.now())

    def _ask_odds(self, table: object) -> None:
        """A new table drops what the last one had asked."""
        shown = self._shown
        if shown is None or shown.moves < 0 or shown.room.state.winners:
            return
        if self._odds_asked and self._odds_asked[0] == table and self._odds_asked[1] is shown:
            return
        self._odds_asked = (table, shown)
        self._services.adviser.ask(_TOPIC, partial(self._got_odds, shown), forecasts, shown.room)

    def _got_odds(self, shown: Shown, forecast: Forecast) -> None:
        if shown is self._shown:
            self._odds = forecast.odds
            self._odds_after = shown.moves

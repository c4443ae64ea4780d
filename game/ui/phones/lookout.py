"""Watches the big screen, and puts what it has shown into a `Sight` for the phones."""

import math
import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.advice.odds import Forecast, Odds, forecasts
from game.evening.money.ledger import Ledger
from game.people.seat import everyone
from game.people.teams import smallest_team
from game.phones.host import game_key
from game.phones.messages import Phase, Shown, Sight, Title
from game.play.feed import Ask
from game.play.rotation import Rotation
from game.play.session import Session
from game.rules import RULE_SETS, Kind
from game.rules.views import view_of
from game.ui.scenes.menu.scene import Menu
from game.ui.scenes.scoreboard.ceremony import Ceremony
from game.ui.scenes.scoreboard.scene import Scoreboard
from game.ui.scenes.table.roll_off import RollOffScene
from game.ui.scenes.table.round_scores import RoundScores
from game.ui.scenes.table.scene import Table
from game.ui.shell.preferences import Preferences
from game.ui.shell.scene import Scene
from game.words import language
from game.words.teams import seat_name
from game.workers.adviser import Adviser

UNDO_HOLD = 1.5
"""Seconds in which phones wait after an undo, so that the host can undo again."""
_TOPIC = "tips"


def roster_of(scene: Scene) -> Roster | None:
    return scene.roster if isinstance(scene, Menu | Scoreboard) else None


def most_seats(roster: Roster) -> int:
    return RULE_SETS[roster.setup.game].seats[-1]


class Lookout:
    def __init__(self, preferences: Preferences, adviser: Adviser) -> None:
        self.ask: Ask | None = None
        """What a phone may answer just now."""
        self.ticket = ""
        self._preferences = preferences
        self._adviser = adviser
        self._session: Session | None = None
        self._rotation: Rotation | None = None
        self._game = ""
        self._shown: Shown | None = None
        self._seating = 0
        self._moves = 0
        self._held = 0.0
        self._ledger = Ledger()
        self._odds: Odds = ()
        self._odds_after = 0
        self._odds_asked: tuple[Scene, Shown] | None = None

    def look(self, scenes: Sequence[Scene], blank: bool, seconds: float, wants_odds: bool) -> Sight:
        base = scenes[0]
        if isinstance(base, Table | Scoreboard):
            sight = self._game_sight(base, scenes[-1], seconds)
            if base.session.crowned:
                sight = replace(sight, title=Title(champions=base.session.champions))
        elif isinstance(base, RollOffScene | Ceremony):
            return self._title_sight(base, blank)
        else:
            self._session = None
            self._odds_asked = None
            setup = self._preferences.settings.table
            sight = Sight(Phase.LOBBY if isinstance(base, Menu) else Phase.PAUSED, setup, setup.players)
        sight = replace(sight, language=language.current())
        roster = roster_of(base)
        if roster:
            players = roster.setup.players
            has_room = len(players) < most_seats(roster)
            team_has_room = not has_room and smallest_team(players) is not None
            sight = replace(sight, roster=players, has_room=has_room, team_has_room=team_has_room)
        if blank:
            sight = replace(sight, phase=Phase.PAUSED)
        if not isinstance(base, Table):
            self._note_ask(None)
            return sight
        if wants_odds:
            self._ask_odds(base)
        self._note_ask(base.presenter.ask if sight.phase is Phase.RESTING else None)
        if self.ask is None:
            return sight
        countdown = None if self.ask.countdown is None else math.ceil(self.ask.countdown)
        return replace(sight, prompt=self.ask.prompt, ticket=self.ticket, countdown=countdown)

    def _title_sight(self, base: RollOffScene | Ceremony, blank: bool) -> Sight:
        session = base.session
        match = session.match
        ask = None
        if isinstance(base, Ceremony):
            title = Title(champions=session.champions if session.crowned else ())
        else:
            director = base.director
            ask = director.ask if base.ready and not blank else None
            title = Title(director.shown.sides, director.round, bool(director.shown.throws), director.roller, bool(ask))
        self._note_ask(ask)
        phase = Phase.PAUSED if blank else Phase.OVER
        sight = Sight(phase, match.setup, session.next_setup().players, game=game_key(match), title=title)
        countdown = math.ceil(ask.countdown) if ask and ask.countdown else None
        return replace(
            sight, moves_made=len(match.moves), ticket=self.ticket, countdown=countdown, language=language.current()
        )

    def _note_ask(self, ask: Ask | None) -> None:
        """Each question gets a ticket of its own, and so does the same one after a pause."""
        if ask is None:
            self.ticket = ""
        elif self.ask is None or ask.number != self.ask.number or not self.ticket:
            self.ticket = secrets.token_hex(6)
        self.ask = ask

    def _game_sight(self, base: Table | Scoreboard, top: Scene, seconds: float) -> Sight:
        session = base.session
        match = session.match
        if session is not self._session:
            self._begin(session)
        self._held -= seconds
        if len(match.moves) < self._moves:
            self._held = UNDO_HOLD
            self._shown = None
            self._odds = ()
        self._moves = len(match.moves)
        phase = self._phase(base, top)
        if self._shown is None and isinstance(base, Table):
            # In the middle of a move, all that is known to have been shown is the table's own picture.
            self._shown = Shown(-1, session.room_view(base.stage.picture().state), up=base.presenter.up)
            self._seating = base.presenter.seating
        if self._shown and self._rotation and not self._is_behind() and self._shown.up != self._rotation.now():
            # A latecomer who joins a team may be up at once, with no move made.
            self._shown = replace(self._shown, up=self._rotation.now())
        # Phones keep the seats of the position that they are showing.
        setup = match.setup_at(self._seating)
        ledger = self._ledger_at(base)
        if isinstance(base, Scoreboard) and session.planned:
            # A name may have been corrected since the game ended.
            setup = replace(setup, players=called_as(setup.players, session.planned.players))
            ledger = ledger.calling(everyone(session.planned.players))
        chips = self._preferences.settings.chip_style
        roster = setup.players + session.waiting
        sight = Sight(phase, setup, roster, False, chips, self._game, self._shown, self._moves)
        return replace(sight, odds=self._odds, odds_after=self._odds_after, ledger=ledger)

    def _ledger_at(self, base: Table | Scoreboard) -> Ledger:
        """The last move is counted before it is shown, so the table keeps the sums that it began with."""
        if not (isinstance(base, Table) and base.session.over):
            ledger = base.session.ledger()
            is_tonights = base.session.match.setup.worth or not ledger.is_old(time.time())
            self._ledger = ledger if is_tonights else Ledger()
        return self._ledger

    def _begin(self, session: Session) -> None:
        self._session = session
        self._rotation = Rotation(session.match)
        self._game = game_key(session.match)
        self._shown = None
        self._moves = 0
        self._held = 0.0
        self._odds = ()
        self.ticket = ""

    def _phase(self, base: Table | Scoreboard, top: Scene) -> Phase:
        if isinstance(base, Scoreboard):
            self._catch_up(base)
            return Phase.OVER
        if isinstance(top, RoundScores):
            if top.ready and not top.counting:
                self._catch_up(base)
            return Phase.ROUND_OVER
        if top is not base:
            return Phase.PAUSED
        if self._is_behind() and self._has_shown_everything(base):
            self._catch_up(base)
        if self._held > 0:
            return Phase.UNDONE
        if base.ready and base.presenter.resting and not self._is_behind():
            return Phase.RESTING
        return Phase.MOVING

    def _is_behind(self) -> bool:
        return self._shown is None or self._shown.moves != self._moves

    def _has_shown_everything(self, table: Table) -> bool:
        if table.presenter.round_ended:
            return False
        beat = table.presenter.playback.beat
        if beat:
            return beat.kind is Kind.WON
        # A table that rests may yet be waiting for the disk, or holding a picture so as not to flash.
        picture = table.stage.picture()
        return picture.beat is None and picture.view == table.session.screen_view(table.session.match.state)

    def _catch_up(self, base: Table | Scoreboard) -> None:
        if not self._is_behind():
            return
        match = base.session.match
        setup = match.setup
        own = {}
        if setup.traits.hidden_hands and not setup.open_hands:
            guests = [seat for seat, player in enumerate(setup.players) if player.is_guest]
            own = {seat: view_of(setup.game, match.state, seat) for seat in guests}
        last_turn = base.stage.picture().last_turn if isinstance(base, Table) else ()
        if match.entrants_at(self._seating) != match.entrants_at(self._moves):
            self._odds = ()
        self._seating = self._moves
        former = tuple(seat_name(player) for player in match.players_at(max(0, self._moves - 1)))
        assert self._rotation
        up = (self._rotation.now(), self._rotation.at(max(0, self._moves - 1)))
        self._shown = Shown(self._moves, base.session.room_view(match.state), own, last_turn, former, *up)

    def _ask_odds(self, table: Table) -> None:
        shown = self._shown
        if shown is None or shown.moves < 0 or shown.room.state.winners:
            return
        if self._odds_asked and self._odds_asked[0] is table and self._odds_asked[1] is shown:
            return
        self._odds_asked = (table, shown)
        self._adviser.ask(_TOPIC, partial(self._got_odds, shown), forecasts, shown.room)

    def _got_odds(self, shown: Shown, forecast: Forecast) -> None:
        if shown is self._shown:
            self._odds = forecast.odds
            self._odds_after = shown.moves

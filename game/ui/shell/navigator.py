"""Where a scene can ask to go. No scene knows another; `game.ui.routes` knows them all."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pygame import Surface

from game.play.bets import Amount, Bet
from game.play.match import Match
from game.play.players import Player
from game.play.session import Session
from game.play.setup import Setup
from game.ui.input.intents import Intent

from .roster import Roster

if TYPE_CHECKING:  # for start-up time: the menu has no use for these
    from game.play.director import Director

Action = Callable[[], object]


class PausedTable(Protocol):
    @property
    def director(self) -> "Director": ...

    def snapshot(self) -> Surface: ...

    def undo(self) -> None: ...

    def change_seats(self, move: str, arriving: Player | None = None) -> None:
        """An arrival or a departure that nothing stands in the way of."""

    def announce(self, words: str) -> None:
        """Shows them, and has them said."""


class Navigator(Protocol):
    def back(self) -> None:
        """Closes the page on top."""

    def back_to_table(self) -> None:
        """Closes every page over it."""

    # These start afresh, with one scene.

    def menu(self, guarded: bool = True) -> None:
        """Not `guarded` for someone who is already past the child lock."""

    def leave(self) -> None:
        """From a game to the menu, past the child lock, with a warning first if play can't be saved."""

    def next_game(self, session: Session) -> None:
        """After a finished one: the next of its series, or another like it."""

    def play(self, roster: Roster) -> None:
        """A new game at the menu's table."""

    def new_game(self, setup: Setup, ready: bool = False) -> None:
        """When `ready`, there is no opening to watch, so that the first press plays."""

    def resume(self, path: Path) -> None: ...

    def resume_last(self) -> None: ...

    def game_over(self, session: Session) -> None: ...

    def scoreboard(self, session: Session, guarded: bool = True) -> None: ...

    def title(self, session: Session, guarded: bool = True) -> None:
        """After a series: its roll-off while it is tied, and then its champion's ceremony."""

    def undo_the_end(self, session: Session) -> None:
        """Back to the table, before a person's last move."""

    # These open a page over the present one.

    def change(self, roster: Roster, played: Setup) -> None:
        """The game that comes after the one that was `played`."""

    def options(self, roster: Roster) -> None: ...

    def bet(self, roster: Roster) -> None: ...

    def ask_amount(self, worth: Amount, done: Callable[[Amount], object]) -> None: ...

    def currencies(self, chosen: str, done: Callable[[str], object]) -> None: ...

    def covering(self, setup: Setup, change: Callable[[Bet], object], host_first: bool = False) -> None:
        """Who plays free at this table, and who is its host."""

    def settle_up(self, people: Sequence[Player]) -> None:
        """Who pays whom, by the names that these people have now."""

    def seats(self, roster: Roster) -> None: ...

    def groups(self, roster: Roster) -> None: ...

    def player(self, roster: Roster, seat: int, place: int = 0) -> None:
        """`place` is among the members of a team."""

    def teams(self, roster: Roster) -> None: ...

    def team_up(self, roster: Roster, seat: int) -> None:
        """Asks who is to share this seat."""

    def add_person(self, roster: Roster) -> None: ...

    def guest_list(self, roster: Roster, intent: Intent) -> None:
        """A pasted list, or a dropped file."""

    def ask_name(self, title: str, name: str, done: Callable[[str], object], typed: Intent | None = None) -> None:
        """`typed` is a letter that has been typed already."""

    def rename(self, roster: Roster, person: Player, typed: Intent | None = None) -> None:
        """Asks for a new name for someone at the table, alone or in a team, and keeps their wins."""

    def confirm(self, words: str, verb: str, action: Action, emblem: str = "trash") -> None: ...

    def confirm_undo(self, undo: Action) -> None: ...

    def settings(self) -> None: ...

    def about(self) -> None: ...

    def learn_clicker(self) -> None: ...

    def phones(self) -> None:
        """Turns them on, if they are off."""

    def hall(self) -> None: ...

    def pictures_folder(self) -> None:
        """In the system's file manager."""

    def watch(self, path: Path) -> None: ...

    def replay_win(self, match: Match) -> None:
        """Shows again how a finished game was won."""

    def lesson(self, game: str) -> None: ...

    def rules(self, game: str) -> None: ...

    def keys(self) -> None: ...

    def pause(self, table: PausedTable) -> None: ...

    def turn_log(self, match: Match) -> None: ...

    def table_seats(self, table: PausedTable) -> None: ...

    def seat(self, table: PausedTable, player: Player) -> None: ...

    def latecomer(self, table: PausedTable, place: int) -> None: ...

    def pick_team(self, table: PausedTable, person: Player, joined: Action, wait: Action | None) -> None: ...

    def round_scores(self, match: Match, unattended: bool, on_unlock: Action) -> None: ...

"""To the pages about who plays, and where they sit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.play.players import Player, newcomer
from game.storage.files import BadFile
from game.ui.input.intents import Do, Intent
from game.ui.shell import clipboard
from game.ui.shell.navigator import Action, PausedTable
from game.ui.shell.roster import Roster
from game.words.language import _

from .base import Route

if TYPE_CHECKING:
    from game.guest_lists import Reading


class PeopleRoutes(Route):
    def seats(self, roster: Roster) -> None:
        from game.ui.scenes.seating.seats import Seats

        self._app.push(Seats(self._services, self, roster))

    def groups(self, roster: Roster) -> None:
        from game.ui.scenes.seating.groups import Groups

        self._app.push(Groups(self._services, self, roster))

    def player(self, roster: Roster, seat: int, place: int = 0) -> None:
        from game.ui.scenes.seating.player import PlayerPage

        self._app.push(PlayerPage(self._services, self, roster, seat, place))

    def teams(self, roster: Roster) -> None:
        from game.ui.scenes.seating.teams import Teams

        self._app.push(Teams(self._services, self, roster))

    def team_up(self, roster: Roster, seat: int) -> None:
        from game.ui.scenes.seating.team_up import TeamUp

        self._app.push(TeamUp(self._services, self, roster, seat))

    def add_person(self, roster: Roster) -> None:
        from game.ui.scenes.seating.name_entry import NameEntry

        player = newcomer(roster.setup.players)

        def done(name: str) -> None:
            roster.add(replace(player, name=name))

        many = partial(self.guest_list, roster)
        window = self._app.window
        self._app.push(
            NameEntry(self._services, self, window, _("Who is joining?"), player.name, self._then_lay_out(done), many)
        )

    def ask_name(self, title: str, name: str, done: Callable[[str], object], typed: Intent | None = None) -> None:
        from game.ui.scenes.seating.name_entry import NameEntry

        entry = NameEntry(self._services, self, self._app.window, title, name, self._then_lay_out(done))
        self._app.push(entry)
        if typed:
            entry.handle(typed)

    def rename(self, roster: Roster, person: Player, typed: Intent | None = None) -> None:
        from game.ui.scenes.seating.same_person import SamePerson
        from game.ui.shell.renaming import Renaming

        def done(name: str) -> None:
            renaming = Renaming(roster, self._app.preferences, person, name, self._saving.evening.ledger)
            ask = partial(self._app.push, SamePerson(self._services, self, renaming))
            self._carry_out(renaming.settle(self._saving.library, ask), _("Reading past games…"))

        self.ask_name(_("Name"), person.name, done, typed)

    def guest_list(self, roster: Roster, intent: Intent) -> None:
        from game.guest_lists import preview_file, preview_text
        from game.ui.scenes.seating.guest_preview import GuestPreview

        dropped = intent.do is Do.DROP
        try:
            found = preview_file(Path(intent.text)) if dropped else preview_text(intent.text or clipboard.text())
        except BadFile as error:
            if dropped:
                words = _("{file} can’t be used as a guest list: {cause}.")
            else:
                words = _("The copied text can’t be used as a guest list: {cause}.")
            self._app.notices.add(words.format(file=Path(intent.text).name, cause=error), urgent=True)
        else:
            self._app.push(GuestPreview(self._services, self, found, roster))

    def named_guests(self, players: tuple[Player, ...], reading: "Reading | None") -> None:
        """Those of the command line, and the list that they were read from if there was one."""
        from game.guest_lists import Reading
        from game.ui.scenes.seating.guest_preview import GuestPreview

        roster = Roster(self._app.preferences, self._app.notices)
        self._app.push(GuestPreview(self._services, self, reading or Reading.of(players), roster))

    def table_seats(self, table: PausedTable) -> None:
        from game.ui.scenes.seating.table_seats import TableSeats

        self._app.push(TableSeats(self._services, self, table))

    def seat(self, table: PausedTable, player: Player) -> None:
        from game.ui.scenes.seating.seat import SeatPage

        self._app.push(SeatPage(self._services, self, table, player))

    def latecomer(self, table: PausedTable, place: int) -> None:
        from game.ui.scenes.seating.latecomer import Latecomer, Watcher

        watchers = []
        if self._link:
            host = self._link.host
            watchers = [Watcher(guest.player, partial(host.seat, guest.key)) for guest in host.roll_call.guests]
        self._app.push(Latecomer(self._services, self, table, place, watchers))

    def pick_team(self, table: PausedTable, person: Player, joined: Action, wait: Action | None) -> None:
        from game.ui.scenes.seating.pick_team import PickTeam

        self._app.push(PickTeam(self._services, self, table, person, joined, wait))

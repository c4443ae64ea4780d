"""Typing a team's name, or taking it away."""

from functools import partial

from game.people.names import clean_name
from game.people.teams import named
from game.ui.scenes.shared.name_entry import NameEntry
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Row
from game.ui.widgets.buttons import Button
from game.words.language import _


class TeamName(NameEntry):
    def __init__(self, services: Services, seat: int) -> None:
        team = services.evening.table.setup.players[seat]
        super().__init__(services, _("Name this team"), team.team_name, self._give)
        self._team = team

    def footer(self) -> Box:
        # Translators: a button, which takes a team's name away.
        remove = Button(_("No name"), self._remove, "cross", key="no name")
        return Row(remove if self._team.team_name else None, super().footer())

    def _remove(self) -> None:
        self.name = ""
        self._finish()

    def _finish(self) -> None:
        self.go.back(partial(self._give, clean_name(self.name)))

    def _give(self, name: str) -> None:
        table = self.evening.table.setup.players
        # A phone may have changed the seats meanwhile.
        seat = next((number for number, seat in enumerate(table) if any(map(seat.holds, self._team.members))), None)
        if seat is None:
            return
        table = named(table, seat, name)
        self.evening.table.seat(table)
        if table[seat].team_name != name:
            words = _("That name is taken, so this team is called {name}.")
            self.notices.add(words.format(name=table[seat].team_name), urgent=True)

"""A guest list before it is seated, and saved groups."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.play.players import Player, seat_all
from game.rules import RULE_SETS
from game.storage.files import BadFile
from game.storage.guests import GuestList, parse_guests, read_guests
from game.storage.setups import MOST_PLAYERS
from game.ui.art.pictures import avatar
from game.ui.art.text import shown_names
from game.ui.art.theme import SMALL
from game.ui.input.intents import Do, Intent
from game.ui.shell import clipboard
from game.ui.shell.roster import Roster
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.ui.widgets.people import Line, crowd
from game.words.terms import GAMES, listed, plural

from .message import Confirm
from .name_entry import NameEntry

if TYPE_CHECKING:
    from game.ui.shell.app import App


def take_list(app: "App", roster: Roster, intent: Intent) -> None:
    """A pasted list, or a dropped file."""
    dropped = intent.do is Do.DROP
    try:
        found = read_guests(Path(intent.text)) if dropped else parse_guests(intent.text or clipboard.text())
    except BadFile as error:
        source = Path(intent.text).name if dropped else "The copied text"
        app.notices.add(f"{source} can’t be used as a guest list: {error}.", urgent=True)
    else:
        app.push(GuestPreview(app, found, roster))


class GuestPreview(Page):
    widest = 1860

    def __init__(self, app: "App", found: GuestList, roster: Roster | None = None) -> None:
        super().__init__(app)
        self._found, self._roster = found, roster or Roster(app)
        self.title = f"{plural(len(found.guests), 'guest')} on the list"

    def body(self) -> Box:
        guests, game, theme = self._found.guests, self._roster.setup.game, self.look.theme
        seats, notes = RULE_SETS[game].seats, list(self._found.notes[:8])
        if len(self._found.notes) > len(notes):
            notes.append(f"There are {len(self._found.notes) - len(notes)} more notes like these.")
        if len(guests) not in seats:
            notes.insert(0, f"{GAMES[game][0]} is for {seats[0]} to {seats[-1]} players.")
        staked = any(guest.chips != Player("").chips for guest in guests)
        lines = [
            Line(str(number), guest, name, plural(guest.chips, "chip") * staked)
            for number, (guest, name) in enumerate(zip(guests, shown_names(guests), strict=True), 1)
        ]
        return Panel(
            Column(
                *(Text(note, SMALL, theme.warning) for note in notes),
                Grid(lines, 420, 10, most=max(1, len(lines) // 4)),
            )
        )

    def footer(self) -> Box:
        seated = self._roster.setup.players
        room = seated and len(seated) + len(self._found.guests) <= MOST_PLAYERS
        return Row(
            Button("Add to the table", partial(self._seat, seated), "plus") if room else None,
            Button("Seat these guests", partial(self._seat, ()), "check", key="main", primary=True),
        )

    def _seat(self, others: tuple[Player, ...]) -> None:
        self.app.pop()
        # Someone who was here before keeps their animal.
        known = {
            player.name: player for player in self._roster.setup.players if player not in others and not player.bot
        }
        guests = [
            replace(known[guest.name], chips=guest.chips) if guest.name in known else replace(guest, avatar="", hat="")
            for guest in self._found.guests
        ]
        players = seat_all([*others, *guests])
        self._roster.set(
            self._roster.setup.seating(players) if others else replace(self._roster.setup, players=players, first=0)
        )


class Groups(Page):
    title = "Groups"

    def __init__(self, app: "App", roster: Roster) -> None:
        super().__init__(app)
        self._roster = roster

    def body(self) -> Box:
        rows: list[Box] = []
        for name, players in self.app.settings.groups.items():
            names = shown_names(players)
            who = listed([*names[:4], f"{len(names) - 4} more"] if len(names) > 5 else names)
            about = Column(Text(name, colour=self.look.theme.gold), Text(who, SMALL), gap=0, basis=420)
            seat = Button("Seat", partial(self._recall, players), "people", key=f"seat {name}")
            faces = [picture(76, partial(avatar, player)) for player in players[:4]]
            delete = Button("", partial(self._ask_delete, name), "trash", key=f"delete {name}")
            rows.append(Panel(Row(about, Row(*faces, gap=2), seat, delete), inner=True, pad=16))
        empty = Text(
            "No groups yet. Save tonight’s table under a name, and seat it again with one press next time.",
            align="centre",
        )
        panel = Panel(
            Column(*rows, Spring(), gap=12) if rows else Column(crowd(self._roster.setup.players), empty, gap=40)
        )
        panel.stretches = 1
        return panel

    def footer(self) -> Box:
        save = Button(
            "Save this table", lambda: self.app.push(NameEntry(self.app, "Name this group", "", self._save)), "plus"
        )
        return Row(save, super().footer())

    def _save(self, name: str) -> None:
        def save() -> None:
            self.app.change(groups={**self.app.settings.groups, name: self._roster.setup.players})

        if name in self.app.settings.groups:
            self.app.push(Confirm(self.app, f"There is a group called {name} already.", "Replace it", save))
        else:
            save()

    def _recall(self, players: tuple[Player, ...]) -> None:
        self.app.pop()
        self._roster.seat(players)

    def _ask_delete(self, name: str) -> None:
        def delete() -> None:
            self.app.change(groups={other: group for other, group in self.app.settings.groups.items() if other != name})

        self.app.push(Confirm(self.app, f"The group {name} will be forgotten.", "Delete", delete))

"""A guest list, before it is seated."""

from dataclasses import replace
from functools import partial

from game.language import _, ngettext
from game.play.players import Player, seat_all
from game.rules import RULE_SETS
from game.storage.guests import GuestList
from game.storage.setups import MOST_PLAYERS
from game.ui.art.text import shown_names
from game.ui.art.theme import SMALL
from game.ui.shell.navigator import Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import Line
from game.words import terms
from game.words.games.registry import TEXTS

_MOST_NOTES = 8


class GuestPreview(Page):
    widest = 1860

    def __init__(self, services: Services, go: Navigator, found: GuestList, roster: Roster) -> None:
        super().__init__(services, go)
        self._found = found
        self._roster = roster
        count = len(found.guests)
        self.title = ngettext("{count} guest on the list", "{count} guests on the list", count).format(count=count)

    def _notes(self) -> list[str]:
        game = self._roster.setup.game
        seats = RULE_SETS[game].seats
        notes = list(self._found.notes[:_MOST_NOTES])
        more = len(self._found.notes) - len(notes)
        if more:
            words = ngettext("There is {count} more note like these.", "There are {count} more notes like these.", more)
            notes.append(words.format(count=more))
        if len(self._found.guests) not in seats:
            words = _("{game} is for {fewest} to {most} players.")
            notes.insert(0, words.format(game=_(TEXTS[game].title), fewest=seats[0], most=seats[-1]))
        return notes

    def body(self) -> Box:
        guests = self._found.guests
        staked = any(guest.chips != Player("").chips for guest in guests)
        lines = [
            Line(str(number), guest, name, terms.chips(guest.chips) if staked else "")
            for number, (guest, name) in enumerate(zip(guests, shown_names(guests), strict=True), 1)
        ]
        notes = [Text(note, SMALL, self.look.theme.warning) for note in self._notes()]
        return Panel(Column(*notes, Grid(lines, 420, 10, most=max(1, len(lines) // 4))))

    def footer(self) -> Box:
        seated = self._roster.setup.players
        room = seated and len(seated) + len(self._found.guests) <= MOST_PLAYERS
        return Row(
            Button(_("Add to the table"), partial(self._seat, seated), "plus", key="add") if room else None,
            Button(_("Seat these guests"), partial(self._seat, ()), "check", key=MAIN, primary=True),
        )

    def _seat(self, others: tuple[Player, ...]) -> None:
        self.back()
        setup = self._roster.setup
        # Someone who was here before keeps their animal.
        known = {player.name: player for player in setup.players if player not in others and not player.bot}
        guests = [
            replace(known[guest.name], chips=guest.chips) if guest.name in known else replace(guest, avatar="", hat="")
            for guest in self._found.guests
        ]
        players = seat_all([*others, *guests])
        self._roster.set(setup.seating(players) if others else replace(setup, players=players, first=0))

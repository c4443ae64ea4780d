"""A guest list before it is seated: every row with a tick, for the host to check and mend."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.guest_lists import Choice, NamedTeams, Reading
from game.guest_lists.rows import GuestRow
from game.people.names import LONGEST, clean_name, name_key
from game.people.person import Person
from game.people.seat import MOST_PEOPLE, MOST_SEATS, Seat, Table, everyone, usual_stake
from game.people.teaming import fitted, most_people
from game.people.teams import has_teams
from game.rules import RULE_SETS
from game.rules.core import CHIPS
from game.ui.art.text.fonts import drawable
from game.ui.art.theme import SMALL
from game.ui.scenes.shared.team_offer import offer_told
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.ticks import TickLine
from game.words import terms
from game.words.games.registry import game_name
from game.words.language import _, ngettext
from game.words.problems import setup_problem

from .teams import Teams

_ROWS_A_PAGE = 60
"""Only these are laid out, so a press is as quick in a long list as in a short one."""
_SHORT_LIST = 7
"""Up to this many lines stand in one column."""
_NARROW_PAGE = 1100
_WIDE_PAGE = 1860
_LEAST_LINE = 380
_BETWEEN_LINES = 8
_ANY_GAME = range(1, MOST_SEATS + 1)


class GuestPreview(Page):
    def __init__(self, services: Services, reading: Reading) -> None:
        super().__init__(services)
        self._next_table = self.evening.table
        self._picking = False
        self._played = {fame.person.id: fame.games for fame in self.evening.hall.ranking()}
        self._new: set[tuple[int, str]] = set()
        """The line and name of each guest who is not the known person of that name."""
        self._sorting_out = False
        """A long list tells who is known only when asked to, since a button on every line would crowd it."""
        self._show(reading)

    def _show(self, reading: Reading) -> None:
        self._reading = reading
        self._page = 0
        self._began_too_long = len(reading.ticked) > MOST_SEATS
        # Set once, so that the page doesn't change its shape under the host's finger.
        self._is_short = len(reading.rows) <= _SHORT_LIST
        self.widest = _NARROW_PAGE if self._is_short else _WIDE_PAGE

    def header(self) -> Box:
        count = len(self._reading.ticked)
        if self._picking:
            self.title = _("Where are the names?")
        else:
            self.title = ngettext("{count} guest on the list", "{count} guests on the list", count).format(count=count)
        return super().header()

    def body(self) -> Box:
        if self._picking:
            return Panel(self._grid([self._choice_line(number) for number in range(len(self._reading.choices))]))
        players = self._players()
        known = sum(map(bool, map(self._games_of, players.values())))
        return Panel(Column(self._top(known), self._grid(self._lines(players))))

    def footer(self) -> Box:
        if self._picking:
            return super().footer()
        seated = self._next_table.setup.players
        by_team = self._by_team
        add = other_way = None
        if seated and self._arranged(self._stand_ins(), seated, by_team):
            add = Button(_("Add to the table"), partial(self._seat, seated, by_team), "plus", key="add")
        if self._named_teams(self._stand_ins()) and len(self._reading.ticked) <= self._seats[-1]:
            # Translators: a button: a seat for each guest, although the list puts them in teams.
            label = self._teams_label(not by_team) or _("Seat singly")
            seat = partial(self._seat, (), not by_team)
            other_way = Button(label, seat, "split" if by_team else "team", key="other way")
        teams = self._teams_label(by_team)
        seat = partial(self._seat, (), by_team)
        main = Button(teams or _("Seat these guests"), seat, "team" if teams else "check", key=MAIN, primary=True)
        return Row(self._pager(), add, other_way, main)

    def back(self) -> None:
        if self._picking:
            self._set_picking(False)
            self.lay_out()
        else:
            super().back()

    def _top(self, known: int) -> Box:
        """It keeps its lines as ticks change, so that the rows stay under the host's finger."""
        theme = self.look.theme
        reading = self._reading
        notes = [Text(note, SMALL, theme.warning) for note in reading.notes]
        words = []
        if reading.doubt:
            words.append(Text(_("It isn’t clear which column has the names."), SMALL, theme.warning))
        elif reading.choice:
            words.append(Text(_("Names from “{column}”").format(column=reading.choice.label), SMALL, theme.soft))
        warning = self._obstacle() or self._misfit()
        words.append(Text(warning or self._summary(), SMALL, theme.warning if warning else theme.soft))
        buttons = []
        if self._began_too_long:
            buttons.append(Button(_("Untick all"), self._untick_all, "cross", key="untick all", size=SMALL))
        if not self._is_short and (known or self._new):
            label = ngettext("{count} has played before", "{count} have played before", known).format(count=known)
            buttons.append(Button(label, self._sort_out, "people", key="known", size=SMALL, chosen=self._sorting_out))
        if len(reading.choices) > 1:
            pick = partial(self._set_picking, True)
            buttons.append(Button(_("Pick a column"), pick, "list", key="columns", size=SMALL))
        return Column(*notes, Row(Column(*words, gap=0, basis=_LEAST_LINE), *buttons), gap=0)

    def _misfit(self) -> str:
        """The guests can be seated all the same, and another game chosen."""
        game = self._next_table.setup.game
        seats = self._seats
        if len(self._reading.ticked) in seats:
            return ""
        setup = replace(self._next_table.setup, players=self._stand_ins())
        if len(setup.players) > seats[-1]:
            return "" if offer_told(setup) else terms.sentences([setup_problem(setup)])
        words = _("{game} is for {fewest} to {most} players.")
        return words.format(game=game_name(game), fewest=seats[0], most=seats[-1])

    def _obstacle(self) -> str:
        """Why the ticked guests can't be seated, if they can't."""
        extra = len(self._reading.ticked) - MOST_PEOPLE
        if extra > 0:
            words = ngettext(
                "A table seats {most}. Untick {count} guest.", "A table seats {most}. Untick {count} guests.", extra
            )
            return words.format(most=MOST_PEOPLE, count=extra)
        if not self._reading.ticked:
            return _("Tick the guests who are playing.")
        if not self._arranged(self._stand_ins()):
            return _("Each computer needs a seat of its own, and there are too few. Untick some.")
        return ""

    def _stand_ins(self) -> tuple[Seat, ...]:
        """Enough to count teams by, and quicker to make than players with names and looks of their own."""
        return tuple(Seat.of(Person(""), bot=row.bot) for row in self._reading.ticked)

    @property
    def _seats(self) -> range:
        return RULE_SETS[self._next_table.setup.game].seats

    @property
    def _by_team(self) -> bool:
        return self._reading.prefers_teams(self._seats)

    def _named_teams(self, players: Table, others: Table = ()) -> NamedTeams | None:
        fits = len(everyone(others)) + len(players) <= most_people(self._seats)
        return self._reading.in_teams(players, self._seats if fits else _ANY_GAME, others)

    def _arranged(self, players: Table, others: Table = (), by_team: bool = False) -> Table | None:
        """In the list's teams, or even ones if they need them: for the table's game, or else for the largest."""
        named = self._named_teams(players, others) if by_team else None
        table = (*others, *(named.table if named else players))
        return fitted(table, self._seats) or fitted(table, _ANY_GAME)

    def _teams_label(self, by_team: bool) -> str:
        """Empty if everyone gets a seat of their own."""
        table = self._arranged(self._stand_ins(), (), by_team) or ()
        teams = sum(seat.is_guest for seat in table)
        if not has_teams(table):
            return ""
        return ngettext("Seat as {count} team", "Seat as {count} teams", teams).format(count=teams)

    def _summary(self) -> str:
        """Tells of what may be out of sight."""
        reading = self._reading
        left_out = len(reading.rows) - len(reading.ticked)
        to_check = sum(row.reason is not None for row in reading.ticked)
        offer = offer_told(replace(self._next_table.setup, players=self._stand_ins()))
        named = self._named_teams(self._stand_ins()) if self._by_team else None
        sentences = list(named.notes) if named else [offer] if offer else []
        if left_out:
            words = ngettext("{count} row is left out.", "{count} rows are left out.", left_out)
            sentences.append(words.format(count=left_out))
        if to_check:
            # Translators: lines of the guest list that should be checked.
            words = ngettext("{count} is worth a look.", "{count} are worth a look.", to_check)
            sentences.append(words.format(count=to_check))
        return " ".join(sentences) or _("Untick anyone who isn’t playing.")

    def _grid(self, lines: Sequence[TickLine]) -> Grid:
        """As many columns as leave every name whole."""
        look = self.look
        widest = max((line.width(look) for line in lines), default=0)
        cell = max(_LEAST_LINE, math.ceil(widest / look.unit / look.text_size))
        return Grid(lines, cell, _BETWEEN_LINES, most=1 if self._is_short else max(2, len(lines) // 5))

    @property
    def _names_stakes(self) -> bool:
        """If not, its guests play for the chips that the table is set to."""
        return any(row.chips != CHIPS for row in self._reading.rows)

    def _players(self) -> dict[int, Seat]:
        """By the index of their row."""
        ticked = [index for index, row in enumerate(self._reading.rows) if row.ticked]
        return {} if self._obstacle() else dict(zip(ticked, self._players_beside(()), strict=True))

    def _games_of(self, player: Seat) -> int:
        return self._played.get(player.lead.id, 0) if player.is_guest else 0

    def _lines(self, players: dict[int, Seat]) -> list[TickLine]:
        rows = self._reading.rows
        staked = self._names_stakes
        first = self._page * _ROWS_A_PAGE
        shown = range(len(rows))[first : first + _ROWS_A_PAGE]
        names = Counter(name_key(row.name) for row in rows)
        lines = [self._line(index, players.get(index)) for index in shown]
        named = self._named_teams(tuple(players.values())) if players and self._by_team else None
        teams = {member.id: seat.team_name for seat in named.table for member in seat.members} if named else {}
        for index, line in zip(shown, lines, strict=True):
            row = rows[index]
            team = teams.get(players[index].lead.id, row.team) if index in players else row.team
            if not line.remark and (staked or team):
                line.remark = " · ".join(filter(None, (team, terms.chips(row.chips) if staked else "")))
            elif not line.remark and names[name_key(row.name)] > 1:
                line.remark = _("Shares a name")
            elif not line.remark and len(row.name) > LONGEST:
                # Translators: said of a name that was too long.
                line.remark = _("Shortened")
        return lines

    def _line(self, index: int, player: Seat | None) -> TickLine:
        row = self._reading.rows[index]
        name = player.name if player else clean_name(row.name)
        if not name or not drawable(name):
            name = _("Line {number}").format(number=row.line)
        toggle = partial(self._toggle, index) if row.name else None
        line = TickLine(f"row {index}", name, row.ticked, toggle, row.why, row.reason is not None, player)
        if row.parts:
            # Translators: a button: make two guests of one line.
            line.button = Button(_("Split"), partial(self._split, index), key=f"split {index}", size=SMALL)
        elif (row.line, row.name) in self._new:
            line.remark = line.remark or _("Someone new")
            line.button = Button("", partial(self._toggle_new, row), "undo", key=f"new {index}", size=SMALL)
        elif player and (self._is_short or self._sorting_out) and (games := self._games_of(player)):
            words = ngettext("Known: {count} game", "Known: {count} games", games)
            line.remark = line.remark or words.format(count=games)
            line.button = Button(_("Someone else"), partial(self._toggle_new, row), key=f"new {index}", size=SMALL)
        return line

    def _sort_out(self) -> None:
        self._sorting_out = not self._sorting_out

    def _toggle_new(self, row: GuestRow) -> None:
        self._new ^= {(row.line, row.name)}

    def _choice_line(self, number: int) -> TickLine:
        choice = self._reading.choices[number]
        chosen = choice == self._reading.choice
        return TickLine(f"column {number}", choice.label, chosen, partial(self._pick, choice), choice.sample)

    def _page_count(self) -> int:
        return math.ceil(len(self._reading.rows) / _ROWS_A_PAGE)

    def _pager(self) -> Box | None:
        if self._page_count() < 2:
            return None
        words = _("Page {number} of {count}").format(number=self._page + 1, count=self._page_count())
        return Row(
            Button("", partial(self._turn, -1), "left", key="previous page"),
            Panel(Text(words, SMALL), inner=True, pad=16),
            Button("", partial(self._turn, 1), "right", key="next page"),
            gap=_BETWEEN_LINES,
        )

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._page_count()
        self.to_top()

    def _toggle(self, index: int) -> None:
        self._reading = self._reading.toggled(index)

    def _untick_all(self) -> None:
        self._reading = self._reading.unticked()

    def _split(self, index: int) -> None:
        self._reading = self._reading.split(index)
        # The button is gone, and the next press must not fall to the one that seats everybody.
        if self.focus:
            self.focus = f"row {index}"

    def _set_picking(self, picking: bool) -> None:
        self._picking = picking
        self.to_top()
        if self.focus:
            self.focus = "column 0" if picking else "columns"

    def _pick(self, choice: Choice) -> None:
        # Picking the same column again keeps the host's ticks.
        if choice == self._reading.choice:
            self._reading = replace(self._reading, picked=True)
        else:
            self._show(self._reading.using(choice))
        self._set_picking(False)

    def _players_beside(self, others: Table) -> Table:
        listed = self._reading.players()
        if not self._names_stakes:
            stake = usual_stake(self._next_table.setup.players)
            listed = tuple(guest.with_chips(stake) for guest in listed)
        rows = zip(self._reading.ticked, listed, strict=True)
        new = {seat.lead.id for row, seat in rows if (row.line, row.name) in self._new}
        return self.evening.guests.recognised(listed, others, new)

    def _seat(self, others: Table, by_team: bool) -> None:
        if self._obstacle():
            self.notices.add(self._obstacle(), urgent=True)
            return
        listed = self._players_beside(others)
        players = self._arranged(listed, others, by_team)
        assert players
        setup = self._next_table.setup
        self._next_table.set(setup.seating(players) if others else replace(setup, players=players, first=0))
        self.back()
        if len(players) < len(others) + len(listed):
            self.open(Teams)

"""One player of a game in play, who steps out, comes back or leaves."""

from functools import partial

from game.evening.seat_changes import SeatChanges, departure
from game.people.person import Person
from game.people.seat import Seat
from game.ui.art.pictures import avatar
from game.ui.art.text.text import shown_members, shown_names
from game.ui.art.theme import BODY, HEADING
from game.ui.scenes.money.bowl import settle_with
from game.ui.scenes.shared.paused_table import PausedTable
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, picture
from game.ui.widgets.buttons import Button, setting
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import NameButton
from game.words.language import _, ngettext
from game.words.seat_changes import refusal

from .naming import rename

_WIDE = 520
_MEMBER_WIDE = 300


class SeatPage(Page):
    def __init__(self, services: Services, table: PausedTable, place: int) -> None:
        """`place` is theirs in the ring."""
        super().__init__(services)
        self._table = table
        self._match = table.director.session.match
        self._seat_changes = SeatChanges(self.evening, table.director.session)
        self._place = place
        self.title = _("Coming and going")
        self.widest = 1860 if self._player.mates else 1500

    @property
    def _player(self) -> Seat:
        return self._seat_changes.ring[self._place]

    def _portraits(self) -> Box:
        """Each name is a button, which corrects it."""
        names = shown_members(self._seat_changes.ring)[self._place]
        face, size = (130, BODY) if self._player.mates else (280, HEADING)
        portraits = [
            Column(
                picture(face, partial(avatar, self._player.in_colour(place))) if self.roomy else None,
                Row(Button(name, partial(rename, self, member), "pencil", key=f"rename {member.name}", size=size)),
                gap=6,
            )
            for place, (member, name) in enumerate(zip(self._player.members, names, strict=True))
        ]
        return Grid(portraits, _MEMBER_WIDE)

    def body(self) -> Box:
        seat = self._seat_changes.seat_of(self._player)
        if seat is None:
            rows = [self._waiting_row()]
        else:
            rows = [self._minding_row(seat), self._leaving_row(seat), *self._member_rows(seat)]
        return Column(self._portraits(), *(Panel(row) for row in rows if row))

    def footer(self) -> Box:
        return Row(Button(_("Done"), self.back, "check", key=MAIN, wide=300))

    def _waiting_row(self) -> Box | None:
        button = Button(_("Give up the seat"), self._unbook, "door", key="unbook", tall=96, wide=_WIDE)
        # Translators: said of a latecomer who plays from the next game.
        return setting(self.look, _("Waiting"), _("A seat is kept from the next game."), button)

    def _minding_row(self, seat: int) -> Box | None:
        if not self._player.is_guest:
            return None
        hand_over = partial(self._hand_over, seat)
        if self._player.away:
            button = Button(_("Hand the seat back"), hand_over, "hand", key="mind", tall=96, wide=_WIDE)
            return setting(self.look, _("Back again?"), _("The computer is minding this seat."), button)
        button = Button(_("Computer minds the seat"), hand_over, "robot", key="mind", tall=96, wide=_WIDE)
        return setting(self.look, _("Stepping out?"), _("The computer plays until you hand the seat back."), button)

    def _leaving_row(self, seat: int) -> Box | None:
        heading = _("Going home?") if self._player.is_guest else _("One too many?")
        if not self._seat_changes.is_open:
            if self._player.is_guest:
                words = _("The computer can finish this game. Before the next, you are asked who still plays.")
            else:
                words = _("This seat stays until the game is over.")
            return setting(self.look, heading, words, Box())
        obstacle = self._seat_changes.obstacle(departure(seat))
        if obstacle:
            return setting(self.look, heading, refusal(obstacle), Box())
        # Translators: a button: this player goes home.
        button = Button(_("Leaves"), partial(self._leave, seat), "door", key="leaves", tall=96, wide=_WIDE)
        return setting(self.look, heading, self._what_leaving_does(seat), button)

    def _what_leaving_does(self, seat: int) -> str:
        after, _events = self._match.rules.apply(self._match.state, departure(seat))
        count = self._match.setup.traits.counts(self._match.state)[seat]
        if after.winners:
            return _("Only one player would have chips, so this ends the game.")
        if not count:
            return _("The neighbours move together.")
        return ngettext("{count} chip goes to the pot.", "{count} chips go to the pot.", count).format(count=count)

    def _member_rows(self, seat: int) -> list[Box | None]:
        members = self._player.members
        gone = [place for place, member in enumerate(members) if member.id in self._player.gone]
        here = [place for place, member in enumerate(members) if member.id not in self._player.gone]
        rows: list[Box | None] = []
        if len(here) > 1:
            words = _("Tap whoever goes home. The others play on, and this game counts for them all.")
            rows.append(self._members_row(_("Only one of the team?"), words, seat, here))
            rows += self._late_mate_rows(seat)
        if gone:
            rows.append(self._members_row(_("Back again?"), "", seat, gone))
        return rows

    def _members_row(self, heading: str, words: str, seat: int, places: list[int]) -> Box:
        members = [Seat.of(member) for member in self._player.members]
        names = shown_names(members)
        buttons = [
            NameButton(
                members[place], names[place], partial(self._go_or_return, seat, place), f"member {place}", large=False
            )
            for place in places
        ]
        return Column(setting(self.look, heading, words, Box()), Grid(buttons, _MEMBER_WIDE))

    def _go_or_return(self, seat: int, place: int) -> None:
        member = self._player.members[place]
        has_gone = member.id in self._player.gone
        self._seat_changes.set_gone(seat, member, not has_gone)
        self.go.back_to_table()
        words = _("Welcome, {name}!") if has_gone else _("Goodbye, {name}!")
        self._table.announce(words.format(name=shown_names([Seat.of(member)])[0]))
        settle_with(self, [] if has_gone else [member])

    def _late_mate_rows(self, seat: int) -> list[Box | None]:
        mates = self._seat_changes.late_mates(seat)
        rows: list[Box | None] = []
        for mate, name in zip(mates, shown_names([Seat.of(mate) for mate in mates]), strict=True):
            leave = partial(self._leave_team, seat, mate)
            button = Button(_("Leaves the team"), leave, "undo", key=f"unjoin {mate.name}", tall=96, wide=_WIDE)
            rows.append(setting(self.look, name, _("Joined during this game."), button))
        return rows

    def _hand_over(self, seat: int) -> None:
        self._table.director.hand_over(seat)
        self.back()

    def _leave(self, seat: int) -> None:
        leaving = [member for member in self._player.members if not member.is_computer]
        self.go.back_to_table()
        self._table.change_seats(departure(seat))
        settle_with(self, leaving)

    def _leave_team(self, seat: int, mate: Person) -> None:
        self._seat_changes.leave_team(seat, mate)
        self.back()

    def _unbook(self) -> None:
        self.go.back(partial(self._seat_changes.unbook, self._player))

"""Tables that have been saved under a name."""

from functools import partial

from game.people.seat import Seat
from game.ui.art.pictures import avatar
from game.ui.art.text.text import shown_names
from game.ui.art.theme import SMALL
from game.ui.scenes.shared.confirm import Confirm
from game.ui.scenes.shared.name_entry import NameEntry
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.ui.widgets.people import crowd
from game.words import formats, terms
from game.words.language import _, ngettext, pgettext

_SHOWN = 4


class GroupsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Groups")
        self._next_table = self.evening.table

    def body(self) -> Box:
        rows = [self._row(name, players) for name, players in self.evening.groups.items()]
        if rows:
            panel = Panel(Column(*rows, Spring(), gap=12))
        else:
            words = _("No groups yet. Save tonight’s table under a name, and seat it again with one press next time.")
            panel = Panel(Column(crowd(self._next_table.setup.players), Text(words, align="centre"), gap=40))
        panel.stretches = 1
        return panel

    def _row(self, name: str, players: tuple[Seat, ...]) -> Box:
        names = shown_names(players)
        more = len(names) - _SHOWN
        if more > 1:
            words = ngettext("{names} and {count} more", "{names} and {count} more", more)
            who = words.format(names=formats.in_a_row(names[:_SHOWN]), count=more)
        else:
            who = terms.listed(names)
        about = Column(Text(name, colour=self.look.theme.gold), Text(who, SMALL), gap=0, basis=420)
        faces = [picture(76, partial(avatar, player)) for player in players[:_SHOWN]]
        seat = Button(
            pgettext("put at the table", "Seat"), partial(self._recall, players), "people", key=f"seat {name}"
        )
        delete = Button("", partial(self._ask_delete, name), "trash", key=f"delete {name}")
        return Panel(Row(about, Row(*faces, gap=2), seat, delete), inner=True, pad=16)

    def footer(self) -> Box:
        ask = self.opener(NameEntry, _("Name this group"), "", self._save)
        # Translators: the players who are seated.
        return Row(Button(_("Save this table"), ask, "plus", key="save group"), super().footer())

    def _save(self, name: str) -> None:
        def save() -> None:
            self.evening.groups.save(name, self._next_table.setup.players)

        if name in self.evening.groups:
            # Translators: the group.
            self.open(Confirm, _("There is a group called {name} already.").format(name=name), _("Replace it"), save)
        else:
            save()

    def _recall(self, players: tuple[Seat, ...]) -> None:
        self.go.back(partial(self._next_table.seat, players))

    def _ask_delete(self, name: str) -> None:
        delete = partial(self.evening.groups.delete, name)

        self.open(Confirm, _("The group {name} will be forgotten.").format(name=name), _("Delete"), delete)

"""After a new name that may be a new person: whose are the wins?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.evening.renaming import Renaming
from game.people.seat import Seat
from game.ui.art.pictures import avatar, drawing
from game.ui.art.text.text import shown_names
from game.ui.art.theme import HEADING, SMALL
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _, ngettext


class SamePerson(Page):
    widest = 1400

    def __init__(self, services: Services, renaming: Renaming, done: Callable[[bool], object]) -> None:
        super().__init__(services)
        self.title = _("The same person?")
        self._renaming = renaming
        self._done = done

    def body(self) -> Box:
        renaming = self._renaming
        person = Seat.of(renaming.person)
        old, new = shown_names([person, Seat.of(replace(renaming.person, name=renaming.name))])
        if renaming.fame.wins:
            count = renaming.fame.wins
            kept = ngettext("{name} has {count} win to keep.", "{name} has {count} wins to keep.", count)
        else:
            count = renaming.fame.games
            kept = ngettext("{name} has played {count} game.", "{name} has played {count} games.", count)
        if not count:
            kept = _("{name} has a tick in the bowl.")
        joins = _("{name} has played before. If it is the same person, their games are joined.")
        words = Column(
            Text(_("Is {new} a new name for {old}, or someone else?").format(new=new, old=old), HEADING),
            Text(kept.format(name=old, count=count), colour=self.look.theme.gold),
            Text(joins.format(name=new), SMALL, self.look.theme.soft) if renaming.namesake else None,
            basis=500,
        )
        cup = picture(150, lambda size: drawing("trophy", size, size)) if renaming.fame.wins else None
        other = picture(260, partial(avatar, Seat.of(renaming.namesake))) if renaming.namesake else None
        if self.roomy:
            return Panel(Row(picture(260, partial(avatar, person)), words, other or cup, gap=30))
        return Panel(Row(Column(picture(260, partial(avatar, person)), other or cup, grows=0), words, gap=30))

    def footer(self) -> Box:
        # A hurried second Enter must not give away anyone's wins.
        return Row(
            Button(_("The same person"), partial(self._answer, True), "pencil", key="same"),
            Button(_("Someone else"), partial(self._answer, False), "people", key=MAIN, primary=True),
        )

    def _answer(self, same_person: bool) -> None:
        self.go.back(partial(self._done, same_person))

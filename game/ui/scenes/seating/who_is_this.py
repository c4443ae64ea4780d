"""After a name that someone has already: is this that person, or another?"""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.people.person import Person
from game.people.seat import Seat
from game.ui.art.pictures import avatar
from game.ui.art.text.text import shown_names
from game.ui.art.theme import HEADING
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _, ngettext

_MOST_OFFERED = 4
_PORTRAIT = 300
_CARD = 310


class WhoIsThis(Page):
    widest = 1700

    def __init__(
        self,
        services: Services,
        stranger: Person,
        candidates: Sequence[Person],
        seated: Collection[str],
        done: Callable[[Person], object],
    ) -> None:
        super().__init__(services)
        self.title = _("Is this you?")
        self._stranger = stranger
        self._candidates = candidates[:_MOST_OFFERED]
        self._seated = seated
        self._done = done

    def body(self) -> Box:
        return Row(*map(self._card, self._candidates), gap=24)

    def _card(self, person: Person) -> Box:
        seat = Seat.of(person)
        games = self.evening.hall.fame_of(person).games
        about = ngettext("{count} game", "{count} games", games).format(count=games)
        if person.id in self._seated:
            answer = Button(_("Seated already"), self.back, "check", key=f"is {person.id}", tall=96)
        else:
            answer = Button(_("That’s me"), partial(self._answer, person), "check", key=f"is {person.id}", tall=96)
        scale = 1.5 if len(self._candidates) == 1 else 1
        return Panel(
            Column(
                picture(round(_PORTRAIT * scale / self.look.text_size), partial(avatar, seat)),
                Text(shown_names([seat])[0], HEADING, align="centre"),
                Text(about, colour=self.look.theme.gold, align="centre"),
                answer,
                basis=round(_CARD * scale),
                grows=0,
            )
        )

    def footer(self) -> Box:
        # A hurried second Enter must not hand anyone another's debts.
        other = partial(self._answer, self._stranger)
        return Row(Button(_("Someone else"), other, "people", key=MAIN, primary=True, wide=380))

    def _answer(self, person: Person) -> None:
        self.go.back(partial(self._done, person))

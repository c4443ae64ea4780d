"""Adding a player: one of those who have played, with a tap, or someone new."""

from collections.abc import Sequence
from functools import partial

from game.people.person import Person
from game.people.seat import Seat
from game.ui.input.intents import Do, Intent
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.boxes import Box, Panel, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import crowd
from game.words.language import _

from .guest_preview import preview_list
from .naming import ask_who_joins

_MOST_OFFERED = 24
"""Typing a name finds any of the others."""


def add_player(scene: Scene) -> None:
    """With nobody to offer, it asks for a name at once."""
    guests = scene.evening.guests
    people = guests.absent(guests.seated)[:_MOST_OFFERED]
    if people:
        scene.open(AddPlayer, people, scene)
    else:
        _ask_name(scene)


def _ask_name(scene: Scene, typed: Intent | None = None) -> None:
    ask_who_joins(scene, partial(_seat, scene), typed, partial(preview_list, scene))


def _seat(scene: Scene, person: Person) -> None:
    scene.tell(scene.evening.table.add(Seat.of(person)))


class AddPlayer(Page):
    typing = True
    widest = 1700

    def __init__(self, services: Services, people: Sequence[Person], beneath: Scene) -> None:
        super().__init__(services)
        self.title = _("Who is joining?")
        self._seats = [Seat.of(person) for person in people]
        self._beneath = beneath

    def body(self) -> Box:
        return Panel(crowd(self._seats, None, lambda number: partial(self._pick, number)), pad=30)

    def footer(self) -> Box:
        return Row(Button(_("Someone new"), self._someone_new, "plus", key=MAIN, primary=True, wide=380))

    def _pick(self, number: int) -> None:
        self.go.back(partial(_seat, self._beneath, self._seats[number].lead))

    def _someone_new(self, typed: Intent | None = None) -> None:
        self.go.back(partial(_ask_name, self._beneath, typed))

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.PASTE, Do.DROP):
            self.go.back(partial(preview_list, self._beneath, intent))
        elif intent.do in (Do.TYPE, Do.COMPOSE) and intent.text.strip():
            self._someone_new(intent)
        else:
            super().handle(intent)

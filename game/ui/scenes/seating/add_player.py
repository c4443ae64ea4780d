"""Adding a player: one of those who have played, with a tap, or someone new."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.people.names import distinct
from game.people.person import Person
from game.people.seat import Seat
from game.ui.art.text.text import shown_names
from game.ui.input.intents import Do, Intent
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import PlayerTile
from game.words.language import _

from .naming import ask_who_joins
from .pasting import preview_list

_MOST_OFFERED = 24
"""Typing a name finds any of the others."""
_SIZES = {4: (260, 4), 12: (170, 6), _MOST_OFFERED: (114, 8)}
"""For up to so many people: the size of a head, and how many stand in a row."""
_LEAST_TILE = 190
_WIDEST_TILE = 420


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
    widest = 1860

    def __init__(self, services: Services, people: Sequence[Person], beneath: Scene) -> None:
        super().__init__(services)
        self.title = _("Who is joining?")
        self._people = people
        self._beneath = beneath

    def body(self) -> Box:
        head, across = next(size for most, size in _SIZES.items() if len(self._people) <= most)
        names = shown_names([Seat.of(person) for person in self._people])
        keys: list[str] = []
        tiles = []
        for person, name in zip(self._people, names, strict=True):
            # A tile's key is its name, and the arrow keys must reach both of two Anas.
            keys.append(distinct(person.name, keys))
            seat = Seat.of(replace(person, name=keys[-1]))
            tiles.append(PlayerTile(seat, name, low=False, action=partial(self._pick, person), head=head))
        heading = Text(_("One tap seats them"), colour=self.look.theme.gold, align="centre")
        faces = Column(heading, Grid(tiles, _LEAST_TILE, 8, most=across), basis=len(tiles) * _WIDEST_TILE, grows=0)
        return Row(Panel(faces))

    def footer(self) -> Box:
        return Row(Button(_("Someone new"), self._someone_new, "plus", key=MAIN, primary=True, wide=380))

    def _pick(self, person: Person) -> None:
        self.go.back(partial(_seat, self._beneath, person))

    def _someone_new(self, typed: Intent | None = None) -> None:
        self.go.back(partial(_ask_name, self._beneath, typed))

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.PASTE, Do.DROP):
            self.go.back(partial(preview_list, self._beneath, intent))
        elif intent.do in (Do.TYPE, Do.COMPOSE) and intent.text.strip():
            self._someone_new(intent)
        else:
            super().handle(intent)

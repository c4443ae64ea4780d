"""Those who watch a final. They are painted into the room, so that a hundred of them cost a frame nothing."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect, Surface

from game.people.person import Person
from game.storage.work import Work
from game.ui.art.animals.acting import Act, Arms, Mood
from game.ui.art.animals.animals import FIGURE_HEIGHT, draw_figure
from game.ui.art.frame import Frame
from game.ui.art.room.ovals import Oval
from game.ui.art.room.room import chair
from game.ui.art.room.things import Space
from game.ui.art.shapes import clear, tinted
from game.ui.art.theme import Look

_HEADS = (104, 92, 82, 74, 66, 60, 54, 48, 42, 36)
# In head sizes.
_APART = (0.94, 0.86)
_BODY = (0.8, 1.25)
_OUT_OF_THE_LIGHT = (200, 190, 200)
_ACTS = (Act(Mood.DELIGHTED, Arms.RAISED), Act(), Act(Mood.HOPEFUL, Arms.CLASPED), Act(Mood.DELIGHTED, Arms.CLAP_OPEN))


def _free_seats(space: Space, head: int) -> list[Rect]:
    """In staggered rows, wherever nothing else is."""
    screen = Rect(0, 0, space.floor.right, space.floor.bottom)
    across, down = (max(1, round(head * share)) for share in _APART)
    body = Rect(0, 0, head * _BODY[0], head * _BODY[1])
    taken = [*space.in_front, *space.table]
    reach = screen.width // across
    boxes = (
        body.move_to(midbottom=(screen.centerx + (half - reach) * across // 2, feet))
        for row, feet in enumerate(range(screen.bottom, space.floor.top + head // 3, -down))
        for half in range(row % 2, 2 * reach + 1, 2)
    )
    return [box for box in boxes if screen.contains(box) and box.collidelist(taken) < 0]


class Audience:
    def __init__(self, look: Look, people: Sequence[Person], table: Rect) -> None:
        self.places: dict[str, Rect] = {}
        """By id."""
        self._look = look
        self._people = people
        self._table = Oval.inside(table)

    def _distance(self, box: Rect) -> float:
        table = self._table
        return math.hypot((box.centerx - table.x) / table.across, (box.centery - table.y) / table.down)

    def paint(self, picture: Surface, space: Space) -> Work[None]:
        """As large as leaves each a seat, and as near to the table as can be."""
        if not self._people:
            return
        for head in map(self._look.px, _HEADS):
            seats = _free_seats(space, head)
            yield
            if len(seats) >= len(self._people):
                break
        seated = list(zip(self._people, sorted(seats, key=self._distance), strict=False))
        self.places = {person.id: box for person, box in seated}
        for number, (person, box) in enumerate(sorted(seated, key=lambda each: each[1].bottom)):
            gaze = (1 if box.centerx < self._table.x else -1, 0)
            figure = _figure(person, head, replace(_ACTS[number * 7 // 3 % len(_ACTS)], gaze=gaze))
            picture.blit(figure, figure.get_rect(midbottom=box.midbottom))
            yield


def _figure(person: Person, head: int, act: Act) -> Surface:
    picture = clear((2 * head, math.ceil(head * FIGURE_HEIGHT)))
    feet = picture.get_rect().midbottom
    sprites = Frame()
    sprites.put(chair(head, person.colour), midbottom=feet)
    draw_figure(sprites, person.avatar, person.hat, person.colour, head, feet, act)
    picture.fblits(sprites)
    return tinted(picture, _OUT_OF_THE_LIGHT)

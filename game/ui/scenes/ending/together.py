"""The last screen: everyone on the steps, as for a photograph, the best placed at the front."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.people.seat import Seat
from game.ui.art.animals import animals
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing
from game.ui.art.text import names
from game.ui.art.theme import HEADING, INK, SEAT_COLOURS, SMALL
from game.ui.scenes.scoreboard.podium import step
from game.ui.table import acting, effects
from game.ui.widgets.people import largest_name

from .rows import in_rows
from .stage import ShowStage, Slide

_MOST_NAMED = 30
_PLATE = 80
_RISER = (176, 116, 72)
_WAVES = 3
_WAVE_SECONDS = 2.2
_WAVE_WIDTH = 0.2
"""Of the screen."""
_SHOWER = 3.2
_POSES = (acting.CHEERING, Act(Mood.CONTENT, Arms.WAVE_OUT), Act(Mood.DELIGHTED, Arms.CLAP_OPEN))
# In head sizes.
_JUMP = 0.2
_THING = (0.55, 0.8)
_PAW = (0.5, -0.08)


class _Guest(NamedTuple):
    figure: Surface
    thing: Surface | None
    feet: tuple[int, int]


class GroupPhoto(Slide):
    protected = 1.0
    length = _WAVES * _WAVE_SECONDS
    sounds = ((0.0, "applause"), (0.5, "cheer"), (3.5, "applause"))

    def __init__(
        self,
        stage: ShowStage,
        people: Sequence[tuple[Seat, str]],
        things: Mapping[str, str],
        ribbon: tuple[str, str],
        said: str,
    ) -> None:
        """`people` come with their names, and `things` are the drawings that some hold, by their ids."""
        self.speech = [(0.0, said)]
        self._stage = stage
        self._people = people
        self._things = things
        self._ribbon = ribbon
        self._plate = stage.look.px(_PLATE) if len(people) <= _MOST_NAMED else 0
        wide, rise = (1.3, animals.FIGURE_HEIGHT) if self._plate else (0.88, 0.92)
        tall = animals.FIGURE_HEIGHT + _JUMP / 2
        area = stage.open_floor.move(0, 0 if self._plate else -stage.look.px(16))
        self._rows = in_rows(len(people), area, stage.largest * 2 // 3, wide, rise, tall, self._plate)
        self._drawn: list[tuple[Frame, list[_Guest]]] = []
        """Each row's step and people, from the back."""

    def prepare(self) -> Iterator[object]:
        size = self._rows.size
        waiting = iter(enumerate(self._people))
        for row in self._rows.feet:
            riser = self._riser(row)
            guests = []
            middle = self._stage.look.size[0] / 2
            for feet in sorted(row, key=lambda feet: abs(feet[0] - middle)):
                number, (person, name) = next(waiting)
                figure = animals.figure(person.avatar, person.hat, person.colour, size, _POSES[number % len(_POSES)])
                thing = self._things.get(person.lead.id)
                held = drawing(thing, round(size * _THING[0]), round(size * _THING[1])) if thing else None
                guests.append(_Guest(figure, held, feet))
                if self._plate:
                    self._write_name(riser, person, name, feet)
                yield None
            self._drawn.insert(0, (riser, guests[::-1]))
        yield self.draw(0, still=True)

    def _riser(self, row: Sequence[tuple[int, int]]) -> Frame:
        look = self._stage.look
        tread = min(look.px(24), self._rows.size // 5)
        # Without names it reaches down behind the next row.
        front = self._plate or (look.px(24) if row is self._rows.feet[0] else self._rows.size)
        width = len(self._rows.feet[0]) * self._rows.each + look.px(40)
        frame = Frame()
        frame.put(step((width, tread + front), _RISER, tread), midtop=(look.size[0] // 2, row[0][1] - tread * 3 // 4))
        return frame

    def _write_name(self, frame: Frame, person: Seat, name: str, feet: tuple[int, int]) -> None:
        look = self._stage.look
        box = Rect(0, 0, self._rows.each - look.px(8), self._plate - look.px(6))
        box.midtop = (feet[0], feet[1] + look.px(7))
        frame.plate(box, look.px(14), SEAT_COLOURS[person.colour], INK, look.px(2))
        size = max(look.px(SMALL), min(look.px(HEADING), box.width // 6))
        lines = largest_name(name, size, look.px(SMALL), (box.width - look.px(10), box.height))
        names.write_name(frame, *lines, INK, "text", center=box.center)

    def draw(self, seconds: float, still: bool) -> tuple[Surface, Frame]:
        look = self._stage.look
        size = self._rows.size
        is_over = still or seconds >= self.length
        crest = seconds / _WAVE_SECONDS % 1 * (1 + _WAVE_WIDTH)
        frame = Frame()
        if not is_over:
            effects.confetti(frame, look, seconds / _SHOWER)
        for riser, guests in self._drawn:
            frame += riser
            held = Frame()
            for figure, thing, (x, y) in guests:
                passing = (crest - x / look.size[0]) / _WAVE_WIDTH
                lift = size * _JUMP * math.sin(math.pi * passing) if 0 < passing < 1 and not is_over else 0
                frame.put(figure, midbottom=(x, y - lift))
                if thing:
                    held.put(thing, midbottom=(x + size * _PAW[0], y + size * _PAW[1] - lift))
            frame += held
        self._stage.draw_ribbon(frame, *self._ribbon)
        return self._stage.lit, frame

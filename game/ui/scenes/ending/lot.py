"""A draw by lot: those who are level stand in the dark, and a light runs among them and stops."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain

from pygame import Rect, Surface

from game.evening.prizes import Lot
from game.people.teams import has_teams
from game.ui.art.animals import animals
from game.ui.art.frame import Frame
from game.ui.art.room.room import turn_light
from game.ui.art.text import names
from game.ui.art.theme import INK, SMALL, WHITE
from game.ui.table import acting, effects
from game.ui.widgets.people import draw_animal, largest_name

from .rows import in_rows
from .stage import ShowStage, Slide

_LOOK = 0.7
"""Seconds in which to see who is in it, before the light sets off."""
_STOPPED = 1.1
_STEPS_A_SECOND = 6
_SLOWING = 2.2
_NAME_SIZES = ((4, 60), (12, 44), (1000, SMALL + 2))
"""Up to so many sides."""
_LIGHT = 1.9
"""In head sizes."""


class LotDraw(Slide):
    def __init__(
        self, stage: ShowStage, lot: Lot, called: Sequence[str], ribbon: tuple[str, str], runs: float, said: str
    ) -> None:
        """The light `runs` for so many seconds."""
        self.reveal = _LOOK + runs
        self.protected = self.length = self.reveal + _STOPPED
        count = len(lot.sides)
        # Give or take a few, or the room could tell the end from the start.
        steps = round(runs * _STEPS_A_SECOND) + len(called[lot.drawn]) % 3
        self._steps = [_LOOK + runs * (0.3 * step / steps + 0.7 * (step / steps) ** _SLOWING) for step in range(steps)]
        self._steps.append(self.reveal)
        self._first = (lot.drawn - steps) % count
        self.sounds = [*((when, "tick") for when in self._steps[:-1]), (self.reveal, "award")]
        self.speech = [(0.0, said)]
        self._stage = stage
        self._lot = lot
        self._ribbon = ribbon
        look = stage.look
        type_size = look.px(next(size for most, size in _NAME_SIZES if count <= most))
        plate = round(type_size * 2.3) + look.px(8)
        wide = 1.9 if has_teams(lot.sides) else 1.45
        tall = animals.FIGURE_HEIGHT
        rows = in_rows(count, stage.open_floor, stage.largest * 4 // 5, wide, tall, tall, plate)
        self._size = rows.size
        self._feet = list(chain(*reversed(rows.feet)))
        self._plates = [
            Rect(0, 0, rows.each - look.px(10), plate - look.px(8)).move_to(midtop=feet) for feet in self._feet
        ]
        room = self._plates[0].inflate(-look.px(12), 0).size
        self._names = [largest_name(name, type_size, look.px(SMALL), room) for name in called]
        self._waiting: list[Frame] = []

    def prepare(self) -> Iterator[object]:
        for side in range(len(self._feet)):
            self._waiting.append(self._side(side, is_lit=False))
            yield None
            yield self._side(side, is_lit=True)
        yield self.draw(self.reveal, still=False)

    def _side(self, side: int, is_lit: bool) -> Frame:
        look = self._stage.look
        theme = look.theme
        frame = Frame()
        act = acting.CHEERING if is_lit else acting.HOPING
        draw_animal(frame, self._lot.sides[side], self._size, self._feet[side], act)
        plate = self._plates[side]
        frame.plate(
            plate, look.px(18), theme.gold if is_lit else theme.panel, WHITE if is_lit else theme.edge, look.px(3)
        )
        names.write_name(frame, *self._names[side], INK if is_lit else theme.text, "text", center=plate.center)
        return frame

    def _lit(self, seconds: float, still: bool) -> int | None:
        taken = bisect_right(self._steps, seconds)
        if not taken or (still and seconds < self.reveal):
            return None
        return (self._first + taken - 1) % len(self._feet)

    def draw(self, seconds: float, still: bool) -> tuple[Surface, Frame]:
        look = self._stage.look
        frame = Frame()
        lit = self._lit(seconds, still)
        if lit is not None:
            x, y = self._feet[lit]
            light = turn_light(round(self._size * _LIGHT), look.theme)
            frame.put(light, center=(x, y - self._size * animals.FACE_HEIGHT))
        for side, waiting in enumerate(self._waiting):
            frame += self._side(side, is_lit=True) if side == lit else waiting
        if seconds > self.reveal and not still:
            figure = animals.figure_box(self._size, self._feet[self._lot.drawn])
            effects.stars(frame, look, figure, (seconds - self.reveal) / _STOPPED)
        self._stage.draw_ribbon(frame, *self._ribbon)
        return self._stage.dark, frame

"""One moment of the show: the lights come up on someone, large, with what they have won, and the room applauds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.animals import animals
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.frame import Frame, centred
from game.ui.art.pictures import drawing
from game.ui.art.theme import INK, SMALL, Colour
from game.ui.scenes.scoreboard.podium import step
from game.ui.table import acting, effects
from game.ui.table.motion import ease
from game.ui.widgets.people import draw_animal

from .stage import HOP, ShowStage, Slide

_THING_LANDS = 0.6
"""Seconds after the reveal."""
_SHOWER = 3.2
"""How long one shower of confetti takes. They overlap."""
_HOPS_A_SECOND = 1.3
_CLAPS_A_SECOND = 2.5
_SHADOW = (14, 10, 22, 255)
_LARGEST_GUEST = 230
_MOST_IN_AUDIENCE = 24
_NARROWEST_STEP = 760
# In head sizes.
_THING = 0.78
_THING_EACH = 0.42
_PAW = (0.64, -0.62)
_CLEAR_OF_THE_FACE = 0.55
_SHOULDERS = 1.12
_GLOW = 2.0
_ROW_RISE = 0.72


@dataclass(frozen=True)
class Billing:
    """Who is on, and what for."""

    stars: Sequence[Seat]
    """Each a person. Without any, the thing has the stage."""
    thing: str
    """The name of a drawing."""
    headline: str
    why: str
    caption: str
    """On the step."""
    colour: Colour
    teaser: tuple[str, str] = ("", "")
    """The ribbon's two lines while the lights are out."""
    one_each: bool = False


@dataclass(frozen=True)
class Timing:
    suspense: float
    protected: float
    """This and the cheering count from the reveal."""
    cheering: float
    sounds: Sequence[tuple[float, str]]
    has_confetti: bool = False


class Spotlight(Slide):
    def __init__(self, stage: ShowStage, billing: Billing, timing: Timing, others: Sequence[Seat], said: str) -> None:
        self.reveal = timing.suspense
        self.protected = self.reveal + timing.protected
        self.length = self.reveal + timing.cheering
        self.sounds = [(self.reveal + after, sound) for after, sound in timing.sounds]
        self.sounds += [(0.0, "drumroll")] if self.reveal else []
        self.speech = [(self.reveal, said)]
        self._stage = stage
        self._billing = billing
        self._timing = timing
        look = stage.look
        width = look.size[0]
        count = max(1, len(billing.stars))
        self._size = max(8, int(min(stage.largest, width * 0.8 / (count * _SHOULDERS + 0.6))))
        across = max(look.px(_NARROWEST_STEP), round(self._size * (count * _SHOULDERS + 0.2)))
        self._step = Rect(0, stage.step_top, across, stage.floor - stage.step_top).move_to(centerx=width // 2)
        self._stars = [
            (star, (self._step.centerx + round(place * self._size * _SHOULDERS), stage.feet))
            for place, star in centred(billing.stars)
        ]
        self._audience = self._seat_audience(others[: _MOST_IN_AUDIENCE // count])
        self._shadows = Frame()

    def _seat_audience(self, guests: Sequence[Seat]) -> list[tuple[Seat, int, tuple[int, int]]]:
        """In rows on both sides of the step, each with their size and feet. Those at the back come first."""
        look = self._stage.look
        room = max(1, self._step.left - look.px(16))
        a_side = math.ceil(len(guests) / 2)
        rows = max(1, min(a_side, math.ceil(math.sqrt(a_side * look.px(_LARGEST_GUEST) / room * 1.2))))
        across = max(1, math.ceil(a_side / rows))
        # Every other row stands half a place farther out, to see between those in front.
        each = min(look.px(_LARGEST_GUEST * 1.2), int(room / (across + (0.5 if rows > 1 else 0))))
        size = max(6, min(look.px(_LARGEST_GUEST), each, self._size // 2))
        seated = []
        for index, guest in enumerate(guests):
            row, place = divmod(index // 2, across)
            away = self._step.width / 2 + each * (place + 0.5 + row % 2 / 2)
            x = self._step.centerx + round(away if index % 2 else -away)
            seated.append((guest, size, (x, self._stage.floor - round(row * size * _ROW_RISE))))
        return seated[::-1]

    def prepare(self) -> Iterator[object]:
        for star, feet in self._stars:
            yield animals.head(star.avatar, star.hat, self._size)
            if self.reveal:
                shadow = animals.figure(star.avatar, star.hat, star.colour, self._size, acting.HOPING).copy()
                yield None
                shadow.fill(_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
                yield self._shadows.put(shadow, midbottom=feet)
            draw_animal(Frame(), star, self._size, feet, acting.CHEERING)
            yield None
        for index, (guest, size, feet) in enumerate(self._audience):
            for act in (acting.HOPING, _applause(index, 0), _applause(index, 0.5 / _CLAPS_A_SECOND)):
                draw_animal(Frame(), guest, size, feet, act)
            yield None
        self._draw_step(Frame(), self._billing.caption)
        yield self._thing
        for tenths in range(0, round(10 * min(self.length, self.reveal + _SHOWER)), 4):
            yield self.draw(tenths / 10, still=False)

    def draw(self, seconds: float, still: bool) -> tuple[Surface, Frame]:
        frame = Frame()
        if seconds < self.reveal:
            self._draw_suspense(frame)
            return self._stage.dark, frame
        since = (self.length if still else min(seconds, self.length)) - self.reveal
        for index, (guest, size, feet) in enumerate(self._audience):
            draw_animal(frame, guest, size, feet, _applause(index, since))
        if self._timing.has_confetti:
            self._draw_confetti(frame, since)
        self._draw_step(frame, self._billing.caption)
        self._draw_stars(frame, since)
        self._stage.draw_ribbon(frame, self._billing.headline, self._billing.why)
        return self._stage.lit, frame

    def _draw_suspense(self, frame: Frame) -> None:
        side = round(self._size * _GLOW)
        glow = shapes.glow((side, side), self._stage.look.theme.gold, 150, 0.3)
        for _star, (x, y) in self._stars:
            frame.put(glow, center=(x, y - self._size * animals.FACE_HEIGHT))
        for guest, size, feet in self._audience:
            draw_animal(frame, guest, size, feet, acting.HOPING)
        self._draw_step(frame, "?")
        frame += self._shadows
        self._stage.draw_ribbon(frame, *self._billing.teaser)

    def _draw_step(self, frame: Frame, words: str) -> None:
        look = self._stage.look
        tread = self._stage.tread
        frame.put(step(self._step.size, self._billing.colour, tread), topleft=self._step.topleft)
        front = Rect(self._step.left, self._step.top + tread, self._step.width, self._step.height - tread)
        frame.write(words, look.px(92), look.px(SMALL), INK, front.inflate(-look.px(40), -look.px(10)))

    @property
    def _thing(self) -> Surface:
        share = _THING_EACH if self._billing.one_each and len(self._stars) > 1 else _THING
        side = round(self._size * (share if self._stars else animals.FIGURE_HEIGHT))
        return drawing(self._billing.thing, side, side)

    def _draw_stars(self, frame: Frame, since: float) -> None:
        cheering = self._timing.cheering
        lift = HOP * abs(math.sin(math.pi * round(cheering * _HOPS_A_SECOND) * since / cheering))
        for star, feet in self._stars:
            draw_animal(frame, star, self._size, feet, Act(Mood.DELIGHTED, Arms.RAISED, lift=lift))
        holders = self._stars if self._billing.one_each else self._stars[-1:]
        reach = _PAW[0] * self._size + max(0, self._thing.width - _CLEAR_OF_THE_FACE * self._size) / 2
        spots = [(x + reach, y + (_PAW[1] - lift) * self._size) for _star, (x, y) in holders]
        # It comes down from above, into a paw.
        for x, y in spots or [(self._step.centerx, self._stage.feet)]:
            box = frame.put(self._thing, midbottom=(x, y * ease(since / _THING_LANDS)))
            if since > _THING_LANDS:
                effects.stars(frame, self._stage.look, box, since - _THING_LANDS)

    def _draw_confetti(self, frame: Frame, since: float) -> None:
        start = -_SHOWER / 10
        while start + _SHOWER <= self._timing.cheering:
            effects.confetti(frame, self._stage.look, (since - start) / _SHOWER)
            start += _SHOWER / 3


def _applause(index: int, seconds: float) -> Act:
    """Each a little out of step with the last, as a real audience is."""
    shut = (seconds * _CLAPS_A_SECOND + index * 0.37) % 1 < 0.5
    return Act(Mood.CONTENT if index % 3 == 2 else Mood.DELIGHTED, Arms.CLAP_SHUT if shut else Arms.CLAP_OPEN)

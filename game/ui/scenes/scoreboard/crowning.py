"""The champion's ceremony: the lights come up on them and their cup, and the whole room applauds."""

import math
from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect, Surface

from game.ui.art import shapes
from game.ui.art.animals import animals
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing
from game.ui.art.room.party import paint_party
from game.ui.art.room.room import turn_light
from game.ui.art.theme import INK, SMALL, Look
from game.ui.table import acting, effects
from game.ui.table.motion import ease
from game.ui.widgets.people import draw_animal
from game.words.language import ngettext

from .podium import Actor, Finisher, draw_ribbon, step
from .series_table import SeriesTable

# Seconds from the start.
REVEAL = 1.8
STILL = 11.0
_CUP_LANDS = 0.7
"""Seconds after the reveal."""
_SHOWER = 3.2
"""How long one shower of confetti takes. They overlap."""
_HOPS_A_SECOND = 1.3
_CLAPS_A_SECOND = 2.5
_HEADLINE = 100
_GOLD = (255, 208, 72)
_LIGHTS_OFF = (70, 62, 96)
_SHADOW = (14, 10, 22, 255)
_LARGEST_GUEST = 230
_MOST_IN_AUDIENCE = 24
# In head sizes.
_HOP = 0.12
_CUP = 0.78
_PAW = (0.64, -0.62)
_SHOULDERS = 1.12
_HALO = 2.0
_ROW_RISE = 0.72


class Crowning:
    """Laid out for a whole screen, whose lowest `footer` pixels are the buttons'."""

    def __init__(self, series: SeriesTable, look: Look, footer: int, room: str) -> None:
        self._room = room
        self._series = series
        self._look = look
        width, height = look.size
        self._ribbon = Rect(0, 0, min(width - look.px(260), look.px(1400)), look.px(200))
        self._ribbon.midtop = (width // 2, look.px(16))
        self._tread = look.px(34)
        count = len(series.champions)
        floor = height - footer
        top = floor - look.px(140)
        head_room = (top + self._tread - self._ribbon.bottom) / (animals.FIGURE_HEIGHT + _HOP / 2)
        self._size = max(8, int(min(head_room, width * 0.7 / (count * _SHOULDERS + 0.8))))
        self._step = Rect(0, top, round(self._size * (count * _SHOULDERS + 0.3)), floor - top)
        self._step.centerx = width // 2
        self.champions = [
            Actor(champion, self._size, (self._spot(index, count), top + self._tread * 3 // 4))
            for index, champion in enumerate(series.champions)
        ]
        self.audience = self._seat_audience(series.finishers[count:][:_MOST_IN_AUDIENCE], floor)
        self._lit = Surface(look.size)
        self._dark = self._lit
        self._shadows = Frame()

    def _spot(self, index: int, count: int) -> int:
        return self._step.centerx + round((index - (count - 1) / 2) * self._size * _SHOULDERS)

    def _seat_audience(self, guests: Sequence[Finisher], floor: int) -> list[Actor]:
        """In rows on both sides of the step, the runners-up nearest. Those at the back come first."""
        look = self._look
        room = self._step.left - look.px(16)
        a_side = math.ceil(len(guests) / 2)
        rows = max(1, min(a_side, math.ceil(math.sqrt(a_side * look.px(_LARGEST_GUEST) / room * 0.9))))
        across = max(1, math.ceil(a_side / rows))
        # Every other row stands half a place farther out, to see between those in front.
        each = min(look.px(_LARGEST_GUEST * 1.2), int(room / (across + (0.5 if rows > 1 else 0))))
        size = max(6, min(look.px(_LARGEST_GUEST), each, self._size * 3 // 5))
        actors = []
        for index, guest in enumerate(guests):
            row, place = divmod(index // 2, across)
            away = self._step.width / 2 + each * (place + 0.5 + row % 2 / 2)
            x = self._step.centerx + round(away if index % 2 else -away)
            actors.append(Actor(guest, size, (x, floor - round(row * size * _ROW_RISE))))
        return actors[::-1]

    def prepare(self) -> Iterator[object]:
        """Draws each large picture once, so that no one frame has to."""
        look = self._look
        stage = self._lit.get_rect().inflate(-look.px(120), 0).move_to(height=self._step.bottom + look.px(60))
        yield from paint_party(self._lit, stage, look.unit, look.theme, self._room)
        self._dark = self._lit.copy()
        yield self._dark.fill(_LIGHTS_OFF, special_flags=pygame.BLEND_RGB_MULT)
        for actor in self.champions:
            player = actor.finisher.player
            shadow = animals.figure(player.avatar, player.hat, player.colour, actor.size, acting.HOPING).copy()
            shadow.fill(_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
            yield self._shadows.put(shadow, midbottom=actor.feet)
            draw_animal(Frame(), player, actor.size, actor.feet, acting.CHEERING)
            yield None
        # Painted into the room, or every scrap of confetti would have it drawn again.
        halo = turn_light(round(self._size * _HALO), look.theme)
        for actor in self.champions:
            yield self._lit.blit(halo, halo.get_rect(center=self._face(actor)))
        for index, actor in enumerate(self.audience):
            for act in (acting.HOPING, _applause(index, 0), _applause(index, 0.5 / _CLAPS_A_SECOND)):
                draw_animal(Frame(), actor.finisher.player, actor.size, actor.feet, act)
            yield None
        for tenths in range(0, round(10 * (REVEAL + _SHOWER)), 4):
            yield self.draw(tenths / 10, still=False)

    def draw(self, seconds: float, still: bool) -> tuple[Surface, Frame]:
        """With reduced motion there are two `still` pictures: before the reveal, and after it."""
        frame = Frame()
        if seconds < REVEAL:
            self._draw_suspense(frame)
            return self._dark, frame
        since = (STILL if still else min(seconds, STILL)) - REVEAL
        for index, actor in enumerate(self.audience):
            draw_animal(frame, actor.finisher.player, actor.size, actor.feet, _applause(index, since))
        self._draw_step(frame)
        self._draw_champions(frame, since)
        self._draw_confetti(frame, since)
        draw_ribbon(frame, self._look, self._ribbon, self._series.headline, self._series.title_told, _HEADLINE)
        return self._lit, frame

    def _draw_suspense(self, frame: Frame) -> None:
        glow = round(self._size * _HALO)
        for actor in self.champions:
            frame.put(shapes.glow((glow, glow), self._look.theme.gold, 150, 0.3), center=self._face(actor))
        for actor in self.audience:
            draw_animal(frame, actor.finisher.player, actor.size, actor.feet, acting.HOPING)
        self._draw_step(frame)
        frame += self._shadows
        words = ngettext("And the champion is…", "And the champions are…", len(self.champions))
        draw_ribbon(frame, self._look, self._ribbon, words, "", _HEADLINE)

    def _face(self, actor: Actor) -> tuple[float, float]:
        return actor.feet[0], actor.feet[1] - actor.size * animals.FACE_HEIGHT

    def _draw_step(self, frame: Frame) -> None:
        look = self._look
        frame.put(step(self._step.size, _GOLD, self._tread), topleft=self._step.topleft)
        front = Rect(self._step.left, self._step.top + self._tread, self._step.width, self._step.height - self._tread)
        words = ngettext("Champion of the series", "Champions of the series", len(self.champions))
        frame.write(words, look.px(56), look.px(SMALL), INK, front.inflate(-look.px(30), -look.px(10)))

    def _draw_champions(self, frame: Frame, since: float) -> None:
        hops = round((STILL - REVEAL) * _HOPS_A_SECOND) * since / (STILL - REVEAL)
        lift = _HOP * abs(math.sin(math.pi * hops))
        for actor in self.champions:
            draw_animal(
                frame, actor.finisher.player, actor.size, actor.feet, Act(Mood.DELIGHTED, Arms.RAISED, lift=lift)
            )
        # The cup comes down from above, into the outermost paw.
        x, y = self.champions[-1].feet
        height = round(self._size * _CUP)
        cup = drawing("grand-trophy", height * 2 // 3, height)
        paw = y + (_PAW[1] - lift) * self._size
        box = frame.put(cup, midbottom=(x + _PAW[0] * self._size, paw * ease(since / _CUP_LANDS)))
        if since > _CUP_LANDS:
            effects.stars(frame, self._look, box, since - _CUP_LANDS)

    def _draw_confetti(self, frame: Frame, since: float) -> None:
        start = -_SHOWER / 10
        while start + _SHOWER <= STILL - REVEAL:
            effects.confetti(frame, self._look, (since - start) / _SHOWER)
            start += _SHOWER / 3


def _applause(index: int, seconds: float) -> Act:
    """Each a little out of step with the last, as a real audience is."""
    shut = (seconds * _CLAPS_A_SECOND + index * 0.37) % 1 < 0.5
    return Act(Mood.CONTENT if index % 3 == 2 else Mood.DELIGHTED, Arms.CLAP_SHUT if shut else Arms.CLAP_OPEN)

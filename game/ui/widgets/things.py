"""The things in a room as they stand on the screen, and what they do when they are poked."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.storage.work import Work
from game.ui.art.frame import Frame, Kept
from game.ui.art.pictures import drawing
from game.ui.art.room.things import Answer, Motion, Space, Standing, Thing, arrange, draw_setting, picture
from game.ui.art.shapes import Point, veil
from game.ui.art.theme import HIGH_CONTRAST, TARGET, Look

SECONDS = 1.3
TOO_SOON = 0.35
"""A second poke within this time is dropped, so that no lamp can be made to flash."""
_MOVES_FOR = 0.75
"""Of an answer. Then it holds its pose, to be looked at."""
_BITS = 5
_BIT_SIZE = 40
_FAN_DEGREES = 30


def scatter(frame: Frame, look: Look, bits: str, start: Point, reach: float, t: float | None) -> None:
    """A fan of small things that rise and fade. With no `t` they hang still."""
    out = 0.8 if t is None else 1 - (1 - t) ** 3
    for index in range(_BITS):
        large = index % 2 == 0
        size = look.px(_BIT_SIZE if large else _BIT_SIZE * 0.7)
        bit = drawing(f"room/bits/{bits}", size, size)
        way = Vector2(0, -reach * out * (1 if large else 0.84)).rotate((index - _BITS // 2) * _FAN_DEGREES)
        frame.put(veil(bit, min(1, 4 * (1 - t))) if t else bit, center=(start[0] + way.x, start[1] + way.y))


def _moved(still: Surface, motion: Motion, t: float, inward: int) -> tuple[Surface, Vector2]:
    """The picture, and the way from its foot to its middle. `inward` is the sign of the way to the screen's middle."""
    width, height = still.size
    swing = math.sin(t * math.tau * 2.5) * (1 - t)
    degrees = 0.0
    middle = Vector2(0, -height / 2)
    if motion is Motion.HOP:
        middle.y -= min(height * 0.4, width * 0.5) * abs(math.sin(t * math.tau)) * (1 - t)
    elif motion is Motion.SHIVER:
        middle.x += width * 0.04 * math.sin(t * math.tau * 6) * (1 - t)
    elif motion is Motion.ROCK:
        degrees = 12 * swing
        middle.rotate_ip(-degrees)
    elif motion is Motion.TUMBLE:
        degrees = -inward * 360 * t * t * (3 - 2 * t)
        middle += Vector2(inward * width * 0.25, -height * 0.45) * math.sin(t * math.pi)
    elif motion is Motion.SQUASH:
        still = pygame.transform.smoothscale_by(still, (1 + 0.14 * swing, 1 - 0.16 * swing))
        middle.y = -still.height / 2
    elif motion is Motion.TWIRL:
        facing = math.cos(t * math.tau * 2)
        still = pygame.transform.smoothscale(still, (max(2, round(width * abs(facing))), height))
        still = pygame.transform.flip(still, facing < 0, False)
    return (pygame.transform.rotozoom(still, degrees, 1) if degrees else still), middle


class _Poke(NamedTuple):
    answer: Answer
    began: float


class Things:
    def __init__(self, look: Look, still: bool) -> None:
        self.standing: list[Standing] = []
        """From back to front."""
        self._look = look
        self._still = still
        self._now = 0.0
        self._pokes: dict[Thing, _Poke] = {}
        self._times: Counter[Thing] = Counter()
        self._at_rest = Kept(self._draw)

    def stand(self, things: Iterable[Thing], space: Space) -> Work[None]:
        """Finds each a place, and draws it ahead."""
        standing = []
        for placed in arrange(things, space, self._look.unit):
            yield
            if placed:
                standing.append(placed)
                self._draw_one(Frame(), *placed, 0)
        self.standing = sorted(standing, key=lambda placed: placed[1].bottom)
        self._at_rest = Kept(self._draw)

    def under(self, at: Point) -> Thing | None:
        least = self._look.px(TARGET)
        for thing, box in reversed(self.standing):
            if box.inflate(max(0, least - box.width), max(0, least - box.height)).collidepoint(at):
                return thing
        return None

    def poke(self, thing: Thing, now: float) -> str:
        """Gives the sound to play, if any."""
        if thing in self._pokes and now < self._pokes[thing].began + TOO_SOON:
            return ""
        answer = thing.answers[self._times[thing] % len(thing.answers)]
        self._times[thing] += 1
        self._pokes[thing] = _Poke(answer, now)
        self._now = now
        self._at_rest = Kept(self._draw)
        return answer.sound

    def update(self, now: float) -> bool:
        """True if there is something new to draw."""
        if not self._pokes:
            return False
        self._now = now
        self._pokes = {thing: poke for thing, poke in self._pokes.items() if now < poke.began + SECONDS}
        return True

    def draw(self, frame: Frame, dimness: float = 0) -> None:
        (self._draw if self._pokes else self._at_rest)(frame, dimness)

    def paint_on(self, background: Surface) -> None:
        """Where nobody will poke them."""
        sprites = Frame()
        self._draw(sprites, 0)
        background.fblits(sprites)

    def _draw(self, frame: Frame, dimness: float) -> None:
        for thing, box in self.standing:
            self._draw_one(frame, thing, box, dimness)

    def _draw_one(self, frame: Frame, thing: Thing, box: Rect, dimness: float) -> None:
        look = self._look
        poke = self._pokes.get(thing)
        unlit = thing.switch and self._times[thing] % 2 == 1
        changed = unlit if thing.switch else poke is not None and poke.answer.changes
        if look.theme is not HIGH_CONTRAST:
            draw_setting(frame, thing, box, lit=not (unlit or dimness))
        drawn = picture(thing.drawing, box.size, changed, look.theme, dimness)
        if poke is None:
            frame.put(drawn, midbottom=box.midbottom)
            return
        t = (self._now - poke.began) / SECONDS
        if self._still or t >= _MOVES_FOR:
            frame.put(drawn, midbottom=box.midbottom)
        else:
            drawn, middle = _moved(
                drawn, poke.answer.motion, t / _MOVES_FOR, 1 if 2 * box.centerx < look.size[0] else -1
            )
            frame.put(drawn, center=(box.centerx + middle.x, box.bottom + middle.y))
        # Something must show, though nothing may move.
        bits = poke.answer.bits or ("spark" if self._still else "")
        if bits:
            scatter(frame, look, bits, box.center, box.height / 2 + look.px(_BIT_SIZE), None if self._still else t)

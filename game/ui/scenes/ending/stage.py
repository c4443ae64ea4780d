"""The stage that every moment of the show is played on, and what is asked of each thing that is shown on it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect, Surface

from game.ui.art.animals import animals
from game.ui.art.frame import Frame
from game.ui.art.pictures import load
from game.ui.art.room.party import paint_party
from game.ui.art.room.room import turn_light
from game.ui.art.theme import HIGH_CONTRAST, Look
from game.ui.scenes.scoreboard.podium import draw_ribbon

HOP = 0.12
"""In head sizes."""
_HEADLINE = 100
_LIGHTS_OFF = (70, 62, 96)
_HALO = 2.0
_BAND = 120
"""Rows of pixels that are dimmed between two frames."""


class ShowStage:
    """Laid out for a whole screen, which below `floor` is the buttons'."""

    def __init__(self, look: Look, floor: int) -> None:
        self.look = look
        self.floor = floor
        width = look.size[0]
        self.ribbon = Rect(0, 0, min(width - look.px(260), look.px(1500)), look.px(200))
        self.ribbon.midtop = (width // 2, look.px(16))
        self.tread = look.px(34)
        self.step_top = floor - look.px(160)
        self.feet = self.step_top + self.tread * 3 // 4
        self.largest = max(8, int((self.feet - self.ribbon.bottom) / (animals.FIGURE_HEIGHT + HOP / 2)))
        """The head of someone who has the stage alone."""
        self.lit = Surface(look.size)
        self.dark = self.lit

    @property
    def open_floor(self) -> Rect:
        """For many people at once."""
        top = self.ribbon.bottom
        return Rect(0, top, self.look.size[0], max(1, self.floor - top)).inflate(-self.look.px(100), 0)

    def paint(self, room: str) -> Iterator[object]:
        look = self.look
        whole = self.lit.get_rect()
        stage = whole.inflate(-look.px(120), 0).move_to(height=self.floor + look.px(60))
        yield from paint_party(self.lit, stage, look.unit, look.theme, room, furnished=False)
        if look.theme is not HIGH_CONTRAST:
            curtain = load("curtain", whole.width, whole.height)
            yield self.lit.blit(curtain)
            yield self.lit.blit(pygame.transform.flip(curtain, True, False), (whole.width - curtain.width, 0))
        self.dark = self.lit.copy()
        for top in range(0, whole.height, _BAND):
            yield self.dark.fill(_LIGHTS_OFF, (0, top, whole.width, _BAND), pygame.BLEND_RGB_MULT)
        # Drawn small, since at full size it would take two frames' time.
        halo = turn_light(round(self.largest * _HALO / 2), look.theme)
        yield None
        # Painted into the room, or every scrap of confetti would have it drawn again.
        halo = pygame.transform.smoothscale_by(halo, 2)
        face = (whole.centerx, self.feet - self.largest * animals.FACE_HEIGHT)
        yield self.lit.blit(halo, halo.get_rect(center=face))

    def draw_ribbon(self, frame: Frame, headline: str, about: str) -> None:
        draw_ribbon(frame, self.look, self.ribbon, headline, about, _HEADLINE)


class Slide(ABC):
    """Its times are in seconds from its start."""

    reveal = 0.0
    """When the room learns what it has to tell."""
    protected = 0.0
    """Until then no press can cut it short."""
    length = 0.0
    """From then on it is still."""
    sounds: Sequence[tuple[float, str]] = ()
    speech: Sequence[tuple[float, str]] = ()

    @abstractmethod
    def prepare(self) -> Iterator[object]:
        """Draws each large picture once, so that no one frame has to."""

    @abstractmethod
    def draw(self, seconds: float, still: bool) -> tuple[Surface, Frame]:
        """With reduced motion there are two `still` pictures: before the reveal, and after it."""

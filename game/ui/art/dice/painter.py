"""Pictures of one size of die as the table's camera sees it: blank bodies drawn once, and marks added to a copy."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import pygame
from pygame import Surface

from game.ui.art.theme import Colour

from .body import body, shade
from .engraving import engrave
from .finishes import Finish, coat
from .marks import INKS, SPAN, layers, portrait
from .outlines import outlines
from .space import CAMERA, WIDTH, Attitude, Vector, compose, dot, faces, lying_view, picture_size, rotation
from .spins import AXES, UPRIGHT_AXIS, Spin, drawn_angles, nearest_drawn

# By how squarely a face looks at the camera, from 0 to 1: its mark fades out as it turns edge-on.
_HIDDEN = 0.2
_PLAIN = 0.38
# Smooth outlines cost more than the fill, so a moving die has them only on the face most in view, once it is grown.
_SMOOTH = 0.72
# On the side of a lying die a mark is little more than a dent: a darker ivory, with a trace of its ink.
_DENT = 0.1
_TRACE = 0.05
_FAINTEST = 0.2  # a mark that has faded to less isn't worth drawing
_DARKEST = (180, 162, 128)
# How many times too large things are drawn, for smooth edges.
_FINE = 2
_FINE_MARK = 1.5


class Painter:
    def __init__(self, size: int, finish: Finish | None) -> None:
        self._size = size
        self._finish = finish
        self.width = size * WIDTH
        self._body = cache(self._new_body)
        self._shapes = cache(partial(outlines, width=self.width))
        self._stencil_side = round(self.width * SPAN * _FINE_MARK)

    def prepare(self) -> Iterator[None]:
        for mark in INKS:
            self._shapes(mark)
            yield
            layers(mark, self._stencil_side)  # which keeps the mark's letter
            yield
        for axis in range(len(AXES)):
            for angle in drawn_angles(axis):
                self._body(axis, angle)
                yield

    def blank(self, turn: int) -> Surface:
        """A lying die with no marks. It is shared: never draw on it."""
        return self._body(UPRIGHT_AXIS, turn)

    def tumbling(self, marks: Sequence[str], side: int, spin: Spin, scale: float, calm: float) -> Surface:
        """A die that will settle with `marks[side]` on top. Its side marks pale as `calm` goes to 1."""
        degrees, (axis, angle) = nearest_drawn(spin)
        blank = self._body(axis, angle)
        if scale < 1:
            picture = pygame.transform.scale(blank, (round(blank.width * scale), round(blank.height * scale)))
        else:
            picture = blank.copy()
        view = compose(_view(spin.axis, degrees), spin.base)
        for mark, face in zip(_arranged(marks, side), faces(view), strict=True):
            out = face[2]
            if out[2] <= _HIDDEN:
                continue
            pale = 0.0
            if calm > 0:
                upwards = min(1.0, max(0.0, dot(out, CAMERA[2])))
                pale = calm * (1 - upwards)
            smooth = out[2] > _SMOOTH and scale == 1
            self._print(picture, mark, face, self.width * scale, pale, smooth)
        return picture

    def lying(self, marks: Sequence[str], side: int, turn: int) -> Surface:
        picture = self.blank(turn).copy()
        top_mark, *side_marks = _arranged(marks, side)
        top, *sides = faces(lying_view(turn))
        for mark, face in zip(side_marks, sides, strict=True):
            self._print(picture, mark, face, self.width, pale=1, smooth=True)
        out = top[2]
        centre = ((picture.width + out[0] * self.width) / 2, (picture.height + out[1] * self.width) / 2)
        for ink, stencil in layers(top_mark, self._stencil_side):
            turned = pygame.transform.rotozoom(stencil, -turn, 1)
            size = (round(turned.width / _FINE_MARK), round(turned.height * out[2] / _FINE_MARK))
            laid = pygame.transform.smoothscale(turned, size)
            laid.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)  # turning darkens the fringe
            engrave(picture, laid, ink, centre, self.width)
        llama = portrait(top_mark, self._stencil_side)
        if llama:
            laid = pygame.transform.smoothscale(pygame.transform.rotozoom(llama, -turn, 1), size)
            picture.blit(laid, (round(centre[0] - laid.width / 2), round(centre[1] - laid.height / 2)))
        return picture

    def _new_body(self, axis: int, angle: int) -> Surface:
        view = _view(axis, angle)
        bands = max(8, round(self.width / 11)) if axis == UPRIGHT_AXIS else 8
        picture = body(view, self.width, picture_size(view, self._size), _FINE, bands)
        picture.fill(_DARKEST, special_flags=pygame.BLEND_RGB_MAX)  # scaling leaves dark specks on its corners
        coat(picture, view, self.width, self._finish)
        return picture

    def _print(self, picture: Surface, mark: str, face: Attitude, width: float, pale: float, smooth: bool) -> None:
        right, down, out = face
        showing = min(1.0, (out[2] - _HIDDEN) / (_PLAIN - _HIDDEN))
        if showing < _FAINTEST:
            return
        # A point (x, y) of the mark falls at (left + a * x + b * y, top + c * x + d * y).
        a = right[0] * width
        b = down[0] * width
        c = right[1] * width
        d = down[1] * width
        left = (picture.width + out[0] * width) / 2
        top = (picture.height + out[1] * width) / 2
        # Lines count from the middle of a pixel, fills from its corner.
        line_left = left - 0.5
        line_top = top - 0.5
        for shape in self._shapes(mark):
            colour = _faded(shape.ink, out, pale, showing, self._finish)
            pygame.draw.polygon(picture, colour, [(left + a * x + b * y, top + c * x + d * y) for x, y in shape.fill])
            if not smooth:
                continue
            for ring in shape.rings:
                line = [(line_left + a * x + b * y, line_top + c * x + d * y) for x, y in ring]
                pygame.draw.aalines(picture, colour, True, line)


@cache
def _view(axis: int, degrees: int) -> Attitude:
    return compose(CAMERA, rotation(AXES[axis], degrees))


def _faded(ink: Colour, out: Vector, pale: float, showing: float, finish: Finish | None) -> Colour | pygame.Color:
    if pale == 0 and showing == 1:
        return ink
    ivory = shade(out)
    if finish:
        ivory = pygame.Color([own * tint // 255 for own, tint in zip(ivory, finish.face, strict=False)])
    dent = ivory.lerp((0, 0, 0), _DENT).lerp(ink, _TRACE)
    return ivory.lerp(dent.lerp(ink, 1 - pale), showing)


def _arranged(marks: Sequence[str], side: int) -> list[str]:
    """The marks in the order of `faces`, with `side` on top. Opposite faces stay opposite, so pips add up to seven."""
    under = 5 - side
    around = [mark for index, mark in enumerate(marks) if index not in (side, under)]
    return [marks[side], *around, marks[under]]

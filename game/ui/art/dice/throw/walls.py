"""The things that a die's middle can't pass, on the table seen from straight above.

A place or a step on the table is a complex number, x + yj, since Python adds, scales and turns those quickly.
"""

import math
from dataclasses import dataclass

Stretch = tuple[float, float]
"""From where to where along a step: 0 is its start and 1 its end."""


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def unit(step: complex) -> complex:
    if step == 0:
        return 1 + 0j
    return step / abs(step)


@dataclass(frozen=True)
class Pot:
    centre: complex
    radii: complex

    def _rounded(self, step: complex) -> complex:
        """The step in a view stretched so that the ellipse is a circle of radius 1."""
        return complex(step.real / self.radii.real, step.imag / self.radii.imag)

    def stops(self, place: complex) -> bool:
        return abs(self._rounded(place - self.centre)) < 1

    def facing(self, place: complex) -> complex:
        """The way that the wall pushes a die that touches it here."""
        return unit(self._rounded(self._rounded(place - self.centre)))

    def crossing(self, start: complex, step: complex) -> Stretch | None:
        """The stretch of the endless line along `step` that the wall stops."""
        start = self._rounded(start - self.centre)
        step = self._rounded(step)
        squared = dot(step, step)
        if squared == 0:
            return None
        nearest = -dot(start, step) / squared
        half_chord_squared = nearest * nearest + (1 - dot(start, start)) / squared
        if half_chord_squared <= 0:
            return None
        half_chord = math.sqrt(half_chord_squared)
        return nearest - half_chord, nearest + half_chord


class Rim(Pot):
    """A pot inside out. It stops a die going out, but not one that is thrown in from beyond it."""

    def stops(self, place: complex) -> bool:
        return not super().stops(place)

    def crossing(self, start: complex, step: complex) -> Stretch | None:
        inside = super().crossing(start, step)
        if inside is None:
            return None
        return inside[1], math.inf

    def facing(self, place: complex) -> complex:
        return -super().facing(place)


@dataclass(frozen=True)
class Block:
    top_left: complex
    bottom_right: complex

    def stops(self, place: complex) -> bool:
        across = self.top_left.real < place.real < self.bottom_right.real
        return across and self.top_left.imag < place.imag < self.bottom_right.imag

    def crossing(self, start: complex, step: complex) -> Stretch | None:
        low = self.top_left - start
        high = self.bottom_right - start
        across = _between(low.real, high.real, step.real)
        down = _between(low.imag, high.imag, step.imag)
        enters = max(across[0], down[0])
        leaves = min(across[1], down[1])
        if enters >= leaves:
            return None
        return enters, leaves

    def facing(self, place: complex) -> complex:
        low = self.top_left - place
        high = self.bottom_right - place
        sides = {-1 + 0j: low.real, 1 + 0j: high.real, -1j: low.imag, 1j: high.imag}
        return min(sides, key=lambda side: abs(sides[side]))


Wall = Pot | Block


def _between(low: float, high: float, step: float) -> Stretch:
    """The multiples of `step` that lie between `low` and `high`."""
    if step > 0:
        return low / step, high / step
    if step < 0:
        return high / step, low / step
    if low < 0 < high:
        return -math.inf, math.inf
    return math.inf, -math.inf

"""Synthesise what a poke sounds like, as NAME-N.ogg beside this file: `python -m assets.sounds.pokes`."""

import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator

from . import instruments
from .instruments import (
    DIE,
    RATE,
    TABLE,
    Mode,
    Part,
    Sound,
    clack,
    clock,
    envelope,
    glide,
    hertz,
    in_room,
    marimba,
    master,
    mix,
    noise,
    puff,
    strike,
    swish,
)
from .ogg import write_ogg

VARIANTS = 3
PEAK = 0.35
"""Half of what the game's own effects may reach, since pokes come on top of those."""
GLASS: tuple[Mode, ...] = ((1, 1, 0.13), (1.004, 0.5, 0.15), (2.32, 0.35, 0.06), (4.25, 0.1, 0.03))


def _arch(seconds: float) -> Sound:
    return np.asarray(np.sin(np.pi * clock(seconds) / seconds))


def _vowel(pitches: Sound, formants: tuple[float, ...]) -> Sound:
    """A buzz, through the resonances of a mouth."""
    phase = glide(pitches)
    out = np.zeros(len(pitches))
    for harmonic in range(1, int(5000 / pitches.max())):
        strength = sum(1 / (1 + ((harmonic * pitches - formant) / (0.2 * formant)) ** 2) for formant in formants)
        out += strength / harmonic * np.sin(harmonic * phase)
    return out


def _bubble(pitch: float, decay: float) -> Sound:
    """Its pitch rises as it nears the surface."""
    seconds = 6 * decay
    return np.sin(glide(pitch * (1 + 0.25 * clock(seconds) / decay))) * envelope(seconds, 0.001, decay)


def giggle(rng: Generator, variant: int) -> Sound:
    tune = ((79, 81, 79, 76, 74), (76, 79, 81, 84), (81, 79, 81, 79, 76, 72))[variant]
    seconds = 0.075
    parts: list[Part] = []
    for step, note in enumerate(tune):
        arch = _arch(seconds)
        hee = _vowel(hertz(note - 5) * (0.88 + 0.14 * arch), (650, 2600)) * arch
        parts += [(0.105 * step, 0.025 * swish(rng, 0.04, 2600)), (0.105 * step + 0.02, hee * 0.92**step)]
    return in_room(rng, mix(0.8, parts), wet=0.1, decay=0.04)


def snore(rng: Generator, variant: int) -> Sound:
    """A rumble in, and a whistle out."""
    seconds = 0.55
    rising = clock(seconds) / seconds
    flutter = 0.55 + 0.45 * np.sin(2 * np.pi * (24 + 4 * variant) * clock(seconds))
    throat = _vowel((85 + 12 * variant) * (1 + 0.25 * rising), (420, 950))
    rumble = (throat / throat.std() + 0.3 * noise(rng, seconds, 700, 0.7)) * flutter * _arch(seconds)
    whistle = np.sin(glide(hertz((84, 86, 88)[variant]) * 2 ** (-0.6 * rising))) * _arch(seconds) ** 2
    return mix(1.25, [(0, rumble), (0.62, 0.5 * whistle), (0.62, 0.12 * swish(rng, seconds, 1600))])


def switch(rng: Generator, variant: int) -> Sound:
    pitch = 1500 + 280 * variant
    body = strike(TABLE, 380 + 50 * variant, ring=0.6)
    return mix(0.2, [(0, 0.5 * clack(rng, DIE, pitch)), (0.06, clack(rng, DIE, 0.7 * pitch)), (0.06, 0.7 * body)])


def tumble(rng: Generator, variant: int) -> Sound:
    steps = ((72, 67, 64, 60, 55), (69, 64, 62, 57), (76, 72, 67, 69, 60))[variant]
    parts: list[Part] = []
    for step, note in enumerate(steps):
        start = 0.15 * step**0.88
        thud = strike(TABLE, rng.uniform(130, 190), attack=0.004)
        parts += [(start, marimba(note, 0.35)), (start, 0.4 * thud), (start, 0.1 * puff(rng, 500, 0.015))]
    return in_room(rng, mix(0.8, parts), wet=0.12, decay=0.04)


def boing(_rng: Generator, variant: int) -> Sound:
    seconds = 0.65
    t = clock(seconds)
    wobble = 2.5 * np.exp(-t / 0.3) * np.sin(2 * np.pi * (13 + 2 * variant) * t)
    phase = glide(hertz((60, 64, 67)[variant]) * 2 ** ((wobble - 10 * np.exp(-t / 0.05)) / 12))
    return np.sin(phase + 1.6 * np.exp(-t / 0.2) * np.sin(phase)) * envelope(seconds, 0.004, 0.18)


def _crinkles(rng: Generator, count: int, seconds: float, centre: float) -> list[Part]:
    starts = seconds * rng.beta(1.5, 1.8, count)
    return [(start, rng.uniform(0.2, 1) * puff(rng, centre * rng.uniform(0.6, 1.5), 0.004)) for start in starts]


def rustle(rng: Generator, variant: int) -> Sound:
    leaves = _crinkles(rng, 70, 0.5, 2400 + 300 * variant)
    return mix(0.6, [*leaves, (0, 0.5 * swish(rng, 0.3, 2000)), (0.2, 0.4 * swish(rng, 0.35, 2600))])


def bell(rng: Generator, variant: int) -> Sound:
    rings = ((84, 84), (88, 84), (86, 91, 88))[variant]
    return in_room(rng, mix(1.1, [(0.13 * step, instruments.bell(note)) for step, note in enumerate(rings)]), wet=0.15)


def pop(rng: Generator, variant: int) -> Sound:
    return mix(0.16, [(0, _bubble(380 + 110 * variant, 0.018)), (0, 0.2 * puff(rng, 1500, 0.003))])


def splash(rng: Generator, variant: int) -> Sound:
    drops = [(start, 0.4 * _bubble(rng.uniform(700, 1900), 0.012)) for start in rng.uniform(0.08, 0.55, 12)]
    spray = noise(rng, 0.6, 2200, 0.9) * envelope(0.6, 0.015, 0.11)
    return mix(0.7, [(0, _bubble(240 + 50 * variant, 0.035)), (0.02, 0.4 * spray), *drops])


def chirp(rng: Generator, variant: int) -> Sound:
    # When, for how long, and from which pitch to which.
    song = (
        ((0, 0.07, 2100, 3100), (0.13, 0.07, 2100, 3300)),
        ((0, 0.12, 3100, 2100), (0.18, 0.05, 2300, 2900), (0.26, 0.05, 2300, 3100)),
        tuple((0.06 * step, 0.045, 2200 + 90 * step, 2900) for step in range(5)),
    )[variant]
    parts = [
        (start, np.sin(glide(np.geomspace(low, high, len(clock(seconds))))) * _arch(seconds))
        for start, seconds, low, high in song
    ]
    return in_room(rng, mix(0.45, parts), wet=0.12, decay=0.04)


def crackle(rng: Generator, variant: int) -> Sound:
    starts = [0.01, *rng.uniform(0.03, 0.75, 12 + 3 * variant)]
    snaps = [(start, rng.uniform(0.3, 1) * puff(rng, rng.uniform(1000, 3200), 0.003)) for start in starts]
    return mix(0.9, [*snaps, (0, 0.2 * swish(rng, 0.9, 320))])


def clink(rng: Generator, variant: int) -> Sound:
    first, second = ((93, 96), (96, 98), (91, 96))[variant]
    glasses = [(0, strike(GLASS, hertz(first))), (0.012 + 0.04 * variant, 0.7 * strike(GLASS, hertz(second)))]
    return mix(0.6, [*glasses, (0, 0.2 * puff(rng, 3500, 0.001))])


def unwrap(rng: Generator, variant: int) -> Sound:
    """Paper crumples and tears, and something sparkles."""
    tear = [(0.3 + 0.26 * (step / 36) ** 0.8, 0.8 * puff(rng, 1200 + 45 * step, 0.003)) for step in range(36)]
    run = ((79, 84, 88, 91), (76, 79, 84, 88), (81, 84, 88, 93))[variant]
    sparkle = [(0.6 + 0.06 * step, 0.5 * instruments.bell(note, 0.6)) for step, note in enumerate(run)]
    return in_room(rng, mix(1.3, [*_crinkles(rng, 30, 0.3, 2200), *tear, *sparkle]), wet=0.12, decay=0.05)


# With the loudness of each in dB. The ear is keenest at the pitch of a bird or a glass.
POKES: dict[Callable[[Generator, int], Sound], float] = {
    giggle: -22, snore: -23, switch: -26, tumble: -22, boing: -22, rustle: -26, bell: -23,
    pop: -23, splash: -23, chirp: -27, crackle: -26, clink: -26, unwrap: -21,
}  # fmt: skip


def main() -> None:
    for recipe, decibels in POKES.items():
        for variant in range(VARIANTS):
            name = f"{recipe.__name__}-{variant}.ogg"
            sound = master(recipe(np.random.default_rng(zlib.crc32(name.encode())), variant), decibels)
            write_ogg(Path(__file__).with_name(name), sound[:, None] * min(1, PEAK / np.abs(sound).max()), RATE)


if __name__ == "__main__":
    main()

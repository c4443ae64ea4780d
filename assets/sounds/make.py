"""Synthesise the game's sounds as NAME-N.wav beside this file: `python assets/sounds/make.py`.

Knocks and notes are sums of decaying sine waves, the modes of a struck object. Friction is filtered noise.
"""

import wave
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Sound = NDArray[np.float64]
Mode = tuple[float, float, float]  # frequency ratio, strength, seconds to fall to 1/e

RATE = 22050  # nothing here is brighter than 9 kHz

DIE: tuple[Mode, ...] = ((1, 1, 0.006), (1.47, 0.7, 0.005), (2.09, 0.4, 0.003), (2.8, 0.2, 0.002))
TABLE: tuple[Mode, ...] = ((1, 1, 0.024), (1.72, 0.9, 0.018), (2.9, 0.8, 0.012), (4.6, 0.5, 0.008))
CHIP: tuple[Mode, ...] = ((0.38, 0.4, 0.007), (1, 1, 0.009), (1.71, 0.5, 0.006), (2.35, 0.2, 0.004))
DISH: tuple[Mode, ...] = ((1, 1, 0.07), (2.32, 0.55, 0.05), (3.9, 0.25, 0.03), (5.6, 0.1, 0.02))
MARIMBA: tuple[Mode, ...] = ((1, 1, 0.19), (2, 0.06, 0.1), (3.98, 0.24, 0.045), (9.2, 0.05, 0.012))
BELL: tuple[Mode, ...] = ((1, 1, 0.3), (2.76, 0.13, 0.11), (5.4, 0.03, 0.04))


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    """The pitch of a MIDI note: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def mix(seconds: float, parts: Iterable[tuple[float, Sound]]) -> Sound:
    """The parts added together, each from its own start time."""
    out = np.zeros(round(seconds * RATE))
    for start, part in parts:
        room = out[round(start * RATE) :][: len(part)]
        room += part[: len(room)]
    return out


def strike(modes: tuple[Mode, ...], pitch: float, attack: float = 0.0004, ring: float = 1) -> Sound:
    t = clock(7 * ring * max(decay for _, _, decay in modes))
    out = np.zeros(len(t))
    for ratio, strength, decay in modes:
        if pitch * ratio < 0.41 * RATE:
            out += strength * np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-t / (decay * ring))
    out *= 1 - np.exp(-t / attack)
    return out


def noise(rng: Generator, seconds: float, centre: float, octaves: float) -> Sound:
    count = round(seconds * RATE)
    band = np.exp(-0.5 * (np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / centre) / octaves) ** 2)
    out = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return np.asarray(out / out.std(), dtype=np.float64)


def puff(rng: Generator, centre: float, decay: float) -> Sound:
    t = clock(7 * decay)
    return np.asarray(noise(rng, 7 * decay, centre, 0.7) * np.exp(-t / decay) * (1 - np.exp(-t / 0.0004)))


def swish(rng: Generator, seconds: float, centre: float) -> Sound:
    return np.asarray(noise(rng, seconds, centre, 0.7) * np.sin(np.pi * clock(seconds) / seconds) ** 2)


def clack(rng: Generator, modes: tuple[Mode, ...], pitch: float) -> Sound:
    """No two knocks land on the same spot, so each stirs the modes differently."""
    varied = tuple((f * rng.uniform(0.96, 1.04), s * rng.uniform(0.7, 1.2), d) for f, s, d in modes)
    return mix(0.2, [(0, strike(varied, pitch)), (0, 0.35 * puff(rng, pitch * 1.2, 0.002))])


def marimba(note: float, ring: float = 1) -> Sound:
    return strike(MARIMBA, hertz(note), attack=0.0015, ring=ring)


def bell(note: float, ring: float = 1) -> Sound:
    return strike(BELL, hertz(note), attack=0.001, ring=ring)


def in_room(rng: Generator, dry: Sound, wet: float = 0.2, decay: float = 0.09) -> Sound:
    echo = noise(rng, 6 * decay, 1200, 1.6) * np.exp(-clock(6 * decay) / decay)
    tail = np.convolve(dry, echo)[: len(dry)]
    return mix(len(dry) / RATE, [(0, dry), (0.012, tail * (wet * dry.std() / tail.std()))])


def shake(rng: Generator, _: int) -> Sound:
    times = np.linspace(0, 0.18, 9) + rng.uniform(0, 0.016, 9)
    knocks = [(t, clack(rng, DIE, rng.uniform(1300, 2100)) * rng.uniform(0.4, 1) * (1 - 2.5 * t)) for t in times]
    palm = [(t, 0.25 * strike(TABLE, rng.uniform(260, 340), ring=0.5)) for t in times[::3]]
    return in_room(rng, mix(0.25, [*knocks, *palm, (0, 0.03 * swish(rng, 0.24, 900))]), 0.15, 0.015)


def bounce(rng: Generator, variant: int) -> Sound:
    thud = clack(rng, TABLE, 165 + 14 * variant)
    knock = clack(rng, DIE, rng.uniform(1050, 1400))
    second_corner = (rng.uniform(0.018, 0.032), 0.25 * clack(rng, DIE, rng.uniform(1100, 1500)))
    return mix(0.16, [(0, thud), (0, 0.9 * knock), (0, 0.4 * puff(rng, 700, 0.008)), second_corner])


def chip(rng: Generator, variant: int) -> Sound:
    pitch, gap = 2050 + 130 * variant, rng.uniform(0.026, 0.04)
    taps = [(t * gap, gain * clack(rng, CHIP, pitch)) for t, gain in ((0, 1), (1, 0.45), (1.6, 0.18))]
    return in_room(rng, mix(0.16, [*taps, (0, 0.2 * strike(TABLE, 280, ring=0.5))]), 0.12, 0.015)


def pot(rng: Generator, variant: int) -> Sound:
    parts, t, gap = [], 0.0, rng.uniform(0.06, 0.075)
    for hit in range(6):
        gain = 0.58**hit
        parts += [(t, gain * clack(rng, CHIP, 1950)), (t, 0.5 * gain * strike(DISH, 560 + 55 * variant))]
        t, gap = t + gap, gap * 0.7
    return mix(0.42, parts)


def keep(_: Generator, variant: int) -> Sound:
    t = clock(0.2)
    pitch = hertz(72 + 2 * variant) * (1 - 0.25 * np.exp(-t / 0.014))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    envelope = np.exp(-t / 0.04) * (1 - np.exp(-t / 0.004))
    return np.asarray((np.sin(phase) + 0.12 * np.sin(2 * phase)) * envelope, dtype=np.float64)


def card(rng: Generator, variant: int) -> Sound:
    lands = rng.uniform(0.04, 0.06)
    slide = (0, 0.2 * swish(rng, lands + 0.02, 2000 + 200 * variant))
    slap = (lands, puff(rng, 1200 + 150 * variant, 0.008))
    return mix(0.18, [slide, slap, (lands, 0.35 * strike(TABLE, rng.uniform(170, 220), 0.002, 0.6))])


def deal(rng: Generator, variant: int) -> Sound:
    flicks = [
        (
            0.58 * u**0.8 + rng.uniform(0, 0.005),
            puff(rng, 1300 + 1000 * u, 0.003) * (0.3 + 0.6 * np.sin(np.pi * u)) * rng.uniform(0.7, 1),
        )
        for u in np.linspace(0, 1, 26 + 5 * variant)
    ]
    squared_up = [(0.67, 0.6 * puff(rng, 900, 0.008)), (0.67, 0.3 * strike(TABLE, 210, 0.001, 0.6))]
    return mix(0.8, [*flicks, *squared_up, (0, 0.05 * swish(rng, 0.66, 1600))])


# The jingles centre on C major, so that they can follow one another.


def turn(rng: Generator, variant: int) -> Sound:
    first, second = ((67, 72), (72, 76), (74, 79))[variant]
    notes = [
        (0, 0.8 * marimba(first, 0.6)),
        (0.11, marimba(second, 0.7)),
        (0.11, 0.18 * bell(second + 12, 0.5)),
    ]
    return in_room(rng, mix(0.65, notes))


def tick(rng: Generator, variant: int) -> Sound:
    block = strike(((1, 1, 0.011), (2.4, 0.25, 0.005)), hertz((84, 81)[variant]))
    return mix(0.08, [(0, block), (0, 0.1 * puff(rng, 1800, 0.0015))])


def cheer(rng: Generator, variant: int) -> Sound:
    run = ((72, 76, 79, 84), (67, 72, 74, 76, 79))[variant]
    notes = [(0.065 * i, (0.6 + 0.1 * i) * marimba(note, 0.7)) for i, note in enumerate(run)]
    top = notes[-1][0]
    return in_room(rng, mix(0.7, [*notes, (top, 0.35 * bell(run[-1] + 12, 0.5)), (top, 0.4 * marimba(64, 0.7))]))


def drama(rng: Generator, variant: int) -> Sound:
    """A swelling roll that stops on a chord which wants resolving."""
    roll, chord = (((57, 64), (53, 59, 62, 68)), ((64, 65), (52, 59, 62, 71)))[variant]
    notes = [(0.045 * i, (0.25 + 0.06 * i) * marimba(roll[i % 2], 0.4)) for i in range(7)]
    sting = [(0.34 + 0.004 * i, 0.5 * marimba(note, 0.7)) for i, note in enumerate(chord)]
    return in_room(rng, mix(0.7, [*notes, *sting, (0.34, 0.3 * strike(TABLE, hertz(40), 0.003, 3))]))


def oops(rng: Generator, variant: int) -> Sound:
    """Steps down on a muted horn, the last of them sagging."""
    steps = ((67, 66, 65), (69, 65, 62))[variant]
    parts = []
    for i, note in enumerate(steps):
        seconds, sag = (0.42, 1.0) if note == steps[-1] else (0.17, 0.15)
        t = clock(seconds)
        u = t / seconds
        pitch = hertz(note) * 2 ** (sag * (0.35 * u * np.sin(2 * np.pi * 11 * t) - 2.5 * u**2) / 12)
        phase = 2 * np.pi * np.cumsum(pitch) / RATE
        mouth = np.sin(np.pi * u**0.6)
        horn = sum((0.62 * mouth) ** k * np.sin(k * phase) for k in range(1, 7))
        parts += [(0.17 * i, np.asarray(horn)), (0.17 * i, 0.3 * marimba(note, 0.35))]
    return in_room(rng, mix(0.8, parts), 0.15)


def sweep(rng: Generator, _: int) -> Sound:
    times = [0.0, *(0.88 * rng.beta(1.6, 2, 55))]
    chips = [(t, clack(rng, CHIP, rng.uniform(1700, 2700)) * rng.uniform(0.2, 0.8)) for t in times]
    return in_room(rng, mix(1, [*chips, (0, 0.06 * swish(rng, 0.9, 800))]), 0.2, 0.02)


def fanfare(rng: Generator, variant: int) -> Sound:
    beat = 0.115
    tune = (
        ((0, 67), (1, 72), (2, 76), (3, 79), (5, 76), (6, 81), (7, 79), (8, 83)),
        ((0, 72), (1, 72), (2, 76), (3, 77), (4, 81), (5, 77), (6, 79), (8, 86)),
    )[variant]
    chords = ((0, (48, 64)), (3, ((52, 60), (53, 60))[variant]), (6, (55, 62)), (10, (48, 60, 64, 67)))
    parts = [(beat * at, marimba(note, 0.8)) for at, note in tune]
    parts += [(beat * at, 0.2 * bell(note + 12, 0.5)) for at, note in tune]
    parts += [(beat * at, 0.4 * marimba(note, 1.4)) for at, chord in chords for note in chord]
    home = beat * 10
    parts += [(home, 0.7 * bell(84))]
    parts += [(home + 0.06 * i, 0.5 * 0.8**i * marimba((76, 79)[i % 2])) for i in range(9)]
    parts += [(home + 0.12 + 0.08 * i, 0.14 * bell(note, 0.7)) for i, note in enumerate((88, 91, 96))]
    return in_room(rng, mix(2.2, parts), 0.25, 0.14)


# (recipe, variants, loudness in dB). Sounds heard on every turn sit below those that mark an event.
SOUNDS: tuple[tuple[Callable[[Generator, int], Sound], int, float], ...] = (
    (shake, 3, -22),
    (bounce, 4, -21),
    (chip, 4, -24),
    (pot, 3, -22),
    (keep, 2, -22),
    (card, 4, -25),
    (deal, 2, -24),
    (turn, 3, -21),
    (tick, 2, -28),
    (cheer, 2, -16),
    (drama, 2, -16),
    (oops, 2, -17),
    (sweep, 2, -21),
    (fanfare, 2, -14),
)


def master(sound: Sound, decibels: float) -> Sound:
    """Fade both ends to silence and set the level of the loudest tenth of a second, keeping 3 dB spare."""
    t = clock(len(sound) / RATE)
    fade = np.minimum(1, t / 0.0005) * np.sin(np.pi / 2 * np.minimum(1, t[::-1] / (0.15 * t[-1]))) ** 2
    faded: Sound = sound * fade
    window = RATE // 10
    loudest = float(np.sqrt(np.convolve(faded**2, np.ones(window) / window).max()))
    return faded * float(min(10 ** (decibels / 20) / loudest, 0.7 / np.abs(faded).max()))


def main() -> None:
    for recipe, variants, decibels in SOUNDS:
        for variant in range(variants):
            name = f"{recipe.__name__}-{variant}.wav"
            # Seeded by name, so that changing one sound leaves the other files as they are.
            sound = master(recipe(np.random.default_rng(zlib.crc32(name.encode())), variant), decibels)
            with wave.open(str(Path(__file__).with_name(name)), "wb") as file:
                file.setnchannels(1)
                file.setsampwidth(2)
                file.setframerate(RATE)
                file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()

"""Synthesise the game's sounds as NAME-N.wav beside this file: `python -m assets.sounds.make`."""

import wave
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator

from .instruments import (
    CHIP,
    DIE,
    DISH,
    DRUM,
    RATE,
    TABLE,
    Part,
    Sound,
    bell,
    clack,
    clock,
    envelope,
    glide,
    hertz,
    in_room,
    marimba,
    master,
    mix,
    puff,
    strike,
    swish,
)


def shake(rng: Generator, _variant: int) -> Sound:
    times = np.linspace(0, 0.18, 9) + rng.uniform(0, 0.016, 9)
    parts: list[Part] = []
    for start in times:
        knock = clack(rng, DIE, rng.uniform(1300, 2100))
        parts.append((start, knock * rng.uniform(0.4, 1) * (1 - 2.5 * start)))
    for start in times[::3]:
        palm = strike(TABLE, rng.uniform(260, 340), ring=0.5)
        parts.append((start, 0.25 * palm))
    parts.append((0, 0.03 * swish(rng, 0.24, 900)))
    return in_room(rng, mix(0.25, parts), wet=0.15, decay=0.015)


def bounce(rng: Generator, variant: int) -> Sound:
    thud = clack(rng, TABLE, 165 + 14 * variant)
    knock = clack(rng, DIE, rng.uniform(1050, 1400))
    second_corner = (rng.uniform(0.018, 0.032), 0.25 * clack(rng, DIE, rng.uniform(1100, 1500)))
    return mix(0.16, [(0, thud), (0, 0.9 * knock), (0, 0.4 * puff(rng, 700, 0.008)), second_corner])


def chip(rng: Generator, variant: int) -> Sound:
    pitch = 2050 + 130 * variant
    gap = rng.uniform(0.026, 0.04)
    taps = [(gaps * gap, gain * clack(rng, CHIP, pitch)) for gaps, gain in ((0, 1), (1, 0.45), (1.6, 0.18))]
    thud = (0, 0.2 * strike(TABLE, 280, ring=0.5))
    return in_room(rng, mix(0.16, [*taps, thud]), wet=0.12, decay=0.015)


def pot(rng: Generator, variant: int) -> Sound:
    """A chip that bounces in the dish, lower and sooner each time."""
    parts: list[Part] = []
    start = 0.0
    gap = rng.uniform(0.06, 0.075)
    for hit in range(6):
        gain = 0.58**hit
        parts.append((start, gain * clack(rng, CHIP, 1950)))
        parts.append((start, 0.5 * gain * strike(DISH, 560 + 55 * variant)))
        start += gap
        gap *= 0.7
    return mix(0.42, parts)


def keep(_rng: Generator, variant: int) -> Sound:
    seconds = 0.2
    phase = glide(hertz(72 + 2 * variant) * (1 - 0.25 * np.exp(-clock(seconds) / 0.014)))
    tone = np.sin(phase) + 0.12 * np.sin(2 * phase)
    return tone * envelope(seconds, attack=0.004, decay=0.04)


def card(rng: Generator, variant: int) -> Sound:
    lands = rng.uniform(0.04, 0.06)
    slide = (0, 0.2 * swish(rng, lands + 0.02, 2000 + 200 * variant))
    slap = (lands, puff(rng, 1200 + 150 * variant, 0.008))
    return mix(0.18, [slide, slap, (lands, 0.35 * strike(TABLE, rng.uniform(170, 220), 0.002, 0.6))])


def deal(rng: Generator, variant: int) -> Sound:
    flicks: list[Part] = []
    for progress in np.linspace(0, 1, 26 + 5 * variant):
        start = 0.58 * progress**0.8 + rng.uniform(0, 0.005)
        flick = puff(rng, 1300 + 1000 * progress, 0.003)
        swell = 0.3 + 0.6 * np.sin(np.pi * progress)
        flicks.append((start, flick * swell * rng.uniform(0.7, 1)))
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
    roll = ((57, 64), (64, 65))[variant]
    chord = ((53, 59, 62, 68), (52, 59, 62, 71))[variant]
    notes = [(0.045 * i, (0.25 + 0.06 * i) * marimba(roll[i % 2], 0.4)) for i in range(7)]
    sting = [(0.34 + 0.004 * i, 0.5 * marimba(note, 0.7)) for i, note in enumerate(chord)]
    return in_room(rng, mix(0.7, [*notes, *sting, (0.34, 0.3 * strike(TABLE, hertz(40), 0.003, 3))]))


def muted_horn(note: float, seconds: float, sag: float) -> Sound:
    t = clock(seconds)
    progress = t / seconds
    semitones = sag * (0.35 * progress * np.sin(2 * np.pi * 11 * t) - 2.5 * progress**2)
    phase = glide(hertz(note) * 2 ** (semitones / 12))
    mouth = np.sin(np.pi * progress**0.6)
    return np.asarray(sum((0.62 * mouth) ** harmonic * np.sin(harmonic * phase) for harmonic in range(1, 7)))


def oops(rng: Generator, variant: int) -> Sound:
    """Steps down on a muted horn, the last of them sagging."""
    steps = ((67, 66, 65), (69, 65, 62))[variant]
    beat = 0.17
    parts: list[Part] = []
    for step, note in enumerate(steps):
        if note == steps[-1]:
            parts.append((beat * step, muted_horn(note, 0.42, sag=1.0)))
        else:
            parts.append((beat * step, muted_horn(note, beat, sag=0.15)))
        parts.append((beat * step, 0.3 * marimba(note, 0.35)))
    return in_room(rng, mix(0.8, parts), wet=0.15)


def sweep(rng: Generator, _variant: int) -> Sound:
    times = [0.0, *(0.88 * rng.beta(1.6, 2, 55))]
    chips = [(t, clack(rng, CHIP, rng.uniform(1700, 2700)) * rng.uniform(0.2, 0.8)) for t in times]
    return in_room(rng, mix(1, [*chips, (0, 0.06 * swish(rng, 0.9, 800))]), 0.2, 0.02)


def fanfare(rng: Generator, variant: int) -> Sound:
    beat = 0.115
    tune = (
        ((0, 67), (1, 72), (2, 76), (3, 79), (5, 76), (6, 81), (7, 79), (8, 83)),
        ((0, 72), (1, 72), (2, 76), (3, 77), (4, 81), (5, 77), (6, 79), (8, 86)),
    )[variant]
    second_chord = ((52, 60), (53, 60))[variant]
    chords = ((0, (48, 64)), (3, second_chord), (6, (55, 62)), (10, (48, 60, 64, 67)))
    parts = [(beat * at, marimba(note, 0.8)) for at, note in tune]
    parts += [(beat * at, 0.2 * bell(note + 12, 0.5)) for at, note in tune]
    parts += [(beat * at, 0.4 * marimba(note, 1.4)) for at, chord in chords for note in chord]
    home = beat * 10
    parts += [(home, 0.7 * bell(84))]
    parts += [(home + 0.06 * i, 0.5 * 0.8**i * marimba((76, 79)[i % 2])) for i in range(9)]
    parts += [(home + 0.12 + 0.08 * i, 0.14 * bell(note, 0.7)) for i, note in enumerate((88, 91, 96))]
    return in_room(rng, mix(2.2, parts), 0.25, 0.14)


def drumroll(rng: Generator, variant: int) -> Sound:
    """A snare roll that swells and never lands, so that it gives nothing away."""
    seconds = 2.0
    strokes = 50 + 6 * variant
    parts: list[Part] = []
    for stroke in range(strokes):
        progress = stroke / strokes
        weaker_hand = stroke % 2 == 1
        gain = (0.3 + 0.7 * progress**1.4) * rng.uniform(0.85, 1)
        if weaker_hand:
            gain *= 0.8
        start = (seconds - 0.1) * progress + rng.uniform(0, 0.004)
        parts.append((start, gain * clack(rng, DRUM, 185 + 20 * variant)))
        parts.append((start, 0.42 * gain * puff(rng, 2800, 0.035)))
    return in_room(rng, mix(seconds, parts), wet=0.25, decay=0.06)


def applause(rng: Generator, variant: int) -> Sound:
    """Each pair of hands has its own pitch and pace, and tires in its own time."""
    parts: list[Part] = []
    for _person in range(11 + 3 * variant):
        pitch = rng.uniform(850, 2100)
        gap = rng.uniform(0.17, 0.27)
        nearness = rng.uniform(0.4, 1)
        tires = rng.uniform(1.9, 2.8)
        start = rng.uniform(0, 0.3)
        while start < tires:
            vigour = min(1.0, 0.35 + tires - start) * rng.uniform(0.7, 1)
            parts.append((start, nearness * vigour * puff(rng, pitch * rng.uniform(0.92, 1.08), 0.007)))
            start += gap * rng.uniform(0.92, 1.08)
    return in_room(rng, mix(3, parts), wet=0.5, decay=0.08)


def pour(rng: Generator, variant: int) -> Sound:
    """Chips slide out of the dish and pile up, with a few stragglers."""
    parts: list[Part] = [(0, 0.5 * strike(DISH, 520 + 60 * variant)), (0, 0.08 * swish(rng, 1.2, 1500))]
    for start in 1.35 * rng.beta(1.5, 2.2, 130):
        parts.append((start, clack(rng, CHIP, rng.uniform(1700, 2900)) * rng.uniform(0.2, 0.8)))
    for start in rng.uniform(0.1, 1.0, 14):
        parts.append((start, 0.2 * strike(TABLE, rng.uniform(220, 320), ring=0.5)))
    return in_room(rng, mix(1.5, parts), wet=0.2, decay=0.03)


def wake(_rng: Generator, variant: int) -> Sound:
    """A spring let go: it leaps an octave and wobbles."""
    seconds = 0.45
    t = clock(seconds)
    leap = -12 * np.exp(-t / 0.06)
    wobble = 3 * np.exp(-t / 0.22) * np.sin(2 * np.pi * (17 + 3 * variant) * t)
    phase = glide(hertz((67, 72)[variant]) * 2 ** ((leap + wobble) / 12))
    tone = np.sin(phase) + 0.35 * np.sin(2 * phase) + 0.15 * np.sin(3 * phase)
    return tone * envelope(seconds, attack=0.004, decay=0.14)


def slump(rng: Generator, variant: int) -> Sound:
    """A sigh that slides down a fifth."""
    seconds = 0.6
    progress = clock(seconds) / seconds
    semitones = -7 * np.sin(np.pi / 2 * progress) ** 2
    phase = glide(hertz((67, 69)[variant]) * 2 ** (semitones / 12))
    tone = np.sin(phase) + 0.18 * np.sin(2 * phase)
    return in_room(rng, tone * envelope(seconds, attack=0.03, decay=0.28), wet=0.12)


def award(rng: Generator, variant: int) -> Sound:
    run = ((79, 84, 88), (81, 86, 91))[variant]
    chimes = [(0.07 * step, (0.6 + 0.2 * step) * bell(note, 0.7)) for step, note in enumerate(run)]
    return in_room(rng, mix(0.8, [*chimes, (0, 0.4 * marimba(run[0] - 12, 0.7))]))


def seat(rng: Generator, variant: int) -> Sound:
    """A bubble's pop, on a cushion."""
    seconds = 0.14
    phase = glide(hertz((67, 72)[variant]) * (1.3 - 0.8 * np.exp(-clock(seconds) / 0.02)))
    bubble = np.sin(phase) * envelope(seconds, attack=0.003, decay=0.025)
    return mix(seconds, [(0, bubble), (0, 0.06 * puff(rng, 500, 0.012))])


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
    (drumroll, 2, -18),
    (applause, 2, -20),
    (pour, 2, -20),
    (wake, 2, -19),
    (slump, 2, -22),
    (award, 2, -18),
    (seat, 2, -24),
)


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

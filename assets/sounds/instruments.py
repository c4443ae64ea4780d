"""What the game's sounds are made from.

Knocks and notes are sums of decaying sine waves, the modes of a struck object. Friction is filtered noise.
"""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Sound = NDArray[np.float64]
Part = tuple[float, Sound]  # when it starts, in seconds, and what is heard
Mode = tuple[float, float, float]  # frequency ratio, strength, seconds to fall to 1/e

RATE = 22050  # nothing here is brighter than 9 kHz

DIE: tuple[Mode, ...] = ((1, 1, 0.006), (1.47, 0.7, 0.005), (2.09, 0.4, 0.003), (2.8, 0.2, 0.002))
TABLE: tuple[Mode, ...] = ((1, 1, 0.024), (1.72, 0.9, 0.018), (2.9, 0.8, 0.012), (4.6, 0.5, 0.008))
CHIP: tuple[Mode, ...] = ((0.38, 0.4, 0.007), (1, 1, 0.009), (1.71, 0.5, 0.006), (2.35, 0.2, 0.004))
DISH: tuple[Mode, ...] = ((1, 1, 0.07), (2.32, 0.55, 0.05), (3.9, 0.25, 0.03), (5.6, 0.1, 0.02))
DRUM: tuple[Mode, ...] = ((1, 1, 0.028), (1.59, 0.6, 0.02), (2.14, 0.4, 0.015), (2.65, 0.25, 0.01))
MARIMBA: tuple[Mode, ...] = ((1, 1, 0.19), (2, 0.06, 0.1), (3.98, 0.24, 0.045), (9.2, 0.05, 0.012))
BELL: tuple[Mode, ...] = ((1, 1, 0.3), (2.76, 0.13, 0.11), (5.4, 0.03, 0.04))


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    """The pitch of a MIDI note: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def mix(seconds: float, parts: Iterable[Part]) -> Sound:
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
    varied = tuple(
        (ratio * rng.uniform(0.96, 1.04), strength * rng.uniform(0.7, 1.2), decay) for ratio, strength, decay in modes
    )
    return mix(0.2, [(0, strike(varied, pitch)), (0, 0.35 * puff(rng, pitch * 1.2, 0.002))])


def glide(pitches: Sound) -> Sound:
    """The phase of a tone whose pitch changes from sample to sample."""
    return np.asarray(2 * np.pi * np.cumsum(pitches) / RATE, dtype=np.float64)


def envelope(seconds: float, attack: float, decay: float) -> Sound:
    t = clock(seconds)
    return np.asarray(np.exp(-t / decay) * (1 - np.exp(-t / attack)), dtype=np.float64)


def marimba(note: float, ring: float = 1) -> Sound:
    return strike(MARIMBA, hertz(note), attack=0.0015, ring=ring)


def bell(note: float, ring: float = 1) -> Sound:
    return strike(BELL, hertz(note), attack=0.001, ring=ring)


def in_room(rng: Generator, dry: Sound, wet: float = 0.2, decay: float = 0.09) -> Sound:
    echo = noise(rng, 6 * decay, 1200, 1.6) * np.exp(-clock(6 * decay) / decay)
    tail = np.convolve(dry, echo)[: len(dry)]
    return mix(len(dry) / RATE, [(0, dry), (0.012, tail * (wet * dry.std() / tail.std()))])


def master(sound: Sound, decibels: float) -> Sound:
    """Fade both ends to silence and set the level of the loudest tenth of a second, keeping 3 dB spare."""
    t = clock(len(sound) / RATE)
    fade = np.minimum(1, t / 0.0005) * np.sin(np.pi / 2 * np.minimum(1, t[::-1] / (0.15 * t[-1]))) ** 2
    faded: Sound = sound * fade
    window = RATE // 10
    loudest = float(np.sqrt(np.convolve(faded**2, np.ones(window) / window).max()))
    return faded * float(min(10 ** (decibels / 20) / loudest, 0.7 / np.abs(faded).max()))

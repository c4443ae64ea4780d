"""Measures of a sound: a row for each sample, a column for each ear, and 1 at full scale."""

import numpy as np
from numpy.typing import NDArray

from .notation import pitch_class

Sound = NDArray[np.float32]
RATE = 44100
_TENTH = RATE // 10
# The two filters of ITU-R BS.1770, which gives them at 48 kHz.
_K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def _powers(sound: Sound) -> NDArray[np.float64]:
    """As the ear weighs it, of each 0.4 s, a tenth of a second apart."""
    padded = np.pad(sound, ((0, -len(sound) % _TENTH), (0, 0)))
    spectra = np.fft.rfft(padded.T.reshape(2, -1, _TENTH))
    turn = np.exp(2j * np.pi * np.fft.rfftfreq(_TENTH, 1 / RATE) / 48000)
    weight = np.prod([np.abs(np.polyval(top, turn) / np.polyval(under, turn)) ** 2 for top, under in _K_WEIGHTING], 0)
    tenths = (np.abs(spectra) ** 2).sum(0) @ weight * 2 / _TENTH**2
    return np.convolve(tenths, np.ones(4) / 4)


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def loudness(sound: Sound) -> float:
    """In LUFS, leaving out the rests."""
    powers = _powers(sound)
    return _lufs(powers[powers > powers.mean() / 10].mean())


def loudest(sound: Sound) -> float:
    """In LUFS, of the loudest 0.4 s."""
    return _lufs(_powers(sound).max())


def in_key(sound: Sound, key: str) -> float:
    """The share of the power from 200 Hz to 2 kHz that is nearest to a note of the key. Some overtones are not."""
    size = 16384
    mono = np.pad(sound[:, 0] + sound[:, 1], (size // 2, -(len(sound) + size // 2) % size))
    power = (np.abs(np.fft.rfft(mono.reshape(-1, size) * np.hanning(size).astype(np.float32))) ** 2).sum(0)
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    heard = (hertz > 200) & (hertz < 2000)
    classes = np.round(69 + 12 * np.log2(hertz[heard] / 440)) % 12
    return float(power[heard][np.isin(classes, [pitch_class(name) for name in key.split()])].sum() / power[heard].sum())


def click(sound: Sound, at: int) -> float:
    """The sharpest corner in the wave at a sample, over the sharpest in the 0.1 s around it. Above 1, it stands out."""
    corners = np.abs(np.diff(sound[at - _TENTH // 2 : at + _TENTH // 2], 2, axis=0)).max(1)
    middle = np.abs(np.arange(len(corners)) + 1 - _TENTH // 2) <= 2
    return float(corners[middle].max() / corners[~middle].max())

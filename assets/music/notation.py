"""How the scores are written, and the notes that they stand for.

Time is counted in quavers. `e5:2` is the E above the treble C for two of them, `e5` lasts one, `r` is a rest, `+` joins
notes that sound together, and `|` ends a bar. Middle C is `c4`.

An accompaniment names no pitches, and follows its section's chords. `1`, `3` and `5` are the chord's root, third and
fifth in the bass. `x` is the whole chord, and `i`, `j`, `k` and `l` are its notes from the bottom up. A part that is
shorter than its section repeats.
"""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_SIGNS = {"": 0, "#": 1, "b": -1}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
_DRUMS = {"kick": 36, "rim": 37, "snare": 38, "bongo": 60, "conga": 63, "shaker": 70, "tick": 76, "tock": 77}
_LOWEST_BASS = 40
_LOWEST_OF_A_CHORD = 53

# Each part is brought to this loudness beside the melody, in decibels, whatever its instrument.
MELODY, SECOND, BASS, CHORDS, SHIMMER, BEAT = 0, -6, -6, -7, -12, -16


class Part(NamedTuple):
    instrument: str
    level: int
    bars: str
    octave: int = 0
    held: float = 0.92
    """The share of each note's time for which it sounds."""


class Section(NamedTuple):
    chords: str
    """Two in a bar share it equally."""
    parts: tuple[Part, ...]
    level: float = 0
    """In decibels, beside the other sections."""


class Score(NamedTuple):
    key: str
    """Every note that it may use."""
    tempo: int
    """Crotchets a minute."""
    quavers: int
    """In a bar."""
    sections: tuple[Section, ...]
    lead_in: tuple[Part, ...]
    """It swells while the tune before fades. It has no beat, so the tune can come in at any moment."""
    swing: float = 0
    """How late the off-beats come, in quavers."""

    @property
    def quaver(self) -> float:
        """In seconds."""
        return 30 / self.tempo

    def length(self, section: Section) -> int:
        return len(section.chords.split("|")) * self.quavers

    @property
    def seconds(self) -> float:
        return sum(map(self.length, self.sections)) * self.quaver


class Note(NamedTuple):
    start: float
    length: float
    pitch: int


def pitch_class(name: str) -> int:
    return (_LETTERS[name[0].lower()] + _SIGNS[name[1:]]) % 12


def chord_at(score: Score, section: Section, time: float) -> list[int]:
    """Its pitch classes, from the root."""
    bar, within = divmod(time, score.quavers)
    names = section.chords.split("|")[int(bar)].split()
    root, kind = re.findall(r"([A-G][#b]?)(.*)", names[int(within * len(names) / score.quavers)])[0]
    return [(pitch_class(root) + step) % 12 for step in _CHORDS[kind]]


def _from(lowest: int, pitch: int) -> int:
    return lowest + (pitch - lowest) % 12


def _pitches(name: str, chord: list[int]) -> list[int]:
    if name == "r":
        return []
    if name in _DRUMS:
        return [_DRUMS[name]]
    if name in ("1", "3", "5"):
        return [_from(_LOWEST_BASS, chord["135".index(name)])]
    if name in ("x", "i", "j", "k", "l"):
        # Within one octave, so that each chord is a small step from the last. The bass has a seventh chord's root.
        close = sorted(_from(_LOWEST_OF_A_CHORD, pitch) for pitch in chord[-3:])
        return close if name == "x" else [[*close, close[0] + 12]["ijkl".index(name)]]
    return [pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)]


def _timed(words: str) -> Iterator[tuple[float, float, str]]:
    start = 0.0
    for word in words.split():
        names, _, length = word.partition(":")
        yield from ((start, float(length or 1), name) for name in names.split("+"))
        start += float(length or 1)


def phrase(words: str) -> list[Note]:
    """Without bars or chords."""
    return [Note(start, length, pitch) for start, length, name in _timed(words) for pitch in _pitches(name, [])]


def notes(score: Score, section: Section, part: Part) -> list[Note]:
    written = part.bars.split("|")
    bars = score.length(section) // score.quavers
    if bars % len(written):
        raise ValueError(f"{len(written)} bars don't fill {bars}: {part.bars}")
    found = []
    for number, bar in enumerate(islice(cycle(written), bars)):
        timed = list(_timed(bar))
        if sum(timed[-1][:2]) != score.quavers:
            raise ValueError(f"This bar isn't {score.quavers} quavers long: {bar}")
        for within, length, name in timed:
            start = number * score.quavers + within
            pitches = _pitches(name, chord_at(score, section, start))
            found += [Note(start, length, pitch + 12 * part.octave) for pitch in pitches]
    return found

"""Render the tunes and the voices: `python -m assets.music.make [NAME...]`, where a name is a tune's or "voices"."""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from ..sounds.ogg import write_ogg
from .meters import RATE, Sound, gain, loudest, loudness
from .notation import BASS, MELODY, Part, Score, Section, notes, phrase
from .sampler import KITS, Sampler, Stroke
from .scores import SCORES
from .scores.voices import QUAVER, VOICES

HERE = Path(__file__).parent
TUNE_LUFS = -23
TUNE_PEAK = 0.3
"""The loudest effect reaches 0.7."""
VOICE_LUFS = {"call": -19, "glad": -18, "sad": -21}
VOICE_PEAK = 0.4
_LEAD_IN = 1.2
"""Seconds, as the game's cross-fade."""
_RINGS = 2.5
_JOIN = 0.004
"""Ogg blurs a file's two ends, which clicks unless they are silent. The first beat hides so short a dip."""
_STRUMMED = 0.008
"""Seconds between the notes of a chord."""


def _strokes(score: Score, section: Section, part: Part, rng: Random) -> Iterator[Stroke]:
    """As a player would: leaning on the beat, swelling through each four bars, and never quite on time."""

    def seconds(time: float) -> float:
        return (time + score.swing * (1 - abs(time % 2 - 1))) * score.quaver

    before, spread = -1.0, 0.0
    for start, length, pitch in notes(score, section, part):
        spread = spread + _STRUMMED if start == before else rng.uniform(0.004, 0.012)
        before = start
        accent = 8 if start % score.quavers == 0 else 3 if start % 2 == 0 else -4
        swell = 8 * np.sin(np.pi * (start / score.quavers % 4) / 4)
        force = (76 if part.level == MELODY else 66) + accent + swell + rng.uniform(-3, 3)
        held = (seconds(start + length) - seconds(start)) * part.held
        yield Stroke(seconds(start) + spread, held, pitch, round(force))


def _at(sound: Sound, lufs: float) -> Sound:
    return sound * np.float32(gain(lufs - loudness(sound)))


def _section(sampler: Sampler, score: Score, section: Section, rng: Random) -> Sound:
    seconds = score.length(section) * score.quaver + _RINGS
    parts = []
    for number, part in enumerate(section.parts):
        is_bass = part.level >= BASS and part.bars.startswith("1")
        pan = 0 if is_bass or number == 0 else (-0.35, 0.35)[number % 2]
        reverb = 15 if is_bass or part.instrument in KITS else 55
        played = sampler.play(part.instrument, _strokes(score, section, part, rng), seconds, pan, reverb)
        parts.append(_at(played, TUNE_LUFS + part.level))
    return _faded(_at(np.sum(parts, axis=0), TUNE_LUFS + section.level), 0, 0.5)


def _faded(sound: Sound, rise: float, fall: float) -> Sound:
    time = np.arange(len(sound)) / RATE
    shape = np.minimum(1, time / max(rise, 1 / RATE)) * np.minimum(1, time[::-1] / fall) ** 2
    return np.asarray(sound * shape[:, None], np.float32)


def _limited(loop: Sound) -> Sound:
    """Turned down smoothly for 20 ms around each peak that is too high."""
    reach = RATE // 100
    needed = np.minimum(1, TUNE_PEAK / np.maximum(np.abs(loop).max(1), 1e-9))
    gains = np.ones(len(loop))
    around = np.arange(-reach, reach + 1)
    for peak in np.flatnonzero(needed < 1):
        near = (peak + around) % len(loop)
        gains[near] = np.minimum(gains[near], 1 - (1 - needed[peak]) * np.hanning(len(around)))
    return np.asarray(loop * gains[:, None], np.float32)


def tune(sampler: Sampler, score: Score) -> Sound:
    """Whatever rings on past the end is added to the beginning, so that the loop has no seam."""
    rng = Random(0)
    loop = np.zeros((round(score.seconds * RATE), 2), np.float32)
    start = 0.0
    for section in score.sections:
        played = _section(sampler, score, section, rng)
        loop[(round(start * RATE) + np.arange(len(played))) % len(loop)] += played
        start += score.length(section) * score.quaver
    return _faded(_limited(_at(loop, TUNE_LUFS)), _JOIN, _JOIN)


def lead_in(sampler: Sampler, score: Score) -> Sound:
    parts = []
    for part in score.lead_in:
        written = phrase(part.bars)
        quaver = _LEAD_IN / max(note.start + note.length for note in written)
        strokes = [Stroke(start * quaver, _LEAD_IN + 0.2 - start * quaver, pitch, 70) for start, _, pitch in written]
        parts.append(_at(sampler.play(part.instrument, strokes, _LEAD_IN + 1, 0, 70), TUNE_LUFS + part.level))
    return _at(_faded(np.sum(parts, axis=0), _LEAD_IN * 0.7, 1), TUNE_LUFS - 2)


def voice(sampler: Sampler, instrument: str, words: str, mood: str) -> Sound:
    quaver = QUAVER[mood]
    force = 68 if mood == "sad" else 84
    strokes = [Stroke(start * quaver, (length - 0.12) * quaver, pitch, force) for start, length, pitch in phrase(words)]
    played = sampler.play(instrument, strokes, strokes[-1].start + strokes[-1].seconds + 0.3, 0, 30)
    # One ear of a stereo sample, since the two can cancel each other. The game places the voice at its seat.
    ear = int(np.argmax((played**2).sum(0)))
    sound = _faded(played[:, [ear, ear]], 0.002, 0.3)
    return sound[:, :1] * np.float32(min(gain(VOICE_LUFS[mood] - loudest(sound)), VOICE_PEAK / np.abs(sound).max()))


def main() -> None:
    sampler = Sampler()
    names = sys.argv[1:] or [*SCORES, "voices"]
    for name, score in SCORES.items():
        if name in names:
            write_ogg(HERE / f"{name}.ogg", tune(sampler, score), RATE)
            write_ogg(HERE / f"{name}-lead-in.ogg", lead_in(sampler, score), RATE)
    if "voices" in names:
        for avatar, written in VOICES.items():
            for mood in QUAVER:
                sound = voice(sampler, written.instrument, getattr(written, mood), mood)
                write_ogg(HERE / "voices" / f"{avatar}-{mood}.ogg", sound, RATE)


if __name__ == "__main__":
    main()

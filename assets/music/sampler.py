"""Plays notes on the FluidR3 instruments, through FluidSynth's library."""

import ctypes
import ctypes.util
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .meters import RATE, Sound, loudest

SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
# General MIDI's numbers, from 0.
_PROGRAMS = {
    "piano": 0, "electric piano": 4, "celesta": 8, "glockenspiel": 9, "vibraphone": 11, "marimba": 12, "xylophone": 13,
    "accordion": 21, "harmonica": 22, "guitar": 24, "upright bass": 32, "tremolo": 44, "pizzicato": 45, "harp": 46,
    "strings": 48, "trumpet": 56, "trombone": 57, "tuba": 58, "horn": 60, "brass band": 61, "baritone sax": 67,
    "oboe": 68, "bassoon": 70, "clarinet": 71, "piccolo": 72, "flute": 73, "pan pipes": 75, "ocarina": 79,
    "square wave": 80, "sawtooth": 81, "koto": 107,
}  # fmt: skip
KITS = {"drums": 0, "brushes": 40}
_KIT_BANK = 128
_HARDEST = 112
"""Beyond this, some instruments change to a harsh sample."""
_PAN = 10
_REVERB = 91
_SETTINGS = {
    "sample-rate": RATE,
    "gain": 0.5,
    "reverb.room-size": 0.5,
    "reverb.damp": 0.4,
    "reverb.width": 0.8,
    "reverb.level": 0.7,
}


class Stroke(NamedTuple):
    start: float
    seconds: float
    pitch: int
    force: int


class Sampler:
    def __init__(self) -> None:
        library = ctypes.util.find_library("fluidsynth")
        if not library or not SOUNDFONT.exists():
            raise SystemExit("This needs Debian's fluidsynth, fluid-soundfont-gm and vorbis-tools.")
        self._fluid = fluid = ctypes.CDLL(library)
        fluid.new_fluid_settings.restype = fluid.new_fluid_synth.restype = ctypes.c_void_p
        settings = ctypes.c_void_p(fluid.new_fluid_settings())
        for name, value in _SETTINGS.items():
            fluid.fluid_settings_setnum(settings, f"synth.{name}".encode(), ctypes.c_double(value))
        fluid.fluid_settings_setint(settings, b"synth.chorus.active", 0)
        self._synth = ctypes.c_void_p(fluid.new_fluid_synth(settings))
        self._font = fluid.fluid_synth_sfload(self._synth, bytes(SOUNDFONT), 1)
        self._levels: dict[tuple[str, int], float] = {}

    def play(self, instrument: str, strokes: Iterable[Stroke], seconds: float, pan: float, reverb: int) -> Sound:
        """`pan` runs from -1 to 1, and `reverb` from 0 to 127."""
        return self._play(instrument, self._evened(instrument, list(strokes)), seconds, pan, reverb)

    def _evened(self, instrument: str, strokes: list[Stroke]) -> list[Stroke]:
        """Neighbouring samples differ by up to 8 dB, which would put holes in a melody. Force counts twice over."""
        pitches = {stroke.pitch for stroke in strokes}
        for pitch in pitches:
            if (instrument, pitch) not in self._levels:
                self._levels[instrument, pitch] = loudest(
                    self._play(instrument, [Stroke(0, 0.4, pitch, 76)], 0.5, 0, 0)
                )
        usual = np.mean([self._levels[instrument, pitch] for pitch in pitches])
        factors = {pitch: 10 ** ((usual - self._levels[instrument, pitch]) / 40) for pitch in pitches}
        return [stroke._replace(force=min(_HARDEST, round(stroke.force * factors[stroke.pitch]))) for stroke in strokes]

    def _play(self, instrument: str, strokes: list[Stroke], seconds: float, pan: float, reverb: int) -> Sound:
        fluid, synth = self._fluid, self._synth
        fluid.fluid_synth_system_reset(synth)
        bank, program = (_KIT_BANK, KITS[instrument]) if instrument in KITS else (0, _PROGRAMS[instrument])
        fluid.fluid_synth_program_select(synth, 0, self._font, bank, program)
        fluid.fluid_synth_cc(synth, 0, _PAN, round(64 + 63 * pan))
        fluid.fluid_synth_cc(synth, 0, _REVERB, reverb)
        ordered = sorted(strokes)
        events = []
        for index, (start, held, pitch, force) in enumerate(ordered):
            # A note that rang on into the next of its pitch would end that one too.
            again = next((later.start for later in ordered[index + 1 :] if later.pitch == pitch), seconds)
            events += [(round(start * RATE), force, pitch), (round(min(start + held, again) * RATE), 0, pitch)]
        out = np.zeros((round(seconds * RATE), 2), np.float32)
        done = 0
        for frame, force, pitch in [*sorted(events), (len(out), 0, 0)]:
            if frame > done:
                room = ctypes.c_void_p(out[done:].ctypes.data)
                fluid.fluid_synth_write_float(synth, frame - done, room, 0, 2, room, 1, 2)
                done = frame
            fluid.fluid_synth_noteon(synth, 0, pitch, force)  # no force ends the note
        return out

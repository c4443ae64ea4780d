"""Each animal's and robot's instrument and little tune.

The call's rhythm and shape are its own, so that it can be told from the others even on a poor loudspeaker. The glad
form runs up from it. The sad form is slower, and sinks to A or E, which makes it minor.
"""

from typing import NamedTuple

KEY = "c d e g a"
QUAVER = {"call": 0.11, "glad": 0.095, "sad": 0.16}
"""In seconds."""


class Voice(NamedTuple):
    instrument: str
    call: str
    glad: str
    sad: str


VOICES = {
    "fox": Voice("harmonica", "e5:2 g5 e5 a5:2", "e5:2 g5 e5 a5 g5 c6:3", "a5:2 g5 e5:3"),
    "panda": Voice("koto", "d4 e4 g4:2 d5:2", "d4 e4 g4 a4 d5 e5 g5:3", "d5 c5 a4 e4:3"),
    "frog": Voice("marimba", "g3 g4 r g3 g4:2", "g3 g4 c4 c5 e4 e5 g5:2", "e4 c4 r c4 a3:2"),
    "bunny": Voice("pizzicato", "c5:2 e5:2 g5:2", "c5 e5 g5 r e5 g5 c6:2", "e5:2 c5:2 a4:2"),
    "lion": Voice("horn", "c4:2 c4 g4:4", "c4:2 c4 g4:2 e4 c5:4", "e4:2 c4 a3:3"),
    "owl": Voice("ocarina", "a4:2 r e4:4", "a4:2 e4 a4 r c5:4", "c5:2 a4 e4:3"),
    "pig": Voice("baritone sax", "e3 e3 r g3 e3", "e3 e3 r g3 g3 r c4:3", "e3 d3 c3 a2:3"),
    "penguin": Voice("oboe", "c5 g4 c5 g4 d5:2", "c5 g4 d5 g4 e5 d5 g5:3", "c5 g4 a4 e4:3"),
    "cat": Voice("clarinet", "g4 e5:3 d5 c5:2", "g4 e5:2 d5 e5 g5:4", "e5:2 d5 c5 a4:2"),
    "elephant": Voice("brass band", "c4 e4 c5:3 g4:2", "c4 e4 g4 c5:2 g4 e5:3", "a4:2 e4 c4 a3:2"),
    "monkey": Voice("xylophone", "a5 g5 a5 g5 e5 c6", "a5 g5 a5 g5 c6 a5 d6 e6:2", "a5 g5 e5 d5 a4:2"),
    "dog": Voice("trumpet", "g4 r g4 r c5:2", "g4 r g4 g4 c5 d5 e5:3", "c5 r a4 e4:3"),
    "koala": Voice("vibraphone", "e5:3 c5:2 d5:2", "e5:2 c5 d5 e5 g5 c6:3", "e5:2 d5 a4:3"),
    "cow": Voice("trombone", "e3:2 g3:5", "e3:2 g3:2 a3 c4:4", "c4:2 a3:4"),
    "mouse": Voice("piccolo", "e6 d6 e6 r g6", "e6 d6 e6 g6 e6 g6 a6 g6:2", "e6 d6 c6 a5:2"),
    "bear": Voice("bassoon", "g3:2 e3 d3 c3:3", "g3:2 e3 g3 a3 g3 c4:3", "g3 e3 c3 a2:3"),
    "robot-easy": Voice("square wave", "c5 c6 r c6", "c5 c6 e5 e6 r g6:2", "c6 c5 r a4:2"),
    "robot-steady": Voice("sawtooth", "g4 g4 g4 d4 g4:2", "g4 g4 g4 c5 c5 c5 e5:3", "g4 g4 e4 a3:3"),
    "robot-expert": Voice("electric piano", "c4 g4 d5 a5:3", "c4 g4 d5 a5 e5 g5 c6:3", "a5 e5 c5 a4:3"),
}

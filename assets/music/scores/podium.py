"""Three Cheers: a toy band's march in C major, with a warm tune on the horn for everyone who didn't win."""

from ..notation import BASS, BEAT, CHORDS, MELODY, SECOND, SHIMMER, Part, Score, Section

OPENING = "c5:1.5 c5:.5 c5 e5 g5:2 e5:2 | c5:2 e5:2 g4:3 r | a4:1.5 a4:.5 a4 c5 f5:2 a5:2 | g5:4 e5:2 r:2 |"
QUESTION = OPENING + "d5:1.5 d5:.5 d5 e5 d5:2 b4:2 | c5:2 e5:2 g5:3 e5 | f5:2 e5 d5 a4:2 d5:2 | b4:2 d5:2 g4:2 r:2"
ANSWER = OPENING + "a5:1.5 a5:.5 a5 g5 f5:2 a5:2 | g5:2 e5:2 c5:3 e5 | f5:2 d5:2 b4:2 d5:2 | c5:4 r:4"
WARM = """a4:4 c5:3 a4 | g4:4 e4:4 | f4:2 a4:2 d5:3 c5 | b4:4 g4:3 r |
          a4:4 c5:3 b4 | a4:4 f4:4 | f4:2 e4:2 d4:2 a4:2 | g4:6 r:2"""
DESCANT = """r:4 e6 d6 c6:2 | r:4 c6 d6 e6:2 | f6:4 c6:4 | e6 d6 c6 d6 e6:2 r:2 |
             c6:4 a5:2 c6:2 | e6:4 g5:4 | a5:4 d6:2 b5:2 | c6 g5 e5 g5 c6:2 r:2"""

ASKING = "C | C | F | C | G | C | Dm | G"
ANSWERING = "C | C | F | C | F | C | Dm G | C"

BAND = (
    Part("tuba", BASS, "1:2 r:2 5:2 r:2 | 1:2 r:2 5:2 3:2 | 1:2 r:2 1:2 r:2 | 1:2 5:2 1:2 r:2", held=0.7),
    Part("horn", CHORDS, "r:2 x:2 r:2 x:2", held=0.5),
    Part("drums", BEAT, "kick:2 snare snare kick:2 snare:2 | kick:2 snare snare:.5 snare:.5 snare:2 snare:2"),
)

SCORE = Score(
    key="c d e f g a b",
    tempo=116,
    quavers=8,
    lead_in=(Part("harp", MELODY, "c4 e4 g4 c5 e5 g5 c6 e6"), Part("horn", SECOND, "g3+c4+e4:8")),
    sections=(
        Section(ASKING, (Part("trumpet", MELODY, QUESTION, held=0.8), *BAND)),
        Section(
            ANSWERING,
            (Part("clarinet", MELODY, ANSWER, held=0.8), Part("glockenspiel", SHIMMER, ANSWER, octave=1), *BAND),
            level=-0.5,
        ),
        Section(
            "F | C | Dm | G | Am | F | Dm | G7",
            (
                Part("horn", MELODY, WARM, held=0.98),
                Part("harp", CHORDS, "i j k l k j k l", octave=1, held=2),
                Part("strings", SHIMMER, "x:8", held=1),
                Part("upright bass", BASS, "1:4 5:4"),
            ),
            level=-1.5,
        ),
        Section(ANSWERING, (Part("trumpet", MELODY, ANSWER, held=0.8), Part("flute", SECOND, DESCANT), *BAND)),
    ),
)

"""The Llama's Waltz, in C major: a tune for the accordion, a wistful one for the clarinet, and a musical box."""

from ..notation import BASS, BEAT, CHORDS, MELODY, SECOND, SHIMMER, Part, Score, Section

WALTZ = """g4:2 c5:2 e5:2 | g5:4 e5:2 | f5:2 a5 g5 f5:2 | e5:4 c5:2 |
           d5:2 f5 e5 d5:2 | b4:2 g4:2 b4:2 | c5:2 e5 d5 c5:2 | d5:4 r:2 |
           g4:2 c5:2 e5:2 | g5:4 e5:2 | f5:2 a5:2 c6:2 | a5:4 f5:2 |
           e5:2 g5 f5 e5:2 | d5:2 b4:2 d5:2 | c5:6 | r:6"""
BENEATH = """e4:6 | e4:2 d4:2 c4:2 | a3:4 c4:2 | c4:4 e4:2 | f4:6 | d4:4 f4:2 | e4:6 | b3:2 c4:2 d4:2 |
             e4:6 | e4:2 d4:2 c4:2 | a3:6 | d4:6 | c4:4 g3:2 | b3:2 d4:2 f4:2 | e4:6 | e4:2 d4:2 c4:2"""
WISTFUL = """e5:3 d5 c5:2 | b4:4 g4:2 | a4:3 b4 c5:2 | g4:6 |
             f4:2 a4:2 d5:2 | e5:3 d5 c5:2 | d5:2 a4:2 c5:2 | b4:4 r:2 |
             e5:3 d5 c5:2 | b4:4 e5:2 | f5:3 e5 f5:2 | g5:6 |
             a5:3 g5 f5:2 | f5:3 e5 d5:2 | d5:2 b4:2 d5:2 | f5:4 r:2"""
MUSICAL_BOX = """a5 f5 c5 f5 a5 c6 | g5 e5 c5 e5 g5:2 | f5 d5 b4 d5 f5 g5 | e5:2 g5:2 c6:2 |
                 a5 f5 c5 f5 a5 c6 | g5 e5 c5 e5 g5:2 | f5 e5 d5 e5 f5 a5 | g5:2 d5:2 b4:2"""

WALTZING = "C | C | F | C | Dm | G7 | C | G | C | C | F | Dm | C | G7 | C | C"

OOM_PAH_PAH = (
    Part("upright bass", BASS, "1:3 r:3 | 5:3 r:3 | 1:3 r:3 | 1:3 r 5:2"),
    Part("pizzicato", CHORDS, "r:2 x:2 x:2", held=0.6),
)

SCORE = Score(
    key="c d e f g a b",
    tempo=138,
    quavers=6,
    lead_in=(Part("celesta", MELODY, "g4 a4 c5 d5 e5 g5 a5 d6"), Part("strings", SECOND, "g3+d4+g4:8")),
    sections=(
        Section(WALTZING, (Part("accordion", MELODY, WALTZ, held=0.85), *OOM_PAH_PAH)),
        Section(
            "Am | Em | F | C | Dm | Am | Dm | G | Am | Em | F | C | F | Dm | G | G7",
            (
                Part("clarinet", MELODY, WISTFUL, held=0.98),
                Part("harp", CHORDS, "i j k l k j", held=2),
                Part("upright bass", BASS, "1:6"),
            ),
            level=-1,
        ),
        Section(
            WALTZING,
            (
                Part("flute", MELODY, WALTZ),
                Part("horn", SECOND, BENEATH, held=1),
                *OOM_PAH_PAH,
                Part("brushes", BEAT, "r:2 snare:2 snare:2"),
            ),
        ),
        Section(
            "F | C | G7 | C | F | C | Dm | G7",
            (
                Part("celesta", MELODY, MUSICAL_BOX, held=1.5),
                Part("strings", SHIMMER + 3, "x:6", held=1),
                Part("pizzicato", BASS, "1:6"),
            ),
            level=-2,
        ),
    ),
)

"""Up the Mountain: a llama's trot in G major, for pan pipes and guitar, with a turn through E minor."""

from ..notation import BASS, BEAT, CHORDS, MELODY, SECOND, Part, Score, Section

OPENING = "d5 g5:2 g5 b5:2 a5 g5 | d5:2 e5 d5 b4:3 r | e5 g5:2 e5 g5:2 a5 g5 | d5:6 r:2 |"
QUESTION = OPENING + "d5 g5:2 g5 b5:2 a5 g5 | b5:2 a5 f#5 d5:3 r | e5 g5:2 e5 c5:2 b4 c5 | a4:6 r:2"
ANSWER = OPENING + "e5 g5:2 g5 c6:2 b5 a5 | b5:2 a5 g5 d5:3 r | e5 a5:2 e5 f#5:2 e5 f#5 | g5:6 r:2"
SECOND_PIPE = """b4 d5:2 d5 g5:2 d5 b4 | b4:2 c5 b4 g4:3 r | c5 e5:2 c5 e5:2 c5 e5 | b4:6 r:2 |
                 c5 e5:2 e5 e5:2 g5 e5 | g5:2 d5 b4 b4:3 r | c5 c5:2 c5 d5:2 c5 a4 | b4:6 r:2"""
VALLEY = """b4 e5 e5 g5 e5:2 b4:2 | g5 f#5 e5 d5 e5:3 r | c5 e5 e5 g5 e5:2 c5:2 | d5 b4 a4 g4 b4:3 r |
            a4 c5 c5 e5 a5:2 e5:2 | g5 e5 d5 e5 b4:3 r | c5:2 e5:2 g5:2 e5:2 | f#5:2 e5:2 d5:2 r:2"""
ECHO = "r:8 | r:8 | r:8 | r:3 b4 d5 e5 d5 b4 | r:8 | r:8 | r:8 | r:3 a4 d5 e5 f#5 a5"

ASKING = "G | G | C | G | G | Bm | C | D"
ANSWERING = "G | G | C | G | C | G | Am D | G"

STEP = Part("upright bass", BASS, "1:3 5 1:2 5:2")
TROT = Part("guitar", CHORDS, "x x:.5 x:.5 x x:.5 x:.5 x x:.5 x:.5 x x", held=0.8)
PICKING = Part("guitar", CHORDS, "i k l j i k l k", held=1.8)
HOOVES = Part("drums", BEAT, "conga shaker:.5 shaker:.5 bongo shaker conga shaker:.5 shaker:.5 bongo bongo")

SCORE = Score(
    key="g a b c d e f#",
    tempo=104,
    quavers=8,
    lead_in=(Part("guitar", MELODY, "d3 a3 d4 e4 g4 a4 d5 e5"), Part("strings", SECOND, "a3+d4+a4:8")),
    sections=(
        Section(ASKING, (Part("pan pipes", MELODY, QUESTION), Part("harp", SECOND, ECHO), STEP, PICKING), level=-1),
        Section(ANSWERING, (Part("pan pipes", MELODY, ANSWER), STEP, TROT, HOOVES)),
        Section(
            "Em | Em | C | G | Am | Em | C | D",
            (
                Part("harp", MELODY, VALLEY, held=1.5),
                Part("strings", CHORDS - 2, "x:8", held=1),
                Part("upright bass", BASS, "1:6 5:2"),
            ),
            level=-1.5,
        ),
        Section(ANSWERING, (Part("pan pipes", MELODY, ANSWER), Part("flute", SECOND, SECOND_PIPE), STEP, TROT, HOOVES)),
    ),
)

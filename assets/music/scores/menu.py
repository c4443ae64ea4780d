"""Come On In: a stroll in C major. A question, its answer, a song for the flute, and the answer again."""

from ..notation import BASS, BEAT, CHORDS, MELODY, SECOND, SHIMMER, Part, Score, Section

OPENING = "e5:2 g5 e5 c5:2 r g4 | b4:2 e5 d5 b4:2 r g4 | a4 c5 f5:2 e5 d5 c5 d5 | e5:3 d5 c5:2 r:2 |"
QUESTION = OPENING + "d5:2 f5 d5 a4:2 r b4 | c5:2 e5 c5 a4:2 r c5 | d5 e5 f5:2 a5:2 f5 e5 | d5:4 r:2 c5 d5"
ANSWER = OPENING + "f5:2 a5 f5 d5:2 r f5 | e5:2 g5 e5 c5:2 r g4 | a4 c5 f5:2 d5:2 b4 d5 | c5:5 r:3"
SONG = """a5:4 g5:2 f5:2 | g5:3 d5 d5:4 | g5:4 e5:2 d5:2 | e5:3 c5 c5:3 r |
          c5:2 f5:2 a5:2 c6:2 | g5:3 e5 c5:2 e5:2 | f5:3 e5 d5:2 a4:2 | b4:2 d5:2 g5:2 r:2"""
BENEATH = "g4:4 e4:4 | g4:6 e4:2 | f4:4 a4:4 | g4:4 e4 f4 g4:2 | a4:4 f4:4 | g4:4 e4:4 | f4:4 g4:2 f4:2 | e4:5 r:3"
TWINKLE = "r:8 | r:8 | r:8 | r:5 g5 c6 e6 | r:8 | r:8 | r:8 | r:3 g5 e6 d6 c6:2"

ASKING = "C | Em | F | C | Dm | Am | Dm | G"
ANSWERING = "C | Em | F | C | Dm | C | F G | C"

STROLL = (
    Part("upright bass", BASS, "1:3 r 5:3 r | 1:3 r 5:2 3:2 | 1:3 r 1:3 r | 1:3 r 5:2 1:2"),
    Part("guitar", CHORDS, "r:2 x:2 r:2 x x | r:2 x:2 r:2 x:2", held=0.7),
)
BRUSHES = Part("brushes", BEAT, "shaker:2 snare shaker shaker:2 snare shaker")

SCORE = Score(
    key="c d e f g a b",
    tempo=104,
    quavers=8,
    swing=0.25,
    lead_in=(Part("harp", MELODY, "g3 c4 d4 e4 g4 c5 d5 g5"), Part("strings", SECOND, "g3+c4+g4:8")),
    sections=(
        Section(ASKING, (Part("vibraphone", MELODY, QUESTION), *STROLL), level=-1),
        Section(ANSWERING, (Part("clarinet", MELODY, ANSWER), Part("celesta", SECOND, TWINKLE), *STROLL, BRUSHES)),
        Section(
            "F | G | Em | Am | F | C | Dm | G7",
            (
                Part("flute", MELODY, SONG, held=0.98),
                Part("harp", CHORDS, "i j k l k j k j", held=2),
                Part("strings", SHIMMER, "x:8", held=1),
                Part("upright bass", BASS, "1:6 5:2"),
            ),
            level=-1,
        ),
        Section(ANSWERING, (Part("vibraphone", MELODY, ANSWER), Part("clarinet", SECOND, BENEATH), *STROLL, BRUSHES)),
    ),
)

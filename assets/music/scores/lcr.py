"""Pass It On: a rag in F major. The clarinet and the bassoon hand a phrase to and fro, and there is a quiet trio."""

from ..notation import BASS, BEAT, CHORDS, MELODY, SECOND, SHIMMER, Part, Score, Section

OPENING = "a4 c5:2 a4 c5 d5 c5:2 | f5 c5:2 a4 c5:2 r:2 | bb4 d5:2 bb4 d5 f5 d5:2 | c5:4 a4:2 r:2 |"
QUESTION = OPENING + "a4 c5:2 a4 c5 d5 c5:2 | f5 a5:2 f5 d5:2 r:2 | g5 f5 d5 bb4 g4:2 a4 bb4 | c5:2 e5:2 g5:2 r:2"
ANSWER = OPENING + "d5 f5:2 d5 f5 g5 f5:2 | a5 f5:2 c5 a4:2 r c5 | d5 bb4 g4:2 e5 d5 c5 e5 | f5:2 c5:2 f4:2 r:2"
GIVE = """d5:2 e5 f5 a5:2 f5:2 | e5:2 c5:2 r:4 | bb4:2 c5 d5 f5:2 d5:2 | c5:2 a4:2 r:4 |
          g4:2 a4 bb4 d5:2 g5:2 | f5:2 d5:2 r:4 | d5:2 f5:2 bb5:2 a5 f5 | g5:4 e5:2 r:2"""
TAKE = "r:8 | r:3 e3 a3 c4 a3:2 | r:8 | r:3 c3 f3 a3 f3:2 | r:8 | r:3 a3 d4 f4 d4:2 | r:8 | r:4 c4 bb3 a3 g3"
TRIO = """f5:6 d5:2 | bb4:4 d5:2 f5:2 | a5:6 f5:2 | c5:6 r:2 |
          bb4:2 d5:2 g5:3 f5 | e5:4 g5:2 e5:2 | f5:2 c5:2 d5:2 f5:2 | d5:4 c5:2 r:2"""
BENEATH = "f4:8 | a4:4 f4:4 | f4:8 | a4:2 g4:2 f4:2 r:2 | bb4:8 | a4:4 f4:4 | g4:4 bb4:4 | a4:4 r:4"

ASKING = "F | F | Bb | F | F | Dm | Gm | C7"
ANSWERING = "F | F | Bb | F | Bb | F | Gm C7 | F"

OOM = Part("upright bass", BASS, "1:2 r:2 5:2 r:2 | 1:2 r:2 5:2 3:2 | 1:2 r:2 1:2 r:2 | 1:2 r:2 5:2 1:2")
PAH = Part("piano", CHORDS, "r:2 x:2 r:2 x:2", held=0.45)
STRUM = Part("guitar", CHORDS, "r:2 x x r:2 x:2", held=0.6)
BRUSHES = Part("brushes", BEAT, "shaker shaker snare shaker shaker shaker snare shaker")

SCORE = Score(
    key="f g a bb c d e",
    tempo=126,
    quavers=8,
    swing=0.12,
    lead_in=(Part("piano", MELODY, "c3 g3 c4 d4 g4 a4 c5 g5"), Part("strings", SECOND, "g3+c4+g4:8")),
    sections=(
        Section(ASKING, (Part("piano", MELODY, QUESTION), OOM, PAH), level=-0.5),
        Section(ANSWERING, (Part("piano", MELODY, ANSWER), OOM, STRUM, BRUSHES)),
        Section(
            "Dm | Am | Bb | F | Gm | Dm | Bb | C7",
            (Part("clarinet", MELODY, GIVE, held=0.75), Part("bassoon", MELODY - 2, TAKE, held=0.6), OOM, PAH),
        ),
        Section(
            "Bb | Bb | F | F | Gm | C | F Dm | Gm C7",
            (
                Part("flute", MELODY, TRIO, held=0.98),
                Part("guitar", CHORDS, "i k j l i k j k", held=1.8),
                Part("upright bass", BASS, "1:4 1:3 r"),
            ),
            level=-2,
        ),
        Section(
            ANSWERING,
            (
                Part("piano", MELODY, ANSWER),
                Part("celesta", SHIMMER, ANSWER, octave=1),
                Part("clarinet", SECOND, BENEATH),
                OOM,
                STRUM,
                BRUSHES,
            ),
        ),
    ),
)

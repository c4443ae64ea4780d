"""On Tiptoe, in A minor: creeping over a ticking clock. It is meant to thrill a small child and not to frighten her."""

from ..notation import BASS, BEAT, CHORDS, MELODY, SECOND, SHIMMER, Part, Score, Section

OPENING = "a4 r c5 r e5 r c5 r | a4 b4 c5 b4 a4 r:3 | d5 r f5 r a5 r f5 r | e5 d5 c5 d5 e5 r:3 |"
QUESTION = OPENING + "f5 r c5 r a4 r c5 r | d5 e5 f5 e5 d5 r a4 r | b4 r e5 r g#4 r b4 r | e5:2 r:6"
ANSWER = OPENING + "f5 r a5 r f5 r d5 r | e5 f5 e5 d5 c5 r a4 r | b4 r e5 d5 b4 r g#4 r | a4:2 r:6"
CLIMB = "a4:6 c5:2 | b4:6 d5:2 | c5:4 e5:4 | a5:6 r:2 | f5:6 e5 d5 | c5:4 a4:4 | b4:4 e5:4 | d5:2 b4:2 g#4:2 r:2"
PEEP = "r:8 | r:5 e5 a5 r | r:8 | r:5 a5 c6 r | r:8 | r:8 | r:8 | r:3 e5 r e5 r e6"

ASKING = "Am | Am | Dm | Am | F | Dm | E | E"
ANSWERING = "Am | Am | Dm | Am | Dm | Am | E | Am"

CREEP = Part("upright bass", BASS + 1, "1 r 5 r 1 r 5 r", held=1.1)
CLOCK = Part("drums", BEAT, "tick:2 tock:2 tick:2 tock:2")
SHIVER = Part("tremolo", SHIMMER + 3, "x:8", held=1)
PULSE = Part("pizzicato", CHORDS, "i k i k i k j k")

SCORE = Score(
    key="a b c d e f g g#",
    tempo=120,
    quavers=8,
    lead_in=(Part("tremolo", MELODY, "a3+e4+a4:8"), Part("harp", SECOND, "a2 e3 a3 c4 e4 a4 c5 e5")),
    sections=(
        Section(ASKING, (Part("pizzicato", MELODY, QUESTION), CREEP, SHIVER, CLOCK), level=-1),
        Section(
            ANSWERING,
            (Part("bassoon", MELODY, ANSWER, octave=-1, held=0.7), Part("celesta", SECOND, PEEP), CREEP, PULSE, CLOCK),
        ),
        Section(
            "F | G | Am | Am | Dm | F | E | E7",
            (
                Part("tremolo", MELODY, CLIMB, held=1),
                Part("upright bass", BASS, "1 1 r:2 1 1 r:2"),
                PULSE,
                Part("brushes", BEAT, "snare snare:.5 snare:.5 snare snare snare snare:.5 snare:.5 snare snare"),
            ),
            level=0.5,
        ),
        Section(
            ASKING,
            (Part("clarinet", MELODY, QUESTION, held=0.7), Part("celesta", SECOND, PEEP), CREEP, PULSE, SHIVER, CLOCK),
        ),
    ),
)

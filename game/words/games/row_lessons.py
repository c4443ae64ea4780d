"""The practice of Lama Dice with the llama row."""

from dataclasses import replace

from game.rules import Kind, RowState
from game.rules.cards import CARDS
from game.rules.lama_row import DECK
from game.words.language import N_

from .lesson import Lesson, LessonMove, Part, mixed


def lesson(start: RowState) -> Lesson:
    dealt = replace(start, playing=True, round=2, row=CARDS, scores=(5, 3))
    return _matching(dealt), _bust(dealt), _sitting_out(dealt), _ending(dealt)


def _matching(dealt: RowState) -> Part:
    lines = (
        LessonMove("roll", N_("Get rid of your cards! Tap to roll.")),
        LessonMove("dice 4 4 1"),
        LessonMove("discard 4", N_("Two dice show 4. Play both your 4s!")),
        LessonMove("discard 4", notes={Kind.DISCARDED: N_("You may also stop after the first card.")}),
        LessonMove("roll", N_("Now {friend} rolls.")),
        LessonMove(
            "dice L L L", notes={Kind.RETURNED_CHIP: N_("Three llamas give back a chip. Fewer points is good!")}
        ),
        LessonMove("roll", N_("Your turn. Roll again!")),
        LessonMove("dice 3 1 6"),
        LessonMove("take 1", N_("No match? Take a row card that a die shows.")),
    )
    return Part(N_("Matching the dice"), replace(dealt, hands=("2445L", "1356L")), lines, free_ending=True)


def _bust(dealt: RowState) -> Part:
    notes = {
        Kind.BUST: N_("No match in your hand or the row? You take it all!"),
        Kind.ROUND_ENDED: N_("An empty row ends the round. Your cards are points."),
    }
    lines = (LessonMove("roll", N_("The row is short, so this is risky. Roll!")), LessonMove("dice 5 1 1", notes=notes))
    return Part(N_("The whole row"), replace(dealt, hands=("26", "15"), row="34", scores=(0, 3)), lines)


def _sitting_out(dealt: RowState) -> Part:
    lines = (
        LessonMove(
            "quit",
            N_("Three 1s count once: only 1 point. Tap Sit out."),
            {Kind.QUIT: N_("If everyone sits out, the round is over.")},
        ),
        LessonMove("roll", N_("You are safe. {friend} plays on alone.")),
        LessonMove(
            "dice 2 4 1",
            notes={
                Kind.BUST: N_("The last player in takes the whole row for one miss."),
                Kind.ROUND_ENDED: N_("Each kind of card counts once: 2 + 4 + 5."),
            },
        ),
        LessonMove(f"deal {mixed(DECK)}", notes={Kind.DEALT: N_("Whoever played last starts the next round.")}),
    )
    return Part(N_("Sitting out"), replace(dealt, hands=("111", "55"), row="24"), lines)


def _ending(dealt: RowState) -> Part:
    lines = (
        LessonMove("roll", N_("One card left. Roll!")),
        LessonMove("dice L 3 2"),
        LessonMove(
            "discard L",
            N_("A llama! Tap your last card."),
            {
                Kind.RETURNED_CHIP: N_("No cards left! You give back a chip: 10 points."),
                Kind.ROUND_ENDED: N_("The round is over. A llama is 10 points."),
                Kind.WON: N_("{number} points ends the game. The fewest points wins!"),
            },
        ),
    )
    position = replace(dealt, hands=("L", "66L"), scores=(14, dealt.limit - 5), round=3)
    return Part(N_("How to win"), position, lines, number=dealt.limit)

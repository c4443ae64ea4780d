"""The practice of Lama Dice with a discard pile."""

from dataclasses import replace

from game.rules import Kind, PileState
from game.rules.lama_pile import DECK
from game.words.language import N_

from .lesson import Lesson, LessonMove, Part, mixed

_DRAW_PILE = "5" + "123456L" * 3


def lesson(start: PileState) -> Lesson:
    dealt = replace(start, playing=True, round=1, draw=_DRAW_PILE)
    parts = [_fitting(dealt), _passing(dealt)]
    if start.rescues:
        parts.append(_rescue(dealt))
    return (*parts, _new_round(dealt), _ending(dealt))


def _fitting(dealt: PileState) -> Part:
    lines = (
        LessonMove("dice 4 5 2", N_("Get rid of your cards! First, tap to roll.")),
        LessonMove(
            "discard 3",
            N_("The same number fits. Put your 3 on the 3."),
            {Kind.DISCARDED: N_("One card each turn is free. It needs no die.")},
        ),
        LessonMove("discard 4", N_("One higher fits too. A die shows 4, so play your 4.")),
        LessonMove(
            "discard 5",
            N_("Each extra card needs its own die. Tap your 5."),
            {Kind.DISCARDED: N_("No die shows your 6, so your turn is over.")},
        ),
    )
    return Part(N_("Cards that fit"), replace(dealt, hands=("13456L", "11224L"), pile="3"), lines)


def _passing(dealt: PileState) -> Part:
    lines = (
        LessonMove("dice 2 5 2", N_("Only a 3 or a 4 would fit, and you have none. Roll!")),
        LessonMove(
            "pass", N_("Nothing fits, so tap Pass."), {Kind.PASSED: N_("A pass costs 1 point. Points are bad!")}
        ),
        LessonMove("dice 5 5 2", N_("Now {friend} rolls.")),
        LessonMove("pass", notes={Kind.TURNED_UP: N_("Everyone passed, so there is a new top card.")}),
    )
    return Part(N_("When nothing fits"), replace(dealt, hands=("16L", "11L"), pile="3"), lines)


def _rescue(dealt: PileState) -> Part:
    lines = (
        LessonMove("dice 2 5 3", N_("Nothing fits, but a die may help. Roll!")),
        LessonMove("discard 5", N_("Stuck? Play a card that a die shows. Tap your 5.")),
    )
    return Part(N_("Lucky dice"), replace(dealt, hands=("15L", "114L"), pile="2"), lines)


def _new_round(dealt: PileState) -> Part:
    if dealt.lead_moves_on:
        starter = N_("You take turns to start a round.")
    else:
        starter = N_("The same player starts every round.")
    lines = (
        LessonMove(
            "dice 3 3 6",
            N_("{friend} has passed. Roll!"),
            {Kind.ROLLED: N_("In a real game, your cards stay hidden until you roll.")},
        ),
        LessonMove(
            "pass",
            N_("Nothing fits, so tap Pass."),
            {Kind.ROUND_ENDED: N_("No new top card is left, so the round is over.")},
        ),
        LessonMove(f"deal {mixed(DECK)}", notes={Kind.DEALT: starter}),
    )
    stuck = replace(dealt, hands=("1", "2"), pile="4", draw="", passes=1, scores=(0, 1))
    return Part(N_("Next round"), stuck, lines)


def _ending(dealt: PileState) -> Part:
    lines = (
        LessonMove("dice 6 3 4", N_("Just two cards left. Roll!")),
        LessonMove("discard L", N_("A llama fits on a 6, and a die shows one. Tap it!")),
        LessonMove(
            "discard 1",
            N_("A 1 fits on a llama. Tap your last card!"),
            {
                Kind.WENT_OUT: N_("No cards left! That ends the round."),
                Kind.ROUND_ENDED: N_("Every card left is points: 4 + 4, and 10 for the llama."),
                Kind.WON: N_("Over {number} points ends the game. The fewest points wins!"),
            },
        ),
    )
    scores = (12, dealt.finish_line - 5)
    position = replace(dealt, hands=("1L", "44L"), pile="6", scores=scores, round=3)
    return Part(N_("How to win"), position, lines, number=dealt.finish_line)

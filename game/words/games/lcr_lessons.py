"""The practice of Left Center Right."""

from dataclasses import replace

from game.rules import Kind, LcrState
from game.words.language import N_

from .lesson import Lesson, LessonMove, Part

_LATE_POT = 6


def lesson(start: LcrState) -> Lesson:
    endings = {"last-holder": _last_holder, "last-chip": _last_chip, "dot": _dot}
    parts = [_passing(start)]
    if start.wild != "off":
        parts += [_wild(start), _three_wilds(start)]
    return (*parts, *endings[start.ending](start))


def _passing(start: LcrState) -> Part:
    lines = (
        LessonMove(
            "dice L . .",
            N_("When you see your animal, tap to roll!"),
            # Translators: the dice keep their English letters. If your word differs, say that L is for "left".
            {Kind.GAVE: N_("L passes a chip to your left."), Kind.KEPT: N_("A dot keeps the chip.")},
        ),
        # Translators: if your word differs, say that C is for "center", where the pot is.
        LessonMove("dice C C .", notes={Kind.POTTED: N_("C puts a chip in the pot.")}),
        LessonMove("dice . . ."),
        LessonMove(
            "dice R R",
            N_("Two chips, two dice. You never roll more than three."),
            # Translators: if your word differs, say that R is for "right".
            {Kind.GAVE: N_("R passes a chip to your right.")},
        ),
        LessonMove(
            "dice R .",
            N_("No chips? You are still in. Watch!"),
            {Kind.BACK_IN: N_("A chip for you! You can roll again.")},
        ),
    )
    return Part(N_("Passing chips"), start, lines)


def _wild(start: LcrState) -> Part:
    lines = (
        # Translators: W is for "wild", a joker. Say so if it helps.
        LessonMove("dice W . .", N_("These dice have a W. Roll!")),
        LessonMove("take 1", N_("W takes a chip from anyone. Tap a player.")),
    )
    return Part(N_("Wilds"), start, lines, free_ending=True)


def _three_wilds(start: LcrState) -> Part:
    if start.wild == "win":
        note = N_("Three Ws win the game at once!")
    else:
        note = N_("Three Ws take the pot, and the game goes on.")
    line = LessonMove("dice W W W", N_("Feeling lucky? Roll!"), {Kind.THREE_WILDS: note})
    return Part(N_("Three wilds"), replace(start, chips=(3, 1, 1), pot=4), (line,))


def _last_holder(start: LcrState) -> Lesson:
    lines = (
        LessonMove("dice . .", N_("Only two of you have chips. Roll!")),
        LessonMove(
            "dice C",
            N_("{friend} has just one chip…"),
            {Kind.WON: N_("The last player with chips wins the pot!")},
        ),
    )
    return (Part(N_("How to win"), replace(start, chips=(2, 1, 0), pot=_LATE_POT), lines),)


def _roll_alone(start: LcrState, tip: str) -> LessonMove:
    """One of the last two chips goes into the pot."""
    if start.wild == "off":
        return LessonMove("dice . C", tip)
    return LessonMove("dice W C", tip, {Kind.WILD_LAPSED: N_("Nobody else has a chip, so W does nothing.")})


def _last_chip(start: LcrState) -> Lesson:
    lines = (
        _roll_alone(start, N_("Only you have chips, but the game goes on. Roll!")),
        LessonMove(
            "dice C",
            N_("The very last chip! Roll again."),
            {Kind.WON: N_("Whoever puts the last chip in the pot wins!")},
        ),
    )
    return (Part(N_("How to win"), replace(start, chips=(2, 0, 0), pot=_LATE_POT + 1), lines),)


def _dot(start: LcrState) -> Lesson:
    alone = replace(start, chips=(2, 0, 0), pot=_LATE_POT + 1)
    misses = (
        _roll_alone(start, N_("Only you have chips. You need all dots to win!")),
        LessonMove(
            "dice C",
            N_("Not all dots. Roll again."),
            {Kind.REFILLED: N_("No chips left? Everyone gets new ones.")},
        ),
    )
    win = LessonMove("dice . .", N_("Only you have chips. Roll!"), {Kind.WON: N_("Nothing but dots wins the pot!")})
    return Part(N_("The last chips"), alone, misses), Part(N_("How to win"), alone, (win,))

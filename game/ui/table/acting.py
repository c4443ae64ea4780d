"""What each player's face and arms are doing, in any game."""

import math
from dataclasses import replace
from typing import Any

from game.rules import Kind
from game.ui.art.acting import Act, Arms, Gaze, Mood

from .picture import Picture

PULSES_A_SECOND = 20
HOP_SECONDS = 0.34

CONTENT = Act()
HOPING = Act(Mood.HOPEFUL, Arms.CLASPED)
CHEERING = Act(Mood.DELIGHTED, Arms.RAISED)
SLUMPED = Act(Mood.DISMAYED, Arms.DROOPING, slump=1)
DOZING = Act(Mood.DOZING, slump=1)
STARTLED = Act(Mood.STARTLED, Arms.CLAP_OPEN)
CLAPPING = (Act(Mood.CONTENT, Arms.CLAP_OPEN), Act(Mood.CONTENT, Arms.CLAP_SHUT))
EVERY_ACT = (HOPING, CHEERING, SLUMPED, DOZING, STARTLED, *CLAPPING)

_HOP_HEIGHT = 0.16
"""In head sizes."""
_CLAPS_A_SECOND = 2.5
# In pulses. The gap between neighbours has no factor in common with the period, so that few blink together.
_BLINK_PERIOD = 97
_BLINK_GAP = 37
_BLINK_LENGTH = 3


def hopping(act: Act, seconds: float) -> Act:
    """One hop, which began this long ago."""
    if not 0 < seconds < HOP_SECONDS:
        return act
    return replace(act, lift=_HOP_HEIGHT * math.sin(math.pi * seconds / HOP_SECONDS))


def motionless(act: Act) -> Act:
    if act in CLAPPING:
        return CLAPPING[0]
    return replace(act, lift=0) if act.lift else act


def at_the_win(picture: Picture[Any], seat: int) -> Act | None:
    """The winners cheer, and everyone else applauds."""
    beat = picture.beat
    winners = beat.after.state.winners if beat and beat.kind is Kind.WON else picture.state.winners
    if not winners:
        return None
    if seat in winners:
        return CHEERING
    # Each in their own time, as a room claps.
    return CLAPPING[int(2 * _CLAPS_A_SECOND * picture.clock + seat * 0.37) % 2]


def onlooker(picture: Picture[Any], seat: int, toward_the_dice: Gaze) -> Act:
    """Of a player to whom nothing special has happened."""
    state = picture.state
    rolling = picture.kind is Kind.ROLLED
    about_to_roll = picture.ask is not None and not state.faces
    if seat == state.turn and (rolling or about_to_roll):
        return HOPING
    if _blinks(picture, seat):
        return Act(blink=True)
    return Act(gaze=toward_the_dice) if rolling or state.faces else CONTENT


def _blinks(picture: Picture[Any], seat: int) -> bool:
    return picture.pulse is not None and (picture.pulse + (seat + 1) * _BLINK_GAP) % _BLINK_PERIOD < _BLINK_LENGTH

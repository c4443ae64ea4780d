"""What each player's face and arms are doing, in any game."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from game.rules import Kind
from game.ui.art.animals.acting import Act, Arms, Gaze, Mood
from game.ui.art.shapes import Point
from game.ui.table.playback.picture import Picture

PULSES_A_SECOND = 20
HOP_SECONDS = 0.34

CONTENT = Act()
BLINKING = Act(blink=True)
HOPING = Act(Mood.HOPEFUL, Arms.CLASPED)
CHEERING = Act(Mood.DELIGHTED, Arms.RAISED)
SLUMPED = Act(Mood.DISMAYED, Arms.DROOPING, slump=1)
DOZING = Act(Mood.DOZING, slump=1)
STARTLED = Act(Mood.STARTLED, Arms.CLAP_OPEN)
CLAPPING = (Act(Mood.CONTENT, Arms.CLAP_OPEN), Act(Mood.CONTENT, Arms.CLAP_SHUT))
EVERY_ACT = (BLINKING, HOPING, CHEERING, SLUMPED, DOZING, STARTLED, *CLAPPING)

_HOP_HEIGHT = 0.16
"""In head sizes."""
_HEADS_TURN_IN = 0.4
"""Of a roll."""
_CLAPS_A_SECOND = 2.5
_APPLAUSE_SPREADS = 0.06
"""Of the win."""
# In pulses. The gap between neighbours has no factor in common with the period, so that few blink together.
_BLINK_PERIOD = 97
_BLINK_GAP = 37
_BLINK_LENGTH = 3
_SIDELONG = 0.38
"""Eyes turn that way when at least this much of the way lies across, or down."""


def gaze(eyes: Point, target: Point) -> Gaze:
    least = _SIDELONG * math.dist(eyes, target)
    across, down = (
        0 if abs(way) <= least else 1 if way > 0 else -1 for way in (target[0] - eyes[0], target[1] - eyes[1])
    )
    return across, down


def hopping(act: Act, seconds: float) -> Act:
    """One hop, which began this long ago."""
    if not 0 < seconds < HOP_SECONDS:
        return act
    return replace(act, lift=_HOP_HEIGHT * math.sin(math.pi * seconds / HOP_SECONDS))


def laden(act: Act, slump: float) -> Act:
    return _sunk(act, slump) if slump > act.slump else act


@lru_cache(256)
def _sunk(act: Act, slump: float) -> Act:
    return replace(act, slump=slump)


def motionless(act: Act) -> Act:
    if act in CLAPPING:
        return CLAPPING[0]
    return replace(act, lift=0) if act.lift else act


def at_the_win(picture: Picture[Any]) -> dict[int, Act]:
    """The winners cheer, and everyone else applauds."""
    if not picture.winners:
        return {}
    # Each in their own time, as a room claps.
    claps = 2 * _CLAPS_A_SECOND * picture.clock
    clapping = picture.state.seats
    if picture.kind is Kind.WON:
        # The applause runs round the table, which also spreads the drawing over several frames.
        clapping = round(clapping * min(1.0, picture.progress / _APPLAUSE_SPREADS))
    acts = {seat: CLAPPING[int(claps + seat * 0.37) % 2] for seat in range(clapping)}
    return acts | dict.fromkeys(picture.winners, CHEERING)


def onlookers(picture: Picture[Any], watching: Sequence[Act]) -> dict[int, Act]:
    """Everyone, as if nothing special had happened to them. `watching` is each with their eyes on the dice."""
    state = picture.state
    # Heads turn one after another, which looks more alive and spreads the drawing over several frames.
    if picture.kind is Kind.ROLLED:
        turned = round(state.seats * min(1.0, picture.progress / _HEADS_TURN_IN))
    elif picture.kind is Kind.TURN and state.faces:
        turned = round(state.seats * (1 - picture.progress))
    else:
        turned = state.seats if state.faces else 0
    acts = dict(enumerate([*watching[:turned], *[CONTENT] * (state.seats - turned)]))
    if picture.pulse is not None:
        for seat in _blinking(picture.pulse % _BLINK_PERIOD, state.seats):
            acts[seat] = BLINKING
    about_to_roll = picture.ask is not None and not state.faces
    if picture.kind is Kind.ROLLED or about_to_roll:
        acts[state.turn] = HOPING
    return acts


@lru_cache(_BLINK_PERIOD)
def _blinking(pulse: int, seats: int) -> list[int]:
    return [seat for seat in range(seats) if (pulse + (seat + 1) * _BLINK_GAP) % _BLINK_PERIOD < _BLINK_LENGTH]

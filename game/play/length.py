"""How long a game will take."""

from .setup import Setup

_SECONDS_TO_ENTER_DICE = 5


def game_seconds(setup: Setup, rolls: float, speed: float) -> float:
    """A guess: each roll's animation, and the time that a person takes to press or to choose."""
    seconds = setup.customs.seconds_thought
    if speed:
        seconds += setup.customs.seconds_shown / speed
    if setup.real_dice:
        seconds += _SECONDS_TO_ENTER_DICE
    return rolls * seconds

"""How long a game will take: many are played through the rules, and the time that the table would take is added up.

People are taken to play as the steady computer does, and to hurry nothing. Pauses, the announcer, a roll-off and the
show are not counted.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from game import chance
from game.advice.bots import EASY, STEADY, bot_move
from game.rules import Choose, Kind, Roll, Shuffle
from game.rules.moves import Move
from game.rules.views import view_of

from .feed import pause_before_next_move
from .habits import Habits
from .match import Match, Step
from .setup import Setup

# The seconds that people are taken to need.
TO_ROLL = 1.2
TO_CHOOSE = 2.5
TO_ENTER_DICE = 6.0
"""To throw real ones, too."""
TO_READ_SCORES = 4.0
BETWEEN_GAMES = 15.0

PRECISION = 0.035
"""Games are played until the mean's standard error is this share of it."""
FEWEST_GAMES = 20
MOST_MOVES = 40_000
"""In all, since some options make a game that all but never ends."""
_MOVES_PER_PAUSE = 25
_ROLLS_PER_LOOK = 8
"""Whether a roll is slowed takes long to tell, so one roll in this many stands for them all."""


@dataclass(frozen=True)
class Showing:
    """The seconds in which the table shows things, at normal pace."""

    events: Mapping[Kind, float]
    unhurried: frozenset[Kind]
    """These take their time at every pace but instant."""
    tense_roll: float
    placed_dice: float
    opening: float
    counting: float
    """Of one round's scores."""


@dataclass
class TimeTaken:
    """What some games took, in a form that serves for any pace and countdown."""

    games: int = 0
    paced: float = 0
    """Seconds at normal pace."""
    unhurried: float = 0
    thinking: float = 0
    """Seconds in which people choose, enter dice and read scores."""
    throws: int = 0
    """The rolls that wait for a person's press, or for auto-roll."""

    def seconds(self, habits: Habits) -> float:
        """For one game. Nobody is taken to press before a countdown has run out, or to hurry an animation."""
        total = self.thinking + self.throws * (habits.countdown if habits.auto_roll else TO_ROLL)
        if habits.speed:
            total += self.paced / habits.speed + self.unhurried
        return total / max(1, self.games)

    def series_seconds(self, habits: Habits, games: int) -> float:
        return games * self.seconds(habits) + (games - 1) * BETWEEN_GAMES


def tally_games(setup: Setup, showing: Showing, seed: int = 0) -> Iterator[TimeTaken | None]:
    """Gives None for each pause, and the tally at the end."""
    rng = Random(seed)
    tally = TimeTaken()
    lengths: list[int] = []
    match = Match(setup, seed)
    for moves in range(MOST_MOVES):
        _play_one_move(match, showing, tally, rng)
        if moves % _MOVES_PER_PAUSE == 0:
            yield None
        if match.state.winners:
            tally.games += 1
            tally.paced += showing.opening
            lengths.append(len(match.moves))
            if _are_enough(lengths):
                break
            match = Match(setup, seed)
    yield tally


def _are_enough(lengths: list[int]) -> bool:
    if len(lengths) < FEWEST_GAMES:
        return False
    # Not with `statistics`, for start-up time.
    mean = sum(lengths) / len(lengths)
    error = math.dist(lengths, [mean] * len(lengths)) / len(lengths)
    return error <= PRECISION * mean


def _play_one_move(match: Match, showing: Showing, tally: TimeTaken, rng: Random) -> None:
    move = _next_move(match, rng)
    by_person = match.needs_person(len(match.moves))
    if not by_person:
        tally.paced += pause_before_next_move(match, rng)
    elif isinstance(match.prompt, Choose):
        if not _goes_with_the_last(match, move):
            tally.thinking += TO_CHOOSE
    elif match.setup.real_dice:
        tally.thinking += TO_ENTER_DICE
    else:
        tally.throws += 1
    step = match.play(move)
    for event in step.events:
        if event.kind is Kind.ROLLED and by_person and match.setup.real_dice:
            tally.paced += showing.placed_dice
        elif event.kind is Kind.ROLLED:
            tally.paced += _throw_seconds(match, step, showing, rng)
        elif event.kind in showing.unhurried:
            tally.unhurried += showing.events[event.kind]
        else:
            tally.paced += showing.events[event.kind]
        if event.kind is Kind.ROUND_ENDED:
            tally.paced += showing.counting
            tally.thinking += TO_READ_SCORES


def _next_move(match: Match, rng: Random) -> str:
    prompt = match.prompt
    if isinstance(prompt, Roll):
        return chance.roll(prompt, rng)
    if isinstance(prompt, Shuffle):
        return chance.shuffle(prompt, rng)
    assert isinstance(prompt, Choose)
    # People are taken to play as the steady computer does. So is the expert, whose search would take far too long.
    level = EASY if match.setup.players[prompt.seat].bot == EASY else STEADY
    return bot_move(level, view_of(match.setup.game, match.state, prompt.seat), prompt.moves, rng.getrandbits(32))


def _goes_with_the_last(match: Match, move: str) -> bool:
    """One press plays all of a turn's cards."""
    if not match.moves or match.states[-2].turn != match.state.turn:
        return False
    return bool(Move.parse(move).card and Move.parse(match.moves[-1]).card)


def _throw_seconds(match: Match, step: Step, showing: Showing, rng: Random) -> float:
    usual = showing.events[Kind.ROLLED]
    if rng.randrange(_ROLLS_PER_LOOK) == 0 and match.setup.traits.could_end(match.rules, step.before):
        return usual + _ROLLS_PER_LOOK * (showing.tense_roll - usual)
    return usual

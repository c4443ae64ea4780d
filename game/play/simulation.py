"""Many games between computer players, counted and then forgotten."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from game import chance
from game.advice.bots import bot_move
from game.advice.lama_futures import Futures
from game.advice.results import Results
from game.rules import RULE_SETS, Choose, LcrState, Over, Roll, RuleSet, State

BATCH = 200_000


@dataclass(frozen=True)
class Simulation:
    game: str
    seats: int
    options: Mapping[str, str] = field(default_factory=dict)
    stakes: Sequence[int] | None = None
    bots: Sequence[str] = ()
    """A level for each seat, and the first player rotates. Without them, all are steady and seat 0 starts."""

    def start(self, first: int = 0) -> State:
        state: State = RULE_SETS[self.game].start(self.seats, first, self.options, self.stakes)
        return state

    def run(self, games: int, seed: int) -> Iterator[Results]:
        """Gives the running totals now and then, and last of all the final ones."""
        results, rng = Results([0.0] * self.seats), Random(seed)
        starts = [self.start(first) for first in range(self.seats if self.bots else 1)]
        lcr = starts[0] if isinstance(starts[0], LcrState) else None
        steady = set(self.bots) <= {"steady"} or (lcr is not None and lcr.wild == "off")
        for first, state in enumerate(starts):
            count = len(range(first, games, len(starts)))
            if not steady:
                for _ in range(count):
                    results.add(*play_game(RULE_SETS[self.game], state, self.bots, rng))
                    yield results
            elif isinstance(state, LcrState):
                yield from _in_batches(state, count, rng, results)
            else:
                futures = Futures(state)
                for _ in range(count):
                    results.add(*futures.game(rng.random))
                    yield results


def _in_batches(state: LcrState, games: int, rng: Random, results: Results) -> Iterator[Results]:
    from game.advice.lcr_batch import play_out

    # Long games go in smaller batches, to keep the progress bar moving.
    size = max(10_000, min(BATCH, BATCH * 60 // sum(state.chips)))
    for done in range(0, games, size):
        results.merge(play_out(state, min(size, games - done), rng.getrandbits(64)))
        yield results


def play_game(rules: RuleSet[State], state: State, bots: Sequence[str], rng: Random) -> tuple[tuple[int, ...], int]:
    """The winners and the number of rolls of one game played through the rules."""
    rolls = 0
    while not isinstance(prompt := rules.prompt(state), Over):
        if isinstance(prompt, Choose):
            move = bot_move(bots[prompt.seat], rules.view(state, prompt.seat), prompt.moves, rng.getrandbits(32))
        elif isinstance(prompt, Roll):
            move, rolls = chance.roll(prompt, rng), rolls + 1
        else:
            move = chance.shuffle(prompt, rng)
        state = rules.apply(state, move)[0]
    return prompt.winners, rolls

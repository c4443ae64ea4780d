"""One game: its moves, and the position after each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game import chance
from game.rules import RULE_SETS, Choose, Event, Prompt, Roll, RuleSet, Shuffle, State

from .setup import Setup


@dataclass(frozen=True)
class Step:
    before: State
    move: str
    events: tuple[Event[State], ...]


class Match:
    def __init__(self, setup: Setup, seed: int) -> None:
        self.setup, self.seed = setup, seed
        self.rules: RuleSet[State] = RULE_SETS[setup.game]
        self.moves: list[str] = []
        self.states = [setup.start()]
        self.rolls = 0

    @classmethod
    def new(cls, setup: Setup, seed: int) -> "Match":
        if setup.starts_by == "spinner":
            setup = replace(setup, first=int(chance.stream(seed, "spinner").random() * len(setup.players)))
        return cls(setup, seed)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def prompt(self) -> Prompt:
        return self.rules.prompt(self.state)

    def play(self, move: str) -> Step:
        """The one way in for taps, computers, real dice and saved records. Raises `IllegalMove`."""
        before = self.state
        after, events = self.rules.apply(before, move)
        move = " ".join(move.split())
        self.moves.append(move)
        self.states.append(after)
        self.rolls += move.startswith("dice")
        return Step(before, move, events)

    def rewind(self, count: int) -> None:
        """Keeps the first `count` moves."""
        self.rolls -= sum(move.startswith("dice") for move in self.moves[count:])
        del self.moves[count:], self.states[count + 1 :]

    def step(self, index: int) -> Step:
        before, move = self.states[index], self.moves[index]
        return Step(before, move, self.rules.apply(before, move)[1])

    def steps(self, start: int = 0) -> Iterator[Step]:
        return (self.step(index) for index in range(start, len(self.moves)))

    def chance_move(self) -> str:
        """The roll or the deal that is due."""
        prompt = self.prompt
        if isinstance(prompt, Roll):
            return chance.roll(prompt, chance.stream(self.seed, "dice", self.rolls))
        assert isinstance(prompt, Shuffle)
        deals = sum(move.startswith("deal") for move in self.moves)
        return chance.shuffle(prompt, chance.stream(self.seed, "deal", deals))

    def last_roll(self) -> int | None:
        """The index of the latest roll."""
        indexes = range(len(self.moves) - 1, -1, -1)
        return next((index for index in indexes if self.moves[index].startswith("dice")), None)

    def last_decision(self) -> int | None:
        """The index of the latest move that a person had to press for."""
        for index in range(len(self.moves) - 1, -1, -1):
            prompt = self.rules.prompt(self.states[index])
            if self.needs_person(prompt, self.moves[index - 1] if index else ""):
                return index
        return None

    def needs_person(self, prompt: Prompt, previous: str) -> bool:
        if not isinstance(prompt, Roll | Choose) or self.setup.players[prompt.seat].bot:
            return False
        if isinstance(prompt, Choose):
            return len(prompt.moves) > 1
        # Choosing `roll` in the llama row was the press for these dice.
        return previous != "roll" or self.setup.real_dice

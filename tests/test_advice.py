"""The fast paths against the rules, the odds against exact answers, and the computer players."""

from collections import deque
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import numpy as np
import pytest

from game import chance
from game.advice import row_play
from game.advice.bots import LEVELS, bot_move
from game.advice.coach import Hint, Why, hint
from game.advice.lama_futures import Futures
from game.advice.lcr_batch import THROWS, Batch
from game.advice.odds import odds
from game.advice.steady import steady_move
from game.play.simulation import Simulation
from game.rules import RULE_SETS, Choose, Kind, Roll, RowState, Shuffle, lama_row
from game.rules.core import dice_move
from game.rules.lcr import OPTIONS
from game.words.terms import percent

LCR, ROW = RULE_SETS["lcr"], RULE_SETS["lama-row"]
EVERY_OPTION = [dict(zip(OPTIONS, values, strict=True)) for values in product(*OPTIONS.values())]


def steadily(rules, state):
    while isinstance(prompt := rules.prompt(state), Choose):
        state = rules.apply(state, steady_move(state, prompt.moves))[0]
    return state


class SharedDice(Batch):
    """Plays each of its games through the rules too, with the same dice."""

    def __init__(self, state, games, seed):
        super().__init__(state, games, np.random.default_rng(seed))
        self.twins, self.wins, self.rolls = [steadily(LCR, state)] * games, [0] * len(state.chips), 0

    def _throw(self, seat, games):
        throws = super()._throw(seat, games)
        if games < len(self.twins):
            self.twins = [twin for twin in self.twins if not twin.winners]
        for game, twin in enumerate(self.twins):
            if not twin.winners and twin.turn == seat:
                faces = [twin.die[side] for side in THROWS[throws[game]][: len(LCR.prompt(twin).dice)]]
                self.twins[game] = twin = steadily(LCR, LCR.apply(twin, dice_move(faces))[0])
                self.rolls += 1
                for winner in twin.winners:
                    self.wins[winner] += 1
        return throws


@pytest.mark.parametrize("options", EVERY_OPTION, ids=str)
def test_the_batch_and_the_rules_agree_game_for_game(options):
    starts = [LCR.start(5, 3, options, (1, 4, 2, 3, 6)), LCR.start(3, 0, options)]
    if options["wild"] != "off":
        starts.append(LCR.apply(starts[1], "dice W C W")[0])
    for seed, start in enumerate(starts):
        batch = SharedDice(start, 100, seed)
        deque(batch.play(), 0)
        assert (batch.results.wins, batch.results.rolls) == (batch.wins, batch.rolls)


def exact(start):
    """Each reachable position's chances and mean rolls, from the Markov chain of the rules themselves."""
    states, index, edges = [start], {start: 0}, []
    for state in states:
        prompt = LCR.prompt(state)
        sides = {face: state.die.count(face) / 6 for face in state.die}
        for faces in product(sides, repeat=len(prompt.dice)):
            after = steadily(LCR, LCR.apply(state, dice_move(faces))[0])
            # The pot matters only when wilds can win it back.
            after = after if state.wild == "pot" else replace(after, pot=0)
            if not after.winners and after not in index:
                index[after] = len(states)
                states.append(after)
            edges.append((index[state], after, np.prod([sides[face] for face in faces])))
    system, gains = np.eye(len(states)), np.zeros((len(states), 4))
    gains[:, 3] = 1
    for origin, after, share in edges:
        if after.winners:
            gains[origin, after.winners[0]] += share
        else:
            system[origin, index[after]] -= share
    return dict(zip(states, np.linalg.solve(system, gains), strict=True))


def test_the_rules_give_the_published_three_seat_solution():
    assert exact(LCR.start(3))[LCR.start(3)] == pytest.approx([0.3068, 0.3280, 0.3651, 17.52], rel=3e-4)


@pytest.mark.parametrize(
    ("seats", "wins", "rolls"),
    [
        (3, [30.68, 32.80, 36.51], 17.52),
        (4, [23.93, 24.32, 25.53, 26.22], 28.95),
        (6, [16.21, 16.10, 16.44, 16.94, 17.26, 17.05], 50.06),
    ],
)
def test_simulation_reproduces_the_classic_table(seats, wins, rolls):
    *_, results = Simulation("lcr", seats).run(500_000, 1)
    assert [100 * won / results.games for won in results.wins] == pytest.approx(wins, abs=0.2)
    assert results.rolls / results.games == pytest.approx(rolls, abs=0.08)


# With the dot ending, wilds that take the pot have no finite chain; the test above covers that pair.
@pytest.mark.parametrize("options", [one for one in EVERY_OPTION if one != {"ending": "dot", "wild": "pot"}], ids=str)
def test_odds_are_within_a_point_of_the_exact_ones(options):
    solution = exact(LCR.start(3, 0, options, (2, 1, 2)))
    for state in Random(1).sample(list(solution), 6):
        assert odds(state) == pytest.approx(solution[state][:3], abs=0.01)


def test_a_seat_with_no_chips_has_a_chance_and_a_small_one_never_reads_zero():
    state = LCR.apply(LCR.start(4, 0, {}, (1, 3, 3, 3)), "dice C")[0]
    assert odds(state)[0] > 0.1
    hopeless = replace(ROW.start(2), scores=(0, 39))
    assert min(odds(hopeless)) > 0
    assert [percent(share) for share in (0, 0.0001, 0.0099, 0.5, 0.996, 1)] == [
        "0%",
        "<1%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]


def test_a_game_that_will_not_end_is_given_up_and_counted(monkeypatch):
    monkeypatch.setattr("game.advice.lcr_batch.MOST_LAPS", 5)
    *_, results = Simulation("lcr", 4, {"wild": "pot", "ending": "dot"}, (50,) * 4).run(10, 1)
    assert (results.games, results.unfinished, sum(results.wins)) == (10, 10, 10)


@pytest.mark.parametrize("game", ["lama-pile", "lama-row"])
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_quick_lama_games_and_the_rules_agree_game_for_game(game, seats, monkeypatch):
    rules = RULE_SETS[game]
    for seed in range(12):
        dice, deals = Random(seed), Random(-seed)
        monkeypatch.setattr("game.advice.row_play.shuffled", lambda cards, _, deals=deals: _shuffled(cards, deals))
        monkeypatch.setattr("game.advice.pile_play.shuffled", row_play.shuffled)
        quick = Futures(rules.start(seats, 1)).game(dice.random)
        dice, deals, state, rolls = Random(seed), Random(-seed), rules.start(seats, 1), 0
        if game == "lama-pile":
            _shuffled(rules.prompt(state).deck, deals)  # the guess at unseen cards
        while not (state := steadily(rules, state)).winners:
            prompt = rules.prompt(state)
            if isinstance(prompt, Roll):
                move, rolls = dice_move(list(product(*prompt.dice))[int(dice.random() * 216)]), rolls + 1
            else:
                move = "deal " + _shuffled(prompt.deck, deals)
            state = rules.apply(state, move)[0]
        assert quick == (state.winners, rolls)


def _shuffled(cards, rng):
    return "".join(rng.sample(cards, len(cards)))


def row_positions(count):
    rng = Random(3)
    for _ in range(count):
        hand = "".join(sorted(rng.sample(lama_row.DECK, rng.randint(1, 8))))
        row = "".join(sorted(rng.sample("123456L", rng.randint(1, 7))))
        yield RowState((5, 5), (hand, "12"), 0, 1, True, row=row, quit=rng.choice([(), (1,)]))


def test_steady_rolls_exactly_when_its_expected_points_do_not_rise_and_the_coach_counts_right():
    for state in row_positions(40):
        expected, kinds = Fraction(0), []
        for faces in product(*lama_row.DICE):
            after, events = ROW.apply(replace(state, rolling=True), dice_move(faces))
            while after.faces:
                after, more = ROW.apply(after, steady_move(after, ROW.prompt(after).moves))
                events += more
            expected += Fraction(lama_row.points(after.hands[0]), 216)
            kinds.append(events[1].kind)
        assert (steady_move(state, ("roll", "quit")) == "roll") == (expected <= lama_row.points(state.hands[0]))
        order = (Kind.DISCARDED, Kind.TOOK_CARD, Kind.BUST, Kind.THREE_LLAMAS)
        assert row_play.chances(state) == row_play.Chances(*(kinds.count(kind) / 216 for kind in order))


def test_steady_takes_the_cheapest_card():
    state = RowState((0, 0), ("1", "1"), 0, 1, True, faces=("L", "4", "2"), row="24L")
    assert steady_move(state, ROW.prompt(state).moves) == "take 2"


def test_the_expert_minds_the_scores_where_steady_minds_its_hand():
    # Quitting loses for certain, so only a roll can save the game.
    behind = RowState((39, 0), ("1", "1"), 0, 1, True, row="23456L", quit=(1,))
    assert steady_move(behind, ("roll", "quit")) == "quit"
    assert hint(behind, ("roll", "quit"), 1) == Hint("roll", Why.CATCH_UP)
    # Quitting wins 39 to 40, and a bust would throw that away.
    ahead = RowState((11, 30), ("3456L", "L"), 0, 1, True, row="12", quit=(1,))
    assert steady_move(ahead, ("roll", "quit")) == "roll"
    assert hint(ahead, ("roll", "quit"), 1) == Hint("quit", Why.KEEP_THE_LEAD)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", RULE_SETS)
def test_every_level_makes_legal_moves_from_its_own_view(game, level):
    rules, rng, choices = RULE_SETS[game], Random(5), 0
    state = start = rules.start(3, 0, {"wild": "win"})
    while choices < 12:
        prompt = rules.prompt(state)
        if isinstance(prompt, Choose):
            move = bot_move(level, rules.view(state, prompt.seat), prompt.moves, 9)
            assert move in prompt.moves
            choices += 1
        else:
            move = chance.shuffle(prompt, rng) if isinstance(prompt, Shuffle) else chance.roll(prompt, rng)
        state = rules.apply(state, move)[0]
        state = start if state.winners else state


@pytest.mark.parametrize("game", ["lama-pile", "lama-row"])
def test_steady_beats_easy(game):
    *_, results = Simulation(game, 2, bots=("easy", "steady")).run(150, 1)
    assert results.wins[1] > 90

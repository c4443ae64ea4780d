"""The fast paths against the rules, and the odds against exact answers."""

import pickle
import subprocess
import sys
from collections import deque
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest

from game.advice.bots import bot_move, steady_move
from game.advice.coach import hint
from game.advice.games.lcr_batch import Batch
from game.advice.games.lcr_outcomes import THROWS
from game.advice.games.registry import STRATEGIES
from game.advice.odds import forecasts, odds
from game.play.simulation import Simulation
from game.rules import EVERYONE, RULE_SETS, Choose, Roll
from game.rules.core import dice_move
from game.rules.lcr import OPTIONS, TooManyChips
from game.rules.views import view_of
from game.words.terms import percent
from tests.support.positions import LAMA_TABLES, choices

LCR = RULE_SETS["lcr"]
ROW = RULE_SETS["lama-row"]
ENDLESS = {"wild": "pot", "ending": "dot"}
EVERY_OPTION = [dict(zip(OPTIONS, values, strict=True)) for values in product(*OPTIONS.values())]


def steadily(rules, state):
    while isinstance(prompt := rules.prompt(state), Choose):
        state = rules.apply(state, steady_move(view_of(rules.name, state, prompt.seat), prompt.moves))[0]
    return state


class SharedDice(Batch):
    """Plays each of its games through the rules too, with the same dice."""

    def __init__(self, state, games, seed):
        super().__init__(state, games, seed)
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
        assert odds(view_of("lcr", state)) == pytest.approx(solution[state][:3], abs=0.01)


def test_a_seat_with_no_chips_has_a_chance_and_a_small_one_never_reads_zero():
    state = LCR.apply(LCR.start(4, 0, {}, (1, 3, 3, 3)), "dice C")[0]
    assert odds(view_of("lcr", state))[0] > 0.1
    hopeless = replace(ROW.start(2), scores=(0, 39))
    assert min(odds(view_of("lama-row", hopeless))) > 0
    assert [percent(share) for share in (0, 0.0001, 0.0099, 0.5, 0.996, 1)] == [
        "0%",
        "<1%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]


@pytest.mark.parametrize("bots", [(), ("steady",) * 4, ("easy",) * 4, ("expert", "easy", "steady", "steady")], ids=str)
def test_a_game_that_will_not_end_is_given_up_and_counted(monkeypatch, bots):
    monkeypatch.setattr("game.advice.playouts.MOST_LAPS", 5)
    *_, results = Simulation("lcr", 4, ENDLESS, (50,) * 4, bots).run(10, 1)
    assert (results.games, results.unfinished, results.wins) == (10, 10, [2.5] * 4)
    assert 4 * 5 <= results.rolls / results.games <= 4 * 7


@pytest.mark.parametrize("bots", [(), ("easy",) * 4], ids=str)
def test_a_game_that_must_end_is_played_out_however_long(monkeypatch, bots):
    monkeypatch.setattr("game.advice.playouts.MOST_LAPS", 1)
    *_, results = Simulation("lcr", 4, {"wild": "pot"}, bots=bots).run(10, 1)
    assert (results.games, results.unfinished) == (10, 0)


def test_too_many_chips_for_wilds_that_take_the_pot_is_a_fault_of_its_own():
    with pytest.raises(TooManyChips, match="allow 200 chips in all, not 201"):
        Simulation("lcr", 3, {"wild": "pot"}, (67,) * 3).start()


def test_advice_can_be_sent_to_a_worker():
    for thing in (bot_move, hint, forecasts, odds, view_of("lcr", LCR.start(3))):
        assert pickle.loads(pickle.dumps(thing)) == thing


def test_advice_loads_without_numpy():
    code = "import sys, game.advice.bots, game.advice.coach, game.advice.odds; print('numpy' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2], text=True)
    assert printed.strip() == "False"


@pytest.mark.parametrize(("game", "options"), LAMA_TABLES, ids=str)
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_quick_lama_games_and_the_rules_agree_game_for_game(game, options, seats, monkeypatch):
    rules = RULE_SETS[game]
    for seed in range(8):
        dice, deals = Random(seed), Random(-seed)
        for module in ("game.advice.games.pile", "game.advice.games.row"):
            monkeypatch.setattr(f"{module}.shuffled", lambda cards, _, deals=deals: _shuffled(cards, deals))
        quick = STRATEGIES[game].futures(view_of(game, rules.start(seats, 1, options))).game(dice.random)
        dice, deals, state = Random(seed), Random(-seed), rules.start(seats, 1, options)
        if game == "lama-pile":
            _shuffled(rules.prompt(state).deck, deals)  # the guess at unseen cards
        assert quick == _through_the_rules(rules, state, dice, deals)


@pytest.mark.parametrize(("game", "options"), LAMA_TABLES, ids=str)
def test_quick_lama_games_and_the_rules_agree_from_the_middle_of_a_turn(game, options, monkeypatch):
    rules = RULE_SETS[game]
    for seed, start in enumerate(Random(1).sample(list(choices(game, options, 300)), 10)):
        dice, deals = Random(seed), Random(-seed)
        for module in ("game.advice.games.pile", "game.advice.games.row"):
            monkeypatch.setattr(f"{module}.shuffled", lambda cards, _, deals=deals: _shuffled(cards, deals))
        quick = STRATEGIES[game].futures(view_of(game, start, EVERYONE))
        if game == "lama-pile":
            monkeypatch.setattr(quick, "_guess", lambda _, start=start: (list(start.hands), start.draw))
        outcome = quick.game(dice.random)
        assert outcome == _through_the_rules(rules, start, Random(seed), Random(-seed))


def _through_the_rules(rules, state, dice, deals):
    rolls = 0
    while not (state := steadily(rules, state)).winners:
        prompt = rules.prompt(state)
        if isinstance(prompt, Roll):
            move, rolls = dice_move(list(product(*prompt.dice))[int(dice.random() * 216)]), rolls + 1
        else:
            move = "deal " + _shuffled(prompt.deck, deals)
        state = rules.apply(state, move)[0]
    return state.winners, rolls


def _shuffled(cards, rng):
    return "".join(rng.sample(cards, len(cards)))

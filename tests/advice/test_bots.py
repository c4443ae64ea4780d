"""The levels of computer player, and a game that has only its rules."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from game import chance
from game.advice.bots import LEVELS, bot_move, steady_move
from game.advice.coach import hint
from game.advice.hints import Hint, Why
from game.advice.odds import odds
from game.play.simulation import Simulation
from game.rules import RULE_SETS, Choose, Event, Kind, Over, Roll, RowState, Shuffle
from game.rules.registry import RULES
from game.rules.views import view_of
from tests.support.rough import rough_advice


def test_the_expert_minds_the_scores_where_steady_minds_its_hand():
    # Quitting loses for certain, so only a roll can save the game.
    behind = view_of("lama-row", RowState((39, 0), ("1", "1"), 0, 1, True, row="23456L", quit=(1,)))
    assert steady_move(behind, ("roll", "quit")) == "quit"
    assert hint(behind, ("roll", "quit")) == Hint("roll", Why.SITTING_OUT_LOSES)
    # Quitting wins 39 to 40, and a bust would throw that away.
    ahead = view_of("lama-row", RowState((11, 30), ("3456L", "L"), 0, 1, True, row="12", quit=(1,)))
    assert steady_move(ahead, ("roll", "quit")) == "roll"
    assert hint(ahead, ("roll", "quit")) == Hint("quit", Why.WINS_NOW)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", RULE_SETS)
def test_every_level_makes_legal_moves_from_its_own_view(game, level):
    rules, rng, choices = RULE_SETS[game], Random(5), 0
    state = start = rules.start(3, 0, {"wild": "win", "stuck": "rescue", "lead": "next", "length": "short"})
    while choices < 12:
        prompt = rules.prompt(state)
        if isinstance(prompt, Choose):
            move = bot_move(level, view_of(game, state, prompt.seat), prompt.moves, 9)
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


@dataclass(frozen=True)
class Bet:
    seats: int
    turn: int
    call: str = ""
    faces: tuple[str, ...] = ()
    winners: tuple[int, ...] = ()


class Betting:
    """Call high or low and roll: a right call wins, and a wrong one passes the die. Or resign."""

    name = "betting"
    die = ("high", "high", "high", "high", "high", "low")

    def start(self, seats, first=0, options=None, stakes=None):
        return Bet(seats, first)

    def prompt(self, state):
        if state.winners:
            return Over(state.winners)
        if state.call:
            return Roll(state.turn, (self.die,))
        return Choose(state.turn, ("resign", "low", "high"))

    def apply(self, state, move):
        rival = (state.turn + 1) % state.seats
        if move in ("low", "high"):
            return replace(state, call=move), ()
        if move == "resign":
            state = replace(state, winners=(rival,))
        elif move == f"dice {state.call}":
            state = replace(state, winners=(state.turn,))
        else:
            state = Bet(state.seats, rival)
        return state, (Event(Kind.WON if state.winners else Kind.TURN, state, state.turn),)

    def view(self, state, viewer=None):
        return state


@pytest.fixture
def betting(monkeypatch):
    monkeypatch.setitem(RULES, "betting", Betting())
    return RULES["betting"]


def test_a_game_with_only_rules_has_computer_players_and_a_coach(betting):
    view = view_of("betting", betting.start(2))
    moves = betting.prompt(view.state).moves
    assert {bot_move("easy", view, moves, seed) for seed in range(30)} == set(moves)
    (steady,) = {bot_move("steady", view, moves, seed) for seed in range(30)}
    assert steady != "resign"
    assert bot_move("expert", view, moves, 1) == "high"
    assert hint(view, moves) == Hint("high", Why.BEST_CHANCE)


def test_a_game_with_only_rules_has_odds_and_can_be_simulated(betting):
    moves = betting.prompt(betting.start(2)).moves
    calls = [steady_move(view_of("betting", betting.start(2, seat)), moves) for seat in range(2)]
    first, second = (betting.die.count(call) / len(betting.die) for call in calls)
    exact = first / (first + (1 - first) * second)
    assert odds(view_of("betting", betting.start(2))) == pytest.approx((exact, 1 - exact), abs=0.03)
    *_, results = Simulation("betting", 2).run(2000, 1)
    assert results.wins[0] / results.games == pytest.approx(exact, abs=0.03)
    with rough_advice():
        *_, results = Simulation("betting", 2, bots=("easy", "expert")).run(100, 1)
    assert results.wins[1] > 60


@pytest.mark.parametrize("bots", [(), ("easy", "steady")], ids=str)
def test_a_game_with_only_rules_is_given_up_if_it_will_not_end(betting, monkeypatch, bots):
    monkeypatch.setattr("game.advice.playouts.MOST_LAPS", 5)
    monkeypatch.setattr(betting, "prompt", lambda state: Roll(state.turn, (betting.die,)))
    *_, results = Simulation("betting", 2, bots=bots).run(4, 1)
    assert (results.games, results.unfinished, results.wins) == (4, 4, [2, 2])

"""The steady player against its definition, ties included. The oracles here ask only the rules.

A wild takes from the richest other player, and of equals from the one who rolls soonest. In Lama Pile it plays the run
that sheds the most points, and of equals the one with the most cards. In Lama Row it rolls exactly when its hand's
expected points after the roll are no more than now. It then discards every card that it can, dearest first, or else
takes the cheapest card.
"""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from game.advice.bots import steady_move
from game.advice.games.row_chances import Chances, chances
from game.rules import RULE_SETS, Kind, PileState, RowState, lama_pile, lama_row
from game.rules.cards import CARDS, hand_of, total
from game.rules.core import dice_move
from game.rules.views import view_of
from tests.support.positions import ends_of_turn

LCR = RULE_SETS["lcr"]
PILE = RULE_SETS["lama-pile"]
ROW = RULE_SETS["lama-row"]


def steady(rules, state):
    return steady_move(view_of(rules.name, state, state.turn), rules.prompt(state).moves)


def steady_end_of_turn(rules, state):
    while state.faces:
        state = rules.apply(state, steady(rules, state))[0]
    return state


def test_a_wild_takes_from_the_richest_and_of_equals_from_the_one_who_rolls_soonest():
    ties = 0
    for chips, turn in product(product((1, 2, 3), repeat=4), range(4)):
        start = LCR.start(4, turn, {"wild": "win"}, chips)
        state = LCR.apply(start, dice_move("W.."[: chips[turn]]))[0]
        most = max(chips[:turn] + chips[turn + 1 :])
        # With nothing but dots, the rules themselves show who rolls soonest.
        richest = []
        later = start
        for _ in range(3):
            later = LCR.apply(later, dice_move("." * chips[later.turn]))[0]
            if chips[later.turn] == most:
                richest.append(later.turn)
        assert steady(LCR, state) == f"take {richest[0]}"
        ties += len(richest) > 1
    assert ties > 100


def pile_position(hand, top, faces, stuck="pass"):
    return PileState((0, 0), (hand, "12"), 0, 1, True, tuple(faces), pile=top, draw="34", stuck=stuck)


def burden(state):
    return total(state.hands[0]), len(state.hands[0])


@pytest.mark.parametrize("stuck", PILE.options["stuck"])
def test_in_the_pile_game_it_sheds_the_most_points_and_then_the_most_cards(stuck):
    rng = Random(1)
    for _ in range(400):
        hand = hand_of(rng.sample(lama_pile.DECK, rng.randint(1, 6)))
        state = pile_position(hand, rng.choice(CARDS), [rng.choice(die) for die in lama_pile.DICE], stuck)
        least = min(burden(end) for end in ends_of_turn(PILE, state))
        assert burden(steady_end_of_turn(PILE, state)) == least


@pytest.mark.parametrize(("hand", "top", "faces", "kept"), [("1234L", "L", "234", "L"), ("1236L", "6", "236", "6")])
def test_of_two_runs_worth_the_same_it_plays_the_longer(hand, top, faces, kept):
    state = pile_position(hand, top, faces)
    best, second = sorted({burden(end) for end in ends_of_turn(PILE, state)})[:2]
    assert best[0] == second[0]
    assert steady_end_of_turn(PILE, state).hands[0] == kept


def test_one_dear_card_beats_two_cheap_ones():
    state = pile_position("12L", "L", "255")
    assert {end.hands[0] for end in ends_of_turn(PILE, state)} >= {"L", "12"}
    assert steady_end_of_turn(PILE, state).hands[0] == "12"


def row_position(hand, row, alone):
    return RowState((5, 5), (hand, "12"), 0, 1, True, row=row, quit=(1,) if alone else ())


def row_positions(count):
    rng = Random(3)
    for _ in range(count):
        hand = hand_of(rng.sample(lama_row.DECK, rng.randint(1, 8)))
        row = hand_of(rng.sample(CARDS, rng.randint(1, len(CARDS))))
        yield row_position(hand, row, alone=rng.random() < 0.5)


def every_roll(state):
    """What the rules make of each throw: the position, and the events."""
    rolling = ROW.apply(state, "roll")[0]
    return [ROW.apply(rolling, dice_move(faces)) for faces in product(*lama_row.DICE)]


def row_points(state):
    return lama_row.points(state.hands[0])


def expected_rise(state):
    """In the hand's points, if it rolls once and makes the best of the dice."""
    points = [min(map(row_points, ends_of_turn(ROW, rolled))) for rolled, _ in every_roll(state)]
    return Fraction(sum(points), len(points)) - row_points(state)


def test_in_the_row_it_rolls_exactly_when_its_expected_points_do_not_rise():
    made = Counter()
    for state in row_positions(30):
        move = steady(ROW, state)
        assert move == ("roll" if expected_rise(state) <= 0 else "quit")
        made[move] += 1
    assert min(made["roll"], made["quit"]) >= 5


@pytest.mark.parametrize(
    ("hand", "row", "alone"),
    [("111", "1", False), ("334", "126", False), ("556", "14L", False), ("1125", "36", True), ("2LLL", "345", False)],
)
def test_it_rolls_when_the_expected_points_tie_exactly(hand, row, alone):
    state = row_position(hand, row, alone)
    assert expected_rise(state) == 0
    assert steady(ROW, state) == "roll"


@pytest.mark.parametrize(("hand", "row", "alone"), [("11226", "135", True), ("13334", "234L", False)])
def test_it_quits_when_the_expected_points_barely_rise(hand, row, alone):
    state = row_position(hand, row, alone)
    assert expected_rise(state) == Fraction(2, 216)
    assert steady(ROW, state) == "quit"


def test_after_a_roll_it_discards_all_that_it_can_or_takes_the_cheapest_card():
    for state in row_positions(8):
        for rolled, _ in every_roll(state):
            least = min(burden(end) for end in ends_of_turn(ROW, rolled))
            assert burden(steady_end_of_turn(ROW, rolled)) == least


def test_it_discards_the_dearest_card_first():
    state = replace(row_position("24L", "1", alone=False), faces=("2", "L", "5"))
    assert steady(ROW, state) == "discard L"


def test_the_coach_counts_the_outcomes_of_a_roll_as_the_rules_do():
    for state in row_positions(10):
        kinds = Counter()
        for rolled, events in every_roll(state):
            if rolled.faces:
                events += ROW.apply(rolled, ROW.prompt(rolled).moves[0])[1]
            kinds[events[1].kind] += 1
        order = (Kind.DISCARDED, Kind.TOOK_CARD, Kind.BUST, Kind.THREE_LLAMAS)
        assert chances(view_of("lama-row", state)) == Chances(*(kinds[kind] / kinds.total() for kind in order))

"""One contract for every rule set, and the rules that the worked cases don't reach."""

import doctest
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import rules as rules_package
from game.play.match import Match
from game.play.setup import Setup
from game.rules import EVERYONE, RULE_SETS, BadSetup, Choose, IllegalMove, Kind, Over, lama_pile, lama_row
from game.storage.records import parse_record, record_json, replay
from tests.support.driver import table_of

EVERY_CHOICE = [
    "roll",
    "quit",
    "pass",
    "done",
    *(f"{verb} {what}" for verb in ("take", "discard") for what in "01234567L"),
]
NEVER = ["", "dice", "dice X X X", "dice . . . .", "dice 1 1 1 1", "deal", "deal 123", "take", "take -1", "take 01"]


@st.composite
def setups(draw, game):
    seats = draw(st.integers(RULE_SETS[game].seats[0], 6))
    players = tuple(player.with_chips(draw(st.integers(1, 5))) for player in table_of(seats))
    options = {key: draw(st.sampled_from(values)) for key, values in RULE_SETS[game].options.items()}
    return Setup(game, players, options, draw(st.integers(0, seats - 1)))


def check_nothing_is_lost(game, state, refills):
    if game == "lcr":
        assert min(state.chips) >= 0
        assert sum(state.chips) + state.pot == sum(state.stakes) * (1 + refills)
    elif game == "lama-pile":
        assert Counter("".join(state.hands) + state.pile + state.draw) == Counter(lama_pile.DECK)
    else:
        cards = "".join(state.hands) + state.row + state.discards
        assert len(cards) == 6 * len(state.hands) + 7
        assert Counter(cards) <= Counter(lama_row.DECK + "123456L")


def check_hidden_cards_stay_hidden(rules, state):
    if rules.name != "lama-pile" or not state.playing:
        assert rules.view(state).turn == state.turn
        return
    for viewer in (None, *range(len(state.hands))):
        hands = tuple(hand if seat == viewer else "L" * len(hand) for seat, hand in enumerate(state.hands))
        assert rules.view(state, viewer) == rules.view(replace(state, hands=hands, draw="1" * len(state.draw)), viewer)
    assert rules.view(state, state.turn).hands[state.turn] == state.hands[state.turn]
    assert rules.view(state, EVERYONE).hands == state.hands


@pytest.mark.parametrize("game", RULE_SETS)
@settings(max_examples=25)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_contract(game, data, seed):
    match, rng, refills = Match(data.draw(setups(game)), seed), Random(seed), 0
    while not isinstance(prompt := match.prompt, Over):
        assert len(match.moves) < 20_000, "the game doesn't end"
        offered = prompt.moves if isinstance(prompt, Choose) else (match.chance_move(),)
        assert offered
        for move in offered:
            match.rules.apply(match.state, move)
        for move in set(rng.sample(EVERY_CHOICE + NEVER, 5)) - set(offered):
            with pytest.raises(IllegalMove):
                match.rules.apply(match.state, move)
        for event in match.play(rng.choice(offered)).events:
            refills += event.kind is Kind.REFILLED
            check_nothing_is_lost(game, event.after, refills)
        check_hidden_cards_stay_hidden(match.rules, match.state)
    assert prompt.winners
    with pytest.raises(IllegalMove, match="over"):
        match.play("roll")
    reopened = replay(parse_record(json.loads(json.dumps(record_json(match, {})))))
    assert (reopened.states, reopened.setup, reopened.seed) == (match.states, match.setup, seed)


def played(game, state, *moves):
    events = []
    for move in moves:
        state, more = RULE_SETS[game].apply(state, move)
        events += more
    return state, [event.kind for event in events]


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("lcr", (2,), "3 to 30"),
        ("lcr", (31,), "3 to 30"),
        ("lama-pile", (7,), "2 to 6"),
        ("lama-row", (2, 2), "first player"),
        ("lcr", (3, 0, {"ending": "never"}), "ending"),
        ("lama-pile", (2, 0, {"stuck": "cry"}), "stuck must be one of pass, rescue"),
        ("lama-row", (2, 0, {"length": 20}), "length"),
        ("lcr", (3, 0, {}, (0, 3, 3)), "1 to 99"),
        ("lcr", (3, 0, {"wild": "pot"}, (99, 99, 3)), "200"),
    ],
)
def test_a_table_that_cannot_play_is_refused(game, arguments, cause):
    with pytest.raises(BadSetup, match=cause):
        RULE_SETS[game].start(*arguments)


def test_a_wild_is_no_dot_and_lapses_when_nobody_has_a_chip():
    start = RULE_SETS["lcr"].start(3, 0, {"wild": "win", "ending": "dot"}, (1, 1, 2))
    state, kinds = played("lcr", start, "dice C", "dice C", "dice W .")
    assert (state.winners, state.chips, state.turn) == ((), (0, 0, 2), 2)
    assert Kind.WILD_LAPSED in kinds


def test_the_big_moments_of_lcr_are_events():
    start = RULE_SETS["lcr"].start(3, 0, {"ending": "last-chip"}, (1, 1, 1))
    _, kinds = played("lcr", start, "dice C", "dice R", "dice C", "dice C")
    assert [kind for kind in kinds if kind in (Kind.LAST_TWO, Kind.BACK_IN, Kind.LAST_CHIP, Kind.WON)] == [
        Kind.LAST_TWO, Kind.BACK_IN, Kind.LAST_CHIP, Kind.WON,
    ]  # fmt: skip


@pytest.mark.parametrize(("score", "after"), [(0, 0), (1, 0), (9, 8), (10, 0), (23, 13)])
def test_three_llamas_return_a_chip(score, after):
    state, _ = played("lama-row", RULE_SETS["lama-row"].start(2), f"deal {lama_row.DECK}")
    assert played("lama-row", replace(state, scores=(score, 0)), "roll", "dice L L L")[0].scores == (after, 0)


@pytest.mark.parametrize(("score", "winners"), [(33, ()), (34, (1,))])
def test_the_pile_game_ends_above_40_and_an_empty_draw_pile_ends_the_round(score, winners):
    state, _ = played("lama-pile", RULE_SETS["lama-pile"].start(2), f"deal {lama_pile.DECK}")
    state, _ = played("lama-pile", replace(state, scores=(score, 0), draw=""), *["dice 1 1 1", "pass"] * 2)
    assert (state.playing, state.scores[0], state.winners) == (False, score + 7, winners)


@pytest.mark.parametrize(("game", "limit"), [("lama-pile", 21), ("lama-row", 20)])
def test_a_short_game_ends_at_20_in_place_of_40(game, limit):
    start = RULE_SETS[game].start(2, 0, {"length": "short"})
    state, _ = played(game, start, f"deal {RULE_SETS[game].prompt(start).deck}")
    going_out = ["dice 2 1 1", "discard 2"] if game == "lama-pile" else ["roll", "dice 2 1 1", "discard 2"]
    for score, winners in ((limit - 2, ()), (limit - 1, (0,))):
        assert played(game, replace(state, hands=("2", "1"), scores=(0, score)), *going_out)[0].winners == winners


def test_states_are_still_made_as_the_first_release_made_them():
    pile = lama_pile.PileState((0, 0), ("1", "2"), 0, 1, True, (), (), (), (), 1, "3", "45", False, 1)
    assert (pile.first, pile.top, pile.draw, pile.free, pile.passes, pile.limit) == (1, "3", "45", False, 1, 41)
    row = lama_row.RowState((0, 0), ("1", "2"), 0, 1, True, (), (), (), (), "34", (1,), True, "5")
    assert (row.row, row.quit, row.rolling, row.discards, row.limit) == ("34", (1,), True, "5", 40)


def test_a_tie_in_lama_dice_is_a_shared_win():
    state, _ = played("lama-row", RULE_SETS["lama-row"].start(3), f"deal {lama_row.DECK}")
    state = replace(state, hands=("1", "2", "1"), scores=(5, 4, 39))
    assert played("lama-row", state, "quit", "quit", "quit")[0].winners == (0, 1)


def test_the_examples_in_the_docs_run():
    page = Path(__file__).parents[2] / "docs" / "command-line.md"
    for outcome in (
        doctest.testfile(str(page), module_relative=False, encoding="utf-8"),
        doctest.testmod(rules_package),
    ):
        assert outcome.attempted and not outcome.failed

"""Each of the coach's reasons against what can follow. The checks here ask only the rules."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product
from random import Random

import pytest

from game.advice.coach import hint
from game.advice.games.registry import STRATEGIES
from game.advice.hints import Hint, Why
from game.rules import RULE_SETS, Kind, PileState, RowState, lama_pile, lama_row
from game.rules.cards import hand_of, total
from game.rules.core import dice_move
from game.rules.moves import Move
from game.rules.views import view_of
from game.words.captions import Teller
from game.words.chances import how_often
from tests.support.positions import PILE_TABLES, ROW_TABLES, choices, ends_of_turn, every_option
from tests.support.rough import rough_advice

WILD_TABLES = [(game, options) for game, options in every_option("lcr") if options["wild"] != "off"]
STOPS = ("pass", "done")


def coach(game, state):
    return hint(view_of(game, state, state.turn), RULE_SETS[game].prompt(state).moves)


@dataclass
class Claim:
    """A move in a true position. Each method is named for a reason, and says whether it holds."""

    game: str
    state: object
    move: str

    def __post_init__(self):
        self.rules = RULE_SETS[self.game]
        self.seat = self.state.turn
        self.moves = self.rules.prompt(self.state).moves
        self.after = self.rules.apply(self.state, self.move)[0]

    def holds(self, why):
        return getattr(self, why.name.lower())()

    def points(self, state, seat=None):
        hand = state.hands[self.seat if seat is None else seat]
        return total(hand) if self.game == "lama-pile" else total(set(hand))

    def lost(self, state):
        return bool(state.winners) and self.seat not in state.winners

    def ways_out(self, state):
        return [end for end in ends_of_turn(self.rules, state) if not end.hands[self.seat]]

    def ways_out_with_other_hidden_cards(self):
        if self.game != "lama-pile":
            return self.ways_out(self.state)
        rng = Random(1)
        others = [seat for seat in range(self.state.seats) if seat != self.seat]
        hidden = list(self.state.draw + "".join(self.state.hands[seat] for seat in others))
        ends = []
        for _ in range(150):
            rng.shuffle(hidden)
            hands = list(self.state.hands)
            for seat in others:
                hands[seat] = hand_of(hidden[6 * seat : 6 * seat + len(hands[seat])])
            ends += self.ways_out(replace(self.state, hands=tuple(hands)))
        return ends

    def throws(self, state):
        rolling = self.rules.apply(replace(state, faces=(), spent=()), "roll")[0]
        return [self.rules.apply(rolling, dice_move(faces))[0] for faces in product(*lama_row.DICE)]

    def matches(self, state):
        return sum("discard" in str(self.rules.prompt(rolled)) for rolled in self.throws(state))

    def rise(self):
        best = [min(map(self.points, ends_of_turn(self.rules, rolled))) for rolled in self.throws(self.state)]
        return sum(best) - len(best) * self.points(self.state)

    def margin(self):
        """Over the best rival, if the round were scored now."""
        totals = [score + self.points(self.state, seat) for seat, score in enumerate(self.state.scores)]
        mine = totals.pop(self.seat)
        return min(totals) - mine

    def emptiest(self):
        return min(ends_of_turn(self.rules, self.state), key=lambda end: len(end.hands[self.seat]))

    def best_chance(self):
        return len(self.moves) > 1

    def only_move(self):
        return self.moves == (self.move,)

    def wins_now(self):
        return self.seat in self.after.winners

    def their_last_chip(self):
        return self.state.chips[Move.parse(self.move).seat] == 1

    def richest(self):
        rivals = [chips for seat, chips in enumerate(self.state.chips) if seat != self.seat]
        return self.state.chips[Move.parse(self.move).seat] == max(rivals)

    def far_away(self):
        theirs = replace(self.state, turn=Move.parse(self.move).seat, chips=(2,) * self.state.seats, wilds=())
        return all(event.other != self.seat for event in self.rules.apply(theirs, "dice L R")[1])

    def last_card(self):
        return len(self.state.hands[self.seat]) == 1 and not self.after.hands[self.seat]

    def rescue(self):
        as_written = self.rules.prompt(replace(self.state, stuck="pass")).moves
        return as_written == ("pass",) and self.rules.apply(self.state, self.move)[1][0].die is not None

    def starts_a_run(self):
        return bool(self.after.faces) and Move.parse(coach(self.game, self.after).move).verb == "discard"

    def fewer_points(self):
        return self.fewer_cards() and self.points(self.after) < self.points(self.state)

    def fewer_cards(self):
        return len(self.after.hands[self.seat]) < len(self.state.hands[self.seat])

    def going_out_loses(self):
        ends = self.ways_out_with_other_hidden_cards()
        return self.keep_the_round_going() and all(map(self.lost, ends))

    def going_out_may_lose(self):
        return self.keep_the_round_going() and any(map(self.lost, self.ways_out_with_other_hidden_cards()))

    def keep_the_round_going(self):
        return self.move in STOPS and bool(self.ways_out(self.state))

    def twins_count_once(self):
        return self.hold_back() and self.points(self.emptiest()) == self.points(self.state)

    def easier_to_match(self):
        fewer = replace(self.state, hands=self.emptiest().hands)
        return self.hold_back() and self.matches(self.state) > self.matches(fewer)

    def hold_back(self):
        return self.move in STOPS and len(self.moves) > 1 and not self.ways_out(self.state)

    def cheapest(self):
        return self.points(self.after) == min(map(self.points, ends_of_turn(self.rules, self.state)))

    def sitting_out_loses(self):
        return self.move == "roll" and self.lost(self.rules.apply(self.state, "quit")[0])

    def likely_match(self):
        return self.move == "roll" and self.matches(self.state) >= 0.7 * 216

    def worth_the_risk(self):
        return self.move == "roll" and self.rise() < 0

    def catch_up(self):
        return self.move == "roll" and self.margin() < 0

    def too_risky(self):
        return self.move == "quit" and self.rise() > 0

    def keep_the_lead(self):
        return self.move == "quit" and self.margin() > 0


def reasons_checked(tables, count):
    """The reason for every offered move, since the expert might pick any. No reason is checked too often."""
    checked = Counter()
    for game, options in tables:
        here = Counter()
        for state in choices(game, options, count):
            view = view_of(game, state, state.turn)
            moves = RULE_SETS[game].prompt(state).moves
            for move in moves:
                why = STRATEGIES[game].why(view, moves, move)
                if here[why] < 12:
                    here[why] += 1
                    assert Claim(game, state, move).holds(why), (why, move, state)
        checked += here
    return {why.name for why in checked}


@rough_advice()
def test_every_reason_is_true_whenever_it_is_given():
    wild = reasons_checked(WILD_TABLES, 150)
    pile = reasons_checked(PILE_TABLES, 500)
    row = reasons_checked(ROW_TABLES, 2500)
    assert wild | pile | row == {why.name for why in Why}
    assert {"GOING_OUT_LOSES", "STARTS_A_RUN", "KEEP_THE_ROUND_GOING"} <= pile & row


@pytest.mark.parametrize(("game", "options"), PILE_TABLES + ROW_TABLES, ids=str)
@rough_advice()  # a hasty expert is the likeliest to change its mind
def test_a_promise_of_another_card_is_kept(game, options):
    promises = 0
    for state in choices(game, options, 250):
        advice = coach(game, state)
        if advice.why is Why.STARTS_A_RUN:
            promises += 1
            after, events = RULE_SETS[game].apply(state, advice.move)
            assert events[-1].kind is Kind.DISCARDED
            assert coach(game, after).move not in STOPS
    assert promises


def last_card(scores):
    draw = lama_pile.DECK.replace("3", "", 2).replace("1", "", 2)
    return PileState(scores, ("3", "11"), 0, 1, True, ("3", "5", "5"), pile="3", draw=draw)


def test_it_says_that_going_out_would_lose():
    state = last_card((41, 20))
    moves = ("discard 3", "pass")
    assert STRATEGIES["lama-pile"].why(view_of("lama-pile", state, 0), moves, "pass") is Why.GOING_OUT_LOSES
    unsure = view_of("lama-pile", last_card((41, 30)), 0)
    assert STRATEGIES["lama-pile"].why(unsure, moves, "pass") is Why.GOING_OUT_MAY_LOSE
    row = RowState((22, 39, 0), ("3", "1", "L"), 0, 1, True, ("2", "3", "5"), (0,), row="123456")
    advice = coach("lama-row", row)
    assert advice == Hint("done", Why.GOING_OUT_LOSES)
    assert Teller("lama-row", "ABC").advice(advice) == "Stop: if you play your last card, the game ends and you lose"


@pytest.mark.parametrize("why", Why)
def test_every_reason_has_words(why):
    assert Teller("lama-row", "AB").advice(Hint("roll", why)).startswith("Roll: ")


@pytest.mark.parametrize(
    ("lowest", "highest", "words"),
    [
        (0, 0, "never"),
        (0.0001, 0.1, "hardly ever"),
        (0.1001, 0.3999, "sometimes"),
        (0.4, 0.6, "about half the time"),
        (0.6001, 0.8999, "often"),
        (0.9, 0.9999, "almost always"),
        (1, 1, "always"),
    ],
)
def test_a_chance_in_a_childs_words(lowest, highest, words):
    assert how_often(lowest) == how_often(highest) == words

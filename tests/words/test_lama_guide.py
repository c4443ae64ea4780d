"""What the table is told about a position of Lama Dice, against what the rules then do."""

from dataclasses import replace
from itertools import islice, product

import pytest

from game.advice.bots import steady_move
from game.rules import RULE_SETS, Kind, PileState, RowState, lama_row
from game.rules.cards import CARDS, total
from game.rules.views import view_of
from game.words.captions import Teller
from game.words.games.lama_guide import DieLink, Pay
from game.words.games.registry import TEXTS
from tests.support.positions import LAMA_TABLES, PILE_TABLES, ROW_TABLES, choices, ends_of_turn, steps

PILE = TEXTS["lama-pile"].guide
ROW = TEXTS["lama-row"].guide
NAMES = ("Ana", "Ben", "Cy", "Dev", "Eve")


def pile(hand, top, faces, **more):
    return replace(PileState((0, 0), (hand, "12"), 0, 1, True, tuple(faces), pile=top, draw="34"), **more)


def row(hand, faces, **more):
    return replace(RowState((0, 0), (hand, "12"), 0, 1, True, tuple(faces), row="123"), **more)


def play(game, state, *moves):
    events = []
    for move in moves:
        state, more = RULE_SETS[game].apply(state, move)
        events += more
    return state, events


@pytest.mark.parametrize(("game", "options"), LAMA_TABLES, ids=str)
def test_notes_and_links_say_what_the_rules_do_with_each_card(game, options):
    guide = TEXTS[game].guide
    for state in choices(game, options, 300):
        seen = view_of(game, state, state.turn).state
        moves = RULE_SETS[game].prompt(state).moves
        notes = guide.notes(seen)
        assert "".join(note.card for note in notes) == state.hands[state.turn]
        assert {note.move for note in notes if note.pay} == {move for move in moves if "discard" in move}
        for note in notes:
            assert note.words.endswith(".")
            if note.pay:
                assert play(game, state, note.move)[1][0].die == note.die
                assert (note.pay is Pay.FREE) == (note.die is None)
            if note.pay and game == "lama-pile":
                as_written = RULE_SETS[game].prompt(replace(state, stuck="pass")).moves
                assert (note.pay is Pay.RESCUE) == (note.move not in as_written)
        links = guide.links(seen)
        assert {notes[link.place].card for link in links} == {note.card for note in notes if note.die is not None}
        for link in links:
            assert link.die not in state.spent and state.faces[link.die] == state.faces[notes[link.place].die]


@pytest.mark.parametrize(("game", "options"), LAMA_TABLES, ids=str)
def test_one_press_sheds_all_that_can_go_and_ends_the_turn(game, options):
    rules = RULE_SETS[game]
    for state in choices(game, options, 200):
        seen = view_of(game, state, state.turn)
        offered = rules.prompt(state).moves
        for card in CARDS:
            moves = TEXTS[game].guide.play_all(seen.state, card)
            assert bool(moves) == (f"discard {card}" in offered)
            if moves:
                end = play(game, state, *moves)[0]
                others = ends_of_turn(rules, play(game, state, f"discard {card}")[0])
                assert moves[0] == f"discard {card}" and not end.faces
                assert total(end.hands[state.turn]) == min(total(other.hands[state.turn]) for other in others)
        steady = steady_move(seen, offered)
        assert TEXTS[game].guide.play_all(seen.state)[:1] == ((steady,) if "discard" in steady else ())


@pytest.mark.parametrize(("game", "options"), LAMA_TABLES, ids=str)
def test_a_price_is_what_the_move_costs(game, options):
    for state in choices(game, options, 200):
        seat = state.turn
        for move in RULE_SETS[game].prompt(state).moves:
            price = TEXTS[game].guide.price(state, move)
            after, events = play(game, state, move)
            if move == "pass":
                assert price.points == events[0].after.scores[seat] - state.scores[seat]
            elif move == "quit":
                while after.playing:
                    after = play(game, after, "quit")[0]
                assert price.points == after.scores[seat] - state.scores[seat]
            elif "take" in move:
                assert price.points == total(set(after.hands[seat])) - total(set(state.hands[seat]))
            else:
                assert price is None
    assert PILE.price(pile("5", "1", "222"), "pass").words == "Take 1 point"
    assert ROW.price(row("44L", ""), "quit").words == "Take 14 points"


@pytest.mark.parametrize(("game", "options"), PILE_TABLES, ids=str)
def test_what_fits_and_a_forced_pass_follow_the_rules_and_tell_no_secret(game, options):
    rules = RULE_SETS[game]
    for state in choices(game, options, 200):
        assert bool(PILE.forced_pass(state)) == (rules.prompt(state).moves == ("pass",))
        every_card = rules.prompt(pile(CARDS, state.top, "111")).moves
        assert {f"discard {card}" for card in PILE.fits(state)} == set(every_card) - {"pass"}
        room = view_of(game, state).state
        assert not any((PILE.forced_pass(room), PILE.notes(room), PILE.links(room), PILE.play_all(room)))


def test_a_child_with_4_4_5_who_rolls_5_4_4_on_a_1_is_told_why():
    state = pile("445", "1", "544")
    assert {note.words for note in PILE.notes(state)} == {
        "A die matches, but the card must fit too. Only a 1 or a 2 fits on a 1."
    }
    assert PILE.forced_pass(state) == PILE.notes(state)[0].words
    assert PILE.misfit_links(state) == (DieLink(1, 0), DieLink(0, 2))
    lucky = replace(state, stuck="rescue")
    assert PILE.links(lucky) == (DieLink(1, 0), DieLink(2, 1), DieLink(0, 2))
    assert PILE.play_all(lucky) == ("discard 4", "discard 4", "discard 5")
    assert TEXTS["lama-pile"].instruction(lucky, RULE_SETS["lama-pile"].prompt(lucky)).startswith("Nothing fits, so")
    teller = Teller("lama-pile", NAMES)
    events = play("lama-pile", lucky, *PILE.play_all(lucky))[1]
    assert [teller.caption(event) for event in events[:2]] == ["A die lets Ana discard a 4", "Ana discards a 4"]
    assert teller.summary(events) == "Lucky dice! Ana discards 4, 4, 5"


@pytest.mark.parametrize(
    ("guide", "state", "card", "words"),
    [
        (PILE, pile("4", "3", ""), "4", "Roll the dice first."),
        (PILE, pile("4", "6", "111"), "4", "This card doesn’t fit. Only a 6 or a llama fits on a 6."),
        (PILE, pile("4", "L", "111", stuck="rescue"), "4", "no die shows it. Only a llama or a 1 fits on a llama."),
        (PILE, pile("24", "1", "444", stuck="rescue"), "4", "you have a card that fits"),
        (PILE, pile("24", "1", "144", stuck="rescue", spent=(0,)), "4", "the card must fit too"),
        (PILE, pile("12", "1", "144", free=False), "2", "You have played your free card"),
        (PILE, pile("L", "2", "644", stuck="rescue"), "L", "a die shows this card"),
        (ROW, row("45", "244"), "5", "No die shows this card."),
        (ROW, row("45", "542", spent=(1,)), "4", "no die is left"),
        (ROW, row("L", "LLL"), "L", "three llamas"),
    ],
)
def test_each_reason_has_its_sentence(guide, state, card, words):
    assert words in guide.note(state, card).words


@pytest.mark.parametrize(
    ("quit", "faces", "words"),
    [((), "5 6 6", "in the hand or in the row"), ((1,), "5 6 6", "or in the row"), ((1,), "2 6 6", "last player in")],
)
def test_a_bust_says_why(quit, faces, words):
    rolled, bust, *_ = play("lama-row", row("4", "", quit=quit), "roll", f"dice {faces}")[1]
    assert words in ROW.bust(bust) and not ROW.bust(rolled)


@pytest.mark.parametrize(("game", "options"), LAMA_TABLES, ids=str)
def test_scoring_says_why_the_round_and_the_game_ended(game, options):
    guide = TEXTS[game].guide
    for state, events in islice(steps(game, options), 1500):
        names = NAMES[: state.seats]
        kinds = [event.kind for event in events]
        ended = guide.round_end(state, names)
        assert bool(ended) == (Kind.ROUND_ENDED in kinds)
        assert ("no cards left" in ended) == (Kind.WENT_OUT in kinds)
        assert bool(guide.game_end(state, names)) == (Kind.WON in kinds)


def test_the_words_of_the_end():
    names = NAMES[:2]
    state = play("lama-row", row("1445LL", "", scores=(0, 17), length="short"), "quit", "quit")[0]
    assert ROW.round_end(state, names) == "Everyone is sitting out, so the round is over."
    assert ROW.game_end(state, names).startswith("Ana and Ben have 20 points or more, so the game is over.")
    state = play("lama-row", row("4", ""), "roll", "dice 5 6 6")[0]
    assert ROW.round_end(state, names) == "The row is empty, so the round is over."

    state = play("lama-pile", pile("44LL", "1", "111", passes=1, draw="", length="short"), "pass")[0]
    assert "no card left to turn up" in PILE.round_end(state, names)
    assert PILE.game_end(state, names) == "Ana has more than 20 points, so the game is over. The fewest points wins."


def test_the_worst_miss_is_the_most_that_any_roll_brings():
    game, options = ROW_TABLES[0]
    for state in islice((state for state in choices(game, options, 200) if not state.faces), 0, None, 8):
        hand = state.hands[state.turn]
        rolling = play(game, state, "roll")[0]
        costs = []
        for faces in product(*(sorted(set(die)) for die in lama_row.DICE)):
            after, events = play(game, rolling, f"dice {' '.join(faces)}")
            taken = [event.card for event in events if event.kind is Kind.BUST]
            if after.faces:
                taken = [move[-1] for move in RULE_SETS[game].prompt(after).moves if "take" in move]
            costs += [total(set(hand + cards)) - total(set(hand)) for cards in taken]
        miss = ROW.miss(state)
        assert (miss.most if miss else None) == max(costs, default=None)

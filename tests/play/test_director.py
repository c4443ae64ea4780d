"""Who may move, and when computers and countdowns do. None of it needs a window."""

import pytest

from game.play.director import PATIENCE, THROW, Director, Reason, Refused
from game.play.habits import USUAL_COUNTDOWN, Habits
from game.play.match import History, Match
from game.play.script import Script
from game.play.session import Session
from game.play.setup import Setup
from tests.support.driver import table_of
from tests.support.positions import PILE_DEAL, ROW_DEAL


class Silent:
    """A thinker that never answers."""

    def ask(self, *question):
        pass

    def drop(self, *topics):
        pass


def direct(game="lcr", players=3, moves=(), habits=None, **setup):
    match = Match(Setup(game, table_of(players), **setup), 1)
    for move in moves:
        match.play(move)
    director = Director(Session(match), Silent())
    director.adopt(habits or Habits())
    director.deal()
    return director, match


def refusal(director, seat, number, move):
    before = director.session.match.moves[:]
    with pytest.raises(Refused) as refused:
        director.submit(seat, number, move)
    assert director.session.match.moves == before
    return refused.value.reason


def test_only_the_seat_that_is_asked_may_answer():
    director, match = direct()
    assert refusal(director, 1, director.ask.number, THROW) is Reason.WRONG_SEAT
    director.submit(0, director.ask.number, THROW)
    assert len(match.moves) == 1 and director.ask.seat == 1


def test_nobody_may_answer_for_a_computer():
    director, _match = direct(players="bot,Ana,Ben")
    assert director.ask is None and refusal(director, 0, 0, THROW) is Reason.WRONG_SEAT


def test_a_second_answer_is_stale_even_when_the_same_seat_is_asked_again():
    director, _match = direct("lama-pile", moves=[PILE_DEAL, "dice 4 5 2"])
    first = director.ask
    director.submit(0, first.number, "discard 3")
    assert director.ask.seat == 0 and refusal(director, 0, first.number, "discard 4") is Reason.STALE


def test_an_answer_from_before_an_undo_is_stale():
    director, _match = direct()
    first = director.ask
    director.submit(0, first.number, THROW)
    assert director.undo() and director.ask.seat == 0
    assert refusal(director, 0, first.number, THROW) is Reason.STALE


@pytest.mark.parametrize("move", ["dice . . .", "take 1", "", "deal 123"])
def test_a_person_cannot_name_the_dice(move):
    director, _match = direct()
    assert refusal(director, 0, director.ask.number, move) is Reason.NOT_OFFERED


def test_real_dice_are_named_and_must_be_possible():
    director, match = direct(real_dice=True)
    for move in (THROW, "dice L", "dice W W W"):
        assert refusal(director, 0, director.ask.number, move) is Reason.NOT_OFFERED
    director.submit(0, director.ask.number, "dice L C .")
    assert match.moves == ["dice L C ."]


def test_a_move_is_kept_before_anyone_hears_of_it():
    order = []
    director = Director(Session(Match(Setup("lcr", table_of(3)), 1), lambda match: order.append("kept")), Silent())
    director.follow(lambda step: order.append("heard"))
    director.submit(0, 0, THROW)
    assert order == ["kept", "heard"]


def test_a_computer_pauses_and_waits_for_quiet():
    director, match = direct(players="bot,Ana,Ben")
    director.tick(0.2, quiet=True)
    director.tick(2, quiet=False)
    assert not match.moves
    director.tick(0, quiet=True)
    assert len(match.moves) == 1


def test_a_person_is_waited_for_unless_there_is_a_countdown():
    director, match = direct()
    director.tick(3600, quiet=True)
    director.adopt(Habits(auto_roll=True))
    director.tick(USUAL_COUNTDOWN - 0.1, quiet=True)
    assert not match.moves
    director.tick(0.2, quiet=True)
    assert len(match.moves) == 1


def test_auto_roll_never_chooses_between_rolling_and_sitting_out():
    director, match = direct("lama-row", habits=Habits(auto_roll=True))
    for highlighted in ("quit", "roll"):
        director.steer(highlighted)
        director.tick(3600, quiet=True)
        assert director.ask.countdown is None and len(match.moves) == 1


def test_a_computer_that_gets_no_answer_plays_as_steady():
    deal = PILE_DEAL
    director, match = direct("lama-pile", "expert,Ana,Ben", [deal, "dice 4 5 2"])
    director.tick(PATIENCE - 0.1, quiet=True)
    assert len(match.moves) == 2
    director.tick(0.2, quiet=True)
    assert match.moves[-1] == "discard 4"


def test_a_script_may_end_between_the_choice_to_roll_and_the_dice():
    moves = [ROW_DEAL, "roll"]
    script = Script(History(Setup("lama-row", table_of(3), real_dice=True), 1, moves))
    for _ in range(5):
        script.tick(1, quiet=True)
    assert script.over and script.session.match.moves == moves

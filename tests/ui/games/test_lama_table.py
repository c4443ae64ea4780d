"""The Lama Dice table, as a player sees and presses it."""

from dataclasses import replace

import pygame
import pytest

from game.advice.hints import Hint, Why
from game.play.director import Refused
from game.rules import Kind
from game.ui.art.frame import flatten
from game.ui.games.lama import burden
from tests.support.driver import FAMILY
from tests.support.gallery import mid_beat
from tests.support.monkey import fanned_cards


def pile(launch, hand="24456L", top="4", dice="5 4 4", players=2, **flags):
    driver = launch(game="lama-pile", players=players, **{"pace": "instant", **flags})
    driver.rig(hands=(hand,) * driver.match.state.seats, pile=top)
    driver.force(f"dice {dice}")
    driver.until(lambda: driver.resting, step=0.05)
    return driver


def row(launch, hands, dice, pace="instant", **fields):
    driver = launch(game="lama-row", players=len(hands), pace=pace)
    driver.rig("roll", hands=hands, **fields)
    driver.force(f"dice {dice}")
    return driver


def picture(driver):
    return pygame.image.tobytes(flatten(*driver.app.picture()), "RGB")


def test_a_tap_on_a_fanned_card_plays_that_card_alone(launch):
    driver = pile(launch)
    assert fanned_cards(driver) == "24456L"
    driver.press("table discard 4")
    assert driver.match.state.hands[0] == "2456L"


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
def test_the_hand_is_large_and_large_text_leaves_it_so(seats, size, launch):
    def card(text_size):
        driver = pile(launch, players=",".join(FAMILY[:seats]), size=size, text_size=text_size)
        return driver.control("table discard 5").rect.height / driver.app.look.unit

    assert 170 < card(100) <= card(200)


def test_one_press_plays_all_and_one_undo_takes_it_all_back(launch):
    driver = pile(launch, hand="1445")
    before = driver.moves[:]
    driver.key("space")
    assert driver.moves[len(before) :] == ["discard 4", "discard 4", "discard 5"]
    driver.key("u")
    assert driver.moves == before
    driver.press("discard 4", "discard 4")
    driver.key("u")
    assert driver.moves == [*before, "discard 4"]


def test_a_run_with_a_move_that_is_not_offered_makes_none(launch):
    driver = pile(launch, hand="1445")
    ask, before = driver.presenter.ask, driver.moves[:]
    with pytest.raises(Refused):
        driver.scene.director.submit_run(ask.seat, ask.number, ("discard 4", "discard 1"))
    assert driver.moves == before


def test_the_arrows_reach_every_choice_and_each_looks_different(launch):
    played, pictures = set(), set()
    for steps in range(4):
        driver = pile(launch, hand="1445")
        made = len(driver.moves)
        for _ in range(steps):
            driver.key("right")
        pictures.add(picture(driver))
        driver.key("space")
        played.add(", ".join(driver.moves[made:]))
    assert played == {"discard 4", "discard 5", "discard 4, discard 4, discard 5", "pass"}
    assert len(pictures) == 4


def test_a_tap_on_a_card_that_cannot_be_played_says_why_and_plays_nothing(launch):
    driver = pile(launch)
    before = driver.moves[:]
    driver.press("table why 2")
    assert "This card doesn’t fit. Only a 4 or a 5 fits on a 4." in driver.words()
    assert driver.moves == before
    driver.press("discard 4")
    assert "doesn’t fit" not in driver.words()


@pytest.mark.parametrize(("dice", "move"), [("2 1 1", "discard 2"), ("5 L L", "take 5")])
def test_a_single_card_waits_for_its_tap(dice, move, launch):
    driver = row(launch, ("23", "44"), dice, row="45")
    driver.wait(6)
    assert driver.moves[-1] == f"dice {dice}"
    driver.press(move)
    assert driver.moves[-1] == move


def test_costs_are_shown_before_they_are_paid(launch):
    assert "Pass Take 1 point" in pile(launch).words()
    assert {"+5", "+10"} <= set(row(launch, ("23", "44"), "5 L L").words().split())
    driver = launch(game="lama-row", players=2, pace="instant")
    driver.rig(hands=("44L", "1"))
    assert "Sit out Take 14 points" in driver.words()


def test_a_forced_pass_shows_why_and_its_point_before_it_is_taken(launch):
    driver = pile(launch, hand="112", pace="normal")
    driver.wait(1.5)
    assert "None of your cards fits. Only a 4 or a 5 fits on a 4." in driver.words()
    assert "Take 1 point" in driver.words()
    assert driver.match.state.scores == (0, 0)


def test_a_new_top_card_is_announced_even_at_instant_pace(launch):
    driver = pile(launch)
    driver.rig(passes=1, draw="2" * 9)
    driver.press("pass")
    assert "Everyone passed, so a 2 is turned up" in driver.words()
    assert "New!" in driver.words()


def test_a_bust_says_why(launch):
    driver = row(launch, ("12", "44"), "5 4 L", pace="normal", row="123")
    assert mid_beat(driver, [Kind.BUST], 0.2)
    assert "No die matches a card in the hand or in the row." in driver.words()


def test_a_returned_chip_shows_its_minus(launch):
    assert "−10" in row(launch, ("12", "44"), "L L L", scores=(12, 0)).words()


def test_the_last_round_is_counted_and_the_end_explained_before_anyone_wins(launch):
    driver = row(launch, ("12", "446"), "5 4 L", pace="normal", row="123", scores=(38, 0))
    seen = []
    while "Who wins?" not in driver.words():
        seen.append(driver.words())
        driver.send(after=0.05)
    assert not any("Ben wins" in words for words in seen)
    assert any("Ben’s cards Cards that are alike count once" in words for words in seen)
    assert "+10" in driver.words()
    assert "Ana has 40 points or more, so the game is over." in driver.words()
    driver.key("space")
    driver.wait(0.5)
    assert "Ben wins!" in driver.words()


def test_a_press_finishes_the_counting_and_then_all_is_still(launch):
    driver = row(launch, ("12", "446"), "5 4 L", pace="normal", row="123")
    driver.rest()
    driver.key("space")
    assert "Ana leads, with the fewest points." in driver.words()
    driver.wait(2)
    assert not driver.scene.update(0.1)


def test_a_computers_hand_is_fanned_face_down(launch):
    driver = pile(launch, players="bot,Ana", pace="normal")
    assert fanned_cards(driver) == "??????"
    assert not driver.scene.controls


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 100), ((1920, 1080), 100), ((1280, 800), 200)], ids=str)
def test_the_llama_has_room_and_says_every_reason_whole(seats, size, text_size, launch):
    driver = pile(launch, players=",".join(FAMILY[:seats]), size=size, text_size=text_size)
    assert driver.stage.board.coach.picture("llama").height > 90 * driver.app.look.unit
    director = driver.scene.director
    for why in Why:
        hint = Hint("discard 4", why)
        director.ask = replace(director.ask, hint=hint)
        assert driver.stage.teller.advice(hint) in driver.words()


def test_the_coachs_chances_are_words_with_a_figure(launch):
    driver = launch(game="lama-row", players=2, pace="instant", coach=True)
    driver.rig(hands=("123456", "44"))
    assert "almost always" in driver.words()
    assert "96.3%" in driver.words()


def test_auto_roll_admits_that_it_leaves_the_llama_row_to_people(launch):
    driver = launch(game="lama-row", players=2, pace="instant")
    driver.key("a")
    assert "you choose each roll yourself" in driver.words()


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_card_that_must_wait_its_turn_says_which_comes_first(text_size, launch):
    driver = pile(launch, "112356", "4", "1 2 6", players=4, size=(1366, 768), text_size=text_size)
    driver.words()
    driver.press("table why 6")
    assert "Not yet. Start with the 5." in driver.words()
    driver.press("table why 1")
    assert "Only a 4 or a 5 fits on a 4" in driver.words()


def test_pass_never_lies_where_play_all_does(launch):
    play_all = pile(launch).control("play all").rect
    assert not pile(launch, "34466L", "6", "5 4 1").control("pass").rect.colliderect(play_all)


@pytest.mark.parametrize("coach", [False, True])
def test_a_plain_press_rolls_although_it_would_be_wise_to_sit_out(coach, launch):
    driver = launch(game="lama-row", players=2, pace="instant", coach=coach, size=(640, 480))
    felt = driver.stage.board.layout.middle.move(0, -10).midtop
    for press in (lambda: driver.key("space"), lambda: driver.key("return"), lambda: driver.click(felt)):
        driver.rig(hands=("1", "23456L"), scores=(0, 30), quit=(1,))
        driver.settle()
        assert driver.sensible_move() == "quit"
        assert not coach or driver.presenter.ask.hint.move == "quit"
        made = len(driver.moves)
        press()
        assert driver.moves[made] == "roll"
        driver.scene.undo()


def test_neither_answer_is_lit_until_someone_steers(launch):
    driver = launch(game="lama-row", players=2, pace="instant")
    pictures = [picture(driver)]
    for _ in range(2):
        driver.key("right")
        pictures.append(picture(driver))
    assert len(set(pictures)) == 3 and driver.presenter.ask.suggestion == "roll"
    driver.key("right")
    driver.key("space")
    assert driver.moves[-1] == "quit"


def test_the_gamble_is_shown_and_the_last_player_in_is_warned(launch):
    driver = launch(game="lama-row", players=2, pace="instant")
    driver.rig(hands=("334466", "12"))
    assert "No match: up to +10" in driver.words() and "whole row" not in driver.words()
    driver.rig(quit=(1,), row="1256L")
    assert "No match: +18" in driver.words() and "One miss, and you take the whole row!" in driver.words()


def test_a_tap_on_a_die_plays_its_card_or_says_why_not(launch):
    driver = pile(launch, "2256L", "4", "2 5 1")
    assert "A die matches, but the card must fit too. Only a 4 or a 5 fits on a 4." in driver.words()
    driver.press("table die 0")
    assert driver.moves[-1] == "dice 2 5 1"
    driver.press("table die 1")
    assert driver.moves[-1] == "discard 5"
    driver = row(launch, ("23", "44"), "5 4 L", row="45")
    driver.press("table die 1")
    assert driver.moves[-1] == "take 4"


def scored(launch, seats, **flags):
    driver = launch(game="lama-row", players=",".join(FAMILY[:seats]), pace="instant", **flags)
    hands = ("33446L", "12", "33L", "1456", "2", "556")[:seats]
    driver.rig(hands=hands, scores=(11, 4, 0, 12, 9, 17)[:seats], quit=tuple(range(1, seats)))
    driver.force("quit")
    driver.until(lambda: driver.scene_name == "RoundScores")
    return driver


def test_the_scored_table_marks_who_is_winning_and_who_may_end_the_game(launch):
    driver = scored(launch, 2)
    assert "Mary Beth leads, with the fewest points. Grandma Rose may soon end the game." in driver.words()
    look, layout = driver.app.look, driver.stage.board.layout
    size = max(look.px(76), layout.head * 3 // 5)
    for seat, mark in enumerate((burden.stop_sign, burden.cup)):
        marks = [art.get_rect(topleft=at) for art, at in driver.app.picture()[1] if art is mark(size, look.theme)]
        assert [box.collidelist(layout.seats) for box in marks if box.collidelist(layout.seats) >= 0] == [seat]


@pytest.mark.parametrize("seats", [2, 6])
def test_the_rounds_sums_are_larger_on_the_screen_with_large_text(seats, launch):
    def heights(text_size):
        driver = scored(launch, seats, size=(1024, 768), text_size=text_size)
        screen = driver.screenshot()
        sums = [ink for label, ink in driver.labels() if label.text.startswith("+")]
        assert len(sums) == seats
        white = [pygame.mask.from_threshold(screen.subsurface(ink), "white", (30, 30, 30)) for ink in sums]
        return [max(box.height for box in mask.get_bounding_rects()) for mask in white]

    assert min(heights(200)) > 1.4 * max(heights(100))


@pytest.mark.first_time
def test_play_offers_the_practice_once_for_each_lama_game(launch):
    driver = launch(pace="instant", size=(640, 480))
    driver.press("game lama-row", "main")
    assert "First time?" in driver.words()
    driver.press("skip")
    assert driver.scene_name == "Table"
    driver = launch(pace="instant", size=(640, 480))
    driver.press("main")
    assert driver.scene_name == "Table"
    driver.go.menu()
    driver.press("game lama-pile", "main", "main")
    assert driver.scene_name == "Lesson"
    driver.key("escape")
    assert driver.scene_name == "Table" and driver.match.setup.game == "lama-pile"


@pytest.mark.first_time
def test_the_command_line_offers_no_practice(launch):
    assert launch(game="lama-row", players=2, size=(640, 480)).scene_name == "Table"


def test_the_menu_gives_a_length_for_every_game(launch):
    driver = launch()
    driver.until(lambda: driver.words().count("minute") == 4, step=0, limit=2000)


def test_three_llamas_say_so_when_they_return_nothing(launch):
    for score, words in ((0, "takes no card"), (1, "rolls three llamas")):
        driver = row(launch, ("12", "34"), "L L L", scores=(score, 0))
        driver.rest()
        assert words in driver.words() and ("no card" in driver.words()) == (not score)


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("names", [FAMILY, ("Fox", "Grandma Rose", "Frog", "Bo", "Cy", "Di")], ids=["long", "short"])
def test_the_coachs_chances_are_whole(seats, code, names, launch):
    players = ",".join(names[:seats])
    driver = launch(game="lama-row", players=players, size=(1366, 768), coach=True, pace="instant", language=code)
    for hand in ("223455", "12345L", "2", "12"):
        driver.rig(hands=(hand,) * seats, row="123456L")
        assert "%" in driver.words() and "…" not in driver.words()

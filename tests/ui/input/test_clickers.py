"""Presses that come early, or from a clicker that sends arrows; and watching any saved position."""

import json

import pygame
import pytest

from game.play.setup import Setup
from game.rules import RULE_SETS, Kind
from game.storage.records import replay
from game.storage.upgrades.records import read_record
from game.ui.scenes.table.watch import Watch
from tests.support.driver import key_event, table_of
from tests.support.gallery import fast_forward


def test_right_rolls_and_left_shows_the_roll_again(launch):
    driver = launch(game="lcr", players=4)
    driver.key("right")
    driver.key("right")
    assert len(driver.moves) == 1 and driver.asks_person
    driver.key("left")
    assert driver.now.kind is Kind.ROLLED and "Ana rolls" in driver.words() and len(driver.moves) == 1


def test_a_held_right_is_one_roll(launch):
    driver = launch(game="lcr", players=6, pace="instant")
    for _ in range(40):
        driver.send(key_event(pygame.KEYDOWN, "right"), after=0.1)
    assert len(driver.moves) == 1


def test_the_arrows_still_choose_where_there_is_a_choice_and_right_leaves_the_round_scores(launch):
    driver = launch(game="lama-row", players=2, pace="instant")
    before = driver.presenter.ask.suggestion
    driver.key("right")
    assert driver.presenter.ask.suggestion != before and len(driver.moves) == 1
    fast_forward(driver, lambda: not driver.match.state.playing)
    assert driver.scene_name == "RoundScores"
    driver.key("right")
    assert driver.scene_name == "Table"


@pytest.mark.parametrize(("keys", "move"), [(". l c", "dice . L C"), ("4 . r", "dice L . R")])
def test_the_next_real_dice_can_be_typed_while_chips_still_fly(keys, move, launch):
    driver = launch()
    driver.new_game(Setup("lcr", table_of(4), real_dice=True), ready=True)
    for key in ("l", "c", "r", "return"):
        driver.key(key)
    driver.wait(0.6)
    assert not driver.resting
    for key in keys.split():
        driver.key(key, after=0.05)
        assert not driver.app.blank
    driver.key("return")
    assert driver.moves == ["dice L C R", move]


def test_with_real_dice_a_dot_never_blanks_the_screen_but_b_does(launch):
    driver = launch()
    driver.new_game(Setup("lcr", table_of("bot,Ana,Ben"), real_dice=True), ready=True)
    driver.key(".", after=0)
    assert not driver.app.blank
    driver.key("b", after=0)
    assert driver.app.blank


def test_the_next_move_clears_the_notice_of_an_undo(launch):
    driver = launch(game="lcr", players=4, pace="instant")
    driver.key("space")
    driver.key("u")
    assert "Ana’s turn again" in driver.words()
    driver.key("space")
    assert "again" not in driver.words() and "Ben’s turn" in driver.words()


def watch(driver, game, moves):
    record = {"format": 1, "game": game, "players": [{"name": name} for name in "ABC"], "real_dice": True}
    (path := driver.app.folder / "seen.json").write_text(json.dumps(record | {"moves": moves}))
    driver.scene.open(Watch, replay(read_record(path)))


@pytest.mark.parametrize("game", RULE_SETS)
def test_any_saved_position_can_be_watched(game, launch):
    driver = launch(game=game, players=3, size=(640, 480), pace="fast")
    fast_forward(driver, lambda: len(driver.moves) > 5)
    moves = driver.moves[:]
    driver.go.menu()
    for count in range(len(moves) + 1):
        watch(driver, game, moves[:count])
        match = driver.match
        driver.until(lambda: driver.scene_name == "Menu" or driver.playback.skip())
        assert match.moves == moves[:count]


def test_watching_can_be_paused(launch):
    driver = launch(game="lcr", players=3)
    watch(driver, "lcr", ["dice L C R", "dice . . .", "dice L L L"])
    driver.until(lambda: driver.now.kind is Kind.ROLLED)
    driver.key("p")
    progress = driver.now.progress
    driver.wait(20, step=0.1)
    assert driver.now.progress == progress and len(driver.moves) == 1
    driver.key("space")
    driver.until(lambda: driver.scene_name == "Table")

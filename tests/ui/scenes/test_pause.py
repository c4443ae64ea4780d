"""Pause, and what lies behind it."""

from decimal import Decimal

import pytest

from game.play.bets import SWEETS, Amount, Bet
from game.play.setup import Setup
from game.words.games.registry import game_name
from tests.support.driver import table_of
from tests.support.rough import unpainted

FOR_SWEETS = Bet(Amount(Decimal(1), SWEETS))


@pytest.fixture
def driver(launch):
    with unpainted():
        yield launch(pace="instant", size=(480, 360))


def keys(driver):
    return [control.key for control in driver.scene.controls]


def test_pause_has_at_most_eight_controls_and_undo_only_after_a_move(driver):
    driver.new_game(Setup("lcr", table_of(4), bet=FOR_SWEETS), ready=True)
    driver.key("escape")
    assert "undo" not in keys(driver)
    for key in ("escape", "space", "escape"):
        driver.key(key)
    for text_size, language in ((100, "en"), (200, "de")):
        driver.change(text_size=text_size, language=language)
        assert "undo" in keys(driver) and len(keys(driver)) <= 8


@pytest.mark.parametrize(
    ("game", "options", "offered"),
    [
        ("lcr", {}, {"auto_roll", "chips", "pips"}),
        ("lcr", {"wild": "win"}, {"auto_roll", "coach", "chips", "pips"}),
        ("lama-row", {}, {"coach"}),
    ],
)
def test_settings_and_keys_offer_only_what_applies_to_the_game(game, options, offered, driver):
    driver.new_game(Setup(game, table_of(3), options), ready=True)
    driver.key("escape")
    driver.press("settings")
    found = keys(driver)
    driver.press("tab table")
    assert {key.split()[0] for key in found + keys(driver)} & {"auto_roll", "coach", "chips", "pips"} == offered
    driver.press("main", "rules")
    assert game_name(game) in driver.words() and "Lama Dice" not in driver.words()
    driver.press("keys")
    assert ("coach" in driver.words()) == ("coach" in offered)


def test_playing_for_sweets_is_the_one_setting_that_makes_the_chips_sweets(driver):
    driver.press("settings", "tab table")
    assert "chips poker" in keys(driver) and "chips sweets" not in keys(driver)
    driver.press("main", "options", "prize night", "bet", "play for sweets", "main", "main", "main", "main")
    assert driver.stage.board.style.chips == "sweets"
    driver.new_game(Setup("lcr", table_of(3)))
    assert driver.stage.board.style.chips == "poker"

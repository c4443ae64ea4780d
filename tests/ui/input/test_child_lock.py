"""The child lock, against a toddler who taps twice a second and one who mashes the keys."""

from random import Random

import pygame
import pytest

from game.play.setup import Setup
from game.rules import RULE_SETS, Choose, Kind
from game.ui.table.playback.playback import COMMON_TIMINGS
from tests.support.driver import key_event, table_of
from tests.support.gallery import fast_forward

SIZE = (320, 240)
STEP = 0.1
KEYS = ["space", "return", "left", "right", "up", "down", "tab", "q", "r", "u", "p", "h", "1", "l", "escape", "x"]
GIVING_UP = ("pass", "quit", "done")


def patient(driver, rng, tick):
    """Presses only when asked, and then at once."""
    if driver.scene_name == "RoundScores" or (driver.scene_name == "Table" and driver.asks_person):
        driver.click((8, 230), after=0)


def tapper(driver, rng, tick):
    """Twice a second, and at the worst place whenever there is one."""
    if tick % 5 == 0:
        controls = [control for control in driver.scene.controls if control.key in (*GIVING_UP, "main")]
        driver.click(controls[0].rect.center if controls else (8, 230), after=0)


def masher(driver, rng, tick):
    if tick % 2 == 0:
        driver.key(rng.choice(KEYS), after=0)


def play(launch, folder, game, child):
    """A short game to the scoreboard. Gives the seconds for which each kind of thing was on show."""
    driver = launch(folder=folder, size=SIZE, child_lock=True, pace="fast", reduced_motion=True)
    players = table_of(RULE_SETS[game].seats[0])
    driver.new_game(Setup(game, players, {"length": "short", "stuck": "rescue"}, starter="chosen"))
    match = driver.match
    rng = Random(1)
    seconds = {"game": 0, "win": 0, "seating": 0}
    tick = 0
    while driver.scene_name != "Scoreboard":
        beat = driver.playback.beat
        seconds["game"] += STEP
        if beat and beat.kind is Kind.WON and driver.scene_name == "Table":
            seconds["win"] += STEP
        elif beat and beat.interlude:
            seconds["seating"] += STEP
        child(driver, rng, tick)
        driver.send(after=STEP)
        tick += 1
        assert tick < 10_000
    for later in range(tick, tick + 200):
        child(driver, rng, later)
        driver.send(after=STEP)
    assert driver.scene_name == "Scoreboard" and len(driver.records()) == 1
    return match, seconds


@pytest.mark.parametrize("game", RULE_SETS)
def test_a_toddler_gets_through_a_whole_game_and_neither_hurries_nor_spoils_it(game, launch, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.shell.app.App._draw", lambda *_: None)
    monkeypatch.setattr("game.play.director.Random", lambda: Random(0))
    unhurried, usual = play(launch, tmp_path / "patient", game, patient)
    for child in (tapper, masher):
        match, seconds = play(launch, tmp_path / child.__name__, game, child)
        assert match.moves == unhurried.moves
        assert seconds["game"] >= usual["game"] * 0.98
        assert seconds["seating"] == pytest.approx(usual["seating"])
        assert seconds["win"] >= COMMON_TIMINGS[Kind.WON].seconds - STEP
        for state, move in zip(match.states, match.moves, strict=False):
            assert move not in GIVING_UP or match.rules.prompt(state) == Choose(state.turn, (move,))


@pytest.fixture
def best_to_sit_out(launch):
    driver = launch(game="lama-row", players=2, child_lock=True, size=(640, 480))
    driver.rig(hands=("111", "23456L"))
    assert driver.sensible_move() == "quit"
    driver.wait(2)
    return driver


def test_a_stray_press_rolls_even_when_it_would_be_wise_to_sit_out(best_to_sit_out):
    assert best_to_sit_out.presenter.ask.suggestion == "roll"
    best_to_sit_out.key("q")
    assert best_to_sit_out.moves[1] == "roll"


def test_a_tap_on_its_own_button_sits_out(best_to_sit_out):
    best_to_sit_out.press("quit")
    assert best_to_sit_out.moves[1:] == ["quit"]


def test_the_keyboard_sits_out_with_an_arrow_a_pause_and_enter(best_to_sit_out):
    driver = best_to_sit_out
    driver.key("right")
    driver.key("return", after=0.5)
    assert not driver.moves[1:] and "wait a second" in driver.words()
    driver.key("return", after=1.1)
    assert driver.moves[1:] == ["quit"]


def test_a_tap_on_a_dull_card_says_why_not_and_one_on_the_felt_still_plays(launch):
    driver = launch(game="lama-pile", players=2, child_lock=True, size=(640, 480))
    driver.rig("dice 1 1 1", hands=("25", "11"), pile="4")
    driver.press("table why 2")
    assert driver.moves[-1] == "dice 1 1 1" and "Only a 4 or a 5 fits on a 4." in driver.words()
    driver.click(driver.stage.board.layout.middle.center, after=1.5)
    assert driver.moves[-1] == "discard 5"


@pytest.fixture(params=["Menu", "Scoreboard"])
def between_games(request, launch):
    if request.param == "Menu":
        return launch(child_lock=True, size=(640, 480))
    driver = launch(game="lcr", players=3, child_lock=True, size=(640, 480))
    fast_forward(driver, lambda: False)
    driver.until(lambda: driver.scene_name == "Scoreboard")
    driver.prepare()
    driver.wait(2, step=STEP)
    driver.press("main")
    assert driver.scene_name == "Scoreboard"
    driver.wait(10, step=STEP)
    return driver


def test_a_new_game_needs_a_tap_on_its_own_button(between_games):
    driver = between_games
    page = driver.scene
    for key in ("space", "return", "x"):
        driver.key(key, after=2)
        driver.click((320, 200), after=2)
    assert driver.scene is page
    driver.click(driver.control("main").rect.center, after=2)
    assert driver.scene_name == "Table"


def test_a_grown_up_with_only_a_keyboard_is_told_to_hold_esc_and_can_then_start_a_game(between_games):
    driver = between_games
    driver.key("return", after=2)
    assert "hold the lock, or Esc" in driver.words()
    driver.send(key_event(pygame.KEYDOWN, "escape"))
    driver.wait(2.2, step=STEP)
    driver.send(key_event(pygame.KEYUP, "escape"))
    driver.key("return")
    assert driver.scene_name == "Table" and driver.scene.locked


@pytest.mark.parametrize("text_size", [100, 200])
def test_the_hint_to_hold_the_lock_hides_neither_it_nor_the_turn_nor_the_pile(text_size, launch):
    driver = launch(game="lama-pile", players=4, size=(1366, 768), child_lock=True, text_size=text_size)
    notice = [ink for label, ink in driver.labels() if label.role == "notice"]
    layout = driver.stage.board.layout
    assert notice and all(box.collidelist(notice) < 0 for box in (driver.scene.corner, layout.banner, layout.middle))


def test_the_locks_notice_is_for_a_lone_press_and_never_hides_a_mashers_captions(launch):
    driver = launch(game="lcr", players=8, size=SIZE, child_lock=True, reduced_motion=True)
    driver.key("x")
    for key in ("escape", "space", "escape", "escape", "x", "escape"):
        driver.key(key)
        assert "Child lock" not in driver.words()
    driver.key("escape", after=1.5)
    assert "Child lock" in driver.words()

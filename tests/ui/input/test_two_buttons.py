"""A whole evening with a clicker's Forward and Back, and learning a clicker."""

import json
from random import Random

import pygame
import pytest
from pygame.event import Event

from game.play.setup import Series, Setup
from game.rules import Choose
from game.ui.art.frame import flatten
from game.ui.widgets.buttons import LIGHT_COLOUR
from tests.support.driver import key_event, mouse_event, table_of
from tests.support.gallery import fast_forward

FORWARD = "page down"
BACK = "page up"
ARROWS = {"clicker_forward": "Right", "clicker_back": "Left"}


@pytest.fixture
def table(launch, monkeypatch):
    """Nothing is painted unless a test reads the screen."""
    monkeypatch.setattr("game.ui.shell.app.App._draw", lambda app, seconds: app.end_fade())

    def open_table(setup=None, **flags):
        driver = launch(**{"pace": "instant", "size": (480, 360)} | flags)
        if setup:
            driver.new_game(setup, ready=True)
        return driver

    return open_table


def keys(driver, *names):
    for name in names:
        driver.key(name)


def lit(driver):
    """What Forward would do."""
    scene = driver.scene
    if driver.scene_name != "Table":
        return scene.focused().key
    if scene._bar.lit:
        return scene._bar.lit.key
    if scene.pad:
        return scene.pad.focus
    return "play all" if scene._on_run else driver.presenter.ask.suggestion


def choose(driver, key, forward=FORWARD, back=BACK):
    """Gives the number of presses. A crowd that holds the key is entered, and a row is stepped along."""
    for presses in range(1, 60):
        scene = driver.scene
        if driver.scene_name == "Table":
            closed = scene._victims.group if scene._victims else ()
            on_the_way = key in closed
        else:
            closed = scene._outside
            on_the_way = (closed or scene.focused().row) and key in [control.key for control in scene._lit_stop()]
        arrived = lit(driver) == key and not closed
        driver.key(forward if arrived or on_the_way else back)
        if arrived:
            return presses
    raise AssertionError(f"the light never reached {key}")


def lap(driver, back=BACK):
    """Everything that the light is on before it is home again."""
    seen = [lit(driver)]
    while True:
        driver.key(back)
        if lit(driver) == seen[0]:
            return seen
        seen.append(lit(driver))
        assert len(seen) < 60


@pytest.mark.parametrize(
    ("game", "seats", "options", "flags", "expected"),
    [
        ("lcr", 6, {"wild": "pot"}, {}, {"take"}),
        ("lama-pile", 2, {"length": "short"}, {}, {"discard", "play", "done", "pass"}),
        ("lama-row", 2, {"length": "short"}, ARROWS, {"discard", "play", "done", "roll", "quit", "take"}),
    ],
)
def test_in_a_whole_game_the_light_reaches_every_offered_move_and_forward_makes_it(
    game, seats, options, flags, expected, table
):
    driver = table(Setup(game, table_of(seats), options), **flags)
    forward, back = ("right", "left") if flags else (FORWARD, BACK)
    rng = Random(1)
    offered = set()
    while driver.rest() or driver.scene_name != "Scoreboard":
        prompt = driver.match.prompt
        run = driver.scene._run if driver.scene_name == "Table" else ()
        if driver.scene_name != "Table" or not isinstance(prompt, Choose) or len(prompt.moves) == 1:
            driver.key(forward)
            continue
        made = len(driver.moves)
        choices = [*prompt.moves, *["play all"] * bool(run)]
        assert sorted(lap(driver, back)) == sorted([*choices, "last roll", "undo", "pause"])
        wanted = "roll" if "roll" in choices and rng.random() < 0.7 else rng.choice(choices)
        choose(driver, wanted, forward, back)
        moves = list(run) if wanted == "play all" else [wanted]
        assert driver.moves[made : made + len(moves)] == moves
        offered |= {choice.split()[0] for choice in choices}
    assert offered >= expected


def test_a_wild_takes_from_any_of_29_in_a_dozen_presses(table):
    driver = table(Setup("lcr", table_of(30), {"wild": "win"}))
    for seat in (2, 6, 7, 24, 29):
        driver.rig("dice W . .")
        assert choose(driver, f"take {seat}") <= 12 and driver.moves[-1] == f"take {seat}"
        driver.go.table(driver.go.begin(driver.match.setup), ready=True)
    driver.rig("dice W . .")
    assert choose(driver, "pause") <= 9 and driver.scene_name == "Pause"


def test_three_options_are_changed_between_games_and_play_goes_on_within_20_presses(table):
    driver = table(Setup("lcr", table_of(30)))
    fast_forward(driver, lambda: False)
    driver.until_the_scoreboard()
    way = ("change", "options", "wild win", "dice True", "starter chosen", "main", "main", "main")
    assert sum(choose(driver, key) for key in way) <= 20
    setup = driver.match.setup
    assert driver.scene_name == "Table"
    assert (setup.options["wild"], setup.real_dice, setup.starts_by) == ("win", True, "chosen")


@pytest.mark.parametrize("text_size", [100, 200])
def test_an_overshoot_in_pause_costs_at_most_8_presses(text_size, table):
    driver = table(Setup("lcr", table_of(4)), text_size=text_size)
    keys(driver, FORWARD, "escape", BACK)
    assert choose(driver, "main") <= 8 and driver.scene_name == "Table"


def test_a_crowd_is_one_stop_until_it_is_entered_and_the_light_is_broad(table):
    driver = table(size=(960, 540))
    driver.set_table(Setup("lcr", table_of(30)))
    assert sum(key.startswith("player") for key in lap(driver)) == 1
    box = driver.control("main").rect
    picture = flatten(*driver.app.picture())
    above = [picture.get_at((box.centerx, box.top - up))[:3] for up in range(20)]
    assert above.count(LIGHT_COLOUR) >= 540 / 80
    choose(driver, "player Grandma")
    assert driver.scene_name == "PlayerPage" and "Grandma" in driver.words()


@pytest.mark.parametrize(("game", "faces"), [("lcr", ("C", "L", "L")), ("lama-pile", ("6llama", "2", "2"))])
def test_real_dice_are_entered_corrected_and_confirmed(game, faces, table):
    driver = table(Setup(game, table_of(3), real_dice=True))
    driver.key(FORWARD)
    assert not driver.scene.pad.entered
    assert set(lap(driver)) >= {control.key for control in driver.scene.controls} | {"undo"}
    for key in (f"face {faces[1]}", "erase", *(f"face {face}" for face in faces), "confirm"):
        choose(driver, key)
    assert sorted(driver.moves[-1].split()[1:]) == sorted(face[0] for face in faces)


def test_both_buttons_that_stand_in_for_a_phone_are_reached(table):
    driver = table(Setup("lama-pile", table_of(3)))
    driver.scene.session.on_phones = frozenset({0})
    driver.rig(hands=("24456L",) * 3, pile="4")
    driver.force("dice 5 4 6")
    made = len(driver.moves)
    keys(driver, FORWARD)
    assert len(driver.moves) == made + 1
    driver.key("u")
    keys(driver, BACK, FORWARD)
    assert len(driver.moves) == made and not driver.scene.session.choice_is_private


def test_forward_alone_plays_a_series_from_the_menu_and_begins_another(table):
    driver = table()
    driver.set_table(Setup("lcr", table_of("Ana,Ben,bot"), {"wild": "win"}, series=Series(2)))
    seen = set()
    for _ in range(1500):
        # A ceremony takes no press from a hand that is mashing.
        driver.key(FORWARD, after=1.1 if driver.scene_name == "Show" else 0.31)
        seen.add(driver.scene_name)
        if driver.scene_name == "Table" and not driver.moves and len(driver.records()) == 3:
            assert "Show" in seen
            return
    raise AssertionError(f"stuck in {driver.scene_name}")


def test_back_reaches_every_tab_and_page_of_the_scoreboard_and_the_next_game(table):
    driver = table(Setup("lcr", table_of(14), series=Series(3)), text_size=200)
    fast_forward(driver, lambda: False)
    driver.until_the_scoreboard()
    assert set(lap(driver)) == {control.key for control in driver.scene.controls} >= {"chart", "undo"}
    choose(driver, "tab places")
    assert "1 of" in driver.words()
    choose(driver, "later page")
    assert "2 of" in driver.words()
    choose(driver, "undo")
    assert driver.scene_name == "Confirm"
    driver.key(FORWARD)
    choose(driver, "main")
    assert driver.match.setup.series.number == 2


def test_undo_is_reached_but_never_by_one_button_or_by_turns(table):
    driver = table(Setup("lcr", table_of(8)))
    keys(driver, FORWARD, FORWARD)
    for backs in range(8):
        made = len(driver.moves)
        keys(driver, *[BACK] * backs, FORWARD, FORWARD, FORWARD)
        driver.rest()
        assert driver.scene_name == "Table" and len(driver.moves) >= made
    made = len(driver.moves)
    keys(driver, BACK, BACK, BACK, FORWARD)
    assert "Take back" in driver.words() and len(driver.moves) == made
    choose(driver, "yes")
    assert len(driver.moves) == made - 1


def test_the_last_roll_is_shown_again_in_the_middle_of_a_choice(table):
    driver = table(Setup("lcr", table_of(3), {"wild": "win"}))
    driver.rig("dice W . .")
    choose(driver, "last roll")
    assert "Ana rolls" in driver.words() and not driver.resting


def test_the_countdown_waits_for_the_bar_but_not_for_ever(table):
    driver = table(Setup("lcr", table_of(4)), auto_roll=True, countdown=1)
    for _ in range(2):
        driver.key(BACK, after=0)
    driver.wait(9, step=0.1)
    assert not driver.moves
    driver.wait(2.5, step=0.1)
    assert len(driver.moves) == 1


def test_under_the_child_lock_a_clicker_only_plays(table):
    driver = table(Setup("lama-row", table_of(3)), child_lock=True, **ARROWS)
    rng = Random(2)
    for _ in range(60):
        made = len(driver.moves)
        driver.key(rng.choice(["left", "right", BACK, FORWARD]), after=0.35)
        assert driver.scene_name in ("Table", "RoundScores") and len(driver.moves) >= made
    assert "quit" not in driver.moves and "lit" not in driver.words()


def test_the_hint_shows_only_once_a_clicker_is_in_use(table):
    driver = table(Setup("lcr", table_of(4)))
    keys(driver, "space", "right")
    assert "what’s lit" not in driver.words()
    driver.key(FORWARD)
    assert "Do what’s lit" in driver.words()
    driver.key("escape")
    assert "Move the light" in driver.words()


def learn(driver, *buttons):
    driver.press("settings", "tab table", "learn clicker")
    keys(driver, *buttons)


def test_a_clicker_is_learned_saved_and_forgotten(table):
    driver = table()
    learn(driver, "down", "down")
    assert "Forward already" in driver.words()
    keys(driver, "up", "down")
    assert "Forward: Down arrow. Back: Up arrow." in driver.words()
    driver = table()
    for key in ("settings", "tab table", "forget clicker"):
        choose(driver, key, "down", "up")
    keys(driver, "escape", "down")
    assert driver.scene_name == "Menu" and not table().app.settings.clicker_forward


def test_learning_can_be_cancelled_and_the_old_clicker_stays(table):
    driver = table()
    driver.change(**ARROWS)
    learn(driver, "b", "escape")
    assert not driver.app.blank
    driver.press("learn clicker")
    driver.key("m")
    driver.press("main")
    assert "Forward: Right arrow. Back: Left arrow." in driver.words()


def test_a_held_button_is_one_press_while_learning_and_after(table):
    driver = table()
    learn(driver, "right")
    for _ in range(5):
        driver.send(key_event(pygame.KEYDOWN, "left"), after=0.4)
    assert lit(driver) == "main" and "ready" in driver.words()


def test_mouse_buttons_can_be_learned_but_not_the_left(table):
    def click(button):
        ways = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        driver.send(*(mouse_event(way, (1, 1), button) for way in ways), after=0.4)

    driver = table()
    learn(driver)
    for button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT, pygame.BUTTON_X1, pygame.BUTTON_RIGHT):
        click(button)
    assert "Forward: Mouse button 3. Back: Mouse button 6." in driver.words()


@pytest.mark.parametrize(("forward", "back"), [("n", "b"), ("space", "backspace"), ("tab", "return")])
def test_learned_keys_still_type_a_name(forward, back, table):
    driver = table()
    learn(driver, forward, back, "escape", "escape")
    driver.press("add player")
    for letter in "Ben Lunnx":
        name = "space" if letter == " " else letter.lower()
        typed = Event(pygame.TEXTINPUT, text=letter)
        driver.send(key_event(pygame.KEYDOWN, name), typed, key_event(pygame.KEYUP, name))
    keys(driver, "backspace", "return")
    assert driver.next_table.players[-1].name == "Ben Lunn"


def test_the_same_button_twice_in_the_file_is_no_clicker(table, tmp_path):
    (tmp_path / "data").mkdir()
    saved = {"format": 1, "clicker_forward": "Space", "clicker_back": "Space"}
    (tmp_path / "data" / "settings.json").write_text(json.dumps(saved))
    driver = table()
    driver.key("space")
    assert driver.scene_name == "Table"

"""Choosing a room, and the pages that stand in it."""

import pygame
import pytest

from game.storage.settings import ROOMS
from game.ui.art.theme import HIGH_CONTRAST
from tests.support.gallery import fast_forward

SMALL = (854, 480)


def background(driver):
    return pygame.image.tobytes(driver.app.picture()[0], "RGB")


def is_plain(driver):
    picture = driver.app.picture()[0]
    return len({tuple(picture.get_at((x, x // 2))) for x in range(0, picture.width, 9)}) == 1


def test_a_room_is_chosen_from_the_menu_and_remembered(launch):
    driver = launch(size=SMALL)
    driver.press("room")
    seen = set()
    for room in ROOMS:
        driver.press(f"room {room}")
        seen.add(background(driver))
    assert len(seen) == len(ROOMS)
    assert "Grand hall" in driver.words()
    chosen = background(driver)
    driver = launch(size=SMALL)
    assert background(driver) == chosen
    driver.key("space")
    assert driver.scene_name == "Table"


def test_the_room_can_be_changed_in_mid_game_and_pause_stands_in_it(launch):
    driver = launch(size=SMALL, room="winter")
    winter = background(driver)
    driver = launch(game="lcr", players=3, size=SMALL, pace="instant")
    driver.key("space")
    table, moves = background(driver), list(driver.moves)
    driver.key("escape")
    assert background(driver) != winter
    driver.press("settings", "room", "room winter", "main", "main")
    assert (driver.scene_name, background(driver)) == ("Pause", winter)
    driver.press("main")
    assert background(driver) != table
    assert driver.moves == moves


@pytest.mark.slow_scenery
def test_the_menu_does_not_wait_for_its_room(launch):
    driver = launch(size=SMALL)
    driver.resize((700, 500))
    assert is_plain(driver)
    assert "Play" in driver.words()
    driver.until(lambda: not is_plain(driver))
    assert driver.app.fading
    driver.settle()
    driver.until(lambda: not driver.send(after=0.1), limit=20)


@pytest.mark.slow_scenery
def test_pause_and_the_rounds_scores_are_in_the_room_from_their_first_picture(launch):
    driver = launch(game="lama-pile", players=2, size=SMALL, pace="instant", room="garden")
    driver.key("escape")
    assert not is_plain(driver)
    driver.key("escape")
    fast_forward(driver, lambda: driver.scene_name == "RoundScores")
    assert not is_plain(driver)
    assert not driver.app.services.scenery.painting


@pytest.mark.slow_scenery
def test_in_high_contrast_pages_are_plain(launch):
    driver = launch(size=SMALL, room="winter", high_contrast=True)
    assert is_plain(driver)
    assert driver.app.picture()[0].get_at((0, 0))[:3] == HIGH_CONTRAST.felt


@pytest.mark.parametrize("child_lock", [False, True])
def test_the_menus_lamp_can_be_poked_too(child_lock, launch):
    driver = launch(size=SMALL, child_lock=child_lock)
    heard = []
    driver.app.sounds.play = heard.append
    driver.click((46, 380))
    assert (heard, driver.scene_name) == (["switch"], "Menu")

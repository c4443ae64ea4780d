"""Opening a parcel, using what was in it, and the line that is shown as the players sit down."""

import numpy as np
import pygame
import pytest

from game.evening.parcels import THINGS, TOYS
from game.people.looks import FOUND_HATS
from game.phones import pictures
from game.storage.settings import FOUND_DICE
from game.ui.art.dice.dice import DiceArt
from game.ui.art.dice.finishes import finish_of
from game.ui.art.room.toys import sound_of
from game.ui.art.theme import HIGH_CONTRAST, WARM
from game.ui.phones.painter import paint
from game.ui.scenes.parcels.things import thing_picture
from game.ui.shell.sound.sounds import POKES
from game.words.parcels import thing_name
from tests.support.gallery_parcels import after_a_game, pack, unwrap
from tests.ui.test_looks import contrast, luminance

pytestmark = pytest.mark.usefixtures("no_scenery")


@pytest.fixture
def small(launch):
    return lambda **flags: launch(size=(640, 480), **flags)


def keys(driver):
    return [control.key for control in driver.scene.controls]


def test_one_tap_unwraps_it_and_another_puts_the_hat_on(small):
    driver = small()
    session = after_a_game(driver)
    owner = driver.evening.parcels.after(session).person
    again = driver.control("main").rect
    assert not again.colliderect(driver.control("parcel").rect)
    driver.press("parcel")
    driver.click(driver.control("main").rect.center, after=0.1)
    assert f"A parcel for {owner.name}!" in driver.words() and "Propeller" not in driver.words()
    unwrap(driver)
    assert "Propeller cap" in driver.words()
    driver.press("main")
    assert "parcel" not in keys(driver) and driver.control("main").rect == again
    owner = small().evening.people.now(owner)
    assert owner.hat == "propeller" and paint(pictures.face(owner))


def test_play_again_passes_it_by_and_the_hall_keeps_it(small):
    driver = small()
    after_a_game(driver)
    driver.key("space")
    assert driver.scene_name == "Table"
    driver = small()
    driver.press("hall", "tab found")
    assert "0 of 24 found" in driver.words()
    driver.press("parcel 0")
    unwrap(driver)
    driver.press("not now")
    assert "1 of 24 found" in driver.words() and "Propeller cap" in driver.words()
    assert not any(person.hat for person in driver.evening.people)
    driver.press("back", "player Ben")
    assert {f"hat {hat}" for hat in FOUND_HATS} & set(keys(driver)) == {"hat propeller"}


@pytest.mark.parametrize(("light", "press"), [("tab", "return"), ("page up", "page down")])
def test_keys_and_a_clicker_reach_it_in_one_step(small, light, press):
    driver = small(reduced_motion=True)
    after_a_game(driver)
    driver.key(light)
    driver.key(press)
    unwrap(driver)
    driver.key(press)
    driver.key(press)
    assert driver.scene_name == "Scoreboard" and any(seat.hat for seat in driver.next_table.players)


def test_a_child_opens_it_under_the_lock_and_stays_under_it(small):
    driver = small(child_lock=True, reduced_motion=True)
    after_a_game(driver)
    again = driver.control("main").rect
    driver.touch(driver.control("parcel").rect.center)
    driver.key("escape")
    unwrap(driver)
    assert driver.scene_name == "ParcelPage" and driver.scene.locked
    driver.touch(driver.control("main").rect.center)
    assert driver.scene.locked and any(seat.hat for seat in driver.next_table.players)
    assert driver.control("main").rect == again


def test_with_reduced_motion_it_is_two_still_pictures(small):
    driver = small(reduced_motion=True)
    after_a_game(driver)
    driver.press("parcel")
    frames = set()
    for _frame in range(25):
        frames.add(tuple(driver.app.picture()[1]))
        driver.send(after=0.1)
    assert len(frames) == 2


def test_chips_dice_and_toys_reach_the_table_and_settings(small):
    driver = small(pace="instant", reduced_motion=True)
    driver.press("settings", "tab table")
    assert not [key for key in keys(driver) if key.startswith("dice ") or key == "chips jewels"]
    pack(driver, ["jewels", "gold", "duck"], opened=False)
    after_a_game(driver)
    for _parcel in range(3):
        driver.press("parcel")
        unwrap(driver)
        driver.press("main")
    driver.press("main")
    style = driver.stage.board.style
    assert (style.chips, style.dice, style.toys) == ("jewels", "gold", ("duck",))
    driver = small()
    assert (driver.app.settings.chip_style, driver.app.settings.dice_style) == ("jewels", "gold")
    driver.press("settings", "tab table", "dice ivory", "chips poker", "chips jewels")
    assert (driver.app.settings.chip_style, driver.app.settings.dice_style) == ("jewels", "ivory")


def test_each_thing_has_a_name_and_a_picture_of_its_own(small):
    small()
    drawn = {pygame.image.tobytes(thing_picture(thing, WARM, 40), "RGBA") for thing in THINGS.values()}
    assert len(drawn) == len(set(map(thing_name, THINGS))) == len(THINGS)
    assert set(map(sound_of, TOYS)) <= POKES


@pytest.mark.parametrize(("theme", "least"), [(WARM, 4.5), (HIGH_CONTRAST, 7)], ids=["warm", "high contrast"])
def test_letters_stand_out_on_every_set_of_dice(small, theme, least):
    small()
    for style in FOUND_DICE:
        art = DiceArt(100, finish_of(style, theme))
        for letter in "LCR":
            die = art.lying([letter] * 6, 0, 0)
            face = pygame.surfarray.array3d(die.subsurface(die.get_rect().scale_by(0.55, 0.4).move(0, -14)))
            assert contrast(*np.percentile(luminance(face), [20, 90])) >= least, (style, letter)


@pytest.mark.parametrize("child_lock", [False, True])
def test_the_past_is_shown_and_said_as_they_sit_down_and_one_press_still_rolls(small, monkeypatch, child_lock):
    driver = small(child_lock=child_lock)
    match = after_a_game(driver, "Mia,Gran,Ben").match
    line = f"{match.setup.players[match.state.winners[0]].name} won last time"
    said = []
    monkeypatch.setattr(driver.app.announcer, "say", said.append)
    driver.app.preferences.override(announcer=True)
    driver.press("main")
    assert "Take your seats!" in driver.words() and line in driver.words() and said == [f"{line}."]
    if child_lock:
        driver.rest()
    driver.key("space")
    assert len(driver.moves) == 1 and (child_lock or line not in driver.words())

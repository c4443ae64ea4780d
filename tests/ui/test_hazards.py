"""What goes wrong at parties."""

import errno
import os
from random import Random

import pygame
import pytest
from pygame.event import Event

from game.people.names import clean_name
from game.play.setup import Setup
from game.storage.settings import SettingsFile
from game.ui import launch as launcher
from game.ui.art.text import fonts, text
from game.ui.scenes.table.scene import Table
from game.ui.shell.environment import pygame_problem
from tests.support.driver import GUESTS, finger_event, key_event, mouse_event, table_of
from tests.support.gallery import fast_forward
from tests.support.monkey import KEYS, check_table_shows_the_rules

FELT = (480, 300)


@pytest.fixture
def table(launch):
    """At instant pace, where every accepted press would be another player's roll."""
    return launch(game="lcr", players=6, pace="instant")


def finger(driver, way, number=0):
    return finger_event(way, FELT, driver.app.look.size, number)


@pytest.mark.parametrize("flagged", [True, False])
@pytest.mark.parametrize("order", ["finger first", "mouse first", "mouse on lifting"])
def test_one_touch_is_one_press(flagged, order, table):
    for driver, spot, count in (
        (table, FELT, lambda: len(table.moves)),
        (table, None, lambda: len(table.next_table.players) - 6),
    ):
        if spot is None:
            driver.go.menu()
            spot = driver.control("add computer").rect.center
        down, up = (finger_event(way, spot, driver.app.look.size) for way in (pygame.FINGERDOWN, pygame.FINGERUP))
        press, release = (
            mouse_event(way, spot, touch=flagged) for way in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        )
        events = {"finger first": (down, press, up, release), "mouse first": (press, down, release, up)}.get(
            order, (down, up, press, release)
        )
        driver.wait(1)
        for event in events:
            driver.send(event, after=0.6 if event is up and order == "mouse on lifting" else 0.03)
        assert count() == 1


def test_a_double_click_or_a_palm_is_one_roll(table):
    table.click(FELT)
    table.click(FELT, after=0.25)
    assert len(table.moves) == 1
    table.wait(1)
    for number in range(5):
        table.send(finger(table, pygame.FINGERDOWN, number), after=0.12)
    assert len(table.moves) == 2


def test_a_double_click_on_play_does_not_roll(launch):
    driver = launch()
    spot = driver.control("main").rect.center
    driver.click(spot)
    driver.click(spot, after=0.15)
    assert driver.scene_name == "Table" and not driver.moves


@pytest.mark.parametrize("key", ["space", "return"])
def test_a_held_key_is_one_action_even_across_scenes(key, launch):
    driver = launch(pace="instant")
    for made in (0, 1):
        for _ in range(100):
            driver.send(key_event(pygame.KEYDOWN, key), after=0.05)
        assert len(driver.moves) == made
        driver.send(key_event(pygame.KEYUP, key))


def test_what_is_not_a_press_does_nothing(table):
    for event in (
        Event(pygame.MOUSEWHEEL, y=1),
        mouse_event(pygame.MOUSEBUTTONDOWN, FELT, button=4),
        mouse_event(pygame.MOUSEBUTTONUP, FELT),
        Event(pygame.MOUSEMOTION, pos=FELT),
        finger(table, pygame.FINGERMOTION),
        key_event(pygame.KEYDOWN, "left shift"),
        key_event(pygame.KEYUP, "space"),
        Event(pygame.TEXTINPUT, text=" "),
        Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.2),
        Event(pygame.WINDOWFOCUSGAINED),
    ):
        table.send(event, after=1)
    assert not table.moves and table.scene_name == "Table"


def test_a_minute_of_mashing_with_the_child_lock_on_only_plays(launch):
    driver, rng = launch(child_lock=True, pace="fast", size=(640, 480)), Random(1)
    driver.press("main")
    settings, made = driver.app.settings, {}
    for _ in range(1200):
        key, spot = rng.choice(KEYS[20:]), rng.choice([driver.scene.corner.center, (20, 20), (rng.randrange(640), 440)])
        driver.send(
            rng.choice(
                [
                    key_event(rng.choice([pygame.KEYDOWN, pygame.KEYUP]), key, rng.choice([0, pygame.KMOD_CTRL])),
                    mouse_event(rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), spot),
                    Event(pygame.QUIT),
                ]
            ),
            after=0.05,
        )
        assert driver.app.running and not driver.app.blank and driver.scene_name in ("Menu", "Table", "Scoreboard")
        if driver.scene_name == "Table":
            assert len(driver.moves) >= made.get(driver.match, 0)
            made[driver.match] = len(driver.moves)
    assert sum(made.values()) > 10 and driver.app.settings == settings


@pytest.mark.parametrize("held", ["key", "lock"])
def test_a_two_second_hold_opens_the_child_lock_and_the_screen_explains_it(held, launch):
    driver = launch(game="lcr", players=3, child_lock=True)
    assert "hold the lock, or Esc, for 2 seconds" in driver.words()
    for seconds, scene in ((1.5, "Table"), (2.2, "Pause")):
        ways = (pygame.KEYDOWN, pygame.KEYUP) if held == "key" else (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        down, up = (
            key_event(way, "escape") if held == "key" else mouse_event(way, driver.scene.corner.center) for way in ways
        )
        driver.send(down)
        driver.wait(seconds)
        driver.send(up)
        assert driver.scene_name == scene and not driver.moves


def test_a_gamepad_announced_twice_or_unplugged_stops_nothing(table):
    press = Event(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
    table.send(
        *[Event(pygame.JOYDEVICEADDED, device_index=0)] * 2, press, Event(pygame.JOYBUTTONDOWN, instance_id=1, button=0)
    )
    table.send(*[Event(pygame.JOYDEVICEREMOVED, instance_id=0)] * 2, after=1)
    table.send(press, after=1)
    assert len(table.moves) == 2


def test_a_frame_of_an_hour_ends_the_animation_and_plays_for_nobody(launch):
    driver = launch(game="lcr", players=4, auto_roll=True)
    driver.key("space")
    for _ in range(3):
        driver.send(after=3600)
        assert driver.asks_person and len(driver.moves) == 1


@pytest.mark.parametrize("listed", [1, 2])
def test_a_display_that_is_gone_opens_the_main_one_and_says_so(listed, launch, monkeypatch, tmp_path):
    file = SettingsFile(tmp_path / "data")
    file.note(display=1)
    file.write()
    set_mode = pygame.display.set_mode

    def only_the_main_display(size, flags, display):
        if display:
            raise pygame.error("displayIndex must be in the range 0 - 0")
        return set_mode(size, flags)

    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768)] * listed)
    monkeypatch.setattr(pygame.display, "set_mode", only_the_main_display)
    driver = launch()
    assert "so this is the main one" in driver.words()
    driver.change(volume=10)
    assert SettingsFile(tmp_path / "data").settings.display == 1


def test_losing_the_focus_keeps_the_game_up_and_playing(launch):
    assert not pygame_problem() and os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] == "0"
    driver = launch(game="lcr", players="bot,bot,bot")
    driver.send(Event(pygame.WINDOWFOCUSLOST))
    driver.wait(6, step=0.1)
    assert driver.scene_name == "Table" and len(driver.moves) > 1


def test_resizing_while_chips_fly_lays_the_table_out_afresh(launch):
    driver = launch(game="lcr", players=12)
    driver.key("space")
    for size in ((1024, 768), (1400, 600), (800, 600)):
        driver.wait(0.5)
        driver.resize(size)
        assert all(pygame.Rect((0, 0), size).contains(ink) for _, ink in driver.labels())
    driver.key("f11")
    driver.key("f11")
    driver.rest()
    check_table_shows_the_rules(driver)
    assert driver.app.look.size == driver.app.window.surface.size


def test_without_an_audio_device_the_game_is_silent(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    driver = launch(game="lcr", players=3)
    driver.app.sounds.open()
    driver.key("space")
    driver.rest()
    assert len(driver.moves) == 1 and not pygame.mixer.get_init()


def test_an_idle_menu_draws_nothing_and_lets_the_screen_sleep_but_a_game_does_not(launch):
    driver = launch()
    driver.settle()
    driver.send()
    assert not any(driver.send(after=1) for _ in range(20)) and pygame.display.get_allow_screensaver()
    driver.key("space")
    driver.key("escape")
    assert not pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u200b", ""),
        ("\ufe0f", ""),
        ("A\0na", "Ana"),
        ("\ud800Ana", "Ana"),
        ("x" * 10_000, "x" * 40),
        ("q" + "\u0301" * 200, "q" + "\u0301" * 4),
    ],
    ids=ascii,
)
def test_an_awkward_name_is_cleaned_shortened_or_refused(typed, name, launch):
    assert clean_name(typed) == name
    driver = launch()
    driver.press("add player")
    driver.send(Event(pygame.TEXTINPUT, text=typed))
    driver.key("return")
    if name:
        driver.press("main")
        assert driver.records()[0]["players"][-1]["name"] == name
    else:
        assert driver.scene_name == "NameEntry" and "needs at least one letter" in driver.words()


def test_a_name_composed_through_an_input_method(launch):
    driver = launch()
    driver.press("add player")
    driver.send(Event(pygame.TEXTEDITING, text="nainai"))
    assert "nainai" in driver.words()
    driver.key("return")
    driver.send(Event(pygame.TEXTINPUT, text="奶奶"))
    assert "nainai" not in driver.words() and "奶奶" in driver.words()
    driver.key("return")
    assert driver.next_table.players[-1].name == "奶奶"


WORLD = ["Nguyễn", "Ольга", "Σοφία", "奶奶", "سارة", "🦄"]


def test_names_in_any_script_are_drawn_by_a_font_that_has_them(launch):
    driver = launch(game="lcr", players=",".join(WORLD))
    if not all(map(fonts.drawable, WORLD)):
        pytest.skip("this machine lacks the fonts")
    assert [label.text for label, _ in driver.labels() if label.role == "name"] == WORLD
    for name in WORLD:
        (run,) = fonts.runs(name)
        face = fonts.font(run.path, 30)
        letter, box = (
            pygame.image.tobytes(face.render(char + " ", True, "white"), "RGBA") for char in (name[0], "\U0010fffd")
        )
        assert letter != box


def test_right_to_left_names_are_joined_and_read_from_the_right(launch):
    launch()
    if not fonts.drawable("سارة علي"):
        pytest.skip("this machine has no Arabic font")
    assert [run.text for run in fonts.runs("Hi سارة علي 12!")] == ["Hi ", "12", " ", "علي", " ", "سارة", "!"]
    assert text.width("سس", 40) < 1.8 * text.width("س", 40)
    # The tall alef comes first, so it is on the right.
    picture = text.line("اس", 80, (0, 0, 0))
    ink = picture.get_bounding_rect()
    assert picture.subsurface(ink.move_to(height=10)).get_bounding_rect().left > ink.width / 2


def test_a_name_that_no_font_can_draw_becomes_its_seat_number(launch, monkeypatch):
    monkeypatch.setattr(fonts, "_installed", dict)
    driver = launch(game="lcr", players="Nguyễn,爷爷,Ольга")
    assert [label.text for label, _ in driver.labels() if label.role == "name"] == ["Nguyễn", "Player 2", "Ольга"]
    assert driver.records()[0]["players"][1]["name"] == "爷爷"


def test_long_names_shrink_then_shorten_and_twins_stay_apart(launch):
    driver = launch()
    long = "Wolfeschlegelsteinhausen Bergerdorff"
    driver.new_game(Setup("lcr", table_of(f"Al,Alexandrina Rosa,{long},{long}")))
    short, shrunk, first, twin = (place.label for place in driver.stage.board.layout.places)
    assert " ".join(shrunk.lines) == "Alexandrina Rosa" and shrunk.size < short.size
    assert first.lines[0].endswith("…") and first.lines[1] == "Bergerdorff" and twin.lines[1] == "Bergerdorff 2"


@pytest.mark.parametrize(("game", "seats", "told"), [("lcr", 2, "3 to 30"), ("lama-row", 25, "24 players at most")])
def test_too_many_or_too_few_players_gives_the_range(game, seats, told, launch):
    driver = launch()
    driver.paste("\n".join(GUESTS[:seats]))
    driver.press("main", f"game {game}", "main")
    assert driver.scene_name == "Menu" and told in driver.words()


def test_a_new_game_by_accident_leaves_the_old_one_to_resume(table):
    table.key("space")
    moves, (old,) = table.moves, table.evening.library.folder.glob("*.json")
    table.key("escape")
    table.press("leave", "main")
    table.key("escape")
    table.press("leave", "hall", "tab games", f"resume {old.name}")
    assert table.moves == moves != []


@pytest.mark.parametrize("failure", [errno.ENOSPC, errno.EROFS])
def test_when_saving_fails_play_goes_on_with_one_notice_and_no_move_is_lost(failure, table, monkeypatch):
    def refuse(*_):
        raise OSError(failure, os.strerror(failure))

    table.key("space")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        table.key("space")
        assert os.strerror(failure).lower() in table.words()
        table.wait(15, step=0.1)
        table.key("space")
        assert "can’t save" not in table.words()
        assert len(table.records()[0]["moves"]) == 1 == len(list(table.evening.library.folder.iterdir()))
    table.key("space")
    assert len(table.records()[0]["moves"]) == 4


def test_a_data_folder_that_cannot_exist_stops_nothing(launch, tmp_path):
    (tmp_path / "file").touch()
    driver = launch(folder=tmp_path / "file" / "data", pace="instant")
    driver.key("space")
    assert "can’t save" in driver.words()
    fast_forward(driver, lambda: False)
    driver.press("picture")
    assert "couldn’t be saved" in driver.words()


def test_damaged_settings_are_kept(launch, tmp_path):
    (folder := tmp_path / "data").mkdir()
    (folder / "settings.json").write_text('{"format": 1, "gro')
    driver = launch()
    assert "settings.json: it is damaged" in driver.words()
    driver.key("m")
    assert (folder / "settings-damaged.json").read_text() == '{"format": 1, "gro' and launch().app.settings.mute


def test_an_unexpected_error_keeps_the_game_and_says_where_the_log_is(table, monkeypatch, capsys):
    table.key("space")
    moves, runs = table.moves[:], iter([lambda: 1 / 0, lambda: None])
    monkeypatch.setattr(table.app, "run", lambda: next(runs)())
    assert launcher.play(table.app, launcher.Launch(table.app.folder, resume="")) == 0
    (log,) = (table.app.folder / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text() and str(log) in capsys.readouterr().err
    assert log.name in table.words().replace(" ", "") and "Continue" in table.words() and "--" not in table.words()
    table.key("space")
    assert isinstance(table.scene, Table) and table.moves == moves


def test_a_notice_that_no_press_led_to_appears_on_an_idle_screen(launch):
    driver = launch(pace="instant")
    driver.settle()
    driver.wait(1)
    before = pygame.image.tobytes(driver.screenshot(), "RGB")
    driver.app.notices.add("Phones can join now.")
    driver.send()
    assert pygame.image.tobytes(driver.screenshot(), "RGB") != before

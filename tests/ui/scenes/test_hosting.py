"""Setting the table and running an evening, through the scenes."""

import shutil
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game.play.setup import Setup
from game.rules import RULE_SETS, Roll
from game.storage.settings import SettingsFile
from tests.support.driver import GUESTS, mouse_event, table_of
from tests.support.gallery import fast_forward
from tests.support.gallery_series import roll_until
from tests.support.hosting import standings

TESTS = Path(__file__).parents[2]


def names(driver):
    return [player.name for player in driver.next_table.players]


def finish(driver):
    fast_forward(driver, lambda: False)
    driver.play_to_scoreboard()


def test_players_are_added_dressed_moved_and_removed_and_the_table_is_remembered(launch):
    driver = launch()
    driver.press("add player")
    driver.type("Zoë Li")
    driver.key("return")
    driver.press("player Zoë Li", "animal cow", "hat crown", "colour 7", "chips more", "earlier", "first", "main")
    driver.press("player Panda", "remove", "player Bolt", "level expert", "main")
    driver.press("options", "ending dot", "wild pot", "main")
    table = launch().next_table
    assert [player.name for player in table.players] == ["Fox", "Frog", "Zoë Li", "Sage"]
    zoe = table.players[table.first]
    assert (zoe.name, zoe.avatar, zoe.hat, zoe.colour, zoe.chips) == ("Zoë Li", "cow", "crown", 7, 4)
    assert table.options == {"ending": "dot", "wild": "pot"} and table.players[3].bot == "expert"


def test_a_touch_screen_alone_can_type_a_name(launch):
    driver = launch()
    driver.press("add player", "key 25", "key 14", "key 14", "erase", "letters", "key 14", "main", by=driver.touch)
    assert names(driver)[-1] == "Zoë"


@pytest.mark.parametrize("text_size", [100, 200])
def test_the_keyboard_reaches_every_control(text_size, launch):
    driver = launch(text_size=text_size)
    for page in (None, "options", "player Fox", "seats", "settings"):
        if page:
            driver.press(page)
        seen = set()
        for _ in driver.scene.controls:
            driver.key("tab", after=0)
            seen.add(driver.scene.focused().key)
            assert driver.app.window.surface.get_rect().contains(driver.scene.focused().rect)
        assert seen == {control.key for control in driver.scene.controls}
        driver.key("escape")


def test_twenty_five_pasted_guests_are_shown_first_and_rolling_in_three_presses(launch):
    driver = launch()
    driver.paste(", ".join(GUESTS[:25]))
    assert all(name in driver.words() for name in GUESTS[:25]) and names(driver)[0] == "Fox"
    for _ in range(3):
        driver.key("space")
    (record,) = driver.records()
    assert [player["name"] for player in record["players"]] == GUESTS[:25] and len(record["moves"]) == 1


def test_a_dropped_file_seats_guests_with_their_stakes_or_says_why_not(launch):
    driver = launch()
    driver.send(Event(pygame.DROPFILE, file=str(TESTS / "samples")))
    assert "it is a folder" in driver.words()
    driver.send(Event(pygame.DROPFILE, file=str(TESTS / "samples" / "guests.csv")))
    driver.press("add")
    assert [player.chips for player in driver.next_table.players] == [3, 3, 3, 3, 3, 5, 2, 12]


def test_seats_are_dragged_and_shuffled_and_groups_recalled(launch):
    driver = launch()
    driver.paste("\n".join(GUESTS[:12]))
    driver.press("main", "seats")
    start, end = (driver.control(f"player {name}").rect.center for name in ("Ana", "Cy"))
    driver.send(mouse_event(pygame.MOUSEBUTTONDOWN, start), Event(pygame.MOUSEMOTION, pos=end), after=1)
    driver.send(mouse_event(pygame.MOUSEBUTTONUP, end))
    arranged = names(driver)
    assert arranged[:5] == ["Cy", "Ben", "Grandma", "Ana", "Dev"] and driver.next_table.first == 3
    driver.press("groups", "save group")
    driver.type("Cousins")
    driver.press("main", "main", "shuffle")
    assert names(driver) != arranged and sorted(names(driver)) == sorted(arranged)
    driver = launch()
    driver.press("seats", "groups", "seat Cousins")
    assert names(driver) == arranged


@pytest.mark.full_estimate
def test_the_menu_estimates_the_length(launch):
    driver = launch()
    driver.paste("\n".join(GUESTS))
    driver.press("main")
    driver.app.end_fade()
    driver.settle()
    assert "A game takes about 17 minutes. Two chips each is quicker." in driver.words()


def test_a_clicker_rolls_shows_the_roll_again_and_blanks(launch):
    driver = launch(game="lcr", players=4, pace="instant")
    driver.key("page down")
    driver.key("page up")
    assert not driver.resting and "Ana rolls" in driver.words()
    driver.rest()
    for blank in "b.":
        driver.key(blank)
        assert pygame.transform.average_color(driver.screenshot())[:3] == (0, 0, 0)
        driver.key("page down")
        assert pygame.transform.average_color(driver.screenshot())[1] > 50
    assert len(driver.moves) == 1


def test_a_gamepad_plays_and_pauses(launch):
    driver = launch(pace="instant")

    def button(number):
        driver.send(
            *(Event(way, instance_id=0, button=number) for way in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)), after=0.4
        )

    button(0)
    button(0)
    assert len(driver.moves) == 1
    button(7)
    while driver.scene.focused().key != "leave":
        driver.send(Event(pygame.JOYHATMOTION, value=(-1, 0)), Event(pygame.JOYHATMOTION, value=(0, 0)))
    button(0)
    assert driver.scene_name == "Menu"


def test_the_pause_overlay_changes_settings_for_good_and_shows_the_log(launch):
    driver = launch(game="lcr", players=3)
    driver.key("space")
    driver.rest()
    driver.key("escape")
    driver.press("settings", "pace fast", "tab hear", "volume less", "mute", "main", "rules", "turn log")
    assert "Ana rolls" in driver.words()
    settings = launch().app.settings
    assert (settings.pace, settings.volume, settings.mute) == ("fast", 70, True)


def test_flags_are_not_remembered_and_the_display_is(launch, monkeypatch, tmp_path):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768)] * 2)
    launch(mute=True).press("settings", "tab table", "display 1")
    settings = SettingsFile(tmp_path / "data").settings
    assert (settings.mute, settings.display) == (False, 1)


def test_auto_roll_counts_down_and_can_be_switched_off(launch):
    driver = launch(game="lcr", players=4, pace="instant")
    driver.key("a", after=0)
    driver.wait(0.5)
    assert "5" in driver.words().split()
    driver.wait(4)
    assert "1" in driver.words().split() and not driver.moves
    driver.wait(1)
    driver.key("a")
    driver.wait(12)
    assert len(driver.moves) == 1


def test_the_pointer_hides_when_idle(launch):
    driver = launch()
    driver.wait(3.5)
    assert not pygame.mouse.get_visible()
    driver.send(Event(pygame.MOUSEMOTION, pos=(5, 5)))
    assert pygame.mouse.get_visible()


@pytest.mark.parametrize("game", RULE_SETS)
@pytest.mark.usefixtures("no_scenery")
def test_undo_goes_back_to_a_persons_move_says_so_and_cannot_reroll(game, launch):
    driver = launch(game=game, players="Ana,bot,easy", pace="instant")
    for _ in range(6):
        driver.rest()
        before = driver.moves[:]
        driver.key("space")
        driver.rest()
        if driver.scene_name != "Table":
            break
        after = driver.moves[:]
        driver.key("u")
        assert driver.moves == before == driver.records()[0]["moves"] and "Undone" in driver.words()
        driver.key("space")
        driver.rest()
        assert driver.moves == after
    assert len(before) > 3


def test_a_guest_hands_their_seat_to_the_computer_and_takes_it_back(launch):
    driver = launch(game="lcr", players=4, pace="instant")
    before = driver.match.setup.players
    driver.key("escape")
    driver.press("seats", "seat 0", "mind", "main", "main")
    driver.rest()
    assert len(driver.moves) == 1
    driver = launch(resume="", pace="instant")
    driver.key("escape")
    driver.press("seats", "seat 0", "mind", "main", "main")
    assert driver.match.setup.players == before and "bot" not in driver.records()[0]["players"][0]


@pytest.mark.parametrize(
    ("game", "keys", "move"),
    [
        ("lcr", "l c backspace w .", "dice L W ."),
        ("lcr", "4 1 3", "dice L W ."),
        ("lama-pile", "l 2 6", "dice 6 2 6"),
        ("lama-row", "space 6 1 3", "dice 3 6 1"),
    ],
)
def test_real_dice_are_entered_by_key_corrected_and_confirmed(game, keys, move, launch):
    driver = launch()
    driver.new_game(Setup(game, table_of(3), {"wild": "win"}, real_dice=True), ready=True)
    for key in keys.split():
        driver.key(key, after=0.4 if key == "space" else 0.02)
    assert not any(one.startswith("dice") for one in driver.moves) and not driver.app.blank
    driver.key("return")
    assert driver.moves[-1] == move


def test_real_dice_that_cannot_fall_that_way_are_queried(launch):
    driver = launch()
    driver.new_game(Setup("lama-row", table_of(3), real_dice=True), ready=True)
    driver.press("roll", "face 1", "face 1", "face 1", "confirm")
    assert "can’t show that" in driver.words()
    driver.press("table die 0", "face llama", "confirm")
    assert driver.moves[-1] == "dice L 1 1"


@pytest.mark.parametrize("game", RULE_SETS)
@pytest.mark.usefixtures("no_scenery")
def test_a_whole_game_with_real_dice_on_the_buttons(game, launch):
    driver = launch(pace="instant", size=(640, 480))
    driver.new_game(Setup(game, table_of("Ana,bot,bot"), real_dice=True))
    match = driver.match

    def press():
        if driver.scene_name != "Table" or not isinstance(match.prompt, Roll):
            return driver.key("space")
        marks = {"lama-pile": {"6": "6llama"}, "lama-row": {"L": "llama"}}.get(game, {})
        return driver.press(*(f"face {marks.get(face, face)}" for face in match.chance_move().split()[1:]), "confirm")

    driver.play_to_scoreboard(press)
    assert match.state.winners


@pytest.mark.usefixtures("no_scenery")
def test_a_series_rotates_takes_newcomers_and_survives_restarts(launch):
    driver = launch()
    driver.press("options", "games 3", "main", "main")
    finish(driver)
    driver.until(lambda: "After 1 game" in driver.words(), limit=120)
    driver = launch(seed=2)
    driver.press("continue", "change", "players", "add player")
    driver.type("Late")
    driver.press("main", "player Frog", "remove", "main", "main", "main")
    driver = launch(resume="")
    finish(driver)
    driver.press("main")
    finish(driver)
    records = driver.records()
    assert [record["players"][record["first"]]["name"] for record in records] == ["Fox", "Panda", "Bolt"]
    driver.press("tab series")
    assert "After 3 games" in driver.words() and "Next game" not in driver.words() and "Frog" in driver.words()
    wins = sum(record["players"][record["result"]["winners"][0]]["name"] == "Late" for record in records)
    assert [line for line in standings(driver) if line[0] == "Late"] == [("Late", wins, 2)]
    driver.press("main")
    roll_until(driver, lambda: driver.scene_name == "Show" and driver.scene.can_go_on)
    assert "Continue" not in launch().words()


@pytest.mark.usefixtures("no_scenery")
def test_an_open_series_runs_until_the_host_stops(launch):
    driver = launch()
    driver.press("options", "games 0", "starter spinner", "main", "main")
    driver.until(lambda: "Who goes first?" in driver.words(), limit=30)
    firsts = set()
    for _ in range(4):
        firsts.add(driver.match.setup.first)
        finish(driver)
        driver.press("main")
    finish(driver)
    driver.press("stop", "yes")
    roll_until(driver, lambda: "is champion!" in driver.words())
    assert len(firsts) > 1 and driver.evening.latest.series.length == 5


def test_the_hall_of_fame_counts_resumes_watches_and_deletes_past_a_damaged_file(launch, tmp_path):
    (games := tmp_path / "data" / "games").mkdir(parents=True)
    for case in ("lcr-dot-wins", "lcr-last-holder-takes-the-pot", "pile-one-card-is-free"):
        shutil.copy(TESTS / "cases" / f"{case}.json", games)
    (games / "broken.json").write_text("{")
    driver = launch()
    driver.press("hall")
    assert "Cy 2 wins in 2 games" in driver.words() and "Ana 2 games played" in driver.words()
    driver.press("tab games")
    assert "broken.json can’t be opened" in driver.words()
    before = (games / "lcr-dot-wins.json").read_bytes()
    driver.press("watch lcr-dot-wins.json")
    assert mid_win(driver) and (games / "lcr-dot-wins.json").read_bytes() == before
    driver.until(lambda: driver.scene_name == "Hall")
    driver.press("delete lcr-dot-wins.json", "main")
    assert (games / "lcr-dot-wins.json").exists()
    driver.press("delete lcr-dot-wins.json", "yes", "resume pile-one-card-is-free.json")
    assert not (games / "lcr-dot-wins.json").exists() and "Ben’s turn" in driver.words()


def mid_win(driver):
    driver.until(lambda: "wins!" in driver.words())
    return "Cy wins!" in driver.words()


@pytest.mark.usefixtures("no_scenery")
def test_the_start_goes_round_through_the_menu_too(launch):
    driver = launch()
    for _ in range(3):
        driver.press("main")
        finish(driver)
        driver.press("menu")
    assert [record["first"] for record in driver.records()] == [0, 1, 2]


def test_continue_names_its_game_and_gives_way_to_a_new_table(launch):
    launch(game="lama-row", players="Ana,Ben")
    driver = launch()
    assert "Unfinished: Lama Row, with Ana and Ben." in driver.words()
    driver.paste("A, B, C")
    driver.key("space")
    driver.key("space")
    assert driver.names == ["A", "B", "C"]


def test_typing_on_a_players_page_renames_them(launch):
    driver = launch()
    driver.press("player Fox")
    driver.key("m")
    driver.type("Mum")
    driver.key("return")
    assert names(driver)[0] == "Mum" and not driver.app.settings.mute

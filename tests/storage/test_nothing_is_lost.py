"""Disks that fail, dawdle or hang, and files that are odd."""

import errno
import json
import os
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game.play.match import Match
from game.play.setup import Series, Setup
from game.storage import files
from game.storage.files import MEGABYTE
from game.storage.records import replay
from game.storage.settings import SettingsFile
from game.storage.upgrades.records import read_record
from game.storage.writer import Writer
from game.ui.shell.saving import PATIENCE, RETRY_SECONDS
from tests.cli.test_cli import GOOD
from tests.support.driver import table_of
from tests.support.folders import finish

CLOSE = Event(pygame.QUIT)


@pytest.fixture
def table(launch, disk):
    return launch(game="lcr", players=6, pace="instant")


def saved_moves(driver):
    return [len(record["moves"]) for record in driver.records()]


def shows_outage(driver):
    return "can’t save" in driver.words()


def test_a_failed_save_is_tried_again_at_once(table, disk):
    disk.hiccups = 1
    table.key("space")
    assert saved_moves(table) == [1] and not shows_outage(table)


def test_a_winning_move_that_failed_to_save_is_saved_on_a_timer(table, disk):
    disk.full = True
    finish(table)
    assert shows_outage(table) and "result" not in table.records()[0]
    disk.full = False
    table.wait(RETRY_SECONDS + 0.2)
    assert table.records()[0]["result"]["winners"] and not shows_outage(table)


@pytest.mark.parametrize("way", ["leave", "close", "signal"])
def test_a_failed_save_is_tried_again_on_leaving(way, table, disk):
    disk.full = True
    table.key("space")
    disk.full = False
    if way == "leave":
        table.key("escape")
        table.press("leave")
        assert table.scene_name == "Menu"
    elif way == "close":
        table.send(CLOSE)
        assert not table.app.running
    else:
        table.app.close()
    assert saved_moves(table) == [1]


def test_one_outage_gets_one_notice_and_so_does_the_next(table, disk):
    for _ in range(2):
        disk.full = True
        table.key("space")
        assert shows_outage(table)
        table.wait(12, step=0.1)
        table.key("space")
        table.change(volume=len(table.moves))
        table.new_game(Setup("lcr", table_of(6)))
        table.wait(3, step=0.1)
        assert not shows_outage(table)
        disk.full = False
        table.wait(3, step=0.1)
    assert sorted(saved_moves(table)) == [0, 2, 2]


@pytest.mark.parametrize("where", ["Table", "Scoreboard"])
def test_leaving_unsaved_play_gets_a_warning_and_the_game_can_still_be_continued(where, launch, disk):
    driver = launch(pace="instant")
    disk.full = True
    driver.new_game(Setup("lcr", table_of(3), series=Series(2)))
    driver.key("space")
    moves = driver.moves
    if where == "Table":
        driver.key("escape")
    else:
        finish(driver)
    for answer in ("main", "leave"):
        driver.press("leave" if where == "Table" else "menu")
        assert "can’t be saved: no space left" in driver.words() and "are lost" in driver.words()
        driver.press(answer)
    driver.press("continue")
    assert driver.scene_name == where and not driver.records()
    disk.full = False
    driver.wait(3, step=0.1)
    assert [record["moves"] for record in driver.records()] == [moves]


@pytest.mark.parametrize("then", ["insist", "close again", "the disk is back"])
def test_closing_the_window_warns_of_unsaved_play_even_of_an_earlier_game(then, table, disk, capsys):
    disk.full = True
    table.key("space")
    table.go.menu()
    table.key("b")
    table.send(CLOSE)
    assert table.app.running and not table.app.blank and "Close and lose them" in table.words()
    if then == "insist":
        table.press("leave")
    elif then == "close again":
        table.send(CLOSE)
    else:
        disk.full = False
        table.wait(3, step=0.1)
    assert not table.app.running
    table.app.close()
    assert ("were not saved: no space" in capsys.readouterr().err) == (saved_moves(table) == [0]) == disk.full


def test_a_setting_that_failed_to_save_is_saved_later(table, disk):
    disk.full = True
    table.change(volume=10)
    disk.full = False
    table.wait(3, step=0.1)
    assert SettingsFile(table.app.folder).settings.volume == 10


@pytest.mark.parametrize("held", ["replace", "open"])
def test_a_virus_scanner_that_holds_a_file_goes_unnoticed(held, table, monkeypatch):
    table.change(pips=True)
    real = getattr(Path, held)
    refusals = []

    def scanned(path, *arguments):
        if len(refusals) < 3 and arguments != ("wb",):
            refusals.append(path)
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(files, "_READERS_ARE_LOCKED_OUT", True)
        patch.setattr(Path, held, scanned)
        table.change(volume=10)
        refusals.clear()
        table.key("space")
        assert SettingsFile(table.app.folder).settings.volume == 10
        assert len(refusals) == 3 and not shows_outage(table)
    assert saved_moves(table) == [1]


def test_ten_presses_on_a_slow_disk_are_ten_moves(launch, disk):
    driver = launch(game="lcr", players=12, pace="instant", writer=Writer())
    driver.wait_for_disk()
    for _ in range(10):
        disk.answers.clear()
        driver.key("space", after=0.02)
        driver.change(volume=len(driver.moves))
        driver.wait(0.2)
        disk.answers.set()
        driver.wait_for_disk()
        driver.wait(0.2)
    assert saved_moves(driver) == [10]


@pytest.mark.parametrize("game", ["lcr", "lama-pile", "lama-row"])
@pytest.mark.parametrize(("pace", "real_dice"), [("normal", False), ("instant", False), ("normal", True)])
def test_no_move_is_shown_before_it_is_on_the_disk(game, pace, real_dice, launch, disk):
    driver = launch(pace=pace, writer=Writer())
    driver.new_game(Setup(game, table_of(3), real_dice=real_dice))
    for _ in range(2):
        driver.wait_for_disk()
        driver.rest()
        before = driver.now
        disk.answers.clear()
        driver.force(driver.sensible_move())
        for impatience in ("space", "space", "left", "o", "o"):
            driver.key(impatience)
            now = driver.now
            assert (now.view, now.dice, now.last_turn, now.beat) == (before.view, before.dice, before.last_turn, None)
        disk.answers.set()
        driver.wait_for_disk()
        assert driver.now.beat or driver.now.view != before.view
        assert saved_moves(driver) == [len(driver.moves)]


def test_the_winner_is_not_shown_before_the_win_is_on_the_disk(launch, disk):
    driver = launch(game="lcr", players=3, pace="instant", writer=Writer())
    driver.rig("dice C C C")
    disk.answers.clear()
    driver.force("dice C C C")
    driver.wait(1)
    assert driver.scene_name == "Table" and "wins" not in driver.words()
    disk.answers.set()
    driver.wait_for_disk()
    driver.send()
    assert driver.scene_name == "Scoreboard"


def test_with_game_the_first_press_plays_although_the_deal_had_to_be_saved(launch, disk):
    driver = launch(game="lama-pile", players=3, writer=Writer())
    assert saved_moves(driver) == [1] and driver.asks_person


def test_computers_at_instant_pace_do_not_flash_while_they_wait_for_the_disk(launch, disk):
    driver = launch(game="lcr", players=",".join(["bot"] * 12), pace="instant", writer=Writer())
    shown = []
    for _ in range(50):
        driver.app.saving.writer.wait()
        driver.send(after=0.02)
        if driver.stage.picture().view not in shown:
            shown.append(driver.stage.picture().view)
    assert len(driver.moves) > 20 and len(shown) <= 4


def test_a_disk_that_never_answers_is_reported_and_play_goes_on(launch, disk):
    driver = launch(game="lcr", players=6, pace="instant", writer=Writer())
    driver.wait_for_disk()
    disk.answers.clear()
    driver.key("space")
    driver.wait(PATIENCE + 0.3)
    driver.key("space")
    assert "isn’t answering" in driver.words() and len(driver.moves) == 2 and driver.asks_person
    driver.send(CLOSE)
    assert driver.app.running and "are lost" in driver.words()
    disk.answers.set()
    driver.wait_for_disk()
    assert saved_moves(driver) == [2] and not driver.app.running


def test_closing_waits_for_a_save_that_is_under_way(launch, disk):
    driver = launch(game="lcr", players=6, writer=Writer())
    disk.answers.clear()
    driver.key("space")
    driver.send(CLOSE)
    assert driver.app.running and "Saving" in driver.words() and "lost" not in driver.words()
    disk.answers.set()
    driver.wait_for_disk()
    assert saved_moves(driver) == [1] and not driver.app.running


def test_a_fault_in_a_save_is_not_swallowed(table, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(os, "fsync", lambda _: 1 / 0)
        table.key("space")


def test_a_record_that_a_backup_has_touched_stays_one_game(table):
    table.key("space")
    os.utime(next(table.evening.library.folder.iterdir()), (1, 1))
    table.key("space")
    assert saved_moves(table) == [2]


def test_flags_leave_the_menus_options_as_they_were(launch):
    driver = launch()
    driver.evening.table.choose({"wild": "win"})
    driver.evening.table.set(chosen := replace(driver.next_table, real_dice=True, series=Series(3)))
    driver = launch(game="lcr", players="A,B,C", pace="instant")
    assert not driver.match.setup.options
    finish(driver)
    driver.press("change", "players", "add computer")
    kept = launch().next_table
    assert [player.name for player in kept.players] == ["A", "B", "C", "Bolt"]
    assert (kept.options, kept.real_dice, kept.series) == (chosen.options, True, Series(3))


def put_record(tmp_path, text):
    (path := tmp_path / "data" / "games" / "odd.json").parent.mkdir(parents=True)
    path.write_text(text)
    return path


def test_a_record_at_the_earlier_releases_limit_opens_after_it_has_been_played_on(launch, tmp_path):
    record = GOOD | {"tally": [0] * 3000, "note": ""}
    record["note"] = "x" * (5 * MEGABYTE - len(json.dumps(record, separators=(",", ":"))))
    path = put_record(tmp_path, json.dumps(record, separators=(",", ":")))
    for made in (2, 3):
        driver = launch(resume="")
        driver.key("space")
        assert len(replay(read_record(path)).moves) == made and read_record(path).data["note"] == record["note"]


@pytest.mark.parametrize("button", ["continue", "watch odd.json"])
def test_the_menu_never_waits_for_a_long_record(button, launch, tmp_path, monkeypatch):
    driver = launch()
    put_record(tmp_path, json.dumps(GOOD | {"moves": ["dice . . ."] * 3000}))
    played = []
    play = Match.play
    monkeypatch.setattr("game.play.match.Match.play", lambda match, *move: played.append(move) or play(match, *move))
    # A clock that ticks with each move, so that a frame's share of work is a count.
    monkeypatch.setattr("time.perf_counter", lambda: len(played) * 0.00002 + next(ticks) * 0.000001)
    ticks = iter(range(10**9))

    def frames():
        while True:
            before = len(played)
            driver.send()
            assert len(played) - before < 300
            if not driver.scene.chore:
                return

    driver.go.menu()
    frames()
    if button != "continue":
        driver.press("hall", "tab games")
    played.clear()
    driver.click(driver.control(button).rect.center)
    assert "Opening the game" in driver.words() and len(played) < 1300
    frames()
    assert driver.scene_name == ("Table" if button == "continue" else "Watch")
    if button != "continue":
        driver.go.back()
        driver.send()
        assert driver.scene_name == "Hall"


def test_opening_a_long_record_can_be_cancelled_or_come_to_nothing(launch, tmp_path):
    path = put_record(tmp_path, json.dumps(GOOD | {"moves": ["dice . . ."] * 1200 + ["pass"]}))
    driver = launch(resume=str(path))
    assert driver.scene_name == "Menu" and "move 1201" in driver.words()
    driver.go.resume(path)
    driver.key("escape")
    assert driver.scene_name == "Menu" and "continue" not in [each.key for each in driver.scene.controls]


def test_a_picture_that_fails_half_way_leaves_no_file(table):
    resource = pytest.importorskip("resource", reason="needs a limit on the size of files")
    finish(table)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        table.press("picture")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "couldn’t be saved" in table.words() and not list((table.app.folder / "pictures").iterdir())


def test_a_groups_name_is_cleaned(launch, tmp_path):
    names = ["Fam\0ily", "Family", "\ud800", "x" * 5000]
    groups = {name: [{"name": f"Guest {number}"}] for number, name in enumerate(names)}
    (folder := tmp_path / "data").mkdir()
    (folder / "settings.json").write_text(json.dumps({"format": 1, "groups": groups}))
    driver = launch()
    driver.press("seats", "groups")
    assert "Family 2" in driver.words()
    driver.evening.groups.delete("Group")
    kept = {name: group[0].name for name, group in launch().evening.groups.items()}
    assert kept == {"Family 2": "Guest 0", "Family": "Guest 1", "x" * 40: "Guest 3"}


def test_numbers_that_json_lacks_are_never_written(launch, tmp_path):
    path = put_record(tmp_path, json.dumps(GOOD)[:-1] + ', "started": Infinity, "odd": [NaN, {"big": -1e999}, 1.5]}')
    (settings := tmp_path / "data" / "settings.json").write_text('{"format": 1, "odd": NaN}')
    driver = launch(resume="")
    driver.key("space")
    driver.key("m")
    record, stored = (json.loads(file.read_text(), parse_constant=pytest.fail) for file in (path, settings))
    assert record["odd"] == [None, {"big": None}, 1.5] and record["started"][:2] == "20" and stored["mute"]

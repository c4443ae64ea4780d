"""A finished game stays as it ended, and a series goes on from its latest game alone."""

import json
import os

import pytest

from game.play.setup import Series, Setup
from tests.support.driver import table_of
from tests.support.hosting import keys
from tests.support.shelf import played, shelve

pytestmark = pytest.mark.usefixtures("no_scenery")


def finish(driver):
    while not driver.match.state.winners:
        driver.force(driver.sensible_move())
    driver.until(lambda: driver.scene_name == "Scoreboard")


def after_game_one(launch, **setup):
    driver = launch(pace="instant")
    driver.new_game(Setup("lcr", table_of(3), series=Series(3), **setup))
    finish(driver)
    (path,) = driver.evening.library.folder.iterdir()
    return driver, path


def results_of(path, launch):
    driver = launch(pace="instant", seed=5)
    driver.press("hall", "tab games", f"resume {path.name}")
    assert driver.scene_name == "Scoreboard"
    return driver


def delete_database(folder):
    for path in folder.glob("circle*.db*"):
        path.unlink()


def series_of(driver):
    """Each game's number in its series, and how many people that has standings for."""
    games = [past.game for past in driver.evening.hall.past_games(0, 9)]
    return sorted((game.series.number, len(driver.evening.archive.standings(game))) for game in games)


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("way", ["hall", "--resume", "--resume FILE"])
def test_a_past_game_cannot_be_undone(way, real_dice, launch):
    _, path = after_game_one(launch, real_dice=real_dice)
    before = path.read_bytes()
    driver = results_of(path, launch) if way == "hall" else launch(resume=str(path) if "FILE" in way else "")
    driver.key("u")
    assert driver.scene_name == "Scoreboard" and "undo" not in keys(driver) and path.read_bytes() == before


def test_a_game_that_has_just_ended_can_still_be_undone(launch):
    driver, _ = after_game_one(launch, real_dice=True)
    driver.press("undo")
    assert driver.scene_name == "Table" and "result" not in driver.records()[0]


@pytest.mark.parametrize("then", ["nothing", "renamed", "database deleted", "game 1 touched"])
def test_a_series_never_forks(then, launch):
    driver, path = after_game_one(launch)
    driver.press("main")
    before = path.read_bytes()
    if then == "renamed":
        path = path.rename(path.with_stem("first"))
    elif then == "database deleted":
        delete_database(driver.app.folder)
    elif then == "game 1 touched":
        path.touch()
    driver = results_of(path, launch)
    assert "Next game" not in driver.words() and "stop" not in keys(driver)
    driver.press("change", "players", "add computer", "main", "main", "main")
    assert series_of(driver) == [(1, 0), (1, 3), (2, 3)] and path.read_bytes() == before


def test_nor_does_a_series_of_the_first_release(launch, tmp_path):
    first = played(series=Series(3))
    path = shelve(tmp_path / "data", "first", first, 2, released=True)
    second = shelve(tmp_path / "data", "second", played(moves=1, series=Series(3, 2)), 1, released=True)
    record = json.loads(second.read_text())
    record["series"]["standings"] = [{"name": seat.name, "games": 1, "wins": 0} for seat in first.setup.players]
    second.write_text(json.dumps(record))
    assert "Next game" not in results_of(path, launch).words()


def test_a_series_can_go_on_after_other_games_even_of_a_series_just_like_it(launch):
    driver, path = after_game_one(launch)
    winners = driver.records()[0]["result"]["winners"]
    while True:
        driver.new_game(Setup("lcr", table_of(3), series=Series(3)))
        match = driver.match
        finish(driver)
        if list(match.state.winners) == winners:
            break
    driver.press("main")
    driver = results_of(path, launch)
    driver.press("main")
    assert driver.match.setup.series.number == 2


def test_guests_added_between_two_games_are_kept(launch):
    driver, path = after_game_one(launch)
    played_by = json.loads(path.read_text())["players"]
    driver.press("change", "players", "add computer")
    driver = launch(resume="")
    driver.press("main")
    assert driver.names == ["Ana", "Ben", "Grandma", "Bolt"] and driver.match.setup.series.number == 2
    assert json.loads(path.read_text())["players"] == played_by


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("database", ["kept", "deleted"])
@pytest.mark.parametrize("way", ["--resume", "Continue"])
def test_the_game_last_played_is_resumed_whatever_the_file_times(way, database, released, launch, tmp_path):
    old = shelve(tmp_path / "data", "old", played(("Old", "Older", "Oldest"), moves=1), 48, released)
    launch(game="lcr", players=3).key("space")
    later = old.stat().st_mtime + 100 * 3600
    os.utime(old, (later, later))
    if database == "deleted":
        delete_database(tmp_path / "data")
    driver = launch(resume="" if way == "--resume" else None)
    if way == "Continue":
        driver.press("continue")
    assert driver.names[0] == "Ana"


def test_an_old_game_that_is_played_on_becomes_the_last_played(launch, tmp_path):
    old = shelve(tmp_path / "data", "old", played(("Old", "Older", "Oldest"), moves=1), 48, released=True)
    launch(game="lcr", players=3).key("space")
    launch(resume=str(old)).key("space")
    delete_database(tmp_path / "data")
    assert launch(resume="").names[0] == "Old"


def test_a_result_stands_when_an_earlier_state_of_its_record_is_put_back(launch, tmp_path):
    shelve(tmp_path / "data", "old", played(), 2)
    before = launch().evening.hall.ranking()
    shelve(tmp_path / "data", "old", played(moves=1), 2)
    driver = launch()
    assert "continue" not in keys(driver) and driver.evening.hall.ranking() == before

"""The series is the host's: its standings, and changes between its games."""

import json
from dataclasses import replace

import pytest

from game.evening import series
from game.evening.series import ranked
from game.people.register import People
from game.people.seat import everyone
from game.people.teaming import in_teams
from game.play.match import Match
from game.play.scores import scores
from game.play.setup import ENDLESS, Series, Setup
from tests.support.driver import GUESTS, table_of
from tests.support.gallery_series import to_scoreboard
from tests.support.gallery_settling import finish
from tests.support.hosting import standings
from tests.support.shelf import played, shelve

pytestmark = pytest.mark.usefixtures("no_scenery")


def standings_so_far(driver):
    return driver.evening.archive.standings(driver.evening.latest)


def after_game_one(launch, length=3):
    driver = again(launch)
    setup = Setup("lcr", table_of(4), series=Series(length))
    return to_scoreboard(driver, played_out(Match(setup, 1)))


def again(launch, **flags):
    return launch(pace="instant", size=(480, 360), **flags)


def played_out(match):
    while not match.state.winners:
        match.play(match.chance_move())
    return match


def lines_after(*matches):
    people = People(everyone(matches[0].players_at(0)))
    return series.standings([scores(match, match.state.winners) for match in matches], people)


def test_places_tell_a_crowd_apart_and_wins_come_first():
    lines = lines_after(*(played(GUESTS[:24], seed=number, series=Series(3, number)) for number in (1, 2, 3)))
    places = [place for place, _line in ranked(lines)]
    assert max(places.count(place) for place in places) <= 2
    assert [line.wins for line in lines] == sorted((line.wins for line in lines), reverse=True)
    assert sum(line.points for line in lines) == pytest.approx(3 * 24 * 50, abs=30)


def test_each_member_of_a_team_has_a_line_and_whoever_left_comes_last():
    match = Match(Setup("lcr", in_teams(table_of(8), 4), series=Series(3)), 1)
    match.play("leave 3")
    lines = lines_after(played_out(match))
    assert [line.wins for line in lines] == [1, 1, 0, 0, 0, 0, 0, 0]
    assert {(line.person.name, line.points, line.games) for line in lines[-2:]} == {("Finn", 0, 1), ("Gus", 0, 1)}
    assert all(line.person.avatar for line in lines) and lines[-3].points > 0


def test_standings_of_the_first_release_carry_on(launch, tmp_path):
    path = shelve(tmp_path / "data", "old", played(series=Series(ENDLESS, 5)), 1, released=True)
    record = json.loads(path.read_text())
    record["series"]["standings"] = [{"name": "Ana", "games": 4, "wins": 3}, {"name": "Zed", "games": 4, "wins": 1}]
    path.write_text(json.dumps(record))
    driver = again(launch, resume="")
    assert "After 5 games, Ana leads" in driver.words() and "Zed" in driver.words()
    driver.press("main")
    finish(driver)
    assert {name: games for name, _wins, games in standings(driver)} == {"Ana": 6, "Zed": 4, "Ben": 2, "Cy": 2}


@pytest.mark.parametrize("where", ["scoreboard", "menu"])
def test_the_game_its_options_the_dice_and_the_length_change_and_survive_a_kill(where, launch):
    driver = after_game_one(launch)
    driver.press("change" if where == "scoreboard" else "menu")
    driver.press("game lama-row", "options", "length short", "dice True", "games more")
    driver = again(launch)
    driver.press("continue")
    assert "Next game · Lama" in driver.words() and "Real dice" in driver.words()
    assert "Game 1 of 4" in driver.words()
    driver.press("main")
    setup = driver.match.setup
    assert (setup.game, setup.options["length"], setup.real_dice) == ("lama-row", "short", True)
    assert (setup.series.number, setup.series.length, len(standings_so_far(driver))) == (2, 4, 4)


def test_changes_in_the_menu_during_a_game_are_for_the_next_and_say_so(launch):
    driver = after_game_one(launch)
    driver.press("main")
    assert "Your changes" not in again(launch, resume="").words()
    driver = again(launch)
    driver.press("options", "ending dot", "games 1", "main", "continue")
    assert "Your changes are for the next one" in driver.words() and "ending" not in driver.match.setup.options
    finish(driver)
    driver.press("main")
    assert driver.match.setup.options["ending"] == "dot" and driver.match.setup.series.length == 3


def test_whoever_left_stays_gone_when_the_seats_are_changed_in_the_menu(launch):
    driver = again(launch)
    driver.set_table(Setup("lcr", table_of(4), series=Series(3)))
    driver.press("main")
    driver.scene.session.play("leave 1")
    driver.go.leave()
    assert [player.name for player in driver.next_table.players] == ["Ana", "Grandma", "Cy"]


def test_changes_in_the_menu_leave_an_earlier_series_alone(launch, tmp_path):
    old = shelve(tmp_path / "data", "old", played(series=Series(3)), 2)
    shelve(tmp_path / "data", "new", played(), 1)
    again(launch).press("game lama-row")
    driver = again(launch, resume=str(old))
    driver.press("main")
    assert driver.match.setup.game == "lcr" and again(launch).next_table.game == "lama-row"


def test_a_series_cannot_be_made_shorter_than_its_next_game(launch):
    driver = after_game_one(launch)
    driver.press("change", "options", "games less", "games less", "main", "main", "main")
    assert replace(driver.match.setup.series, id="") == Series(2, 2)


def test_after_a_single_game_play_again_takes_the_changes(launch):
    driver = after_game_one(launch, length=1)
    assert "Next game" not in driver.words()
    driver.press("change", "options", "ending dot", "games 3", "main", "main", "main")
    assert driver.match.setup.options["ending"] == "dot" and replace(driver.match.setup.series, id="") == Series(3)


def test_a_table_too_large_for_the_new_game_goes_on_in_teams(launch):
    match = played_out(Match(Setup("lcr", table_of(10), series=Series(3)), 1))
    driver = to_scoreboard(again(launch), match)
    driver.press("change", "game lama-row", "main", "main", "main")
    setup = driver.match.setup
    assert [len(seat.members) for seat in setup.players] == [2] * 5 and len(standings_so_far(driver)) == 10

"""The end of a series: the roll-off, and the champion's ceremony."""

from collections import Counter

import pygame
import pytest

from game.evening.roll_off import RollOff, contenders
from game.evening.roll_off_director import Moment
from game.evening.series import Standing
from game.people.person import Person
from game.people.teaming import in_teams
from game.ui.art.text.text import LABELS
from game.ui.scenes.scoreboard.poster import draw_poster
from tests.support.driver import table_of
from tests.support.gallery_series import last_game, roll_until, to_scoreboard
from tests.support.party import InThread, Party

SMALL = {"size": (480, 360), "pace": "instant"}


@pytest.fixture(autouse=True)
def no_drawing_ahead(monkeypatch):
    monkeypatch.setattr("game.ui.table.roll_off_table.RollOffTable.warm_up", lambda table: iter(()))
    monkeypatch.setattr("game.ui.scenes.menu.scene.Menu._ask_length", lambda menu: None)


def tied(launch, players="Ana,Ben,Cy", level=2, **flags):
    return to_scoreboard(launch(**SMALL | flags), last_game(table_of(players), level))


def series(driver):
    return driver.evening.series_after(driver.scene.session)


def titles(driver):
    return sum(fame.series_won for fame in driver.evening.hall.ranking())


def test_a_roll_off_is_fair_and_ties_roll_again():
    ends = [RollOff.among(table_of(3), seed, 1000) for seed in range(600)]
    assert all(160 < wins < 240 for wins in Counter(end.winner for end in ends).values())
    assert any(len(end.rounds) > 2 for end in ends)
    for end in ends:
        assert end.rounds[-1].leaders == (end.winner,)
        assert [later.sides for later in end.rounds[1:]] == [earlier.leaders for earlier in end.rounds[:-1]]


def test_a_team_is_one_side_and_the_computer_rolls_for_whoever_has_gone():
    teams = in_teams(table_of(6), 3)
    match = last_game(teams, 1)
    lines = [Standing(person, 3, 1) for person in (*teams[0].members, *teams[1].members, Person("Zed"))]
    assert len(RollOff.among(contenders(lines[:2], match), match.seed).champions) == 2
    sides = contenders(lines, match)
    assert sorted((len(side.members), side.away) for side in sides) == [(1, True), (2, False), (2, False)]


def test_a_kill_neither_loses_nor_repeats_a_throw_and_the_champion_is_named_everywhere(launch):
    driver = tied(launch)
    decided = RollOff.among(series(driver).roll_off.sides, driver.scene.session.match.seed, 1000)
    (champion,) = decided.champions
    assert "level on wins" in driver.words()
    driver = launch(**SMALL)
    driver.press("continue", "main")
    driver.key("space")
    driver = launch(**SMALL, resume="")
    assert f"{sum(decided.throws[0])} to beat" in driver.words()
    roll_until(driver, lambda: driver.scene_name == "Show")
    driver.wait(7, step=0.1)
    driver.press("main")
    assert f"{champion.name} is champion!" in driver.words()
    assert (series(driver).roll_off.throws, series(driver).champions) == (decided.throws, (champion,))
    sprites = draw_poster(driver.scene.results, driver.app.look.theme, 0)[1]
    assert f"{champion.name} is champion!" in [LABELS[picture].text for picture, _at in sprites if picture in LABELS]
    driver.press("ceremony")
    assert driver.scene_name == "Show" and "Continue" not in launch(**SMALL).words()


def test_in_a_roll_off_a_tap_on_the_rival_pokes_and_one_on_the_roller_rolls(launch):
    driver = tied(launch)
    driver.press("main")
    director, places = driver.scene.director, driver.scene.board.layout.places
    driver.until(lambda: director.ask)
    driver.click(places[1 - director.roller].figure.center)
    assert director.ask and not director.shown.throws
    driver.click(places[director.roller].figure.center)
    assert director.shown.throws or not director.ask


def test_computers_and_auto_roll_need_no_press(launch):
    driver = tied(launch, "Ana,bot,Cy", 3, auto_roll=True, countdown=1)
    driver.press("main")
    driver.until(lambda: driver.scene_name == "Show", limit=400)


def test_under_the_child_lock_any_press_rolls_and_none_leaves_or_skips_the_ceremony(launch):
    driver = tied(launch, child_lock=True, reduced_motion=True)
    driver.go.title(driver.scene.session)
    driver.send()
    while driver.scene_name == "RollOffScene":
        driver.key("x")
        driver.click((240, 180))
    on = driver.control("main").rect.center
    pictures = set()
    for _ in range(55):
        driver.click(on, after=0.1)
        pictures.add(hash(pygame.image.tobytes(driver.screenshot(), "RGB")))
    assert driver.scene_name == "Show" and len(pictures) <= 3


def test_stopping_early_crowns_the_leader_and_undo_takes_it_back(launch):
    driver = to_scoreboard(launch(**SMALL), last_game(table_of(3), 1, length=5))
    assert not series(driver).champions
    driver.press("stop", "yes")
    for _ in range(40):
        driver.key("space", after=0.1)
    assert "is champion!" in driver.words() and not driver.evening.latest.throws
    assert titles(driver) == 1
    driver.go.undo_the_end(driver.scene.session)
    assert titles(driver) == 0


def test_each_rolls_on_their_own_phone_and_no_phone_learns_the_result_first(launch, monkeypatch):
    monkeypatch.setattr("game.phones.host.Supervisor", InThread)
    driver = tied(launch, level=3)
    party = Party(driver).open()
    party.step = 0.1
    wires = party.seat("Ana", "Ben", "Cy")
    driver.press("main")
    director = driver.scene.director
    while director.shown.winner is None:
        (roller,) = party.until(lambda: [wire for wire in wires if wire.you.get("throw")])
        move = {"do": "move", "ticket": roller.you["ticket"], "move": "throw"}
        assert roller.you["name"] == director.shown.sides[director.roller].name
        assert party.refusal(next(wire for wire in wires if wire is not roller), **move) == "wrong seat"
        roller.say(**move)
        party.still(lambda roller=roller: roller.you["headline"] == "Look at the big screen!")
        assert party.refusal(roller, **move) == "stale"
        party.until(lambda: director.moment is Moment.READING)
    party.until(lambda: sum("You are champion!" in wire.you["headline"] for wire in wires) == 1)
    assert "is champion!" in driver.words()
    party.close()

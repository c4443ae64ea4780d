"""People come and go, as the host sees it: through the pause menu's Seats."""

import pytest

from game.play.setup import Series, Setup
from game.rules import Kind
from tests.support.driver import table_of
from tests.support.gallery import fast_forward
from tests.support.hosting import hall
from tests.support.monkey import check_table_shows_the_rules
from tests.support.rough import rough_advice

SMALL = (640, 360)

pytestmark = pytest.mark.usefixtures("no_scenery")


def seats_page(driver):
    driver.key("escape")
    driver.press("seats")


def at_beat(driver, kind, share):
    playback = driver.playback
    driver.until(lambda: playback.beat.kind is kind and playback.progress >= share, step=0.1)


def name_latecomer(driver, place, name):
    seats_page(driver)
    driver.press(f"gap {place}")
    driver.type(name)
    driver.press("main")


def deal_in(driver, place, name):
    name_latecomer(driver, place, name)
    driver.press("main")


def let_leave(driver, seat):
    seats_page(driver)
    driver.press(f"seat {seat}", "leaves")


def to_scoreboard(driver):
    fast_forward(driver, lambda: False)
    while driver.scene_name != "Scoreboard":
        driver.key("space")
        driver.skip_the_show()
    driver.prepare()


def seated(setup):
    return ["+".join(member.name for member in player.members) for player in setup.players]


def test_a_latecomer_is_dealt_in_and_it_survives_a_kill_and_can_be_undone(launch):
    driver = launch(game="lcr", players=3, size=SMALL)
    name_latecomer(driver, 1, "Zoe")
    driver.press("animal koala", "main")
    at_beat(driver, Kind.ARRIVED, 0.6)
    assert "Welcome, Zoe!" in driver.words() and "Zoe is dealt in with 3 chips" in driver.words()
    driver.rest()
    check_table_shows_the_rules(driver)
    driver = launch(resume="", pace="instant", size=SMALL)
    assert driver.names == ["Ana", "Zoe", "Ben", "Grandma"] and driver.match.setup.players[1].avatar == "koala"
    assert seated(driver.next_table) == driver.names
    driver.key("u")
    assert "Zoe is no longer dealt in" in driver.words()
    check_table_shows_the_rules(driver)
    assert "newcomers" not in driver.records()[0] and seated(driver.next_table) == ["Ana", "Ben", "Grandma"]


def test_a_leavers_chips_fly_to_the_pot_and_the_voice_says_so(launch, monkeypatch):
    driver = launch(game="lcr", players=4, size=SMALL)
    said = []
    monkeypatch.setattr(driver.presenter.narrator, "note", said.append)
    let_leave(driver, 3)
    at_beat(driver, Kind.LEFT, 0.7)
    assert "Goodbye, Cy!" in driver.words() and "Pot 3" in driver.words()
    at_beat(driver, Kind.CLOSED_UP, 0.5)
    assert "Grandma and Ana are neighbours now" in driver.words()
    driver.rest()
    check_table_shows_the_rules(driver)
    assert said == ["Cy leaves, and 3 chips go to the pot. Ana’s turn."]
    driver.key("escape")
    driver.press("rules", "turn log")
    assert "Cy leaves" in driver.words()


def test_two_can_come_and_go_before_a_slow_disk_has_answered(launch):
    driver = launch(game="lcr", players=4, pace="instant", size=SMALL)
    driver.scene.session.is_kept = lambda: False
    driver.scene.change_seats("arrive 4")
    driver.scene.change_seats("leave 4")
    driver.scene.change_seats("leave 3")
    driver.scene.session.is_kept = lambda: True
    driver.rest()
    check_table_shows_the_rules(driver)


def test_the_keyboard_alone_deals_someone_in(launch):
    driver = launch(game="lcr", players=3, pace="instant", size=SMALL)
    seats_page(driver)
    while driver.scene.focused().key != "gap 2":
        driver.key("tab")
    driver.key("return")
    driver.type("Zoe")
    driver.key("return")
    driver.key("return")
    assert driver.names == ["Ana", "Ben", "Zoe", "Grandma"]


def test_refusals_say_why(launch):
    driver = launch(pace="instant", size=SMALL)
    driver.new_game(Setup("lcr", table_of(3), {"wild": "win"}), ready=True)
    seats_page(driver)
    driver.press("seat 1")
    assert "Too few players would be left" in driver.words()
    assert "leaves" not in [control.key for control in driver.scene.controls]
    driver.go.back_to_table()
    driver.force("dice W . .")
    seats_page(driver)
    driver.press("gap 1")
    assert driver.scene_name == "TableSeats" and "middle of a turn" in driver.words()


def test_the_scoreboard_the_hall_and_a_watched_game_follow(launch):
    driver = launch(game="lcr", players=4, pace="instant", size=SMALL, odds=True)
    with rough_advice():
        driver.force("dice C C C")
        driver.force("dice C C C")
        deal_in(driver, 4, "Zoe")
        driver.settle()
        assert len(driver.now.odds) == 5
        let_leave(driver, 2)
        let_leave(driver, 2)
        driver.until(lambda: driver.scene_name == "Scoreboard")
        assert "Zoe wins" in driver.words()
        driver.press("chart")
        assert all(name in driver.words() for name in ("Ana", "Ben", "Cy", "Grandma", "Zoe"))
        driver.press("main")
    assert hall(driver) == [("Ana", 0, 1), ("Ben", 0, 1), ("Cy", 0, 1), ("Grandma", 0, 1), ("Zoe", 1, 1)]
    driver.change(odds=False)
    driver.press("menu", "hall", "tab games", f"watch {driver.evening.latest.file}")
    driver.app.notices.waiting.clear()
    seen = ""
    while driver.scene_name == "Watch":
        seen += driver.words()
        if driver.playback.beat:
            driver.playback.skip_beat()
        driver.send(after=0.1)
    assert "Welcome, Zoe!" in seen and "Grandma leaves" in seen and "Zoe wins!" in seen
    driver.press("main", "main")
    assert driver.names == ["Ana", "Ben", "Zoe"]


def test_in_lama_dice_a_latecomer_joins_a_team_or_waits_and_it_survives_a_kill(launch):
    driver = launch(pace="instant", size=SMALL)
    driver.new_game(Setup("lama-row", table_of(2), {"length": "short"}), ready=True)
    deal_in(driver, 1, "Zoe")
    assert "Zoe plays from the next game" in driver.words()
    name_latecomer(driver, 1, "Max")
    driver.press("team", "team 1")
    driver = launch(resume="", pace="instant", size=SMALL)
    assert seated(driver.match.setup) == ["Ana", "Ben+Max"]
    assert seated(driver.next_table) == ["Ana", "Zoe", "Ben+Max"]
    to_scoreboard(driver)
    driver.press("main")
    assert seated(driver.match.setup) == ["Ana", "Zoe", "Ben+Max"]


def test_a_full_table_offers_a_team_and_a_wrong_tap_can_be_taken_back(launch):
    driver = launch(game="lama-pile", players=6, pace="instant", size=SMALL)
    before = driver.match.setup.players
    seats_page(driver)
    driver.press("latecomer", "main", "team 2")
    mate = driver.match.setup.players[2].mates[0]
    seats_page(driver)
    driver.press("seat 2", f"unjoin {mate.name}")
    assert driver.match.setup.players == before


@pytest.mark.parametrize(
    ("answer", "table"),
    [
        ("is back", [None, None, None, None]),
        ("main", [None, "steady", None, None]),
        ("leave out", [None, None, None]),
    ],
)
def test_a_minded_guest_is_asked_about_before_the_next_game(answer, table, launch):
    driver = launch(pace="instant", size=SMALL)
    driver.new_game(Setup("lcr", table_of(4), series=Series(3)), ready=True)
    driver.scene.director.hand_over(1)
    for _seat in range(3):
        driver.force("dice C C C")
    to_scoreboard(driver)
    driver.press("main")
    assert "Is Ben back?" in driver.words() and len(driver.records()) == 1
    while driver.scene.focused().key != answer:
        driver.key("page up")
    driver.key("page down")
    assert [player.bot for player in driver.match.setup.players] == table
    assert driver.match.setup.series.number == 2


def test_the_menu_asks_too_and_keeps_a_table_playable(launch):
    driver = launch(pace="instant", size=SMALL)
    ana, ben, grandma = table_of(3)
    driver.evening.table.seat([ana.minded(True), ben.minded(True), grandma])
    driver.press("main", "leave out")
    assert "Is Ana back?" in driver.words() and driver.app.notices.waiting
    driver.press("is back")
    assert "Is Ben back?" in driver.words()
    driver.press("is back")
    assert driver.match.setup.players == (ana, ben, grandma)


def test_phones_follow_the_seats_and_a_watcher_is_dealt_in_with_one_press(party):
    driver = party.driver
    party.play("lcr", 4)
    ben, cy = party.seat("Ben", "Cy")
    (zoe,) = party.newcomers("Zoe")
    party.until(lambda: zoe.you.get("tip"))
    zoe.say(do="back", id=party.id_of("Cy"))
    party.until(lambda: "You back Cy" in zoe.you["tip"]["label"])
    let_leave(driver, 0)
    party.until(lambda: ben.you["ticket"])
    party.until(lambda: "Ana leaves" in cy.screen["table"]["news"])
    seats_page(driver)
    driver.press("gap 1", "known Zoe")
    party.until(lambda: zoe.you["detail"] == "You’re next!")
    assert [player["name"] for player in zoe.screen["table"]["players"]] == ["Ben", "Zoe", "Grandma", "Cy"]
    assert "You back Cy" in zoe.you["tip"]["label"]
    driver.force("dice . . .")
    party.until(lambda: zoe.you["ticket"])
    zoe.say(do="move", ticket=zoe.you["ticket"], move="throw")
    party.until(lambda: len(driver.moves) == 4)

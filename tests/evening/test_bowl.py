"""The bowl, through the real screens."""

from dataclasses import replace
from decimal import Decimal

import pytest

from game.people.teaming import in_teams
from game.play.bets import SWEETS, Amount, Bet
from tests.support.driver import table_of
from tests.support.folders import history, owed
from tests.support.gallery_settling import line_key, tick
from tests.support.hosting import QUARTER, QUICK, begin, enter, move_the_clock, rename, wins

pytestmark = pytest.mark.usefixtures("no_scenery")

FIRST = replace(QUARTER, collects_first=True)


def to_the_bowl(driver):
    driver.go.menu()
    driver.press("bowl")
    return driver.words()


def test_a_tick_is_saved_at_once_and_can_be_taken_back_after_a_restart(launch):
    driver = begin(launch)
    wins(driver, "Ana")
    assert "Nothing Still to put in: $1.50" in to_the_bowl(driver)
    tick(driver, "Ben", "Ana")
    assert "The bowl is short of $0.75" in driver.words()
    assert owed(history(driver.app.folder)) == [("Cy", "USD", Decimal("-0.75"))]
    driver = launch(**QUICK)
    assert "Cy puts in $0.75 Ana has taken out $1.50 Ben has put in $0.75" in to_the_bowl(driver)
    tick(driver, "Ana")
    assert "In the bowl now $0.75" in driver.words() and "Ana takes out $1.50" in driver.words()
    driver.press("all", "all")
    assert "Cy puts in $0.75 Ana takes out $1.50 Ben has put in $0.75" in driver.words()


def test_a_set_series_is_collected_for_first_and_only_the_winners_are_left_to_tick(launch):
    driver = begin(launch, games=2, bet=FIRST)
    assert "Ana puts in $1.50 Ben puts in $1.50 Cy puts in $1.50" in driver.words() and not driver.records()
    tick(driver, "Ana", "Ben")
    driver = launch(**QUICK)
    driver.press("main")
    assert "In the bowl now $3.00 Still to put in: $1.50" in driver.words()
    tick(driver, "Cy")
    driver.press("main")
    wins(driver, "Ana")
    driver.press("main")
    assert driver.scene_name == "Table"
    wins(driver, "Ben")
    words = to_the_bowl(driver)
    assert "In the bowl now $4.50" in words and "Cy has put in $1.50" in words
    assert "Ana takes out $2.25 put in $1.50 before Ben takes out $2.25" in words
    driver.press(line_key(driver, "Ana", "untick"))
    assert "Ana has put in $1.50" in driver.words()
    driver.press("yes")
    assert "In the bowl now $3.00" in driver.words() and "Ana takes out $0.75" in driver.words()


def test_when_all_have_put_in_for_the_next_game_the_winnings_are_still_in_the_bowl(launch):
    driver = begin(launch, bet=FIRST)
    driver.press("all", "main")
    wins(driver, "Cy")
    driver.press("main", "all")
    assert "In the bowl now $3.75" in driver.words() and "Cy takes out $1.50" in driver.words()


def test_the_win_says_what_was_won_even_at_instant_pace_and_a_crowd_sees_it_in_the_show(launch):
    driver = begin(launch, table_of(9))
    for _loser in range(8):
        driver.force("dice C C C")
    assert driver.scene_name == "Table" and "$6.75" in driver.words()
    driver.until(lambda: driver.scene_name == "Show")
    while "Hannah wins $6.75!" not in driver.words():
        driver.wait(1)
        driver.key("space")
        assert driver.scene_name == "Show"


def test_what_was_collected_goes_to_the_evening_that_is_then_played(launch, monkeypatch):
    driver = begin(launch, bet=FIRST)
    driver.press("all", "main")
    wins(driver, "Ana")
    to_the_bowl(driver)
    tick(driver, "Ana")
    driver.press("ahead True", "all")
    move_the_clock(monkeypatch, 7)
    driver = launch(**QUICK)
    driver.press("main")
    wins(driver, "Cy")
    told = history(driver.app.folder)
    assert [len(evening["owed"]) for evening in told["evenings"]] == [0, 1]
    assert owed(told) == [("Cy", "USD", Decimal("2.25"))]


@pytest.mark.parametrize("worth", [Amount(Decimal("0.25"), "USD"), Amount(Decimal(1), SWEETS)])
def test_a_teams_odd_cents_are_collected_from_those_who_then_lose_them(launch, worth):
    driver = begin(launch, in_teams(table_of(16), 8), games=2, bet=Bet(worth, collects_first=True))
    driver.press("all", "main")
    wins(driver, "Ana")
    driver.press("main")
    wins(driver, "Ana")
    to_the_bowl(driver)
    assert [line.person.name for line in driver.scene.bowl.lines if line.due] == ["Ana", "Ben"]


def test_someone_who_leaves_is_told_what_they_owe_and_gets_back_what_they_will_not_play_for(launch):
    driver = begin(launch, "Ana,Ben,Cy,Dev,Eve", games=3)
    driver.key("escape")
    driver.press("seats", "seat 1", "leaves")
    assert "Ben puts in $0.75" in driver.words() and "Ana" not in driver.words()
    tick(driver, "Ben")
    driver.press("main")
    wins(driver, "Ana")
    driver.evening.table.set(replace(driver.next_table, bet=FIRST))
    driver.press("main")
    assert "Ben has put in $0.75" in driver.words() and "Cy puts in $2.25" in driver.words()
    driver.press("all", "back", "change", "player Cy", "remove")
    assert "Cy takes out $1.50" in driver.words()


def test_one_of_a_team_who_goes_home_puts_in_their_share_and_still_shares_the_win(launch):
    driver = begin(launch, in_teams(table_of(9), 3))
    driver.key("escape")
    driver.press("seats", "seat 0", "member 1")
    assert "Ben puts in $0.25" in driver.words()
    tick(driver, "Ben")
    driver.press("main")
    wins(driver, "Ana")
    assert "Ben takes out $0.75" in to_the_bowl(driver)


def test_a_latecomer_is_asked_for_their_stake_if_the_host_collects_first(launch):
    driver = begin(launch, bet=FIRST)
    driver.press("all", "main")
    driver.key("escape")
    driver.press("seats", "gap 1", "name")
    enter(driver, "Zoe")
    driver.press("main")
    assert "In the bowl now $2.25" in driver.words() and "Zoe puts in $0.75" in driver.words()


@pytest.mark.parametrize(
    ("answer", "lines"), [("same", ["Zed has put in"]), ("main", ["Ana takes out $0.75", "Zed puts in"])]
)
def test_a_new_name_over_someone_who_has_only_paid_asks_whose_the_money_is(launch, answer, lines):
    driver = begin(launch, bet=FIRST)
    driver.press("all", "back")
    rename(driver, "Ana", "Zed", answer)
    words = to_the_bowl(launch(**QUICK))
    assert all(line in words for line in lines)


def test_a_cause_keeps_its_total_through_a_corrected_name_and_another_starts_from_nothing(launch):
    driver = begin(launch, bet=QUARTER.giving_to("Shleter"))
    for name in ("Shelter", "Choir"):
        wins(driver, "Ana")
        driver.press("change", "options", "prize night", "bet", "cause")
        enter(driver, name)
        driver.press("main", "main", "main", "main", "main")
    wins(driver, "Ana")
    assert "Ana takes out $3.84 Choir takes out $0.22 Shelter takes out $0.44" in to_the_bowl(launch(**QUICK))

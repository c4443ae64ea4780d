"""Each game counts once, in its own evening, whatever the files and the clock do."""

import re
import shutil

import pytest

from tests.support.gallery_settling import tick
from tests.support.gallery_teams import CROWD
from tests.support.hosting import QUICK, begin, enter, hall, keys, move_the_clock, owed, standings, wins

pytestmark = pytest.mark.usefixtures("no_scenery")

ANA_WON_ONCE = [("Ana", 1, 1), ("Ben", 0, 1), ("Cy", 0, 1)]
ANA_IS_OWED = [("Ana", 1.5), ("Ben", -0.75), ("Cy", -0.75)]


def copy_the_record(driver):
    record = driver.evening.archive.path_of(driver.evening.latest)
    return shutil.copy(record, record.with_stem(f"{record.stem} (conflicted copy)"))


def games_by_evening(driver):
    return [games for _id, games in driver.evening.hall.evenings()]


def test_a_copy_of_a_finished_record_is_one_win(launch):
    driver = begin(launch)
    wins(driver, "Ana")
    copy_the_record(driver)
    driver = launch(**QUICK)
    driver.press("hall")
    assert "Ana 1 win in 1 game" in driver.words()
    assert hall(driver) == ANA_WON_ONCE and owed(driver) == [ANA_IS_OWED]


def test_a_copy_from_mid_game_is_not_played_on_and_erases_no_debt(launch):
    driver = begin(launch)
    driver.force("dice . . .")
    copy = copy_the_record(driver)
    wins(driver, "Ana")
    assert "continue" not in keys(launch(**QUICK))
    driver = launch(**QUICK, resume=str(copy))
    assert driver.scene_name == "Scoreboard"
    driver.key("space")
    driver.key("space")
    assert len(driver.moves) == 1
    assert hall(driver) == ANA_WON_ONCE and owed(launch(**QUICK)) == [ANA_IS_OWED]


def test_continue_finds_the_latest_game_after_the_clock_has_gone_back(launch, monkeypatch):
    driver = begin(launch, games=5)
    wins(driver, "Ana")
    move_the_clock(monkeypatch, hours=-1)
    for _game in range(2):
        driver.press("main")
        wins(driver, "Ben")
    driver = launch(**QUICK)
    driver.press("continue")
    assert "Game 3 of 5" in driver.words() and standings(driver) == [("Ana", 1, 3), ("Ben", 2, 3), ("Cy", 0, 3)]
    driver.press("main")
    assert driver.match.setup.series.number == 4


@pytest.mark.parametrize("hours", [0, 72])
def test_another_party_owes_nothing_to_fridays(hours, launch, monkeypatch):
    wins(begin(launch), "Ana")
    move_the_clock(monkeypatch, hours)
    driver = launch(**QUICK)
    colleagues = CROWD[30:75]
    driver.paste("\n".join(colleagues))
    while driver.scene_name != "Table":
        driver.key("return")
    wins(driver, colleagues[0])
    office, friday = owed(driver)
    assert friday == ANA_IS_OWED and [name for name, _net in office] == sorted(colleagues)


def test_after_a_kill_on_the_bowl_the_menu_shows_what_is_unpaid(launch):
    driver = begin(launch)
    wins(driver, "Ana")
    driver.press("tab sums", "bowl")
    tick(driver, "Ben")
    driver = launch()
    assert "Unpaid" in driver.words()
    driver.press("bowl")
    assert "Ana takes out $1.50 Cy puts in $0.75 Ben has put in $0.75" in driver.words()
    driver.press("all", "main")
    assert "Unpaid" not in driver.words() and "Unpaid" not in launch().words()


@pytest.mark.parametrize(
    ("hours", "guests", "evenings"),
    [(5.9, "Ana,Ben,Cy", [2]), (6.1, "Ana,Ben,Cy", [1, 1]), (0, "Ana,Ben,Di,Ed", [2]), (0, "Ana,Di,Ed", [1, 1])],
)
def test_a_new_evening_begins_after_six_hours_or_mostly_with_other_people(hours, guests, evenings, launch, monkeypatch):
    wins(begin(launch), "Ana")
    move_the_clock(monkeypatch, hours)
    driver = launch(**QUICK)
    driver.paste(guests)
    driver.press("main")
    assert games_by_evening(driver) == [1]
    driver.press("main")
    wins(driver, "Ana")
    assert games_by_evening(driver) == evenings and len(owed(driver)) == len(evenings)


def test_continue_stays_in_its_evening_however_much_later(launch, monkeypatch):
    driver = begin(launch, games=3)
    wins(driver, "Ana")
    move_the_clock(monkeypatch, hours=24)
    driver = launch(**QUICK)
    driver.press("continue", "main")
    move_the_clock(monkeypatch, hours=24)
    driver = launch(**QUICK)
    driver.press("continue")
    wins(driver, "Ana")
    assert owed(driver) == [[("Ana", 3), ("Ben", -1.5), ("Cy", -1.5)]]


@pytest.mark.parametrize(("then", "now"), [(2, 0), (0, 2)])
def test_an_amount_is_the_same_when_babel_changes_its_mind_about_a_currencys_decimals(then, now, launch, monkeypatch):
    monkeypatch.setattr("game.words.formats.system_currency", lambda: "HUF")
    monkeypatch.setattr("babel.numbers.get_currency_precision", lambda currency: then)
    driver = launch(**QUICK)
    driver.paste("Ana,Ben,Cy")
    driver.press("main", "options", "prize night", "bet", "play for money", "other worth")
    enter(driver, "100")
    driver.press("main", "main", "main", "main")
    wins(driver, "Ana")
    driver.press("main")
    monkeypatch.setattr("babel.numbers.get_currency_precision", lambda currency: now)
    driver = launch(**QUICK)
    assert driver.next_table.worth.value == 100
    driver.press("continue")
    wins(driver, "Ana")
    driver.press("menu", "bowl")
    assert re.search(r"Ben puts in HUF600(\.00)? ", driver.words())
    assert owed(driver) == [[("Ana", 1200), ("Ben", -600), ("Cy", -600)]]

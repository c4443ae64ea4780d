"""The pages know who has played before."""

import pytest

from tests.support.hosting import QUICK, begin, enter, hall, keys, move_the_clock, owed, seated, wins

pytestmark = pytest.mark.usefixtures("no_scenery")


@pytest.fixture
def next_week(launch, monkeypatch):
    """The menu, a week after Ana won against Ben and Cy, who is a crowned cow."""
    driver = begin(launch)
    wins(driver, "Ana")
    driver.press("change", "player Cy", "animal cow", "hat crown", "colour 7")
    move_the_clock(monkeypatch, hours=7 * 24)
    return launch(pace="instant")


def test_add_player_first_offers_those_who_have_played_in_their_own_looks(next_week):
    driver = next_week
    driver.paste("Ana,Di,Ed")
    driver.press("main", "add player")
    assert {key for key in keys(driver) if key.startswith("player")} == {"player Ben", "player Cy"}
    driver.press("player Cy")
    cy = driver.next_table.players[-1]
    assert (cy.name, cy.avatar, cy.hat, cy.colour) == ("Cy", "cow", "crown", 7)
    driver.press("add player", "main")
    enter(driver, "Flo")
    driver.press("main")
    wins(driver, "Flo")
    assert {("Cy", 0, 2), ("Flo", 1, 1)} <= set(hall(driver))


def test_a_lists_preview_shows_who_is_known_and_one_press_makes_them_someone_new(next_week):
    driver = next_week
    driver.paste("Ana\nCy\nDi")
    assert driver.words().count("Known: 1 game") == 2 and "new 2" not in keys(driver)
    driver.press("new 0")
    assert driver.words().count("Known: 1 game") == 1 and "Someone new" in driver.words()
    driver.press("main", "main")
    wins(driver, "Di")
    assert hall(driver) == [("Ana", 0, 1), ("Ana", 1, 1), ("Ben", 0, 1), ("Cy", 0, 2), ("Di", 1, 1)]


def test_the_hall_opens_on_this_table_with_everyone_a_press_away(next_week):
    driver = next_week
    driver.press("player Ana", "remove", "hall")
    assert {key for key in keys(driver) if key.startswith("shelf")} == {"shelf Ben", "shelf Cy"}
    driver.press("tab everyone")
    assert "Ana 1 win in 1 game" in driver.words()


def test_a_name_is_corrected_from_the_pause_pages_seats(launch):
    driver = begin(launch, "Ana,Benn,Cy")
    wins(driver, "Benn")
    driver.press("main")
    driver.force("dice . . .")
    driver.key("escape")
    driver.press("seats", "seat 1", "rename Benn")
    enter(driver, "Ben")
    driver.press("main", "main", "main")
    assert "Ben’s turn" in driver.words() and "Benn" not in driver.words()
    driver = launch(**QUICK, resume="")
    wins(driver, "Ben")
    assert hall(driver) == [("Ana", 0, 2), ("Ben", 2, 2), ("Cy", 0, 2)] and seated(driver) == ["Ana", "Ben", "Cy"]
    assert owed(driver) == [[("Ana", -1.5), ("Ben", 3), ("Cy", -1.5)]]

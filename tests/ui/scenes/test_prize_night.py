"""Setting up prizes, a final, a title and a cause."""

import pytest

from game.people.seat import everyone
from game.play.setup import Setup
from tests.support.driver import table_of
from tests.support.hosting import QUICK, enter, move_the_clock, seated, wins
from tests.ui.input.test_two_buttons import choose

pytestmark = pytest.mark.usefixtures("no_scenery")

AWKWARD = "{name} <b>%s</b> '; --"


def set_up(launch, players="Ana,Ben,Cy"):
    driver = launch(**QUICK)
    driver.set_table(Setup("lcr", table_of(players), starter="chosen"))
    driver.press("options", "prize night")
    return driver


def notices(driver):
    return " ".join(driver.app.notices.waiting)


def test_prizes_are_counted_pasted_and_named_and_turning_them_off_loses_nothing(launch):
    driver = set_up(launch)
    driver.press("prizes", "everyone")
    driver.paste(f"1. Wine, red\r\n\r\n- {AWKWARD}\n")
    assert driver.evening.occasion.prizes == ("Wine, red", AWKWARD, "")
    driver.paste("A " + "very " * 10 + "long prize")
    assert "cut to 40 letters" in notices(driver)
    driver.paste("Mug\n" * 118)
    assert "120 prizes at most" in notices(driver)
    driver.press("remove 3", "name")
    enter(driver, "Tea")
    driver.press("main", "no prizes")
    driver = launch(**QUICK)
    assert "prize" not in driver.words()
    driver.press("options", "prize night", "prizes", "again")
    assert driver.evening.occasion.prizes == ("Wine, red", AWKWARD, "Tea")


@pytest.mark.parametrize("typed", ["0", "101", "12.5", "half"])
def test_a_bad_share_is_told_why(launch, typed):
    driver = set_up(launch)
    driver.press("bet", "play for money", "cause")
    enter(driver, "Choir")
    driver.press("share")
    enter(driver, typed)
    assert driver.scene_name == "NumberEntry" and "whole number of percent, from 1 to 100" in driver.words()
    for _letter in typed:
        driver.key("backspace")
    enter(driver, "25 %")
    assert launch(**QUICK).next_table.bet.cause.percent == 25


def test_a_title_and_prizes_are_for_one_evening(launch, monkeypatch):
    driver = set_up(launch)
    driver.press("prizes", "more", "main", "title")
    enter(driver, AWKWARD)
    assert AWKWARD in driver.words()
    driver.press("main", "main")
    assert "1 prize" in driver.words()
    driver.press("main")
    session = driver.scene.session
    wins(driver, "Ana")
    assert (driver.evening.occasion.prizes, driver.evening.occasion.prizes_of(session.id)) == ((), ("",))
    driver.evening.note_ending_seen(session)
    move_the_clock(monkeypatch, 24)
    driver = launch(**QUICK)
    assert AWKWARD not in driver.words() and "prize" not in driver.words()
    driver.press("main")
    assert (driver.evening.title_of(driver.scene.session), driver.evening.title_of(session)) == ("", AWKWARD)


def test_a_clicker_turns_on_a_final_and_the_best_six_play_it_while_the_others_keep_their_seats(launch):
    driver = set_up(launch, 8)
    names = seated(driver)
    for key in ("final", "games less", "main", "main", "main"):
        choose(driver, key)
    for winner in names[:2]:
        session = driver.scene.session
        wins(driver, winner)
        driver.go.play(after=session)
    best = {line.person.name for line in driver.evening.series_after(session).standings[:6]}
    driver = launch(**QUICK)
    driver.press("continue")
    final = driver.scene.session
    finalists = [person.name for person in everyone(final.match.setup.players)]
    assert set(finalists) == best > set(names[:2]) and seated(driver) == names
    wins(driver, finalists[-1])
    assert [person.name for person in driver.evening.series_after(final).champions] == finalists[-1:]
    assert seated(driver) == names

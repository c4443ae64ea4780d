"""Wins and money follow the person, whatever becomes of their name, their animal or their seat."""

import pytest

from game.people.teams import team_of
from tests.support.driver import table_of
from tests.support.hosting import (
    QUICK,
    begin,
    enter,
    hall,
    move_the_clock,
    owed,
    rename,
    seated,
    standings,
    thats_me,
    wins,
)

pytestmark = pytest.mark.usefixtures("no_scenery")


def at_the_seats(driver, *presses):
    driver.key("escape")
    driver.press("seats", *presses)


def leave_and_continue(driver):
    driver.key("escape")
    driver.press("leave", "continue")


def add(driver, name):
    """From the menu."""
    driver.press("add player")
    enter(driver, name)


def test_a_leaver_who_comes_back_into_a_team_is_one_person(launch):
    driver = begin(launch, "Ana,Ben,Cy,Di")
    at_the_seats(driver, "seat 0", "leaves", "main")
    at_the_seats(driver, "gap 1")
    enter(driver, "Ana")
    driver.press(thats_me(driver), "team", "team 0")
    leave_and_continue(driver)
    wins(driver, "Ben")
    assert hall(driver) == [("Ana", 1, 1), ("Ben", 1, 1), ("Cy", 0, 1), ("Di", 0, 1)]
    # She lost her own stake, and shares Ben's $2.25, whose odd cent falls by lot.
    assert owed(driver)[0][:2] in ([("Ana", 0.37), ("Ben", 1.13)], [("Ana", 0.38), ("Ben", 1.12)])
    assert owed(driver)[0][2:] == [("Cy", -0.75), ("Di", -0.75)]


def test_a_name_corrected_in_the_menu_in_mid_game_has_one_line_everywhere(launch):
    driver = begin(launch, "Tomas,Ben,Cy", games=3)
    driver.key("escape")
    driver.press("leave")
    rename(driver, "Tomas", "Tomás")
    driver.press("continue")
    wins(driver, "Tomás")
    driver.press("main")
    wins(driver, "Ben")
    assert standings(driver) == hall(driver) == [("Ben", 1, 2), ("Cy", 0, 2), ("Tomás", 1, 2)]
    assert owed(driver) == [[("Ben", 0.75), ("Cy", -1.5), ("Tomás", 0.75)]]


def test_a_name_typed_over_a_stock_seat_in_mid_series_has_its_win(launch):
    driver = begin(launch, None, games=3)
    wins(driver, "Panda")
    driver.press("menu")
    rename(driver, "Panda", "Ana")
    driver.press("continue", "main")
    wins(driver, "Fox")
    assert standings(driver) == hall(launch(**QUICK)) == [("Ana", 1, 2), ("Fox", 1, 2), ("Frog", 0, 2)]
    assert owed(driver) == [[("Ana", 0.75), ("Fox", 0.75), ("Frog", -1.5)]]


def test_balances_follow_the_people_when_one_takes_anothers_animal(launch):
    driver = begin(launch, None)
    wins(driver, "Panda")
    driver.press("change", "player Fox", "animal owl", "main", "player Panda", "animal fox", "main", "main", "main")
    wins(driver, "Frog")
    assert owed(driver) == [[("Fox", 0.75), ("Frog", 0.75), ("Owl", -1.5)]]
    assert hall(driver) == [("Fox", 1, 2), ("Frog", 1, 2), ("Owl", 0, 2)]


@pytest.mark.parametrize(("presses", "newcomer"), [((), "Lion"), (("animal fox",), "Fox 2")])
def test_a_latecomer_who_takes_the_offered_name_is_a_new_person(presses, newcomer, launch):
    driver = launch(**QUICK)
    driver.press("add player", "main")
    driver = begin(launch, [seat for seat in driver.next_table.players if seat.is_guest])
    at_the_seats(driver, "seat 0", "leaves", "main")
    at_the_seats(driver, "gap 1", *presses, "main")
    wins(driver, newcomer)
    assert dict(*owed(driver)) == {newcomer: 3, **dict.fromkeys(("Bunny", "Fox", "Frog", "Panda"), -0.75)}


@pytest.mark.parametrize(
    ("is_back", "bens"), [(True, [("Ben", 2.25)]), (False, [("Ben", -0.75), ("Ben 2", 3)])], ids=["same", "another"]
)
def test_the_name_of_someone_who_has_left_is_asked_about(is_back, bens, launch):
    driver = begin(launch, "Ana,Ben,Cy,Di")
    at_the_seats(driver, "seat 1", "leaves", "main")
    at_the_seats(driver, "gap 1")
    enter(driver, "Ben")
    assert "Is this you?" in driver.words()
    driver.press(thats_me(driver) if is_back else "main", "main")
    wins(driver, bens[-1][0])
    assert owed(driver) == [[("Ana", -0.75), *bens, ("Cy", -0.75), ("Di", -0.75)]]


def test_a_newcomer_with_someones_former_name_starts_from_nothing(launch):
    driver = begin(launch)
    wins(driver, "Ana")
    driver.press("menu")
    rename(driver, "Ana", "Granny", "same")
    driver.press("player Granny", "remove", "main")
    add(driver, "Ana")
    driver.press("main")
    wins(driver, "Ben")
    assert owed(driver) == [[("Ana", -0.75), ("Ben", 0.75), ("Cy", -1.5), ("Granny", 1.5)]]
    assert hall(driver) == [("Ana", 0, 1), ("Ben", 1, 2), ("Cy", 0, 2), ("Granny", 1, 1)]


def test_the_same_person_joins_the_shelves_the_standings_and_the_money(launch):
    driver = begin(launch, "Ana,Ben,Robert", games=4)
    wins(driver, "Robert")
    driver.press("change")
    rename(driver, "Robert", "Bob", "main")
    driver.press("main", "main")
    wins(driver, "Bob")
    driver.press("change")
    rename(driver, "Bob", "Robert", "same")
    driver = launch(**QUICK, resume="")
    driver.press("main")
    wins(driver, "Ana")
    assert standings(driver) == hall(driver) == [("Ana", 1, 3), ("Ben", 0, 3), ("Robert", 2, 3)]
    assert owed(driver) == [[("Ana", 0), ("Ben", -2.25), ("Robert", 2.25)]]


def test_two_who_sat_in_one_game_are_never_joined(launch):
    driver = begin(launch, "Ana,Bob,Robert")
    wins(driver, "Robert")
    driver.press("menu", "player Robert", "remove", "main")
    rename(driver, "Bob", "Robert", "same")
    assert owed(driver) == [[("Ana", -0.75), ("Robert", 1.5), ("Robert 2", -0.75)]]


def test_a_seat_in_play_is_not_offered_to_someone_who_has_left_that_game(launch):
    driver = begin(launch, "Ana,Ben,Cy,Di")
    at_the_seats(driver, "seat 0", "leaves", "main")
    at_the_seats(driver, "gap 1", "main")
    at_the_seats(driver, "seat 1", f"rename {driver.match.setup.players[1].name}")
    enter(driver, "Ana")
    assert driver.scene_name == "SeatPage"
    driver.press("main", "main", "main")
    wins(driver, "Ana 2")
    assert owed(driver)[0][:2] == [("Ana", -0.75), ("Ana 2", 3)] and seated(driver) == ["Ben", "Ana 2", "Cy", "Di"]


def test_when_a_team_leaves_and_one_of_it_returns_both_have_played(launch):
    ana, tot, *others = table_of("Ana,Tot,Ben,Cy,Di")
    driver = begin(launch, [team_of([ana.with_chips(2), tot]), *others])
    at_the_seats(driver, "seat 0", "leaves", "main")
    at_the_seats(driver, "gap 1")
    enter(driver, "Ana")
    driver.press(thats_me(driver), "main")
    wins(driver, "Ben")
    assert hall(driver) == [("Ana", 0, 1), ("Ben", 1, 1), ("Cy", 0, 1), ("Di", 0, 1), ("Tot", 0, 1)]
    assert owed(driver) == [[("Ana", -1), ("Ben", 2.75), ("Cy", -0.75), ("Di", -0.75), ("Tot", -0.25)]]


def test_either_apostrophe_leads_to_one_shelf(launch):
    driver = launch(**QUICK, game="lcr", players="Ana,Ben,Ciara O'Neil")
    wins(driver, "Ciara O'Neil")
    driver.press("menu")
    driver.paste("Ana\nBen\nCiara O’Neil")
    driver.press("main", "main")
    wins(driver, "Ana")
    assert hall(driver) == [("Ana", 1, 2), ("Ben", 0, 2), ("Ciara O'Neil", 1, 2)]


def test_a_name_that_differs_only_in_its_accents_is_offered(launch):
    driver = begin(launch, "Ana,Ben,Tomás")
    wins(driver, "Tomás")
    driver.press("menu", "player Tomás", "remove", "main")
    add(driver, "Tomas")
    assert "Is this you? " in driver.words() and "Tomás 1 game" in driver.words()
    driver.press(thats_me(driver))
    assert seated(driver) == ["Ana", "Ben", "Tomás"]


@pytest.mark.parametrize("door", ["list", "flag"])
def test_a_name_that_comes_twice_where_nobody_can_be_asked_is_two_people_each_time(door, launch):
    for _game in range(2):
        if door == "flag":
            driver = launch(**QUICK, game="lcr", players="Ana,Ben,Ana")
        else:
            driver = launch(**QUICK)
            driver.paste("Ana\nBen\nAna")
            driver.press("main", "main")
        wins(driver, "Ana")
    assert hall(driver) == [("Ana", 2, 2), ("Ana 2", 0, 2), ("Ben", 0, 2)]


def test_a_new_stock_seat_is_a_new_person_whatever_it_is_called(launch, monkeypatch):
    wins(begin(launch, None), "Fox")
    move_the_clock(monkeypatch, hours=24)
    driver = launch(**QUICK)
    driver.press("player Fox", "remove", "add player", "main", "main")
    wins(driver, "Fox")
    assert hall(driver)[:2] == [("Fox", 1, 1), ("Fox", 1, 1)]


@pytest.mark.parametrize("typed", ["Zoe", "Zoë"])
def test_a_name_that_was_typed_and_removed_again_leaves_no_trace(launch, typed):
    driver = launch(**QUICK)
    driver.press("add player")
    enter(driver, "zoe")
    driver.press("player zoe", "remove", "add player")
    enter(driver, typed)
    assert (driver.scene_name, seated(driver)[-1]) == ("Menu", typed)

"""The host checks and mends a guest list before it is seated."""

import re
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game.cli.main import main
from game.people.seat import MOST_PEOPLE
from game.ui.launch import first_scene
from tests.support.gallery import FORM, SIGN_UP
from tests.support.hosting import seated

pytestmark = pytest.mark.usefixtures("no_scenery")


def pasted(launch, text, **flags):
    driver = launch(**flags)
    driver.paste(text)
    return driver


def test_every_row_is_shown_with_the_reason_that_it_was_left_out(launch):
    driver = pasted(launch, SIGN_UP)
    for shown in ("Dice night A title", "Saturday 7pm A date", "An empty slot", "Gus On the wait", "Hannah Declined"):
        assert shown in driver.words()
    driver.key("space")
    assert seated(driver) == ["Grandma Rose", "Ana and Ben", "Cy +1", "Dev", "Elena", "Finn"]


def test_a_finger_ticks_unticks_and_splits(launch):
    driver = pasted(launch, SIGN_UP)
    driver.press("row 10", "row 5", "split 4", "split 3", by=driver.touch)
    assert "8 guests on the list" in driver.words()
    driver.press("main", by=driver.touch)
    assert seated(driver) == ["Grandma Rose", "Ana", "Ben", "Cy", "Cy’s guest", "Elena", "Finn", "Gus"]


def test_so_do_the_keys_and_a_second_press_on_split_seats_nobody(launch):
    driver = pasted(launch, "Ana and Ben\nCy\nDee\nEli")
    driver.key("up")
    driver.key("space")
    for key in ("up", "up", "up", "right", "space"):
        driver.key(key)
    driver.key("space")
    assert driver.scene_name == "GuestPreview"
    for _ in range(5):
        driver.key("down")
    if driver.scene.focused().key == "add":
        driver.key("right")
    driver.key("space")
    assert seated(driver) == ["Ben", "Cy", "Dee"]


def test_the_rows_stay_in_place_as_they_are_unticked(launch):
    driver = pasted(launch, "Ana\nBen\nCy\nDee")
    before = driver.control("row 3").rect
    for row in range(4):
        driver.press(f"row {row}")
        assert driver.control("row 3").rect == before


def test_another_column_is_two_presses_away_and_no_address_is_shown(launch):
    driver = pasted(launch, FORM)
    assert "@" not in driver.words()
    driver.press("columns")
    assert "Annie · Benji · Gran" in driver.words() and "@" not in driver.words()
    driver.press("column 1", "main")
    assert seated(driver) == ["Annie", "Gran", "Cy"]
    assert [player.chips for player in driver.next_table.players] == [3, 5, 3]


def test_leaving_the_columns_keeps_the_ticks(launch):
    driver = pasted(launch, FORM)
    driver.press("row 1", "columns")
    driver.key("escape")
    driver.press("columns", "column 0", "main")
    assert seated(driver) == ["Ana Diaz", "Ben Okoro", "Grandma Rose", "Cyrilla Lundqvist"]


def test_a_list_that_the_command_line_refuses_opens_with_a_warning(launch):
    driver = pasted(launch, "Alpha,Beta,Age\nLeeds,Ana,4\nYork,Ben,5\nHull,Cy,6")
    assert "isn’t clear which column" in driver.words()
    driver.press("columns", "column 1")
    assert "isn’t clear" not in driver.words()
    driver.press("main")
    assert seated(driver) == ["Ana", "Ben", "Cy"]


def test_too_many_guests_are_seated_once_enough_are_unticked(launch):
    driver = pasted(launch, "\n".join(f"Guest {number}" for number in range(MOST_PEOPLE + 1)))
    driver.key("space")
    assert driver.scene_name == "GuestPreview" and "Untick 1 guest." in driver.words()
    driver.press("row 0", "main")
    assert seated(driver) == [f"Guest {number + 1}" for number in range(MOST_PEOPLE)]


def test_a_few_are_picked_from_hundreds(launch):
    driver = pasted(launch, "\n".join(f"Guest {number}" for number in range(600)))
    driver.press("untick all", "main")
    assert driver.scene_name == "GuestPreview" and len(driver.scene.controls) < 100
    driver.wait(10)
    driver.press("row 1", "next page", "row 70", "previous page", "previous page", "row 599", "main")
    assert seated(driver) == ["Guest 1", "Guest 70", "Guest 599"]


@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 100), ((1920, 1080), 100), ((1280, 800), 200)])
def test_names_appear_whole(size, text_size, launch):
    names = ["Maximiliana Wolfeschlegelsteinhausen", "Grandma Rose", "Great-aunt Wilhelmina and Bartholomew"]
    text = "\n".join(names + [f"Guest {number}" for number in range(20)])
    driver = pasted(launch, text, size=size, text_size=text_size)
    assert all(name in driver.words() for name in names)


def test_a_dropped_workbook_is_previewed(launch, request):
    driver = launch()
    driver.send(Event(pygame.DROPFILE, file=str(request.path.parents[2] / "guest-lists" / "party.xlsx")))
    assert "Ben Okoro 5 chips" in driver.words()


def test_computers_named_on_the_command_line_stay_computers(launch):
    driver = launch(players="Ana,Ben,bot")
    driver.press("main")
    assert [player.bot for player in driver.next_table.players] == [None, None, "steady"]


def test_the_command_lines_advice_works_for_both_ways_in(launch, tmp_path, capsys, monkeypatch):
    path = tmp_path / "club.csv"
    path.write_text("Alpha,Beta,RSVP\nAna,Leeds,yes\nBen,York,no\nCy,Hull,yes")
    requests = []
    monkeypatch.setattr("game.ui.launch.launch", lambda request: requests.append(request) or 0)
    for command in ("guests", "--players-file"):
        assert main([command, str(path)]) == 2
        advice = re.search(r"--column \d+", capsys.readouterr().err)[0]
        assert main([command, str(path), *advice.split()]) == 0
        assert capsys.readouterr().out == ("Ana\nCy\n" if command == "guests" else "")
    driver = launch()
    first_scene(driver.app, driver.go, requests[0])
    driver.send()
    assert "2 guests on the list" in driver.words() and "Ben Declined" in driver.words()


TEAM_COLUMN = Path(__file__).parents[2] / "guest-lists" / "team-column.csv"
THREE_TEAMS = [
    (team, [f"{first} {last}" for last in ("Lindt", "Brandt", "Vidal")])
    for team, first in (("Sales", "Mara"), ("Finance", "Otto"), ("Design", "Ines"))
]


def teams_of(table):
    return [(seat.team_name, [member.name for member in seat.members]) for seat in table]


def test_a_team_column_makes_named_teams_or_one_press_seats_them_singly(launch):
    driver = pasted(launch, TEAM_COLUMN.read_text())
    assert "Otto Lindt Finance" in driver.words() and "Seat as 3 teams" in driver.words()
    driver.press("main")
    assert teams_of(driver.next_table.players) == THREE_TEAMS
    driver.go.menu()
    driver.paste("Name,Team\nAna,Sales\nBen,Sales\nCy,Law")
    driver.press("add")
    assert teams_of(driver.next_table.players) == [*THREE_TEAMS, ("Sales 2", ["Ana", "Ben"]), ("Law", ["Cy"])]
    driver.go.menu()
    driver.paste(TEAM_COLUMN.read_text())
    driver.press("other way")
    assert [(name, len(members)) for name, members in teams_of(driver.next_table.players)] == [("", 1)] * 9


def test_bride_and_groom_make_teams_only_when_asked_to(launch):
    driver = pasted(
        launch, "Name,Team\n" + "\n".join(f"Guest {row},{'Bride' if row % 2 else 'Groom'}" for row in range(8))
    )
    assert "Seat as 4 teams Seat these guests" in driver.words()
    driver.press("other way")
    assert [seat.team_name for seat in driver.next_table.players] == ["Groom 1", "Groom 2", "Bride 1", "Bride 2"]


def started_with(launch, monkeypatch, path, game="lcr"):
    requests = []
    monkeypatch.setattr("game.ui.launch.launch", lambda request: requests.append(request) or 0)
    assert main(["--game", game, "--players-file", str(path)]) == 0
    driver = launch()
    first_scene(driver.app, driver.go, requests[0])
    driver.send()
    return driver


def test_a_players_file_goes_to_the_table_in_its_teams(launch, monkeypatch):
    driver = started_with(launch, monkeypatch, TEAM_COLUMN)
    assert teams_of(driver.scene.session.match.setup.players) == THREE_TEAMS


def test_what_a_sheet_hides_is_told_in_the_preview_at_the_table_and_in_the_terminal(launch, monkeypatch, capsys):
    path = TEAM_COLUMN.with_name("filtered.xlsx")
    driver = started_with(launch, monkeypatch, path)
    note = "Row 3 is hidden in the sheet, and was left out."
    assert note in driver.words() and note in capsys.readouterr().err
    driver.go.menu()
    driver.send(Event(pygame.DROPFILE, file=str(path)))
    assert "Otto Brandt Hidden in the sheet" in driver.words() and driver.words().startswith(note)

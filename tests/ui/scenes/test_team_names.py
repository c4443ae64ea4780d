"""Teams' names as a host gives them and as the room sees them."""

import pytest

from game.evening.seat_changes import SeatChanges
from game.people.person import Person
from game.play.setup import Series, Setup
from game.rules import Kind
from game.storage.work import finish
from game.ui.art.animals import faces
from game.ui.art.animals.acting import Mood
from game.ui.art.theme import Look
from game.ui.table.layout.layout import Needs, table_layout
from game.words.teams import seat_names
from tests.people.test_named_teams import office, written

pytestmark = pytest.mark.usefixtures("no_scenery")

OFFICE = ("Sharks: Mara Otto", "Finance: Ines Jo", "Cy Di")


def at_the_menu(launch, *seats, game="lcr", pace="instant", **setup):
    driver = launch(pace=pace)
    driver.set_table(Setup(game, office(*seats), starter="chosen", **setup))
    driver.go.menu()
    driver.send()
    return driver


def at_the_table(launch, *seats, **setup):
    driver = at_the_menu(launch, *seats, **setup)
    driver.new_game(driver.next_table, ready=True)
    driver.rest()
    return driver


def said(driver, role):
    return [label.text for label, _box in driver.labels() if label.role == role]


def roll(driver, *throws):
    for dice in throws:
        driver.force(f"dice {dice}")
        driver.rest()


def test_a_name_is_typed_numbered_if_taken_removed_undone_and_kept(launch):
    driver = at_the_menu(launch, "Ana Ben", "Cy Di", "Ed")
    driver.press("teams", "team name 0")
    driver.type("Owls")
    driver.press("main", "member Cy", "change", "team name")
    driver.type("owls")
    driver.press("main")
    assert "this team is called owls 2" in driver.words()
    assert written(driver.next_table.players) == ["Owls: Ana Ben", "owls 2: Cy Di", "Ed"]
    driver.press("main", "team name 0", "no name")
    assert written(driver.next_table.players)[0] == "Ana Ben" and "Team Ana" in driver.words()
    driver.press("undo", "shuffle")
    assert not any(seat.team_name for seat in driver.next_table.players) and "names are gone" in driver.words()
    driver.press("undo")
    driver.evening.groups.save("Club", driver.next_table.players)
    again = launch()
    assert written(again.next_table.players) == ["Owls: Ana Ben", "owls 2: Cy Di", "Ed"] and "Owls" in again.words()
    assert again.evening.groups["Club"] == again.next_table.players


def test_make_teams_for_lama_dice_joins_one_department(launch):
    seats = ("Sales 1: A B", "IT: C", "Legal: D", "Art: E", "Tax: F", "HR: G", "Sales 2: H I")
    driver = at_the_menu(launch, *seats, game="lama-pile")
    driver.press("main")
    assert written(driver.next_table.players) == ["Sales: A B H I", *seats[1:6]]


def test_plates_stay_while_the_banner_names_who_is_up_and_captions_name_what_is_seen(launch):
    driver = at_the_table(launch, *OFFICE, pace="fast")
    assert said(driver, "name") == ["Sharks", "Finance", "Team Cy"]
    roll(driver, ". . .", ". . .", ". . .")
    assert said(driver, "banner") == ["Otto’s turn"] and driver.words().count("Sharks") == 2
    driver.force("dice L R .")
    driver.until(lambda: driver.presenter.picture(driver.now).kind is Kind.GAVE, step=0.05)
    assert said(driver, "banner") == ["Otto’s turn"] and said(driver, "caption") == ["Otto passes one to Finance"]
    driver.rest()
    assert " ".join(said(driver, "caption")) == "Team Sharks passes one to Finance and one to Team Cy"
    assert said(driver, "banner") == ["Jo’s turn"] and said(driver, "name") == ["Sharks", "Finance", "Team Cy"]


def test_a_caption_too_long_for_its_place_gives_the_roll_instead(launch):
    driver = at_the_table(launch, "Sales: A B", "Research and Development: C D", "Customer Support Europe: E F")
    roll(driver, "L R C")
    assert said(driver, "caption") == ["Team Sales rolls L, R, C"]


def test_a_wild_takes_from_a_team(launch):
    driver = at_the_table(launch, *OFFICE, options={"wild": "pot"})
    roll(driver, "W . .")
    assert "Take from Finance" in driver.words() or "Take from Team Cy" in driver.words()


def test_a_name_lasts_through_a_latecomer_undo_a_restart_a_win_and_the_next_game(launch):
    driver = at_the_table(launch, *OFFICE, series=Series(2, has_final=True))
    roll(driver, ". . .")
    SeatChanges(driver.evening, driver.scene.session).join_team(0, Person("Kim", avatar="owl"))
    roll(driver, "C C C")
    driver.key("u")
    driver = launch(pace="instant")
    driver.press("continue")
    driver.rest()
    assert said(driver, "name") == ["Sharks", "Finance", "Team Cy"]
    roll(driver, "C C C", "C C C")
    assert "Sharks wins!" in driver.words()
    names = ["Sharks: Mara Otto Kim", *OFFICE[1:]]
    assert written(driver.next_table.players) == names
    assert written(driver.evening.hall.past_games(0, 1)[0].players) == names


def test_a_sleepers_sign_keeps_clear_of_still_in(launch):
    driver = launch(game="lcr", players=12, pace="instant", size=(1280, 720))
    roll(driver, *["C C C"] * 9)
    sign = faces.sign(driver.stage.board.layout.head, Mood.DOZING)
    signs = [picture.get_bounding_rect(64).move(at) for picture, at in driver.app.picture()[1] if picture is sign]
    tags = [box.inflate(10, 12) for label, box in driver.labels() if label.text == "still in"]
    assert len(signs) == len(tags) == 9 and all(tag.collidelist(signs) < 0 for tag in tags)


def test_in_the_largest_crowd_a_plate_drops_the_word_team_before_it_cuts_a_name():
    names = [
        f"{first} {last}"
        for last in ("Moreau", "Brandt", "Okafor", "Kowalski", "Schneider")
        for first in ("Hannah", "Wilhelm", "Mateo", "Marlene", "Rosanna", "Samuel")
    ]
    seats = seat_names((), [("", (name, "B", "C", "D")) for name in names])
    layout = finish(table_layout(Look((1280, 720)), seats, Needs(cards=False, middle=(290, 160), buttons=True), True))
    assert [" ".join(place.label.lines) for place in layout.places] == names

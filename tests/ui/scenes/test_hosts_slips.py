"""A host in a hurry: a slip can be taken back, and nothing changes without a word."""

from dataclasses import replace

from pygame import WINDOWEXPOSED, Event, Rect

from game.evening.series import Standing, ranked
from game.people.person import Person
from game.play.setup import Setup
from tests.people.test_teams import table
from tests.support.driver import table_of
from tests.support.gallery_series import last_game, to_scoreboard
from tests.support.gallery_teams import teams_of
from tests.support.hosting import QUARTER, begin, wins


def at_the_table(launch, players, **fields):
    driver = launch(pace="instant", size=(1280, 720))
    driver.new_game(Setup("lcr", players, **fields), ready=True)
    return driver


def open_seats(driver):
    driver.key("escape")
    driver.press("seats")


def between_games(launch):
    return to_scoreboard(launch(pace="instant"), last_game(table_of("Anna,Benn,Cyy,Devv"), 1, length=5))


def stakes(driver):
    return [player.chips for player in driver.next_table.players]


def test_a_stray_tap_and_a_press_do_not_end_a_series(launch):
    driver = between_games(launch)
    driver.press("stop")
    assert "End the series now?" in driver.words()
    driver.key("space")
    assert "Next game" in driver.words() and driver.evening.latest.series.length == 5


def test_undo_takes_back_a_change_to_a_team_and_then_the_roll_before_it(launch):
    driver = at_the_table(launch, table("Ana Tot", "Ben", "Cy"))
    driver.force("dice . . .")
    open_seats(driver)
    driver.press("seat 0", "member 1")
    driver.force("dice . . .")
    open_seats(driver)
    driver.press("gap 1", "team", "team 2")
    found = []
    for _undo in range(4):
        driver.key("u")
        found.append(
            (len(driver.moves), sum(len(seat.members) - len(seat.gone) for seat in driver.match.setup.players))
        )
    assert found == [(2, 3), (1, 3), (1, 4), (0, 4)]
    assert "team_changes" not in driver.records()[0]


def test_the_seats_page_has_the_tables_plates_which_list_nobody_who_has_gone(launch):
    driver = at_the_table(launch, table("Ana Tot", "Ben Di", "Cy"))
    driver.force("dice . . .")
    open_seats(driver)
    driver.press("seat 1", "member 0")
    driver.app.notices.waiting.clear()
    open_seats(driver)
    assert "Team Ana with Tot Team Ben Di Cy" in driver.words()


def test_new_guests_play_for_the_chips_that_the_table_is_set_to_and_the_menu_says_what_they_are_worth(launch):
    driver = launch(pace="instant")
    players = tuple(player.with_chips(1) for player in table_of(4))
    driver.set_table(Setup("lcr", players, bet=QUARTER))
    driver.paste("Rose\nLinda\nBob")
    driver.press("main", "add computer")
    assert stakes(driver) == [1, 1, 1, 1]
    driver.until(lambda: "$0.25 a chip" in driver.words())
    driver.paste("Name,Chips\nRose,3\nLinda,5\nBob,3")
    driver.press("main")
    assert stakes(driver) == [3, 5, 3]


def test_a_removal_is_undone_on_the_change_page(launch):
    driver = between_games(launch)
    driver.press("change")
    for undo in (lambda: driver.press("undo"), lambda: driver.key("u")):
        driver.press("player Cyy", "remove")
        driver.app.notices.waiting.clear()
        assert "Cyy" not in driver.words()
        undo()
        assert "Cyy" in driver.words()


def test_a_corrected_name_is_the_only_one_on_the_scoreboard(launch):
    driver = between_games(launch)
    driver.press("change", "player Cyy", "name")
    driver.type("Cy")
    while driver.scene_name != "Scoreboard":
        driver.press("main")
    for tab in ("series", "awards", "places"):
        driver.press(f"tab {tab}")
        assert "Cy" in driver.words() and "Cyy" not in driver.words()


def test_a_guest_from_an_earlier_game_comes_back_with_one_tap_and_their_own_animal(launch):
    driver = begin(launch, "Ana,Ben,Cy,Rose", games=3)
    wins(driver, "Rose")
    driver.press("change", "player Rose", "animal owl", "remove", "main", "main", "main")
    open_seats(driver)
    driver.press("gap 1", "known Rose")
    assert [(player.name, player.avatar) for player in driver.match.setup.players][1] == ("Rose", "owl")


def test_a_latecomer_is_told_of_a_namesake_while_the_name_can_be_changed(launch):
    driver = at_the_table(launch, table_of(3))
    open_seats(driver)
    driver.press("gap 1")
    driver.type("Ben")
    driver.press("main")
    assert "Is this you?" in driver.words() and "Seated already" in driver.words()
    driver.press("main")
    assert driver.scene_name == "Latecomer" and "Ben 2" in driver.words()


def test_every_name_is_whole_when_a_latecomer_picks_among_many_teams(launch):
    names = ["Aunt Linda", "Mrs. Henderson", "Grandma Rose", *(f"Guest {number}" for number in range(42))]
    driver = at_the_table(launch, teams_of([3] + [2] * 21, names))
    open_seats(driver)
    driver.press("gap 1", "team")
    assert all(name in driver.words() for name in names)


def test_a_team_of_champions_takes_one_place():
    lines = [Standing(Person(name, id=name), 1, int(name != "Ed")) for name in ("Ana", "Ben", "Cy", "Di", "Ed")]
    assert [place for place, _line in ranked(lines, ["Ana", "Ben"])] == [1, 1, 2, 2, 4]


def test_the_clickers_sign_stays_on_a_page_that_has_no_footer(launch):
    driver = launch(pace="instant")
    players = table_of(4)
    driver.set_table(Setup("lcr", (replace(players[0], bot="steady", away=True), *players[1:])))
    driver.key("page down")
    assert driver.scene_name == "Minded" and "Move the light" in driver.words()
    screen = Rect((0, 0), driver.app.look.size)
    assert all(screen.contains(ink) for _label, ink in driver.labels())


def test_a_notice_leaves_a_pages_buttons_in_sight(launch):
    driver = launch(size=(1280, 720), text_size=200)
    driver.app.notices.add("Saved as a picture, in a folder that has a very long name. " * 2, urgent=True)
    driver.send(Event(WINDOWEXPOSED))
    notice = [ink for label, ink in driver.labels() if label.role == "notice"]
    assert notice[-1].bottom < driver.control("main").rect.top

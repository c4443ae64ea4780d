"""A person stays one person."""

import shutil
from dataclasses import replace

import pytest
from game.play.people import is_correction
from game.storage.fame import hall_of_fame

from game.people.looks import Player, computer, seat_all
from game.play.match import Match
from game.play.setup import Series, Setup
from game.storage.library import Library
from game.storage.work import finish
from game.storage.writer import Writer
from tests.support.shelf import played, shelve


def won_by(seat, *people, **setup):
    """A person is a name, a Player, or (name, key)."""
    players = [Player(each[0], person=each[1]) if isinstance(each, tuple) else each for each in people]
    table = seat_all(Player(each) if isinstance(each, str) else each for each in players)
    for seed in range(200):
        match = played([player.name for player in table], seed)
        if match.state.winners == (seat,):
            match.setup = Setup("lcr", table, **setup)
            return match
    raise AssertionError


def shelve_all(folder, *matches: Match):
    for number, match in enumerate(matches):
        shelve(folder, f"game {number}", match, 100 - number, released=True)


def records_say(folder):
    """(name, wins, games), from the records alone."""
    shutil.rmtree(folder / "index", ignore_errors=True)
    games = []
    writer = Writer()
    finish(Library(folder, writer).survey(games.extend))
    writer.wait()
    return sorted((fame.player.name, fame.wins, fame.games) for fame in hall_of_fame(games))


def seat(driver, names):
    driver.scene.roster.seat(seat_all(map(Player, names)))
    driver.scene.lay_out()


def rename(driver, old, new, answer=None):
    """From the seating page. Fails unless the question is asked exactly when there is an answer."""
    driver.press(f"player {old}", "name")
    driver.type(new)
    driver.key("return")
    assert driver.scene_name == ("SamePerson" if answer else "PlayerPage")
    if answer:
        driver.press(answer)
    driver.press("main")


def play_as(driver, folder, name, winner=0):
    """The menu's table plays a game."""
    shelve(folder, name, won_by(winner, *driver.app.settings.table.players), 0)


def test_a_correction_in_mid_series_keeps_the_wins_now_and_next_week(launch, tmp_path):
    folder = tmp_path / "data"
    path = shelve(folder, "one", won_by(0, "Cyy", "Ana", "Ben", series=Series(3)), 1, released=True)
    driver = launch(resume=path, pace="instant")
    driver.press("change", "players")
    rename(driver, "Cyy", "Cy")

    driver = launch(resume=path, pace="instant")
    driver.press("main")
    driver.play_to_scoreboard()
    match = driver.scene.session.match
    wins = 1 + (0 in match.state.winners)
    lines = {line.name: (line.wins, line.games) for line in driver.scene.session.next_setup().series.standings}
    assert lines["Cy"] == (wins, 2)
    assert "Cyy" not in lines

    shelve(folder, "next week", won_by(0, "Cy", "Ana", "Ben"), -1)
    shelve(folder, "a stranger", won_by(0, "Cyy", "Ana", "Ben"), -2)
    assert records_say(folder)[2:] == [("Cy", wins + 1, 3), ("Cyy", 1, 1)]


def test_a_correction_holds_without_a_game_for_the_hall_the_groups_and_a_later_list(launch, tmp_path):
    folder = tmp_path / "data"
    shelve_all(folder, won_by(0, "Cyy", "Ana", "Ben"))
    driver = launch()
    seat(driver, ["Cyy", "Ana", "Ben"])
    driver.change(groups={"Friday": driver.app.settings.table.players})
    driver.press("seats")
    rename(driver, "Cyy", "Cy")
    driver.press("main")
    seat(driver, ["Dev", "Eve", "Finn"])

    driver = launch()
    assert driver.app.settings.groups["Friday"][0].name == "Cy"
    driver.press("hall")
    assert "Cy" in driver.words().split()
    assert "Cyy" not in driver.words()
    driver.press("main")
    seat(driver, ["Cyy", "Cy", "Ben"])
    play_as(driver, folder, "both", winner=1)
    assert records_say(folder)[2:] == [("Cy", 2, 2), ("Cyy", 0, 1)]


@pytest.mark.parametrize(
    ("answer", "hall"), [("main", [("Ana", 1, 1), ("Ben", 1, 1)]), ("same", [("Ben", 2, 2), ("Cy", 0, 2)])]
)
def test_another_name_over_a_winner_is_asked_about(answer, hall, launch, tmp_path):
    folder = tmp_path / "data"
    shelve_all(folder, won_by(0, "Ana", "Cy", "Dev"))
    driver = launch()
    seat(driver, ["Ana", "Cy", "Dev"])
    driver.press("seats")
    rename(driver, "Ana", "Ben", answer)
    play_as(driver, folder, "two")
    assert records_say(folder)[:2] == hall


def test_nothing_is_asked_about_a_stock_name_or_someone_with_no_games(launch, tmp_path):
    folder = tmp_path / "data"
    shelve_all(folder, won_by(0, "Fox", "Panda", "Frog"))
    driver = launch()
    driver.press("seats")
    rename(driver, "Fox", "Ana")
    rename(driver, "Ana", "Zoe")
    play_as(driver, folder, "two")
    assert {("Fox", 1, 1), ("Zoe", 1, 1)} <= set(records_say(folder))


def test_two_swap_names_and_a_near_name_that_is_taken_is_asked_about(launch, tmp_path):
    folder = tmp_path / "data"
    shelve_all(folder, won_by(0, "Ana", "Ben", "Cy"), won_by(0, "Ana", "Ben", "Cyy"))
    driver = launch()
    seat(driver, ["Ana", "Ben", "Cyy"])
    driver.press("seats")
    rename(driver, "Ana", "Ben", "same")
    rename(driver, "Ben", "Ana", "same")
    rename(driver, "Ben 2", "Ben", "same")
    rename(driver, "Cyy", "Cy", "same")
    play_as(driver, folder, "three")
    assert records_say(folder) == [("Ana", 0, 3), ("Ben", 3, 3), ("Cy", 0, 3)]


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        # Two who have played each other are never one.
        ([(0, "Ana", "Ben", "Cy"), (0, ("Ben", "ana"), "Dev", "Cy")], [("Ben", 0, 1), ("Ben", 2, 2)]),
        # A later Cyy is renamed in turn.
        (
            [(0, "Cyy", "A", "B"), (0, ("Cy", "cyy"), "A", "B"), (1, "Cyy", "A", "B"), (1, ("Cyril", "cyy"), "A", "B"),
             (0, ("Cy", "cyy"), "A", "B")],
            [("Cy", 3, 3), ("Cyril", 0, 2)],
        ),
        ([(0, "Bolt", "A", "B"), (1, computer("steady"), "A", "B")], [("Bolt", 0, 1), ("Bolt", 1, 1)]),
        # A file that gives two people one key.
        ([(0, ("Ana", "x"), ("Ben", "x"), "Cy")], [("Ana", 1, 1), ("Ben", 0, 1)]),
    ],
)  # fmt: skip
def test_who_is_who_in_the_records(games, expected, tmp_path):
    shelve_all(tmp_path, *(won_by(*game) for game in games))
    names = {name for name, _wins, _games in expected}
    assert [line for line in records_say(tmp_path) if line[0] in names] == expected


def test_a_stock_name_changed_in_mid_series_takes_only_that_series(tmp_path):
    fox = won_by(0, "Fox", "A", "B")
    ana = won_by(0, ("Ana", "fox"), "A", "B")
    ana.setup = replace(ana.setup, series=Series(3, 2))
    shelve_all(tmp_path, fox, fox, fox, ana, fox)
    assert {("Fox", 3, 3), ("Ana", 2, 2)} <= set(records_say(tmp_path))


def test_a_phone_follows_the_same_person_and_not_someone_else(party, tmp_path):
    shelve_all(tmp_path / "data", won_by(0, "Ana", "Ben", "Cy"))
    driver = party.driver
    seat(driver, ["Ana", "Ben", "Cy"])
    driver.send()
    ana, ben = party.seat("Ana", "Ben")
    driver.press("seats")
    rename(driver, "Ana", "Zoe", "main")
    rename(driver, "Ben", "Grandpa", "same")
    party.until(lambda: ben.you["name"] == "Grandpa")
    assert ana.you["name"] == "Ana"


def test_what_is_plainly_a_correction():
    for pair in ["Cyy Cy", "ana Ana", "Tomas Tomás", "Micheal Michael", "Cristopher Christopher", "Mary-Jo MaryJo"]:
        assert is_correction(*pair.split()), pair
    for pair in ["Ana Ben", "Tim Tom", "Amy May", "Daniel Daniela", "Jo Joe", "Ana2 Ana", "🙂 🙃"]:
        assert not is_correction(*pair.split()), pair

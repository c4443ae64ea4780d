"""A person stays one person."""

import json

import pytest

from game.evening.evening import Evening
from game.people.names import is_correction
from game.people.person import Person
from game.people.register import People
from game.storage.work import finish
from tests.support.hosting import QUICK, begin, hall, move_the_clock, rename, standings, wins

pytestmark = pytest.mark.usefixtures("no_scenery")


def reseat(driver, names):
    """From a pasted list, in the menu."""
    driver.paste(names)
    driver.press("main")


def test_a_correction_in_mid_series_keeps_the_wins_now_and_later_and_the_former_name_means_nothing(launch):
    driver = begin(launch, "Cyy,Ana,Ben", games=3)
    wins(driver, "Cyy")
    driver.press("change", "players")
    rename(driver, "Cyy", "Cy")
    driver = launch(**QUICK, resume="")
    driver.press("main")
    wins(driver, "Cy")
    assert standings(driver) == [("Ana", 0, 2), ("Ben", 0, 2), ("Cy", 2, 2)]
    for name in ("Cy", "Cyy"):
        driver = launch(**QUICK, game="lcr", players=f"{name},Ana,Ben")
        wins(driver, name)
    assert hall(driver)[2:] == [("Cy", 3, 3), ("Cyy", 1, 1)]


def test_a_correction_holds_without_a_game_for_the_hall_the_groups_and_a_later_list(launch):
    driver = begin(launch, "Cyy,Ana,Ben")
    wins(driver, "Cyy")
    driver.evening.groups.save("Friday", driver.next_table.players)
    driver.press("menu")
    rename(driver, "Cyy", "Cy")
    reseat(driver, "Dev,Eve,Finn")

    driver = launch(**QUICK)
    assert driver.evening.groups["Friday"][0].name == "Cy"
    driver.press("hall")
    assert "Cy" in driver.words().split()
    assert "Cyy" not in driver.words()
    driver.press("main")
    reseat(driver, "Cyy,Cy,Ben")
    driver.press("main")
    wins(driver, "Cy")
    assert hall(driver)[2:] == [("Cy", 2, 2), ("Cyy", 0, 1)]


@pytest.mark.parametrize(
    ("answer", "shelves"), [("main", [("Ana", 1, 1), ("Ben", 1, 1)]), ("same", [("Ben", 2, 2), ("Cy", 0, 2)])]
)
def test_another_name_over_a_winner_is_asked_about(answer, shelves, launch):
    driver = begin(launch, "Ana,Cy,Dev")
    wins(driver, "Ana")
    driver.press("menu")
    rename(driver, "Ana", "Ben", answer)
    driver.press("main")
    wins(driver, "Ben")
    assert hall(driver)[:2] == shelves


def test_nothing_is_asked_about_a_stock_name_or_someone_with_no_games(launch, monkeypatch):
    wins(begin(launch, None), "Fox")
    move_the_clock(monkeypatch, hours=24)
    driver = launch(**QUICK)
    rename(driver, "Fox", "Ana")
    rename(driver, "Ana", "Zoe")
    driver.press("main")
    wins(driver, "Zoe")
    assert {("Fox", 1, 1), ("Zoe", 1, 1)} <= set(hall(driver))


def test_two_swap_names_and_a_near_name_that_is_taken_is_asked_about(launch):
    wins(begin(launch), "Ana")
    driver = launch(**QUICK, game="lcr", players="Ana,Ben,Cyy")
    wins(driver, "Ana")
    driver.press("menu")
    rename(driver, "Ana", "Ben", "same")
    rename(driver, "Ben", "Ana", "same")
    rename(driver, "Ben 2", "Ben", "same")
    rename(driver, "Cyy", "Cy", "same")
    driver.press("main")
    wins(driver, "Ben")
    assert hall(driver) == [("Ana", 0, 3), ("Ben", 3, 3), ("Cy", 0, 3)]


def old_records_say(folder, games):
    """(name, wins, games). A game is its winner's seat and its people: a name, (name, key) or a record's entry."""
    (folder / "games").mkdir()
    for number, (winner, *people) in enumerate(games):
        players = [{"name": one[0], "person": one[1]} if isinstance(one, tuple) else one for one in people]
        moves = ["dice . . ." if seat == winner else "dice C C C" for seat in range(3)]
        record = {
            "format": 1,
            "game": "lcr",
            "players": [{"name": one} if isinstance(one, str) else one for one in players],
            "moves": moves,
            "seed": number,
            "started": f"2025-03-01T19:0{number}:00",
            "result": {"winners": [winner]},
        }
        (folder / "games" / f"{number}.json").write_text(json.dumps(record))
    evening = Evening(folder, None)
    finish(evening.load())
    return sorted((fame.person.name, fame.wins, fame.games) for fame in evening.hall.ranking())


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
        ([(0, "Bolt", "A", "B"), (1, {"name": "Bolt", "bot": "steady"}, "A", "B")], [("Bolt", 0, 1), ("Bolt", 1, 1)]),
        # A file that gives two people one key.
        ([(0, ("Ana", "x"), ("Ben", "x"), "Cy")], [("Ana", 1, 1), ("Ben", 0, 1)]),
    ],
)  # fmt: skip
def test_who_is_who_in_old_records(games, expected, tmp_path):
    names = {name for name, _wins, _games in expected}
    assert [line for line in old_records_say(tmp_path, games) if line[0] in names] == expected


def test_a_stock_seat_that_is_named_keeps_only_this_evenings_games(launch, monkeypatch):
    wins(begin(launch, None), "Fox")
    move_the_clock(monkeypatch, hours=24)
    driver = begin(launch, None, games=3)
    wins(driver, "Fox")
    driver.press("change")
    rename(driver, "Fox", "Ana")
    driver.press("main", "main")
    wins(driver, "Ana")
    assert {("Fox", 1, 1), ("Ana", 2, 2)} <= set(hall(driver))


def test_a_phone_follows_the_same_person_and_not_someone_else(party):
    driver = party.driver
    party.play("lcr", "Ana,Ben,Cy")
    wins(driver, "Ana")
    driver.press("menu")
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


@pytest.mark.parametrize(
    ("known", "typed"),
    [("Ana", "ANA"), ("O'Neil", "O’Neil"), ("Pia", "Pia\ufe0f"), ("Tomás", "Toma\u0301s"), ("Işık", "IŞIK")],
)
def test_two_ways_to_write_a_name_are_one_person_without_a_question(known, typed):
    person = Person(known)
    assert People([person]).identify(Person(typed)) == (person, ())


def test_someone_is_asked_about_accents_a_leaver_a_namesake_at_the_table_and_several_of_a_name():
    tomas, ben, ana, other_ana = map(Person, ("Tomás", "Ben", "Ana", "Ana"))
    people = People([tomas, ben, ana, other_ana])
    assert people.identify(Person("Tomas")).candidates == (tomas,)
    assert people.identify(Person("Ben"), left={ben.id}).candidates == (ben,)
    assert people.identify(Person("Ben"), seated={ben.id}).candidates == (ben,)
    assert people.identify(Person("Ana")).candidates == (other_ana, ana)

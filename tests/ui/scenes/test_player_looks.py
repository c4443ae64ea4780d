"""Picking an animal in the menu."""

from dataclasses import replace
from itertools import product

from game.people.looks import HATS, as_animal
from game.people.person import Person


def players(driver):
    return driver.next_table.players


def test_a_default_name_follows_its_animal_and_a_typed_one_stays(launch):
    driver = launch()
    driver.press("player Fox", "animal cow")
    assert players(driver)[0].name == "Cow" and "Cow" in driver.words()
    driver.press("animal panda")
    assert [player.name for player in players(driver)[:2]] == ["Panda 2", "Panda"]
    assert players(driver)[0].hat and "tell you apart" in driver.words()
    driver.press("animal owl")
    assert players(driver)[0].name == "Owl"
    driver.type("Mia")
    driver.key("return")
    driver.press("animal cat")
    assert (players(driver)[0].name, players(driver)[0].avatar) == ("Mia", "cat")


def test_a_name_that_is_only_like_a_default_stays(launch):
    driver = launch()
    driver.press("player Fox")
    for name, animal in (("Fox 1999", "cow"), ("Cow", "owl")):
        driver.type(name)
        driver.key("return")
        driver.press(f"animal {animal}")
        assert (players(driver)[0].name, players(driver)[0].avatar) == (name, animal)


def test_two_of_one_animal_differ_in_hat_and_in_colour():
    for theirs, mine, colour in product(HATS, HATS, (0, 1)):
        twin = Person("Ana", avatar="cow", hat=theirs)
        changed = as_animal(Person("Ben", avatar="fox", hat=mine, colour=colour), "cow", [twin])
        assert changed.avatar == "cow" and changed.hat not in ("", theirs) and changed.colour != twin.colour
        assert {changed.hat, theirs} not in ({"party", "wizard"}, {"tophat", "pirate"}, {"bow", "flower"})


def test_a_look_that_is_already_distinct_is_kept():
    ben = Person("Ben", avatar="fox", hat="crown", colour=4)
    assert as_animal(ben, "cow", [Person("Ana", avatar="cow", hat="cap")]) == replace(ben, avatar="cow")


def test_thirty_who_all_want_the_cow_still_look_different():
    table = []
    for _ in range(30):
        table.append(as_animal(Person("Fox", avatar="fox", is_stock=True), "cow", table))
    assert len({(player.avatar, player.hat) for player in table}) == len({player.name for player in table}) == 30


def test_picking_a_siblings_animal_and_hat_gives_another_hat(launch):
    driver = launch()
    driver.press("player Panda", "hat crown", "main", "player Fox", "animal panda", "hat crown")
    assert players(driver)[0].hat not in ("", "crown") and "another hat" in driver.words()

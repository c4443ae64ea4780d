"""The gallery's chapter on teams."""

from dataclasses import replace

from game.people.looks import seat_for, told_apart
from game.people.teams import team_of
from game.play.setup import Setup
from tests.support.driver import FAMILY, GUESTS

CROWD = [*GUESTS, *FAMILY, *(f"{name} {initial}" for initial in "KT" for name in GUESTS)]
TYPED = "Name Sharks Sales Human Resources Finance Customer Support"


def teams_of(sizes, names=CROWD):
    waiting = iter(names)
    return told_apart(team_of([seat_for(next(waiting)) for _ in range(size)]) for size in sizes)


def called(table, *names):
    return tuple(replace(seat, team_name=name) for seat, name in zip(table, names, strict=True))


def teams(open_game):
    driver = open_game(pace="instant")
    driver.set_table(Setup("lama-row", teams_of([1] * 10, FAMILY)))
    driver.send()
    yield "teams-offered", driver
    driver.press("main", "teams", "team name 1")
    driver.type("Sharks")
    driver.press("main", "team name 1")
    yield "teams-naming", driver
    driver.press("main", "member Aunt Linda")
    yield "teams-page", driver
    driver.press("change")
    yield "teams-member", driver
    driver.press("team up")
    yield "teams-teammate", driver
    driver.go.menu()
    departments = [
        f"{name} {number}" for name in ("Sales", "Human Resources", "IT", "Finance") for number in range(1, 6)
    ]
    driver.set_table(Setup("lcr", called(teams_of([4] * 30), *departments, *[""] * 10)))
    driver.press("teams")
    yield "teams-page-120", driver
    driver.new_game(driver.next_table, ready=True)
    yield "teams-table-120", driver
    office = called(teams_of([4, 2, 3, 1], FAMILY), "Sales", "", "Customer Support", "IT")
    driver.new_game(Setup("lama-pile", office), ready=True)
    yield "teams-lama", driver

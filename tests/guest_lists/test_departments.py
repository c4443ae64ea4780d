"""A list's Team column makes named teams, and departments share a seat only when they must."""

from collections import Counter
from random import Random

import pytest

from game.guest_lists import preview_text
from game.people.seat import MOST_MEMBERS
from game.rules import RULE_SETS

LCR = RULE_SETS["lcr"].seats
LAMA = range(2, 7)


def teams(cells, seats=LCR, heading="Team"):
    """Guest 0 has the first cell."""
    reading = preview_text("\n".join([f"Name,{heading}", *(f"Guest {row},{cell}" for row, cell in enumerate(cells))]))
    return reading.in_teams(reading.players(), seats)


def sizes(found):
    return [(seat.team_name, len(seat.members)) for seat in found.table]


@pytest.mark.parametrize(
    "heading",
    [
        *("Team", "Team name", "Dept.", "Which department are you in?", "Abteilung", "In welchem Team bist du?"),
        *("Equipo", "Nombre del equipo", "Departamento", "Équipe", "Nom de l’équipe", "Service"),
    ],
)
def test_headings_that_make_teams(heading):
    assert sizes(teams(["Sales", "HR", "IT"] * 2, heading=heading)) == [("Sales", 2), ("HR", 2), ("IT", 2)]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Team captain", ["Ana", "Ben", "Cy"] * 2),
        ("Team size", ["2", "3", "4"] * 2),
        ("Team?", ["yes", "no"] * 3),
        ("Team", ["Sales"] * 6),
        ("Team", ["Sales", "HR", "IT", "", ""]),
    ],
)
def test_columns_that_make_none(heading, cells):
    assert teams(cells, heading=heading) is None


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["Sales"] * 5 + ["HR"] * 4, [("Sales 1", 3), ("Sales 2", 2), ("HR", 4)]),
        (["sales", "Sales ", "SALES.", "Diseno", "Diseño", "Diseño", "IT"], [("Sales", 3), ("Diseño", 3), ("IT", 1)]),
        (["", "Sales", "n/a", "Sales", "-"], [("Sales", 2), ("", 1), ("", 1), ("", 1)]),
        (["1"] * 5 + ["2.0", "2", "b", "B"], [("Team 1-1", 3), ("Team 1-2", 2), ("Team 2", 2), ("Team B", 2)]),
        (["{0} <b>"] * 2 + ["%s"] * 2 + ["IT"], [("{0} <b>", 2), ("%s", 2), ("IT", 1)]),
    ],
)
def test_teams_as_the_list_has_them(cells, expected):
    found = teams(cells)
    assert (sizes(found), found.notes) == (expected, ())


def test_too_few_teams_for_the_game_are_split_alike():
    cells = ["Sales", "HR"] * 4
    assert sizes(teams(cells, LAMA)) == [("Sales", 4), ("HR", 4)]
    assert sizes(teams(cells)) == [("Sales 1", 2), ("Sales 2", 2), ("HR 1", 2), ("HR 2", 2)]
    assert teams(cells).notes == ("The game needs 3 seats, so teams were split.",)


def test_with_more_teams_than_seats_only_the_smallest_share():
    found = teams(["Sales"] * 6 + ["HR", "IT", "Art"] * 3 + ["Law", "Tax"], LAMA)
    assert sizes(found) == [("Sales 1", 3), ("Sales 2", 3), ("HR", 3), ("IT", 3), ("Art", 3), ("Law & Tax", 2)]
    assert "too few seats" in found.notes[0]


def test_whatever_the_departments_everyone_plays_and_none_are_mixed_without_need():
    rng = Random(1)
    for _ in range(150):
        cells = [
            "Sales",
            "Sales",
            "HR",
            *rng.choices(["Sales", "HR", "IT", "Art", "Law", "Tax", ""], k=rng.randint(0, 21)),
        ]
        found = teams(cells, LAMA)
        rows = [[int(member.name.split()[1]) for member in seat.members] for seat in found.table]
        assert sorted(row for team in rows for row in team) == list(range(len(cells)))
        assert len(rows) in LAMA and max(map(len, rows)) <= MOST_MEMBERS
        needed = sum(-(-count // MOST_MEMBERS) for name, count in Counter(cells).items() if name)
        is_mixed = any(len({cells[row] for row in team} - {""}) > 1 for team in rows)
        assert is_mixed == (needed > LAMA[-1]) == any("apart" in note for note in found.notes)
        names = [seat.team_name for seat in found.table if seat.team_name]
        assert len(set(names)) == len(names)

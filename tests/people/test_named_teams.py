"""Teams with names, without a window: what they are called, and how they stay together."""

from dataclasses import replace
from math import ceil
from random import Random

import pytest

from game.people import teaming, teams
from game.people.looks import computer
from game.people.seat import everyone, ids_at, singles
from game.play.match import Match
from game.play.setup import Setup
from game.storage.records import parse_record, record_json, replay
from game.words.log import entries
from game.words.teams import seat_names
from tests.people.test_teams import table

LAMA_SEATS = range(2, 7)


def office(*seats):
    """Each is "Sales: Mara Otto", or just the members."""
    parts = [seat.rpartition(": ") for seat in seats]
    plain = table(*(members for _name, _colon, members in parts))
    return tuple(replace(seat, team_name=name) for seat, (name, _colon, _members) in zip(plain, parts, strict=True))


def written(seats):
    return [f"{seat.team_name}: {' '.join(one.name for one in seat.members)}".removeprefix(": ") for seat in seats]


def test_a_seat_has_one_name_that_no_other_has_and_is_a_singular_subject():
    seats = seat_names(office("Sharks: A B", "sharks: C", "Ed: D E", "Ed", "F G", "Team F: H", "Dream team: I"))
    assert [seat.name for seat in seats] == ["Sharks", "sharks 2", "Ed 2", "Ed", "Team F", "Team F 2", "Dream team"]
    assert [seats[seat].subject for seat in (0, 3, 4, 6)] == ["Team Sharks", "Ed", "Team F", "Dream team"]
    assert [seats[seat].in_full for seat in (0, 3, 4)] == ["Team Sharks (A, B)", "Ed", "Team F & G"]


def test_the_log_and_the_record_keep_a_name_as_text():
    match = Match(Setup("lcr", office("{who} <b>%s: Mara Otto", "Finance: Ines Jo", "Cy Di")), 1)
    for dice in ("L L C", "C C C", "C C C"):
        match.play(f"dice {dice}")
    again = replay(parse_record(record_json(match, {})))
    assert [entry.told(seat_names) for entry in entries(again)] == [
        "Mara ({who} <b>%s) rolls L, L, C. Mara passes two to Finance and puts one in the pot. "
        "Only Finance and Team Cy have chips.",
        "Ines (Finance) rolls C, C, C. Ines puts three in the pot.",
        "Cy rolls C, C, C. Cy puts three in the pot. Team Finance (Ines, Jo) takes the pot and wins with 9 chips.",
    ]


def test_a_name_stays_with_its_seat_whoever_comes_or_goes():
    seats = office("Sales: A B", "Finance: C D", "E")
    a, b, c, _d, e = (person.id for person in everyone(seats))
    assert written(teaming.swapped(seats, a, c)) == ["Sales: C B", "Finance: A D", "E"]
    assert written(teaming.moved(seats, a, 2)) == ["Sales: B", "Finance: C D", "E A"]
    assert written(teaming.moved(seats, e, 0)) == ["Sales: A B E", "Finance: C D"]
    assert written(teaming.moved(teaming.moved(seats, a, 2), b, 2)) == ["Finance: C D", "E A B"]
    assert written(teaming.seated_alone(seats, a)) == ["Sales: B", "A", "Finance: C D", "E"]
    assert written(teams.without(seats, {a})) == ["Sales: B", "Finance: C D", "E"]
    assert written(singles(teams.without(seats, {a}))) == ["B", "C", "D", "E"]


def test_a_typed_name_is_cleaned_and_numbered_if_it_is_taken():
    seats = office("Sales: A B", "C D", "Ed")
    given = [teams.named(seats, 1, name)[1].team_name for name in (" The\x00  Owls ", "SALES", "ed", " ")]
    assert given == ["The Owls", "SALES 2", "ed 2", ""]
    assert teams.named(seats, 0, "Sales") == seats


def test_a_latecomer_joins_a_named_team_only_if_no_other_has_room():
    assert teams.smallest_team(office("Sales: A", "B C D", "E F")) == 2
    assert teams.smallest_team(office("Sales: A B", "Design: C", "D E F G")) == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Sales 1: A B", "Design: C", "Sales 2: D E", "Legal: F"], ["Sales: A B D E", "Design: C", "Legal: F"]),
        (
            ["Sales 1: A B C", "Sales 2: D E F", "Sales 3: G H", "IT: I"],
            ["Sales 1: A B C D", "Sales 2: E F G H", "IT: I"],
        ),
        (["Sales: A", "B", "Design: C", "D"], ["Sales: A", "B D", "Design: C"]),
        (["Sales: A B", "Design: C", "D"], ["Sales: A B", "Design: C D"]),
        (["Sales: A B C", "Design: D E", "Legal: F"], ["Sales: A B C", "Design & Legal: D E F"]),
        (["S 1: A B C", "S 2: D E F", "T 1: G H I", "T 2: J K L"], ["S: A B C D", "S & T: E F K L", "T: G H I J"]),
        (["Sales: A B C D", "Design: E F"], ["Sales 1: A B", "Sales 2: C D", "Design: E F"]),
        (["Sales: A B C D", "E F"], ["Sales: A B C D", "E", "F"]),
        (["Area 51: A B", "IT: C"], ["Area 51-1: A", "Area 51-2: B", "IT: C"]),
        (["x" * 30 + ": A", "y" * 30 + ": B", "IT: C D E F"], ["A B", "IT: C D E F"]),
    ],
)
def test_fewer_or_more_teams_keep_departments_together(before, after):
    assert written(teaming.in_teams(office(*before), len(after))) == after


@pytest.mark.parametrize("seed", range(4))
def test_any_office_fits_lama_dice_unmixed_if_it_can_and_no_name_lies(seed):
    rng = Random(seed)
    for _office in range(40):
        seats = []
        for number in range(rng.randint(7, 11)):
            department = rng.choice(["Sales", "IT", "Legal", "HR", "Art", "Ops", "Tax", ""])
            members = " ".join(f"{department}_{number}_{place}" for place in range(rng.choice([1, 1, 2, 2, 3, 4])))
            seats.append(f"{department} {number + 1}: {members}" if department else members)
        before = (*office(*seats), *[computer("easy")] * (seed % 2))
        after = teaming.fitted(before, LAMA_SEATS)
        room = 6 - seed % 2
        people = [one.name.split("_")[0] for one in everyone(before) if not one.is_computer]
        assert (after is None) == (len(people) > 4 * room)
        if after is None:
            continue
        assert len(after) == 6 and len(everyone(after)) == len(ids_at(before)) and ids_at(after) == ids_at(before)
        names = [seat.team_name for seat in after if seat.team_name]
        assert len(names) == len(set(names))
        must_mix = sum(ceil(people.count(department) / 4) for department in set(people)) > room
        for seat in filter(lambda seat: seat.is_guest, after):
            departments = {one.name.split("_")[0] for one in seat.members}
            assert len(seat.members) <= 4 and (must_mix or len(departments) == 1)
            assert set(filter(str.isalpha, seat.team_name.split())) == departments - {""}

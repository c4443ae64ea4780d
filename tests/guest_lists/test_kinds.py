"""Real exports and messages are read right, and names that look like something else are still names."""

from pathlib import Path

import pytest

from game.guest_lists import RowReason, parse_guests, preview_text, read_guests
from tests.support.guest_kinds import KINDS, LOOKALIKES

SAMPLES = sorted(path.with_suffix("") for path in (Path(__file__).parents[1] / "guest-lists").glob("*.expected"))


def names(found):
    return [guest.name for guest in found.guests]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_samples(path):
    expected = path.with_name(f"{path.name}.expected").read_text(encoding="utf-8").splitlines()
    assert names(read_guests(path)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(text, expected, id=f"{source}: {kind}")
        for expected, sources in KINDS
        for source, lists in sources.items()
        for kind, text in lists.items()
    ],
)
def test_each_kind_of_list(text, expected):
    assert names(parse_guests(text)) == expected
    assert names(parse_guests("\ufeff\r\n" + text.replace("\n", "\r\n") + "\r\n\r\n")) == expected


@pytest.mark.parametrize(
    "shape",
    [
        "{}\nAna\nBen",
        "Ana\n{}\nBen",
        "Ana\n\n{}\n\nBen",
        "1. {}\n2. Ana\n3. Ben",
        "1. Ana\n2. Ben\n3. {}",
        "{}, Ana, Ben",
        "Ana, Ben, {}",
        "Name,Age\n{},4\nAna,5\nBen,6",
        "Name,Age\nAna,5\n{},\nBen,6",
    ],
)
def test_names_that_look_like_dates_answers_or_headings_are_seated_without_a_word(shape):
    for name in LOOKALIKES:
        found = parse_guests(shape.format(name))
        assert (sorted(names(found)), found.notes) == (sorted([name, "Ana", "Ben"]), [])


def test_a_column_of_screen_names_is_names_but_one_of_ticket_numbers_is_not():
    assert names(parse_guests("Player,Name\ngst-1,dragon2000\ngst-2,C-3PO")) == ["dragon2000", "C-3PO"]


def test_a_column_of_months_is_names():
    assert names(parse_guests("Date,Who\n1 May,April\n2 May,May\n3 May,June")) == ["April", "May", "June"]


@pytest.mark.parametrize("cells", [("1", "2"), ("12/1/26", "1 May"), ("a@example.com", "b@example.com"), ("Yes", "No")])
def test_numbers_dates_addresses_and_answers_are_never_the_names_whatever_the_heading(cells):
    assert names(parse_guests("Name,Player\n{},Ana\n{},Ben".format(*cells))) == ["Ana", "Ben"]


def test_every_line_is_shown_with_its_reason():
    text = "Dice night\nSat 7pm\n1. Ana\n2.\n3. ~Ben~\n4. c@example.com\nWaitlist:\nDee\nCan't come:\nEli\nBring:\nIce"
    assert [(row.name, row.ticked, row.reason) for row in preview_text(text).rows if ":" not in row.name] == [
        ("Dice night", False, RowReason.TITLE),
        ("Sat 7pm", False, RowReason.DATE),
        ("Ana", True, None),
        ("", False, RowReason.EMPTY),
        ("Ben", False, RowReason.CROSSED_OUT),
        ("C", False, RowReason.ADDRESS),
        ("Dee", False, RowReason.WAITING),
        ("Eli", False, RowReason.DECLINED),
        ("Ice", False, RowReason.LATER),
    ]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Name,RSVP\nAna,Yes\nBen,No", 'Line 3: "Ben" was left out. (Declined)'),
        ("Name,RSVP\nAna,Yes\nBen,Maybe", 'Line 3: "Ben" is seated. (Not sure to come)'),
        ("Name,RSVP\nAna,Yes\nBen,", 'Line 3: "Ben" is seated. (Has not answered)'),
        ("Name,Status\nAna,Going\nBen,Rifiutato", 'Line 3: "Ben" is seated. (Answered “Rifiutato”)'),
        ("Ana\nBen (Ana's dad)", 'Line 2: "Ben" is seated. (Wrote “Ana\'s dad”)'),
        ("Ana\nBen - Salad", 'Line 2: "Ben" is seated. (Wrote “Salad”)'),
        ("Hullabaloo\n\nAna\nBen", 'Line 1: "Hullabaloo" is seated. (Might be a title)'),
        ("Cy\nAna and Ben", 'Line 2: "Ana and Ben" has one seat. To seat more, give each guest a line.'),
    ],
)
def test_a_guess_is_never_silent(text, note):
    assert parse_guests(text).notes == [note]


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("Ana and Ben", ["Ana", "Ben"]),
        ("Ana & Ben Li", ["Ana", "Ben Li"]),
        ("Ana+Ben", ["Ana", "Ben"]),
        ("Ana und Ben", ["Ana", "Ben"]),
        ("Ana y Ben", ["Ana", "Ben"]),
        ("Ana et Ben", ["Ana", "Ben"]),
        ("Ana, Ben and Zoë", ["Ana", "Ben", "Zoë"]),
        ("Mr and Mrs Li", ["Mr Li", "Mrs Li"]),
        ("Ana +1", ["Ana", "Ana’s guest"]),
        ("Ana (+ 1)", ["Ana", "Ana’s guest"]),
        ("Ana plus one", ["Ana", "Ana’s guest"]),
        ("Ana and guest", ["Ana", "Ana’s guest"]),
        ("Ana x2", ["Ana", "Ana’s guest"]),
        ("Ana +2", ["Ana", "Ana’s guest", "Ana’s guest 2"]),
    ],
)
def test_two_guests_on_a_line_are_pointed_out_and_can_be_split(line, parts):
    for text in (f"1. Cy\n2. {line}\n3. Dee", f"Name\tAge\nCy\t4\n{line}\t5\nDee\t6"):
        reading = preview_text(text)
        assert [row.reason for row in reading.rows] == [None, RowReason.SEVERAL, None]
        assert [player.name for player in reading.split(1).players()] == ["Cy", *parts, "Dee"]


def test_a_plus_one_in_its_own_column_can_be_split_off():
    reading = preview_text("Name,Plus one?\nAna,Yes\nBen,No")
    assert [player.name for player in reading.split(0).players()] == ["Ana", "Ana’s guest", "Ben"]


def test_another_column_can_be_picked_and_the_answers_still_count():
    reading = preview_text("Name,Nickname,RSVP\nAna,Annie,yes\nBen,Benji,no\nCy,Cyclone,yes")
    assert [choice.label for choice in reading.choices] == ["Name", "Nickname", "RSVP"]
    reading = reading.using(reading.choices[1])
    assert [player.name for player in reading.players()] == ["Annie", "Cyclone"]
    assert [player.name for player in reading.toggled(1).toggled(0).players()] == ["Benji", "Cyclone"]


def test_columns_without_headings_can_be_joined_or_all_seated():
    reading = preview_text("Diaz,Ana\nLi,Ben")
    assert reading.doubt
    seated = [[player.name for player in reading.using(choice).players()] for choice in reading.choices]
    assert ["Ana Diaz", "Ben Li"] in seated and ["Diaz", "Ana", "Li", "Ben"] in seated


def test_outlooks_kind_of_attendee_is_not_taken_for_the_answer():
    text = "Name\tAttendance\tResponse\nAna\tRequired Attendee\tAccepted\nCy\tOptional Attendee\tTentative"
    assert [row.reason for row in preview_text(text).rows] == [None, RowReason.MAYBE]

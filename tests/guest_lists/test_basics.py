import pytest

from game.guest_lists import parse_guests, read_guests
from game.people.seat import MOST_PEOPLE
from game.storage.files import BadFile


def names(found):
    return [guest.name for guest in found.guests]


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nBen Li\nZoë",
        "\r\n  Ana \r\n\r\nBen\u00a0Li\r\nZoe\u0308\r\n",
        "Ana\rBen Li\rZoë",
        "Ana, Ben Li, Zoë",
        "Ana; Ben Li; Zoë;",
        "Ana\tBen Li\tZoë",
        "Ana, Ben Li and Zoë.",
        "Ana, Ben Li, and Zoë",
        "Guests: Ana, Ben Li & Zoë",
        "Ana,\nBen Li,\nZoë",
        "- Ana\n* Ben Li\n• Zoë",
        "1. Ana\n2) Ben Li\n(3) Zoë",
        "1.\tAna\n2.\tBen Li\n3.\tZoë",
        "•\tAna\n•\tBen Li\n•\tZoë",
        "1 Ana\n2 Ben Li\n3 Zoë",
        "a) Ana\nb) Ben Li\nc) Zoë",
        "- [x] Ana\n- [ ] Ben Li\n☐ Zoë",
        "Christmas at ours\n- Ana\n- Ben Li\n- Zoë",
        "Guest list\nAna\nBen Li\nZoë",
        "Adults:\nAna\nBen Li\nChildren:\nZoë",
        "```csv\nName,Age\n**Ana**,4\nBen Li,9\nZoë,80\n```",
        "Name\nAna\nBen Li\nZoë",
        "Moveta Report\n\nName\nAna\nBen Li\nZoë",
        "Ana\nBen Li\nChildren:\nName\nZoë",
        'NAME,Email\n"Ana",a@x\nBen Li,b@x\nZoë,',
        "Party 2026;;\n;;\nTable;name;RSVP\n1;Ana;yes\n;;\n1;Ben Li;yes\n2;Zoë;yes",
        "sep=;\nGuests;Name\n2;Ana\n1;Ben Li\n4;Zoë",
        "First name\tLast name\nAna\t\nBen\tLi\nZoë",
        "| Name | Age |\n|---|---|\n| Ana | 4 |\n| Ben Li | 9 |\n| Zoë | 80 |",
    ],
)
def test_lists_as_people_write_them(text):
    assert names(parse_guests(text)) == ["Ana", "Ben Li", "Zoë"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(encoding, tmp_path):
    (path := tmp_path / "guests.csv").write_bytes("Name;Chips\r\nJosé;5\r\nZoë;\r\nJürgen;12,0\r\n".encode(encoding))
    found = read_guests(path)
    assert [(guest.name, guest.chips) for guest in found.guests] == [("José", 5), ("Zoë", 3), ("Jürgen", 12)]
    assert bool(found.notes) == (not encoding.startswith("utf"))


def test_cyrillic_in_utf_16_without_a_mark(tmp_path):
    (path := tmp_path / "guests.csv").write_bytes("Ольга\nИван".encode("utf-16-le"))
    assert names(read_guests(path)) == ["Ольга", "Иван"]


def test_names_that_look_like_something_else_are_kept():
    guests = ["J. R. Smith", "Mary-Jo", "Tom and Jerry", "50 Cent", "O’Neil", "奶奶", "Guest 1", "Player"]
    assert names(parse_guests("\n".join(guests))) == guests
    assert names(parse_guests('Name,Chips\n"Li, Ben",2')) == ["Li, Ben"]


def test_two_guests_with_one_name_stay_apart():
    found = parse_guests("Ana\nana\nAna 2")
    assert names(found) == ["Ana", "ana 3", "Ana 2"]
    assert len({(guest.avatar, guest.hat) for guest in found.guests}) == 3 and "ana 3" in found.notes[0]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Our party\nName,Chips\nAna,3", "Our party"),
        ("Name,Chips\nAna,3\n,4", "Line 3"),
        ("Name,Chips\nAna,3\nTotal,3", "total"),
        ("Ana\n" + "x" * 60, "shortened"),
    ],
)
def test_nothing_is_dropped_silently(text, told):
    assert told in " ".join(parse_guests(text).notes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no names"),
        (b"Name,Chips\n", "no names"),
        (b"Name\n", "no names"),
        (b"Name,Town\n,Ulm\n,Bonn", '"Name" is empty'),
        (b"Li, Ben\nSmith, Ana", "one guest or several"),
        (b"Chips\n3\n5", "no Name column"),
        (b"Email\na@example.com\nb@example.com", "only addresses"),
        (b"Status\nGoing\nMaybe\nGoing", "no names"),
        (b'Name,Note\nAna,"late\nBen,\nCy,', "swallowed"),
        (b"Ana,3", "Name,Chips"),
        (b"Name,Chips\nAna,lots", "line 2"),
        (b"Name,Chips\nAna,100", "1 to 99"),
        (b"Name,Chips\nLi, Ben,2", "quotes"),
        (b"Name,Name\nAna,Ben", "two"),
        (b'"Ana\nBen\nCy', "quote"),
        (b"\n".join(b"Guest %d" % number for number in range(MOST_PEOPLE + 1)), f"{MOST_PEOPLE + 1} guests"),
        (b"Ana\n" * 300_000, "over 1 MB"),
        (b"PK\x03\x04rest", "Excel"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a text file"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_list_that_cannot_be_trusted_says_why(content, cause, tmp_path):
    (path := tmp_path / "guests.txt").write_bytes(content)
    with pytest.raises(BadFile, match=cause):
        read_guests(path)

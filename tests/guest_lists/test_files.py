"""Workbooks, other documents, old encodings, and lists that are refused with advice."""

import io
import re
import struct
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from game.guest_lists import parse_guests, preview_file, preview_text, read_guests
from game.guest_lists.workbook import UNPACKED_MEGABYTES
from game.people.seat import MOST_PEOPLE
from game.storage.files import BadFile


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "guests"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def names(found):
    return [guest.name for guest in found.guests]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def with_sheet_changed(change):
    with zipfile.ZipFile(io.BytesIO(saved(workbook(Guests=[["Name"], ["Ana"], ["Ben"]])))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["xl/worksheets/sheet1.xml"] = change(members.pop("xl/worksheets/sheet1.xml"))
    return zipped(members)


def test_a_workbook_with_a_title_dates_ticks_and_a_name_struck_out(file):
    day = datetime(2026, 12, 1, 9, 30)
    rows = [["Our party"], [], [None, "Replied", "Name", "Coming", "Chips"]]
    rows += [
        [None, day, "Li, Ana", True, 5.0],
        [None, day, "Ben", False],
        [None, day, "Cy", True],
        [1, day, "Dee", True],
    ]
    book = workbook(Guests=rows)
    book["Guests"]["C6"].font = Font(strike=True)
    found = read_guests(file(saved(book)))
    assert [(guest.name, guest.chips) for guest in found.guests] == [("Li, Ana", 5), ("Dee", 3)]
    assert found.notes[1:] == ['Line 5: "Ben" was left out. (Declined)', 'Line 6: "Cy" was left out. (Crossed out)']


def test_the_sheet_of_guests_is_found_and_named(file):
    book = workbook(
        Budget=[["Cake", 12], ["Ice", 3]], Declined=[["Name"], ["Ben"]], Saturday=[["Name"], ["Ana"], ["Cy"]]
    )
    found = read_guests(file(saved(book)))
    assert names(found) == ["Ana", "Cy"] and '"Saturday"' in found.notes[0]


def test_a_workbook_that_understates_its_rows_loses_none(file):
    data = with_sheet_changed(lambda xml: xml.replace(b"A1:A3", b"A1:A1"))
    assert names(read_guests(file(data))) == ["Ana", "Ben"]


def test_a_workbook_that_unpacks_too_large_is_refused_whatever_size_it_states(file):
    data = with_sheet_changed(lambda xml: xml + b" " * (UNPACKED_MEGABYTES << 20))
    with pytest.raises(BadFile, match=f"unpacks to over {UNPACKED_MEGABYTES} MB"):
        read_guests(file(data))
    size_at = data.rindex(b"PK\x01\x02") + 24
    with pytest.raises(BadFile, match="damaged"):
        read_guests(file(data[:size_at] + struct.pack("<I", 500) + data[size_at + 4 :]))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml[:-40], "damaged"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY a "Ana">]>' + xml.replace(b"Ana", b"&a;"), "damaged"),
        (lambda xml: xml.replace(b'<row r="3"', b'<row r="999999999"'), "too large"),
    ],
    ids=["cut short", "entities", "a row out of reach"],
)
def test_a_bad_workbook(change, cause, file):
    with pytest.raises(BadFile, match=cause):
        read_guests(file(with_sheet_changed(change)))


@pytest.mark.parametrize(
    "cell", ["3", "3.0", "3,00", "3E+00", "3.000000E+00", "0.3e1", "3.0000", "+3", "03", "3 chips"]
)
def test_a_stake_as_spreadsheets_spell_it(cell):
    assert [guest.chips for guest in parse_guests(f"Name;Chips\nAna;{cell}\nBen;1.2E+01").guests] == [3, 12]


@pytest.mark.parametrize("cell", ["3.5", "3.000", "1E+02", "0", "-3", "1e999999999", "NaN"])
def test_a_bad_stake_is_refused_but_can_be_previewed(cell):
    text = f"Name;Chips\nAna;{cell}\nBen;4"
    with pytest.raises(BadFile, match="line 2: chips"):
        parse_guests(text)
    assert cell in preview_text(text).rows[0].why


@pytest.mark.parametrize(
    ("content", "what"),
    [
        ("BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Ana Diaz\r\nEND:VCARD\r\n", "contact cards"),
        ("\nbegin:vcard\nfn:Ana\nend:vcard".encode("utf-16"), "contact cards"),
        (zipped({"word/document.xml": "Ana"}), "Word document"),
        (
            zipped({"mimetype": "application/vnd.oasis.opendocument.text"}).replace(b"PK\x05", b"opendocument.text"),
            "word-",
        ),
        (zipped({"Index/Document.iwa": "Ana"}), "Pages or Numbers"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "word-processor"),
        (b"\xd0\xcf\x11\xe0" + "Workbook".encode("utf-16-le"), "older Excel"),
        (r"{\rtf1\ansi Ana\par Ben}", "word-processor"),
        (b"%PDF-1.7", "PDF"),
        ("<!DOCTYPE html><p>Ana", "web page"),
        ("BEGIN:VCALENDAR\nATTENDEE;CN=Ana", "calendar"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_other_documents_are_named_with_advice_to_paste(content, what, file):
    with pytest.raises(BadFile, match=f"{what}.*paste"):
        preview_file(file(content))


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Øivind\nFrançoise\nÞóra\nJoão"),
        ("cp1252", "Ana O’Neil\nBen"),
        ("cp1250", "Łukasz\nDvořák\nPerić"),
        ("cp1254", "Ayşe\nYıldız\nÇağrı"),
        ("cp1251", "Олексій\nЮлія\nГеоргиев"),
        ("cp1253", "Γιώργος\nΜαρία\nΝίκος"),
        ("cp932", "田中\n鈴木\nさくら"),
    ],
)
def test_the_computers_own_code_page_is_read_with_a_note(encoding, text, file, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: encoding)
    found = read_guests(file(text.encode(encoding)))
    assert names(found) == text.split("\n") and "save it as UTF-8" in found.notes[-1]


def test_another_computers_code_page_is_not_misread_in_silence(file, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")
    text = "Ольга\nИван"
    assert "read as Windows-1252" in read_guests(file(text.encode("cp1251"))).notes[-1]
    found = read_guests(file(text))
    assert names(found) == text.split("\n") and not found.notes


def test_an_accent_at_the_end_of_a_large_file_decides_its_encoding(file):
    rows = [f"Guest {number},{'x' * 20_000}" for number in range(20)]
    assert names(read_guests(file("\n".join(["Name,Notes", *rows, "Zoë,x"]).encode("cp1252"))))[-1] == "Zoë"


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("Alpha,Beta,Age\nAna,Leeds,4\nBen,York,5", '1 "Alpha", 2 "Beta", 3 "Age"'),
        ("Name,Name\nAna,Cy\nBen,Dee", '1 "Name", 2 "Name"'),
        ("Ana,Leeds\nBen,York", '1 "Ana", 2 "Leeds"'),
    ],
)
def test_a_refusal_names_the_columns_and_its_advice_works(text, seen, file):
    with pytest.raises(BadFile, match=seen) as refusal:
        read_guests(file(text))
    column = re.search(r"--column (\d+)", str(refusal.value))[1]
    assert names(read_guests(file(text), column)) == ["Ana", "Ben"]
    assert [row.name for row in preview_text(text).ticked] == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("text", "advice", "followed", "seated"),
    [
        ("Alpha,Beta,Age\nAna,Leeds,4\nBen,York,5", 'head it "Name"', "Name,Beta,Age\nAna,Leeds,4", ["Ana"]),
        ("Cy\nLi, Ben\nAl", 'a line "Name" above', "Name\nCy\nLi, Ben\nAl", ["Cy", "Li, Ben", "Al"]),
        ("Name,Age\nLi, Ben,2", "in quotes", 'Name,Age\n"Li, Ben",2', ["Li, Ben"]),
        ("Ana,3", '"Name,Chips"', "Name,Chips\nAna,3", ["Ana"]),
        ("a@example.com; b@example.com", "a name before each", "Ana a@example.com; Ben b@example.com", ["Ana", "Ben"]),
        ("Email,Age\na@example.com,4", 'headed "Name"', "Email,Age,Name\na@example.com,4,Ana", ["Ana"]),
    ],
)
def test_advice_on_mending_the_list_works(text, advice, followed, seated):
    with pytest.raises(BadFile, match=advice):
        parse_guests(text)
    assert names(parse_guests(followed)) == seated


def test_a_column_that_is_not_there_gets_those_that_are(file):
    with pytest.raises(BadFile, match=r'no column "Nick".*1 "Name", 2 "Age"'):
        read_guests(file("Name,Age\nAna,4"), "Nick")


def test_too_many_guests_can_be_previewed_and_those_who_declined_do_not_count():
    rows = [f"Guest {number},yes" for number in range(MOST_PEOPLE)]
    assert len(parse_guests("\n".join(["Name,RSVP", *rows, "Ana,no"])).guests) == MOST_PEOPLE
    assert len(preview_text("\n".join(["Name,RSVP", *rows, "Ana,yes"])).ticked) == MOST_PEOPLE + 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\n" * 490_000, "490000 lines"),
        ("a," * 490_000, "far too long"),
        (("To: " + "a," * 500 + "\n") * 900, "far too many"),
    ],
    ids=["lines", "one line", "both"],
)
def test_a_huge_list_is_refused_before_any_row_is_judged(text, cause, file, monkeypatch):
    monkeypatch.setattr("game.guest_lists.list_rows", None)
    monkeypatch.setattr("game.guest_lists.table_rows", None)
    with pytest.raises(BadFile, match=cause):
        read_guests(file(text))

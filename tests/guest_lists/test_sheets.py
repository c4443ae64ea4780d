"""What a spreadsheet hides or crosses out is not seated unseen, and what it lacks is named."""

import io
import zipfile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

from game.guest_lists import preview_file, read_guests
from game.storage.files import BadFile
from tests.guest_lists.test_files import names, saved, workbook, zipped

ROWS = [["Name", "Partner", "RSVP"], ["Mara", None, "yes"], ["Otto", None, "yes"], ["Theo", "Ida", "yes"]]


@pytest.fixture
def path(tmp_path):
    def write(book, change=lambda xml: xml):
        with zipfile.ZipFile(io.BytesIO(saved(book))) as archive:
            members = {name: change(archive.read(name)) for name in archive.namelist()}
        (tmp_path / "guests.xlsx").write_bytes(zipped(members))
        return tmp_path / "guests.xlsx"

    return write


def struck(text):
    return TextBlock(InlineFont(strike=True), text)


@pytest.mark.parametrize("how", [b'hidden="1"', b'hidden="true"', b'ht="0"', b'ht="0.75" customHeight="1"'])
@pytest.mark.parametrize("columns", [1, 3])
def test_a_hidden_row_is_left_out_and_can_be_ticked(how, columns, path):
    book = workbook(Guests=[row[:columns] for row in ROWS[:3]] + [["Theo", None, "yes"][:columns]])
    file = path(book, lambda xml: xml.replace(b'<row r="3"', b'<row r="3" ' + how))
    found = read_guests(file)
    assert names(found) == ["Mara", "Theo"]
    assert found.notes[0] == "Row 3 is hidden in the sheet, and was left out."
    reading = preview_file(file)
    assert [seat.name for seat in reading.toggled(len(reading.rows) - 2).players()] == ["Mara", "Otto", "Theo"]


def test_a_hidden_row_is_not_the_first_of_a_guests_two(path):
    book = workbook(Guests=[["Name", "Email"], ["Mara", "m@example.com"], ["Mara", "m@example.com"]])
    book.active.row_dimensions[2].hidden = True
    assert names(read_guests(path(book))) == ["Mara"]


def test_a_directory_filtered_down_to_a_few_shows_only_those(path):
    book = workbook(Staff=[["Name", "Office"], *([f"Guest {row}", "North"] for row in range(2, 2100))])
    book.active.row_dimensions.group(4, 2098, hidden=True)
    reading = preview_file(path(book))
    assert [row.name for row in reading.rows] == ["Guest 2", "Guest 3", "Guest 2099"]
    assert reading.notes == ("Rows 4, 5, 6, 7 and 2091 more are hidden in the sheet, and were left out.",)


@pytest.mark.parametrize("how", [b'max="2" hidden="1"', b'max="2" width="0"', b'max="16384" hidden="1"'])
def test_a_hidden_column_is_not_read(how, path):
    columns = b'<cols><col min="2" ' + how + b"/></cols><sheetData>"
    found = read_guests(path(workbook(Guests=ROWS), lambda xml: xml.replace(b"<sheetData>", columns)))
    assert names(found) == ["Mara", "Otto", "Theo"] and "B (Partner)" in found.notes[0]


def test_a_hidden_sheet_is_named_also_when_it_has_the_only_names(path):
    book = workbook(Guests=[["Name"], ["Ana"]], Old=ROWS)
    book["Old"].sheet_state = "hidden"
    found = read_guests(path(book))
    assert (names(found), found.notes) == (["Ana"], ['The sheet "Old" is hidden, and was not read.'])
    book["Guests"].delete_rows(1, 2)
    with pytest.raises(BadFile, match=r'no names.*"Old" is hidden'):
        read_guests(path(book))


@pytest.mark.parametrize(
    ("cell", "value", "seated", "why"),
    [
        ("A3", [struck("Otto "), TextBlock(InlineFont(strike=True, b=True), "Brandt")], [], "Crossed out"),
        ("A3", [struck("Otto"), " (ill)"], [], "Crossed out"),
        ("A3", [struck("Otto"), " Cancelled"], [], "Crossed out"),
        ("A3", [struck("Otto"), " → Uwe"], ["Uwe"], "Partly crossed out"),
        ("A3", ["Otto ", struck("and Uwe")], ["Otto"], "Partly crossed out"),
        ("C3", [struck("yes"), " no"], [], "Declined"),
        ("C3", [struck("no"), " yes"], ["Otto"], ""),
    ],
)
def test_text_that_is_crossed_out_within_a_cell(cell, value, seated, why, path):
    book = workbook(Guests=ROWS)
    book.active[cell] = CellRichText(value)
    reading = preview_file(path(book))
    assert ([row.name for row in reading.ticked], reading.rows[1].why) == (["Mara", *seated, "Theo", "Ida"], why)


def test_a_rule_that_crosses_out_is_pointed_out(path):
    book = workbook(Guests=ROWS)
    book.active.conditional_formatting.add("A2:A4", FormulaRule(formula=["$D2"], font=Font(strike=True)))
    assert "by a rule" in read_guests(path(book)).notes[0]


@pytest.mark.parametrize(
    "rows", [[["=B1"], ["=B2"]], [["Name"], ["=B1"]], [["Name", "Town"], ["=C2", "Ulm"], ["=C3", "Bonn"]]]
)
@pytest.mark.parametrize("stand_in", [b"<v />", b"<v>0</v>"])
def test_names_that_are_formulas_with_no_values_get_the_true_cause(rows, stand_in, path):
    with pytest.raises(BadFile, match=r"A\d ha(s|ve) no saved value"):
        read_guests(path(workbook(Guests=rows), lambda xml: xml.replace(b"<v />", stand_in)))


def test_one_such_formula_is_noted_and_a_saved_one_is_read(path):
    book = workbook(Guests=[["Name"], ["Mara"], ["=B1"], ["Theo"]])
    found = read_guests(path(book))
    assert names(found) == ["Mara", "Theo"] and "formula in A3 has no saved value" in found.notes[0]
    for value, name in ((b"Otto", ["Otto"]), (b"", []), (b"#NAME?", [])):
        cell = b'"A3" t="str"><f>B1</f><v>%s</v>' % value
        found = read_guests(path(book, lambda xml, cell=cell: xml.replace(b'"A3"><f>B1</f><v />', cell)))
        assert names(found) == ["Mara", *name, "Theo"] and "formula" not in "".join(found.notes)


def test_strict_open_xml(path):
    def strict(xml):
        for part in (b"spreadsheetml", b"officeDocument", b"drawingml"):
            xml = xml.replace(b"schemas.openxmlformats.org/%s/2006" % part, b"purl.oclc.org/ooxml/" + part)
        return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')

    assert names(read_guests(path(workbook(Guests=ROWS), strict))) == ["Mara", "Otto", "Theo", "Ida"]


def test_a_team_that_is_merged_down_its_rows(path):
    book = workbook(Guests=[["Team", "Name"], ["Sales", "Mara"], [None, "Otto"], ["Law", "Ida"], [None, "Theo"]])
    for cells in ("A2:A3", "A4:A5"):
        book.active.merge_cells(cells)
    assert [row.team for row in preview_file(path(book)).rows] == ["Sales", "Sales", "Law", "Law"]


def test_two_whole_names_in_a_cell_can_be_split(path):
    rows = preview_file(
        path(workbook(Guests=[["Name", "Age"], ["Mara\nLindt", 4], ["Otto Brandt\r\nIda Berg", 5]]))
    ).rows
    assert (rows[0].name, rows[0].parts, rows[1].parts) == ("Mara Lindt", (), ("Otto Brandt", "Ida Berg"))

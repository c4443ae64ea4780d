"""Who attends beats who ordered, a yes or no needs its sense known, and brackets and colour codes are no names."""

import pytest

from game.guest_lists import RowReason, parse_guests, preview_text, read_guests

THREE = ["Mara Lindt", "Otto Brandt", "Theo Marsh"]


def names(found):
    return [guest.name for guest in found.guests]


def orders(buyer, attendee, buyers):
    """Headings with a semicolon are two columns, for a first and a last name."""

    def cells(heading, people):
        return [heading, *(person.replace(" ", ";") if ";" in heading else person for person in people)]

    columns = [cells(buyer, buyers), cells(attendee, THREE)]
    return ["\n".join(map(";".join, zip(*order, strict=True))) for order in (columns, columns[::-1])]


@pytest.mark.parametrize("buyers", [["Mara Lindt", "Mara Lindt", "Theo Marsh"], ["Ada Cole", "Bo Falk", "Cy Gray"]])
@pytest.mark.parametrize(
    ("buyer", "attendee"),
    [
        ("Name", "Attendee name"),
        ("Customer name", "Participant"),
        ("Purchaser First Name;Purchaser Last Name", "Ticket holder"),
        ("Billing name", "Name on ticket"),
        ("Contact name", "Guest name"),
        ("First name;Last name", "Ticket first name;Ticket last name"),
        ("Booked by", "Name"),
        ("Ordered by", "Ordered for"),
        ("Name of person booking", "Name of person attending"),
        ("Contact name", "Child’s name"),
        ("Cardholder name", "Player"),
        ("Name des Bestellers", "Name des Teilnehmers"),
        ("Vorname Käufer;Nachname Käufer", "Vorname;Nachname"),
        ("Name", "Ticketinhaber"),
        ("Rechnungsname", "Teilnehmername"),
        ("Nombre del comprador", "Nombre del asistente"),
        ("Nombre;Apellidos", "Titular de la entrada"),
        ("Cliente", "Nombre completo"),
        ("Prénom acheteur;Nom acheteur", "Prénom participant;Nom participant"),
        ("Nom de l’acheteur", "Nom du titulaire du billet"),
        ("Prénom payeur;Nom payeur", "Prénom;Nom"),
    ],
)
def test_the_headings_tell_who_attends(buyer, attendee, buyers):
    for text in orders(buyer, attendee, buyers):
        assert names(parse_guests(text)) == THREE


@pytest.mark.parametrize(
    ("buyer", "attendee"),
    [
        ("Name", "For"),
        ("Order Name", "Ticket Name"),
        ("Name", "Guest name"),
        ("Sponsor name", "Runner name"),
        ("Sponsor first name;Sponsor last name", "Runner first name;Runner last name"),
        ("Vorname;Nachname", "Ausgestellt auf"),
        ("Nom", "Bénéficiaire"),
    ],
)
def test_so_do_the_cells_where_one_person_ordered_twice(buyer, attendee):
    for text in orders(buyer, attendee, ["Mara Lindt", "Mara Lindt", "Theo Marsh"]):
        assert names(parse_guests(text)) == THREE


def test_a_ticket_with_no_name_is_its_buyers_or_their_guests():
    found = parse_guests("Buyer name,Attendee name\nMara,\nMara,Otto\nMara,\nTheo,\nTheo,Theo")
    assert names(found) == ["Mara", "Otto", "Mara’s guest", "Theo’s guest", "Theo"]
    assert found.notes[0] == 'Line 2: "Mara" is seated. (Name from “Buyer name”)'


@pytest.mark.parametrize("heading", ["Customer name,Ticket name", "Name,Attendee", "Name,Participant type"])
def test_a_kind_of_ticket_is_nobody(heading):
    text = f"{heading}\nMara Lindt,Adult\nOtto Brandt,Child\nTheo Marsh,Adult"
    assert names(parse_guests(text)) == THREE


@pytest.mark.parametrize("heading", ["Emergency contact", "Emergency contact name", "Billing city"])
def test_only_a_buyer_stands_in_for_a_missing_name(heading):
    assert names(parse_guests(f"Name,{heading}\nMara,Florence\n,Victoria\nOtto,Sydney")) == ["Mara", "Otto"]


def test_a_guest_column_is_whom_they_bring_unless_someone_brings_themselves():
    text = "First name,Last name,Guest name\nAda,Cole,Mara Lindt\nBo,Falk,Otto Brandt\nTheo,Marsh,"
    assert len(parse_guests(text).guests) == 5 and names(parse_guests(text + "Theo Marsh")) == THREE


def answers(heading, usual, odd):
    return f"Name;{heading}\nMara Lindt;{usual}\nInes Vidal;{odd}\nOtto Brandt;{usual}\nTheo Marsh;{usual}"


YES_AND_NO = [("yes", "no"), ("TRUE", "FALSE"), ("1", "0"), ("Ja", "Nein"), ("Sí", "No"), ("Oui", "Non"), ("✓", "✗")]


@pytest.mark.parametrize(
    "heading",
    [
        *("Refund status", "Flurb", "Blocked state", "Coming late?", "Attendance waived", "Response overdue", "Lunch"),
        *("Cancellation confirmed", "Not cancelled", "Joining remotely?", "Have you accepted the terms?", "Opt-out"),
        *("Going to be late?", "Coming for the dinner only?", "Available to volunteer", "Attendance: excused"),
        *("Sperrstatus", "Status Rücktritt", "Kommt später", "Teilnahme widerrufen", "Stornoversicherung"),
        *("Estado de devolución", "Viene tarde", "Respuesta retirada", "Statut de radiation", "Vient à pied ?"),
    ],
)
def test_a_yes_or_no_of_unknown_sense_leaves_nobody_out_and_is_pointed_out(heading):
    for yes, no in YES_AND_NO:
        for usual, odd, reason in ((yes, no, "No"), (no, yes, "Yes"), ("", yes, "Yes")):
            found = parse_guests(answers(heading, usual, odd))
            assert len(found.guests) == 4, (usual, odd)
            assert found.notes == [
                f"It isn’t clear what yes and no mean under “{heading}”, so nobody was left out for them.",
                f'Line 3: "Ines Vidal" is seated. ({reason} under “{heading}”)',
            ]


@pytest.mark.parametrize(
    "text",
    [
        answers("Status", "false", "true"),
        answers("T-shirt?", "Yes please", "No thanks"),
        answers("Driver", "Yes, I can", "No, I have no licence"),
        "Mara Lindt,yes,no\nInes Vidal,no,no\nOtto Brandt,yes,yes\nTheo Marsh,yes,no",
        "Mara Lindt,false\nInes Vidal,true\nOtto Brandt,false\nTheo Marsh,false",
        "Name,RSVP,Revoked\nMara Lindt,yes,\nInes Vidal,yes,x\nOtto Brandt,yes,\nTheo Marsh,yes,",
    ],
)
def test_so_with_no_heading_to_go_by_or_more_words(text):
    reading = preview_text(text)
    assert len(reading.ticked) == 4 and reading.rows[1].reason in (RowReason.SAID_NO, RowReason.SAID_YES)


@pytest.mark.parametrize(
    ("heading", "means_coming"),
    [
        *[(heading, True) for heading in ("Attending (Y/N)", "Coming to the quiz?", "RSVP by 5 Dec", "RSVP status")],
        *[(heading, True) for heading in ("It’s on Friday. Do you plan to attend?", "Teilnahme am Sommerfest")],
        *[(heading, True) for heading in ("isAttending", "Coming to Flo’s 40th? (Tell us by Monday)", "Quiz - RSVP")],
        *[(heading, True) for heading in ("Nimmst du teil?", "¿Vienes a la cena?", "Présence au repas", "Samstag")],
        *[(heading, False) for heading in ("isVoid", "Ticket cancelled", "Cancellation status", "Unable to attend")],
        *[(heading, False) for heading in ("Anmeldung storniert", "Asistencia cancelada", "Inscription annulée")],
    ],
)
def test_where_the_sense_is_known_only_who_cancelled_is_left_out(heading, means_coming):
    for yes, no in YES_AND_NO:
        usual, odd = (yes, no) if means_coming else (no, yes)
        assert names(parse_guests(answers(heading, usual, odd))) == THREE, (usual, odd)


@pytest.mark.parametrize(
    ("written", "is_pointed_out"),
    [
        *[
            (f"Otto Brandt {age}", False)
            for age in ("(8)", "[8 years old]", "(8 J.)", "(8 años)", "(18 mois)", "（8）")
        ],
        *[(written, False) for written in ("Otto (8) Brandt", "Otto Brandt, age 8", "Otto Brandt 8 ans")],
        *[(f"Otto Brandt {remark}", True) for remark in ("(Rollstuhl)", "(primo de Ana)", "(filleul (CE2))", "(nuts")],
        ("[VIP] Otto Brandt", True),
        ("Otto Brandt (8) (needs a cushion)", True),
    ],
)
def test_a_remark_is_no_part_of_a_name(written, is_pointed_out):
    for shape in ("Mara Lindt\n{}\nTheo Marsh", "Name;Town\nMara Lindt;Ulm\n{};Ulm\nTheo Marsh;Ulm"):
        found = parse_guests(shape.format(written))
        assert (names(found), bool(found.notes)) == (THREE, is_pointed_out)


def test_a_name_with_a_remark_is_no_title_or_date():
    assert names(parse_guests("Ana (birthday girl)\nJan (8)\nMay (6)\nMo [4]")) == ["Ana", "Jan", "May", "Mo"]


def test_brackets_that_tell_namesakes_apart_are_kept():
    found = parse_guests("Sam (Ana’s dad)\nSam (8)\nSam\nOtto (8)")
    assert (names(found), found.notes) == (["Sam (Ana’s dad)", "Sam (8)", "Sam", "Otto"], [])


@pytest.mark.parametrize(
    "text",
    [
        "\x1b[32mMara Lindt\x1b[0m\n\x1b[1;31mOtto\x1b[m Brandt\x1b[K\n\x1b[38;2;9;9;9mTheo Marsh\x1b(B\x1b[m",
        "\x1b[2J\x1b[HName,RSVP\nMara Lindt,yes\nInes,\x1b[31mno\x1b[0m\nOtto Brandt,yes\nTheo Marsh,yes",
        "\x1b]8;;mailto:m@example.com\x1b\\Mara Lindt\x1b]8;;\x1b\\\n^[[32mOtto Brandt^[[0m\n[1mTheo Marsh[0m",
        "┏━━━┳━━┓\n┃ \x1b[1mName\x1b[0m ┃ Age ┃\n┡━━━╇━━┩\n"
        "│ Mara Lindt │ 4 │\n│ Otto Brandt │ 5 │\n│ Theo Marsh │ 6 │\n└───┴──┘",
    ],
)
def test_what_a_terminal_printed(text, tmp_path):
    assert names(parse_guests(text)) == THREE
    for encoding in ("utf-8", "utf-16"):
        (path := tmp_path / "printed.txt").write_text(text, encoding=encoding)
        found = read_guests(path)
        assert names(found) == THREE and not any("UTF-8" in note for note in found.notes)

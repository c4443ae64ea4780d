"""Refusals are found under any heading and in many words, and what only looks like a guest is not seated."""

import pytest

from game.guest_lists import RowReason, parse_guests, preview_text, read_guests

BOTH = ["Mira Holt", "Tom Vega"]


def names(found):
    return [guest.name for guest in found.guests]


def form(question, yes, other):
    return f'Name,{question}\nMira Holt,"{yes}"\nOla Berg,"{other}"\nTom Vega,"{yes}"'


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("Can you make it?", "No problem, I'll be there", "I'm away that weekend"),
        ("Serez-vous des nôtres ?", "Avec plaisir", "Non"),
        ("Statut", "Inscrit", "Désisté"),
        ("Asistencia", "No me lo pierdo", "Me lo pierdo"),
        ("Fancy a game on the 12th?", "Sounds great", "Afraid not"),
        ("Wie sieht es bei dir aus?", "Ich freue mich", "Ich kann leider nicht"),
        ("Will you and your partner be attending?", "Yes, we will", "No, we are unable to attend"),
        ("Invitation", "Accepted with thanks", "Declined with regret"),
        ("Ticket type", "General admission", "Waitlist"),
        ("Coming?", "x", "-"),
        ("Can we expect you?", "Yes", "No"),
        ("¿Qué dices?", "Claro que sí", "Esta vez no"),
        ("Votre choix", "Je serai présent", "Je ne serai pas présent"),
        ("Booking", "Booked", "Cancelled by attendee"),
        ("Status", "Active", "Deleted"),
    ],
)
def test_a_refusal_is_left_out(question, yes, no):
    assert names(parse_guests(form(question, yes, no))) == BOTH


@pytest.mark.parametrize(
    ("question", "usual", "other"),
    [
        ("Member Status", "Registered", "Cancelled"),
        ("Up for it?", "Sounds great", "Better not"),
        ("Payment", "Card", "Refunded"),
        ("Up for it?", "Sounds great", "Sorry, other plans"),
    ],
)
def test_what_may_be_about_something_else_is_seated_and_pointed_out(question, usual, other):
    rows = preview_text(form(question, usual, other)).ticked
    assert [row.reason for row in rows] == [None, RowReason.SAID_NO, None]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Attending?,Are you coming by train?\nMira Holt,Yes,No\nOla Berg,No,Yes\nTom Vega,Yes,Yes",
        "Name;Zusage;Absage\nMira Holt;1;\nOla Berg;;1\nTom Vega;1;",
        "Your name (parent),Child's name,Will your child attend?\nJo,Mira Holt,Yes\nAl,Ola Berg,No\nEd,Tom Vega,Yes",
        "Dice 🎲\n1. Mira Holt\n2. Tom Vega\n______\nWL\n1. Ola Berg",
        "1. Mira Holt\n2. Tom Vega\n3. Jens fällt aus",
        "Hi all, here is who we have:\n\nMira Holt\nTom Vega\n\nCheers,\nJens",
        "Hallo,\n\nMira Holt\nTom Vega\n\nViele Grüße\nJens",
        "Mira Holt\nTom Vega\n2 people so far",
        "To: Mira Holt <m@example.com>, undisclosed-recipients:;\nBcc: Tom Vega <t@example.com>",
        "Coming,Not coming\nMira Holt,Ola Berg\nTom Vega,",
        "Surname,Forename\nHolt,Mira\nVega,Tom\nTotal,2",
        "Name,Age\nMira Holt,4\nTom Vega,5\n,\nExported by Eventful,",
        "Name,Age\nMira Holt,4\nTom Vega,5\nCorrect as of 12/1/2026,",
        "Mira,Holt,mira.holt@example.com\nTom,Vega,tvega@example.com",
        "Holt,Mira,mira.holt@example.com\nVega,Tom,tvega@example.com",
        "1. Mira Holt\n2. Tom Vega\n--- FULL ---\n3. Ola Berg",
        "Mira Holt\nTom Vega\n—— Waiting list ——\nOla Berg",
        "To: =?UTF-8?Q?Mira_Holt?= <m@example.com>, =?utf-8?B?VG9tIFZlZ2E=?= <t@example.com>",
    ],
)
def test_only_the_two_guests_are_seated(text):
    assert names(parse_guests(text)) == BOTH


@pytest.mark.parametrize("name", ["Will Going", "=?unknown?Q?Ola?=", "=?utf-8?B?/w?="])
def test_a_name_that_is_no_answer_and_no_code_is_kept(name):
    assert names(parse_guests(f"Mira\n{name}\nTom")) == ["Mira", name, "Tom"]


def test_a_name_that_is_also_a_greeting_is_kept():
    assert names(parse_guests("Moin\nTom")) == ["Moin", "Tom"]


def test_spanish_abbreviations_do_not_make_a_file_polish(tmp_path):
    path = tmp_path / "clase.csv"
    path.write_text("Nº;Apellidos;Nombre\n1;Muñoz;Inés\n2;Peña;Mª José", encoding="cp1252")
    assert names(read_guests(path)) == ["Inés Muñoz", "Mª José Peña"]

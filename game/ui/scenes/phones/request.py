"""What a guest asks of the host, who answers with one press."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.people.person import Person
from game.people.seat import Seat
from game.phones.host import Host
from game.ui.art.pictures import avatar
from game.ui.art.text.text import shown_names
from game.ui.art.theme import SMALL
from game.ui.widgets.boxes import Box, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.words.language import _

YES = "allow"
NO = "decline"


class Request(NamedTuple):
    key: str
    person: Person
    words: str
    label: str
    answer: Callable[[bool], object]


def first_claim(host: Host) -> Request | None:
    if not host.roll_call.claims:
        return None
    key, person, is_held = host.roll_call.claims[0]
    words = _("Is {name} on a new phone?") if is_held else _("A phone asks for {name}’s cards.")
    words = words.format(name=shown_names([Seat.of(person)])[0])
    # Translators: a button: the host lets a phone have a player's seat.
    return Request(key, person, words, _("Allow"), partial(host.decide, key))


def request_row(request: Request, with_buttons: bool = True) -> Box:
    yes = Button(request.label, partial(request.answer, True), "check", key=YES, primary=True, size=SMALL)
    no = Button("", partial(request.answer, False), "cross", key=NO, size=SMALL)
    face = picture(72, partial(avatar, Seat.of(request.person)))
    words = Text(request.words, SMALL, basis=200)
    return Row(Row(face, words, gap=10, grows=1), Row(yes, no, gap=10) if with_buttons else None, gap=10)

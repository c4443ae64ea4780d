"""A team's name plate, which names the member who is up and keeps its size when that changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import Rect

from game.people.seat import Seat
from game.ui.art.frame import Frame
from game.ui.art.text import names, text
from game.ui.art.theme import SMALL, Colour, Look, Size
from game.words.teams import with_mates, with_others
from game.words.terms import Names


@dataclass(frozen=True)
class Billing:
    """What the plate says while one member is up."""

    name: str
    lines: tuple[str, ...]
    size: int
    mates: str = ""
    """A smaller line underneath."""


def mates_line(look: Look, members: Names, place: int, room: int) -> str:
    mates = [*members[place + 1 :], *members[:place]]
    words = with_mates(mates)
    return words if text.width(words, look.px(SMALL)) <= room else with_others(len(mates))


def billing_now(look: Look, billings: Sequence[Billing], team: Seat, place: int, plate: Rect) -> Billing:
    """The plate was laid out for the whole team, but doesn't name those who have gone home."""
    billing = billings[place]
    here = [
        each
        for each, member in zip(billings, team.members, strict=True)
        if each is billing or member.id not in team.gone
    ]
    if len(here) == len(billings) or not billing.mates:
        return billing
    if len(here) == 1:
        return replace(billing, mates="")
    room = plate.width - look.px(SMALL)
    return replace(billing, mates=mates_line(look, [each.name for each in here], here.index(billing), room))


def billing_size(look: Look, billing: Billing) -> Size:
    width, height = names.name_size(billing.lines, billing.size)
    if not billing.mates:
        return width, height
    return max(width, text.width(billing.mates, look.px(SMALL))), height + look.px(SMALL)


def write_billing(frame: Frame, look: Look, billing: Billing, plate: Rect, ink: Colour) -> None:
    top = plate.centery - billing_size(look, billing)[1] // 2
    name = names.write_name(frame, billing.lines, billing.size, ink, "name", midtop=(plate.centerx, top))
    if billing.mates:
        mates = text.line(billing.mates, look.px(SMALL), ink)
        frame.put(mates, center=(plate.centerx, name.bottom + look.px(SMALL * 0.4)))

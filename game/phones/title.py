"""A phone's part in the end of a series: its throw in the roll-off, and who is champion."""

from collections.abc import Sequence

from game.evening import champions
from game.evening.showing import Title
from game.people.person import Person
from game.play import tips
from game.storage.rooms import Guest
from game.words.captions import turn_of
from game.words.language import _
from game.words.teams import seat_names

from .status import Status


def _is_among(guest: Guest, people: Sequence[Person]) -> bool:
    return guest.holds and any(person.id == guest.person.id for person in people)


def is_rolling(guest: Guest, title: Title) -> bool:
    """Any member of a team may throw for it."""
    return title.roller is not None and _is_among(guest, title.sides[title.roller].members)


def title_status(guest: Guest, title: Title, may_throw: bool, after_a_final: bool) -> Status:
    if _is_among(guest, title.champions):
        return Status("won", _("You are champion!"), mood="delighted")
    if title.champions:
        told = champions.champion_told([champion.name for champion in title.champions])
        if after_a_final and tips.winnings(guest.tips, [champion.id for champion in title.champions]):
            return Status("won", _("You backed the winner!"), told, "delighted")
        return Status("wait", told, mood="delighted")
    if title.roller is None:
        return Status("wait", _("Look at the big screen!"), mood="hopeful")
    names = [side.subject for side in seat_names(title.sides)]
    roller = title.sides[title.roller].name
    standing = champions.standing_told(title.round, names, title.again)
    if may_throw:
        return Status("turn", _("Your turn!"), standing, "hopeful")
    if title.roller in title.round.dice:
        return Status("wait", champions.rolled(roller, sum(title.round.dice[title.roller])), standing)
    if is_rolling(guest, title):
        return Status("wait", _("Look at the big screen!"), standing, "hopeful")
    return Status("wait", turn_of(roller), standing)

"""What a host has set up, and the numbers that they type for it."""

from collections.abc import Sequence

from game.people.seat import MOST_PEOPLE
from game.play.bets import PERCENTS, Bet, Cause
from game.play.setup import Setup
from game.words import formats, settling, terms
from game.words.language import _, ngettext

_PRIZES_NAMED = 2


def name() -> str:
    return _("Prize night")


def prizes(count: int) -> str:
    return ngettext("{count} prize", "{count} prizes", count).format(count=count)


def prizes_told(listed: Sequence[str]) -> str:
    """Empty if there are none."""
    return terms.dotted(prizes(len(listed)), *listed[:_PRIZES_NAMED]) if listed else ""


def share(percent: int) -> str:
    return _("{percent} of each pot").format(percent=formats.percent(percent))


def _cause_told(cause: Cause) -> str:
    return _("{percent} for {charity}").format(percent=formats.percent(cause.percent), charity=cause.name)


def bet_told(bet: Bet) -> list[str]:
    if not bet.worth:
        return []
    parts = [settling.chip_worth(bet.worth), _cause_told(bet.cause) if bet.cause else ""]
    return [part for part in (*parts, _("Collect first") if bet.collects_first else "") if part]


def all_told(setup: Setup, title: str, listed: Sequence[str]) -> str:
    """Empty if it is all off."""
    bet = bet_told(setup.bet)[:2] if setup.worth else []
    final = _("A final") if setup.series.has_final else ""
    return terms.dotted(title, *bet, prizes(len(listed)) if listed else "", final)


def at_stake(setup: Setup, listed: Sequence[str]) -> str:
    """What the next game is played for, in brief."""
    return terms.dotted(settling.chip_worth(setup.worth) if setup.worth else "", prizes(len(listed)) if listed else "")


def _whole_number(typed: str, allowed: range, complaint: str) -> int:
    typed = typed.strip()
    if not typed.isdecimal() or int(typed) not in allowed:
        raise formats.BadAmount(complaint.format(fewest=allowed[0], most=allowed[-1]))
    return int(typed)


def read_share(typed: str) -> int:
    """Raises `formats.BadAmount`."""
    complaint = _("A share is a whole number of percent, from {fewest} to {most}.")
    return _whole_number(typed.strip().removesuffix("%"), PERCENTS, complaint)


def read_count(typed: str) -> int:
    """Of prizes. Raises `formats.BadAmount`."""
    return _whole_number(typed, range(MOST_PEOPLE + 1), _("Type a whole number of prizes, from {fewest} to {most}."))

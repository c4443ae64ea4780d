"""What is said of prizes, and in the show. A prize that has no name is a gift."""

from collections.abc import Sequence

from game.play.setup import Series
from game.words import formats
from game.words.language import _, ngettext

_MOST_LEFT_NAMED = 3


def you_won(prize: str) -> str:
    return _("Your prize: {prize}").format(prize=prize) if prize else _("You get a gift!")


def prize_name(prize: str, people: int = 1) -> str:
    if people == 1:
        return prize or _("A gift")
    # Translators: every member of a team gets this prize.
    return _("{prize}, one each").format(prize=prize) if prize else _("A gift each")


def place_told(place: int, series: Series, in_final: bool) -> str:
    """Why someone gets a prize. Whoever left before the end has no `place`."""
    if not place:
        return _("For taking part")
    if series.is_single_game:
        words = _("For the winner") if place == 1 else _("Place {number}")
    elif place == 1:
        words = _("For the champion")
    else:
        words = _("Place {number} in the final") if in_final else _("Place {number} in the series")
    return words.format(number=place)


def left_over(prizes: Sequence[str]) -> str:
    if not prizes:
        return ""
    if all(prizes) and len(set(prizes)) == len(prizes) <= _MOST_LEFT_NAMED:
        return _("Left over: {prizes}").format(prizes=formats.in_a_row(prizes))
    words = ngettext("{count} prize is left over", "{count} prizes are left over", len(prizes))
    if not any(prizes):
        words = ngettext("{count} gift is left over", "{count} gifts are left over", len(prizes))
    return words.format(count=len(prizes))

"""Tips in words."""

from collections.abc import Sequence

from game.people.person import Person
from game.words.language import ngettext

from .terms import company


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def prize_told(count: int) -> str:
    """Not bare points, which would read as a score."""
    # Translators: under a player's name: what backing them would win.
    return ngettext("earns {count} point", "earns {count} points", count).format(count=count)


def backers_told(count: int) -> str:
    # Translators: beside a finalist: how many guests bet on them. Keep it short.
    return ngettext("{count} fan", "{count} fans", count).format(count=count)


def best_tipsters(tipsters: Sequence[tuple[Person, int]]) -> str:
    """They all won the same."""
    words = ngettext(
        # Translators: whoever bet best on the winner. The form goes by how many they are. {points} is "12 points".
        "Best tipster: {names}, with {points}",
        "Best tipsters: {names}, with {points} each",
        len(tipsters),
    )
    return words.format(names=company([player.name for player, _won in tipsters]), points=points(tipsters[0][1]))

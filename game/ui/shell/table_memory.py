"""The menu's table follows the people who come and go during a game."""

from collections.abc import Sequence
from dataclasses import replace

from game.play.players import Player, everyone
from game.play.setup import Setup

from .preferences import Preferences


def _people(table: Sequence[Player]) -> list[str]:
    return [person.who for person in everyone(table)]


def follow_table(preferences: Preferences, before: Setup, now: Setup) -> None:
    """Unless the menu has another company by now. Both are tables for the next game."""
    remembered = preferences.settings.table
    if _people(remembered.players) == _people(before.players):
        preferences.change(table=replace(remembered, players=now.players, first=now.first))

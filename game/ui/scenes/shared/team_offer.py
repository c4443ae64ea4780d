"""The one press that makes teams for a game with too few seats, or splits them for a game with enough."""

from functools import partial

from game.evening.next_table import NextTable
from game.evening.seating import split_on_offer, teams_on_offer
from game.people.seat import everyone, singles
from game.play.setup import Setup
from game.rules import RULE_SETS
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN
from game.words.games.registry import game_name
from game.words.language import _, ngettext


def offer_told(setup: Setup) -> str:
    """Empty unless teams would let everyone play."""
    if not teams_on_offer(setup):
        return ""
    count = len(everyone(setup.players))
    words = ngettext(
        "{game} has {seats} seats. In teams, {count} can play.",
        "{game} has {seats} seats. In teams, all {count} can play.",
        count,
    )
    return words.format(game=game_name(setup.game), seats=RULE_SETS[setup.game].seats[-1], count=count)


def make_teams_button(table: NextTable, size: int, primary: bool = True, tall: int = 96) -> Button | None:
    """It stands in for the page's main button, until everyone has a seat."""
    teams = teams_on_offer(table.setup)
    if teams is None:
        return None
    make = partial(table.seat, teams)
    return Button(_("Make teams"), make, "team", key=MAIN, primary=primary, size=size, tall=tall, wide=380)


def split_button(table: NextTable) -> Button | None:
    if not split_on_offer(table.setup):
        return None
    split = partial(table.seat, singles(table.setup.players))
    return Button(_("Split the teams"), split, "split", key="split teams", tall=96)

"""The one row of Options that leads to settling up."""

from functools import partial

from game.play.ledger import Ledger
from game.play.players import everyone
from game.ui.art.theme import Look
from game.ui.shell.navigator import Navigator
from game.ui.shell.roster import Roster
from game.ui.widgets.boxes import Box, Row
from game.ui.widgets.buttons import Button, setting
from game.words import settling
from game.words.language import _, pgettext


def bet_rows(look: Look, go: Navigator, roster: Roster, ledger: Ledger) -> list[Box]:
    """None for a game that can't be played for something, unless an earlier one has left debts."""
    setup = roster.setup
    buttons = []
    about = _("Play for a little money or for sweets.")
    if setup.traits.takes_bets:
        label = settling.chip_worth(setup.worth) if setup.worth else pgettext("switch", "Off")
        buttons.append(Button(label, partial(go.bet, roster), "coins", key="bet"))
    if ledger.is_owing or (ledger.entries and setup.worth):
        settle = partial(go.settle_up, everyone(setup.players))
        buttons.append(Button(_("Who pays whom"), settle, "list", key="settle up"))
        about = _("Not yet paid.") if ledger.is_owing else _("Nobody owes anything.")
    return [setting(look, _("Settling up"), about, Row(*buttons))] if buttons else []

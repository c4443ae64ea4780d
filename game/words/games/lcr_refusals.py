"""Why a record's arrival or departure is illegal, as it reads after a colon."""

from game.rules import IllegalMove, LcrState
from game.rules.core import CHIPS, STAKES, Obstacle, SeatsStay
from game.rules.lcr import SEATS, WILD_POT_LIMIT, BadNumber
from game.rules.moves import Move, Verb
from game.words.language import N_, _, ngettext

_OBSTACLES = {
    Obstacle.MID_TURN: N_("a wild must take its chip first"),
    Obstacle.TABLE_FULL: N_("the table seats {most} at most"),
    Obstacle.TOO_FEW_LEFT: N_("at least {fewest} players must stay"),
    Obstacle.LAST_CHIPS: N_("nobody can leave with the game's last chips"),
}


def cause(state: LcrState, move: str, error: IllegalMove) -> str:
    """Empty for any other move."""
    if isinstance(error, BadNumber):
        return _bad_number(move, error.allowed)
    if not isinstance(error, SeatsStay):
        return ""
    if error.obstacle is Obstacle.TOO_MANY_CHIPS:
        _seat, *stake = Move.parse(move).arguments
        return too_many_chips(sum(state.chips) + state.pot + (int(stake[0]) if stake else CHIPS))
    return _(_OBSTACLES[error.obstacle]).format(fewest=SEATS[0], most=SEATS[-1])


def too_many_chips(count: int) -> str:
    words = ngettext(
        "wilds that take the pot allow {most} chip in all, not {count}",
        "wilds that take the pot allow {most} chips in all, not {count}",
        WILD_POT_LIMIT,
    )
    return words.format(most=WILD_POT_LIMIT, count=count)


def _bad_number(move: str, allowed: range) -> str:
    if Move.parse(move).verb != Verb.ARRIVE:
        words = _("a leaver's seat must be a number from {least} to {most}")
    elif allowed == STAKES:
        words = _("a newcomer's chips must be a number from {least} to {most}")
    else:
        words = _("a newcomer's seat must be a number from {least} to {most}")
    return words.format(least=allowed[0], most=allowed[-1])

"""The awards that any game can give."""

from game.words.language import _, ngettext


def common_awards(count: int) -> dict[str, tuple[str, str]]:
    """Each award's title, and its reason in the form that suits `count`."""
    rolled = ngettext("{name}: rolled {count} time", "{name}: rolled {count} times", count)
    return {
        "matcher": (
            # Translators: here and below are the titles of awards. Each must suit anyone, so name the feat if need be.
            _("Best matcher"),
            ngettext("{name}: all dice alike, {count} time", "{name}: all dice alike, {count} times", count),
        ),
        "busiest": (_("Busiest roller"), rolled),
        "champion": (_("Champion"), _("{name}: won the game")),
        "runner-up": (_("So close!"), _("{name}: came second")),
        "opener": (_("Off we go!"), _("{name}: made the first roll")),
        "closer": (_("Grand finale"), _("{name}: made the last roll")),
        "neighbour": (_("Lucky charm"), _("{name}: sat next to a winner")),
        "roller": (_("Dice shaker"), rolled),
        "sport": (_("Good sport"), _("{name}: waited for a turn")),
    }

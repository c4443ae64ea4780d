"""What there is to read about Left Center Right: its rules, options and awards."""

from game.words.language import N_, _, ngettext

from .text import Option, OptionValue, Rule

RULES = (
    Rule(N_("Roll one die for each chip that you hold, three at most."), icon="dice"),
    # Translators: if your word differs, say that L is for "left".
    Rule(N_("L passes a chip to your left: the next player round."), die="L"),
    # Translators: if your word differs, say that C is for "center".
    Rule(N_("C puts a chip in the pot in the center."), die="C"),
    Rule(N_("R passes a chip to your right."), die="R"),
    Rule(N_("A dot keeps the chip."), die="."),
    Rule(N_("No chips? You are still in: a neighbour may pass you one."), icon="people"),
    Rule(N_("The last player with chips wins the pot. Options has two other endings."), icon="trophy"),
    Rule(N_("With wilds on, W takes a chip from anyone. Three Ws win, or take the pot."), die="W"),
    Rule(N_("With ordinary dice, 1, 2 and 3 are dots, 4 is L, 5 is C and 6 is R. With wilds, 1 is W."), die="p4"),
)
OPTIONS = {
    "ending": Option(
        # Translators: an option: how the game ends.
        N_("Ending"),
        {
            # Translators: an ending: the last player with chips wins.
            "last-holder": OptionValue(N_("Last holder"), N_("The last player with chips wins.")),
            "last-chip": OptionValue(N_("Last chip"), N_("Whoever puts the final chip in the pot wins.")),
            "dot": OptionValue(N_("Dot to win"), N_("The last player with chips must roll only dots to win.")),
        },
    ),
    "wild": Option(
        # Translators: dice with a W, a joker.
        N_("Wilds"),
        {
            "off": OptionValue(N_("Off"), N_("No W on the dice: pure luck.")),
            "win": OptionValue(N_("WWW wins"), N_("A W takes a chip from anyone. Three Ws win at once.")),
            "pot": OptionValue(N_("WWW takes the pot"), N_("A W takes a chip from anyone. Three Ws take the pot.")),
        },
    ),
}


def awards(count: int) -> dict[str, tuple[str, str]]:
    """Each award's title, and its reason in the form that suits `count`."""
    return {
        "comeback": (
            # Translators: here and below are the titles of awards. Each must suit anyone, so name the feat if need be.
            _("Best comeback"),
            ngettext("{name}: from none back to {count} chip", "{name}: from none back to {count} chips", count),
        ),
        "generous": (
            _("Most generous"),
            ngettext("{name}: gave {count} chip to neighbours", "{name}: gave {count} chips to neighbours", count),
        ),
        "survivor": (
            _("Great survivor"),
            ngettext("{name}: {count} turn on one chip", "{name}: {count} turns on one chip", count),
        ),
        "pot": (
            _("Pot builder"),
            ngettext("{name}: put {count} chip in the pot", "{name}: put {count} chips in the pot", count),
        ),
        "lucky": (_("Lucky dots"), ngettext("{name}: rolled {count} dot", "{name}: rolled {count} dots", count)),
        "tower": (
            _("Tallest tower"),
            ngettext("{name}: held {count} chip at once", "{name}: held {count} chips at once", count),
        ),
        "bouncer": (
            _("Bounced back"),
            ngettext("{name}: back in the game {count} time", "{name}: back in the game {count} times", count),
        ),
        "sharer": (
            _("Kind neighbour"),
            ngettext("{name}: shared {count} chip", "{name}: shared {count} chips", count),
        ),
        "keeper": (_("Safe paws"), _("{name}: had a chip after every turn")),
        "helper": (
            _("Pot helper"),
            ngettext("{name}: put {count} chip in the pot", "{name}: put {count} chips in the pot", count),
        ),
    }

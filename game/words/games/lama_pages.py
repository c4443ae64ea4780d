"""What there is to read about Lama Dice: its rules, options and awards."""

from game.rules import PileState, RowState
from game.rules.cards import FINISH_LINES
from game.words.language import N_, _, ngettext

from .text import Option, OptionValue, Rule

PILE_PRESETS = {
    "lucky": OptionValue(
        N_("Lucky dice"),
        N_("When nothing fits, play a card that a die shows. You take turns to start a round."),
    ),
    # Translators: the rules as they are printed.
    "written": OptionValue(N_("As written"), N_("When nothing fits, you pass. The same player starts every round.")),
}
OPTIONS = {
    "length": Option(
        # Translators: of a game, in time.
        N_("Length"),
        {
            "full": OptionValue(N_("Full game"), N_("The limit is {number} points."), FINISH_LINES["full"]),
            "short": OptionValue(N_("Short game"), N_("The limit is {number} points."), FINISH_LINES["short"]),
        },
    )
}


def pile_rules(state: PileState) -> tuple[Rule, ...]:
    rules = [
        Rule(N_("Get rid of your cards. The fewest points wins."), icon="trophy"),
        Rule(N_("Roll, then discard cards that match the top card or are one higher."), card="3"),
        Rule(N_("A llama fits on a 6 or a llama, and a 1 fits on a llama."), card="L"),
        Rule(
            N_("One card each turn is free. To play more, a die must show each one."),
            die="6llama",
        ),
    ]
    if state.rescues:
        rules.append(Rule(N_("If none of your cards fits, you may play one that a die shows."), icon="dice"))
    rules += [
        Rule(N_("If you discard nothing, you pass and take a white chip: 1 point."), icon="minus"),
        Rule(N_("When everyone has passed, a new top card is turned up."), icon="again"),
        Rule(N_("A round ends when a hand is empty. Every card left counts, and a llama is 10."), icon="flag"),
    ]
    if state.lead_moves_on:
        rules.append(Rule(N_("You take turns to start a round."), icon="people"))
    else:
        rules.append(Rule(N_("The same player starts every round."), icon="people"))
    end = N_("The game ends after a round that leaves someone with more than {number}.")
    return (*rules, Rule(end, icon="star", number=state.finish_line))


def row_rules(state: RowState) -> tuple[Rule, ...]:
    end = N_("The game ends after a round that leaves someone with {number} or more.")
    return (*_ROW_RULES, Rule(end, icon="star", number=state.limit))


_ROW_RULES = (
    Rule(N_("Get rid of your cards. The fewest points wins."), icon="trophy"),
    Rule(N_("On your turn, roll, or sit out the round and keep the cards that you have."), icon="dice"),
    Rule(N_("If dice match your cards, discard at least one: a card for each die."), card="4"),
    Rule(N_("If none match, take a card that a die shows from the row."), card="2"),
    Rule(N_("If the row has none, or everyone else is sitting out, you take the whole row."), icon="cross"),
    Rule(N_("Roll three llamas, or play your last card, and you give back your biggest chip."), die="llama"),
    Rule(N_("A round ends when a hand or the row is empty, or everyone is sitting out."), icon="flag"),
    Rule(N_("Each different card that is left counts once, and a llama is 10."), card="L"),
    Rule(N_("Whoever played last starts the next round."), icon="people"),
)


def awards(count: int) -> dict[str, tuple[str, str]]:
    """Each award's title, and its reason in the form that suits `count`."""
    return {
        "catch-up": (
            _("Best comeback"),
            ngettext("{name}: caught up {count} point", "{name}: caught up {count} points", count),
        ),
        "shedder": (
            # Translators: here and below are the titles of awards. Each must suit anyone, so name the feat if need be.
            _("Quick hands"),
            ngettext("{name}: discarded {count} card", "{name}: discarded {count} cards", count),
        ),
        "finisher": (
            _("Clean sweep"),
            ngettext("{name}: no cards left in {count} round", "{name}: no cards left in {count} rounds", count),
        ),
        "llama": (
            _("Llama friend"),
            ngettext("{name}: three llamas, {count} time", "{name}: three llamas, {count} times", count),
        ),
        "brave": (
            _("Bravest roller"),
            ngettext("{name}: took the row {count} time", "{name}: took the row {count} times", count),
        ),
        "patient": (_("Most patient"), ngettext("{name}: passed {count} time", "{name}: passed {count} times", count)),
        "collector": (
            _("Card collector"),
            ngettext("{name}: picked up {count} card", "{name}: picked up {count} cards", count),
        ),
        "out": (
            _("All gone!"),
            ngettext("{name}: no cards left in {count} round", "{name}: no cards left in {count} rounds", count),
        ),
        "player": (
            _("Nicely played"),
            ngettext("{name}: discarded {count} card", "{name}: discarded {count} cards", count),
        ),
    }

"""How to play: the rules in short, and a demonstration of each game."""

from dataclasses import dataclass

from game.rules import lama_pile, lama_row


@dataclass(frozen=True)
class Lesson:
    rules: tuple[tuple[str, str], ...]
    """A picture (a die's mark, a card or an icon) and a paragraph."""
    script: tuple[tuple[str, str], ...]
    """A move and the tip that leads up to it."""
    closing: str


def _deal(deck: str, top: str) -> str:
    rest = deck
    for card in top:
        rest = rest.replace(card, "", 1)
    return f"deal {top}{rest}"


LESSONS = {
    "lcr": Lesson(
        (
            ("icon dice", "Roll one die for each chip that you hold, three at most."),
            ("die L", "L passes a chip to your left: the next player round."),
            ("die C", "C puts a chip in the pot in the center."),
            ("die R", "R passes a chip to your right."),
            ("die .", "A dot keeps the chip."),
            ("icon people", "No chips? You are still in: a neighbour may pass you one."),
            ("icon trophy", "The last player with chips wins the pot. Options has two other endings."),
            ("die W", "With wilds on, W takes a chip from anyone. Three Ws win, or take the pot."),
            ("die p4", "With ordinary dice, 1, 2 and 3 are dots, 4 is L, 5 is C and 6 is R. With wilds, 1 is W."),
        ),
        (
            ("dice L C R", "When you see your animal, tap. L passes left, C goes to the pot, R passes right."),
            ("dice . R C", "No chips? You are still in: watch! And a dot keeps its chip."),
            ("dice C C C", "Roll one die for each chip, three at most."),
        ),
        "The last player with chips wins the pot. Never give up!",
    ),
    "lama-pile": Lesson(
        (
            ("icon trophy", "Get rid of your cards. The fewest points wins."),
            ("card 3", "Roll, then discard cards that match the top card or are one higher."),
            ("card L", "A llama fits on a 6 or a llama, and a 1 fits on a llama."),
            (
                "die 6llama",
                "One card a turn is free. Each other card needs a die that shows it; 6 pays for a llama too.",
            ),
            ("icon minus", "If you discard nothing, you pass and take a white chip: 1 point."),
            ("icon again", "When everyone has passed, a new top card is turned up."),
            ("icon flag", "A round ends when a hand is empty. Every card left counts, and a llama is 10."),
            ("icon star", "The game ends after a round that leaves someone with more than 40."),
        ),
        (
            (_deal(lama_pile.DECK, "134566" + "12233L" + "1245LL" + "3"), ""),
            ("dice 4 5 2", "Get rid of your cards! First, roll."),
            ("discard 3", "A card fits if it is the same or one higher. One card a turn is free."),
            ("discard 4", "More cards need a die that shows them."),
            ("discard 5", ""),
            ("dice 1 3 3", ""),
            ("pass", "Nothing fits? Pass, and take one point."),
        ),
        "Cards left over are points, and the fewest wins. Tip: llamas cost 10, so lose them early!",
    ),
    "lama-row": Lesson(
        (
            ("icon trophy", "Get rid of your cards. The fewest points wins."),
            ("icon dice", "On your turn, roll, or quit: sit out the round and keep the cards that you have."),
            ("card 4", "If dice match your cards, discard at least one: a card for each die."),
            ("card 2", "If none match, take a card that a die shows from the row."),
            ("icon cross", "If the row has none, or everyone else has quit, you bust and take the whole row."),
            ("die llama", "Three llamas, or your last card, lets you return a chip: 10 points, or else 1."),
            ("icon flag", "A round ends when a hand or the row is empty, or all have quit."),
            ("card L", "Each different card that is left counts once, and a llama is 10."),
            ("icon star", "The game ends after a round that leaves someone with 40 or more."),
        ),
        (
            (_deal(lama_row.DECK, "23445L" + "111666" + "112222"), ""),
            ("roll", "Get rid of your cards! Roll, or sit out the round."),
            ("dice 2 L 6", ""),
            ("discard L", "Discard the cards that match your dice."),
            ("discard 2", ""),
            ("roll", ""),
            ("dice 2 4 5", ""),
            ("take 2", "No match? Take a card that a die shows from the row."),
            ("quit", "Each different card counts once. This hand is only 3 points, so sit out."),
        ),
        "If nothing matches at all, you take the whole row. Tip: with a small hand, sit out!",
    ),
}

"""What is said of prizes. One that has no name is a gift."""

from game.words.language import _


def you_won(prize: str) -> str:
    return _("Your prize: {prize}").format(prize=prize) if prize else _("You get a gift!")

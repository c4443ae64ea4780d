"""The share of the large-text setting that each thing on the table takes up. What is small to begin with gains most."""

from game.ui.art.theme import Look

COUNTS = 0.65
CARDS = 0.45
"""Those that lie before each player."""
WIDE_CARDS = 0.33
"""Four hands are wide to begin with, and must leave room for the llama."""
WORDS = 0.4
"""On buttons and tags."""
NAMES = 0.25
BUTTONS = 0.25
"""Their height."""
HAND = 0.2
BANNER = 0.25


def grown(look: Look, share: float) -> float:
    return 1 + (look.text_size - 1) * share


def word_size(look: Look, size: float) -> int:
    return look.px(size * grown(look, WORDS))

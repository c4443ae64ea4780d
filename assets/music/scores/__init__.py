"""The tunes, by the names of their files. Their keys all hold C, D, E, G and A, which is all that the voices use."""

from . import lama_pile, lama_row, lcr, menu, podium, tense

SCORES = {
    "menu": menu.SCORE,
    "lcr": lcr.SCORE,
    "lama-row": lama_row.SCORE,
    "lama-pile": lama_pile.SCORE,
    "tense": tense.SCORE,
    "podium": podium.SCORE,
}

"""A chance in a child's words."""

from game.words.language import pgettext

_RARE = 0.1
_LESS_THAN_HALF = 0.4
_MORE_THAN_HALF = 0.6
_NEARLY_SURE = 0.9


def how_often(chance: float) -> str:
    """For a chance from 0 to 1. Only a certainty is "never" or "always"."""
    if chance <= 0:
        return pgettext("how often", "never")
    if chance <= _RARE:
        return pgettext("how often", "hardly ever")
    if chance < _LESS_THAN_HALF:
        return pgettext("how often", "sometimes")
    if chance <= _MORE_THAN_HALF:
        return pgettext("how often", "about half the time")
    if chance < _NEARLY_SURE:
        return pgettext("how often", "often")
    if chance < 1:
        return pgettext("how often", "almost always")
    return pgettext("how often", "always")

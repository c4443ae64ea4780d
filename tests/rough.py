"""Rough odds and hasty experts, for tests that play a lot and don't judge the advice."""

from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def rough_advice():
    """Use it in a `with`, or as the decorator `@rough_advice()`. It doesn't reach a worker process."""
    with (
        patch.multiple("game.advice.strategy", FIRST_FUTURES=4, MORE_FUTURES=4, EXPERT_FUTURES=6),
        patch.multiple("game.advice.games.lcr", GLIMPSE=50, SURE=10, WILD_EFFORT=0),
        patch("game.advice.games.lama_race.HEAT", 3),
        patch("game.advice.games.pile.PileStrategy.most_futures", 6),
        patch("game.advice.games.row.RowStrategy.most_futures", 6),
    ):
        yield

"""The minus and plus of a series' length."""

from dataclasses import replace

from game.evening.next_table import NextTable
from game.ui.widgets.boxes import Box
from game.ui.widgets.buttons import stepper

USUAL_SERIES = 3
_LONGEST_SERIES = 50


def length_stepper(table: NextTable, number: int, wide: int = 130) -> Box:
    """`number` is that of the next game. A series that has begun can't end before it."""
    series = table.setup.series

    def step(by: int) -> None:
        length = max(2, number - series.has_final, min(_LONGEST_SERIES, series.length + by))
        table.set(replace(table.setup, series=replace(series, length=length)))

    return stepper("games", str(series.length), step, wide)

"""The llama that stands beside bad news."""

from game.ui.art.pictures import drawing
from game.ui.widgets.boxes import Box, Column, Panel, Row, picture


def with_llama(*lines: Box) -> Box:
    llama = picture(320, lambda size: drawing("llama-oops", size, size))
    return Panel(Row(llama, Column(*lines, basis=500)))

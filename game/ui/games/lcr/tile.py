"""Left Center Right's picture in the menu."""

from game.ui.art import chips
from game.ui.art.pictures import menu_die
from game.ui.widgets.tiles import Easel, TileArt


def _paint_chips_and_dice(chip_style: str, easel: Easel) -> None:
    frame = easel.frame
    room = (easel.part(0.3), easel.part(0.5))
    frame.put(chips.stacks(chip_style, 6, easel.part(0.3), room), center=easel.at(-0.62, 0.18))
    frame.put(chips.stacks(chip_style, 4, easel.part(0.3), room), center=easel.at(0.62, 0.18))
    frame.put(menu_die("left", easel.part(0.5)), center=easel.at(-0.33, -0.17))
    frame.put(menu_die("right", easel.part(0.5)), center=easel.at(0.33, -0.17))
    frame.put(menu_die("center", easel.part(0.56)), center=easel.at(0, 0.17))


LCR_TILE = TileArt((36, 110, 196), _paint_chips_and_dice)

"""Lama Dice's two pictures in the menu."""

from game.rules.cards import LLAMA
from game.ui.art import cards
from game.ui.art.pictures import drawing, menu_die
from game.ui.widgets.tiles import Easel, TileArt


def _paint_pile(chip_style: str, easel: Easel) -> None:
    for card, x, y, angle in (("3", -0.47, 0.04, 18), ("4", -0.19, -0.06, 6), (LLAMA, 0.13, -0.02, -12)):
        easel.frame.put(cards.tilted(card, easel.part(0.64), angle), center=easel.at(x, y))
    easel.frame.put(menu_die("numbers", easel.part(0.42)), center=easel.at(0.58, 0.23))


def _paint_row(chip_style: str, easel: Easel) -> None:
    easel.frame.put(drawing("llama", easel.height, easel.part(0.92)), center=easel.at(0, 0.02))
    for card, x, angle in (("1", -0.62, 8), ("2", -0.4, -4), ("6", 0.62, -8), ("4", 0.4, 4)):
        easel.frame.put(cards.tilted(card, easel.part(0.44), angle), center=easel.at(x, 0.21))


PILE_TILE = TileArt((128, 62, 170), _paint_pile)
ROW_TILE = TileArt((206, 84, 62), _paint_row)

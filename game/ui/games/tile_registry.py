"""Every game's picture, in the order of the menu. They are apart from the views, which the menu need not wait for."""

from game.ui.games.lama.tiles import PILE_TILE, ROW_TILE
from game.ui.games.lcr.tile import LCR_TILE

TILES = {"lcr": LCR_TILE, "lama-pile": PILE_TILE, "lama-row": ROW_TILE}

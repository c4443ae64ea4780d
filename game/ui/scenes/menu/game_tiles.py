"""A tile for each game, to pick one from."""

from collections.abc import Callable
from functools import partial

from game.ui.games.registry import VIEWS
from game.ui.widgets.boxes import Grid
from game.ui.widgets.tiles import Tile
from game.words.games.registry import TEXTS
from game.words.language import _


def game_tiles(chosen: str, chip_style: str, pick: Callable[[str], object]) -> Grid:
    tiles = []
    for game, view in VIEWS.items():
        text = TEXTS[game]
        paint = partial(view.paint_tile, chip_style)
        heading = _(text.heading or text.title)
        tiles.append(
            Tile(f"game {game}", heading, _(text.subtitle), view.sky, paint, game == chosen, partial(pick, game))
        )
    return Grid(tiles, 440, 24, scales=False)

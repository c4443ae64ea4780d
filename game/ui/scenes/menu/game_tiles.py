"""A tile for each game, to pick one from."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.games.tile_registry import TILES
from game.ui.widgets.boxes import Grid
from game.ui.widgets.tiles import Tile
from game.words.games.registry import TEXTS
from game.words.language import _


def game_tiles(
    chosen: str, chip_style: str, pick: Callable[[str], object], lengths: Mapping[str, str] | None = None
) -> Grid:
    tiles = []
    for game, art in TILES.items():
        text = TEXTS[game]
        paint = partial(art.paint, chip_style)
        tiles.append(
            Tile(
                f"game {game}",
                _(text.name),
                _(text.subtitle),
                art.sky,
                paint,
                game == chosen,
                partial(pick, game),
                (lengths or {}).get(game, ""),
            )
        )
    return Grid(tiles, 440, 24, scales=False)

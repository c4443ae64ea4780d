"""One store for every picture that is drawn once and shown often, bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
_SCREENS = 4


class _Store:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        self.limit = 32_000_000


_store = _Store()


def _weight(picture: Surface) -> int:
    return 4 * picture.width * picture.height + 500


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """The result is shared: never draw on it."""

    @wraps(draw)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = _store.pictures.get(key)
        if picture is None:
            picture = _store.pictures[key] = draw(*args, **kwargs)
            _store.bytes += _weight(picture)
            while _store.bytes > _store.limit:
                _store.bytes -= _weight(_store.pictures.popitem(last=False)[1])
        else:
            _store.pictures.move_to_end(key)
        return picture

    return fetch


def reset(screen: tuple[int, int]) -> None:
    _store.pictures.clear()
    _store.bytes = 0
    _store.limit = max(16_000_000, _SCREENS * 4 * screen[0] * screen[1])

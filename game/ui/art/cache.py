"""One store for every picture that is drawn once and shown often, bounded in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
# The store holds this many screenfuls of pixels, or _LEAST_BYTES on a small screen.
_SCREENS = 4
_LEAST_BYTES = 16_000_000
_PIXEL_BYTES = 4
_ENTRY_BYTES = 500  # for a picture's key and header, so that tiny pictures count too


class _Store:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        self.limit = 2 * _LEAST_BYTES  # until the screen's size is known

    def add(self, key: Hashable, picture: Surface) -> None:
        """Makes room by dropping the pictures that have gone unused the longest."""
        self.pictures[key] = picture
        self.bytes += _weight(picture)
        while self.bytes > self.limit:
            _, oldest = self.pictures.popitem(last=False)
            self.bytes -= _weight(oldest)


_store = _Store()


def _weight(picture: Surface) -> int:
    return _PIXEL_BYTES * picture.width * picture.height + _ENTRY_BYTES


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """The result is shared: never draw on it."""

    @wraps(draw)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = _store.pictures.get(key)
        if picture is None:
            picture = draw(*args, **kwargs)
            _store.add(key, picture)
        else:
            _store.pictures.move_to_end(key)
        return picture

    return fetch


def reset(screen: tuple[int, int]) -> None:
    _store.pictures.clear()
    _store.bytes = 0
    _store.limit = max(_LEAST_BYTES, _SCREENS * _PIXEL_BYTES * screen[0] * screen[1])

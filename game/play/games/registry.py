"""Every game's traits."""

from typing import Any

from .lama import PileTraits, RowTraits
from .lcr import LcrTraits
from .traits import GameTraits

TRAITS: dict[str, GameTraits[Any]] = {"lcr": LcrTraits(), "lama-pile": PileTraits(), "lama-row": RowTraits()}

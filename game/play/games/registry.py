"""Every game's customs."""

from typing import Any

from .customs import Customs
from .lama import PileCustoms, RowCustoms
from .lcr import LcrCustoms

CUSTOMS: dict[str, Customs[Any]] = {"lcr": LcrCustoms(), "lama-pile": PileCustoms(), "lama-row": RowCustoms()}

"""Every game's rules, by the name that records and the command line use."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from .core import RuleSet
from .lama_pile import LamaPile
from .lama_row import LamaRow
from .lcr import Lcr

RULES: dict[str, RuleSet[Any]] = {"lcr": Lcr(), "lama-pile": LamaPile(), "lama-row": LamaRow()}
RULE_SETS: Mapping[str, RuleSet[Any]] = MappingProxyType(RULES)
DEFAULT_GAME = "lcr"

"""The rules of Left Center Right and Lama Dice. The names in `__all__` are the public interface.

>>> rules = RULE_SETS["lcr"]
>>> state, events = rules.apply(rules.start(3), "dice L C .")
>>> state.chips, state.pot
((1, 4, 3), 1)
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from .core import EVERYONE, BadSetup, Choose, Event, IllegalMove, Kind, Over, Prompt, Roll, RuleSet, Shuffle
from .lama_pile import LamaPile, PileState
from .lama_row import LamaRow, RowState
from .lcr import Lcr, LcrState

State = LcrState | PileState | RowState

RULE_SETS: Mapping[str, RuleSet[Any]] = MappingProxyType({"lcr": Lcr(), "lama-pile": LamaPile(), "lama-row": LamaRow()})

__all__ = [
    "EVERYONE",
    "RULE_SETS",
    "BadSetup",
    "Choose",
    "Event",
    "IllegalMove",
    "Kind",
    "LcrState",
    "Over",
    "PileState",
    "Prompt",
    "Roll",
    "RowState",
    "RuleSet",
    "Shuffle",
    "State",
]

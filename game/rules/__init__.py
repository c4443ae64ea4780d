"""The rules of Left Center Right and Lama Dice. The names in `__all__` are the public interface.

>>> rules = RULE_SETS["lcr"]
>>> state, events = rules.apply(rules.start(3), "dice L C .")
>>> state.chips, state.pot
((1, 4, 3), 1)
"""

from .core import EVERYONE, BadSetup, Choose, Event, IllegalMove, Kind, Over, Prompt, Roll, RuleSet, Shuffle
from .lama_pile import PileState
from .lama_row import RowState
from .lcr import LcrState
from .registry import RULE_SETS

State = LcrState | PileState | RowState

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

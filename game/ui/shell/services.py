"""The little that every scene needs. Anything more is handed to the scene that needs it."""

from dataclasses import dataclass, field

from game.ui.art.theme import Look
from game.ui.input.clicker import Clicker
from game.ui.input.gate import Gate

from .notices import Notices
from .preferences import Preferences
from .sound import Sounds


@dataclass
class Services:
    look: Look
    """The main loop replaces it when the window or the theme changes."""
    preferences: Preferences
    notices: Notices
    sounds: Sounds
    gate: Gate
    clicker: Clicker = field(default_factory=Clicker)

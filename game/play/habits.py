"""The settings that bear on who moves, and when."""

from dataclasses import dataclass

USUAL_COUNTDOWN = 5


@dataclass(frozen=True)
class Habits:
    speed: float = 1.0
    """Zero is instant."""
    auto_roll: bool = False
    coach: bool = False
    countdown: int = USUAL_COUNTDOWN
    """Seconds for which auto-roll waits."""

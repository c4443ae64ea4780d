"""Preferences."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.play.bets import SWEETS, Bet
from game.play.habits import USUAL_COUNTDOWN, Habits
from game.words.language import _

from .files import BadFile, NewerFormat, move_aside, read_json, write_json
from .setups import optional

FORMAT = 1
SETTINGS_FILE = "settings.json"
PACES = {"relaxed": 0.68, "normal": 1.0, "fast": 2.0, "instant": 0.0}
"""The speed of each pace; instant has no animation to speed."""
CHIP_STYLES = ("poker", "coins", "buttons")
FOUND_CHIPS = ("doughnuts", "ladybirds", "jewels", "fruit")
PLAIN_DICE = "ivory"
FOUND_DICE = ("rainbow", "gold", "candy", "ice")
ROOMS = ("living", "garden", "winter", "hall")
TEXT_SIZES = (100, 125, 150, 200)
COUNTDOWNS = range(1, 11)


@dataclass(frozen=True)
class Settings:
    pace: str = "normal"
    volume: int = 80
    music: int = 60
    """Its share of the volume."""
    mute: bool = False
    announcer: bool = False
    chip_style: str = "poker"
    dice_style: str = PLAIN_DICE
    room: str = "living"
    pips: bool = False
    auto_roll: bool = False
    countdown: int = USUAL_COUNTDOWN
    """Auto-roll's, in seconds."""
    odds: bool = False
    coach: bool = False
    child_lock: bool = False
    high_contrast: bool = False
    text_size: int = 100
    reduced_motion: bool = False
    fullscreen: bool = False
    display: int = 0
    clicker_forward: str = ""
    clicker_back: str = ""
    """The names of a learned clicker's two buttons."""
    language: str = ""
    """Empty until one is chosen, and the system's is used."""

    def chips_for(self, bet: Bet) -> str:
        """Those who play for sweets play with them."""
        return SWEETS if bet.worth and bet.worth.unit == SWEETS else self.chip_style

    def habits(self, pace: str | None = None) -> Habits:
        """With another `pace`, if one is given."""
        return Habits(PACES[pace or self.pace], self.auto_roll, self.coach, self.countdown)


_DEFAULT = Settings()
_ALLOWED: dict[str, Sequence[object]] = {
    "pace": tuple(PACES),
    "volume": range(101),
    "music": range(101),
    "countdown": COUNTDOWNS,
    "chip_style": (*CHIP_STYLES, *FOUND_CHIPS, SWEETS),
    "dice_style": (PLAIN_DICE, *FOUND_DICE),
    "room": ROOMS,
    "text_size": TEXT_SIZES,
    "display": range(64),
}


def _parse(data: Mapping[str, Any]) -> tuple[Settings, list[str]]:
    """Every value that is sound, and the keys of those that are not."""
    values: dict[str, Any] = {}
    bad = []
    for key in vars(_DEFAULT):
        value = data.get(key, getattr(_DEFAULT, key))
        if _is_sound(key, value):
            values[key] = value
        else:
            bad.append(key)
    return Settings(**values), bad


def _is_sound(key: str, value: object) -> bool:
    if type(value) is not type(getattr(_DEFAULT, key)):
        return False
    return key not in _ALLOWED or value in _ALLOWED[key]


def saved_language(folder: Path) -> str:
    """Read ahead of the other settings, since a complaint about them must be in it."""
    try:
        return optional(read_json(folder / SETTINGS_FILE, FORMAT), "language", "")
    except BadFile:
        return ""


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / SETTINGS_FILE
        self.notice = ""
        """What the player should be told about the file as it was found."""
        self.settings = Settings()
        self._damaged = False
        self._newer = False
        self._stored: dict[str, Any] = {}
        """Keys that this release doesn't know are written back."""
        try:
            self._stored = self._read()
            self.settings, bad = _parse(self._stored)
            if bad:
                raise BadFile(_('"{key}" has a wrong value').format(key=bad[0]))
        except BadFile as error:
            self._newer = isinstance(error, NewerFormat)
            self._damaged = not self._newer
            words = _("{file}: {cause}. The file is kept, and the usual settings fill in.")
            self.notice = words.format(file=self.path.name, cause=error)

    def _read(self) -> dict[str, Any]:
        return read_json(self.path, FORMAT) if os.path.lexists(self.path) else {}

    def note(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def write(self) -> None:
        """May run on another thread. Raises OSError; a later write has every change."""
        if self._newer:
            return
        if self._damaged and os.path.lexists(self.path):
            move_aside(self.path)
        self._damaged = False
        write_json(self.path, {**self._stored, **vars(self.settings), "format": FORMAT})

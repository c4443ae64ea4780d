"""What the game remembers between evenings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.play.players import Player
from game.play.setup import Setup

from .files import BadFile, NewerFormat, read_json, unused, write_json
from .setups import player_json, read_players, read_setup, required, setup_json

FORMAT = 1
PACES = {"relaxed": 0.68, "normal": 1.0, "fast": 2.0, "instant": 0.0}
"""The speed of each pace; instant has no animation to speed."""
CHIP_STYLES = ("poker", "coins", "buttons", "sweets")
TEXT_SIZES = (100, 125, 150, 200)


@dataclass(frozen=True)
class Settings:
    pace: str = "normal"
    volume: int = 80
    mute: bool = False
    announcer: bool = False
    chip_style: str = "poker"
    pips: bool = False
    auto_roll: bool = False
    odds: bool = False
    coach: bool = False
    child_lock: bool = False
    high_contrast: bool = False
    text_size: int = 100
    reduced_motion: bool = False
    fullscreen: bool = False
    display: int = 0
    table: Setup = field(default_factory=Setup)
    groups: Mapping[str, tuple[Player, ...]] = field(default_factory=dict)


_DEFAULT = Settings()
_PLAIN = [key for key in vars(_DEFAULT) if key not in ("table", "groups")]
_ALLOWED: dict[str, Sequence[object]] = {
    "pace": tuple(PACES),
    "volume": range(101),
    "chip_style": CHIP_STYLES,
    "text_size": TEXT_SIZES,
    "display": range(64),
}


def _parse(data: Mapping[str, Any]) -> tuple[Settings, list[str]]:
    """Every value that is sound, and the keys of those that are not."""
    values: dict[str, Any] = {"groups": {}}
    bad = []
    for key in _PLAIN:
        value = data.get(key, getattr(_DEFAULT, key))
        if type(value) is type(getattr(_DEFAULT, key)) and value in _ALLOWED.get(key, (value,)):
            values[key] = value
        else:
            bad.append(key)
    try:
        if "table" in data:
            table = read_setup(required(data, "table", dict))
            values["table"] = table if 0 <= table.first < len(table.players) else replace(table, first=0)
    except BadFile:
        bad.append("table")
    groups = data.get("groups", {})
    for name in groups if isinstance(groups, dict) else ():
        try:
            values["groups"][name] = read_players(required(groups, name, list))
        except BadFile:
            bad.append("groups")
    return Settings(**values), bad + ["groups"] * (not isinstance(groups, dict))


def _json(settings: Settings) -> dict[str, Any]:
    return {
        **{key: getattr(settings, key) for key in _PLAIN},
        "table": setup_json(settings.table),
        "groups": {name: [player_json(player) for player in group] for name, group in settings.groups.items()},
    }


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.notice = ""
        """What the player should be told about the file as it was found."""
        self.settings = _DEFAULT
        self._damaged = self._newer = False
        try:
            self.settings, bad = _parse(self._read())
            if bad:
                raise BadFile(f'"{bad[0]}" has a wrong value')
        except BadFile as error:
            self._newer = isinstance(error, NewerFormat)
            self._damaged = not self._newer
            self.notice = f"settings.json: {error}. The file is kept, and the usual settings fill in."
        self._saved = _json(self.settings)

    def _read(self) -> dict[str, Any]:
        try:
            present = self.path.exists()
        except OSError:
            present = False
        return read_json(self.path, FORMAT) if present else {}

    def change(self, **changes: Any) -> None:
        """Raises OSError, and the change then holds until the program ends."""
        self.settings = replace(self.settings, **changes)
        if self._newer:
            return
        try:
            # Another copy of the program may have saved since; write only what this one changed.
            stored = self._read()
        except NewerFormat:
            return
        except BadFile:
            stored, self._damaged = {}, True
        now = _json(self.settings)
        if self._damaged:
            if self.path.exists():
                self.path.rename(unused(self.path.parent, "settings-damaged", ".json"))
            stored, self._damaged = {}, False
        merged = now | stored | {key: value for key, value in now.items() if value != self._saved[key]}
        old, theirs = self._saved["groups"], stored.get("groups", now["groups"])
        if isinstance(theirs, dict):
            kept = {name: group for name, group in theirs.items() if name in now["groups"] or name not in old}
            merged["groups"] = kept | {name: group for name, group in now["groups"].items() if group != old.get(name)}
        write_json(self.path, merged | {"format": FORMAT})
        self._saved = now

"""What the game remembers between evenings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.play.games.registry import TRAITS
from game.play.habits import USUAL_COUNTDOWN, Habits
from game.play.names import clean_name, distinct
from game.play.players import Player
from game.play.setup import Setup
from game.rules import RULE_SETS
from game.rules.registry import DEFAULT_GAME
from game.words.language import _

from .files import BadFile, NewerFormat, Unreadable, patiently, read_json, unused, write_json
from .setups import optional, player_json, read_players, read_setup, required, setup_json

FORMAT = 1
_FILE = "settings.json"
PACES = {"relaxed": 0.68, "normal": 1.0, "fast": 2.0, "instant": 0.0}
"""The speed of each pace; instant has no animation to speed."""
CHIP_STYLES = ("poker", "coins", "buttons", "sweets")
TEXT_SIZES = (100, 125, 150, 200)
COUNTDOWNS = range(1, 11)


@dataclass(frozen=True)
class Settings:
    pace: str = "normal"
    volume: int = 80
    mute: bool = False
    announcer: bool = False
    chip_style: str = "poker"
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
    table: Setup = field(default_factory=Setup)
    groups: Mapping[str, tuple[Player, ...]] = field(default_factory=dict)
    options: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """What was chosen in the menu, by game. The default game's are in `table`, where the first release has them."""
    untried: tuple[str, ...] = ()
    """The fields of the menu's setup that were changed since a game was last begun. Continue takes them along."""
    known: Mapping[str, str] = field(default_factory=dict)
    """The key of each person who has been renamed, by their present name."""

    def habits(self, pace: str | None = None) -> Habits:
        """With another `pace`, if one is given."""
        return Habits(PACES[pace or self.pace], self.auto_roll, self.coach, self.countdown)

    def options_for(self, game: str) -> Mapping[str, str]:
        """Those that the menu plays this game with."""
        if game == DEFAULT_GAME:
            return self.table.options
        first_preset: Mapping[str, str] = next(iter(TRAITS[game].presets.values()), {})
        return {**first_preset, **self.options.get(game, {})}


_DEFAULT = Settings()
_PLAIN = [key for key in vars(_DEFAULT) if key not in ("table", "groups", "options", "known", "untried")]
_ALLOWED: dict[str, Sequence[object]] = {
    "pace": tuple(PACES),
    "volume": range(101),
    "countdown": COUNTDOWNS,
    "chip_style": CHIP_STYLES,
    "text_size": TEXT_SIZES,
    "display": range(64),
}


def _parse(data: Mapping[str, Any]) -> tuple[Settings, list[str]]:
    """Every value that is sound, and the keys of those that are not."""
    values: dict[str, Any] = {}
    bad = []
    for key in _PLAIN:
        value = data.get(key, getattr(_DEFAULT, key))
        if _is_sound(key, value):
            values[key] = value
        else:
            bad.append(key)
    if "table" in data:
        try:
            values["table"] = _read_table(required(data, "table", dict))
        except BadFile:
            bad.append("table")
    values["options"] = _read_options(data.get("options"))
    values["untried"] = tuple(name for name in optional(data, "untried", list[object]()) if isinstance(name, str))
    values["known"] = _read_known(optional(data, "known", dict[str, Any]()))
    values["groups"], all_sound = _read_groups(data.get("groups", {}))
    if not all_sound:
        bad.append("groups")
    return Settings(**values), bad


def _is_sound(key: str, value: object) -> bool:
    if type(value) is not type(getattr(_DEFAULT, key)):
        return False
    return key not in _ALLOWED or value in _ALLOWED[key]


def _read_table(data: Mapping[str, Any]) -> Setup:
    table = read_setup(data)
    if table.first not in range(len(table.players)):
        return replace(table, first=0)
    return table


def _read_options(data: object) -> dict[str, dict[str, str]]:
    options = {}
    for game, rules in RULE_SETS.items():
        given = optional(data, game, dict[str, Any]())
        sound = {key: given[key] for key, values in rules.options.items() if given.get(key) in values}
        if sound:
            options[game] = sound
    return options


def _read_known(data: Mapping[str, Any]) -> dict[str, str]:
    return {name: key for name, key in data.items() if name and name == clean_name(name) and optional(data, name, "")}


def _read_groups(data: object) -> tuple[dict[str, tuple[Player, ...]], bool]:
    """The sound groups, and whether those are all."""
    if not isinstance(data, dict):
        return {}, False
    groups = {}
    all_sound = True
    data = _with_clean_names(data)
    for name in data:
        try:
            groups[name] = read_players(required(data, name, list))
        except BadFile:
            all_sound = False
    return groups, all_sound


def _with_clean_names(groups: Mapping[str, Any]) -> dict[str, Any]:
    sound = [name for name in groups if name and name == clean_name(name)]
    cleaned: dict[str, Any] = {}
    for name, group in groups.items():
        if name in sound:
            cleaned[name] = group
        else:
            cleaned[distinct(clean_name(name) or _("Group"), [*sound, *cleaned])] = group
    return cleaned


def _json(settings: Settings) -> dict[str, Any]:
    data = {
        **{key: getattr(settings, key) for key in _PLAIN},
        "table": setup_json(settings.table),
        "groups": {name: [player_json(player) for player in group] for name, group in settings.groups.items()},
    }
    if settings.known:
        data["known"] = dict(settings.known)
    if settings.options:
        data["options"] = {game: dict(chosen) for game, chosen in settings.options.items()}
    if settings.untried:
        data["untried"] = list(settings.untried)
    return data


def _merge(before: Mapping[str, Any], now: Mapping[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
    """What is stored, with the changes from `before` to `now`. Another copy of the program may have saved since."""
    merged = {**now, **stored}
    for key, value in now.items():
        if value != before.get(key):
            merged[key] = value
    for key in before.keys() - now.keys():
        merged.pop(key, None)
    if isinstance(stored.get("groups"), dict):
        merged["groups"] = _merge_groups(before["groups"], now["groups"], _with_clean_names(stored["groups"]))
    return merged


def _merge_groups(before: Mapping[str, Any], now: Mapping[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
    deleted = before.keys() - now.keys()
    merged = {name: group for name, group in stored.items() if name not in deleted}
    for name, group in now.items():
        if group != before.get(name):
            merged[name] = group
    return merged


def saved_language(folder: Path) -> str:
    """Read ahead of the other settings, since a complaint about them must be in it."""
    try:
        return optional(read_json(folder / _FILE, FORMAT), "language", "")
    except BadFile:
        return ""


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / _FILE
        self.notice = ""
        """What the player should be told about the file as it was found."""
        self.settings = Settings()
        self._damaged = False
        self._newer = False
        try:
            self.settings, bad = _parse(self._read())
            if bad:
                raise BadFile(_('"{key}" has a wrong value').format(key=bad[0]))
        except BadFile as error:
            self._newer = isinstance(error, NewerFormat)
            self._damaged = not self._newer
            words = _("{file}: {cause}. The file is kept, and the usual settings fill in.")
            self.notice = words.format(file=self.path.name, cause=error)
        self._saved = _json(self.settings)

    def _read(self) -> dict[str, Any]:
        try:
            present = self.path.exists()
        except OSError:
            present = False
        return read_json(self.path, FORMAT) if present else {}

    def change(self, **changes: Any) -> None:
        """Waits for the disk. Raises OSError."""
        self.note(**changes)
        self.write()

    def note(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def write(self) -> None:
        """May run on another thread. Raises OSError; a later write has every change."""
        if self._newer:
            return
        try:
            stored = self._read()
        except NewerFormat:
            return
        except Unreadable as error:
            # It was sound at the start and may be so still, so it stays where it is.
            if not self._damaged:
                raise OSError(str(error)) from error
        except BadFile:
            self._damaged = True
        if self._damaged:
            self._move_aside()
            stored = {}
        now = _json(self.settings)
        write_json(self.path, _merge(self._saved, now, stored) | {"format": FORMAT})
        self._saved = now

    def _move_aside(self) -> None:
        if self.path.exists():
            patiently(partial(self.path.rename, unused(self.path.parent, "settings-damaged", ".json")))
        self._damaged = False

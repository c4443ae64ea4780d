"""A table's setup as JSON, in records and in settings alike."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from game.play.names import clean_name
from game.play.players import ANIMALS, BOT_NAMES, COLOURS, HATS, ROBOTS, Player, seat_all
from game.play.setup import STARTERS, Series, Setup, Standing
from game.rules import RULE_SETS
from game.rules.lcr import CHIPS, OPTIONS, STAKES

from .files import BadFile

T = TypeVar("T")
MOST_PLAYERS = RULE_SETS["lcr"].seats[-1]
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


def required(data: Mapping[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    """A value of the core format, which has to be right."""
    value = data.get(key)
    if value is None and default is not None:
        return default
    if type(value) is not kind:
        raise BadFile(f'"{key}" is missing' if value is None else f'"{key}" must be {_KINDS[kind]}')
    return value


def optional(data: object, key: str, default: T, allowed: Sequence[T] | None = None) -> T:
    """A value of our own. Another program may use the same key, so a strange one is ignored."""
    value = data.get(key) if isinstance(data, dict) else None
    if isinstance(value, type(default)) and type(value) is type(default) and (allowed is None or value in allowed):
        return value
    return default


def read_players(entries: list[Any], staked: bool = True) -> tuple[Player, ...]:
    if len(entries) > MOST_PLAYERS:
        raise BadFile(f"it has {len(entries)} players, and a table seats {MOST_PLAYERS} at most")
    players = []
    for seat, entry in enumerate(entries):
        try:
            players.append(_read_player(entry, seat, staked))
        except BadFile as error:
            raise BadFile(f"player {seat + 1}: {error}") from error
    return seat_all(players)


def _read_player(entry: object, seat: int, staked: bool) -> Player:
    if not isinstance(entry, dict):
        raise BadFile('it must be an object with a "name"')
    bot = required(entry, "bot", str, "") or None
    if bot and bot not in BOT_NAMES:
        raise BadFile(f'"bot" must be one of {", ".join(BOT_NAMES)}')
    chips = required(entry, "chips", int, CHIPS) if staked else optional(entry, "chips", CHIPS, STAKES)
    if chips not in STAKES:
        raise BadFile(f'"chips" must be {STAKES[0]} to {STAKES[-1]}')
    return Player(
        clean_name(required(entry, "name", str)) or f"Player {seat + 1}",
        bot,
        chips,
        optional(entry, "avatar", "", (*ANIMALS, *ROBOTS.values())),
        optional(entry, "hat", "", HATS),
        optional(entry, "colour", 0, range(COLOURS)),
        bool(bot) and optional(entry, "away", False),
    )


def read_setup(data: Mapping[str, Any]) -> Setup:
    game = required(data, "game", str)
    if game not in RULE_SETS:
        raise BadFile(f"the game {game[:30]!r} is not one of {', '.join(RULE_SETS)}")
    given = required(data, "options", dict, {})
    for key, values in RULE_SETS[game].options.items():
        if given.get(key, values[0]) not in values:
            raise BadFile(f'the option "{key}" must be one of {", ".join(values)}')
    series, counts = data.get("series"), range(10**6)
    standings = (
        Standing(
            clean_name(optional(line, "name", "")),
            optional(line, "games", 0, counts),
            optional(line, "wins", 0, counts),
        )
        for line in optional(series, "standings", list[Any]())
    )
    return Setup(
        game,
        read_players(required(data, "players", list), game == "lcr"),
        {key: given[key] for key, values in OPTIONS.items() if given.get(key) in values},
        required(data, "first", int, 0),
        optional(data, "starter", "", STARTERS),
        optional(data, "real_dice", False),
        optional(data, "open_hands", False),
        Series(
            optional(series, "length", 1, counts),
            optional(series, "number", 1, counts[1:]),
            tuple(line for line in standings if line.name),
        ),
    )


def player_json(player: Player) -> dict[str, object]:
    entry: dict[str, object] = {"name": player.name}
    entry |= {"bot": player.bot} if player.bot else {}
    entry |= {"chips": player.chips} if player.chips != CHIPS else {}
    entry |= {"away": True} if player.away else {}
    return entry | {"avatar": player.avatar, "hat": player.hat, "colour": player.colour}


def setup_json(setup: Setup) -> dict[str, Any]:
    series = setup.series
    return {
        "game": setup.game,
        "options": dict(setup.options),
        "first": setup.first,
        "players": [player_json(player) for player in setup.players],
        "starter": setup.starter,
        "real_dice": setup.real_dice,
        "open_hands": setup.open_hands,
        "series": {
            "length": series.length,
            "number": series.number,
            "standings": [{"name": line.name, "games": line.games, "wins": line.wins} for line in series.standings],
        },
    }

"""A table's setup as JSON, in records and in settings alike."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from game.play.bets import OUTSIDE_HOST, SWEETS, WORTHS, Amount, Bet
from game.play.games.registry import TRAITS
from game.play.names import clean_name
from game.play.people import with_own_keys
from game.play.players import ANIMALS, BOT_NAMES, COLOURS, HATS, MOST_MEMBERS, ROBOTS, Player, seat_all
from game.play.setup import STARTERS, Series, Setup, Standing
from game.play.teams import team_of
from game.rules import RULE_SETS
from game.rules.core import CHIPS, STAKES
from game.words import language
from game.words.language import N_, _

from .files import BadFile

T = TypeVar("T")
MOST_PLAYERS = max(rules.seats[-1] for rules in RULE_SETS.values())
MOST_PEOPLE = MOST_PLAYERS * MOST_MEMBERS
_COUNTS = range(1_000_000)
_POINTS = range(100_000_000)
_GAME_LETTERS_SHOWN = 30
_TABLES_KEPT = 512
_LONGEST_TABLE_KEPT = 4000
_WRONG_KIND = {
    # Translators: here and below, words in quotes are keys of a file, and stay English.
    dict: N_('"{key}" must be an object'),
    list: N_('"{key}" must be a list'),
    str: N_('"{key}" must be text'),
    int: N_('"{key}" must be a whole number'),
}


def required(data: Mapping[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    """A value of the core format, which has to be right."""
    value = data.get(key)
    if value is None:
        if default is None:
            raise BadFile(_('"{key}" is missing').format(key=key))
        return default
    if type(value) is not kind:
        raise BadFile(_(_WRONG_KIND[kind]).format(key=key))
    return value


def optional(data: object, key: str, default: T, allowed: Sequence[T] | None = None) -> T:
    """A value of our own. Another program may use the same key, so a strange one is ignored."""
    if not isinstance(data, dict):
        return default
    value: T = data.get(key, default)
    if type(value) is not type(default):
        return default
    if allowed is not None and value not in allowed:
        return default
    return value


def read_players(entries: list[Any], staked: bool = True) -> tuple[Player, ...]:
    """The same people play again and again, so the hall of fame needn't read their table each time."""
    text = json.dumps(entries)
    if len(text) > _LONGEST_TABLE_KEPT:
        return _read_players(entries, staked)
    return _remembered_players(text, staked, language.current())


@lru_cache(_TABLES_KEPT)
def _remembered_players(text: str, staked: bool, _language: str) -> tuple[Player, ...]:
    """A player with no name gets one in the present language."""
    return _read_players(json.loads(text), staked)


def _read_players(entries: list[Any], staked: bool) -> tuple[Player, ...]:
    if len(entries) > MOST_PLAYERS:
        words = _("it has {count} players, and a table seats {most} at most")
        raise BadFile(words.format(count=len(entries), most=MOST_PLAYERS))
    players = []
    for seat, entry in enumerate(entries):
        try:
            players.append(_read_seat(entry, seat, staked))
        except BadFile as error:
            raise BadFile(_("player {number}: {cause}").format(number=seat + 1, cause=error)) from error
    return with_own_keys(seat_all(players))


def _read_seat(entry: object, seat: int, staked: bool) -> Player:
    player = _read_player(entry, seat, staked)
    entries: list[object] = optional(entry, "mates", [])
    # Another program may use the same key, so what is not a list of people is ignored.
    named = [mate for mate in entries if isinstance(mate, dict) and clean_name(optional(mate, "name", ""))]
    if not named or not player.is_guest:
        return replace(player, until=None)
    if len(named) >= MOST_MEMBERS:
        words = _("the team has {count} members, and a seat takes {most} at most")
        raise BadFile(words.format(count=len(named) + 1, most=MOST_MEMBERS))
    members = [player, *(_read_player({**mate, "bot": None}, seat, staked=False) for mate in named)]
    if all(member.has_gone for member in members):
        members = [replace(member, until=None) for member in members]
    return team_of(members)


def _read_player(entry: object, seat: int, staked: bool) -> Player:
    if not isinstance(entry, dict):
        raise BadFile(_('it must be an object with a "name"'))
    bot = required(entry, "bot", str, "") or None
    if bot and bot not in BOT_NAMES:
        raise BadFile(_('"bot" must be one of {choices}').format(choices=", ".join(BOT_NAMES)))
    chips = _read_stake(entry, staked)
    name = clean_name(required(entry, "name", str))
    until = optional(entry, "until", -1)
    return Player(
        name=name or _("Player {number}").format(number=seat + 1),
        bot=bot,
        chips=chips,
        avatar=optional(entry, "avatar", "", (*ANIMALS, *ROBOTS.values())),
        hat=optional(entry, "hat", "", HATS),
        colour=optional(entry, "colour", 0, range(COLOURS)),
        since=optional(entry, "since", 0, _COUNTS),
        until=until if until in _COUNTS else None,
        away=bot is not None and optional(entry, "away", False),
        person=optional(entry, "person", ""),
    )


def _read_stake(entry: Mapping[str, Any], staked: bool) -> int:
    if not staked:
        return optional(entry, "chips", CHIPS, STAKES)
    chips = required(entry, "chips", int, CHIPS)
    if chips not in STAKES:
        raise BadFile(_('"chips" must be {fewest} to {most}').format(fewest=STAKES[0], most=STAKES[-1]))
    return chips


def read_setup(data: Mapping[str, Any]) -> Setup:
    game = required(data, "game", str)
    if game not in RULE_SETS:
        words = _("the game {game} is not one of {choices}")
        raise BadFile(words.format(game=repr(game[:_GAME_LETTERS_SHOWN]), choices=", ".join(RULE_SETS)))
    given = required(data, "options", dict, {})
    too_new = options_too_new(data)
    options = _read_options(game, {key: value for key, value in given.items() if key not in too_new})
    return Setup(
        game=game,
        players=read_players(required(data, "players", list), TRAITS[game].staked),
        options=options,
        first=required(data, "first", int, 0),
        starter=optional(data, "starter", "", STARTERS),
        real_dice=optional(data, "real_dice", False),
        open_hands=optional(data, "open_hands", False),
        series=_read_series(data.get("series")),
        bet=_read_bet(data.get("bet")),
    )


def options_too_new(data: Mapping[str, Any]) -> list[str]:
    """The options that a record changes although its format lacks them. Its first readers ignored them, as we do."""
    version = data.get("format")
    if type(version) is not int:
        return []
    given = optional(data, "options", dict[str, Any]())
    found = []
    for game, rules in RULE_SETS.items():
        if TRAITS[game].options_format > version:
            found += [key for key, values in rules.options.items() if given.get(key, values[0]) != values[0]]
    return found


def _read_options(game: str, given: Mapping[str, Any]) -> dict[str, str]:
    for key, values in RULE_SETS[game].options.items():
        if key in given and given[key] not in values:
            words = _('the option "{key}" must be one of {choices}')
            raise BadFile(words.format(key=key, choices=", ".join(values)))
    # The other games' options are kept too, for when the menu's table goes back to one of those.
    options = {}
    for rules in RULE_SETS.values():
        for key, values in rules.options.items():
            if given.get(key) in values:
                options[key] = given[key]
    return options


def _read_series(data: object) -> Series:
    lines: list[object] = optional(data, "standings", [])
    standings = [_read_standing(line) for line in lines]
    length = optional(data, "length", 1, _COUNTS)
    number = optional(data, "number", 1, _COUNTS[1:])
    return Series(length, number, tuple(line for line in standings if line.name))


def _read_standing(line: object) -> Standing:
    player = None
    if optional(line, "avatar", "", (*ANIMALS, *ROBOTS.values())):
        with suppress(BadFile):
            player = _read_player(line, 0, staked=False)
    return Standing(
        name=clean_name(optional(line, "name", "")),
        games=optional(line, "games", 0, _COUNTS),
        wins=optional(line, "wins", 0, _COUNTS),
        points=optional(line, "points", 0, _POINTS),
        player=player,
    )


def _standing_json(line: Standing) -> dict[str, object]:
    entry: dict[str, object] = {"name": line.name, "games": line.games, "wins": line.wins}
    if line.points:
        entry["points"] = line.points
    if line.player:
        entry.update(player_json(line.player))
    return entry


def _read_bet(data: object) -> Bet:
    count = optional(data, "worth", 0, WORTHS)
    unit = optional(data, "unit", "")
    free = {who for who in optional(data, "free", list[object]()) if isinstance(who, str)}
    host = read_person(optional(data, "host", dict[str, Any]()))
    return Bet(Amount(count, unit) if count and is_unit(unit) else None, tuple(sorted(free)), host)


def is_unit(unit: str) -> bool:
    return unit == SWEETS or re.fullmatch("[A-Z]{3}", unit) is not None


def read_person(entry: object) -> Player:
    """Someone in a bet or in the ledger. Without a name it is a host who doesn't play."""
    name = clean_name(optional(entry, "name", ""))
    if not name:
        return OUTSIDE_HOST
    look = {key: optional(entry, key, default) for key, default in (("avatar", ""), ("hat", ""), ("colour", 0))}
    person = _read_player({"name": name, **look}, 0, staked=False)
    return replace(person, avatar=person.avatar or ANIMALS[0], person=optional(entry, "person", ""))


def person_json(person: Player) -> dict[str, object]:
    if person == OUTSIDE_HOST:
        return {}
    look = {"avatar": person.avatar, "hat": person.hat, "colour": person.colour}
    return {"name": person.name, **look, "person": person.who}


def _bet_json(bet: Bet) -> dict[str, object]:
    """Nothing for a table that has never played for anything."""
    if bet == Bet():
        return {}
    worth = {"worth": bet.worth.count, "unit": bet.worth.unit} if bet.worth else {}
    return {"bet": {**worth, "free": list(bet.free), "host": person_json(bet.host)}}


def player_json(player: Player) -> dict[str, object]:
    entry: dict[str, object] = {"name": player.name}
    if player.bot:
        entry["bot"] = player.bot
    if player.chips != CHIPS:
        entry["chips"] = player.chips
    if player.away:
        entry["away"] = True
    if player.person:
        entry["person"] = player.person
    entry.update(avatar=player.avatar, hat=player.hat, colour=player.colour)
    if player.since:
        entry["since"] = player.since
    if player.has_gone:
        entry["until"] = player.until
    if player.mates:
        entry["mates"] = [player_json(mate) for mate in player.mates]
    return entry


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
        **_bet_json(setup.bet),
        "series": {
            "length": series.length,
            "number": series.number,
            "standings": [_standing_json(line) for line in series.standings],
        },
    }

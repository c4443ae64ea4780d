"""A table's setup as JSON."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from game.people.looks import ALL_HATS, ANIMALS, BOT_NAMES, COLOURS, ROBOTS, told_apart, unlike
from game.people.names import clean_name, distinct, name_key
from game.people.person import UNKNOWN, Person
from game.people.seat import MOST_MEMBERS, MOST_SEATS, Seat, Table
from game.play.bets import CAUSE, OUTSIDE_HOST, PERCENTS, SWEETS, Amount, Bet, Cause
from game.play.games.registry import TRAITS
from game.play.setup import STARTERS, Series, Setup
from game.rules import RULE_SETS
from game.rules.core import CHIPS, STAKES
from game.words.language import N_, _

from .files import BadFile

T = TypeVar("T")

COUNTS = range(1_000_000)
_GAME_LETTERS_SHOWN = 30
_LONGEST_ID = 100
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


def read_id(data: object, key: str) -> str:
    """Empty if it is missing, or is no text that the database could hold."""
    found = optional(data, key, "")
    return found if found.isprintable() and len(found) <= _LONGEST_ID else ""


def read_players(entries: list[Any], staked: bool = True) -> Table:
    if len(entries) > MOST_SEATS:
        words = _("it has {count} players, and a table seats {most} at most")
        raise BadFile(words.format(count=len(entries), most=MOST_SEATS))
    seats = []
    for number, entry in enumerate(entries):
        try:
            seats.append(read_seat(entry, number, staked))
        except BadFile as error:
            raise BadFile(_("player {number}: {cause}").format(number=number + 1, cause=error)) from error
    seen: set[str] = set()

    def with_own_id(person: Person) -> Person:
        if not person.id or person.id in seen:
            person = replace(person, id=UNKNOWN + distinct(name_key(person.name), (each[1:] for each in seen)))
        seen.add(person.id)
        return person

    return tuple(seat.recast(with_own_id) for seat in told_apart(seats))


def read_seat(entry: object, number: int, staked: bool) -> Seat:
    if not isinstance(entry, dict):
        raise BadFile(_('it must be an object with a "name"'))
    bot = required(entry, "bot", str, "") or None
    if bot and bot not in BOT_NAMES:
        raise BadFile(_('"bot" must be one of {choices}').format(choices=", ".join(BOT_NAMES)))
    away = bot is not None and optional(entry, "away", False)
    name = clean_name(required(entry, "name", str)) or _("Player {number}").format(number=number + 1)
    lead = replace(read_person(entry), name=name, is_computer=bool(bot) and not away)
    # Another program may use the same key, so what is not a list of people is ignored.
    mates = [mate for mate in optional(entry, "mates", list[Any]()) if read_person(mate).name and not lead.is_computer]
    if len(mates) >= MOST_MEMBERS:
        words = _("the team has {count} members, and a seat takes {most} at most")
        raise BadFile(words.format(count=len(mates) + 1, most=MOST_MEMBERS))
    members = (lead, *map(read_person, mates))
    stakes = (_read_stake(entry, staked), *(_read_stake(mate, staked=False) for mate in mates))
    gone = {one.id for one, each in zip(members, (entry, *mates), strict=True) if optional(each, "gone", False)}
    if gone == {member.id for member in members}:
        gone.clear()
    colour = optional(entry, "team_colour", -1, range(COLOURS))
    team_name = clean_name(optional(entry, "team_name", ""))
    return Seat(members, stakes, bot, away, colour if colour >= 0 else None, frozenset(gone), team_name)


def read_person(entry: object) -> Person:
    person_id = read_id(entry, "person_id")
    return Person(
        name=clean_name(optional(entry, "name", "")),
        avatar=optional(entry, "avatar", "", (*ANIMALS, *ROBOTS.values())),
        hat=optional(entry, "hat", "", ALL_HATS),
        colour=optional(entry, "colour", 0, range(COLOURS)),
        is_stock=optional(entry, "stock", False),
        id="" if person_id == OUTSIDE_HOST.id or person_id.startswith(CAUSE) else person_id,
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
    series = data.get("series")
    lot = optional(data, "lot", -1)
    return Setup(
        game=game,
        options=read_options(game, required(data, "options", dict, {})),
        players=read_players(required(data, "players", list), TRAITS[game].staked),
        first=required(data, "first", int, 0),
        starter=optional(data, "starter", "", STARTERS),
        real_dice=optional(data, "real_dice", False),
        open_hands=optional(data, "open_hands", False),
        series=Series(
            optional(series, "length", 1, COUNTS),
            optional(series, "number", 1, COUNTS[1:]),
            read_id(series, "id"),
            optional(series, "has_final", False),
        ),
        bet=_read_bet(data.get("bet")),
        lot=lot if lot >= 0 else None,
    )


def read_options(game: str, given: Mapping[str, Any]) -> dict[str, str]:
    options = {}
    for key, values in RULE_SETS[game].options.items():
        if key in given and given[key] not in values:
            words = _('the option "{key}" must be one of {choices}')
            raise BadFile(words.format(key=key, choices=", ".join(values)))
        if key in given:
            options[key] = given[key]
    return options


def _read_bet(data: object) -> Bet:
    value = optional(data, "worth", "")
    unit = optional(data, "unit", "")
    worth = None
    if re.fullmatch(r"[0-9]{1,8}(\.[0-9]{1,4})?", value) and Decimal(value) and is_unit(unit):
        worth = Amount(Decimal(value), unit)
    free = frozenset(each for each in optional(data, "free", list[object]()) if isinstance(each, str))
    host = read_person(optional(data, "host", dict[str, Any]()))
    collects_first = optional(data, "collects_first", False)
    cause = _read_cause(optional(data, "cause", dict[str, Any]()))
    return Bet(worth, free, unlike(host, ()) if host.name and host.id else OUTSIDE_HOST, cause, collects_first)


def _read_cause(data: object) -> Cause | None:
    name = clean_name(optional(data, "name", ""))
    percent = optional(data, "percent", 0, PERCENTS)
    cause_id = CAUSE + (read_id(data, "id").removeprefix(CAUSE) or name_key(name))
    return Cause(name, percent, cause_id) if name and percent else None


def is_unit(unit: str) -> bool:
    return unit == SWEETS or re.fullmatch("[A-Z]{3}", unit) is not None


def person_json(person: Person) -> dict[str, Any]:
    entry = {"name": person.name, "avatar": person.avatar, "hat": person.hat, "colour": person.colour}
    return {**entry, "person_id": person.id, **({"stock": True} if person.is_stock else {})}


def seat_json(seat: Seat) -> dict[str, Any]:
    entry, *mates = (
        person_json(member) | _unusual(chips=None if chips == CHIPS else chips, gone=member.id in seat.gone or None)
        for member, chips in zip(seat.members, seat.stakes, strict=True)
    )
    team = _unusual(mates=mates or None, team_colour=seat.team_colour, team_name=seat.team_name or None)
    return entry | _unusual(bot=seat.bot, away=seat.away or None) | team


def _unusual(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _bet_json(bet: Bet) -> dict[str, Any]:
    worth = {"worth": f"{bet.worth.value:f}", "unit": bet.worth.unit} if bet.worth else {}
    rare = _unusual(cause=bet.cause and vars(bet.cause), collects_first=bet.collects_first or None)
    host = {} if bet.host == OUTSIDE_HOST else person_json(bet.host)
    return {**worth, "free": sorted(bet.free), "host": host, **rare}


def setup_json(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.game,
        "options": dict(setup.options),
        "first": setup.first,
        "players": [seat_json(seat) for seat in setup.players],
        "starter": setup.starter,
        "real_dice": setup.real_dice,
        "open_hands": setup.open_hands,
        "series": _unusual(**vars(setup.series) | {"has_final": setup.series.has_final or None}),
        **_unusual(bet=None if setup.bet == Bet() else _bet_json(setup.bet), lot=setup.lot),
    }

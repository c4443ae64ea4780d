"""The `history` subcommand: the hall of fame, and what is unpaid. It changes nothing in the data folder."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator
from itertools import starmap

from game.evening import champions
from game.evening.evening import Evening
from game.evening.money.bowl import Bowl, Line
from game.evening.money.wording import games_counted, net
from game.people.seat import Table, everyone
from game.storage.files import BadFile, complaint, data_folder
from game.storage.work import finish
from game.words import language, settling, terms
from game.words.language import _, ngettext

from . import terminal


def run_history(args: Namespace) -> int:
    try:
        folder = data_folder(args.data_dir)
    except BadFile as error:
        return terminal.complain_of(args.data_dir, error)
    if args.data_dir and not folder.is_dir():
        return terminal.complain_of(args.data_dir, _("there is no such folder"))
    with language.speaking(language.ENGLISH if args.json else language.current()):
        evening = Evening(folder, None)
        if evening.problem:
            return terminal.complain(evening.problem)
        finish(evening.load())
        finish(evening.archive.look_through())
        for words in filter(None, [evening.notice, *starmap(complaint, evening.archive.damaged.items())]):
            terminal.note(words)
        print(json.dumps(_as_json(evening)) if args.json else "\n".join(_told(evening)))
    return 0


def _names(table: Table) -> list[str]:
    return [person.name for person in everyone(table)]


def _as_json(evening: Evening) -> dict[str, object]:
    setup = evening.table.setup
    people = [
        {"name": person.name, "games": games, "wins": wins, "series_won": titles, "computer": person.is_computer}
        for person, games, wins, titles in evening.hall.ranking()
    ]
    return {
        "people": people,
        "groups": {name: _names(table) for name, table in evening.groups.items()},
        "table": {"game": setup.game, "options": dict(setup.options), "players": _names(setup.players)},
        "evenings": [
            {"games": games, "owed": _owed(evening.accounts.so_far(each))} for each, games in evening.hall.evenings()
        ],
    }


def _owing(bowl: Bowl) -> list[Line]:
    return [line for line in bowl.by_net if line.due]


def _owed(bowl: Bowl) -> list[dict[str, str]]:
    return [
        {"name": settling.name(line.person), "unit": amount.unit, "amount": f"{amount.value:f}"}
        for line in _owing(bowl)
        for amount in line.due
    ]


def _told(evening: Evening) -> Iterator[str]:
    ranking = evening.hall.ranking()
    yield _("Hall of fame") if ranking else _("Nobody has finished a game yet.")
    for fame in ranking:
        games = ngettext("{count} game", "{count} games", fame.games).format(count=fame.games)
        yield "  " + terms.dotted(fame.person.name, champions.wins(fame.wins), games)
    for bowl in evening.accounts.unpaid():
        yield "\n" + terms.dotted(_("Unpaid"), games_counted(bowl, time.time()))
        for line in _owing(bowl):
            yield "  " + terms.dotted(settling.name(line.person), net(line.due))

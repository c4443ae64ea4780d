"""The hall of fame, and past games."""

import time
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.storage import library
from game.storage.files import cause
from game.storage.library import PastGame
from game.ui import flow
from game.ui.art.pictures import avatar, drawing, icon
from game.ui.art.text import shown_names
from game.ui.art.theme import SMALL
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.page import Page
from game.ui.widgets.people import Line
from game.words import captions, terms

from .message import Confirm

if TYPE_CHECKING:
    from game.ui.shell.app import App

_PAGE = {"players": 18, "games": 6}


class Hall(Page):
    title, widest = "Hall of fame", 1700

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.games: list[PastGame] = []
        self._tab, self._start, self._count = "players", 0, 0
        self._read = False
        self.chore = self._read_games()

    def _read_games(self) -> Iterator[None]:
        for past in library.past_games(self.app.games):
            self.games += [past] if past else []
            yield
        self._read = True
        self.lay_out()

    def _show(self, tab: str) -> None:
        self._tab, self._start = tab, 0

    def body(self) -> Box:
        tabs = choices(
            "tab",
            {"players": "Players", "games": "Past games"},
            self._tab,
            self._show,
            {"players": "trophy", "games": "list"}.get,
        )
        listing = (self._players() if self._tab == "players" else self._games()) if self._read else None
        words = (
            "Nothing here yet. Finish a game, and the winner goes on the wall!" if self._read else "Reading past games…"
        )
        empty = Column(picture(260, lambda size: drawing("trophy", size, size)), Text(words, align="centre"))
        panel = Panel(Column(listing, Spring(), gap=0) if listing else empty)
        panel.stretches = 1
        return Column(tabs, panel, gap=20)

    def _page(self, count: int) -> slice:
        size = _PAGE[self._tab]
        self._count, self._start = count, min(self._start, max(0, count - 1) // size * size)
        return slice(self._start, self._start + size)

    def _players(self) -> Box | None:
        hall = library.hall_of_fame(self.games)
        wins = [fame.wins for fame in hall]
        lines = [
            Line(
                str(1 + wins.index(fame.wins)),
                fame.player,
                shown_names([fame.player])[0],
                f"{terms.plural(fame.wins, 'win')} in {terms.plural(fame.games, 'game')}",
            )
            for fame in hall[self._page(len(hall))]
        ]
        return Grid(lines, 700, 12, most=1 + (len(hall) > 9)) if lines else None

    def _games(self) -> Box | None:
        rows = [Panel(self._game(past), inner=True) for past in self.games[self._page(len(self.games))]]
        return Column(*rows, gap=10) if rows else None

    def _game(self, past: PastGame) -> Box:
        theme, key, setup = self.look.theme, past.path.name, past.setup
        delete = Button("", partial(self._ask_delete, past), "trash", key=f"delete {key}")
        if setup is None:
            return Row(
                picture(84, lambda size: icon("cross", size // 2, theme.warning)),
                Text(past.complaint, SMALL, theme.warning, basis=400),
                delete,
            )
        names = shown_names(setup.players)
        who = terms.company(names)
        about = (terms.game_name(setup.game), terms.series_game(setup.series), _day(past.saved))
        words = Column(
            Text(captions.victory(past.winners, names) if past.winners else f"Unfinished: {who}", colour=theme.gold),
            Text(" · ".join(filter(None, about)), SMALL, theme.soft),
            gap=0,
            basis=420,
        )
        return Row(
            picture(84, partial(avatar, setup.players[past.winners[0] if past.winners else 0])),
            words,
            Button(
                "Results" if past.winners else "Resume",
                partial(flow.resume, self.app, past.path),
                "trophy" if past.winners else "play",
                key=f"resume {key}",
                wide=230,
            ),
            Button("Watch", partial(flow.watch, self.app, past.path), "eye", key=f"watch {key}"),
            delete,
        )

    def footer(self) -> Box:
        size = _PAGE[self._tab]
        paged = self._count > size
        return Row(
            Button("", partial(self._turn_page, -size), "left", key="newer") if paged else None,
            Text(f"{self._start + 1} to {min(self._count, self._start + size)} of {self._count}") if paged else None,
            Button("", partial(self._turn_page, size), "right", key="older") if paged else None,
            Spring() if paged else None,
            super().footer(),
        )

    def _turn_page(self, by: int) -> None:
        self._start = max(0, self._start + by)
        self.to_top()

    def _ask_delete(self, past: PastGame) -> None:
        words = "This game will be deleted, and will no longer count in the hall of fame."
        self.app.push(Confirm(self.app, words, "Delete", partial(self._delete, past)))

    def _delete(self, past: PastGame) -> None:
        try:
            library.delete(past)
        except OSError as error:
            self.app.notices.add(f"{past.path.name} couldn’t be deleted: {cause(error)}.", urgent=True)
        else:
            self.games.remove(past)


def _day(saved: float) -> str:
    try:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(saved)).lstrip("0")
    except (OverflowError, OSError, ValueError):
        return ""

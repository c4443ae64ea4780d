"""The hall of fame, and past games."""

from functools import partial

from game import formats
from game.language import _, ngettext
from game.storage.fame import Fame, ranking, registering
from game.storage.files import as_text, cause
from game.storage.library import Library
from game.storage.past import PastGame
from game.storage.work import finish
from game.ui.art.pictures import avatar, drawing, icon
from game.ui.art.text import shown_names
from game.ui.art.theme import SMALL
from game.ui.shell.navigator import Navigator
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.page import Page
from game.ui.widgets.people import Line
from game.words import captions, terms
from game.words.games.registry import game_name

_LINES_A_PAGE = {"players": 18, "games": 6}
_TAB_ICONS = {"players": "trophy", "games": "list"}
_MOST_IN_ONE_COLUMN = 9


class Hall(Page):
    widest = 1700

    def __init__(self, services: Services, go: Navigator, library: Library) -> None:
        super().__init__(services, go)
        self.title = _("Hall of fame")
        self.games: list[PastGame] = []
        self._library = library
        self._fame: list[Fame] = []
        self._tab = "players"
        self._start = 0
        self._count = 0
        self._read = False
        self.chore = library.survey(self._list)

    def _list(self, games: list[PastGame]) -> None:
        self.games = games
        self._fame = ranking(finish(registering(games, self.settings.known)))
        self._read = True
        self.lay_out()

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._start = 0

    def body(self) -> Box:
        labels = {"players": _("Players"), "games": _("Past games")}
        panel = Panel(self._listing())
        panel.stretches = 1
        return Column(choices("tab", labels, self._tab, self._show, _TAB_ICONS.get), panel, gap=20)

    def _listing(self) -> Box:
        if not self._read:
            return _bare_wall(_("Reading past games…"))
        listing = self._players() if self._tab == "players" else self._games()
        if listing is None:
            return _bare_wall(_("Nothing here yet. Finish a game, and the winner goes on the wall!"))
        return Column(listing, Spring(), gap=0)

    def _page(self, count: int) -> slice:
        size = _LINES_A_PAGE[self._tab]
        last_page = max(0, count - 1) // size
        self._count = count
        self._start = min(self._start, last_page * size)
        return slice(self._start, self._start + size)

    def _players(self) -> Box | None:
        hall = self._fame
        wins = [fame.wins for fame in hall]
        lines = [
            Line(str(1 + wins.index(fame.wins)), fame.player, shown_names([fame.player])[0], _record_of(fame))
            for fame in hall[self._page(len(hall))]
        ]
        columns = 2 if len(hall) > _MOST_IN_ONE_COLUMN else 1
        return Grid(lines, 700, 12, most=columns) if lines else None

    def _games(self) -> Box | None:
        rows = [Panel(self._game(past), inner=True) for past in self.games[self._page(len(self.games))]]
        return Column(*rows, gap=10) if rows else None

    def _game(self, past: PastGame) -> Box:
        theme = self.look.theme
        file = past.path.name
        setup = past.setup
        delete = Button("", partial(self._ask_delete, past), "trash", key=f"delete {file}")
        if setup is None:
            cross = picture(84, lambda size: icon("cross", size // 2, theme.warning))
            return Row(cross, Text(past.complaint, SMALL, theme.warning, basis=400), delete)
        names = shown_names(setup.players)
        resume = partial(self.go.resume, past.path)
        if past.winners:
            face = setup.players[past.winners[0]]
            outcome = captions.victory(past.winners, names)
            opener = Button(_("Results"), resume, "trophy", key=f"resume {file}", wide=230)
        else:
            face = setup.players[0]
            outcome = _("Unfinished: {who}").format(who=terms.company(names))
            opener = Button(_("Resume"), resume, "play", key=f"resume {file}", wide=230)
        about = terms.dotted(game_name(setup.game), terms.series_game(setup.series), _day(past.saved))
        return Row(
            picture(84, partial(avatar, face)),
            Column(Text(outcome, colour=theme.gold), Text(about, SMALL, theme.soft), gap=0, basis=420),
            opener,
            # Translators: a button: see a past game played again.
            Button(_("Watch"), partial(self.go.watch, past.path), "eye", key=f"watch {file}"),
            delete,
        )

    def footer(self) -> Box:
        size = _LINES_A_PAGE[self._tab]
        if self._count <= size:
            return Row(super().footer())
        shown = _("{first} to {last} of {count}")
        return Row(
            Button("", partial(self._turn_page, -size), "left", key="newer"),
            Text(shown.format(first=self._start + 1, last=min(self._count, self._start + size), count=self._count)),
            Button("", partial(self._turn_page, size), "right", key="older"),
            Spring(),
            super().footer(),
        )

    def _turn_page(self, by: int) -> None:
        self._start = max(0, self._start + by)
        self.to_top()

    def _ask_delete(self, past: PastGame) -> None:
        words = _("This game will be deleted, and will no longer count in the hall of fame.")
        self.go.confirm(words, _("Delete"), partial(self._delete, past))

    def _delete(self, past: PastGame) -> None:
        try:
            self._library.delete(past)
        except OSError as error:
            words = _("{file} couldn’t be deleted: {cause}.")
            self.notices.add(words.format(file=as_text(past.path.name), cause=cause(error)), urgent=True)
        else:
            self._list([other for other in self.games if other is not past])
            # So that Continue has its bookmark again.
            self.chore = self._library.survey(self._list)


def _bare_wall(words: str) -> Box:
    return Column(picture(260, lambda size: drawing("trophy", size, size)), Text(words, align="centre"))


def _record_of(fame: Fame) -> str:
    games = ngettext("{count} game", "{count} games", fame.games).format(count=fame.games)
    return ngettext("{count} win in {games}", "{count} wins in {games}", fame.wins).format(count=fame.wins, games=games)


def _day(saved: float) -> str:
    try:
        return formats.day_and_time(saved)
    except (OverflowError, OSError, ValueError):
        return ""

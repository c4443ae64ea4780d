"""The hall of fame, and past games."""

from functools import partial

from game.storage.fame import Fame, ranking, registering
from game.storage.files import as_text, cause
from game.storage.library import Library
from game.storage.past import PastGame
from game.storage.work import Work
from game.ui.art.pictures import avatar, drawing, icon
from game.ui.art.text.text import shown_names
from game.ui.art.theme import SMALL
from game.ui.input.intents import Do, Intent
from game.ui.shell.navigator import Navigator
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Art, Box, Column, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.page import Page
from game.words import captions, formats, terms
from game.words.games.registry import game_name
from game.words.language import _

from .honours import honours, rosettes_of
from .shelves import Cabinet, Exhibit, arrangement

_GAMES_A_PAGE = 7
_TAB_ICONS = {"players": "trophy", "games": "list"}
_SECONDS_BETWEEN_AWARDS = 0.7
"""While they are being found, the shelves are drawn again this often."""
_OPEN_SHELF = 400


class Hall(Page):
    widest = 1860

    def __init__(self, services: Services, go: Navigator, library: Library, has_pictures: bool) -> None:
        super().__init__(services, go)
        self.title = _("Hall of fame")
        self.games: list[PastGame] = []
        self._library = library
        self._has_pictures = has_pictures
        self._fame: list[Fame] = []
        self._opened: Fame | None = None
        """The one whose shelf fills the page."""
        self._tab = "players"
        self._start = 0
        self._read = False
        self._finding_awards = False
        self._waited = 0.0
        self.chore = self._reading()

    def _reading(self) -> Work[None]:
        """The wins go up first. Awards take a replay of each game, the first time."""
        games: list[PastGame] = []
        survey = self._library.survey(games.extend)
        # The rest of a survey only stores the index, which can wait until the wins are up.
        for _step in survey:
            if games:
                break
            yield
        self._fame = ranking((yield from registering(games, self.settings.known)))
        self.games = games
        self._read = True
        self._finding_awards = any(past.winners and past.awards is None for past in games)
        self._waited = _SECONDS_BETWEEN_AWARDS
        yield from survey
        yield from self._library.find_awards(games)
        self._finding_awards = False
        self.lay_out()

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if not (self.chore and self._read) or self._waited < _SECONDS_BETWEEN_AWARDS:
            return False
        self._waited = 0.0
        self.lay_out()
        return True

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._opened = None
        self._start = 0

    def header(self) -> Box:
        labels = {"players": _("Players"), "games": _("Past games")}
        if not self.roomy:
            labels = dict.fromkeys(labels, "")
        return Row(
            Button("", self.back, "left", key="back"),
            Text(self.title, self.title_size, basis=200),
            choices("tab", labels, self._tab, self._show, _TAB_ICONS.get),
            gap=24,
        )

    def body(self) -> Box:
        if self._tab == "players":
            return self._one_shelf(self._opened) if self._opened else self._shelves()
        games = self._games()
        panel = Panel(Column(games, Spring(), gap=0) if games else _bare_wall(self._why_empty()))
        panel.stretches = 1
        return panel

    def _why_empty(self) -> str:
        if self._read:
            return _("Nothing here yet. Finish a game, and the winner gets the first cup!")
        return _("Reading past games…")

    @property
    def _count(self) -> int:
        return len(self._fame if self._tab == "players" else self.games)

    @property
    def _page_size(self) -> int:
        if self._tab == "games":
            return _GAMES_A_PAGE
        columns, rows = arrangement(self.look, len(self._fame))
        return columns * rows

    def _page(self) -> slice:
        size = self._page_size
        start = max(0, min(self._start, self._count - 1)) // size * size
        return slice(start, min(self._count, start + size))

    def _exhibit(self, fame: Fame, opens: bool) -> Exhibit:
        player = fame.player
        rosettes = rosettes_of(fame.awards(self.games))
        action = partial(self._open, fame) if opens else None
        return Exhibit(player, shown_names([player])[0], fame.games, fame.wins, fame.series_won, rosettes, action)

    def _shelves(self) -> Box:
        exhibits = [self._exhibit(fame, opens=True) for fame in self._fame[self._page()]]
        return Cabinet(exhibits, arrangement(self.look, len(self._fame)), "" if exhibits else self._why_empty())

    def _one_shelf(self, fame: Fame) -> Box:
        exhibit = self._exhibit(fame, opens=False)
        named = honours(exhibit, fame.awards(self.games), self.look.theme)
        shelf = Art((1, _OPEN_SHELF), Cabinet([exhibit], (1, 1)).place)
        return Column(shelf, named)

    def _open(self, fame: Fame | None) -> None:
        self._opened = fame
        self.to_top()

    def back(self) -> None:
        if self._opened:
            self._open(None)
            self.lay_out()
        else:
            super().back()

    def _games(self) -> Box | None:
        rows = [Panel(self._game(past), inner=True) for past in self.games[self._page()]]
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
        if self._opened:
            return super().footer()
        pictures = Button(_("Pictures") if self.roomy else "", self.go.pictures_folder, "folder", key="folder")
        busy = Text(_("Finding awards…"), SMALL, self.look.theme.soft) if self._finding_awards and self.roomy else None
        return Row(self._page_turner(), busy, Spring(), pictures if self._has_pictures else None, super().footer())

    def _page_turner(self) -> Box | None:
        if self._count <= self._page_size:
            return None
        page = self._page()
        shown = _("{first} to {last} of {count}").format(first=page.start + 1, last=page.stop, count=self._count)
        return Row(
            Button("", partial(self._turn_page, -1), "left", key="newer"),
            Button("", partial(self._turn_page, 1), "right", key="older"),
            Text(shown),
        )

    def _turn_page(self, by: int) -> None:
        self._start = max(0, self._page().start + by * self._page_size)
        self.to_top()

    def handle(self, intent: Intent) -> None:
        # The cabinet never scrolls, so the wheel turns its pages.
        if intent.do is Do.SCROLL and intent.at[1] and self._tab == "players" and not self._opened:
            self._turn_page(1 if intent.at[1] > 0 else -1)
            self.lay_out()
        else:
            super().handle(intent)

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
            # The shelves count by places in the list, so they wait for the new one.
            self._fame = []
            self._read = False
            self.games = [other for other in self.games if other.path != past.path]
            self.chore = self._reading()


def _bare_wall(words: str) -> Box:
    return Column(picture(260, lambda size: drawing("trophy", size, size)), Text(words, align="centre"))


def _day(saved: float) -> str:
    try:
        return formats.day_and_time(saved)
    except (OverflowError, OSError, ValueError):
        return ""

"""The hall of fame, and past games."""

from functools import partial
from pathlib import Path

from game.evening.hall import Fame, PastGame
from game.people.seat import Seat, ids_at
from game.storage.exports import has_pictures
from game.storage.files import BadFile, as_text, cause, complaint
from game.storage.game_store import Game
from game.storage.records import replaying
from game.storage.work import Work
from game.ui.art.pictures import avatar, drawing, icon
from game.ui.art.text.text import shown_members, shown_names
from game.ui.art.theme import SMALL
from game.ui.input.intents import Do, Intent
from game.ui.scenes.parcels.collection import collection
from game.ui.scenes.parcels.scene import ParcelPage
from game.ui.scenes.shared.confirm import Confirm
from game.ui.scenes.shared.pictures_folder import show_pictures
from game.ui.scenes.table.watch import Watch
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Art, Bar, Box, Column, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.page import Page
from game.words import captions, formats, terms
from game.words.games.registry import game_name
from game.words.language import _

from .honours import honours, rosettes_of
from .shelves import Cabinet, Exhibit, arrangement

_GAMES_A_PAGE = 7
_TAB_ICONS = {"table": "people", "everyone": "trophy", "games": "list", "found": "parcel"}
_SECONDS_BETWEEN_AWARDS = 0.7
"""While they are being found, the shelves are drawn again this often."""
_OPEN_SHELF = 400


class Hall(Page):
    widest = 1860

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Hall of fame")
        self._hall = self.evening.hall
        self._archive = self.evening.archive
        self._has_pictures = has_pictures(services.folder)
        self._ranking = self._hall.ranking()
        self._opened: Fame | None = None
        """The one whose shelf fills the page."""
        self._tab = "table" if self._at_the_table else "everyone"
        self._start = 0
        self._waited = 0.0
        self._finding_awards = False
        self._as_of = self.evening.changes
        self.chore = self._catch_up()

    def _catch_up(self) -> Work[None]:
        """The cups are up already. Awards take a replay of each game, the first time."""
        yield from self._archive.look_through()
        for _step in self.evening.awards.find():
            if not self._finding_awards:
                self._finding_awards = True
                self._take_stock()
            yield
        self._finding_awards = False
        self._take_stock()

    def _take_stock(self) -> None:
        if self._as_of != self.evening.changes:
            self._as_of = self.evening.changes
            self._ranking = self._hall.ranking()
        if self.on_top:
            self.lay_out()

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._waited < _SECONDS_BETWEEN_AWARDS or self._as_of == self.evening.changes:
            return False
        self._waited = 0.0
        self._take_stock()
        return True

    @property
    def _at_the_table(self) -> list[Fame]:
        seated = ids_at(self.evening.table.setup.players)
        return [fame for fame in self._ranking if fame.person.id in seated]

    @property
    def _fame(self) -> list[Fame]:
        return self._at_the_table if self._tab == "table" else self._ranking

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._opened = None
        self._start = 0

    def header(self) -> Box:
        labels = {"table": _("This table"), "everyone": _("Everyone"), "games": _("Past games")}
        if len(self._at_the_table) in (0, len(self._ranking)):
            del labels["table"]
            self._tab = "everyone" if self._tab == "table" else self._tab
        if self.evening.parcels.things() or self.evening.parcels.waiting():
            labels["found"] = _("Parcels")
        return Bar(
            Button("", self.back, "left", key="back"),
            Text(self.title, self.title_size, basis=200) if self.roomy else Spring(),
            choices("tab", labels, self._tab, self._show, _TAB_ICONS.get),
            gap=24,
        )

    def body(self) -> Box:
        if self._tab == "found":
            return collection(self.evening.parcels, self.look.theme, lambda parcel: self.opener(ParcelPage, parcel))
        if self._tab != "games":
            return self._one_shelf(self._opened) if self._opened else self._shelves()
        games = self._games()
        panel = Panel(Column(games, Spring(), gap=0) if games else _bare_wall(self._why_empty()))
        panel.stretches = 1
        return panel

    def _why_empty(self) -> str:
        return _("Nothing here yet. Finish a game, and the winner gets the first cup!")

    @property
    def _count(self) -> int:
        if self._tab == "games":
            return len(self._archive.damaged) + self._hall.count_past_games()
        return 0 if self._tab == "found" else len(self._fame)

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
        player = Seat.of(fame.person, bot="steady" if fame.person.is_computer else None)
        rosettes = rosettes_of(self._hall.awards(fame.person))
        action = partial(self._open, fame) if opens else None
        return Exhibit(player, shown_names([player])[0], fame.games, fame.wins, fame.series_won, rosettes, action)

    def _shelves(self) -> Box:
        exhibits = [self._exhibit(fame, opens=True) for fame in self._fame[self._page()]]
        return Cabinet(exhibits, arrangement(self.look, len(self._fame)), "" if exhibits else self._why_empty())

    def _one_shelf(self, fame: Fame) -> Box:
        exhibit = self._exhibit(fame, opens=False)
        named = honours(exhibit, self._hall.awards(fame.person), self.look.theme)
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
        """Records that can't be opened come last."""
        page = self._page()
        sound = self._hall.count_past_games()
        damaged = sorted(self._archive.damaged)[max(0, page.start - sound) : max(0, page.stop - sound)]
        rows = [*map(self._game, self._hall.past_games(page.start, _GAMES_A_PAGE)), *map(self._damaged, damaged)]
        return Column(*(Panel(row, inner=True) for row in rows), gap=10) if rows else None

    def _damaged(self, path: Path) -> Box:
        warning = self.look.theme.warning
        return Row(
            picture(84, lambda size: icon("cross", size // 2, warning)),
            Text(complaint(path, self._archive.damaged[path]), SMALL, warning, basis=400),
            self._delete_button(path, partial(self._archive.delete_damaged, path)),
        )

    def _game(self, past: PastGame) -> Box:
        theme = self.look.theme
        game = past.game
        file = game.file
        path = self._archive.path_of(game)
        resume = partial(self.go.resume, path)
        if past.winners:
            face = past.players[past.winners[0]]
            outcome = captions.victory(past.winners, [names.in_full for names in shown_members(past.players)])
            opener = Button(_("Results"), resume, "trophy", key=f"resume {file}", wide=230)
        else:
            face = past.players[0]
            outcome = _("Unfinished: {who}").format(who=terms.company(shown_names(past.players)))
            opener = Button(_("Resume"), resume, "play", key=f"resume {file}", wide=230)
        about = terms.dotted(game_name(game.kind), terms.series_game(game.series), _day(game.played))
        return Row(
            picture(84, partial(avatar, face)),
            Column(Text(outcome, colour=theme.gold), Text(about, SMALL, theme.soft), gap=0, basis=420),
            opener,
            # Translators: a button: see a past game played again.
            Button(_("Watch"), partial(self._watch, game), "eye", key=f"watch {file}"),
            self._delete_button(path, partial(self._archive.delete, game)),
        )

    def footer(self) -> Box:
        if self._opened:
            return super().footer()
        pictures = Button(_("Pictures"), partial(show_pictures, self._services), "folder", key="folder")
        busy = Text(_("Finding awards…"), SMALL, self.look.theme.soft) if self._finding_awards and self.roomy else None
        return Bar(self._page_turner(), busy, Spring(), pictures if self._has_pictures else None, super().footer())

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
        if intent.do is Do.SCROLL and intent.at[1] and self._tab in ("table", "everyone") and not self._opened:
            self._turn_page(1 if intent.at[1] > 0 else -1)
            self.lay_out()
        else:
            super().handle(intent)

    def _watch(self, game: Game) -> None:
        self.go.carry_out(self._watching(game))

    def _watching(self, game: Game) -> Work[None]:
        path = self._archive.path_of(game)
        try:
            match = yield from replaying(self.evening.library.read(path))
        except BadFile as error:
            self.tell(complaint(path, error))
        else:
            self._archive.recast(match, game)
            self.open(Watch, match, game_id=game.id)

    def _delete_button(self, path: Path, delete: Action) -> Button:
        words = _("This game will be deleted, and will no longer count in the hall of fame.")
        ask = self.opener(Confirm, words, _("Delete"), partial(self._delete, path, delete))
        return Button("", ask, "trash", key=f"delete {path.name}")

    def _delete(self, path: Path, delete: Action) -> None:
        try:
            delete()
        except OSError as error:
            self.tell(_("{file} couldn’t be deleted: {cause}.").format(file=as_text(path.name), cause=cause(error)))
        self._take_stock()


def _bare_wall(words: str) -> Box:
    return Column(picture(260, lambda size: drawing("trophy", size, size)), Text(words, align="centre"))


def _day(saved: float) -> str:
    try:
        return formats.day_and_time(saved) if saved else ""
    except (OverflowError, OSError, ValueError):
        return ""

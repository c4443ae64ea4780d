"""The menu."""

from collections.abc import Iterator
from functools import partial

from pygame import Surface

from game.play.length import Tally, series_seconds, tally_games
from game.play.players import computer, everyone
from game.play.teams import has_teams
from game.storage.library import Library, Unfinished
from game.ui.art.pictures import posed_die
from game.ui.art.text.text import shown_names
from game.ui.art.theme import BODY, HEADING, SMALL
from game.ui.games.registry import VIEWS
from game.ui.input import child_lock
from game.ui.input.intents import Do, Intent
from game.ui.scenes.shared.team_offer import make_teams_button, offer_told, split_button
from game.ui.shell.navigator import Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import crowd
from game.words import terms
from game.words.games.registry import TEXTS, game_name
from game.words.language import _, pgettext
from game.words.problems import setup_problem
from game.words.settling import chip_worth
from game.workers.adviser import Adviser

from .game_tiles import game_tiles

_CONTINUE = "continue"
_LONG_GAME_SECONDS = 600
_TOPIC = "length"


def _logo(size: int) -> Surface:
    return posed_die(("L", "C", "R"), size, 0)


class Menu(Page):
    widest = 1860

    def __init__(self, services: Services, go: Navigator, library: Library, adviser: Adviser, guarded: bool) -> None:
        super().__init__(services, go)
        self.guarded = guarded
        self.roster = Roster(self.preferences, self.notices)
        self._library = library
        self._adviser = adviser
        self._as_found = self.roster.setup
        self._unfinished = Unfinished()
        self._tally: Tally | None = None
        self._estimated: object = None
        self._drawn = False
        self._complained = False
        if self.locked:
            self.notices.add(child_lock.explanation())

    def enter(self) -> None:
        super().enter()
        self.chore = self._search()

    def _search(self) -> Iterator[None]:
        found = yield from self._library.unfinished()
        self._offer(found)
        # The quick answer can't know of an older record that was edited by hand.
        if not self._library.surveyed:
            yield from self._library.survey(lambda games: self._offer(Unfinished.among(games)))

    def _offer(self, found: Unfinished) -> None:
        changed = found != self._unfinished
        self._unfinished = found
        if found.damaged and not self._complained:
            self._complained = True
            self.notices.add(found.damaged[0].complaint)
        if changed:
            self.lay_out()

    def update(self, seconds: float) -> bool:
        # Not before the first picture: the estimate starts a second process.
        shown = self._tally
        if self._drawn:
            self._ask_length()
        self._drawn = True
        if shown and self._tally is None:
            # It was another table's.
            self.lay_out()
            return True
        return False

    def _ask_length(self) -> None:
        setup = self.roster.setup
        seats = [(player.chips, player.bot) for player in setup.players]
        table = (setup.game, setup.options, seats, setup.real_dice, setup.starts_by)
        if table == self._estimated:
            return
        self._estimated = table
        self._tally = None
        if setup.problem():
            self._adviser.drop(_TOPIC)
        else:
            self._adviser.ask(_TOPIC, self._got_length, tally_games, setup, VIEWS[setup.game].showing(setup))

    def _got_length(self, tally: Tally) -> None:
        self._tally = tally
        if self.on_top:
            self.lay_out()

    def header(self) -> Box:
        title = [picture(92, _logo), Text(_("Dice Circle"), round(72 / self.look.text_size)), Spring()]
        if self.locked:
            return Row(*title)
        pages = (
            (_("Phones"), self.go.phones, "phone", "phones"),
            (_("How to play"), self._help, "help", "help"),
            (_("Hall of fame"), self.go.hall, "trophy", "hall"),
            (_("Settings"), self.go.settings, "gear", "settings"),
        )
        # Where the words are too long for one line, the last buttons make do with their pictures.
        for worded in range(len(pages) if self.roomy else 0, -1, -1):
            buttons = [
                Button(label if index < worded else "", action, emblem, key=key)
                for index, (label, action, emblem, key) in enumerate(pages)
            ]
            row = Row(*title, *buttons)
            if row.width(self.look) <= self.page_width:
                break
        return row

    def body(self) -> Box:
        games = game_tiles(self.roster.setup.game, self.settings.chip_style, self._pick)
        if self.roomy:
            return Column(games, Panel(Column(self._players_heading(), self._players())), gap=24)
        return Column(games, Panel(Column(self._players(), self._players_heading())), self._length(), gap=24)

    def _players_heading(self) -> Box:
        players = self.roster.setup.players
        count = Text(terms.players(len(everyone(players))), HEADING, self.look.theme.gold)
        teams = Button(_("Teams"), partial(self.go.teams, self.roster), "team", key="teams")
        if self.locked:
            return Row(count, Spring())
        undo = Button("", self.roster.undo, "undo", key="undo")
        return Row(
            count,
            undo if self.roster.just_removed else None,
            Spring(),
            Button(_("Add player"), partial(self.go.add_person, self.roster), "plus", key="add player"),
            Button(_("Add computer"), partial(self.roster.add, computer("steady")), "robot", key="add computer"),
            teams if has_teams(players) else None,
            Button(_("Seats and guests"), partial(self.go.seats, self.roster), "people", key="seats"),
        )

    def _players(self) -> Box:
        setup = self.roster.setup
        if not setup.players:
            return Text(_("Nobody is seated yet."), align="centre")
        first = None if setup.starts_by == "spinner" else setup.first
        return crowd(setup.players, first, lambda seat: partial(self.go.player, self.roster, seat))

    def _length(self) -> Text:
        setup = self.roster.setup
        past = self._unfinished.game
        if past and past.setup and self.default_focus() == _CONTINUE:
            who = terms.company(shown_names(past.setup.players))
            words = _("Unfinished: {game}, with {who}.").format(game=game_name(past.setup.game), who=who)
            return Text(words, SMALL, basis=300)
        if offer_told(setup) and not self.locked:
            return Text(offer_told(setup), SMALL, self.look.theme.gold, basis=300)
        problem = setup_problem(setup)
        if problem:
            return Text(terms.sentences([problem]), SMALL, self.look.theme.warning, basis=300)
        if past and past.setup and past.winners and past.setup.series.goes_on and self.settings.untried:
            return Text(_("Continue goes on with the series, with your changes."), SMALL, basis=300)
        if self._tally is None:
            return Text("", basis=300)
        seconds = self._tally.seconds(self.settings.habits())
        games = max(1, setup.series.length)
        tip = TEXTS[setup.game].quicker(setup) if seconds > _LONG_GAME_SECONDS else ""
        words = f"{terms.length(games, series_seconds(seconds, games))} {tip}".rstrip()
        if setup.worth:
            # Nobody should play for something unawares.
            words = terms.dotted(chip_worth(setup.worth), words)
        return Text(words, SMALL, basis=300)

    def footer(self) -> Box:
        size = HEADING + 4 if self.roomy else BODY
        continues = self.default_focus() == _CONTINUE
        options = Button(_("Options"), partial(self.go.options, self.roster), "sliders", key="options", tall=96)
        resume = Button(_("Continue"), self._continue, "again", key=_CONTINUE, tall=96, size=size, primary=continues)
        label = _("New game") if self._unfinished.game else pgettext("start the game", "Play")
        play = Button(label, self._play, "play", key=MAIN, primary=not continues, size=size, tall=96, wide=380)
        if not self.locked:
            play = make_teams_button(self.roster, size, primary=not continues) or play
        return Row(
            None if self.locked else options,
            None if self.locked else split_button(self.roster, self.roomy),
            self._length() if self.roomy else Spring(),
            resume if self._unfinished.game else None,
            play,
        )

    def default_focus(self) -> str:
        # Whoever has just set a new table means to play at it.
        waiting = self._unfinished.game and self._unfinished.is_latest and self.roster.setup == self._as_found
        return _CONTINUE if waiting else MAIN

    def back(self) -> None:
        if self.settings.fullscreen:
            self.preferences.change(fullscreen=False)

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.PASTE, Do.DROP):
            self.go.guest_list(self.roster, intent)
        elif intent.do is Do.KEY and intent.text == "h":
            self._help()
        elif intent.do is Do.KEY and intent.text == "u" and self.roster.just_removed:
            self.roster.undo()
        else:
            super().handle(intent)

    def _help(self) -> None:
        self.go.lesson(self.roster.setup.game)

    def _pick(self, game: str) -> None:
        self.roster.pick(game)
        self.focus = MAIN

    def _play(self) -> None:
        if self.roster.playable():
            self.go.play(self.roster)

    def _continue(self) -> None:
        if self._unfinished.game:
            self.go.resume(self._unfinished.game.path)

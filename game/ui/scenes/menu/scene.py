"""The menu. It imports each page as that is opened, for start-up time alone."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.evening.hall import PastGame
from game.evening.showing import Phase
from game.people.seat import everyone
from game.people.teams import has_teams
from game.storage.files import complaint
from game.ui.art.pictures import menu_die
from game.ui.art.text.text import shown_names
from game.ui.art.theme import BODY, HEADING, SMALL
from game.ui.input import child_lock
from game.ui.input.intents import Do, Intent
from game.ui.scenes.shared.furnished import FurnishedPage
from game.ui.scenes.shared.room_button import room_button
from game.ui.scenes.shared.team_offer import make_teams_button, offer_told, split_button
from game.ui.shell.companion import Showing
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Bar, Box, Column, Panel, Row, Spring, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN
from game.ui.widgets.people import crowd
from game.words import prize_night, terms
from game.words.games.registry import TEXTS, game_name
from game.words.language import _, pgettext
from game.words.problems import setup_problem

from .game_tiles import game_tiles

if TYPE_CHECKING:
    from game.play.length import TimeTaken

_CONTINUE = "continue"
_LONG_GAME_SECONDS = 600
_TOPIC = "length"


class Menu(FurnishedPage):
    widest = 1860

    def __init__(self, services: Services, guarded: bool) -> None:
        super().__init__(services)
        self.guarded = guarded
        self._next_table = self.evening.table
        self._adviser = services.adviser
        self._as_found = self._next_table.setup
        self._waiting: PastGame | None = None
        self._continues = False
        self._tallies: dict[str, TimeTaken] = {}
        self._asked_at: object = None
        self._estimated: object = None
        self._drawn = False
        self.chore = self._look_through()
        if self.locked:
            self.notices.add(child_lock.explanation())

    def _look_through(self) -> Iterator[None]:
        archive = self.evening.archive
        before = self.evening.waiting_game, self.evening.latest
        yield from archive.look_through()
        for path in archive.newly_damaged()[:1]:
            self.notices.add(complaint(path, archive.damaged[path]))
        if before != (self.evening.waiting_game, self.evening.latest) and self.on_top:
            self.lay_out()

    def lay_out(self) -> None:
        game = self.evening.waiting_game
        self._waiting = self.evening.hall.outline(game) if game else None
        # Whoever has just set a new table means to play at it.
        is_latest = game is not None and game == self.evening.latest
        self._continues = is_latest and self._next_table.setup == self._as_found and self._is_same_party
        super().lay_out()

    def update(self, seconds: float) -> bool:
        # Not before the first picture: the estimate starts a second process.
        shown = self._tallies
        if self._drawn:
            self._ask_length()
        self._drawn = True
        if shown and self._tallies is not shown:
            # They were another table's.
            self.lay_out()
            return True
        return super().update(seconds)

    def showing(self, beneath: Showing) -> Showing:
        return Showing(Phase.LOBBY, sets_table=True)

    def _ask_length(self) -> None:
        """Of one game at a time, the chosen one first."""
        from game.play.length import tally_games
        from game.ui.games.registry import VIEWS

        setup = self._next_table.setup
        if setup is self._asked_at:
            return
        self._asked_at = setup
        setups = {game: replace(setup, game=game, options=self._next_table.options_for(game)) for game in VIEWS}
        setups[setup.game] = setup
        seats = [(player.chips, player.bot) for player in setup.players]
        table = (seats, setup.real_dice, [(each.options, each.starts_by) for each in setups.values()])
        if table != self._estimated:
            self._estimated = table
            self._tallies = {}
        for game in (setup.game, *setups):
            if game not in self._tallies and not setups[game].problem():
                showing = VIEWS[game].showing(setups[game])
                self._adviser.ask(_TOPIC, partial(self._got_length, game), tally_games, setups[game], showing)
                return
        self._adviser.drop(_TOPIC)

    def _got_length(self, game: str, tally: "TimeTaken") -> None:
        self._tallies[game] = tally
        self._asked_at = None
        if self.on_top:
            self.lay_out()

    def header(self) -> Box:
        title = [
            picture(92, partial(menu_die, "logo")),
            Text(_("Dice Circle"), round(72 / self.look.text_size)),
            Spring(),
        ]
        if self.locked:
            return Row(*title)
        pages = (
            (_("Phones"), self.go.phones, "phone", "phones"),
            (_("How to play"), self._help, "help", "help"),
            (_("Hall of fame"), self._hall, "trophy", "hall"),
            (_("Settings"), self._settings, "gear", "settings"),
        )
        if not self.roomy:  # the buttons' words matter more than the game's name
            logo, _name, spring = title
            return Bar(logo, spring, *(Button(label, action, emblem, key=key) for label, action, emblem, key in pages))
        # Where the words are too long for one line, the last buttons make do with their pictures.
        for worded in range(len(pages), -1, -1):
            buttons = [
                Button(label if index < worded else "", action, emblem, key=key)
                for index, (label, action, emblem, key) in enumerate(pages)
            ]
            row = Row(*title, *buttons)
            if row.width(self.look) <= self.page_width:
                break
        return row

    def body(self) -> Box:
        lengths = {
            game: terms.about(tally.seconds(self.settings.habits()) / 60) for game, tally in self._tallies.items()
        }
        setup = self._next_table.setup
        games = game_tiles(setup.game, self.settings.chips_for(setup.bet), self._pick, lengths)
        if self.roomy:
            return Column(games, Column(self._players_heading(), self._players()), gap=24)
        return Column(games, Column(self._players(), self._players_heading()), self._length(), gap=24)

    def _players_heading(self) -> Box:
        players = self._next_table.setup.players
        number = Text(terms.players(len(everyone(players))), HEADING, self.look.theme.gold)
        count = Panel(Row(Box(), number, Box(), gap=12), pad=10)
        teams = Button(_("Teams"), self._teams, "team", key="teams")
        if self.locked:
            return Row(count, Spring())
        undo = Button("" if self.roomy else _("Undo"), self._next_table.undo, "undo", key="undo")
        return Bar(
            count,
            undo if self._next_table.just_removed else None,
            Spring(),
            Button(_("Add player"), self._add_player, "plus", key="add player"),
            Button(_("Add computer"), self._add_computer, "robot", key="add computer"),
            teams if has_teams(players) else None,
            Button(_("Seats and guests"), self._seats, "people", key="seats"),
        )

    def _players(self) -> Box:
        setup = self._next_table.setup
        if not setup.players:
            return Text(_("Nobody is seated yet."), align="centre")
        first = None if setup.starts_by == "spinner" else setup.first
        return crowd(setup.players, first, lambda seat: partial(self._player, seat))

    def _length(self) -> Text:
        setup = self._next_table.setup
        past = self._waiting
        if past and self._continues:
            who = terms.company(shown_names(past.players))
            words = _("Unfinished: {game}, with {who}.").format(game=game_name(past.game.kind), who=who)
            return Text(words, SMALL, basis=300)
        if offer_told(setup) and not self.locked:
            return Text(offer_told(setup), SMALL, self.look.theme.gold, basis=300)
        problem = setup_problem(setup)
        if problem:
            return Text(terms.sentences([problem]), SMALL, self.look.theme.warning, basis=300)
        if past and past.winners and past.game.series.goes_on and self._is_same_party:
            return Text(_("Continue goes on with the series, with your changes."), SMALL, basis=300)
        # Nobody should play for something unawares.
        at_stake = prize_night.at_stake(setup, self.evening.occasion.prizes) or self.evening.occasion.title
        tally = self._tallies.get(setup.game)
        if tally is None:
            return Text(at_stake, SMALL, basis=300)
        seconds = tally.seconds(self.settings.habits())
        games = max(1, setup.series.length)
        tip = TEXTS[setup.game].quicker(setup) if seconds > _LONG_GAME_SECONDS and not at_stake else ""
        words = f"{terms.length(games, tally.series_seconds(self.settings.habits(), games))} {tip}".rstrip()
        return Text(terms.dotted(at_stake, words), SMALL, basis=300)

    def footer(self) -> Box:
        size = HEADING + 4 if self.roomy else BODY
        continues = self._continues
        options = Button(_("Options"), self._options, "sliders", key="options", tall=96)
        resume = Button(_("Continue"), self._continue, "again", key=_CONTINUE, tall=96, size=size, primary=continues)
        label = _("New game") if self._waiting else pgettext("start the game", "Play")
        play = Button(label, self._play, "play", key=MAIN, primary=not continues, size=size, tall=96, wide=380)
        if not self.locked:
            play = make_teams_button(self._next_table, size, primary=not continues) or play
        return Bar(
            None if self.locked else options,
            None if self.locked else room_button(self, worded=not (self.roomy and self._waiting), tall=96),
            None if self.locked else self._bowl(),
            None if self.locked else split_button(self._next_table),
            self._length() if self.roomy else Spring(),
            resume if self._waiting else None,
            play,
        )

    def _bowl(self) -> Button | None:
        bowls = self.evening.accounts.in_use()
        is_owing = any(bowl.is_owing and not bowl.games_ahead for bowl in bowls)
        open_them = partial(self._open_bowls, [bowl.evening for bowl in bowls])
        return (
            Button(_("Unpaid") if is_owing else _("The bowl"), open_them, "bowl", key="bowl", tall=96)
            if bowls
            else None
        )

    @property
    def _is_same_party(self) -> bool:
        assert self._waiting
        return not self.evening.archive.is_other_party(self._next_table.setup.players, self._waiting.game.evening)

    def default_focus(self) -> str:
        return _CONTINUE if self._continues else MAIN

    def back(self) -> None:
        if self.settings.fullscreen:
            self.preferences.change(fullscreen=False)

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.PASTE, Do.DROP):
            self._guest_list(intent)
        elif intent.do is Do.KEY and intent.text == "h":
            self._help()
        elif intent.do is Do.KEY and intent.text == "u" and self._next_table.just_removed:
            self._next_table.undo()
        else:
            super().handle(intent)

    def _pick(self, game: str) -> None:
        self._next_table.pick(game)
        self.focus = MAIN

    def _play(self) -> None:
        problem = setup_problem(self._next_table.setup)
        if problem:
            self.tell(terms.sentences([problem]))
        else:
            self.go.play()

    def _continue(self) -> None:
        if self._waiting:
            self.go.resume(self.evening.archive.path_of(self._waiting.game))

    def _add_computer(self) -> None:
        self.tell(self._next_table.add(self.evening.guests.computer("steady")))

    def _help(self) -> None:
        from game.ui.scenes.lesson.scene import Lesson

        self.open(Lesson)

    def _hall(self) -> None:
        from game.ui.scenes.hall.scene import Hall

        self.open(Hall)

    def _settings(self) -> None:
        from game.ui.scenes.settings.scene import SettingsPage

        self.open(SettingsPage)

    def _options(self) -> None:
        from game.ui.scenes.menu.options import Options

        self.open(Options)

    def _open_bowls(self, evenings: list[str]) -> None:
        from game.ui.scenes.money.bowl import BowlPage

        self.open(BowlPage, evenings)

    def _seats(self) -> None:
        from game.ui.scenes.seating.seats import Seats

        self.open(Seats)

    def _teams(self) -> None:
        from game.ui.scenes.seating.teams import Teams

        self.open(Teams)

    def _player(self, seat: int) -> None:
        from game.ui.scenes.seating.player import PlayerPage

        self.open(PlayerPage, seat)

    def _add_player(self) -> None:
        from game.ui.scenes.seating.add_player import add_player

        add_player(self)

    def _guest_list(self, intent: Intent) -> None:
        from game.ui.scenes.seating.pasting import preview_list

        preview_list(self, intent)

"""Pages to read: the rules, the keys and the turn log."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.play.match import Match
from game.ui import flow
from game.ui.art import cards
from game.ui.art.pictures import avatar, die, icon
from game.ui.art.text import shown_names
from game.ui.art.theme import SMALL
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.words import captions
from game.words.lessons import LESSONS
from game.words.terms import game_name

if TYPE_CHECKING:
    from game.ui.shell.app import App

_KEYS = (
    ("Space, Enter", "Roll, or confirm"),
    ("Page Down", "The same, on a clicker"),
    ("Page Up", "Show the last roll again"),
    ("Arrows, Tab", "Move the highlight"),
    ("1 to 6, L", "Play a card; enter a die"),
    ("L C R . W", "Enter real dice"),
    ("R, Q", "Roll or quit, in the llama row"),
    ("Esc, P", "Pause"),
    ("U", "Undo"),
    ("A", "Auto-roll"),
    ("O", "Live odds"),
    ("T", "Tips from the coach"),
    ("B or .", "Blank the screen"),
    ("M", "Mute"),
    ("H, F1", "How to play"),
    ("F11", "Full screen"),
    ("Gamepad A", "Roll, or confirm"),
    ("Gamepad B", "Pause, or go back"),
)
_TURNS_A_PAGE = 30


class Rules(Page):
    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app)
        self._game, self.title = game, game_name(game)

    def _emblem(self, what: str, size: int) -> Surface:
        kind, name = what.split()
        if kind == "icon":
            return icon(name, size * 3 // 4, self.look.theme.gold)
        return die(name, size) if kind == "die" else cards.card(name, size)

    def body(self) -> Box:
        rules = LESSONS[self._game].rules
        return Panel(
            Column(
                *(Row(picture(70, partial(self._emblem, what)), Text(words, basis=300)) for what, words in rules),
                gap=12,
            )
        )

    def footer(self) -> Box:
        return Row(Button("Show me", self._demonstrate, "play"), super().footer())

    def _demonstrate(self) -> None:
        self.app.pop()
        flow.how_to_play(self.app, self._game)


class Keys(Page):
    title, widest = "Keys", 1600

    def body(self) -> Box:
        gold = self.look.theme.gold
        rows = [
            Panel(Row(Column(Text(key, colour=gold), basis=230, grows=0), Text(does, basis=300)), inner=True)
            for key, does in _KEYS
        ]
        return Panel(Grid(rows, 700, 12))


class TurnLog(Page):
    title = "Turn log, newest first"

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self._players, self._start = match.setup.players, 0
        self._turns = list(enumerate(captions.turns(match.steps()), 1))[::-1]

    def body(self) -> Box:
        names, gold = shown_names(self._players), self.look.theme.gold
        rows = [
            Row(
                Column(Text(str(number), SMALL, gold, "right"), basis=74, grows=0),
                picture(60, partial(avatar, self._players[turn[0].seat])),
                Text(captions.told(turn, names), SMALL, basis=300),
            )
            for number, turn in self._turns[self._start : self._start + _TURNS_A_PAGE]
        ]
        return Panel(Column(*rows, gap=10) if rows else Text("Nobody has rolled yet.", align="centre"))

    def footer(self) -> Box:
        return Row(
            Button("Later", partial(self._turn_page, -1), "left") if self._start else None,
            Button("Earlier", partial(self._turn_page, 1), "right")
            if self._turns[self._start + _TURNS_A_PAGE :]
            else None,
            super().footer(),
        )

    def _turn_page(self, by: int) -> None:
        self._start += by * _TURNS_A_PAGE
        self.to_top()

"""Pages to read: the rules, the keys and the turn log."""

from functools import partial

from pygame import Surface

from game.play.match import Match
from game.play.setup import Setup
from game.rules import RULE_SETS
from game.ui.art import cards
from game.ui.art.pictures import avatar, die, icon
from game.ui.art.text.text import shown_members
from game.ui.art.theme import SMALL
from game.ui.games.registry import VIEWS
from game.ui.input.keyboard import fullscreen_keys
from game.ui.scenes.lesson.scene import Lesson
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.words.games.registry import TEXTS, game_name
from game.words.games.text import Rule
from game.words.language import N_, _, pgettext
from game.words.log import entries

_KEYS = (
    # Translators: here and below are keys, named as on your keyboards. The letters stay as they are.
    (N_("Space, Enter"), N_("Roll, or confirm")),
    (N_("Page Down"), N_("Clicker: do what’s lit")),
    (N_("Page Up"), N_("Clicker: move the light, to the last roll and undo too")),
    (N_("Arrows, Tab"), N_("Move the highlight")),
    (N_("1 to 6, L"), N_("Play a card; enter a die")),
    (N_("L C R . W"), N_("Enter real dice")),
    (N_("R, Q"), N_("Roll, or sit out")),
    (N_("Esc, P"), N_("Pause")),
    (N_("U"), N_("Undo")),
    (N_("A"), N_("Auto-roll")),
    (N_("O"), N_("Live odds")),
    (N_("T"), N_("Tips from the coach")),
    (N_("B or ."), N_("Blank the screen")),
    (N_("M"), N_("Mute")),
    (N_("H, F1"), N_("How to play")),
)
_BUTTONS = (
    (N_("Gamepad A"), N_("Roll, or confirm")),
    (N_("Gamepad B"), N_("Pause, or go back")),
)
_TURNS_A_PAGE = 30


class Rules(Page):
    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services)
        game = match.setup.game
        self.title = game_name(game)
        self._match = match
        rules = RULE_SETS[game]
        self._rules = TEXTS[game].rules_for(rules.start(rules.seats[0], 0, match.setup.options))

    def _emblem(self, rule: Rule, size: int) -> Surface:
        if rule.die:
            return die(rule.die, size)
        if rule.card:
            return cards.card(rule.card, size)
        return icon(rule.icon, size * 3 // 4, self.look.theme.gold)

    def body(self) -> Box:
        rows = [Row(picture(70, partial(self._emblem, rule)), Text(rule.text, basis=300)) for rule in self._rules]
        return Panel(Column(*rows, gap=6))

    def footer(self) -> Box:
        return Row(
            Button(pgettext("start the lesson", "Practice"), self.opener(Lesson, self._match), "play", key="practice"),
            Button(_("Turn log"), self.opener(TurnLog, self._match), "list", key="turn log"),
            Button(_("Keys"), self.opener(Keys, self._match.setup), "keyboard", key="keys"),
            super().footer(),
        )


class Keys(Page):
    widest = 1600

    def __init__(self, services: Services, setup: Setup) -> None:
        super().__init__(services)
        # Translators: of a keyboard.
        self.title = _("Keys")
        view = VIEWS[setup.game]
        idle = view.idle_settings(setup)
        has_cards = view.needs(setup).cards
        self._applies = {
            "1 to 6, L": has_cards,
            "L C R . W": setup.real_dice and not has_cards,
            "R, Q": not view.auto_roll_helps,
            "A": "auto_roll" not in idle,
            "T": "coach" not in idle,
        }

    def body(self) -> Box:
        gold = self.look.theme.gold
        keys = [(_(key), _(does)) for key, does in _KEYS if self._applies.get(key, True)]
        keys.append((fullscreen_keys(), _("Full screen")))
        keys.extend((_(button), _(does)) for button, does in _BUTTONS)
        rows = [
            Panel(Row(Column(Text(key, colour=gold), basis=230, grows=0), Text(does, basis=300)), inner=True)
            for key, does in keys
        ]
        return Panel(Grid(rows, 700, 12))


class TurnLog(Page):
    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services)
        self.title = _("Turn log, newest first")
        self._turns = list(enumerate(entries(match), 1))
        self._turns.reverse()
        self._start = 0

    def body(self) -> Box:
        if not self._turns:
            return Panel(Text(_("Nobody has rolled yet."), align="centre"))
        rows = [
            Row(
                Column(Text(str(number), SMALL, self.look.theme.gold, "right"), basis=74, grows=0),
                picture(60, partial(avatar, entry.player)),
                Text(entry.told(shown_members), SMALL, basis=300),
            )
            for number, entry in self._turns[self._start : self._start + _TURNS_A_PAGE]
        ]
        return Panel(Column(*rows, gap=10))

    def footer(self) -> Box:
        later = Button(pgettext("turns in the log", "Later"), partial(self._turn_page, -1), "left", key="later")
        earlier = Button(pgettext("turns in the log", "Earlier"), partial(self._turn_page, 1), "right", key="earlier")
        more = self._start + _TURNS_A_PAGE < len(self._turns)
        return Row(later if self._start else None, earlier if more else None, super().footer())

    def _turn_page(self, by: int) -> None:
        self._start += by * _TURNS_A_PAGE
        self.to_top()

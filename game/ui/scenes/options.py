"""The chosen game's options."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.play.setup import ENDLESS, Series
from game.rules.lcr import OPTIONS, STAKES
from game.ui.shell.roster import Roster
from game.ui.widgets.boxes import Box, Column, Panel
from game.ui.widgets.buttons import choices, setting, stepper, switch
from game.ui.widgets.page import Page
from game.words.terms import game_name, plural

if TYPE_CHECKING:
    from game.ui.shell.app import App

_RULES = {
    "ending": (
        "Ending",
        {
            "last-holder": ("Last holder", "The last player with chips wins."),
            "last-chip": ("Last chip", "Whoever puts the final chip in the pot wins."),
            "dot": ("Dot to win", "The last player with chips must roll only dots to win."),
        },
    ),
    "wild": (
        "Wilds",
        {
            "off": ("Off", "No W on the dice: pure luck."),
            "win": ("WWW wins", "A W takes a chip from anyone. Three Ws win at once."),
            "pot": ("WWW takes the pot", "A W takes a chip from anyone. Three Ws take the pot."),
        },
    ),
}
_STARTERS = {
    "chosen": ("Chosen", "The player with the flag starts every game."),
    "spinner": ("Spinner", "A spinner picks who starts each game."),
    "rotate": ("Rotate", "The flag moves on one seat after each game."),
}
_LONGEST_SERIES = 50


class Options(Page):
    widest = 1600

    def __init__(self, app: "App", roster: Roster) -> None:
        super().__init__(app)
        self._roster, self.title = roster, game_name(roster.setup.game)

    def _set(self, **changes: Any) -> None:
        self._roster.set(replace(self._roster.setup, **changes))

    def body(self) -> Box:
        look, setup = self.look, self._roster.setup
        rows = [self._rule(key) for key in OPTIONS] + [self._stakes()] if setup.game == "lcr" else []
        if setup.game == "lama-pile":
            control = switch("open hands", setup.open_hands, lambda on: self._set(open_hands=on))
            rows.append(setting(look, "Open hands", "Everyone’s cards lie face up: good for learning.", control))
        dice = choices(
            "dice", {False: "On screen", True: "Real dice"}, setup.real_dice, lambda on: self._set(real_dice=on)
        )
        about = (
            "Throw your own dice, and enter what they show."
            if setup.real_dice
            else "Tap, and the screen throws the dice."
        )
        rows += [setting(look, "Dice", about, dice), *self._series()]
        labels = {key: label for key, (label, _) in _STARTERS.items()}
        starter = choices("starter", labels, setup.starts_by, lambda key: self._set(starter=key))
        youngest = " Give it to the youngest." * (setup.game != "lcr" and setup.starts_by == "chosen")
        rows.append(setting(look, "Who goes first", _STARTERS[setup.starts_by][1] + youngest, starter))
        return Panel(Column(*(Panel(row, inner=True, pad=13) for row in rows), gap=8))

    def _rule(self, key: str) -> Box:
        options, (title, values) = self._roster.setup.options, _RULES[key]
        value, labels = options.get(key, OPTIONS[key][0]), {each: label for each, (label, _) in values.items()}
        control = choices(key, labels, value, lambda each: self._set(options={**options, key: each}))
        return setting(self.look, title, values[value][1], control)

    def _stakes(self) -> Box:
        players = self._roster.setup.players
        stakes = sorted({player.chips for player in players}) or [3]

        def step(by: int) -> None:
            chips = min(STAKES[-1], max(STAKES[0], stakes[0] + by))
            self._set(players=tuple(replace(player, chips=chips) for player in players))

        control = stepper("chips", "Mixed" if stakes[1:] else str(stakes[0]), step)
        return setting(self.look, "Chips each", "Two is quicker. For own stakes, tap a player in the menu.", control)

    def _series(self) -> list[Box]:
        length = self._roster.setup.series.length
        many = length if length > 1 else 3

        def set_length(games: int) -> None:
            self._set(series=Series(games))

        control = choices("games", {1: "One", many: "A set number", ENDLESS: "Until we stop"}, length, set_length)
        about = "One game at a time." if length == 1 else "The scoreboard keeps running standings."
        rows: list[Box] = [setting(self.look, "Games", about, control)]
        if length > 1:
            control = stepper("games", str(length), lambda by: set_length(max(2, min(_LONGEST_SERIES, length + by))))
            rows.append(setting(self.look, "How many", f"A series of {plural(length, 'game')}.", control))
        return rows

"""The chosen game's options."""

from dataclasses import replace
from typing import Any

from game.play.setup import ENDLESS
from game.rules import RULE_SETS
from game.rules.core import CHIPS, STAKES
from game.ui.scenes.prize_night.scene import PrizeNight
from game.ui.scenes.shared.series_length import USUAL_SERIES, length_stepper
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Panel
from game.ui.widgets.buttons import Button, choices, setting, stepper, switch
from game.ui.widgets.page import Page
from game.words import prize_night
from game.words.changes import STARTER_NAMES
from game.words.games.registry import TEXTS, game_name
from game.words.language import _, ngettext, pgettext


class Options(Page):
    widest = 1600

    def __init__(self, services: Services, number: int = 1) -> None:
        """`number` is that of the next game in its series."""
        super().__init__(services)
        self._number = number
        self._next_table = self.evening.table
        self.title = game_name(self._next_table.setup.game)
        self._rules = RULE_SETS[self._next_table.setup.game]
        self._text = TEXTS[self._next_table.setup.game]

    def _set(self, **changes: Any) -> None:
        self._next_table.set(replace(self._next_table.setup, **changes))

    def body(self) -> Box:
        traits = self._next_table.setup.traits
        rows = [self._presets()] if traits.presets else []
        in_presets = {key for preset in traits.presets.values() for key in preset}
        rows += [self._rule(key) for key in self._rules.options if key not in in_presets]
        if traits.staked:
            rows.append(self._stakes())
        if traits.hidden_hands:
            rows.append(self._open_hands())
        rows += [self._dice(), *self._series(), self._starter(), self._prize_night()]
        return Panel(Column(*(Panel(row, inner=True, pad=13) for row in rows), gap=8))

    def _prize_night(self) -> Box:
        occasion = self.evening.occasion
        about = prize_night.all_told(self._next_table.setup, occasion.title, occasion.prizes)
        button = Button(_("Set up"), self.opener(PrizeNight, self._number), "trophy", key="prize night")
        return setting(self.look, prize_night.name(), about or _("Stakes, prizes, a final and a title."), button)

    def _presets(self) -> Box:
        setup = self._next_table.setup
        presets = setup.traits.presets
        chosen = next((name for name, preset in presets.items() if preset.items() <= setup.options.items()), "")
        labels = {name: _(choice.label) for name, choice in self._text.presets.items()}
        control = choices("preset", labels, chosen, lambda name: self._next_table.choose(presets[name]))
        return setting(self.look, _("Rules"), self._text.presets[chosen].text if chosen else "", control)

    def _rule(self, key: str) -> Box:
        options = self._next_table.setup.options
        option = self._text.options[key]
        chosen = options.get(key, self._rules.options[key][0])
        labels = {value: _(choice.label) for value, choice in option.choices.items()}
        control = choices(key, labels, chosen, lambda value: self._next_table.choose({key: value}))
        return setting(self.look, _(option.title), option.choices[chosen].text, control)

    def _stakes(self) -> Box:
        players = self._next_table.setup.players
        stakes = {player.chips for player in players}
        lowest = min(stakes, default=CHIPS)

        def step(by: int) -> None:
            chips = min(STAKES[-1], max(STAKES[0], lowest + by))
            self._set(players=tuple(player.with_chips(chips) for player in players))

        # Translators: the players start with different numbers of chips.
        control = stepper("chips", _("Mixed") if len(stakes) > 1 else str(lowest), step)
        about = _("Two is quicker. For own stakes, tap a player in the menu.")
        return setting(self.look, _("Chips each"), about, control)

    def _open_hands(self) -> Box:
        control = switch("open hands", self._next_table.setup.open_hands, lambda on: self._set(open_hands=on))
        # Translators: hands of cards that everyone can see.
        return setting(self.look, _("Open hands"), _("Everyone’s cards lie face up: good for learning."), control)

    def _dice(self) -> Box:
        real = self._next_table.setup.real_dice
        labels = {False: _("On screen"), True: _("Real dice")}
        about = (
            _("Throw your own dice, and enter what they show.") if real else _("Tap, and the screen throws the dice.")
        )
        return setting(self.look, _("Dice"), about, choices("dice", labels, real, lambda on: self._set(real_dice=on)))

    def _series(self) -> list[Box]:
        series = self._next_table.setup.series
        length = series.length

        def set_length(games: int) -> None:
            self._set(series=replace(series, length=games))

        several = length if length > 1 else max(self._number, USUAL_SERIES)
        labels = {1: pgettext("games", "One"), several: _("A set number"), ENDLESS: _("Until we stop")}
        if self._number > 1:
            del labels[1]
        about = _("One game at a time.") if length == 1 else _("The scoreboard keeps running standings.")
        rows: list[Box] = [setting(self.look, _("Games"), about, choices("games", labels, length, set_length))]
        if length > 1:
            about = ngettext("A series of {count} game.", "A series of {count} games.", length).format(count=length)
            rows.append(setting(self.look, _("How many"), about, length_stepper(self._next_table, self._number)))
        return rows

    def _starter(self) -> Box:
        starter = self._next_table.setup.starts_by
        explanations = {
            "chosen": _(self._text.chosen_starter),
            "spinner": _("A spinner picks who starts each game."),
            "rotate": _("The flag moves on one seat after each game."),
        }
        labels = {key: _(label) for key, label in STARTER_NAMES.items()}
        control = choices("starter", labels, starter, lambda key: self._set(starter=key))
        return setting(self.look, _("Who goes first"), explanations[starter], control)

"""The chosen game's options."""

from dataclasses import replace
from typing import Any

from game.play.setup import ENDLESS
from game.rules import RULE_SETS
from game.rules.core import CHIPS, STAKES
from game.ui.scenes.money.bet import BetPage
from game.ui.scenes.money.settle_up import SettleUp
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row
from game.ui.widgets.buttons import Button, choices, setting, stepper, switch
from game.ui.widgets.page import Page
from game.words import settling
from game.words.changes import STARTER_NAMES
from game.words.games.registry import TEXTS, game_name
from game.words.language import _, ngettext, pgettext

_USUAL_SERIES = 3
_LONGEST_SERIES = 50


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
        rows += [self._dice(), *self._series(), self._starter()]
        rows += self._settling_up()
        return Panel(Column(*(Panel(row, inner=True, pad=13) for row in rows), gap=8))

    def _settling_up(self) -> list[Box]:
        """None for a game that can't be played for something."""
        setup = self._next_table.setup
        if not setup.traits.takes_bets:
            return []
        label = settling.chip_worth(setup.worth) if setup.worth else pgettext("play for", "Just fun")
        buttons = [Button(label, self.opener(BetPage), "coins", key="bet")]
        about = _("Play for a little money or for sweets.")
        ledger = self.evening.accounts.ledger(self.evening.guests.present)
        if ledger.games:
            buttons.append(Button(_("Who pays whom"), self.opener(SettleUp, [ledger.evening]), "list", key="settle up"))
            about = _("Not yet paid.") if ledger.is_owing else _("Nobody owes anything.")
        return [setting(self.look, _("Play for"), about, Row(*buttons))]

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
        # A series that has begun can't be shorter than the game that is being set.
        fewest = max(2, self._number)

        def set_length(games: int) -> None:
            self._set(series=replace(series, length=games))

        def step(by: int) -> None:
            set_length(max(fewest, min(_LONGEST_SERIES, length + by)))

        several = length if length > 1 else max(fewest, _USUAL_SERIES)
        labels = {1: pgettext("games", "One"), several: _("A set number"), ENDLESS: _("Until we stop")}
        if self._number > 1:
            del labels[1]
        about = _("One game at a time.") if length == 1 else _("The scoreboard keeps running standings.")
        rows: list[Box] = [setting(self.look, _("Games"), about, choices("games", labels, length, set_length))]
        if length > 1:
            about = ngettext("A series of {count} game.", "A series of {count} games.", length).format(count=length)
            rows.append(setting(self.look, _("How many"), about, stepper("games", str(length), step)))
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

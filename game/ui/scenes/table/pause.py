"""The pause overlay."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Surface

from game.play.bets import Bet
from game.ui.art.theme import Look
from game.ui.scenes.money.covering import Covering
from game.ui.scenes.seating.table_seats import TableSeats
from game.ui.scenes.settings.scene import SettingsPage
from game.ui.scenes.shared.paused_table import PausedTable
from game.ui.scenes.shared.setting_rows import countdown_stepper, pace_row, sound_row
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row
from game.ui.widgets.buttons import Button, setting
from game.ui.widgets.page import MAIN, Page
from game.words import terms
from game.words.language import N_, _

from .reference import Keys, Rules, TurnLog

_SWITCHES = (
    ("auto_roll", N_("Auto-roll"), "clock"),
    ("odds", N_("Live odds"), "chart"),
    ("coach", N_("Coach"), "bulb"),
    ("child_lock", N_("Child lock"), "lock"),
)
_SHRINK = 12
_DIMMED = (76, 76, 76)


class Pause(Page):
    widest = 1300
    undo_key = "undo"

    def __init__(self, services: Services, table: PausedTable) -> None:
        super().__init__(services)
        self._table = table
        self._match = table.director.session.match
        self._behind: tuple[Look, Surface] | None = None

    def header(self) -> Box:
        # Worded each time, as Settings may have changed the language.
        self.title = terms.dotted(_("Paused"), terms.series_game(self._match.setup.series))
        return super().header()

    def background(self) -> Surface:
        if self._behind is None or self._behind[0] != self.look:
            self._behind = (self.look, _blurred(self._table.snapshot()))
        return self._behind[1]

    def body(self) -> Box:
        switches = [
            Button(_(label), partial(self.preferences.toggle, key), emblem, key=key, chosen=getattr(self.settings, key))
            for key, label, emblem in _SWITCHES
        ]
        pages = [
            Button(_("Undo"), self._undo, "undo", key="undo"),
            Button(_("Turn log"), self.opener(TurnLog, self._match), "list", key="turn log"),
            Button(_("Rules"), self.opener(Rules, self._match), "help", key="rules"),
            Button(_("Seats"), self.opener(TableSeats, self._table), "people", key="seats"),
            Button(_("Keys"), self.opener(Keys), "keyboard", key="keys"),
            Button(_("Settings"), self.opener(SettingsPage), "gear", key="settings"),
        ]
        if self._match.setup.worth:
            covering = self.opener(Covering, self._match.setup, self._change_bet)
            pages.append(Button(_("Who plays free"), covering, "coins", key="free"))
        pace = pace_row(self.look, self.preferences)
        sound = sound_row(self.look, self.preferences, self.sounds)
        seconds = countdown_stepper(self.preferences)
        countdown = setting(self.look, _("Countdown"), "", seconds) if seconds else None
        return Column(
            Panel(Column(pace, sound, Grid(switches, 270), countdown, gap=26)), Panel(Grid(pages, 340, 20)), gap=24
        )

    def footer(self) -> Box:
        return Row(
            Button(_("Save and leave"), self.go.leave, "door", key="leave", tall=96),
            Button(_("Phones") if self.roomy else "", self.go.phones, "phone", key="phones", tall=96, wide=96),
            Button(_("Resume"), self.back, "play", key=MAIN, primary=True, wide=380, tall=96, size=42),
        )

    def _change_bet(self, bet: Bet) -> None:
        self._table.director.session.change_bet(bet)
        setup = self.evening.table.setup
        self.evening.table.set(replace(setup, bet=replace(bet, worth=setup.bet.worth)))

    def _undo(self) -> None:
        self.back()
        self._table.undo()


def _blurred(table: Surface) -> Surface:
    """So that the table's words don't compete with the overlay's. Shrinking it first makes the blur cheap."""
    small = pygame.transform.smoothscale(table, (table.width // _SHRINK, table.height // _SHRINK))
    small = pygame.transform.box_blur(small, 2)
    small.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, table.size)

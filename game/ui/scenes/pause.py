"""The pause overlay, and the seats that can be handed to the computer."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.play.session import Session
from game.ui import flow
from game.ui.art.frame import flatten
from game.ui.art.pictures import avatar
from game.ui.art.text import shown_names
from game.ui.art.theme import Look
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.words.terms import series_game

from .reading import Keys, Rules, TurnLog
from .settings import SettingsPage, pace_row, sound_row

if TYPE_CHECKING:
    from game.ui.shell.app import App

    from .table import Table


class Pause(Page):
    widest = 1300

    def __init__(self, app: "App", table: "Table") -> None:
        super().__init__(app)
        self._table = table
        self._behind: tuple[Look, Surface] | None = None
        self.title = " · ".join(filter(None, ("Paused", series_game(table.session.match.setup.series))))

    def background(self) -> Surface:
        if self._behind is None or self._behind[0] != self.look:
            self._table.lay_out()
            picture = flatten(*self._table.draw())
            # Blurred once, by shrinking, so that the table's words don't compete with these.
            small = pygame.transform.smoothscale(picture, (picture.width // 12, picture.height // 12))
            small = pygame.transform.box_blur(small, 2)
            small.fill((76, 76, 76), special_flags=pygame.BLEND_RGB_MULT)
            self._behind = (self.look, pygame.transform.smoothscale(small, picture.size))
        return self._behind[1]

    def body(self) -> Box:
        app, session = self.app, self._table.session
        game = session.match.setup.game
        switches = [
            Button(
                label,
                partial(app.change, **{key: not getattr(app.settings, key)}),
                emblem,
                chosen=getattr(app.settings, key),
            )
            for label, key, emblem in (
                ("Auto-roll", "auto_roll", "clock"),
                ("Live odds", "odds", "chart"),
                ("Coach", "coach", "bulb"),
                ("Child lock", "child_lock", "lock"),
            )
        ]
        pages = [
            Button("Undo", self._undo, "undo"),
            Button("Turn log", lambda: app.push(TurnLog(app, session.match)), "list"),
            Button("Rules", lambda: app.push(Rules(app, game)), "help"),
            Button("Seats", lambda: app.push(HandOver(app, session)), "people"),
            Button("Keys", lambda: app.push(Keys(app)), "keyboard"),
            Button("Settings", lambda: app.push(SettingsPage(app)), "gear"),
        ]
        return Column(
            Panel(Column(pace_row(app), sound_row(app), Grid(switches, 270), gap=26)),
            Panel(Grid(pages, 340, 20)),
            gap=24,
        )

    def footer(self) -> Box:
        return Row(
            Button("Save and leave", partial(flow.leave, self.app), "door", tall=96),
            Button("Resume", self.back, "play", key="main", primary=True, wide=380, tall=96, size=42),
        )

    def _undo(self) -> None:
        self.back()
        self._table.undo()


class HandOver(Page):
    title = "Who has stepped out?"

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._session = session

    def body(self) -> Box:
        players = self._session.match.setup.players
        few = len(players) <= 9
        buttons = [
            Button(
                name,
                partial(self._session.hand_over, seat),
                partial(avatar, player),
                key=f"seat {seat}",
                chosen=player.away,
                tall=150 if few else 76,
                size=44 if few else 34,
            )
            for seat, (player, name) in enumerate(zip(players, shown_names(players), strict=True))
            if player.is_guest
        ]
        words = (
            "The computer plays for each ticked guest. Tap again when they come back."
            if buttons
            else "Only computers are playing."
        )
        return Panel(
            Column(Text(words, align="centre"), Grid(buttons, 440 if few else 270) if buttons else None, gap=24)
        )

"""Learning a clicker, by asking for its two buttons."""

from functools import partial

from pygame import Rect

from game.ui.art.pictures import icon
from game.ui.art.shapes import disc
from game.ui.art.theme import HEADING, INK
from game.ui.input.clicker import label
from game.ui.input.intents import Do, Intent
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Art, Box, Column, Grid, Panel, Row, Sheet, Text
from game.ui.widgets.buttons import Button, draw_tick
from game.ui.widgets.page import MAIN, Page
from game.words.language import _, pgettext

_BUTTON = 170


class LearnClicker(Page):
    widest = 1300
    gated = True
    learning = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Learn a clicker")
        self._forward = ""
        self._back = ""
        self._refused = False

    def body(self) -> Box:
        theme = self.look.theme
        forward = self._card("right", pgettext("clicker", "Forward"), _("Does what is lit."), self._forward, True)
        back = self._card("left", pgettext("clicker", "Back"), _("Moves the light."), self._back, bool(self._forward))
        request = Text(self._request(), HEADING, theme.warning if self._refused else theme.text, "centre")
        return Panel(Column(request, Grid([forward, back], 440, 24, scales=False), gap=28), pad=36)

    def _request(self) -> str:
        if self._back:
            return _("Your clicker is ready.")
        if self._refused:
            return _("That button is Forward already. Press the other one.")
        if self._forward:
            return _("Now press its Back button.")
        return _("Press the clicker’s Forward button.")

    def _card(self, arrow: str, name: str, does: str, button: str, reached: bool) -> Box:
        theme = self.look.theme
        waiting = _("Waiting…") if reached else "…"
        column = Column(
            Art((_BUTTON, _BUTTON), partial(self._draw_button, arrow, reached, bool(button))),
            Text(name, self.title_size, theme.gold, "centre"),
            Text(does, align="centre"),
            Text(label(button) if button else waiting, colour=theme.soft, align="centre"),
            gap=8,
        )
        return Panel(column, inner=True, pad=28)

    def _draw_button(self, arrow: str, reached: bool, learned: bool, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        colour = look.theme.gold if reached else look.theme.edge
        box = sheet.frame.put(disc(look.px(_BUTTON), colour), center=rect.center)
        sheet.frame.put(icon(arrow, look.px(_BUTTON * 0.6), INK), center=rect.center)
        if learned:
            draw_tick(sheet.frame, look, box.scale_by(0.85), 1.6)

    def footer(self) -> Box:
        if self._back:
            return super().footer()
        return Row(Button(_("Cancel (Esc)"), self.back, "cross", key=MAIN, wide=300))

    def handle(self, intent: Intent) -> None:
        if intent.do is not Do.LEARN:
            super().handle(intent)
        elif self.gate.accept():  # or a double press on the button that led here would be learned
            self._learn(intent.text)
            self.lay_out()

    def _learn(self, button: str) -> None:
        self._refused = button == self._forward
        if self._refused:
            return
        self.sounds.play("tick")
        if not self._forward:
            self._forward = button
            return
        self._back = button
        self.learning = False
        self.clicker.in_use = True
        self.preferences.change(clicker_forward=self._forward, clicker_back=self._back)

"""Stands between a player who is leaving and play that isn't saved yet. It goes by itself once that is."""

from game.ui.art.theme import HEADING
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Box, Row, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _

from .apology import with_llama


class Unsaved(Page):
    widest = 1300

    def __init__(self, services: Services, leave: Action, closing: bool) -> None:
        super().__init__(services)
        self.title = _("Saving…")
        self.closing = closing
        self._saving = services.saving
        self._leave = leave
        self._trouble = ""
        self._look_again()

    def update(self, seconds: float) -> bool:
        if self._saving.all_saved:
            self._leave()
            return True
        if self._look_again():
            self.lay_out()
            return True
        return False

    def _look_again(self) -> bool:
        """True if there is news. While a try is under way there is none."""
        if self._saving.busy or self._saving.trouble == self._trouble:
            return False
        self._trouble = self._saving.trouble
        self.title = _("Not saved yet")
        return True

    def body(self) -> Box:
        if not self._trouble:
            return Text(_("One moment, please."), HEADING, align="centre")
        problem = _("The latest changes can’t be saved: {cause}.").format(cause=self._trouble)
        return with_llama(
            Text(problem, HEADING, self.look.theme.gold),
            Text(_("Dice Circle keeps trying for as long as it is open. If it is closed first, they are lost.")),
        )

    def footer(self) -> Box:
        stay = Button(_("Stay"), self.back, "check", key=MAIN, primary=True, wide=300)
        if not self._trouble:
            return Row(stay)
        label = _("Close and lose them") if self.closing else _("Leave anyway")
        return Row(Button(label, self._leave, "door", key="leave"), stay)

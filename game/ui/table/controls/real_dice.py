"""Taking the faces of real dice from the host: the pad, and keys that are typed before it is up."""

from collections.abc import Callable

from game.play.director import Director
from game.play.feed import Ask
from game.rules import Roll
from game.ui.input.intents import Do, Intent
from game.ui.shell.scene import Services
from game.ui.table.stage import Stage

from .dice_pad import DicePad


class RealDice:
    def __init__(
        self, services: Services, director: Director, stage: Stage, answer: Callable[[Ask, str], object]
    ) -> None:
        self._services = services
        self._director = director
        self._presenter = stage.presenter
        self._dice = stage.view.dice
        self._answer = answer
        self._pad: DicePad | None = None
        self._typed_ahead: list[Intent] = []

    def _roll_to_enter(self, ask: Ask | None) -> Roll | None:
        if ask and isinstance(ask.prompt, Roll) and self._director.session.match.setup.real_dice:
            return ask.prompt
        return None

    @property
    def pad(self) -> DicePad | None:
        """While a person is to enter them."""
        roll = self._roll_to_enter(self._presenter.ask)
        pips = self._services.preferences.settings.pips
        if roll is None:
            self._pad = None
        elif self._pad is None or (self._pad.prompt, self._pad.pips) != (roll, pips):
            self._pad = DicePad(roll, self._dice, pips, self._services.sounds, self._services.gate, self._entered)
        return self._pad

    def takes(self, intent: Intent) -> bool:
        """True if the key was one for real dice. A quick host types the next roll while the chips still fly."""
        if self.pad:
            return self.pad.key(intent)
        coming = self._roll_to_enter(self._director.ask)
        if coming is None or intent.do is not Do.KEY or not self._dice.entry_for(intent.text, coming.dice):
            return False
        self._typed_ahead.append(intent)
        self._presenter.playback.skip()
        self.catch_up()
        return True

    def catch_up(self) -> bool:
        """Enters what was typed ahead, once the table asks. True if there was any."""
        if not (self._presenter.ask and self._typed_ahead):
            return False
        for intent in self._typed_ahead:
            if self.pad:
                self.pad.key(intent)
        self._typed_ahead.clear()
        return True

    def clear_pad(self) -> None:
        self._pad = None

    def forget_typed_ahead(self) -> None:
        self._typed_ahead.clear()

    def _entered(self, move: str, sides: tuple[int | None, ...]) -> None:
        ask = self._presenter.ask
        if ask:
            self._presenter.note_sides(sides)
            self._answer(ask, move)

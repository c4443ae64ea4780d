"""The odds on the table, which follow what has been shown and never run ahead of it."""

from game.advice.odds import Forecast, Odds, forecasts
from game.rules import State
from game.workers.adviser import Adviser


class LiveOdds:
    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._asked: State | None = None
        self._old: Odds = ()
        self._new: Odds = ()
        self.shown: Odds = ()

    def ask_again(self) -> None:
        """Another table, such as a demonstration, may have had the adviser meanwhile."""
        if self._asked and not self._new:
            self._adviser.ask("odds", self._answered, forecasts, self._asked)

    def follow(self, view: State | None, landed: float) -> bool:
        """Works toward the odds of `view`, or none; `landed` is how much of the way there the table shows."""
        if view != self._asked:
            self._asked, self._old, self._new = view, self.shown, ()
            if view is None:
                self._old = ()
                self._adviser.drop("odds")
            else:
                self._adviser.ask("odds", self._answered, forecasts, view)
        before = self.shown
        if not self._new or not landed:
            self.shown = self._old
        elif landed == 1:
            self.shown = self._new
        elif self._old:
            self.shown = tuple(old + (new - old) * landed for old, new in zip(self._old, self._new, strict=True))
        return self.shown != before

    def _answered(self, forecast: Forecast) -> None:
        self._new = forecast.odds

"""The odds on the table, which follow what has been shown and never run ahead of it."""

from typing import Any

from game.advice.odds import Forecast, Odds, forecasts
from game.rules.views import View
from game.workers.adviser import Adviser

_TOPIC = "odds"


class LiveOdds:
    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._asked: View[Any] | None = None
        self._old: Odds = ()
        self._new: Odds = ()
        self._shown: Odds = ()

    def ask_again(self) -> None:
        """Another table, such as a lesson, may have had the adviser meanwhile."""
        if self._asked and not self._new:
            self._adviser.ask(_TOPIC, self._answered, forecasts, self._asked)

    def follow(self, view: View[Any] | None, landed: float) -> Odds:
        """The odds to show on the way to those of `view`, or to none; `landed` is how far the table has come."""
        if view is None:
            self.stop()
        elif view != self._asked:
            self._asked = view
            # The odds from before someone came or went are for other seats.
            self._old = self._shown if len(self._shown) == view.state.seats else ()
            self._new = ()
            self.ask_again()
        if not self._new or not landed:
            self._shown = self._old
        elif landed == 1:
            self._shown = self._new
        elif self._old:
            self._shown = tuple(old + (new - old) * landed for old, new in zip(self._old, self._new, strict=True))
        return self._shown

    def stop(self) -> None:
        if self._asked:
            self._adviser.drop(_TOPIC)
        self._asked = None
        self._old = ()
        self._new = ()

    def _answered(self, forecast: Forecast) -> None:
        self._new = forecast.odds

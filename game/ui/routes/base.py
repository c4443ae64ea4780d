"""What every route has: the stack of scenes, and ways to wait for work and to hand something back."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ParamSpec

from game.play.setup import Setup
from game.storage.work import Work, ends_within
from game.ui.shell.app import App
from game.ui.shell.navigator import Action, Navigator
from game.words.language import _

if TYPE_CHECKING:
    from game.ui.phones.link import Link

P = ParamSpec("P")
_STEPS_UNNOTICED = 1000
"""Moves replayed or files listed: more than any ordinary game has."""


class Route(Navigator):
    def __init__(self, app: App, seed: int | None) -> None:
        """With a `seed`, the evening's every game follows from it."""
        self._app = app
        self._services = app.services
        self._saving = app.saving
        self._seed = seed
        self._in_play: Setup | None = None
        self._link: Link | None = None

    def back(self) -> None:
        self._app.pop()

    def back_to_table(self) -> None:
        self._app.pop(len(self._app.scenes) - 1)

    def _carry_out(self, work: Work[object], title: str = "") -> None:
        """At once if it is short, and else between the frames of a page that says so."""
        if not ends_within(work, _STEPS_UNNOTICED):
            from game.ui.scenes.shared.opening import Opening

            cancel = self.back if self._app.scenes else self.menu
            self._app.push(Opening(self._services, self, work, cancel, title))

    def _then_lay_out(self, action: Callable[P, object]) -> Callable[P, None]:
        """For a page that hands something back to the present one."""
        present = self._app.scene

        def act(*args: P.args, **kwargs: P.kwargs) -> None:
            action(*args, **kwargs)
            present.lay_out()

        return act

    def confirm(self, words: str, verb: str, action: Action, emblem: str = "trash") -> None:
        from game.ui.scenes.shared.confirm import Confirm

        self._app.push(Confirm(self._services, self, words, verb, self._then_lay_out(action), emblem))

    def confirm_undo(self, undo: Action) -> None:
        from game.ui.scenes.shared.confirm import Confirm

        words = _("Take back the last move that a person made?")
        self._app.push(Confirm(self._services, self, words, _("Undo"), undo, "undo"))

    def trouble(self, where: str) -> None:
        from game.ui.scenes.shared.trouble import Trouble

        self._app.show(Trouble(self._services, self, where))

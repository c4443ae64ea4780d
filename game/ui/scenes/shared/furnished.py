"""A page among the room's things, which stand wherever it leaves space and can be poked."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.storage.work import finish
from game.ui.art.frame import Frame
from game.ui.art.theme import HIGH_CONTRAST
from game.ui.input.intents import Do, Intent
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.ui.widgets.things import Things


class FurnishedPage(Page):
    _things: "Things | None" = None
    _stale = True
    _furnished: object = None
    """The room, look and page that they were placed for."""

    def _taken(self) -> list[Rect]:
        """Where no thing may stand."""
        sprites = [*self._fixed.frame, *self._body.frame]
        return [self._view] * bool(self._overflow) + [Rect(at, picture.size) for picture, at in sprites]

    def lay_out(self) -> None:
        super().lay_out()
        self._stale = True

    def _furnish(self) -> None:
        from game.ui.art.room import front  # for start-up time
        from game.ui.art.room.things import Space
        from game.ui.widgets.things import Things

        look, settings = self.look, self.settings
        wanted = (settings.room, settings.reduced_motion, look, self._taken())
        if wanted != self._furnished:
            self._furnished = wanted
            self._things = Things(look, settings.reduced_motion)
            things = front.things_in_front(settings.room, look.size[1] / look.unit, each_side=2)
            finish(self._things.stand(things, Space(front.floor_of(look.size), wanted[-1])))

    def draw(self) -> tuple[Surface, Frame]:
        background, page = super().draw()
        if self.look.theme is HIGH_CONTRAST:
            self._things = self._furnished = None
        elif self._stale and not self._services.scenery.painting:
            self._stale = False
            self._furnish()
        frame = Frame()
        if self._things:
            self._things.draw(frame)
        frame += page
        return background, frame

    def update(self, seconds: float) -> bool:
        return self._things is not None and self._things.update(self.gate.now)

    def _pokes(self, intent: Intent) -> bool:
        if self._things is None or intent.do is not Do.TAP or any(box.collidepoint(intent.at) for box in self._taken()):
            return False
        thing = self._things.under(intent.at)
        sound = self._things.poke(thing, self.gate.now) if thing else ""
        if sound:
            self.sounds.play(sound)
        return thing is not None

    def handle(self, intent: Intent) -> None:
        if not self._pokes(intent):
            super().handle(intent)

    def child_press(self, intent: Intent) -> None:
        if not self._pokes(intent):
            super().child_press(intent)

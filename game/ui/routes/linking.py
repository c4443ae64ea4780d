"""To the phones, which are not imported until they are asked for."""

from typing import TYPE_CHECKING

from game.play.session import Session
from game.storage.files import has_room

from .base import Route

if TYPE_CHECKING:
    from game.ui.phones.link import Link


class PhoneRoutes(Route):
    @property
    def phone_link(self) -> "Link":
        if self._link is None:
            from game.ui.phones.link import Link

            app = self._app
            self._link = Link(self._services, app.folder, app.adviser, lambda: app.scenes)
            app.companion = self._link
        return self._link

    def phones(self) -> None:
        from game.ui.scenes.phones.scene import PhonesPage

        host = self.phone_link.host
        if not host.on:
            host.open()
        self._app.push(PhonesPage(self._services, self, host, self._app.push))

    def _resume_phones(self, session: Session) -> None:
        if has_room(self._app.folder) and not self.phone_link.host.on:
            self.phone_link.host.reopen(session.match)

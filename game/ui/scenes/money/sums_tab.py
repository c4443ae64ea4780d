"""The evening's sums on the scoreboard."""

import time

from game.evening.money.bowl import Bowl
from game.evening.money.wording import games_counted
from game.play.session import Session
from game.ui.art.theme import BODY, SMALL, Theme
from game.ui.shell.scene import Scene
from game.ui.widgets.boxes import Column, Panel, Row, Text
from game.ui.widgets.pager import Listing
from game.words.language import _

from .bowl import bowl_button
from .lines import net_lines

_MOST_IN_ONE_COLUMN = 8
_NET_WIDTH = 450


class SumsTab:
    def __init__(self, session: Session, scene: Scene) -> None:
        self._session = session
        self._scene = scene
        bowl = self.bowl
        self.wanted = bool(bowl.games) and (bowl.is_owing or session.id in bowl.games)
        """It stays once it is there, so that the picture can be saved after paying."""
        self.is_next = self.wanted and bowl.is_owing and session.crowned
        """The champion has been named, so all that is left of the evening is to pay."""

    @property
    def bowl(self) -> Bowl:
        return self._scene.evening.accounts.so_far(self._scene.evening.game(self._session).evening)

    def listing(self, theme: Theme) -> Listing:
        bowl = self.bowl
        nets = net_lines(bowl)
        games = Text(games_counted(bowl, time.time()), SMALL, theme.soft)
        words = Column(Text(_("Won and lost"), BODY + 2, theme.gold), games, gap=0, basis=300)
        button = None if self._scene.locked else bowl_button(self._scene, self._session)
        heading = Panel(Row(words, button), pad=14, inner=True)
        return Listing(nets, _NET_WIDTH, heading) if len(nets) > _MOST_IN_ONE_COLUMN else Listing(nets, heading=heading)

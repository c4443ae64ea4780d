"""Arranging the seats to match the room."""

import math
from functools import partial
from random import Random

from pygame import Rect, Surface

from game.language import _, ngettext
from game.play.players import computer
from game.ui.art import felt, shapes
from game.ui.art.cache import cached
from game.ui.art.text import shown_names
from game.ui.art.theme import BODY, SMALL, Size, Theme, darker
from game.ui.input.intents import Do, Intent
from game.ui.shell.navigator import Action, Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.table.layout import fitting_ring
from game.ui.widgets.boxes import Art, Box, Control, Row, Sheet
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import draw_seat
from game.words import terms
from game.words.problems import setup_problem

_SQUARENESS = 3.4
_FEW = 12


@cached
def _small_table(size: Size, theme: Theme) -> Surface:
    picture = shapes.clear(size)
    rim = size[1] // 26
    bands = ((1, darker(theme.wood, 0.5)), (4, theme.wood), (rim, darker(theme.gold, 0.2)), (rim + 3, theme.panel))
    for inset, colour in bands:
        felt.fill_smoothly(picture, colour, felt.oval(picture.get_rect().inflate(-2 * inset, -2 * inset), _SQUARENESS))
    return picture


class Seats(Page):
    widest = 1860

    def __init__(self, services: Services, go: Navigator, roster: Roster) -> None:
        super().__init__(services, go)
        self.title = _("Seats and guests")
        self._roster = roster
        self._spots: list[Rect] = []
        self._carried: int | None = None
        """The seat whose player is being dragged."""
        self._pointer = (0, 0)

    def body(self) -> Box:
        return Art((800, 780), self._ring, fills=True)

    def footer(self) -> Box:
        go = self.go
        roster = self._roster
        buttons: tuple[tuple[str, str, str, Action], ...] = (
            ("add player", _("Add player"), "plus", partial(go.add_person, roster)),
            ("add computer", _("Add computer"), "robot", partial(roster.add, computer("steady"))),
            ("paste", _("Paste a list"), "paste", partial(go.guest_list, roster, Intent(Do.PASTE))),
            ("groups", _("Groups"), "people", partial(go.groups, roster)),
            ("shuffle", _("Shuffle"), "shuffle", self._shuffle),
        )
        others = [
            Button(label if self.roomy else "", action, emblem, key=key) for key, label, emblem, action in buttons
        ]
        return Row(*others, Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=220))

    def _ring(self, sheet: Sheet, area: Rect) -> None:
        look = sheet.look
        count = len(self._roster.setup.players)
        size = (look.px(220), look.px(176)) if count <= _FEW else (look.px(190), look.px(124))
        gap = (look.px(4), look.px(4))
        self._spots = fitting_ring(area.inflate(-look.px(8), -look.px(8)), count, size, _SQUARENESS, gap)
        table = area.inflate(-look.px(150), -look.px(110))
        sheet.frame.put(_small_table(table.size, look.theme), center=table.center)
        self._hint(sheet, table.inflate(-table.width * 2 // 5, -table.height * 2 // 5))
        order = list(range(count))
        if self._carried is not None:
            order.insert(self._nearest_spot(), order.pop(self._carried))
        for seat, spot in zip(order, self._spots, strict=True):
            if seat != self._carried:
                self._player(sheet, seat, spot)
        if self._carried is not None:
            spot = self._spots[self._nearest_spot()]
            sheet.frame.put(shapes.glow(spot.size, look.theme.gold, 220), center=spot.center)
            self._player(sheet, self._carried, spot.move_to(center=self._pointer))

    def _hint(self, sheet: Sheet, box: Rect) -> None:
        look = sheet.look
        count = len(self._roster.setup.players)
        problem = setup_problem(self._roster.setup)
        if problem:
            words = terms.sentences([problem])
        else:
            order = ngettext("{count} player, clockwise.", "{count} players, clockwise.", count).format(count=count)
            how = _("Drag a player to another seat, or tap to change them. You can also drop a guest list here.")
            words = f"{order} {how}"
        colour = look.theme.warning if problem else look.theme.text
        sheet.frame.write(words, look.em(BODY + 4), look.px(SMALL), colour, box)

    def _player(self, sheet: Sheet, seat: int, spot: Rect) -> None:
        setup = self._roster.setup
        player = setup.players[seat]
        first = seat == setup.first and setup.starts_by != "spinner"
        size = sheet.look.px(36 if len(setup.players) <= _FEW else SMALL)
        draw_seat(sheet, spot, player, shown_names(setup.players)[seat], first, size)
        edit = partial(self.go.player, self._roster, seat)
        sheet.controls.append(Control(f"player {player.name}", spot, edit, partial(self._drag, seat)))

    def _nearest_spot(self) -> int:
        distances = [math.dist(self._pointer, spot.center) for spot in self._spots]
        return distances.index(min(distances))

    def _drag(self, seat: int, at: tuple[int, int] | None) -> None:
        if at:
            self._carried = seat
            self._pointer = at
        elif self._carried is not None:
            self._carried = None
            self._roster.set(self._roster.setup.moving(seat, self._nearest_spot()))

    def enter(self) -> None:
        super().enter()
        self._carried = None

    def _shuffle(self) -> None:
        players = self._roster.setup.players
        self._roster.seat(Random().sample(players, len(players)))

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.PASTE, Do.DROP):
            self.go.guest_list(self._roster, intent)
        else:
            super().handle(intent)

"""Arranging the seats to match the room."""

import math
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.play.players import computer
from game.ui.art import felt, shapes
from game.ui.art.cache import cached
from game.ui.art.text import shown_names
from game.ui.art.theme import BODY, SMALL, Size, Theme, darker
from game.ui.input.intents import Do, Intent
from game.ui.shell.roster import Roster
from game.ui.table.layout import fitting_ring
from game.ui.widgets.boxes import Art, Box, Control, Row, Sheet
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page
from game.ui.widgets.people import draw_seat
from game.words.terms import plural, sentence

from .guests import Groups, take_list
from .player import PlayerPage, add_person

if TYPE_CHECKING:
    from game.ui.shell.app import App

_SQUARENESS = 3.4
_HINT = "Drag a player to another seat, or tap to change them. You can also drop a guest list here."


@cached
def _small_table(size: Size, theme: Theme) -> Surface:
    picture, rim = shapes.clear(size), size[1] // 26
    for inset, colour in (
        (1, darker(theme.wood, 0.5)),
        (4, theme.wood),
        (rim, darker(theme.gold, 0.2)),
        (rim + 3, theme.panel),
    ):
        felt.fill_smoothly(picture, colour, felt.oval(picture.get_rect().inflate(-2 * inset, -2 * inset), _SQUARENESS))
    return picture


class Seats(Page):
    title, widest = "Seats and guests", 1860

    def __init__(self, app: "App", roster: Roster) -> None:
        super().__init__(app)
        self._roster = roster
        self._spots: list[Rect] = []
        self._carried: tuple[int, tuple[int, int]] | None = None

    def body(self) -> Box:
        return Art((800, 780), self._ring, fills=True)

    def footer(self) -> Box:
        app, roster, roomy = self.app, self._roster, self.look.text_size == 1
        buttons = (
            ("Add player", partial(add_person, app, roster), "plus"),
            ("Add computer", partial(roster.add, computer("steady")), "robot"),
            ("Paste a list", partial(take_list, app, roster, Intent(Do.PASTE)), "paste"),
            ("Groups", lambda: app.push(Groups(app, roster)), "people"),
            ("Shuffle", self._shuffle, "shuffle"),
        )
        done = Button("Done", self.back, "check", key="main", primary=True, wide=220)
        return Row(*(Button(label * roomy, action, emblem, key=label) for label, action, emblem in buttons), done)

    def _ring(self, sheet: Sheet, area: Rect) -> None:
        look, setup = sheet.look, self._roster.setup
        count, names = len(setup.players), shown_names(setup.players)
        size = (look.px(220), look.px(176)) if count <= 12 else (look.px(190), look.px(124))
        self._spots = (
            fitting_ring(area.inflate(-look.px(8), -look.px(8)), count, size, _SQUARENESS, (look.px(4),) * 2)
            if count
            else []
        )
        table = area.inflate(-look.px(150), -look.px(110))
        sheet.frame.put(_small_table(table.size, look.theme), center=table.center)
        problem = setup.problem()
        hint = f"{plural(count, 'player')}, clockwise. {_HINT}"
        words = table.inflate(-table.width * 2 // 5, -table.height * 2 // 5)
        sheet.frame.write(
            sentence(problem) if problem else hint,
            look.em(BODY + 4),
            look.px(SMALL),
            look.theme.warning if problem else look.theme.text,
            words,
        )
        order = list(range(count))
        if self._carried:
            order.insert(self._nearest(self._carried[1]), order.pop(self._carried[0]))
        places = sorted(
            zip(order, self._spots, strict=True), key=lambda place: bool(self._carried and place[0] == self._carried[0])
        )
        for seat, spot in places:
            if self._carried and seat == self._carried[0]:
                sheet.frame.put(shapes.glow(spot.size, look.theme.gold, 220), center=spot.center)
                spot = spot.move_to(center=self._carried[1])
            draw_seat(
                sheet,
                spot,
                setup.players[seat],
                names[seat],
                seat == setup.first and setup.starts_by != "spinner",
                look.px(36 if count <= 12 else SMALL),
            )
            sheet.controls.append(
                Control(
                    f"player {setup.players[seat].name}", spot, partial(self._edit, seat), partial(self._drag, seat)
                )
            )

    def _nearest(self, at: tuple[int, int]) -> int:
        return min(range(len(self._spots)), key=lambda seat: math.dist(at, self._spots[seat].center))

    def _drag(self, seat: int, at: tuple[int, int] | None) -> None:
        carried, self._carried = self._carried, (seat, at) if at else None
        if carried and not at:
            self._roster.set(self._roster.setup.moving(seat, self._nearest(carried[1])))

    def enter(self) -> None:
        super().enter()
        self._carried = None

    def _edit(self, seat: int) -> None:
        self.app.push(PlayerPage(self.app, self._roster, seat))

    def _shuffle(self) -> None:
        players = self._roster.setup.players
        self._roster.seat(Random().sample(players, len(players)))

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.PASTE, Do.DROP):
            take_list(self.app, self._roster, intent)
        else:
            super().handle(intent)

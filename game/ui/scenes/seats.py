"""Arranging the seats to match the room."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from pygame import Rect, Surface

from game.language import _, ngettext
from game.play.players import computer
from game.ui.art import animals, room, shapes
from game.ui.art.animals import Act, Arms, Mood
from game.ui.art.party import dusk
from game.ui.art.text import shown_names
from game.ui.art.theme import BODY, HEADING, RADIUS, SMALL, Look
from game.ui.input.intents import Do, Intent
from game.ui.shell.navigator import Action, Navigator
from game.ui.shell.roster import Roster
from game.ui.shell.services import Services
from game.ui.widgets.boxes import Art, Box, Control, Row, Sheet
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.people import draw_animal, draw_flag, draw_plate, plate_size
from game.ui.widgets.ring import Spot, seat_ring
from game.words import terms
from game.words.problems import setup_problem

_ARROW_RING = 0.72
"""Of the felt's radius: outside the words in the middle."""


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
        self._room: Surface | None = None
        self._painted: tuple[Look, Rect] | None = None

    @property
    def ready(self) -> bool:
        return self._room is not None

    def header(self) -> Box:
        """The title is on the table, which leaves a crowd the whole height of the screen."""
        return Box()

    def body(self) -> Box:
        return Art((800, 400), self._ring, fills=True)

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
        area = area.inflate(0, look.px(16))
        names = shown_names(self._roster.setup.players)
        ring = seat_ring(tuple(names), look, area.size)
        self._spots = [spot.box.move(area.topleft) for spot in ring.spots]
        table = ring.table.move(area.topleft)
        self._ask_for_room(table)
        self._hint(sheet, table.scale_by(0.46, 0.4))
        order = list(range(len(names)))
        if self._carried is not None:
            order.insert(self._nearest_spot(), order.pop(self._carried))
            ring = seat_ring(tuple(names[seat] for seat in order), look, area.size)
        spots = {
            seat: Spot(spot.box.move(area.topleft), spot.name) for seat, spot in zip(order, ring.spots, strict=True)
        }
        for seat, spot in spots.items():
            if seat != self._carried:
                self._player(sheet, seat, spot, ring.head)
        if self._carried is not None:
            spot = spots[self._carried]
            sheet.frame.put(shapes.glow(spot.box.size, look.theme.gold, 220), center=spot.box.center)
            self._player(sheet, self._carried, Spot(spot.box.move_to(center=self._pointer), spot.name), ring.head)
        back = Button("", self.back, "left", key="back")
        back.place(sheet, Rect(area.topleft, (back.width(look), back.height(look, 0))))

    def _ask_for_room(self, table: Rect) -> None:
        if self._painted != (self.look, table):
            self._painted = (self.look, table)
            self.chore = self._paint_room(table)

    def _paint_room(self, table: Rect) -> Iterator[None]:
        picture = Surface(self.look.size)
        yield from room.paint_room(picture, table, self.look.theme, _ARROW_RING)
        self._room = picture

    def background(self) -> Surface:
        if self._room and self._room.size == self.look.size:
            return self._room
        return dusk(self.look.size, self.look.theme)

    def _hint(self, sheet: Sheet, box: Rect) -> None:
        look = sheet.look
        theme = look.theme
        count = len(self._roster.setup.players)
        problem = setup_problem(self._roster.setup)
        if problem:
            words = terms.sentences([problem])
        else:
            order = ngettext("{count} player, clockwise.", "{count} players, clockwise.", count).format(count=count)
            how = _("Drag a player to another seat, or tap to change them. You can also drop a guest list here.")
            words = f"{order} {how}"
        sheet.frame.put(
            shapes.plate(box.size, look.px(2 * RADIUS), theme.panel, theme.edge, look.px(3)), center=box.center
        )
        inside = box.inflate(-look.px(40), -look.px(24))
        title = inside.move_to(height=inside.height // 4)
        sheet.frame.write(self.title, look.em(HEADING), look.px(SMALL), theme.gold, title)
        below = Rect(title.bottomleft, (inside.width, inside.height - title.height))
        sheet.frame.write(words, look.em(BODY), look.px(SMALL), theme.warning if problem else theme.text, below)

    def _player(self, sheet: Sheet, seat: int, spot: Spot, head: int) -> None:
        setup = self._roster.setup
        player = setup.players[seat]
        box = spot.box
        plate = Rect(0, 0, box.width, plate_size(sheet.look, spot.name)[1]).move_to(midbottom=box.midbottom)
        feet = (box.centerx, plate.top + round(head * animals.PLATE_OVERLAP))
        if seat == self._carried:
            act = Act(Mood.DELIGHTED, Arms.RAISED)
        else:
            act = Act()
            sheet.frame.put(room.chair(head, player.colour), midbottom=feet)
        draw_animal(sheet.frame, player, head, feet, act)
        draw_plate(sheet, plate, player, spot.name, "name")
        if seat == setup.first and setup.starts_by != "spinner":
            draw_flag(sheet, (box.centerx + head * 2 // 5, box.top + head // 10))
        edit = partial(self.go.player, self._roster, seat)
        sheet.controls.append(Control(f"player {player.name}", box, edit, partial(self._drag, seat)))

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

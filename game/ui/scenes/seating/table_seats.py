"""The seats of a game in play: a gap to deal a latecomer in, and a player who steps out or leaves."""

from dataclasses import replace
from functools import partial

from pygame import Rect, Vector2

from game.evening.seat_changes import SeatChanges, arrival
from game.people.teams import place_up
from game.play.bets import Bet
from game.play.rotation import Rotation
from game.rules.core import STAKES
from game.ui.art import shapes
from game.ui.art.animals.acting import Act, Mood
from game.ui.art.pictures import portrait
from game.ui.art.text import text
from game.ui.art.theme import BODY, GAP, HEADING, INK, RADIUS, SMALL
from game.ui.scenes.money.bowl import bowl_button
from game.ui.scenes.prize_night.covering import Covering
from game.ui.scenes.shared.paused_table import PausedTable
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Art, Bar, Box, Control, Sheet
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN
from game.words.language import _
from game.words.seat_changes import refusal

from .gaps import gap_buttons
from .latecomer import Latecomer
from .room_page import RoomPage
from .seat import SeatPage
from .seating_plan import SeatingPlan

_CARD = (0.52, 0.38)
"""The card in the middle, as shares of the table's width and height."""


class TableSeats(RoomPage):
    def __init__(self, services: Services, table: PausedTable) -> None:
        super().__init__(services)
        self.title = _("Coming and going")
        self._table = table
        self._seat_changes = SeatChanges(self.evening, table.director.session)
        self._rotation = Rotation(table.director.session.match)

    def body(self) -> Box:
        return Art((800, 400), self._place_table, fills=True)

    def footer(self) -> Box:
        changes = self._seat_changes
        share = Button(_("Latecomer"), self.opener(Latecomer, self._table, len(changes.ring)), "plus", key="latecomer")
        done = Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=300)
        setup = self._table.director.session.match.setup
        free = Button(_("Who plays free"), self.opener(Covering, setup, self._change_bet), "coins", key="free")
        bowl = bowl_button(self, self._table.director.session)
        return Bar(share if changes.is_full and changes.open_teams else None, free if setup.worth else None, bowl, done)

    def _change_bet(self, bet: Bet) -> None:
        self._table.director.session.change_bet(bet)
        setup = self.evening.table.setup
        self.evening.table.set(replace(setup, bet=replace(setup.bet, free=bet.free, host=bet.host)))

    def _place_table(self, sheet: Sheet, area: Rect) -> None:
        look = sheet.look
        area = area.inflate(0, look.px(16))
        back = Button("", self.back, "left", key="back")
        back_box = Rect(area.topleft, (back.width(look), back.height(look, 0)))
        plan = SeatingPlan(self._seat_changes.ring, look, self._room_for_ring(area), (back_box,))
        self._ask_for_room(plan.table)
        card = plan.table.scale_by(*_CARD)
        self._place_card(sheet, card)
        places = range(len(plan.players))
        gaps = [] if self._seat_changes.is_full else gap_buttons(look, plan, area, [card, back_box])
        for gap in gaps:
            gap.draw(sheet)
        for place in places:
            plan.draw_chair(sheet, place, Vector2())
        up = self._rotation.now()
        for place, player in enumerate(plan.players):
            self._draw_player(sheet, plan, place, place_up(player, up))
            sheet.controls.append(Control(f"seat {place}", plan.box(place), self.opener(SeatPage, self._table, place)))
            if gaps:
                sheet.controls.append(Control(f"gap {place + 1}", gaps[place].box, partial(self._welcome, place + 1)))
        back.place(sheet, back_box)

    def _draw_player(self, sheet: Sheet, plan: SeatingPlan, place: int, front: int) -> None:
        look = sheet.look
        player = plan.players[place]
        act = Act(Mood.DOZING) if player.away else Act()
        plan.draw_guest(sheet, place, Vector2(), act, first=False, front=front)
        if player.away:
            robot = portrait("robot-steady", "", 0, max(look.px(52), plan.head // 2))
            shoulder = plan.shoulder(place)
            sheet.frame.put(robot, center=(shoulder.x, shoulder.y))
        elif self._seat_changes.seat_of(player) is None:
            label = text.line(_("Next game"), look.px(SMALL), INK)
            tag = Rect(0, 0, label.width + look.px(24), look.px(44)).move_to(midtop=plan.box(place).midtop)
            back = shapes.plate(tag.size, tag.height // 2, look.theme.gold, INK, look.px(2))
            sheet.frame.put(back, center=tag.center)
            sheet.frame.put(label, center=tag.center)

    def _welcome(self, place: int) -> None:
        """Whatever stands in the way is told before a name has been typed."""
        obstacle = self._seat_changes.obstacle(arrival(place, STAKES[0])) if self._seat_changes.is_open else None
        if obstacle:
            self.notices.add(refusal(obstacle), urgent=True)
        else:
            self.open(Latecomer, self._table, place)

    def _place_card(self, sheet: Sheet, box: Rect) -> None:
        look = sheet.look
        theme = look.theme
        plate = shapes.plate(box.size, look.px(2 * RADIUS), theme.panel, theme.edge, look.px(3))
        sheet.frame.put(plate, center=box.center)
        inside = box.inflate(-look.px(40), -look.px(2 * GAP))
        title = inside.move_to(height=inside.height // 4)
        sheet.frame.write(self.title, look.em(HEADING), look.px(SMALL), theme.gold, title)
        below = Rect(title.bottomleft, (inside.width, inside.height - title.height))
        sheet.frame.write(self._hint(), look.em(BODY), look.px(SMALL), theme.text, below)

    def _hint(self) -> str:
        if self._seat_changes.is_final:
            return _("Nobody joins a final. Tap a player who is going.")
        if self._seat_changes.is_full and self._seat_changes.open_teams:
            return _("Every seat is taken, but a latecomer can join a team. Tap a player who is going.")
        if self._seat_changes.is_full:
            return _("Every seat is taken. Tap a player who is going.")
        return _("Tap a + to seat a latecomer there, or a player who steps out or leaves.")

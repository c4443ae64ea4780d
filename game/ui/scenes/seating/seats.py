"""Arranging the seats to match the room."""

from functools import partial
from random import Random

import pygame
from pygame import Rect, Vector2

from game.evening.seating import Drop, Insert, Swap, dropped, in_order, shuffled
from game.people.seat import Seat, everyone
from game.ui.art import shapes
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.text.text import shown_names, shown_subjects
from game.ui.art.theme import BODY, GAP, HEADING, RADIUS, SMALL
from game.ui.input.intents import Do, Intent
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Art, Bar, Box, Control, Row, Sheet
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN
from game.words import terms
from game.words.language import _, ngettext
from game.words.problems import setup_problem

from .add_player import add_player
from .groups import GroupsPage
from .pasting import preview_list
from .player import PlayerPage
from .room_page import RoomPage
from .seating_plan import SeatingPlan
from .teams import Teams

_CARD = (0.56, 0.46)
"""The card in the middle, as shares of the table's width and height."""
_GLIDE_SECONDS = 0.35
_MAKING_ROOM = 0.3
"""How far two guests lean apart for a third, in head sizes."""
_HELD_OUT = 130
"""A carried guest is held toward the middle, so that they don't hide where they will land."""
_CHEERING = Act(Mood.DELIGHTED, Arms.RAISED)

_Choice = tuple[str, str, str, Action]
"""A button's key, label, icon and action."""


class Seats(RoomPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Seats and guests")
        self._next_table = self.evening.table
        self._setup = self._next_table.setup
        self._plan: SeatingPlan | None = None
        self._carried: int | None = None
        """The seat whose player is being dragged."""
        self._pointer = Vector2()
        self._tapped: list[str] | None = None
        """The ids of their seats' first members so far, while guests are being tapped in order."""
        self._last_pass: list[str] = []
        """The taps that made the present seating, so that even the last can be taken back."""
        self._drawn_at: dict[str, Vector2] = {}
        self._glide_from: dict[str, Vector2] = {}
        self._glided = _GLIDE_SECONDS

    def enter(self) -> None:
        super().enter()
        self._carried = None

    def lay_out(self) -> None:
        setup = self._next_table.setup
        if setup.players != self._setup.players:
            # A phone can seat a guest at any moment.
            self._carried = None
            leads = [player.lead.id for player in setup.players]
            if self._tapped:
                self._tapped = [lead for lead in self._tapped if lead in leads]
            if self.settings.pace != "instant" and not self.settings.reduced_motion:
                self._glide_from = dict(self._drawn_at)
                self._glided = 0.0
        self._setup = setup
        self.typing = self._tapped is not None
        super().lay_out()

    def update(self, seconds: float) -> bool:
        if self._glided >= _GLIDE_SECONDS:
            return False
        self._glided += seconds
        self.lay_out()
        return True

    def body(self) -> Box:
        return Art((800, 400), self._place_table, fills=True)

    def footer(self) -> Box:
        if self._tapped is not None:
            return Row(
                Button(_("Cancel"), self.back, "cross", key="cancel"),
                # Translators: a button: undo the last tap.
                Button(_("Take back"), self._take_back, "undo", key="take back"),
                Button(_("Done"), self._end_pass, "check", key=MAIN, primary=True, wide=220),
            )
        buttons: list[_Choice] = [
            ("add player", _("Add player"), "plus", partial(add_player, self)),
            ("add computer", _("Add computer"), "robot", self._add_computer),
            ("paste", _("Paste a list"), "paste", partial(preview_list, self, Intent(Do.PASTE))),
            ("groups", _("Groups"), "people", self.opener(GroupsPage)),
            ("teams", _("Teams"), "team", self.opener(Teams)),
        ]
        others = [Button(label, action, emblem, key=key) for key, label, emblem, action in buttons]
        return Bar(*others, Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=220))

    def _place_table(self, sheet: Sheet, area: Rect) -> None:
        look = sheet.look
        area = area.inflate(0, look.px(16))
        back = Button("", self.back, "left", key="back")
        undo = Button(_("Undo"), self._undo, "undo", key="undo", size=round(BODY / look.text_size**0.5))
        back_box = Rect(area.topleft, (back.width(look), back.height(look, 0)))
        undo_box = back_box.move_to(width=undo.width(look)).move_to(right=area.right)
        plan = self._plan = SeatingPlan(self._setup.players, look, self._room_for_ring(area), (back_box, undo_box))
        self._ask_for_room(plan.table)
        drop = self._drop()
        card = Sheet(look)
        self._place_card(card, plan.table.scale_by(*_CARD), drop)
        sheet.frame += card.frame
        self._place_guests(sheet, plan, drop)
        sheet.controls += card.controls
        back.place(sheet, back_box)
        if self._tapped is None and self._next_table.history.can_undo(self._setup):
            undo.place(sheet, undo_box)

    def _place_card(self, sheet: Sheet, box: Rect, drop: Drop | None) -> None:
        look = sheet.look
        theme = look.theme
        plate = shapes.plate(box.size, look.px(2 * RADIUS), theme.panel, theme.edge, look.px(3))
        sheet.frame.put(plate, center=box.center)
        inside = box.inflate(-look.px(40), -look.px(28))
        title = inside.move_to(height=inside.height // 5)
        below = Rect(title.bottomleft, (inside.width, inside.height - title.height))
        colour = theme.text
        if self._carried is not None:
            heading, words = self._drop_told(self._carried, drop)
        elif self._tapped is not None:
            heading, words = self._pass_told(self._tapped)
        else:
            heading = self.title if self.roomy else ""
            below = below if self.roomy else inside.copy()
            words = self._hint()
            below.height -= self._place_ways(sheet, inside)
            if setup_problem(self._setup):
                colour = theme.warning
        if heading:
            sheet.frame.write(heading, look.em(HEADING), look.px(SMALL), theme.gold, title)
        size = HEADING if self._carried is not None else BODY
        sheet.frame.write(words, look.em(size), look.px(SMALL), colour, below)

    def _place_ways(self, sheet: Sheet, inside: Rect) -> int:
        """The ways to seat everyone at once, along the bottom of the card. Gives their height."""
        look = sheet.look
        if len(self._setup.players) < 2:
            return 0
        both = (_("Tap in order"), _("Shuffle"))
        larger, usual = round(BODY / look.text_size**0.5), round(BODY / look.text_size)
        for order, shuffle, size in ((*both, larger), (*both, usual), (both[0], "", usual), ("", "", usual)):
            row = Row(
                Button(order, self._begin_pass, "hand", key="in order", size=size),
                Button(shuffle, self._shuffle, "shuffle", key="shuffle", size=size),
            )
            if row.width(look) <= inside.width:
                break
        height = row.height(look, inside.width)
        row.place(sheet, inside.move_to(height=height).move_to(bottom=inside.bottom))
        return height + look.px(GAP // 2)

    def _hint(self) -> str:
        problem = setup_problem(self._setup)
        if problem:
            return terms.sentences([problem])
        count = len(self._setup.players)
        seated = ngettext("{count} seat, clockwise.", "{count} seats, clockwise.", count).format(count=count)
        how = _("Drag a player onto another to swap, or between two. Tap one to change them.")
        if self.roomy and all(person.is_stock for person in everyone(self._setup.players)):
            return " ".join((seated, how, _("You can also drop a guest list here.")))
        return f"{seated} {how}"

    def _drop_told(self, carried: int, drop: Drop | None) -> tuple[str, str]:
        names = shown_names(self._setup.players)
        name = shown_subjects(self._setup.players)[carried]
        if isinstance(drop, Swap):
            return _("Swap seats"), _("{name} swaps with {other}.").format(name=name, other=names[drop.seat])
        if isinstance(drop, Insert):
            words = _("{name} sits between {one} and {other}.")
            other = names[(drop.after + 1) % len(names)]
            return _("Squeeze in"), words.format(name=name, one=names[drop.after], other=other)
        return self.title, _("Drop {name} onto another player, or between two.").format(name=name)

    def _pass_told(self, tapped: list[str]) -> tuple[str, str]:
        players = self._setup.players
        if not tapped:
            return _("Tap in order"), _("Tap everyone in the order in which they sit, clockwise. Start with anyone.")
        last = shown_names(players)[[player.lead.id for player in players].index(tapped[-1])]
        heading = _("{done} of {count} seated").format(done=len(tapped), count=len(players))
        return heading, _("Who sits on the left of {name}? Tap a number to take it back.").format(name=last)

    def _place_guests(self, sheet: Sheet, plan: SeatingPlan, drop: Drop | None) -> None:
        setup = self._setup
        tapped = self._tapped or []
        first = setup.first if setup.starts_by != "spinner" and self._tapped is None else None
        if drop:
            plan.draw_light(sheet, plan.centre(drop.seat) if isinstance(drop, Swap) else plan.gap(drop.after))
        shifts = [self._shift(plan, seat, drop) for seat in range(len(setup.players))]
        for seat, shift in enumerate(shifts):
            makes_room = isinstance(drop, Insert) and seat != self._carried
            plan.draw_chair(sheet, seat, shift if makes_room else Vector2())
        self._drawn_at = {}
        for seat, player in enumerate(setup.players):
            self._drawn_at[player.lead.id] = plan.centre(seat) + shifts[seat]
            if seat != self._carried:
                cheers = player.lead.id in tapped or drop == Swap(seat)
                plan.draw_guest(sheet, seat, shifts[seat], _CHEERING if cheers else Act(), seat == first)
            sheet.controls.append(self._control(seat, plan.box(seat)))
        for seat, player in enumerate(setup.players):
            if player.lead.id in tapped:
                plan.draw_number(sheet, seat, tapped.index(player.lead.id) + 1)
        if self._carried is not None:
            plan.draw_guest(sheet, self._carried, shifts[self._carried], _CHEERING, self._carried == first)
            if isinstance(drop, Swap):
                plan.draw_sign(sheet, plan.shoulder(drop.seat), "swap")
                plan.draw_sign(sheet, plan.centre(self._carried), "swap")
            elif drop and plan.is_crowd:
                plan.draw_sign(sheet, plan.gap(drop.after), "plus")

    def _shift(self, plan: SeatingPlan, seat: int, drop: Drop | None) -> Vector2:
        """How far from their chair a guest is just now."""
        home = plan.centre(seat)
        if seat == self._carried:
            hides = isinstance(drop, Swap) or (drop and plan.is_crowd)
            held_out = plan.inward(self._pointer) * (self.look.px(_HELD_OUT) + plan.head / 2) if hides else Vector2()
            return self._pointer + held_out - home
        if isinstance(drop, Insert) and seat in (drop.after, (drop.after + 1) % len(plan.players)):
            away = home - plan.gap(drop.after)
            return away.normalize() * plan.head * _MAKING_ROOM if away else away
        to_go = max(0.0, 1 - self._glided / _GLIDE_SECONDS)
        return (self._glide_from.get(plan.players[seat].lead.id, home) - home) * to_go**3

    def _control(self, seat: int, box: Rect) -> Control:
        player = self._setup.players[seat]
        lead = player.lead.id
        if self._tapped is not None:
            return Control(_key_of(player), box, partial(self._tap, lead))
        return Control(_key_of(player), box, self.opener(PlayerPage, seat), partial(self._drag, lead))

    def _drop(self) -> Drop | None:
        if self._carried is None or self._plan is None:
            return None
        return self._plan.drop_at(self._pointer, self._carried)

    def _drag(self, lead: str, at: tuple[int, int] | None) -> None:
        leads = [player.lead.id for player in self._setup.players]
        if at:
            self._carried = leads.index(lead) if lead in leads else None
            self._pointer = Vector2(at)
            return
        seat = self._carried
        drop = self._drop()
        self._carried = None
        if seat is not None and drop:
            self.sounds.play("seat")
            self._next_table.seat(dropped(self._setup.players, seat, drop))

    def _add_computer(self) -> None:
        self.tell(self._next_table.add(self.evening.guests.computer("steady")))

    def _shuffle(self) -> None:
        self._next_table.seat(shuffled(self._setup.players, Random()))

    def _undo(self) -> None:
        ends_a_pass = bool(self._last_pass) and self._last_pass == [player.lead.id for player in self._setup.players]
        self._next_table.undo()
        if ends_a_pass:
            self._tapped = self._last_pass
            self._last_pass = []
            self._take_back()

    def _begin_pass(self) -> None:
        self._tapped = []
        self._focus_next(0)

    def _tap(self, lead: str) -> None:
        assert self._tapped is not None
        leads = [player.lead.id for player in self._setup.players]
        if lead in self._tapped:
            self._tapped.remove(lead)
            return
        self._tapped.append(lead)
        if len(self._tapped) == len(leads):
            self._end_pass()
        else:
            self._focus_next(leads.index(lead))

    def _focus_next(self, start: int, initial: str = "") -> None:
        """For the keyboard: the next guest without a number. A tap has no use for the focus, and has cleared it."""
        players = self._setup.players
        for player in (*players[start:], *players[:start]):
            if player.lead.id not in (self._tapped or ()) and player.name.casefold().startswith(initial):
                if self.focus or initial:
                    self.focus = _key_of(player)
                return

    def _take_back(self) -> None:
        if self._tapped:
            lead = self._tapped.pop()
            if self.focus not in ("", "take back"):
                self.focus = _key_of(Seat.of(self.evening.people[lead]))

    def _end_pass(self) -> None:
        tapped = self._tapped or []
        table = in_order(self._setup.players, tapped)
        self._last_pass = tapped if tuple(table) != self._setup.players else []
        self._tapped = None
        self.focus = ""
        self.sounds.play("seat")
        self._next_table.seat(table)

    def back(self) -> None:
        if self._carried is not None:
            self._carried = None
            self._release()
        elif self._tapped is not None:
            self._tapped = None
            self.focus = ""
        else:
            super().back()
            return
        self.lay_out()

    def handle(self, intent: Intent) -> None:
        letter = intent.text if intent.do is Do.KEY else ""
        # Ctrl+Z arrives as U, which in a pass is somebody's initial.
        undoes = letter == "u" and (self._tapped is None or intent.source == pygame.K_z)
        if intent.do in (Do.PASTE, Do.DROP):
            self._tapped = None
            preview_list(self, intent)
        elif self._tapped is not None and (undoes or intent.do is Do.ERASE):
            self._take_back()
        elif undoes:
            self._undo()
        elif self._tapped is not None and letter.isalnum():
            keys = [_key_of(player) for player in self._setup.players]
            self._focus_next(keys.index(self.focus) + 1 if self.focus in keys else 0, letter)
        else:
            super().handle(intent)
            return
        if self.on_top:
            self.lay_out()


def _key_of(seat: Seat) -> str:
    return f"player {seat.name}"

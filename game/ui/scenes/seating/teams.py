"""Rearranging the teams: drag a person, or pick them and then their new place."""

from functools import partial
from random import Random

from pygame import Rect

from game.evening.seating import can_split
from game.people import teaming
from game.people.seat import MOST_SEATS, Table, find, singles
from game.people.teams import has_names, has_room, has_teams
from game.rules import RULE_SETS
from game.ui.art import shapes
from game.ui.art.animals import huddle
from game.ui.art.text.text import shown_members
from game.ui.art.theme import BODY, RADIUS, SMALL, WHITE
from game.ui.input.intents import Do, Intent
from game.ui.scenes.shared.team_offer import make_teams_button, offer_told
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Art, Bar, Box, Column, Panel, Row, Sheet, Spring, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words import terms
from game.words.language import _, ngettext, pgettext
from game.words.problems import setup_problem

from .player import PlayerPage
from .team_cards import Hand, draw_member, person_key, team_cards
from .team_name import TeamName
from .team_up import TeamUp

_CARRIED = (240, 72)


class Teams(Page):
    widest = 1860

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Teams")
        self._next_table = self.evening.table
        self._hand = Hand(self._tap, self._drag, self._join, self._name)
        self._pointer = (0, 0)

    @property
    def _table(self) -> Table:
        return self._next_table.setup.players

    @property
    def _seats(self) -> range:
        return RULE_SETS[self._next_table.setup.game].seats

    def enter(self) -> None:
        super().enter()
        self._put_down()

    def header(self) -> Box:
        if find(self._table, self._hand.held) is None:
            self._put_down()
        theme = self.look.theme
        trouble = offer_told(self._next_table.setup) or terms.sentences(
            filter(None, [setup_problem(self._next_table.setup)])
        )
        colour = theme.warning if trouble and not self._hand.held else theme.text
        words = Text(self._hint(trouble), SMALL, colour, basis=300)
        back = Button("", self.back, "left", key="back")
        # It keeps room for two lines, so that the cards don't move under the host's finger.
        strut = Art((1, round(SMALL * 2.5 * self.look.text_size)), lambda sheet, rect: None)
        return Row(back, Text(self.title, self.title_size), strut, words)

    def _hint(self, trouble: str) -> str:
        found = find(self._table, self._hand.held)
        if found is None:
            return trouble or _("Teammates take turns from left to right. Drag someone to another team, or tap them.")
        name = shown_members(self._table)[found[0]][found[1]]
        if self._hand.dragged:
            return _("Drop {name} on a plus to join that team, or on someone to swap.").format(name=name)
        return _("Tap a plus to put {name} in that team, or someone to swap with.").format(name=name)

    def body(self) -> Box:
        if not self._table:
            return Panel(Text(_("Nobody is seated yet."), align="centre"))
        cards = team_cards(self._table, self._hand, self.look)
        return Column(cards, Art((1, 0), self._draw_dragged), gap=0)

    def _draw_dragged(self, sheet: Sheet, rect: Rect) -> None:
        hand = self._hand
        found = find(self._table, hand.held)
        if not (hand.dragged and found):
            return
        seat, place = found
        under, card = self._under_pointer()
        target = hand.people[under] if under else hand.cards.get(-1 if card is None else card)
        if target and under != hand.held:
            ring = shapes.ring(target.size, sheet.look.px(RADIUS), sheet.look.px(7), WHITE)
            sheet.frame.put(ring, center=target.center)
        member = huddle.in_turn_order(self._table[seat])[place]
        # Small, so that it doesn't hide where it is going.
        box = Rect(0, 0, sheet.look.em(_CARRIED[0]), sheet.look.em(_CARRIED[1])).move_to(center=self._pointer)
        draw_member(sheet, box, member, shown_members(self._table)[seat][place], tall=False, picked=True)

    def footer(self) -> Box:
        next_table = self._next_table
        done = Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=260)
        found = find(self._table, self._hand.held)
        if found and not self._hand.dragged:
            seat, place = found
            alone = Button(_("Own seat"), self._seat_alone, "split", key="own seat")
            change = Button(
                pgettext("a player’s name or look", "Change"),
                self.opener(PlayerPage, seat, place),
                "pencil",
                key="change",
            )
            cancel = Button(_("Cancel"), self._put_down, "cross", key="cancel")
            return Bar(cancel, alone if self._table[seat].mates else None, change, Spring(), done)
        shuffle = Button(_("Shuffle"), self._shuffle, "shuffle", key="shuffle")
        split = Button(_("Split the teams"), self._split, "split", key="split teams")
        undo = Button(_("Undo"), next_table.undo, "undo", key="undo")
        return Bar(
            self._counter(),
            shuffle if has_teams(self._table) else None,
            split if can_split(next_table.setup) else None,
            undo if next_table.history.can_undo(next_table.setup) else None,
            Spring(),
            make_teams_button(next_table, BODY, tall=76) or done,
        )

    def _counter(self) -> Box | None:
        if not teaming.team_counts(self._table, self._seats):
            return None
        count = self._guest_seats
        words = ngettext("{count} team", "{count} teams", count).format(count=count)
        return Row(
            Button("", partial(self._recount, -1), "minus", key="teams less"),
            Panel(Column(Text(words, align="centre"), basis=170, grows=0), inner=True, pad=16),
            Button("", partial(self._recount, 1), "plus", key="teams more"),
            gap=8,
        )

    @property
    def _guest_seats(self) -> int:
        return sum(1 for seat in self._table if seat.is_guest)

    def _recount(self, by: int) -> None:
        counts = teaming.team_counts(self._table, self._seats)
        count = min(counts[-1], max(counts[0], self._guest_seats + by))
        if count != self._guest_seats:
            self._next_table.seat(teaming.in_teams(self._table, count))
        elif by < 0:
            self.tell(_("There can be no fewer teams: the game needs its seats, and a team has four at most."))
        else:
            self.tell(_("There can be no more teams in this game."))

    def _shuffle(self) -> None:
        if has_names(self._table):
            self.tell(_("The teams are mixed, so their names are gone. Undo brings them back."))
        people = singles(self._table)
        self._next_table.seat(teaming.in_teams(Random().sample(people, len(people)), self._guest_seats))

    def _split(self) -> None:
        self._next_table.seat(singles(self._table))

    def _put_down(self) -> None:
        self._hand.held = ""
        self._hand.dragged = False

    def _settle(self, table: Table) -> None:
        if self.focus:
            self.focus = person_key(self.evening.people[self._hand.held].name)
        self._put_down()
        if table != self._table:
            self.sounds.play("seat")
            self._next_table.seat(table)

    def _tap(self, person_id: str) -> None:
        held = self._hand.held
        there = find(self._table, person_id)
        here = find(self._table, held)
        assert there
        if not self._table[there[0]].is_guest:
            self.tell(_("A computer plays alone."))
        elif here is None:
            self._hand.held = person_id
        elif here[0] != there[0] and not (self._table[here[0]].is_team or self._table[there[0]].is_team):
            # Two who are alone would gain nothing by swapping.
            self._join(there[0])
        else:
            self._settle(teaming.swapped(self._table, held, person_id))

    def _join(self, seat: int) -> None:
        if not self._hand.held:
            self.open(TeamUp, seat)
        elif not self._table[seat].is_guest:
            self.tell(_("A computer plays alone."))
        elif has_room(self._table[seat]) or find([self._table[seat]], self._hand.held):
            self._settle(teaming.moved(self._table, self._hand.held, seat))
        else:
            self.tell(_("That team is full: four can share a seat."))

    def _name(self, seat: int) -> None:
        if self._hand.held:
            self._join(seat)
        else:
            self.open(TeamName, seat)

    def _seat_alone(self) -> None:
        if len(self._table) < min(MOST_SEATS, self._seats[-1]):
            self._settle(teaming.seated_alone(self._table, self._hand.held))
        else:
            self.tell(_("Every seat of this game is taken."))

    def _under_pointer(self) -> tuple[str, int | None]:
        """The person and the card."""
        person_id = next(
            (person_id for person_id, box in self._hand.people.items() if box.collidepoint(self._pointer)), ""
        )
        card = next((seat for seat, box in self._hand.cards.items() if box.collidepoint(self._pointer)), None)
        return person_id, card

    def _drag(self, person_id: str, at: tuple[int, int] | None) -> None:
        if at:
            self._hand.held = person_id
            self._hand.dragged = True
            self._pointer = at
            return
        other, card = self._under_pointer()
        if self._hand.held and other:
            self._tap(other)
        elif self._hand.held and card is not None:
            self._join(card)
        self._put_down()

    def back(self) -> None:
        self._put_down()
        super().back()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.BACK and self._hand.held:
            self._put_down()
            self._release()
            self.lay_out()
        elif intent.do is Do.KEY and intent.text == "u":
            self._put_down()
            self._next_table.undo()
            self.lay_out()
        else:
            super().handle(intent)

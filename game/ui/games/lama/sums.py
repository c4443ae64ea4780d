"""After a round of Lama Dice: each hand comes to the middle and turns into chips, which pile up by its animal."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from pygame import Rect

from game.rules import Event, Kind
from game.rules.cards import HIDDEN, VALUE, L, Tally, score_chips
from game.ui.art import cards, chips
from game.ui.art.animals.acting import Act, Arms, Mood
from game.ui.art.frame import Frame, Kept, centred
from game.ui.art.shapes import Point
from game.ui.art.text import text
from game.ui.art.theme import CAPTION, INK, SMALL
from game.ui.table import acting, signs
from game.ui.table.board import Board
from game.ui.table.game_view import GO_ON_WIDTH, RoundSums
from game.ui.table.layout import spaces
from game.ui.table.motion import between, ease, stagger
from game.words.games.lama_guide import Guide
from game.words.language import _

from . import burden
from .costs import draw_points
from .hands import stretched

# Seconds at normal pace.
_OPENING = 0.6
_LIFT = 0.55
_MERGE = 0.8
_TURN = 0.6
_FLY = 0.65
_MOVING = 0.6
"""Of each of the first three; in the rest the cards or chips are looked at."""
_FLIGHT = 0.55
_CARD = 190
_SMALL_CARD = 64
_CHIP = 104
_SUM = 44
_SUM_GROWS = 0.6
"""The share of the large-text setting that a sum takes up."""
_WIDEST_MIDDLE = 900
_MARK = 76
_GAP = 10
_REACH = 14
"""In gaps: twice as far as a pile may lie from its player."""
_SCALES = (1, 0.88, 0.76, 0.64, 0.52)


@dataclass(frozen=True)
class _Count:
    """One player's part."""

    tally: Tally
    before: int
    returned: int
    starts: float

    @cached_property
    def turns(self) -> float:
        return self.starts + _LIFT + (_MERGE if self.tally.counted != self.tally.hand else 0)

    @cached_property
    def ends(self) -> float:
        return self.turns + _TURN + _FLY if self.tally.hand else self.starts

    @cached_property
    def chips(self) -> list[tuple[int, int, int]]:
        """For each: the place of its card among those that count, its own place on that card, and its worth."""
        found = []
        for place, card in enumerate(self.tally.counted):
            black, white = score_chips(VALUE[card])
            found += [(place, number, VALUE[card] // (black + white)) for number in range(black + white)]
        return found

    def flights(self, clock: float) -> list[float]:
        """How far each chip has come."""
        t = (clock - self.turns - _TURN) / _FLY
        return [stagger(t, index, len(self.chips), _FLIGHT) for index in range(len(self.chips))]

    def landed(self, clock: float) -> int:
        if not self.starts <= clock < self.ends:
            return self.tally.points if clock >= self.ends else 0
        return sum(worth for (*_, worth), t in zip(self.chips, self.flights(clock), strict=True) if t >= 1)


def round_sums(guide: Guide[L], events: Sequence[Event[L]]) -> RoundSums:
    state = events[-1].after
    returned = {event.seat: event.amount for event in events if event.kind is Kind.RETURNED_CHIP}
    counts = []
    sounds = []
    clock = _OPENING
    for seat, tally in enumerate(state.tallies):
        count = _Count(tally, state.scores[seat] - tally.points, returned.get(seat, 0), clock)
        counts.append(count)
        if tally.hand:
            sounds += [(clock, "card"), (count.turns, "tick"), (count.ends - _FLY * (1 - _FLIGHT), "chip")]
        clock = count.ends
    bust = any(event.kind is Kind.BUST for event in events)
    return RoundSums(clock, tuple(sounds), lambda board: _Scoring(board, guide, state, counts, bust).draw)


def _share(clock: float, starts: float, seconds: float) -> float:
    return ease((clock - starts) / (seconds * _MOVING))


class _Scoring(Generic[L]):
    def __init__(self, board: Board[Any], guide: Guide[L], state: L, counts: Sequence[_Count], bust: bool) -> None:
        self._board = board
        self._look = look = board.look
        self._state = state
        self._counts = counts
        self._winning = guide.winning(state)
        self._ending = guide.near_the_end(state)
        names = board.cast.teams
        self._outlook = guide.outlook(state, names)
        self._reason = guide.round_end(state, names)
        if bust:
            words = _("No die matched, so {name} took the whole row and the round is over.")
            self._reason = words.format(name=names[state.turn])
        self._sum = round(_SUM * (1 + (look.text_size - 1) * _SUM_GROWS))
        self._strip = look.px(max(self._sum + 12, _SMALL_CARD))
        for scale in _SCALES:
            self._chip = max(8, look.px(_CHIP * scale))
            self._spots, self._middle, fits = self._lay_out(look.px(_CARD * scale))
            if fits:
                break
        self._places = [Kept(self._draw_place) for _count in counts]
        self._signs = Kept(self._draw_signs)

    def _lay_out(self, card: int) -> tuple[list[Rect], Rect, bool]:
        """Each player's pile with their sum under it, near to them; the middle; and whether all found room."""
        look, layout = self._look, self._board.layout
        gap = look.px(_GAP)
        felt = layout.felt
        width = round(max(self._chip * burden.PILE_WIDTH + gap, text.width("+00", look.px(self._sum)) + 3 * gap))
        middle = Rect(0, 0, min(felt.width * 2 // 5, 4 * card), card + gap).move_to(center=felt.center)
        button = layout.buttons.inflate(min(0, look.em(GO_ON_WIDTH) - layout.buttons.width) + 2 * gap, 2 * gap)
        taken = [button, *(part for place in layout.places for part in place.parts)]
        spots: list[Rect] = []
        fits = True
        for place, score in zip(layout.places, self._state.scores, strict=True):
            size = (width, burden.pile(score, self._chip).height + self._strip)
            wanted = Rect((0, 0), size).move_to(center=place.figure.center)
            reach = place.figure.union(place.plate).inflate(_REACH * gap, _REACH * gap)
            spot = spaces.nearest_free(wanted, 2 * gap, layout.table, [middle, *taken, *spots], reach)
            fits = fits and spot is not None
            spots.append(spot or spaces.straight_in(size, place.figure.center, layout.table, [*taken, *spots]))
        middle = middle.move_to(width=look.px(_WIDEST_MIDDLE), height=card).move_to(center=felt.center)
        room = spaces.widest([thing.inflate(3 * gap, 0) for thing in (*taken, *spots)], middle)
        return spots, room, fits

    def draw(self, frame: Frame, clock: float) -> None:
        done = clock >= self._counts[-1].ends
        seat = next((seat for seat, count in enumerate(self._counts) if count.starts <= clock < count.ends), None)
        if seat is not None:
            self._board.seats.light(frame, seat)
            if self._board.still:
                clock = self._still(self._counts[seat], clock)
        for other, count in enumerate(self._counts):
            self._places[other](frame, other, count.landed(clock), clock >= count.starts, done)
        merging = seat is not None and self._counts[seat].tally.counted != self._counts[seat].tally.hand
        self._signs(frame, seat, merging, done)
        if seat is not None:
            self._draw_count(frame, seat, clock)

    @staticmethod
    def _still(count: _Count, clock: float) -> float:
        """With reduced motion each step is seen as it ends: the cards, those that count, and their chips."""
        ends = (count.starts + _LIFT, count.turns, count.turns + _TURN)
        return next((end for end in ends if clock < end), ends[-1]) - 0.001

    def _draw_place(self, frame: Frame, seat: int, landed: int, begun: bool, done: bool) -> None:
        look, board = self._look, self._board
        count = self._counts[seat]
        spot = self._spots[seat]
        score = count.before + landed
        wins = done and seat in self._winning
        slump = burden.sag(score, self._state.limit)
        act = Act(slump=slump)
        if wins:
            board.seats.glow(frame, seat)
            act = acting.CHEERING
        elif (done and seat in self._ending) or 0 < landed < count.tally.points:
            act = Act(Mood.DISMAYED, Arms.DROOPING, slump=slump)
        elif slump > 1:
            act = Act(arms=Arms.DROOPING, slump=slump)
        board.seats.draw(frame, seat, act, score)
        strip = spot.move_to(height=self._strip).move_to(bottom=spot.bottom)
        mat = Rect(0, 0, spot.width, self._chip * 0.6).move_to(midbottom=strip.move(0, look.px(_GAP)).midtop)
        frame.pill(mat, look.theme.well, board.colour(seat), look.px(8))  # it says whose pile this is
        frame.put(burden.pile(score, self._chip), midbottom=strip.midtop)
        if count.tally.hand and not begun:
            for box in self._lying(seat):
                frame.put(cards.lying(HIDDEN, box.height), center=box.center)
        elif landed or not count.tally.hand:
            draw_points(frame, look, landed - count.returned, strip.center, self._sum)
        if wins or (done and seat in self._ending):
            place = board.layout.places[seat]
            assert place.purse
            mark = burden.cup if wins else burden.stop_sign
            frame.put(mark(max(look.px(_MARK), board.layout.head * 3 // 5), look.theme), center=place.purse.center)

    def _lying(self, seat: int) -> list[Rect]:
        spot = self._spots[seat]
        height = self._look.px(_SMALL_CARD)
        row = spot.move_to(height=height).move_to(bottom=spot.bottom)
        return _side_by_side(len(self._counts[seat].tally.hand), row, cards.lying_width(height))

    def _draw_signs(self, frame: Frame, seat: int | None, merging: bool, done: bool) -> None:
        look, board = self._look, self._board
        theme = look.theme
        title, brief = (
            words.format(round=self._state.round) for words in (_("Round {round} is over"), _("Round {round}"))
        )
        banner = signs.Banner(title, None, theme.button, brief)
        if seat is not None:
            name = board.cast.teams[seat]
            # A team's name makes no possessive.
            words = name if board.players[seat].is_team else _("{name}’s cards").format(name=name)
            banner = signs.Banner(words, seat, board.colour(seat), name)
        signs.draw_banner(frame, board, banner)
        signs.draw_caption(frame, board, _("Cards that are alike count once") if merging else self._reason)
        if done and any(self._outlook):
            self._draw_outlook(frame)

    def _draw_outlook(self, frame: Frame) -> None:
        """Each sentence stands beside the mark that it explains."""
        look = self._look
        theme = look.theme
        gap = look.px(_GAP)
        marks = ((burden.cup, theme.button), (burden.stop_sign, theme.warning))
        lines = [(words, *mark) for words, mark in zip(self._outlook, marks, strict=True) if words]
        height = self._middle.height // len(lines)
        for place, (words, mark, colour) in centred(lines):
            box = self._middle.move_to(height=height - gap // 2).move_to(centery=self._middle.centery + place * height)
            frame.plate(box, look.px(26), colour, INK, look.px(2))
            emblem = mark(max(8, min(look.px(_MARK), box.height - gap)), theme)
            left = frame.put(emblem, midleft=box.move(gap, 0).midleft).right + gap
            room = box.move_to(left=left, width=max(1, box.right - left - gap))
            frame.write(words, look.em(CAPTION), look.px(SMALL), INK, room)

    def _draw_count(self, frame: Frame, seat: int, clock: float) -> None:
        count = self._counts[seat]
        hand, counted = count.tally.hand, count.tally.counted
        height = max(8, min(self._middle.height, round(self._middle.width / max(4, len(counted)) * cards.ASPECT)))
        row = self._middle.move_to(height=height).move_to(center=self._middle.center)
        spread = _side_by_side(len(hand), row, cards.card_width(height))
        merged = _side_by_side(len(counted), row, cards.card_width(height))
        if clock < count.turns:
            lifted = _share(clock, count.starts, _LIFT)
            merging = _share(clock, count.starts + _LIFT, _MERGE)
            for place, (card, start, box) in enumerate(zip(hand, self._lying(seat), spread, strict=True)):
                end = merged[counted.index(card)] if counted != hand else box
                at = between(between(start.center, box.center, lifted), end.center, merging)
                width, tall = between(start.size, box.size, lifted)
                # A twin hops onto the card that counts.
                hop = math.sin(math.pi * merging) * height / 3 if counted != hand and place != hand.index(card) else 0
                tucked = merging < 1 and place + 1 < len(hand) and spread[place + 1].left < box.centerx + box.width / 4
                frame.put(stretched(cards.card(card, height, tucked), width, tall), center=(at[0], at[1] - hop))
            return
        turned = _share(clock, count.turns, _TURN)
        if turned < 0.5:
            for card, box in zip(counted, merged, strict=True):
                frame.put(stretched(cards.card(card, height), box.width * (1 - 2 * turned), height), center=box.center)
            return
        for worth, width, at in self._chips(seat, merged, 2 * turned - 1, clock):
            frame.put(chips.chip("white" if worth == 1 else "black", 0, width), center=at)

    def _chips(self, seat: int, boxes: Sequence[Rect], spread: float, clock: float) -> Iterator[tuple[int, int, Point]]:
        """Those that have yet to land, each with its worth and width. On a card they lie as pips do."""
        count = self._counts[seat]
        pile = self._spots[seat].move(0, -self._strip - self._chip // 2).midbottom
        for (place, number, worth), t in zip(count.chips, count.flights(clock), strict=True):
            box = boxes[place]
            many = VALUE[count.tally.counted[place]] // worth
            down, across = divmod(number, 2)
            x = 0 if number == many - 1 and not across else across - 0.5
            y = down - (many - 1) // 2 / 2
            start = (box.centerx + x * spread * box.width * 0.44, box.centery + y * box.height * 0.27)
            if t < 1:
                yield worth, max(4, box.width * (9 if worth > 1 else 5) // 11), between(start, pile, ease(t))


def _side_by_side(count: int, row: Rect, width: int) -> list[Rect]:
    step = min(width * 1.08, (row.width - width) / max(1, count - 1))
    card = row.move_to(width=width)
    return [card.move_to(centerx=round(row.centerx + place * step)) for place, _index in centred(range(count))]

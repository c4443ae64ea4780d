"""What both ways to play Lama Dice have on the table: hands, score chips and cards in flight."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from pygame import Rect

from game.play.feed import Ask
from game.rules import Choose, Event, Kind
from game.rules.cards import BLACK_CHIP, CARDS, HAND, HIDDEN, L, kinds, score_chips
from game.rules.moves import Move, Verb
from game.ui.art import cards, chips, shapes
from game.ui.art.acting import Act
from game.ui.art.frame import Frame
from game.ui.art.pictures import dimmed, drawing
from game.ui.art.theme import Size
from game.ui.table import acting
from game.ui.table.board import Board
from game.ui.table.buttons import Answers, Spec, button_row
from game.ui.table.dice_set import DiceSet
from game.ui.table.layout import Needs
from game.ui.table.motion import between, ease, resized, stagger
from game.ui.table.picture import Company, Picture, Style
from game.ui.table.playback import THROW_SHARE
from game.ui.widgets.boxes import Control, Sheet

_TUCKED_BELOW = 0.72
"""Of a card's width: where less shows, its number moves to the corner."""
_FLIPS = (Kind.ROLLED, Kind.TURN, Kind.QUIT, Kind.ROUND_ENDED)
_FLIPS_AFTER_THE_THROW = 0.65
_FLYING_CHIP = 84
_GOOD_NEWS = (Kind.DISCARDED, Kind.THREE_LLAMAS, Kind.RETURNED_CHIP, Kind.WENT_OUT)
_BAD_NEWS = (Kind.BUST, Kind.PASSED, Kind.TOOK_CARD)
_FEELINGS_LAST = 1.0
_LLAMAS = {Kind.THREE_LLAMAS: "llama-cheer", Kind.WENT_OUT: "llama-cheer", Kind.BUST: "llama-oops"}


def offered(picture: Picture[L], verb: Verb) -> str:
    """The cards that a person may discard, or take, just now."""
    if not (picture.ask and isinstance(picture.ask.prompt, Choose)):
        return ""
    moves = [Move.parse(move) for move in picture.ask.prompt.moves]
    return "".join(move.card for move in moves if move.verb == verb)


class LamaBoard(Board[L]):
    def __init__(self, company: Company, style: Style, dice: DiceSet, middle: Size) -> None:
        super().__init__(company, style, dice, Needs(True, middle, buttons=True))
        self.card_height = max(8, self.layout.holdings[0].height)
        self._hands: dict[int, tuple[tuple[str, float, str], Frame]] = {}

    # What each way to play adds.

    def draw_middle(self, frame: Frame, picture: Picture[L]) -> None:
        raise NotImplementedError

    def discard_spot(self, picture: Picture[L], event: Event[L]) -> Rect:
        raise NotImplementedError

    def face_up(self, state: L, seat: int) -> str:
        """A hand as it lies on the table."""
        return state.hands[seat]

    def warm_up(self) -> Iterator[object]:
        for card in CARDS + HIDDEN:
            yield [dimmed(cards.lying(card, self.card_height, tucked)) for tucked in (False, True)]
            yield dimmed(cards.lying(card, self.layout.middle.height))
        for mood in dict.fromkeys(_LLAMAS.values()):
            self._llama(Frame(), mood, 0)
            yield None
        yield [chips.chip(colour, 0, self.look.px(_FLYING_CHIP)) for colour in ("white", "black")]

    def slot(self, index: int, count: int) -> Rect:
        """One of the places side by side in the middle."""
        middle = self.layout.middle
        height = max(8, middle.height)
        centre = (middle.left + middle.width * (index + 0.5) / count, middle.centery)
        return Rect(0, 0, cards.lying_width(height), height).move_to(center=centre)

    def draw_empty(self, frame: Frame, slot: Rect) -> None:
        theme = self.look.theme
        frame.put(
            shapes.plate(slot.size, slot.height // 12, theme.well, theme.edge, self.look.px(2)), center=slot.center
        )

    def hand_spots(self, seat: int, hand: str) -> list[Rect]:
        """In a hand too long to spread, cards of a kind lie on each other."""
        box = self.layout.holdings[seat]
        stacked = len(hand) > len(CARDS) and HIDDEN not in hand
        columns = len(kinds(hand)) if stacked else len(hand)
        width = cards.lying_width(self.card_height)
        step = min(width + self.look.px(4), (box.width - width) / max(1, columns - 1))
        left = box.centerx - (width + step * (columns - 1)) / 2
        spots = []
        for index, card in enumerate(hand):
            column = kinds(hand).index(card) if stacked else index
            under = hand[index + 1 :].count(card) if stacked else 0
            spots.append(Rect(left + step * column, box.top - under * self.look.px(9), width, self.card_height))
        return spots

    def counts(self, picture: Picture[L]) -> tuple[int, ...]:
        beat = picture.beat
        leaves_at_once = beat and (beat.kind is Kind.RETURNED_CHIP or self.still)
        return beat.after.state.scores if beat and leaves_at_once else picture.state.scores

    def reactions(self, picture: Picture[L]) -> dict[int, Act]:
        acts = {}
        for beat in (*picture.done, picture.beat):
            if beat and beat.event and picture.age(beat) < _FEELINGS_LAST:
                if beat.kind in _GOOD_NEWS:
                    acts[beat.event.seat] = acting.hopping(acting.CHEERING, picture.clock - beat.starts)
                elif beat.kind in _BAD_NEWS:
                    acts[beat.event.seat] = acting.SLUMPED
        return acts

    def draw_felt(self, frame: Frame, picture: Picture[L]) -> None:
        for seat, score in enumerate(self.counts(picture)):
            hand, squeeze = self._lying_hand(picture, seat)
            raised = offered(picture, Verb.DISCARD) if seat == picture.state.turn else ""
            key = (hand, squeeze, raised)
            if seat not in self._hands or self._hands[seat][0] != key:
                self._hands[seat] = (key, self._hand(seat, hand, squeeze, raised))
            frame += self._hands[seat][1]
            self._purse(frame, seat, score)
        if picture.interlude is None and picture.kind is not Kind.WON:
            self.draw_middle(frame, picture)

    def _lying_hand(self, picture: Picture[L], seat: int) -> tuple[str, float]:
        """The cards, and how much of their width shows as they turn over."""
        beat = picture.beat
        before = self.face_up(picture.state, seat)
        if picture.kind is Kind.WON:
            return "", 1
        if beat is None or beat.event is None:
            return before, 1
        after = self.face_up(beat.after.state, seat)
        if self.still and beat.kind is not Kind.ROLLED:
            return after, 1
        if beat.kind is Kind.DEALT:
            return "", 1
        if beat.kind is Kind.DISCARDED:
            return after, 1
        if beat.kind not in _FLIPS or before == after:
            return before, 1
        flip = min(1.0, picture.progress * 2)
        if beat.kind is Kind.ROLLED:
            flip = max(0.0, (picture.progress - _FLIPS_AFTER_THE_THROW) / (1 - _FLIPS_AFTER_THE_THROW))
        squeeze = 1.0 if self.still else round(abs(math.cos(math.pi * flip)), 1)
        return after if flip > 0.5 else before, squeeze

    def _hand(self, seat: int, hand: str, squeeze: float, raised: str) -> Frame:
        look = self.look
        frame = Frame()
        spots = self.hand_spots(seat, hand)
        tucked = any(0 < b.left - a.left < a.width * _TUCKED_BELOW for a, b in pairwise(spots))
        for card, spot in zip(hand, spots, strict=True):
            picture = cards.lying(card, self.card_height, tucked)
            if card in raised:
                spot = spot.move(0, -look.px(8))
                halo = spot.inflate(look.px(10), look.px(10))
                frame.put(shapes.plate(halo.size, look.px(12), look.theme.gold), center=spot.center)
            elif raised:
                picture = dimmed(picture)
            frame.put(resized(picture, picture.width * squeeze, picture.height), center=spot.center)
        return frame

    def _purse(self, frame: Frame, seat: int, score: int) -> None:
        box = self.layout.places[seat].purse
        assert box
        width = max(4, box.width * 11 // 20)
        for colour, count, x in zip(("black", "white"), score_chips(score), (box.left, box.right - width), strict=True):
            if count:
                frame.put(chips.stacks(colour, count, width, (width, width * 2)), bottomleft=(x, box.bottom))

    def draw_dice(self, frame: Frame, picture: Picture[L]) -> None:
        beat = picture.beat
        lit = beat.event.die if beat and beat.event else None
        self.tray.draw_lying(frame, picture, lit, picture.state.spent)

    def draw_flights(self, frame: Frame, picture: Picture[L]) -> None:
        event = picture.beat.event if picture.beat else None
        t = picture.progress
        if event and event.kind in _LLAMAS:
            self._llama(frame, _LLAMAS[event.kind], t)
        if event is None or self.still:
            return
        if event.kind is Kind.DISCARDED:
            hand = picture.state.hands[event.seat]
            start = self.hand_spots(event.seat, hand)[max(0, hand.find(event.card))]
            self.fly(frame, event.card, start, self.discard_spot(picture, event), t, turning=HIDDEN in hand)
        elif event.kind is Kind.DEALT:
            self._deal(frame, event.after, t)
        elif event.kind in (Kind.PASSED, Kind.RETURNED_CHIP):
            purse = self.layout.places[event.seat].count
            x, y = between(self.layout.middle.center, purse.center, ease(t if event.kind is Kind.PASSED else 1 - t))
            piece = chips.chip("black" if event.amount == BLACK_CHIP else "white", 0, self.look.px(_FLYING_CHIP))
            frame.put(piece, center=(x, y - math.sin(math.pi * t) * self.look.px(60)))

    def _deal(self, frame: Frame, state: L, t: float) -> None:
        deck = Rect(0, 0, cards.lying_width(self.card_height), self.card_height).move_to(center=self.layout.tray.center)
        hands = [self.hand_spots(seat, hand) for seat, hand in enumerate(state.hands)]
        for index in range(HAND * state.seats):
            place, seat = divmod(index, state.seats)
            progress = stagger(t / THROW_SHARE, index, HAND * state.seats, 0.18)
            if progress >= 1:
                frame.put(
                    cards.lying(state.hands[seat][place], self.card_height, True), topleft=hands[seat][place].topleft
                )
            elif progress > 0:
                self.fly(frame, HIDDEN, deck, hands[seat][place], progress)

    def fly(self, frame: Frame, card: str, start: Rect, end: Rect, t: float, turning: bool = False) -> None:
        t = ease(t)
        height = start.height + (end.height - start.height) * t
        width = cards.lying_width(round(height)) * (abs(math.cos(math.pi * t)) if turning else 1)
        sharpest = end.height if t == 1 else max(start.height, end.height)
        picture = cards.lying(HIDDEN if turning and t < 0.5 else card, sharpest)
        x, y = between(start.center, end.center, t)
        frame.put(resized(picture, width, height), center=(x, y - math.sin(math.pi * t) * self.look.px(40)))

    def _llama(self, frame: Frame, mood: str, t: float) -> None:
        height = self.look.px(190)
        hop = 0 if self.still else abs(math.sin(t * math.pi * 3)) * (1 - t) * self.look.px(40)
        buttons = self.layout.buttons
        frame.put(drawing(mood, height, height), midtop=(buttons.centerx, buttons.top - self.look.px(24) - hop))

    def draw_choice(self, sheet: Sheet, picture: Picture[L], ask: Ask, answers: Answers) -> None:
        assert isinstance(ask.prompt, Choose)
        specs = []
        for move in (Move.parse(move) for move in ask.prompt.moves):
            play = partial(answers.play, move.text)
            label = self.text.move_label(move)
            if move.card:
                specs.append(Spec(move.text, label, partial(cards.card, move.card), play))
            else:
                specs.append(Spec(move.text, label, "cross" if move.verb == Verb.PASS else "check", play))
            for spot in self.spots_for(picture.state, move):
                sheet.controls.append(Control(f"table {move.text}", spot, play))
        button_row(sheet, self.layout.buttons, specs, ask.suggestion, 260)

    def spots_for(self, state: L, move: Move) -> list[Rect]:
        """Where on the table a move can be pressed: of a card that lies under the next, the part that shows."""
        if move.verb != Verb.DISCARD:
            return []
        hand = state.hands[state.turn]
        spots = self.hand_spots(state.turn, hand)
        showing = [spot.move_to(width=min(spot.width, after.left - spot.left)) for spot, after in pairwise(spots)]
        showing.append(spots[-1])
        return [spot for card, spot in zip(hand, showing, strict=True) if card == move.card and spot.width]

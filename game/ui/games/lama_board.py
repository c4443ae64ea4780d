"""Lama Dice on the table: hands, the pile or the row, and cards in flight."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from pygame import Rect

from game.advice.games.row_chances import chances
from game.language import _
from game.play.feed import Ask
from game.rules import Choose, Kind, PileState, RowState, lama_pile, lama_row
from game.rules.cards import BLACK_CHIP, CARDS, HAND, HIDDEN, score_chips
from game.rules.moves import Move, Verb
from game.rules.views import View
from game.ui.art import cards, chips, shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import dimmed, drawing, icon
from game.ui.art.theme import GAP, INK, SMALL, WHITE
from game.ui.table.board import Board
from game.ui.table.buttons import Answers, Spec, button_row
from game.ui.table.dice_set import DiceSet
from game.ui.table.motion import between, ease, resized, stagger
from game.ui.table.picture import Company, Picture, Style
from game.ui.table.playback import THROW_SHARE, Beat
from game.ui.table.prompts import roll_target
from game.ui.widgets.boxes import Control, Sheet
from game.words.games.registry import TEXTS

Lama = PileState | RowState
_BUST_STARTS = 0.3
_ASKEW = (5, -4)


def _face_up(state: Lama, seat: int) -> str:
    """A hand as it lies on the table."""
    turned = isinstance(state, RowState) and state.playing and seat in state.quit
    return HIDDEN * len(state.hands[seat]) if turned else state.hands[seat]


class LamaBoard(Board[Any]):
    def __init__(self, company: Company, style: Style, dice: DiceSet, pile: bool) -> None:
        super().__init__(
            company, style, dice, True, (450, 190) if pile else (860, 160), (560, 170) if pile else (660, 200), True
        )
        look = style.look
        layout = self.layout
        self.dice_sides = lama_pile.DICE if pile else lama_row.DICE
        self._head = round(layout.seats[0].height * 0.36)
        self.card_height = max(8, layout.seats[0].height - self._head - look.px(16))

    def warm_up(self, moving: bool) -> Iterator[object]:
        yield from super().warm_up(moving)
        for card in CARDS + HIDDEN:
            yield [dimmed(cards.card(card, self.card_height, tucked)) for tucked in (False, True)]
            yield dimmed(cards.card(card, self._slot(0, 1).height))
            yield cards.card(card, self.buttons.height - self.look.px(7) - self.look.px(8))
            yield [cards.tilted(card, self._slot(0, 1).height, angle) for angle in _ASKEW]
        for mood in ("llama-oops", "llama-cheer"):
            self._llama(Frame(), mood, 0)
            yield None
        self._score(Frame(), self._score_box(0), 11)
        yield [chips.chip(colour, 0, self.look.px(84)) for colour in ("white", "black")]

    def _hand(self, seat: int, count: int) -> list[Rect]:
        box, width = self.layout.seats[seat].inflate(-self.look.px(14), 0), cards.card_width(self.card_height)
        step = min(width + self.look.px(4), (box.width - width) / max(1, count - 1))
        left = box.centerx - (width + step * (count - 1)) / 2
        top = box.bottom - self.card_height - self.look.px(7)
        return [Rect(left + step * index, top, width, self.card_height) for index in range(count)]

    def _slot(self, index: int, count: int) -> Rect:
        height = max(8, self.middle.height)
        centre = (self.middle.left + self.middle.width * (index + 0.5) / count, self.middle.centery)
        return Rect(0, 0, cards.card_width(height), height).move_to(center=centre)

    def _row_slot(self, card: str) -> Rect:
        return self._slot(CARDS.index(card), len(CARDS))

    def _score_box(self, seat: int) -> Rect:
        box = self.layout.seats[seat]
        return Rect(0, box.top, self._head * 2.25, self._head).move_to(right=box.right - self.look.px(8))

    def draw(self, frame: Frame, picture: Picture[Any]) -> None:
        now = picture
        beat, t = now.beat, now.progress
        state = middle = now.state
        after = beat.after.state if beat else state
        kind, mover = (beat.kind, beat.event.seat) if beat and beat.event else (None, None)
        if beat and self.still and kind is not Kind.ROLLED:
            state = middle = after
        elif kind is Kind.TOOK_CARD or kind is Kind.DEALT:
            middle = after
        self.spotlight(frame, now)
        lit = self.targets(now)
        for seat in range(len(state.hands)):
            source = after if seat == mover and kind in (Kind.DISCARDED, Kind.RETURNED_CHIP) else state
            hand, squeeze = _face_up(source, seat), 1.0
            if kind is Kind.DEALT and not self.still:
                hand, source = "", after
            elif kind in (Kind.ROLLED, Kind.TURN, Kind.QUIT, Kind.ROUND_ENDED) and hand != _face_up(after, seat):
                flip = (
                    max(0.0, (t - 0.65) / 0.35)
                    if kind is Kind.ROLLED
                    else min(1.0, t * (1 if kind is Kind.TURN else 2))
                )
                hand = _face_up(after, seat) if flip > 0.5 else hand
                squeeze = 1.0 if self.still else round(abs(math.cos(math.pi * flip)), 1)
            raised = "".join(
                move.card for move in map(Move.parse, lit) if move.verb == Verb.DISCARD and seat == state.turn
            )
            quit = isinstance(source, RowState) and source.playing and seat in source.quit
            key = (hand, squeeze, source.scores[seat], self.odds_label(now, seat), raised, quit)
            self.cached_seat(frame, seat, key, partial(self._seat, seat, *key))
        if beat and beat.event is None:
            return
        if isinstance(middle, PileState):
            self._pile(frame, middle, kind is Kind.DEALT and t < 0.9)
        else:
            self._row(frame, now, middle, beat, t)
        if kind not in (Kind.ROLLED, Kind.WON):
            self._dice_and_marks(frame, now, state, beat.event.die if beat and beat.event else None)

    def _seat(
        self, seat: int, hand: str, squeeze: float, score: int, odds: str, raised: str, quit: bool, frame: Frame
    ) -> None:
        look, theme, box = self.look, self.theme, self.layout.seats[seat]
        frame.put(shapes.plate(box.size, look.px(20), theme.panel, self.colour(seat), look.px(3)), center=box.center)
        head = box.move_to(height=self._head)
        frame.put(shapes.plate(head.size, look.px(20), self.colour(seat)), center=head.center)
        face = frame.put(self.face(seat, self._head - look.px(2)), midleft=(head.left + look.px(4), head.centery))
        purse = self._score_box(seat)
        frame.put(
            self.name(seat, max(1, purse.left - face.right - look.px(8))),
            midleft=(face.right + look.px(4), head.centery),
        )
        self._score(frame, purse, score)
        spots = self._hand(seat, len(hand))
        tucked = len(spots) > 1 and spots[1].left - spots[0].left < spots[0].width * 0.72
        for card, spot in zip(hand, spots, strict=True):
            picture = cards.card(card, self.card_height, tucked)
            if card in raised:
                spot = spot.move(0, -look.px(6))
                frame.put(
                    shapes.plate(spot.inflate(look.px(12), look.px(12)).size, look.px(14), theme.gold),
                    center=spot.center,
                )
            elif raised:
                picture = dimmed(picture)
            frame.put(resized(picture, picture.width * squeeze, picture.height), center=spot.center)
        if quit:
            tag = Rect(0, 0, look.px(110), look.px(48)).move_to(
                center=(box.centerx, box.bottom - self.card_height // 2)
            )
            self.badge(frame, _("Out"), look.px(36), tag, theme.text, theme.panel)
        if odds:
            # Over the corner of the hand's mat would hide a card, so it stands just outside.
            tag = Rect(0, 0, look.px(104), look.px(38)).move_to(centerx=box.left + look.px(60))
            tag.centery = box.top - look.px(30) if box.bottom > look.size[1] - look.px(80) else box.bottom + look.px(24)
            self.badge(frame, odds, look.px(SMALL + 2), tag, INK, WHITE)

    def _score(self, frame: Frame, box: Rect, score: int) -> None:
        width = max(4, round(box.height * 0.52))
        tag = Rect(0, 0, box.width - 2 * width - self.look.px(6), box.height * 0.78).move_to(midright=box.midright)
        self.badge(frame, str(score), round(box.height * 0.62), tag, self.theme.text, self.theme.panel)
        x = tag.left - self.look.px(4)
        for colour, count in zip(("white", "black"), reversed(score_chips(score)), strict=True):
            if count:
                room = (width, round(width * 2))
                x = frame.put(
                    chips.stacks(colour, count, width, room), bottomright=(x, box.bottom - self.look.px(5))
                ).left

    def _empty(self, frame: Frame, slot: Rect) -> None:
        frame.put(
            shapes.plate(slot.size, slot.height // 12, self.theme.well, self.theme.edge, self.look.px(2)),
            center=slot.center,
        )

    def _pile(self, frame: Frame, state: PileState, dealing: bool) -> None:
        look, deck, top, token = self.look, *(self._slot(index, 3) for index in range(3))
        self._empty(frame, deck)
        for layer in range(min(4, math.ceil(len(state.draw) / 8))):
            frame.put(
                cards.card(HIDDEN, deck.height), topleft=(deck.left - look.px(3) * layer, deck.top - look.px(2) * layer)
            )
        self._empty(frame, top)
        for depth, card in enumerate("" if dealing else state.pile[-3:-1]):
            frame.put(cards.tilted(card, top.height, _ASKEW[depth]), center=top.center)
        if state.top and not dealing:
            frame.put(cards.card(state.top, top.height), center=top.center)
        # The free card: a star while it lasts, crossed out once used.
        free, size = state.free, look.px(SMALL)
        token = token.move_to(width=max(token.width, look.px(84))).move_to(centerx=token.centerx)
        frame.put(
            shapes.plate(
                token.size,
                token.height // 12,
                self.theme.panel,
                self.theme.gold if free else self.theme.edge,
                look.px(3),
            ),
            center=token.center,
        )
        lines: tuple[str, ...] = tuple((_("Free card") if free else _("Card used")).split())
        words = token.move_to(height=round(size * 2.2)).move_to(bottom=token.bottom - look.px(4))
        if words.top - token.top < look.px(30):
            lines, words = (
                (_("Free") if free else _("Used"),),
                words.move_to(height=size * 1.1).move_to(bottom=words.bottom),
            )
        mark = max(8, min(token.width * 2 // 3, words.top - token.top - look.px(8)))
        emblem = icon("star" if free else "cross", mark, self.theme.gold if free else self.theme.soft)
        frame.put(emblem, center=(token.centerx, (token.top + words.top) / 2 + look.px(3)))
        for index, line in enumerate(lines):
            frame.put(text.line(line, size, self.theme.text), center=(token.centerx, words.top + size * (0.55 + index)))

    def _row(self, frame: Frame, now: Picture[Any], state: RowState, beat: Beat[Any] | None, t: float) -> None:
        takes = self.targets(now)
        for card in CARDS:
            slot, there = self._row_slot(card), card in state.row
            if there and beat and beat.kind is Kind.BUST:
                there = self._bust_progress(t, state.row, card) <= 0
            if f"take {card}" in takes:
                frame.put(
                    shapes.plate(
                        slot.inflate(self.look.px(14), self.look.px(14)).size, self.look.px(16), self.theme.gold
                    ),
                    center=slot.center,
                )
            if there:
                picture = cards.card(card, slot.height)
                passed_over = f"take {card}" not in takes and any(Move.parse(move).verb == Verb.TAKE for move in takes)
                frame.put(dimmed(picture) if passed_over else picture, center=slot.center)
            else:
                self._empty(frame, slot)

    @staticmethod
    def _bust_progress(t: float, row: str, card: str) -> float:
        return stagger((t - _BUST_STARTS) / (1 - _BUST_STARTS), row.index(card), len(row), 0.35)

    def _dice_and_marks(self, frame: Frame, now: Picture[Any], state: Lama, lit: int | None) -> None:
        self.lying_dice(frame, now, state, lit, state.spent)
        for index in state.spent if state.faces else ():
            x, y = self.die_spot(index, len(state.faces))
            spot, size = (x + self.die_size * 0.36, y - self.die_size * 0.36), max(8, self.die_size * 2 // 5)
            frame.put(shapes.disc(size, INK), center=spot)
            frame.put(icon("check", size * 7 // 10, WHITE), center=spot)

    def draw_flights(self, frame: Frame, beat: Beat[Any], t: float) -> None:
        event, before, after = beat.event, beat.before.state, beat.after.state
        if event is None:
            return
        if event.kind in (Kind.THREE_LLAMAS, Kind.BUST, Kind.WENT_OUT):
            self._llama(frame, "llama-oops" if event.kind is Kind.BUST else "llama-cheer", t)
        if self.still:
            return
        seat, card = event.seat, event.card
        if event.kind is Kind.DISCARDED:
            hand = before.hands[seat]
            start = self._hand(seat, len(hand))[max(0, hand.find(card))]
            self._fly(
                frame,
                card,
                start,
                self._slot(1, 3) if isinstance(after, PileState) else self._die_box(event.die),
                t,
                HIDDEN in hand,
            )
        elif event.kind is Kind.TURNED_UP:
            self._fly(frame, card, self._slot(0, 3), self._slot(1, 3), t, True)
        elif event.kind in (Kind.TOOK_CARD, Kind.BUST):
            for each in card:
                progress = self._bust_progress(t, card, each) if event.kind is Kind.BUST else t
                end = self._hand(seat, len(after.hands[seat]))[after.hands[seat].index(each)]
                if progress > 0:
                    self._fly(frame, each, self._row_slot(each), end, progress)
        elif event.kind is Kind.DEALT:
            self._deal(frame, after, t)
        elif event.kind in (Kind.PASSED, Kind.RETURNED_CHIP):
            ends = (self.middle.center, self._score_box(seat).center)
            x, y = between(*ends, ease(t if event.kind is Kind.PASSED else 1 - t))
            piece = chips.chip("black" if event.amount == BLACK_CHIP else "white", 0, self.look.px(84))
            frame.put(piece, center=(x, y - math.sin(math.pi * t) * self.look.px(60)))

    def _die_box(self, index: int | None) -> Rect:
        height = self.die_size * 2 // 3
        return Rect(0, 0, cards.card_width(height), height).move_to(center=self.die_spot(index or 0, 3))

    def _deal(self, frame: Frame, state: Lama, t: float) -> None:
        seats = len(state.hands)
        deck = self._slot(0, 3) if isinstance(state, PileState) else self._slot(3, 7).move_to(center=self.tray.center)
        deck = Rect(0, 0, cards.card_width(self.card_height), self.card_height).move_to(center=deck.center)
        hands = [self._hand(seat, HAND) for seat in range(seats)]
        for index in range(HAND * seats):
            place, seat = divmod(index, seats)
            progress = stagger(t / THROW_SHARE, index, HAND * seats, 0.18)
            if progress > 0:
                self._fly(
                    frame, state.hands[seat][place] if progress >= 1 else HIDDEN, deck, hands[seat][place], progress
                )

    def _fly(self, frame: Frame, card: str, start: Rect, end: Rect, t: float, turning: bool = False) -> None:
        t = ease(t)
        height = start.height + (end.height - start.height) * t
        width = cards.card_width(round(height)) * (abs(math.cos(math.pi * t)) if turning else 1)
        source = end.height if t == 1 else max(start.height, end.height)
        picture = cards.card(HIDDEN if turning and t < 0.5 else card, source)
        x, y = between(start.center, end.center, t)
        frame.put(resized(picture, width, height), center=(x, y - math.sin(math.pi * t) * self.look.px(40)))

    def _llama(self, frame: Frame, mood: str, t: float) -> None:
        height = max(self.look.px(130), self.buttons.bottom - self.tray.top - self.die_size)
        hop = 0 if self.still else abs(math.sin(t * math.pi * 3)) * (1 - t) * self.look.px(40)
        frame.put(
            drawing(mood, height, height),
            midbottom=(self.buttons.centerx, self.buttons.bottom + self.look.px(GAP) - hop),
        )

    def targets(self, now: Picture[Any]) -> dict[str, list[Rect]]:
        prompt, state = now.waiting_for, now.state
        if not (now.ask and isinstance(prompt, Choose)):
            return {}
        hand = state.hands[prompt.seat]
        spots = self._hand(prompt.seat, len(hand))
        # Of a card that lies under the next, only the part that shows.
        showing = [
            spot.move_to(width=min(spot.width, after.left - spot.left)) for spot, after in pairwise(spots)
        ] + spots[-1:]
        found = {}
        for move in prompt.moves:
            verb, card = Move.parse(move).verb, Move.parse(move).card
            if verb == "take":
                found[move] = [self._row_slot(card)]
            elif verb == "discard":
                found[move] = [spot for held, spot in zip(hand, showing, strict=True) if held == card]
        return found

    def draw_choice(self, sheet: Sheet, picture: Picture[Any], ask: Ask, answers: Answers) -> None:
        assert isinstance(ask.prompt, Choose)
        words = TEXTS[self.company.setup.game]
        if Verb.ROLL in ask.prompt.moves:
            self._roll_or_quit(sheet, picture, ask, answers)
            return
        specs = []
        for move in map(Move.parse, ask.prompt.moves):
            emblem = "cross" if move.verb == Verb.PASS else "check"
            specs.append(
                Spec(
                    move.text,
                    words.move_label(move),
                    partial(cards.card, move.card) if move.card else emblem,
                    partial(answers.play, move.text),
                )
            )
        button_row(sheet, self.buttons, specs, ask.suggestion, 260)
        for target, spots in self.targets(picture).items():
            sheet.controls += [Control(f"table {target}", spot, partial(answers.play, target)) for spot in spots]

    def _roll_or_quit(self, sheet: Sheet, picture: Picture[Any], ask: Ask, answers: Answers) -> None:
        look = self.look
        area = self.roll_area(whole=not picture.coached)
        if self.middle.bottom <= self.tray.top:
            area = area.move_to(width=min(self.arena.width, area.width * 5 // 4)).move_to(center=area.center)
        area = self.roll_box(area)
        quit = area.move_to(width=max(look.px(130), area.width // 4)).move_to(right=area.right)
        roll = area.move_to(width=max(8, quit.left - area.left - look.px(26)))
        roll_target(sheet.frame, self, ask.seat, ask.countdown, roll, ask.suggestion == Verb.ROLL)
        sheet.controls.append(Control(Verb.ROLL, roll, partial(answers.play, Verb.ROLL)))
        button_row(sheet, quit, [Spec(Verb.QUIT, _("Sit out"), None, partial(answers.play, Verb.QUIT))], ask.suggestion)
        if picture.coached:
            draw_chances(sheet.frame, self, picture.view)


def draw_chances(frame: Frame, board: Board[Any], view: View[RowState]) -> None:
    """The coach's exact chances for a roll in the llama row."""
    look, found = board.look, chances(view)
    shares = {
        _("Discard"): found.discard,
        _("Take"): found.take,
        _("Bust"): found.bust,
        _("3 llamas"): found.three_llamas,
    }
    width = min(look.px(220), board.buttons.width // len(shares))
    for index, (name, chance) in enumerate(shares.items()):
        box = board.buttons.move_to(width=width - look.px(8))
        box.centerx = round(board.buttons.centerx + (index - 1.5) * width)
        frame.put(shapes.plate(box.size, look.px(18), board.theme.panel), center=box.center)
        frame.put(text.line(name, look.px(SMALL), board.theme.soft), center=(box.centerx, box.top + box.height * 0.26))
        figure = text.line(f"{chance:.1%}".replace(".0%", "%"), look.px(40), board.theme.gold)
        frame.put(figure, center=(box.centerx, box.top + box.height * 0.7))

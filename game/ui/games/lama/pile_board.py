"""The middle of the table in the pile game: the free card's token, the two piles, and the cards that would fit."""

import math
from collections.abc import Iterator

from pygame import Rect

from game.play.setup import Setup
from game.rules import Choose, Event, Kind, PileState
from game.rules.cards import CARDS, HIDDEN
from game.rules.lama_pile import PASS_MOVE
from game.ui.art import cards, shapes
from game.ui.art.frame import Frame, Kept
from game.ui.art.text import text
from game.ui.art.theme import INK, SMALL
from game.ui.table.dice_set import DiceSet
from game.ui.table.layout.layout import Layout, Needs
from game.ui.table.playback.picture import Picture, Style
from game.ui.table.seats import badge
from game.ui.widgets.boxes import Sheet
from game.words.games.lama import PileText
from game.words.language import _, pgettext

from . import choice, coach
from .board import LamaBoard
from .coach import Speech
from .costs import draw_offers
from .flights import fly

NEEDS = Needs(cards=True, middle=(680, 160), buttons=True)
_ASKEW = (6, -5)
"""Degrees, of the two discards that show under the top one."""
_CARDS_A_LAYER = 8
_MOST_LAYERS = 4
_TOP_CARD_DEALT = 0.9
_TURNING_UP = 0.45
"""Of its beat; in the rest the new card is looked at."""
_GAP = 18
_WORD = 38
"""The height of a word under or over a picture."""


class PileBoard(LamaBoard[PileState]):
    text: PileText

    def __init__(self, setup: Setup, style: Style, dice: DiceSet, layout: Layout) -> None:
        super().__init__(setup, style, dice, layout)
        self._piles = Kept(self._draw_piles)  # they are the same for most of a turn
        middle = self.layout.middle
        gap = self.look.px(_GAP)
        height = max(8, middle.height)
        self._top = Rect(0, 0, cards.lying_width(height), height).move_to(center=middle.center)
        self._deck = self._top.scale_by(0.8).move_to(right=self._top.left - gap)
        self._deck.width = cards.lying_width(self._deck.height)
        self._token = middle.move_to(width=max(8, self._deck.left - middle.left - gap // 2))
        self._fits = middle.move_to(left=self._top.right + gap, width=max(8, middle.right - self._top.right - gap))

    def warm_up(self) -> Iterator[object]:
        yield from super().warm_up()
        yield cards.lying(HIDDEN, self._deck.height)
        for free in (True, False):
            self._draw_token(Frame(), free)
            yield None
        for card in CARDS:
            yield [cards.lying(card, self._top.height, degrees=degrees) for degrees in _ASKEW]
            self._draw_fits(Frame(), card)
            yield None

    def discard_spot(self, picture: Picture[PileState], event: Event[PileState]) -> Rect:
        return self._top

    def draw_middle(self, frame: Frame, picture: Picture[PileState]) -> None:
        beat = picture.beat
        dealing = picture.kind is Kind.DEALT
        turned = picture.kind is Kind.TURNED_UP and (self.still or picture.progress >= _TURNING_UP)
        settled = beat and (dealing or turned or (self.still and beat.kind is not Kind.ROLLED))
        state = beat.after.state if beat and settled else picture.state
        new = turned or (picture.kind in (None, Kind.TURN) and self._turned_up(picture) is not None)
        self._piles(frame, state, dealing and picture.progress < _TOP_CARD_DEALT, new)

    def _draw_piles(self, frame: Frame, state: PileState, dealing: bool, new: bool) -> None:
        self.draw_empty(frame, self._deck)
        for layer in range(min(_MOST_LAYERS, math.ceil(len(state.draw) / _CARDS_A_LAYER))):
            spot = self._deck.move(0, -self.look.px(4) * layer)
            frame.put(cards.lying(HIDDEN, spot.height), topleft=spot.topleft)
        if not state.top or dealing:
            return
        for card, degrees in zip(state.pile[-3:-1], _ASKEW, strict=False):
            frame.put(cards.lying(card, self._top.height, degrees=degrees), center=self._top.center)
        if new:
            halo = self._top.inflate(self.look.px(16), self.look.px(16))
            frame.plate(halo, self.look.px(20), self.look.theme.gold)
        frame.put(cards.lying(state.top, self._top.height), center=self._top.center)
        if new:
            tag = Rect(0, 0, self.look.px(96), self.look.px(_WORD)).move_to(midbottom=self._top.midtop)
            tag.y += self.look.px(10)
            badge(frame, self.look, pgettext("card", "New!"), self.look.px(SMALL), tag, INK, self.look.theme.gold)
        if state.playing:
            self._draw_fits(frame, self.text.guide.fits(state))
            self._draw_token(frame, state.free)

    def _turned_up(self, picture: Picture[PileState]) -> Event[PileState] | None:
        """Until the next roll."""
        if picture.kind is Kind.TURN and not any(beat.kind is Kind.TURNED_UP for beat in picture.done):
            return None
        return next((event for event in picture.last_turn if event.kind is Kind.TURNED_UP), None)

    def _draw_fits(self, frame: Frame, fitting: str) -> None:
        """Small, and in a bubble that points at the pile, so that they aren't taken for cards in play."""
        look = self.look
        theme = look.theme
        word = look.px(_WORD)
        pad = look.px(10)
        # Translators: over the two cards that may be played next, in very little room.
        label = text.fitted(_("These fit"), look.px(SMALL), look.px(SMALL), self._fits.width - pad, theme.text)
        height = max(8, min(look.px(92), self._fits.height - word - pad))
        width = max(label.width, 2 * cards.card_width(height) + pad) + 3 * pad
        box = Rect(0, 0, min(width, self._fits.width), height + word + pad).move_to(midleft=self._fits.midleft)
        frame.plate(box, look.px(26), theme.panel, theme.soft, look.px(2))
        frame.put(shapes.arrow(look.px(40), theme.gold, (1, 0), (0, 0)), center=box.move(-pad // 2, pad).midleft)
        frame.put(label, center=(box.centerx, box.top + word * 0.55))
        for index, card in enumerate(fitting):
            x = box.centerx + (index - 0.5) * (cards.card_width(height) + pad)
            frame.put(cards.card(card, height), midtop=(x, box.top + word))

    def _draw_token(self, frame: Frame, free: bool) -> None:
        look = self.look
        box = self._token
        word = look.px(_WORD)
        size = max(8, min(look.px(76), box.height - word))
        top = box.centery - (size + word) // 2
        choice.draw_star(frame, look, size, (box.centerx, top + size // 2), free)
        # Translators: said of a die that has paid for a card.
        words = pgettext("one card needs no die", "1 free") if free else _("Used")
        tag = Rect(0, 0, look.px(104), word).move_to(midtop=(box.centerx, top + size))
        badge(frame, look, words, look.px(SMALL), tag, look.theme.text, look.theme.panel)

    def _must_pass(self, picture: Picture[PileState]) -> str:
        """Why, while the pass of a person who has no choice is coming or being paid for."""
        coming = isinstance(picture.waiting_for, Choose) and picture.ask is None
        if self.players[picture.state.turn].bot or not (coming or picture.kind is Kind.PASSED):
            return ""
        return self.text.guide.forced_pass(picture.state)

    def news(self, picture: Picture[PileState]) -> Speech | None:
        why = self._must_pass(picture)
        if why:
            return Speech(coach.SORRY, why, _("No card fits"))
        misfits = self.text.guide.misfit_links(picture.state) if picture.ask else ()
        if misfits and self.coach:
            why = self.text.guide.notes(picture.state)[misfits[0].place].words
            if self.coach.can_say(why):
                return Speech(coach.CALM, why)
        return super().news(picture)

    def caption(self, picture: Picture[PileState]) -> str:
        turned_up = self._turned_up(picture)
        if turned_up and picture.kind in (None, Kind.TURN):
            return self.text.caption(turned_up, self.cast.teams)
        return super().caption(picture)

    def draw_under_hand(self, frame: Frame, picture: Picture[PileState]) -> None:
        if picture.beat is None and picture.live and self._must_pass(picture):
            self.draw_wires(frame, picture)
            offer = choice.plain_offer(self.text, picture.state, PASS_MOVE, None)
            draw_offers(Sheet(self.look, frame), self.layout.buttons, [offer], "")
        else:
            super().draw_under_hand(frame, picture)

    def draw_flights(self, frame: Frame, picture: Picture[PileState]) -> None:
        super().draw_flights(frame, picture)
        event = picture.event
        if event and event.kind is Kind.TURNED_UP and not self.still and picture.progress < _TURNING_UP:
            fly(frame, self.look, event.card, self._deck, self._top, picture.progress / _TURNING_UP, turning=True)

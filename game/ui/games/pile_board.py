"""The middle of the table in the pile game: the draw pile, the discards and the free card."""

import math
from collections.abc import Iterator

from pygame import Rect

from game.language import _
from game.rules import Event, Kind, PileState
from game.rules.cards import CARDS, HIDDEN
from game.ui.art import cards, shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import icon
from game.ui.art.theme import SMALL
from game.ui.table.dice_set import DiceSet
from game.ui.table.picture import Company, Picture, Style

from .lama_board import LamaBoard

_MIDDLE = (560, 170)
_ASKEW = (6, -5)
"""Degrees, of the two discards that show under the top one."""
_CARDS_A_LAYER = 8
_MOST_LAYERS = 4
_TOP_CARD_DEALT = 0.9


class PileBoard(LamaBoard[PileState]):
    def __init__(self, company: Company, style: Style, dice: DiceSet) -> None:
        super().__init__(company, style, dice, _MIDDLE)
        self._deck = self.slot(0, 3)
        self._top = self.slot(1, 3)

    def warm_up(self) -> Iterator[object]:
        yield from super().warm_up()
        for card in CARDS:
            yield [cards.lying(card, self._top.height, degrees=degrees) for degrees in _ASKEW]

    def discard_spot(self, picture: Picture[PileState], event: Event[PileState]) -> Rect:
        return self._top

    def draw_middle(self, frame: Frame, picture: Picture[PileState]) -> None:
        beat = picture.beat
        dealing = picture.kind is Kind.DEALT
        settled = beat and (dealing or (self.still and beat.kind is not Kind.ROLLED))
        state = beat.after.state if beat and settled else picture.state
        self.draw_empty(frame, self._deck)
        for layer in range(min(_MOST_LAYERS, math.ceil(len(state.draw) / _CARDS_A_LAYER))):
            frame.put(
                cards.lying(HIDDEN, self._deck.height), topleft=self._deck.move(0, -self.look.px(4) * layer).topleft
            )
        self.draw_empty(frame, self._top)
        if state.top and not (dealing and picture.progress < _TOP_CARD_DEALT):
            for card, degrees in zip(state.pile[-3:-1], _ASKEW, strict=False):
                frame.put(cards.lying(card, self._top.height, degrees=degrees), center=self._top.center)
            frame.put(cards.lying(state.top, self._top.height), center=self._top.center)
        self._free_card(frame, state.free)

    def _free_card(self, frame: Frame, free: bool) -> None:
        """A star while it lasts, crossed out once used."""
        look = self.look
        theme = look.theme
        token = self.slot(2, 3)
        token = token.move_to(width=max(token.width, look.px(150))).move_to(centerx=token.centerx)
        edge = theme.gold if free else theme.edge
        frame.put(shapes.plate(token.size, token.height // 3, theme.panel, edge, look.px(3)), center=token.center)
        words = token.move_to(height=look.px(40)).move_to(bottom=token.bottom - token.height // 8)
        mark = max(8, words.top - token.top - look.px(16))
        emblem = icon("star" if free else "cross", mark, theme.gold if free else theme.soft)
        frame.put(emblem, midbottom=words.midtop)
        frame.write(_("Free card") if free else _("Used"), look.px(SMALL), look.px(SMALL), theme.text, words)

    def draw_flights(self, frame: Frame, picture: Picture[PileState]) -> None:
        super().draw_flights(frame, picture)
        event = picture.beat.event if picture.beat else None
        if event and event.kind is Kind.TURNED_UP and not self.still:
            self.fly(frame, event.card, self._deck, self._top, picture.progress, turning=True)

"""Everyone's cards: small before each player, and fanned large for the one on turn."""

import math
from collections.abc import Iterator
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.rules.cards import CARDS, HAND, HIDDEN, kinds
from game.ui.art import cards
from game.ui.art.frame import Frame, Kept
from game.ui.art.theme import Look
from game.ui.table.layout.layout import Layout
from game.ui.table.motion import between, ease

from .fan import ANGLES, TUCKED_BELOW, Fan


def stretched(picture: Surface, width: float, height: float) -> Surface:
    """Roughly, since it is moving and there are many."""
    size = (max(1, round(width)), max(1, round(height)))
    return picture if size == picture.size else pygame.transform.scale(picture, size)


class Hands:
    def __init__(self, look: Look, layout: Layout) -> None:
        assert layout.hand
        self._look = look
        self._holdings = layout.holdings
        self.fan = Fan(layout.hand)
        self.card_height = max(8, layout.holdings[0].height)
        self._lying = [Kept(self._draw_lying) for _holding in layout.holdings]

    def warm_up(self) -> Iterator[object]:
        height = self.fan.height
        for held in self.fan.spread(HIDDEN * HAND):
            yield self.fan.picture(held)
        for degrees in ANGLES:
            yield cards.rim(height, degrees, self._look.theme.gold)
        for card in CARDS + HIDDEN:
            for tucked in (True, False):
                yield cards.lying(card, self.card_height, tucked)
                yield cards.card(card, height, tucked)

    def spots(self, seat: int, hand: str) -> list[Rect]:
        """Before the player. In a hand too long to spread, cards of a kind lie on each other."""
        box = self._holdings[seat]
        stacked = len(hand) > len(CARDS) and HIDDEN not in hand
        columns = len(kinds(hand)) if stacked else len(hand)
        width = cards.lying_width(self.card_height)
        step = min(width + self._look.px(4), (box.width - width) / max(1, columns - 1))
        left = box.centerx - (width + step * (columns - 1)) / 2
        spots = []
        for index, card in enumerate(hand):
            column = kinds(hand).index(card) if stacked else index
            under = hand[index + 1 :].count(card) if stacked else 0
            spots.append(Rect(left + step * column, box.top - under * self._look.px(8), width, self.card_height))
        return spots

    def draw_lying(self, frame: Frame, seat: int, hand: str) -> None:
        self._lying[seat](frame, seat, hand)

    def _draw_lying(self, frame: Frame, seat: int, hand: str) -> None:
        spots = self.spots(seat, hand)
        tucked = any(0 < b.left - a.left < a.width * TUCKED_BELOW for a, b in pairwise(spots))
        for card, spot in zip(hand, spots, strict=True):
            frame.put(cards.lying(card, self.card_height, tucked and spot.left < spots[-1].left), center=spot.center)

    def draw_fan(
        self, frame: Frame, hand: str, playable: str | None = None, later: str = "", squeeze: float = 1
    ) -> None:
        """With `playable`, those kinds stand out and all but the `later` ones are dull."""
        for held in self.fan.spread(hand, playable or ""):
            picture = self.fan.picture(held)
            if playable is not None and held.card in playable:
                frame.put(cards.rim(held.box.height, held.degrees, self._look.theme.gold), center=held.box.center)
            elif playable is not None and held.card not in later:
                picture = self.fan.picture(held, dull=True)
            frame.put(stretched(picture, picture.width * squeeze, picture.height), center=held.box.center)

    def draw_turning(self, frame: Frame, before: str, after: str, t: float) -> None:
        squeeze = round(abs(math.cos(math.pi * t)), 1)
        self.draw_fan(frame, after if t > 0.5 else before, squeeze=squeeze)

    def draw_lifted(self, frame: Frame, seat: int, hand: str, t: float) -> None:
        """On its way from the felt, at 0, to the fan, at 1."""
        t = ease(t)
        if t == 0:
            self.draw_lying(frame, seat, hand)
            return
        for held, spot in zip(self.fan.spread(hand), self.spots(seat, hand), strict=True):
            picture = self.fan.picture(held)
            scale = spot.height / held.box.height * (1 - t) + t
            centre = between(spot.center, held.box.center, t)
            frame.put(stretched(picture, picture.width * scale, picture.height * scale), center=centre)

    def draw_without(self, frame: Frame, hand: str, place: int) -> None:
        """The fan, with a gap where a card has just left it."""
        for index, held in enumerate(self.fan.spread(hand)):
            if index != place:
                frame.put(self.fan.picture(held), center=held.box.center)

"""The evening's sums as lists: each person's net, and who pays whom."""

from collections.abc import Sequence
from itertools import groupby

import pygame
from pygame import Rect, Surface

from game.evening.money import wording
from game.evening.money.ledger import Balance, Ledger, Payment
from game.people.person import Person
from game.people.seat import MOST_PEOPLE, Seat
from game.play.bets import OUTSIDE_HOST
from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.pictures import avatar, icon
from game.ui.art.text import names, text
from game.ui.art.text.fonts import drawable
from game.ui.art.theme import BODY, INK, SMALL, Colour, Look, Size, Theme
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Sheet, Text
from game.ui.widgets.people import Name, largest_name, write_from_left
from game.words import settling
from game.words.language import _

_MOST_WITH_LARGE_LINES = 6
_MOST_PAYMENTS_APART = 9
"""In a longer list, those who pay one person the same amount share a card."""
_FEW_PAYERS = 2
_PAYER_WIDTH = 280
_HUGE = 58
_LARGE = 42
_FACE = 1.6
"""Times the size of the type."""
_OVERSAMPLING = 2


def shown_name(person: Person) -> str:
    """One that no installed font can draw leaves it to the animal to say who is meant."""
    name = settling.name(person)
    return name if drawable(name) else _("Player")


def face(person: Person, size: int, theme: Theme) -> Surface:
    if person == OUTSIDE_HOST:
        return icon("home", size * 3 // 4, theme.gold)
    return avatar(Seat.of(person), size)


class _Named(Box):
    """An animal with a name beside it, which shrinks and then wraps."""

    grows = 1.0

    def __init__(self, person: Person, size: int) -> None:
        self._person = person
        self._size = size
        self._by_width: dict[int, Name] = {}
        """A list is measured many times over, at one look."""

    def _face(self, look: Look) -> int:
        return max(look.px(self._size * _FACE), look.em(self._size * 1.2))

    def _written(self, look: Look, width: int) -> Name:
        if width not in self._by_width:
            room = (max(1, width - self._face(look) - look.px(8)), self._face(look))
            self._by_width[width] = largest_name(shown_name(self._person), look.em(self._size), look.px(SMALL), room)
        return self._by_width[width]

    def height(self, look: Look, width: int) -> int:
        return max(self._face(look), names.name_size(*self._written(look, width))[1])

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        size = self._face(look)
        sheet.frame.put(face(self._person, size, look.theme), center=(rect.left + size // 2, rect.centery))
        spot = (rect.left + size + look.px(8), rect.centery)
        write_from_left(sheet.frame, *self._written(look, rect.width), look.theme.text, spot)


class _Strip(Box):
    """Boxes side by side on one plate. They never wrap, so that a list of strips has columns."""

    def __init__(self, *parts: tuple[float, Box]) -> None:
        """Each box comes after its share of the width."""
        self._parts = parts

    def _widths(self, look: Look, width: int) -> list[int]:
        room = width - 2 * look.px(12)
        whole = sum(share for share, _box in self._parts)
        return [max(1, int(room * share / whole)) for share, _box in self._parts]

    def height(self, look: Look, width: int) -> int:
        widths = self._widths(look, width)
        tallest = max(box.height(look, each) for (_share, box), each in zip(self._parts, widths, strict=True))
        return tallest + look.px(10)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        sheet.frame.put(shapes.plate(rect.size, look.px(16), look.theme.well), center=rect.center)
        left = rect.left + look.px(12)
        for (_share, box), width in zip(self._parts, self._widths(look, rect.width), strict=True):
            box.place(sheet, Rect(left, rect.top, width, rect.height))
            left += width


class _Figures(Box):
    """Amounts, one under the other at the right. They shrink rather than wrap."""

    def __init__(self, lines: Sequence[tuple[str, Colour]], size: int) -> None:
        self._lines = lines
        self._size = size

    def height(self, look: Look, width: int) -> int:
        return round(len(self._lines) * look.em(self._size) * text.LEADING)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        size = look.em(self._size)
        for index, (words, colour) in enumerate(self._lines):
            y = rect.centery + (index - (len(self._lines) - 1) / 2) * size * text.LEADING
            figure = text.fitted(words, size, look.px(SMALL), rect.width - look.px(8), colour)
            sheet.frame.put(figure, midright=(rect.right - look.px(4), y))


class _Arrow(Box):
    """An amount on its way from left to right."""

    def __init__(self, words: str, size: int) -> None:
        self._words = words
        self._size = size

    def height(self, look: Look, width: int) -> int:
        return round(look.em(self._size) * text.LEADING) + look.px(8)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        box = rect.inflate(-look.px(24), 0).move_to(height=self.height(look, 0)).move_to(center=rect.center)
        sheet.frame.put(_signpost(box.size, look.theme.gold), center=box.center)
        room = max(1, box.width - box.height // 2 - look.px(8))
        figure = text.fitted(self._words, look.em(self._size), look.px(SMALL), room, INK)
        sheet.frame.put(figure, center=(box.centerx - box.height // 8, box.centery))


@cached
def _signpost(size: Size, colour: Colour) -> Surface:
    """Drawn large and shrunk, for smooth edges."""
    width, height = (max(1, side) * _OVERSAMPLING for side in size)
    point = height * 2 // 5
    picture = Surface((width, height), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    corner = height // 5
    body = Rect(0, 0, width - point, height)
    pygame.draw.rect(picture, colour, body, border_top_left_radius=corner, border_bottom_left_radius=corner)
    pygame.draw.polygon(picture, colour, [body.topright, (width, height // 2), body.bottomright])
    return pygame.transform.smoothscale(picture, (width // _OVERSAMPLING, height // _OVERSAMPLING))


def _net_line(balance: Balance, size: int, theme: Theme) -> Box:
    figures = [(settling.signed(net), theme.gold if net.value > 0 else theme.warning) for net in balance.amounts]
    figures = figures or [(wording.net(balance), theme.soft)]
    return _Strip((5, _Named(balance.person, size)), (4, _Figures(figures, size)))


def net_lines(ledger: Ledger, theme: Theme) -> list[Box]:
    balances = ledger.balances
    if not balances:
        return [Text(_("Only computers have played."), align="centre")]
    size = _LARGE if len(balances) <= _MOST_WITH_LARGE_LINES else BODY
    return [_net_line(balance, size, theme) for balance in balances]


def _payment_line(payer: Box, payment: Payment, size: int) -> Box:
    return _Strip((4, payer), (3.4, _Arrow(settling.amount(payment.amount), size)), (4, _Named(payment.payee, size)))


def _card(alike: Sequence[Payment]) -> Box:
    """For several who pay one person the same amount."""
    # Translators: an arrow with the amount follows, then who gets it. The payers are listed below.
    heading = _payment_line(Text(_("Each of these pays"), BODY), alike[0], BODY)
    payers = [_Named(payment.payer, SMALL) for payment in alike]
    grid = Grid(payers, _PAYER_WIDTH, 6)
    return Panel(Column(heading, grid, gap=2), inner=True)


def payment_lines(ledger: Ledger, most_on_a_card: int = MOST_PEOPLE, huge: bool = False) -> list[Box]:
    """A short list is `huge` where it has a page to itself."""
    payments = ledger.payments
    if not payments:
        return [Text(_("Everyone is square: nobody owes anything."), _LARGE, align="centre")]
    if len(payments) <= _MOST_PAYMENTS_APART:
        size = BODY
        if len(payments) <= _MOST_WITH_LARGE_LINES:
            size = _HUGE if huge else _LARGE
        return [_payment_line(_Named(payment.payer, size), payment, size) for payment in payments]
    lines = []
    for _to, group in groupby(payments, lambda payment: (payment.payee, payment.amount)):
        alike = sorted(group, key=lambda payment: payment.payer.name.casefold())
        if min(len(alike), most_on_a_card) <= _FEW_PAYERS:
            lines += [_payment_line(_Named(payment.payer, BODY), payment, BODY) for payment in alike]
        else:
            lines += [_card(alike[start : start + most_on_a_card]) for start in range(0, len(alike), most_on_a_card)]
    return lines

"""After a round of Lama Dice: the cards left, and how they add up."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.language import _
from game.play.players import Player
from game.rules.cards import VALUE, LamaState, Tally, score_chips
from game.ui.art import cards, chips
from game.ui.art.pictures import avatar, dimmed
from game.ui.art.text import shown_names
from game.ui.art.theme import HEADING, SMALL, Look
from game.ui.widgets.boxes import Art, Box, Column, Panel, Row, Sheet, Text, picture
from game.ui.widgets.people import largest_name, write_from_left

_FEW = 4
_TUCKED_BELOW = 0.72
"""Of a card's width: where less shows, its number moves to the corner."""


def sum_rows(players: Sequence[Player], state: LamaState, returned: int, look: Look) -> Box:
    """`returned` is what the player who went out, if any, gave back."""
    theme = look.theme
    tall = 140 if len(players) <= _FEW else 104
    rows = []
    for player, name, tally, score in zip(players, shown_names(players), state.tallies, state.scores, strict=True):
        if returned and not tally.hand:
            change = _("{before} before, returns {points}").format(before=score + returned, points=returned)
        else:
            change = _("{before} before, plus {points}").format(before=score - tally.points, points=tally.points)
        row = Row(
            picture(tall, partial(avatar, player)),
            Art((round(220 * look.text_size), round(84 * look.text_size)), partial(_name, name)),
            Art((470, tall), partial(_cards, tally)),
            Column(Text(_working(tally)), Text(change, SMALL, theme.soft), gap=0, basis=330),
            Art((130, tall), partial(_chips, score)),
            Column(Text(str(score), 60, theme.gold, "right"), basis=110, grows=0),
        )
        rows.append(Panel(row, inner=True))
    return Panel(Column(*rows, gap=8))


def _working(tally: Tally) -> str:
    if not tally.counted:
        return _("No cards: 0")
    if len(tally.counted) == 1:
        return _("One card: {points}").format(points=tally.points)
    values = " + ".join(str(VALUE[card]) for card in tally.counted)
    return f"{values} = {tally.points}"


def _name(name: str, sheet: Sheet, rect: Rect) -> None:
    look = sheet.look
    lines, size = largest_name(name, look.em(HEADING), look.px(SMALL), rect.size)
    write_from_left(sheet.frame, lines, size, look.theme.text, rect.midleft)


def _cards(tally: Tally, sheet: Sheet, rect: Rect) -> None:
    height = min(rect.height, sheet.look.px(104))
    width = cards.card_width(height)
    step = min(width + sheet.look.px(4), (rect.width - width) / max(1, len(tally.hand) - 1))
    counted = list(tally.counted)
    for index, card in enumerate(tally.hand):
        face = cards.card(card, height, step < width * _TUCKED_BELOW)
        if card in counted:
            counted.remove(card)
        else:
            face = dimmed(face)
        sheet.frame.put(face, midleft=(rect.left + index * step, rect.centery))


def _chips(score: int, sheet: Sheet, rect: Rect) -> None:
    width = sheet.look.px(52)
    for index, (colour, count) in enumerate(zip(("black", "white"), score_chips(score), strict=True)):
        stack = chips.stacks(colour, count, width, (width, width * 2))
        sheet.frame.put(stack, midleft=(rect.left + index * width * 1.15, rect.centery))

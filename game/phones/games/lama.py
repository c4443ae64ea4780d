"""Both ways to play Lama Dice, on a phone."""

from typing import Any

from game.phones import pictures
from game.play.setup import Setup
from game.rules import PileState, RowState
from game.rules.cards import HIDDEN, L
from game.rules.moves import Move, Verb
from game.rules.views import View
from game.words import terms
from game.words.games.lama import LamaText
from game.words.games.lama_guide import Guide, Pay
from game.words.games.registry import TEXTS
from game.words.language import _, ngettext

from .part import Outlook, PhonePart, Piece, Shelf


def _guide(setup: Setup) -> Guide[Any]:
    text = TEXTS[setup.game]
    assert isinstance(text, LamaText)
    return text.guide


def _badge(outlook: Outlook[L], card: str) -> str:
    """The free card has its star, as on the big screen."""
    is_free = any(note.card == card and note.pay is Pay.FREE for note in _guide(outlook.setup).notes(outlook.state))
    return pictures.STAR if is_free else ""


def _cards(outlook: Outlook[L], cards: str, verb: Verb | None = None) -> tuple[Piece, ...]:
    """Those that an offered move with this verb would play can be tapped."""
    text = TEXTS[outlook.setup.game]
    offered = {move.card: move for move in map(Move.parse, outlook.moves) if move.verb == verb}
    pieces = []
    for card in cards:
        if card in offered:
            move = offered[card]
            pieces.append(Piece(pictures.card(card), text.advised(move, ()), move.text, badge=_badge(outlook, card)))
        else:
            label = _("A card, face down") if card == HIDDEN else text.face_name(card)
            pieces.append(Piece(pictures.card(card), label, dim=bool(offered)))
    return tuple(pieces)


class _LamaPart(PhonePart[L]):
    def run(self, setup: Setup, view: View[L]) -> tuple[str, ...]:
        run = _guide(setup).play_all(view.state)
        return run if len(run) > 1 else ()

    def button_label(self, outlook: Outlook[L], move: str) -> str:
        """With what the move costs, as on the big screen."""
        label = super().button_label(outlook, move)
        price = _guide(outlook.setup).price(outlook.state, move)
        return terms.dotted(label, price.words) if price else label

    def spent_dice(self, state: L) -> tuple[int, ...]:
        return state.spent

    def _hand(self, outlook: Outlook[L], kind: str = "cards") -> list[Shelf]:
        seat = outlook.seat
        if seat is None:
            return []
        score = outlook.state.scores[seat]
        points = ngettext("{count} point so far", "{count} points so far", score).format(count=score)
        hand = _cards(outlook, outlook.state.hands[seat], Verb.DISCARD)
        if not hand:
            return [Shelf("chips", points)]
        # Translators: the points from earlier rounds and passes, not those in the hand.
        return [Shelf(kind, terms.dotted(_("Your cards"), _("Score: {score}").format(score=score)), hand)]


class PilePart(_LamaPart[PileState]):
    def shelves(self, outlook: Outlook[PileState]) -> list[Shelf]:
        if not outlook.state.playing:
            return self._hand(outlook)
        return [Shelf("small", _("On the pile"), _cards(outlook, outlook.state.top)), *self._hand(outlook)]


class RowPart(_LamaPart[RowState]):
    def shelves(self, outlook: Outlook[RowState]) -> list[Shelf]:
        if not outlook.state.playing:
            return self._hand(outlook)
        row = _cards(outlook, outlook.state.row, Verb.TAKE)
        if any(piece.move for piece in row):
            return [*self._hand(outlook, "small"), Shelf("cards", _("The row"), row)]
        return [Shelf("small", _("The row"), row), *self._hand(outlook)]

    def skipped(self, state: RowState, seat: int) -> str:
        return _("You’re sitting out this round.") if seat in state.quit else ""

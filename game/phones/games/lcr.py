"""Left Center Right on a phone."""

from game.phones import pictures
from game.rules import LcrState
from game.rules.moves import Move
from game.words import terms
from game.words.games.lcr import LcrText
from game.words.language import _
from game.words.teams import seat_names

from .part import Outlook, PhonePart, Piece, Shelf

_MOST_CHIPS_PICTURED = 8


class LcrPart(PhonePart[LcrState]):
    def shelves(self, outlook: Outlook[LcrState]) -> list[Shelf]:
        if outlook.moves:
            return [Shelf("faces", "", tuple(self._victim(outlook, move) for move in outlook.moves))]
        if outlook.seat is None:
            return []
        count = outlook.state.chips[outlook.seat]
        pictured = range(min(count, _MOST_CHIPS_PICTURED))
        chips = tuple(Piece(pictures.chip(outlook.chip_style, number), "") for number in pictured)
        return [Shelf("chips", terms.chips(count), chips)]

    def _victim(self, outlook: Outlook[LcrState], move: str) -> Piece:
        players = outlook.setup.players
        take = Move.parse(move)
        chips = terms.chips(outlook.state.chips[take.seat])
        names = [seat.name for seat in seat_names(players)]
        label = terms.dotted(LcrText().advised(take, names), chips)
        return Piece(pictures.face(players[take.seat]), label, move, caption=f"{names[take.seat]}\n{chips}")

    def skipped(self, state: LcrState, seat: int) -> str:
        if seat in state.holders:
            return ""
        return _("You’re still in: a neighbour can pass you a chip.")

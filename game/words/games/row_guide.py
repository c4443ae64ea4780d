"""What the table explains in the llama row."""

from typing import NamedTuple

from game.advice.games.row_chances import THROWS
from game.rules import Event, Kind, RowState
from game.rules.cards import DISCARD_MOVES, kinds, without
from game.rules.lama_row import QUIT_MOVE, matching, outcome, points
from game.rules.moves import Move, Verb
from game.words.language import _, ngettext

from .lama_guide import CardNote, Guide, Pay, Price

_THROWS = frozenset(THROWS)


class Miss(NamedTuple):
    """What a roll may bring when no die matches the hand."""

    cards: str
    most: int
    """Points."""
    whole_row: bool
    """Any miss brings all of it."""


class RowGuide(Guide[RowState]):
    def bust(self, event: Event[RowState]) -> str:
        """Why the player had to take the whole row. Empty for any other kind of event."""
        if event.kind is not Kind.BUST:
            return ""
        if matching(event.card, event.after.unspent):
            return _("The last player in takes the whole row for one miss.")
        return _("No die matches a card in the hand or in the row.")

    def why_not_take(self, state: RowState) -> str:
        """For a card of the row that is not on offer."""
        if _may_discard(state):
            return _("A die matches one of your own cards, so the row stays where it is.")
        return _("No die shows this card.")

    def play_all(self, state: RowState, card: str = "") -> tuple[str, ...]:
        """Every card that a die matches, the dearest first."""
        hand = state.hands[state.turn]
        faces = state.unspent
        if not _may_discard(state) or card not in matching(hand, faces):
            return ()
        moves: list[str] = []
        while matching(hand, faces):
            played = matching(hand, faces)[-1]
            if card and not moves:
                played = card
            moves.append(DISCARD_MOVES[played])
            hand = without(hand, played)
            faces = without(faces, played)
        return tuple(moves)

    def price(self, state: RowState, move: str) -> Price | None:
        """Sitting out keeps the hand's points, and a card from the row adds its own."""
        parsed = Move.parse(move)
        if move == QUIT_MOVE:
            cards = kinds(state.hands[state.turn])
        elif parsed.verb == Verb.TAKE:
            cards = parsed.card
        else:
            return None
        cost = points(cards)
        return Price(cost, ngettext("Take {count} point", "Take {count} points", cost).format(count=cost), cards)

    def miss(self, state: RowState) -> Miss | None:
        """The worst that a roll could bring. None if every roll would do some good."""
        hand = state.hands[state.turn]
        outcomes = {outcome(hand, state.row, faces, state.alone) for faces in _THROWS}
        new = "".join(card for card in state.row if card not in hand)
        if Kind.BUST in outcomes:
            return Miss(state.row if state.alone else new, points(new), whole_row=state.alone)
        return Miss(new, points(new[-1]), whole_row=False) if Kind.TOOK_CARD in outcomes else None

    def warning(self, state: RowState) -> str:
        """For the last player in, before they roll."""
        if state.playing and state.alone and not state.faces and self.miss(state):
            return _("You are the last one in. One miss, and you take the whole row!")
        return ""

    def _note_after_roll(self, state: RowState, card: str) -> CardNote:
        die = state.die_showing(card)
        if die is not None and _may_discard(state):
            return CardNote(card, _("A die shows this card."), Pay.DIE, die)
        if die is not None:
            return CardNote(card, _("With three llamas, you play no card."))
        if card in state.faces:
            return CardNote(card, _("Each die plays one card, and no die is left for this one."))
        return CardNote(card, _("No die shows this card."))

    def _round_end_with_cards_left(self, state: RowState) -> str:
        if state.row:
            return _("Everyone is sitting out, so the round is over.")
        return _("The row is empty, so the round is over.")

    def _over_the_line(self, state: RowState, who: str, count: int) -> str:
        words = ngettext(
            # Translators: the form goes by how many people {who} names.
            "{who} has {number} points or more, so the game is over",
            "{who} have {number} points or more, so the game is over",
            count,
        )
        return words.format(who=who, number=state.limit)


def _may_discard(state: RowState) -> bool:
    return outcome(state.hands[state.turn], state.row, state.unspent, state.alone) is Kind.DISCARDED

"""How both ways to play Lama Dice look and sound."""

from collections.abc import Sequence
from types import MappingProxyType

from game.play.setup import Setup
from game.rules import Event, Kind, PileState, RowState
from game.rules.cards import LLAMA, L
from game.rules.lama_pile import face_for
from game.rules.moves import Move, Verb
from game.ui.table.dice_set import DiceSet
from game.ui.table.game_view import GameView, RoundSums
from game.ui.table.layout.layout import Needs
from game.ui.table.playback.playback import COMMON_TIMINGS, Timing
from game.words.games.lama import LamaText, PileText, RowText

from . import pile_board, row_board
from .sums import round_sums

_TIMINGS = COMMON_TIMINGS | {
    Kind.DEALT: Timing(2.0, ((0, "deal"), (0.45, "deal"))),
    Kind.DISCARDED: Timing(0.6, ((0.9, "card"),)),
    Kind.STOPPED: Timing(0.4, ((0, "keep"),)),
    Kind.PASSED: Timing(0.8, ((0.97, "chip"),)),
    Kind.TURNED_UP: Timing(1.8, ((0.45, "card"),)),
    Kind.QUIT: Timing(0.9, ((0.3, "card"),)),
    Kind.THREE_LLAMAS: Timing(1.6, ((0, "cheer"),), cheers=True),
    Kind.RETURNED_CHIP: Timing(1.0, ((0.97, "chip"),)),
    Kind.TOOK_CARD: Timing(0.75, ((0.9, "card"),)),
    Kind.BUST: Timing(3.6, ((0, "oops"), (0.55, "deal"))),
    Kind.WENT_OUT: Timing(1.3, ((0, "cheer"),), cheers=True),
    Kind.ROUND_ENDED: Timing(1.0, ((0, "card"),)),
}
_ROSETTES = {
    "catch-up": "comeback",
    "shedder": "cards",
    "finisher": "lucky",
    "llama": "llama",
    "brave": "brave",
    "patient": "clock",
    "collector": "generous",
    "out": "star",
    "player": "cards",
}
_KEYS: dict[str, str] = {Verb.ROLL: "r", Verb.QUIT: "q"}


class _LamaView(GameView[L]):
    timings = MappingProxyType(_TIMINGS)
    rosettes = MappingProxyType(_ROSETTES)
    text: LamaText[L]

    def is_tense(self, state: L) -> bool:
        return bool(self.text.guide.near_the_end(state))

    def is_a_blow(self, event: Event[L]) -> bool:
        return event.kind is Kind.BUST

    def key_for(self, move: Move) -> str:
        return move.card.lower() or _KEYS.get(move.verb, "")

    def round_sums(self, events: Sequence[Event[L]]) -> RoundSums:
        return round_sums(self.text.guide, events)


class PileView(_LamaView[PileState]):
    dice = DiceSet("123456", ("5", "3", "1"), {face_for(LLAMA): "6llama"}, typed={"l": face_for(LLAMA)})
    board = pile_board.PileBoard
    text = PileText()
    counting_seconds = 1.7

    def needs(self, setup: Setup) -> Needs:
        return pile_board.NEEDS


class RowView(_LamaView[RowState]):
    dice = DiceSet("123456L", ("llama", "2", "5"), {LLAMA: "llama"})
    board = row_board.RowBoard
    text = RowText()
    counting_seconds = 2.1
    auto_roll_helps = False

    def needs(self, setup: Setup) -> Needs:
        return row_board.NEEDS

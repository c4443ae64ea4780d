"""How both ways to play Lama Dice look and sound."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from game.play.setup import Setup
from game.rules import Event, Kind, PileState, RowState
from game.rules.cards import LLAMA, L
from game.rules.lama_pile import face_for
from game.rules.moves import Move, Verb
from game.ui.art import cards
from game.ui.art.pictures import drawing, menu_die
from game.ui.table.dice_set import DiceSet
from game.ui.table.game_view import GameView, RoundSums
from game.ui.table.playback.playback import COMMON_TIMINGS, Timing
from game.ui.widgets.tiles import Easel
from game.words.games.lama import LamaText, PileText, RowText

if TYPE_CHECKING:  # for start-up time: the menu has no use for these
    from game.ui.table.board import Board
    from game.ui.table.layout.layout import Layout, Needs
    from game.ui.table.playback.picture import Company, Style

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

    def key_for(self, move: Move) -> str:
        return move.card.lower() or _KEYS.get(move.verb, "")

    def round_sums(self, setup: Setup, events: Sequence[Event[L]]) -> RoundSums:
        from .sums import round_sums  # for start-up time: the menu needs only the tile

        return round_sums(setup.players, self.text, events)


class PileView(_LamaView[PileState]):
    sky = (128, 62, 170)
    dice = DiceSet("123456", ("5", "3", "1"), {face_for(LLAMA): "6llama"}, typed={"l": face_for(LLAMA)})
    text = PileText()
    counting_seconds = 1.7

    def paint_tile(self, chip_style: str, easel: Easel) -> None:
        for card, x, y, angle in (("3", -0.47, 0.04, 18), ("4", -0.19, -0.06, 6), (LLAMA, 0.13, -0.02, -12)):
            easel.frame.put(cards.tilted(card, easel.part(0.64), angle), center=easel.at(x, y))
        easel.frame.put(menu_die("numbers", easel.part(0.42)), center=easel.at(0.58, 0.23))

    def needs(self, setup: Setup) -> "Needs":
        from .pile_board import NEEDS  # for start-up time: the menu needs only the tile

        return NEEDS

    def board(self, company: "Company", style: "Style", layout: "Layout") -> "Board[PileState]":
        from .pile_board import PileBoard  # for start-up time: the menu needs only the tile

        return PileBoard(company, style, self.dice, layout)


class RowView(_LamaView[RowState]):
    sky = (206, 84, 62)
    dice = DiceSet("123456L", ("llama", "2", "5"), {LLAMA: "llama"})
    text = RowText()
    counting_seconds = 2.1
    auto_roll_helps = False

    def paint_tile(self, chip_style: str, easel: Easel) -> None:
        easel.frame.put(drawing("llama", easel.height, easel.part(0.92)), center=easel.at(0, 0.02))
        for card, x, angle in (("1", -0.62, 8), ("2", -0.4, -4), ("6", 0.62, -8), ("4", 0.4, 4)):
            easel.frame.put(cards.tilted(card, easel.part(0.44), angle), center=easel.at(x, 0.21))

    def needs(self, setup: Setup) -> "Needs":
        from .row_board import NEEDS  # for start-up time: the menu needs only the tile

        return NEEDS

    def board(self, company: "Company", style: "Style", layout: "Layout") -> "Board[RowState]":
        from .row_board import RowBoard  # for start-up time: the menu needs only the tile

        return RowBoard(company, style, self.dice, layout)

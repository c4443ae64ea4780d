"""The traits of both ways to play Lama Dice."""

from types import MappingProxyType

from game.rules import Kind, PileState, RowState
from game.rules.cards import L
from game.rules.moves import Move

from .traits import Feat, GameTraits, Rank, Timeline


class _LamaTraits(GameTraits[L]):
    def waits_for_tap(self, move: Move) -> bool:
        return bool(move.card)

    def counts(self, state: L) -> tuple[int, ...]:
        return state.scores

    def ranks(self, final: L, timeline: Timeline) -> list[Rank]:
        return [(score,) for score in final.scores]

    def feats(self, timeline: Timeline) -> list[Feat]:
        return [
            Feat("catch-up", _caught_up(timeline)),
            Feat("shedder", timeline.times(Kind.DISCARDED)),
            Feat("finisher", timeline.times(Kind.WENT_OUT)),
            Feat("llama", timeline.times(Kind.THREE_LLAMAS)),
            Feat("brave", timeline.times(Kind.BUST)),
            Feat("patient", timeline.times(Kind.PASSED)),
            Feat("collector", timeline.times(Kind.TOOK_CARD)),
            Feat("out", timeline.times(Kind.WENT_OUT), contest=False),
            Feat("player", timeline.times(Kind.DISCARDED), contest=False),
        ]

    def position(self, state: L) -> dict[str, object]:
        found: dict[str, object] = {"scores": list(state.scores)}
        if state.playing:
            found["hands"] = list(state.hands)
        return found


class PileTraits(_LamaTraits[PileState]):
    hidden_hands = True
    presets = MappingProxyType(
        {"lucky": {"stuck": "rescue", "lead": "next"}, "written": {"stuck": "pass", "lead": "first"}}
    )

    def position(self, state: PileState) -> dict[str, object]:
        found = super().position(state)
        if state.playing:
            found["top"] = state.top
        return found


class RowTraits(_LamaTraits[RowState]):
    def position(self, state: RowState) -> dict[str, object]:
        found = super().position(state)
        if state.playing:
            found["row"] = state.row
        return found


def _caught_up(timeline: Timeline) -> list[int]:
    """How many points nearer the lead each seat ended than it was at its worst."""
    leads = [min(scores) for scores in zip(*timeline.lines, strict=True)]
    gains = []
    for line in timeline.lines:
        gaps = [score - lead for score, lead in zip(line, leads, strict=True)]
        gains.append(max(gaps) - gaps[-1])
    return gains

"""The traits of Left Center Right."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from game.rules import Choose, Event, Kind, LcrState, Roll, RuleSet
from game.rules.core import dice_move

from .traits import Feat, GameTraits, Rank, Timeline

_SURVIVORS_TURNS = 3
_MOST_HOLDERS_NEAR_THE_END = 3
"""The roller, and two whose last chips two wilds could take."""


class LcrTraits(GameTraits[LcrState]):
    staked = True
    people_come_and_go = True
    takes_bets = True
    starter = "rotate"  # the later seats have the edge

    def counts(self, state: LcrState) -> tuple[int, ...]:
        return state.chips

    def final_counts(self, last_events: Sequence[Event[LcrState]]) -> tuple[int, ...]:
        # As the chips lay before the pot was handed over, which would dwarf all the rest.
        before_the_win = last_events[-2]
        return before_the_win.after.chips

    def ranks(self, final: LcrState, timeline: Timeline) -> list[Rank]:
        """After the winner, whoever held a chip longer is ahead."""
        return [
            (seat not in final.winners, -turns_lasted(line), -final.chips[seat])
            for seat, line in enumerate(timeline.lines)
        ]

    def feats(self, timeline: Timeline) -> list[Feat]:
        largest_stake = max(line[0] for line in timeline.lines)
        return [
            Feat("comeback", [_comeback(line) for line in timeline.lines]),
            Feat("generous", timeline.times(Kind.GAVE)),
            Feat("survivor", [_longest_on_one(line) for line in timeline.lines], _SURVIVORS_TURNS),
            Feat("pot", timeline.times(Kind.POTTED)),
            Feat("lucky", timeline.times(Kind.KEPT)),
            Feat("tower", [max(line) for line in timeline.lines], largest_stake + 1),
            Feat("bouncer", timeline.times(Kind.BACK_IN), contest=False),
            Feat("sharer", timeline.times(Kind.GAVE), contest=False),
            Feat("keeper", [min(line) for line in timeline.lines], contest=False),
            Feat("helper", timeline.times(Kind.POTTED), contest=False),
        ]

    def refill(self, before: LcrState, after: LcrState) -> tuple[int, ...]:
        grew = sum(after.chips) + after.pot > sum(before.chips) + before.pot
        return after.stakes if grew and after.seats == before.seats else ()

    def pot(self, state: LcrState) -> int:
        return state.pot

    def could_end(self, rules: RuleSet[LcrState], state: LcrState) -> bool:
        prompt = rules.prompt(state)
        if not isinstance(prompt, Roll) or len(state.holders) > _MOST_HOLDERS_NEAR_THE_END:
            return False
        for faces in combinations_with_replacement(dict.fromkeys(state.die), len(prompt.dice)):
            after, events = rules.apply(state, dice_move(faces))
            # Three wilds can win at any time, and if that counted, every roll would.
            out_of_the_blue = len(state.holders) > 2 and any(event.kind is Kind.THREE_WILDS for event in events)
            if _can_be_won(rules, after) and not out_of_the_blue:
                return True
        return False

    def position(self, state: LcrState) -> dict[str, object]:
        return {"chips": list(state.chips), "pot": state.pot}


def _can_be_won(rules: RuleSet[LcrState], state: LcrState) -> bool:
    """Already, or by the choices that are left in this turn."""
    prompt = rules.prompt(state)
    if isinstance(prompt, Choose):
        return any(_can_be_won(rules, rules.apply(state, move)[0]) for move in prompt.moves)
    return bool(state.winners)


def turns_lasted(line: Sequence[int]) -> int:
    """The last turn at whose start a seat had a chip."""
    return 1 + max((turn for turn, chips in enumerate(line) if chips), default=0)


def _comeback(line: Sequence[int]) -> int:
    """The most chips held after having none."""
    if 0 not in line:
        return 0
    return max(line[line.index(0) :])


def _longest_on_one(line: Sequence[int]) -> int:
    """The most turns in a row that began with one chip in hand."""
    longest = 0
    run = 0
    for chips in line[:-1]:
        run = run + 1 if chips == 1 else 0
        longest = max(longest, run)
    return longest

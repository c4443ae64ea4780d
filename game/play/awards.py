"""Who gets which award. Each is true, and nobody gets a second while a guest has none."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.play.games.traits import Feat

from .setup import Series

FAMILY = 8
"""The largest table at which everyone gets one in each game. More people than this are a crowd."""
MOST_AWARDS = 15
"""Of one game. Two games are then enough for the largest table."""
ENOUGH_AWARDS = 6
_CHAMPION = "champion"


class Award(NamedTuple):
    name: str
    seat: int
    amount: int


class Throw(NamedTuple):
    seat: int
    faces: Sequence[str]


def common_feats(throws: Sequence[Throw], places: Sequence[int], leavers: int = 0) -> list[Feat]:
    """Those of any game with dice. `places` has each seat's. Everyone either rolled or waited, so all earn one."""
    seats = range(len(places) + leavers)
    rollers = [throw.seat for throw in throws]
    rolls = [rollers.count(seat) for seat in seats]
    alike = Counter(throw.seat for throw in throws if len(throw.faces) > 1 and len(set(throw.faces)) == 1)
    winners = [seat for seat, place in enumerate(places) if place == 1]
    neighbours = [(winner + step) % len(places) for winner in winners for step in (-1, 1)]
    # In the llama row everyone can sit out every round, so that nothing is thrown at all.
    waited = [0 if rolls[seat] else max(1, len(throws)) for seat in seats]

    def only(name: str, chosen: Sequence[int]) -> Feat:
        return Feat(name, [1 if seat in chosen else 0 for seat in seats], contest=False)

    return [
        Feat("matcher", [alike[seat] for seat in seats]),
        Feat("busiest", rolls, least=2),
        only(_CHAMPION, winners),
        only("runner-up", [seat for seat, place in enumerate(places) if place == 2]),
        only("opener", rollers[:1]),
        only("closer", rollers[-1:]),
        only("neighbour", neighbours),
        Feat("roller", rolls, contest=False),
        Feat("sport", waited, contest=False),
    ]


class AwardList:
    """One game's awards, as they are decided. `feats` have the most interesting first."""

    def __init__(self, feats: Sequence[Feat]) -> None:
        self._feats = feats
        self._awards: list[Award] = []

    @property
    def awards(self) -> list[Award]:
        order = [feat.name for feat in self._feats]
        return sorted(self._awards, key=lambda award: order.index(award.name))

    def hold_contests(self, queue: Sequence[int], most_each: int, most: int) -> None:
        """Adds each contest that is still open and that has a best in the `queue` with room for it."""
        for feat in self._feats:
            if feat.contest and len(self._awards) < most and not self._times_given(feat):
                best = [seat for seat in queue if feat.earned_by(seat) and self._held_by(seat) < most_each]
                if best:
                    self._give(feat, best[0])

    def mention(self, queue: Sequence[int], most: int) -> None:
        """Gives each seat that has nothing yet what it did and the fewest others are praised for."""
        left = [seat for seat in queue if not self._held_by(seat)]
        while left and len(self._awards) < most:
            all_fit = len(self._awards) + len(left) <= most
            seat = left[0] if all_fit else min(left, key=self._dullness)
            self._give(self._mention_for(seat), seat)
            left.remove(seat)

    def _mention_for(self, seat: int) -> Feat:
        earned = [feat for feat in self._feats if not feat.contest and feat.earned_by(seat)]
        return min(earned, key=lambda feat: (feat.name != _CHAMPION, self._times_given(feat)))

    def _dullness(self, seat: int) -> tuple[int, ...]:
        """A winner has had their moment already."""
        feat = self._mention_for(seat)
        return feat.name == _CHAMPION, self._times_given(feat), self._feats.index(feat), -feat.amounts[seat]

    def _give(self, feat: Feat, seat: int) -> None:
        self._awards.append(Award(feat.name, seat, feat.amounts[seat]))

    def _times_given(self, feat: Feat) -> int:
        return sum(award.name == feat.name for award in self._awards)

    def _held_by(self, seat: int) -> int:
        return sum(award.seat == seat for award in self._awards)


def give_awards(
    feats: Sequence[Feat],
    winners: Collection[int],
    table: Sequence[Sequence[str]],
    held: Mapping[str, int],
    series: Series,
) -> list[tuple[Award, tuple[str, ...]]]:
    """Each award, with those of its seat who get it.

    `table` has the ids of each seat's people, and `held` how many awards each guest has had who has earned one this
    evening, in this game or before. Computers are not among those, so nobody waits for them.
    """
    waiting = {person for person, count in held.items() if not count}
    # Among equals, a winner has had a prize already.
    queue = sorted(range(len(table)), key=lambda seat: seat in winners)
    firsts = [seat for seat in queue if waiting.intersection(table[seat])]
    still_waiting = waiting.difference(*table)
    awards = AwardList(feats)
    is_crowd = len(table) > FAMILY or (series.is_final and len(held) > FAMILY)
    if is_crowd or still_waiting:
        # A game gives more than usual if that leaves nobody out by the end of the series.
        share = math.ceil(len(firsts) / max(1, series.length - series.number + 1))
        most = max(FAMILY, share) if share <= MOST_AWARDS else FAMILY
        awards.hold_contests(firsts, most_each=1, most=most)
        awards.mention(firsts, most)
        still_waiting = waiting.difference(*(table[award.seat] for award in awards.awards))
    if not still_waiting:
        if is_crowd:
            queue.sort(key=lambda seat: min(held.get(person, math.inf) for person in table[seat]))
        awards.hold_contests(queue, most_each=1, most=FAMILY)
        if not is_crowd:
            awards.mention(queue, FAMILY)
            awards.hold_contests(queue, most_each=2, most=ENOUGH_AWARDS)
    return [
        (award, tuple(person for person in table[award.seat] if person in waiting or not still_waiting))
        for award in awards.awards
    ]

"""Who gets which award. At a small table everyone gets one, and each is true."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.play.games.traits import Feat

MOST_AWARDS = 8
"""And so the largest table at which everyone gets one."""
_ENOUGH_AWARDS = 6
_MOST_EACH = 2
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


def give_awards(feats: Sequence[Feat], winners: Sequence[int], seats: int) -> list[Award]:
    """In the order of `feats`, which have the most interesting first."""
    # Among equals, a winner has had a prize already.
    queue = sorted(range(seats), key=lambda seat: seat in winners)
    contests = [feat for feat in feats if feat.contest]
    awards: list[Award] = []
    _hold_contests(contests, queue, awards, most_each=1, most=MOST_AWARDS)
    if seats <= MOST_AWARDS:
        for seat in queue:
            if not any(award.seat == seat for award in awards):
                awards.append(_mention(feats, seat, awards))
    _hold_contests(contests, queue, awards, most_each=_MOST_EACH, most=_ENOUGH_AWARDS)
    order = [feat.name for feat in feats]
    return sorted(awards, key=lambda award: order.index(award.name))


def _hold_contests(
    contests: Sequence[Feat], queue: Sequence[int], awards: list[Award], most_each: int, most: int
) -> None:
    """Adds to `awards` each contest that is still open and that has a best with room for it."""
    for feat in contests:
        if len(awards) >= most or any(award.name == feat.name for award in awards):
            continue
        held = Counter(award.seat for award in awards)
        best = [seat for seat in queue if feat.earned_by(seat) and held[seat] < most_each]
        if best:
            awards.append(Award(feat.name, best[0], feat.amounts[best[0]]))


def _mention(feats: Sequence[Feat], seat: int, awards: Sequence[Award]) -> Award:
    """For a seat that won no contest: something that it did, and that the fewest others are praised for."""
    given = Counter(award.name for award in awards)
    earned = [feat for feat in feats if not feat.contest and feat.earned_by(seat)]
    feat = min(earned, key=lambda feat: (feat.name != _CHAMPION, given[feat.name]))
    return Award(feat.name, seat, feat.amounts[seat])

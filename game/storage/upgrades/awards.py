"""The awards of a game that was finished before they were shared out over an evening."""

from collections.abc import Collection, Sequence

from game.play.awards import ENOUGH_AWARDS, FAMILY, Award, AwardList
from game.play.games.traits import Feat


def awards_as_shown(feats: Sequence[Feat], winners: Collection[int], seats: int) -> list[Award]:
    queue = sorted(range(seats), key=lambda seat: seat in winners)
    awards = AwardList(feats)
    awards.hold_contests(queue, most_each=1, most=FAMILY)
    if seats <= FAMILY:
        awards.mention(queue, FAMILY)
    awards.hold_contests(queue, most_each=2, most=ENOUGH_AWARDS)
    return awards.awards

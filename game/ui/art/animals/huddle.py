"""A team as one picture: a member in front, and the others close behind, all in the team's colour."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.people.seat import Seat
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point

from .acting import Act, Arms, Mood
from .animals import draw_figure, figure


class Spot(NamedTuple):
    """In head sizes, from the middle of the seat's bottom edge."""

    across: float
    up: float
    size: float


class Stance(NamedTuple):
    width: float
    front: float
    """How far across the member in front stands."""
    mates: tuple[Spot, ...]
    """In the order of their turns."""


FRONT = 0.86
"""The size of the member in front."""
# By the number of members.
_STANCES = {
    1: Stance(1.0, 0, ()),
    2: Stance(1.6, -0.28, (Spot(0.42, 0.04, 0.74),)),
    3: Stance(2.0, 0, (Spot(0.64, 0.06, 0.7), Spot(-0.64, 0.06, 0.7))),
    4: Stance(2.2, -0.24, (Spot(0.34, 0.2, 0.7), Spot(0.78, 0.02, 0.7), Spot(-0.78, 0.06, 0.7))),
}
SHOULDER_TO_SHOULDER = 0.8
_STEPPED_FORWARD = 1.2
"""How much larger the front member is on their turn."""


def stance(members: int) -> Stance:
    return _STANCES[members]


def front_size(head: int, forward: bool) -> int:
    return max(2, round(head * FRONT * (_STEPPED_FORWARD if forward else 1)))


def in_turn_order(team: Seat, place: int = 0) -> list[Seat]:
    """From the member at this place on, each in the team's colour."""
    members = [team.in_colour(number) for number in range(len(team.members))]
    return members[place:] + members[:place]


@lru_cache(256)
def at_the_table(team: Seat, place: int) -> tuple[Seat, ...]:
    """As `in_turn_order`, without any behind who have gone home."""
    front, *behind = in_turn_order(team, place)
    return (front, *(mate for mate in behind if mate.lead.id not in team.gone))


def _joining_in(act: Act) -> Act:
    """Mates share the mood but hold still, so that a few pictures of each serve."""
    if act.mood is Mood.DOZING:
        return Act(Mood.CONTENT, Arms.DROOPING, slump=1)
    if act.mood is Mood.HOPEFUL:
        return Act(Mood.CONTENT, act.arms)  # the stars in the eyes are for whoever rolls
    return Act(act.mood, act.arms, slump=act.slump)


def draw_mates(frame: Frame, members: Sequence[Seat], head: int, feet: Point, act: Act) -> Point:
    """All but the first of `members`. Gives where that one's feet go."""
    spots = stance(len(members))
    behind = sorted(zip(spots.mates, members[1:], strict=True), key=lambda mate: -mate[0].up)
    for spot, mate in behind:
        picture = figure(mate.avatar, mate.hat, mate.colour, max(2, round(head * spot.size)), _joining_in(act))
        frame.put(picture, midbottom=(feet[0] + head * spot.across, feet[1] - head * spot.up))
    return feet[0] + head * spots.front, feet[1]


def draw_team(frame: Frame, members: Sequence[Seat], head: int, feet: Point, act: Act, forward: bool = False) -> None:
    """The first of `members` is in front."""
    first = members[0]
    spot = draw_mates(frame, members, head, feet, act)
    draw_figure(frame, first.avatar, first.hat, first.colour, front_size(head, forward), spot, act)


def row_width(members: int) -> float:
    """Of `row_spots`, in head sizes."""
    return 1 + SHOULDER_TO_SHOULDER * (members - 1)


def row_spots(members: int, head: float, feet: Point) -> list[Point]:
    """For a team that stands as equals, as at a win."""
    return [(feet[0] + (place - (members - 1) / 2) * head * SHOULDER_TO_SHOULDER, feet[1]) for place in range(members)]

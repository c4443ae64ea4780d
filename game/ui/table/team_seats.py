"""A team in its seat. The member who is up sits in front, and steps forward when the turn comes."""

import math
from typing import NamedTuple

from game.people.seat import MOST_MEMBERS, Seat
from game.ui.art.animals import huddle
from game.ui.art.animals.acting import Act
from game.ui.art.animals.animals import figure
from game.ui.art.frame import Frame
from game.ui.art.shapes import Point

from .motion import ease, resized

_HOP = 0.18
"""In head sizes."""


class Front(NamedTuple):
    place: int
    """Among the team's members."""
    forward: float = 0
    """How far they have stepped forward, from 0 to 1."""


RESTING = tuple(Front(place) for place in range(MOST_MEMBERS))
AT_REST = RESTING[0]


def draw_team_seat(frame: Frame, team: Seat, front: Front, head: int, feet: Point, act: Act) -> None:
    members = huddle.at_the_table(team, front.place)
    if front.forward in (0, 1):
        huddle.draw_team(frame, members, head, feet, act, forward=front.forward == 1)
        return
    x, y = huddle.draw_mates(frame, members, head, feet, act)
    small = huddle.front_size(head, forward=False)
    large = huddle.front_size(head, forward=True)
    # One picture is scaled, since drawing an animal at each size on the way would cost frames.
    whole = figure(members[0].avatar, members[0].hat, team.colour, large, Act())
    scale = (small + (large - small) * ease(front.forward)) / large
    hop = head * _HOP * math.sin(math.pi * front.forward)
    frame.put(resized(whole, whole.width * scale, whole.height * scale), midbottom=(x, y - hop))

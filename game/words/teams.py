"""Teams in words."""

from collections.abc import Sequence

from game.language import _
from game.play.players import Player


def team_name(names: Sequence[str]) -> str:
    """What a seat with these members is called. A team is one noun, so every sentence about a player fits it."""
    if len(names) == 1:
        return names[0]
    return _("Team {most} & {last}").format(most=", ".join(names[:-1]), last=names[-1])


def seat_name(player: Player) -> str:
    return team_name([member.name for member in player.members])

"""The hall of fame: who has won how often."""

from dataclasses import dataclass

from game.play.players import Player

from .past import PastGame


@dataclass
class Fame:
    player: Player
    games: int = 0
    wins: int = 0


def hall_of_fame(games: list[PastGame]) -> list[Fame]:
    """Games and wins by name, with each player's newest look, most wins first."""
    hall: dict[tuple[str, bool], Fame] = {}
    for past in games:
        if past.setup is None or not past.winners:
            continue
        for seat, player in enumerate((*past.setup.players, *past.leavers)):
            who = (player.name.casefold(), player.is_guest)
            if who not in hall:
                hall[who] = Fame(player)
            hall[who].games += 1
            if seat in past.winners:
                hall[who].wins += 1
    return sorted(hall.values(), key=lambda fame: (-fame.wins, fame.games, fame.player.name))

"""Players, and looks that tell thirty of them apart."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.rules.lcr import CHIPS

from .names import distinct

ANIMALS = (
    "fox", "panda", "frog", "bunny", "lion", "owl", "pig", "penguin",
    "cat", "elephant", "monkey", "dog", "koala", "cow", "mouse", "bear",
)  # fmt: skip
HATS = ("", "party", "tophat", "crown", "cap", "wizard", "bow", "pirate", "flower")
COLOURS = 10
BOT_NAMES = {"easy": "Pip", "steady": "Bolt", "expert": "Sage"}
ROBOTS = {level: f"robot-{level}" for level in BOT_NAMES}


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    chips: int = CHIPS
    avatar: str = ""
    hat: str = ""
    colour: int = 0
    away: bool = False
    """A guest whose seat the computer is minding."""

    @property
    def is_guest(self) -> bool:
        return self.away or not self.bot


def computer(level: str) -> Player:
    return Player(BOT_NAMES[level], level)


def join(table: Sequence[Player], player: Player) -> Player:
    """`player` with a name and a look that nobody at the table has."""
    player = replace(player, name=distinct(player.name, (other.name for other in table)))
    looks = {(other.avatar, other.hat) for other in table}
    if player.avatar and (player.avatar, player.hat) not in looks:
        return player
    worn = Counter(other.colour for other in table)
    colour = player.colour if player.avatar else min(range(COLOURS), key=worn.__getitem__)
    own = [player.avatar] if player.avatar else [ROBOTS[player.bot]] if player.bot else []
    choices = [(avatar, hat) for avatar in own for hat in HATS]
    choices += [(robot, hat) for robot in ROBOTS.values() for hat in HATS if player.bot]
    # After the bare heads, each animal starts on a different hat, so that neighbours differ twice over.
    choices += [(animal, "") for animal in ANIMALS]
    choices += [
        (animal, HATS[1 + (lap + index) % (len(HATS) - 1)])
        for lap in range(len(HATS) - 1)
        for index, animal in enumerate(ANIMALS)
    ]
    avatar, hat = next((look for look in choices if look not in looks), choices[0])
    return replace(player, avatar=avatar, hat=hat, colour=colour)


def seat_all(players: Iterable[Player]) -> tuple[Player, ...]:
    waiting = list(players)
    # A real "Ana 2" keeps her name when there are two Anas before her.
    later = [player.name for player in waiting]
    table: list[Player] = []
    for player in waiting:
        names = [other.name for other in table]
        if distinct(player.name, names) != player.name:
            player = replace(player, name=distinct(player.name, names + later))
        table.append(join(table, player))
    return tuple(table)


def newcomer(table: Sequence[Player]) -> Player:
    """A person named after their animal, until they type a name."""
    player = join(table, Player("?"))
    return replace(player, name=distinct(player.avatar.title(), (other.name for other in table)))


FIRST_TABLE = seat_all([Player("Fox"), Player("Panda"), Player("Frog"), computer("steady")])

"""Players, and looks that tell a roomful of them apart."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.rules.core import CHIPS
from game.words.language import N_, _, speaking

from .names import distinct

_ANIMAL_NAMES = {
    # Translators: each animal is also a player's name, so give it a capital and no article.
    "fox": N_("Fox"), "panda": N_("Panda"), "frog": N_("Frog"), "bunny": N_("Bunny"),
    "lion": N_("Lion"), "owl": N_("Owl"), "pig": N_("Pig"), "penguin": N_("Penguin"),
    "cat": N_("Cat"), "elephant": N_("Elephant"), "monkey": N_("Monkey"), "dog": N_("Dog"),
    "koala": N_("Koala"), "cow": N_("Cow"), "mouse": N_("Mouse"), "bear": N_("Bear"),
}  # fmt: skip
ANIMALS = tuple(_ANIMAL_NAMES)
HATS = ("", "party", "tophat", "crown", "cap", "wizard", "bow", "pirate", "flower")
_LOOKALIKE_HATS = ({"party", "wizard"}, {"tophat", "pirate"}, {"bow", "flower"})
"""From across a room, each of these pairs is one hat."""
COLOURS = 10
MOST_MEMBERS = 4
"""Of a team."""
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
    mates: tuple["Player", ...] = ()
    """The others of a team, in the order of their turns. Stakes and the computer's part belong to the seat."""
    person: str = ""
    """What their wins are kept under, whatever they are called now."""
    since: int = 0
    """For a latecomer in a team, the moves that had been made without them."""
    until: int | None = None
    """For a member who has gone home while the team plays on, the moves that had been made by then."""

    @property
    def members(self) -> tuple["Player", ...]:
        """Each person in this seat, alone."""
        if not self.mates:
            return (self,)
        return (replace(self, mates=()), *self.mates)

    @property
    def who(self) -> str:
        """The same for one person in every game."""
        return self.person or self.name.casefold()

    @property
    def has_gone(self) -> bool:
        return self.until is not None

    @property
    def is_guest(self) -> bool:
        return self.away or not self.bot


def computer(level: str) -> Player:
    return Player(BOT_NAMES[level], level)


def everyone(table: Iterable[Player]) -> tuple[Player, ...]:
    """Each member of each seat."""
    return tuple(member for player in table for member in player.members)


def usual_stake(table: Iterable[Player]) -> int:
    """The chips that most of them start with."""
    stakes = Counter(player.chips for player in table)
    return max(stakes, key=lambda stake: (stakes[stake], stake == CHIPS), default=CHIPS)


def join(table: Sequence[Player], player: Player) -> Player:
    """`player`, and each of their mates, with a name and a look that nobody at the table has."""
    people = list(everyone(table))
    for member in player.members:
        people.append(_told_apart(people, member))
    return _regrouped([player], people[-len(player.members) :])[0]


def _regrouped(table: Sequence[Player], people: Sequence[Player]) -> tuple[Player, ...]:
    """`people` in seats of the same sizes as those of `table`."""
    waiting = iter(people)
    seats = []
    for player in table:
        seat = next(waiting)
        if player.mates:
            seat = replace(seat, mates=tuple(next(waiting) for _mate in player.mates))
        seats.append(seat)
    return tuple(seats)


def _told_apart(table: Sequence[Player], player: Player) -> Player:
    player = replace(player, name=distinct(player.name, (other.name for other in table)))
    taken = {(other.avatar, other.hat) for other in table}
    if player.avatar and (player.avatar, player.hat) not in taken:
        return player
    if not player.avatar:
        player = replace(player, colour=_rarest_colour(table, range(COLOURS)))
    looks = _looks_for(player)
    avatar, hat = next((look for look in looks if look not in taken), looks[0])
    return replace(player, avatar=avatar, hat=hat)


def _rarest_colour(table: Sequence[Player], colours: Iterable[int]) -> int:
    worn = Counter(other.colour for other in table)
    return min(colours, key=lambda colour: worn[colour])


def as_animal(table: Sequence[Player], player: Player, animal: str) -> Player:
    """`player` as another animal or robot, with a hat and a colour unlike those of any at `table` who are that too."""
    table = everyone(table)
    changed = replace(player, avatar=animal)
    twins = [other for other in table if other.avatar == animal]
    if twins:
        changed = replace(changed, hat=_telling_hat(table, twins, player.hat))
        spare_colours = sorted(set(range(COLOURS)) - {twin.colour for twin in twins})
        if spare_colours and player.colour not in spare_colours:
            changed = replace(changed, colour=_rarest_colour(table, spare_colours))
    changed = join(table, changed)
    if changed.avatar in ANIMALS and _is_named_after_animal(player):
        changed = replace(changed, name=distinct(animal_name(changed.avatar), (other.name for other in table)))
    return changed


def _telling_hat(table: Sequence[Player], twins: Sequence[Player], own: str) -> str:
    """The hat that is least like the twins'. Of equals the player's own, or else one that is rare at the table."""
    taken = {twin.hat for twin in twins}
    alike = {hat for pair in _LOOKALIKE_HATS if pair & taken for hat in pair}
    worn = Counter(other.hat for other in table)
    hats = [hat for hat in HATS if hat]
    return min(hats, key=lambda hat: (hat in taken, hat in alike, hat != own, worn[hat]))


def _looks_for(player: Player) -> list[tuple[str, str]]:
    """Every (avatar, hat), those nearest to the player's own first."""
    own = [player.avatar] if player.avatar else []
    if player.bot:
        own = own or [ROBOTS[player.bot]]
        own += ROBOTS.values()
    looks = [(avatar, hat) for avatar in own for hat in HATS]
    looks += [(animal, "") for animal in ANIMALS]
    # After the bare heads, each animal starts on a different hat, so that neighbours differ twice over.
    hats = [hat for hat in HATS if hat]
    for lap in range(len(hats)):
        looks += [(animal, hats[(lap + index) % len(hats)]) for index, animal in enumerate(ANIMALS)]
    return looks


def seat_all(players: Iterable[Player]) -> tuple[Player, ...]:
    seats = list(players)
    waiting = everyone(seats)
    # A real "Ana 2" keeps her name when there are two Anas before her.
    later = [player.name for player in waiting]
    table: list[Player] = []
    for player in waiting:
        names = [other.name for other in table]
        if distinct(player.name, names) != player.name:
            player = replace(player, name=distinct(player.name, names + later))
        table.append(_told_apart(table, player))
    return _regrouped(seats, table)


def newcomer(table: Sequence[Player]) -> Player:
    """A person named after their animal, until they type a name."""
    table = everyone(table)
    player = join(table, Player("?"))
    return replace(player, name=distinct(animal_name(player.avatar), (other.name for other in table)))


def animal_name(animal: str) -> str:
    return _(_ANIMAL_NAMES[animal])


def renamed_animals(table: Sequence[Player], old: str, new: str) -> tuple[Player, ...]:
    """Whoever is named after their animal in the `old` language is so in the `new`, unless that name is taken."""
    taken = {member.name.casefold() for player in table for member in player.members}

    def renamed(player: Player) -> Player:
        player = replace(player, mates=tuple(renamed(mate) for mate in player.mates))
        if player.avatar not in ANIMALS:
            return player
        with speaking(old):
            was = animal_name(player.avatar)
        with speaking(new):
            name = animal_name(player.avatar) + player.name.removeprefix(was)
        if _unnumbered(player.name) != was or name.casefold() in taken:
            return player
        # Their wins go with them.
        return replace(player, name=name, person="" if player.who == name.casefold() else player.who)

    return tuple(renamed(player) for player in table)


def has_stock_name(player: Player) -> bool:
    """Whether the name came with the seat, and nobody typed it."""
    return _unnumbered(player.name) in BOT_NAMES.values() or _is_named_after_animal(player)


def is_animal_name(name: str) -> bool:
    """Of any animal, as the game names a seat: in the present language, or in English."""
    plain = _unnumbered(name).casefold()
    return any(plain in (animal, animal_name(animal).casefold()) for animal in ANIMALS)


def _is_named_after_animal(player: Player) -> bool:
    if player.avatar not in ANIMALS:
        return False
    # The name may date from before the language was changed.
    return _unnumbered(player.name) in (animal_name(player.avatar), _ANIMAL_NAMES[player.avatar])


def _unnumbered(name: str) -> str:
    """Without the number that tells it from the same name at another seat."""
    return re.sub(r" \d{1,3}$", "", name)


def first_table() -> tuple[Player, ...]:
    """Who is seated before anyone has been added."""
    people = [Player(animal_name(animal)) for animal in ANIMALS[:3]]
    return seat_all([*people, computer("steady")])

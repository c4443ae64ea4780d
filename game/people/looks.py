"""Stock names, and looks that tell a roomful of people apart."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.rules.core import CHIPS
from game.words.language import N_, _

from .names import distinct, name_key, unnumbered
from .person import Person
from .seat import Seat, Table, everyone

_ANIMAL_NAMES = {
    # Translators: each animal is also a player's name, so give it a capital and no article.
    "fox": N_("Fox"), "panda": N_("Panda"), "frog": N_("Frog"), "bunny": N_("Bunny"),
    "lion": N_("Lion"), "owl": N_("Owl"), "pig": N_("Pig"), "penguin": N_("Penguin"),
    "cat": N_("Cat"), "elephant": N_("Elephant"), "monkey": N_("Monkey"), "dog": N_("Dog"),
    "koala": N_("Koala"), "cow": N_("Cow"), "mouse": N_("Mouse"), "bear": N_("Bear"),
}  # fmt: skip
ANIMALS = tuple(_ANIMAL_NAMES)
HATS = ("", "party", "tophat", "crown", "cap", "wizard", "bow", "pirate", "flower")
FOUND_HATS = ("propeller", "unicorn", "firefighter", "strawberry", "cowboy", "chef", "viking", "bobble")
"""They come in parcels, and are only ever worn by choice."""
ALL_HATS = (*HATS, *FOUND_HATS)
_LOOKALIKE_HATS = ({"party", "wizard"}, {"tophat", "pirate"}, {"bow", "flower"})
"""From across a room, each of these pairs is one hat."""
COLOURS = 10
BOT_NAMES = {"easy": "Pip", "steady": "Bolt", "expert": "Sage"}
ROBOTS = {level: f"robot-{level}" for level in BOT_NAMES}


def _animal_looks() -> Iterator[tuple[str, str]]:
    yield from ((animal, "") for animal in ANIMALS)
    # After the bare heads, each animal starts on a different hat, so that neighbours differ twice over.
    hats = [hat for hat in HATS if hat]
    for lap in range(len(hats)):
        yield from ((animal, hats[(lap + index) % len(hats)]) for index, animal in enumerate(ANIMALS))


def animal_name(animal: str) -> str:
    return _(_ANIMAL_NAMES[animal])


def in_this_language(person: Person) -> Person:
    """Whoever is named after their animal is so in every language."""
    if not person.is_stock or person.avatar not in ANIMALS:
        return person
    return replace(person, name=animal_name(person.avatar) + person.name.removeprefix(unnumbered(person.name)))


def seat_for(name: str, chips: int = CHIPS, bot: str | None = None) -> Seat:
    """For a stranger of whom only the name is known."""
    is_stock = bot is not None and unnumbered(name) == BOT_NAMES[bot]
    return Seat.of(Person(name, is_computer=bot is not None, is_stock=is_stock), chips, bot)


def computer(level: str) -> Seat:
    return seat_for(BOT_NAMES[level], bot=level)


def newcomer(others: Sequence[Person]) -> Person:
    """Named after their animal, until they type a name."""
    return _named_after_animal(_dressed(Person("", is_stock=True), others), others)


def first_table() -> Table:
    """Who is seated before anyone has been added."""
    people: list[Person] = []
    for _seat in range(3):
        people.append(newcomer(people))
    return told_apart([*map(Seat.of, people), computer("steady")])


def told_apart(table: Iterable[Seat], beside: Sequence[Person] = ()) -> Table:
    """With a name and a look for each that nobody else has, here or `beside` the table."""
    seats = list(table)
    names = [person.name for person in (*beside, *everyone(seats))]
    used = {name_key(person.name) for person in beside}
    named = []
    for seat in seats:
        for person in seat.members:
            if name_key(person.name) in used:
                # A real "Ana 2" keeps her name when there are two Anas before her.
                person = replace(person, name=distinct(person.name, names))
                names.append(person.name)
            used.add(name_key(person.name))
            named.append((person, None if seat.is_guest else seat.bot))
    dressed = list(beside)
    # Whoever has a look of their own keeps it, and strangers get what is left.
    for number in sorted(range(len(named)), key=lambda number: not named[number][0].avatar):
        person, level = named[number]
        dressed.append(_dressed(person, dressed, level))
        named[number] = (dressed[-1], level)
    waiting = (person for person, _level in named)
    return tuple(seat.recast(lambda _person: next(waiting)) for seat in seats)


def unlike(person: Person, others: Sequence[Person]) -> Person:
    return told_apart([Seat.of(person)], others)[0].lead


def in_hat(person: Person, hat: str, others: Sequence[Person]) -> Person:
    """Or in another, if someone is that animal in that hat."""
    twins = [other for other in others if other.avatar == person.avatar]
    if any(twin.hat == hat for twin in twins):
        hat = _telling_hat(others, twins, hat)
    return unlike(replace(person, hat=hat), others)


def _dressed(person: Person, others: Sequence[Person], level: str | None = None) -> Person:
    """In the free look that is nearest to their own."""
    taken = {(other.avatar, other.hat) for other in others}
    if person.avatar and (person.avatar, person.hat) not in taken:
        return person
    own = [person.avatar] if person.avatar else []
    if not own:
        person = replace(person, colour=_rarest_colour(others, range(COLOURS)))
    if level:
        own = [*(own or [ROBOTS[level]]), *ROBOTS.values()]
    looks = [*((avatar, hat) for avatar in own for hat in HATS), *_animal_looks()]
    avatar, hat = next((look for look in looks if look not in taken), looks[0])
    return replace(person, avatar=avatar, hat=hat)


def _rarest_colour(others: Sequence[Person], colours: Iterable[int]) -> int:
    worn = Counter(other.colour for other in others)
    return min(colours, key=lambda colour: worn[colour])


def as_animal(person: Person, animal: str, others: Sequence[Person]) -> Person:
    """As another animal or robot, with a hat and a colour unlike those of any `others` who are that too."""
    changed = replace(person, avatar=animal)
    twins = [other for other in others if other.avatar == animal]
    if twins:
        changed = replace(changed, hat=_telling_hat(others, twins, person.hat))
        spare_colours = sorted(set(range(COLOURS)) - {twin.colour for twin in twins})
        if spare_colours and person.colour not in spare_colours:
            changed = replace(changed, colour=_rarest_colour(others, spare_colours))
    return _named_after_animal(_dressed(changed, others), others)


def _named_after_animal(person: Person, others: Sequence[Person]) -> Person:
    if not person.is_stock or person.avatar not in ANIMALS:
        return person
    return replace(person, name=distinct(animal_name(person.avatar), (other.name for other in others)))


def _telling_hat(others: Sequence[Person], twins: Sequence[Person], own: str) -> str:
    """The hat that is least like the twins'. Of equals the player's own, or else one that is rare at the table."""
    taken = {twin.hat for twin in twins}
    alike = {hat for pair in _LOOKALIKE_HATS if pair & taken for hat in pair}
    worn = Counter(other.hat for other in others)
    hats = [hat for hat in ALL_HATS if hat and (hat in HATS or hat == own)]
    return min(hats, key=lambda hat: (hat in taken, hat in alike, hat != own, worn[hat]))

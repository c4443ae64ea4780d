"""The hall of fame: who is who through all the records, and what each has won."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.play.people import Known, is_unnamed, namesake_of
from game.play.players import Player

from .past import PastGame
from .work import Work, finish

_GAMES_A_STEP = 50


@dataclass(eq=False)
class Fame:
    player: Player
    """With their newest name and look."""
    keys: set[str] = field(default_factory=set)
    """Every `Player.who` that they have played under."""
    played: dict[int, int | None] = field(default_factory=dict)
    """Their seat, or None if they left, by the place of each finished game in the list."""
    wins: int = 0
    series_won: int = 0

    @property
    def games(self) -> int:
        return len(self.played)

    def awards(self, games: Sequence[PastGame]) -> Counter[tuple[str, str]]:
        """By game and name, as far as they have been found in the list that this was made from."""
        given: Counter[tuple[str, str]] = Counter()
        for number, seat in self.played.items():
            past = games[number]
            if past.awards and past.setup and seat is not None:
                for award in past.awards[seat].split():
                    given[past.setup.game, award] += 1
        return given


_Label = tuple[str, bool]
"""A name or a key, and whether it is a guest's: a person and a computer may share one."""


def _name(player: Player) -> _Label:
    return player.name.casefold(), player.is_guest


class Register:
    """Follows each person from the oldest game on. A name means whoever had it last, until they give it up."""

    def __init__(self) -> None:
        self.people: list[Fame] = []
        self._by_name: dict[_Label, Fame] = {}
        self._by_key: dict[_Label, Fame] = {}

    def find(self, player: Player) -> Fame | None:
        named = self._by_name.get(_name(player))
        if not player.person or (named and player.person in named.keys):
            return named
        key = (player.person, player.is_guest)
        return self._by_key.get(key) or self._by_name.get(key)

    def last_with(self, key: str) -> Fame | None:
        return self._by_key.get((key, True)) or self._by_key.get((key, False))

    def meet(self, people: Sequence[Player], series_games: int = 0) -> list[Fame]:
        """Who each of the people at one table is. `series_games` came before this one in its series."""
        table = self._as_before(people) or self._with_changes(people, series_games)
        for person, fame in zip(people, table, strict=True):
            fame.player = person
            self._by_key[person.who, person.is_guest] = fame
        return table

    def _as_before(self, people: Sequence[Player]) -> list[Fame]:
        """The quick way, for nearly every game. Empty if anyone is new, or has a new name."""
        table = []
        for person in people:
            fame = self._by_name.get(_name(person))
            if fame is None or person.who not in fame.keys:
                return []
            table.append(fame)
        return table

    def _with_changes(self, people: Sequence[Player], series_games: int) -> list[Fame]:
        # All are found before any is renamed, since two may have swapped names.
        found = [self.find(person) for person in people]
        table: dict[int, Fame] = {}
        # A key is a better claim than a name.
        for place in sorted(range(len(people)), key=lambda place: not people[place].person):
            person = people[place]
            fame = found[place]
            if fame is None or fame in table.values():
                fame = self._add(person)
            elif _name(fame.player) != _name(person) and is_unnamed(fame.player):
                fame = self._part_from(fame, person, series_games)
            if self._by_name.get(_name(fame.player)) is fame:
                del self._by_name[_name(fame.player)]
            table[place] = fame
        for place, fame in table.items():
            person = people[place]
            namesake = self._by_name.get(_name(person))
            if namesake and _may_be_one(namesake, fame, person):
                self._merge(namesake, fame)
            fame.keys.add(person.who)
            self._by_name[_name(person)] = fame
        return [table[place] for place in range(len(people))]

    def _add(self, person: Player) -> Fame:
        self.people.append(Fame(person))
        return self.people[-1]

    def _part_from(self, stock: Fame, person: Player, series_games: int) -> Fame:
        """Many have been "Fox". One who types a name in mid-series takes the games of that series alone."""
        fame = self._add(person)
        for game in sorted(stock.played)[:series_games]:
            fame.played[game] = stock.played.pop(game)
        return fame

    def _merge(self, other: Fame, fame: Fame) -> None:
        fame.played |= other.played
        fame.keys |= other.keys
        fame.series_won += other.series_won
        self.people.remove(other)
        for key in other.keys:
            if self._by_key.get((key, other.player.is_guest)) is other:
                self._by_key[key, other.player.is_guest] = fame

    def learn(self, known: Known) -> None:
        """Of the names that have been corrected since their last game."""
        people = []
        for name, key in known.items():
            fame = self.find(Player(name, person=key))
            if fame:
                people.append(replace(fame.player, name=name, person=key))
        self.meet(people)


def _may_be_one(namesake: Fame, fame: Fame, person: Player) -> bool:
    """One name is one person, unless the two have played each other, or the key says otherwise."""
    if namesake_of(person.who) in namesake.keys and not is_unnamed(person):
        return False
    return namesake.played.keys().isdisjoint(fame.played)


def registering(games: Sequence[PastGame], known: Known) -> Work[Register]:
    """`games` has the latest first."""
    register = Register()
    for number in reversed(range(len(games))):
        _enter(register, games[number], number)
        if number % _GAMES_A_STEP == 0:
            yield
    register.learn(known)
    for fame in register.people:
        fame.wins = sum(seat in games[number].winners for number, seat in fame.played.items())
    return register


def _enter(register: Register, past: PastGame, number: int) -> None:
    if past.setup is None:
        return
    seats: list[int | None] = []
    people: list[Player] = []
    for seat, player in enumerate(past.setup.players):
        for person in player.members:
            seats.append(seat)
            people.append(person)
    for leaver in past.leavers:
        for person in leaver.members:
            # Someone who left and came back has played one game.
            if all(_name(person) != _name(other) for other in people):
                seats.append(None)
                people.append(person)
    table = register.meet(people, past.setup.series.number - 1)
    if not past.winners:
        return
    for place, fame in enumerate(table):
        fame.played[number] = seats[place]
    for key in set(past.champions):
        # A champion may have gone home before the last game.
        here = [fame for fame in table if fame.player.who == key]
        champion = here[0] if here else register.last_with(key)
        if champion:
            champion.series_won += 1


def ranking(register: Register) -> list[Fame]:
    """Those who have finished a game, most wins first."""
    hall = [fame for fame in register.people if fame.games]
    return sorted(hall, key=lambda fame: (-fame.wins, -fame.series_won, fame.games, fame.player.name))


def hall_of_fame(games: Sequence[PastGame]) -> list[Fame]:
    return ranking(finish(registering(games, {})))

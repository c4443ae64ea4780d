"""One true thing from the past of those who are sitting down."""

from collections.abc import Iterable

from game.people.person import Person
from game.people.seat import Table, everyone, guests
from game.storage.store import Store
from game.words.memories import Fact, Memory

_MILESTONES = (10, 25)
_MILESTONES_APART = 50
_MOST_NAMED = 4


def _is_milestone(number: int) -> bool:
    return number in _MILESTONES or number % _MILESTONES_APART == 0


def _ids(people: Iterable[Person]) -> tuple[str, ...]:
    return tuple(person.id for person in people)


def remembered(store: Store, table: Table) -> Memory | None:
    """The rarest that there is. A game that was deleted from the hall of fame was still played, so it counts."""
    people = _ids(guests(table))
    last = store.games.last_finished_by(people)
    if last is None:
        return None
    seated = _ids(everyone(table))
    records = store.games.records_of(seated)
    played = [person for person in people if person in records]

    number = max((records[person].games + 1 for person in played), key=lambda number: (_is_milestone(number), number))
    if _is_milestone(number):
        who = tuple(person for person in played if records[person].games + 1 == number)
        if len(who) == len(seated):
            return Memory(Fact.GAME_NUMBER, (), number)
        return Memory(Fact.GAME_NUMBER, who[:_MOST_NAMED], number)

    winners = tuple(score.person for score in store.games.scores(last.id) if score.won)
    if 0 < len(winners) <= _MOST_NAMED and set(winners) <= set(seated):
        record = records[winners[0]]
        # In a first game a first win is no news.
        is_first = len(winners) == 1 and record.wins == 1 and record.games > 1
        return Memory(Fact.FIRST_WIN if is_first else Fact.WON_LAST, winners)

    # Each winner has their turn.
    have_won = [person for person in played if records[person].wins]
    if not have_won:
        return None
    person = have_won[sum(records[person].games for person in played) // len(played) % len(have_won)]
    return Memory(Fact.WINS, (person,), records[person].wins)

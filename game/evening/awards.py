"""The awards of an evening's games. Each game's are decided once, after those of the games before it, and kept."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.people.person import Person
from game.people.register import People
from game.play.awards import Award, give_awards
from game.play.story import Story
from game.storage.award_store import Given
from game.storage.files import BadFile
from game.storage.game_store import Game
from game.storage.library import Library
from game.storage.records import replaying
from game.storage.store import Store
from game.storage.upgrades.awards import awards_as_shown
from game.storage.work import Work

_GAMES_BETWEEN_SAVES = 100


class Honour(NamedTuple):
    award: Award
    people: tuple[Person, ...]
    """Those of its seat who got it. A member who had one already is passed over while any guest has none."""


class Awards:
    def __init__(self, store: Store, library: Library, people: People) -> None:
        self._games = store.games
        self._awards = store.awards
        self._library = library
        self._people = people

    def of(self, game: Game, story: Story) -> list[Honour]:
        """Those of a finished game, the most interesting first. `find` them first."""
        given = self._awards.in_evening(game.evening).get(game.id, {})
        table = self._table(game)
        return [
            Honour(Award(feat.name, seat, feat.amounts[seat]), people)
            for feat in story.feats()
            for seat, members in enumerate(table)
            if (people := tuple(self._people[one] for one in members if feat.name in given.get(one, ())))
        ]

    def find(self, evening: str | None = None) -> Work[None]:
        """For the games that lack them. That takes a replay of each, so it waits until someone asks."""
        while games := self._awards.lacking(_GAMES_BETWEEN_SAVES, evening):
            found: dict[str, Given] = {}
            evenings: dict[str, dict[str, Given]] = {}
            for game in games:
                if game.evening not in evenings:
                    evenings[game.evening] = self._awards.in_evening(game.evening)
                so_far = evenings[game.evening]
                found[game.id] = so_far[game.id] = yield from self._awards_in(game, so_far)
            self._awards.save(found)

    def _awards_in(self, game: Game, so_far: Mapping[str, Given]) -> Work[Given]:
        """A game whose moves don't lead to its winners has none."""
        try:
            record = self._library.read(self._library.folder / game.file)
            match = yield from replaying(record)
        except BadFile:
            return {}
        winners = match.state.winners
        table = self._table(game)
        won = {score.seat for score in self._games.scores(game.id) if score.won}
        if set(winners) != won or len(table) != match.state.seats:
            return {}
        story = Story(match)
        yield from story.unread
        given: dict[str, list[str]] = {person: [] for members in table for person in members}
        if record.evening:
            awards = give_awards(story.feats(), winners, table, self._held([given, *so_far.values()]), game.series)
        else:
            awards = [(award, table[award.seat]) for award in awards_as_shown(story.feats(), winners, len(table))]
        for award, people in awards:
            for person in people:
                given[person].append(award.name)
        return given

    def _table(self, game: Game) -> list[tuple[str, ...]]:
        """The ids of each seat's people at the end."""
        scores = self._games.scores(game.id)
        seats = sorted({score.seat for score in scores if score.seat is not None})
        return [tuple(score.person for score in scores if score.seat == seat) for seat in seats]

    def _held(self, games: Iterable[Given]) -> Counter[str]:
        """By each guest of these games, even with none."""
        held: Counter[str] = Counter()
        for given in games:
            held.update({one: len(names) for one, names in given.items() if not self._people[one].is_computer})
        return held

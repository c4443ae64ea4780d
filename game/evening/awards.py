"""The awards of an evening's games."""

from game.play.story import Story
from game.storage.files import BadFile
from game.storage.game_store import Game
from game.storage.library import Library
from game.storage.records import replaying
from game.storage.store import Store
from game.storage.work import Work

_AWARDS_BETWEEN_SAVES = 100


class Awards:
    def __init__(self, store: Store, library: Library) -> None:
        self._games = store.games
        self._awards = store.awards
        self._library = library

    def find(self) -> Work[None]:
        """For the games that lack them. That takes a replay of each, so it waits until someone asks."""
        while games := self._awards.lacking(_AWARDS_BETWEEN_SAVES):
            found: dict[str, list[tuple[int, str]]] = {}
            for game in games:
                found[game.id] = yield from self._awards_in(game)
            self._awards.save(found)

    def _awards_in(self, game: Game) -> Work[list[tuple[int, str]]]:
        """A game whose moves don't lead to its winners has none."""
        try:
            match = yield from replaying(self._library.read(self._library.folder / game.file))
        except BadFile:
            return []
        if set(match.state.winners) != {score.seat for score in self._games.scores(game.id) if score.won}:
            return []
        story = Story(match)
        yield from story.unread
        return [(award.seat, award.name) for award in story.awards()]

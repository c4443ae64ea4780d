"""The one way to change a name at the table that is being set."""

from collections.abc import Callable
from dataclasses import replace

from game.play.ledger import Ledger
from game.play.names import distinct
from game.play.people import is_correction, is_unnamed, recognised, remembering, renamed, with_person
from game.play.players import Player, everyone, is_animal_name
from game.storage.fame import registering
from game.storage.library import Library
from game.storage.past import PastGame
from game.storage.work import Work

from .preferences import Preferences
from .roster import Roster


class Renaming:
    def __init__(self, roster: Roster, preferences: Preferences, person: Player, typed: str, ledger: Ledger) -> None:
        setup = roster.setup
        others = [other.name for other in everyone(setup.players) if other.name != person.name]
        self.name = distinct(typed, others)
        self.games = ledger.unpaid_games(person)
        self.wins = 0
        """What there is to keep."""
        self._line = next((line for line in setup.series.standings if line.who == person.who), None)
        # The key of a stock name was borrowed for one series only.
        if not self._line and not self.games and is_animal_name(person.person):
            person = replace(person, person="")
        self.person = person
        self._roster = roster
        self._preferences = preferences

    def settle(self, library: Library, ask: Callable[[], object]) -> Work[None]:
        """Renames, unless only the host can say whether it is the same person. Then it calls `ask`."""
        if self.name == self.person.name:
            return
        if self._line:
            self.games = self._line.games
            self.wins = self._line.wins
        is_taken = False
        if self.person.is_guest and not is_unnamed(self.person):
            is_taken = yield from self._consult(library)
        if not self.person.is_guest:
            self.finish(same_person=bool(self._line) or not is_unnamed(self.person))
        elif not self.games:
            self.finish(same_person=False)
        elif is_correction(self.person.name, self.name) and not is_taken:
            self.finish(same_person=True)
        else:
            ask()

    def _consult(self, library: Library) -> Work[bool]:
        """Counts their games in the hall of fame. Gives whether someone else there has the new name."""
        games: list[PastGame] = []
        yield from library.survey(games.extend)
        register = yield from registering(games, self._preferences.settings.known)
        fame = register.find(self.person)
        if fame and fame.games > self.games:
            self.games = fame.games
            self.wins = fame.wins
        namesake = register.find(Player(self.name))
        return namesake is not None and namesake is not fame and namesake.games > 0

    def finish(self, same_person: bool) -> None:
        old = self.person
        new = renamed(old, self.name, same_person)
        if same_person and old.is_guest and not is_animal_name(new.person):
            self._remember(old, new)
        setup = self._roster.setup
        table = recognised(with_person(setup.players, old, new), setup.people, self._preferences.settings.known)
        new = next(person for person in everyone(table) if person.name == new.name)
        if self.games and not same_person:
            # A key that is spelt out tells the phones that the seat has changed hands.
            new = replace(new, person=new.who)
        # With no games to tell by, it is the same guest under a better name, who still plays free or hosts.
        bet = setup.bet.renaming(old, new) if same_person or not self.games else setup.bet
        self._roster.set(replace(setup, players=with_person(setup.players, old, new), bet=bet))

    def _remember(self, old: Player, new: Player) -> None:
        """For the lists that will name them, and in the groups that do."""
        settings = self._preferences.settings
        groups = dict(settings.groups)
        for title, group in groups.items():
            people = {person.name.casefold(): person for person in everyone(group)}
            listed = people.get(old.name.casefold())
            if listed and listed.person in ("", new.person) and people.get(new.name.casefold(), listed) is listed:
                groups[title] = with_person(group, listed, new)
        self._preferences.change(known=remembering(settings.known, new), groups=groups)

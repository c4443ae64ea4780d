"""Who played, won and owes what, as a host would keep it on paper. It uses nothing of the game's own."""

import unicodedata
from collections import Counter

from .model_bowl import Bowl, added
from .model_game import ENDLESS, Game, Position, tally

HOUR = 60 * 60
NEW_EVENING = ""


def spelling(name):
    return unicodedata.normalize("NFC", name).casefold().replace("’", "'")


def letters(name):
    return "".join(letter for letter in unicodedata.normalize("NFD", spelling(name)) if letter.isascii())


class Model:
    def __init__(self):
        self.clock = 1_800_000_000.0
        self.known = []
        self.table = []
        """Who plays the next game, in no order."""
        self.games = []
        """In the order in which they were last played."""
        self.open = None
        """The game at the table, or on the scoreboard."""
        self.stands = False
        """Its end can't be undone."""
        self.follows = None
        """The game from which the next table has its people."""
        self.bowl = Bowl()
        self.prizes = ()
        """Those that wait for the end of a series, or of a single game."""
        self.joined = set()
        """Those who have taken over another name's games, and so its awards."""
        self._titles = {}
        self._dealt_in = set()

    # Evenings and games

    @property
    def latest(self):
        return self.games[-1] if self.games else None

    @property
    def is_recent(self):
        """A clock that is set back by as much parts two evenings too."""
        return bool(self.games) and abs(self.clock - self.latest.played) <= 6 * HOUR

    @property
    def waiting(self):
        """What Continue leads to."""
        latest = self.latest
        if latest and (latest.goes_on or latest.ending_waits):
            return latest
        return next((game for game in reversed(self.games) if not game.over), None)

    @property
    def tonight(self):
        game = self.open or (self.latest if self.is_recent or self.latest is self.waiting else None)
        return self.games_of(game.evening) if game else []

    @property
    def in_play(self):
        return self.open if self.open and not self.open.over else None

    def games_of(self, evening):
        return [game for game in self.games if game.evening == evening]

    @property
    def under_way(self):
        """The game that these people are in the middle of, or whose series they are."""
        game = self.follows
        is_theirs = game and (game is self.open or self.is_party_of(game.evening))
        return game if is_theirs and (game.goes_on or not game.over) else None

    @property
    def evening_of_a_new_game(self):
        return self.latest.evening if self.is_recent and self.is_party_of(self.latest.evening) else NEW_EVENING

    @property
    def coming(self):
        return self.under_way.evening if self.under_way else self.evening_of_a_new_game

    def is_party_of(self, evening):
        earlier = {guest for game in self.games_of(evening) for guest in game.people}
        guests = [guest for guest in self.table if not guest.computer]
        return sum(guest not in earlier for guest in guests) <= len(guests) / 2

    def begin(self, id, kind, bet, length, has_final, chairs):
        """An evening goes by the id of its first game."""
        before = self.open if self.open and self.open.goes_on else None
        if before:
            before.has_sequel = True
            series = before.evening, [*before.earlier, before], before.length, before.has_final
        else:
            series = self.evening_of_a_new_game or id, [], length, has_final
        game = Game(id, kind, bet, *series, [Position(chairs)])
        self.open = self.follows = game
        self.stands = False
        self._note_playing(game)

    def _note_playing(self, game):
        self.games = [*(other for other in self.games if other is not game), game]
        game.played = self.clock
        self._dealt_in |= {*game.people, game.bet.host}
        if None in self._titles:
            self._titles[game.evening] = self._titles.pop(None)
        self.bowl.begin(game.evening, {*game.seated, *map(game.bet.payer, game.seated)})

    def restart(self, host):
        """A name that was only typed and removed again is forgotten."""
        self.open = None
        kept = {*self._dealt_in, *self.table, host}
        self.known = [guest for guest in self.known if guest in kept or self.bowl.has_ticks(guest)]

    def resume(self, game):
        self.open = game
        self.stands = game.over

    def take_up(self):
        """The open game's people are the ones who are here."""
        if self.follows is not self.open:
            self.follows = self.open
            self.table = self.table if self.open.is_final else self.open.staying

    def move(self, position, by_a_person=True):
        self._go_to([*self.open.positions[: None if by_a_person else -1], position])

    def undo(self):
        if len(self.open.positions) > 1 and not self.stands:
            self._go_to(self.open.positions[:-1])

    def _go_to(self, positions):
        game = self.open
        self.take_up()
        before, was_over = game.staying, game.over
        game.positions = positions
        self.table = [guest for guest in self.table if guest in game.staying or guest not in before]
        self.table += [guest for guest in game.staying if guest not in before and guest not in self.table]
        self._note_playing(game)
        if was_over:
            self.prizes = (*game.prizes, *self.prizes)
            game.result, game.prizes, game.ending_waits = None, (), False
        self._end(game)

    def _end(self, game):
        game.champions = game.undisputed_champions()
        if game.over and game.is_last:
            game.prizes, self.prizes = self.prizes, ()
            game.ending_waits = game.ends_a_series or bool(game.prizes)

    def set_series(self, length, has_final):
        game = self.follows
        if game and game.goes_on:
            game.length = length if length == ENDLESS else max(length, game.number + 1 - has_final)
            game.has_final = has_final

    def stop(self):
        """The final still follows, unless it was next."""
        game = self.open
        game.has_final &= game.number != game.length
        game.length = game.number
        self._end(game)

    def set_title(self, title):
        self._titles[None] = title

    def title_of(self, evening):
        is_typed = None in self._titles and evening == self.coming
        return self._titles.get(None if is_typed else evening, "")

    # People

    def add(self, guest):
        self.known.append(guest)
        return guest

    @property
    def seated(self):
        return {*self.table, *(self.in_play.seated if self.in_play else ())}

    def has_a_trace(self, guest):
        return any(guest in (*game.people, game.bet.host) for game in self.games) or self.bowl.has_ticks(guest)

    def has_a_past(self, guest):
        return guest in tally(self.games) or self.bowl.has_ticks(guest)

    def called(self, name, alike=spelling):
        return [guest for guest in self.known if not guest.stock and alike(guest.name) == alike(name)]

    def in_doubt(self, name, seated, but=None):
        """Those about whom someone must be asked, when this name is typed."""
        namesakes = [guest for guest in self.called(name) if guest is not but]
        if len(namesakes) == 1:
            (guest,) = namesakes
            return namesakes if guest in seated or any(guest in game.people for game in self.tonight) else []
        alike = namesakes or [guest for guest in self.called(name, letters) if guest is not but]
        return [guest for guest in alike if guest in seated or guest in self.seated or self.has_a_trace(guest)]

    def can_join(self, one, other):
        return other not in self.seated and not any({one, other} <= game.people for game in self.games)

    def join(self, old, new):
        self._hand_over(old, new, self.games)
        self.bowl.hand_over(old, new)
        self.known.remove(old)

    def name_seat(self, old, new):
        """They have sat there all evening, unless they have been seen in another seat."""
        games = [game for game in self.tonight if old in (*game.people, game.bet.host)]
        if any(new in game.people for game in games):
            self.give_seat(old, new)
        else:
            self._hand_over(old, new, games)
            self.bowl.hand_over(old, new, {None, *(game.evening for game in self.tonight)})

    def give_seat(self, old, new):
        games = [self.in_play] if self.in_play and new not in self.in_play.people else []
        self._hand_over(old, new, games)

    def _hand_over(self, old, new, games):
        self.table = [new if guest is old else guest for guest in self.table]
        if self.has_a_past(new):
            self.joined.add(new)
        for game in games:
            game.hand_over(old, new)
            self._dealt_in |= {*game.people, game.bet.host}

    # Money

    def money_games(self, evening):
        return [game for game in self.games_of(evening) if game.over and game.has_stakes]

    def nets(self, evening):
        return added(*(game.result.nets for game in self.money_games(evening)))

    def ticks(self, evening):
        """What waits for a new game lies in the bowl of the evening that this would be in."""
        return self.bowl.ticks_in(evening, *[None] * (evening == self.evening_of_a_new_game))

    def lost_stakes(self, evening):
        game = self.under_way
        return game.stakes(only_lost=True) if game and game.evening == evening and not game.over else []

    # As `history` tells it

    def hall(self):
        titles = Counter(guest for game in self.games for guest in game.champions)
        return sorted((guest.name, *record, titles[guest]) for guest, record in tally(self.games).items())

    def evenings(self):
        """Each with its number of finished games, the earliest first."""
        return list(reversed(Counter(game.evening for game in reversed(self.games) if game.over).items()))

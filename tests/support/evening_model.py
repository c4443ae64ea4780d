"""Who played, won and owes what, as a host would keep it on paper. It uses nothing of the game's own."""

import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

HOUR = 60 * 60
ENDLESS = 0
HOST = "The host"


def spelling(name):
    return unicodedata.normalize("NFC", name).casefold().replace("’", "'")


def letters(name):
    return "".join(letter for letter in unicodedata.normalize("NFD", spelling(name)) if letter.isascii())


@dataclass(eq=False)
class Guest:
    name: str
    stock: bool = False
    computer: bool = False
    id: str = field(default="", repr=False)
    """The game's, once they have been seen at a table."""


class Chair(NamedTuple):
    members: tuple
    stake: int
    chips: int
    gone: frozenset = frozenset()
    """Members who have gone home while the team plays on."""


class Position(NamedTuple):
    chairs: tuple
    left: tuple = ()
    winners: tuple = ()


@dataclass(eq=False)
class Game:
    id: str
    kind: str
    worth: tuple | None
    """An amount and its unit."""
    evening: int
    earlier: list
    """The games before it in its series."""
    length: int
    positions: list
    """One for the start, and one for each thing that Undo takes back."""
    played: float = 0
    payment: int = 0
    champions: set = field(default_factory=set)
    has_sequel: bool = False

    @property
    def now(self):
        return self.positions[-1]

    @property
    def over(self):
        return bool(self.now.winners)

    @property
    def seated(self):
        return [guest for chair in self.now.chairs for guest in chair.members]

    @property
    def staying(self):
        return [guest for chair in self.now.chairs for guest in chair.members if guest not in chair.gone]

    @property
    def people(self):
        return {guest for chair in self.now.chairs + self.now.left for guest in chair.members}

    @property
    def winners(self):
        return [guest for seat in self.now.winners for guest in self.now.chairs[seat].members]

    @property
    def number(self):
        return len(self.earlier) + 1

    @property
    def goes_on(self):
        return not self.has_sequel and (self.length == ENDLESS or self.number < self.length)

    @property
    def ends_a_series(self):
        return self.over and 1 < self.number == self.length

    def standings(self):
        return tally([*self.earlier, self])

    def leaders(self):
        lines = self.standings()
        most = max(wins for _games, wins in lines.values())
        return {guest for guest, (_games, wins) in lines.items() if wins == most}

    def crown(self):
        """Leaders who didn't share a seat need a roll-off first."""
        self.champions = set()
        if self.ends_a_series:
            leaders = self.leaders()
            seat_of = {guest: chair for chair in self.now.left + self.now.chairs for guest in chair.members}
            if len({seat_of.get(guest, guest) for guest in leaders}) == 1:
                self.champions = leaders

    def nets(self):
        nets = Counter()
        pot = sum(chair.stake - chair.chips for chair in self.now.chairs + self.now.left)
        for seat, chair in enumerate(self.now.chairs + self.now.left):
            chips = chair.chips + pot * (seat in self.now.winners) - chair.stake
            for guest in chair.members:
                nets[HOST if guest.computer else guest] += self.worth[0] * chips / len(chair.members)
        return nets

    def hand_over(self, old, new):
        def swapped(guests):
            return type(guests)(new if guest is old else guest for guest in guests)

        def chairs(row):
            return tuple(chair._replace(members=swapped(chair.members), gone=swapped(chair.gone)) for chair in row)

        self.positions = [each._replace(chairs=chairs(each.chairs), left=chairs(each.left)) for each in self.positions]
        self.champions = swapped(self.champions)

    # What follows gives the next position.

    def rolled(self, seat, faces):
        chips = [chair.chips for chair in self.now.chairs]
        for face in faces.replace(".", ""):
            chips[seat] -= 1
            if face != "C":
                chips[(seat + (1 if face == "L" else -1)) % len(chips)] += 1
        chairs = tuple(chair._replace(chips=count) for chair, count in zip(self.now.chairs, chips, strict=True))
        return _judged(Position(chairs, self.now.left))

    def with_arrival(self, seat, members, stake):
        chairs = self.now.chairs
        return self.now._replace(chairs=(*chairs[:seat], Chair(tuple(members), stake, stake), *chairs[seat:]))

    def with_departure(self, seat):
        chairs = self.now.chairs
        return _judged(Position(chairs[:seat] + chairs[seat + 1 :], (*self.now.left, chairs[seat]._replace(chips=0))))

    def with_team(self, seat, **changes):
        chairs = self.now.chairs
        return self.now._replace(chairs=(*chairs[:seat], chairs[seat]._replace(**changes), *chairs[seat + 1 :]))


def _judged(position):
    holders = tuple(seat for seat, chair in enumerate(position.chairs) if chair.chips)
    return position._replace(winners=holders if len(holders) == 1 else ())


def tally(games):
    """Each guest's games and wins."""
    played = Counter(guest for game in games if game.over for guest in game.people)
    won = Counter(guest for game in games for guest in game.winners)
    return {guest: (count, won[guest]) for guest, count in played.items()}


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
        self._dealt_in = set()
        self._evenings = 0
        self._payments = 0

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
        if latest and (latest.goes_on or (latest.ends_a_series and not latest.champions)):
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

    def begin(self, id, kind, worth, length, chairs):
        before = self.open if self.open and self.open.goes_on else None
        if before:
            before.has_sequel = True
            game = Game(id, kind, worth, before.evening, [*before.earlier, before], before.length, [Position(chairs)])
        else:
            game = Game(id, kind, worth, self._evening_for_the_table(), [], length, [Position(chairs)])
        self.games.append(game)
        game.played = self.clock
        self._dealt_in |= game.people
        self.open = self.follows = game
        self.stands = False

    def _evening_for_the_table(self):
        if self.is_recent:
            earlier = {guest for game in self.games_of(self.latest.evening) for guest in game.people}
            guests = [guest for guest in self.table if not guest.computer]
            if sum(guest not in earlier for guest in guests) <= len(guests) / 2:
                return self.latest.evening
        self._evenings += 1
        return self._evenings

    def restart(self):
        """A name that was only typed and removed again is forgotten."""
        self.open = None
        self.known = [guest for guest in self.known if guest in self._dealt_in or guest in self.table]

    def resume(self, game):
        self.open = game
        self.stands = game.over

    def take_up(self):
        """The open game's people are the ones who are here."""
        if self.follows is not self.open:
            self.follows = self.open
            self.table = self.open.staying

    def move(self, position, by_a_person=True):
        self._go_to([*self.open.positions[: None if by_a_person else -1], position])

    def undo(self):
        if len(self.open.positions) > 1 and not self.stands:
            self._go_to(self.open.positions[:-1])

    def _go_to(self, positions):
        game = self.open
        self.take_up()
        before = game.staying
        game.positions = positions
        self.table = [guest for guest in self.table if guest in game.staying or guest not in before]
        self.table += [guest for guest in game.staying if guest not in before and guest not in self.table]
        self.games.remove(game)
        self.games.append(game)
        game.played = self.clock
        self._dealt_in |= game.people
        game.crown()

    def set_length(self, length):
        game = self.follows
        if game and game.goes_on:
            game.length = length if length == ENDLESS else max(length, game.number + 1)

    # People

    def add(self, guest):
        self.known.append(guest)
        return guest

    @property
    def seated(self):
        return {*self.table, *(self.in_play.seated if self.in_play else ())}

    def was_dealt_in(self, guest):
        return guest in self._dealt_in

    def called(self, name, alike=spelling):
        return [guest for guest in self.known if not guest.stock and alike(guest.name) == alike(name)]

    def in_doubt(self, name, seated, but=None):
        """Those about whom someone must be asked, when this name is typed."""
        namesakes = [guest for guest in self.called(name) if guest is not but]
        if len(namesakes) == 1:
            (guest,) = namesakes
            return namesakes if guest in seated or any(guest in game.people for game in self.tonight) else []
        alike = namesakes or [guest for guest in self.called(name, letters) if guest is not but]
        return [guest for guest in alike if guest in seated or guest in self.seated or self.was_dealt_in(guest)]

    def can_join(self, one, other):
        return other not in self.seated and not any({one, other} <= game.people for game in self.games)

    def join(self, old, new):
        self._hand_over(old, new, self.games)
        self.known.remove(old)

    def name_seat(self, old, new):
        """They have sat there all evening, unless they have been seen in another seat."""
        games = [game for game in self.tonight if old in game.people]
        if any(new in game.people for game in games):
            self.give_seat(old, new)
        else:
            self._hand_over(old, new, games)

    def give_seat(self, old, new):
        self._hand_over(old, new, [self.in_play] if self.in_play and new not in self.in_play.people else [])

    def _hand_over(self, old, new, games):
        self.table = [new if guest is old else guest for guest in self.table]
        for game in games:
            game.hand_over(old, new)
            self._dealt_in |= game.people

    # Money

    def unpaid(self, evening):
        return [game for game in self.games_of(evening) if game.over and game.worth and not game.payment]

    def last_paid(self, evening):
        last = max((game.payment for game in self.games_of(evening)), default=0)
        return [game for game in self.games_of(evening) if last and game.payment == last]

    def owed(self, games):
        """(name, unit, amount), sorted."""
        sums = Counter()
        for game in games:
            sums.update({(who, game.worth[1]): net for who, net in game.nets().items()})
        return sorted((getattr(who, "name", who), unit, net) for (who, unit), net in sums.items() if net)

    def owing(self):
        """The evenings that have debts, the latest first."""
        evenings = dict.fromkeys(game.evening for game in reversed(self.games) if game in self.unpaid(game.evening))
        return [evening for evening in evenings if self.owed(self.unpaid(evening))]

    def pay(self, evening):
        self._payments += 1
        for game in self.unpaid(evening):
            game.payment = self._payments
            self.stands |= game is self.open

    def take_back_payment(self, evening):
        for game in self.last_paid(evening):
            game.payment = 0

    # As `history` tells it

    def hall(self):
        titles = Counter(guest for game in self.games for guest in game.champions)
        return sorted((guest.name, *record, titles[guest]) for guest, record in tally(self.games).items())

    def evenings(self):
        finished = Counter(game.evening for game in reversed(self.games) if game.over)
        return [(games, self.owed(self.unpaid(evening))) for evening, games in reversed(finished.items())]

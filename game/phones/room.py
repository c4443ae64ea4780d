"""The guests, their seats and their tips. It knows nothing of the network."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import replace

from game.people.looks import ANIMALS, COLOURS, animal_name
from game.people.names import clean_name, distinct
from game.people.seat import Seat
from game.people.teams import Up
from game.play import tips
from game.play.director import THROW
from game.storage.rooms import Guest, SavedRoom
from game.words.language import _

from . import limits
from .messages import Answer, Arrival, Newcomer, Phase, RollCall, Sight, Title, Withdrawal
from .seats import acting_seat, offered, people_of, seat_of
from .title import may_throw

_TOKEN_BYTES = 24


class Refusal(Exception):
    """Nothing has changed. The message is for the guest."""

    def __init__(self, reason: str, words: str = "") -> None:
        super().__init__(words)
        self.reason = reason
        self.words = words


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def look_of(animal: str) -> Seat:
    return Player(animal_name(animal), avatar=animal, colour=ANIMALS.index(animal) % COLOURS)


def _bare(player: Seat) -> Seat:
    """The name and the look, without what belongs to one table."""
    return Player(player.name, avatar=player.avatar, hat=player.hat, colour=player.colour)


class Room:
    def __init__(self, saved: SavedRoom, sight: Sight, tell_game: Callable[[object], None]) -> None:
        self.code = saved.code
        self.switches = saved.switches
        self.guests = {guest.key: guest for guest in saved.guests}
        self.connected: set[str] = set()
        self.awaited: set[str] = set()
        """The names of newcomers for whom the game has yet to set a seat."""
        self._own_seats: dict[str, str] = {}
        """By a guest's key, the name on a seat that their phone added and that has yet to be played."""
        self.sight = sight
        self._opened_as = saved
        self._game = saved.game
        self._tell_game = tell_game
        self.see(sight)

    def saved(self) -> SavedRoom:
        return replace(self._opened_as, game=self._game, switches=self.switches, guests=tuple(self.guests.values()))

    def roll_call(self) -> RollCall:
        guests = tuple(Guest(guest.key, guest.player, guest.seated) for guest in self.guests.values())
        return RollCall(guests, frozenset(self.connected), self.switches, self._game, self.tipsters())

    def see(self, sight: Sight) -> None:
        before = self.sight
        self.sight = sight
        if before.roster != sight.roster or not (sight.has_room or sight.team_has_room):
            self.awaited.clear()
        if before.roster != sight.roster:
            self._follow_changes(people_of(before.roster), people_of(sight.roster))
        if not sight.game:
            return
        if sight.phase is not Phase.OVER:
            self._own_seats.clear()
        names_now = {player.who: player.name for player in sight.setup.players}
        new_names = {player.name: names_now[player.who] for player in before.setup.players if player.who in names_now}
        for guest in list(self.guests.values()):
            if guest.tips:
                kept = tips.undone(guest.tips, sight.moves_made) if sight.game == self._game else ()
                self._set_tips(guest, tips.renamed(kept, new_names))
        self._game = sight.game

    def _follow_changes(self, old: list[Seat], new: list[Seat]) -> None:
        """A guest keeps their seat when the host corrects its name or changes its animal."""
        changed = [seat for seat, (was, now) in enumerate(zip(old, new, strict=False)) if was.name != now.name]
        # A change of language renames every animal at once.
        same_animals = all(old[seat].avatar == new[seat].avatar for seat in changed)
        renamed = len(old) == len(new) and (len(changed) == 1 or same_animals)
        for guest in list(self.guests.values()):
            seat = seat_of(guest, new)
            was = seat_of(guest, old)
            if renamed and was is not None and was in changed:
                same_look = old[was].colour == new[was].colour
                if same_look and not is_replaced(old[was], new[was]) and self._holder(new[was].name) is None:
                    seat = was
            if seat is not None:
                self.guests[guest.key] = replace(guest, player=_bare(new[seat]))

    @property
    def people(self) -> list[Seat]:
        return people_of(self.sight.roster)

    def _holder(self, name: str) -> Guest | None:
        return next((guest for guest in self.guests.values() if guest.seated and guest.player.name == name), None)

    def unclaimed(self) -> list[Seat]:
        held = {guest.player.name for guest in self.guests.values() if guest.seated}
        return [player for player in self.people if player.is_guest and player.name not in held]

    def _unclaimed_seat(self, name: str) -> Seat:
        for player in self.unclaimed():
            if player.name == name:
                return _bare(player)
        raise Refusal("taken", _("Someone has that seat. If it is yours, ask the host to free it."))

    def join_as(self, name: str) -> str:
        """Takes a name from the host's list. Gives the new guest's token."""
        return self._admit(self._unclaimed_seat(name), seated=True)

    def join_new(self, typed: str, animal: str, in_team: bool = False) -> str:
        """Takes a new seat if the table is being set and has room, or shares one, or watches. Gives the token."""
        if animal not in ANIMALS:
            raise Refusal("nonsense")
        name = clean_name(typed)
        if not name:
            raise Refusal("name", _("Type your name first."))
        for player in self.unclaimed():
            if player.name.casefold() == name.casefold():
                return self.join_as(player.name)
        names = [player.name for player in self.people] + [guest.player.name for guest in self.guests.values()]
        player = replace(look_of(animal), name=distinct(name, names))
        plays = self.sight.has_room or (in_team and self.sight.team_has_room)
        token = self._admit(player, seated=plays)
        if plays:
            self.awaited.add(player.name)
            self._own_seats[key_of(token)] = player.name
            self._tell_game(Newcomer(player, in_team))
        return token

    def _admit(self, player: Seat, seated: bool) -> str:
        if not self.switches.door:
            raise door_closed()
        if len(self.guests) >= limits.GUESTS:
            self._forget_an_absent_watcher()
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        self._arrive(Guest(key_of(token), player, seated))
        return token

    def _forget_an_absent_watcher(self) -> None:
        for guest in self.guests.values():
            if guest.key not in self.connected and seat_of(guest, self.sight.roster) is None:
                del self.guests[guest.key]
                return
        raise Refusal("full", _("The room is full."))

    def _arrive(self, guest: Guest) -> None:
        name = guest.player.name
        for other in list(self.guests.values()):
            if other.key == guest.key or other.player.name != name:
                continue
            # The seat was freed, and has gone to another phone.
            if other.key in self.connected:
                names = [each.player.name for each in self.guests.values()]
                names += [player.name for player in self.people]
                self.guests[other.key] = replace(other, player=replace(other.player, name=distinct(name, names)))
            else:
                guest = replace(guest, tips=guest.tips or other.tips)
                del self.guests[other.key]
        self.guests[guest.key] = guest
        self._tell_game(Arrival(guest.player))

    def take_seat(self, key: str, name: str) -> None:
        """For a watcher. A player can't change seats, which would show them another's hand."""
        guest = self.guests[key]
        if self.has_seat(guest):
            raise Refusal("seated", _("You have a seat already."))
        self._arrive(replace(guest, player=self._unclaimed_seat(name), seated=True))

    def has_seat(self, guest: Guest) -> bool:
        return seat_of(guest, self.sight.roster) is not None

    def may_sit_down(self, guest: Guest) -> bool:
        """At a new seat, under their own name."""
        return self.sight.has_room and self._name_is_free(guest)

    def may_join_team(self, guest: Guest) -> bool:
        return self.sight.team_has_room and self._name_is_free(guest)

    def _name_is_free(self, guest: Guest) -> bool:
        name = guest.player.name.casefold()
        return all(player.name.casefold() != name for player in self.people)

    def sit_down(self, key: str, in_team: bool = False) -> None:
        guest = self.guests[key]
        if not (self.may_sit_down(guest) or (in_team and self.may_join_team(guest))):
            raise Refusal("full", _("There is no seat to be had just now."))
        self.guests[key] = replace(guest, seated=True)
        self._own_seats[key] = guest.player.name
        self._tell_game(Newcomer(guest.player, in_team))

    def leave(self, key: str) -> None:
        """After tapping the wrong name. Not during a game, for the same reason as with changing seats."""
        if self.sight.phase is not Phase.LOBBY:
            raise Refusal("seated", _("During a game, only the host can free a seat."))
        if self.guests[key].seated and self._own_seats.pop(key, None) == self.guests[key].player.name:
            self._tell_game(Withdrawal(self.guests[key].player.name))
        self.remove(key)

    def seat(self, key: str, player: Seat) -> None:
        if key in self.guests:
            self.guests[key] = replace(self.guests[key], player=_bare(player), seated=True)

    def free(self, key: str) -> None:
        if key in self.guests:
            self.guests[key] = replace(self.guests[key], seated=False)

    def remove(self, key: str) -> None:
        self.guests.pop(key, None)
        self.connected.discard(key)

    def answer(self, key: str, ticket: str, move: str) -> None:
        sight = self.sight
        if sight.title:
            self._throw_for_the_title(self.guests[key], sight.title, ticket, move)
            return
        seat = acting_seat(self.guests[key], sight.setup.players, self.up)
        if sight.prompt is None or ticket != sight.ticket:
            raise Refusal("stale")
        if seat is None or seat != sight.prompt.seat:
            raise Refusal("wrong seat")
        if move not in offered(sight.prompt, seat, sight.setup.real_dice):
            raise Refusal("not offered")
        self._tell_game(Answer(seat, ticket, move))

    def _throw_for_the_title(self, guest: Guest, title: Title, ticket: str, move: str) -> None:
        if title.roller is None or not title.asks or ticket != self.sight.ticket:
            raise Refusal("stale")
        if not may_throw(guest, title):
            raise Refusal("wrong seat")
        if move != THROW:
            raise Refusal("not offered")
        self._tell_game(Answer(title.roller, ticket, move))

    @property
    def up(self) -> Up:
        return self.sight.shown.up if self.sight.shown else frozenset()

    @property
    def takes_tips(self) -> bool:
        """Not while a round is being scored, which may turn out to be the last."""
        is_in_play = self.sight.shown is not None and self.sight.phase is not Phase.ROUND_OVER
        return self.switches.tips and is_in_play and not self.winners

    def back(self, key: str, name: str) -> None:
        if not self.takes_tips or all(player.name != name for player in self.sight.setup.players):
            raise Refusal("no tips")
        guest = self.guests[key]
        self._set_tips(guest, tips.backed(guest.tips, name, self.sight.moves_made))

    def _set_tips(self, guest: Guest, made: tips.Tips) -> None:
        sight = self.sight
        odds = {player.name: chance for player, chance in zip(sight.setup.players, sight.odds, strict=False)}
        self.guests[guest.key] = replace(guest, tips=tips.priced(made, odds, sight.odds_after))

    @property
    def winners(self) -> list[str]:
        """Not until the big screen has scored the last round."""
        shown = self.sight.shown
        if shown is None or self.sight.phase is Phase.ROUND_OVER:
            return []
        return [self.sight.setup.players[seat].name for seat in shown.room.state.winners]

    def tipsters(self) -> tuple[tuple[Seat, int], ...]:
        """Those who won the most by their tips, once the game is over."""
        winners = self.winners
        if not (winners and self.switches.tips):
            return ()
        won = [(guest.player, tips.winnings(guest.tips, winners)) for guest in self.guests.values()]
        best = max((points for _player, points in won), default=0)
        return tuple((player, points) for player, points in won if best and points == best)


def door_closed() -> Refusal:
    return Refusal("door", _("The host has closed the door. Ask them to open it."))

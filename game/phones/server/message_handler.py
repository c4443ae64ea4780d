"""What each message from a phone or the game does, and who is then told."""

import hmac
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.evening.showing import Phase
from game.phones import limits, pictures
from game.phones.messages import Cheer, Free, Identified, Remove, RollCall, Sight
from game.phones.room import Refusal, Room, door_closed, key_of
from game.phones.screens import Screens
from game.phones.seats import acting_seat
from game.storage.rooms import Switches
from game.words import language
from game.words.language import N_, _, speaking

from .languages import asked_for
from .phone import Phone, encode
from .site import page_translated

_LETS_GO = ("nonsense", "door", "code", "guesses", "hasty")
"""After these refusals the socket is closed."""


class _Shared(NamedTuple):
    """What is the same for every phone of one language."""

    screens: Screens
    table: str
    doorstep: str


class MessageHandler:
    def __init__(self, room: Room, tell_game: Callable[[object], None], changed: Callable[[], None]) -> None:
        """`changed` asks for a call of `show_all`, soon."""
        self.room = room
        self.phones: set[Phone] = set()
        self._tell_game = tell_game
        self._changed = changed
        self._wrong_codes = limits.Allowances(limits.WRONG_CODES)
        self._all_wrong_codes = limits.Allowance(limits.ALL_WRONG_CODES)
        self._cheers: dict[str, str] = {}
        self._roll_call: RollCall | None = None

    def from_game(self, message: object) -> None:
        room = self.room
        if isinstance(message, Sight):
            room.see(message)
            self._show_the_asked()
        elif isinstance(message, Switches):
            room.switches = message
        elif isinstance(message, Free):
            room.free(message.key)
        elif isinstance(message, Identified):
            room.identified(*message)
        elif isinstance(message, Remove):
            self._dismiss(message.key, "removed", N_("The host has taken you out of the room."))
            room.remove(message.key)
        self._changed()

    def from_phone(self, phone: Phone, said: dict[str, str]) -> None:
        """Raises `Refusal`, in the phone's language."""
        if not phone.admitted:
            phone.language = asked_for(said.get("languages", "")) or phone.language
            phone.page_language = language.best_of([said.get("page", "")])
            phone.shown_language = language.best_of([said.get("shown", "")])
            self._translate_page(phone)
        with speaking(self._language_of(phone)):
            self._hear(phone, said)

    def _language_of(self, phone: Phone) -> str:
        return phone.language or self.room.sight.language

    def _translate_page(self, phone: Phone) -> None:
        """As when it follows the window, whose language has changed. A reload could cost a private tab its seat."""
        wanted = self._language_of(phone)
        if phone.page_language and phone.shown_language != wanted:
            phone.shown_language = wanted
            phone.note(translations=page_translated(phone.page_language, wanted))

    def _hear(self, phone: Phone, said: dict[str, str]) -> None:
        if not phone.messages.take():
            raise Refusal("hasty", _("That was too much at once."))
        do = said.get("do")
        if not phone.admitted:
            self._hello(phone, said.get("token", ""), said.get("code", ""))
        elif not phone.key:
            self._join(phone, do, said)
        elif do == "move":
            self.room.answer(phone.key, said.get("ticket", ""), said.get("move", ""))
            return
        elif do == "cheer":
            self._cheer(phone, said.get("cheer", ""))
            return
        else:
            self._request(phone, do, said.get("id", ""))
        self._changed()

    def refuse(self, phone: Phone, refusal: Refusal) -> None:
        if refusal.reason in _LETS_GO:
            phone.dismiss(refusal)
        else:
            phone.note(refused=refusal.reason, words=refusal.words)

    def _hello(self, phone: Phone, token: str, code: str) -> None:
        if key_of(token) in self.room.guests:
            self._recognise(phone, key_of(token))
        else:
            self._check_code(phone, code)
            if not self.room.switches.door:
                raise door_closed()
        phone.admitted = True

    def _check_code(self, phone: Phone, code: str) -> None:
        if not code:
            raise Refusal("code")
        allowances = (self._wrong_codes.of(phone.address), self._all_wrong_codes)
        # The right code is refused too, or the guessing could go on.
        if any(allowance.spent for allowance in allowances):
            raise Refusal("guesses", _("Too many wrong codes. Wait a minute, then try again."))
        if not hmac.compare_digest(code.strip().upper().encode("utf-8", "replace"), self.room.code.encode()):
            for allowance in allowances:
                allowance.take()
            raise Refusal("code", _("That isn’t the code. Look at the big screen."))

    def _recognise(self, phone: Phone, key: str) -> None:
        self._dismiss(key, "elsewhere", N_("The game is open in another tab."))
        phone.key = key
        self.room.connected.add(key)

    def _dismiss(self, key: str, reason: str, words: str) -> None:
        for phone in self.phones:
            if phone.key == key:
                phone.key = ""
                with speaking(self._language_of(phone)):
                    phone.dismiss(Refusal(reason, _(words)))

    def _join(self, phone: Phone, do: str | None, said: dict[str, str]) -> None:
        if do == "claim":
            token = self.room.join_as(said.get("id", ""))
        elif do == "join":
            token = self.room.join_new(said.get("name", ""), said.get("animal", ""), bool(said.get("team")))
        else:
            raise Refusal("no guest")
        self._recognise(phone, key_of(token))
        phone.note(token=token)

    def _request(self, phone: Phone, do: str | None, person_id: str) -> None:
        if do == "back":
            self.room.back(phone.key, person_id)
        elif do == "claim":
            self.room.take_seat(phone.key, person_id)
        elif do == "sit":
            self.room.sit_down(phone.key)
        elif do == "team":
            self.room.sit_down(phone.key, in_team=True)
        elif do == "leave":
            self.room.leave(phone.key)
            phone.key = ""
        elif do == "join":
            raise Refusal("joined")  # a double tap
        else:
            raise Refusal("nonsense")

    def _cheer(self, phone: Phone, picture: str) -> None:
        if picture not in pictures.CHEERS:
            raise Refusal("not offered")
        if not self.room.switches.cheers or self.room.sight.phase is Phase.PAUSED:
            raise Refusal("no cheers")
        if phone.cheers.take():
            self._cheers[phone.key] = picture

    def pass_on_a_cheer(self) -> None:
        """The big screen has room for only so many. In a crowd, each guest has the same chance to be seen."""
        if self._cheers:
            key = random.choice(list(self._cheers))
            self._tell_game(Cheer(key, self._cheers.pop(key)))

    def forget_cheers(self) -> None:
        """One that is late would cheer the wrong thing. A handful can wait their turn."""
        if len(self._cheers) > limits.CHEERS_WAITING:
            self._cheers.clear()

    def hung_up(self, phone: Phone) -> None:
        self.phones.discard(phone)
        if phone.key:
            self.room.connected.discard(phone.key)
            self._changed()

    def _show_the_asked(self) -> None:
        """Whoever is to move mustn't wait for the crowd's screens."""
        sight = self.room.sight
        if sight.prompt:
            guests = self.room.guests
            players = sight.setup.players
            seated = [phone for phone in self.phones if phone.key and guests[phone.key].holds]
            asked = [
                phone for phone in seated if acting_seat(guests[phone.key], players, self.room.up) == sight.prompt.seat
            ]
            for _pause in self._show(asked):
                pass

    def show_all(self) -> Iterator[None]:
        """Pauses after each phone, so that a tap needn't wait for them all."""
        roll_call = self.room.roll_call()
        if roll_call != self._roll_call:
            self._roll_call = roll_call
            self._tell_game(roll_call)
        # In a new order each time, since a new sight cuts the round short.
        yield from self._show(random.sample(list(self.phones), len(self.phones)))

    def _show(self, phones: list[Phone]) -> Iterator[None]:
        """Always the whole screen, so that a phone that has missed some is right again with the next."""
        sight = self.room.sight
        shared: dict[str, _Shared] = {}
        for phone in phones:
            yield
            if self.room.sight is not sight:
                return
            if not phone.admitted or phone.key in self.room.awaited:
                continue
            self._translate_page(phone)
            code = self._language_of(phone)
            with speaking(code):
                if code not in shared:
                    screens = Screens(self.room)
                    shared[code] = _Shared(screens, encode(screens.table()), encode(screens.doorstep()))
                self._show_one(phone, shared[code])

    def _show_one(self, phone: Phone, shared: _Shared) -> None:
        if phone.key:
            own = encode(shared.screens.own(self.room.guests[phone.key]))
            phone.show(f'{{"page":"play","table":{shared.table},"you":{own}}}')
        elif self.room.switches.door:
            phone.show(shared.doorstep)
        else:
            phone.dismiss(door_closed())

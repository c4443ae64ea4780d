"""What each message from a phone or the game does, and who is then told."""

import hmac
import random
import secrets
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.evening.showing import Phase
from game.phones import limits, pictures
from game.phones.messages import Cheer, Decision, Free, Identified, Opening, Remove, RollCall, Seated, Sight
from game.phones.room import Refusal, Room, door_closed, key_of
from game.phones.screens import Screens
from game.phones.seats import acting_seat
from game.storage.rooms import Switches
from game.words import language
from game.words.language import N_, _, speaking

from .languages import asked_for
from .phone import Phone, Said, encode, read
from .site import page_translated

_LETS_GO = ("nonsense", "door", "code", "guesses", "hasty", "off")
"""After these refusals the page has to begin again."""
_FAREWELLS_KEPT = 1000
_TOKEN_BYTES = 24
_LONGEST_NUMBER = 9


class Crowded(Exception):
    """There is no room for another page."""


class _Shared(NamedTuple):
    """What is the same for every phone of one language."""

    screens: Screens
    table: str
    doorstep: str


class MessageHandler:
    def __init__(self, opening: Opening, tell_game: Callable[[object], None], changed: Callable[[], None]) -> None:
        """`changed` asks for a call of `show_all`, soon."""
        self.phones: dict[str, Phone] = {}
        """By page. Only those that have given the room's code, or a guest's token."""
        self._farewells: dict[str, str] = {}
        self._is_off = False
        self._tell_game = tell_game
        self._changed = changed
        self._wrong_codes = limits.Allowances(limits.WRONG_CODES)
        self._all_wrong_codes = limits.Allowance(limits.ALL_WRONG_CODES)
        self._cheers: dict[str, str] = {}
        self._roll_call: RollCall | None = None
        self.room = Room(opening.room, opening.sight, tell_game, self._send_away)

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
            room.identified(message)
        elif isinstance(message, Seated):
            room.seated(*message)
        elif isinstance(message, Decision):
            room.decide(*message)
        elif isinstance(message, Remove):
            self._send_away(message.key, "removed", N_("The host has taken you out of the room."))
            room.remove(message.key)
        self._changed()

    def switch_off(self) -> None:
        self._is_off = True
        for phone in list(self.phones.values()):
            with speaking(self._language_of(phone)):
                self._dismiss(phone, _switched_off())

    async def from_page(self, page: str, body: bytes, address: str, its_language: str) -> str:
        """Gives the reply. Any request may come twice, or be a page's first. Raises `Crowded`."""
        if page in self._farewells:
            return self._farewells[page]
        phone = self.phones.get(page) or Phone(page, its_language)
        phone.heard = time.monotonic()
        try:
            said = read(body)
            if page not in self.phones:
                phone.language = asked_for(said.get("languages", "")) or its_language
            with speaking(self._language_of(phone)):
                if said.get("do") == "bye":
                    raise Refusal("gone")  # or a request that is late would push out the page that follows it
                if page not in self.phones:
                    self._hello(phone, said, address)
                if said.get("do") != "look":
                    return self._obey(phone, said)
        except Refusal as refusal:
            return self._dismiss(phone, refusal)
        return await self._look(phone, said)

    async def _look(self, phone: Phone, said: Said) -> str:
        """The whole screen, unless the page has it already. The page times the line by how long it was `held`."""
        since = time.monotonic()
        seen = said.get("version", "")
        if not phone.screen or (phone.version == seen and not said.get("hurry")):
            await phone.wait()
        if phone.page in self._farewells:
            return self._farewells[phone.page]
        reply = f'"held":{round(1000 * (time.monotonic() - since))}'
        if phone.screen and phone.version != seen:
            reply += f',"version":"{phone.version}","screen":{phone.screen}'
        # As when it follows the window, whose language has changed. A reload could cost a private tab its seat.
        wanted = self._language_of(phone)
        if said.get("shown", wanted).replace("-", "_") != wanted:
            written_in = language.best_of([said.get("written", "")]) or language.ENGLISH
            reply += f',"translations":{encode(page_translated(written_in, wanted))}'
        return f"{{{reply}}}"

    def _language_of(self, phone: Phone) -> str:
        return phone.language or self.room.sight.language

    def _hello(self, phone: Phone, said: Said, address: str) -> None:
        if self._is_off:
            raise _switched_off()
        key = key_of(said.get("token", ""))
        if self.room.knows(key):
            self._send_away(key, "elsewhere", N_("The game is open in another tab."))
        else:
            self._check_code(address, said.get("code", ""))
            if not self.room.switches.door:
                raise door_closed()
            if len(self.phones) >= limits.PAGES:
                raise Crowded
            key = ""
        self.phones[phone.page] = phone
        self._recognise(phone, key)

    def _check_code(self, address: str, code: str) -> None:
        if not code:
            raise Refusal("code")
        allowances = (self._wrong_codes.of(address), self._all_wrong_codes)
        # The right code is refused too, or the guessing could go on.
        if any(allowance.spent for allowance in allowances):
            raise Refusal("guesses", _("Too many wrong codes. Wait a minute, then try again."))
        if not hmac.compare_digest(code.strip().upper().encode("utf-8", "replace"), self.room.code.encode()):
            for allowance in allowances:
                allowance.take()
            raise Refusal("code", _("That isn’t the code. Look at the big screen."))

    def _recognise(self, phone: Phone, key: str) -> None:
        phone.key = key
        if key:
            self.room.connected.add(key)
        self._changed()

    def _obey(self, phone: Phone, said: Said) -> str:
        """An order has a number, by which it counts once. A cheer has none, and is never sent again."""
        digits = said.get("number", "")[:_LONGEST_NUMBER]
        number = int(digits) if digits.isdecimal() else 0
        if 0 < number <= phone.number:
            return phone.reply
        if not phone.messages.take():
            raise Refusal("hasty", _("That was too much at once."))
        try:
            reply = encode(self._carry_out(phone, said))
        except Refusal as refusal:
            if refusal.reason in _LETS_GO:
                raise
            reply = encode({"refused": refusal.reason, "words": refusal.words})
        if number:
            phone.number, phone.reply = number, reply
        return reply

    def _carry_out(self, phone: Phone, said: Said) -> Said:
        room = self.room
        do = said.get("do")
        if do in ("join", "claim"):
            return self._introduce(phone, said)
        if do == "another":
            room.be_another(phone.key)
        elif do == "cancel":
            room.cancel(phone.key)
        elif do not in ("move", "cheer", "back", "sit", "leave"):
            raise Refusal("nonsense")
        elif phone.key not in room.guests:
            raise Refusal("no guest")
        elif do == "move":
            room.answer(phone.key, said.get("ticket", ""), said.get("move", ""))
        elif do == "cheer":
            return self._cheer(phone, said.get("cheer", ""))
        elif do == "back":
            room.back(phone.key, said.get("id", ""))
        elif do == "sit":
            room.ask_for_a_seat(phone.key)
        else:
            room.leave(phone.key)
        if do != "move":
            self._changed()
        return {}

    def _introduce(self, phone: Phone, said: Said) -> Said:
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        key = phone.key or key_of(token)
        if said["do"] == "claim":
            self.room.pick(key, said.get("id", ""))
        else:
            self.room.join(key, said.get("name", ""), said.get("animal", ""), bool(said.get("seat")))
        reply = {} if phone.key else {"token": token}
        self._recognise(phone, key)
        return reply

    def _cheer(self, phone: Phone, picture: str) -> Said:
        """When more are waiting than the big screen can show, the page is told to keep its next few to itself."""
        if picture not in pictures.CHEERS:
            raise Refusal("not offered")
        if not self.room.switches.cheers or self.room.sight.phase is Phase.PAUSED:
            raise Refusal("no cheers")
        if phone.cheers.take():
            self._cheers[phone.key] = picture
        return {"crowded": "yes"} if len(self._cheers) > limits.CHEERS_WAITING else {}

    def pass_on_a_cheer(self) -> None:
        """The big screen has room for only so many. In a crowd, each guest has the same chance to be seen."""
        if self._cheers:
            key = random.choice(list(self._cheers))
            self._tell_game(Cheer(key, self._cheers.pop(key)))

    def tidy(self) -> None:
        # A cheer that is late would cheer the wrong thing. A handful can wait their turn.
        if len(self._cheers) > limits.CHEERS_WAITING:
            self._cheers.clear()
        for phone in list(self.phones.values()):
            if time.monotonic() - phone.heard > limits.AWAY_SECONDS:
                self._hang_up(phone)

    def _hang_up(self, phone: Phone) -> None:
        if self.phones.pop(phone.page, None):
            self.room.hung_up(phone.key)
            phone.wake()
            self._changed()

    def _dismiss(self, phone: Phone, refusal: Refusal) -> str:
        """Gives the farewell, which is the reply to all that this page still has on its way."""
        self._farewells[phone.page] = encode({"bye": refusal.reason, "words": refusal.words})
        if len(self._farewells) > _FAREWELLS_KEPT:
            del self._farewells[next(iter(self._farewells))]
        self._hang_up(phone)
        return self._farewells[phone.page]

    def _send_away(self, key: str, reason: str, words: str) -> None:
        for phone in [phone for phone in self.phones.values() if phone.key == key]:
            with speaking(self._language_of(phone)):
                self._dismiss(phone, Refusal(reason, _(words)))

    def _show_the_asked(self) -> None:
        """Whoever is to move mustn't wait for the crowd's screens."""
        room = self.room
        sight = room.sight
        if sight.prompt:
            members = {member.id for member in sight.setup.players[sight.prompt.seat].members}
            team = [guest for guest in room.guests.values() if guest.person.id in members]
            asked = {guest.key for guest in team if acting_seat(guest, sight.setup.players, room.up) is not None}
            for _pause in self._show([phone for phone in self.phones.values() if phone.key in asked]):
                pass

    def show_all(self) -> Iterator[None]:
        """Pauses after each phone, so that a tap needn't wait for them all."""
        roll_call = self.room.roll_call()
        if roll_call != self._roll_call:
            self._roll_call = roll_call
            self._tell_game(roll_call)
        # In a new order each time, since a new sight cuts the round short.
        yield from self._show(random.sample(list(self.phones.values()), len(self.phones)))

    def _show(self, phones: list[Phone]) -> Iterator[None]:
        """Always the whole screen, so that a phone that has missed some is right again with the next."""
        sight = self.room.sight
        shared: dict[str, _Shared] = {}
        for phone in phones:
            yield
            if self.room.sight is not sight:
                return
            if phone.key in self.room.awaited:
                continue
            code = self._language_of(phone)
            with speaking(code):
                if code not in shared:
                    screens = Screens(self.room)
                    shared[code] = _Shared(screens, encode(screens.table()), encode(screens.doorstep()))
                self._show_one(phone, shared[code])

    def _show_one(self, phone: Phone, shared: _Shared) -> None:
        room = self.room
        if not (room.knows(phone.key) or room.switches.door):
            self._dismiss(phone, door_closed())
        elif phone.key in room.claims:
            phone.show(encode(shared.screens.waiting(room.claims[phone.key])))
        elif phone.key in room.questions:
            phone.show(encode(shared.screens.question(room.questions[phone.key])))
        elif phone.key in room.guests:
            own = encode(shared.screens.own(room.guests[phone.key]))
            phone.show(f'{{"page":"play","table":{shared.table},"you":{own}}}')
        else:
            phone.show(shared.doorstep)


def _switched_off() -> Refusal:
    return Refusal("off", _("The host has switched phones off."))

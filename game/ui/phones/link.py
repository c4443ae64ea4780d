"""Joins the phones' server to the window: the main loop calls it once a frame."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial, reduce

from pygame import Rect

from game.cli.terminal import complain
from game.evening.showing import Phase
from game.folders import ASSETS
from game.people.person import Person
from game.people.seat import ids_at
from game.people.teams import place_up
from game.phones.host import Host
from game.phones.messages import (
    Answer,
    Arrival,
    CannotSave,
    Cheer,
    Listening,
    Newcomer,
    Seated,
    SeatWanted,
    Sight,
    Withdrawal,
)
from game.phones.seats import offered
from game.play.director import Refused
from game.play.session import Session
from game.ui.art.frame import Frame
from game.ui.input.intents import Intent
from game.ui.scenes.phones.request import first_claim
from game.ui.scenes.phones.scene import PhoneOptions, PhonesPage
from game.ui.shell.companion import Showing
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.page import Page
from game.words.language import _

from .cheers import Cheers
from .easel import paint
from .lookout import Lookout
from .reception import Reception
from .request_card import RequestCard

_LIGHT_SLEEP = 0.003
_CHEERS_FRAME = 1 / 60


class Link:
    def __init__(self, services: Services, scenes: Callable[[], Sequence[Scene]]) -> None:
        self.host = Host(services.folder, ASSETS, paint, services.evening.guests.company)
        self._services = services
        self._scenes = scenes
        self._showing = Showing()
        self._lookout = Lookout(services)
        self._reception = Reception(services, self.host)
        self._card = RequestCard(services.gate)
        self._on_phones: tuple[Session | None, set[str]] = (None, set())
        """The ids of those who have had a phone in this game."""
        self._seats: list[Rect] = []
        self._cheers = Cheers()
        self._drawing: Iterator[object] = iter(())
        self._drawn_for: object = None
        self._sight: Sight | None = None
        self._unseen = 0.0
        self._problem = ""
        self._invitation = ""
        self._advised = False
        self._prints = False
        self._answered: Session | None = None
        """The game in which a phone has moved this frame."""

    @property
    def keeps_awake(self) -> bool:
        return self.host.on

    def start(self, address: str, port: int) -> None:
        """From the command line, which is told the link."""
        self._prints = True
        self.host.open(address, port)

    def sleep(self, seconds: float) -> None:
        """Wakes for a tap, and again once its move is on the disk, so that the dice wait for neither frame."""
        if self._cheers.rising:
            seconds = min(seconds, _CHEERS_FRAME)
        answered = self._answered
        self._answered = None
        if answered:
            _sleep_until(answered.is_kept, seconds)
        elif self._lookout.ask and self.host.roll_call.connected:
            _sleep_until(lambda: self.host.has_news, seconds)
        else:
            time.sleep(seconds)

    def update(self, seconds: float, blank: bool) -> bool:
        """True if there is something new to draw."""
        scenes = self._scenes()
        messages = self.host.poll(seconds)
        beat = self._showing.beat
        self._showing = self._ask_scenes()
        self._reception.follow(self._showing)
        changed = self._hide_hands() | self._show_request(scenes[-1])
        self._report_problem(scenes[-1])
        if isinstance(scenes[-1], PhonesPage):
            self._services.notices.withdraw(self._invitation)  # it would hide the code that it tells
        if not self.host.on:
            return self._cheers.clear() or changed
        # Answers are judged by the screen as it is now, after any press at the laptop.
        # They are told nothing in the middle of a flight, so those frames are spared the looking.
        moving = self._sight and self._sight.phase is self._showing.phase is Phase.MOVING and not blank
        if not (moving and beat and beat is self._showing.beat):
            self._look(self._unseen + seconds, blank)
            self._unseen = 0.0
        else:
            self._unseen += seconds
        for message in messages:
            changed |= self._hear(message, blank)
        if changed:
            self._look(0, blank)
        assert self._sight
        self.host.show(self._sight)
        changed |= self._name_tipsters() | self._count_backers()
        if self._sight.phase is not Phase.MOVING:
            self._draw_ahead()
        if self._sight.phase is Phase.PAUSED:
            return self._cheers.clear() or changed
        return self._cheers.update(seconds) or changed

    def _ask_scenes(self) -> Showing:
        return reduce(lambda beneath, scene: scene.showing(beneath), self._scenes(), Showing())

    def _draw_ahead(self) -> None:
        """A picture a frame, while nothing moves."""
        guests = self.host.roll_call.guests
        if self._drawn_for != (len(guests), self._services.look):
            self._drawn_for = (len(guests), self._services.look)
            self._drawing = self._cheers.draw_ahead(self._services.look, [guest.person for guest in guests[::-1]])
        next(self._drawing, None)

    def _look(self, seconds: float, blank: bool) -> None:
        roll_call = self.host.roll_call
        wants_odds = roll_call.switches.tips and bool(roll_call.guests)
        self._showing = self._ask_scenes()
        sight = self._lookout.look(self._showing, blank, seconds, wants_odds)
        self._sight = self._reception.with_seats(sight, self._showing)

    def _hear(self, message: object, blank: bool) -> bool:
        """True if a move was made, or the table was changed."""
        notices = self._services.notices
        if isinstance(message, Answer):
            return self._answer(message, blank)
        if isinstance(message, SeatWanted | Withdrawal):
            self._change_table(message, blank)
            return True
        if isinstance(message, Newcomer):
            self.host.tell(self._reception.identify(message))
        elif isinstance(message, Cheer):
            self._cheer(message)
        elif isinstance(message, Arrival):
            self._services.sounds.play("seat")
            if not isinstance(self._scenes()[-1], PhonesPage):
                self._cheers.welcome(message.person)
        elif isinstance(message, Listening):
            self._announce()
        elif isinstance(message, CannotSave):
            words = _("The phones’ seats can’t be saved: {cause}. After a restart, guests must scan again.")
            notices.add(words.format(cause=message.cause))
        return False

    def _answer(self, answer: Answer, blank: bool) -> bool:
        ask = self._lookout.ask
        session = self._showing.session
        if session is None or ask is None or answer.ticket != self._lookout.ticket:
            return False
        real_dice = session.match.setup.real_dice
        if not (self._showing.title or answer.moves[0] in offered(ask.prompt, answer.seat, real_dice)):
            return False
        # A press at the laptop in the same moment is the same roll, and mustn't skip it or make the next.
        self._services.gate.close()
        self._services.notices.hurry()
        try:
            self._showing.answer(ask, answer.moves)
        except Refused:
            return False
        self._answered = session
        self._look(0, blank)
        return True

    def _cheer(self, cheer: Cheer) -> None:
        roll_call = self.host.roll_call
        for guest in roll_call.guests:
            if guest.key == cheer.key and roll_call.switches.cheers:
                self._cheers.cheer(guest.person, cheer.picture)

    def _change_table(self, message: SeatWanted | Withdrawal, blank: bool) -> None:
        if isinstance(message, SeatWanted):
            is_added = self._reception.seat(message.person, self._showing)
            # The phone must find its seat there when it is answered.
            self._look(0, blank)
            assert self._sight
            self.host.show(self._sight)
            self.host.tell(Seated(message.key, is_added))
        elif self._showing.sets_table:
            self._reception.unseat(message.person_id)
        self._scenes()[-1].lay_out()

    def _show_request(self, top: Scene) -> bool:
        """The phones' own page has a place for claims, where a clicker can reach them."""
        request = None
        if self.host.on and not isinstance(top, PhonesPage):
            request = first_claim(self.host) or self._reception.first_offer(self._showing)
        return top.ready and self._card.show(request, top, partial(self._in_use, top))

    def _in_use(self, top: Scene) -> list[Rect]:
        return [control.rect for control in top.controls] if isinstance(top, Page) else self._seats

    def takes(self, intent: Intent) -> bool:
        return self._card.takes(intent, self._scenes()[-1].typing)

    def draw_on_top(self, frame: Frame) -> None:
        self._card.draw(frame)

    def watchers(self) -> list[Person]:
        playing = ids_at(self._sight.setup.players if self._sight else ())
        return [guest.person for guest in self.host.roll_call.guests if guest.holds and guest.person.id not in playing]

    def _hide_hands(self) -> bool:
        """A hand that has been on a phone stays hidden for that game, even if the phone locks or its seat is freed."""
        session = self._showing.session
        if session is None or session.match.setup.open_hands or not session.match.setup.traits.hidden_hands:
            return False
        if self._on_phones[0] is not session or not self.host.on:
            self._on_phones = (session, set())
        roll_call = self.host.roll_call
        self._on_phones[1].update(guest.person.id for guest in roll_call.guests)
        hidden = self._on_phones[1].union(claim.person.id for claim in roll_call.claims)
        # A member with no phone plays on the screen, as anyone with none does.
        up = [seat.members[place_up(seat, self._showing.up)] for seat in session.match.setup.players]
        return self._showing.cover(frozenset(seat for seat, person in enumerate(up) if person.id in hidden))

    def _name_tipsters(self) -> bool:
        roll_call = self.host.roll_call
        session = self._showing.session
        if not (session and self._sight and self._sight.shown and self.host.listening):
            return False
        if roll_call.game != self._sight.game or roll_call.tipsters == session.tipsters:
            return False
        session.tipsters = roll_call.tipsters
        self._scenes()[0].lay_out()
        return True

    def _count_backers(self) -> bool:
        roll_call, session = self.host.roll_call, self._showing.session
        if not (session and self._sight and roll_call.game == self._sight.game):
            return False
        before, session.backers = session.backers, dict(roll_call.backers)
        return before != session.backers

    def _announce(self) -> None:
        if self._prints:
            print(self.host.link, flush=True)
        if not isinstance(self._scenes()[-1], PhonesPage | PhoneOptions):
            words = _("Phones can join at {address}, with the code {code}.")
            self._invitation = words.format(address=self.host.address, code=self.host.room.code)
            self._services.notices.add(self._invitation)

    def _report_problem(self, top: Scene) -> None:
        problem = self.host.problem
        if problem and problem != self._problem:
            if self._prints:
                complain(problem)
            if not isinstance(top, PhonesPage):
                self._services.notices.add(problem)
        self._problem = problem
        if self.host.nobody_came and not self._advised and not isinstance(top, PhonesPage | PhoneOptions):
            words = _(
                "No phone has got through. Check the Wi-Fi and this computer’s firewall, or open Phones for help."
            )
            self._services.notices.add(words)
        self._advised = self.host.nobody_came

    def draw(self, frame: Frame, places: Mapping[str, Rect], keep_clear: Rect | None) -> None:
        self._seats = list(places.values())
        still = self._services.preferences.settings.reduced_motion
        self._cheers.draw(frame, self._services.look, places, keep_clear, still)

    def close(self) -> None:
        self.host.close()


def _sleep_until(done: Callable[[], bool], seconds: float) -> None:
    end = time.perf_counter() + seconds
    while not done() and time.perf_counter() < end:
        time.sleep(max(0.0, min(_LIGHT_SLEEP, end - time.perf_counter())))

"""Joins the phones' server to the window: the main loop calls it once a frame."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial, reduce

from pygame import Rect

from game.cli.terminal import complain
from game.evening.showing import Phase
from game.folders import ASSETS
from game.people.names import distinct
from game.people.person import Person
from game.people.seat import Seat, find, ids_at
from game.people.teams import joining, smallest_team, without
from game.phones.host import Host
from game.phones.messages import Answer, Arrival, CannotSave, Cheer, Listening, Newcomer, Sight, Withdrawal
from game.phones.seats import acting_seat, offered
from game.play.session import Session
from game.rules import RULE_SETS
from game.ui.art.frame import Frame
from game.ui.scenes.phones.scene import PhoneOptions, PhonesPage
from game.ui.shell.companion import Showing, Watcher
from game.ui.shell.scene import Scene, Services
from game.words.language import _

from .cheers import Cheers
from .easel import paint
from .lookout import Lookout

_LIGHT_SLEEP = 0.003
_CHEERS_FRAME = 1 / 60


class Link:
    def __init__(self, services: Services, scenes: Callable[[], Sequence[Scene]]) -> None:
        self.host = Host(services.folder, ASSETS, paint, services.evening.guests.company)
        self._services = services
        self._evening = services.evening
        self._scenes = scenes
        self._showing = Showing()
        self._lookout = Lookout(services)
        self._cheers = Cheers()
        self._drawing: Iterator[object] = iter(())
        self._drawn_for: object = None
        self._sight: Sight | None = None
        self._unseen = 0.0
        self._problem = ""
        self._invitation = ""
        self._prints = False
        self._answered: Session | None = None
        """The game in which a phone has moved this frame."""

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
        messages = self.host.poll()
        beat = self._showing.beat
        self._showing = self._ask_scenes()
        changed = self._hide_hands()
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
        changed |= self._name_tipsters()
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
        self._sight = self._lookout.look(self._showing, blank, seconds, wants_odds)

    def _hear(self, message: object, blank: bool) -> bool:
        """True if a move was made, or the table was changed."""
        notices = self._services.notices
        if isinstance(message, Answer):
            return self._answer(message, blank)
        if isinstance(message, Newcomer):
            return self._welcome(message, blank)
        if isinstance(message, Withdrawal):
            return self._unseat(message.person_id)
        if isinstance(message, Cheer):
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
        if not (self._showing.title or answer.move in offered(ask.prompt, answer.seat, real_dice)):
            return False
        # A press at the laptop in the same moment is the same roll, and mustn't skip it or make the next.
        self._services.gate.close()
        self._services.notices.hurry()
        self._showing.answer(ask, answer.move)
        self._answered = session
        self._look(0, blank)
        return True

    def _cheer(self, cheer: Cheer) -> None:
        roll_call = self.host.roll_call
        for guest in roll_call.guests:
            if guest.key == cheer.key and roll_call.switches.cheers:
                self._cheers.cheer(guest.person, cheer.picture)

    def _welcome(self, newcomer: Newcomer, blank: bool) -> bool:
        """If the game began while they were asking, they watch."""
        people = self._evening.people
        guests = self._evening.guests
        person = newcomer.person
        if person.id not in people and not newcomer.is_new:
            person = guests.identify(person, seated=()).person
        if person.id not in people:
            others = [guest.person.name for guest in self.host.roll_call.guests if guest.person.id != person.id]
            person = replace(person, name=distinct(person.name, [*others, *(one.name for one in guests.company())]))
            people.keep(person)
        is_added = self._showing.sets_table and self._seat(people.now(person), newcomer.in_team)
        # The phone must find its seat there when it learns who it is.
        self._look(0, blank)
        assert self._sight
        self.host.show(self._sight)
        self.host.seat(newcomer.key, people.now(person), is_added)
        return is_added

    def _seat(self, person: Person, in_team: bool) -> bool:
        table = self._evening.table
        if self._showing.session:
            self._evening.take_up(self._showing.session)
        players = table.setup.players
        team = smallest_team(players)
        if find(players, person.id):
            return False
        if len(players) < RULE_SETS[table.setup.game].seats[-1]:
            table.add(Seat.of(person))
        elif in_team and team is not None:
            table.seat(joining(players, team, person))
        else:
            return False
        self._scenes()[-1].lay_out()
        return True

    def _unseat(self, person_id: str) -> bool:
        if self._showing.sets_table:
            self._evening.table.seat(without(self._evening.table.setup.players, {person_id}))
            self._scenes()[-1].lay_out()
        return True

    def watchers(self) -> list[Watcher]:
        host = self.host
        seated = ids_at(host.roster)
        guests = [guest for guest in host.roll_call.guests if guest.person.id not in seated]
        return [Watcher(guest.person, partial(host.seat, guest.key)) for guest in guests]

    def _hide_hands(self) -> bool:
        """A phone that has locked keeps its hand hidden, since most lock between turns."""
        session = self._showing.session
        setup = session.match.setup if session else None
        if setup is None or setup.open_hands or not setup.traits.hidden_hands:
            return False
        # A member with no phone plays on the screen, as anyone with none does.
        seats = (acting_seat(guest, setup.players, self._showing.up) for guest in self.host.roll_call.guests)
        return self._showing.cover(frozenset(seat for seat in seats if seat is not None))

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

    def draw(self, frame: Frame, places: Mapping[str, Rect], keep_clear: Rect | None) -> None:
        still = self._services.preferences.settings.reduced_motion
        self._cheers.draw(frame, self._services.look, places, keep_clear, still)

    def close(self) -> None:
        self.host.close()


def _sleep_until(done: Callable[[], bool], seconds: float) -> None:
    end = time.perf_counter() + seconds
    while not done() and time.perf_counter() < end:
        time.sleep(max(0.0, min(_LIGHT_SLEEP, end - time.perf_counter())))

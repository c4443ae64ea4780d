"""Joins the phones' server to the window: the main loop calls it once a frame."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pygame import Rect

from game.cli.terminal import complain
from game.people.seat import find, usual_stake
from game.people.teams import joining, smallest_team
from game.phones.host import Host
from game.phones.messages import Answer, Arrival, CannotSave, Cheer, Listening, Newcomer, Phase, Sight, Withdrawal
from game.phones.seats import acting_seat, offered
from game.play.session import Session
from game.ui.art.files import ASSETS
from game.ui.art.frame import Frame
from game.ui.scenes.phones.scene import PhoneOptions, PhonesPage
from game.ui.scenes.scoreboard.scene import Scoreboard
from game.ui.scenes.table.roll_off import RollOffScene
from game.ui.scenes.table.scene import Table
from game.ui.shell.scene import Scene, Services
from game.ui.table.board import Board
from game.ui.table.stage_scene import StageScene
from game.words.language import _
from game.workers.adviser import Adviser

from .cheers import Cheers
from .easel import paint
from .lookout import Lookout, most_seats, roster_of

_LIGHT_SLEEP = 0.003
_CHEERS_FRAME = 1 / 60


class Link:
    def __init__(
        self, services: Services, folder: Path, adviser: Adviser, scenes: Callable[[], Sequence[Scene]]
    ) -> None:
        self.host = Host(folder, ASSETS, paint)
        self._services = services
        self._scenes = scenes
        self._lookout = Lookout(services.preferences, adviser)
        self._cheers = Cheers()
        self._drawing: Iterator[object] = iter(())
        self._drawn_for: object = None
        self._sight: Sight | None = None
        self._beat: object = None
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
        changed = self._hide_hands(scenes[0])
        self._report_problem(scenes[-1])
        if isinstance(scenes[-1], PhonesPage):
            self._services.notices.withdraw(self._invitation)  # it would hide the code that it tells
        if not self.host.on:
            return self._cheers.clear() or changed
        # Answers are judged by the screen as it is now, after any press at the laptop.
        if not self._is_in_the_same_beat(scenes, blank):
            self._look(self._unseen + seconds, blank)
            self._unseen = 0.0
        else:
            self._unseen += seconds
        for message in messages:
            changed |= self._hear(message, blank)
        self._seat([message for message in messages if isinstance(message, Newcomer)])
        if changed:
            self._look(0, blank)
        assert self._sight
        self.host.show(self._sight)
        changed |= self._name_tipsters(scenes[0])
        if self._sight.phase is not Phase.MOVING:
            self._draw_ahead()
        if self._sight.phase is Phase.PAUSED:
            return self._cheers.clear() or changed
        return self._cheers.update(seconds) or changed

    def _is_in_the_same_beat(self, scenes: Sequence[Scene], blank: bool) -> bool:
        """Phones are told nothing in the middle of a flight, so those frames are spared the looking."""
        top = scenes[-1]
        before = self._beat
        self._beat = top.presenter.playback.beat if isinstance(top, Table) and not blank else None
        moving = self._sight is not None and self._sight.phase is Phase.MOVING
        return moving and self._beat is not None and self._beat is before

    def _draw_ahead(self) -> None:
        """A picture a frame, while nothing moves."""
        guests = self.host.roll_call.guests
        if self._drawn_for != (len(guests), self._services.look):
            self._drawn_for = (len(guests), self._services.look)
            self._drawing = self._cheers.draw_ahead(self._services.look, [guest.player for guest in guests[::-1]])
        next(self._drawing, None)

    def _look(self, seconds: float, blank: bool) -> None:
        roll_call = self.host.roll_call
        wants_odds = roll_call.switches.tips and bool(roll_call.guests)
        self._sight = self._lookout.look(self._scenes(), blank, seconds, wants_odds)

    def _hear(self, message: object, blank: bool) -> bool:
        """True if a move was made."""
        notices = self._services.notices
        if isinstance(message, Answer):
            return self._answer(message, blank)
        if isinstance(message, Cheer):
            self._cheer(message)
        elif isinstance(message, Arrival):
            self._services.sounds.play("seat")
            if not isinstance(self._scenes()[-1], PhonesPage):
                self._cheers.welcome(message.player)
        elif isinstance(message, Withdrawal):
            self._unseat(message.name)
        elif isinstance(message, Listening):
            self._announce()
        elif isinstance(message, CannotSave):
            words = _("The phones’ seats can’t be saved: {cause}. After a restart, guests must scan again.")
            notices.add(words.format(cause=message.cause))
        return False

    def _answer(self, answer: Answer, blank: bool) -> bool:
        table = self._scenes()[0]
        ask = self._lookout.ask
        if isinstance(table, RollOffScene) and ask and answer.ticket == self._lookout.ticket:
            table.director.throw()
            self._look(0, blank)
            return True
        if not isinstance(table, Table) or ask is None or answer.ticket != self._lookout.ticket:
            return False
        if answer.move not in offered(ask.prompt, answer.seat, table.session.match.setup.real_dice):
            return False
        # A press at the laptop in the same moment is the same roll, and mustn't skip it or make the next.
        self._services.gate.close()
        self._services.notices.hurry()
        table.director.submit(ask.seat, ask.number, answer.move)
        self._answered = table.session
        self._look(0, blank)
        return True

    def _cheer(self, cheer: Cheer) -> None:
        roll_call = self.host.roll_call
        for guest in roll_call.guests:
            if guest.key == cheer.key and roll_call.switches.cheers:
                self._cheers.cheer(guest.player, cheer.picture)

    def _seat(self, newcomers: list[Newcomer]) -> None:
        """If the game began while they were asking, they watch."""
        roster = roster_of(self._scenes()[0])
        if not newcomers or roster is None:
            return
        players = list(roster.setup.players)
        for player, in_team in newcomers:
            if find(players, player.name):
                continue
            team = smallest_team(players)
            if len(players) < most_seats(roster):
                players.append(join(players, replace(player, chips=usual_stake(players))))
            elif in_team and team is not None:
                players = list(joining(players, team, player))
        roster.seat(players)

    def _unseat(self, name: str) -> None:
        roster = roster_of(self._scenes()[0])
        found = find(roster.setup.players, name) if roster else None
        if roster and found:
            roster.seat(leaving(roster.setup.players, *found))

    def _hide_hands(self, table: Scene) -> bool:
        """A phone that has locked keeps its hand hidden, since most lock between turns."""
        if not isinstance(table, Table):
            return False
        table.stage.cheers = self._draw_at_table
        setup = table.session.match.setup
        private: frozenset[int] = frozenset()
        if setup.traits.hidden_hands and not setup.open_hands:
            # A member with no phone plays on the screen, as anyone with none does.
            seats = (acting_seat(guest, setup.players, table.presenter.up) for guest in self.host.roll_call.guests)
            private = frozenset(seat for seat in seats if seat is not None)
        if private == table.session.on_phones:
            return False
        table.session.on_phones = private
        table.stage.adopt()
        return True

    def _name_tipsters(self, base: Scene) -> bool:
        roll_call = self.host.roll_call
        if not (isinstance(base, Table | Scoreboard) and self._sight and self.host.listening):
            return False
        if roll_call.game != self._sight.game or roll_call.tipsters == base.session.tipsters:
            return False
        base.session.tipsters = roll_call.tipsters
        if isinstance(base, Scoreboard):
            base.lay_out()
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

    def _draw_at_table(self, frame: Frame) -> None:
        """The stage calls this before it draws whatever is in the air, so thrown dice pass in front."""
        table = self._scenes()[0]
        if isinstance(table, Table) and table.on_top:
            self._draw_at(frame, table.stage.board)

    def _draw_at(self, frame: Frame, board: Board[Any]) -> None:
        seats = zip(board.players, board.layout.seats, strict=True)
        boxes = {member.name: box for player, box in seats for member in (player, *player.mates)}
        self._draw(frame, boxes, board.layout.tray)

    def draw(self, frame: Frame) -> None:
        """Over a page. The live table has drawn them already, and a replay or a lesson has none."""
        top = self._scenes()[-1]
        if isinstance(top, PhonesPage):
            self._draw(frame, top.places, top.code_box)
        elif isinstance(top, RollOffScene):
            self._draw_at(frame, top.board)
        elif not isinstance(top, StageScene):
            self._draw(frame, {}, None)

    def _draw(self, frame: Frame, seats: dict[str, Rect], keep_clear: Rect | None) -> None:
        still = self._services.preferences.settings.reduced_motion
        self._cheers.draw(frame, self._services.look, seats, keep_clear, still)

    def close(self) -> None:
        self.host.close()


def _sleep_until(done: Callable[[], bool], seconds: float) -> None:
    end = time.perf_counter() + seconds
    while not done() and time.perf_counter() < end:
        time.sleep(max(0.0, min(_LIGHT_SLEEP, end - time.perf_counter())))

"""Undo takes back one press at a time, and does the same after a restart."""

import pytest

from game.evening.evening import Evening
from game.evening.seat_changes import SeatChanges
from game.people.person import Person
from game.play.director import THROW, Director
from game.play.setup import Setup
from game.storage.work import finish
from game.storage.writer import Writer
from tests.play.test_director import Silent
from tests.support.driver import table_of
from tests.support.gallery_teams import teams_of
from tests.support.positions import PILE_DEAL


class Host:
    """One who may restart the game before every press."""

    def __init__(self, folder, setup, restarts):
        self._folder = folder
        self._restarts = restarts
        self._start()
        self.evening.table.set(setup)
        self.session = self.evening.begin(self.evening.table.setup, 1)

    def _start(self):
        self.writer = Writer()
        self.evening = Evening(self._folder, self.writer)
        finish(self.evening.load())

    def director(self):
        if self._restarts:
            self.writer.wait()
            self._start()
            self.session = finish(self.evening.open(self.evening.archive.path_of(self.evening.waiting_game)))
        return Director(self.session, Silent())

    def roll(self):
        director = self.director()
        director.submit(director.ask.seat, director.ask.number, THROW)

    def seat_changes(self):
        return SeatChanges(self.evening, self.director().session)

    def position(self):
        match = self.director().session.match
        return list(match.moves), match.state, match.setup.players, self.evening.table.setup.players


@pytest.fixture(params=[False, True], ids=["in one run", "with restarts"])
def hosting(request, tmp_path):
    hosts = []
    yield lambda setup: hosts.append(Host(tmp_path, setup, request.param)) or hosts[-1]
    hosts[0].writer.wait()


def test_one_undo_takes_back_all_of_play_all(hosting):
    host = hosting(Setup("lama-pile", table_of(3)))
    for move in (PILE_DEAL, "dice 4 5 2"):
        host.session.play(move)
    before = host.position()
    director = host.director()
    director.submit_run(0, director.ask.number, ("discard 3", "discard 4", "discard 5"))
    assert len(host.position()[0]) == 5
    assert host.director().undo() and host.position() == before

    # The same cards, a press each, are not taken for one press.
    for move in ("discard 3", "discard 4"):
        director = host.director()
        director.submit(0, director.ask.number, move)
    assert host.director().undo() and host.position()[0][2:] == ["discard 3"]


@pytest.mark.parametrize("presses", ["join roll home roll back roll", "roll join home back", "home join back roll"])
def test_joining_going_home_and_coming_back_are_each_one_undo(presses, hosting):
    host = hosting(Setup("lcr", teams_of([2, 1, 1])))
    ben = host.session.match.setup.players[0].mates[0]
    deeds = {
        "roll": host.roll,
        "join": lambda: host.seat_changes().join_team(1, Person("Zoe", "owl")),
        "home": lambda: host.seat_changes().set_gone(0, ben, True),
        "back": lambda: host.seat_changes().set_gone(0, ben, False),
    }
    earlier = []
    for press in presses.split():
        earlier.append(host.position())
        deeds[press]()
        assert host.position() != earlier[-1], press
    for press, position in zip(presses.split()[::-1], earlier[::-1], strict=True):
        assert host.director().undo(), press
        assert host.position() == position, press
    assert not host.director().undo()

"""Getting to the table, playing there, and being interrupted."""

from collections import Counter
from contextlib import contextmanager

from game.play.scores import scores
from game.play.story import Story
from game.storage import database
from game.storage.work import finish
from tests.support.driver import Driver

from .model_game import LAMA, LCR, Chair, Result
from .naming import NAMES

MOST_SEATS = {LCR: 8, LAMA: 6}


class Playing:
    def restart(self, stale=None):
        """From any page. A `stale` database is what a kill leaves between a record's save and the database's."""
        self.log.append("killed between two saves" if stale else "restart")
        if self.driver:
            self.driver.app.close()
        if stale:
            (self.folder / database.FILE).write_bytes(stale)
        self._starts += 1
        self.driver = Driver(self.folder, seed=self._starts, pace="instant", mute=True)
        self.model.restart(self.who(self.driver.next_table.bet.host))

    def to_menu(self):
        if self.page == "Table":
            self.driver.key("escape")
            self.press("leave")
        elif self.page == "Scoreboard":
            self.press("menu")
        self.model.open = None

    @contextmanager
    def next_table(self):
        """In the menu, or under Change."""
        if self.page == "Table":
            self.finish() if self.maybe(0.7) else self.to_menu()
        if self.page == "Scoreboard" and self.maybe(0.3):
            self.to_menu()
        if self.page == "Scoreboard":
            self.press("change")
            self.model.take_up()
        yield
        self.meet_everyone()
        if self.page == "Change":
            self.driver.key("escape")

    @contextmanager
    def seats(self):
        """Pause > Seats."""
        self.to_table()
        self.driver.key("escape")
        self.press("seats")
        self.model.take_up()
        yield self.model.open
        self.back_to("Table", "Scoreboard", "Show")
        self.meet_everyone()
        self.watch_computers()

    def to_table(self):
        while self.page != "Table":
            if self.page == "Menu" and self.model.waiting and self.maybe(0.7):
                self.resume()
            else:
                self.begin()

    def resume(self, game=None):
        self.to_menu()
        if game:
            self.press("hall", "tab games", f"resume {self.record_of(game).name}")
        else:
            game = self.model.waiting
            self.press("continue")
        self.model.resume(game)
        assert self.driver.scene.session.id == game.id, "Continue leads to another game"
        self.skip_the_show()
        self._moves = len(self.driver.scene.session.match.moves)

    def begin(self):
        """Play, New game, Next game or Play again."""
        model = self.model
        if self.page == "Scoreboard":
            self.see_the_ending()
            self.press("change")
            model.take_up()
        before = model.open if model.open and model.open.goes_on else None
        is_final = before and before.has_final and before.number == before.length
        while len(self.driver.next_table.players) < 3:
            self._add(self.luck.choice(NAMES))
        while len(self.driver.next_table.players) > MOST_SEATS[LCR if is_final else self.driver.next_table.game]:
            self._remove(self.luck.choice(model.table))
        self.back_to("Menu", "Scoreboard")
        table = self.driver.next_table
        with self.collecting(before, is_final):
            setup = self.driver.scene.session.match.setup
            chairs = tuple(Chair(self.members(seat), seat.chips, seat.chips) for seat in setup.players)
            if is_final:
                self.check_finalists(before, table, chairs)
            else:
                assert {guest for chair in chairs for guest in chair.members} == set(model.table)
            series = table.series.length, table.series.has_final
            model.begin(self.driver.scene.session.id, table.game, self.bet_of(table), *series, chairs)
        self._moves = 0
        self.watch_computers()

    def watch_computers(self):
        self.driver.rest()
        match = self.driver.scene.session.match
        game = self.model.open
        for index in range(self._moves, len(match.moves) if game.kind == LCR else 0):
            verb, _space, faces = match.moves[index].partition(" ")
            seat = match.states[index].turn
            if verb == "dice" and game.now.chairs[seat].members[0].computer:
                self.model.move(game.rolled(seat, faces.replace(" ", "")), by_a_person=False)
        self._moves = len(match.moves)
        self.note_the_result()
        self.skip_the_show()

    def note_the_result(self):
        game, evening = self.model.open, self.driver.evening
        if not game.over or game.result:
            return
        session = self.driver.app.scenes[0].session
        match, story = session.match, Story(session.match)
        places = {guest: place for place, seat in story.places() for guest in game.now.chairs[seat].members}
        points = {self.guest(evening.people[one.person]): one.points for one in scores(match, match.state.winners)}
        finish(evening.awards.find(game.evening))
        honours = evening.awards.of(evening.game(session), story)
        game.result = Result(places, points, Counter(self.guest(one) for honour in honours for one in honour.people))
        self.note_the_odd_coins(game)
        self.check_awards(game.evening)

    def roll(self, faces="CCCLR."):
        game = self.model.open
        seat = self.driver.match.state.turn
        thrown = "".join(self.luck.choices(faces, k=min(3, game.now.chairs[seat].chips)))
        self.log.append(f"seat {seat} rolls {thrown}")
        for key in (*thrown.lower(), "return"):
            self.driver.key(key)
        self.model.move(game.rolled(seat, thrown))
        self._moves += 1
        self.watch_computers()

    def finish(self):
        self.to_table()
        game = self.model.open
        with self.playing_for_what_was_collected(game):
            while game.kind == LCR and not game.over:
                self.roll()
        if game.kind == LAMA:
            self.log.append("everyone sits out")
            match = self.driver.match
            while not match.state.winners:
                self.driver.force(
                    "quit" if "quit" in getattr(match.prompt, "moves", ()) else self.driver.sensible_move()
                )
            self.driver.presenter.jump()
            while self.page not in ("Scoreboard", "Show"):
                self.driver.rest()
                self.press(*["main"] * (self.page == "RoundScores"))
            # Undo would now take back cards, which the model doesn't follow.
            self._lama_floors[game] = len(game.positions)
            self.model.move(game.now._replace(winners=tuple(match.state.winners)))
            self.note_the_result()
            self.skip_the_show()

    def let_win(self, guest):
        while self.page != "Table":
            self.resume() if self.page == "Menu" and self.model.waiting else self.begin()
        game = self.model.open
        while not game.over:
            self.roll("." if guest in game.now.chairs[self.driver.match.state.turn].members else "C")

    def finish_and_be_killed(self):
        """The record has the game's end, and the database has not."""
        self.to_table()
        game = self.model.open
        stale = None
        if game.kind == LCR:
            self.roll(".")
        while game.kind == LCR and not game.over:
            stale = (self.folder / database.FILE).read_bytes()
            self.roll()
        self.restart(stale)

    def undo(self):
        if len(self.model.open.positions) > self._lama_floors.get(self.model.open, 0):
            self.log.append("undo")
            self.driver.key("u")
            self.model.undo()
            self._moves = len(self.driver.scene.session.match.moves)

    def undo_after_a_restart(self):
        game = self.model.open
        self.restart()
        if game is self.model.waiting or game in self.model.games[-7:]:
            self.resume(None if game is self.model.waiting else game)
            self.undo()

    def see_the_ending(self):
        if self.model.open.ending_waits:
            self.press("main")
            self._sit_through_the_ending()

    def _sit_through_the_ending(self):
        game = self.model.open
        if self.maybe(0.2):
            self.restart()
            self.resume(None if game is self.model.waiting else game)
            self.press(*["main"] * (self.page == "Scoreboard" and game.ending_waits))
        for _ in range(200):
            if self.page != "RollOffScene":
                break
            self.driver.wait(1.5, step=0.25)
            self.driver.key("return")
        if game.ends_a_series and not game.champions:
            champions = self.driver.evening.series_after(self.driver.scene.session).champions
            game.champions = set(map(self.guest, champions))
            assert game.champions and game.champions <= game.leaders()
        self.skip_the_show()
        assert self.page == "Scoreboard" and not game.ending_waits
        self.check_prizes(game)

    def skip_the_show(self):
        """A crowd's game leads to it unasked. Unless a roll-off waits, that was its ending."""
        game = self.model.open
        if self.page == "Show":
            self.log.append("skips the show")
            self.driver.skip_the_show()
            game.champions = game.champions or game.undisputed_champions()
            game.ending_waits &= game.ends_a_series and not game.champions

    def stop_series(self):
        self.press("stop", "yes")
        self.model.stop()
        if self.model.open.ending_waits:
            self._sit_through_the_ending()

"""Setting up a prize night, and what should come of the final, the prizes, the awards and the title."""

from collections import Counter
from contextlib import contextmanager
from decimal import Decimal
from itertools import groupby

from game.evening.occasion import GIFT

from .model_game import ENDLESS, LCR

# Few teams can share these evenly.
WORTHS = [("money", "0.25"), ("money", "1.01"), ("sweets", "5")]
CAUSES = ["Shelter", "Village school"]
TITLES = ["Office party", "{0} & <b>Co's</b>"]
PRIZES = ["Wine", "Cake", "Socks", "{name}", "Mug", "Kite", "Jam", "Plant", "Book", "Hat", "Pen", "Tea"]
FINALISTS = 6


class PrizeNight:
    @contextmanager
    def options(self, *keys):
        with self.next_table():
            self.press("options", *keys)
            yield
            self.back_to("Menu", "Change")

    def pick_game(self, kind):
        with self.next_table():
            self.press(f"game {kind}")

    def _press_for_the_series(self, key):
        before = self.driver.next_table.series
        self.press(key)
        series = self.driver.next_table.series
        if series != before:
            self.model.set_series(series.length, series.has_final)

    def set_length(self, length):
        with self.options():
            lengths = {int(key.split()[1]): key for key in self.keys("games ") if key[-1].isdigit()}
            self._press_for_the_series(lengths.get(length if length < 2 else max(lengths), lengths[ENDLESS]))
            if length == 2:
                self._press_for_the_series("games less")

    def switch_the_final(self):
        with self.options("prize night"):
            self._press_for_the_series("final")

    def play_for(self, kind, amount=None):
        with self.next_table():
            self.press(f"game {LCR}", "options", "prize night", "bet", f"play for {kind}")
            if amount:
                self.press("other worth")
                self.enter(amount)
                assert self.driver.next_table.bet.worth.value == Decimal(amount)
            self.back_to("Menu", "Change")

    @contextmanager
    def _stakes(self):
        with self.options("prize night", "bet"):
            self.press(*["play for money"] * (not self.driver.next_table.bet.worth))
            yield

    def collect_first(self, on=True):
        with self._stakes():
            self.press(f"collect {on}")

    def give_to(self, cause, percent):
        with self._stakes():
            self._name_the_cause(cause, percent)

    def _name_the_cause(self, cause, percent):
        self.press("cause")
        self.enter(cause)
        self.press("share")
        self.enter(str(percent))
        assert self.bet_of(self.driver.next_table)[4:6] == (cause, percent)

    def make_host(self, guest=None):
        with self._stakes():
            self.press("host", f"host {guest.name}" if guest else "outside host")

    def let_play_free(self, guest):
        with self._stakes():
            self.press("free", f"free {guest.name}")

    def change_the_bet(self):
        with self._stakes():
            self.press(f"collect {self.maybe(0.6)}")
            if self.maybe(0.6):
                self._name_the_cause(self.luck.choice(CAUSES), self.luck.choice([10, 33, 33, 100]))
            elif "no cause" in self.keys():
                self.press("no cause")
            for page, prefix in (("free", "free "), ("host", ("host ", "outside host"))):
                if self.maybe(0.6):
                    self.press(page)
                    self.press(self.luck.choice([key for key in self.keys(prefix) if not key.startswith("host tab")]))
                    self.back_to("BetPage")

    def list_prizes(self, count=None):
        with self.options("prize night"):
            self.press(*self.keys("no prizes"), "prizes")
            prizes = self.luck.sample(PRIZES, count or self.luck.choice([1, 2, 3, 5, 7, 12]))
            self.driver.paste("\n".join(prizes))
            gifts = 0 if count else self.luck.choice([0, 0, 2])
            self.press(*["more"] * gifts)
            self.model.prizes = (*prizes, *[GIFT] * gifts)

    def give_a_title(self):
        with self.options("prize night"):
            title = "" if "no title" in self.keys() and self.maybe(0.3) else self.luck.choice(TITLES)
            self.press("title" if title else "no title")
            if title:
                self.enter(title)
            self.model.set_title(title)

    def check_finalists(self, before, table, chairs):
        """Someone who has yet to play only makes up the numbers."""
        ranks = before.ranks()
        seats = {
            members: min((ranks[guest] for guest in members if guest in ranks), default=(9,))
            for members in map(self.members, table.players)
        }
        placed = sum(rank != (9,) for rank in seats.values())
        count = min(FINALISTS, max(placed, 3 if table.game == LCR else 2))
        assert sorted(seats[chair.members] for chair in chairs) == sorted(seats.values())[:count]
        assert len({chair.stake for chair in chairs}) == 1

    def check_prizes(self, game):
        """Those who are level may have theirs in any order, but it is the same one each time."""
        handed_out = self.driver.evening.prizes_after(self.driver.scene.session)
        won = {self.guest(person): each.prize for each in handed_out.handouts for person in each.people}
        assert len(won) == sum(len(each.people) for each in handed_out.handouts), "someone has two prizes"
        if game.ends_a_series and not game.champions:
            assert not won or game.undisputed_champions()
            return
        ranks = {guest: rank for guest, rank in game.ranks().items() if not guest.computer}
        assert won.keys() <= ranks.keys()
        left = list(game.prizes)
        for _rank, equals in groupby(sorted(ranks, key=ranks.get), ranks.get):
            level = list(equals)
            assert sorted(won[guest] for guest in level if guest in won) == sorted(left[: len(level)])
            del left[: len(level)]
        assert list(handed_out.left_over) == left
        if won and game.result.prizes and game.result.prizes[0] == ranks:
            assert won == game.result.prizes[1]
        game.result.prizes = ranks, won

    def check_awards(self, evening):
        games = [game for game in self.model.games_of(evening) if game.over]
        held = sum((game.result.awards for game in games), Counter())
        guests = {guest for game in games for guest in game.seated if not guest.computer}
        if any(held[guest] > 1 for guest in guests - self.model.joined):
            assert not [guest for guest in guests if not held[guest]], held

    def check_prize_night(self):
        model, evening = self.model, self.driver.evening
        assert evening.coming == model.coming
        assert evening.occasion.prizes == model.prizes
        for each in {model.coming, *(game.evening for game in model.games)}:
            assert evening.occasion.title_of(each) == model.title_of(each)
        for game in model.games:
            assert evening.occasion.prizes_of(game.id) == game.prizes
        if self.page == "Scoreboard":
            self.check_prizes(model.open)
        elif self.page == "Table" and model.open.is_final and model.follows is model.open:
            watchers = evening.watchers(self.driver.scene.session)
            watching = {guest for seat in watchers for guest in self.members(seat)}
            assert watching == set(model.table) - set(model.open.seated)

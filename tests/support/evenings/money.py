"""Using the bowl, and what each of its lines should say."""

import re
from collections import Counter
from contextlib import contextmanager
from decimal import Decimal

from .model_bowl import Stake, added, by_unit, could_be, last_of_each, less, moved
from .model_game import ENDLESS, LCR

_TO_DO = re.compile(r"(puts in|has put in|takes out|has taken out) (?:\$([\d.,]+)|(\d+) sweets?)")


class Money:
    # What the model expects

    @property
    def collects(self):
        return self.driver.next_table.bet.collects_first

    def _stakes_at_the_next_table(self, games):
        table = self.driver.next_table
        bet = self.bet_of(table)
        seats = table.players if bet.worth and table.game == LCR else ()
        return [Stake(self.members(seat), seat.chips, bet) for seat in seats] * games

    def _stakes_under_way(self, evening):
        game = self.model.under_way
        if not (self.collects and game and game.evening == evening):
            return self.model.lost_stakes(evening)
        in_play = [] if game.over else game.stakes()
        ahead = int(not in_play) if game.length == ENDLESS else max(0, game.length - game.number)
        return in_play + self._stakes_at_the_next_table(ahead)

    def sums(self, bowl, field):
        lines = [(self.who(line.person), getattr(line, field)) for line in bowl.lines]
        assert len(dict(lines)) == len(lines), "someone has two lines"
        return {(who, amount.unit): amount.value for who, amounts in lines for amount in amounts}

    def staked(self, bowl):
        return less(self.sums(bowl, "net"), self.sums(bowl, "paid"), self.sums(bowl, "due"))

    def check_bowl(self, bowl, only_so_far=False):
        model = self.model
        ticks = model.ticks(bowl.evening)
        assert self.sums(bowl, "net") == model.nets(bowl.evening)
        assert self.sums(bowl, "paid") == moved(ticks)
        assert self.sums(bowl, "last_tick") == moved(last_of_each(ticks))
        assert {amount.unit: -amount.value for amount in bowl.holds} == by_unit(moved(ticks))
        if bowl.is_for_new_game:
            assert self.collects and bowl.evening == model.evening_of_a_new_game
            stakes = self._stakes_at_the_next_table(self.driver.next_table.series.length or 1)
        else:
            stakes = model.lost_stakes(bowl.evening) if only_so_far else self._stakes_under_way(bowl.evening)
        assert could_be(self.staked(bowl), stakes), f"{self.staked(bowl)} are not the stakes of {stakes}"

    def check_money(self, told):
        """`told` are the evenings of `history`."""
        model, accounts = self.model, self.driver.evening.accounts
        assert [each["games"] for each in told] == [games for _evening, games in model.evenings()]
        for (evening, _games), each in zip(model.evenings(), told, strict=True):
            if model.lost_stakes(evening) and not model.is_party_of(evening):
                continue  # only the window knows that this game is not abandoned
            due = self.sums(accounts.so_far(evening), "due")
            owed = Counter((line["name"], line["unit"], Decimal(line["amount"])) for line in each["owed"])
            assert owed == Counter((name_of(who), unit, amount) for (who, unit), amount in due.items())
        owing = set()
        for evening in {model.evening_of_a_new_game, *(game.evening for game in model.games)}:
            so_far, bowl = accounts.so_far(evening), accounts.bowl(evening)
            self.check_bowl(so_far, only_so_far=True)
            self.check_bowl(bowl)
            if bowl.is_for_new_game:
                assert model.bowl.ticks_in(None) or not model.money_games(evening), "it asks for a game unbidden"
            if bowl.is_owing and so_far.is_owing:
                owing.add(evening)
        assert owing <= {bowl.evening for bowl in accounts.in_use()}
        if self.page == "Menu":
            assert ("bowl" in self.keys()) == bool(accounts.in_use())
        else:
            self._check_raised(model.open)

    def _check_raised(self, game):
        games = self.model.games_of(game.evening)
        earlier = added(*(each.result.nets for each in games[: games.index(game)] if each.over))
        raised = self.driver.evening.raised(self.driver.scene.session)
        if game.bet.cause and game.bet.worth:
            assert raised.value == earlier.get((game.bet.cause, game.bet.unit), 0)
        else:
            assert raised is None

    def note_the_odd_coins(self, game):
        bowl = self.driver.evening.accounts.so_far(game.evening)
        game.result.nets = less(self.sums(bowl, "net"), self.model.nets(game.evening))
        assert game.result.nets in (game.possible_nets() if game.has_stakes else [{}])

    @contextmanager
    def collecting(self, before, is_final):
        """Presses Play. The game then has the stakes that were asked for, to the odd coin."""
        accounts = self.driver.evening.accounts
        table = self.driver.next_table
        collects = self.collects and table.bet.worth and table.game == LCR and not is_final
        asked = accounts.bowl(before.evening) if before else accounts.before_new_game()
        self.press("main")
        is_owed = any(amount < 0 for amount in self.sums(asked, "due").values())
        assert (self.page == "BowlPage") == bool(collects and is_owed)
        if self.page == "BowlPage":
            assert self.driver.scene.bowl == asked
            self._tick_all() if self.maybe(0.7) else self._tick_some()
            asked = self.driver.scene.bowl
            self.press("main")
        counted = moved(self.model.ticks(asked.evening))
        yield
        if collects:
            now = accounts.bowl(self.model.open.evening)
            assert self.staked(now) == self.staked(asked)
            # An earlier evening's series also gets what had been collected for a new game.
            if not before or counted == moved(self.model.ticks(now.evening)):
                assert self.sums(now, "due") == self.sums(asked, "due")

    @contextmanager
    def playing_for_what_was_collected(self, game):
        """Whoever loses has exactly as much to do as before."""
        accounts = self.driver.evening.accounts
        before = accounts.bowl(game.evening)
        collects = self.collects and game.has_stakes and game is self.model.under_way and game.length != ENDLESS
        yield
        after = accounts.bowl(game.evening)
        if collects and not before.is_for_new_game and not after.is_for_new_game:
            changes = less(self.sums(after, "due"), self.sums(before, "due"))
            assert {who for who, _unit in changes} <= {game.bet.cause, *map(game.bet.taker, game.winners)}

    # The page

    def _open_the_bowl(self):
        if self.page == "Table":
            self.driver.key("escape")
            self.press("seats")
            self.model.take_up()
        elif self.page == "Scoreboard":
            self.press(*self.keys("tab sums"))
        elif "bowl" not in self.keys():
            self.press("options", "prize night")
        self.press(*self.keys("bowl"))
        return self.page == "BowlPage"

    def _check_the_page(self):
        bowl = self.driver.scene.bowl
        self.check_bowl(bowl, only_so_far=not bowl.games_ahead)
        due = self.sums(bowl, "due")
        last = self.sums(bowl, "last_tick")
        labels = self.driver.labels()
        for key, who in self._ticks_on_the_page().items():
            rect = self.driver.control(key).rect
            words = [label.text for label, ink in labels if rect.collidepoint(ink.center)]
            said = {(who, unit): amount for unit, amount in filter(None, map(_to_do, words))}
            # A line may be scrolled partly out of sight.
            assert said.items() <= (own(due, who) or own(last, who)).items()

    def _ticks_on_the_page(self):
        lines = {f"tick {line.person.id}": self.who(line.person) for line in self.driver.scene.bowl.lines}
        return {key: lines[key] for key in self.keys("tick ")}

    def _note_tick(self, bowl, due):
        """Debts stay with their own evening, and only a new game's stakes wait for it."""
        model = self.model
        people = {who for who, _unit in due}
        if bowl.is_for_new_game and bowl.evening:
            debts = own(less(model.nets(bowl.evening), moved(model.bowl.ticks_in(bowl.evening))), *people)
            model.bowl.tick({bowl.evening: debts, None: less(due, debts)})
        else:
            if bowl.evening and bowl.evening == model.evening_of_a_new_game:
                model.bowl.stop_waiting(bowl.evening, people)
            model.bowl.tick({bowl.evening or None: due})
        model.stands |= model.open in model.money_games(bowl.evening)

    def toggle(self, key):
        bowl = self.driver.scene.bowl
        who = self._ticks_on_the_page()[key.removeprefix("un")]
        due = own(self.sums(bowl, "due"), who)
        self.press(key, *["yes"] * key.startswith("untick"))
        if due and key.startswith("tick"):
            self._note_tick(bowl, due)
        else:
            self.model.bowl.take_back([one for one in last_of_each(self.model.ticks(bowl.evening)) if one.who == who])

    def _tick_some(self):
        self._check_the_page()
        for _ in range(self.luck.randint(1, 3)):
            if keys := self.keys(("tick ", "untick ")):
                self.toggle(self.luck.choice(keys))
        self._check_the_page()

    def _due_now(self, bowl):
        """While stakes are being collected, winnings can wait."""
        due = self.sums(bowl, "due")
        return own(due, *(who for (who, _unit), amount in due.items() if amount < 0 or not bowl.games_ahead))

    def _tick_all(self):
        bowl = self.driver.scene.bowl
        self._check_the_page()
        due = self._due_now(bowl)
        people = {who for who, _unit in due}
        if len(people) > 1:
            self.press("all")
            self._note_tick(bowl, due)
            if self.maybe(0.2):
                self.press("all")
                self.model.bowl.take_back_the_last()
                self._tick_all()
        elif due:
            (key,) = [f"tick {line.person.id}" for line in bowl.lines if self.who(line.person) in people]
            for _ in bowl.lines:
                self.press(*["later page"] * (key not in self.keys()))
            self.toggle(key)
        self._check_the_page()
        assert not self._due_now(self.driver.scene.bowl)

    def _leave_the_bowl(self):
        self.restart() if self.maybe(0.2) else self.back_to("Menu", "Scoreboard", "Table")

    def use_the_bowl(self):
        if self._open_the_bowl():
            for key in ("other evening", "ahead True", "ahead False"):
                self.press(*self.keys(key) if self.maybe(0.4) else ())
            self._tick_some() if self.maybe(0.7) else self._tick_all()
        self._leave_the_bowl()

    def collect_for_a_new_game(self):
        if self._open_the_bowl():
            self.press(*self.keys("ahead True"))
            self._tick_all()
        self.back_to("Menu", "Scoreboard")

    def settle_up(self):
        if self._open_the_bowl():
            self.press(*self.keys("ahead False"))
            self._tick_all()
            bowl = self.driver.scene.bowl
            if not bowl.games_ahead and not self.model.lost_stakes(bowl.evening):
                assert not by_unit(moved(self.model.ticks(bowl.evening))), "the bowl is not empty"
        self._leave_the_bowl()

    def settle_with(self, guests):
        """For those who have just come or gone."""
        accounts, model = self.driver.evening.accounts, self.model
        bowls = map(accounts.bowl, {model.coming, *(game.evening for game in model.tonight)})
        assert (self.page == "OwnLines") == any(own(self.sums(bowl, "due"), *guests) for bowl in bowls)
        if self.page == "OwnLines":
            assert set(self._ticks_on_the_page().values()) <= set(guests)
            self._tick_some()


def own(sums, *people):
    return {(who, unit): amount for (who, unit), amount in sums.items() if who in people}


def name_of(who):
    return getattr(who, "name", who)


def _to_do(words):
    if found := _TO_DO.fullmatch(words):
        verb, dollars, sweets = found.groups()
        amount = Decimal((dollars or sweets).replace(",", ""))
        return "USD" if dollars else "sweets", -amount if verb.endswith("in") else amount
    return None

"""Does each thing on the screen and in the model, and compares the two. Whatever is left open is up to `luck`."""

import io
import json
import shutil
from argparse import Namespace
from contextlib import redirect_stdout

from game.cli.history import run_history

from .model_game import tally
from .money import Money
from .naming import Naming
from .playing import Playing
from .prize_night import PrizeNight
from .screen import Screen
from .seating import Seating


class Host(Screen, Playing, Naming, Seating, PrizeNight, Money):
    def visit_the_hall(self):
        self.to_menu()
        self.press("hall")
        records = tally(self.model.games)
        for tab, guests in (("tab table", set(self.model.table) & set(records)), ("tab everyone", set(records))):
            if tab in self.keys():
                self.press(tab)
                shelves = [key.partition(" ")[2] for key in self.keys("shelf ") + self.keys("robot ")]
                names = sorted(guest.name for guest in guests)
                assert set(shelves) <= set(names) if "older" in self.keys() else sorted(shelves) == names
        if self.keys("shelf "):
            key = self.luck.choice(self.keys("shelf "))
            self.press(key)
            told = [record_told(*record) for guest, record in records.items() if key == f"shelf {guest.name}"]
            assert {label.text for label, _box in self.driver.labels()} & set(told)
        self.back_to("Menu")

    def look_at_past_games(self):
        self.to_menu()
        self.press("hall", "tab games")
        assert self.keys("resume ") == [f"resume {self.record_of(game).name}" for game in self.model.games[:-8:-1]]
        self.back_to("Menu")

    def record_of(self, game):
        paths = (self.folder / "games").glob("*.json")
        (path,) = [
            path for path in paths if "copy" not in path.name and game.id == json.loads(path.read_bytes())["game_id"]
        ]
        return path

    def copy_record(self, game):
        """As a sync tool does. The copy's name sorts before the original's, or after."""
        path = self.record_of(game)
        name = self.luck.choice(["{} (copy {}).json", "copy of {} {}.json"]).format(path.stem, len(self.log))
        self.log.append(f"copies {path.name}")
        shutil.copy(path, path.with_name(name))

    def check(self):
        model = self.model
        self.meet_everyone()
        with redirect_stdout(io.StringIO()) as out:
            assert run_history(Namespace(data_dir=self.folder, json=True)) == 0
        told = json.loads(out.getvalue())
        people = [(each["name"], each["games"], each["wins"], each["series_won"]) for each in told["people"]]
        assert sorted(people) == model.hall()
        self.check_money(told["evenings"])
        self.check_prize_night()
        assert sorted(told["table"]["players"]) == sorted(guest.name for guest in model.table)
        game = model.open
        assert self.page == ("Menu" if game is None else "Scoreboard" if game.over else "Table")
        if self.page == "Menu":
            assert ("continue" in self.keys()) == bool(model.waiting)
        elif self.page == "Table":
            seats = list(map(self.members, self.driver.match.setup.players))
            assert seats == [chair.members for chair in game.now.chairs]
        else:
            assert ("stop" in self.keys()) == game.goes_on
            lines = self.driver.evening.series_after(self.driver.scene.session).standings
            assert {self.guest(line.person): (line.games, line.wins) for line in lines} == game.standings()


def record_told(games, wins):
    played = f"{games} game{'s' * (games > 1)}"
    return f"{wins} win{'s' * (wins > 1)} in {played}" if wins else f"{played} played"

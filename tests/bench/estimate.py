"""The menu's estimate against games at the real table, on a simulated clock: python -m tests.bench.estimate

The real table scene runs without drawing, with people who take the times that game.play.length assumes.
"""

import argparse
import os
import re
import statistics
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

from game.play import length
from game.play.setup import Series, Setup
from game.rules import Choose
from game.ui.input.intents import Do, Intent
from tests.support.driver import Driver, table_of

STEP = 0.05
"""Of the clock. Each move may end up to this much late, as it may by a frame in a real window."""
WRITTEN = {"stuck": "pass", "lead": "first"}
LUCKY = {"stuck": "rescue", "lead": "next"}
SHORT = {"length": "short"}
AUTO = {"auto_roll": True}


@dataclass
class Case:
    name: str
    game: str
    players: int | str
    options: dict = field(default_factory=dict)
    settings: dict = field(default_factory=dict)
    chips: int = 3
    real_dice: bool = False
    games: int = 1

    @property
    def setup(self):
        players = tuple(player.with_chips(self.chips) for player in table_of(self.players))
        return Setup(self.game, players, self.options, real_dice=self.real_dice, series=Series(self.games))


CASES = [
    Case("LCR, 3", "lcr", 3),
    Case("LCR, 3 and a computer", "lcr", "Ana,Ben,Cy,bot"),
    Case("LCR, 8, relaxed", "lcr", 8, settings={"pace": "relaxed"}),
    Case("LCR, 8, instant", "lcr", 8, settings={"pace": "instant"}),
    Case("LCR, 24", "lcr", 24),
    Case("LCR, 24, countdown 5", "lcr", 24, settings=AUTO),
    Case("LCR, 24, countdown 1, fast", "lcr", 24, settings=AUTO | {"countdown": 1, "pace": "fast"}),
    Case("LCR, 2 and 4 computers, countdown 10", "lcr", "Ana,Ben" + ",bot" * 4, settings=AUTO | {"countdown": 10}),
    Case("LCR, 6, last chip, 1 chip each", "lcr", 6, {"ending": "last-chip"}, chips=1),
    Case("LCR, 5, dot, 6 chips each", "lcr", 5, {"ending": "dot"}, chips=6),
    Case("LCR, 12, wilds win, countdown 5", "lcr", 12, {"wild": "win"}, AUTO),
    Case("LCR, 6, wilds take the pot", "lcr", 6, {"wild": "pot"}),
    Case("LCR, 6, real dice, auto-roll on", "lcr", 6, settings=AUTO, real_dice=True),
    Case("LCR, 5, series of 3", "lcr", 5, games=3),
    Case("Pile, 2, lucky", "lama-pile", 2, LUCKY),
    Case("Pile, 4, lucky, countdown 5", "lama-pile", 4, LUCKY, AUTO),
    Case("Pile, 4, as written", "lama-pile", 4, WRITTEN),
    Case("Pile, 6, lucky, short, fast", "lama-pile", 6, LUCKY | SHORT, {"pace": "fast"}),
    Case("Pile, 1 and 3 easy computers, lucky", "lama-pile", "Ana,easy,easy,easy", LUCKY),
    Case("Row, 2", "lama-row", 2),
    Case("Row, 4, auto-roll on", "lama-row", 4, settings=AUTO),
    Case("Row, 6, short", "lama-row", 6, SHORT),
    Case("Row, 1 and 2 computers, relaxed", "lama-row", "Ana,bot,easy", settings={"pace": "relaxed"}),
    Case("Row, 3, short, real dice", "lama-row", 3, SHORT, real_dice=True),
]


@contextmanager
def unseen():
    """No drawing and no saving: neither takes any of the game's clock."""
    with (
        patch("game.ui.table.stage.Stage.lay_out", _without_painting),
        patch("game.ui.table.stage.Stage.update", lambda stage, seconds: stage.presenter.update(seconds)),
        patch("game.ui.table.stage.Stage._knocks", lambda *_: []),
        patch("game.ui.table.stage.Stage._sound", lambda *_: None),
        patch("game.ui.scenes.table.scene.Table._pressed", _pressed),
        patch("game.ui.scenes.table.round_scores.RoundScores.ready", True),
        patch("game.ui.flow.Flow.scoreboard", lambda go, *_, **_more: go._app.quit()),
        patch("game.evening.evening.Evening._save_record", lambda *_: None),
        patch("game.evening.evening.Evening._keep", lambda *_: None),
    ):
        yield


def _without_painting(stage):
    from game.ui.table.playback.picture import Style

    style = Style(stage._services.look, "poker", False, False, False)
    stage._laid_out_for = (stage._match.setup, style)


def _pressed(table, intent):
    """Space plays what is highlighted; finding the control under it would draw them all."""
    if table._on_run:
        table._answer_with_run(table.presenter.ask, table._run)
        return argparse.Namespace(action=lambda: None)
    return None


def play(driver, setup):
    """The seconds from Play to the scoreboard, for people who take as long as the estimate assumes."""
    app = driver.app
    driver.new_game(setup)
    table = app.scene
    app.running = True
    began = app.gate.now
    while app.running:
        ask = table.presenter.ask
        if app.scene is not table and not app.scene.counting:
            app.gate.now += length.TO_READ_SCORES
            driver.go.back()
        elif app.scene is not table or ask is None or ask.countdown is not None:
            app.gate.now += STEP
            app.scene.update(STEP)
        elif table.pad:
            app.gate.now += length.TO_ENTER_DICE
            table._real_dice._entered(driver.match.chance_move(), ())
        else:
            app.gate.now += length.TO_CHOOSE if isinstance(ask.prompt, Choose) else length.TO_ROLL
            if ask.suggestion == "roll":
                table.director.steer(driver.sensible_move())
            table.handle(Intent(Do.CONFIRM))
    return app.gate.now - began


def read_menu(driver, case):
    """The menu's words for the time, the seconds that they mean, and the estimate before its rounding."""
    setup = case.setup
    usual = {"pace": "normal", "auto_roll": False, "countdown": 5}
    driver.app.preferences.change(**usual | case.settings)
    driver.set_table(setup)
    driver.go.menu()
    driver.app.end_fade()
    driver.send()
    driver.settle()
    found = re.search(r"about ((\d+)(½?) (minute|hour)s?)", driver.words())
    amount = int(found[2]) + (0.5 if found[3] else 0)
    exact = driver.scene._tallies[case.game].series_seconds(driver.app.settings.habits(), case.games)
    return found[1], amount * (60 if found[4] == "minute" else 3600), exact


def measure(driver, case, games):
    """The mean in seconds, and its standard error."""
    with unseen():
        lengths = [play(driver, case.setup) for _ in range(games)]
    error = case.games * statistics.stdev(lengths) / games**0.5
    return case.games * statistics.fmean(lengths) + (case.games - 1) * length.BETWEEN_GAMES, error


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each table; a quarter as many above 12 seats")
    parser.add_argument("--only", default="", help="tables with this in their name")
    args = parser.parse_args()
    print("| Table | Mean, minutes | Estimate | The menu says |\n|---|---|---|---|")
    for case in CASES:
        if args.only not in case.name:
            continue
        with tempfile.TemporaryDirectory() as folder:
            driver = Driver(Path(folder), size=(480, 360))
            words, said, exact = read_menu(driver, case)
            mean, error = measure(driver, case, args.games // 4 if len(case.setup.players) > 12 else args.games)
            driver.app.close()
        cells = (f"{mean / 60:.1f} ± {error / 60:.1f}", f"{exact / mean - 1:+.0%}", f"{words} ({said / mean - 1:+.0%})")
        print(f"| {case.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

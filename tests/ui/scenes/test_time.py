"""The countdown's setting, and the menu's estimate."""

import json
import re

import pytest

from game.play.habits import Habits
from game.play.length import tally_games
from game.storage.settings import SettingsFile
from game.ui.games.registry import VIEWS
from game.words import terms
from tests.bench.estimate import AUTO, SHORT, Case, measure, read_menu


@pytest.mark.parametrize(("way", "seconds"), [("less", 1), ("more", 10)])
def test_the_countdown_is_set_in_pause_saved_and_obeyed(way, seconds, launch):
    driver = launch(game="lcr", players=4, pace="instant", size=(480, 360))
    driver.key("escape")
    driver.press("settings")
    assert "5 seconds" not in driver.words()
    driver.press("auto_roll True", *[f"countdown {way}"] * 6, "main", "main")
    driver.wait(seconds - 0.2, step=0.1)
    assert not driver.moves
    driver.wait(0.3, step=0.1)
    assert len(driver.moves) == 1
    driver = launch(size=(480, 360))
    driver.press("settings")
    assert f"{seconds} second" in driver.words()


@pytest.mark.parametrize("bad", [0, 11, 2.5, "3", True])
def test_a_countdown_out_of_range_is_named_and_the_usual_one_fills_in(bad, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "countdown": bad}))
    file = SettingsFile(tmp_path)
    assert file.settings.countdown == 5 and '"countdown"' in file.notice


def test_the_phone_whose_turn_it_is_counts_down_with_the_table(party):
    party.play("lcr", "Ana,Ben,Cy")
    ana, ben = party.seat("Ana", "Ben")
    party.driver.change(auto_roll=True, countdown=8)
    party.still(lambda: ana.you["countdown"] == "The dice roll in 8 seconds")
    party.driver.wait(2.5, step=0.1)
    party.still(lambda: ana.you["countdown"] == "The dice roll in 6 seconds")
    assert not ben.you["countdown"]


@pytest.mark.parametrize(
    ("case", "games"),
    [
        (Case("", "lcr", "Ana,Ben,Cy,Dev,bot,bot", settings=AUTO | {"countdown": 3, "pace": "fast"}), 8),
        (Case("", "lama-row", 3, SHORT, {"pace": "fast"}), 6),
    ],
    ids=["lcr", "lama-row"],
)
@pytest.mark.full_estimate
def test_the_estimate_is_within_a_fifth_of_games_at_the_table(case, games, launch, monkeypatch):
    monkeypatch.setattr("game.play.length.PRECISION", 0.06)
    driver = launch(size=(480, 360))
    _words, said, _exact = read_menu(driver, case)
    mean, _error = measure(driver, case, games)
    assert said == pytest.approx(mean, rel=0.2)


@pytest.mark.parametrize(
    ("table", "counts"),
    [
        (Case("", "lcr", 4), True),
        (Case("", "lcr", "bot,bot,bot"), False),
        (Case("", "lcr", 4, real_dice=True), False),
        (Case("", "lama-pile", 2, SHORT), True),
        (Case("", "lama-row", 2, SHORT), False),
    ],
)
def test_the_countdown_counts_only_where_auto_roll_rolls(table, counts):
    *_pauses, tally = tally_games(table.setup, VIEWS[table.game].showing(table.setup))
    assert (tally.seconds(Habits(auto_roll=True, countdown=10)) > tally.seconds(Habits())) == counts


def test_rounding_is_never_out_by_more_than_a_seventh_from_two_minutes_up():
    for seconds in range(105, 40_000, 7):
        whole, half, unit = re.search(r"about (\d+)(½?) (minute|hour)", terms.length(1, seconds)).groups()
        said = (int(whole) + 0.5 * bool(half)) * (60 if unit == "minute" else 3600)
        assert said == pytest.approx(seconds, rel=0.143)

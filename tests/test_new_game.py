"""A game that is registered from outside game/ gets everything that the others have."""

import json
import re

import pytest

from game.cli.main import main
from tests.support import toy
from tests.support.rough import rough_advice


@pytest.fixture(autouse=True)
def ladders(monkeypatch):
    toy.register(monkeypatch)
    with rough_advice():
        yield


def test_it_plays_from_the_menu_to_the_scoreboard_with_a_restart_computers_odds_and_a_coach(launch):
    driver = launch(odds=True, coach=True, size=(1920, 1080))
    assert "Ladders" in driver.words()
    driver.press("game ladders", "player Frog", "level expert", "main", "player Panda", "level easy", "main")
    driver.settle()
    assert "A game takes about" in driver.words()
    driver.press("main")
    driver.key("space")
    driver.rest()
    driver.settle()
    assert len(driver.now.odds) == 4 and re.search(
        "(Climb|Leap): I think that gives you the best chance", driver.words()
    )
    driver.press("leap")
    driver.until(lambda: "Fox goes up 3" in driver.words())
    driver.rest()
    state = driver.match.state
    assert min(state.rungs) > 0

    driver = launch(pace="instant")
    driver.press("continue")
    assert driver.match.state == state
    driver.play_to_scoreboard()
    (record,) = driver.records()
    winner = record["players"][record["result"]["winners"][0]]["name"]
    assert f"{winner} wins!" in driver.words() and "rung" in driver.words()
    driver.press("chart")
    assert all(words in driver.words() for words in ("Rungs, turn by turn", winner, "Were the dice fair?"))


def test_it_has_a_lesson_and_a_rules_page(launch):
    driver = launch()
    driver.press("game ladders", "help")
    driver.until(lambda: "Roll." in driver.words())
    driver.key("space")
    driver.until(lambda: "A leap beats a low roll." in driver.words())
    driver.press("leap")
    driver.until(lambda: "Twelve wins." in driver.words())
    driver.until(lambda: driver.scene_name == "Menu")
    driver.press("main")
    driver.key("escape")
    driver.press("rules")
    assert "Climb what you roll" in driver.words()


def test_the_subcommands_know_it(tmp_path, capsys):
    record = {"format": 1, "game": "ladders", "players": [{"name": "A"}, {"name": "B"}], "moves": ["dice 6", "climb"]}
    (path := tmp_path / "game.json").write_text(json.dumps(record))
    assert main(["replay", str(path)]) == 0
    assert "A rolls 6. A goes up 6." in capsys.readouterr().out
    assert main(["simulate", "--game", "ladders", "--seats", "2", "--games", "40", "--json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == 40

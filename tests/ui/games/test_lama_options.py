"""The options of Lama Dice in the menu, in files and on the command line."""

import json
from pathlib import Path

import pytest

from game.cli.main import main
from game.play.match import Match
from game.play.setup import Setup
from game.rules import RULE_SETS
from game.storage.files import BadFile
from game.storage.records import parse_record, record_json, replay
from game.storage.upgrades.records import upgraded
from tests.support.driver import Driver, table_of
from tests.support.positions import LAMA_TABLES

SAMPLES = Path(__file__).parents[2] / "samples"
RESCUE = Path(__file__).parents[2] / "cases" / "pile-free-card-after-a-rescue.json"


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def replayed(record):
    return replay(parse_record(upgraded(record)))


def open_rules(driver):
    driver.key("escape")
    driver.press("rules")


def test_the_menu_starts_the_pile_game_as_lucky_dice_and_the_rules_page_agrees(launch):
    driver = launch(size=(1920, 1080))
    assert "Lama Pile" in driver.words() and "Lama Row" in driver.words()
    driver.press("game lama-pile", "main")
    (record,) = driver.records()
    assert (record["format"], record["options"]) == (2, {"stuck": "rescue", "lead": "next"})
    open_rules(driver)
    assert "you may play one that a die shows" in driver.words() and "take turns to start" in driver.words()


def test_as_written_is_one_press_away_and_is_remembered(launch):
    launch().press("game lama-pile", "options", "preset written")
    driver = launch(size=(1920, 1080))
    driver.press("main")
    assert (driver.match.state.stuck, driver.match.state.lead) == ("pass", "first")
    open_rules(driver)
    assert "one that a die shows" not in driver.words() and "same player starts" in driver.words()


def test_each_game_keeps_its_own_options(launch):
    driver = launch()
    driver.press("options", "wild win", "main", "game lama-pile", "options", "length short", "main")
    expected = {
        "lama-row": {},
        "lcr": {"wild": "win"},
        "lama-pile": {"stuck": "rescue", "lead": "next", "length": "short"},
    }
    for game, options in expected.items():
        driver = launch()
        driver.press(f"game {game}", "main")
        assert driver.match.setup.options == options
    open_rules(driver)
    driver.resize((1920, 1080))
    assert "more than 20" in driver.words()


def test_a_game_from_the_command_line_has_the_defaults_and_leaves_the_menu_its_own(launch):
    driver = launch(game="lama-pile", players=3)
    assert driver.match.state.stuck == "pass"
    open_rules(driver)
    assert "one that a die shows" not in driver.words()
    driver.go.menu()
    driver.wait(2)
    driver.press("main")
    assert driver.match.state.stuck == "rescue"


def test_strange_options_in_the_settings_are_ignored(launch, tmp_path):
    table = {"game": "lcr", "players": [{"name": name} for name in "ABC"]}
    options = {"lama-pile": {"stuck": [], "lead": "first"}, "lama-row": 3}
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "table": table, "options": options}))
    table = launch(folder=tmp_path).evening.table
    assert table.options_for("lama-pile") == {"stuck": "rescue", "lead": "first"}
    assert table.options_for("lama-row") == {}


@pytest.mark.parametrize(("game", "options"), [*LAMA_TABLES, ("lcr", {"wild": "win", "length": "short"})], ids=str)
def test_a_record_keeps_its_options(game, options):
    record = record_json(Match(Setup(game, table_of(3), options), 1), {})
    assert replayed(record).state == RULE_SETS[game].start(3, 0, options)


@pytest.mark.parametrize("value", ["short", "as long as it takes"])
def test_a_record_of_format_1_is_read_as_the_first_release_read_it(value):
    sample = read(SAMPLES / "record-format-1-lama-pile.json")
    record = sample | {"options": {"length": value, "lead": "next"}}
    match = replayed(record)
    assert match.states == replayed(sample).states
    assert replayed(record_json(match, upgraded(record))).states == match.states


def test_a_rescue_in_a_record_of_format_1_is_refused():
    with pytest.raises(BadFile, match=r"move 3 .* is illegal"):
        replayed(read(RESCUE) | {"format": 1})


def test_the_sample_of_format_2_opens_whole():
    record = read(SAMPLES / "record-format-2-lama-pile.json")
    match = replayed(record)
    assert match.setup.options == {"stuck": "rescue", "lead": "next", "length": "short"}
    assert list(match.state.winners) == record["result"]["winners"]
    saved = record_json(match, upgraded(record))
    assert all(saved[key] == record[key] for key in ("game", "options", "seed", "moves", "result"))


def test_options_reach_the_table(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr("game.ui.launch.launch", asked.append)
    main(["--data-dir", str(tmp_path), "--game", "lama-pile", "--option", "stuck=rescue", "--option", "length=short"])
    monkeypatch.setattr("tests.support.driver.Launch", lambda *_: asked[0])
    driver = Driver(tmp_path)
    driver.app.close()
    assert (driver.match.state.stuck, driver.match.state.limit) == ("rescue", 21)


def test_simulate_takes_options_before_and_after_its_name(capsys):
    def rolls(before, after):
        assert main([*before, "simulate", "--game", "lama-pile", "--games", "60", "--seed", "1", "--json", *after]) == 0
        return json.loads(capsys.readouterr().out)["mean_rolls"]

    short = ["--option", "length=short"]
    rescue = ["--option", "stuck=rescue"]
    assert rolls(short, rescue) == rolls([], short + rescue) < rolls([], short) < 0.7 * rolls([], [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--game lama-pile --option rescue", "'rescue' is not KEY=VALUE"),
        ("--game lama-row --option stuck=rescue", "lama-row has no option 'stuck'; it has: length"),
        ("--game lama-pile --option stuck=", "stuck must be one of pass, rescue, not ''"),
        ("--game lama-pile --option lead=next --option lead=first", "both 'next' and 'first'"),
        ("--option length=short", "needs --game"),
        ("--resume --option length=short", "needs --game"),
        ("simulate --option length=short", "lcr has no option 'length'"),
        ("simulate --wild win --option wild=pot", "both 'pot' and 'win'"),
        ("simulate --option wild=pot --chips 99", "200 chips"),
    ],
)
def test_a_bad_option_gets_one_line_that_names_the_cause(line, cause, capsys):
    try:
        status = main(line.split())
    except SystemExit as stop:
        status = stop.code
    (said,) = capsys.readouterr().err.splitlines()
    assert status == 2 and cause in said

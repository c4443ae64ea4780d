"""Saved games and settings, including a sample of each released format."""

import json
import shutil
from pathlib import Path

import pytest

from game.play.setup import Series, Standing
from game.storage.fame import hall_of_fame
from game.storage.records import read_record, record_json, replay
from game.storage.settings import SettingsFile
from tests.cli.test_cli import BAD_RECORDS, GOOD
from tests.storage.test_library import Program

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("record-format-1-*.json")), ids=lambda path: path.stem)
def test_a_format_1_record_opens_whole(sample):
    record = read_record(sample)
    assert record_json(replay(record), {"started": record["started"]}) == record


def test_format_1_keeps_its_meaning_and_its_coming_dice():
    lcr, pile = (replay(read_record(SAMPLES / f"record-format-1-{game}.json")) for game in ("lcr", "lama-pile"))
    assert (lcr.state.chips, lcr.setup.players[1].away) == ((0, 0, 0, 11), True)
    assert lcr.setup.series == Series(3, 2, (Standing("Ana", 1, 1), Standing("Cy", 1, 0)))
    assert pile.chance_move() == "dice 3 2 3"


def test_format_1_settings_open_whole(tmp_path):
    shutil.copy(SAMPLES / "settings-format-1.json", tmp_path / "settings.json")
    file = SettingsFile(tmp_path)
    assert not file.notice and (file.settings.text_size, file.settings.table.first) == (150, 2)
    file.path.unlink()
    file.change()
    released = json.loads((SAMPLES / "settings-format-1.json").read_bytes())
    saved = json.loads(file.path.read_bytes())
    assert {key: saved[key] for key in released} == released


@pytest.mark.parametrize("game", ["lcr", "lama-pile", "lama-row"])
def test_continue_and_resume_carry_on_from_the_last_move(game, launch):
    driver = launch(game=game, players=3)
    driver.key("space")
    state = driver.match.state
    assert launch(resume="").match.state == state
    driver = launch()
    driver.key("space")
    assert driver.match.state == state and len(driver.records()) == 1


def test_a_record_from_elsewhere_goes_on_in_a_copy_and_keeps_its_unknown_keys(launch, tmp_path):
    record = GOOD | {"note": ["kept"], "players": [{"name": name, "age": 4} for name in "ABC"]}
    (path := tmp_path / "theirs.json").write_text(json.dumps(record))
    for made in (2, 3):
        driver = launch(resume=str(path))
        driver.key("space")
        (copy,) = driver.records()
        assert len(copy["moves"]) == made and (copy["note"], copy["players"][2]["age"]) == (["kept"], 4)
    assert json.loads(path.read_text()) == record


@pytest.mark.parametrize("name", ["cut short", "oversized", "very deep", "newer", "illegal"])
@pytest.mark.parametrize("how", ["menu", "--resume", "--resume FILE"])
def test_a_bad_record_is_reported_and_left_alone_and_the_menu_opens(name, how, launch, tmp_path):
    content, cause = BAD_RECORDS[name]
    (path := tmp_path / "data" / "games" / "bad.json").parent.mkdir(parents=True)
    path.write_bytes(content)
    driver = launch(resume={"menu": None, "--resume": "", "--resume FILE": str(path)}[how])
    assert driver.scene_name == "Menu" and "bad.json" in driver.words() and cause in driver.words()
    driver.key("space")
    assert driver.scene_name == "Table" and path.read_bytes() == content


def test_a_stored_result_is_a_fact(tmp_path):
    record = GOOD | {"moves": ["a move that today's rules refuse"], "result": {"winners": [1]}}
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "old.json").write_text(json.dumps(record))
    best = hall_of_fame(Program(tmp_path).games())[0]
    assert (best.player.name, best.wins) == ("B", 1)


def test_newer_settings_are_never_overwritten(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"format": 2}')
    file = SettingsFile(tmp_path)
    file.change(volume=10)
    assert "newer" in file.notice and file.settings.volume == 10 and path.read_text() == '{"format": 2}'


def test_one_wrong_setting_does_not_lose_the_others(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "volume": "loud", "pace": "fast"}', encoding="utf-8-sig")
    file = SettingsFile(tmp_path)
    assert "volume" in file.notice and (file.settings.volume, file.settings.pace) == (80, "fast")

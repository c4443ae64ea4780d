"""Saved games and settings, including a sample of each released format."""

import json
import shutil

import pytest

from game.people.seat import everyone
from game.storage.records import parse_record, record_json, replay
from game.storage.settings import SettingsFile
from game.storage.upgrades.records import read_record
from tests.cli.test_cli import BAD_RECORDS, GOOD
from tests.support.folders import SAMPLES, contents, history, opened, owed, results

DATABASES = (SAMPLES / "database-1", SAMPLES / "database-2")


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("record-format-*.json")), ids=lambda path: path.stem)
def test_an_earlier_record_is_the_same_game_when_it_has_been_saved_again(sample):
    record = read_record(sample)
    match = replay(record)
    again = replay(parse_record(record_json(match, record.data)))
    assert (again.history, again.state) == (match.history, match.state)
    released = json.loads(sample.read_bytes())
    assert (again.moves, again.seed) == (released["moves"], released.get("seed", match.seed))
    for seat, entry in zip(again.history.setup.players, released["players"], strict=True):
        assert all(getattr(seat, key) == value for key, value in entry.items())


def test_format_1_keeps_its_meaning_and_its_coming_dice(tmp_path):
    lcr, pile = (replay(read_record(SAMPLES / f"record-format-1-{game}.json")) for game in ("lcr", "lama-pile"))
    assert (lcr.state.chips, lcr.setup.players[1].away) == ((0, 0, 0, 11), True)
    assert pile.chance_move() == "dice 3 2 3"
    (tmp_path / "games").mkdir()
    shutil.copy(SAMPLES / "record-format-1-lcr.json", tmp_path / "games")
    evening = opened(tmp_path)
    lines = {line.person.name: (line.games, line.wins) for line in evening.archive.standings(evening.latest)}
    assert lines == {"Ana": (2, 1), "Cy": (1, 0), "Ben": (1, 0), "奶奶": (1, 0), "Sage": (1, 1)}
    assert (evening.latest.series.length, evening.latest.series.number) == (3, 2)


def test_format_1_settings_open_whole(tmp_path):
    shutil.copy(SAMPLES / "settings-format-1.json", tmp_path / "settings.json")
    file = SettingsFile(tmp_path)
    evening = opened(tmp_path)
    table = evening.table.setup
    assert not file.notice and (file.settings.text_size, table.game, table.first) == (150, "lama-row", 2)
    assert [(seat.chips, seat.bot, seat.away) for seat in table.players[:2]] == [(2, None, False), (3, "steady", True)]
    assert evening.table.options_for("lcr") == {"wild": "pot"} and table.series.length == 0
    assert [person.name for person in everyone(evening.groups["Cousins"])] == ["Ana", "Ben", "Grandma"]
    file.path.unlink()
    file.write()
    released = json.loads((SAMPLES / "settings-format-1.json").read_bytes())
    saved = json.loads(file.path.read_bytes())
    assert {key: saved[key] for key in released} == released


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("database-*/games/*.json")), ids=lambda path: path.stem)
def test_todays_record_is_written_as_its_sample_is(sample):
    data = json.loads(sample.read_bytes())
    kept = {key: data[key] for key in ("game_id", "evening_id", "started")}
    assert record_json(replay(read_record(sample)), kept) | {"played": data["played"]} == data


@pytest.mark.parametrize("sample", DATABASES, ids=lambda path: path.name)
def test_a_folder_with_each_version_of_the_database_opens_whole(sample, tmp_path, launch):
    before = contents(shutil.copytree(sample, tmp_path / "data"))
    told = history(tmp_path / "data")
    assert told == json.loads(sample.with_suffix(".json").read_bytes())
    driver = launch(resume="")
    assert driver.scene_name == "Table" and driver.app.settings.chip_style == "coins"
    assert not driver.app.notices.waiting and contents(tmp_path / "data") == before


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
    assert results(history(tmp_path)) == {"A": (1, 0), "B": (1, 1), "C": (1, 0)}


def test_newer_settings_are_never_overwritten(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"format": 2}')
    file = SettingsFile(tmp_path)
    file.note(volume=10)
    file.write()
    assert "newer" in file.notice and file.settings.volume == 10 and path.read_text() == '{"format": 2}'


def test_one_wrong_setting_does_not_lose_the_others(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "volume": "loud", "pace": "fast"}', encoding="utf-8-sig")
    file = SettingsFile(tmp_path)
    assert "volume" in file.notice and (file.settings.volume, file.settings.pace) == (80, "fast")


def test_the_first_database_keeps_a_tick_once_it_is_saved_as_the_second(tmp_path):
    folder = shutil.copytree(DATABASES[0], tmp_path / "data")
    evening = opened(folder)
    (bowl,) = evening.accounts.unpaid()
    owing = owed(history(folder))
    line = next(line for line in bowl.lines if line.due)
    evening.tick(bowl, [line])
    assert owed(history(folder)) == [debt for debt in owing if debt[0] != line.person.name] != owing


def test_the_second_database_has_its_prize_night(tmp_path):
    evening = opened(shutil.copytree(DATABASES[1], tmp_path / "data"))
    setup = evening.table.setup
    assert (evening.occasion.title, evening.occasion.prizes) == ("Winter party", ("Wine", ""))
    assert setup.series.has_final and setup.bet.cause.name == "Choir" and setup.players[0].team_name == "Sales"
    assert sum(line.paid != () for line in evening.accounts.bowl(evening.coming).lines) == 3

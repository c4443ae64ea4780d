"""The folder of records and the database agree, whatever is done to the folder, and few records are read for it."""

import json
import os
import shutil
import sys
from random import Random

import pytest

from game.play.setup import Series, Setup
from game.storage import files
from game.storage.work import finish
from tests.support.folders import editing, history, opened, play_on
from tests.support.rough import unpainted
from tests.support.shelf import played, shelve


def continues(folder):
    game = opened(folder).waiting_game
    return game and game.file.removesuffix(".json")


@pytest.fixture
def folder(tmp_path):
    """Thirty games, of which the tenth and the twentieth latest are unfinished."""
    for age in range(1, 31):
        shelve(tmp_path / "data", str(age), played(seed=age, moves=1 if age in (10, 20) else None), age)
    opened(tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture
def reads(monkeypatch):
    """The names of the records that are opened."""
    seen = []
    opener = files._open
    monkeypatch.setattr(files, "_open", lambda path: seen.append(path.stem) or opener(path))
    return seen


def test_the_hall_and_continue_read_no_record(folder, reads):
    evening = opened(folder)
    assert [past.game.file for past in evening.hall.past_games(0, 50)] == [f"{age}.json" for age in range(1, 31)]
    assert [fame.games for fame in evening.hall.ranking()] == [28] * 3
    assert evening.waiting_game.file == "10.json" and not reads


def test_continue_leads_to_each_unfinished_game_in_turn(folder):
    for name in ("10", "20"):
        assert continues(folder) == name
        evening = opened(folder)
        play_on(finish(evening.open(folder / "games" / f"{name}.json")))
    assert continues(folder) is None


def test_a_record_that_is_removed_by_hand_keeps_its_result_and_is_itself_again_when_it_returns(folder):
    told = history(folder)
    (folder / "games").rename(folder / "elsewhere")
    assert continues(folder) is None and history(folder) == told
    (folder / "elsewhere").rename(folder / "games")
    assert continues(folder) == "10" and history(folder) == told


def test_resume_finds_a_record_that_was_given_another_name(folder, launch):
    (folder / "games" / "10.json").rename(folder / "games" / "renamed.json")
    driver = launch(resume="")
    assert driver.scene_name == "Table" and driver.match.seed == 10


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_to_the_folder_each_game_counts_once(seed, folder):
    rng = Random(seed)
    evening = opened(folder)
    finished = 28
    for step in range(25):
        some = rng.choice(sorted((folder / "games").glob("*.json")))
        deed = rng.choice(["play", "add", "add unfinished", "remove", "rename", "copy", "touch", "break", "restart"])
        finished += deed in ("play", "add")
        if deed == "play":
            play_on(evening.begin(Setup("lcr", evening.guests.recognised(played().setup.players)), step))
        elif deed.startswith("add"):
            shelve(folder, f"added {step}", played(seed=step, moves=None if deed == "add" else 1), rng.uniform(0, 40))
        elif deed == "remove":
            some.unlink()
        elif deed == "rename":
            some.rename(some.with_stem(f"renamed {step}"))
        elif deed == "copy":
            shutil.copy(some, some.with_stem(f"copy {step}"))
        elif deed == "touch":
            some.touch()
        elif deed == "break":
            (folder / "games" / f"broken {step}.json").write_text("{")
        else:
            evening = opened(folder)
        finish(evening.archive.look_through())
        assert [fame.games for fame in evening.hall.ranking()] == [finished] * 3, (step, deed)
        sound = [json.loads(text) for path in folder.glob("games/*") if (text := path.read_bytes()) != b"{"]
        unfinished = {record["game_id"] for record in sound if "result" not in record}
        assert evening.waiting_game.id in unfinished if unfinished else evening.waiting_game is None
        assert evening.hall.count_past_games() == len({record["game_id"] for record in sound})


@pytest.mark.parametrize("date", ["2999-01-01T00:00:00+00:00", "yesterday", "0001-01-01T00:00:00", 7])
def test_a_date_that_cannot_be_true_does_not_make_a_game_the_latest(date, folder):
    with editing(shelve(folder, "odd", played(moves=1), 0)) as record:
        record |= {"played": date, "started": date}
    assert continues(folder) == "10"


ODD_RECORDS = {
    "half a letter in a name": lambda record: record["players"][0].update(name="An\ud800a"),
    "half a letter in each id": lambda record: (
        record.update(game_id="\ud800", evening_id="\udc00"),
        record["series"].update(id="\ud800"),
        record["players"][0].update(person_id="\ud800", person="\ud800"),
        record["bet"].update(free=["\ud800"], host={"name": "\ud800", "person_id": "\udfff"}),
    ),
    "huge numbers": lambda record: (
        record.update(seed=10**400, same_press=[10**30], result={"winners": [10**30]}),
        record["series"].update(length=10**30, number=10**30),
        record["players"][0].update(colour=10**30),
        record["bet"].update(worth="9" * 400),
    ),
    "a huge old stake": lambda record: (record.pop("game_id", None), record["bet"].update(worth=10**400)),
    "one id for everyone": lambda record: [player.update(person_id="same") for player in record["players"]],
    "the host's id": lambda record: record["players"][0].update(person_id="host"),
    "the last game of a long series": lambda record: record["series"].update(length=999_999, number=999_999),
}


@pytest.mark.parametrize("upgrading", [False, True], ids=["added later", "found by the upgrade"])
def test_odd_records_count_and_crash_nothing(upgrading, tmp_path, launch):
    folder = tmp_path / "data"
    if not upgrading:
        opened(folder)
    for age, (name, spoil) in enumerate(ODD_RECORDS.items(), 1):
        with editing(shelve(folder, name, played(seed=age, series=Series(2)), age, upgrading)) as record:
            record["bet"] = {"worth": "0.25", "unit": "USD"}
            spoil(record)
    count = len(ODD_RECORDS)
    if sys.platform == "linux":
        shelve(folder, os.fsdecode(b"caf\xe9"), played(), 0)
        count += 1
    told = history(folder)
    assert sum(person["wins"] for person in told["people"]) == count
    assert sum(person["games"] for person in told["people"]) == 3 * count
    with unpainted():
        driver = launch(pace="instant")
        driver.press("bowl", "main", "hall", "tab games")
        assert "Results" in driver.words() and "can’t be opened" not in driver.words()
        for path in folder.glob("games/*"):
            driver.go.resume(path)
            driver.prepare()
            assert driver.scene_name == "Scoreboard", path.name
    assert history(folder)["people"] == told["people"]


def test_two_different_games_with_one_id_count_as_one_and_neither_file_is_touched(folder):
    with editing(path := shelve(folder, "other", played(("Dee", "Eve", "Flo")), 0)) as record:
        record["game_id"] = "5"
    before = path.read_bytes()
    assert len(opened(folder).hall.ranking()) == 3 and path.read_bytes() == before

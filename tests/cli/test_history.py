import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.folders import contents, copy_of, history, opened, run_history
from tests.support.shelf import played, shelve


@pytest.fixture
def folder(tmp_path):
    opened(copy_of("fb65861-then-ba85596", tmp_path / "data"))
    return tmp_path / "data"


def test_it_prints_the_hall_of_fame_and_what_is_unpaid(folder):
    status, out, err = run_history(folder)
    hall, unpaid = (part.splitlines() for part in out.split("\n\n"))
    assert (status, err) == (0, "") and hall[:2] == ["Hall of fame", "  Dad · 5 wins · 10 games"] and len(hall) == 7
    assert unpaid[0].startswith("Unpaid · 1 game") and (unpaid[1], unpaid[-1]) == ("  Dad · +£10.20", "  Zoë · −£3.00")


def test_its_json_is_one_line_and_needs_no_pygame_and_no_file_changes(folder):
    shelve(folder, "added by hand", played(), 1)
    before = contents(folder)
    program = "import sys; sys.modules['pygame'] = None; from game.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "history", "--json", "--data-dir", folder]
    done = subprocess.run(command, capture_output=True, cwd=Path(__file__).parents[2], check=True)
    (line,) = done.stdout.splitlines()
    told = json.loads(line)
    assert told["people"][0] == {"name": "Dad", "games": 10, "wins": 5, "series_won": 1, "computer": False}
    assert {"name": "Zoë", "unit": "GBP", "amount": "-3.00"} in [
        each for one in told["evenings"] for each in one["owed"]
    ]
    assert sum(evening["games"] for evening in told["evenings"]) == 11
    assert not done.stderr and contents(folder) == before


def test_an_empty_folder_has_no_history_and_stays_empty(tmp_path):
    assert run_history(tmp_path) == (0, "Nobody has finished a game yet.\n", "")
    told = history(tmp_path)
    assert (told["people"], told["groups"], told["evenings"]) == ([], {}, []) and not list(tmp_path.iterdir())


def test_a_damaged_record_is_named_and_the_rest_is_told(folder):
    told = run_history(folder)[1]
    (folder / "games" / "bad.json").write_text("{")
    status, out, err = run_history(folder)
    assert (status, out, err.count("\n")) == (0, told, 1) and "bad.json" in err and "damaged" in err


@pytest.mark.parametrize(
    ("where", "statement", "cause"),
    [
        ("gone", "", "no such folder"),
        ("settings.json", "", "no such folder"),
        ("", "PRAGMA user_version = 99", "circle.db: it is from a newer"),
        ("", "BEGIN EXCLUSIVE", "circle.db: another program has locked it"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(where, statement, cause, folder):
    with closing(sqlite3.connect(folder / "circle.db")) as other:
        other.execute(statement)
        status, out, err = run_history(folder / where, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err

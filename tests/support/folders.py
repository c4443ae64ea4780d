"""Data folders as they are on the disk, and as `history` reports them."""

import contextlib
import io
import json
import shutil
from decimal import Decimal
from pathlib import Path

from game.cli.main import main
from game.evening.evening import Evening
from game.storage import work
from game.storage.writer import Writer

SAMPLES = Path(__file__).parents[1] / "samples"
FOLDERS = SAMPLES / "folders"
"""Each was made by the releases in its name. Beside it is what the last of them showed of it."""


def copy_of(sample, folder):
    return shutil.copytree(FOLDERS / sample, folder)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextlib.contextmanager
def editing(path):
    data = json.loads(path.read_bytes())
    yield data
    path.write_text(json.dumps(data))


class _Waiting(Writer):
    def submit(self, key, job):
        super().submit(key, job)
        self.wait()
        self.raise_fault()


def opened(folder):
    """As the window opens it. Each change is on the disk at once."""
    evening = Evening(folder, _Waiting())
    work.finish(evening.load())
    work.finish(evening.archive.look_through(thorough=False))
    return evening


def play_on(session):
    """To the end of a game that is all dice."""
    while not session.over:
        session.play(session.match.chance_move())


def run_history(folder, *flags):
    """Its status, its output and its complaints."""
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
        status = main(["history", "--data-dir", str(folder), *flags])
    return status, out.getvalue(), err.getvalue()


def history(folder):
    status, out, err = run_history(folder, "--json")
    assert status == 0, err
    return json.loads(out)


def results(told):
    return {person["name"]: (person["games"], person["wins"]) for person in told["people"]}


def debts(lines):
    return sorted((line["name"], line["unit"], Decimal(line["amount"])) for line in lines)


def owed(told):
    return debts(line for evening in told["evenings"] for line in evening["owed"])


def finish(driver):
    while not driver.match.state.winners:
        driver.force(driver.sensible_move())
    driver.until(lambda: driver.scene_name != "Table")
    if driver.scene_name == "RoundScores":
        driver.press("main")
    driver.until_the_scoreboard()

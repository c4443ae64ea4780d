"""The second processes: how they start, answer, fail and end."""

import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import game
from game.workers.adviser import Adviser
from game.workers.entry import run_if_worker
from tests import worker_jobs as jobs

ROOT = Path(__file__).parents[1]
both_ways = pytest.mark.parametrize("in_process", [False, True], ids=["worker", "in process"])
needs_posix = pytest.mark.skipif(os.name != "posix", reason="a script stands in for the frozen program")


@pytest.fixture
def open_adviser(tmp_path):
    opened = []

    def open_one(in_process=False):
        opened.append(Adviser(tmp_path, in_process))
        return opened[-1]

    yield open_one
    for adviser in opened:
        adviser.close()


def until(condition, seconds=60):
    deadline = time.perf_counter() + seconds
    while not condition():
        assert time.perf_counter() < deadline, "still waiting"
        time.sleep(0.005)


def finish(adviser):
    def idle():
        adviser.poll()
        return not adviser.busy

    until(idle)


def answers(adviser, work, *arguments, topic="test"):
    heard = []
    adviser.ask(topic, heard.append, work, *arguments)
    finish(adviser)
    return heard


def logs(folder):
    return [path.read_text(encoding="utf-8") for path in folder.glob("logs/*")]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@both_ways
def test_answers_come_in_order_and_only_to_a_topics_latest_question(in_process, open_adviser, tmp_path):
    adviser = open_adviser(in_process)
    stale = []
    adviser.ask("test", stale.append, jobs.count_to, 9)
    adviser.ask("dropped", stale.append, jobs.count_to, 9)
    adviser.drop("dropped")
    assert answers(adviser, jobs.count_to, 3) == [1, 2, 3]
    assert answers(adviser, jobs.print_and_add, 2, 3) == [5]
    assert adviser.worker_alive is not in_process
    assert not stale and not logs(tmp_path)


def test_a_worker_is_our_own_game_in_one_process_without_pygame(open_adviser, tmp_path, monkeypatch):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "__init__.py").write_text("raise SystemExit('not this one')")
    monkeypatch.chdir(tmp_path)
    before = set(psutil.Process().children(recursive=True))
    adviser = open_adviser()
    [worker] = answers(adviser, jobs.about_me)
    started = set(psutil.Process().children(recursive=True)) - before
    assert worker["pid"] in [process.pid for process in started]
    assert len(started) == 1 or os.name == "nt"  # where a virtual environment's python.exe starts the real one
    assert Path(worker["game"]).samefile(game.__file__) and "pygame" not in worker["modules"]
    adviser.close()
    until(lambda: has_ended(worker["pid"]))
    assert not adviser.worker_alive


@needs_posix
def test_a_frozen_program_with_no_console_starts_itself_as_the_worker(open_adviser, tmp_path, monkeypatch):
    program = tmp_path / "Dice Circle"
    script = (
        "import sys; sys.frozen = True; sys.stdin = sys.stdout = sys.stderr = None; "
        "from game.workers.entry import run_if_worker; run_if_worker(); sys.exit(9)"
    )
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{script}" "$@"\n')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    adviser = open_adviser()
    assert answers(adviser, jobs.print_and_add, 2, 3) == [5]
    assert adviser.worker_alive and not logs(tmp_path)


@pytest.mark.parametrize("arguments", [[], ["--players", "adviser"], ["--dice-circle-worker"]])
def test_the_game_itself_is_not_taken_for_a_worker(arguments, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["dice-circle", *arguments])
    assert run_if_worker() is None


def test_a_busy_worker_ends_when_the_game_is_killed(tmp_path):
    marker = tmp_path / "pid"
    script = (
        "import sys, time; from game.workers.adviser import Adviser; from tests.worker_jobs import hang; "
        "Adviser().ask('test', print, hang, sys.argv[1]); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script, marker], cwd=ROOT) as the_game:
        try:
            until(lambda: marker.exists() and marker.read_text())
        finally:
            the_game.kill()
    until(lambda: has_ended(int(marker.read_text())))


@both_ways
def test_work_that_raises_is_logged_once_and_dropped(in_process, open_adviser, tmp_path):
    adviser = open_adviser(in_process)
    for _ in range(3):
        assert answers(adviser, jobs.fail_after, "so far") == ["so far"]
    [log] = logs(tmp_path)
    assert "ValueError: the llama is out" in log and "fail_after" in log
    assert answers(adviser, jobs.count_to, 1) == [1]

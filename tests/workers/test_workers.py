"""The second processes: how they start, answer, fail and end."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import game
from game.workers.adviser import Adviser
from game.workers.announcer import Announcer
from game.workers.entry import run_if_worker
from game.workers.supervisor import MOST_RESTARTS
from tests.support import worker_jobs as jobs

ROOT = Path(__file__).parents[2]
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
        "import sys, time; from game.workers.adviser import Adviser; from tests.support.worker_jobs import hang; "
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


def test_what_cannot_be_sent_either_way_is_logged_and_costs_no_worker(open_adviser, tmp_path):
    adviser = open_adviser()
    [before] = answers(adviser, jobs.ponder, 0)
    assert answers(adviser, lambda: 1) == []
    assert answers(adviser, jobs.unpicklable) == []
    assert answers(adviser, jobs.ponder, 0) == [before]
    assert len(logs(tmp_path)) == 2


def test_a_log_that_cannot_be_written_stops_nothing(open_adviser, tmp_path):
    (tmp_path / "logs").write_text("a file in the folder's place")
    assert answers(open_adviser(in_process=True), jobs.fail_after, 1) == [1]


def test_a_workers_standard_input_is_not_the_pipe_that_its_thread_waits_on(open_adviser):
    assert answers(open_adviser(), jobs.read_standard_input) == [(b"", True)]


@pytest.mark.parametrize("mishap", ["kill", "suspend"])
def test_a_killed_or_frozen_worker_is_logged_and_the_next_one_answers(mishap, open_adviser, tmp_path, monkeypatch):
    adviser = open_adviser()
    [first] = answers(adviser, jobs.ponder, 0)
    getattr(psutil.Process(first), mishap)()
    heard = []
    adviser.ask("test", heard.append, jobs.ponder, 0)
    with monkeypatch.context() as impatient:
        impatient.setattr("game.workers.adviser.PATIENCE", 0.2)
        until(lambda: adviser.poll() or logs(tmp_path))
    finish(adviser)
    [second] = heard
    assert second not in (first, os.getpid()) and has_ended(first)
    [log] = logs(tmp_path)
    assert ("was silent" if mishap == "suspend" else "The adviser ended") in log


def test_neither_long_work_nor_a_shut_lid_is_taken_for_a_frozen_worker(open_adviser, tmp_path, monkeypatch):
    adviser = open_adviser()
    [first] = answers(adviser, jobs.ponder, 0)
    monkeypatch.setattr("game.workers.adviser.PATIENCE", 1.5)
    heard = []
    adviser.ask("test", heard.append, jobs.ponder, 2)
    clock = time.perf_counter
    monkeypatch.setattr(time, "perf_counter", lambda: clock() + 3600)
    finish(adviser)
    assert heard == [first] and not logs(tmp_path)


def test_work_that_crashes_its_worker_is_tried_twice_and_never_in_the_game_itself(open_adviser, tmp_path):
    adviser = open_adviser()
    assert answers(adviser, jobs.crash, topic="poison") == []
    assert adviser.worker_alive
    for _ in range(3):
        assert answers(adviser, jobs.crash, topic="poison") == []
    assert not adviser.worker_alive
    [log] = logs(tmp_path)
    assert "Exit status 7" in log and "my last words" in log
    assert answers(adviser, jobs.ponder, 0) == [os.getpid()]


def test_a_rare_loss_never_uses_up_the_restarts(open_adviser, monkeypatch):
    monkeypatch.setattr("game.workers.supervisor.PROVEN", 0)
    adviser = open_adviser()
    for _ in range(MOST_RESTARTS + 2):
        [worker] = answers(adviser, jobs.ponder, 0)
        assert worker != os.getpid()
        psutil.Process(worker).kill()


def test_a_worker_that_cannot_start_is_tried_a_few_times_and_the_game_does_the_work(
    open_adviser, tmp_path, monkeypatch
):
    starts = tmp_path / "starts"
    broken = [sys.executable, "-c", f"open({str(starts)!r}, 'a').write('x'); import no_such_module"]
    monkeypatch.setattr("game.workers.sidecar.command", lambda role: broken)
    adviser = open_adviser()
    for _ in range(3):
        assert answers(adviser, jobs.ponder, 0) == [os.getpid()]
    assert len(starts.read_text()) == 1 + MOST_RESTARTS
    [log] = logs(tmp_path)
    assert "no_such_module" in log


class Listener:
    """An announcer whose speaker has the stand-in for a Mac's speech library."""

    def __init__(self, folder):
        self.announcer = Announcer(folder)
        self._file = folder / "heard"
        self._file.touch()

    def until(self, condition):
        def met():
            self.announcer.poll(0)
            return condition()

        until(met)

    def hear(self, words):
        """The voice and the volume in which they were said."""
        self._file.write_text("")
        self.announcer.say(words)
        self.until(lambda: self._file.read_text().endswith("\n") and self.announcer.has_voice)
        said, voice, volume = json.loads(self._file.read_text())
        assert said == words
        return voice, volume


@pytest.fixture
def mac(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests" / "stand_ins"))
    monkeypatch.setenv("HEARD", str(tmp_path / "heard"))
    listener = Listener(tmp_path)
    yield listener
    listener.announcer.close()


@pytest.mark.parametrize(
    ("region", "language", "voice"),
    [
        ("en-US", "en", "Samantha"),
        ("en-GB", "en", "Daniel (Enhanced)"),
        ("de-DE", "en", "Samantha"),
        ("en-US", "de_AT", "Anna"),
    ],
)
def test_a_mac_speaks_at_full_volume_in_a_plain_voice_of_the_games_language(region, language, voice, mac, monkeypatch):
    monkeypatch.setenv("REGION", region)
    mac.announcer.language = language
    assert mac.hear("Ana") == (voice, 1.0)


def test_a_mac_says_every_sentence_and_not_only_the_first(mac):
    for words in ("Ana rolls.", "Ben rolls.", "Cy wins."):
        assert mac.hear(words) == ("Samantha", 1.0)


def test_a_language_with_no_voice_is_read_by_a_plain_one_and_that_is_made_known(mac):
    mac.announcer.language = "fr"
    assert mac.hear("Ana") == ("Samantha", 1.0)
    mac.until(lambda: mac.announcer.voiceless == {"fr"})


@pytest.mark.parametrize(("mishap", "logged"), [("raise", "the voice is hoarse"), ("hang", "was silent")])
def test_a_speaker_that_raises_or_freezes_is_logged_and_the_next_one_speaks(mishap, logged, mac, tmp_path, monkeypatch):
    mac.hear("Ana")
    mac.announcer.say(mishap)
    if mishap == "hang":
        monkeypatch.setattr("game.workers.announcer.PATIENCE", 0.2)
    mac.until(lambda: logs(tmp_path))
    monkeypatch.setattr("game.workers.announcer.PATIENCE", 60)
    assert logged in logs(tmp_path)[0]
    assert mac.hear("Ben") == ("Samantha", 1.0)


def test_without_the_speech_library_there_is_no_voice_and_the_log_says_why(mac, tmp_path, monkeypatch):
    (tmp_path / "prism.py").write_text("raise ImportError('no wheel for this system')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    mac.announcer.start()
    mac.until(lambda: mac.announcer.has_voice is False)
    [log] = logs(tmp_path)
    assert "no wheel for this system" in log


@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_on_a_mac_the_setting_explains_the_wait_for_a_voice(system, launch, monkeypatch):
    monkeypatch.setattr(Announcer, "start", lambda _: None)
    driver = launch(size=(1920, 1080))
    monkeypatch.setattr(sys, "platform", system)
    driver.press("settings", "tab hear")
    assert "Looking for a voice" in driver.words()
    assert ("Personal Voice" in driver.words()) == (system == "darwin")


@pytest.mark.parametrize("worker", [True, False], ids=["worker", "in process"])
def test_a_menu_whose_estimate_raises_shows_none(worker, launch, tmp_path, monkeypatch):
    def menu_words():
        driver = launch(worker=worker)
        driver.settle()
        assert driver.scene_name == "Menu"
        return driver.words()

    assert "minute" in menu_words()
    monkeypatch.setattr("game.play.length.tally_games", jobs.fail)
    assert "minute" not in menu_words()
    [log] = logs(tmp_path / "data")
    assert "the llama is out" in log


def test_an_expert_whose_worker_is_frozen_still_plays(launch):
    driver = launch(game="lama-row", players="Ana,expert", pace="instant", worker=True)
    [worker] = answers(driver.app.adviser, jobs.ponder, 0)
    psutil.Process(worker).suspend()
    driver.key("q")
    quit_at = len(driver.moves)
    assert driver.moves[-1] == "quit"
    driver.wait(10)
    assert len(driver.moves) > quit_at


def test_a_chore_keeps_to_its_slice_where_the_monotonic_clock_is_coarse(launch, monkeypatch):
    driver = launch()
    milliseconds = 0

    def chore():
        nonlocal milliseconds
        while True:
            milliseconds += 1
            yield

    monkeypatch.setattr(time, "perf_counter", lambda: milliseconds / 1000)
    monkeypatch.setattr(time, "monotonic", lambda: milliseconds // 16 * 0.016)
    driver.scene.chore = chore()
    driver.send()
    assert milliseconds == 5

"""Flags in odd places, odd file names, and output that goes nowhere."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.test_cli import CASES, ROOT, run

CASE = CASES / "lcr-dot-wins.json"
COMMANDS = [["replay", CASE], ["replay", "--json", CASE], ["simulate", "--games", "9"], ["--version"], ["--help"]]


def test_a_game_given_before_simulate_is_honoured(capsys):
    flags = ["--games", 20, "--seed", 1]
    before = run(capsys, "--game", "lama-row", "simulate", *flags)
    assert before == run(capsys, "simulate", "--game", "lama-row", *flags) and "Lama Row" in before[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "A,B,C", "simulate"], "--seats"),
        (["--resume", "old.json", "simulate"], "--seats"),
        (["--game", "lama-row", "simulate", "--wild", "win"], "lcr alone"),
        (["--data-dir", "~nobody-here/x"], "~nobody-here/x: there is no such home folder"),
        (["--data-dir", ""], "--data-dir: the name is empty"),
        (["--players-file", ""], "--players-file: the name is empty"),
        (["--players", " , "], "--players: there are no names"),
        (["guests", ""], "the name is empty"),
    ],
)
def test_a_flag_that_cannot_be_honoured_is_refused_in_one_line(arguments, cause, capsys):
    status, out, err = run(capsys, *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_replay_expands_wildcards_that_the_shell_left(tmp_path, capsys):
    (folder := tmp_path / "games [old]").mkdir()
    shutil.copy(CASE, folder / "b.json")
    shutil.copy(CASES / "lcr-five-chips-roll-left-centre-dot.json", folder / "a.json")
    status, out, _ = run(capsys, "replay", "--json", folder / "*.json")
    assert (status, [json.loads(line)["winners"] for line in out.splitlines()]) == (0, [[], [2]])
    status, _, err = run(capsys, "replay", folder / "*.txt")
    assert status == 2 and "*.txt" in err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no control code in a file's name")
@pytest.mark.parametrize(("code", "shown"), [("\x1b[2J", r"\x1b[2J"), ("\x9b", r"\x9b"), ("\u202e", r"\u202e")])
def test_an_escape_code_in_a_files_name_is_shown_as_text(code, shown, tmp_path, capsys):
    good = shutil.copy(CASE, tmp_path / f"good{code}.json")
    gone = tmp_path / f"gone{code}"
    for arguments in (["replay", good], ["replay", gone], ["guests", gone], ["--players-file", gone], [f"--{code}"]):
        printed = "".join(run(capsys, *arguments)[1:])
        assert code not in printed and shown in printed


def program(arguments, **streams):
    return subprocess.run([sys.executable, "-m", "game", *arguments], cwd=ROOT, text=True, **streams)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux’s device that is always full")
@pytest.mark.parametrize("arguments", COMMANDS, ids=lambda arguments: arguments[0])
def test_output_to_a_full_file_gets_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        done = program(arguments, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert done.stderr == "dice-circle: the output can't be written: no space left on device\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux’s device that is always full")
@pytest.mark.parametrize("how", ["full", "closed"])
def test_complaints_that_cannot_be_written_spoil_nothing(how):
    with Path("/dev/full").open("w") as full:
        errors = {"stderr": full} if how == "full" else {"preexec_fn": lambda: os.close(2)}
        done = program(["replay", "--json", "gone.json", CASE], stdout=subprocess.PIPE, **errors)
    assert (done.returncode, json.loads(done.stdout)["winners"]) == (2, [2])


@pytest.mark.skipif(sys.platform == "win32", reason="closes a descriptor between fork and exec")
def test_closed_output_gets_one_line():
    done = program(["replay", CASE], stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (2, "dice-circle: the output can't be written: it is closed\n")


@pytest.mark.parametrize("arguments", [COMMANDS[0], COMMANDS[-1]], ids=lambda arguments: arguments[0])
def test_a_pipe_that_nobody_reads_gets_silence(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = program(arguments, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")


def test_so_does_a_closed_pipe_as_windows_reports_it(capsys, monkeypatch):
    def invalid(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "write", invalid)
        assert run(capsys, "replay", CASE) == (0, "", "")

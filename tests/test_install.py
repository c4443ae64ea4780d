"""Installing from source, on computers with and without a build of the speech library."""

import shlex
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDS = {need.name: need for need in map(Requirement, PROJECT["dependencies"])}


@pytest.mark.parametrize(
    ("system", "machine", "version", "has_wheel"),
    [
        ("win32", "AMD64", "10.0.19045", True),
        ("win32", "ARM64", "10.0.26100", True),
        ("win32", "x86", "10.0.19045", False),
        ("linux", "x86_64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.0-18", True),
        ("linux", "aarch64", "#1 SMP", True),
        ("linux", "i686", "#1 SMP", False),
        ("linux", "armv7l", "#1 SMP", False),
        ("darwin", "x86_64", "Darwin Kernel Version 19.6.0: Tue Jun 21 21:18:39 PDT 2022", False),
        ("darwin", "x86_64", "Darwin Kernel Version 20.1.0: Sat Oct 31 00:07:11 PDT 2020", True),
        ("darwin", "arm64", "Darwin Kernel Version 24.1.0: Thu Oct 10 21:03:15 PDT 2024", True),
        ("freebsd14", "amd64", "FreeBSD 14.1-RELEASE", False),
    ],
)
def test_speech_is_asked_for_only_where_it_has_a_wheel(system, machine, version, has_wheel):
    computer = {"sys_platform": system, "platform_machine": machine, "platform_version": version}
    assert NEEDS["prismatoid"].marker.evaluate(computer) == has_wheel


def test_without_speech_the_game_says_so_and_plays_on(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    driver = launch(announcer=True)
    driver.press("settings", "tab hear")
    driver.wait(0.2)
    assert "There is no voice" in driver.words()
    driver.press("main", "main")
    driver.until(lambda: driver.asks_person)
    driver.key("space")
    assert driver.moves
    assert not (driver.app.folder / "logs").exists()


def test_the_line_that_installs_without_speech_names_every_other_dependency():
    manual = (ROOT / "docs" / "install.md").read_text(encoding="utf-8")
    [line] = [line for line in manual.splitlines() if "--no-deps" in line and "pip install" in line]
    words = shlex.split(line.split("&&")[0])
    named = {Requirement(word) for word in words[words.index("install") + 1 :]}
    assert named == {need for need in NEEDS.values() if need.name != "prismatoid"}

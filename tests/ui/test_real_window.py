"""The installed game in a real window."""

import json
import shutil
import subprocess
import sys
import time
import urllib.request
import zipfile
from pathlib import Path

import pytest

from game.storage.records import parse_record, replay
from tests.support.party import free_port
from tests.support.xvfb import xvfb

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, unpacked outside the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    for part in ("game", "assets"):
        shutil.copytree(ROOT / part, folder / "source" / part, ignore=shutil.ignore_patterns("__pycache__"))
    for part in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / part, folder / "source")
    build = "from setuptools import build_meta; build_meta.build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=folder / "source", check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("dice_circle-*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_has_every_module_and_asset(installed):
    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and ".pyc" not in path.name}

    assert files(installed / "game") == files(ROOT / "game") | {"assets" / path for path in files(ROOT / "assets")}


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="Xvfb and xdotool are not installed")
def test_a_game_is_played_killed_resumed_and_won(installed, tmp_path):
    def record():
        return next((json.loads(path.read_bytes()) for path in tmp_path.glob("games/*.json")), {"moves": []})

    def play_until(done, *flags):
        command = [
            sys.executable,
            "-m",
            "game",
            "--data-dir",
            tmp_path,
            "--size",
            "1280x720",
            "--pace",
            "instant",
            *flags,
        ]
        game = subprocess.Popen(command, cwd=installed, env=environment)
        try:
            for press in range(300):
                assert game.poll() is None
                if done(record()):
                    return record()
                action = ["key", "space"] if press % 2 else ["click", "1"]
                subprocess.run(["xdotool", "mousemove", "640", "420", *action], env=environment, check=True)
                time.sleep(0.35)
            raise AssertionError(record())
        finally:
            game.kill()
            game.wait()

    with xvfb() as environment:
        start = play_until(lambda now: len(now["moves"]) > 3, "--game", "lcr", "--players", "Ana,bot,Cy", "--seed", "5")
        assert "result" not in start
        end = play_until(lambda now: "result" in now, "--resume")
    assert end["moves"][: len(start["moves"])] == start["moves"] and replay(parse_record(end)).state.winners
    assert not (tmp_path / "logs").exists()


def test_the_installed_game_has_its_translations_and_serves_the_phone_page(installed, tmp_path):
    flags = ["--data-dir", tmp_path, "--size", "640x480", "--phones", f"127.0.0.1:{free_port()}"]
    with subprocess.Popen([sys.executable, "-m", "game", *flags], cwd=installed, stdout=subprocess.PIPE) as game:
        try:
            link = next(word for line in game.stdout for word in line.decode().split() if word.startswith("http"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            page = direct.open(urllib.request.Request(link, headers={"Accept-Language": "de"})).read().decode()
        finally:
            game.kill()
    assert 'lang="de"' in page and "Room code" not in page
    assert (ROOT / "assets" / "phone" / "phone.js").read_text(encoding="utf-8") in page

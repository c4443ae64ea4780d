import array
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from game.rules import Kind

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="the voice is reached through Speech Dispatcher")


def wait_for(driver, condition):
    driver.until(lambda: time.sleep(0.02) or condition(), step=0, limit=1500)


def test_it_says_what_happened_once_the_dice_have_settled_and_whose_turn_it_is(launch, monkeypatch):
    said = []
    monkeypatch.setattr("game.workers.announcer.Announcer.start", lambda _: None)
    monkeypatch.setattr("game.workers.announcer.Announcer.say", lambda _, words: said.append(words))
    driver = launch(game="lcr", players=3, announcer=True)
    driver.force("dice L C C")
    driver.wait(0.9)
    assert said == ["Ana’s turn."] and driver.playback.beat.kind is Kind.ROLLED
    driver.rest()
    assert said[1:] == ["Ana passes one to Ben and puts two in the pot. Only Ben and Grandma have chips. Ben’s turn."]


@needs_linux
def test_where_there_is_no_voice_the_setting_says_so(launch, monkeypatch, tmp_path):
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/none")
    monkeypatch.setenv("SPEECHD_CMD", "/bin/false")
    driver = launch()
    driver.press("settings", "tab hear")
    wait_for(driver, lambda: driver.app.announcer.has_voice is not None)
    assert "No voice was found" in driver.words()


@pytest.fixture
def espeak(monkeypatch):
    """A Speech Dispatcher of our own, whose espeak-ng speaks into a file."""
    if not (shutil.which("speech-dispatcher") and shutil.which("espeak-ng")):
        pytest.skip("speech-dispatcher and espeak-ng are not installed")
    # Not tmp_path: a socket's path must be short.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n'
        )
        (folder / "alsa.conf").write_text(
            f'pcm.default {{ type file slave.pcm {{ type null }} file "{folder}/heard.raw" format raw truncate false }}'
        )
        command = [
            "speech-dispatcher",
            "-s",
            "-l",
            "5",
            "-C",
            name,
            "-L",
            name,
            "-S",
            f"{name}/socket",
            "-P",
            f"{name}/pid",
        ]
        environment = os.environ | {"ALSA_CONFIG_PATH": f"{name}/alsa.conf", "XDG_RUNTIME_DIR": name, "HOME": name}
        server = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        for _ in range(500):
            if (folder / "socket").exists():
                break
            time.sleep(0.02)
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{name}/socket")
        monkeypatch.setenv("SPEECHD_CMD", "/bin/false")
        yield folder
        server.terminate()
        server.wait()


@needs_linux
def test_espeak_really_speaks_and_stale_sentences_are_dropped(espeak, launch):
    driver = launch(game="lcr", players=6, announcer=True, pace="instant")
    for _ in range(4):
        driver.key("space")
    wait_for(driver, lambda: driver.app.announcer.has_voice is not None)
    assert driver.app.announcer.has_voice

    def loudest():
        sound = b"".join(path.read_bytes() for path in espeak.glob("heard.raw*"))
        return max(array.array("h", sound[: len(sound) // 2 * 2]), default=0)

    def log():
        return (espeak / "speech-dispatcher.log").read_text(errors="replace")

    name = driver.names[driver.match.state.turn]
    wait_for(driver, lambda: loudest() > 3000 and f"{name}’s turn" in log())
    assert "Ana’s turn" not in log()


@needs_linux
def test_espeak_speaks_each_language_in_its_own_voice(espeak, launch):
    driver = launch(announcer=True)
    wait_for(driver, lambda: driver.app.announcer.has_voice)
    voices = {"de": "German", "es": "Spanish (Spain)", "fr": "French (France)", "en": "English (America)"}
    for code, voice in voices.items():
        driver.change(language=code)
        driver.app.announcer.say("Ana")
        log = espeak / "speech-dispatcher.log"
        wait_for(driver, lambda voice=voice, log=log: f"SYNTHESIS_VOICE {voice}" in log.read_text(errors="replace"))
    assert not driver.app.announcer.voiceless

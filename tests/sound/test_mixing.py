import shutil
import threading

import pytest

from game.people.looks import ANIMALS
from game.ui.shell.sound import clips
from game.ui.shell.sound.sounds import POKES


def test_the_music_is_on_and_quiet_and_has_a_volume_of_its_own_down_to_off(launch, ears):
    driver = ears.listen(launch(pace="instant"))
    ears.wait(2)
    assert ears.tunes == ["menu"] and ears.music == pytest.approx(0.32, abs=0.01)
    driver.press("settings", "tab hear", "music less")
    assert ears.music == pytest.approx(0.27, abs=0.01)
    driver.press(*["music less"] * 5)
    driver.app.sounds.play("fanfare")
    ears.wait(0.1)
    assert not ears.music and ears.heard[-1] == "fanfare"
    assert (driver.app.settings.music, driver.app.settings.volume) == (0, 80)
    driver.press("music more")
    ears.wait(1.5)
    assert ears.music


def test_muted_nothing_is_read_played_or_said(launch, ears, monkeypatch):
    driver = ears.listen(launch(mute=True))
    sounds, said = driver.app.sounds, []
    monkeypatch.setattr(driver.app.announcer, "start", lambda: None)
    monkeypatch.setattr(driver.app.announcer._speaker, "send", said.append)

    def make_a_noise():
        sounds.play("fanfare")
        sounds.voice("fox")
        driver.app.announcer.say("Fox")
        ears.wait(0.2)

    make_a_noise()
    ears.wait(2)
    assert not (ears.tunes or ears.channels or sounds._clips._kept or said)
    driver.key("m")
    make_a_noise()
    assert len(ears.channels) == 3 and said  # with the tune's lead-in
    ears.wait(2)
    assert ears.music
    driver.key("m")
    assert not ears.music and not ears.channels


def test_the_music_ducks_under_the_fanfare_and_the_announcer(launch, ears):
    driver = ears.listen(launch())
    ears.wait(2)
    usual = ears.music
    for interrupt in (lambda: driver.app.sounds.play("fanfare"), lambda: setattr(driver.app.announcer, "speaking", 2)):
        interrupt()
        ears.wait(0.2)
        assert 0 < ears.music < usual / 3
        ears.wait(4)
        assert ears.music == usual


def test_the_music_fades_away_after_two_minutes_and_returns_with_a_press(launch, ears):
    driver = ears.listen(launch())
    ears.wait(119, step=1)
    usual = ears.music
    ears.wait(3)
    assert 0 < ears.music < usual / 2
    ears.wait(3)
    assert not ears.music
    driver.key("down")
    ears.wait(1.5)
    assert ears.music == usual
    driver.key("b")
    ears.wait(5)
    assert not ears.music


def test_mashing_starts_few_sounds_and_never_piles_them_up(launch, ears):
    sounds = ears.listen(launch(music=0)).app.sounds
    for _ in range(10):
        for poke, animal in zip(POKES, ANIMALS, strict=False):
            sounds.play(poke)
            sounds.voice(animal, "glad")
        ears.wait(0.01, step=0.01)
    assert len(ears.heard) == 2
    for poke, animal in zip(POKES, ANIMALS, strict=False):
        ears.wait(0.5, step=0.5)
        sounds.play(poke)
        sounds.voice(animal, "glad")
        ears.wait(0.1)
        assert len(ears.channels) == 2
    assert set(ears.heard) >= POKES


def test_dice_that_land_in_one_frame_knock_once(launch, ears):
    sounds = ears.listen(launch(music=0)).app.sounds
    for _ in range(2):
        for _die in range(3):
            sounds.play("bounce")
        ears.wait(0.2)
    assert ears.heard == ["bounce", "bounce"]


def test_the_call_to_play_waits_for_another_voice_and_no_poke_cuts_it(launch, ears):
    sounds = ears.listen(launch(music=0)).app.sounds
    sounds.voice("fox", "sad")
    sounds.call_to_play("owl")
    ears.wait(0.5)
    assert ears.heard == ["fox-sad"]
    for _ in range(10):
        sounds.voice("pig", "glad")
        ears.wait(0.1)
    assert ears.heard == ["fox-sad", "owl-call"]


def test_no_frame_waits_for_a_file_and_a_sound_that_comes_late_is_dropped(launch, ears):
    driver = ears.listen(launch())
    slow_disk = threading.Event()
    driver.app.sounds._clips.later(slow_disk.wait)
    driver.app.sounds.play("fanfare")
    driver.wait(2)
    heard = ears.channels or ears.tunes[:]
    slow_disk.set()
    ears.wait(2)
    assert not heard and ears.heard == ["menu-lead-in"] and ears.music


def test_only_a_few_megabytes_stay_decoded(launch, ears):
    sounds = ears.listen(launch(music=0)).app.sounds
    for animal in ANIMALS:
        for mood in ("call", "glad", "sad"):
            sounds.voice(animal, mood)
            ears.wait(0.5, step=0.5)
    assert 25 < sum(clip.seconds for clip in sounds._clips._kept.values()) < 33


HARM = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "garbled": lambda path: path.write_bytes(path.read_bytes()[:40] + bytes(5000)),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:4400]),
    "no folder": lambda path: shutil.rmtree(path.parent, ignore_errors=True),
}


@pytest.mark.parametrize("harm", HARM)
def test_a_damaged_file_costs_only_its_own_sound(harm, launch, ears, tmp_path, monkeypatch):
    folder = tmp_path / "music"
    folder.mkdir()
    for path in [shutil.copy(path, folder) for path in (*clips.TUNES.glob("menu*"), clips.VOICES / "fox-call.ogg")]:
        HARM[harm](folder / path)
    monkeypatch.setattr(clips, "TUNES", folder)
    monkeypatch.setattr(clips, "VOICES", folder)
    driver = ears.listen(launch())
    driver.app.sounds.voice("fox")
    ears.wait(2)
    driver.app.sounds.play("fanfare")
    ears.wait(0.1)
    assert ears.heard == ["fanfare"] and (harm == "cut short" or not ears.music)

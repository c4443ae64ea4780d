"""Nobody has listened to the music, so it is measured: the scores, and the files as pygame decodes them."""

import numpy as np
import pygame
import pytest

from assets.music import meters
from assets.music.notation import MELODY, chord_at, notes, phrase, pitch_class
from assets.music.sampler import KITS
from assets.music.scores import SCORES, voices
from game.people.looks import ANIMALS, ROBOTS
from game.ui.games.registry import VIEWS
from game.ui.shell.sound.clips import EFFECTS, TUNES, VOICES
from game.ui.shell.sound.sounds import POKES

MOODS = ("call", "glad", "sad")


@pytest.fixture
def decode():
    pygame.mixer.init(meters.RATE, channels=2)
    yield lambda path: pygame.sndarray.array(pygame.mixer.Sound(path)) / np.float32(32768)
    pygame.mixer.quit()


def test_the_meters_agree_with_known_sounds():
    def tone(hertz):
        return np.sin(2 * np.pi * hertz * np.arange(5 * meters.RATE) / meters.RATE)[:, None].repeat(2, 1)

    assert meters.loudness(meters.gain(-23) * tone(1000)) == pytest.approx(-23, abs=0.3)
    assert meters.in_key(tone(440), "a") > 0.99 and meters.in_key(tone(466), "a b") < 0.01
    assert meters.click(tone(440), 9000) < 1.1 < meters.click(np.delete(tone(440), range(9000, 9005), 0), 9000)


@pytest.mark.parametrize("name", SCORES)
def test_a_score_is_in_key_and_its_long_notes_and_first_beats_are_in_the_chord(name):
    score = SCORES[name]
    key = set(map(pitch_class, score.key.split()))
    assert key >= set(map(pitch_class, voices.KEY.split()))
    for section in score.sections:
        assert section.parts[0].level == MELODY and len(section.parts) >= 3
        for part in section.parts:
            for start, length, pitch in notes(score, section, part):
                if part.instrument not in KITS:
                    assert pitch % 12 in key
                    if length > 2 or start % score.quavers == 0:
                        assert pitch % 12 in chord_at(score, section, start), (part.instrument, start)
    assert {note.pitch % 12 for part in score.lead_in for note in phrase(part.bars)} <= key


@pytest.mark.parametrize("name", sorted({"menu", "tense", "podium", *VIEWS}))
def test_a_tune_is_long_even_in_key_and_seamless_and_leaves_room_for_effects(name, decode):
    tune, score = decode(TUNES / f"{name}.ogg"), SCORES[name]
    assert len(tune) == round(score.seconds * meters.RATE) >= 60 * meters.RATE
    assert meters.loudness(tune) == pytest.approx(-23, abs=0.5)
    assert np.abs(tune).max() < 0.33
    assert meters.in_key(tune, score.key) > 0.88
    assert meters.click(np.concatenate([tune[-5000:], tune[:5000]]), 5000) < 1
    assert -25 < meters.loudest(decode(TUNES / f"{name}-lead-in.ogg")) < -20


def test_every_animal_and_robot_has_an_instrument_and_a_call_of_its_own():
    cast = voices.VOICES.values()
    assert set(voices.VOICES) == {*ANIMALS, *ROBOTS.values()}
    shapes = {
        tuple((start, pitch - call[0].pitch) for start, _, pitch in call) for call in (phrase(v.call) for v in cast)
    }
    assert len({voice.instrument for voice in cast}) == len(shapes) == len(cast)
    for voice in cast:
        call, glad, sad = (phrase(getattr(voice, mood)) for mood in MOODS)
        assert {note.pitch % 12 for note in call + glad + sad} <= set(map(pitch_class, voices.KEY.split()))
        assert glad[-1].pitch > glad[0].pitch and sad[-1].pitch < sad[0].pitch


def test_the_voices_are_short_and_as_loud_as_each_other(decode):
    for mood, lufs in zip(MOODS, (-19, -18, -21), strict=True):
        for avatar in voices.VOICES:
            voice = decode(VOICES / f"{avatar}-{mood}.ogg")
            assert meters.loudest(voice) == pytest.approx(lufs, abs=2), (avatar, mood)
            assert len(voice) < 1.3 * meters.RATE and np.abs(voice).max() < 0.43 and np.abs(voice[-20:]).max() < 0.002


def test_every_poke_has_three_soft_answers(decode):
    for name in POKES:
        variants = [decode(path) for path in EFFECTS.glob(f"{name}-*.ogg")]
        assert len({variant.tobytes() for variant in variants}) == 3
        assert all(-31 < meters.loudest(variant) < -19 and np.abs(variant).max() < 0.4 for variant in variants), name


def test_the_ogg_files_are_under_six_megabytes():
    assert 10**6 < sum(path.stat().st_size for path in TUNES.parent.rglob("*.ogg")) < 6 * 10**6

"""Every scene of the gallery in every language: nothing overlaps, is too small, is cut short or stays English."""

import re

import pytest

from game.ui.art import cache
from game.ui.art.text import text
from game.words import language
from tests.support import gallery, gallery_prize_table, gallery_settling, gallery_show, gallery_teams, pseudo
from tests.support.rough import rough_advice, unpainted
from tests.ui.test_looks import layout_faults

FULL_HD = (1920, 1080)
"""The size at which text's height is checked."""
chapters = pytest.mark.parametrize("chapter", gallery.CHAPTERS, ids=lambda chapter: chapter.__name__)
# What the gallery types, its guest lists, and the languages' own names.
NOT_PROSE = {"Cousins", "Guest", "abc", *map(language.name_of, language.codes())}
NOT_PROSE |= {*pseudo.NAMES, *re.findall(r"\w+", gallery.FORM + gallery.SIGN_UP)}
NOT_PROSE |= {
    word
    for chapter in (gallery_prize_table, gallery_settling, gallery_show, gallery_teams)
    for word in chapter.TYPED.split()
}
NOT_PROSE |= {*gallery.LICENCE_WORDS.split(), *(licence.name for licence in gallery.LICENCES)}


@pytest.fixture(autouse=True)
def quickly():
    with rough_advice(), unpainted():
        yield


@pytest.fixture
def shortened(monkeypatch):
    """The whole of each text that has lost its end, by what is left of it."""
    wholes = {}
    shorten = text._shortened

    def noting(whole, size, room):
        short = shorten(whole, size, room)
        wholes[short] = whole
        return short

    monkeypatch.setattr(text, "_shortened", noting)
    text.fit.cache_clear()
    text.paragraph.cache_clear()
    return wholes


@pytest.fixture
def worded(monkeypatch):
    """All that has been drawn, even out of sight, and all that the announcer has said."""
    words = []
    label = text.Label
    cache.reset(FULL_HD)
    monkeypatch.setattr(text, "Label", lambda *fields: words.append(fields[0]) or label(*fields))
    monkeypatch.setattr("game.workers.announcer.Announcer.start", lambda _: None)
    monkeypatch.setattr("game.workers.announcer.Announcer.say", lambda _, sentence: words.append(sentence))
    return words


def cut_short(driver, shortened):
    """A long name may lose its end, and so may a line that lists names. The game's own words may not."""
    for label, _ink in driver.labels():
        whole = shortened.get(label.text, "")
        if whole and label.role != "name" and not NOT_PROSE & set(re.findall(r"\w+", whole)):
            yield f"{whole!r} is cut short"


@chapters
@pytest.mark.parametrize(
    ("size", "text_size", "code"),
    # Where there is most room, the longest language stands for the others.
    [(FULL_HD, 100, "de"), *(((1280, 800), 200, code) for code in language.codes()[1:])],
    ids=str,
)
def test_every_scene_can_be_read_in_every_language(chapter, code, size, text_size, shortened, tmp_path):
    found = []
    for name, driver in gallery.scenes(chapter, tmp_path, 7, size, text_size=text_size, language=code):
        found += [f"{name}: {fault}" for fault in (*layout_faults(driver), *cut_short(driver, shortened))]
    assert not found, "\n".join(found[:25])


@chapters
def test_stretched_words_fit_a_small_window_with_large_text_and_no_english_is_left(
    chapter, stretched, worded, tmp_path
):
    found = []
    for name, driver in gallery.scenes(
        chapter, tmp_path, 7, (1280, 800), text_size=200, language=stretched, announcer=True
    ):
        found += [f"{name}: {fault}" for fault in layout_faults(driver)]
        found += [f"{name}: {word} is English" for word in pseudo.english_in(" ".join(worded), NOT_PROSE)]
        worded.clear()
    assert not found, "\n".join(found[:25])

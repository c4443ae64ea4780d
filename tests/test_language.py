"""Every word on the screen comes through the catalogue."""

import re
from gettext import NullTranslations

import pytest

from game import language
from game.play.players import BOT_NAMES
from tests import gallery
from tests.driver import FAMILY, GUESTS
from tests.rough import rough_advice

MIRROR = str.maketrans("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "абвгдежзиклмнопрстуфхцчшщэ" * 2)
# Names, the letters of the dice and the keyboard, and the month in a date.
NOT_PROSE = {*" ".join(GUESTS + FAMILY).split(), *BOT_NAMES.values(), "Cousins", "Guest", "abc"}
# And what the gallery's own guest lists say.
NOT_PROSE |= set(re.findall(r"\w+", gallery.FORM + gallery.SIGN_UP))
NOT_PROSE |= {*gallery.LICENCE_WORDS.split(), *(licence.name for licence in gallery.LICENCES)}


class Mirror(NullTranslations):
    """A language with no Latin letters."""

    def gettext(self, message):
        pieces = re.split(r"(\{\w+\}|%\w)", message)
        return "".join(piece if index % 2 else piece.translate(MIRROR) for index, piece in enumerate(pieces))

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext("%Y" if "strftime" in context else message)


@pytest.fixture
def mirrored():
    language.use(Mirror())
    yield
    language.use(NullTranslations())


@pytest.mark.parametrize("chapter", gallery.CHAPTERS, ids=lambda chapter: chapter.__name__)
@rough_advice()
def test_no_english_is_left_on_any_screen(chapter, mirrored, tmp_path):
    found = set()
    for name, driver in gallery.scenes(chapter, tmp_path, 7, (960, 540)):
        for word in re.findall(r"[A-Za-z]{3,}", driver.words()):
            if not any(word in known for known in NOT_PROSE):
                found.add(f"{name}: {word}")
    assert not found

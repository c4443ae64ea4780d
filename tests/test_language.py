"""Every word on the screen comes through the catalogue."""

import re

import pytest

from game import language
from game.play.players import BOT_NAMES
from tests import gallery, pseudo
from tests.driver import FAMILY, GUESTS
from tests.rough import rough_advice

# Names, the letters of the dice and the keyboard, and the month in a date.
NOT_PROSE = {
    *" ".join(GUESTS + FAMILY).split(),
    *BOT_NAMES.values(),
    "Cousins",
    "Guest",
    "abc",
    *map(language.name_of, language.codes()),
}
# And what the gallery's own guest lists say.
NOT_PROSE |= set(re.findall(r"\w+", gallery.FORM + gallery.SIGN_UP))
NOT_PROSE |= {*gallery.LICENCE_WORDS.split(), *(licence.name for licence in gallery.LICENCES)}


@pytest.mark.parametrize("chapter", gallery.CHAPTERS, ids=lambda chapter: chapter.__name__)
@rough_advice()
def test_no_english_is_left_on_any_screen(chapter, stretched, tmp_path):
    found = set()
    for name, driver in gallery.scenes(chapter, tmp_path, 7, (960, 540), language=stretched):
        found |= {f"{name}: {word}" for word in pseudo.english_in(driver.words(), NOT_PROSE)}
    assert not found

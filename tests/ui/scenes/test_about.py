"""The About page, and the licences that it shows."""

import json
import re
import sys

from game import __version__
from game.folders import ASSETS
from game.ui.scenes.settings import licences
from game.ui.widgets.pager import LATER
from tests.support.built import as_if_built


def test_about_gives_the_version_the_credits_and_a_word_on_the_translations(launch):
    driver = launch()
    assert "About" not in driver.words()
    driver.press("settings", "about")
    for words in (f"Version {__version__}", "Knizia", "George", "Nunito", "machine-made", "unreviewed"):
        assert words in driver.words()


def test_from_source_a_line_says_where_the_licences_are(launch):
    driver = launch()
    driver.press("settings", "about")
    assert "packages that pip installed" in driver.words() and "Licences" not in driver.words()


def test_every_word_of_a_licence_is_on_one_of_its_pages_and_inside_the_window(launch):
    terms = (ASSETS / "fonts" / "OFL.txt").read_text(encoding="utf-8")
    driver = launch(size=(800, 600))
    with as_if_built([licences.Licence("Nunito", "", "OFL-1.1", terms)]):
        driver.press("settings", "about", "licences", "licence Nunito")
    pages = int(re.search(r"1 of (\d+)", driver.words())[1])
    read = []
    for page in range(1, pages + 1):
        around = ("Nunito", "Done", f"{page} of {pages}")
        read += [word for label, _ink in driver.labels() if label.text not in around for word in label.text.split()]
        assert all(ink.right < 800 - 20 for _label, ink in driver.labels())
        driver.press(LATER)
    written = terms.split()
    assert [word for word in read[1:] if word.strip("-")] == [word for word in written if word.strip("-")]
    assert f"1 of {pages}" in driver.words()


def test_a_built_program_shows_the_list_that_it_carries_and_says_if_that_is_damaged(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.settings.about.ASSETS", tmp_path)
    (tmp_path / licences.LIST).write_text(json.dumps([["SDL", "2.32", "Zlib", "Provided as it is."]]))
    driver = launch()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    driver.press("settings", "about", "licences", "licence SDL")
    assert "SDL 2.32" in driver.words() and "Provided as it is." in driver.words()
    (tmp_path / licences.LIST).write_text("[")
    driver.press("back", "back", "licences")
    assert "Install Dice Circle again" in driver.words()

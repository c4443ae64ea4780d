"""The About page, and the licences that it shows."""

import json
import re
import sys

from game import __version__
from game.folders import ASSETS
from game.ui.scenes.settings import licences
from game.ui.widgets.pager import LATER


def open_licences(launch, size=(960, 540)):
    driver = launch(size=size)
    driver.press("settings", "about", "licences")
    return driver


def test_about_gives_the_version_the_credits_and_a_word_on_the_translations(launch):
    driver = launch()
    assert "About" not in driver.words()
    driver.press("settings", "about")
    for words in (f"Version {__version__}", "Knizia", "George", "Nunito", "machine-made", "unreviewed"):
        assert words in driver.words()


def test_from_source_python_the_font_and_each_package_have_their_licence():
    found = {licence.name.lower(): licence for licence in licences.carried(ASSETS)}
    assert {"python", "nunito", "pygame-ce", "numpy", "aiohttp", "yarl", "openpyxl", "babel"} <= set(found)
    assert "pytest" not in found
    assert "LESSER GENERAL PUBLIC LICENSE" in found["pygame-ce"].text
    assert "Python Software Foundation" in found["python"].text


def test_every_word_of_a_licence_is_on_one_of_its_pages_and_inside_the_window(launch):
    driver = open_licences(launch, (800, 600))
    driver.press("licence Nunito")
    pages = int(re.search(r"1 of (\d+)", driver.words())[1])
    read = []
    for page in range(1, pages + 1):
        around = ("Nunito", "Done", f"{page} of {pages}")
        read += [word for label, _ink in driver.labels() if label.text not in around for word in label.text.split()]
        assert all(ink.right < 800 - 20 for _label, ink in driver.labels())
        driver.press(LATER)
    written = (ASSETS / "fonts" / "OFL.txt").read_text(encoding="utf-8").split()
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

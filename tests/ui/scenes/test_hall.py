"""The hall of fame's shelves, and the pictures' folder."""

import json
import subprocess
from unittest.mock import Mock

import pytest

from game.evening.awards import Awards
from game.play.story import Story
from game.storage.upgrades.awards import awards_as_shown
from game.words.verdicts import award_told
from tests.support.driver import GUESTS, start_file_manager
from tests.support.shelf import played, shelve


def test_released_games_give_cups_at_once_and_awards_that_are_replayed_only_once(launch, tmp_path, monkeypatch):
    match = played()
    for number in range(3):
        shelve(tmp_path / "data", f"game {number}", match, 1 + number, released=True)
    names = [player.name for player in match.setup.players]
    winner = names[match.state.winners[0]]
    awards = awards_as_shown(Story(match).feats(), match.state.winners, len(names))
    award = next(award for award in awards if award.seat not in match.state.winners)
    told = f"{award_told('lcr', award, '')[0]} 3 times"

    driver = launch()
    with monkeypatch.context() as slow:
        slow.setattr(Awards, "_awards_in", lambda *_: iter(lambda: None, 0))
        driver.click(driver.control("hall").rect.center)
        driver.until(lambda: f"{winner} 3 wins in 3 games" in driver.words(), limit=50)
        assert "Finding awards" in driver.words() and "0 wins" not in driver.words()
    driver.key("escape")
    driver.press("hall", f"shelf {names[award.seat]}")
    assert told in driver.words()

    monkeypatch.setattr(Awards, "_awards_in", None)
    driver = launch()
    driver.press("hall", f"shelf {names[award.seat]}")
    assert told in driver.words()
    driver.key("escape")
    assert f"{winner} 3 wins" in driver.words()


def test_members_leavers_and_an_absent_champion_all_have_their_due(launch, tmp_path):
    folder = tmp_path / "data"
    shelve(folder, "first", played(("Zoe", "Ana", "Ben")), 2, released=True)
    match = played(("Ana", "Ben", "Cy", "Dev"), moves=1)
    match.play("leave 3")
    while not match.state.winners:
        match.play(match.chance_move())
    path = shelve(folder, "last", match, 1, released=True)
    record = json.loads(path.read_text()) | {"champions": ["zoe", 7, "nobody"]}
    record["players"][match.state.winners[0]]["mates"] = [{"name": "Toddler"}]
    path.write_text(json.dumps(record))
    driver = launch()
    driver.press("hall")
    assert "Toddler 1 win in 1 game" in driver.words() and "Dev 1 game played" in driver.words()
    driver.press("shelf Toddler")
    assert driver.words().count("1 time") > 1
    driver.press("main", "shelf Zoe")
    assert "Series champion 1 time" in driver.words()


def test_every_one_of_a_crowd_has_a_shelf(launch, tmp_path):
    everyone = [f"{name} {number}" for name in GUESTS[:3] for number in range(9)]
    for number in range(9):
        shelve(tmp_path / "data", f"game {number}", played(everyone[number::9]), 1)
    driver = launch()
    driver.press("hall")
    seen = []
    for _page in range(3):
        seen += [label.text for label, _ink in driver.labels() if label.text in everyone]
        driver.press("older")
    assert sorted(seen) == sorted(everyone)


@pytest.fixture
def scoreboard(launch, tmp_path, monkeypatch):
    """With a picture saved. Nothing is really started."""
    monkeypatch.setattr("game.ui.shell.folders._start", start_file_manager)
    monkeypatch.setattr("shutil.which", lambda program: f"/bin/{program}")
    monkeypatch.setattr("game.ui.shell.folders.subprocess", Mock(DEVNULL=subprocess.DEVNULL))
    driver = launch(resume=shelve(tmp_path / "data", "game", played(), 1), pace="instant")
    driver.press("picture")
    return driver


def test_the_pictures_folder_opens_on_each_system_or_says_why_not(scoreboard, tmp_path, monkeypatch):
    from game.ui.shell import folders

    pictures = (tmp_path / "data" / "pictures").resolve()
    popen = folders.subprocess.Popen
    popen.return_value = Mock(returncode=0, poll=lambda: 0)

    def press_on(platform):
        monkeypatch.setattr(folders, "sys", Mock(platform=platform, frozen=False))
        scoreboard.press("folder")
        scoreboard.wait(0.3)
        return scoreboard.app.notices.waiting[0]

    for platform, program in (("linux", "/bin/xdg-open"), ("darwin", "/bin/open")):
        assert press_on(platform) == f"Opening {pictures}"
        assert popen.call_args.args == ([program, str(pictures)],) and "shell" not in popen.call_args.kwargs
    monkeypatch.setattr("os.startfile", Mock(), raising=False)
    press_on("win32")
    folders.os.startfile.assert_called_once_with(pictures)

    popen.return_value = Mock(returncode=3, poll=lambda: 3)
    assert press_on("linux") == f"The folder couldn’t be opened: the file manager didn’t start. It is {pictures}"
    monkeypatch.setattr("shutil.which", lambda program: None)
    assert "no file manager was found" in press_on("linux")
    scoreboard.press("menu", "hall")
    pictures.rename(tmp_path / "moved")
    assert "couldn’t be opened" in press_on("win32")

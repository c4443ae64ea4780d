"""A database that is damaged, missing, newer, locked or read-only, and a second window."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from decimal import Decimal
from random import Random

import pygame
import pytest
from pygame.event import Event

from game.cli.main import main
from game.play.bets import Amount, Bet
from game.play.setup import Setup
from game.storage.database import VERSION, claim_folder
from game.ui.shell.saving import RETRY_SECONDS
from tests.support.driver import table_of
from tests.support.folders import contents, finish, history, opened, owed, play_on, results, run_history
from tests.support.rough import unpainted

PAGE = 4096
HARMS = {
    "the header": lambda sound: b"x" * 100 + sound[100:],
    "a middle page": lambda sound: sound[: 3 * PAGE] + Random(1).randbytes(PAGE) + sound[4 * PAGE :],
    "cut short": lambda sound: sound[: len(sound) // 2],
    "its last bytes": lambda sound: sound[:-10],
    "a letter of an id": lambda sound: sound.replace(b"the-second", b"the-secund", 1),
    "a letter of the table": lambda sound: sound.replace(b'"game": "lcr"', b'"game": "lc\x00"'),
}


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr("game.storage.database._PATIENCE", 0)
    with unpainted():
        yield


@pytest.fixture
def folder(tmp_path):
    """With a group, one game that has been paid for, and one that has not."""
    evening = opened(tmp_path / "data")
    first, second, third = table_of(3)
    seats = (first, second.recast(lambda person: replace(person, id="the-second")), third)
    evening.table.set(Setup("lcr", seats, bet=Bet(Amount(Decimal("0.25"), "USD"))))
    evening.groups.save("Friday", evening.table.setup.players)
    for seed in (1, 2):
        session = evening.begin(evening.table.setup, seed)
        play_on(session)
        bowl = evening.bowl_of(session)
        evening.tick(bowl, bowl.lines if seed == 1 else ())
    return tmp_path / "data"


def play_a_game(driver):
    driver.press("main")
    finish(driver)


def notices(driver):
    return " ".join(driver.app.notices.waiting)


def check_one_more_game(before, after):
    """The game that was paid for stays paid for."""
    assert after["groups"] == before["groups"] and {games for games, _wins in results(after).values()} == {3}
    nets = {name: net for name, _unit, net in owed(before)}
    for name, (_games, wins) in results(after).items():
        nets[name] += Decimal("1.50") if wins > results(before)[name][1] else Decimal("-0.75")
    assert owed(after) == sorted((name, "USD", net) for name, net in nets.items())


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "circle.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_database_is_kept_aside_and_its_backup_is_used(harm, folder, launch):
    before = history(folder)
    path = folder / "circle.db"
    path.write_bytes(damaged := HARMS[harm](path.read_bytes()))
    files = contents(folder)
    assert "circle.db: it is damaged" in run_history(folder)[2] and history(folder) == before
    assert contents(folder) == files
    driver = launch(pace="instant")
    assert "circle.db: it is damaged. Its backup is used" in driver.words()
    play_a_game(driver)
    assert (folder / "circle-damaged.db").read_bytes() == damaged and not notices(launch())
    check_one_more_game(before, history(folder))


@pytest.mark.parametrize("harm", ["missing", "empty"])
def test_a_missing_database_comes_back_from_its_backup(harm, folder, launch):
    before = history(folder)
    (folder / "circle.db").unlink()
    if harm == "empty":
        (folder / "circle.db").touch()
    assert "circle.db: it is missing or empty. Its backup is used" in launch().words()
    assert not notices(launch()) and history(folder) == before


@pytest.mark.parametrize("harm", ["damaged", "missing"])
def test_without_a_backup_either_wins_and_money_are_worked_out_again_and_the_host_is_told(harm, folder, launch):
    before = history(folder)
    for path in folder.glob("*.db"):
        path.write_bytes(b"x" * 200) if harm == "damaged" else path.unlink()
    words = launch().words()
    assert f"circle.db: it is {harm}" in words and "check what was paid" in words
    assert history(folder)["people"] == before["people"] and owed(history(folder))
    assert [path.read_bytes() for path in folder.glob("*damaged.db")] == [b"x" * 200] * 2 * (harm == "damaged")


def test_a_database_that_is_damaged_in_play_is_kept_aside_and_written_again(folder, launch):
    before = history(folder)
    driver = launch(pace="instant")
    for path in folder.glob("*.db"):
        path.write_bytes(b"x" * 200)
    play_a_game(driver)
    driver.wait(RETRY_SECONDS + 0.2)
    assert not notices(driver) and (folder / "circle-damaged.db").read_bytes() == b"x" * 200
    check_one_more_game(before, history(folder))


@pytest.mark.parametrize("newer", ["circle.db", "*.db"])
def test_a_newer_database_is_left_as_it_is_and_games_count_once_it_can_be_read(newer, folder, launch):
    def set_version(number):
        for path in folder.glob(newer):
            with closing(sqlite3.connect(path)) as file:
                file.execute(f"PRAGMA user_version = {number}")

    before = history(folder)
    set_version(99)
    files = contents(folder)
    driver = launch(pace="instant")
    assert "circle.db: it is from a newer Dice Circle" in driver.words()
    driver.new_game(Setup("lcr", table_of(3), bet=Bet(Amount(Decimal("0.25"), "USD"))))
    finish(driver)
    driver.app.close()
    assert files.items() <= contents(folder).items()
    set_version(VERSION)
    check_one_more_game(before, history(folder))


@pytest.mark.parametrize("freed", ["in play", "after closing"])
@pytest.mark.parametrize("since", ["the start", "later"])
def test_a_locked_database_is_named_and_catches_up(since, freed, folder, launch):
    before = history(folder)
    driver = launch(pace="instant") if since == "later" else None
    with locked(folder):
        driver = driver or launch(pace="instant")
        play_a_game(driver)
        assert "circle.db: another program has locked it" in notices(driver)
        if freed == "after closing":
            driver.app.close()
    if freed == "in play":
        driver.wait(RETRY_SECONDS + 0.2)
        assert driver.app.saving.all_saved and "can’t save" not in notices(driver)
    else:
        assert not notices(launch())
    check_one_more_game(before, history(folder))


def test_a_locked_database_that_was_never_read_is_never_replaced(folder, launch):
    before = history(folder)
    (folder / "circle-backup.db").unlink()
    sound = (folder / "circle.db").read_bytes()
    with locked(folder):
        driver = launch(pace="instant")
    driver.new_game(Setup("lcr", table_of(3), bet=Bet(Amount(Decimal("0.25"), "USD"))))
    finish(driver)
    assert "start Dice Circle again" in driver.app.saving.trouble and (folder / "circle.db").read_bytes() == sound
    check_one_more_game(before, history(folder))


def test_a_read_only_database_is_named_and_games_count_afterwards(folder, launch, monkeypatch):
    def connect(path, **keywords):
        """A file's permissions would not hold for an administrator."""
        return real(path if path == ":memory:" else f"{path.as_uri()}?mode=ro", uri=True, **keywords)

    before = history(folder)
    files = contents(folder)
    real = sqlite3.connect
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        driver = launch(pace="instant")
        play_a_game(driver)
        assert "circle.db: it is read-only" in notices(driver)
        driver.app.close()
    assert files.items() <= contents(folder).items()
    check_one_more_game(before, history(folder))


def test_all_paid_on_a_full_disk_gets_a_warning_on_closing_and_is_saved_once_there_is_room(folder, launch, disk):
    driver = launch()
    disk.full = True
    driver.press("bowl", "all")
    driver.send(Event(pygame.QUIT))
    assert driver.app.running and "no space left" in driver.words() and "Close and lose them" in driver.words()
    assert owed(history(folder))
    disk.full = False
    driver.wait(RETRY_SECONDS + 0.2)
    assert not driver.app.running and not owed(history(folder))


def test_a_second_window_says_that_the_game_is_open_while_subcommands_work(folder, capsys):
    with claim_folder(folder) as is_ours:
        assert is_ours and main(["--data-dir", str(folder)]) == 2
        assert "already open" in capsys.readouterr().err
        assert history(folder)["people"] and main(["replay", str(next(folder.glob("games/*")))]) == 0
    with claim_folder(folder) as is_ours:
        assert is_ours

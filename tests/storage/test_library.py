"""The index and the bookmark save time, and never change an answer."""

import errno
import json
import os
import shutil
import sys
import time
from random import Random

import pytest

from game.storage import files
from game.storage.fame import hall_of_fame
from game.storage.library import Library, Unfinished
from game.storage.records import RecordFile, opening
from game.storage.work import finish
from game.storage.writer import Writer
from tests.support.shelf import played, shelve


class Program:
    """One run of the program, as far as its folder can tell."""

    def __init__(self, folder):
        self.writer = Writer()
        self.library = Library(folder, self.writer)

    def _done(self, result=None):
        self.writer.wait()
        self.writer.raise_fault()
        return result

    def games(self):
        found = []
        finish(self.library.survey(found.extend))
        return self._done(found)

    def unfinished(self):
        return self._done(finish(self.library.unfinished()))

    def continues(self):
        game = self.unfinished().game
        return game and game.path.stem

    def open(self, name):
        return finish(opening(self.library.folder, self.library.folder / f"{name}.json"))

    def save(self, match, file=None):
        file = file or RecordFile(self.library.folder)
        file.note(match)
        self.library.save(file)
        return self._done(file)


@pytest.fixture
def folder(tmp_path):
    """Thirty games, of which the tenth and the twentieth latest are unfinished."""
    for age in range(1, 31):
        shelve(tmp_path, str(age), played(seed=age, moves=1 if age in (10, 20) else None), age)
    return tmp_path


@pytest.fixture
def reads(monkeypatch):
    """The names of the records that are opened, and "listed" for each look through the folder."""
    seen = []
    opener = files._open
    scandir = os.scandir

    def spy_open(path):
        if path.suffix == ".json":
            seen.append(path.stem)
        return opener(path)

    def spy_scandir(path):
        seen.append("listed")
        return scandir(path)

    monkeypatch.setattr(files, "_open", spy_open)
    monkeypatch.setattr(os, "scandir", spy_scandir)
    return seen


def truth(folder):
    """What a program that has no index finds. The index is put back afterwards."""
    index = folder / "index"
    index.mkdir(exist_ok=True)
    index.rename(folder / "aside")
    games = Program(folder).games()
    shutil.rmtree(index, ignore_errors=True)
    (folder / "aside").rename(index)
    return games


def test_after_a_first_visit_the_hall_reads_no_record(folder, reads):
    first = Program(folder).games()
    assert [past.path.stem for past in first] == [str(age) for age in range(1, 31)]
    reads.clear()
    assert Program(folder).games() == first and reads == ["listed"]


def test_continue_reads_two_records_however_many_there_are_even_after_more_play(folder, reads):
    Program(folder).games()
    Program(folder).save(played(seed=99))
    match, file = Program(folder).open("10")
    Program(folder).save(played(seed=match.seed), file)
    reads.clear()
    assert Program(folder).continues() == "20" and reads == ["10", "20"]


def test_with_no_index_continue_reads_only_as_far_back_as_it_must(folder, reads):
    assert Program(folder).continues() == "10"
    assert set(reads) == {"listed", *map(str, range(1, 11))}


def test_with_nothing_to_continue_that_too_is_known_at_once(tmp_path, reads):
    for age in range(1, 6):
        shelve(tmp_path, str(age), played(seed=age), age)
    assert Program(tmp_path).continues() is None
    reads.clear()
    assert Program(tmp_path).continues() is None and reads == ["1"]


@pytest.mark.skipif(sys.platform == "win32", reason="there, Python gives a file’s birth in place of its last change")
def test_a_record_that_is_edited_to_the_same_size_and_time_is_read_again(folder):
    Program(folder).games()
    path = folder / "games" / "5.json"
    before = path.stat()
    time.sleep(0.02)  # a tick of the clock that stamps files
    path.write_text(path.read_text().replace("Ana", "Eve"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Eve" in [fame.player.name for fame in hall_of_fame(Program(folder).games())]


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_done_to_the_folder_the_answers_are_the_records_own(seed, folder):
    rng = Random(seed)
    programs = [Program(folder), Program(folder)]
    for step in range(25):
        some = rng.choice(sorted((folder / "games").glob("*.json")))
        match = played(("Dee", "Eve", f"Guest {step}"), step, rng.choice([None, 2]))
        deed = rng.choice(["play", "add", "remove", "rename", "replace", "touch", "break", "visit", "restart"])
        if deed == "play":
            rng.choice(programs).save(match)
        elif deed == "add":
            shelve(folder, f"added {step}", match, rng.uniform(0, 40))
        elif deed == "remove":
            some.unlink()
        elif deed == "rename":
            some.rename(some.with_stem(f"renamed {step}"))
        elif deed == "replace":
            shelve(folder, "draft", match, rng.uniform(0, 40)).replace(some)
        elif deed == "touch":
            some.touch()
        elif deed == "break":
            (folder / "games" / f"broken {step}.json").write_text("{")
        elif deed == "visit":
            assert rng.choice(programs).games() == truth(folder)
        else:
            programs[0] = Program(folder)
        found = rng.choice(programs).unfinished()
        expected = Unfinished.among(truth(folder))
        assert (found.game, found.is_latest) == (expected.game, expected.is_latest), (step, deed)


@pytest.mark.parametrize("name", ["games", "bookmark"])
@pytest.mark.parametrize("harm", ["deleted", "emptied", "cut short", "one digit", "noise", "a folder"])
def test_a_damaged_index_changes_no_answer_and_is_rebuilt(name, harm, folder, reads):
    games = Program(folder).games()
    path = folder / "index" / name
    sound = path.read_bytes()
    path.unlink()
    if harm == "a folder":
        path.mkdir()
    elif harm != "deleted":
        harmed = {"emptied": b"", "cut short": sound[:-30], "one digit": sound.replace(b'"10.', b'"11.')}
        path.write_bytes(harmed.get(harm, Random(1).randbytes(2000)))
    assert Program(folder).continues() == "10" and Program(folder).games() == games
    if harm != "a folder":
        reads.clear()
        assert Program(folder).continues() == "10" and Program(folder).games() == games
        assert reads == ["1", "10", "listed"]


def test_a_read_only_folder_is_read_once_a_run_and_without_complaint(folder, reads, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "read-only")

    monkeypatch.setattr(os, "mkdir", refuse)
    monkeypatch.setattr(os, "utime", refuse)
    program = Program(folder)
    games = program.games()
    reads.clear()
    assert len(games) == 30 and program.games() == games and program.continues() == "10"
    assert set(reads) == {"listed"} and not program.writer.outages and not (folder / "index").exists()


def test_more_unfinished_games_than_the_bookmark_holds_are_all_found(tmp_path):
    for age in range(1, 54):
        shelve(tmp_path, str(age), played(seed=age, moves=1), age)
    program = Program(tmp_path)
    program.games()
    for age in range(1, 54):
        assert program.continues() == str(age)
        program.save(played(seed=age), program.open(age)[1])
    assert program.continues() is None


@pytest.mark.parametrize("date", ["2999-01-01T00:00:00+00:00", "yesterday", "0001-01-01T00:00:00", 7])
def test_a_date_that_cannot_be_true_does_not_make_a_game_the_latest(date, folder):
    path = shelve(folder, "odd", played(moves=1), 0)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"played": date, "started": date}))
    assert Program(folder).continues() == "10"

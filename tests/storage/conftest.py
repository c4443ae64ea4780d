import errno
import os
import sqlite3
import threading

import pytest


class Disk:
    """Stands in for fsync, which every record and every setting must pass, and for the way to the database."""

    def __init__(self):
        self.full = False
        self.hiccups = 0
        self.answers = threading.Event()
        self.answers.set()
        self._connect = sqlite3.connect

    def fsync(self, _):
        assert threading.current_thread() is not threading.main_thread(), "a frame waits for the disk"
        assert self.answers.wait(60)
        self.hiccups -= 1
        if self.full or self.hiccups >= 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self.hiccups = 0

    def connect(self, *arguments, **keywords):
        if threading.current_thread() is not threading.main_thread():
            assert self.answers.wait(60)
            if self.full:
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorname = "SQLITE_FULL"
                raise error
        return self._connect(*arguments, **keywords)


@pytest.fixture
def disk(monkeypatch, launch):
    disk = Disk()
    monkeypatch.setattr(os, "fsync", disk.fsync)
    monkeypatch.setattr(sqlite3, "connect", disk.connect)
    yield disk
    disk.answers.set()

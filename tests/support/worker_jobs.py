"""Work for the adviser's tests. A worker imports this file, so it imports no pygame and no pytest."""

import os
import sys
import time
from pathlib import Path


def about_me():
    return {"pid": os.getpid(), "modules": set(sys.modules), "game": sys.modules["game"].__file__}


def count_to(last):
    for number in range(1, last + 1):
        yield None
        yield number


def print_and_add(first, second):
    print("chatter")
    os.write(1, b"more chatter")
    return first + second


def fail(*_):
    raise ValueError("the llama is out")


def fail_after(answer):
    yield answer
    fail()


def unpicklable():
    return lambda: None


def crash():
    print("my last words")
    os._exit(7)


def hang(marker=None):
    if marker:
        Path(marker).write_text(str(os.getpid()))
    time.sleep(600)


def ponder(seconds):
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        time.sleep(0.01)
        yield None
    yield os.getpid()


def read_standard_input():
    return os.read(0, 1), os.path.samestat(os.fstat(0), Path(os.devnull).stat())

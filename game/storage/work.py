"""Reading that may take long is a generator, so that the window can spread it over frames."""

from collections.abc import Generator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]
"""Yields wherever it can pause, and returns its result."""


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def ends_within(work: Work[object], steps: int) -> bool:
    """Takes that many steps at most. If they are not enough, the work can be gone on with."""
    return len(list(islice(work, steps))) < steps

"""A question's work, a step at a time. The same code serves in the worker and in the game's own process."""

import traceback
from collections.abc import Callable, Iterator

from game.workers.messages import Finding, Finished

Job = Iterator[Finding | Finished | None]
"""None is a pause, for other work. `Finished` comes last, whatever happens."""


def job(topic: str, number: int, work: Callable[[], object]) -> Job:
    try:
        result = work()
        values = result if isinstance(result, Iterator) else [result]
        for value in values:
            yield None if value is None else Finding(topic, number, value)
    except Exception:
        yield Finished(topic, number, traceback.format_exc())
    else:
        yield Finished(topic, number)

"""Odds, hints and the expert's moves, worked out beside the game. Run as a module, this is the worker."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.workers.sidecar import Sidecar

_FINISHED = ...
"""Not an answer that any work gives, and it survives pickling."""


@dataclass
class _Question:
    number: int
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    on_answer: Callable[[Any], None]
    steps: Iterator[Any] | None = None


def _steps(work: Callable[..., Any], arguments: tuple[Any, ...]) -> Iterator[Any]:
    result = work(*arguments)
    yield from result if isinstance(result, Iterator) else (result,)


class Adviser:
    """Each topic has one question at a time. If the worker can't run, the work is done here, a step a frame."""

    def __init__(self, in_process: bool = False) -> None:
        self._in_process = in_process
        self._worker: Sidecar | None = None
        self._open: dict[str, _Question] = {}
        self._numbers = count()

    @property
    def busy(self) -> bool:
        return bool(self._open)

    def start(self) -> None:
        if not self._in_process and not self._worker:
            from game.workers.sidecar import Sidecar  # slow to import, and the first frame has no use for it

            self._worker = Sidecar(__name__)

    def ask(self, topic: str, on_answer: Callable[[Any], None], work: Callable[..., Any], *arguments: Any) -> None:
        """`work` gives an answer, or yields better and better ones with None for a pause."""
        self.start()
        question = self._open[topic] = _Question(next(self._numbers), work, arguments, on_answer)
        if self._worker:
            self._worker.outbox.put((topic, question.number, work, arguments))

    def drop(self, *topics: str) -> None:
        for topic in topics or tuple(self._open):
            if self._open.pop(topic, None) and self._worker:
                self._worker.outbox.put((topic, None, None, ()))

    def poll(self) -> bool:
        """Hands over the answers that have come. True if there were any."""
        answered = False
        while self._worker and not self._worker.inbox.empty():
            message = self._worker.inbox.get()
            if message is None:
                self.close()
                self._in_process = True
            else:
                answered |= self._deliver(*message)
        for topic, question in list(self._open.items()) if self._in_process else ():
            question.steps = question.steps or _steps(question.work, question.arguments)
            answered |= self._deliver(topic, question.number, next(question.steps, _FINISHED))
        return answered

    def _deliver(self, topic: str, number: int, answer: Any) -> bool:
        question = self._open.get(topic)
        if question is None or question.number != number or answer is None:
            return False
        if answer is _FINISHED:
            del self._open[topic]
        else:
            question.on_answer(answer)
        return True

    def close(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None


def _work() -> None:
    from game.workers.sidecar import serve

    inbox, answer = serve()
    if hasattr(os, "nice"):
        os.nice(5)
    jobs: dict[str, tuple[int, Iterator[Any]]] = {}
    while True:
        while not jobs or not inbox.empty():
            message = inbox.get()
            if message is None:
                return
            topic, number, work, arguments = message
            jobs.pop(topic, None)
            if work:
                jobs[topic] = (number, _steps(work, arguments))
        for topic, (number, steps) in list(jobs.items()):
            result = next(steps, _FINISHED)
            if result is _FINISHED:
                del jobs[topic]
            if result is not None:
                answer((topic, number, result))


if __name__ == "__main__":
    _work()

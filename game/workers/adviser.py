"""Odds, hints and the expert's moves, worked out beside the game."""

import pickle
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, ParamSpec

from game.workers.entry import ADVISER
from game.workers.error_log import ErrorLog
from game.workers.jobs import Job, job
from game.workers.messages import Drop, Finding, Finished, Query
from game.workers.supervisor import Lost, Supervisor

P = ParamSpec("P")

PATIENCE = 15.0
"""Seconds of silence that mean a frozen worker. The longest honest step is numpy's import under a virus scanner."""
_LOSSES_TO_BLAME = 2
"""One worker may be lost by chance. Work that was in hand when two were lost is the likely cause."""


@dataclass
class _Question:
    topic: str
    number: int
    work: Callable[[], object]
    on_answer: Callable[[Any], None]
    workers_lost: int = 0
    steps: Job | None = None
    """Only while the work is done in this process."""


class Adviser:
    """Each topic has one question at a time. If no worker can run, the work is done here, a step a frame.

    A question whose work raises is logged and dropped, so whoever asks must be able to do without an answer.
    """

    def __init__(self, logs: Path | None = None, in_process: bool = False) -> None:
        """`logs` is the data folder."""
        self._log = ErrorLog(logs)
        self._worker = Supervisor(ADVISER, self._log)
        self._in_process = in_process
        self._open: dict[str, _Question] = {}
        self._numbers = count()
        self._workers_lost: Counter[str] = Counter()
        """By the topics that were open at the time."""

    @property
    def busy(self) -> bool:
        return bool(self._open)

    @property
    def worker_alive(self) -> bool:
        return self._worker.alive

    def start(self) -> None:
        if not self._in_process:
            self._worker.start()

    def ask(
        self,
        topic: str,
        on_answer: Callable[[Any], None],
        work: Callable[P, object],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> None:
        """`work` gives an answer, or yields better and better ones with None for a pause."""
        self.start()
        question = _Question(topic, next(self._numbers), partial(work, *arguments, **keywords), on_answer)
        self._open[topic] = question
        self._send(question)

    def drop(self, *topics: str) -> None:
        """With no topics, every question is dropped."""
        for topic in topics or list(self._open):
            if topic in self._open:
                del self._open[topic]
                self._worker.send(Drop(topic))

    def poll(self) -> bool:
        """Hands over the answers that have come. True if there were any, or a question is finished."""
        patience = PATIENCE if self.busy else None
        messages = self._work_here() if self._works_here else self._worker.receive(patience)
        news = False
        for message in messages:
            if isinstance(message, Lost):
                self._ask_again(message)
            elif isinstance(message, Finding | Finished):
                news |= self._deliver(message)
        return news

    def close(self) -> None:
        self._worker.close()

    @property
    def _works_here(self) -> bool:
        return self._in_process or self._worker.given_up

    def _send(self, question: _Question) -> None:
        if self._works_here:
            return
        try:
            call = pickle.dumps(question.work)
        except (pickle.PicklingError, TypeError, AttributeError) as error:
            self._log.write(f"The question on {question.topic!r} could not be sent: {error!r}")
            self.drop(question.topic)
        else:
            self._worker.send(Query(question.topic, question.number, call))

    def _work_here(self) -> list[object]:
        messages: list[object] = []
        for question in list(self._open.values()):
            if self._workers_lost[question.topic] >= _LOSSES_TO_BLAME:
                # What froze or crashed the workers would do the same to the game.
                self.drop(question.topic)
                continue
            if question.steps is None:
                question.steps = job(question.topic, question.number, question.work)
            messages.append(next(question.steps, Finished(question.topic, question.number)))
        return messages

    def _ask_again(self, lost: Lost) -> None:
        for question in list(self._open.values()):
            if lost.had_started:
                question.workers_lost += 1
                self._workers_lost[question.topic] += 1
            if question.workers_lost >= _LOSSES_TO_BLAME:
                self.drop(question.topic)
            else:
                self._send(question)

    def _deliver(self, message: Finding | Finished) -> bool:
        if isinstance(message, Finished) and message.error:
            self._log.write(f"The work on {message.topic!r} raised an error.\n{message.error}")
        question = self._open.get(message.topic)
        if question is None or question.number != message.number:
            return False
        if isinstance(message, Finding):
            question.on_answer(message.value)
        else:
            del self._open[message.topic]
        return True

"""The adviser's second process, which takes a step of each open question in turn."""

import os
import pickle
import time
import traceback

from game.workers.channel import Channel
from game.workers.jobs import Job, job
from game.workers.messages import Alive, Drop, Finding, Finished, Query

_NICENESS = 5
"""The frames come first on a busy computer."""
_PULSE = 0.25
"""Seconds between signs of life during long work."""


def serve(channel: Channel) -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    jobs: dict[str, Job] = {}
    last_pulse = time.perf_counter()
    while True:
        while not jobs or not channel.inbox.empty():
            match channel.inbox.get():
                case Query() as question:
                    jobs[question.topic] = _job_for(question)
                case Drop(topic):
                    jobs.pop(topic, None)
        for topic in list(jobs):
            if _step(jobs[topic], channel):
                del jobs[topic]
        if time.perf_counter() - last_pulse > _PULSE:
            channel.send(Alive())
            last_pulse = time.perf_counter()


def _job_for(question: Query) -> Job:
    return job(question.topic, question.number, lambda: pickle.loads(question.call)())


def _step(steps: Job, channel: Channel) -> bool:
    """True if that was the last."""
    message = next(steps)
    if message is None:
        return False
    try:
        channel.send(message)
    except (pickle.PicklingError, TypeError, AttributeError):
        channel.send(Finished(message.topic, message.number, traceback.format_exc()))
        return True
    return not isinstance(message, Finding)

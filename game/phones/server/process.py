"""How the phones' process begins."""

import os
import sys

from game.workers.channel import Channel

_THREAD_TURN = 0.001
"""Seconds. Saving and painting have threads of their own, and a tap mustn't wait long for either."""
_NICENESS = 4
"""On a busy laptop the table's frame goes first, but a tap goes before the odds."""


def serve(channel: Channel) -> None:
    # For start-up time: the window imports this file only to name this function.
    import asyncio

    from .web import run

    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    sys.setswitchinterval(_THREAD_TURN)
    asyncio.run(run(channel.inbox.get, channel.send))

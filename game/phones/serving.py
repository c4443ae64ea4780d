"""How the phones' process begins."""

from game.workers.channel import Channel

from .messages import Opening, Sight


def serve(opening: Opening, sight: Sight, channel: Channel) -> None:
    # For start-up time: the window imports this file only to name this function.
    import asyncio

    from .server import run

    asyncio.run(run(opening, sight, channel.inbox.get, channel.send))

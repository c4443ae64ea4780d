"""The announcer's second process, which speaks through the operating system's own voice."""

from typing import Any

from game.workers.channel import Channel
from game.workers.messages import Alive, Say, Voice

# The systems' own voices. A screen reader would queue our words behind its own.
_BACKENDS = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER")


def serve(channel: Channel) -> None:
    import prism  # slow to import, and the adviser's process has no use for it

    context = prism.Context()
    backend = _find_backend(prism, context)
    channel.send(Voice(found=backend is not None))
    while True:
        message = channel.inbox.get()
        out_of_date = not channel.inbox.empty()
        if backend is None or out_of_date or not isinstance(message, Say):
            continue
        if message.words:
            backend.speak(message.words, interrupt=True)
        else:
            backend.stop()
        channel.send(Alive())


def _find_backend(prism: Any, context: Any) -> Any:
    """The first that has a voice, or None."""
    for name in _BACKENDS:
        try:
            backend = context.create(prism.BackendId[name])
            if backend.voices_count:
                return backend
        except (prism.PrismError, ValueError):
            continue
    return None

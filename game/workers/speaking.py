"""The announcer's second process, which speaks through the operating system's own voice."""

import contextlib
from collections.abc import Iterator
from queue import Empty
from typing import Any

from game.workers.channel import Channel
from game.workers.messages import Accent, Said, Say, Voice
from game.workers.voices import LINUX, MAC, Voices

# The systems' own voices. A screen reader would queue our words behind its own.
_BACKENDS = ("ONE_CORE", "SAPI", MAC, LINUX)
_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
_TURN_SECONDS = 0.02


def serve(channel: Channel) -> None:
    import prism  # slow to import, and the adviser's process has no use for it

    context = prism.Context()
    backend_name, backend = _find_backend(prism, context)
    channel.send(Voice(found=backend is not None))
    voices = None if backend is None else Voices(backend_name, backend)
    language = None
    for message in _messages_on_a_mac(channel) if backend_name == MAC else iter(channel.inbox.get, None):
        out_of_date = not channel.inbox.empty()
        if voices is None or out_of_date or not isinstance(message, Say):
            continue
        if message.language != language:
            language = message.language
            channel.send(Accent(language, native=voices.choose(language, message.country)))
        if message.words:
            backend.speak(message.words, interrupt=True)
        else:
            backend.stop()
        channel.send(Said(message.number))


def _messages_on_a_mac(channel: Channel) -> Iterator[object]:
    """Turns the main run loop between them. Without it a Mac never learns that a sentence is over, and says no more."""
    import ctypes  # for start-up time: only a Mac needs it

    system = ctypes.CDLL(_CORE_FOUNDATION)
    mode = ctypes.c_void_p.in_dll(system, "kCFRunLoopDefaultMode")
    while True:
        system.CFRunLoopRunInMode(mode, ctypes.c_double(_TURN_SECONDS), False)
        # A run loop with nothing to watch returns at once, so this waits too.
        with contextlib.suppress(Empty):
            yield channel.inbox.get(timeout=_TURN_SECONDS)


def _find_backend(prism: Any, context: Any) -> tuple[str, Any]:
    """The first that has a voice, or None, after its name."""
    for name in _BACKENDS:
        try:
            backend = context.create(prism.BackendId[name])
            if backend.voices_count:
                return name, backend
        except (prism.PrismError, ValueError):
            continue
    return "", None

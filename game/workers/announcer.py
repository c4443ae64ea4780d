"""Speech through the operating system's own voice. Run as a module, this is the process that speaks."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.workers.sidecar import Sidecar

_LETTERS_A_SECOND = 15
# The systems' own voices. A screen reader would queue our words behind its own.
_VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER")


class Announcer:
    def __init__(self) -> None:
        self.has_voice: bool | None = None
        """None until the search for one has ended."""
        self.speaking = 0.0
        """About how many seconds of the last sentence remain."""
        self._speaker: Sidecar | None = None

    def start(self) -> None:
        if self._speaker is None and self.has_voice is None:
            from game.workers.sidecar import Sidecar

            self._speaker = Sidecar(__name__)

    def say(self, words: str) -> None:
        """Cuts off whatever is being said, so that the voice never falls behind. No words is silence."""
        self.start()
        if self._speaker:
            self._speaker.outbox.put((words,))
        self.speaking = len(words) / _LETTERS_A_SECOND if self.has_voice else 0.0

    def hush(self) -> None:
        if self.speaking:
            self.say("")

    def poll(self, seconds: float) -> bool:
        """True when `has_voice` has just changed."""
        self.speaking = max(0.0, self.speaking - seconds)
        if self._speaker is None or self._speaker.inbox.empty():
            return False
        self.has_voice = self._speaker.inbox.get() is True
        if not self.has_voice:
            self.close()
        return True

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
            self._speaker = None


def _find_voice() -> Any:
    import prism

    context = prism.Context()
    for name in _VOICES:
        try:
            voice = context.create(prism.BackendId[name])
            if voice.voices_count:
                return context, voice
        except (prism.PrismError, ValueError):
            continue
    return context, None


def _speak() -> None:
    from game.workers.sidecar import serve

    inbox, answer = serve()
    _context, voice = _find_voice()
    answer(voice is not None)
    while voice and (message := inbox.get()):
        if not inbox.empty():
            continue  # already out of date
        if message[0]:
            voice.speak(message[0], interrupt=True)
        else:
            voice.stop()


if __name__ == "__main__":
    _speak()

"""Speech, from a second process: a system's voice can be slow to find and can hang."""

from pathlib import Path

from game.words.formats import current_country
from game.workers.entry import ANNOUNCER
from game.workers.error_log import ErrorLog
from game.workers.messages import Accent, Said, Say, Voice
from game.workers.supervisor import Lost, Supervisor

PATIENCE = 15.0
"""Seconds in which the speaker must take up a sentence."""
SEARCH_PATIENCE = 150.0
"""Seconds in which it must find a voice. A Mac may first wait two minutes for an answer about Personal Voice."""
_LETTERS_A_SECOND = 15


def has_speech_library() -> bool:
    """It has no build for some older computers, where the game is installed without it."""
    from importlib.util import find_spec  # for start-up time

    return find_spec("prism") is not None


class Announcer:
    def __init__(self, logs: Path | None = None) -> None:
        """`logs` is the data folder."""
        self.has_voice: bool | None = None
        """None until the search for one has ended."""
        self.speaking = 0.0
        """About how many seconds of the last sentence remain."""
        self.muted = False
        self.language = "en"
        """That of the words, so that they can be given a voice to suit."""
        self.voiceless: frozenset[str] = frozenset()
        """The languages that it has had to speak in the voice of another."""
        self._speaker = Supervisor(ANNOUNCER, ErrorLog(logs))
        self._searching = True
        self._last_sent = 0
        self._last_said = 0

    def start(self) -> None:
        if self.has_voice is not None:
            return
        if has_speech_library():
            self._speaker.start()
        else:
            self._speaker.given_up = True

    def say(self, words: str) -> None:
        """Cuts off whatever is being said, so that the voice never falls behind. No words is silence."""
        if words and self.muted:
            return
        self.start()
        self._last_sent += 1
        self._speaker.send(Say(self._last_sent, words, self.language, current_country()))
        self.speaking = len(words) / _LETTERS_A_SECOND if self.has_voice else 0.0

    def hush(self) -> None:
        if self.speaking:
            self.say("")

    def poll(self, seconds: float) -> bool:
        """True when `has_voice` or `voiceless` has just changed."""
        self.speaking = max(0.0, self.speaking - seconds)
        before = (self.has_voice, self.voiceless)
        for message in self._speaker.receive(self._patience()):
            if isinstance(message, Voice):
                self.has_voice = message.found
                self._searching = False
            elif isinstance(message, Accent) and not message.native:
                self.voiceless |= {message.language}
            elif isinstance(message, Said):
                self._last_said = message.number
            elif isinstance(message, Lost):
                # The last sentence is not said again, as it is out of date by now.
                self._last_said = self._last_sent
                self._searching = True
                self.speaking = 0.0
        if self._speaker.given_up:
            self.has_voice = False
        if self.has_voice is False:
            self.close()
        return (self.has_voice, self.voiceless) != before

    def close(self) -> None:
        self._speaker.close()

    def _patience(self) -> float | None:
        if self._searching:
            return SEARCH_PATIENCE
        return PATIENCE if self._last_said < self._last_sent else None

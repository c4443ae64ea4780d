"""What the announcer says at the table, and when."""

from game.people.teams import Up
from game.words.captions import Events, Teller, turn_of
from game.words.teams import Cast
from game.words.terms import Names, sentences
from game.workers.announcer import Announcer


class Narrator:
    def __init__(self, announcer: Announcer, teller: Teller) -> None:
        self._announcer = announcer
        self._teller = teller
        self._unsaid = ""
        self._is_recalling = False

    @property
    def speaking(self) -> bool:
        return self._announcer.speaking > 0

    def meet(self, cast: Cast, former: Names) -> None:
        """Who is at the table, and who was before the latest departure."""
        self._teller.names = cast.teams
        self._teller.cast = cast
        self._teller.former = former

    def note_move(self, events: Events, up: Up, then_up: Up) -> None:
        if events:
            self.note(self._teller.calling(up, then_up).announcement(events))

    def note(self, words: str) -> None:
        self._unsaid = words

    def greet(self, seat: int, up: Up) -> None:
        if not self._unsaid:
            self.note(sentences([turn_of(self._teller.calling(up).names[seat])]))

    def recall(self, words: str) -> None:
        """At once, and what comes next waits for it."""
        self._announcer.say(words)
        self._is_recalling = True

    def speak(self, aloud: bool) -> None:
        """Call it once the result is showing, so that the voice gives nothing away."""
        if self._is_recalling and self.speaking:
            return
        self._is_recalling = False
        if self._unsaid and aloud:
            self._announcer.say(self._unsaid)
        self._unsaid = ""

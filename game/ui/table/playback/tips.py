"""The words of a practice: which are up, and whether there has been time to read them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.rules import Kind
from game.words.games.lesson import Part
from game.words.terms import Names

from .picture import Picture
from .playback import Playback

_LETTERS_A_SECOND = 17
_SECONDS_TO_NOTICE = 0.4
_LAST_MOMENT = 0.001
"""A beat is held this long before its end."""


def _time_to_read(words: str) -> float:
    return _SECONDS_TO_NOTICE + len(words) / _LETTERS_A_SECOND


class Tips:
    def __init__(self, part: Part, names: Names, playback: Playback, say: Callable[[str], object]) -> None:
        self._part = part
        self._names = names
        self._playback = playback
        self._say = say
        self._tip = ""
        self._unread = 0.0
        self._nudge = ""
        self._nudge_left = 0.0
        self._noted: Kind | None = None
        """The kind of event that the tip is a note on."""

    @property
    def words(self) -> str:
        return self._nudge if self.nudging else self._tip

    @property
    def nudging(self) -> bool:
        return self._nudge_left > 0

    @property
    def read(self) -> bool:
        return self._unread <= 0

    def follow(self, made: int) -> None:
        """Puts up the note on what is being shown, or else the tip for the next move."""
        beat = self._playback.beat
        lines = self._part.lines
        if beat and beat.kind and beat.kind in lines[made - 1].notes:
            self._put_up(lines[made - 1].notes[beat.kind], beat.kind)
        elif beat is None and made < len(lines) and lines[made].tip:
            self._put_up(lines[made].tip, None)
        if beat:
            self._nudge_left = 0.0

    def _put_up(self, marked: str, noted: Kind | None) -> None:
        words = self._part.text(marked, self._names)
        if words != self._tip:
            self._tip = words
            self._noted = noted
            self._unread = _time_to_read(words)
            self._say(words)

    def nudge(self, words: str) -> None:
        self._nudge = words
        self._nudge_left = _time_to_read(words)
        self._say(words)

    def hurry(self) -> None:
        self._unread = 0.0

    def pass_time(self, seconds: float, speaking: bool) -> None:
        self._nudge_left -= seconds
        if not (speaking and seconds >= self._unread > 0):
            self._unread -= seconds

    def allowed(self, seconds: float) -> float:
        """How much of this time may pass at the table, which waits until the words have been read."""
        beat = self._playback.beat
        if self.read:
            return seconds
        if beat is None:
            return 0.0
        if beat.kind is not self._noted or self._playback.comes_again:
            return seconds
        left = (1 - self._playback.progress) * beat.timing.seconds
        return max(0.0, min(seconds, left - _LAST_MOMENT))


def settled(picture: Picture[Any]) -> Picture[Any]:
    """A beat that is being held has landed, so its chips and cards are counted where they now lie."""
    beat = picture.beat
    if beat is None or beat.kind is Kind.WON or (1 - picture.progress) * beat.timing.seconds > 2 * _LAST_MOMENT:
        return picture
    return replace(picture, view=beat.after, props=beat.props_after, beat=None, done=(*picture.done, beat))

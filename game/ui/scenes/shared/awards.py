"""The awards' cards, and the clock that turns them up one at a time."""

import math
from dataclasses import dataclass

from pygame import Rect, Vector2

from game.evening.awards import Honour
from game.people.seat import Seat
from game.people.teams import team_of
from game.play.setup import Setup
from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import avatar, drawing
from game.ui.art.text.text import shown_members
from game.ui.art.theme import BODY, SEAT_COLOURS, SMALL, Look
from game.ui.games.registry import VIEWS
from game.ui.widgets.boxes import Box, Column, Sheet, Text
from game.words import terms, verdicts
from game.words.language import _

_COMMON_ROSETTES = {
    "matcher": "twins",
    "busiest": "die",
    "champion": "crown",
    "runner-up": "star",
    "opener": "flag",
    "closer": "star",
    "neighbour": "sun",
    "roller": "die",
    "sport": "sun",
}
_FIRST_AFTER = 0.9
_SECONDS_EACH = 0.8
_FLOURISH_SECONDS = 0.6
_SMALLEST_PICTURE = 76
_LARGEST_PICTURE = 124
_STARS = 8


@dataclass(frozen=True)
class ShownAward:
    player: Seat
    title: str
    reason: str
    rosette: str


def rosette_of(game: str, award: str) -> str:
    return _COMMON_ROSETTES.get(award) or VIEWS[game].rosettes[award]


def shown_award(setup: Setup, honour: Honour) -> ShownAward:
    """The feat is the seat's, so its team is named even when only some of it get the award."""
    award = honour.award
    seat = setup.players[award.seat]
    called = shown_members(setup.players)[award.seat]
    name = called.subject
    if len(honour.people) < len(seat.members):
        seat = team_of([Seat.of(person) for person in honour.people])
        name = _("{name} ({note})").format(name=terms.listed(shown_members([seat])[0].members), note=called.name)
    return ShownAward(seat, *verdicts.award_told(setup.game, award, name), rosette_of(setup.game, award.name))


def _least_side(look: Look) -> int:
    """The pictures grow with the text, but less."""
    return look.px(_SMALLEST_PICTURE * math.sqrt(look.text_size))


class AwardCard(Box):
    stretches = 1.0

    def __init__(self, award: ShownAward, given: bool = True) -> None:
        """Until it is `given`, it only keeps its place."""
        self.rosette: Rect | None = None
        """Where that is, once the card has been placed."""
        self._award = award
        self._given = given

    def _words(self, look: Look, scale: float = 1) -> Box:
        title = Text(self._award.title, round(BODY * scale), look.theme.gold)
        return Column(title, Text(self._award.reason, round(SMALL * scale)), gap=0)

    def _room(self, look: Look, width: int, side: int) -> int:
        return max(1, width - 2 * side - look.px(36))

    def height(self, look: Look, width: int) -> int:
        return self._words(look).height(look, self._room(look, width, _least_side(look))) + look.px(4)

    def _largest_fit(self, look: Look, rect: Rect) -> tuple[Box, int]:
        """The words and the side of the pictures, which grow when there are few cards."""
        for scale in (1.2, 1.1, 1.0):
            words = self._words(look, scale)
            side = min(look.px(_LARGEST_PICTURE), rect.height - look.px(6))
            one_line_each = words.height(look, look.size[0])
            if words.height(look, self._room(look, rect.width, side)) == one_line_each <= rect.height - look.px(12):
                return words, side
        return self._words(look), _least_side(look)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        frame = sheet.frame
        frame.put(shapes.plate(rect.size, look.px(18), look.theme.well), topleft=rect.topleft)
        words, side = self._largest_fit(look, rect)
        self.rosette = Rect(rect.left + look.px(8), rect.centery - side // 2, side, side)
        if not self._given:
            frame.put(shapes.star(side * 2 // 3, look.theme.panel), center=self.rosette.center)
            return
        frame.put(drawing(f"awards/{self._award.rosette}", side, side), center=self.rosette.center)
        room = self._room(look, rect.width, side)
        words.place(sheet, Rect(self.rosette.right + look.px(12), rect.top, room, rect.height))
        frame.put(avatar(self._award.player, side), midright=(rect.right - look.px(8), rect.centery))


class AwardHandout:
    """A clock that says how many awards have been given."""

    def __init__(self, count: int) -> None:
        self.seconds = 0.0
        self._count = count

    @property
    def given(self) -> int:
        due = 1 + math.floor((self.seconds - _FIRST_AFTER) / _SECONDS_EACH)
        return max(0, min(self._count, due))

    @property
    def since_latest(self) -> float:
        return self.seconds - _FIRST_AFTER - (self.given - 1) * _SECONDS_EACH

    @property
    def flourishing(self) -> bool:
        return self.given > 0 and self.since_latest < _FLOURISH_SECONDS

    def finish(self) -> None:
        self.seconds = max(self.seconds, _FIRST_AFTER + self._count * _SECONDS_EACH)

    def draw_flourish(self, frame: Frame, look: Look, rosette: Rect) -> None:
        """Stars that burst from the latest rosette."""
        progress = self.since_latest / _FLOURISH_SECONDS
        reach = rosette.width * (0.3 + 0.5 * (1 - (1 - progress) ** 3))
        # Three sizes, so that few stars have to be drawn.
        size = look.px(12) * math.ceil(3 * (1 - progress))
        for star in range(_STARS):
            spot = Vector2(reach, 0).rotate(360 * star / _STARS + 40 * progress) + rosette.center
            colour = look.theme.gold if star % 2 else SEAT_COLOURS[star]
            frame.put(shapes.star(size, colour), center=(spot.x, spot.y))

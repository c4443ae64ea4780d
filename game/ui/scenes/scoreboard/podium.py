"""The podium: the winner with the cup, the second and third beside, and the others applauding in front."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from pygame import Rect, Surface

from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.animals import animals, huddle
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing
from game.ui.art.text import names, text
from game.ui.art.theme import (
    BANNER,
    BODY,
    HIGH_CONTRAST,
    INK,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    Colour,
    Look,
    Size,
    darker,
    mix,
)
from game.ui.widgets.people import draw_animal, seat_lines
from game.words import terms

CHEER_SECONDS = 4.0
GOLD = (255, 208, 72)
_MOST_RUNNERS_UP = 4
_NAME_PLATE = 76
# The colour of each place's step, and how much of the tallest step's rise it has.
_STEPS = {1: (GOLD, 1.0), 2: ((214, 222, 232), 0.45), 3: ((244, 184, 132), 0.1)}
_RIBBON = (132, 20, 36)
_ABOUT = 0.4
"""The size of the ribbon's second line, against its first."""
_WINNERS_WIDTH = 1.4
"""Of a step, against another player's."""
_WIDER_A_MATE = 0.15
_TEAM_STEP = 190
"""The lowest step is this tall when it may have to hold four names."""
_RUNNER_UP_SIZE = 0.6
_AUDIENCE_SIZE = 0.42
"""At most, against the winner's."""
_AUDIENCE_HEAD = 112
_MOST_IN_AUDIENCE = 9
_MOST_TEAMS_IN_AUDIENCE = 5
_HOPS_A_SECOND = 1.5
_HOP = 0.1
_CLAPS_A_SECOND = 2.5
_STARS = 36
_FALL_SECONDS = 1.8
# In head sizes. The cup stands in a raised paw.
_CUP = 0.62
_PAW = (0.56, -0.66)


@dataclass(frozen=True)
class Finisher:
    place: int
    player: Seat
    name: str
    figure: str


@dataclass(frozen=True)
class Actor:
    finisher: Finisher
    size: int
    feet: tuple[int, int]


@cached
def step(size: Size, colour: Colour, tread: int) -> Surface:
    """A block seen from above and in front."""
    width, height = size
    line = max(1, tread // 9)
    picture = shapes.plate(size, tread // 2, mix(colour, WHITE, 0.5), INK, line).copy()
    front = shapes.rounded((width - 2 * line, height - tread - line), tread // 3, colour)
    shapes.shade(front, 255, 232)
    picture.blit(front, (line, tread))
    picture.fill(darker(colour, 0.25), (line, tread, front.width, 2 * line))
    return picture


@cached
def _ribbon(size: Size, colour: Colour, edge: Colour) -> Surface:
    """A banner with swallow tails, which hang a little below it."""
    width, height = size
    drop = height // 6
    tail = min(height * 2 // 3, width // 8)
    line = max(1, height // 40)
    picture = shapes.clear(size)
    outline = [(line, line), (2 * tail, line), (2 * tail, height - drop - line), (line, height - drop - line)]
    outline.append((tail // 2, (height - drop) // 2))
    for left in (0, width - 2 * tail):
        points = [(2 * tail - x, y) for x, y in outline] if left else outline
        picture.blit(shapes.polygon((2 * tail, height - drop), points, darker(colour, 0.25), line), (left, drop))
    picture.blit(shapes.plate((width - 2 * tail * 3 // 4, height - drop), drop, colour, edge, line), (tail * 3 // 4, 0))
    return picture


def draw_ribbon(frame: Frame, look: Look, banner: Rect, headline: str, about: str, size: int = BANNER) -> None:
    theme = look.theme
    colour = theme.well if theme is HIGH_CONTRAST else _RIBBON
    frame.put(_ribbon(banner.size, colour, theme.gold), topleft=banner.topleft)
    inside = banner.inflate(-min(banner.height * 5 // 4, banner.width // 4), 0)
    inside.height = banner.height * 5 // 6
    if about:
        largest = max(look.px(SMALL), min(look.em(size * _ABOUT), inside.height // 3))
        line = text.fitted(about, largest, look.px(SMALL), inside.width, theme.gold)
        inside.height = frame.put(line, midbottom=(inside.centerx, inside.bottom - look.px(4))).top - inside.top
    frame.write(headline, look.em(size), look.px(SMALL), theme.text, inside.move(0, look.px(3)))


class Podium:
    """Laid out for one box, which it never leaves. `finishers` has the best first."""

    def __init__(self, finishers: Sequence[Finisher], headline: str, about: str, look: Look, box: Rect) -> None:
        self.actors: list[Actor] = []
        self._look = look
        self._headline = headline
        self._about = about
        self._steps: list[tuple[Sequence[Finisher], Rect]] = []
        winners = [finisher for finisher in finishers if finisher.place == 1]
        runners_up = [finisher for finisher in finishers if finisher.place in (2, 3)]
        while len(runners_up) > _MOST_RUNNERS_UP:
            # Equals stand together, if need be on the floor.
            runners_up = [finisher for finisher in runners_up if finisher.place < runners_up[-1].place]
        audience = finishers[len(winners) + len(runners_up) :][:_MOST_IN_AUDIENCE]
        if any(finisher.player.mates for finisher in audience):
            audience = audience[:_MOST_TEAMS_IN_AUDIENCE]
        self._banner = box.move_to(height=min(look.em(150), box.height // 5))
        self._tread = look.px(26)
        self._plates: list[tuple[Finisher, Rect]] = []
        words = [word for finisher in audience for word in finisher.name.split()]
        widest = max((text.width(word, look.px(SMALL)) for word in words), default=0)
        # A crowd has no room for names, which are in the list of places.
        named = 0 < max(widest + look.px(16), look.px(150)) * len(audience) <= box.width
        named = named and not any(finisher.player.mates for finisher in audience)
        floor = box.bottom - look.px(140 + _NAME_PLATE * named if audience else 30)
        largest = self._build_steps(winners, runners_up, Rect(box.left, floor, box.width, 0), box.height)
        self._seat_audience(audience, box, largest, named)

    def _build_steps(self, winners: Sequence[Finisher], others: Sequence[Finisher], floor: Rect, room: int) -> int:
        """Gives the size of a winner."""
        look = self._look
        team = max(len(finisher.player.members) for finisher in winners)
        winners_width = _WINNERS_WIDTH + _WIDER_A_MATE * (team - 1)
        shares = winners_width * len(winners) + len(others)
        each = min(look.px(340), int(floor.width / shares))
        lowest = min(look.em(128), room // 5) + self._tread
        if any(finisher.player.mates for finisher in (*winners, *others)):
            lowest = min(look.em(_TEAM_STEP), room // 4) + self._tread
        rise = room // 11
        top = floor.top - lowest - rise
        head_room = (top + self._tread - self._banner.bottom) / (animals.FIGURE_HEIGHT + _HOP)
        # A lone winner's arms and cup reach out over the lower steps.
        width_room = each * winners_width * (1.05 if len(winners) == 1 else 0.6) / huddle.row_width(team)
        largest = max(8, int(min(head_room, width_room)))
        groups: list[Sequence[Finisher]] = [[other] for other in others]
        # In the middle of three, or left of two: the cup needs the room on its right.
        groups.insert(len(others) // 2, winners)
        x = floor.centerx - round(each * shares / 2)
        for group in groups:
            won = group[0].place == 1
            width = round(each * winners_width * len(group)) if won else each
            height = lowest + round(rise * _STEPS[group[0].place][1])
            block = Rect(x, floor.top - height, width, height)
            self._steps.append((group, block))
            size = largest if won else max(6, min(round(largest * _RUNNER_UP_SIZE), each * 4 // 5))
            if not won and (team > 1 or group[0].player.mates):
                size = max(6, min(round(head_room * _RUNNER_UP_SIZE), each * 5 // 8, largest))
            for index, finisher in enumerate(group):
                feet = (x + round(width * (index + 0.5) / len(group)), block.top + self._tread * 3 // 4)
                self.actors.append(Actor(finisher, size, feet))
            x += width
        self.actors.sort(key=lambda actor: actor.size)
        return largest

    def _seat_audience(self, audience: Sequence[Finisher], box: Rect, largest: int, named: bool) -> None:
        if not audience:
            return
        each = min(self._look.px(280 if named else 170), box.width // len(audience))
        share = _RUNNER_UP_SIZE if named else _AUDIENCE_SIZE
        size = max(4, min(self._look.px(_AUDIENCE_HEAD), round(largest * share), each * 11 // 10))
        if any(finisher.player.mates for finisher in audience):
            size = max(4, min(self._look.px(_AUDIENCE_HEAD), each * 3 // 5))
        for index, finisher in enumerate(audience):
            x = box.centerx + round((index - (len(audience) - 1) / 2) * each)
            plate = Rect(0, 0, each - self._look.px(6), self._look.px(_NAME_PLATE) * named)
            plate.midbottom = (x, box.bottom + self._look.px(8))
            self.actors.append(Actor(finisher, size, plate.midtop))
            if named:
                self._plates.append((finisher, plate))

    def draw_stand(self, frame: Frame) -> None:
        """What never moves."""
        draw_ribbon(frame, self._look, self._banner, self._headline, self._about)
        for group, block in self._steps:
            self._draw_step(frame, group, block)
        look = self._look
        for finisher, plate in self._plates:
            frame.plate(plate, look.px(18), SEAT_COLOURS[finisher.player.colour], INK, look.px(2))
            inside = plate.inflate(-look.px(8), -look.px(4))
            lines, size = seat_lines(finisher.player, finisher.name, look.em(BODY), look.px(SMALL), inside.size)
            names.write_name(frame, lines, size, INK, "text", center=plate.center)

    def _draw_step(self, frame: Frame, group: Sequence[Finisher], block: Rect) -> None:
        look = self._look
        first = group[0]
        frame.put(step(block.size, _STEPS[first.place][0], self._tread), topleft=block.topleft)
        front = Rect(block.left, block.top + self._tread, block.width, block.height - self._tread)
        front.inflate_ip(-look.px(16), -look.px(12))
        if first.figure:
            figure = text.fitted(first.figure, min(look.em(SMALL), look.px(44)), look.px(SMALL), front.width, INK)
            front.height = frame.put(figure, midbottom=front.midbottom).top - front.top
        size = look.em(64 if first.place == 1 else 44)
        if len(group) > 1:
            frame.write(terms.listed([finisher.name for finisher in group]), size, look.px(SMALL), INK, front)
        else:
            lines, size = seat_lines(first.player, first.name, size, look.px(SMALL), front.size)
            names.write_name(frame, lines, size, INK, "text", center=front.center)

    def draw_actors(self, frame: Frame, seconds: float = CHEER_SECONDS) -> None:
        """`seconds` into the cheering. From CHEER_SECONDS on, all is still."""
        if seconds < CHEER_SECONDS:
            self._draw_stars(frame, seconds)
        for _actor in self.rehearse(frame, seconds):
            pass

    def _draw_stars(self, frame: Frame, seconds: float) -> None:
        """They fall between the banner and the steps, where there are no words to hide."""
        look = self._look
        top = self._banner.bottom
        drop = min(block.top for _group, block in self._steps) - top
        rng = Random(5)
        for star in range(_STARS):
            across = rng.uniform(0.05, 0.95)
            fallen = (seconds - rng.uniform(0, CHEER_SECONDS - _FALL_SECONDS)) / _FALL_SECONDS
            if 0 < fallen < 1:
                # It swells and then dwindles, in a few sizes.
                size = look.px(12) * math.ceil(3 * math.sin(math.pi * fallen))
                x = self._banner.left + across * self._banner.width + look.px(14) * math.sin(fallen * 7 + star)
                frame.put(shapes.star(size, SEAT_COLOURS[star % 5]), center=(x, top + fallen * drop))

    def rehearse(self, frame: Frame, seconds: float) -> Iterator[None]:
        """Draws the actors one at a time."""
        cheering = seconds < CHEER_SECONDS
        for index, actor in enumerate(self.actors):
            if actor.finisher.place == 1:
                lift = _HOP * abs(math.sin(math.pi * seconds * _HOPS_A_SECOND)) if cheering else 0
                self._draw_winner(frame, actor, lift)
            else:
                # Each a little out of step with the last, as a real audience is.
                shut = cheering and (seconds * _CLAPS_A_SECOND + index * 0.37) % 1 < 0.5
                mood = Mood.DELIGHTED if index % 2 else Mood.CONTENT
                act = Act(mood, Arms.CLAP_SHUT if shut else Arms.CLAP_OPEN)
                draw_animal(frame, actor.finisher.player, actor.size, actor.feet, act)
            yield
        self._draw_medals(frame)

    def _draw_winner(self, frame: Frame, actor: Actor, lift: float) -> None:
        size = actor.size
        members = huddle.in_turn_order(actor.finisher.player)
        spots = huddle.row_spots(len(members), size, actor.feet)
        for member, feet in zip(members, spots, strict=True):
            draw_animal(frame, member, size, feet, Act(Mood.DELIGHTED, Arms.RAISED, lift=lift))
        x, y = spots[-1]
        cup = drawing("trophy", round(size * _CUP), round(size * _CUP))
        frame.put(cup, midbottom=(x + _PAW[0] * size, y + _PAW[1] * size - round(lift * size)))

    def _draw_medals(self, frame: Frame) -> None:
        """The number of each lower place, on the corner of its step or its name."""
        look = self._look
        side = look.px(52)
        medals = [(one.place, (plate.left + side // 2, plate.top - side // 2)) for one, plate in self._plates]
        for group, block in self._steps:
            outer_corner = block.left + side // 2 if block is self._steps[0][1] else block.right - side // 2
            if group[0].place > 1:
                medals.append((group[0].place, (outer_corner, block.top)))
        for place, spot in medals:
            colour = _STEPS[place][0] if place in _STEPS else WHITE
            frame.put(shapes.plate((side, side), side // 2, colour, INK, look.px(3)), center=spot)
            frame.put(text.line(str(place), look.px(38), INK), center=spot)

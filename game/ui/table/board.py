"""What both games draw alike: the cloth, whose turn it is, and the dice."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Generic, TypeVar

from pygame import Rect, Surface

from game.play.feed import Ask
from game.rules import Kind
from game.rules.core import Die, Position
from game.ui.art import felt, shapes, text
from game.ui.art.dice import DiceArt
from game.ui.art.frame import Frame
from game.ui.art.pictures import avatar, die, dimmed, drawing
from game.ui.art.shapes import Point
from game.ui.art.theme import GAP, INK, SEAT_COLOURS, SMALL, WHITE, Colour
from game.ui.shell import corners
from game.ui.widgets.boxes import Sheet
from game.words.terms import percent

from . import effects
from .buttons import Answers
from .dice_set import DiceSet
from .layout import BUTTONS, POINTER, share, signs_height, stage_need, table_layout
from .motion import between, ease
from .picture import Company, Picture, Style
from .playback import THROW_SHARE, Beat

P = TypeVar("P", bound=Position)
RECALLED_DIE = 56


class Board(Generic[P]):
    """One table at one size. A game's own board adds its seats and what lies in the middle."""

    dice_sides: tuple[Die, ...]

    def __init__(
        self,
        company: Company,
        style: Style,
        dice_set: DiceSet,
        hands: bool,
        middle: tuple[int, int],
        dice: tuple[int, int],
        buttons: bool,
    ) -> None:
        """`middle` and `dice` are the proportions of the pot or cards, and of the place where dice land."""
        self.company = company
        self.style = style
        self.dice = dice_set
        self.look = look = style.look
        self.theme = look.theme
        self.players = company.setup.players
        self.still = style.still
        self.layout = layout = table_layout(
            look, len(self.players), hands, corners.reserved(look), stage_need(look, buttons)
        )
        self.background = felt.table(look.size, layout.table, layout.squareness, look.px(44), look.theme)
        stage, gap = layout.stage, look.px(GAP)
        # Large text grows as far as it can without squeezing the dice off the table.
        while self.look.text_size > 1 and stage_need(self.look, buttons)[1] > stage.height + look.px(
            40 if buttons else 80
        ):
            self.look = replace(self.look, text_size=max(1, self.look.text_size - 0.05))
        banner, caption = signs_height(self.look)
        self.banner = stage.move_to(height=banner)
        self.caption = stage.move_to(height=caption).move_to(bottom=stage.bottom)
        tall = look.px(BUTTONS + 18 * (stage.height > look.px(700) * look.text_size))
        self.buttons = stage.move_to(height=tall * buttons).move_to(bottom=self.caption.top - gap * buttons)
        top = self.banner.bottom + gap
        self.arena = Rect(stage.left, top, stage.width, max(look.px(90), self.buttons.top - gap - top))
        self.middle, self.tray = share(self.arena, middle, dice, gap, look.unit * 1.2)
        self.die_size = max(8, min(self.tray.width * 29 // 100, self.tray.height * (dice[0] * 29 // 100) // dice[1]))
        self.dice_art = DiceArt(self.die_size)
        self._seats: dict[int, tuple[Hashable, Frame]] = {}

    def draw(self, frame: Frame, picture: Picture[P]) -> None:
        raise NotImplementedError

    def draw_choice(self, sheet: Sheet, picture: Picture[P], ask: Ask, answers: Answers) -> None:
        """Something to press for each of the moves that a person is offered."""
        raise NotImplementedError

    def draw_flights(self, frame: Frame, beat: Beat[P], t: float) -> None:
        """Whatever is in the air, over everything else."""
        raise NotImplementedError

    def roll_area(self, whole: bool = True) -> Rect:
        if whole and self.middle.bottom <= self.tray.top:
            return self.tray.move_to(height=self.buttons.bottom - self.tray.top)  # the buttons' room is free just now
        return self.tray

    def roll_box(self, area: Rect) -> Rect:
        height = max(self.look.px(84), min(area.height - self.look.px(16), self.look.px(220)))
        return area.move_to(height=height).move_to(center=area.center)

    def warm_up(self, moving: bool) -> Iterator[object]:
        """Draws ahead of time what would otherwise cost a frame in play."""
        if moving and not self.still:
            yield from self.dice_art.prepare()
            for step in range(1, 20):
                effects.confetti(Frame(), self.look, step / 20)
                effects.stars(Frame(), self.look, self.tray, step / 20)
                yield None
        for mark in {mark for sides in self.dice_sides for mark in self.marks(sides)}:
            yield dimmed(die(mark, self.die_size)), die(mark, self.look.px(RECALLED_DIE))

    def lit_seat(self, picture: Picture[P]) -> int | None:
        beat, state = picture.beat, picture.state
        if beat is None:
            return state.winners[0] if state.winners else state.turn
        if beat.event is None or beat.kind is Kind.DEALT:
            return None
        return beat.event.seat if beat.kind in (Kind.TURN, Kind.WON) else state.turn

    def cached_seat(self, frame: Frame, seat: int, key: Hashable, draw: Callable[[Frame], None]) -> None:
        if seat not in self._seats or self._seats[seat][0] != key:
            self._seats[seat] = (key, Frame())
            draw(self._seats[seat][1])
        frame += self._seats[seat][1]

    def odds_label(self, picture: Picture[P], seat: int) -> str:
        shown = picture.odds
        return percent(shown[seat]) if shown else ""

    def badge(self, frame: Frame, words: str, size: int, box: Rect, ink: Colour, fill: Colour) -> None:
        frame.put(shapes.plate(box.size, min(box.height // 2, self.look.px(22)), fill), center=box.center)
        frame.put(text.fitted(words, size, self.look.px(SMALL), box.width - self.look.px(4), ink), center=box.center)

    def name(self, seat: int, room: int) -> Surface:
        layout = self.layout
        return text.fitted(self.company.names[seat], layout.name_size, layout.smallest_name, room, INK, "name")

    def spotlight(self, frame: Frame, picture: Picture[P]) -> None:
        """A lit mat under the current seat, and an arrow at it. Both travel when the turn passes."""
        seat, layout, look = self.lit_seat(picture), self.layout, self.look
        if seat is None:
            return
        beat, t = picture.beat, ease(picture.progress)
        old = beat.before.state.turn if beat and beat.kind is Kind.TURN and not self.still else seat
        edge = look.px(26 if len(layout.seats) <= 12 else 14)
        box = layout.seats[seat].inflate(edge, edge)
        centre = between(layout.seats[old].center, box.center, t)
        frame.put(shapes.plate(box.size, look.px(30), self.theme.gold, WHITE, look.px(4)), center=centre)
        spot = between(layout.pointers[old], layout.pointers[seat], t)
        frame.put(shapes.arrow(look.px(POINTER + 8), self.theme.gold, spot, centre), center=spot)

    def celebrate(self, frame: Frame, beat: Beat[P], t: float) -> None:
        if beat.event and beat.timing.cheers:
            for seat in beat.after.state.winners or (beat.event.seat, beat.event.other):
                if seat is not None:
                    effects.stars(frame, self.look, self.layout.seats[seat], t * 3 % 1 if beat.kind is Kind.WON else t)
        if beat.kind is Kind.WON:
            effects.confetti(frame, self.look, t)

    def winners(self, frame: Frame, beat: Beat[P], t: float) -> None:
        """The winners themselves, large, with the cup, where the dice were."""
        seats, tray = beat.after.state.winners, self.tray
        size = max(8, min(max(tray.height, self.look.px(170)), tray.width // (len(seats) + 1)))
        hop = 0 if self.still else abs(math.sin(t * math.pi * 5)) * (1 - t) * size / 8
        for place, picture in enumerate([*(self.face(seat, size) for seat in seats), drawing("trophy", size, size)]):
            x = tray.centerx + (place - len(seats) / 2) * size
            frame.put(picture, center=(x, tray.centery - hop * (place < len(seats))))

    def die_spot(self, index: int, count: int) -> Point:
        return self.tray.centerx + (index - (count - 1) / 2) * self.tray.width / 3, self.tray.top + self.die_size / 2

    def marks(self, sides: Die) -> tuple[str, ...]:
        return self.dice.marks(sides, self.style.pips)

    def last_dice(self, picture: Picture[P]) -> list[tuple[tuple[str, ...], int]]:
        """For each die of the latest roll, its six marks and the one on top."""
        return [(self.marks(rolled.sides), rolled.up) for rolled in picture.dice]

    def lying_dice(self, frame: Frame, now: Picture[P], state: P, lit: int | None, spent: tuple[int, ...]) -> None:
        dice, size = self.last_dice(now) if state.faces else [], self.die_size
        for index, (marks, side) in enumerate(dice):
            x, y = self.die_spot(index, len(dice))
            if index == lit:
                halo = (round(size * 0.89) + self.look.px(22), size + self.look.px(22))
                frame.put(shapes.plate(halo, size // 5, self.theme.gold, WHITE, self.look.px(3)), center=(x, y))
            else:
                frame.put(self.dice_art.shadow(0), center=(x + size * 0.02, y + size * 0.08))
            picture = die(marks[side], size)
            frame.put(dimmed(picture) if index in spent and index != lit else picture, center=(x, y))

    def thrown_dice(self, frame: Frame, picture: Picture[P], beat: Beat[P], t: float) -> None:
        dice, size, flying = self.last_dice(picture), self.die_size, Frame()
        if not beat.throws or self.still:
            # With reduced motion the dice stay blank for as long as they would have rolled.
            for index, (marks, side) in enumerate(dice):
                shown = marks[side] if t > 0.5 or not beat.throws else ""
                frame.put(die(shown, size), center=self.die_spot(index, len(dice)))
            return
        hand = self.layout.seats[beat.before.state.turn].center
        for index, ((marks, side), throw) in enumerate(zip(dice, beat.throws, strict=False)):
            pose, spot = throw.at(t / THROW_SHARE), self.die_spot(index, len(dice))
            x, y = between((hand[0] + (spot[0] - self.tray.centerx) * 0.4, hand[1]), spot, pose.travel)
            x += pose.sway * size
            frame.put(self.dice_art.shadow(pose.height), center=(x + size * 0.02, y + size * 0.08))
            flying.put(self.dice_art.tumbling(marks, side, pose), center=(x, y - pose.height * size * 0.6))
        frame += flying

    def colour(self, seat: int) -> Colour:
        return SEAT_COLOURS[self.players[seat].colour]

    def face(self, seat: int, size: int) -> Surface:
        return avatar(self.players[seat], max(8, size))

"""Left Center Right on the table: stacks, the pot, what the dice mean, and how the players take it."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pygame import Rect, Surface

from game.play.feed import Ask
from game.play.setup import Setup
from game.rules import Choose, Event, Kind, LcrState
from game.rules.core import put
from game.rules.lcr import next_holder
from game.rules.moves import Move
from game.ui.art import chips, shapes
from game.ui.art.animals.acting import Act
from game.ui.art.frame import Frame, Kept, centred
from game.ui.art.pictures import die, icon
from game.ui.art.shapes import Point
from game.ui.art.text import text
from game.ui.art.theme import CAPTION, SMALL, WHITE
from game.ui.table import acting, effects, reseating
from game.ui.table.board import Board
from game.ui.table.buttons import Answers, Spec, button_row
from game.ui.table.dice_set import DiceSet
from game.ui.table.layout import growth
from game.ui.table.layout.layout import Layout
from game.ui.table.playback.picture import Picture, Style
from game.ui.table.playback.playback import AFTERGLOW, ALL_SEATED, RENUMBERING, Interlude
from game.ui.widgets.boxes import Control, Sheet
from game.words.language import _
from game.words.pot import winnings

from . import showdown
from .chips import Pile, Piles
from .flights import PASSES, Flights, ends, flock_share, poured
from .pot import Pot

_STRUCK_SECONDS = 0.22
_MEANING = 60
_NARROWEST_FOR_WORDS = 84
_REFILL_LANDS = 0.3
_PLEASED_SECONDS = 0.9
_CHIPS_DEALT = 0.92
_WAVES = 8


def _dealt_in(t: float) -> float:
    """How far a newcomer's chips have come, at this share of the arrival."""
    return (t - reseating.SEATED) / (_CHIPS_DEALT - reseating.SEATED)


class LcrBoard(Board[LcrState]):
    def __init__(self, setup: Setup, style: Style, dice: DiceSet, layout: Layout) -> None:
        super().__init__(setup, style, dice, layout)
        self._pot = Pot(setup, style, layout.middle)
        self._flights = Flights(self, self._pot.dish_width)
        self._close_ups = showdown.CloseUps(self)
        self._lying: tuple[Picture[LcrState], Piles] | None = None
        self._still_in = [Kept(self._draw_still_in) for _seat in self.players]
        self._stack = lru_cache(2 * len(self.players))(self._new_stack)

    def warm_up(self) -> Iterator[object]:
        size = self._meaning_size
        yield (
            chips.dish(size),
            icon("check", size * 3 // 4, WHITE),
            shapes.arrow(size, self.look.theme.gold, (0, 0), (1, 0)),
            shapes.arrow(size, WHITE, (0, 0), (1, 0)),
        )
        for seat, player in enumerate(self.players):
            yield self.face(seat, size), self._flights.chip(player.colour, size)
            yield chips.heap(self.style.chips, (player.colour,), self._pot.dish_width)
        yield from self._pot.warm_up()
        yield from self.backdrop.paint_dimmed()

    def _piles(self, picture: Picture[LcrState]) -> Piles:
        """Several parts of one frame ask."""
        if self._lying is None or self._lying[0] is not picture:
            self._lying = (picture, self._lying_piles(picture))
        return self._lying[1]

    def _lying_piles(self, picture: Picture[LcrState]) -> Piles:
        """As they lie just now: a chip in the air is in neither pile."""
        beat = picture.beat
        before: Piles = picture.props
        if beat is None or beat.kind is Kind.ROLLED:
            return before
        after: Piles = beat.props_after
        if self.still:
            return after
        if beat.interlude is Interlude.SEATING:
            t = (picture.progress - ALL_SEATED) / (1 - ALL_SEATED)
            dealt = [pile if self._flights.dealt(seat, t) >= 1 else () for seat, pile in enumerate(before.held)]
            return before._replace(held=tuple(dealt))
        if beat.event and beat.kind is Kind.ARRIVED:
            seat = beat.event.seat
            _off, landed = flock_share(beat.event.amount, _dealt_in(picture.progress))
            return after._replace(held=put(after.held, seat, after.held[seat][:landed]))
        if beat.event and beat.kind is Kind.LEFT:
            seat = beat.event.seat
            off, landed = flock_share(beat.event.amount, picture.progress / reseating.CHIPS_GONE)
            kept = before.held[seat][: beat.event.amount - off]
            return Piles(put(before.held, seat, kept), after.pot[: len(before.pot) + landed])
        if beat.kind is Kind.WON and poured(picture.progress) == 1:
            return after
        if beat.kind is Kind.REFILLED and picture.progress >= _REFILL_LANDS:
            return after
        if after is before:
            return before
        held = [was if len(was) <= len(now) else now for was, now in zip(before.held, after.held, strict=True)]
        return Piles(tuple(held), min(before.pot, after.pot, key=len))

    def counts(self, picture: Picture[LcrState]) -> tuple[int, ...]:
        return tuple(map(len, self._piles(picture).held))

    def in_the_pot(self, picture: Picture[LcrState]) -> int:
        return len(self._piles(picture).pot)

    def next_seat(self, state: LcrState) -> int:
        return next_holder(state)

    def lit_seat(self, picture: Picture[LcrState]) -> int | None:
        # That moment belongs to the two, and the roller may well not be one of them.
        return None if picture.kind is Kind.LAST_TWO else super().lit_seat(picture)

    def dimness(self, picture: Picture[LcrState]) -> float:
        dimness = showdown.dimness(picture)
        return round(dimness) if self.still else dimness

    def reactions(self, picture: Picture[LcrState]) -> dict[int, Act]:
        acts = {seat: acting.DOZING for seat, count in enumerate(picture.state.chips) if not count}
        for beat in picture.done:
            if beat.event and beat.kind in PASSES and picture.age(beat) < AFTERGLOW - 0.01:
                giver, taker = ends(beat.event)
                if not picture.state.chips[giver]:
                    acts[giver] = acting.SLUMPED
                if taker is not None and picture.state.chips[taker] and picture.age(beat) < _PLEASED_SECONDS:
                    acts[taker] = acting.hopping(acting.CHEERING, picture.age(beat))
        if picture.event:
            acts |= self._reactions_to(picture.event, picture.progress)
        return acts

    def _reactions_to(self, event: Event[LcrState], t: float) -> dict[int, Act]:
        if event.kind is Kind.BACK_IN:
            return {event.seat: acting.hopping(acting.STARTLED, t * 2 * acting.HOP_SECONDS)}
        if event.kind is Kind.ARRIVED:
            return {event.seat: acting.CHEERING}
        if event.kind is Kind.LEFT:
            return {event.seat: (acting.CHEERING, acting.CLAPPING[0])[0 if self.still else int(t * _WAVES) % 2]}
        if event.kind in (Kind.THREE_WILDS, Kind.TOOK_POT):
            return {event.seat: acting.hopping(acting.CHEERING, t % 0.5 * 2 * acting.HOP_SECONDS)}
        if event.kind is Kind.REFILLED and t >= _REFILL_LANDS:
            return dict.fromkeys(range(event.after.seats), acting.STARTLED)
        if event.kind in PASSES and not event.after.chips[ends(event)[0]]:
            return {ends(event)[0]: acting.SLUMPED}
        return {}

    def _finalists(self, picture: Picture[LcrState]) -> tuple[int, ...]:
        """Those who held chips when this roll began, or when it ended."""
        if self.dimness(picture) < 1 or picture.kind is Kind.WON or picture.state.winners:
            return ()
        if picture.beat and picture.done and not showdown.is_on(picture.state):
            return picture.done[0].before.state.holders
        if picture.beat and picture.done and picture.kind is not Kind.TURN:
            first = picture.done[0].before.state
            return first.holders if showdown.is_on(first) else picture.state.holders
        return picture.state.holders

    def draw_lights(self, frame: Frame, picture: Picture[LcrState]) -> None:
        for seat in self._finalists(picture):
            if seat != self.lit_seat(picture) and picture.kind not in RENUMBERING:
                self.seats.glow(frame, seat)

    def draw_felt(self, frame: Frame, picture: Picture[LcrState]) -> None:
        piles = self._piles(picture)
        playing = picture.interlude is None and picture.kind is not Kind.WON and not picture.state.winners
        # At the win the pot's chips lie at the winner's feet.
        for seat, pile in enumerate(picture.props.held if picture.kind is Kind.WON else piles.held):
            if pile:
                frame += self.reseating.holding(self._stack(seat, pile), picture, seat)
            elif playing and picture.kind not in RENUMBERING and not picture.state.chips[seat]:
                self._still_in[seat](frame, self.layout.holdings[seat])
        if picture.event and picture.kind in PASSES:
            self._flights.draw_trail(frame, picture.event)
        won = winnings(self.setup, picture.state)
        if won and picture.kind is not Kind.WON:
            self._pot.draw_won(frame, won[0])
        elif picture.kind is not Kind.WON:
            in_play = sum(picture.state.chips) + picture.state.pot
            self._pot.draw(frame, piles.pot, in_play, self._pot_is_struck(picture))
        finalists = self._finalists(picture)
        if finalists:
            acts = {
                seat: acting.motionless(act) if self.still else act for seat, act in self.reactions(picture).items()
            }
            self._close_ups.draw(frame, finalists, self.counts(picture), acts, picture.up)

    def _pot_is_struck(self, picture: Picture[LcrState]) -> bool:
        landed = (beat for beat in picture.done if beat.kind is Kind.POTTED)
        return not self.still and any(picture.age(beat) < _STRUCK_SECONDS for beat in landed)

    def _new_stack(self, seat: int, pile: Pile) -> Frame:
        box = self.layout.holdings[seat]
        frame = Frame()
        frame.put(chips.coloured_stacks(self.style.chips, pile, self._flights.chip_width, box.size), center=box.center)
        return frame

    def _draw_still_in(self, frame: Frame, holding: Rect) -> None:
        """In words too, where they fit: the dozing player says it to those who can't read."""
        if holding.width < self.look.px(_NARROWEST_FOR_WORDS):
            return
        # Translators: beside a player who has no chips but is still in the game.
        words, look = _("still in"), self.look
        room = holding.width + look.px(8)
        if text.width(words, look.px(SMALL)) <= room:
            label = text.fitted(words, growth.word_size(look, SMALL), look.px(SMALL), room, look.theme.soft)
            tag = Rect(0, 0, label.width + look.px(16), growth.word_size(look, 42)).move_to(center=holding.center)
            frame.plate(tag, self.look.px(21), self.look.theme.panel)
            frame.put(label, center=holding.center)

    def draw_dice(self, frame: Frame, picture: Picture[LcrState]) -> None:
        state = picture.state
        event = picture.event
        lit = event.die if event else next(iter(state.wilds), None)
        self.tray.draw_lying(frame, picture, lit)
        if picture.ask:
            return  # the buttons are where the meanings would be
        beats = [*picture.done, picture.beat]
        resolved = {beat.event.die: beat.event for beat in beats if beat and beat.event}
        size = self.look.px(_MEANING)
        for index, (x, y) in enumerate(self.tray.spots(picture)):
            spot = (x, min(y + self.layout.die_size * 0.34, self.layout.tray.bottom) + size / 2)
            parts = self._meaning(state.faces[index], resolved.get(index), spot)
            for place, part in centred(parts):
                frame.put(part, center=(x + place * size, spot[1]))

    @property
    def _meaning_size(self) -> int:
        return min(self.look.px(_MEANING), self.layout.die_size * 2 // (5 if self.style.pips else 4))

    def _meaning(self, face: str, event: Event[LcrState] | None, spot: Point) -> list[Surface]:
        """Under a die: an arrow to where its chip went, and who that is."""
        size = self._meaning_size
        parts = [die(face, size)] if self.style.pips else []
        if event is None:
            return parts
        if event.kind not in PASSES:
            return [*parts, icon("check" if event.kind is Kind.KEPT else "cross", size * 3 // 4, WHITE)]
        _giver, taker = ends(event)
        arrow = shapes.arrow(size, self.look.theme.gold, spot, self._flights.place(taker))
        return [*parts, arrow, chips.dish(size) if event.other is None else self.face(event.other, size)]

    def draw_flights(self, frame: Frame, picture: Picture[LcrState]) -> None:
        beat = picture.beat
        t = picture.progress
        assert beat
        if beat.kind is Kind.WON:
            self._flights.draw_pour(frame, beat.props.pot, picture.winners[0], 1 if self.still else t)
        elif self.still:
            return
        elif beat.interlude is Interlude.SEATING:
            self._flights.draw_dealing(frame, beat.props, (t - ALL_SEATED) / (1 - ALL_SEATED))
        elif beat.kind in PASSES:
            self._flights.draw_pass(frame, beat, t)
        elif beat.event and beat.kind is Kind.TOOK_POT:
            self._flights.draw_sweep(frame, beat.props.pot, beat.event.seat, t)
        elif beat.event and beat.kind is Kind.ARRIVED:
            seat = beat.event.seat
            if t > reseating.POPS_IN:
                since = (t - reseating.POPS_IN) / (1 - reseating.POPS_IN)
                effects.stars(frame, self.look, self.layout.places[seat].figure, since)
            # From the host's side of the screen, since they don't come out of the pot.
            host = (self.look.size[0] / 2, self.look.size[1] + self._flights.chip_width)
            self._flights.draw_flock(frame, beat.props.held[seat], host, self._flights.place(seat), _dealt_in(t))
        elif beat.event and beat.kind is Kind.LEFT:
            seat = beat.event.seat
            way = (self._flights.place(seat), self._flights.place(None))
            self._flights.draw_flock(frame, beat.props.held[seat], *way, t / reseating.CHIPS_GONE)

    def draw_choice(self, sheet: Sheet, picture: Picture[LcrState], ask: Ask, answers: Answers) -> None:
        """A wild's victim: any player can be tapped, and arrows lead from one to the next."""
        assert isinstance(ask.prompt, Choose)
        look = self.look
        moves = ask.prompt.moves
        for move in moves:
            seat = Move.parse(move).seat
            line = look.px(8 if move == ask.suggestion else 3)
            ring = self.layout.holdings[seat].inflate(2 * line, 2 * line)
            sheet.frame.put(shapes.ring(ring.size, ring.height // 3, line, WHITE), center=ring.center)
            for box in (self.layout.seats[seat], ring):
                sheet.controls.append(Control(f"table {move}", box, partial(answers.play, move)))
        area = self.layout.buttons
        middle = area.move_to(width=min(look.em(520), area.width - look.px(184))).move_to(center=area.center)
        chosen = Move.parse(ask.suggestion)
        label = self.text.advised(chosen, self.cast.teams)
        if text.width(label, look.px(SMALL)) > middle.width - middle.height - look.px(20):
            label = self.cast.teams[chosen.seat]
        spec = Spec(ask.suggestion, label, partial(self.face, chosen.seat), partial(answers.play, ask.suggestion))
        spec.draw(sheet, middle, min(look.em(CAPTION), area.height * 5 // 8), lit=True)
        for name, step in (("left", -1), ("right", 1)):
            spot = area.move_to(width=look.px(76)).move_to(
                centerx=area.centerx + step * (middle.width // 2 + look.px(54))
            )
            other = moves[(moves.index(ask.suggestion) + step) % len(moves)]
            button_row(sheet, spot, [Spec(name, "", name, partial(answers.steer, other))], "")

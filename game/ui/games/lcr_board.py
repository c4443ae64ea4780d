"""Left Center Right on the table: stacks, the pot and chips in flight."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.language import _
from game.play.feed import Ask
from game.rules import RULE_SETS, Choose, Kind, LcrState
from game.rules.moves import Move
from game.ui.art import chips, shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import die, icon
from game.ui.art.shapes import Point
from game.ui.art.theme import INK, SMALL, WHITE
from game.ui.table.board import Board
from game.ui.table.buttons import Answers, Spec, button_row
from game.ui.table.dice_set import DiceSet
from game.ui.table.motion import arc, between, ease, resized
from game.ui.table.picture import Company, Picture, Style
from game.ui.table.playback import Beat
from game.ui.widgets.boxes import Control, Sheet
from game.ui.widgets.buttons import draw_button, focus_ring

_FLIGHTS = (Kind.GAVE, Kind.POTTED, Kind.STOLE)
_SWEEPS = (Kind.WON, Kind.TOOK_POT)
_SWEEP_TIME = {Kind.WON: 0.4, Kind.TOOK_POT: 1.0}


class LcrBoard(Board[LcrState]):
    def __init__(self, company: Company, style: Style, dice: DiceSet, buttons: bool) -> None:
        start = RULE_SETS[company.setup.game].start(len(company.names), 0, company.setup.options)
        super().__init__(company, style, dice, False, (400, 280), (600, 256), buttons or start.wild != "off")
        self.dice_sides = (start.die,)
        self._style = style.chips
        look = style.look
        layout = self.layout
        seat = layout.seats[0]
        self._plate = round(layout.name_size * 1.2) + look.px(4)
        self._head = seat.height - self._plate
        self._face = min(self._head, round(seat.width * 0.44))
        self._count = max(look.px(SMALL), min(look.px(54), round(self._head * 0.36)))
        self._chip = max(4, min(round(self._head * 0.68), self._stack_box(0, False).width))
        self._beads: tuple[Beat[LcrState] | None, Frame] = (None, Frame())
        across = self.tray.width // (10 if self.style.pips else 8)
        self._meaning = max(8, min(self.tray.height - self.die_size - look.px(8), across))
        self._flying = max(look.px(96), self._chip)

    def warm_up(self, moving: bool) -> Iterator[object]:
        yield from super().warm_up(moving)
        scrap, size = Frame(), self._meaning
        self._pot(scrap, 4)
        yield chips.dish(size), icon("check", size * 3 // 4, WHITE)
        yield shapes.arrow(size, self.theme.gold, (0, 0), (1, 0)), shapes.arrow(self.look.px(66), WHITE, (0, 0), (1, 0))
        yield [die(face, size) for face in "LCRW." if self.style.pips]
        for count in range(9):
            self._seat(scrap, 0, count, "", False)
            yield chips.chip(self._style, count, self._flying)
        for seat in range(len(self.players)):
            yield self.face(seat, size)

    def _beside(self, seat: int) -> Rect:
        box = self.layout.seats[seat]
        return Rect(box.left + self._face, box.top, box.width - self._face, self._head)

    def _stack_box(self, seat: int, odds: bool) -> Rect:
        box, top = self._beside(seat), self.look.px(34) * odds
        return Rect(box.left, box.top + top, max(4, box.width - round(self._count * 1.3)), max(4, box.height - top))

    def _place(self, seat: int | None) -> Point:
        """Where chips land, at a seat or in the pot."""
        if seat is None:
            return self.middle.centerx, self.middle.top + self.middle.height * 0.45
        box = self._stack_box(seat, False)
        return box.centerx, box.bottom - self._chip * 0.7

    def _ends(self, beat: Beat[LcrState]) -> tuple[int, int | None]:
        assert beat.event
        seat, other = beat.event.seat, beat.event.other
        return (other, seat) if beat.kind is Kind.STOLE and other is not None else (seat, other)

    def draw(self, frame: Frame, picture: Picture[LcrState]) -> None:
        state = picture.state
        beat, counts, pot = picture.beat, list(state.chips), state.pot
        if beat and beat.kind in _FLIGHTS and not self.still:
            giver = self._ends(beat)[0]
            counts[giver] = beat.after.state.chips[giver]
        elif beat and beat.kind in (*_FLIGHTS, *_SWEEPS, Kind.REFILLED):
            after = beat.after.state
            landed = self.still or picture.progress >= _SWEEP_TIME.get(beat.kind, 0.3)
            counts, pot = list(after.chips) if landed else counts, after.pot
        self.spotlight(frame, picture)
        for seat, count in enumerate(counts):
            odds = self.odds_label(picture, seat)
            key = (count, odds, bool(state.winners or (beat and beat.kind is Kind.WON)))
            self.cached_seat(frame, seat, key, partial(self._seat, seat=seat, count=count, odds=odds, over=key[2]))
        for move, (box, *_others) in self.targets(picture).items():
            ring, line = (
                box.inflate(self.look.px(12), self.look.px(12)),
                9 if picture.ask and move == picture.ask.suggestion else 2,
            )
            frame.put(shapes.ring(ring.size, self.look.px(24), self.look.px(line), WHITE), center=box.center)
        if beat and beat.event is None:
            return
        if beat and beat.kind in _FLIGHTS:
            self._trail(frame, beat)
        self._pot(frame, pot)
        self._dice_and_meanings(frame, picture, state, beat)

    def _seat(self, frame: Frame, seat: int, count: int, odds: str, over: bool) -> None:
        look, theme, box, beside = self.look, self.theme, self.layout.seats[seat], self._beside(seat)
        plate = box.move_to(height=self._plate).move_to(bottom=box.bottom)
        frame.put(self.face(seat, self._face), bottomleft=(box.left, plate.top))
        frame.put(shapes.plate(plate.size, plate.height // 2, self.colour(seat), INK, look.px(2)), center=plate.center)
        frame.put(self.name(seat, plate.width - look.px(16)), center=plate.center)
        stack = self._stack_box(seat, bool(odds))
        if odds:
            tag = Rect(0, 0, min(beside.width, look.px(100)), look.px(33)).move_to(topright=beside.topright)
            self.badge(frame, odds, look.px(SMALL), tag, theme.gold, theme.panel)
        # Where there is no room for the words, the chance beside a 0 says that the seat is still in.
        if count or over or (odds and beside.width < look.px(116)):
            width = min(self._chip, round(stack.height / 1.11))
            frame.put(chips.stacks(self._style, count, max(4, width), stack.size), topleft=stack.topleft)
            size = self._count if count < 10 else max(look.px(SMALL), self._count * 5 // 6)
            wide = max(beside.width - stack.width, text.width(str(count), size) + look.px(8))
            tag = Rect(0, 0, wide, min(stack.height, round(self._count * 1.3)))
            self.badge(
                frame,
                str(count),
                size,
                tag.move_to(bottomright=beside.bottomright).move(0, -look.px(2)),
                theme.text,
                theme.panel,
            )
        else:
            self._still_in(frame, Rect(beside.left, stack.top, beside.width, stack.height).inflate(0, -look.px(2)))

    def _still_in(self, frame: Frame, box: Rect) -> None:
        look, size = self.look, self.look.px(SMALL)
        one_line = text.width(_("still in"), size) + look.px(8) <= box.width
        lines = [_("still in")] if one_line else _("still in").split() if box.height >= size * 1.9 else [_("in")]
        tag = Rect(0, 0, min(box.width, look.px(128)), min(box.height, round(size * (0.4 + len(lines)))))
        tag.midbottom = box.midbottom
        frame.put(shapes.plate(tag.size, look.px(18), self.theme.panel), center=tag.center)
        for index, line in enumerate(lines):
            y = tag.centery + (index - (len(lines) - 1) / 2) * size * 0.92
            frame.put(text.line(line, size, self.theme.soft), center=(tag.centerx, y))

    def _pot(self, frame: Frame, count: int) -> None:
        look, box = self.look, self.middle
        frame.put(chips.dish(max(12, box.width)), midtop=box.midtop)
        frame.put(chips.heap(self._style, count, max(12, box.width)), midtop=box.midtop)
        size = max(look.px(SMALL), min(look.px(44), box.height // 6))
        tag = Rect(0, 0, text.width(_("Pot {count}").format(count=count), size) + size, round(size * 1.25)).move_to(
            midbottom=box.midbottom
        )
        self.badge(frame, _("Pot {count}").format(count=count), size, tag, self.theme.gold, self.theme.panel)

    def _dice_and_meanings(
        self, frame: Frame, picture: Picture[LcrState], state: LcrState, beat: Beat[LcrState] | None
    ) -> None:
        if not state.faces or (beat and beat.kind in (Kind.ROLLED, Kind.WON)):
            return
        lit = beat.event.die if beat and beat.event else state.wilds[0] if state.wilds else None
        self.lying_dice(frame, picture, state, lit, ())
        shown = {one.event.die: one for one in (*picture.done, beat) if one and one.event}
        size = self._meaning
        for index, face in enumerate(state.faces):
            x, _y = self.die_spot(index, len(state.faces))
            y = self.tray.top + self.die_size + self.look.px(14) + size / 2
            parts = [die(face, size)] if self.style.pips else []
            if index in shown and shown[index].kind in _FLIGHTS:
                giver, taker = self._ends(shown[index])
                parts.append(shapes.arrow(size, self.theme.gold, (x, y), self._place(taker)))
                other = giver if shown[index].kind is Kind.STOLE else taker
                parts.append(chips.dish(size) if other is None else self.face(other, size))
            elif index in shown:
                parts.append(icon("check" if face == "." else "cross", size * 3 // 4, WHITE))
            for place, part in enumerate(parts):
                frame.put(part, center=(x + (place - (len(parts) - 1) / 2) * size, y))

    def draw_flights(self, frame: Frame, beat: Beat[LcrState], t: float) -> None:
        if beat.kind in _FLIGHTS and not self.still:
            self._chip_in_flight(frame, beat, t)
        elif beat.event and beat.kind in _SWEEPS and not self.still and (t := t / _SWEEP_TIME[beat.kind]) < 1:
            heap = chips.heap(self._style, beat.event.amount, max(12, self.middle.width))
            start = (self.middle.centerx, self.middle.top + heap.height / 2)
            frame.put(heap, center=between(start, self._place(beat.event.seat), ease(t)))

    def _path(self, beat: Beat[LcrState]) -> Callable[[float], Point]:
        start, end = map(self._place, self._ends(beat))
        # A long pass goes round by the rim: over the pot, it would look like a C.
        far = beat.kind is not Kind.POTTED and math.dist(start, end) > self.look.px(800)
        curve = partial(arc, start, end, self.layout.table.center, -self.look.px(260) if far else self.look.px(300))
        room = self.layout.table.inflate(-self.look.px(90), -self.look.px(150)).unionall(
            [Rect(start, (1, 1)), Rect(end, (1, 1))]
        )
        return lambda t: Rect(curve(t), (0, 0)).clamp(room).topleft

    def _trail(self, frame: Frame, beat: Beat[LcrState]) -> None:
        """Beads from seat to seat, and an arrow at whoever gets the chip."""
        if self._beads[0] is not beat:
            look, path, beads = self.look, self._path(beat), Frame()
            ends = [self.middle if end is None else self.layout.seats[end] for end in self._ends(beat)]
            clear = [box.inflate(look.px(44), look.px(44)) for box in ends]
            spots: list[Point] = []
            for spot in (path(step / 60) for step in range(60)):
                apart = not spots or math.dist(spot, spots[-1]) > look.px(32)
                if apart and not any(box.collidepoint(spot) for box in clear):
                    spots.append(spot)
            *trail, tip = spots or [path(0.5)]
            for spot in trail:
                beads.put(shapes.disc(look.px(14), self.theme.gold), center=spot)
            beads.put(shapes.arrow(look.px(66), WHITE, tip, ends[1].center), center=tip)
            self._beads = (beat, beads)
        frame += self._beads[1]

    def _chip_in_flight(self, frame: Frame, beat: Beat[LcrState], t: float) -> None:
        look, giver, path = self.look, self._ends(beat)[0], self._path(beat)
        x, y = path(ease(t))
        lift = math.sin(math.pi * t)
        piece = chips.chip(self._style, beat.after.state.chips[giver], self._flying)
        width = self._chip + (self._flying - self._chip) * lift
        frame.put(shapes.glow((self._chip, self._chip // 2), (0, 0, 0), 120), center=(x, y + self._chip * 0.3))
        frame.put(resized(piece, width, width * piece.height / piece.width), center=(x, y - lift * look.px(36)))

    def targets(self, picture: Picture[LcrState]) -> dict[str, list[Rect]]:
        if not (picture.ask and isinstance(picture.ask.prompt, Choose)):
            return {}
        return {move: [self.layout.seats[Move.parse(move).seat]] for move in picture.ask.prompt.moves}

    def draw_choice(self, sheet: Sheet, picture: Picture[LcrState], ask: Ask, answers: Answers) -> None:
        look, area, moves = self.look, self.buttons, list(self.targets(picture))
        index = moves.index(ask.suggestion)
        seat = Move.parse(ask.suggestion).seat
        middle = area.move_to(width=min(look.em(520), area.width - 2 * look.px(110))).move_to(center=area.center)
        label = _("Take from {name}").format(name=self.company.names[seat])
        size = min(look.em(38), area.height * 5 // 8)
        draw_button(sheet.frame, look, middle, look.theme.gold, label, partial(self.face, seat), size)
        sheet.controls.append(Control(ask.suggestion, middle, partial(answers.play, ask.suggestion)))
        sheet.frame.append(focus_ring(look, middle))
        for name, step in (("left", -1), ("right", 1)):
            spot = area.move_to(width=look.px(84)).move_to(
                centerx=area.centerx + step * (middle.width // 2 + look.px(66))
            )
            other = moves[(index + step) % len(moves)]
            button_row(sheet, spot, [Spec(name, "", name, partial(answers.steer, other))], "")
        for move, spots in self.targets(picture).items():
            sheet.controls += [Control(f"table {move}", spot, partial(answers.play, move)) for spot in spots]

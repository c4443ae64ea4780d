"""The middle of the table in the llama row, and the choice to roll or sit out."""

from functools import partial

from pygame import Rect

from game.advice.games.row_chances import chances
from game.language import _
from game.play.feed import Ask
from game.rules import Choose, Event, Kind, RowState, lama_row
from game.rules.cards import CARDS, HIDDEN
from game.rules.core import Die
from game.rules.moves import Move, Verb
from game.ui.art import cards, shapes, text
from game.ui.art.acting import Act
from game.ui.art.frame import Frame
from game.ui.art.pictures import dimmed
from game.ui.art.theme import SMALL
from game.ui.table import acting
from game.ui.table.buttons import Answers, Spec, button_row
from game.ui.table.dice_set import DiceSet
from game.ui.table.motion import stagger
from game.ui.table.picture import Company, Picture, Style
from game.ui.table.prompts import roll_target
from game.ui.widgets.boxes import Control, Sheet
from game.words.terms import percent_sign

from .lama_board import LamaBoard, offered

_MIDDLE = (830, 128)
_BUST_STARTS = 0.3


def _swept(t: float, row: str, card: str) -> float:
    """How far a card of the row has come on its way to a player who has bust."""
    return stagger((t - _BUST_STARTS) / (1 - _BUST_STARTS), row.index(card), len(row), 0.35)


class RowBoard(LamaBoard[RowState]):
    def __init__(self, company: Company, style: Style, dice: DiceSet) -> None:
        super().__init__(company, style, dice, _MIDDLE)

    def _slot_of(self, card: str) -> Rect:
        return self.slot(CARDS.index(card), len(CARDS))

    def face_up(self, state: RowState, seat: int) -> str:
        sitting_out = state.playing and seat in state.quit
        return HIDDEN * len(state.hands[seat]) if sitting_out else state.hands[seat]

    def next_seat(self, state: RowState) -> int:
        return lama_row.next_to_play(state) if state.playing else state.turn

    def waiting_dice(self, picture: Picture[RowState]) -> tuple[Die, ...]:
        return lama_row.DICE if picture.state.playing and not picture.state.faces else ()

    def reactions(self, picture: Picture[RowState]) -> dict[int, Act]:
        sitting_out = picture.state.quit if picture.state.playing else ()
        return super().reactions(picture) | dict.fromkeys(sitting_out, acting.DOZING)

    def discard_spot(self, picture: Picture[RowState], event: Event[RowState]) -> Rect:
        """Under the die that it matched."""
        height = self.layout.die_size // 2
        x, y = self.tray.spots(picture)[event.die or 0]
        return Rect(0, 0, cards.lying_width(height), height).move_to(midbottom=(x, y))

    def draw_middle(self, frame: Frame, picture: Picture[RowState]) -> None:
        beat = picture.beat
        row = picture.state.row
        if beat and (self.still or beat.kind in (Kind.TOOK_CARD, Kind.DEALT)) and beat.kind is not Kind.ROLLED:
            row = beat.after.state.row
        elif picture.kind is Kind.BUST:
            row = "".join(card for card in row if _swept(picture.progress, row, card) <= 0)
        takes = offered(picture, Verb.TAKE)
        for card in CARDS:
            slot = self._slot_of(card)
            if card in takes:
                halo = slot.inflate(self.look.px(12), self.look.px(12))
                frame.put(shapes.plate(halo.size, self.look.px(16), self.look.theme.gold), center=slot.center)
            if card not in row:
                self.draw_empty(frame, slot)
            elif takes and card not in takes:
                frame.put(dimmed(cards.lying(card, slot.height)), center=slot.center)
            else:
                frame.put(cards.lying(card, slot.height), center=slot.center)

    def draw_flights(self, frame: Frame, picture: Picture[RowState]) -> None:
        super().draw_flights(frame, picture)
        event = picture.beat.event if picture.beat else None
        if event is None or event.kind not in (Kind.TOOK_CARD, Kind.BUST) or self.still:
            return
        hand = event.after.hands[event.seat]
        spots = self.hand_spots(event.seat, hand)
        for card in event.card:
            progress = _swept(picture.progress, event.card, card) if event.kind is Kind.BUST else picture.progress
            if progress > 0:
                self.fly(frame, card, self._slot_of(card), spots[hand.index(card)], progress)

    def spots_for(self, state: RowState, move: Move) -> list[Rect]:
        return [self._slot_of(move.card)] if move.verb == Verb.TAKE else super().spots_for(state, move)

    def draw_choice(self, sheet: Sheet, picture: Picture[RowState], ask: Ask, answers: Answers) -> None:
        assert isinstance(ask.prompt, Choose)
        if Verb.ROLL not in ask.prompt.moves:
            super().draw_choice(sheet, picture, ask, answers)
            return
        look = self.look
        area = self.roll_box
        if picture.coached:
            area.height = min(area.height, self.layout.buttons.top - look.px(16) - area.top)
            self._draw_chances(sheet.frame, picture)
        sit_out = area.move_to(width=max(look.px(130), area.width // 4)).move_to(right=area.right)
        roll = area.move_to(width=max(8, sit_out.left - area.left - look.px(24)))
        roll_target(sheet.frame, self, ask.seat, roll, ask.countdown, focused=ask.suggestion == Verb.ROLL)
        sheet.controls.append(Control(Verb.ROLL, roll, partial(answers.play, Verb.ROLL)))
        label = self.text.move_label(Move(Verb.QUIT))
        button_row(sheet, sit_out, [Spec(Verb.QUIT, label, None, partial(answers.play, Verb.QUIT))], ask.suggestion)

    def _draw_chances(self, frame: Frame, picture: Picture[RowState]) -> None:
        """The coach's exact chances for a roll."""
        look = self.look
        area = self.layout.buttons
        found = chances(picture.view)
        shares = (
            (_("Discard"), found.discard),
            (_("Take"), found.take),
            (_("Bust"), found.bust),
            (_("3 llamas"), found.three_llamas),
        )
        width = min(look.px(220), area.width // len(shares))
        for index, (name, chance) in enumerate(shares):
            box = area.move_to(width=width - look.px(8))
            box.centerx = round(area.centerx + (index - (len(shares) - 1) / 2) * width)
            frame.put(shapes.plate(box.size, look.px(18), look.theme.panel), center=box.center)
            frame.put(
                text.line(name, look.px(SMALL), look.theme.soft), center=(box.centerx, box.top + box.height * 0.26)
            )
            figure = text.line(percent_sign(f"{round(100 * chance, 1):g}"), look.px(38), look.theme.gold)
            frame.put(figure, center=(box.centerx, box.top + box.height * 0.72))

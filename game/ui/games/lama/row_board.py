"""The middle of the table in the llama row, and the choice to roll or sit out."""

from functools import lru_cache, partial

from pygame import Rect

from game.advice.games.row_chances import chances
from game.play.feed import Ask
from game.play.setup import Setup
from game.rules import Choose, Event, Kind, RowState, lama_row
from game.rules.cards import CARDS, HIDDEN
from game.rules.core import Die
from game.rules.moves import Move, Verb
from game.rules.views import View
from game.ui.art import cards, shapes
from game.ui.art.animals.acting import Act
from game.ui.art.frame import Frame, Kept
from game.ui.art.pictures import dimmed
from game.ui.table import acting
from game.ui.table.buttons import Answers
from game.ui.table.dice_set import DiceSet
from game.ui.table.layout.layout import Layout, Needs
from game.ui.table.motion import stagger
from game.ui.table.playback.picture import Picture, Style
from game.ui.table.prompts import roll_target
from game.ui.widgets.boxes import Control, Sheet
from game.words.games.lama import RowText
from game.words.language import _

from . import choice, coach
from .board import LamaBoard, offered
from .coach import Speech
from .costs import draw_cross, draw_offers, draw_points
from .flights import fly
from .row_chances import draw_chances, draw_miss

NEEDS = Needs(cards=True, middle=(770, 120), buttons=True)
_BUST_STARTS = 0.5
"""Of its beat; until then the dice and the row lie still, to show what went wrong."""
_BUST_ENDS = 0.9
_MISS = 62
_OVER_THE_FAN = 26
"""No card stands up out of it before the roll."""
_AT_STAKE = (255, 84, 72)


def _arrived(event: Event[RowState], card: str, t: float) -> float:
    """How far a card of the row has come on its way to the player."""
    if event.kind is not Kind.BUST:
        return t
    return stagger((t - _BUST_STARTS) / (_BUST_ENDS - _BUST_STARTS), event.card.index(card), len(event.card), 0.35)


class RowBoard(LamaBoard[RowState]):
    text: RowText

    def __init__(self, setup: Setup, style: Style, dice: DiceSet, layout: Layout) -> None:
        super().__init__(setup, style, dice, layout)
        self._chances = Kept(self._draw_chances)
        self._miss = Kept(self._draw_miss)
        self._warning = lru_cache(1)(self.text.guide.warning)

    def slot_of(self, card: str) -> Rect:
        middle = self.layout.middle
        height = max(8, middle.height)
        centre = (middle.left + middle.width * (CARDS.index(card) + 0.5) / len(CARDS), middle.centery)
        return Rect(0, 0, cards.lying_width(height), height).move_to(center=centre)

    def face_up(self, state: RowState, seat: int) -> str:
        sitting_out = seat in state.quit and not state.winners
        return HIDDEN * len(state.hands[seat]) if sitting_out else state.hands[seat]

    def awaits_dice(self, state: RowState) -> bool:
        return state.rolling

    def next_seat(self, state: RowState) -> int:
        return lama_row.next_to_play(state) if state.playing else state.turn

    def waiting_dice(self, picture: Picture[RowState]) -> tuple[Die, ...]:
        return lama_row.DICE if picture.state.playing and not picture.state.faces else ()

    def reactions(self, picture: Picture[RowState]) -> dict[int, Act]:
        sitting_out = picture.state.quit if picture.state.playing else ()
        return super().reactions(picture) | dict.fromkeys(sitting_out, acting.DOZING)

    def discard_spot(self, picture: Picture[RowState], event: Event[RowState]) -> Rect:
        """Into the die that it matched."""
        height = self.layout.die_size // 2
        return Rect(0, 0, cards.card_width(height), height).move_to(center=self.die_centre(picture, event.die or 0))

    def news(self, picture: Picture[RowState]) -> Speech | None:
        event = picture.event
        if event and event.kind is Kind.BUST:
            return Speech(coach.SORRY, self.text.guide.bust(event), _("No match!"))
        warning = self._warning(picture.state) if picture.ask else ""
        if warning:
            return Speech(coach.SORRY, warning, _("Last one in!"))
        return super().news(picture)

    def draw_middle(self, frame: Frame, picture: Picture[RowState]) -> None:
        beat = picture.beat
        row = picture.state.row
        busting = picture.kind is Kind.BUST
        if beat and beat.event and busting and not self.still:
            row = "".join(card for card in row if _arrived(beat.event, card, picture.progress) <= 0)
        elif beat and (self.still or beat.kind in (Kind.TOOK_CARD, Kind.DEALT)) and beat.kind is not Kind.ROLLED:
            row = beat.after.state.row
        takes = offered(picture, Verb.TAKE)
        at_stake = busting or bool(picture.ask and self._warning(picture.state))
        for card in CARDS:
            slot = self.slot_of(card)
            if card not in row:
                self.draw_empty(frame, slot)
                continue
            if card in takes or at_stake:
                halo = slot.inflate(self.look.px(12), self.look.px(12))
                colour = _AT_STAKE if at_stake else self.look.theme.gold
                frame.put(shapes.plate(halo.size, self.look.px(16), colour), center=slot.center)
            lying = cards.lying(card, slot.height)
            frame.put(dimmed(lying) if takes and card not in takes else lying, center=slot.center)

    def draw_dice(self, frame: Frame, picture: Picture[RowState]) -> None:
        super().draw_dice(frame, picture)
        if picture.kind is Kind.BUST:
            size = self.layout.die_size * 2 // 5
            for die in range(len(picture.dice)):
                x, y = self.die_centre(picture, die)
                draw_cross(frame, size, (x + size * 0.8, y + size * 0.9))

    def draw_growing(self, frame: Frame, picture: Picture[RowState], event: Event[RowState]) -> None:
        t = picture.progress
        if event.kind is Kind.BUST and t < _BUST_STARTS:
            self.hands.draw_fan(frame, picture.state.hands[event.seat], playable="")
            return
        hand = event.after.hands[event.seat]
        coming = {hand.rindex(card): card for card in event.card}
        for place, held in enumerate(self.hands.fan.spread(hand)):
            if place not in coming or _arrived(event, held.card, t) >= 1:
                frame.put(self.hands.fan.picture(held), center=held.box.center)

    def draw_flights(self, frame: Frame, picture: Picture[RowState]) -> None:
        super().draw_flights(frame, picture)
        event = picture.event
        if event is None or event.kind not in (Kind.TOOK_CARD, Kind.BUST) or self.still:
            return
        hand = event.after.hands[event.seat]
        fan = self.hands.fan.spread(hand)
        for card in event.card:
            progress = _arrived(event, card, picture.progress)
            if 0 < progress < 1:
                fly(frame, self.look, card, self.slot_of(card), fan[hand.rindex(card)].box, progress)

    def draw_choice(self, sheet: Sheet, picture: Picture[RowState], ask: Ask, answers: Answers) -> None:
        assert isinstance(ask.prompt, Choose)
        if Verb.ROLL in ask.prompt.moves:
            self._draw_roll_or_sit_out(sheet, picture, ask, answers)
            return
        takes = {Move.parse(move).card: move for move in ask.prompt.moves if Move.parse(move).verb == Verb.TAKE}
        for card in picture.state.row:
            slot = self.slot_of(card)
            if card in takes:
                self._draw_take(sheet, picture, takes[card], answers, takes[card] == ask.suggestion)
            else:
                why = self.text.guide.why_not_take(picture.state)
                refuse = partial(self.refuse, picture.state, ask, answers, why, slot)
                sheet.controls.append(Control(f"table why row {card}", slot, refuse))
        super().draw_choice(sheet, picture, ask, answers)

    def _draw_take(self, sheet: Sheet, picture: Picture[RowState], move: str, answers: Answers, focused: bool) -> None:
        card = Move.parse(move).card
        slot = self.slot_of(card)
        price = self.text.guide.price(picture.state, move)
        assert price
        draw_points(sheet.frame, self.look, price.points, slot.midtop)
        if focused:
            choice.draw_pointer(sheet.frame, self.look, slot.move(0, slot.height // 5))
        choice.card_controls(sheet, move, [slot], partial(answers.play, move))
        for die, face in enumerate(picture.state.faces):
            if face == card:
                self.wire(sheet, picture, die, partial(answers.play, move))

    def _draw_roll_or_sit_out(self, sheet: Sheet, picture: Picture[RowState], ask: Ask, answers: Answers) -> None:
        look = self.look
        advised = picture.hint.move if picture.hint else ""
        lit = ask.suggestion if answers.steering or advised == Verb.ROLL or ask.suggestion != Verb.ROLL else ""
        box = self.roll_box
        box.height += look.px(_OVER_THE_FAN)
        strip = box.move_to(height=min(look.em(_MISS), box.height // 3), top=box.top - look.px(12))
        self._miss(sheet.frame, picture.state, strip)
        box = box.move_to(height=max(8, box.bottom - strip.bottom - look.px(12))).move_to(bottom=box.bottom)
        roll_target(sheet.frame, self, ask.seat, box, ask.countdown, focused=lit == Verb.ROLL, up=picture.up)
        sheet.controls.append(Control(Verb.ROLL, box, partial(answers.play, Verb.ROLL)))
        sit_out = choice.plain_offer(self.text, picture.state, Verb.QUIT, partial(answers.play, Verb.QUIT))
        draw_offers(sheet, self.layout.buttons, [sit_out], lit)
        if advised == Verb.QUIT:
            button = sheet.controls[-1].rect
            choice.draw_pointer(
                sheet.frame, look, Rect(button.right - look.px(40), button.top - look.px(90), 1, look.px(130))
            )
        if picture.coached and len(self.layout.asides) > 1:
            self._chances(sheet.frame, picture.view)

    def _draw_miss(self, frame: Frame, state: RowState, strip: Rect) -> None:
        miss = self.text.guide.miss(state)
        if miss:
            room = self.layout.middle
            draw_miss(frame, self.look, strip.move_to(left=room.left, width=room.width), miss)

    def _draw_chances(self, frame: Frame, view: View[RowState]) -> None:
        draw_chances(frame, self.look, self.layout.asides[1], chances(view))

"""What both ways to play Lama Dice have on the table: hands, score chips, the lines from the dice, and the llama."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.people.teams import Up
from game.play.feed import Ask
from game.play.setup import Setup
from game.rules import Choose, Event, Kind
from game.rules.cards import CARDS, DISCARD_MOVES, HIDDEN, L
from game.rules.moves import Move, Verb
from game.ui.art import cards, chips, shapes
from game.ui.art.animals.acting import Act
from game.ui.art.dice.throw.ground import middle as die_middle
from game.ui.art.frame import Frame, Kept
from game.ui.art.shapes import Point
from game.ui.table import acting
from game.ui.table.board import Board
from game.ui.table.buttons import RUN, Answers
from game.ui.table.dice_set import DiceSet
from game.ui.table.layout import spaces
from game.ui.table.layout.layout import Layout
from game.ui.table.playback.picture import Picture, Style
from game.ui.widgets.boxes import Control, Sheet
from game.words.captions import Teller
from game.words.games.lama import LamaText
from game.words.language import _

from . import burden, choice, coach, flights
from .coach import Coach, Speech
from .costs import draw_cross, draw_offers
from .fan import Held
from .hands import Hands
from .lines import draw_payments

_FLIPS_AFTER_THE_THROW = 0.65
_PUT_DOWN = 0.4
"""Of a change of turn: by now one hand is back on the felt, and the next is picked up."""
_GOOD_NEWS = (Kind.DISCARDED, Kind.THREE_LLAMAS, Kind.RETURNED_CHIP, Kind.WENT_OUT)
_BAD_NEWS = (Kind.BUST, Kind.PASSED, Kind.TOOK_CARD)
_FEELINGS_LAST = 1.0


def offered(picture: Picture[L], verb: Verb) -> str:
    """The cards that a person may discard, or take, just now."""
    if not (picture.ask and isinstance(picture.ask.prompt, Choose)):
        return ""
    moves = [Move.parse(move) for move in picture.ask.prompt.moves]
    return "".join(move.card for move in moves if move.verb == verb)


class LamaBoard(Board[L]):
    text: LamaText[L]

    def __init__(self, setup: Setup, style: Style, dice: DiceSet, layout: Layout) -> None:
        super().__init__(setup, style, dice, layout)
        self.hands = Hands(self.look, self.layout)
        self.coach = Coach(self.look, self.layout.asides[0]) if self.layout.asides else None
        self._marks = Kept(self._draw_marks)
        self._teller = Teller(setup.game, self.cast.teams)
        self._refused: tuple[tuple[int, L], str, Rect] | None = None
        """The ask and the position at which a card was tapped in vain, the reason, and where the card is."""

    # What each way to play adds.

    def draw_middle(self, frame: Frame, picture: Picture[L]) -> None:
        raise NotImplementedError

    def discard_spot(self, picture: Picture[L], event: Event[L]) -> Rect:
        raise NotImplementedError

    def face_up(self, state: L, seat: int) -> str:
        """A hand as it lies on the table."""
        return state.hands[seat]

    def awaits_dice(self, state: L) -> bool:
        return not state.faces

    def news(self, picture: Picture[L]) -> Speech | None:
        """What the llama makes of the moment, besides its advice."""
        if picture.kind in (Kind.THREE_LLAMAS, Kind.WENT_OUT):
            return Speech(coach.CHEERING)
        just_dealt = any(event.kind is Kind.DEALT for event in picture.last_turn)
        aim = _("Get rid of your cards! The fewest points wins.")
        if just_dealt and picture.state.round == 1 and picture.ask and self.coach and self.coach.can_say(aim):
            return Speech(coach.CALM, aim)
        return None

    def warm_up(self) -> Iterator[object]:
        yield from self.hands.warm_up()
        for card in CARDS + HIDDEN:
            yield cards.lying(card, self.layout.middle.height)
        for mood in (coach.CALM, coach.SORRY, coach.CHEERING):
            if self.coach:
                yield self.coach.alone(mood) if mood == coach.CHEERING else self.coach.picture(mood)
        yield from choice.warm_up(self.look, self.layout.buttons)
        for seat in range(len(self.players)):
            self.draw_owner(Frame(), seat, frozenset())
            yield None
        yield [chips.chip(colour, 0, self.look.px(flights.FLYING_CHIP)) for colour in ("white", "black")]

    @property
    def roll_box(self) -> Rect:
        tray = self.layout.tray
        box = tray.move_to(height=min(self.hands.fan.room.top - tray.top, self.look.px(210)))
        box = box.move_to(width=min(tray.width, self.look.px(560))).move_to(centerx=tray.centerx)
        return box.inflate(-self.look.px(24), -self.look.px(28))

    @property
    def pad_box(self) -> Rect:
        """Under the dice, where there is more room than under the hand, which meanwhile stays on the felt."""
        layout = self.layout
        box = layout.buttons.move_to(width=self.look.px(900)).move_to(
            midtop=layout.tray.move(0, self.look.px(8)).midbottom
        )
        return spaces.widest(layout.taken, box)

    def draw_empty(self, frame: Frame, slot: Rect) -> None:
        """A dent in the felt, which nobody would take for a card."""
        size = min(slot.size) // 3
        frame.put(shapes.disc(size, self.look.theme.well), center=slot.center)

    def counts(self, picture: Picture[L]) -> tuple[int, ...]:
        beat = picture.beat
        if beat and (beat.kind is Kind.RETURNED_CHIP or (self.still and beat.kind is Kind.PASSED)):
            return beat.after.state.scores
        return picture.state.scores

    def reactions(self, picture: Picture[L]) -> dict[int, Act]:
        acts = {}
        for beat in (*picture.done, picture.beat):
            if beat and beat.event and picture.age(beat) < _FEELINGS_LAST:
                if beat.kind in _GOOD_NEWS:
                    acts[beat.event.seat] = acting.hopping(acting.CHEERING, picture.clock - beat.starts)
                elif beat.kind in _BAD_NEWS:
                    acts[beat.event.seat] = acting.SLUMPED
        return acts

    def draw_felt(self, frame: Frame, picture: Picture[L]) -> None:
        for place, score in zip(self.layout.places, self.counts(picture), strict=True):
            assert place.purse
            flights.draw_purse(frame, place.purse, score)
        if picture.kind is Kind.WON or picture.interlude:
            return
        self.draw_middle(frame, picture)
        self._draw_hands(frame, picture)
        speech = self._speech(picture)
        if speech and self.coach:
            t = picture.progress
            hops = speech.mood == coach.CHEERING and not self.still
            self.coach.draw(frame, speech, abs(math.sin(t * math.pi * 3)) * (1 - t) * self.look.px(24) if hops else 0)

    def holder(self, state: L) -> int | None:
        """Who has picked their cards up."""
        throws_real_dice = self.setup.real_dice and not self.players[state.turn].bot
        if not state.playing or (throws_real_dice and self.awaits_dice(state)):
            return None
        return state.turn

    def fanned(self, picture: Picture[L]) -> tuple[Held, ...]:
        return self.hands.fan.spread(picture.state.hands[picture.state.turn], offered(picture, Verb.DISCARD))

    def _draw_hands(self, frame: Frame, picture: Picture[L]) -> None:
        state = picture.state
        after = picture.beat.after.state if picture.beat else state
        if self.still and picture.kind not in (Kind.ROLLED, Kind.ROUND_ENDED):
            state = after
        elif picture.kind is Kind.DEALT:
            return
        holder = self.holder(state)
        coming = self.holder(after)
        if picture.kind is Kind.DEALT:
            holder = None
            coming = None
        elif picture.kind is Kind.TURN and picture.done and picture.done[-1].kind is Kind.DEALT:
            holder = None
        for seat in range(state.seats):
            if seat not in (holder, coming):
                self.hands.draw_lying(frame, seat, self.face_up(state, seat))
        if holder == coming and holder is not None:
            self._draw_fan(frame, picture, self.face_up(state, holder), self.face_up(after, holder))
            return
        t = 1.0 if self.still else picture.progress
        if holder is not None:
            self.hands.draw_lifted(frame, holder, self.face_up(state, holder), 1 - t / _PUT_DOWN)
        if coming is not None:
            shown = state if picture.kind is Kind.ROLLED else after
            self.hands.draw_lifted(frame, coming, self.face_up(shown, coming), (t - _PUT_DOWN) / (1 - _PUT_DOWN))

    def _draw_fan(self, frame: Frame, picture: Picture[L], before: str, after: str) -> None:
        event = picture.event
        if event is None:
            judged = bool(picture.state.faces) and HIDDEN not in before and not self.players[picture.state.turn].bot
            playable = offered(picture, Verb.DISCARD)
            later = "".join(Move.parse(move).card for move in self.run(picture))
            stuck = not any(note.pay for note in self.text.guide.notes(picture.state))
            self.hands.draw_fan(frame, before, playable if judged and (playable or stuck) else None, later)
        elif self.still:
            self.hands.draw_fan(frame, before)
        elif event.kind is Kind.DISCARDED:
            self.hands.draw_without(frame, before, max(0, before.find(event.card)))
        elif event.kind is Kind.ROLLED and before != after:
            t = max(0.0, (picture.progress - _FLIPS_AFTER_THE_THROW) / (1 - _FLIPS_AFTER_THE_THROW))
            self.hands.draw_turning(frame, before, after, t)
        elif event.kind is Kind.QUIT:
            self.hands.draw_turning(frame, before, after, min(1.0, picture.progress * 2))
        elif event.kind in (Kind.TOOK_CARD, Kind.BUST):
            self.draw_growing(frame, picture, event)
        else:
            self.hands.draw_fan(frame, before)
        self.draw_under_hand(frame, picture)

    def draw_growing(self, frame: Frame, picture: Picture[L], event: Event[L]) -> None:
        """The fan of a player who is taking cards."""

    def draw_under_hand(self, frame: Frame, picture: Picture[L]) -> None:
        """Whose cards they are, unless buttons need the place."""
        prompt = picture.waiting_for
        seat = picture.state.turn
        choosing = isinstance(prompt, Choose) and picture.live and not self.players[seat].bot
        if picture.state.hands[seat] and not choosing:
            self.draw_owner(frame, seat, picture.up)

    def draw_owner(self, frame: Frame, seat: int, up: Up) -> None:
        owner = self.cast.player(seat, up)
        choice.draw_owner(frame, self.look, self.layout.buttons, owner, self.cast.name(seat, up))

    def _speech(self, picture: Picture[L]) -> Speech | None:
        if picture.ask and self._refused and self._refused[0] == (picture.ask.number, picture.state):
            return Speech(coach.SORRY, self._refused[1])
        if picture.hint:
            move = self.text.advised(Move.parse(picture.hint.move), self.cast.teams)
            return Speech(coach.CALM, self._teller.advice(picture.hint), move)
        return self.news(picture)

    def caption(self, picture: Picture[L]) -> str:
        """The llama's words, if its bubble is too small for them."""
        speech = self._speech(picture)
        if speech and speech.words and not (self.coach and self.coach.can_say(speech.words)):
            return speech.words
        if picture.hint and picture.ask and isinstance(picture.ask.prompt, Choose):
            return self.text.instruction(picture.state, picture.ask.prompt)
        return ""

    def draw_dice(self, frame: Frame, picture: Picture[L]) -> None:
        event = picture.event
        if picture.kind is not Kind.TURN:  # the next hand is on its way across
            self.tray.draw_lying(frame, picture, event.die if event else None, picture.state.spent)

    def die_centre(self, picture: Picture[L], die: int) -> Point:
        return die_middle(self.tray.spots(picture)[die], self.layout.die_size)

    def draw_flights(self, frame: Frame, picture: Picture[L]) -> None:
        event = picture.event
        t = picture.progress
        if event is None or self.still:
            return
        if event.kind is Kind.DISCARDED:
            hand = picture.state.hands[event.seat]
            start = self.hands.fan.spread(hand)[max(0, hand.find(event.card))].box
            flights.fly(frame, self.look, event.card, start, self.discard_spot(picture, event), t, HIDDEN in hand)
        elif event.kind is Kind.DEALT:
            flights.draw_deal(frame, self.look, self.layout, self.hands, event.after, t)
        elif event.kind in flights.CHIP_MOVES:
            flights.draw_chip(frame, self.look, self.layout, event, t)

    def load(self, picture: Picture[L], seat: int) -> float:
        return 0 if picture.winners else burden.sag(picture.state.scores[seat], picture.state.limit)

    def _draw_marks(self, frame: Frame, state: L) -> None:
        guide = self.text.guide
        for mark, seats in ((burden.stop_sign, guide.near_the_end(state)), (burden.cup, guide.winning(state))):
            for seat in seats:
                purse = self.layout.places[seat].purse
                assert purse
                frame.put(mark(self.layout.head * 2 // 5, self.look.theme), midbottom=purse.midtop)

    def draw_tags(self, frame: Frame, picture: Picture[L]) -> None:
        if picture.state.playing:
            self._marks(frame, picture.state)
        beats = [*picture.done, picture.beat] if self.still else picture.done
        for beat in beats:
            if beat and beat.event and beat.kind in flights.CHIP_MOVES and picture.kind is not Kind.WON:
                flights.draw_change(frame, self.look, self.layout, beat.event)

    def run(self, picture: Picture[L]) -> tuple[str, ...]:
        if not offered(picture, Verb.DISCARD) or HIDDEN in picture.state.hands[picture.state.turn]:
            return ()
        run = self.text.guide.play_all(picture.state)
        return run if len(run) > 1 else ()

    def refuse(self, state: L, ask: Ask, answers: Answers, words: str, card: Rect) -> None:
        self._refused = ((ask.number, state), words, card)
        answers.say(words)

    def draw_choice(self, sheet: Sheet, picture: Picture[L], ask: Ask, answers: Answers) -> None:
        assert isinstance(ask.prompt, Choose)
        state = picture.state
        run = self.run(picture)
        focus = RUN if answers.on_run else ask.suggestion
        fan = self.fanned(picture)
        self.draw_wires(sheet.frame, picture)
        guide = self.text.guide
        for link in (*guide.misfit_links(state), *guide.later_links(state), *guide.links(state)):
            card = fan[link.place].card
            move = DISCARD_MOVES[card]
            explain = partial(self._explain, picture, ask, answers, card)
            self.wire(sheet, picture, link.die, partial(answers.play, move) if move in ask.prompt.moves else explain)
        choice.hand_controls(sheet, fan, ask.prompt.moves, answers, partial(self._explain, picture, ask, answers))
        choice.mark_cards(sheet.frame, self.look, fan, run if answers.on_run else (ask.suggestion,))
        if self._refused and self._refused[0] == (ask.number, state):
            draw_cross(sheet.frame, self.look.px(52), self._refused[2].midtop)
        offers = [choice.run_offer(run, answers.play_run)] if run and answers.play_run else []
        for move in ask.prompt.moves:
            if not Move.parse(move).card:
                offers.append(choice.plain_offer(self.text, state, move, partial(answers.play, move)))
        # While a card can be played, Pass never takes the place where a finger expects Play all.
        draw_offers(sheet, self.layout.buttons, offers, focus, places=2 if offered(picture, Verb.DISCARD) else 1)
        if not offers:
            self.draw_owner(sheet.frame, ask.seat, picture.up)

    def draw_wires(self, frame: Frame, picture: Picture[L]) -> None:
        dice = [self.die_centre(picture, die) for die in range(len(picture.dice))]
        fan = self.fanned(picture)
        draw_payments(frame, self.look, self.text.guide, picture.state, fan, dice, self.layout.die_size)

    def wire(self, sheet: Sheet, picture: Picture[L], die: int, action: Callable[[], object]) -> None:
        """A tap on a die does what one on its card would."""
        size = self.layout.die_size
        box = Rect(0, 0, size, size).move_to(center=self.die_centre(picture, die))
        sheet.controls.append(Control(f"table die {die}", box, action))

    def _explain(self, picture: Picture[L], ask: Ask, answers: Answers, card: str) -> None:
        alike = [held.showing for held in self.fanned(picture) if held.card == card]
        guide = self.text.guide
        # A lesson may want the cards in another order than Play all does.
        words = guide.why_not(picture.state, card) if answers.play_run else guide.note(picture.state, card).words
        self.refuse(picture.state, ask, answers, words, alike[-1])

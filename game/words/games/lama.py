"""Both ways to play Lama Dice, in words."""

from collections.abc import Sequence
from types import MappingProxyType

from game.play.story import Award
from game.rules import Choose, Event, Kind, PileState, RowState, lama_pile
from game.rules.cards import BLACK_CHIP, LLAMA, L
from game.rules.moves import Move, Verb
from game.words import formats
from game.words.language import N_, _, ngettext, pgettext
from game.words.terms import Names

from . import lama_pages
from .lama_guide import Guide
from .lesson import Lesson
from .pile_guide import PileGuide
from .row_guide import RowGuide
from .text import GameText, Rule

_CAPTIONS = {
    Kind.DEALT: N_("Round {round}: six cards each"),
    Kind.DISCARDED: N_("{who} discards a {card}"),
    Kind.STOPPED: N_("{who} stops there"),
    Kind.PASSED: N_("{who} passes and takes a white chip: 1 point"),
    Kind.TURNED_UP: N_("Everyone passed, so a {card} is turned up"),
    Kind.QUIT: N_("{who} sits out the round"),
    Kind.THREE_LLAMAS: N_("{who} rolls three llamas"),
    Kind.RETURNED_CHIP: N_("{who} returns a white chip: 1 point off"),
    Kind.TOOK_CARD: N_("{who} takes the {card} from the row"),
    Kind.BUST: N_("{who} takes the whole row"),
    Kind.WENT_OUT: N_("{who} has no cards left"),
    Kind.ROUND_ENDED: N_("Round {round} is over"),
}
# A llama has sentences of its own, since in other languages it takes other articles than a number does.
_LLAMA_CAPTIONS = {
    Kind.DISCARDED: N_("{who} discards a llama"),
    Kind.TURNED_UP: N_("Everyone passed, so a llama is turned up"),
    Kind.TOOK_CARD: N_("{who} takes the llama from the row"),
}


class LamaText(GameText[L]):
    guide: Guide[L]
    offers_practice = True
    options = MappingProxyType(lama_pages.OPTIONS)
    chart_heading = N_("Points, turn by turn: lower is better")
    headlines = MappingProxyType(
        # Translators: no die matched, so the player takes the whole row of cards.
        {Kind.THREE_LLAMAS: N_("Three llamas!"), Kind.BUST: N_("No match!"), Kind.WENT_OUT: N_("No cards left!")}
    )
    bad_news = (Kind.BUST,)
    notable = (Kind.TURNED_UP, Kind.RETURNED_CHIP, Kind.ROUND_ENDED)
    # Translators: a button, which marks the youngest player as the one who starts.
    goes_first = N_("Youngest: goes first")
    chosen_starter = N_("The player with the flag starts every game. Give it to the youngest.")

    def caption(self, event: Event[L], names: Names) -> str:
        if event.card == LLAMA and event.kind in _LLAMA_CAPTIONS:
            words = _(_LLAMA_CAPTIONS[event.kind])
        elif event.kind is Kind.RETURNED_CHIP and event.amount == BLACK_CHIP:
            words = _("{who} returns a black chip: 10 points off")
        elif event.kind is Kind.THREE_LLAMAS and not event.after.scores[event.seat]:
            words = _("{who} rolls three llamas, and takes no card")
        else:
            words = _(_CAPTIONS[event.kind])
        return words.format(who=names[event.seat], card=event.card, round=event.after.round)

    def banner(self, event: Event[L]) -> str:
        if event.kind is Kind.DEALT:
            return _("Round {round}").format(round=event.after.round)
        if event.kind is Kind.TURNED_UP:
            return _("New top card!")
        if event.kind is Kind.ROUND_ENDED:
            return _("Round {round} is over").format(round=event.after.round)
        return ""

    def deeds(self, events: Sequence[Event[L]], names: Names) -> str:
        cards = [self.face_name(event.card) for event in events if event.kind is Kind.DISCARDED]
        if len(cards) < 2:
            return ""
        # Translators: {cards} has no articles: "3, 4, llama".
        return _("{who} discards {cards}").format(who=names[events[0].seat], cards=formats.in_a_row(cards))

    def sums(self, state: L, names: Names) -> str:
        if state.playing:
            return ""
        lines = zip(names, state.tallies, state.scores, strict=True)
        return formats.in_a_row([f"{name} +{tally.points} = {score}" for name, tally, score in lines])

    def instruction(self, state: L, prompt: Choose) -> str:
        verbs = {Move.parse(move).verb for move in prompt.moves}
        if Verb.TAKE in verbs:
            return _("No die matches your hand: take a card from the row")
        if Verb.DONE in verbs:
            return _("Discard another, or stop")
        if Verb.ROLL in verbs:
            return _("Roll to match your cards, or sit out")
        return _("Choose a card to discard")

    def move_label(self, move: Move) -> str:
        labels: dict[str, str] = {
            # Translators: a button: play a card from the hand.
            Verb.DISCARD: _("Discard"),
            Verb.TAKE: _("Take"),
            Verb.PASS: pgettext("play no card", "Pass"),
            Verb.DONE: pgettext("play no more cards", "Stop"),
            # Translators: a button: throw the dice.
            Verb.ROLL: _("Roll"),
            # Translators: a button: keep the hand, and play no more in this round.
            Verb.QUIT: _("Sit out"),
        }
        return labels[move.verb]

    def advised(self, move: Move, names: Names) -> str:
        if move.verb == Verb.DISCARD:
            return _("Discard the llama") if move.card == LLAMA else _("Discard the {card}").format(card=move.card)
        if move.verb == Verb.TAKE:
            return _("Take the llama") if move.card == LLAMA else _("Take the {card}").format(card=move.card)
        return self.move_label(move)

    def only_move(self, move: Move) -> str:
        return _("No card fits, so you have to pass") if move.verb == Verb.PASS else super().only_move(move)

    def face_name(self, face: str) -> str:
        # Translators: a card or a die's face, in a list with no articles: "3, 4, llama".
        return _("llama") if face == LLAMA else face

    def figure(self, count: int, line: Sequence[int], brief: bool) -> str:
        return ngettext("{count} point", "{count} points", count).format(count=count)

    def standing(self, state: L, names: Names) -> str:
        counts = formats.in_a_row([f"{name} {score}" for name, score in zip(names, state.scores, strict=True)])
        # Translators: {counts} is "Ana 3, Ben 12".
        return _("Points: {counts}").format(counts=counts)

    def award(self, award: Award, name: str) -> tuple[str, str]:
        title, reason = lama_pages.awards(award.amount)[award.name]
        return title, reason.format(name=name, count=award.amount)


class PileText(LamaText[PileState]):
    guide: PileGuide = PileGuide()
    # Translators: the name of the game with a discard pile.
    name = N_("Lama Pile")
    subtitle = N_("Play the same or one up")
    presets = MappingProxyType(lama_pages.PILE_PRESETS)

    def lesson(self, start: PileState) -> Lesson:
        from . import pile_lessons  # for start-up time

        return pile_lessons.lesson(start)

    def rules_for(self, state: PileState) -> tuple[Rule, ...]:
        return lama_pages.pile_rules(state)

    def caption(self, event: Event[PileState], names: Names) -> str:
        if not lama_pile.is_rescue(event):
            return super().caption(event, names)
        if event.card == LLAMA:
            return _("A die lets {who} discard a llama").format(who=names[event.seat])
        return _("A die lets {who} discard a {card}").format(who=names[event.seat], card=event.card)

    def deeds(self, events: Sequence[Event[PileState]], names: Names) -> str:
        discards = [event for event in events if event.kind is Kind.DISCARDED]
        if len(discards) < 2 or not lama_pile.is_rescue(discards[0]):
            return super().deeds(events, names)
        cards = formats.in_a_row([self.face_name(event.card) for event in discards])
        return _("Lucky dice! {who} discards {cards}").format(who=names[discards[0].seat], cards=cards)

    def instruction(self, state: PileState, prompt: Choose) -> str:
        if any(card not in self.guide.fits(state) for card in state.playable):
            return _("Nothing fits, so play a card that a die shows")
        if state.has_discarded:
            return super().instruction(state, prompt)
        return _("Play a card that fits")


class RowText(LamaText[RowState]):
    guide: RowGuide = RowGuide()
    # Translators: the name of the game with a row of cards.
    name = N_("Lama Row")
    subtitle = N_("Roll, or sit out")

    def lesson(self, start: RowState) -> Lesson:
        from . import row_lessons  # for start-up time

        return row_lessons.lesson(start)

    def rules_for(self, state: RowState) -> tuple[Rule, ...]:
        return lama_pages.row_rules(state)

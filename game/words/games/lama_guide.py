"""What the table explains about a position of Lama Dice, so that no scene works out a rule.

Every method takes the state of a view, and tells nothing that the view hides. "The hand" is that of the player on
turn. Explanations are whole sentences with full stops; the words of a `Price` and a `CountLine` are labels.
"""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import Generic, NamedTuple

from game.rules.cards import DISCARD_MOVES, HIDDEN, LLAMA, VALUE, L, kinds, total
from game.rules.moves import Move
from game.words.language import _
from game.words.terms import Names, listed, sentences


class Pay(Enum):
    """What lets a card be played."""

    DIE = auto()
    FREE = auto()  # the turn's free card
    RESCUE = auto()  # a die, although the card doesn't fit


class CardNote(NamedTuple):
    card: str
    words: str
    """Why it can be played now, or why not."""
    pay: Pay | None = None
    """None if it can't be played now."""
    die: int | None = None
    """The index in `faces` of the die that playing it would spend."""

    @property
    def move(self) -> str:
        """Empty if it can't be played now."""
        return DISCARD_MOVES[self.card] if self.pay else ""


class DieLink(NamedTuple):
    """A die, and a card that it lets the player play."""

    die: int
    place: int
    """The card's index in the hand."""


class Price(NamedTuple):
    points: int
    words: str


class CountLine(NamedTuple):
    """One kind of card in a hand that is being scored."""

    cards: str
    counted: str
    """Those of `cards` that count."""
    points: int
    so_far: int
    words: str


class Guide(ABC, Generic[L]):
    def note(self, state: L, card: str) -> CardNote:
        """How this card of the hand can be played now, or why it can't."""
        if not state.faces:
            return CardNote(card, _("Roll the dice first."))
        return self._note_after_roll(state, card)

    def why_not(self, state: L, card: str) -> str:
        """For a card that was tapped in vain. It may only have to wait for another."""
        run = self.play_all(state)
        if DISCARD_MOVES[card] not in run[1:]:
            return self.note(state, card).words
        first = Move.parse(run[0]).card
        if first == LLAMA:
            return _("Not yet. Start with the llama.")
        return _("Not yet. Start with the {card}.").format(card=first)

    def notes(self, state: L) -> tuple[CardNote, ...]:
        """One for each card of the hand, in its order. None between rounds, or if the hand is hidden."""
        hand = state.hands[state.turn]
        if not state.playing or HIDDEN in hand:
            return ()
        return tuple(self.note(state, card) for card in hand)

    def links(self, state: L) -> tuple[DieLink, ...]:
        """The lines to draw. Cards that are alike each get a die of their own, while there are dice."""
        links = []
        notes = self.notes(state)
        for card in kinds("".join(note.card for note in notes)):
            places = [place for place, note in enumerate(notes) if note.card == card]
            first_die = notes[places[0]].die
            if first_die is not None:
                face = state.faces[first_die]
                dice = [die for die, shown in enumerate(state.faces) if shown == face and die not in state.spent]
                links += [DieLink(die, place) for die, place in zip(dice, places, strict=False)]
        return tuple(links)

    def later_links(self, state: L) -> tuple[DieLink, ...]:
        """For the cards of `play_all` that can't be played until others have been."""
        return ()

    @abstractmethod
    def play_all(self, state: L, card: str = "") -> tuple[str, ...]:
        """The discards for one press, beginning with `card` if one is given. The last of them ends the turn.

        Empty if that card, or every card, can't be played now.
        """

    @abstractmethod
    def price(self, state: L, move: str) -> Price | None:
        """What an offered move costs, to show before it is made. None for a move with no cost."""

    def round_end(self, state: L, names: Names) -> str:
        """Why the round that has just been scored ended. Empty at any other time."""
        if state.playing or not state.tallies:
            return ""
        if not state.hands[state.turn]:
            return _("{name} has no cards left, so the round is over.").format(name=names[state.turn])
        return self._round_end_with_cards_left(state)

    def game_end(self, state: L, names: Names) -> str:
        """Why the game is over, without naming the winner. Empty if it isn't."""
        if not state.winners:
            return ""
        over = [name for name, score in zip(names, state.scores, strict=True) if score >= state.limit]
        return sentences([self._over_the_line(state, listed(over), len(over)), _("The fewest points wins")])

    def count_up(self, state: L, seat: int) -> tuple[CountLine, ...]:
        """How a seat's cards added up, the cheapest first. Empty for no cards, and during a round."""
        if not state.tallies:
            return ()
        tally = state.tallies[seat]
        lines = []
        so_far = 0
        for card in kinds(tally.hand):
            cards = card * tally.hand.count(card)
            counted = card * tally.counted.count(card)
            so_far += total(counted)
            lines.append(CountLine(cards, counted, total(counted), so_far, _count_words(cards, counted)))
        return tuple(lines)

    @abstractmethod
    def _note_after_roll(self, state: L, card: str) -> CardNote: ...

    @abstractmethod
    def _round_end_with_cards_left(self, state: L) -> str: ...

    @abstractmethod
    def _over_the_line(self, state: L, who: str, count: int) -> str:
        """That these players, `count` of them, have ended the game."""


def _count_words(cards: str, counted: str) -> str:
    card = cards[0]
    if len(cards) == 1:
        # Translators: {points} is a bare number, which may be 1.
        words = _("A llama counts {points}") if card == LLAMA else _("A {card} counts {points}")
    elif counted == cards:
        words = _("Each llama counts {points}") if card == LLAMA else _("Each {card} counts {points}")
    else:
        # Translators: several cards of one kind score as one: "3s count once".
        words = _("Llamas count once") if card == LLAMA else _("{card}s count once")
    return words.format(card=card, points=VALUE[card])

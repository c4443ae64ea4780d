"""What the table explains about a position of Lama Dice, so that no scene works out a rule.

Every method takes the state of a view, and tells nothing that the view hides. "The hand" is that of the player on
turn. Explanations are whole sentences with full stops; the words of a `Price` are a label.
"""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import Generic, NamedTuple

from game.rules.cards import DISCARD_MOVES, HIDDEN, LLAMA, L, kinds, leaders
from game.rules.moves import Move
from game.words.language import _, ngettext
from game.words.terms import Names, listed, sentences

_BRINK = 0.75
"""Of the score that ends the game."""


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
    cards: str = ""
    """Those that bring the points."""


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

    def misfit_links(self, state: L) -> tuple[DieLink, ...]:
        """For dice that show a card of the hand in vain."""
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

    def winning(self, state: L) -> tuple[int, ...]:
        """The seats with the fewest points. None while all are level."""
        ahead = leaders(state.scores)
        return ahead if len(ahead) < state.seats or state.winners else ()

    def near_the_end(self, state: L) -> tuple[int, ...]:
        """The seats whose points have ended the game, or soon may."""
        return tuple(seat for seat, score in enumerate(state.scores) if score >= _BRINK * state.limit)

    def outlook(self, state: L, names: Names) -> tuple[str, str]:
        """After a round: who is winning, and who is ending the game. Either may be empty."""
        if state.winners:
            return "", self.game_end(state, names)
        ahead = [names[seat] for seat in self.winning(state)]
        close = [names[seat] for seat in self.near_the_end(state)]
        # Translators: the form goes by how many people {who} names.
        leads = ngettext("{who} leads, with the fewest points.", "{who} lead, with the fewest points.", len(ahead))
        # Translators: the form goes by how many people {who} names.
        ends = ngettext("{who} may soon end the game.", "{who} may soon end the game.", len(close))
        return leads.format(who=listed(ahead)) if ahead else "", ends.format(who=listed(close)) if close else ""

    @abstractmethod
    def _note_after_roll(self, state: L, card: str) -> CardNote: ...

    @abstractmethod
    def _round_end_with_cards_left(self, state: L) -> str: ...

    @abstractmethod
    def _over_the_line(self, state: L, who: str, count: int) -> str:
        """That these players, `count` of them, have ended the game."""

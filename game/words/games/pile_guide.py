"""What the table explains in the pile game."""

from game.advice.games.pile_play import best_run, runs_from
from game.rules import PileState
from game.rules.cards import DISCARD_MOVES, HIDDEN, LLAMA
from game.rules.lama_pile import FITS, PASS_MOVE, PASS_POINTS, face_for
from game.rules.moves import Move
from game.words.language import _, ngettext
from game.words.terms import sentences

from .lama_guide import CardNote, DieLink, Guide, Pay, Price


class PileGuide(Guide[PileState]):
    def fits(self, state: PileState) -> str:
        """The two kinds of card that fit on the top card: the same, then the next. Empty between rounds."""
        return FITS[state.top] if state.playing else ""

    def forced_pass(self, state: PileState) -> str:
        """Why the player who has rolled can only pass. Empty if they have a choice, or their hand is hidden."""
        if not state.faces or state.playable or state.has_discarded or HIDDEN in state.hands[state.turn]:
            return ""
        if state.rescues:
            return sentences([_("None of your cards fits, and no die shows one of them"), _what_fits(state.top)])
        if self.misfit_links(state):
            return sentences([_misfit(state, shown=True), _what_fits(state.top)])
        return sentences([_("None of your cards fits"), _what_fits(state.top)])

    def play_all(self, state: PileState, card: str = "") -> tuple[str, ...]:
        """The run is the steady player's: the most points, and of equals the most cards."""
        if not state.faces:
            return ()
        choices = [run for run in runs_from(state) if run.startswith(card)]
        if not choices:
            return ()
        return tuple(DISCARD_MOVES[each] for each in best_run(choices))

    def later_links(self, state: PileState) -> tuple[DieLink, ...]:
        hand = state.hands[state.turn]
        later = [Move.parse(move).card for move in self.play_all(state)]
        later = [card for card in later if card not in state.playable]
        dice = [die for die in range(len(state.faces)) if die not in state.spent]
        dice = [die for die in dice if die not in [link.die for link in self.links(state)]]
        links = []
        for index, card in enumerate(later):
            showing = [die for die in dice if state.faces[die] == face_for(card)]
            if showing:
                dice.remove(showing[0])
                links.append(DieLink(showing[0], hand.index(card) + later[:index].count(card)))
        return tuple(links)

    def misfit_links(self, state: PileState) -> tuple[DieLink, ...]:
        hand = state.hands[state.turn]
        going = FITS.get(state.top, "") + "".join(Move.parse(move).card for move in self.play_all(state))
        links = []
        for place, note in enumerate(self.notes(state)):
            die = state.die_showing(face_for(note.card))
            if die is not None and not note.pay and note.card not in going and place == hand.index(note.card):
                links.append(DieLink(die, place))
        busy = [link.die for link in (*self.links(state), *self.later_links(state))]
        return tuple(link for link in links if link.die not in busy)

    def price(self, state: PileState, move: str) -> Price | None:
        if move != PASS_MOVE:
            return None
        words = ngettext("Take {count} point", "Take {count} points", PASS_POINTS)
        return Price(PASS_POINTS, words.format(count=PASS_POINTS))

    def _note_after_roll(self, state: PileState, card: str) -> CardNote:
        die = state.die_showing(face_for(card))
        fits = card in FITS[state.top]
        if card in state.playable:
            if not fits:
                return CardNote(card, _("Nothing fits, but a die shows this card."), Pay.RESCUE, die)
            if die is None:
                return CardNote(card, _("This card fits, and one card a turn is free."), Pay.FREE)
            return CardNote(card, _("This card fits, and a die shows it."), Pay.DIE, die)
        if fits:
            return CardNote(card, _("You have played your free card. This one needs a die."))
        return CardNote(card, sentences([_misfit(state, shown=die is not None), _what_fits(state.top)]))

    def _round_end_with_cards_left(self, state: PileState) -> str:
        return _("Everyone passed and there is no card left to turn up, so the round is over.")

    def _over_the_line(self, state: PileState, who: str, count: int) -> str:
        words = ngettext(
            # Translators: the form goes by how many people {who} names.
            "{who} has more than {number} points, so the game is over",
            "{who} have more than {number} points, so the game is over",
            count,
        )
        return words.format(who=who, number=state.finish_line)


def _misfit(state: PileState, shown: bool) -> str:
    """For a card that neither fits nor can be rescued. It is `shown` if an unspent die shows it."""
    if shown and state.rescue_open:
        return _("A die matches, but you have a card that fits")
    if shown:
        return _("A die matches, but the card must fit too")
    if state.rescue_open:
        return _("This card doesn’t fit, and no die shows it")
    return _("This card doesn’t fit")


def _what_fits(top: str) -> str:
    higher = FITS[top][-1]
    if top == LLAMA:
        # Translators: here and below, {same} and {higher} are the digits on cards.
        words = _("Only a llama or a {higher} fits on a llama")
    elif higher == LLAMA:
        words = _("Only a {same} or a llama fits on a {same}")
    else:
        words = _("Only a {same} or a {higher} fits on a {same}")
    return words.format(same=top, higher=higher)

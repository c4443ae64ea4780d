"""Events in words, for the caption, the log and the announcer."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from game.advice.hints import Hint, Why
from game.people.teams import Up
from game.rules import Event, Kind
from game.rules.moves import Move
from game.words import formats
from game.words.language import N_, _, ngettext

from .games.registry import TEXTS
from .seat_changes import SEAT_EVENTS, seat_caption
from .teams import Cast
from .terms import Names, listed, sentences

Events = Sequence[Event[Any]]

_REASONS = {
    Why.BEST_CHANCE: N_("{move}: I think that gives you the best chance"),
    Why.ONLY_MOVE: N_("{move}: it is the only thing you can do"),
    Why.WINS_NOW: N_("{move}: that wins the game"),
    # Translators: "one" is a chip. Here and below, "they" is the one player who would lose it.
    Why.THEIR_LAST_CHIP: N_("{move}: it is their last one"),
    # Translators: more chips.
    Why.RICHEST: N_("{move}: none of the others has more"),
    # Translators: "they" is one player, of any gender.
    Why.FAR_AWAY: N_("{move}: they sit too far away to pass you a chip"),
    Why.LAST_CARD: N_("{move}: it is your last card"),
    Why.RESCUE: N_("{move}: nothing fits, but a die shows this card"),
    Why.STARTS_A_RUN: N_("{move}: then you can play another card"),
    Why.FEWER_POINTS: N_("{move}: fewer cards, fewer points"),
    Why.FEWER_CARDS: N_("{move}: that is one card less to get rid of"),
    Why.GOING_OUT_LOSES: N_("{move}: if you play your last card, the game ends and you lose"),
    Why.GOING_OUT_MAY_LOSE: N_("{move}: if you play your last card, the game may end and you may lose"),
    Why.KEEP_THE_ROUND_GOING: N_("{move}: your last card would end the round, and I think waiting is better"),
    Why.TWINS_COUNT_ONCE: N_("{move}: cards that are alike count once, so keeping them costs nothing"),
    Why.EASIER_TO_MATCH: N_("{move}: with more kinds of card, the dice match more often"),
    Why.HOLD_BACK: N_("{move}: you could play a card, but I think keeping it is better"),
    Why.CHEAPEST: N_("{move}: it costs the fewest points"),
    Why.SITTING_OUT_LOSES: N_("{move}: if you sit out, the game ends and you lose"),
    Why.LIKELY_MATCH: N_("{move}: the dice will probably match a card"),
    Why.WORTH_THE_RISK: N_("{move}: you have more to gain than to lose"),
    Why.CATCH_UP: N_("{move}: counting the cards, you are behind, so be brave"),
    Why.TOO_RISKY: N_("{move}: a roll could cost more than it saves"),
    Why.KEEP_THE_LEAD: N_("{move}: counting the cards, you are ahead, so play safe"),
}


def victory(winners: Sequence[int], names: Names) -> str:
    who = listed([names[seat] for seat in winners])
    # Translators: the form goes by how many people {who} names.
    return ngettext("{who} wins", "{who} share the win", len(winners)).format(who=who)


def turn_of(name: str) -> str:
    # Translators: the large banner on the table, so keep it short.
    return _("{name}’s turn").format(name=name)


class Teller:
    """Tells one game, among these players."""

    def __init__(self, game: str, names: Names, former: Names = (), cast: Cast | None = None) -> None:
        """`former` are the names before the latest departure, among which is the leaver's.

        With a `cast`, it can call a team's members by name: see `calling`.
        """
        self.text = TEXTS[game]
        self.names = names
        """Of whoever acts for each seat."""
        self.former = former
        self.cast = cast
        self._next_names: Names = ()
        self._up: Up = frozenset()

    @property
    def _plates(self) -> Names:
        return self.cast.teams if self.cast else self.names

    @property
    def _subjects(self) -> Names:
        return self.cast.subjects if self.cast else self.names

    def calling(self, up: Up, then_up: Up | None = None) -> "Teller":
        """For a move that these members were up for. Whoever is called to the next turn is among `then_up`."""
        if self.cast is None:
            return self
        teller = copy(self)
        teller.names = self.cast.names(up)
        teller._next_names = self.cast.names(then_up or up)
        teller._up = up
        return teller

    def _by(self, names: Names) -> "Teller":
        teller = copy(self)
        teller.names = names
        return teller

    def _named_in(self, event: Event[Any]) -> Names:
        """Whoever acts is named as the banner names them, and every other seat as its plate does."""
        names = list(self._plates)
        if event.kind not in (*self.text.headlines, *SEAT_EVENTS):
            names[event.seat] = self.names[event.seat]
        elif event.other is None:
            # These take over the banner, so no member's name is on it.
            names[event.seat] = self._subjects[event.seat]
        return names

    def caption(self, event: Event[Any]) -> str:
        if event.kind in SEAT_EVENTS:
            return seat_caption(event, self.former if event.kind is Kind.LEFT else self._named_in(event))
        if event.kind is Kind.ROLLED:
            faces = formats.in_a_row([self.text.face_name(face) for face in event.faces])
            # Translators: {faces} is what the dice show, such as "L, C, dot" or "3, 5, llama".
            return _("{who} rolls {faces}").format(who=self.names[event.seat], faces=faces)
        if event.kind is Kind.TURN:
            return turn_of((self._next_names or self.names)[event.seat])
        if event.kind is Kind.WON:
            return self._win(event, self._subjects)
        return self.text.caption(event, self._named_in(event))

    def _win(self, event: Event[Any], names: Names) -> str:
        return self.text.caption(event, names) if event.amount else victory(event.after.winners, names)

    def _spoken(self, event: Event[Any]) -> str:
        """The log and the announcer have room for a winning team's members."""
        if event.kind is Kind.WON and self.cast:
            return self._win(event, [names.in_full for names in self.cast.members])
        return self.caption(event)

    def summary(self, events: Events) -> str:
        """What a past turn did, in one short sentence. The banner has moved on, so a team did it and not a member."""
        return self._by(self._subjects)._outcome(events)

    def last_roll(self, events: Events) -> str:
        """Shorter than the `summary`. Empty for a turn without dice."""
        rolls = [event for event in events if event.kind is Kind.ROLLED]
        return self._by(self._subjects).caption(rolls[-1]) if rolls else ""

    def _outcome(self, events: Events) -> str:
        """Empty if the dice have done nothing yet."""
        done = [event for event in events if event.kind not in (Kind.TURN, Kind.ROLLED, Kind.ROUND_ENDED)]
        if not done:
            return ""
        names = list(self._plates)
        if done[0].kind not in SEAT_EVENTS:
            names[events[0].seat] = self.names[events[0].seat]
        return self.text.deeds(events, names) or self._spoken(done[0])

    def told(self, turn: Events) -> str:
        """A turn in full, for the log. Its first sentence says whom a member plays for."""
        parts = self._parts(turn)
        if self.cast and parts:
            places = zip(self.cast.members, self.cast.places(self._up), strict=True)
            parts[0] = self._by([names.member(place) for names, place in places])._parts(turn)[0]
        sums = self.text.sums(turn[-1].after, self._plates)
        if sums:
            parts.append(sums)
        return sentences(parts)

    def _parts(self, turn: Events) -> list[str]:
        return [self.caption(event) for event in turn if event.kind is Kind.ROLLED] + self._happenings(turn)

    def announcement(self, events: Events) -> str:
        """What the announcer says of one move: what it did, any big moment, and who is next."""
        return sentences(self._happenings(events, Kind.TURN) or [self.caption(events[0])])

    def advice(self, hint: Hint) -> str:
        return _(_REASONS[hint.why]).format(move=self.text.advised(Move.parse(hint.move), self._plates))

    def _happenings(self, events: Events, *also: Kind) -> list[str]:
        """The summary, then whatever it leaves out that matters."""
        big = (*self.text.headlines, *self.text.notable, Kind.WON, *also)
        summary = self._outcome(events)
        parts = [summary] if summary else []
        for event in events:
            if event.kind in big and self._spoken(event) not in parts:
                parts.append(self._spoken(event))
        return parts

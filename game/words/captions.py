"""Events in words, for the caption, the log and the announcer."""

from collections.abc import Sequence
from typing import Any

from game.advice.hints import Hint, Why
from game.language import N_, _, ngettext
from game.rules import Event, Kind
from game.rules.moves import Move

from .games.registry import TEXTS
from .terms import Names, listed, sentences

Events = Sequence[Event[Any]]

_REASONS = {
    Why.RICHEST: N_("{move}: they have the most"),
    Why.THEIR_LAST_CHIP: N_("{move}: it is their last one"),
    Why.FAR_AWAY: N_("{move}: their chips won’t come to you by themselves"),
    Why.BEST_CHANCE: N_("{move}: that gives you the best chance to win"),
    Why.LAST_CARD: N_("{move}: it is your last card"),
    Why.STARTS_A_RUN: N_("{move}: more cards can follow it"),
    Why.FEWER_POINTS: N_("{move}: fewer cards, fewer points"),
    Why.KEEP_FOR_LATER: N_("{move}: your cards may do more on a later turn"),
    Why.CHEAPEST: N_("{move}: it costs the fewest points"),
    Why.LIKELY_MATCH: N_("{move}: the dice will probably match a card"),
    Why.CATCH_UP: N_("{move}: you are behind, so be brave"),
    Why.WORTH_THE_RISK: N_("{move}: you have more to gain than to lose"),
    Why.KEEP_THE_LEAD: N_("{move}: you are ahead, so play safe"),
    Why.TOO_RISKY: N_("{move}: a roll could cost more than it saves"),
}


def victory(winners: Sequence[int], names: Names) -> str:
    who = listed([names[seat] for seat in winners])
    return ngettext("{who} wins", "{who} share the win", len(winners)).format(who=who)


def turn_of(name: str) -> str:
    return _("{name}’s turn").format(name=name)


class Teller:
    """Tells one game, among these players."""

    def __init__(self, game: str, names: Names) -> None:
        self.text = TEXTS[game]
        self.names = names

    def caption(self, event: Event[Any]) -> str:
        who = self.names[event.seat]
        if event.kind is Kind.ROLLED:
            faces = ", ".join(self.text.face_name(face) for face in event.faces)
            return _("{who} rolls {faces}").format(who=who, faces=faces)
        if event.kind is Kind.TURN:
            return turn_of(who)
        if event.kind is Kind.WON and event.amount:
            words = ngettext(
                "{who} wins and takes the pot: {count} chip",
                "{who} wins and takes the pot: {count} chips",
                event.amount,
            )
            return words.format(who=who, count=event.amount)
        if event.kind is Kind.WON:
            return victory(event.after.winners, self.names)
        return self.text.caption(event, self.names)

    def summary(self, events: Events) -> str:
        """What a turn did, in one short sentence; empty if the dice have done nothing yet."""
        deeds = self.text.deeds(events, self.names)
        if deeds:
            return deeds
        for event in events:
            if event.kind not in (Kind.TURN, Kind.ROLLED, Kind.ROUND_ENDED):
                return self.caption(event)
        return ""

    def told(self, turn: Events) -> str:
        """A turn in full, for the log."""
        parts = [self.caption(event) for event in turn if event.kind is Kind.ROLLED]
        parts += self._happenings(turn)
        sums = self.text.sums(turn[-1].after, self.names)
        if sums:
            parts.append(sums)
        return sentences(parts)

    def announcement(self, events: Events) -> str:
        """What the announcer says of one move: what it did, any big moment, and who is next."""
        return sentences(self._happenings(events, Kind.TURN) or [self.caption(events[0])])

    def advice(self, hint: Hint) -> str:
        return _(_REASONS[hint.why]).format(move=self.text.advised(Move.parse(hint.move), self.names))

    def _happenings(self, events: Events, *also: Kind) -> list[str]:
        """The summary, then whatever it leaves out that matters."""
        big = (*self.text.headlines, *self.text.notable, Kind.WON, *also)
        summary = self.summary(events)
        parts = [summary] if summary else []
        for event in events:
            if event.kind in big and self.caption(event) not in parts:
                parts.append(self.caption(event))
        return parts

"""Events in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.play.match import Step
from game.rules import Event, Kind, LcrState, State
from game.rules.cards import BLACK_CHIP, LamaState

from .terms import card_name, listed, plural, spelled

Names = Sequence[str]

HEADLINES = {
    Kind.BACK_IN: "Back in the game!",
    Kind.LAST_TWO: "The last two!",
    Kind.LAST_HOLDER: "Last one holding!",
    Kind.LAST_CHIP: "The last chip!",
    Kind.THREE_WILDS: "Three wilds!",
    Kind.REFILLED: "Fresh chips!",
    Kind.THREE_LLAMAS: "Three llamas!",
    Kind.BUST: "Bust!",
    Kind.WENT_OUT: "No cards left!",
}
_CAPTIONS = {
    Kind.ROLLED: "{who} rolls {faces}",
    Kind.TURN: "{who}’s turn",
    Kind.GAVE: "{who} passes one to {other}",
    Kind.POTTED: "{who} puts one in the pot",
    Kind.KEPT: "{who} keeps one",
    Kind.STOLE: "{who} takes one from {other}",
    Kind.WILD_LAPSED: "Nobody has a chip for the wild to take",
    Kind.THREE_WILDS: "{who} rolls three wilds",
    Kind.TOOK_POT: "{who} takes the pot: {chips}",
    Kind.BACK_IN: "{who} is back in the game",
    Kind.LAST_TWO: "Only {who} and {other} have chips",
    Kind.LAST_HOLDER: "Only {who} has chips",
    Kind.LAST_CHIP: "{who} holds the last chip",
    Kind.REFILLED: "Nobody has a chip, so everyone starts again; the pot stays",
    Kind.DEALT: "Round {round}: six cards each",
    Kind.DISCARDED: "{who} discards a {card}",
    Kind.STOPPED: "{who} stops there",
    Kind.PASSED: "{who} passes and takes a white chip",
    Kind.TURNED_UP: "Everyone passed, so a {card} is turned up",
    Kind.QUIT: "{who} sits out the round",
    Kind.THREE_LLAMAS: "{who} rolls three llamas",
    Kind.RETURNED_CHIP: "{who} returns a {colour} chip",
    Kind.TOOK_CARD: "{who} takes the {card} from the row",
    Kind.BUST: "{who} takes the whole row",
    Kind.WENT_OUT: "{who} has no cards left",
    Kind.ROUND_ENDED: "Round {round} is over",
}
_CHIP_MOVES = (Kind.GAVE, Kind.POTTED, Kind.KEPT)


def caption(event: Event[State], names: Names) -> str:
    state = event.after
    if event.kind is Kind.WON:
        pot = f" and takes the pot: {plural(event.amount, 'chip')}" if event.amount else ""
        return victory(state.winners, names) + pot
    faces = event.faces
    return _CAPTIONS[event.kind].format(
        who=names[event.seat],
        other="" if event.other is None else names[event.other],
        faces=", ".join(face.replace(".", "dot") if isinstance(state, LcrState) else card_name(face) for face in faces),
        card=card_name(event.card),
        chips=plural(event.amount, "chip"),
        colour="black" if event.amount == BLACK_CHIP else "white",
        round=state.round if isinstance(state, LamaState) else 0,
    )


def victory(winners: Sequence[int], names: Names) -> str:
    return listed([names[seat] for seat in winners]) + (" wins" if len(winners) == 1 else " share the win")


def summary(events: Sequence[Event[State]], names: Names) -> str:
    """What a turn did, in one short sentence; empty if the dice have done nothing yet."""
    deeds = []
    moved = Counter((event.kind, event.other) for event in events if event.kind in _CHIP_MOVES)
    for (kind, other), count in moved.items():
        if kind is Kind.POTTED:
            deeds.append(f"puts {spelled(count)} in the pot")
        elif other is not None:
            again = bool(deeds) and deeds[-1].startswith("passes")
            deeds.append(f"{'' if again else 'passes '}{spelled(count)} to {names[other]}")
        elif len(moved) == 1:
            deeds.append(f"keeps {spelled(count)}")
    robbed = Counter(event.other for event in events if event.kind is Kind.STOLE and event.other is not None)
    deeds += [f"takes {spelled(count)} from {names[other]}" for other, count in robbed.items()]
    discards = [card_name(event.card) for event in events if event.kind is Kind.DISCARDED]
    deeds += [f"discards {', '.join(discards)}" if discards[1:] else f"discards a {discards[0]}"] if discards else []
    if deeds:
        return f"{names[events[0].seat]} {listed(deeds)}"
    told = [event for event in events if event.kind not in (Kind.TURN, Kind.ROLLED, Kind.ROUND_ENDED)]
    return caption(told[0], names) if told else ""


def turns(steps: Iterable[Step]) -> Iterator[list[Event[State]]]:
    """The events, a turn or a deal at a time."""
    turn: list[Event[State]] = []
    for step in steps:
        turn += step.events
        if turn and turn[-1].kind in (Kind.TURN, Kind.ROUND_ENDED, Kind.WON):
            yield turn
            turn = []
    if turn:
        yield turn


def _happenings(events: Sequence[Event[State]], names: Names, *more: Kind) -> list[str]:
    """The summary, then whatever it leaves out that matters."""
    big = (*HEADLINES, Kind.TOOK_POT, Kind.TURNED_UP, Kind.RETURNED_CHIP, Kind.ROUND_ENDED, Kind.WON, *more)
    parts = [summary(events, names), *(caption(event, names) for event in events if event.kind in big)]
    return list(dict.fromkeys(filter(None, parts)))


def told(turn: Sequence[Event[State]], names: Names) -> str:
    """A turn in full, for the log."""
    parts = [caption(event, names) for event in turn if event.kind is Kind.ROLLED] + _happenings(turn, names)
    state = turn[-1].after
    if isinstance(state, LamaState) and not state.playing:
        scores = zip(names, state.tallies, state.scores, strict=True)
        parts.append(", ".join(f"{name} +{tally.points} = {score}" for name, tally, score in scores))
    return ". ".join(parts) + "."


def announcement(events: Sequence[Event[State]], names: Names) -> str:
    """What the announcer says of one move: what it did, any big moment, and who is next."""
    return ". ".join(_happenings(events, names, Kind.TURN) or [caption(events[0], names)]) + "."

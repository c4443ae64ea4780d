"""Left Center Right in words."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from game.play.games.lcr import turns_lasted
from game.play.setup import Setup
from game.play.story import Award
from game.rules import BadSetup, Choose, Event, IllegalMove, Kind, LcrState
from game.rules.lcr import TooManyChips
from game.rules.moves import Move
from game.words import formats, terms
from game.words.language import N_, _, ngettext, pgettext
from game.words.terms import Names

from . import lcr_pages, lcr_refusals
from .lesson import Lesson
from .text import GameText

_QUICK_STAKE = 2
_CAPTIONS = {
    # Translators: here and in the next sentences, "one" is a chip and {other} is a player.
    Kind.GAVE: N_("{who} passes one to {other}"),
    Kind.POTTED: N_("{who} puts one in the pot"),
    Kind.KEPT: N_("{who} keeps one"),
    Kind.STOLE: N_("{who} takes one from {other}"),
    # Translators: a wild is a die that shows W.
    Kind.WILD_LAPSED: N_("Nobody has a chip for the wild to take"),
    Kind.THREE_WILDS: N_("{who} rolls three wilds"),
    Kind.BACK_IN: N_("{who} is back in the game"),
    Kind.LAST_TWO: N_("Only {who} and {other} have chips"),
    Kind.LAST_HOLDER: N_("Only {who} has chips"),
    Kind.LAST_CHIP: N_("{who} holds the last chip"),
    Kind.REFILLED: N_("Nobody has a chip, so everyone starts again; the pot stays"),
}
_GAVE = Kind.GAVE
_POTTED = Kind.POTTED
_KEPT = Kind.KEPT
_STOLE = Kind.STOLE
# All that three dice can do, in the order in which they did it. Fields are numbered by deed.
_DEEDS: dict[tuple[Kind, ...], str] = {
    (_GAVE,): N_("{who} passes {count1} to {name1}"),
    (_POTTED,): N_("{who} puts {count1} in the pot"),
    (_KEPT,): N_("{who} keeps {count1}"),
    (_STOLE,): N_("{who} takes {count1} from {name1}"),
    (_GAVE, _GAVE): N_("{who} passes {count1} to {name1} and {count2} to {name2}"),
    (_GAVE, _POTTED): N_("{who} passes {count1} to {name1} and puts {count2} in the pot"),
    (_GAVE, _STOLE): N_("{who} passes {count1} to {name1} and takes {count2} from {name2}"),
    (_POTTED, _GAVE): N_("{who} puts {count1} in the pot and passes {count2} to {name2}"),
    (_POTTED, _STOLE): N_("{who} puts {count1} in the pot and takes {count2} from {name2}"),
    (_KEPT, _STOLE): N_("{who} keeps {count1} and takes {count2} from {name2}"),
    (_STOLE, _STOLE): N_("{who} takes one from {name1} and takes one from {name2}"),
    (_GAVE, _GAVE, _POTTED): N_("{who} passes one to {name1}, one to {name2} and puts one in the pot"),
    (_GAVE, _POTTED, _GAVE): N_("{who} passes one to {name1}, puts one in the pot and passes one to {name3}"),
    (_POTTED, _GAVE, _GAVE): N_("{who} puts one in the pot, passes one to {name2} and one to {name3}"),
    (_GAVE, _GAVE, _STOLE): N_("{who} passes one to {name1}, one to {name2} and takes one from {name3}"),
    (_GAVE, _POTTED, _STOLE): N_("{who} passes one to {name1}, puts one in the pot and takes one from {name3}"),
    (_POTTED, _GAVE, _STOLE): N_("{who} puts one in the pot, passes one to {name2} and takes one from {name3}"),
    (_GAVE, _STOLE, _STOLE): N_("{who} passes one to {name1}, takes one from {name2} and takes one from {name3}"),
    (_POTTED, _STOLE, _STOLE): N_("{who} puts one in the pot, takes one from {name2} and takes one from {name3}"),
    (_KEPT, _STOLE, _STOLE): N_("{who} keeps one, takes one from {name2} and takes one from {name3}"),
}


def _spelled(chips: int) -> str:
    words = (
        # Translators: always the object, as in "Ana passes one to Ben". Add the word for chip if it reads better.
        pgettext("chips", "one"),
        pgettext("chips", "two"),
        pgettext("chips", "three"),
    )
    return words[chips - 1]


class LcrText(GameText[LcrState]):
    # Translators: the game's name. It explains the L, C and R on the dice, so it is best kept.
    name = N_("Left Center Right")
    subtitle = N_("Hold on to your chips")
    rules = lcr_pages.RULES
    options = lcr_pages.OPTIONS
    chart_heading = N_("Chips held, from the first turn to the last")
    headlines = MappingProxyType(
        {
            Kind.BACK_IN: N_("Back in the game!"),
            Kind.LAST_TWO: N_("The last two!"),
            # Translators: only one player still has chips.
            Kind.LAST_HOLDER: N_("Last one holding!"),
            Kind.LAST_CHIP: N_("The last chip!"),
            Kind.THREE_WILDS: N_("Three wilds!"),
            Kind.REFILLED: N_("Fresh chips!"),
        }
    )
    notable = (Kind.TOOK_POT,)

    def lesson(self, start: LcrState) -> Lesson:
        from . import lcr_lessons  # for start-up time

        return lcr_lessons.lesson(start)

    def caption(self, event: Event[LcrState], names: Names) -> str:
        who = names[event.seat]
        if event.kind is Kind.WON:
            chips = event.after.chips[event.seat]
            words = ngettext(
                "{who} takes the pot and wins with {count} chip",
                "{who} takes the pot and wins with {count} chips",
                chips,
            )
            return words.format(who=who, count=chips)
        if event.kind is Kind.TOOK_POT:
            words = ngettext("{who} takes the pot: {count} chip", "{who} takes the pot: {count} chips", event.amount)
            return words.format(who=who, count=event.amount)
        other = "" if event.other is None else names[event.other]
        return _(_CAPTIONS[event.kind]).format(who=who, other=other)

    def deeds(self, events: Sequence[Event[LcrState]], names: Names) -> str:
        kinds = {event.kind for event in events}
        # Dots are worth a mention only when no chip was lost.
        told = (_GAVE, _POTTED, _STOLE) if kinds & {_GAVE, _POTTED} else (_KEPT, _STOLE)
        deeds = Counter((event.kind, event.other) for event in events if event.kind in told)
        if not deeds:
            return ""
        fields = {"who": names[events[0].seat]}
        for number, ((_kind, other), count) in enumerate(deeds.items(), 1):
            fields[f"count{number}"] = _spelled(count)
            if other is not None:
                fields[f"name{number}"] = names[other]
        return _(_DEEDS[tuple(kind for kind, _other in deeds)]).format(**fields)

    def instruction(self, state: LcrState, prompt: Choose) -> str:
        return _("Wild! Take a chip from anyone")

    def move_label(self, move: Move) -> str:
        return _("Take")

    def advised(self, move: Move, names: Names) -> str:
        return _("Take from {name}").format(name=names[move.seat])

    def face_name(self, face: str) -> str:
        # Translators: a die's face, in a list with no articles: "L, C, dot".
        return _("dot") if face == "." else face

    def figure(self, count: int, line: Sequence[int], brief: bool) -> str:
        if count:
            return terms.chips(count)
        if brief:
            return ""
        turns = turns_lasted(line)
        if not line[0]:  # a latecomer, who didn't play them all
            return _("until turn {number}").format(number=turns)
        # Translators: beside a name: for how long that player had chips.
        return ngettext("lasted {count} turn", "lasted {count} turns", turns).format(count=turns)

    def standing(self, state: LcrState, names: Names) -> str:
        counts = formats.in_a_row([f"{name} {chips}" for name, chips in zip(names, state.chips, strict=True)])
        # Translators: {counts} is "Ana 3, Ben 0", and {pot} a number of chips.
        return _("Chips: {counts}; pot {pot}").format(counts=counts, pot=state.pot)

    def award(self, award: Award, name: str) -> tuple[str, str]:
        title, reason = lcr_pages.awards(award.amount)[award.name]
        return title, reason.format(name=name, count=award.amount)

    def quicker(self, setup: Setup) -> str:
        if any(player.chips > _QUICK_STAKE for player in setup.players):
            return _("Two chips each is quicker.")
        return ""

    def refusal(self, state: LcrState, move: str, error: IllegalMove) -> str:
        return lcr_refusals.cause(state, move, error)

    def problem(self, setup: Setup, error: BadSetup) -> str:
        if not isinstance(error, TooManyChips):
            return super().problem(setup, error)
        return lcr_refusals.too_many_chips(sum(player.chips for player in setup.players))

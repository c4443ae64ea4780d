"""How Left Center Right looks and sounds."""

from dataclasses import replace
from types import MappingProxyType

from game.play.setup import Setup
from game.rules import RULE_SETS, Event, Kind, LcrState
from game.ui.table.dice_set import DiceSet
from game.ui.table.game_view import GameView
from game.ui.table.layout.layout import Needs
from game.ui.table.playback.playback import COMMON_TIMINGS, Source, Timing

from . import showdown
from .board import LcrBoard
from .chips import ChipColours
from .pot import room_for_pot

_TIMINGS = COMMON_TIMINGS | {
    Kind.WON: replace(COMMON_TIMINGS[Kind.WON], sounds=(*COMMON_TIMINGS[Kind.WON].sounds, (0.22, "pour"))),
    Kind.GAVE: Timing(0.52, ((0.97, "chip"),), Source.OTHER_SEAT),
    Kind.POTTED: Timing(0.52, ((0.97, "pot"),), Source.MIDDLE),
    Kind.KEPT: Timing(0.1, ((0, "keep"),)),
    Kind.STOLE: Timing(0.7, ((0.97, "chip"),)),
    Kind.WILD_LAPSED: Timing(0.9, ((0, "keep"),)),
    Kind.THREE_WILDS: Timing(1.5, ((0, "cheer"),), cheers=True),
    Kind.TOOK_POT: Timing(1.3, ((0, "sweep"),)),
    Kind.BACK_IN: Timing(0.75, ((0, "wake"), (0.3, "cheer")), aside=True, cheers=True),
    Kind.LAST_TWO: Timing(1.5, ((0, "drumroll"), (0.5, "drama")), Source.MIDDLE, aside=True),
    Kind.LAST_HOLDER: Timing(1.1, ((0, "drama"),), aside=True, cheers=True),
    Kind.LAST_CHIP: Timing(1.2, ((0, "drama"),), aside=True, cheers=True),
    Kind.REFILLED: Timing(1.8, ((0, "sweep"),)),
    Kind.ARRIVED: Timing(2.4, ((0.35, "seat"), (0.55, "deal"), (0.9, "chip"))),
    Kind.LEFT: Timing(2.0, ((0.1, "sweep"), (0.8, "seat"))),
    Kind.CLOSED_UP: Timing(1.1, source=Source.MIDDLE),
}


class LcrView(GameView[LcrState]):
    dice = DiceSet("LCR.W", ("L", "C", "R"), typed={"d": ".", "0": ".", ",": "."}, ordinary=True)
    board = LcrBoard
    timings = MappingProxyType(_TIMINGS)
    rosettes = MappingProxyType(
        {award: award for award in ("comeback", "generous", "survivor", "pot", "lucky")}
        | {"tower": "stack", "bouncer": "comeback", "sharer": "heart", "keeper": "brave", "helper": "pot"}
    )
    props = ChipColours()
    charts_in_lanes = True
    any_tap_chooses = True

    def is_tense(self, state: LcrState) -> bool:
        """At a small table, two are often alone with chips long before the end."""
        return showdown.is_on(state) and state.pot >= sum(state.chips)

    def is_a_blow(self, event: Event[LcrState]) -> bool:
        return event.kind in (Kind.GAVE, Kind.POTTED) and not event.after.chips[event.seat]

    def needs(self, setup: Setup) -> Needs:
        start: LcrState = RULE_SETS[setup.game].start(len(setup.players), 0, setup.options)
        return Needs(cards=False, middle=room_for_pot(setup), buttons=start.wild != "off", rich=bool(setup.worth))

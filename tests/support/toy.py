"""Ladders, a whole game that lives only here, to show what a new game takes. docs/extending.md walks through it.

Roll a die, then climb that many rungs or leap three. The first to the twelfth rung wins.
"""

from dataclasses import dataclass, replace

from game.play.games.registry import TRAITS
from game.play.games.traits import GameTraits
from game.rules import Choose, Event, Kind, Over, Roll
from game.rules.core import check_table, put, read_move
from game.rules.registry import RULES
from game.ui.art.pictures import posed_die
from game.ui.games.registry import VIEWS
from game.ui.games.tile_registry import TILES
from game.ui.table.dice_set import DiceSet
from game.ui.table.game_view import GameView
from game.ui.table.layout.layout import Needs
from game.ui.table.playback.playback import COMMON_TIMINGS, Timing
from game.ui.widgets.tiles import TileArt
from game.words.games.lesson import LessonMove, Part
from game.words.games.registry import TEXTS
from game.words.games.text import GameText, Rule

NAME = "ladders"
TOP = 12
LEAP = 3
DIE = tuple("123456")


@dataclass(frozen=True)
class Rungs:
    rungs: tuple
    turn: int
    faces: tuple = ()
    winners: tuple = ()

    @property
    def seats(self):
        return len(self.rungs)


class Ladders:
    name = NAME
    seats = range(2, 5)
    options = {}  # noqa: RUF012

    def start(self, seats, first=0, options=None, stakes=None):
        check_table("Ladders", self.seats, seats, first)
        return Rungs((0,) * seats, first)

    def prompt(self, state):
        if state.winners:
            return Over(state.winners)
        return Choose(state.turn, ("climb", "leap")) if state.faces else Roll(state.turn, (DIE,))

    def apply(self, state, move):
        verb, *faces = read_move(self.prompt(state), move)
        seat = state.turn
        if verb == "dice":
            state = replace(state, faces=tuple(faces))
            return state, (Event(Kind.ROLLED, state, seat, faces=state.faces),)
        steps = LEAP if verb == "leap" else int(state.faces[0])
        state = replace(state, rungs=put(state.rungs, seat, state.rungs[seat] + steps))
        climbed = Event(Kind.KEPT, state, seat, amount=steps)
        if state.rungs[seat] >= TOP:
            state = replace(state, winners=(seat,))
            return state, (climbed, Event(Kind.WON, state, seat))
        state = replace(state, turn=(seat + 1) % state.seats, faces=())
        return state, (climbed, Event(Kind.TURN, state, state.turn))

    def view(self, state, viewer=None):
        return state


class LaddersTraits(GameTraits):
    def counts(self, state):
        return state.rungs

    def ranks(self, final, timeline):
        return [(-rung,) for rung in final.rungs]


class LaddersText(GameText):
    name = "Ladders"
    subtitle = "First to the top"
    chart_heading = "Rungs, turn by turn"
    rules = (Rule("Climb what you roll, or leap three.", die="3"),)

    def lesson(self, start):
        lines = (
            LessonMove("dice 1", "Roll."),
            LessonMove("leap", "A leap beats a low roll.", {Kind.WON: "Twelve wins."}),
        )
        return (Part("To the top", replace(start, rungs=(9, 10)), lines),)

    def caption(self, event, names):
        return f"{names[event.seat]} goes up {event.amount}"

    def instruction(self, state, prompt):
        return "Climb, or leap"

    def move_label(self, move):
        return move.verb.title()

    def figure(self, count, line, brief):
        return f"rung {count}"

    def standing(self, state, names):
        return f"Rungs: {state.rungs}"


def paint_tile(chip_style, easel):
    easel.frame.put(posed_die(LaddersView.dice.sample, easel.part(0.7), 0), center=easel.centre)


class LaddersView(GameView):
    dice = DiceSet("123456", ("5", "3", "1"))
    timings = COMMON_TIMINGS | {Kind.KEPT: Timing(0.4)}

    def needs(self, setup):
        return Needs(cards=False, middle=(200, 100), buttons=True)


def register(monkeypatch):
    monkeypatch.setitem(RULES, NAME, Ladders())
    monkeypatch.setitem(TRAITS, NAME, LaddersTraits())
    monkeypatch.setitem(TEXTS, NAME, LaddersText())
    monkeypatch.setitem(VIEWS, NAME, LaddersView())
    monkeypatch.setitem(TILES, NAME, TileArt((40, 120, 90), paint_tile))

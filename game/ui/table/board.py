"""One table at one size. A game's own board says what lies on the felt, and how its players take things."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Generic

from pygame import Rect, Surface

from game.people.teams import Up
from game.play.feed import Ask
from game.play.setup import Setup
from game.rules import Choose, Kind
from game.rules.core import Die, P
from game.rules.moves import Move
from game.ui.art.animals.acting import Act, Mood
from game.ui.art.frame import Frame
from game.ui.art.pictures import avatar
from game.ui.art.room.ovals import Oval
from game.ui.art.text.text import shown_members
from game.ui.art.theme import SEAT_COLOURS, Colour
from game.ui.shell.sound import Sounds
from game.ui.table.layout.layout import Layout
from game.ui.table.playback.picture import Picture, Style
from game.ui.widgets.boxes import Sheet
from game.words.games.registry import TEXTS
from game.words.seat_changes import SEAT_EVENTS
from game.words.teams import Cast

from .backdrop import Backdrop
from .buttons import Answers, Spec, button_row
from .dice_set import DiceSet
from .pokes import ITS_VOICE, Pokes
from .reseating import Reseating
from .seats import SeatedPlayers
from .tray import Tray

_TALLEST_ROLL_TARGET = 190


class Board(Generic[P]):
    """As it stands it shows the players, their counts, the dice and a button for each move."""

    def __init__(self, setup: Setup, style: Style, dice: DiceSet, layout: Layout) -> None:
        self.setup = setup
        self.style = style
        self.dice = dice
        self.look = style.look
        self.still = style.still
        self.players = setup.players
        self.cast = Cast(self.players, shown_members(self.players))
        self.text = TEXTS[setup.game]
        self.layout = layout
        self.backdrop = Backdrop(style, self.layout)
        self.pokes = Pokes(style.look, self.layout, style.still)
        self.seats = SeatedPlayers(style.look, self.layout, self.players)
        self.reseating = Reseating(self.layout)
        self.tray = Tray(style, self.layout, dice, round_middle=layout.hand is None)

    @property
    def places(self) -> dict[str, Rect]:
        """Each person's seat, by their id."""
        seats = zip(self.players, self.layout.seats, strict=True)
        seated = {member.id: box for player, box in seats for member in player.members}
        return self.backdrop.audience.places | seated

    def counts(self, picture: Picture[P]) -> tuple[int, ...]:
        """The number beside each player."""
        return self.setup.traits.counts(picture.state)

    def in_the_pot(self, picture: Picture[P]) -> int:
        """The chips that are seen to lie there."""
        return 0

    def reactions(self, picture: Picture[P]) -> dict[int, Act]:
        """Of the players to whom something has happened."""
        return {}

    def load(self, picture: Picture[P], seat: int) -> float:
        """How far a player sags under their score, as `Act.slump`."""
        return 0

    def next_seat(self, state: P) -> int:
        return (state.turn + 1) % state.seats

    def waiting_dice(self, picture: Picture[P]) -> tuple[Die, ...]:
        """Those that lie ready although the rules have yet to ask for them."""
        return ()

    def dimness(self, picture: Picture[P]) -> float:
        """Of the room, from 0 to 1."""
        return 0

    def draw_lights(self, frame: Frame, picture: Picture[P]) -> None:
        """Behind the players, besides the light of the turn."""

    def draw_felt(self, frame: Frame, picture: Picture[P]) -> None:
        """Everyone's chips or cards, and what is in the middle."""

    def draw_tags(self, frame: Frame, picture: Picture[P]) -> None:
        """Over the players."""

    def draw_dice(self, frame: Frame, picture: Picture[P]) -> None:
        """Once they have stopped."""
        self.tray.draw_lying(frame, picture)

    def draw_flights(self, frame: Frame, picture: Picture[P]) -> None:
        """Whatever is in the air during a beat, over everything else."""

    def draw_choice(self, sheet: Sheet, picture: Picture[P], ask: Ask, answers: Answers) -> None:
        """Something to press for each of the moves that a person is offered."""
        assert isinstance(ask.prompt, Choose)
        specs = [
            Spec(move, self.text.move_label(Move.parse(move)), None, partial(answers.play, move))
            for move in ask.prompt.moves
        ]
        button_row(sheet, self.layout.buttons, specs, ask.suggestion)

    def run(self, picture: Picture[P]) -> tuple[str, ...]:
        """Two or more moves that the person who is asked may make with one press, if there are such."""
        return ()

    def caption(self, picture: Picture[P]) -> str:
        """In place of the usual one."""
        return ""

    def warm_up(self) -> Iterator[object]:
        """Draws ahead of time what would otherwise cost a frame in play."""
        return iter(())

    def lit_seat(self, picture: Picture[P]) -> int | None:
        beat = picture.beat
        state = picture.state
        if beat is None:
            return state.winners[0] if state.winners else state.turn
        if beat.event is None or beat.kind is Kind.DEALT or beat.kind in SEAT_EVENTS:
            return None
        return beat.event.seat if beat.kind in (Kind.TURN, Kind.WON) else state.turn

    @property
    def roll_box(self) -> Rect:
        """The dice have been picked up and no buttons are wanted, so the target may have the room of both."""
        tray = self.layout.tray
        buttons = self.layout.buttons
        margin = self.look.px(12)
        width = min(tray.width, max(buttons.width, self.look.px(500)), self.look.px(640))
        height = min(buttons.bottom - tray.top - 2 * margin, self.look.px(_TALLEST_ROLL_TARGET))
        return Rect(0, 0, width - 2 * margin, max(8, height)).move_to(midtop=(tray.centerx, tray.top + margin))

    @property
    def pad_box(self) -> Rect:
        """For the buttons that enter real dice."""
        return self.layout.buttons

    def poke(
        self, at: tuple[int, int], roller: int, acts: Mapping[int, Act], up: Up, sounds: Sounds, now: float
    ) -> bool:
        """Plays with the animal or the thing there. False if there is none, or it is the roller."""
        seat = self.pokes.under(at)
        thing = None if Oval.inside(self.layout.felt).holds(at) else self.backdrop.things.under(at)
        pan = 2 * at[0] / self.look.size[0] - 1
        if seat is not None and seat != roller:
            sound = self.pokes.poke(seat, seat in acts and acts[seat].mood is Mood.DOZING, roller, now)
            if sound == ITS_VOICE:
                sounds.voice(self.cast.player(seat, up).avatar, "glad", pan)
                return True
        elif seat is None and thing:
            sound = self.backdrop.things.poke(thing, now)
        else:
            return False
        if sound:
            sounds.play(sound, pan)
        return True

    def play_on(self, now: float) -> bool:
        """With whatever has been poked. True if there is something new to draw."""
        return self.pokes.update(now) | self.backdrop.things.update(now)

    def colour(self, seat: int) -> Colour:
        return SEAT_COLOURS[self.players[seat].colour]

    def face(self, seat: int, size: int, up: Up | None = None) -> Surface:
        """Of a whole team, unless it is told who is `up`."""
        player = self.players[seat] if up is None else self.cast.player(seat, up)
        return avatar(player, max(8, size))

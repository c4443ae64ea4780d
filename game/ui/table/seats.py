"""The players round the table: their chairs, figures, names and counts, and the light on whoever's turn it is."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.advice.odds import Odds
from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.animals.acting import Act, Mood
from game.ui.art.animals.animals import FACE_HEIGHT, draw_figure
from game.ui.art.cache import cached
from game.ui.art.frame import Frame, Kept
from game.ui.art.pictures import portrait
from game.ui.art.room.room import chair, turn_light
from game.ui.art.text import names, text
from game.ui.art.theme import INK, SEAT_COLOURS, SMALL, WHITE, Colour, Look, Theme
from game.ui.table.layout.layout import Layout
from game.ui.table.layout.ring import Place
from game.ui.table.layout.team_plates import members_now
from game.words.language import pgettext
from game.words.terms import percent

from . import acting
from .team_seats import AT_REST, Front, draw_team_seat

# In head sizes.
_LIGHT = 2.25
_NEXT_RING = 1.5
_SMALLEST_LIGHT = 220
"""In pixels of a 1080p screen: in a crowd it must still be found from the back of the room."""
_LIGHT_GROWS = (0.55, 0.8, 1.0)
_HEAD_FOR_A_TAG = 100
"""A smaller player would be hidden by the word that says they are next."""


@cached
def _next_ring(size: int, colour: Colour) -> Surface:
    """A string of beads: the turn's light, not yet lit."""
    picture = shapes.clear((size, size))
    bead = shapes.disc(max(3, size // 17), colour)
    middle = pygame.Vector2(size / 2, size / 2)
    for degrees in range(0, 360, 15):
        picture.blit(
            bead, bead.get_rect(center=middle + pygame.Vector2((size - bead.width) / 2 - 1, 0).rotate(degrees))
        )
    return picture


@cached
def _grown_light(size: int, share: float, theme: Theme) -> Surface:
    light = turn_light(size, theme)
    return light if share == 1 else pygame.transform.smoothscale_by(light, share)


def badge(frame: Frame, look: Look, words: str, size: int, box: Rect, ink: Colour, fill: Colour) -> None:
    """A figure on a plate, which widens if the figure needs it."""
    box = box.move_to(width=max(box.width, text.width(words, size) + look.px(8))).move_to(center=box.center)
    frame.pill(box, fill, look.theme.edge, look.px(2))
    frame.put(text.line(words, size, ink), center=box.center)


def draw_name_plate(frame: Frame, look: Look, place: Place, player: Seat, dark: bool = False) -> None:
    colour = SEAT_COLOURS[player.colour]
    radius = min(place.plate.height // 2, look.px(26))
    if dark:
        frame.plate(place.plate, radius, look.theme.panel, colour, look.px(2))
    else:
        frame.plate(place.plate, radius, colour, INK, look.px(2))
    ink = look.theme.soft if dark else INK
    label = place.label
    members = members_now(label.members, player) if label.members else ""
    small = look.px(SMALL)
    middle = place.plate.move(0, -small // 2 if members else 0).center
    name = names.write_name(frame, label.lines, label.size, ink, "name", center=middle)
    if members:
        frame.put(text.line(members, small, ink), center=(name.centerx, name.bottom + small * 0.4))


class SeatedPlayers:
    def __init__(self, look: Look, layout: Layout, players: Sequence[Seat]) -> None:
        self._look = look
        self._layout = layout
        self._players = players
        self._light = max(round(layout.head * _LIGHT), look.px(_SMALLEST_LIGHT))
        self.watching = [Act(gaze=acting.gaze(place.figure.center, layout.tray.center)) for place in layout.places]
        """Each player with their eyes on the dice."""
        # Most seats are as they were a frame ago.
        self._seats = [Kept(self._draw) for _player in players]
        self.draw_odds = Kept(self._draw_odds)
        # Most of a crowd's chances read as they did before the move.
        self._chance = lru_cache(8 * len(players))(self._new_chance)

    def prepare(self) -> Iterator[None]:
        """What the first picture needs."""
        for seat in range(len(self._players)):
            self.draw(Frame(), seat, acting.CONTENT, 0)
            yield
        self.light(Frame(), 0)
        yield

    def warm_up(self) -> Iterator[None]:
        for share in _LIGHT_GROWS:
            self.light(Frame(), 0, share)
            yield
        for seat, watching in enumerate(self.watching):
            for act in (watching, *acting.EVERY_ACT):
                self._draw(Frame(), seat, act, seat % 10, AT_REST)
                yield

    def prepare_turn(self, seat: int, place: int) -> Iterator[None]:
        """For the member at this place of a team, who steps forward next. There are too many to draw them all ahead."""
        for act, forward in ((acting.CONTENT, 0.5), (acting.CONTENT, 1), (acting.HOPING, 1)):
            self._draw(Frame(), seat, act, 0, Front(place, forward))
            yield

    def prepare_rest_of_turn(self, seat: int, place: int) -> Iterator[None]:
        """For the member who has stepped forward, and for the one who will then sit in front."""
        for act in (acting.HOPING, self.watching[seat], acting.BLINKING, acting.SLUMPED):
            self._draw(Frame(), seat, act, 0, Front(place, 1))
            yield
        for act in (self.watching[seat], acting.CONTENT):
            self._draw(Frame(), seat, act, 0, Front((place + 1) % len(self._players[seat].members)))
            yield

    def _face(self, seat: int) -> tuple[int, int]:
        figure = self._layout.places[seat].figure
        return figure.centerx, figure.bottom - round(self._layout.head * FACE_HEIGHT * 0.85)

    def light(self, frame: Frame, seat: int, grown: float = 1) -> None:
        share = next(share for share in _LIGHT_GROWS if share >= grown)
        frame.put(_grown_light(self._light, share, self._look.theme), center=self._face(seat))

    def glow(self, frame: Frame, seat: int) -> None:
        size = round(self._layout.head * _LIGHT)
        frame.put(shapes.glow((size, size), self._look.theme.gold, 170, 0.5), center=self._face(seat))

    def ring(self, frame: Frame, seat: int) -> None:
        frame.put(_next_ring(round(self._layout.head * _NEXT_RING), self._look.theme.gold), center=self._face(seat))

    def tag_next(self, frame: Frame, seat: int) -> None:
        look = self._look
        place = self._layout.places[seat]
        label = text.line(pgettext("whose turn it will be", "Next"), look.px(SMALL), INK)
        tag = Rect(0, 0, label.width + look.px(16), look.px(36)).move_to(midbottom=place.plate.midtop)
        beside = [part for part in (place.count, place.odds) if part]
        if self._layout.head >= look.px(_HEAD_FOR_A_TAG) and tag.inflate(-look.px(6), 0).collidelist(beside) < 0:
            frame.pill(tag, look.theme.gold, INK, look.px(2))
            frame.put(label, center=tag.center)

    def empty_chair(self, frame: Frame, seat: int) -> None:
        place = self._layout.places[seat]
        frame.put(
            chair(self._layout.head, self._players[seat].colour, place.label.width), midbottom=place.figure.midbottom
        )

    def draw(self, frame: Frame, seat: int, act: Act | None, count: int, front: Front = AT_REST) -> None:
        """With no `act`, the player has left their chair."""
        self._seats[seat](frame, seat, act, count, front)

    def _draw(self, frame: Frame, seat: int, act: Act | None, count: int, front: Front) -> None:
        look = self._look
        theme = look.theme
        head = self._layout.head
        place = self._layout.places[seat]
        player = self._players[seat]
        dozing = act is not None and act.mood is Mood.DOZING
        self.empty_chair(frame, seat)
        if act and player.mates:
            draw_team_seat(frame, player, front, head, place.figure.midbottom, act)
        elif act:
            draw_figure(frame, player.avatar, player.hat, player.colour, head, place.figure.midbottom, act)
        if player.away:
            frame.put(portrait("robot-steady", "", 0, head // 2), topleft=place.figure.move(-head // 8, 0).topleft)
        draw_name_plate(frame, look, place, player, dozing)
        size = max(look.px(SMALL), round(place.count.height * (0.76 if count < 10 else 0.66)))
        badge(frame, look, str(count), size, place.count, theme.soft if dozing else WHITE, theme.panel)

    def _draw_odds(self, frame: Frame, odds: Odds) -> None:
        for place, chance in zip(self._layout.places, odds, strict=False):
            if place.odds:
                frame += self._chance(percent(chance), *place.odds)

    def _new_chance(self, words: str, *box: int) -> Frame:
        look = self._look
        frame = Frame()
        rect = Rect(*box)
        badge(
            frame, look, words, max(look.px(SMALL), rect.height * 5 // 6 - 1), rect, look.theme.gold, look.theme.panel
        )
        return frame

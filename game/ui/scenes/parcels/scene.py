"""A parcel unwraps itself, and what was in it is one press from being used."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect, Surface

from game.evening.parcels import Parcel, Sort
from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.animals import animals
from game.ui.art.animals.animals import Act, Arms, Mood
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing, portrait
from game.ui.art.text.text import shown_names
from game.ui.art.theme import HEADING, SEAT_COLOURS, SMALL
from game.ui.input.intents import PRESSES, Do, Intent
from game.ui.shell.scene import LONGEST_STEP, Services
from game.ui.table import effects
from game.ui.table.motion import between, ease, resized
from game.ui.widgets.boxes import Art, Box, Column, Panel, Row, Sheet, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import N_, _
from game.words.parcels import parcel_for, thing_name

from .things import thing_picture, wrapped

OPENS = 1.1
"""Seconds of shaking."""
_RISING = 0.6
_CHEERING = 3.0
_SHAKES_A_SECOND = 4
_SHAKE_DEGREES = 9
_HOPS_A_SECOND = 1.5
_HOP = 0.08
# As shares of the picture's height.
_HEAD = 0.6
_BOX = 0.62
_THING = 0.58
_APART = 0.44
_BOX_RIM = 0.53
"""Of the box's picture, from its foot."""
_STARS = ((-0.62, -0.3, 0.13), (0.6, -0.38, 0.17), (0.66, 0.2, 0.11), (-0.58, 0.26, 0.09))
"""Where each is from the middle of the thing, and how large, against its size."""
_KEPT = {
    Sort.HAT: N_("Anyone can wear it. It is on each player’s page."),
    Sort.TOY: N_("It stays in the room. Give it a poke!"),
    Sort.CHIPS: N_("New chips to play for. They are in Settings too."),
    Sort.DICE: N_("New dice to roll. They are in Settings too."),
}


class ParcelPage(Page):
    def __init__(self, services: Services, parcel: Parcel, guarded: bool = False) -> None:
        super().__init__(services)
        self.guarded = guarded
        self._announcer = services.announcer
        self._thing = parcel.thing
        self._person = parcel.person
        self._seconds = 0.0
        self._stage = Rect()
        self.evening.parcels.open(parcel)
        self.sounds.play("unwrap")

    @property
    def is_open(self) -> bool:
        return self._seconds >= OPENS

    def lay_out(self) -> None:
        super().lay_out()
        self.chore = self._draw_ahead()

    def _draw_ahead(self) -> Iterator[object]:
        yield self._thing_picture()
        self._draw_person(Frame(), 0)

    def header(self) -> Box:
        return Box()

    def body(self) -> Box:
        theme = self.look.theme
        name = shown_names([Seat.of(self._person)])[0]
        title = thing_name(self._thing.name) if self.is_open else parcel_for(name)
        # A blank line keeps the picture from jumping when the words come.
        kept = _(_KEPT[self._thing.sort]) if self.is_open else " "
        return Panel(
            Column(
                Text(title, self.title_size, theme.gold, "centre"),
                Art((1, 300), self._place, fills=True),
                Text(kept, round(SMALL / math.sqrt(self.look.text_size)) + 2, theme.soft, "centre"),
                gap=8,
            )
        )

    def _place(self, sheet: Sheet, rect: Rect) -> None:
        self._stage = rect.move_to(height=min(rect.height, rect.width // 2)).move_to(centery=rect.centery)

    def footer(self) -> Box:
        main = partial(Button, key=MAIN, primary=True, wide=380, tall=120, size=HEADING)
        if not self.is_open:
            return Row(main("", self._reveal, wrapped))
        thing = self._thing
        person = self._person
        picture = partial(thing_picture, thing, self.look.theme)
        if thing.sort is Sort.TOY:
            return Row(main(_("Hooray"), self.back, picture))
        if thing.sort is Sort.HAT:
            # Translators: a button: put the new hat on.
            use = main(_("Wear it"), self._use, partial(portrait, person.avatar, thing.name, person.colour))
        else:
            # Translators: a button: play with the new chips or dice.
            use = main(_("Use them"), self._use, picture)
        return Row(Button(_("Not now"), self.back, "left", key="not now"), use, gap=48)

    def _use(self) -> None:
        sort, name = self._thing
        if sort is Sort.HAT:
            self.evening.guests.change(replace(self.evening.people.now(self._person), hat=name))
        elif sort is Sort.CHIPS:
            self.preferences.change(chip_style=name)
        else:
            self.preferences.change(dice_style=name)
        self.back()

    def _reveal(self) -> None:
        self._seconds = OPENS
        self.gate.close()
        self._release()
        self.sounds.play("cheer")
        self.sounds.voice(self._person.avatar, "glad")
        if self.settings.announcer:
            self._announcer.say(thing_name(self._thing.name))
        self.lay_out()

    def handle(self, intent: Intent) -> None:
        # The second tap of a double one mustn't spoil the unwrapping, nor answer unseen.
        if intent.do is Do.BACK or intent.do not in PRESSES or self.gate.open:
            super().handle(intent)

    def child_press(self, intent: Intent) -> None:
        """Nothing here can do harm, so a key will do as well as a tap."""
        if self._seconds < OPENS + _RISING or self.gate.rhythm.drumming:
            return
        control = self._under(intent.at) if intent.do is Do.TAP else self.focused() if intent.do is Do.CONFIRM else None
        if control:
            self.press(control)

    def update(self, seconds: float) -> bool:
        if self._seconds > OPENS + _CHEERING:
            return False
        was_open = self.is_open
        self._seconds += min(seconds, LONGEST_STEP)
        if self.is_open and not was_open:
            self._reveal()
            return True
        return not self.settings.reduced_motion

    def _part(self, share: float) -> int:
        return max(8, round(self._stage.height * share))

    def _thing_picture(self) -> Surface:
        return thing_picture(self._thing, self.look.theme, self._part(_THING))

    def draw(self) -> tuple[Surface, Frame]:
        background, frame = super().draw()
        still = self.settings.reduced_motion
        since = _CHEERING if still and self.is_open else self._seconds - OPENS
        self._draw_person(frame, since)
        foot = (self._stage.centerx + self._part(_APART), self._stage.bottom)
        if self.is_open:
            self._draw_opened(frame, foot, since)
        else:
            parcel = wrapped(self._part(_BOX))
            shake = 0 if still else math.sin(math.tau * _SHAKES_A_SECOND * self._seconds) * self._seconds / OPENS
            middle = parcel.get_rect(midbottom=foot).center
            frame.put(pygame.transform.rotozoom(parcel, _SHAKE_DEGREES * shake, 1) if shake else parcel, center=middle)
        if 0 < since < _CHEERING:
            effects.confetti(frame, self.look, since / _CHEERING)
        return background, frame

    def _draw_person(self, frame: Frame, since: float) -> None:
        """`since` the parcel opened."""
        person = self._person
        act = Act(Mood.HOPEFUL, Arms.CLASPED, gaze=(1, 0))
        hat = person.hat
        if since >= 0:
            lift = _HOP * abs(math.sin(math.pi * since * _HOPS_A_SECOND)) if since < 4 / _HOPS_A_SECOND else 0
            act = Act(Mood.DELIGHTED, Arms.RAISED, lift=lift)
        if since >= _RISING and self._thing.sort is Sort.HAT:
            hat = self._thing.name
        feet = (self._stage.centerx - self._part(_APART), self._stage.bottom)
        animals.draw_figure(frame, person.avatar, hat, person.colour, self._part(_HEAD), feet, act)

    def _draw_opened(self, frame: Frame, foot: tuple[int, int], since: float) -> None:
        gold = self.look.theme.gold
        side = self._part(_BOX)
        risen = ease(since / _RISING)
        thing = self._thing_picture()
        size = thing.width
        rim = (foot[0], foot[1] - side * _BOX_RIM)
        top = (foot[0], self._stage.top + size * 0.53)
        frame.put(shapes.glow((size * 3 // 2, round(size * 1.1)), gold, 130, 0.2), center=top)
        frame.put(
            resized(thing, size * (0.3 + 0.7 * risen), size * (0.3 + 0.7 * risen)), center=between(rim, top, risen)
        )
        frame.put(drawing("parcel/box", side, side), midbottom=foot)
        if since < _RISING:
            lid = pygame.transform.rotozoom(drawing("parcel/lid", side, side), -70 * risen, 1 - 0.8 * risen)
            frame.put(lid, center=(foot[0] + 0.7 * side * risen, foot[1] - side * (0.5 + 0.8 * math.sqrt(risen))))
            return
        for index, (x, y, share) in enumerate(_STARS):
            star = shapes.star(max(4, round(size * share)), SEAT_COLOURS[index] if index % 2 else gold)
            frame.put(star, center=(top[0] + x * size, top[1] + y * size))

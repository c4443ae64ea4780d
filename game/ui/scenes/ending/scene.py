"""The show. Each moment has the whole screen, and one press brings the next."""

from collections.abc import Iterator

from pygame import Surface

from game.evening.prizes import Handout
from game.evening.programme import Crowning, Moment
from game.evening.showing import Phase, Title
from game.play.session import Session
from game.play.story import Story
from game.ui.art.frame import Frame
from game.ui.art.room.party import dusk
from game.ui.art.theme import HEADING
from game.ui.input.intents import Do, Intent
from game.ui.scenes.money.bowl import bowl_button
from game.ui.shell.companion import Showing
from game.ui.shell.scene import LONGEST_STEP, Services
from game.ui.widgets.boxes import Box, Row, Spring
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.words.language import _

from .slides import Slides
from .stage import ShowStage, Slide

_UNATTENDED_SECONDS = 3
"""For which a moment stays on, once a press could have ended it."""
_PAUSE = 0.7
_GO_ON = (Do.CONFIRM, Do.TAP, Do.BACK)


class Show(Page):
    gated = True
    keeps_awake = True
    widest = 1860

    def __init__(self, services: Services, session: Session, guarded: bool) -> None:
        """It goes on from where the room last saw it, or begins again if that was the end."""
        super().__init__(services)
        self.guarded = guarded
        self.session = session
        self.moments: list[Moment] = []
        self.number = 0
        """Of the moment that is on."""
        self._announcer = services.announcer
        self._story = Story(session.match)
        self._has_read = False
        self._stage: ShowStage | None = None
        self._slides: list[Slide] = []
        """This moment's, from the one that is on. Empty until they have been drawn."""
        self._ahead: dict[int, list[Slide]] = {}
        self._seconds = 0.0
        self._pressed_at = self.gate.now

    @property
    def tune(self) -> str:
        return "podium"

    @property
    def ready(self) -> bool:
        return bool(self._slides)

    @property
    def in_motion(self) -> bool:
        return self.ready and not self.can_go_on

    @property
    def revealed(self) -> bool:
        return len(self._slides) == 1 and self._seconds >= self._slides[0].reveal

    @property
    def can_go_on(self) -> bool:
        return len(self._slides) == 1 and self._seconds >= self._slides[0].protected

    @property
    def _is_last(self) -> bool:
        return self.number + 1 >= len(self.moments)

    @property
    def _has_prizes(self) -> bool:
        return any(isinstance(moment, Handout) for moment in self.moments)

    def showing(self, beneath: Showing) -> Showing:
        seen = self.moments if self.session.crowned else self.moments[: self.number + self.revealed]
        champions = next((moment.champions.members for moment in seen if isinstance(moment, Crowning)), ())
        won = {person.id: moment.prize for moment in seen if isinstance(moment, Handout) for person in moment.people}
        return Showing(Phase.OVER, self.session, title=Title(champions=champions, prizes=won))

    def lay_out(self) -> None:
        super().lay_out()
        floor = self.notice_room.bottom
        if self._stage is None or (self._stage.look, self._stage.floor) != (self.look, floor):
            self._stage = ShowStage(self.look, floor)
            self._slides = []
            self._ahead = {}
            self.chore = self._prepare(self._stage)

    def _prepare(self, stage: ShowStage) -> Iterator[object]:
        if not self._has_read:
            # Not `yield from`, which would end the reading for good if a resize cut this work short.
            for _move in self._story.unread:
                yield None
            yield from self.evening.awards.find(self.evening.game(self.session).evening)
            yield None
            self.moments = self.evening.programme(self.session, self._story)
            self.number = 0 if self.session.crowned else self.evening.moments_seen(self.session)
            self._has_read = True
        if self.number < len(self.moments):
            yield from stage.paint(self.settings.room)
            yield from self._draw_ahead()

    def _draw_ahead(self) -> Iterator[object]:
        """This moment, if it is still to be drawn, and the next."""
        assert self._stage
        maker = Slides(self._stage, self.evening, self.session, self.settings.pace == "instant")
        yield None
        for number in range(self.number, min(self.number + 2, len(self.moments))):
            if number not in self._ahead:
                slides = maker.of(self.moments[number])
                for slide in slides:
                    yield from slide.prepare()
                self._ahead[number] = slides
            if not self._slides:
                self._slides = self._ahead[self.number]
                self.lay_out()
                yield None

    def header(self) -> Box:
        return Box()

    def body(self) -> Box:
        return Box()

    def footer(self) -> Box:
        label, emblem = (_("Scoreboard"), "list") if self._is_last else (_("Next"), "right")
        on = Button(label, self._go_on, emblem, key=MAIN, primary=True, wide=300, tall=92, size=HEADING)
        other: Button | None = Button(_("Skip"), self.back, key="skip")
        if self._is_last:
            other = None if self.evening.series_after(self.session).goes_on else bowl_button(self, self.session)
        return Row(None if self.locked else other, Spring(), on)

    def back(self) -> None:
        if self._has_read:
            self.evening.end_the_show(self.session, len(self.moments))
        self.go.scoreboard(self.session, self.guarded)

    def _go_on(self) -> None:
        if not self.can_go_on:
            return
        if self._is_last:
            self.back()
            return
        del self._ahead[self.number]
        self.number += 1
        self.evening.note_moments_seen(self.session, self.number)
        self._slides = self._ahead.get(self.number, [])
        self._seconds = 0.0
        self.focus = ""
        self.chore = self._draw_ahead()

    def handle(self, intent: Intent) -> None:
        if intent.do in _GO_ON and (intent.repeat or not self._takes_press()):
            return
        if intent.do is Do.TAP and not self._under(intent.at) and not self._is_last:
            self._go_on()
        else:
            super().handle(intent)

    def _takes_press(self) -> bool:
        """Only one that comes after a pause, so that a mashing hand sweeps nobody away."""
        has_waited = self.gate.now - self._pressed_at >= _PAUSE
        self._pressed_at = self.gate.now
        return has_waited and self.ready

    def child_press(self, intent: Intent) -> None:
        if self._takes_press():
            self._go_on()

    def update(self, seconds: float) -> bool:
        if self._has_read and self.number >= len(self.moments):
            self.back()
            return True
        if not self.ready:
            return False
        slide = self._slides[0]
        before = self._seconds
        self._seconds += min(seconds, LONGEST_STEP)
        self._sound(slide, before)
        # With no prizes to look up, a window that is closed on the last picture leaves nothing to continue.
        if self._is_last and before <= slide.reveal < self._seconds and not self._has_prizes:
            self.evening.end_the_show(self.session, len(self.moments))
        if len(self._slides) > 1 and self._seconds >= slide.length:
            self._slides = self._slides[1:]
            self._seconds = 0.0
            return True
        if self._goes_on_by_itself and self._seconds > slide.protected + _UNATTENDED_SECONDS:
            self._go_on()
            return True
        is_moving = before < slide.length and not self.settings.reduced_motion
        return is_moving or before <= slide.reveal <= self._seconds

    def _sound(self, slide: Slide, since: float) -> None:
        for when, sound in slide.sounds:
            if since <= when < self._seconds:
                self.sounds.play(sound)
        for when, words in slide.speech:
            if since <= when < self._seconds and self.settings.announcer:
                self._announcer.say(words)

    @property
    def _goes_on_by_itself(self) -> bool:
        """With nobody to press. The evening's last picture stays up."""
        stays = self._is_last and self.evening.is_the_end(self.session)
        return self.session.unattended and not stays and not self._announcer.speaking

    def draw(self) -> tuple[Surface, Frame]:
        if not self._slides:
            return self.background(), Frame()
        background, frame = self._slides[0].draw(self._seconds, self.settings.reduced_motion)
        frame += super().draw()[1]
        return background, frame

    def background(self) -> Surface:
        """The stage has its own."""
        return dusk(self.look.size, self.look.theme)

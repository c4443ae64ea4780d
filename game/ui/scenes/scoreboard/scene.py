"""After a game: the winner, the standings, and what comes next."""

import io
import time
from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect, Surface

from game.evening.parcels import Parcel
from game.evening.roll_off import SeriesResult
from game.evening.showing import Phase
from game.people.seat import Seat
from game.play.session import Session
from game.play.setup import Setup
from game.play.story import Story
from game.storage.exports import save_picture
from game.storage.files import cause
from game.ui.art.frame import Frame
from game.ui.art.room.party import dusk, paint_party
from game.ui.art.text import text
from game.ui.art.text.text import shown_names
from game.ui.art.theme import HEADING, SMALL, Look
from game.ui.input.gate import Lull
from game.ui.input.intents import PRESSES, Do, Intent
from game.ui.scenes.menu.change import Change
from game.ui.scenes.money.sums_picture import with_sums
from game.ui.scenes.money.sums_tab import SumsTab
from game.ui.scenes.parcels import target
from game.ui.scenes.parcels.scene import ParcelPage
from game.ui.scenes.parcels.target import PARCEL, ParcelTarget
from game.ui.scenes.shared.confirm import Confirm
from game.ui.scenes.shared.pictures_folder import show_pictures
from game.ui.scenes.table.watch import Watch
from game.ui.shell.companion import Showing
from game.ui.shell.scene import LONGEST_STEP, Action, Services
from game.ui.widgets.boxes import Art, Box, Column, Control, Panel, Row, Sheet, Spring, Text
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.pager import EARLIER, LATER
from game.words import terms
from game.words.games.registry import game_name
from game.words.language import _
from game.words.parcels import parcel_for
from game.words.problems import setup_problem
from game.words.tipping import best_tipsters

from .chart import ChartPage
from .coming import coming_told, stopping_told
from .podium import CHEER_SECONDS, Podium
from .poster import poster
from .result_tabs import ResultTabs
from .results import Results

_UNATTENDED_SECONDS = 10
_WINNERS_MOMENT = 3
_PARCELS_GAP = 32
_TABS_WIDTH = 980
_STAGE_SHARE = 0.37
"""The least of the width that the podium keeps, however large the text."""
_ABOUT_SHARE = 0.75
"""Of the podium's width: the room under its headline."""
_FooterButton = tuple[str, str, str, Action]
"""Its key, label, emblem and action."""


class Scoreboard(Page):
    gated = True
    undo_key = "undo"
    widest = 1860

    def __init__(
        self,
        services: Services,
        session: Session,
        guarded: bool,
        just_won: bool,
    ) -> None:
        """Only a game that was `just_won` is cheered, and has its awards handed out one by one."""
        super().__init__(services)
        self.guarded = guarded
        self.podium: Podium | None = None
        self.session = session
        self._story: Story | None = None
        self._goes_on = self._series.goes_on
        self._title_waits = self.evening.has_ending(session) and not session.crowned
        self.keeps_awake = self._goes_on or self._title_waits
        self._instant = self.settings.pace == "instant"
        self._celebrates = just_won and not self._instant
        self._sums = SumsTab(session, self)
        self._tabs: ResultTabs | None = None
        """None until the first picture has been prepared."""
        self._room: Surface | None = None
        self._prepared_for: Look | None = None
        self._lull = Lull(self.gate)
        self._has_been_away = False
        self._picture_saved = False
        self._waited = 0.0
        self._cheered = 0.0 if self._celebrates else CHEER_SECONDS
        self._announcer = services.announcer
        self._parcel: Parcel | None = None
        self._target: ParcelTarget | None = None

    def showing(self, beneath: Showing) -> Showing:
        return Showing(Phase.OVER, self.session, has_shown_all=True, sets_table=True)

    def enter(self) -> None:
        super().enter()
        if self._tabs:
            self._tabs.results.take_names()
        self._parcel = self.evening.parcels.after(self.session)
        if self._has_been_away:
            # Taps that hurried the replay, or closed a parcel, mustn't deal the next game.
            self._lull = Lull(self.gate)
            self._has_been_away = False

    @property
    def _setup(self) -> Setup:
        return self.session.match.setup

    @property
    def _series(self) -> SeriesResult:
        return self.evening.series_after(self.session)

    @property
    def _goes_on_by_itself(self) -> bool:
        return (self._goes_on or self._title_waits) and self.session.unattended

    @property
    def tune(self) -> str:
        return "podium"

    @property
    def ready(self) -> bool:
        return self._tabs is not None

    @property
    def results(self) -> Results:
        """Finishes the preparing, if need be."""
        while self._tabs is None and self.chore:
            next(self.chore, None)
        assert self._tabs
        return self._tabs.results

    def _prepare(self, stage: Rect, side: Rect) -> Iterator[None]:
        """Reads the game and draws each large picture once, so that no one frame has to."""
        look = self.look
        room = Surface(look.size)
        yield
        yield from paint_party(room, stage, look.unit, look.theme, self.settings.room)
        story = self._story = self._story or Story(self.session.match)
        # Not `yield from`, which would end the reading for good if a resize cut this work short.
        for _move in story.unread:
            yield
        yield from self.evening.awards.find(self.evening.game(self.session).evening)
        tabs = self._tabs or self._new_tabs(story)
        yield
        podium = self._podium(tabs.results, stage)
        podium.draw_stand(Frame())
        yield
        yield from podium.rehearse(Frame(), 0)
        yield from podium.rehearse(Frame(), CHEER_SECONDS)
        yield from tabs.rehearse(look, side, self.locked)
        if self._tabs is None and self._celebrates:
            self.sounds.play("applause")
        self._room = room
        self._tabs = tabs
        self.lay_out()

    def _new_tabs(self, story: Story) -> ResultTabs:
        results = Results(self.evening, self.session, story)
        # The next game of an unattended series comes too soon for both the awards and the standings.
        hurried = self._goes_on_by_itself
        return ResultTabs(
            results, self._celebrates and not hurried, self.opener(ChartPage, results, self._replay_win), self._sums
        )

    def header(self) -> Box:
        """The headline hangs over the podium."""
        return Box()

    def body(self) -> Box:
        """It takes the room that there is, so the page never scrolls."""
        return Art((1, 1), self._place, fills=True)

    def _podium(self, results: Results, stage: Rect) -> Podium:
        champions = results.champions_podium(self.look, stage) if self.session.crowned else None
        if champions:
            return champions
        number = terms.series_game(self._setup.series)
        about = terms.dotted(game_name(self._setup.game), number)
        if number and text.width(about, self.look.px(SMALL)) > stage.width * _ABOUT_SHARE:
            about = number
        return results.podium(about, self.look, stage)

    def _place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        rect = rect.union(rect.move(0, -look.px(16)))
        width = min(look.em(_TABS_WIDTH), round(rect.width * (1 - _STAGE_SHARE)))
        side = rect.move_to(width=width).move_to(right=rect.right)
        stage = rect.move_to(width=rect.width - width - look.px(16))
        if self.locked:
            side = side.clip(side.move_to(top=self.corner.bottom + look.px(8)))
        if self._prepared_for != look:
            self._prepared_for = look
            self._room = None
            self.chore = self._prepare(stage, side)
        if self._tabs:
            tipsters = self.session.tipsters
            self._tabs.results.footnotes = [best_tipsters(tipsters)] if tipsters else []
            self.podium = self._podium(self._tabs.results, stage)
            self.podium.draw_stand(sheet.frame)
            Column(self._tabs.box(look, self.locked), self._coming(), gap=8).place(sheet, side)

    def _coming(self) -> Box | None:
        """What the next game will be, if it is not the same again."""
        if self.evening.table.follows != self.session.id:
            return None
        setup = self.evening.next_setup(self.session)
        theme = self.look.theme
        problem = setup_problem(setup)
        words = terms.sentences([problem]) if problem else coming_told(self._setup, setup)
        # However large the text, the tabs must keep their room.
        size = round(SMALL / self.look.text_size)
        return Panel(Text(words, size, theme.warning if problem else theme.gold, "centre"), pad=14) if words else None

    def background(self) -> Surface:
        return self._room or dusk(self.look.size, self.look.theme)

    def draw(self) -> tuple[Surface, Frame]:
        background, frame = super().draw()
        still = self.settings.reduced_motion
        if self.podium:
            self.podium.draw_actors(frame, CHEER_SECONDS if still else self._cheered)
        if self._target:
            self._target.draw(frame, self.look, self._parcels_hop)
        if self._tabs and not still:
            self._tabs.draw_flourish(frame, self.look)
        return background, frame

    def _main_button(self) -> Button:
        label, emblem = _("Play again"), "play"
        if self._goes_on:
            label = _("The final") if self._series.series.following.is_final else _("Next game")
        elif self._title_waits and self._setup.series.is_last:
            # Translators: a tie-break: the leaders roll, and the highest wins.
            label, emblem = _("Roll-off") if self._series.is_tied else _("The champion"), "trophy"
        elif self._title_waits:
            label, emblem = _("Prizes"), "parcel"
        return Button(label, self._again, emblem, key=MAIN, primary=True, wide=380, tall=92, size=HEADING)

    def footer(self) -> Box:
        again = self._main_button()
        parcel = self._parcel
        self._target = ParcelTarget(parcel.person, partial(self._open_parcel, parcel)) if parcel else None
        if self.locked:
            counterweight = Art((target.WIDTH, 1), lambda sheet, rect: None)
            return Row(counterweight if parcel else None, again, self._target, gap=_PARCELS_GAP)
        buttons: list[_FooterButton] = [
            ("menu", _("Menu"), "home", self.back),
            self._second_button(),
            self._picture_button(),
            # Translators: a button: change the game, players or options for the next game.
            ("change", _("Change"), "sliders", self._change),
        ]
        if (self._setup.real_dice or self.clicker.in_use) and self.session.can_undo:
            buttons.append(("undo", _("Undo"), "undo", self._undo))
        others = [Button(label, action, emblem, key=key) for key, label, emblem, action in buttons]
        last = Row(self._target, again, gap=_PARCELS_GAP)
        if not self.roomy or Row(*others, Spring(), last).width(self.look) > self.page_width:
            others = [Button("", action, emblem, key=key) for key, _label, emblem, action in buttons]
        return Row(*others, Spring(), last)

    def _second_button(self) -> _FooterButton:
        """Replay gives way here, and is still on the chart's page."""
        if self._goes_on:
            label, question = stopping_told(self._series.series)
            return "stop", label, "flag", self.opener(Confirm, question, label, self._stop, "flag")
        if self.session.crowned:
            return "ceremony", _("Ceremony"), "trophy", partial(self.go.title, self.session, self.guarded)
        # Translators: a button: watch the winning move again.
        return "replay win", _("Replay"), "again", self._replay_win

    @property
    def controls(self) -> list[Control]:
        """A parcel comes first and then Change, so that Tab or a clicker soon reaches them."""
        return sorted(super().controls, key=lambda control: (control.key != PARCEL, control.key != "change"))

    @property
    def _parcels_hop(self) -> float:
        beckons = self._parcel and self._celebrates and not self.settings.reduced_motion
        return target.hop(self._waited) if beckons else 0

    def _call_to_the_parcel(self, parcel: Parcel) -> None:
        self.sounds.voice(parcel.person.avatar)
        if self.settings.announcer:
            self._announcer.say(parcel_for(shown_names([Seat.of(parcel.person)])[0]))

    def _open_parcel(self, parcel: Parcel) -> None:
        self._has_been_away = True
        self.focus = ""
        self.open(ParcelPage, parcel, self.guarded)

    def back(self) -> None:
        self.go.leave()

    def _takes_press(self) -> bool:
        """A hand that is still mashing mustn't sweep the winner away unseen."""
        return self._instant or self._lull.has_passed()

    def handle(self, intent: Intent) -> None:
        if intent.do in PRESSES and not self._takes_press():
            return
        if intent.do is Do.KEY and intent.text == "u":
            self._undo()
        elif intent.do is Do.SCROLL and self._tabs:
            self._turn_page(intent.at[1])
        else:
            super().handle(intent)

    def _turn_page(self, direction: int) -> None:
        for control in self.controls:
            if direction and control.key == (LATER if direction > 0 else EARLIER):
                control.action()
                self.lay_out()

    def child_press(self, intent: Intent) -> None:
        too_soon = self._instant and self._waited < _WINNERS_MOMENT
        celebrating = self._tabs is None or self._tabs.awarding or self._cheered < CHEER_SECONDS
        control = self._under(intent.at) if intent.do is Do.TAP else None
        if not self._takes_press():
            return
        if control and control.key == PARCEL and not self.gate.rhythm.drumming:
            control.action()
        elif not too_soon and not celebrating:
            super().child_press(intent)

    def update(self, seconds: float) -> bool:
        seconds = min(seconds, LONGEST_STEP)
        hop = self._parcels_hop
        if self._parcel and self._waited < _WINNERS_MOMENT <= self._waited + seconds:
            self._call_to_the_parcel(self._parcel)
        self._waited += seconds
        tabs = self._tabs
        if tabs is None:
            return False
        if self._goes_on_by_itself and not tabs.browsed and self._waited > _UNATTENDED_SECONDS:
            tabs.browsed = True  # try only once, in case the table can't be played
            self._again()
            return True
        moving = self._cheered < CHEER_SECONDS or tabs.flourishing or hop != self._parcels_hop
        self._cheered += seconds
        if tabs.update(seconds, partial(self.sounds.play, "award")):
            self.lay_out()
            return True
        return moving and not self.settings.reduced_motion

    def _change(self) -> None:
        self.focus = ""
        self.open(Change, self.session)

    def _replay_win(self) -> None:
        self._has_been_away = True
        self.open(Watch, self.session.match, ending=True, game_id=self.session.id)

    def _again(self) -> None:
        if self._title_waits:
            self.go.title(self.session)
            return
        self.evening.take_up(self.session)
        problem = setup_problem(self.evening.next_setup(self.session))
        if problem:
            self.tell(terms.sentences([problem]))
        else:
            self.go.play(after=self.session)

    def _undo(self) -> None:
        if self.session.can_undo:
            self.go.undo_the_end(self.session)

    def _stop(self) -> None:
        self.evening.stop_series(self.session)
        if self.evening.has_ending(self.session):
            self.go.title(self.session, self.guarded)
        else:
            self.go.scoreboard(self.session, self.guarded)

    def _picture_button(self) -> _FooterButton:
        if self._picture_saved:
            # Translators: a button: open the folder that holds the saved picture.
            return "folder", _("Folder"), "folder", partial(show_pictures, self._services)
        # Translators: a button: save a picture of the result.
        return "picture", _("Picture"), "camera", self.save_picture

    def save_picture(self) -> None:
        png = io.BytesIO()
        picture = poster(self.results, self.look.theme, time.time())
        if self._sums.wanted:
            picture = with_sums(picture, self._sums.bowl, self.look.theme, time.time())
        pygame.image.save(picture, png, "png")
        try:
            words = _("Saved as {file}").format(file=save_picture(self._services.folder, png.getvalue()))
            self._picture_saved = True
            self.focus = "folder" if self.focus else ""
        except OSError as error:
            words = _("The picture couldn’t be saved: {cause}.").format(cause=cause(error))
        self.notices.add(words, urgent=True)

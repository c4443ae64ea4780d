"""The sections of the scoreboard, for the screen and for its picture."""

from collections.abc import Sequence

from pygame import Rect

from game.evening.awards import Honour
from game.evening.roll_off import SeriesResult
from game.people.teams import has_teams
from game.play.match import Match
from game.play.story import Award, Story
from game.ui.art.text.text import brief_names, shown_names
from game.ui.art.theme import BODY, SMALL, Look, Theme
from game.ui.games.registry import VIEWS
from game.ui.scenes.shared.awards import AwardCard, Prize, rosette_of
from game.ui.widgets import charts
from game.ui.widgets.boxes import Column, Text
from game.ui.widgets.pager import Listing
from game.ui.widgets.people import Line
from game.words import verdicts
from game.words.games.registry import TEXTS
from game.words.language import _

from .podium import Finisher, Podium
from .series_table import SeriesTable

_ON_PODIUM = 3
_MOST_WITH_FIGURES = 12
_MOST_WITH_LARGE_LINES = 8


class Results:
    def __init__(self, match: Match, story: Story, series: SeriesResult, honours: Sequence[Honour]) -> None:
        self.match = match
        self.story = story
        self.places = story.places()
        self.footnotes: list[str] = []
        """Lines under the awards. There is room for one below all eight."""
        self._text = TEXTS[match.setup.game]
        self._view = VIEWS[match.setup.game]
        self.honours = honours
        self.take_names(series)

    def take_names(self, series: SeriesResult) -> None:
        """Any may have been corrected since the game ended."""
        setup = self.match.setup
        self.players = setup.players
        self.names = shown_names(self.players)
        self.series = None if setup.series.is_single_game else SeriesTable(series)
        self.prizes = [self._prize(honour.award) for honour in self.honours]

    @property
    def headline(self) -> str:
        return verdicts.headline(self.match.state.winners, self.names)

    def _prize(self, award: Award) -> Prize:
        title, reason = verdicts.award_told(self.match.setup.game, award, self.names[award.seat])
        rosette = rosette_of(self.match.setup.game, award.name)
        return Prize(self.players[award.seat], title, reason, rosette)

    def _figure(self, seat: int, brief: bool) -> str:
        count = self.match.setup.traits.counts(self.match.state)[seat]
        return self._text.figure(count, self.story.timeline.lines[seat], brief)

    def podium(self, about: str, look: Look, box: Rect) -> Podium:
        finishers = [
            Finisher(place, self.players[seat], self.names[seat], self._figure(seat, True))
            for place, seat in self.places
        ]
        return Podium(finishers, self.headline, about, look, box)

    def champions_podium(self, look: Look, box: Rect) -> Podium | None:
        """Of the whole series, once it is decided."""
        series = self.series
        if series is None or not series.champions:
            return None
        return Podium(series.on_the_podium, series.headline, series.title_told, look, box)

    @property
    def needs_places(self) -> bool:
        """The podium has no room for everyone, or is that of the series."""
        return len(self.story.cast) > _ON_PODIUM or self.match.setup.series.is_last

    def standings(self, theme: Theme) -> Listing:
        if len(self.places) > _MOST_WITH_FIGURES:
            lines = [Line(str(place), self.players[seat], self.names[seat], "") for place, seat in self.places]
            lines += self._leavers("", large=False)
            return Listing(lines, 460 if has_teams(self.players) else 308)
        large = len(self.places) <= _MOST_WITH_LARGE_LINES
        lines = [
            Line(str(place), self.players[seat], self.names[seat], self._figure(seat, False), large)
            for place, seat in self.places
        ]
        return Listing(lines + self._leavers(_("left early"), large))

    def _leavers(self, figure: str, large: bool) -> list[Line]:
        leavers = self.match.leavers
        names = shown_names(leavers)
        return [Line("–", leaver, name, figure, large) for leaver, name in zip(leavers, names, strict=True)]

    def awards(self, theme: Theme, cards: Sequence[AwardCard] = ()) -> Listing:
        """With all of them given, unless there are `cards` that say otherwise."""
        notes = [Text(note, SMALL + 2, theme.gold, "centre") for note in self.footnotes]
        ending = Column(*notes, gap=0) if notes else None
        return Listing(cards or [AwardCard(prize) for prize in self.prizes], ending=ending)

    def chart(self, theme: Theme) -> Listing:
        cast = self.story.cast
        names = brief_names(cast)
        # By place, and then those who left.
        order = [*(seat for _place, seat in self.places), *range(len(self.players), len(cast))]
        runs = [charts.Run(cast[number], names[number], self.story.timeline.lines[number]) for number in order]
        chart = charts.Lanes(runs) if self._view.charts_in_lanes else charts.Lines(runs)
        return Listing([chart], heading=Text(_(self._text.chart_heading), BODY + 2, theme.gold, "centre"))

    def dice(self, theme: Theme) -> Listing:
        story = self.story
        faces = [face for face in self._view.dice.faces if face in story.expected]
        rows = [(self._view.dice.mark(face), story.rolled[face], story.expected[face]) for face in faces]
        return Listing(
            [charts.DiceCounts(rows)],
            heading=Text(_("Were the dice fair?"), BODY + 2, theme.gold, "centre"),
            ending=Text(verdicts.dice_verdict(story), SMALL, align="centre"),
        )

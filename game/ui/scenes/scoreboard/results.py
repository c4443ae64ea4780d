"""The sections of the scoreboard, for the screen and for its picture."""

from collections.abc import Sequence

from pygame import Rect

from game.evening.evening import Evening
from game.evening.prizes import Prizes
from game.people.seat import Seat
from game.people.teams import has_teams
from game.play.awards import FAMILY
from game.play.session import Session
from game.play.story import Story
from game.ui.art.text.text import shown_names, shown_subjects
from game.ui.art.theme import BODY, SMALL, Look, Theme
from game.ui.games.registry import VIEWS
from game.ui.scenes.shared.awards import AwardCard, shown_award
from game.ui.widgets import charts
from game.ui.widgets.boxes import Column, Text
from game.ui.widgets.pager import Listing
from game.ui.widgets.people import Line
from game.words import pot, prizes, verdicts
from game.words.games.registry import TEXTS
from game.words.language import _

from .podium import Finisher, Podium
from .prize_line import PrizeLine
from .series_table import SeriesTable

_ON_PODIUM = 3
_AWARD_WIDTH = 800
_PRIZE_WIDTH = 450
_A_LETTER = 12
_MOST_WITH_FIGURES = 12
_MOST_WITH_LARGE_LINES = 8


class Results:
    def __init__(self, evening: Evening, session: Session, story: Story) -> None:
        """The game's awards must have been found."""
        self.match = session.match
        self.story = story
        self.places = story.places()
        self.footnotes: list[str] = []
        """Lines under the awards."""
        self._evening = evening
        self._session = session
        self._text = TEXTS[self.match.setup.game]
        self._view = VIEWS[self.match.setup.game]
        self.take_names()

    def take_names(self) -> None:
        """Any may have been corrected since the game ended."""
        evening, session, setup = self._evening, self._session, self.match.setup
        self.title = evening.title_of(session)
        self.players = setup.players
        self.names = shown_names(self.players)
        self.series = None
        if not setup.series.is_single_game:
            self.series = SeriesTable(evening.series_after(session), evening.placings(session))
        self.honours = evening.awards.of(evening.game(session), self.story)
        self.shown_awards = [shown_award(setup, honour) for honour in self.honours]
        self.prizes = evening.prizes_after(session) if session.crowned else Prizes()

    @property
    def headline(self) -> str:
        setup, state = self.match.setup, self.match.state
        names = shown_subjects(self.players)
        winner = state.winners[0]
        kept, _given = pot.winnings(setup, state) or (None, None)
        if kept and kept.value and not self.players[winner].lead.is_computer:
            return _("{who} wins {amount}!").format(who=names[winner], amount=pot.brief(kept))
        return verdicts.headline(state.winners, names)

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
        cell = _AWARD_WIDTH if len(self.shown_awards) > FAMILY else Listing.cell
        return Listing(cards or [AwardCard(award) for award in self.shown_awards], cell, ending=ending)

    def prize_list(self, theme: Theme) -> Listing:
        won = [(handout, Seat.of(person)) for handout in self.prizes.handouts for person in handout.people]
        lines = [
            PrizeLine(str(handout.place or "–"), seat, name, prizes.prize_name(handout.prize), len(won) < FAMILY)
            for (handout, seat), name in zip(won, shown_names([seat for _handout, seat in won]), strict=True)
        ]
        left_over = prizes.left_over(self.prizes.left_over)
        ending = Text(left_over, SMALL, theme.soft, "centre") if left_over else None
        longest = max(map(len, self.prizes.won.values()), default=0)
        cell = _PRIZE_WIDTH + _A_LETTER * longest if len(lines) > FAMILY else Listing.cell
        return Listing(lines, cell, Text(_("Who got what"), BODY + 2, theme.gold, "centre"), ending)

    def chart(self, theme: Theme) -> Listing:
        cast = self.story.cast
        names = shown_names(cast)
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

"""The sections of the scoreboard, for the screen and for its picture."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.advice.odds import Odds
from game.language import _, ngettext
from game.play import series
from game.play.match import Match
from game.play.story import Story, biggest_swing
from game.ui.art.pictures import avatar, drawing
from game.ui.art.text import shown_names
from game.ui.art.theme import BODY, SMALL, Theme
from game.ui.games.registry import VIEWS
from game.ui.widgets import charts
from game.ui.widgets.boxes import Art, Box, Column, Grid, Panel, Row, Sheet, Text, picture
from game.ui.widgets.people import Line
from game.words import terms, verdicts
from game.words.games.registry import TEXTS

CHARTED_TURNS = 300
"""The odds of a very long game are charted for its last turns only."""
_MOST_WITH_FIGURES = 12
_MOST_IN_A_SMALL_SERIES = 8
_MOST_AWARDS = 5


def _rosette(art: str, size: int) -> Surface:
    return drawing(f"awards/{art}", size, size)


class Results:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.story = Story(match)
        self.players = match.setup.players
        self.names = shown_names(self.players)
        self.places = self.story.places()
        self.odds: tuple[Odds, ...] = ()
        self._text = TEXTS[match.setup.game]
        self._view = VIEWS[match.setup.game]

    @property
    def headline(self) -> str:
        return verdicts.headline(self.match.state.winners, self.names)

    def _figure(self, seat: int, brief: bool) -> str:
        count = self.match.setup.customs.counts(self.match.state)[seat]
        return self._text.figure(count, self.story.timeline.lines[seat], brief)

    def podium(self) -> Box:
        top = [
            (place, self.players[seat], self.names[seat], self._figure(seat, True)) for place, seat in self.places[:3]
        ]
        return Art((600, 440), partial(charts.podium, top), fills=True)

    def standings(self, start: int = 0, end: int | None = None) -> Box:
        places = self.places[start:end]
        if len(places) > _MOST_WITH_FIGURES:
            return Grid([Line(str(place), self.players[seat], self.names[seat], "") for place, seat in places], 280, 6)
        lines = [
            Line(str(place), self.players[seat], self.names[seat], self._figure(seat, False)) for place, seat in places
        ]
        return Grid(lines, 560, 8)

    def series(self, theme: Theme) -> Box:
        faces = {player.name: player for player in self.players}
        names = dict(zip(faces, self.names, strict=True))
        table = series.standings(self.match)
        lines = []
        for line in table:
            if line.wins or len(table) <= _MOST_IN_A_SMALL_SERIES:
                ahead = [other for other in table if other.wins > line.wins]
                wins = ngettext("{count} win in {games}", "{count} wins in {games}", line.wins)
                figure = wins.format(count=line.wins, games=line.games)
                lines.append(Line(str(1 + len(ahead)), faces.get(line.name), names.get(line.name, line.name), figure))
        waiting = len(table) - len(lines)
        others = ngettext(
            "{count} other player still to win a game", "{count} other players still to win a game", waiting
        )
        leaders = [names.get(line.name, line.name) for line in table if line.wins == table[0].wins]
        return Column(
            Text(verdicts.series_heading(self.match.setup.series, leaders), BODY + 2, theme.gold, "centre"),
            Grid(lines, 440 if len(lines) > _MOST_IN_A_SMALL_SERIES else 560, 6),
            Text(others.format(count=waiting), align="centre") if waiting else None,
        )

    def awards(self, theme: Theme) -> Box:
        rows = []
        for award in self.story.awards()[:_MOST_AWARDS]:
            title, reason = self._text.award(award, self.names[award.seat])
            words = Column(Text(title, BODY + 4, theme.gold), Text(reason, SMALL + 2), gap=0, basis=240)
            rosette = picture(92, partial(_rosette, self._view.rosettes[award.name]))
            rows.append(Panel(Row(rosette, words, picture(92, partial(avatar, self.players[award.seat]))), inner=True))
        if not rows:
            return Text(_("That was over too quickly for awards!"), align="centre")
        return Column(*rows, gap=10)

    def _chart(self, heading: str, theme: Theme, draw: Callable[[Sheet, Rect], None]) -> Box:
        return Column(Text(heading, BODY, theme.gold, "centre"), Art((500, 560), draw, fills=True))

    def chart(self, theme: Theme) -> Box:
        lines = self.story.timeline.lines
        heading = _(self._text.chart_heading)
        highest = max(max(line) for line in lines)
        # Even, so that the line halfway up is a whole number.
        top = max(2, 2 * math.ceil(highest / 2))
        if self._view.charts_in_lanes:
            lanes = [(self.players[seat], lines[seat]) for _place, seat in self.places]
            return self._chart(heading, theme, partial(charts.lanes, lanes, top))
        return self._lines(heading, theme, lines, top, "{:.0f}".format)

    def _lines(
        self, heading: str, theme: Theme, lines: Sequence[Sequence[float]], top: float, label: Callable[[float], str]
    ) -> Box:
        first_turn = len(self.story.positions) - len(lines[0])
        order = [seat for _place, seat in self.places]
        return self._chart(heading, theme, partial(charts.lines, lines, self.players, order, first_turn, top, label))

    def odds_chart(self, theme: Theme) -> Box:
        if len(self.odds) < 2:
            return Text(_("Working out the odds…"), align="centre")
        swing = biggest_swing(self.odds, len(self.story.positions) - len(self.odds))
        done = len(self.odds) == min(CHARTED_TURNS, len(self.story.positions))
        if swing and done:
            heading = verdicts.swing_told(swing, self.names)
        else:
            heading = _("Each player’s chance to win. Still working…")
        return self._lines(heading, theme, list(zip(*self.odds, strict=True)), 1, terms.percent)

    def dice(self, theme: Theme) -> Box:
        story = self.story
        faces = [face for face in self._view.dice.faces if face in story.expected]
        rows = [(self._view.dice.mark(face), story.rolled[face], story.expected[face]) for face in faces]
        return Column(
            Text(_("Were the dice fair?"), BODY + 2, theme.gold, "centre"),
            Art((500, 62 * len(rows)), partial(charts.dice_counts, rows), fills=True),
            Text(verdicts.dice_verdict(story), SMALL, align="centre"),
        )

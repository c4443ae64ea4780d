"""The sections of the scoreboard, for the screen and for its picture."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.advice.odds import Odds
from game.play import series
from game.play.match import Match
from game.play.story import Story, biggest_swing, counts
from game.rules import LcrState
from game.ui.art.pictures import avatar, die_mark, drawing
from game.ui.art.text import shown_names
from game.ui.art.theme import BODY, SMALL, Theme
from game.ui.widgets import charts
from game.ui.widgets.boxes import Art, Box, Column, Grid, Panel, Row, Sheet, Text, picture
from game.ui.widgets.people import Line
from game.words import captions, terms, verdicts

CHARTED_TURNS = 300
"""The odds of a very long game are charted for its last turns only."""


def _rosette(art: str, size: int) -> Surface:
    return drawing(f"awards/{art}", size, size)


class Results:
    def __init__(self, match: Match) -> None:
        self.match, self.story = match, Story(match)
        self.players = match.setup.players
        self.names, self.places = shown_names(self.players), self.story.places()
        self.odds: tuple[Odds, ...] = ()
        self._lcr = isinstance(match.state, LcrState)

    @property
    def headline(self) -> str:
        return captions.victory(self.match.state.winners, self.names) + "!"

    def _figure(self, seat: int, verb: str = "lasted ") -> str:
        count = counts(self.match.state)[seat]
        if self._lcr and not count:
            return verb + terms.plural(self.story.last_held(seat), "turn")
        return terms.plural(count, "chip" if self._lcr else "point")

    def podium(self) -> Box:
        top = [(place, self.players[seat], self.names[seat], self._figure(seat, "")) for place, seat in self.places[:3]]
        return Art((600, 440), partial(charts.podium, top), fills=True)

    def standings(self, start: int = 0, end: int | None = None) -> Box:
        brief = len(self.places[start:end]) > 12
        lines = [
            Line(str(place), self.players[seat], self.names[seat], "" if brief else self._figure(seat))
            for place, seat in self.places[start:end]
        ]
        return Grid(lines, 280 if brief else 560, 6 if brief else 8)

    def series(self, theme: Theme) -> Box:
        faces = {player.name: player for player in self.players}
        names = dict(zip(faces, self.names, strict=True))
        table, setup = series.standings(self.match), self.match.setup
        lines = [
            Line(
                str(1 + sum(other.wins > line.wins for other in table)),
                faces.get(line.name),
                names.get(line.name, line.name),
                f"{terms.plural(line.wins, 'win')} in {line.games}",
            )
            for line in table
            if line.wins or len(table) <= 8
        ]
        waiting = len(table) - len(lines)
        others = (
            Text(f"{terms.plural(waiting, 'other player')} still to win a game", align="centre") if waiting else None
        )
        best = [names.get(line.name, line.name) for line in table if line.wins == table[0].wins]
        verb = ("leads", "lead") if setup.series.goes_on else ("wins the series", "share the series")
        who = terms.listed(best) if len(best) < 4 else f"{len(best)} players"
        heading = f"After {terms.plural(setup.series.number, 'game')}, {who} {verb[len(best) > 1]}"
        return Column(
            Text(heading, BODY + 2, theme.gold, "centre"), Grid(lines, 440 if len(lines) > 8 else 560, 6), others
        )

    def awards(self, theme: Theme) -> Box:
        rows = []
        for award in self.story.awards()[:5]:
            title, art, _, _ = verdicts.AWARDS[award.name]
            words = Column(
                Text(title, BODY + 4, theme.gold),
                Text(f"{self.names[award.seat]}: {verdicts.award_reason(award)}", SMALL + 2),
                gap=0,
                basis=240,
            )
            rosette = picture(92, partial(_rosette, art))
            rows.append(Panel(Row(rosette, words, picture(92, partial(avatar, self.players[award.seat]))), inner=True))
        return Column(*rows, gap=10) if rows else Text("That was over too quickly for awards!", align="centre")

    def _chart(self, heading: str, theme: Theme, draw: Callable[[Sheet, Rect], None]) -> Box:
        return Column(Text(heading, BODY, theme.gold, "centre"), Art((500, 560), draw, fills=True))

    def chart(self, theme: Theme) -> Box:
        lines = self.story.lines
        top = max(2, 2 * math.ceil(max(map(max, lines)) / 2))
        if self._lcr:
            lanes = [(self.players[seat], lines[seat]) for _, seat in self.places]
            return self._chart("Chips held, from the first turn to the last", theme, partial(charts.lanes, lanes, top))
        return self._lines("Points, turn by turn: lower is better", theme, lines, top, "{:.0f}")

    def _lines(self, heading: str, theme: Theme, lines: Sequence[Sequence[float]], top: float, label: str) -> Box:
        first, order = len(self.story.positions) - len(lines[0]), [seat for _, seat in self.places]
        return self._chart(heading, theme, partial(charts.lines, lines, self.players, order, first, top, label.format))

    def odds_chart(self, theme: Theme) -> Box:
        if len(self.odds) < 2:
            return Text("Working out the odds…", align="centre")
        swing = biggest_swing(self.odds, len(self.story.positions) - len(self.odds))
        done = len(self.odds) == min(CHARTED_TURNS, len(self.story.positions))
        heading = (
            verdicts.swing_told(swing, self.names) if swing and done else "Each player’s chance to win. Still working…"
        )
        return self._lines(heading, theme, list(zip(*self.odds, strict=True)), 1, "{:.0%}")

    def dice(self, theme: Theme) -> Box:
        story, game = self.story, self.match.setup.game
        faces = sorted(story.expected, key=("LCRW." if self._lcr else "123456L").index)
        rows = [(die_mark(game, face), story.rolled[face], story.expected[face]) for face in faces]
        return Column(
            Text("Were the dice fair?", BODY + 2, theme.gold, "centre"),
            Art((500, 62 * len(rows)), partial(charts.dice_counts, rows), fills=True),
            Text(verdicts.dice_verdict(story), SMALL, align="centre"),
        )

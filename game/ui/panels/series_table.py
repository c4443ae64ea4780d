"""The standings of a series: a line for each person, and how they are ranked."""

from collections.abc import Sequence

from game.language import _, ngettext
from game.play.players import Player
from game.play.series import FIRST_PLACE_POINTS
from game.play.setup import Series, Standing
from game.ui.art.text import shown_names
from game.ui.art.theme import BODY, SMALL, Theme
from game.ui.widgets.boxes import Column, Text
from game.ui.widgets.pager import Listing
from game.ui.widgets.people import Line
from game.words import terms, verdicts

_MOST_WITH_LARGE_LINES = 6


def series_table(series: Series, ranking: Sequence[tuple[int, Standing]], theme: Theme, most: int | None) -> Listing:
    """At `most` so many lines."""
    names = shown_names([Player(line.name) for _place, line in ranking])
    shown = ranking[:most]
    large = len(shown) <= _MOST_WITH_LARGE_LINES
    lines = []
    for (place, line), name in zip(shown, names, strict=False):
        wins = ngettext("{count} win", "{count} wins", line.wins).format(count=line.wins)
        points = ngettext("{count} point", "{count} points", line.points).format(count=line.points)
        lines.append(Line(str(place), line.player, name, terms.dotted(wins, points), large))
    most_wins = ranking[0][1].wins
    leaders = [name for (_place, line), name in zip(ranking, names, strict=True) if line.wins == most_wins]
    rule = _("Wins count first, then points: {most} for first place in a game, down to 0 for last.")
    heading = Column(
        Text(verdicts.series_heading(series, leaders), BODY + 2, theme.gold, "centre"),
        Text(rule.format(most=FIRST_PLACE_POINTS), SMALL, theme.soft, "centre"),
        gap=0,
    )
    left_out = len(ranking) - len(shown)
    others = ngettext("{count} other player", "{count} other players", left_out).format(count=left_out)
    ending = Text(others, SMALL, align="centre") if left_out else None
    return Listing(lines, heading=heading, ending=ending)

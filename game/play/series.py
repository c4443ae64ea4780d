"""From one game of an evening to the next."""

from dataclasses import replace

from .match import Match
from .setup import Series, Setup, Standing


def standings(match: Match) -> tuple[Standing, ...]:
    """The series with this finished game counted, most wins first. Guests who have left keep their line."""
    lines = {line.name: line for line in match.setup.series.standings}
    for seat, player in enumerate(match.setup.players):
        line = lines.get(player.name, Standing(player.name))
        lines[player.name] = Standing(line.name, line.games + 1, line.wins + (seat in match.state.winners))
    return tuple(sorted(lines.values(), key=lambda line: (-line.wins, line.games)))


def next_setup(match: Match) -> Setup:
    """The next game of the series, or the first of another like it."""
    setup, series = match.setup, match.setup.series
    series = Series(series.length, series.number + 1, standings(match)) if series.goes_on else Series(series.length)
    return replace(setup, first=next_first(setup), series=series)


def next_first(setup: Setup) -> int:
    return (setup.first + 1) % len(setup.players) if setup.starts_by == "rotate" else setup.first

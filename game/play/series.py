"""From one game of an evening to the next."""

from dataclasses import replace

from .match import Match
from .setup import Series, Setup, Standing


def standings(match: Match) -> tuple[Standing, ...]:
    """The series with this finished game counted, most wins first. Guests who have left keep their line."""
    lines = {line.name: line for line in match.setup.series.standings}
    for seat, player in enumerate(match.setup.players):
        line = lines.get(player.name, Standing(player.name))
        wins = line.wins + 1 if seat in match.state.winners else line.wins
        lines[player.name] = Standing(line.name, line.games + 1, wins)
    return tuple(sorted(lines.values(), key=lambda line: (-line.wins, line.games)))


def next_setup(match: Match) -> Setup:
    """The next game of the series, or the first of another like it."""
    setup = match.setup
    if setup.series.goes_on:
        series = Series(setup.series.length, setup.series.number + 1, standings(match))
    else:
        series = Series(setup.series.length)
    return replace(setup, first=next_first(setup), series=series)


def next_first(setup: Setup) -> int:
    if setup.starts_by == "rotate":
        return (setup.first + 1) % len(setup.players)
    return setup.first

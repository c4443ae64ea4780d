"""The standings of a series: a line for each person, and how they are ranked."""

from dataclasses import dataclass, replace

from pygame import Rect

from game.evening import champions
from game.evening.roll_off import SeriesResult
from game.evening.series import Standing, ranked
from game.people.seat import Seat
from game.people.teams import team_of
from game.ui.art import shapes
from game.ui.art.pictures import avatar, drawing
from game.ui.art.text import names, text
from game.ui.art.theme import BODY, SMALL, Look, Theme
from game.ui.widgets.boxes import Box, Column, Sheet, Text
from game.ui.widgets.pager import Listing
from game.ui.widgets.people import Name, largest_name, write_from_left
from game.words import verdicts
from game.words.language import _, ngettext
from game.words.teams import team_name

from .podium import Finisher

_MOST_WITH_LARGE_LINES = 7
_MOST_IN_ONE_COLUMN = 10
_NARROWEST_LINE = 450
_MARGIN = 12
_FIGURES_GROW = 1.15


@dataclass(frozen=True)
class _Columns:
    """What every line of one table keeps room for, so that the figures stand under each other."""

    place: str
    games: str
    large: bool


class _Line(Box):
    def __init__(self, finisher: Finisher, wins: int, games: str, columns: _Columns) -> None:
        self._finisher = finisher
        self._wins = str(wins) if wins else ""
        self._games = games
        self._columns = columns
        self._size = 40 if columns.large else BODY

    def _face(self, look: Look) -> int:
        return max(look.px(80 if self._columns.large else 58), look.em(self._size * 1.3))

    def _figures(self, look: Look) -> int:
        """Their size. They grow less than large text does, or the names would have no room."""
        size = self._size if self._columns.large else SMALL
        return look.px(size * min(look.text_size, _FIGURES_GROW))

    def _left(self, look: Look) -> int:
        return look.px(_MARGIN) + text.width(self._columns.place, self._figures(look))

    def _right(self, look: Look) -> int:
        return 2 * look.px(_MARGIN) + text.width(self._columns.games, self._figures(look))

    def _cup(self, look: Look) -> int:
        return round(self._figures(look) * 1.4)

    def _name(self, look: Look, width: int) -> Name:
        room = width - self._left(look) - self._face(look) - self._right(look) - look.px(_MARGIN)
        if self._wins:
            room -= look.px(_MARGIN) + self._cup(look) + text.width(self._wins, self._figures(look))
        tallest = max(self._face(look), look.px(2 * SMALL))
        return largest_name(self._finisher.name, look.em(self._size), look.px(SMALL), (max(1, room), tallest))

    def height(self, look: Look, width: int) -> int:
        return max(self._face(look), names.name_size(*self._name(look, width))[1] + look.px(2))

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        theme = look.theme
        frame = sheet.frame
        size = self._figures(look)
        y = rect.centery
        frame.put(shapes.plate(rect.size, look.px(16), theme.well), center=rect.center)
        x = rect.left + self._left(look)
        frame.put(text.line(str(self._finisher.place), size, theme.gold), midright=(x, y))
        face = frame.put(avatar(self._finisher.player, self._face(look)), midleft=(x + look.px(4), y))
        write_from_left(frame, *self._name(look, rect.width), theme.text, (face.right + look.px(4), y))
        if self._games:
            frame.put(text.line(self._games, size, theme.soft), midright=(rect.right - look.px(_MARGIN), y))
        if self._wins:
            cup = drawing("trophy", self._cup(look), self._cup(look))
            box = frame.put(cup, midright=(rect.right - self._right(look), y))
            frame.put(text.line(self._wins, size, theme.gold), midright=box.midleft)


class SeriesTable:
    """As things stand when it is made: names may yet be corrected, and a tie settled."""

    def __init__(self, result: SeriesResult) -> None:
        self._series = result.series
        self._by_roll_off = bool(result.roll_off and result.roll_off.throws)
        champion_keys = [champion.id for champion in result.champions]
        ranking = ranked(result.standings, champion_keys)
        self._lines = [line for _place, line in ranking]
        people = [Seat.of(line.person) for line in self._lines]
        self.finishers = [
            Finisher(place, person, name, champions.wins(line.wins) if line.wins else "")
            for (place, line), person, name in zip(ranking, people, text.shown_names(people), strict=True)
        ]
        self.champions = self.finishers[: len(champion_keys)]

    @property
    def on_the_podium(self) -> list[Finisher]:
        """Champions who were a team stand as one."""
        team = team_of([champion.player for champion in self.champions])
        first = replace(self.champions[0], player=team, name=team_name([one.name for one in self.champions]))
        return [first, *self.finishers[len(self.champions) :]]

    @property
    def headline(self) -> str:
        return champions.champion_told([champion.name for champion in self.champions])

    @property
    def title_told(self) -> str:
        return champions.title_told(self._lines[0].wins, self._series.number, self._by_roll_off)

    def _heading(self, theme: Theme) -> Box:
        level = sum(1 for line in self._lines if line.wins == self._lines[0].wins)
        leaders = [finisher.name for finisher in self.champions or self.finishers[:level]]
        heading = verdicts.series_heading(self._series, leaders, bool(self.champions))
        if self.champions and self._by_roll_off:
            heading = champions.won_by_roll_off(leaders)
        return Text(heading, BODY + 2, theme.gold, "centre")

    def _figure(self, line: Standing) -> str:
        """Someone who missed games can see why they are behind."""
        missed = line.games < self._series.number
        return ngettext("{count} game", "{count} games", line.games).format(count=line.games) if missed else ""

    def listing(self, theme: Theme, most: int | None = None) -> Listing:
        """At `most` so many lines."""
        shown = self._lines[:most]
        crowded = len(shown) > _MOST_IN_ONE_COLUMN
        figures = ["" if crowded else self._figure(line) for line in shown]
        columns = _Columns(str(len(shown)), max(figures, key=len), len(shown) <= _MOST_WITH_LARGE_LINES)
        lines = [
            _Line(finisher, line.wins, figure, columns)
            for finisher, line, figure in zip(self.finishers, shown, figures, strict=False)
        ]
        left_out = len(self._lines) - len(shown)
        others = ngettext("{count} other player", "{count} other players", left_out).format(count=left_out)
        rule = _("With equal wins, whoever had the better places is ahead.")
        # Below the lines, since above them a long translation in large text would leave them no room.
        ending = Column(
            Text(others, SMALL, align="centre") if left_out else None,
            Text(rule, SMALL, theme.soft, "centre"),
            gap=0,
        )
        if crowded:
            return Listing(lines, _NARROWEST_LINE, self._heading(theme), ending)
        return Listing(lines, heading=self._heading(theme), ending=ending)

"""The standings of a series: a line for each person, and how they are ranked."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.evening import champions
from game.evening.placings import Placing
from game.evening.roll_off import SeriesResult
from game.evening.series import Standing
from game.people.seat import Seat
from game.ui.art import shapes
from game.ui.art.pictures import avatar, drawing
from game.ui.art.text import names, text
from game.ui.art.theme import BODY, SMALL, Look, Theme
from game.ui.widgets.boxes import Box, Column, Sheet, Text
from game.ui.widgets.pager import Listing
from game.ui.widgets.people import Name, largest_name, write_from_left
from game.words import verdicts
from game.words.language import _, ngettext, pgettext
from game.words.terms import Names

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


def champion_names(side: Seat) -> Names:
    """A named team is one noun, and another goes by its members."""
    called = text.shown_members([side])[0]
    return [called.subject] if called.is_named else called.members


class SeriesTable:
    """As things stand when it is made: names may yet be corrected, and a tie settled."""

    def __init__(self, result: SeriesResult, placings: Sequence[Placing]) -> None:
        self._result = result
        self._series = result.series
        self._sides = [(place, side) for place, sides in placings for side in sides]
        self._line_of = {line.person.id: line for line in result.standings}
        places = [(place, Seat.of(person)) for place, side in self._sides for person in side.members]
        self._lines = [self._line_of[seat.lead.id] for _place, seat in places]
        names = text.shown_names([seat for _place, seat in places])
        self._finishers = [Finisher(*each, name, "") for each, name in zip(places, names, strict=True)]
        self.champions = champion_names(self._sides[0][1]) if result.champions else ()

    @property
    def on_the_podium(self) -> list[Finisher]:
        """Teams stand as one. After a final, wins no longer tell the order."""
        sides = [side for _place, side in self._sides]
        finishers = []
        for (place, side), name in zip(self._sides, text.shown_names(sides), strict=True):
            wins = 0 if self._series.is_final else self._line_of[side.lead.id].wins
            finishers.append(Finisher(place, side, name, champions.wins(wins) if wins else ""))
        return finishers

    @property
    def headline(self) -> str:
        return champions.champion_told(self.champions)

    @property
    def title_told(self) -> str:
        return champions.title_told(self._result)

    def _heading(self) -> str:
        if self.champions and self._result.by_roll_off:
            return champions.won_by_roll_off(self.champions)
        if self._series.is_final:
            return champions.wins_the_final(self.champions) if self.champions else _("The final ends level")
        most = self._lines[0].wins
        sides = [side for _place, side in self._sides if self._line_of[side.lead.id].wins == most]
        leaders = self.champions or [names.subject for names in text.shown_members(sides)]
        return verdicts.series_heading(self._series, leaders, bool(self.champions))

    def _figure(self, line: Standing, crowded: bool) -> str:
        """Someone who missed games can see why they are behind, and a finalist why they are ahead."""
        if line.in_final is not None:
            # Translators: a short mark beside the name of someone who played in the final.
            return pgettext("beside a name", "Final")
        missed = line.games < self._series.number - self._series.is_final and not crowded
        return ngettext("{count} game", "{count} games", line.games).format(count=line.games) if missed else ""

    def listing(self, theme: Theme, most: int | None = None) -> Listing:
        """At `most` so many lines."""
        shown = self._lines[:most]
        crowded = len(shown) > _MOST_IN_ONE_COLUMN
        figures = [self._figure(line, crowded) for line in shown]
        columns = _Columns(str(len(shown)), max(figures, key=len), len(shown) <= _MOST_WITH_LARGE_LINES)
        lines = [
            _Line(finisher, line.wins, figure, columns)
            for finisher, line, figure in zip(self._finishers, shown, figures, strict=False)
        ]
        left_out = len(self._lines) - len(shown)
        others = ngettext("{count} other player", "{count} other players", left_out).format(count=left_out)
        rule = _("With equal wins, whoever had the better places is ahead.")
        if self._series.is_final:
            rule = _("The finalists come first, as they finished the final.")
        heading = Text(self._heading(), BODY + 2, theme.gold, "centre")
        # Below the lines, since above them a long translation in large text would leave them no room.
        ending = Column(
            Text(others, SMALL, align="centre") if left_out else None,
            Text(rule, SMALL, theme.soft, "centre"),
            gap=0,
        )
        if crowded:
            return Listing(lines, _NARROWEST_LINE, heading, ending)
        return Listing(lines, heading=heading, ending=ending)

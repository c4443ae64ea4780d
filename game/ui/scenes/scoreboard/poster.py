"""The scoreboard as a picture to keep: one page, whatever the number of guests or of games."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.evening.prizes import Prizes
from game.ui.art.frame import Frame, flatten
from game.ui.art.room.party import paint_party
from game.ui.art.text import text
from game.ui.art.theme import Look, Theme
from game.ui.widgets.boxes import Box, Panel, Sheet, Text
from game.ui.widgets.pager import Listing
from game.words import formats, terms
from game.words.games.registry import game_name
from game.words.language import _

from .results import Results

PAGE = (2400, 1800)
_STAGE = Rect(40, 36, 1180, 960)
_AWARDS = Rect(1250, 120, 1110, 876)
_TITLE = Rect(1250, 30, 1110, 80)
_BELOW = Rect(40, 1030, 2320, 730)
_GAP = 24
_PAD = 24
_MOST_IN_SERIES = 30
_SHORT_LIST = 4
_LONG_LIST = 12
_ZOOMS = [twentieths / 20 for twentieths in range(28, 7, -1)]


def _zoomed(zoom: float, theme: Theme) -> Look:
    return Look((round(1920 * zoom), round(1080 * zoom)), theme)


def _draw_panel(frame: Frame, listing: Listing, theme: Theme, rect: Rect) -> None:
    """As large as fits, with the rows sharing out what is left."""
    Panel(Box()).place(Sheet(_zoomed(1, theme), frame), rect)
    inside = rect.inflate(-2 * _PAD, -2 * _PAD)
    for item in listing.items:
        item.stretches = 1
    # Text wraps when it is too large, so each zoom is held to the width that a line needs as well.
    narrowest = min(listing.cell, 620)
    for zoom in _ZOOMS:
        look = _zoomed(zoom, theme)
        content = listing.whole(look, inside.width)
        if look.px(narrowest) <= inside.width and content.height(look, inside.width) <= inside.height:
            break
    content.place(Sheet(look, frame), inside)


def _columns(results: Results, theme: Theme) -> list[tuple[float, Sequence[Listing]]]:
    """The panels along the bottom, as columns, each after its share of the width."""
    lists = []
    if results.needs_places:
        standings = results.standings(theme)
        lists.append(Listing(standings.items, standings.cell, Text(_("Places"), colour=theme.gold, align="centre")))
    if results.series:
        lists.append(results.series.listing(theme, _MOST_IN_SERIES))
    charts = [results.chart(theme), results.dice(theme)]
    if results.prizes != Prizes():
        won = results.prize_list(theme)
        others = [(1.0, [listing]) for listing in (*lists[-1:], charts[0])]
        return [(1.4, [won]), *others[: max(0, 2 - len(won.items) // _MOST_IN_SERIES)]]
    if len(lists) == 1 and len(lists[0].items) < _SHORT_LIST:
        return [(1, [lists[0], charts[1]]), (1.3, [charts[0]])]
    columns: list[tuple[float, Sequence[Listing]]] = []
    for listing in lists:
        columns.append((1.4 if len(listing.items) > _LONG_LIST else 1, [listing]))
    columns += [(1, [chart]) for chart in charts]
    return columns[:3]


def draw_poster(results: Results, theme: Theme, when: float) -> tuple[Surface, Frame]:
    """`when` is the time that it is dated with."""
    look = _zoomed(1.15, theme)
    background = Surface(PAGE).convert()
    for _slice in paint_party(background, _STAGE, look.unit, theme, "living"):
        pass
    frame = Frame()
    setup = results.match.setup
    podium = results.champions_podium(look, _STAGE) or results.podium(terms.series_game(setup.series), look, _STAGE)
    podium.draw_stand(frame)
    podium.draw_actors(frame)
    day = formats.day(when)
    about = terms.dotted(game_name(setup.game), day)
    panel = _AWARDS
    frame.put(text.fitted(results.title or about, 66, 30, _TITLE.width, theme.text), center=_TITLE.center)
    if results.title:
        line = frame.put(text.fitted(about, 38, 30, _TITLE.width, theme.text), midtop=_TITLE.midbottom)
        panel = panel.clip(panel.move_to(top=line.bottom + _GAP // 2))
    _draw_panel(frame, results.awards(theme) if results.shown_awards else results.dice(theme), theme, panel)
    columns = _columns(results, theme)
    each = (_BELOW.width + _GAP) / sum(share for share, _panels in columns)
    x = _BELOW.left
    for share, panels in columns:
        width = round(each * share) - _GAP
        if len(panels) == 1:
            _draw_panel(frame, panels[0], theme, Rect(x, _BELOW.top, width, _BELOW.height))
        else:
            upper = Rect(x, _BELOW.top, width, _BELOW.height * 2 // 5)
            lower = Rect(x, upper.bottom + _GAP, width, _BELOW.bottom - upper.bottom - _GAP)
            _draw_panel(frame, panels[0], theme, upper)
            _draw_panel(frame, panels[1], theme, lower)
        x += width + _GAP
    return background, frame


def poster(results: Results, theme: Theme, when: float) -> Surface:
    return flatten(*draw_poster(results, theme, when))

"""One person's cups and awards, by name."""

from collections import Counter
from functools import partial

from pygame import Surface

from game.evening.hall import Awards
from game.play.story import Award
from game.ui.art.pictures import drawing
from game.ui.art.theme import SMALL, Theme
from game.ui.scenes.shared.awards import rosette_of
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Text, picture
from game.words import verdicts
from game.words.language import _, ngettext

from .shelves import Exhibit


def rosettes_of(awards: Awards) -> Counter[str]:
    rosettes: Counter[str] = Counter()
    for (game, award), count in awards.items():
        rosettes[rosette_of(game, award)] += count
    return rosettes


def honours(exhibit: Exhibit, awards: Awards, theme: Theme) -> Box | None:
    # Two games may give an award of one title.
    titles: Counter[str] = Counter()
    art = {}
    for (game, award), count in awards.items():
        title, _reason = verdicts.award_told(game, Award(award, 0, 1), "")
        titles[title] += count
        art[title] = f"awards/{rosette_of(game, award)}"
    lines = [("grand-trophy", _("Series champion"), exhibit.series_won), ("trophy", _("Winner"), exhibit.wins)]
    lines += [(art[title], title, count) for title, count in titles.most_common()]
    cards = [_card(name, title, count, theme) for name, title, count in lines if count]
    return Panel(Grid(cards, 380, 10, most=4), pad=16) if cards else None


def _card(art: str, title: str, count: int, theme: Theme) -> Box:
    times = ngettext("{count} time", "{count} times", count).format(count=count)
    words = Column(Text(title, colour=theme.gold), Text(times, SMALL), gap=0, basis=200)
    return Panel(Row(picture(96, partial(_square, art)), words, gap=10), inner=True)


def _square(art: str, side: int) -> Surface:
    return drawing(art, side, side)

"""What the scoreboard says."""

from collections.abc import Sequence

from game.play.setup import Series
from game.play.story import Award, Story
from game.words import formats
from game.words.language import _, ngettext

from .awards import common_awards
from .games.registry import TEXTS
from .terms import Names, listed, players

_MOST_LEADERS_NAMED = 3
# In standard deviations of the oddest face.
_USUAL = 3
_BEYOND_CHANCE = 5


def headline(winners: Sequence[int], names: Names) -> str:
    who = listed([names[seat] for seat in winners])
    if len(winners) > _MOST_LEADERS_NAMED:
        who = players(len(winners))
    # Translators: the form goes by how many winners there are. {who} is their names, or "5 players".
    return ngettext("{who} wins!", "{who} share the win!", len(winners)).format(who=who)


def award_told(game: str, award: Award, name: str) -> tuple[str, str]:
    """The title and the reason."""
    common = common_awards(award.amount)
    if award.name not in common:
        return TEXTS[game].award(award, name)
    title, reason = common[award.name]
    return title, reason.format(name=name, count=award.amount)


def series_heading(series: Series, leaders: Names, decided: bool) -> str:
    """Until the series is `decided`, the `leaders` are all those with the most wins."""
    games = series.number
    alone = len(leaders) == 1
    if decided and alone:
        words = ngettext(
            "After {count} game, {who} wins the series", "After {count} games, {who} wins the series", games
        )
    elif decided:
        words = ngettext("After {count} game, {who} win the series", "After {count} games, {who} win the series", games)
    elif alone:
        words = ngettext("After {count} game, {who} leads", "After {count} games, {who} leads", games)
    else:
        words = ngettext(
            "After {count} game, {who} are level on wins", "After {count} games, {who} are level on wins", games
        )
    who = listed(leaders) if decided or len(leaders) <= _MOST_LEADERS_NAMED else players(len(leaders))
    return words.format(count=games, who=who)


def dice_verdict(story: Story) -> str:
    count = story.rolled.total()
    thrown = ngettext("{count} die was thrown.", "{count} dice were thrown.", count).format(count=formats.number(count))
    if story.surprise() > _BEYOND_CHANCE:
        verdict = _("Fair dice almost never fall like that. If they were real ones, take a look at them!")
    elif story.surprise() > _USUAL:
        verdict = _("That was an unusual run. Even fair dice have one now and then.")
    else:
        verdict = _("Fair dice are rarely exact, and these are as close as fair dice usually come.")
    return f"{thrown} {verdict}"

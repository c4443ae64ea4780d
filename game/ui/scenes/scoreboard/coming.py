"""What the scoreboard says of the game that is to come."""

from dataclasses import replace

from game.play.setup import ENDLESS, Series, Setup
from game.ui.art.text.text import shown_names
from game.words import terms
from game.words.changes import differences, next_game_told
from game.words.language import _


def coming_told(played: Setup, coming: Setup) -> str:
    """Empty if it is the same again. That a final has fewer seats, and is played for the title, goes without saying."""
    if coming.series.is_final:
        finalists = _("In the final: {names}").format(names=terms.listed(shown_names(coming.players)))
        return terms.dotted(
            finalists, *differences(replace(played, players=coming.players, series=coming.series), coming)
        )
    if played.series.is_final:
        played = replace(played, players=coming.players, series=replace(played.series, has_final=False))
    return next_game_told(played, coming)


def stopping_told(series: Series) -> tuple[str, str]:
    """The button that ends it after this game, and its question."""
    if series.following.is_final:
        return _("No final"), _("End the series now, without its final?")
    if series.has_final:
        return _("To the final"), _("Play the final next? No more games can be added before it.")
    label = _("Stop here") if series.length == ENDLESS else _("Stop early")
    return label, _("End the series now? No more games can be added to it.")

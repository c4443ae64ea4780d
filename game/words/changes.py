"""How the next game differs from the last."""

from game.people.seat import everyone, ids_at
from game.people.teams import staying
from game.play.setup import ENDLESS, Setup
from game.rules import RULE_SETS
from game.words.language import N_, _, ngettext, pgettext

from . import settling, terms
from .games.registry import TEXTS, game_name

# Translators: who starts: a chosen player, whoever a spinning arrow points at, or each in turn.
STARTER_NAMES = {"chosen": N_("Chosen"), "spinner": N_("Spinner"), "rotate": N_("Rotate")}


def next_game_told(played: Setup, coming: Setup) -> str:
    """Empty if it is the same again."""
    parts = differences(played, coming)
    return terms.dotted(_("Next game"), *parts) if parts else ""


def differences(played: Setup, coming: Setup) -> list[str]:
    """A label for each."""
    parts = [game_name(coming.game)] if coming.game != played.game else _rules(played, coming)
    stakes = {player.chips for player in coming.players}
    if coming.traits.staked and stakes and stakes != {player.chips for player in played.players}:
        parts.append(_choice(_("Chips each"), _("Mixed") if len(stakes) > 1 else str(min(stakes))))
    if coming.worth and coming.worth != played.worth:
        parts.append(settling.chip_worth(coming.worth))
    elif coming.traits.takes_bets and played.worth and not coming.bet.worth:
        parts.append(pgettext("play for", "Just fun"))
    if coming.traits.hidden_hands and coming.open_hands != played.open_hands:
        parts.append(_("Open hands") if coming.open_hands else _("Hidden hands"))
    if coming.real_dice != played.real_dice:
        parts.append(_("Real dice") if coming.real_dice else _("Dice on screen"))
    if coming.starter != played.starter:
        parts.append(_choice(_("Who goes first"), _(STARTER_NAMES[coming.starts_by])))
    people = everyone(coming.players)
    if ids_at(coming.players) != ids_at(staying(played.players)):
        parts.append(terms.players(len(people)))
    elif len(coming.players) != len(played.players):
        parts.append(_("New teams"))
    if coming.series.number == 1 and coming.series.length != played.series.length:
        parts.append(_length(coming.series.length))
    return parts


def _length(games: int) -> str:
    if games == ENDLESS:
        return _("A new series, until we stop")
    if games == 1:
        return _("A single game")
    return ngettext("A new series of {count} game", "A new series of {count} games", games).format(count=games)


def _choice(title: str, label: str) -> str:
    return _("{option}: {choice}").format(option=title, choice=label)


def _rules(played: Setup, coming: Setup) -> list[str]:
    text = TEXTS[coming.game]
    changed = {}
    for key, values in RULE_SETS[coming.game].options.items():
        value = coming.options.get(key, values[0])
        if value != played.options.get(key, values[0]):
            changed[key] = value
    parts = []
    for name, preset in coming.traits.presets.items():
        if preset.items() <= coming.options.items() and preset.keys() & changed.keys():
            parts.append(_choice(_("Rules"), _(text.presets[name].label)))
            changed = {key: value for key, value in changed.items() if key not in preset}
    for key, value in changed.items():
        if key in text.options:
            parts.append(_choice(_(text.options[key].title), _(text.options[key].choices[value].label)))
    return parts

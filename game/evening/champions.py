"""What is said of a roll-off and a champion."""

from game.words.language import _, ngettext
from game.words.terms import Names, listed

from .roll_off import Round, SeriesResult


def roll_off_rule(again: bool) -> str:
    return _("Level again! Roll once more.") if again else _("A tie! The highest roll is champion.")


def to_beat(total: int, leaders: Names) -> str:
    if len(leaders) > 1:
        # Translators: {total} is the highest roll so far.
        return _("{total} to beat").format(total=total)
    return _("{total} to beat, rolled by {name}").format(total=total, name=leaders[0])


def standing_told(round_: Round, names: Names, again: bool) -> str:
    """How a round stands. `again` is for any after the first."""
    leaders = [names[side] for side in round_.leaders]
    if not leaders:
        return roll_off_rule(again)
    if not round_.done:
        return to_beat(round_.best, leaders)
    if len(leaders) > 1:
        return roll_off_rule(again=True)
    return _("{name} wins the roll-off!").format(name=leaders[0])


def rolled(name: str, total: int) -> str:
    return _("{name} rolls {total}").format(name=name, total=total)


def champion_told(names: Names) -> str:
    return ngettext("{who} is champion!", "{who} are champions!", len(names)).format(who=listed(names))


def won_by_roll_off(names: Names) -> str:
    words = ngettext("{who} wins the series by a roll-off", "{who} win the series by a roll-off", len(names))
    return words.format(who=listed(names))


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def wins_the_final(names: Names) -> str:
    return ngettext("{who} wins the final", "{who} win the final", len(names)).format(who=listed(names))


def title_told(result: SeriesResult) -> str:
    """How the title was won."""
    if result.series.is_final:
        return _("Level in the final, and won the roll-off") if result.by_roll_off else _("Won the final")
    won = next(line.wins for line in result.standings if line.person.id == result.champions[0].id)
    if result.by_roll_off:
        words = ngettext("{count} win in {games}, and the roll-off", "{count} wins in {games}, and the roll-off", won)
    else:
        words = ngettext("{count} win in a series of {games}", "{count} wins in a series of {games}", won)
    return words.format(count=won, games=result.series.number)

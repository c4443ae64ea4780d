"""The bowl in words."""

from game.people.person import Person
from game.words import formats, terms
from game.words.language import _, ngettext
from game.words.settling import amount, signed

from .bowl import Amounts, Bowl, Line, negated, total

_A_NIGHT = 12 * 60 * 60


def net(amounts: Amounts) -> str:
    # Translators: neither owes nor is owed.
    return terms.dotted(*map(signed, amounts)) or _("all square")


def amounts_told(amounts: Amounts) -> str:
    return terms.dotted(*map(amount, amounts))


def _either_way(amounts: Amounts, putting_in: str, taking_out: str) -> list[str]:
    return [
        taking_out.format(amount=amount(each)) if each.value > 0 else putting_in.format(amount=amount(each.times(-1)))
        for each in amounts
    ]


def to_do(line: Line) -> list[str]:
    """Beside a name: what is due, or else what was ticked."""
    if line.is_ticked:
        # Translators: here and below, these follow a name, and speak of the bowl of money.
        return _either_way(line.last_tick, _("has put in {amount}"), _("has taken out {amount}"))
    return _either_way(line.due, _("puts in {amount}"), _("takes out {amount}")) or [net(())]


def paid_before(line: Line) -> str:
    """By any ticks but the one that the line shows."""
    earlier = total([*line.paid, *negated(line.last_tick if line.is_ticked else ())])
    return terms.dotted(*_either_way(earlier, _("put in {amount} before"), _("took out {amount} before")))


def taking_back(line: Line, name: str) -> str:
    tick = terms.dotted(*_either_way(line.last_tick, _("has put in {amount}"), _("has taken out {amount}")))
    # Translators: {tick} is "has put in €3" or "has taken out €3".
    return _("Take back the tick that says “{name} {tick}”?").format(name=name, tick=tick)


def state(bowl: Bowl) -> str:
    if bowl.to_come:
        return _("Still to put in: {amount}").format(amount=amounts_told(bowl.to_come))
    return "" if bowl.is_owing or not bowl.lines else _("All ticked")


def own_sums(bowl: Bowl, person: Person) -> list[str]:
    """For one guest's phone."""
    line = bowl.line_of(person)
    if line is None:
        return []
    # Translators: {net} is a gain or a loss, such as "+€1.50".
    evening = [_("Your evening: {net}").format(net=net(line.net))] if bowl.games else []
    if line.is_ticked:
        return evening + _either_way(line.last_tick, _("You have put in {amount}"), _("You have taken out {amount}"))
    return evening + _either_way(line.due, _("Put {amount} in the bowl"), _("Take {amount} out of the bowl"))


def games_counted(bowl: Bowl, now: float) -> str:
    """With the day, if they are not this evening's."""
    games = len(bowl.games)
    ahead = ngettext("Stakes for {count} game", "Stakes for {count} games", bowl.games_ahead)
    words = ngettext("{count} game this evening", "{count} games this evening", games)
    if abs(now - bowl.played) > _A_NIGHT:
        words = ngettext("{count} game, on {day}", "{count} games, on {day}", games)
    return terms.dotted(
        words.format(count=games, day=formats.day(bowl.played)) if games else "",
        ahead.format(count=bowl.games_ahead) if bowl.games_ahead else "",
    )

"""The coach's reasons, and what the scoreboard says."""

from game.advice.coach import Hint, Why
from game.play.story import Award, Story, Swing

from .captions import Names
from .terms import card_name, percent, plural

_REASONS = {
    Why.RICHEST: "they have the most",
    Why.THEIR_LAST_CHIP: "it is their last one",
    Why.FAR_AWAY: "their chips won’t come to you by themselves",
    Why.BEST_CHANCE: "that gives you the best chance to win",
    Why.LAST_CARD: "it is your last card",
    Why.STARTS_A_RUN: "more cards can follow it",
    Why.FEWER_POINTS: "fewer cards, fewer points",
    Why.KEEP_FOR_LATER: "your cards may do more on a later turn",
    Why.CHEAPEST: "it costs the fewest points",
    Why.LIKELY_MATCH: "the dice will probably match a card",
    Why.CATCH_UP: "you are behind, so be brave",
    Why.WORTH_THE_RISK: "you have more to gain than to lose",
    Why.KEEP_THE_LEAD: "you are ahead, so play safe",
    Why.TOO_RISKY: "a roll could cost more than it saves",
}
# Title, picture, what was counted, and the sentence.
AWARDS = {
    "comeback": ("Best comeback", "comeback", "chip", "from none back to {}"),
    "generous": ("Most generous", "generous", "chip", "gave {} to neighbours"),
    "survivor": ("Great survivor", "survivor", "turn", "{} on one chip"),
    "pot": ("Pot builder", "pot", "chip", "put {} in the pot"),
    "lucky": ("Lucky dots", "lucky", "dot", "rolled {}"),
    "catch-up": ("Best comeback", "comeback", "point", "caught up {}"),
    "shedder": ("Quick hands", "generous", "card", "discarded {}"),
    "finisher": ("Clean sweep", "lucky", "round", "no cards left in {}"),
    "llama": ("Llama friend", "llama", "time", "three llamas, {}"),
    "brave": ("Bravest roller", "brave", "time", "took the row {}"),
    "patient": ("Most patient", "survivor", "time", "passed {}"),
}


def advice(hint: Hint, names: Names, lcr: bool) -> str:
    verb, _, what = hint.move.partition(" ")
    if lcr:
        move = f"Take from {names[int(what)]}"
    else:
        move = (
            f"{verb.title()} the {card_name(what)}"
            if what
            else verb.replace("done", "stop").replace("quit", "sit out").capitalize()
        )
    return f"{move}: {_REASONS[hint.why]}"


def award_reason(award: Award) -> str:
    _, _, thing, reason = AWARDS[award.name]
    return reason.format(plural(award.amount, thing))


def swing_told(swing: Swing, names: Names) -> str:
    change = f"from {percent(swing.before)} to {percent(swing.after)}"
    return f"Biggest swing: on turn {swing.turn}, {names[swing.seat]} went {change}."


def dice_verdict(story: Story) -> str:
    thrown = f"{story.rolled.total()} dice were thrown."
    if story.surprise() > 5:
        return f"{thrown} Fair dice almost never fall like that. If they were real ones, take a look at them!"
    if story.surprise() <= 3:
        return f"{thrown} Fair dice are rarely exact, and these are as close as fair dice usually come."
    return f"{thrown} That was an unusual run. Even fair dice have one now and then."

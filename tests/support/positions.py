"""Seeded positions from real games, under every option."""

from itertools import islice, product
from random import Random

from game import chance
from game.rules import RULE_SETS, Choose, Roll, lama_pile, lama_row


def every_option(game):
    options = RULE_SETS[game].options
    return [(game, dict(zip(options, values, strict=True))) for values in product(*options.values())]


PILE_TABLES = every_option("lama-pile")
ROW_TABLES = every_option("lama-row")
LAMA_TABLES = PILE_TABLES + ROW_TABLES


def deal_beginning(deck, top):
    rest = deck
    for card in top:
        rest = rest.replace(card, "", 1)
    return f"deal {top}{rest}"


# For three seats.
PILE_DEAL = deal_beginning(lama_pile.DECK, "134566" + "12233L" + "1245LL" + "3")
ROW_DEAL = deal_beginning(lama_row.DECK, "23445L" + "111666" + "112222")


def steps(game, options):
    """Game after game of careless play, at small tables: each position, and the events that led to it."""
    rules = RULE_SETS[game]
    rng = Random(str(options))
    while True:
        seats = rng.randint(rules.seats[0], 5)
        state = rules.start(seats, rng.randrange(seats), options)
        while not state.winners:
            prompt = rules.prompt(state)
            if isinstance(prompt, Choose):
                # Stopping is listed last, and too much of it would leave few hands nearly empty.
                move = rng.choice(prompt.moves) if rng.random() < 0.4 else prompt.moves[0]
            elif isinstance(prompt, Roll):
                move = chance.roll(prompt, rng)
            else:
                move = chance.shuffle(prompt, rng)
            state, events = rules.apply(state, move)
            yield state, events


def choices(game, options, count):
    """Positions in which a player is to choose."""
    rules = RULE_SETS[game]
    return islice((state for state, _ in steps(game, options) if isinstance(rules.prompt(state), Choose)), count)


def ends_of_turn(rules, state):
    """Every position that the choices left in this turn can lead to."""
    if not state.faces:
        return [state]
    ends = []
    for move in rules.prompt(state).moves:
        ends += ends_of_turn(rules, rules.apply(state, move)[0])
    return ends

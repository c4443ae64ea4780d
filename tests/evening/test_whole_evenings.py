"""Evenings played through the real screens, against a plain model.

The model says who played, who won, what is in the bowl, who is in a final and who gets which prize. From the game it
takes only what is not in question here: ids, the order of the seats, stakes, options, whose turn it is, a computer's
dice, the losers' places, who wins at Lama Dice, and how a lot falls.

For a long run, give a number of examples and a seed: EVENINGS=300 EVENINGS_SEED=2 pytest tests/evening/test_whole*
With EVENINGS_SHRINK=1 a failure is cut down to the fewest steps.
"""

import os

from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.support.evenings.host import Host
from tests.support.evenings.model_game import ENDLESS
from tests.support.evenings.naming import NAMES
from tests.support.evenings.prize_night import WORTHS
from tests.support.evenings.steps import STEPS


class Evenings(RuleBasedStateMachine):
    """Steps are dealt from a shuffled deck. With a rule for each, a run as short as CI's left some kinds out."""

    def __init__(self):
        super().__init__()
        self.host = Host()
        self.deck = []

    def teardown(self):
        note("\n".join(self.host.log))
        self.host.close()

    @initialize(luck=st.integers(0, 2**32))
    def lay_the_table(self, luck):
        host = self.host
        host.luck.seed(luck)
        host.play_for(*WORTHS[0])
        if host.maybe(0.6):
            host.paste(host.luck.sample(NAMES, 4))
        if host.maybe():
            host.set_length(ENDLESS)
        host.change_the_bet()
        host.finish()

    @rule(luck=st.integers(0, 2**32))
    def take_a_step(self, luck):
        """Its choices all follow from one number, since what can be chosen depends on the screen."""
        host = self.host
        host.luck.seed(f"{host.luck.random()} {luck}")
        self.deck = self.deck or host.luck.sample(STEPS, len(STEPS))
        action = self.deck.pop()
        host.log.append(f"# {action.__name__}")
        action(host)

    @invariant()
    def agrees_with_the_model(self):
        self.host.check()


def test_every_step_of_an_evening_agrees_with_the_model():
    examples = int(os.environ.get("EVENINGS", 0))
    # To shrink a failure takes minutes, so it has to be asked for.
    phases = [Phase.generate, *([Phase.shrink] if os.environ.get("EVENINGS_SHRINK") else [])]
    chosen = settings(
        max_examples=examples or 2,
        stateful_step_count=2 * len(STEPS),
        phases=phases,
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(seed(int(os.environ.get("EVENINGS_SEED", 1)))(Evenings), settings=chosen)

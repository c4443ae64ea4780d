"""A few kills of the real program. `tests.support.kills` makes many."""

import pytest

from tests.support.kills import kill_repeatedly


@pytest.mark.parametrize("stalls", [False, True], ids=["a healthy disk", "a disk that stalls"])
def test_results_money_and_ticks_outlast_a_kill(stalls, tmp_path):
    counts = kill_repeatedly(tmp_path, stalls, kills=3, seed=1)
    assert counts["kills"] == 3 and counts["ticks"] >= 3

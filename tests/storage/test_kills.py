"""A few kills of the real program. `tests.support.kills` makes many."""

import pytest

from tests.support.kills import kill_repeatedly


@pytest.mark.parametrize("stalls", [False, True], ids=["a healthy disk", "a disk that stalls"])
def test_a_result_and_its_money_outlast_a_kill_together(stalls, tmp_path):
    assert kill_repeatedly(tmp_path, stalls, kills=3, seed=1)["kills"] == 3

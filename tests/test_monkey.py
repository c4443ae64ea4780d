import pytest

from tests.fuzz import READERS, fuzz
from tests.monkey import Monkey


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_cannot_stop_the_party(seed, tmp_path):
    seen = Monkey(tmp_path, seed).play(1500)
    assert seen["Table"] > 50 and len(seen) > 4


@pytest.mark.parametrize("reader", READERS)
def test_a_mangled_file_is_read_or_refused(reader, tmp_path):
    outcomes = fuzz(reader, tmp_path, 600)
    assert outcomes["read"] and outcomes["refused"]

import pytest

from tests.support.fuzz import READERS, fuzz
from tests.support.monkey import Monkey
from tests.support.monkey_doors import WAYS


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_cannot_stop_the_party(seed, tmp_path):
    seen = Monkey(tmp_path, seed).play(1500)
    assert seen["Table"] > 50 and len(seen) > 4


def test_the_monkey_is_let_loose_on_every_page_of_an_evening(tmp_path):
    seen = Monkey(tmp_path, 0).play(200, list(WAYS))
    assert not set(WAYS) - set(seen)


@pytest.mark.parametrize("reader", READERS)
def test_a_mangled_file_is_read_or_refused(reader, tmp_path):
    outcomes = fuzz(reader, tmp_path, 600)
    assert outcomes["read"] and outcomes["refused"]

import json
from pathlib import Path

import pytest

from game.cli.main import main

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.json"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_replay_prints_the_expected_position(case, capsys):
    assert main(["replay", "--json", str(case)]) == 0
    printed, expected = json.loads(capsys.readouterr().out), json.loads(case.read_text())["expect"]
    for position in (printed, expected):
        if isinstance(position["next"], list):
            position["next"].sort()
    assert printed == expected

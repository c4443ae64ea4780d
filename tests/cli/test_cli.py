import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.cli.main import main

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
GOOD = {"format": 1, "game": "lcr", "players": [{"name": name} for name in "ABC"], "moves": ["dice L C ."]}
BAD_RECORDS = {
    "empty": (b"", "empty"),
    "cut short": (json.dumps(GOOD).encode()[:40], "damaged"),
    "binary": (b"\xff\x81\x00\xc3(", "damaged"),
    "oversized": (json.dumps(GOOD | {"note": "x" * 21_000_000}).encode(), "over 20 MB"),
    "very deep": (b"[" * 200_000, "nested"),
    "long number": (b'{"format": ' + b"9" * 9000 + b"}", "too long"),
    "a list": (b"[]", "object"),
    **{
        name: (json.dumps(GOOD | change).encode(), cause)
        for name, change, cause in [
            ("newer", {"format": 3}, "newer"),
            ("true format", {"format": True}, "format"),
            ("illegal", {"moves": ["dice L C .", "dice L"]}, "move 2"),
            ("no text", {"moves": [7]}, "move 1"),
            ("no moves", {"moves": None}, "moves"),
            ("other game", {"game": "ludo"}, "ludo"),
            ("two players", {"players": GOOD["players"][:2]}, "3 to 30"),
            ("no name", {"players": [{}, {}, {}]}, "name"),
            ("no chips", {"players": [{"name": "A", "chips": 0}] * 3}, "chips"),
            ("first", {"first": 3}, "first"),
            ("option", {"options": {"wild": []}}, "wild"),
        ]
    },
}


def run(capsys, *arguments):
    try:
        status = main([str(argument) for argument in arguments])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


@pytest.mark.parametrize("name", BAD_RECORDS)
def test_a_bad_record_gets_one_line_with_the_file_and_the_cause(name, tmp_path, capsys):
    content, cause = BAD_RECORDS[name]
    (path := tmp_path / "game.json").write_bytes(content)
    status, out, err = run(capsys, "replay", path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert str(path) in err and cause in err.replace(str(path), "")


def test_a_bad_file_does_not_hide_the_others(tmp_path, capsys):
    status, out, err = run(capsys, "replay", "--json", tmp_path / "gone.json", CASES / "lcr-dot-wins.json", tmp_path)
    assert (status, json.loads(out)["winners"], err.count("\n")) == (2, [2], 2)


def test_a_byte_order_mark_windows_line_ends_and_unknown_keys_make_no_difference(tmp_path, capsys):
    record = GOOD | {"seed": "mine", "series": 4, "result": [], "options": {"new": 1}}
    (path := tmp_path / "game.json").write_bytes(json.dumps(record, indent=1).replace("\n", "\r\n").encode("utf-8-sig"))
    assert json.loads(run(capsys, "replay", path, "--json")[1])["chips"] == [1, 4, 3]


def test_replay_tells_the_game(capsys):
    _, out, _ = run(capsys, "replay", CASES / "lcr-five-chips-roll-left-centre-dot.json", "--odds")
    assert "1. Ana rolls L, C, dot. Ana passes one to Ben and puts one in the pot." in out
    assert "Chips: Ana 3, Ben 4, Cy 3; pot 1" in out and "Chance to win: Ana " in out


@pytest.mark.parametrize(
    "case", ["lcr-wild-asks-after-the-other-dice", "pile-same-or-one-higher", "row-miss-takes-a-card"]
)
def test_replay_gives_odds_in_mid_turn(case, capsys):
    odds = json.loads(run(capsys, "replay", "--json", "--odds", CASES / f"{case}.json")[1])["odds"]
    assert sum(odds) == pytest.approx(1) and min(odds) > 0


def test_odds_know_nothing_of_hidden_cards(tmp_path, capsys):
    record, printed = json.loads((CASES / "pile-same-or-one-higher.json").read_text()), []
    deck = record["moves"][0].split()[1]
    for cards in (deck, deck[6:12] + deck[:6] + deck[12] + deck[:12:-1]):
        (path := tmp_path / "game.json").write_text(json.dumps(record | {"moves": [f"deal {cards}"]}))
        printed.append(json.loads(run(capsys, "replay", "--json", "--odds", path)[1])["odds"])
    assert printed[0] == printed[1]


@pytest.mark.parametrize(
    "flags",
    [
        "--game lcr --seats 4",
        "--game lcr --seats 3 --wild pot --ending dot --chips 1,2,3",
        "--game lcr --wild win --bots easy,steady,easy",
        "--game lama-pile --seats 2",
        "--game lama-row --bots easy,steady",
    ],
)
def test_simulate_counts_every_game_and_repeats_from_a_seed(flags, capsys):
    first, second = (run(capsys, "simulate", *flags.split(), "--games", 51, "--seed", 4, "--json")[1] for _ in range(2))
    found = json.loads(first)
    assert first == second and set(found) == {"games", "wins", "mean_rolls"}
    assert found["games"] == 51 == pytest.approx(sum(found["wins"]))


def test_with_bots_the_first_player_rotates(capsys):
    wins = json.loads(run(capsys, "simulate", "--bots", "easy,steady,expert", "--seed", 1, "--json")[1])["wins"]
    assert wins == pytest.approx([33_333] * 3, abs=600)


def test_simulate_prints_margins_and_progress(capsys, monkeypatch):
    clock = iter(range(0, 10**6, 10))
    monkeypatch.setattr("game.cli.commands.time.monotonic", lambda: next(clock))
    _, out, err = run(capsys, "simulate", "--seats", 3, "--games", 400_000, "--seed", 1)
    assert out.count("± 0.1") == 3 and "400,000 of 400,000 games" in err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("simulate --seats 2", "3 to 30"),
        ("simulate --games 0", "--games"),
        ("simulate --seats 4 --bots easy", "each of the 4 seats"),
        ("simulate --bots easy,clever,easy", "clever"),
        ("simulate --game lama-row --wild win", "lcr alone"),
        ("simulate --wild pot --chips 99", "200"),
        ("--game lcr --players Ana,Ben", "3 to 30"),
        ("--game lama-row --players bot,bot,bot,bot,bot,bot,bot", "2 to 6"),
        ("--game lcr --players Ana,\u200b,Cy", "name 2"),
        ("--game lcr --resume", "one of them"),
        ("--players-file nowhere.txt", "nowhere.txt"),
        ("--size big", "1920x1080"),
        ("guests nowhere.txt", "nowhere.txt"),
    ],
)
def test_bad_flags_get_one_line(flags, cause, capsys):
    status, out, err = run(capsys, *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_version(capsys):
    assert run(capsys, "--version")[:2] == (0, f"dice-circle {__version__}\n")


def with_fake_pygame(tmp_path, source, *arguments):
    (tmp_path / "pygame.py").write_text(source)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)


def test_the_subcommands_do_not_import_pygame(tmp_path):
    (guests := tmp_path / "guests.txt").write_text("Ana, Ben")
    for arguments in (
        ["replay", "--odds", CASES / "lcr-dot-wins.json"],
        ["guests", guests],
        ["simulate", "--games", 9],
    ):
        done = with_fake_pygame(tmp_path, "raise SystemExit(9)", *arguments)
        assert done.returncode == 0 and done.stdout


def test_pygame_installed_over_pygame_ce_gets_the_command_that_mends_it(tmp_path):
    done = with_fake_pygame(tmp_path, "__version__ = '2.6.1'", "--data-dir", tmp_path)
    assert done.returncode == 2
    assert "pip uninstall -y pygame pygame-ce" in done.stderr and "pip install pygame-ce" in done.stderr

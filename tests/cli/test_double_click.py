"""A built program that has no terminal."""

import sys

import pytest

from game.cli import double_click
from game.cli import main as cli


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """What is shown to someone who double-clicks on Windows, where there are no standard streams."""
    shown = []
    monkeypatch.setattr(double_click, "_show_box", shown.append)
    monkeypatch.setattr(double_click, "data_folder", lambda: tmp_path)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    return shown


def start(monkeypatch, *flags):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "argv", ["Dice Circle", *flags])
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return double_click.main()


def test_a_bad_flag_in_a_shortcut_is_told_in_a_box(boxes, monkeypatch):
    assert start(monkeypatch, "--size", "tiny") != 0
    [box] = boxes
    assert "'tiny' is not a size" in box


def test_a_run_that_ends_well_shows_nothing(boxes, monkeypatch):
    assert start(monkeypatch, "--version") == 0
    assert not boxes


def test_a_crash_before_the_window_is_logged_and_told(boxes, monkeypatch, tmp_path):
    monkeypatch.setattr(cli, "main", lambda: 1 / 0)
    assert start(monkeypatch) != 0
    [log] = (tmp_path / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text() and str(log) in boxes[0]


def test_a_broken_pygame_asks_for_no_command(boxes, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame", None)
    assert start(monkeypatch) != 0
    assert "Install Dice Circle again" in boxes[0] and "pip" not in boxes[0]


def test_a_script_gets_no_box(boxes, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["dice-circle", "replay", "no such file"])
    assert double_click.main() != 0
    assert not boxes and "no such file" in capsys.readouterr().err

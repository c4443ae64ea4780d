"""The shape of the source, where import-linter can't see it."""

import ast
import re
from pathlib import Path

from game.rules import RULE_SETS

GAME = Path(__file__).parents[1] / "game"
SOURCES = {
    path.relative_to(GAME).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in GAME.rglob("*.py")
}
A_GAMES_OWN = re.compile(r"rules/.*|.*/games/(registry|tile_registry|lcr|lama|pile|row)[\w/]*\.py")
UPGRADES = "storage/upgrades/"
"""It reads files as earlier releases wrote them, whatever games and moves there are today."""
SHARED = {
    name: tree for name, tree in SOURCES.items() if not (A_GAMES_OWN.fullmatch(name) or name.startswith(UPGRADES))
}
STATES = {"LcrState", "PileState", "RowState", "LamaState"}
TRANSLATORS = {"_": 1, "N_": 1, "pgettext": 2, "ngettext": 2}


def test_shared_code_names_no_game_and_no_games_state():
    found = set()
    for name, tree in SHARED.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and node.value in tuple(RULE_SETS):
                found.add(name)
            if isinstance(node, ast.ImportFrom) and re.search(r"\.(lcr|lama)", node.module or ""):
                found.add(name)
            if isinstance(node, ast.Name) and node.id in STATES:
                found.add(name)
    assert not found


def test_only_the_rules_take_move_text_apart():
    found = [
        f"{name}:{node.lineno}"
        for name, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr in ("split", "partition", "rpartition", "startswith")
        and "move" in ast.unparse(node.value).lower()
        and not name.startswith(("rules/", UPGRADES))
    ]
    assert not found


def translated(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in TRANSLATORS:
            yield from node.args[: TRANSLATORS[node.func.id]]


def test_messages_are_whole_and_their_fields_have_names():
    found = []
    for name, tree in SOURCES.items():
        for message in translated(tree):
            spliced = isinstance(message, ast.JoinedStr | ast.BinOp)
            words = message.value if isinstance(message, ast.Constant) else "whole"
            if spliced or words != words.strip() or re.search(r"\{\d*[:}]", words):
                found.append(f"{name}:{message.lineno}")
    assert not found

"""Whoever gives advice, and whatever draws, is handed no card that it may not see.

Handing over a bare state fails mypy. These catch a view that is made for the wrong viewer, or not hidden at all.
"""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from game.play import director
from game.play.setup import Setup
from game.rules.views import View
from game.ui.table.playback import live_odds
from tests.support.driver import table_of
from tests.support.gallery import fast_forward
from tests.support.rough import rough_advice

ROOT = Path(__file__).parents[2]


def open_hands(view):
    """The seats whose cards show. The draw pile never may."""
    state = view.state
    assert set(state.draw) <= {"?"}
    return {seat for seat, hand in enumerate(state.hands) if state.playing and set(hand) - {"?"}}


def spy_on(monkeypatch, module, name, seen):
    real = getattr(module, name)

    def spy(*arguments):
        for argument in arguments:
            views = argument if isinstance(argument, list) else [argument]
            seen.setdefault(name, []).extend(view for view in views if isinstance(view, View))
        return real(*arguments)

    monkeypatch.setattr(module, name, spy)


@rough_advice()
def test_bots_and_the_coach_see_one_hand_and_the_odds_see_none(launch, monkeypatch):
    seen = {}
    for module, name in (
        (director, "bot_move"),
        (director, "steady_move"),
        (director, "hint"),
        (live_odds, "forecasts"),
    ):
        spy_on(monkeypatch, module, name, seen)
    driver = launch(coach=True, odds=True, pace="instant")
    driver.new_game(Setup("lama-pile", table_of("Ana,expert,easy,bot")))
    while len(driver.moves) < 40:
        driver.settle()
        driver.key("space")
    fast_forward(driver, lambda: False)
    driver.play_to_scoreboard()
    driver.settle()
    for chooser in ("bot_move", "steady_move", "hint"):
        assert seen[chooser] and all(open_hands(view) == {view.state.turn} for view in seen[chooser]), chooser
    assert any(view.state.playing for view in seen["forecasts"])
    assert not any(open_hands(view) for view in seen["forecasts"])


def test_the_tables_picture_holds_no_hidden_card_and_no_seed(launch):
    seed = 987654321987
    driver = launch(game="lama-pile", players="Ana,bot", pace="fast", seed=seed)
    while len(driver.moves) < 16:
        driver.key("space") if driver.asks_person else driver.send(after=0.05)
        everything = pickle.dumps(driver.now)
        state = driver.match.state
        # With its length before it, as pickle writes a string: the bytes of a float can spell a short hand by chance.
        hand = bytes([len(state.hands[1])]) + state.hands[1].encode()
        assert state.draw.encode() not in everything and hand not in everything
        assert seed.to_bytes(5, "little") not in everything
        if state.turn == 1:
            assert b"discard" not in everything


def test_mypy_refuses_the_true_state_wherever_a_view_is_due(tmp_path):
    pytest.importorskip("mypy")
    calls = [
        'bot_move("easy", match.state, (), 0)',
        "steady_move(match.state, ())",
        "hint(match.state, (), 0)",
        "forecasts(match.state)",
        'adviser.ask("odds", print, forecasts, match.state)',
        'Outlook(match.setup, match.state, 0, (), "")',
        "Shown(0, match.state)",
    ]
    source = [
        "from game.advice.bots import bot_move, steady_move",
        "from game.advice.coach import hint",
        "from game.advice.odds import forecasts",
        "from game.phones.games.part import Outlook",
        "from game.phones.messages import Shown",
        "from game.play.match import Match",
        "from game.workers.adviser import Adviser",
        "def leak(match: Match, adviser: Adviser) -> None:",
    ]
    (path := tmp_path / "leak.py").write_text("\n".join([*source, *(f"    {call}" for call in calls)]))
    found = subprocess.run([sys.executable, "-m", "mypy", path], cwd=ROOT, capture_output=True, text=True).stdout
    for line in range(len(source) + 1, len(source) + len(calls) + 1):
        assert f"leak.py:{line}: error" in found, found

"""Whole games and single turns, through the scenes."""

import gc
import time
import weakref

import pytest

from game.play.setup import Setup
from game.rules import RULE_SETS, Choose, Kind
from game.storage.records import parse_record, replay
from tests.support.driver import table_of
from tests.support.gallery import fast_forward, mid_beat
from tests.support.monkey import check_table_shows_the_rules
from tests.support.positions import PILE_DEAL, ROW_DEAL


def scripted(driver, setup, *moves):
    driver.new_game(setup, ready=True)
    driver.match.rewind(0)
    for move in moves:
        driver.force(move)
        driver.playback.finish()
    driver.send()


def test_a_first_launch_is_two_presses_from_the_first_roll(launch):
    driver = launch()
    driver.key("space")
    assert driver.records()[0]["moves"] == []
    driver.key("space")
    assert len(driver.records()[0]["moves"]) == 1


@pytest.mark.parametrize("game", RULE_SETS)
def test_space_alone_plays_from_menu_to_scoreboard_and_again(game, launch):
    driver = launch()
    driver.press(f"game {game}")
    driver.key("space")
    match = driver.match

    def press():
        if driver.scene_name == "Table":
            check_table_shows_the_rules(driver)
        else:
            assert all(str(score) in driver.words().split() for score in match.state.scores)
        driver.key("space")

    driver.change(pace="fast" if game == "lcr" else "instant")
    driver.play_to_scoreboard(press)
    (record,) = driver.records()
    assert record["result"]["winners"] == list(replay(parse_record(record)).state.winners)
    assert match.setup.players[match.state.winners[0]].name in driver.scene.results.headline in driver.words()
    driver.key("space")
    assert (driver.scene_name, len(driver.records())) == ("Table", 2)


@pytest.mark.parametrize("pointer", ["click", "touch"])
@pytest.mark.parametrize("game", RULE_SETS)
def test_a_pointer_alone_makes_every_choice(game, pointer, launch):
    driver = launch(pace="instant")
    driver.new_game(Setup(game, table_of(3), {"wild": "win"}))
    tap, match = getattr(driver, pointer), driver.match

    def press():
        if driver.scene_name == "RoundScores":
            return tap(driver.control("main").rect.center)
        if not isinstance(match.prompt, Choose):
            return tap((480, 500))
        made, move = len(match.moves), match.prompt.moves[len(match.moves) % len(match.prompt.moves)]
        keys = [control.key for control in driver.scene.controls]
        tap(driver.control(f"table {move}" if f"table {move}" in keys else move).rect.center)
        assert match.moves[made] == move
        return None

    driver.play_to_scoreboard(press)
    assert match.state.winners


def test_arrows_and_number_keys_choose(launch):
    driver = launch(pace="instant")
    opening = (PILE_DEAL, "dice 4 5 2")
    scripted(driver, Setup("lama-pile", table_of(3)), *opening)
    assert driver.presenter.ask.suggestion == "discard 4"
    driver.key("right")
    driver.key("return")
    assert driver.moves[-1] == "pass"
    scripted(driver, Setup("lama-pile", table_of(3)), *opening)
    driver.click((480, 20))
    assert driver.moves[-1] == "dice 4 5 2"
    driver.key("3")
    assert driver.moves[-1] == "discard 3"


@pytest.mark.parametrize("game", RULE_SETS)
def test_a_table_of_computers_plays_itself(game, launch):
    driver = launch(game=game, players="bot,easy,bot", pace="instant")
    driver.until(lambda: driver.scene_name == "Scoreboard", step=0)
    assert driver.records()[0]["result"]


def test_the_expert_plays_from_the_worker_process(launch):
    driver = launch(game="lama-row", players="expert,Ana", pace="instant", worker=True)
    driver.until(lambda: time.sleep(0.01) or driver.asks_person, limit=6000)
    assert len(driver.moves) > 1 and driver.app.adviser.worker_alive


def test_the_expert_plays_on_when_there_can_be_no_worker(launch, monkeypatch):
    monkeypatch.setattr("sys.executable", "/nowhere/python")
    driver = launch(game="lama-row", players="expert,Ana", pace="instant", worker=True)
    driver.rest()
    assert len(driver.moves) > 1


@pytest.mark.parametrize("game", RULE_SETS)
def test_from_the_command_line_the_first_press_plays_and_a_person_is_waited_for(game, launch):
    driver = launch(game=game, players="Ana,Ben,bot", display=5)
    before = len(driver.moves)
    driver.wait(1)
    assert len(driver.moves) == before and "isn’t connected" in driver.words()
    driver.key("space", after=0)
    assert len(driver.moves) > before


def test_an_only_option_plays_itself_visibly(launch):
    driver = launch()
    scripted(
        driver,
        Setup("lama-pile", table_of(3)),
        PILE_DEAL,
        "dice 4 5 2",
        "discard 3",
        "discard 4",
        "discard 5",
        "dice 4 4 5",
    )
    assert "No card fits" in driver.words()
    driver.until(lambda: driver.moves[-1] == "pass")
    assert "Ben passes and takes a white chip" in driver.words()


def test_a_hand_is_face_down_until_its_owner_rolls_and_a_computers_always(launch):
    driver = launch(game="lama-pile", players="Ana,bot", pace="fast")
    shown = set()
    while len(driver.moves) < 14:
        driver.key("space") if driver.asks_person else driver.send(after=0.05)
        beat = driver.playback.beat
        for state in (driver.now.state, *([beat.after.state] if beat else [])):
            assert set(state.hands[1]) == {"?"}
            assert ("?" not in state.hands[0]) == (state.turn == 0 and bool(state.faces))
            shown.add("?" in state.hands[0])
    assert shown == {True, False}
    driver.new_game(Setup("lama-pile", table_of("Ana,bot"), open_hands=True), ready=True)
    assert "?" not in "".join(driver.now.state.hands)


def test_nothing_gives_the_result_away_before_the_dice_settle(launch):
    driver = launch(odds=True)
    scripted(driver, Setup("lcr", table_of(3)), "dice C C C")
    driver.settle()
    figures = [label.text for label, _ in driver.labels() if label.role != "caption" and label.text != "Roll!"]
    driver.force("dice L C C")
    assert driver.records()[-1]["result"] == {"winners": [2]}
    while driver.playback.beat.kind is Kind.ROLLED:
        assert [label.text for label, _ in driver.labels() if label.role != "caption"] == figures
        driver.send(after=1 / 30)
    assert "Ben passes one to Grandma" in driver.words() and "wins" not in driver.words()
    assert mid_beat(driver, [Kind.WON]) and "Grandma wins!" in driver.words()


def test_a_seat_with_no_chips_is_still_in_and_comes_back(launch):
    driver = launch()
    scripted(driver, Setup("lcr", table_of(3)), "dice C C C")
    assert "still in" in driver.words()
    driver.force("dice R . .")
    assert mid_beat(driver, [Kind.BACK_IN]) and "Back in the game!" in driver.words()


def test_a_press_during_an_animation_finishes_it_and_nothing_else(launch):
    driver = launch(game="lcr", players=3)
    driver.key("space")
    driver.key("space")
    assert driver.asks_person and len(driver.moves) == 1


def test_chips_sound_from_the_side_they_land_on(launch):
    driver, heard = launch(), []
    scripted(driver, Setup("lcr", table_of(12)))
    driver.app.sounds.play = lambda name, pan=0, loudness=1: heard.append((name, pan))
    driver.force("dice L R C")
    driver.rest()
    left, right = (pan for name, pan in heard if name == "chip")
    assert left < -0.2 < 0.2 < right and {"shake", "bounce", "pot", "turn"} <= dict(heard).keys()


def test_odds_move_as_the_chips_land_and_then_the_screen_rests(launch):
    driver = launch(odds=True)
    scripted(driver, Setup("lcr", table_of(3)))
    driver.settle()
    assert "31%" in driver.words()
    driver.force("dice C C C")
    driver.settle()
    seen = []
    while not driver.resting:
        driver.send(after=0.05)
        seen.append(driver.now.odds[0])
    assert len(set(seen)) == 4 and seen == sorted(seen, reverse=True) and seen[-1] > 0.1
    driver.wait(30, step=0.1)
    assert not driver.send(after=0.1)


def test_the_coach_gives_a_move_a_reason_and_exact_chances(launch):
    driver = launch(coach=True)
    scripted(driver, Setup("lama-row", table_of(3)), ROW_DEAL)
    driver.settle()
    assert "Roll: the dice will probably match a card" in driver.words()
    assert "Discard 96.3% almost always Whole row 0% never Take a card 0% never 3 llamas 3.7%" in driver.words()


def test_the_scoreboard_has_awards_dice_and_a_picture(launch):
    driver = launch(game="lcr", players=4)
    match = driver.match
    fast_forward(driver, lambda: False)
    driver.until(lambda: "Most generous" in driver.words(), limit=80)
    driver.press("chart")
    faces = [face for move in match.moves for face in move.split()[1:]]
    assert f"{faces.count('C')} rolled, {len(faces) / 6:.0f} expected" in driver.words()
    assert "fair dice" in driver.words()
    driver.press("main", "picture")
    (picture,) = (driver.app.folder / "pictures").iterdir()
    assert picture.read_bytes().startswith(b"\x89PNG") and picture.name in driver.app.notices.waiting[0]


def test_the_round_scores_show_a_returned_chip(launch):
    driver = launch(game="lama-row", players=2, pace="instant")
    driver.rig("roll", hands=("2", "33L"), scores=(21, 0))
    driver.force("dice 2 1 1")
    driver.force("discard 2")
    driver.send()
    assert "Ana 11 −10 Ben 13 +13" in driver.words()


def test_dice_that_no_chance_explains_are_not_called_fair(launch):
    driver = launch()
    scripted(driver, Setup("lcr", table_of(9)), *["dice C C C"] * 8)
    driver.until_the_scoreboard()
    driver.press("chart")
    assert "24 rolled, 4 expected" in driver.words() and "almost never" in driver.words()


def test_a_press_as_the_game_ends_does_not_skip_the_scoreboard(launch):
    driver = launch(game="lcr", players=3, pace="instant")
    driver.force("dice C C C")
    driver.force("dice C C C")
    driver.key("space")
    assert driver.scene_name == "Scoreboard"


def test_finished_tables_are_let_go(launch):
    driver = launch(game="lcr", players=3)
    board = weakref.ref(driver.scene.stage.board)
    fast_forward(driver, lambda: False)
    driver.wait(0.1)
    assert board() is None


def test_so_is_the_table_from_before_a_resize(launch):
    driver = launch(game="lcr", players=3)
    board = weakref.ref(driver.scene.stage.board)
    gc.disable()
    try:
        driver.resize((800, 600))
        driver.wait(0.1)
    finally:
        gc.enable()
    assert board() is None

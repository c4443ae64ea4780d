import pytest

from game.play.setup import Setup
from tests.support.driver import table_of


@pytest.fixture
def table(launch, monkeypatch):
    """A game, and the voices that it asks for."""

    def sit(game, players, **flags):
        driver, heard = launch(size=(480, 270), **flags), []
        monkeypatch.setattr(driver.app, "_draw", lambda _: None)
        driver.app.sounds.voice = lambda avatar, mood="call", pan=0: heard.append(f"{avatar} {mood}")
        driver.app.sounds.call_to_play = lambda avatar, pan: heard.append(avatar)
        driver.new_game(Setup(game, table_of(players)), ready=True)
        driver.send()
        return driver, heard

    return sit


def play(driver, move):
    driver.force(move)
    driver.rest()


def test_an_animal_calls_on_its_turn_is_sad_to_lose_its_last_chip_and_glad_to_be_back(table):
    driver, heard = table("lcr", 4)
    play(driver, "dice C C C")
    play(driver, "dice R . .")
    driver.force("dice . . .")
    driver.key("space")  # hurries it
    driver.send()
    assert heard == ["fox", "fox sad", "panda", "fox glad", "frog", "bunny"]


@pytest.mark.parametrize(
    ("players", "pace"), [("Ana,bot,Ben,Cy,Dev,Eve,Flo,Gus,Hal", "normal"), ("Ana,bot,Ben", "fast")]
)
def test_voices_are_sparing_in_a_crowd_and_at_fast_pace(players, pace, table):
    driver, heard = table("lcr", players, pace=pace)
    driver.force("dice . . .")
    driver.until(lambda: driver.resting)
    play(driver, "dice . . .")
    assert heard == ["fox"]
    driver.wait(6, step=1)
    play(driver, "dice C C C")
    assert len(heard) == 2 and heard[1] == driver.match.setup.players[driver.match.state.turn].avatar


def test_an_animal_calls_when_it_is_chosen(launch, ears):
    driver = ears.listen(launch(music=0, size=(480, 270)))
    driver.press("player Fox")
    ears.wait(0.5)
    driver.press("animal owl")
    ears.wait(0.1)
    assert [name for name in ears.heard if name != "tick"] == ["fox-call", "owl-call"]


def test_the_tunes_follow_a_game_and_each_swells_as_the_last_fades(table, ears):
    driver = ears.listen(table("lcr", 3)[0])
    driver.rig(chips=(3, 3, 1), pot=2)
    ears.wait(2)
    usual = ears.music
    driver.key("p")
    ears.wait(2)
    driver.key("escape")
    driver.force("dice C C C")
    ears.wait(2)
    assert ears.tunes == ["lcr"] and "tense-lead-in" not in ears.heard  # the chips have yet to land
    ears.wait(1.3)
    assert "tense-lead-in" in ears.heard and 0 < ears.music < usual and ears.tunes == ["lcr"]
    ears.wait(2)
    driver.force("dice C C C")
    ears.wait(14)
    assert driver.scene_name == "Scoreboard" and ears.tunes == ["lcr", "tense", "podium"]
    driver.go.menu()
    ears.wait(2)
    assert ears.tunes[3:] == ["menu"] and ears.heard.count("podium-lead-in") == 1


def test_the_tense_tune_outlasts_a_third_players_brief_return(table):
    driver, _ = table("lcr", 3)
    play(driver, "dice C C C")
    assert driver.scene.tune == "lcr"
    play(driver, "dice C C .")
    play(driver, "dice L . .")
    assert all(driver.match.state.chips)
    assert driver.scene.tune == "tense"
    driver.wait(15, step=1)
    play(driver, "dice .")
    assert driver.scene.tune == "lcr"


@pytest.mark.parametrize("game", ["lama-row", "lama-pile"])
def test_a_lama_game_is_tense_once_a_player_is_on_the_brink(game, table):
    driver, _ = table(game, 3)
    for score, tune in ((29, game), (31, "tense")):
        driver.rig(scores=(0, score, 0))
        driver.force(driver.sensible_move())
        driver.send()
        assert driver.scene.tune == tune


def test_a_move_that_is_no_press_keeps_the_music_on(table, ears):
    driver = ears.listen(table("lcr", 3)[0])
    ears.wait(126, step=2)
    assert not ears.music
    driver.force("dice . . .")
    ears.wait(2)
    assert ears.music

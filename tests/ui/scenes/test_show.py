"""The show: what the room sees after a game, and what a press does to it."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.evening.awards import Honour
from game.evening.occasion import GIFT
from game.evening.prizes import Handout
from game.evening.programme import Crowning, Raised, Together
from game.play.setup import Series, Setup
from game.ui.art.text.text import LABELS
from game.ui.scenes.scoreboard.poster import draw_poster
from tests.support.driver import key_event, table_of
from tests.support.gallery_show import FOR_A_CAUSE, go_to, win_a_game
from tests.support.gallery_teams import teams_of
from tests.ui.input.test_two_buttons import BACK, FORWARD

SMALL = {"size": (640, 360), "pace": "instant"}


@pytest.fixture(autouse=True)
def unpainted(no_scenery, monkeypatch):
    """Tests read the words, which `Driver.words` draws afresh."""
    monkeypatch.setattr("game.ui.shell.app.App._draw", lambda app, seconds: app.end_fade())


def party(launch, players, prizes=(), flags=SMALL, **setup):
    driver = launch(**flags)
    driver.set_table(Setup("lcr", table_of(players) if isinstance(players, int | str) else players, **setup))
    driver.evening.occasion.set_prizes(prizes)
    return driver


def watch(driver, press="space"):
    """Each moment, with the words on the screen once it has been revealed."""
    while driver.scene_name == "Show":
        driver.until(lambda: driver.scene.can_go_on)
        yield driver.scene.moments[driver.scene.number], driver.words()
        driver.key(press, after=0.8)


def test_a_prize_night_counts_up_to_the_finals_winner_and_ends_with_everyone(launch):
    driver = party(launch, 12, ["{Wine}", "Soap", "Mug"], series=Series(2, has_final=True), bet=FOR_A_CAUSE)
    driver.evening.occasion.set_title("Rose is 80")
    session = win_a_game(driver)
    *awards, (_winnings, won) = watch(driver)
    assert "wins $32.40!" in won
    assert len(awards) == 8 and all(honour.people[0].name in words for honour, words in awards)
    assert [honour for honour, _words in awards] == driver.scene.results.honours[::-1]
    assert "wins $32.40!" in driver.words() and "Rose is 80" in driver.words()

    session = win_a_game(driver, session)
    driver.press("skip")
    finalists = driver.evening.next_setup(session).players
    told = driver.words().split("In the final:")[1]
    assert "The final" in told and all(seat.name in told for seat in finalists)

    session = win_a_game(driver, session)
    champion = finalists[session.match.state.winners[0]].name
    go_to(driver, lambda moment: not isinstance(moment, Honour))
    seen = list(watch(driver, FORWARD))
    assert [type(moment) for moment, _words in seen] == [Handout, Handout, Crowning, Handout, Raised, Together]
    mug, soap, crowning, wine, raised, together = (words for _moment, words in seen)
    assert "Mug" in mug and "Place 3 in the final" in mug and "Soap" in soap
    assert f"{champion} is champion!" in crowning and "Won the final" in crowning
    assert "{Wine}" in wine and champion in wine and "Animal shelter" in raised and "$7.20" in raised
    assert "Rose is 80" in together and "The bowl" in together
    assert all(seat.name in together for seat in driver.next_table.players)

    driver.evening.guests.change(replace(seen[3][0].people[0], name="Renamed"))
    driver.scene.enter()
    driver.press("tab prizes")
    sprites = draw_poster(driver.scene.results, driver.app.look.theme, 0)[1]
    picture = " ".join(LABELS[one].text for one, _at in sprites if one in LABELS)
    assert all("{Wine} Renamed" in words and "Rose is 80" in words for words in (driver.words(), picture))
    assert driver.evening.waiting_game is None


def test_a_family_that_only_plays_sees_no_show_and_one_with_prizes_only_those(launch):
    driver = party(launch, "Ana,Ben,Cy," + ",".join(["bot"] * 9))
    win_a_game(driver)
    assert driver.scene_name == "Scoreboard" and "Play again" in driver.words()
    driver.evening.occasion.set_prizes([GIFT] * 5)
    win_a_game(driver)
    assert "Who got what" not in driver.words()
    driver.press("main")
    *gifts, (_together, last) = watch(driver)
    assert sorted(handout.people[0].name for handout, _words in gifts) == ["Ana", "Ben", "Cy"]
    assert "2 gifts are left over" in last and "2 gifts are left over" in driver.words()


def test_120_gifts_take_a_screen_for_each_team_and_the_best_have_first_pick(launch):
    driver = party(launch, tuple(team.with_chips(1) for team in teams_of([4] * 30)), [GIFT] * 120)
    win_a_game(driver)
    gifts = [moment for moment in driver.scene.moments if isinstance(moment, Handout)]
    assert len(gifts) == 30 and [gift.place for gift in gifts] == sorted(gift.place for gift in gifts)
    assert len(driver.scene.moments) <= 40


def test_a_draw_is_seen_before_a_phone_is_told_and_a_kill_comes_back_to_it(launch):
    driver = party(launch, teams_of([4] * 3), [GIFT] * 5)
    win_a_game(driver)
    go_to(driver, lambda moment: isinstance(moment, Handout) and moment.lots)
    handout = driver.scene.moments[driver.scene.number]
    driver = launch(**SMALL)
    driver.press("continue")
    show = driver.scene
    assert show.moments[show.number] == handout
    lit = []
    while not show.revealed:
        assert all(member.name in driver.words() for member in handout.side.members)
        assert len(show.showing(None).title.prizes) == 4
        lit += [label.text for label, _ink in driver.labels() if label.colour[0] < 99 and label.text not in "SkipNext"]
        driver.key("space", after=0.1)
    assert set(lit) == {member.name for member in handout.side.members} and lit[-1] == handout.people[0].name
    assert sum(one != other for one, other in pairwise(lit)) > 5
    assert handout.people[0].id in show.showing(None).title.prizes


@pytest.mark.parametrize("locked", [False, True])
def test_a_mashed_double_or_held_press_skips_nothing_and_each_plain_one_brings_the_next(locked, launch):
    driver = party(launch, 9, flags=SMALL | {"child_lock": locked})
    win_a_game(driver)
    show = driver.scene
    for _ in range(20):
        driver.key("space", after=0.4)
        driver.click((30, 340), after=0.2)
    assert driver.scene is show and show.number == 0
    driver.wait(1)
    driver.key("space")
    driver.key("space", after=0.1)
    assert show.number == 1
    driver.wait(1)
    for _ in range(30):
        driver.send(key_event(pygame.KEYDOWN, "return"), after=0.1)
    assert show.number == 2
    driver.click((320, 180), after=1)
    assert show.number == 3 and ("Skip" in driver.words()) != locked


def test_a_clicker_can_skip_and_the_prizes_stand(launch):
    driver = party(launch, 9, ["Wine"])
    session = win_a_game(driver)
    driver.key(BACK, after=1)
    driver.key(FORWARD)
    assert driver.scene_name == "Scoreboard" and "Wine" in driver.words()
    driver.go.undo_the_end(session)
    assert driver.evening.occasion.prizes == ("Wine",)


def test_with_only_computers_it_goes_on_by_itself_and_is_spoken(launch, monkeypatch):
    said = []
    monkeypatch.setattr("game.workers.announcer.Announcer.start", lambda _: None)
    monkeypatch.setattr("game.workers.announcer.Announcer.say", lambda _, words: said.append(words))
    driver = party(launch, "bot,bot,bot", ["Wine"], SMALL | {"announcer": True}, series=Series(2))
    win_a_game(driver, win_a_game(driver))
    driver.until(lambda: "Left over: Wine" in " ".join(said), limit=900)
    assert "is champion!" in said[-2] and "Thank you" in driver.words()


def test_stopping_early_says_whether_the_final_follows(launch):
    driver = party(launch, 4, series=Series(4, has_final=True))
    win_a_game(driver, win_a_game(driver))
    driver.press("stop")
    assert "Play the final next?" in driver.words()
    driver.press("yes")
    assert "In the final:" in driver.words()
    driver.press("stop")
    assert "without its final" in driver.words()
    driver.press("yes")
    assert driver.scene_name in ("Show", "RollOffScene")

"""The finish, and people's names on the pages round the table."""

import math
import time
from dataclasses import replace
from itertools import combinations, pairwise

import pygame
import pytest
from pygame import Rect

from game.play.scores import Score
from game.play.setup import ENDLESS, Series, Setup
from game.storage.game_store import Game
from game.ui.art.animals import animals
from game.ui.art.frame import Frame
from game.ui.art.text.text import LABELS
from game.ui.scenes.scoreboard.podium import Finisher, Podium
from game.ui.scenes.scoreboard.poster import PAGE, draw_poster
from tests.support.driver import GUESTS, table_of
from tests.support.gallery import fast_forward
from tests.ui.test_looks import faults

NAMES = ["Mary Beth", "Aunt Linda", "Grandma Rose", "Christopher"]
NAMES += [f"{title} {name}" for title, name in zip(["Aunt", "Grandpa", "Uncle"] * 9, GUESTS[3:29], strict=False)]
SCREENS = [((800, 600), 100), ((1280, 720), 200), ((1920, 1080), 100)]
ONE_GAME = Series()
FIFTIETH_GAME = Series(ENDLESS, 50, "game 1")


def guests(count):
    return table_of(",".join(NAMES[:count]))


def after_49_games(driver, series):
    """Each guest has won one of them, or two."""
    games = driver.evening._games
    with driver.evening._store.change():
        for number in range(1, series.number):
            game = Game(
                f"game {number}", "night", "lcr", "", time.time(), replace(series, number=number), finished=True
            )
            players = enumerate(driver.next_table.players)
            games.save(game, latest=True)
            games.save_players(game.id, [Score(one.lead.id, seat, number <= 1 + seat % 2) for seat, one in players], {})


def won(driver, count, game="lcr", series=ONE_GAME):
    """At the first moment of the scoreboard."""
    driver.set_table(Setup(game, guests(count), series=series))
    if series is FIFTIETH_GAME:
        after_49_games(driver, series)
    driver.go.table(driver.go.begin(replace(driver.next_table, series=series)), ready=False)
    fast_forward(driver, lambda: False)
    while driver.scene_name != "Scoreboard":
        if driver.scene_name == "RoundScores":
            driver.key("space")
        else:
            driver.send(after=0.1)
        driver.skip_the_show()
    driver.prepare()
    return driver


def awards_shown(driver):
    words = driver.words()
    return sum(award.reason in words for award in driver.scene.results.shown_awards)


def every_page(driver):
    """Stops at each page of the list that is open."""
    seen = set()
    while driver.words() not in seen:
        seen.add(driver.words())
        yield driver.words()
        if any(control.key == "later page" for control in driver.scene.controls):
            driver.press("later page")


def pixels(driver):
    return pygame.image.tobytes(driver.screenshot(), "RGB")


def test_awards_come_one_at_a_time_with_a_chime_and_then_all_is_still(launch, monkeypatch):
    driver = won(launch(), 8)
    heard = []
    monkeypatch.setattr(driver.app.sounds, "play", heard.append)
    counts = []
    for _ in range(80):
        counts.append(awards_shown(driver))
        driver.send(after=0.1)
    assert counts == sorted(counts) and set(counts) == set(range(9))
    assert heard == ["award"] * 8
    assert not any(driver.send(after=0.1) for _ in range(20))


def test_at_instant_pace_the_awards_are_there_at_once_and_nothing_moves(launch):
    driver = won(launch(pace="instant"), 8)
    assert awards_shown(driver) == 8
    assert not any(driver.send(after=0.1) for _ in range(20))


def test_with_reduced_motion_the_screen_changes_only_when_an_award_comes(launch):
    driver = won(launch(reduced_motion=True), 4)
    seen = set()
    for _ in range(70):
        driver.send(after=0.1)
        seen.add((awards_shown(driver), hash(pixels(driver))))
    assert len(seen) == 1 + len(driver.scene.results.shown_awards)


def test_a_series_shows_its_wins_after_the_awards_and_never_its_points(launch):
    driver = won(launch(), 4, series=Series(3))
    driver.until(lambda: awards_shown(driver) == len(driver.scene.results.shown_awards), limit=80)
    driver.until(lambda: "After 1 game" in driver.words(), limit=50)
    assert "point" not in driver.words() and "turns" not in driver.words()
    tabs = [control.key for control in driver.scene.controls if control.key.startswith("tab")]
    assert tabs == ["tab series", "tab awards", "tab places"]


@pytest.mark.parametrize(
    ("places", "on_steps"), [((1, 2, 3, 3), 4), ((1, 2, 3, 4), 3), ((1, 2, 2, 2, 5, 6), 4), ((1, 2, 3, 3, 3, 3), 2)]
)
def test_equals_stand_together_and_at_a_small_table_everyone_has_a_name_and_a_place(places, on_steps, launch):
    look = launch(size=(1024, 768)).app.look
    finishers = [Finisher(*one, "") for one in zip(places, guests(len(places)), NAMES, strict=False)]
    stage = Rect(0, 0, look.px(860), look.px(900))
    podium = Podium(finishers, "", "", look, stage)
    frame = Frame()
    podium.draw_stand(frame)
    podium.draw_actors(frame)
    words = [LABELS[picture].text for picture, _at in frame if picture in LABELS]
    assert all(name in " ".join(words) for name in NAMES[: len(places)])
    assert sorted(int(word) for word in words if word.isdigit()) == list(places[1:])
    raised = [actor.finisher for actor in podium.actors if actor.feet[1] < stage.bottom - look.px(140)]
    assert sorted(one.place for one in raised) == list(places[:on_steps])


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (1920, 1080), (1260, 540)], ids=str)
def test_eight_awards_and_one_more_line_fit(size, launch):
    driver = won(launch(size=size, pace="instant"), 8, series=Series(3))
    driver.scene.session.tipsters = ((guests(3)[2].lead, 12),)
    driver.press("tab awards")
    assert awards_shown(driver) == 8 and "Best tipster: Grandma Rose" in driver.words()
    assert not list(faults(driver, 4.5))


@pytest.mark.parametrize("locked", [False, True])
def test_no_press_is_taken_until_there_has_been_a_second_without_one(locked, launch):
    driver = won(launch(child_lock=locked), 4)
    play_again = driver.control("main").rect.center
    for _ in range(4):
        driver.click(play_again, after=0.9)
        driver.key("space", after=0.9)
        driver.key("x", after=0.9)
        assert driver.scene_name == "Scoreboard"
    if locked:
        driver.wait(10, step=0.1)
        driver.click(play_again)
    else:
        driver.key("space", after=1.01)
    assert driver.scene_name == "Table"


def test_the_win_can_be_replayed_and_a_stray_press_after_it_deals_nothing(launch):
    driver = won(launch(), 3)
    driver.press("replay win")
    assert driver.scene_name != "Scoreboard"
    driver.key("escape", after=5)
    driver.key("space")
    assert driver.scene_name == "Scoreboard" and len(driver.records()) == 1


@pytest.mark.parametrize(("size", "text_size"), [*SCREENS, ((800, 600), 200), ((3840, 2160), 150)], ids=str)
def test_with_thirty_guests_and_a_long_series_the_podium_stays_and_every_name_is_whole(size, text_size, launch):
    driver = won(launch(pace="instant"), 30, series=FIFTIETH_GAME)
    driver.change(text_size=text_size)
    driver.resize(size)
    for tab in ("series", "places", "awards"):
        driver.press(f"tab {tab}")
        read = ""
        for words in every_page(driver):
            read += words
            assert not any(control.key.startswith("scroll") for control in driver.scene.controls)
            actors = driver.scene.podium.actors
            winner, *others = sorted(actors, key=lambda actor: actor.finisher.place)
            assert all(winner.size > 1.5 * other.size for other in others) and winner.size > size[1] / 7
            assert all(Rect((0, 0), size).contains(animals.figure_box(actor.size, actor.feet)) for actor in actors)
        assert "…" not in read
        assert tab == "awards" or all(name in read for name in NAMES)
    assert size[0] > 1920 or not list(faults(driver, 4.5))


@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 200), ((1920, 1080), 100)], ids=str)
@pytest.mark.parametrize("count", [4, 30])
def test_very_long_names_lose_only_their_end_and_spoil_no_tab(count, size, text_size, launch):
    players = ",".join(["Great Grandmother Wolfeschlegelsteinhaus"] * count)
    driver = launch(game="lcr", players=players, size=size, text_size=text_size, pace="instant")
    fast_forward(driver, lambda: False)
    driver.play_to_scoreboard()
    for key in ("tab awards", "tab places", "chart", "main", "change", "players"):
        driver.press(key)
        assert not list(faults(driver, 4.5)), key
        assert "Great" in driver.words()


@pytest.mark.parametrize("count", [2, 3, 6])
@pytest.mark.parametrize("text_size", [100, 200])
def test_those_who_share_a_win_are_equally_large(count, text_size, launch):
    driver = won(launch(pace="instant", size=(800, 600), text_size=text_size), 6, "lama-row")
    session = driver.scene.session
    scores = tuple(9 if seat < count else 40 + seat for seat in range(6))
    session.match.states[-1] = replace(session.match.state, winners=tuple(range(count)), scores=scores)
    driver.go.scoreboard(session)
    assert "share the win!" in driver.words() and "…" not in driver.words()
    sizes = sorted((actor.size for actor in driver.scene.podium.actors), reverse=True)
    assert len(sizes) == 6 and sizes.count(sizes[0]) == count
    assert not list(faults(driver, 4.5))


@pytest.mark.parametrize(("game", "count", "long"), [("lama-row", 2, False), ("lama-pile", 2, True), ("lcr", 30, True)])
def test_the_picture_is_one_dated_and_well_filled_page(game, count, long, launch):
    driver = won(launch(pace="instant"), count, game, FIFTIETH_GAME if long else ONE_GAME)
    driver.press("picture")
    (path,) = (driver.app.folder / "pictures").iterdir()
    assert pygame.image.load(path).size == PAGE
    noon = time.mktime((2031, 3, 9, 12, 0, 0, 0, 0, -1))
    page, sprites = draw_poster(driver.scene.results, driver.app.look.theme, noon)
    inks = [picture.get_bounding_rect(64).move(at) for picture, at in sprites if picture in LABELS]
    words = " ".join(LABELS[picture].text for picture, _at in sprites if picture in LABELS)
    assert "9 March 2031" in words and "…" not in words and all(name in words for name in NAMES[:count])
    assert not any(a.colliderect(b) for a, b in combinations(inks, 2))
    boxes = [picture.get_rect(topleft=at) for picture, at in sprites]
    assert all(map(page.get_rect().contains, boxes))
    details = [box for box in boxes if box.height < 600]
    for x in range(0, PAGE[0], 600):
        for y in range(0, PAGE[1], 450):
            assert Rect(x, y, 600, 450).collidelist(details) >= 0


@pytest.mark.parametrize(("size", "text_size"), SCREENS, ids=str)
@pytest.mark.parametrize("count", [9, 24, 30])
def test_names_are_whole_in_the_menu_the_seats_and_the_hand_over(count, size, text_size, launch):
    driver = launch(size=size, text_size=text_size, pace="instant")
    driver.evening.table.seat(guests(count))
    driver.scene.lay_out()
    assert_whole(driver, [f"player {name}" for name in NAMES[:count]])
    driver.press("seats")
    assert all(name in driver.words() for name in NAMES[:count])
    assert not list(faults(driver, 4.5))
    driver.new_game(Setup("lcr", guests(count)), ready=True)
    driver.key("escape")
    driver.press("seats")
    assert_whole(driver, [f"seat {seat}" for seat in range(count)])


def assert_whole(driver, keys):
    for key, name in zip(keys, NAMES, strict=False):
        driver.scene.reveal(key)
        assert name in " ".join(LABELS[picture].text for picture, _at in driver.scene.draw()[1] if picture in LABELS)


@pytest.mark.parametrize(("size", "text_size"), SCREENS[:2], ids=str)
def test_names_are_whole_in_the_round_scores_and_the_hall_of_fame(size, text_size, launch):
    driver = launch(size=size, text_size=text_size, pace="instant")

    def read_to_the_end():
        words = driver.words()
        for _ in range(30):
            driver.send(pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=-1, flipped=False))
            words += driver.words()
        return words

    driver.new_game(Setup("lama-row", guests(4)))
    fast_forward(driver, lambda: driver.match.state.tallies)
    driver.until(lambda: driver.scene_name == "RoundScores")
    words = read_to_the_end()
    assert all(name in words for name in NAMES[:4])
    won(driver, 18).press("menu", "hall")
    words = read_to_the_end()
    assert all(name in words for name in NAMES[:18])


@pytest.mark.parametrize("count", [2, 3, 4, 9, 13, 30])
def test_the_seats_go_clockwise_from_the_bottom_and_each_can_be_tapped(count, launch):
    driver = launch(size=(1280, 720), pace="instant")
    driver.evening.table.seat(guests(count))
    driver.press("seats")
    boxes = [driver.control(f"player {name}").rect for name in NAMES[:count]]
    assert not list(faults(driver, 4.5))
    turns = [math.atan2(640 - box.centerx, box.centery - 330) % math.tau for box in boxes]
    assert all(a < b for a, b in pairwise(turns))
    assert (turns[0] == 0) == (count > 12)
    # In a crowd one guest's corner reaches behind the next, so each is tapped where a finger would go.
    for name, box in zip(NAMES, boxes, strict=False):
        for spot in ((box.centerx, box.top + box.height // 3), (box.centerx, box.bottom - 10)):
            driver.click(spot)
            assert driver.scene_name == "PlayerPage" and name in driver.words()
            driver.key("escape")

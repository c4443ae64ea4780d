"""What the room sees at the table: who acts how, where chips and dice go, and the shape of a game."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pygame
import pytest

from game import chance
from game.play.games.registry import TRAITS
from game.play.setup import Setup
from game.rules import RULE_SETS, Choose, Kind
from game.rules.core import dice_move
from game.ui.art import chips
from game.ui.art.animals import animals
from game.ui.art.animals.acting import Arms, Mood
from game.ui.art.frame import Frame, flatten
from game.ui.art.theme import SEAT_COLOURS
from game.ui.table import finale, seats
from tests.support.driver import FAMILY, table_of
from tests.support.gallery import fast_forward, mid_beat

LCR = RULE_SETS["lcr"]


@pytest.fixture
def acts(monkeypatch):
    """How each animal was last drawn in its seat."""
    drawn = {}

    def draw_figure(frame, animal, hat, colour, size, feet, act):
        drawn[animal] = act
        animals.draw_figure(frame, animal, hat, colour, size, feet, act)

    monkeypatch.setattr(seats, "draw_figure", draw_figure)
    return drawn


def watch(driver, look, until, step=1 / 30):
    """What `look` gives at each frame."""
    seen = []
    driver.until(lambda: seen.append(look()) or until(), step=step)
    return seen


def in_order(values):
    return [value for index, value in enumerate(values) if index == 0 or value != values[index - 1]]


def light(driver, box=None):
    picture = flatten(*driver.app.picture())
    return sum(pygame.transform.average_color(picture, box or picture.get_rect())[:3])


def test_an_animal_hopes_slumps_dozes_and_wakes_with_a_start(acts, launch):
    driver = launch(game="lcr", players=5)
    assert acts["fox"].mood is Mood.HOPEFUL
    awake = light(driver, driver.stage.board.layout.seats[0])
    driver.force("dice C C C")
    moods = watch(driver, lambda: acts["fox"].mood, lambda: acts["fox"].mood is Mood.DOZING)
    assert in_order(moods)[-2:] == [Mood.DISMAYED, Mood.DOZING]
    assert light(driver, driver.stage.board.layout.seats[0]) < 0.7 * awake and "Ana" in driver.words()
    driver.rest()
    driver.force("dice R . .")
    seen = watch(driver, lambda: acts["fox"], lambda: driver.resting)
    assert in_order([act.mood for act in seen])[:2] == [Mood.DOZING, Mood.STARTLED]
    assert acts["fox"].mood is not Mood.DOZING


def test_an_animal_watches_the_dice_and_hops_when_a_chip_arrives(acts, launch):
    driver = launch(game="lcr", players=4)
    driver.force("dice . . L")
    seen = watch(driver, lambda: acts["panda"], lambda: driver.resting)
    assert (1, 1) in [act.gaze for act in seen]  # from the far left, the dice are down and to the right
    assert any(act.mood is Mood.DELIGHTED and act.lift > 0.1 for act in seen)


def test_they_blink_and_the_dice_wiggle_until_half_a_minute_has_passed_without_a_press(acts, launch):
    driver = launch(game="lcr", players=4)
    start = driver.app.gate.now
    assert any(watch(driver, lambda: acts["frog"].blink, lambda: driver.app.gate.now > start + 6, 0.05))
    driver.wait(24, step=0.1)
    assert not any(driver.send(after=0.05) for _ in range(120))
    driver.key("down")
    assert sum(driver.send(after=0.05) for _ in range(40)) > 20


def test_the_turn_is_a_light_and_the_next_holder_is_marked(launch):
    driver = launch(game="lcr", players=6, size=(1920, 1080))
    layout = driver.stage.board.layout
    unlit = light(driver, layout.seats[2].inflate(80, 40))
    driver.rig(chips=(3, 3, 3, 0, 3, 3), turn=2)
    assert light(driver, layout.seats[2].inflate(80, 40)) > unlit + 100
    (tag,) = (ink for label, ink in driver.labels() if label.text == "Next")
    assert layout.seats[4].contains(tag)


def test_a_chip_keeps_its_first_owners_colour_wherever_it_goes_even_after_a_restart(launch):
    driver = launch(pace="instant")
    driver.set_table(Setup("lcr", table_of(4), starter="chosen"))
    for player, colour in zip(driver.next_table.players, (7, 0, 5, 1), strict=True):
        driver.evening.guests.change(replace(player.lead, colour=colour))
    driver.new_game(driver.next_table, ready=True)
    driver.force("dice L R C")
    piles = driver.now.props
    assert (piles.held, piles.pot) == (((), (0, 0, 0, 7), (5, 5, 5), (1, 1, 1, 7)), (7,))
    for style, (number, colour) in product(("poker", "coins", "buttons", "sweets"), enumerate(SEAT_COLOURS[:-1])):
        seen = pygame.Color(pygame.transform.average_color(chips.chip(style, number, 40), consider_alpha=True))
        assert abs((seen.hsva[0] - pygame.Color(colour).hsva[0] + 180) % 360 - 180) < 35, (style, number)
    for _ in range(8):
        driver.key("space")
        piles = driver.now.props
        assert Counter(sum(piles.held, piles.pot)) == dict.fromkeys((7, 0, 5, 1), 3)
    assert launch(resume="").now.props == piles
    driver.key("u")
    assert tuple(map(len, driver.now.props.held)) == driver.match.state.chips


@pytest.mark.parametrize("game", RULE_SETS)
def test_dice_are_thrown_from_beside_the_roller_and_lie_where_they_stop(game, launch):
    driver = launch(game=game, players=6)
    board = driver.stage.board
    driver.key("space")
    now = driver.now
    throw = board.tray.throw(now.throw, 0, 3)
    start = pygame.Vector2(throw.at(0)[1].ground)
    assert start.distance_to(board.layout.holdings[0].center) < board.layout.holdings[0].width * 1.6
    assert [pose.ground for pose in throw.at(1)] == board.tray.spots(now)
    assert all(board.layout.tray.collidepoint(spot) for spot in board.tray.spots(now))


def test_the_players_take_their_seats_and_are_dealt_their_chips(launch):
    driver = launch()
    driver.key("space")
    assert "Take your seats!" in driver.words()

    def dealt():
        return sum(driver.stage.board.counts(driver.now))

    def seated():
        return sum(label.role == "name" for label, _ in driver.labels())

    seen = watch(driver, lambda: (seated(), dealt()), lambda: driver.asks_person)
    assert in_order(seen) == [(1, 0), (2, 0), (3, 0), (4, 0), (4, 3), (4, 6), (4, 9), (4, 12)]


@pytest.mark.fades
def test_one_scene_fades_into_the_next_unless_motion_is_reduced(launch):
    for reduced, pictures in ((False, range(5, 20)), (True, [1])):
        driver = launch(reduced_motion=reduced)
        driver.settle()
        driver.press("settings")
        seen = set()
        for _ in range(20):
            seen.add(pygame.transform.average_color(driver.app.window.surface))
            driver.send(after=0.02)
        assert len(seen) in pictures


def test_the_room_dims_for_the_last_two_and_lights_up_when_a_third_is_back(launch):
    driver, heard = launch(game="lcr", players=16), []
    driver.app.sounds.play = lambda name, *where: heard.append(name)
    corner = pygame.Rect(0, 440, 100, 100)
    driver.rig(chips=(1, 0, 0, 2, *[0] * 11, 2))
    lit = light(driver, corner)
    driver.force("dice C")
    driver.rest()
    assert light(driver, corner) < 0.5 * lit and "drumroll" in heard
    assert [label.text for label, _ in driver.labels() if label.role == "close-up"] == ["Cy", "Olga"]
    driver.force("dice L .")
    driver.rest()
    assert light(driver, corner) == lit


def seconds_of(driver, move, until):
    start = driver.app.gate.now
    driver.force(move)
    driver.until(until, step=0.02)
    return driver.app.gate.now - start


def test_a_roll_that_could_end_the_game_is_slow_whatever_it_shows_and_others_are_not(launch):
    def throw(chips, move):
        driver = launch(game="lcr", players=4, size=(640, 480))
        driver.rig(chips=chips)
        return seconds_of(driver, move, lambda: driver.playback.beat.kind is not Kind.ROLLED)

    winning, harmless = throw((1, 0, 5, 0), "dice C"), throw((1, 0, 5, 0), "dice .")
    assert winning == pytest.approx(harmless) and winning > 1.9 * throw((4, 0, 2, 0), "dice C C C")


@pytest.mark.parametrize(("ending", "wild"), list(product(*LCR.options.values())))
def test_exactly_the_rolls_that_could_end_the_game_are_known_as_such(ending, wild):
    def ends(state):
        prompt = LCR.prompt(state)
        if isinstance(prompt, Choose):
            return any(ends(LCR.apply(state, move)[0]) for move in prompt.moves)
        return bool(state.winners)

    rng, start = Random(1), LCR.start(5, 0, {"ending": ending, "wild": wild})
    for _ in range(25):
        state = replace(start, chips=(rng.randint(1, 4), *(rng.choice([0, 0, 0, 1, 1, 2]) for _ in range(4))))
        throws = set(product(*LCR.prompt(state).dice))
        if len(state.holders) > 2:
            throws.discard(("W", "W", "W"))
        could = any(ends(LCR.apply(state, dice_move(faces))[0]) for faces in throws)
        assert TRAITS["lcr"].could_end(LCR, state) == could, state


def test_a_normal_turn_takes_no_more_than_2_7_seconds_and_only_dots_are_brisker(launch):
    driver = launch(game="lcr", players=12, size=(640, 480))
    rng, turns = Random(2), {}
    for _ in range(30):
        driver.rig(chips=(3,) * 12)
        move = chance.roll(driver.match.prompt, rng)
        turns.setdefault(move == "dice . . .", []).append(seconds_of(driver, move, lambda: driver.resting))
    every = turns[True] + turns[False]
    assert sum(every) / len(every) < 2.7 and max(turns[True]) < 1.85 < min(turns[False])


def win(launch, **flags):
    driver = launch(game="lcr", players=3, **flags)
    driver.rig("dice C C C")
    driver.force("dice C C C")
    return driver


def test_the_pot_pours_to_a_large_delighted_winner_while_the_others_applaud(acts, launch):
    driver = win(launch)
    assert mid_beat(driver, [Kind.WON], 0.3)
    seen = watch(
        driver, lambda: (acts["fox"].arms, driver.stage.board.counts(driver.now)), lambda: driver.now.progress > 0.8
    )
    assert {arms for arms, _ in seen} == {Arms.CLAP_OPEN, Arms.CLAP_SHUT}
    assert in_order([counts for _, counts in seen]) == [(0, 0, 3), (0, 0, 9)]
    layout = driver.stage.board.layout
    tallest = max(picture.height for picture, _ in driver.app.picture()[1] if picture.height > picture.width)
    assert tallest > 1.6 * layout.places[2].figure.height and "Grandma wins!" in driver.words()


@pytest.mark.parametrize("flags", [{}, {"pace": "fast"}, {"child_lock": True}, {"reduced_motion": True}], ids=str)
def test_no_press_cuts_into_the_first_four_seconds_of_the_win_or_deals_the_next_game(flags, launch):
    driver = win(launch, **flags)
    keys = ["space", "return", "escape", "u", "page up", "right"]
    while driver.playback.beat.kind is not Kind.WON:
        driver.key("space", after=0.1)
    for press in range(39):
        driver.key(keys[press % len(keys)], after=0.1)
        assert driver.scene_name == "Table" and "Grandma wins!" in driver.words()
    for _ in range(40):
        driver.click((480, 500), after=0.2)
        driver.key("space", after=0.2)
    assert driver.scene_name == "Scoreboard" and len(driver.records()) == 1


@pytest.mark.parametrize("game", RULE_SETS)
def test_the_scoreboard_replays_the_winning_turn_alone(game, launch):
    driver = launch(game=game, players=3)
    fast_forward(driver, lambda: False)
    driver.play_to_scoreboard()
    record = driver.records()
    driver.wait(1.2)
    driver.press("replay win")
    kinds = watch(
        driver, lambda: driver.scene_name == "Watch" and driver.now.kind, lambda: driver.scene_name == "Scoreboard", 0.1
    )
    assert Kind.WON in kinds and Kind.TURN not in kinds and driver.records() == record


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize(("game", "count"), [("lcr", 4), ("lcr", 12), ("lcr", 24), ("lcr", 30), ("lama-row", 6)])
def test_peoples_names_are_whole_and_odds_leave_the_chips_their_size(game, count, size, launch):
    def table(odds):
        driver = launch(game=game, players=",".join(FAMILY[:count]), size=size, odds=odds, pace="instant")
        return " ".join(label.text for label, _ in driver.labels() if label.role == "name"), driver.stage.board.layout

    (names, plain), (names_with_odds, with_odds) = table(False), table(True)
    assert names == names_with_odds == " ".join(FAMILY[:count])
    assert with_odds.holdings[0].height >= 0.85 * plain.holdings[0].height


@pytest.mark.parametrize("game", RULE_SETS)
@pytest.mark.drawing_ahead
def test_drawing_ahead_changes_no_picture(game, launch):
    driver = launch()
    driver.new_game(Setup(game, table_of("Ana,Ben,bot")), ready=True)
    before = pygame.image.tobytes(flatten(*driver.app.picture()), "RGB")
    assert driver.scene.chore
    driver.settle()
    assert pygame.image.tobytes(flatten(*driver.app.picture()), "RGB") == before


@pytest.mark.parametrize(("count", "size", "text_size"), [(25, (960, 540), 100), (12, (512, 384), 200)])
def test_the_winner_clears_the_caption_which_counts_as_the_podium_does(count, size, text_size, launch):
    driver = launch(game="lcr", players=",".join(FAMILY[:count]), size=size, text_size=text_size)
    driver.rig("dice . . .", chips=(1, 1, *[0] * (count - 2)), pot=3 * count - 2)
    driver.force("dice C")
    assert mid_beat(driver, [Kind.WON], 0.2)
    assert f"wins with {3 * count} chips" in driver.words()
    frame = Frame()
    finale.draw_winners(frame, driver.stage.board, driver.now)
    words = [ink for label, ink in driver.labels() if label.role == "caption"]
    assert words and all(picture.get_rect(topleft=at).collidelist(words) < 0 for picture, at in frame)
    driver.until_the_scoreboard(step=0.5)
    assert f"{3 * count} chips" in driver.words()

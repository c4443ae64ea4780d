"""A tap on another player's animal, or on a thing in the room, plays with it and does nothing else."""

from itertools import combinations

import pygame
import pytest

from game.folders import ASSETS
from game.rules import Kind
from game.storage.settings import ROOMS
from game.ui.art.frame import Frame
from game.ui.art.room import rooms
from game.ui.art.room.ovals import Oval
from game.ui.shell import corners
from game.ui.shell.sound.sounds import POKES
from game.ui.widgets.things import SECONDS
from tests.support import gallery

SMALL = (854, 480)
TOYS = tuple(sorted(path.stem for path in (ASSETS / "art" / "toys").glob("*.svg")))


@pytest.fixture(autouse=True)
def bare_floor(monkeypatch):
    monkeypatch.setattr("game.ui.table.backdrop.paint_room", lambda *_: iter(()))


def listen(driver):
    heard = []
    driver.app.sounds.play = lambda name, *_: heard.append(name)
    driver.app.sounds.voice = lambda avatar, mood, *_: heard.append(f"{avatar} {mood}")
    return heard


def at_rest(launch, game="lcr", players=3, size=SMALL, **flags):
    driver = launch(game=game, players=players, size=size, **{"pace": "instant", **flags})
    driver.rest()
    return driver


def animal(driver, seat):
    return driver.stage.board.layout.places[seat].figure


def standing(driver):
    return {thing.drawing.rpartition("/")[2]: box for thing, box in driver.stage.board.backdrop.things.standing}


def pixels(driver, box=None):
    screen = driver.screenshot()
    return pygame.image.tobytes(screen.subsurface(box.clip(screen.get_rect())) if box else screen, "RGB")


def answers(driver, box, times):
    """How it looks in each of these pokes, each left to finish."""
    seen = []
    for _ in range(times):
        driver.click(box.center)
        driver.send(after=0.2)
        seen.append(pixels(driver, box.inflate(box.size)))
        driver.send(after=SECONDS)
    return seen


@pytest.mark.parametrize(("game", "child_lock"), [("lcr", False), ("lcr", True), ("lama-pile", True)])
def test_a_poke_never_rolls_and_the_next_tap_does_at_once(game, child_lock, launch):
    driver = at_rest(launch, game, child_lock=child_lock)
    heard, moves, turn = listen(driver), len(driver.moves), driver.match.state.turn
    driver.click(animal(driver, (turn + 1) % 3).center)
    driver.click(standing(driver)["teddy"].center)
    assert (len(driver.moves), heard) == (moves, ["giggle", "tumble"])
    driver.click(animal(driver, turn).center, after=0)
    assert len(driver.moves) > moves


@pytest.mark.parametrize("child_lock", [False, True])
def test_the_button_the_felt_and_the_keys_roll_as_ever(child_lock, launch):
    driver = at_rest(launch, players=6, child_lock=child_lock)
    board = driver.stage.board
    for spot in (board.roll_box.center, board.layout.middle.center, None):
        moves = len(driver.moves)
        driver.click(spot) if spot else driver.key("space")
        assert len(driver.moves) == moves + 1
        driver.rest()


def test_an_animal_has_several_answers_and_is_then_as_it_was(launch):
    driver = at_rest(launch)
    heard, before = listen(driver), pixels(driver)
    box = animal(driver, 1)
    assert len({pixels(driver, box.inflate(box.size)), *answers(driver, box, 4)}) == 5
    voice = f"{driver.match.setup.players[1].avatar} glad"
    assert heard == ["giggle", voice, voice, "boing"]
    assert pixels(driver) == before
    assert not driver.send(after=0.1)


def test_a_sleeper_peeks_and_snores_and_her_brothers_dice_stay_put(launch):
    driver = at_rest(launch)
    driver.force("dice C C C")
    driver.rest()
    heard, words = listen(driver), driver.words()
    box = animal(driver, 0)
    assert len({pixels(driver, box.inflate(box.size)), *answers(driver, box, 3)}) == 4
    assert heard == ["snore", "snore", "giggle"]
    assert (len(driver.moves), driver.words()) == (1, words)


@pytest.mark.parametrize("room", ROOMS)
def test_every_thing_has_several_answers_each_with_a_sound_that_is_held_down(room, launch):
    driver = at_rest(launch, room=room)
    heard = listen(driver)
    assert len(standing(driver)) == len(rooms.ROOMS[room].things)
    for name, box in standing(driver).items():
        assert len({pixels(driver, box.inflate(box.size)), *answers(driver, box, 3)}) >= 3, name
    assert len(heard) == 3 * len(standing(driver))
    assert {answer.sound for thing in rooms.ROOMS[room].things for answer in thing.answers} <= POKES
    assert not driver.moves


def test_the_lamp_stays_as_it_is_switched_and_cannot_be_made_to_flash(launch):
    driver = at_rest(launch)
    heard, lamp = listen(driver), standing(driver)["lamp"]

    def light():
        driver.send(after=SECONDS)
        return sum(pygame.transform.average_color(driver.screenshot(), lamp)[:3])

    lit = light()
    driver.click(lamp.center)
    assert light() < 0.8 * lit
    driver.click(lamp.center)
    assert light() == lit
    heard.clear()
    for _ in range(20):
        driver.click(lamp.center, after=0.05)
    assert len(heard) == 3


def test_pokes_in_mid_throw_hurry_nothing_and_hide_no_dice(launch, tmp_path):
    def throw(pokes):
        driver = at_rest(launch, pace="normal", folder=tmp_path / str(pokes))
        driver.key("space")
        assert gallery.mid_beat(driver, [Kind.ROLLED], 0.2)
        driver.send(after=0.31)
        for box in (animal(driver, 1), animal(driver, 2), *standing(driver).values()) if pokes else ():
            driver.click(box.center, after=0)
        driver.send(after=0.15)
        dice = Frame()
        driver.stage.board.tray.draw_roll(dice, driver.stage.picture())
        in_front = driver.app.picture()[1][-len(dice) :]
        assert dice and [at for _, at in in_front] == [at for _, at in dice]
        return driver.playback.progress, list(driver.moves), pixels(driver)

    poked, left_alone = throw(True), throw(False)
    assert poked[:2] == left_alone[:2]
    assert poked[2] != left_alone[2]


@pytest.mark.parametrize("high_contrast", [False, True])
def test_with_reduced_motion_a_poke_shows_and_nothing_moves(high_contrast, launch):
    driver = at_rest(launch, reduced_motion=True, high_contrast=high_contrast)
    for box in (animal(driver, 1), standing(driver)["teddy"]):
        before = pixels(driver)
        driver.click(box.center)
        poked = pixels(driver)
        for _ in range(4):
            driver.send(after=0.15)
            assert pixels(driver) == poked != before
        assert not driver.moves
        driver.send(after=SECONDS)


@pytest.mark.parametrize(
    ("game", "players", "size"),
    [
        ("lcr", 3, SMALL),
        ("lcr", 4, (640, 480)),
        ("lcr", 8, SMALL),
        ("lama-pile", 4, SMALL),
        ("lama-row", 5, (640, 480)),
    ],
)
def test_at_a_familys_table_things_and_toys_are_in_sight_and_in_reach(game, players, size, launch):
    driver = at_rest(launch, game, players, size)
    driver.app.services.toys = lambda: TOYS
    for room in ROOMS:
        driver.change(room=room)
        driver.send()
        layout, things = driver.stage.board.layout, driver.stage.board.backdrop.things
        covers = [*layout.taken, layout.banner, layout.caption, *corners.reserved(driver.app.look)]
        free = {thing: box for thing, box in things.standing if not thing.at_the_wall}
        assert {thing for thing in rooms.ROOMS[room].things if not thing.at_the_wall} <= set(free), room
        assert sum(name in TOYS for name in standing(driver)) == len(TOYS), room
        for thing, box in free.items():
            assert things.under(box.center) is thing
            assert box.scale_by(0.7).collidelist(covers) < 0
            assert not Oval.inside(layout.felt).holds(box.center)
        assert not any(a.scale_by(0.7).colliderect(b.scale_by(0.7)) for a, b in combinations(free.values(), 2))


def test_a_toy_makes_its_own_sound(launch):
    driver = at_rest(launch)
    driver.app.services.toys = lambda: ("parrot",)
    driver.change(room="garden")
    driver.send()
    heard = listen(driver)
    assert len(set(answers(driver, standing(driver)["parrot"], 3))) == 3
    assert (heard, driver.moves) == (["chirp"] * 3, [])


def test_a_crowd_sees_no_toys(launch):
    driver = at_rest(launch, players=9)
    driver.app.services.toys = lambda: TOYS
    driver.change(room="hall")
    driver.send()
    assert "globe" in standing(driver)
    assert not set(TOYS) & set(standing(driver))

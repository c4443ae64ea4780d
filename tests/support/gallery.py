"""Every scene as a PNG: python -m tests.support.gallery FOLDER [--seed N] [--size WxH] [--language de]"""

import argparse
import errno
import os
import tempfile
from itertools import islice
from pathlib import Path
from unittest import mock

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from game.play.setup import Series, Setup
from game.rules import Choose, Kind
from game.ui.scenes.lesson.offer import PracticeOffer
from game.ui.scenes.settings.licences import Licence
from game.words import language
from tests.support import pseudo
from tests.support.built import as_if_built
from tests.support.driver import FAMILY, GUESTS, Driver, table_of
from tests.support.gallery_clicker import clicker
from tests.support.gallery_comers import comers
from tests.support.gallery_faces import faces
from tests.support.gallery_parcels import parcels
from tests.support.gallery_phones import phones
from tests.support.gallery_prize_table import prize_table
from tests.support.gallery_series import series
from tests.support.gallery_settling import settling
from tests.support.gallery_show import show
from tests.support.gallery_teams import teams

SIGN_UP = """Dice night
Saturday 7pm
1. Grandma Rose
2. Ana and Ben
3. Cy +1
4. Dev (maybe)
5. Elena
6. Finn
7.
Waiting list:
Gus
Can't come:
Hannah"""
FORM = """Timestamp,Email,What is your name?,Nickname,Will you attend?,Chips
12/1/2026 9:14,ana@example.com,Ana Diaz,Annie,Yes,3
12/1/2026 9:40,ben@example.com,Ben Okoro,Benji,"Sorry, can't come",
12/2/2026 8:03,rose@example.com,Grandma Rose,Gran,Yes,5
12/2/2026 9:00,cy@example.com,Cyrilla Lundqvist,Cy,Yes,3"""

# Licences are not translated, and the real ones differ from one computer to the next.
LICENCE_WORDS = "Anyone may roll these dice, share them, and pass them to the left or to the right. "
LICENCES = [Licence(name, "1.0", "", LICENCE_WORDS * 40) for name in ("Felt", "Pips", "Chips", "Llamas", "Cards")]


def mid_beat(driver, kinds, at=0.5):
    """Plays on until one of these beats is `at` of the way through. False if the game ends first."""
    playback = driver.playback
    while driver.scene_name in ("Table", "RoundScores"):
        if playback.beat and playback.beat.kind in kinds:
            driver.until(lambda: playback.progress >= at, step=1 / 60)
            return True
        if playback.beat:
            driver.send(after=0.1)
        elif driver.scene_name == "RoundScores" or driver.asks_person:
            driver.key("space")
        else:
            driver.send(after=0.1)
    return False


@mock.patch("game.ui.table.tray.Tray.knocks", lambda *_: [])  # no throw is planned, as none is seen
def fast_forward(driver, done):
    while not driver.presenter.feed.over and not done():
        driver.force(driver.sensible_move())
        driver.presenter.playback.finish()
        if not driver.presenter.feed.over and not done():
            driver.presenter.round_ended = False
    driver.send()


def menus(open_game):
    driver = open_game()
    driver.settle()
    yield "menu", driver
    for name, keys in (
        ("options", ["options"]),
        ("rooms", ["room"]),
        ("player", [f"player {driver.next_table.players[0].name}"]),
        ("name", ["add player"]),
        ("seats", ["seats"]),
        ("hall-empty", ["hall"]),
    ):
        driver.press(*keys)
        yield name, driver
        driver.key("escape")
    driver.press("settings")
    for tab in ("play", "table", "see", "language"):
        driver.press(f"tab {tab}")
        yield f"settings-{tab}", driver
    driver.press("about")
    yield "about", driver
    driver.press("back")
    with as_if_built(LICENCES):
        driver.press("about", "licences")
    yield "licences", driver
    driver.press("licence Felt")
    yield "licence", driver
    driver.press("back", "back", "back")
    driver.key("escape")
    driver.paste(SIGN_UP)
    yield "guests-sign-up", driver
    driver.key("escape")
    driver.paste(FORM)
    yield "guests-form", driver
    driver.press("columns")
    yield "guests-columns", driver
    driver.press("back", "back")
    driver.paste("\n".join(f"{first} {last}" for last in ("Diaz", "Lund", "Okoro", "Park", "Voss") for first in GUESTS))
    yield "guests-too-many", driver
    driver.key("escape")
    driver.paste("Name,Team\n" + "\n".join(map(",".join, zip(GUESTS, ["Sales"] * 5 + ["Finance"] * 3, strict=False))))
    yield "guests-in-teams", driver
    driver.key("escape")
    driver.paste("Guest list\n" + "\n".join([*GUESTS[:29], "Ana"]))
    yield "guests", driver
    driver.press("main")
    driver.settle()
    yield "menu-30", driver
    driver.press("seats")
    yield "seats-30", driver
    driver.press("in order", *(f"player {name}" for name in GUESTS[12:0:-1]))
    yield "seats-in-order", driver
    driver.press("cancel")
    driver.press("groups", "save group")
    driver.type("Cousins")
    driver.press("main")
    yield "groups", driver
    driver.go.menu()
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        driver.press("main")
        driver.send(pygame.Event(pygame.QUIT))
        yield "unsaved", driver


def lcr(open_game):
    for seats in (3, 4, 6, 12, 20, 30):
        driver = open_game(game="lcr", players=seats, odds=seats in (6, 30))
        fast_forward(driver, lambda driver=driver, seats=seats: len(driver.moves) >= seats * (1 if seats < 12 else 4))
        driver.settle()
        yield f"lcr-{seats}", driver
        if seats in (6, 12) and mid_beat(driver, [Kind.ROLLED], 0.3):
            yield f"lcr-{seats}-roll", driver
        if seats == 6:
            driver.key("escape")
            yield "pause", driver
            for keys in (["seats"], ["rules"], ["rules", "turn log"], ["rules", "keys"]):
                driver.press(*keys)
                yield f"pause-{keys[-1].replace(' ', '-')}", driver
                driver.press(*["main"] * len(keys))
            driver.key("escape")
            driver.change(odds=False)
            if mid_beat(driver, [Kind.WON], 0.3):
                yield "lcr-win", driver
        if seats in (6, 30) and driver.scene_name == "Table":
            fast_forward(driver, lambda: False)
            driver.change(odds=False)
            driver.until_the_scoreboard()
            for key in ("tab awards", "tab places", "chart"):
                driver.press(key)
                driver.settle()
                yield f"scoreboard-{seats}-{key.split()[-1]}", driver
            driver.press("main")
    driver.press("menu", "hall")
    yield "hall", driver
    driver.press(driver.scene.controls[0].key)
    yield "hall-shelf", driver
    driver.press("tab games")
    yield "past-games", driver
    driver.press("main")
    driver.set_table(Setup("lcr", table_of(4)))
    driver.press("player Ana", "name")
    driver.type("Grandma Rose")
    driver.press("main")
    yield "same-person", driver


def variations(open_game):
    for seats in (6, 12):
        driver = open_game(game="lcr", players=seats)
        for dice in ("C L .", "C . C", ". R .", "C C C", "C . ."):
            driver.match.play(f"dice {dice}")
        driver.force("dice C R .")
        mid_beat(driver, [Kind.GAVE])
        yield f"lcr-{seats}-chip", driver
    driver = open_game(pips=True, chip_style="coins", child_lock=True)
    driver.new_game(Setup("lcr", table_of(8), {"wild": "pot"}))
    fast_forward(driver, lambda: len(driver.moves) > 6 and isinstance(driver.match.prompt, Choose))
    driver.app.notices.waiting.clear()
    driver.send(pygame.event.Event(pygame.WINDOWEXPOSED))
    yield "lcr-wild", driver
    for game in ("lcr", "lama-pile"):
        driver = open_game(chip_style="sweets")
        driver.new_game(Setup(game, table_of(5), real_dice=True), ready=True)
        driver.key("l")
        yield f"real-dice-{game}", driver
    driver = open_game()
    driver.new_game(Setup("lcr", table_of(5), starter="spinner", series=Series(3)))
    driver.wait(1)
    yield "spinner", driver
    fast_forward(driver, lambda: False)
    driver.until(lambda: driver.scene_name == "Scoreboard")
    yield "awards-to-come", driver
    driver.press("tab series")
    yield "series", driver
    for game in ("lcr", "lama-pile", "lama-row"):
        driver.go.menu()
        driver.evening.table.pick(game)
        driver.press("help")
        if game == "lcr":
            yield "practice-card", driver
        for _ in range(2):
            driver.key("space")
            driver.until(lambda: driver.asks_person)
        yield f"practice-{game}", driver
        driver.key("escape")


def lama(open_game):
    for game, seats in (("lama-pile", 2), ("lama-pile", 4), ("lama-row", 3), ("lama-row", 6)):
        driver = open_game(game=game, players=seats, coach=seats in (3, 4), odds=seats == 6)
        match = driver.match
        driver.settle()
        yield f"{game}-{seats}", driver
        fast_forward(
            driver,
            lambda match=match: match.state.round > 1 and match.state.spent and match.needs_person(len(match.moves)),
        )
        if driver.scene_name == "Table" and not match.state.winners:
            driver.settle()
            yield f"{game}-{seats}-choice", driver
        if seats in (4, 6) and driver.scene_name == "Table":
            fast_forward(driver, lambda match=match: not match.state.playing)
            driver.until(lambda driver=driver: driver.scene_name == "RoundScores")
            driver.wait(2, step=0.1)
            yield f"{game}-{seats}-counting", driver
            driver.key("space")
            yield f"{game}-{seats}-round", driver
    driver = open_game(game="lama-row", players=2)
    driver.scene.open(PracticeOffer, lambda: None)
    yield "practice-offer", driver
    driver.go.back()
    driver.rig("quit", "roll", hands=("123", "446"))
    driver.force("dice 2 L 5")
    mid_beat(driver, [Kind.BUST], 0.55)
    yield "lama-row-bust", driver
    driver = open_game(game="lama-row", players=6)
    # The largest hands there can be, at every seat at once.
    driver.rig(hands=("112233445566L",) * 6, scores=(39, 9, 10, 0, 28, 17))
    driver.send(pygame.event.Event(pygame.WINDOWEXPOSED))
    yield "lama-row-largest-hands", driver
    driver = open_game(game="lama-pile", players=",".join(FAMILY[:6]), pace="instant")
    driver.rig(hands=("24456L",) * 6, pile="4")
    driver.force("dice 5 1 6")
    driver.press("table why 2")
    yield "lama-pile-why-not", driver
    driver = open_game(game="lama-pile", players=",".join(FAMILY[:3]))
    driver.rig(hands=("11226L",) * 3, pile="4", passes=2)
    driver.force("dice 5 4 3")
    driver.until(lambda: driver.resting)
    yield "lama-pile-must-pass", driver
    driver.rest()
    yield "lama-pile-new-top-card", driver
    driver = open_game(game="lama-row", players=",".join(FAMILY[:5]), pace="instant", coach=True)
    driver.rig("roll", hands=("123", "446", "112233445566L", "L", "445L"), scores=(12, 30, 3, 0, 33))
    driver.force("dice 5 4 L")
    driver.settle()
    yield "lama-row-take", driver
    driver.rig(row="1236", faces=(), rolling=True)
    driver.force("dice 5 4 L")
    driver.rest()
    yield "lama-row-last-round", driver


def drama(open_game):
    driver = open_game()
    driver.new_game(Setup("lcr", table_of(",".join(FAMILY[:7]))))
    driver.wait(0.6)
    yield "seating", driver
    driver = open_game(game="lcr", players=",".join(FAMILY[:24]))
    yield "family-24", driver
    fast_forward(driver, lambda: len(driver.match.state.holders) == 2)
    yield "showdown", driver
    if mid_beat(driver, [Kind.WON], 0.4):
        yield "win-24", driver


CHAPTERS = (
    series,
    show,
    drama,
    menus,
    settling,
    lcr,
    variations,
    lama,
    phones,
    clicker,
    comers,
    teams,
    faces,
    prize_table,
    parcels,
)


def scenes(chapter, folder, seed, size, **flags):
    def open_game(**arguments):
        return Driver(Path(folder) / chapter.__name__, seed=seed, size=size, **flags | arguments)

    for name, driver in chapter(open_game):
        driver.prepare()
        driver.send(pygame.event.Event(pygame.WINDOWEXPOSED))
        yield name, driver


def one_turn(folder, seed, path):
    from PIL import Image

    driver = Driver(Path(folder) / "gif", game="lcr", players=6, seed=seed, size=(854, 480))
    fast_forward(driver, lambda: len(driver.moves) > 3 and len(set(driver.match.chance_move()) & set("LCR")) > 1)
    driver.send(pygame.event.Event(pygame.WINDOWEXPOSED))
    shots = [driver.screenshot()]
    driver.key("space")
    while not driver.resting:
        driver.send(after=0.04)
        shots.append(driver.screenshot())
    frames = [Image.frombytes("RGB", shot.size, pygame.image.tobytes(shot, "RGB")) for shot in shots]
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, loop=0, duration=[900, *[40] * (len(rest) - 1), 900])


IN_THE_DOCS = {
    menus: ("menu", "guests-sign-up"),
    variations: ("lcr-6-chip",),
    lama: ("lama-pile-4-choice",),
    settling: ("prize-night", "bowl-25"),
    prize_table: ("pot-25",),
    show: ("show-prize", "show-together"),
    phones: ("phones-4",),
}


def in_the_docs(folder, seed, size, **flags):
    """Each chapter is played only as far as its last picture that the docs show."""
    for chapter, names in IN_THE_DOCS.items():
        wanted = (scene for scene in scenes(chapter, folder, seed, size, **flags) if scene[0] in names)
        yield from islice(wanted, len(names))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--text-size", type=int, default=100)
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--language", default=language.ENGLISH, choices=[*language.codes(), pseudo.NAME])
    parser.add_argument("--only", choices=[chapter.__name__ for chapter in CHAPTERS])
    parser.add_argument("--docs", action="store_true", help="only the pictures of the README and docs/")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    size, flags = (
        tuple(map(int, args.size.split("x"))),
        {"text_size": args.text_size, "high_contrast": args.high_contrast},
    )
    with tempfile.TemporaryDirectory() as data, pseudo.if_named(args.language) as code:
        flags["language"] = code
        if args.docs:
            shown = in_the_docs(data, args.seed, size, **flags)
        else:
            chapters = [chapter for chapter in CHAPTERS if args.only in (None, chapter.__name__)]
            shown = (scene for chapter in chapters for scene in scenes(chapter, data, args.seed, size, **flags))
        for name, driver in shown:
            pygame.image.save(driver.screenshot(), args.folder / f"{name}.png")
        if args.docs:
            one_turn(data, args.seed, args.folder / "turn.gif")


if __name__ == "__main__":
    main()

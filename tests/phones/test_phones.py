"""Hosting with phones: the real game and its real server, with bare requests for phones."""

import json
import os
import pickle
import socket
import stat
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pygame
import pytest
import segno

from game.cli.main import main
from game.phones import addresses, host, pictures
from game.play import tips
from game.play.setup import Series, Setup
from game.rules import Kind
from game.storage.rooms import SavedRoom, read_room
from game.ui.phones import cheers
from tests.support import toy
from tests.support.driver import table_of
from tests.support.party import InThread, Party, free_port

ROOT = Path(__file__).parents[2]
HANDS = ("13445L", "112233", "445566")


def roll(party, wire):
    party.until(lambda: wire.you.get("throw"))
    made = len(party.driver.moves)
    wire.say(do="move", ticket=wire.you["ticket"], move=wire.you["throw"]["move"])
    party.still(lambda: len(party.driver.moves) > made)


def test_a_family_sees_one_button_and_nothing_listens_or_is_imported(tmp_path):
    script = f"""
import sys, pathlib, psutil, pygame
from game.ui.launch import Launch, first_scene, open_app
from game.ui.flow import Flow
from game.workers.adviser import Adviser
import game.cli.main
request = Launch(pathlib.Path({str(tmp_path)!r}), size=(640, 480), flags={{"pace": "instant"}})
app = open_app(request, Adviser(in_process=True))
flow = Flow(app, 1)
first_scene(app, flow, request)
print([control.key for control in app.scene.controls if "phone" in control.key])
flow.play()
app.scene.pause()
print([control.key for control in app.scene.controls if "phone" in control.key])
flow.leave()
flow.resume()
while type(app.scene).__name__ != "Scoreboard":
    ways = (pygame.KEYDOWN, pygame.KEYUP)
    app.step([pygame.event.Event(way, key=pygame.K_SPACE, mod=0, unicode=" ") for way in ways], 0.4)
words = ("phone", "aiohttp", "segno", "ifaddr", "asyncio", "storage.rooms", "upgrades.rooms", "play.tips")
print([name for name in sys.modules if any(word in name for word in words)])
me = psutil.Process()
print([line for process in (me, *me.children()) for line in process.net_connections()])
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=100)
    assert done.stdout.splitlines()[-4:] == ["['phones']", "['phones']", "[]", "[]"], done.stderr
    assert not (tmp_path / "phones").exists()


@pytest.mark.parametrize("paused", [False, True])
def test_the_button_shows_the_link_as_a_code_an_address_and_four_letters(launch, monkeypatch, paused):
    monkeypatch.setattr(addresses, "USUAL_PORT", free_port())
    monkeypatch.setattr(host, "_FAREWELL_SECONDS", 0)
    driver = launch(game="lcr" if paused else None, size=(1280, 720))
    if paused:
        driver.key("escape")
    driver.press("phones")
    party = Party(driver)
    party.still(lambda: f"127.0.0.1:{party.port}" in driver.words())
    code = party.host.room.code
    assert " ".join(code) in driver.words()
    rows = segno.make_qr(f"http://127.0.0.1:{party.port}/?code={code}", error="m").matrix
    card = driver.screenshot().subsurface(driver.scene.code_box.inflate(-20, -20))
    ink = pygame.mask.from_threshold(card, (38, 22, 16), (9, 9, 9)).get_bounding_rects()
    box = ink[0].unionall(ink)
    assert box.height > 720 / 3
    step = box.width / len(rows)
    for y, row in enumerate(rows):
        seen = [
            card.get_at((box.x + int((x + 0.5) * step), box.y + int((y + 0.5) * step))).r < 99 for x in range(len(row))
        ]
        assert seen == [bool(module) for module in row]
    assert "firewall" not in driver.words()
    driver.wait(31, step=0.1)
    assert "firewall" in driver.words() and "hotspot" in driver.words()
    driver.press("options", "off")
    assert driver.scene_name == ("Pause" if paused else "Menu")
    party.until(lambda: not [line for child in psutil.Process().children() for line in child.net_connections()])
    assert read_room(driver.app.folder).code == ""


def test_an_address_that_cannot_be_used_is_explained_and_play_goes_on(launch, monkeypatch):
    def refuse(*_arguments, **_keywords):
        raise OSError(99, "Cannot assign requested address (while attempting to bind)")

    monkeypatch.setattr("game.phones.addresses.socket.create_server", refuse)
    monkeypatch.setattr("game.phones.host.Supervisor", InThread)
    driver = launch(game="lcr", players=3)
    driver.go.phone_link.start("127.0.0.1", 8420)
    Party(driver).until(lambda: "Phones can’t join at 127.0.0.1: cannot assign" in driver.words())
    driver.key("space")
    assert len(driver.moves) == 1


def test_a_port_that_is_taken_gives_way_to_another():
    with socket.create_server(("127.0.0.1", 0)) as taken, addresses.listen(*taken.getsockname()) as listener:
        assert listener.getsockname()[1] != taken.getsockname()[1]


@pytest.mark.parametrize("text", ["8420", "host:80", "1.2.3:80", "300.1.1.1:80", "127.0.0.1:70000", "127.0.0.1:"])
def test_a_bad_address_on_the_command_line_is_named(text, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["--phones", text])
    assert stopped.value.code == 2 and f"'{text}' is not an address and a port" in capsys.readouterr().err


def test_newcomers_sit_down_while_there_is_room_and_the_host_runs_the_room(party):
    driver = party.driver
    driver.set_table(Setup("lama-row", table_of("Ana,Ben,Cy,Dev,bot")))
    driver.press("phones")
    (zoe,) = party.newcomers("Zoe")
    party.until(lambda: len(driver.next_table.players) == 6)
    assert "watching" not in json.dumps(zoe.heard) and zoe.you["headline"] == "You’re in!"
    (ana,) = party.newcomers(" ana ")
    (late,) = party.newcomers("Max")
    assert [player.name for player in driver.next_table.players][-2:] == ["Bolt", "Zoe"]
    assert (ana.you["name"], late.you["name"], late.you["headline"]) == ("Ana", "Max", "You’re watching")
    party.until(lambda: "3 phones connected" in driver.words())
    ana.close()
    party.until(lambda: "2 phones connected" in driver.words() and "not connected" in driver.words())
    driver.press("guest Ana", "free")
    party.until(lambda: "Ana" in [seat["name"] for seat in late.you["seats"]])
    late.say(do="claim", id=party.id_of("Ana"))
    party.until(lambda: late.you["name"] == "Ana")
    # The server's news moves the page's buttons, so it must be in before a finger aims at one.
    party.until(lambda: "Max" not in driver.words())
    driver.press("door")
    party.until(lambda: "Open the door" in driver.words())
    driver.press("guest Zoe", "remove")
    party.until(lambda: zoe.closed)
    assert zoe.refusals == ["removed"]
    assert party.refusal(party.wire(), do="hello", token=zoe.token, code=party.host.room.code) == "door"
    back = party.wire()
    back.say(do="hello", token=late.token)
    party.until(lambda: back.you.get("name") == "Ana")


def test_a_guest_keeps_their_seat_through_a_shuffle_a_correction_and_a_series(party):
    driver = party.driver
    ana, ben, cyy = table_of("Ana,Ben,Cyy")
    driver.set_table(Setup("lcr", (ana, ben, cyy), series=Series(3)))
    driver.send()
    (wire,) = party.seat("Cyy")
    driver.set_table(replace(driver.next_table, players=(cyy, ana, ben)))
    driver.evening.guests.change(replace(driver.next_table.players[0].lead, name="Cy"))
    party.until(lambda: wire.you["name"] == "Cy")
    driver.press("main")
    roll(party, wire)
    driver.play_to_scoreboard()
    party.until(lambda: wire.you["detail"] == "Your seat is kept for the next game.")
    (zoe,) = party.newcomers("Zoe")
    party.until(lambda: zoe.you["detail"] == "Your seat is kept for the next game.")
    driver.press("main")
    party.until(lambda: "Game 2 of 3" in wire.screen["table"]["title"])
    assert driver.names == ["Cy", "Ana", "Ben", "Zoe"]
    driver.key("space")
    driver.key("space")
    roll(party, zoe)
    roll(party, wire)


def test_someone_who_comes_in_mid_game_pops_up_and_can_watch_or_take_a_free_seat(party):
    party.play("lcr", "Ana,Ben,bot")
    (zoe,) = party.newcomers("Zoe")
    party.until(lambda: "Zoe" in party.driver.words())
    assert zoe.you["detail"] == "You’re watching" and len(party.driver.names) == 3
    assert [seat["name"] for seat in zoe.you["seats"]] == ["Ana", "Ben"]
    zoe.say(do="claim", id=party.id_of("Ana"))
    roll(party, zoe)


def test_a_phone_learns_a_result_only_when_the_table_has_shown_it(party):
    driver = party.driver
    driver.change(pace="normal")
    party.play("lcr", 3)
    ana, ben = party.seat("Ana", "Ben")
    counts = lambda: [player["count"] for player in ben.screen["table"]["players"]]  # noqa: E731
    assert ben.you["detail"] == "You’re next!"
    driver.force("dice L L C")
    party.still(lambda: ana.you["headline"] == "Look at the big screen!")
    while not driver.resting:
        party.in_step()
        assert counts() == [3, 3, 3] and not ben.you["ticket"] and not ben.screen["table"]["news"]
        driver.wait(0.5)
    party.still(lambda: ben.you["ticket"])
    assert counts() == [0, 5, 3]
    party.still(lambda: "still in" in ana.you["detail"])


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_a_double_tap_or_phone_and_laptop_at_once_is_one_roll(party, pace):
    driver = party.driver
    driver.change(pace=pace)
    party.play("lcr", 6)
    ana, ben = party.seat("Ana", "Ben")
    driver.wait(1)
    tap = {"do": "move", "ticket": ana.you["ticket"], "move": "throw"}
    ana.say(**tap)
    ana.say(**tap)
    party.still(lambda: driver.moves)
    driver.key("space", after=0.05)
    party.in_step()
    assert len(driver.moves) == 1 and driver.resting == (pace == "instant")
    party.until(lambda: ben.you["ticket"])
    ben.say(do="move", ticket=ben.you["ticket"], move="throw")
    driver.key("space")
    party.in_step()
    assert len(driver.moves) == 2


@pytest.mark.parametrize(("key", "headline"), [("escape", "Paused"), ("b", "Paused"), ("u", "Undone")])
def test_pause_blank_and_undo_hold_the_phones(party, key, headline):
    driver = party.driver
    party.play("lcr", 3)
    ana, ben = party.seat("Ana", "Ben")
    driver.force("dice . . .")
    party.until(lambda: ben.you["ticket"])
    on_its_way = {"do": "move", "ticket": ben.you["ticket"], "move": "throw"}
    driver.key(key)
    made = len(driver.moves)
    party.still(lambda: ana.you["headline"] == ben.you["headline"] == headline)
    assert not ana.you["ticket"] and not ben.you["ticket"]
    assert party.refusal(ben, **on_its_way) == "stale"
    if key != "u":
        driver.key("escape")
    asked = ana if key == "u" else ben
    party.until(lambda: asked.you["ticket"])
    assert party.refusal(ben, **on_its_way) == "stale" and len(driver.moves) == made
    roll(party, asked)


def test_a_tap_that_crosses_a_pause_on_its_way_is_dropped(party):
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    ana.say(do="move", ticket=ana.you["ticket"], move="throw")
    party.driver.key("escape")
    party.in_step()
    assert not party.driver.moves


def test_a_phone_shows_what_sitting_out_costs(party):
    party.play("lama-row", 3)
    (ana,) = party.seat("Ana")
    party.until(lambda: ana.you["buttons"])
    assert [button["label"] for button in ana.you["buttons"]] == ["Sit out · Take 23 points"]
    assert "Sit out Take 23 points" in party.driver.words()


@pytest.mark.parametrize(
    ("game", "before", "dice"), [("lama-pile", (), "dice 4 6 2"), ("lama-row", ("roll",), "dice L 1 2")]
)
def test_play_all_plays_the_cards_that_it_pictures_and_one_undo_takes_them_back(party, game, before, dice):
    driver = party.driver
    party.play(game, 3)
    (ana,) = party.seat("Ana")
    party.until(lambda: ana.you["ticket"])
    assert party.refusal(ana, do="move", ticket=ana.you["ticket"], move="play all") == "not offered"
    driver.rig(*before, hands=HANDS, **({} if before else {"pile": "3"}))
    driver.force(dice)
    made = len(driver.moves)
    button = party.until(lambda: [each for each in ana.you["buttons"] if each["label"] == "Play all"])[0]
    ana.say(do="move", ticket=ana.you["ticket"], move=button["move"])
    party.still(lambda: len(driver.moves) > made)
    assert [pictures.card(move[-1]) for move in driver.moves[made:]] == button["pictures"]
    assert len(button["pictures"]) == 2
    driver.key("u")
    assert len(driver.moves) == made


def test_with_real_dice_the_laptop_enters_them_and_the_phone_makes_the_choices(party):
    party.play("lcr", 3, real_dice=True, options={"wild": "win"})
    (ana,) = party.seat("Ana")
    assert "real dice" in ana.you["detail"] and not ana.you["throw"]
    ticket = party.driver.go.phone_link._lookout.ticket
    for move in ("dice . . .", "throw"):
        assert party.refusal(ana, do="move", ticket=ticket, move=move) == "not offered"
    party.driver.force("dice W . .")
    party.until(lambda: ana.you["ticket"])
    ana.say(do="move", ticket=ana.you["ticket"], move="take 2")
    party.until(lambda: party.driver.match.state.chips == (4, 3, 2))


def test_the_projector_looks_the_same_whatever_a_phones_hand_holds_and_the_laptop_can_still_play_it(party):
    driver = party.driver
    driver.change(coach=True, reduced_motion=True)
    party.play("lama-pile", 3)
    (ana,) = party.seat("Ana")
    driver.wait(2)
    seen = []
    for hand in ("13445L", "222224"):
        party.play("lama-pile", 3)
        driver.rig(hands=(hand, *HANDS[1:]), pile="3", draw="1" * 30)
        driver.force("dice 4 6 2")
        driver.settle()
        driver.wait(3)
        for key in ("4", "3", "right", "right"):
            driver.key(key)
        assert len(driver.moves) == 2 and driver.now.hint is None
        assert hand.encode() not in pickle.dumps(driver.now) and b"discard" not in pickle.dumps(driver.now)
        seen.append((driver.words(), [control.key for control in driver.scene.controls]))
    assert seen[0] == seen[1]
    party.until(lambda: any(piece["move"] == "discard 4" for shelf in ana.you["shelves"] for piece in shelf["pieces"]))
    ana.close()
    party.until(lambda: not party.host.roll_call.connected)
    assert driver.now.state.hands[0] == "??????"
    driver.press("show cards")
    assert driver.now.state.hands[0] == "222224" and driver.now.ask
    driver.key("4")
    assert driver.moves[-1] == "discard 4"
    party.play("lama-pile", 3)
    driver.rig(hands=HANDS, pile="3")
    driver.force("dice 4 6 2")
    driver.press("play for them")
    assert driver.moves[2].startswith("discard")


@pytest.mark.own_process
def test_a_restart_returns_guests_to_their_seats_and_tokens_stay_out_of_records(party, launch):
    party.play("lama-pile", 3)
    (ana,) = party.seat("Ana")
    party.driver.rig(pile="3")
    roll(party, ana)
    folder = party.driver.app.folder
    party.still(lambda: read_room(folder).guests and read_room(folder).game)
    link = party.host.link
    party.driver.app.close()
    again = Party(launch(resume=""))
    assert set(again.driver.now.state.hands[0]) == {"?"}
    again.until(lambda: again.host.listening)
    back = again.wire()
    back.say(do="hello", token=ana.token)
    again.until(lambda: back.you.get("name") == "Ana")
    assert again.host.link == link
    again.close()
    for path in (path for path in folder.rglob("*") if path.is_file()):
        text = path.read_text(errors="replace")
        assert ana.token not in text
        assert (read_room(folder).guests[0].key in text) == (path.name == "room.json")
    if os.name == "posix":
        assert stat.S_IMODE((folder / "phones").stat().st_mode) == 0o700
    again.driver.app.close()
    other = launch(game="lcr", seed=2)
    other.app.close()
    assert not launch(resume="").go.phone_link.host.on


@pytest.mark.own_process
def test_a_server_that_dies_is_replaced_and_seats_are_kept(party):
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    party.still(lambda: read_room(party.driver.app.folder).guests)
    party.host._worker._sidecar._process.kill()
    party.until(lambda: not party.host.listening)
    party.until(lambda: party.host.listening)
    back = party.wire()
    back.say(do="hello", token=ana.token)
    roll(party, back)


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', '{"format": 1, "switches": {}, "guests": [3]}'])
def test_a_damaged_room_file_is_an_empty_room(tmp_path, text):
    (tmp_path / "phones").mkdir()
    (tmp_path / "phones" / "room.json").write_text(text)
    assert read_room(tmp_path) == SavedRoom()


def prizes(wire):
    return {
        player["name"]: int(player.get("prize", "earns 0").split()[1]) for player in wire.screen["table"]["players"]
    }


def test_a_longer_shot_earns_more_and_the_scoreboard_names_the_best_tipster(party):
    driver = party.driver
    party.play("lcr", 3)
    early, late, wrong = party.newcomers("Early", "Late", "Wrong")

    def back(wire, name, move):
        driver.force(move)
        driver.settle()
        party.in_step()
        wire.say(do="back", id=party.id_of(name))
        party.until(lambda: " for " in wire.you["tip"]["label"])
        assert wire.you["tip"]["label"] == f"You back {name} for {prizes(wire)[name]} points"
        return prizes(wire)[name]

    long_shot = back(early, "Ana", "dice L L L")
    back(wrong, "Ben", "dice R R R")
    favourite = back(late, "Ana", "dice L L L")
    assert long_shot > favourite > tips.STAKE
    for move in ("dice . . .", "dice C C C"):
        driver.force(move)
    party.until(lambda: f"Best tipster: Early, with {long_shot} points" in driver.words())
    assert driver.scene_name == "Scoreboard"
    party.until(lambda: late.you["tip"]["label"] == f"Your tip won {favourite} points!")
    assert party.refusal(wrong, do="back", id=party.id_of("Ana")) == "no tips"
    driver.press("main")
    party.until(lambda: early.you["tip"] == {"open": True, "label": "Back a winner", "urged": False})


def test_a_tip_is_priced_after_the_dice_in_the_air_and_goes_with_an_undo():
    made = tips.backed((), "Ana", 4)
    assert tips.priced(made, {"Ana": 0.01}, 3) == made and tips.winnings(made, ["Ana"]) == 0
    made = tips.priced(made, {"Ana": 0.25}, 4)
    assert tips.backed(made, "Ana", 9) == made == tips.priced(made, {"Ana": 0.9}, 9)
    changed = tips.priced(tips.backed(made, "Ben", 9), {"Ben": 0.5}, 9)
    assert [tips.winnings(changed, [name]) for name in ("Ana", "Ben")] == [0, 20]
    assert tips.winnings(tips.undone(changed, 8), ["Ana"]) == 40
    assert tips.prize(0) == tips.MOST_POINTS


def hearts(driver):
    heart = driver.go.phone_link._cheers._art_for(driver.app.look).cheer("heart")
    pictures = [cheers._shrunk(heart, scale) for scale in cheers._SCALES]
    sprites = driver.app.picture()[1]
    return [(index, one.get_rect(topleft=at)) for index, (one, at) in enumerate(sprites) if one in pictures]


def test_a_cheer_rises_from_its_seat_until_the_host_switches_cheers_and_tips_off(party):
    driver = party.driver
    party.play("lcr", 4)
    driver.force("dice C C C")
    (ana,) = party.seat("Ana")
    driver.wait(2)
    ana.say(do="cheer", cheer="heart")
    ((_index, start),) = party.still(lambda: hearts(driver))
    assert driver.stage.board.layout.seats[0].colliderect(start)
    driver.wait(0.4)
    assert hearts(driver)[0][1].centery < start.centery
    driver.key("escape")
    driver.press("phones", "options", "cheers False", "tips False", "main", "main", "main")
    party.until(lambda: ana.you["tone"] == "wait" and not ana.screen["table"]["cheers"] and not ana.you["tip"])
    assert party.refusal(ana, do="cheer", cheer="heart") == "no cheers"
    assert party.refusal(ana, do="back", id=party.id_of("Ana")) == "no tips"
    assert not hearts(driver)


@pytest.mark.parametrize(("game", "seats"), [("lcr", 30), ("lama-row", 6)])
def test_a_storm_of_cheers_neither_hides_the_dice_nor_flashes(party, game, seats):
    driver = party.driver
    driver.change(pace="normal")
    party.play(game, seats)
    overlay = driver.go.phone_link._cheers
    players = driver.match.setup.players
    driver.key("space")
    drawn = 0
    for frame in range(150):
        overlay.cheer(players[frame * 7 % seats].lead, "heart")
        driver.send(after=1 / 60)
        found = hearts(driver)
        drawn += len(found)
        assert not any(box.colliderect(driver.stage.board.layout.tray) for _index, box in found)
        # A flash takes a quarter of a ninth of the screen.
        assert sum(box.width * box.height for _index, box in found) < 960 * 540 / 36
        if found and driver.now.kind is Kind.ROLLED:
            sprites = driver.app.picture()[1]
            driver.stage.cheers = None
            quiet = driver.app.picture()[1]
            driver.stage.cheers = driver.scene._draw_cheers
            # Whatever is in the air comes last, and so in front of every cheer.
            assert [at for _one, at in sprites[-3:]] == [at for _one, at in quiet[-3:]]
    assert drawn > 300


def test_a_new_game_plays_by_phone_with_no_part_of_its_own(launch, monkeypatch):
    toy.register(monkeypatch)
    monkeypatch.setattr("game.phones.host.Supervisor", InThread)
    party = Party(launch(pace="instant")).open()
    party.play(toy.NAME, "Ana,bot")
    (ana,) = party.seat("Ana")
    roll(party, ana)
    party.until(lambda: ana.you["buttons"])
    assert [button["label"] for button in ana.you["buttons"]] == ["Climb", "Leap"]
    ana.say(do="move", ticket=ana.you["ticket"], move="leap")
    party.until(lambda: "rung 3" in json.dumps(ana.you["shelves"]))
    party.close()

"""The phone page in real Chromium, at a phone's size, against the real game on loopback."""

import html
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.play.setup import Setup
from game.storage.rooms import read_room
from tests.support import phone_gallery, pseudo
from tests.support.driver import table_of
from tests.support.party import SMALL, Handset, WiFi, chromium, find_chromium, wait_for

pytest.importorskip("playwright", reason="needs Playwright")
pytestmark = [pytest.mark.skipif(not find_chromium(), reason="needs Chromium"), pytest.mark.own_process]

ROOT = Path(__file__).parents[2]
CHOICES = "#throw, [data-action=move]"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def handset(browser):
    """Any error in the page's scripts, or against its Content-Security-Policy, fails the test."""
    made = []

    def pick_up(**arguments):
        made.append(Handset(browser, **arguments))
        return made[-1]

    yield pick_up
    for phone in made:
        phone.close()
    assert not [error for phone in made for error in phone.errors]


def seated(party, phone, name, port=None):
    phone.visit(port or party.port, party.host.room.code)
    party.still(lambda: name in phone.words())
    return phone.take(name, lambda: (party.driver.send(), party.allow()))


def shows(party, phone, words):
    party.until(lambda: words in phone.words(), phone.words)


@pytest.mark.parametrize(
    ("game", "options", "verbs"),
    [
        ("lcr", {"wild": "win"}, {"dice", "take"}),
        ("lama-pile", {"length": "short", "stuck": "rescue"}, {"dice", "discard", "pass", "done"}),
        ("lama-row", {"length": "short"}, {"roll", "quit", "discard", "take", "done"}),
    ],
)
def test_a_whole_game_with_two_phones_two_laptop_players_and_a_computer(party, handset, game, options, verbs):
    driver = party.driver
    party.play(game, "Ana,Ben,Cy,Dev,bot", options=options)
    sizes = (SMALL, (568, 320))
    phones = [seated(party, handset(size=size), name) for size, name in zip(sizes, driver.names[:2])]  # noqa: B905
    assert phones[0].page.evaluate("isSecureContext") is False
    match = driver.match
    lookout = driver.go.phone_link._lookout
    rng = Random(3)
    made = set()
    party.step = 0.1
    while driver.scene_name != "Scoreboard":
        party.until(lambda: driver.scene_name != "Table" or lookout.ask)
        if driver.scene_name == "RoundScores":
            shows(party, phones[0], "The round is over")
            assert not phones[0].spots("#trophy") and " wins" not in phones[0].words()
        if driver.scene_name == "RoundScores" or (lookout.ask and lookout.ask.seat >= 2):
            driver.key("space")
        elif lookout.ask:
            phone = phones[lookout.ask.seat]
            count = len(match.moves)
            party.still(lambda phone=phone: phone.page.evaluate("you.ticket") == lookout.ticket)
            moves = [move or "roll" for move in phone.page.eval_on_selector_all(
                CHOICES, "all => all.filter(each => !each.hidden).map(each => each.dataset.move)"
            )]  # fmt: skip
            moves = [move for move in moves if move != "play all"]
            assert set(moves) == set(getattr(match.prompt, "moves", ["roll"]))
            unseen = [move for move in moves if move.split()[0] in verbs - made]
            move = rng.choice(unseen or moves[:1])
            phone.tap("#throw" if move == "roll" else f"[data-move='{move}']")
            party.still(lambda count=count: len(match.moves) > count)
            assert move == "roll" or match.moves[count] == move
            made.add(match.moves[count].split()[0])
    assert made == verbs
    for seat, phone in enumerate(phones):
        shows(party, phone, "Your seat is kept")
        assert ("You win!" in phone.words() or "You share" in phone.words()) == (seat in match.state.winners)


def test_joining_takes_three_taps_and_under_400_kb_and_a_name_stays_text(party, handset):
    driver = party.driver
    driver.set_table(Setup("lcr", table_of(29)))
    driver.press("phones")
    wifi = WiFi(party.port)
    phone = handset(size=SMALL).visit(wifi.port, party.host.room.code)
    shows(party, phone, "Not on the list?")
    name = "<img src=x onerror=alert(1)>&amp;"
    phone.tap("#name-field")
    phone.page.keyboard.type(name)
    phone.tap("label:has([value=owl])")
    phone.tap("#join-button")
    shows(party, phone, "You’re in!")
    phone.pictures_loaded()
    print(f"{wifi.bytes_to_phone:,} bytes to join")  # for docs/measurements.md, with pytest -s
    assert phone.taps == 3 and wifi.bytes_to_phone < 400_000
    party.until(lambda: len(driver.next_table.players) == 30)
    player = driver.next_table.players[-1]
    assert (player.name, player.avatar) == (name, "owl")
    assert name in phone.words() and not phone.page.query_selector("[src=x]")
    party.until(lambda: "1 phone connected" in driver.words() and "<img" in driver.words())
    phone.tap("#leave")
    shows(party, phone, "Tap your name")
    assert phone.take("Ana").taps == 5
    wifi.close()


def test_a_flick_or_a_tap_anywhere_throws_and_a_double_tap_is_one_move(party, handset):
    driver = party.driver
    party.play("lama-row", "Ana,Ben")
    phone = seated(party, handset(), "Ana")
    shows(party, phone, "Tap or flick")
    phone.settle()
    touch = phone.context.new_cdp_session(phone.page)
    for kind, points in (("touchStart", [300]), ("touchMove", [270]), ("touchMove", [150]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 190, "y": y} for y in points]})
    party.still(lambda: "roll" in driver.moves)
    party.play("lcr", 3, options={"wild": "win"})
    driver.match.chance_move = lambda: "dice W W ."
    party.until(lambda: "3 chips" in phone.words() and "Tap or flick" in phone.words())
    # The page's clock stands still, so that the second tap comes at once however slow this machine is.
    phone.page.evaluate("performance.now = () => 1e7")
    phone.page.touchscreen.tap(*phone.spots("#headline")[0])
    shows(party, phone, "Wild!")
    phone.page.touchscreen.tap(*phone.spots("[data-move='take 1']")[0])
    phone.tap("[data-move='take 2']")
    party.until(lambda: len(driver.moves) > 1)
    assert driver.moves == ["dice W W .", "take 2"]


def test_a_finger_that_drums_as_the_turn_comes_goes_on_cheering_or_does_nothing(party, handset):
    driver = party.driver
    party.play("lama-row", "Ben,Ana")
    phone = seated(party, handset(size=(320, 450)), "Ana")
    phone.page.evaluate("window.clock = 1e7; performance.now = () => clock")

    def drum(spot):
        phone.page.evaluate("clock += 500")
        phone.page.touchscreen.tap(*spot)

    cheers = phone.spots(".cheer")
    driver.force("quit")
    shows(party, phone, "Sit out")
    sit_out = phone.spots("[data-move=quit]")[0]
    assert phone.spots(".cheer") == cheers
    for spot in cheers:
        drum(spot)
    driver.key("escape")
    shows(party, phone, "Paused")
    assert phone.spots(".cheer") == cheers
    drum(sit_out)
    driver.key("escape")
    shows(party, phone, "Sit out")
    for _tap in range(3):
        drum(sit_out)
    assert phone.page.evaluate("answered") == "" and driver.moves[-1] == "quit"
    made = len(driver.moves)
    phone.page.evaluate("clock += 500")
    drum(sit_out)
    party.until(lambda: driver.moves[made:])
    assert driver.moves[made] == "quit"


def test_back_closes_a_sheet_and_a_closed_sheet_leaves_no_step_behind(party, handset):
    party.play("lcr", 3)
    phone = seated(party, handset(), "Ben")
    phone.tap("#tip")
    phone.wait("#tips-sheet")
    phone.page.evaluate("history.back()")
    phone.wait("#play")
    phone.tap("#tip")
    phone.tap("#tips-sheet .close")
    wait_for(lambda: phone.page.evaluate("history.state") is None)
    assert phone.spots("#play") and not phone.spots(".sheet")


def test_the_hand_and_sit_out_fit_a_short_screen_in_every_language_and_a_long_hand_scrolls(party, handset):
    party.play("lama-row", "Ana,Ben")
    phone = seated(party, handset(size=(320, 450), language="ja"), "Ana")
    box = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
    for code in ("de", "es", "fr", "en"):
        party.driver.change(language=code)
        party.until(lambda code=code: phone.page.get_attribute("html", "lang") == code and phone.spots("#buttons .key"))
        hand, button, dock = (phone.page.evaluate(box, each) for each in (".cards", "[data-move=quit]", "#dock"))
        assert hand["bottom"] <= button["top"] and button["bottom"] <= dock["top"], code
    party.driver.rig(hands=("112233445566LL", "123"))
    party.driver.go.phone_link._lookout._shown = None
    party.until(lambda: len(phone.spots(".cards .piece")) == 14)
    phone.page.evaluate("byId('middle').scrollTop = 0")
    phone.settle()
    top = phone.page.evaluate(box, ".cards")["top"] + 30
    touch = phone.context.new_cdp_session(phone.page)
    for kind, points in [("touchStart", [top]), *(("touchMove", [top - by]) for by in (20, 60, 150)), ("touchEnd", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 160, "y": y} for y in points]})
    wait_for(lambda: phone.page.evaluate("byId('middle').scrollTop"))
    assert phone.page.evaluate("answered") == ""


def test_a_notch_covers_no_control(party, handset):
    party.play("lcr", 3)
    phone = seated(party, handset(size=(568, 320)), "Ben")
    insets = {"top": 20, "left": 47, "right": 47, "bottom": 21}
    phone.context.new_cdp_session(phone.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    boxes = """() => [...document.querySelectorAll("#my-face, #dock button, .sheet h2, .sheet .close")]
        .filter(each => each.getClientRects().length).map(each => each.getBoundingClientRect().toJSON())"""
    at_the_table = phone.page.evaluate(boxes)
    phone.tap("#tip")
    phone.wait("#tips-sheet")
    for box in at_the_table + phone.page.evaluate(boxes):
        assert box["top"] >= 20 and box["left"] >= 47 and box["right"] <= 568 - 47 and box["bottom"] <= 320 - 21


def test_a_guest_joins_and_rolls_over_a_slow_line_that_loses_requests_and_a_move_counts_once(party, handset):
    driver = party.driver
    party.play("lcr", 3)
    wifi = WiFi(party.port, round_trip=2, loss=0.05)
    phone = handset()
    phone.visit(wifi.port, party.host.room.code)
    phone.take("Ana")
    wifi.mute = b'"do":"move"'
    phone.tap("#throw")
    wait_for(lambda: sum(b'"do":"move"' in request for request in wifi.requests) > 1, phone.words)
    shows(party, phone, "Ben’s turn")
    assert len(driver.moves) == 1 and wifi.lost > 1
    wifi.close()


def test_a_reload_a_wifi_drop_a_locked_screen_and_a_new_tab_each_return_to_the_seat(party, handset):
    driver = party.driver
    party.play("lcr", 3)
    wifi = WiFi(party.port)
    phone = seated(party, handset(), "Ana", wifi.port)

    def takes_a_turn():
        shows(party, phone, "Tap or flick")
        party.until(lambda: "Reconnecting" not in phone.words())
        driver.match.chance_move = lambda: "dice . . ."
        made = len(driver.moves)
        phone.tap("#throw")
        party.until(lambda: len(driver.moves) > made)
        shows(party, phone, "Ben’s turn")

    def lap():
        for _other in range(2):
            driver.key("space")

    phone.visit(wifi.port)
    takes_a_turn()
    wifi.drop()
    lap()
    shows(party, phone, "Reconnecting")
    wifi.restore()
    takes_a_turn()
    life = phone.context.new_cdp_session(phone.page)
    life.send("Page.setWebLifecycleState", {"state": "frozen"})
    wifi.drop()
    lap()
    wifi.restore()
    life.send("Page.setWebLifecycleState", {"state": "active"})
    takes_a_turn()
    lap()
    first_tab = phone.page
    phone.new_tab()
    phone.visit(wifi.port)
    takes_a_turn()
    wait_for(lambda: "another tab" in first_tab.evaluate("document.body.innerText"))
    wifi.drop()
    # Pictures that are on their way mustn't hold every connection that the browser allows the page.
    pending = "byId('start').append(picture(`painted/card/31.png?${count}`))"
    phone.page.evaluate(f"for (let count = 0; count < 6; count++) {pending}; fetchPictures()")
    lap()
    shows(party, phone, "Reconnecting")
    wifi.restore()
    takes_a_turn()
    wait_for(lambda: phone.page.evaluate("[...byId('start').children].slice(2).every(each => each.naturalWidth)"))
    wifi.drop()
    phone.page.evaluate("{const now = Date.now; Date.now = () => now() + 20000}")
    shows(party, phone, "Phones may be switched off")
    wifi.close()


def test_the_flag_prints_the_link_and_a_kill_and_a_resume_return_the_guest(handset, tmp_path):
    started = []

    def start(*flags):
        command = [sys.executable, "-m", "game", "--data-dir", tmp_path, "--pace", "instant", "--size", "640x480"]
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
        started.append(
            subprocess.Popen([*command, *flags], cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True)
        )
        return started[-1]

    def moves():
        return [len(json.loads(path.read_text("utf-8"))["moves"]) for path in (tmp_path / "games").glob("*.json")]

    try:
        game = start("--game", "lcr", "--players", "Ana,Ben,Cy", "--seed", "1", "--phones", "127.0.0.1:0")
        port, code = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\?code=([A-Z]{4})\n", game.stdout.readline()).groups()
        ana = handset().visit(port, code).take("Ana")
        ben = handset().visit(port, code).take("Ben")
        ana.tap("#throw")
        ben.wait("#throw")
        wait_for(lambda: moves() == [1] and len(read_room(tmp_path).guests) == 2)
        game.kill()
        ben.wait("#offline")
        start("--resume")
        wait_for(lambda: not ben.spots("#offline"))
        ben.tap("#throw")
        wait_for(lambda: moves() == [2])
    finally:
        for game in started:
            game.kill()
            game.communicate()


def test_the_page_is_told_of_each_refusal_and_runs_no_script_but_its_own(party, handset):
    party.play("lcr", 3)
    ana = seated(party, handset(), "Ana")
    other = seated(party, handset(), "Ben")
    other.page.evaluate("line.send({do: 'leave'})")
    shows(party, other, "only the host can free a seat")
    other.page.evaluate("for (let count = 0; count < 999; count++) line.send({do: 'cheer', cheer: `${count}`})")
    shows(party, other, "too much at once")
    other.tap("#again")
    shows(party, other, "You’re next!")
    ana.page.evaluate("document.body.appendChild(document.createElement('script')).text = 'window.ran = true'")
    party.until(lambda: ana.words() and ana.errors)
    assert not ana.page.evaluate("window.ran") and "Content Security Policy" in ana.errors.pop()
    stranger = handset()
    stranger.visit(party.port)
    for _guess in range(6):
        party.until(lambda: stranger.spots("#code-field") and not stranger.page.input_value("#code-field"))
        stranger.page.keyboard.type("AAAA")
    shows(party, stranger, "Too many wrong codes")


FAULTS = """() => {
    const showing = selector => [...document.querySelectorAll(selector)].filter(each => each.getClientRects().length);
    const faults = [];
    for (const each of showing("body *:not(.unseen)")) {
        const box = each.getBoundingClientRect();
        if (box.left < -1 || box.right > innerWidth + 1) faults.push("cut off: " + each.outerHTML);
    }
    for (const each of showing("button, input")) {
        const box = each.getBoundingClientRect();
        if (Math.min(box.width, box.height) < 43.5) faults.push("too small: " + each.outerHTML);
    }
    for (const each of showing("#throw, #headline, .cheer, #tip, .close")) {
        const box = each.getBoundingClientRect();
        if (box.top < 0 || box.bottom > innerHeight) faults.push("out of sight: " + each.outerHTML);
    }
    for (const each of showing("button bdi, #names small")) {
        if (each.scrollWidth > each.clientWidth + 1) faults.push("shortened: " + each.outerHTML);
    }
    for (const each of showing("img")) {
        const broken = each.complete && !each.naturalWidth;
        if (broken || !each.hasAttribute("alt")) faults.push("bad picture: " + each.outerHTML);
    }
    return faults;
}"""


SHIFTS = """() => {
    const all = [...document.querySelectorAll("body *")];
    const places = () => all.map(each => {
        const box = each.getBoundingClientRect();
        return [box.left, box.top, box.right, box.bottom];
    });
    const withPictures = places();
    const pictures = all.filter(each => each.matches("img[src]"));
    const late = pictures.map(each => {
        const copy = document.createElement("img");
        for (const name of each.getAttributeNames()) {
            if (name !== "src") copy.setAttribute(name, each.getAttribute(name));
        }
        each.replaceWith(copy);
        all[all.indexOf(each)] = copy;
        return copy;
    });
    const without = places();
    late.forEach((copy, index) => copy.replaceWith(pictures[index]));
    const moves = index => without[index].some((edge, side) => Math.abs(edge - withPictures[index][side]) > 1);
    return all.filter((each, index) => moves(index)).map(each => "moves when pictures arrive: " + each.outerHTML);
}"""


def test_every_screen_fits_320_px_either_way_round_and_a_screen_reader_can_name_everything(party, handset):
    phone = handset(size=SMALL)
    places = {}
    reader = phone.context.new_cdp_session(phone.page)
    faults = []
    for name in phone_gallery.screens(party, phone):
        for size in (SMALL[::-1], (320, 450)):
            phone.resize(size)
            phone.pictures_loaded()
            cheers = phone.spots(".cheer")
            assert not cheers or cheers == places.setdefault(size, cheers), name
            found = phone.page.evaluate(FAULTS) + phone.page.evaluate(SHIFTS)
            faults += [f"{name} at {size}: {fault[:150]}" for fault in found]
        nodes = [node for node in reader.send("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]
        named = [(node["role"]["value"], node.get("name", {}).get("value", "")) for node in nodes]
        roles = ("button", "radio", "textbox", "image", "heading", "dialog")
        faults += [f"{name}: a {role} has no name" for role, label in named if role in roles and not label]
        if name == "pile-choice":
            assert ("button", "Discard the 4") in named and ("image", "llama") in named
            assert len(phone.spots(".badge")) == len(phone.spots("[data-move='discard 3'] .badge")) == 1
            assert ("button", "Play all") in named
            assert "Your turn!\nPlay a card that fits" in phone.page.text_content("[aria-live]")
        if name == "lcr-wild":
            assert ("button", "Take from Grandma · 3 chips") in named
        if name == "lobby":
            assert phone.page.inner_text("#players").split() == ["Ana", "Ben", "Grandma", "Christopher", "Bolt"]
        if name == "lcr-turn":
            assert phone.page.evaluate("document.activeElement.innerText").strip() == "Tap or flick to roll"
    assert not faults, "\n".join(faults[:20])


def test_every_screen_fits_stretched_words_and_has_no_english_while_the_window_has(stretched, party, handset):
    phone = handset(size=SMALL, language=stretched)
    labels = "[...document.querySelectorAll('*')].map(each => [each.alt, each.ariaLabel, each.placeholder]).join(' ')"
    faults = []
    for name in phone_gallery.screens(party, phone):
        phone.pictures_loaded()
        words = (
            re.sub("<[^>]*>", " ", html.unescape(phone.page.inner_html("body").partition("<script>")[0]))
            + " "
            + phone.page.evaluate(labels)
        )
        faults += [f"{name}: {word} is English" for word in pseudo.english_in(words)]
        faults += [f"{name}: {fault[:150]}" for fault in phone.page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults[:20])
    assert phone.page.get_attribute("html", "lang") == stretched


def test_a_page_in_no_language_of_ours_follows_the_window_without_a_reload(stretched, party, handset):
    phone = handset(language="ja").visit(party.port, party.host.room.code)
    for code, words in ((stretched, pseudo.stretch("Pick an animal")), ("en", "Pick an animal")):
        party.driver.change(language=code)
        shows(party, phone, words)
        assert phone.page.get_attribute("html", "lang") == code


def test_the_page_keeps_to_what_old_phones_run_and_asks_for_nothing_outside():
    for path in (ROOT / "assets/phone").iterdir():
        source = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"))
        too_new = r"\?\.|\?\?|replaceChildren|replaceAll|[^-]gap:|inset:|aspect-ratio|clamp\(|:is\(|:has\(|dvh"
        assert not re.findall(rf"https?:|WebSocket|innerHTML|{too_new}", source), path.name

"""What the phones' server refuses, and that the table plays on."""

import http.client
import json
import re
import socket
from pathlib import Path

import aiohttp
import pytest

from game.phones import limits
from game.phones.messages import Answer
from game.phones.server import site
from game.rules import Choose
from tests.phones.test_phones import roll
from tests.support.party import InThread, Party
from tests.support.rough import rough_advice

ROOT = Path(__file__).parents[2]


def fetch(party, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", party.port, timeout=20)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.fixture
def nearby(launch, monkeypatch):
    """With the server in this process, where a test can lower its limits."""
    monkeypatch.setattr("game.phones.host.Supervisor", InThread)
    party = Party(launch(game="lcr", players=3, pace="instant"))
    with rough_advice():
        yield party
    party.close()


def test_a_phone_can_only_make_an_offered_move_for_its_own_seat_and_the_current_moment(party):
    driver = party.driver
    party.play("lcr", "Ana,Ben,Cy,bot", options={"wild": "win"})
    ana, ben = party.seat("Ana", "Ben")
    (watcher,) = party.newcomers("Zoe")
    stranger = party.at_the_door()
    ticket = ana.you["ticket"]
    assert ticket and not ben.you["ticket"]
    assert party.refusal(ben, do="move", ticket=ticket, move="throw", seat="0") == "wrong seat"
    assert party.refusal(watcher, do="move", ticket=ticket, move="throw") == "wrong seat"
    assert party.refusal(stranger, do="move", ticket=ticket, move="throw") == "no guest"
    assert party.refusal(party.wire(), do="move", ticket=ticket, move="throw") == "code"
    assert party.refusal(ana, do="move", ticket="0", move="throw") == "stale"
    for move in ("dice . . .", "dice W W W", "take 1", "undo", ""):
        assert party.refusal(ana, do="move", ticket=ticket, move=move) == "not offered"
    for name in ("Ana", "Bolt", "Nobody"):
        assert party.refusal(stranger, do="claim", id=party.id_of(name)) == "taken"
    assert party.refusal(ben, do="claim", id=party.id_of("Cy")) == party.refusal(ben, do="leave") == "seated"
    assert party.refusal(watcher, do="sit") == "full"
    assert party.refusal(watcher, do="cheer", cheer="rude words") == "not offered"
    assert party.refusal(stranger, do="join", name="\u200b ", animal="fox") == "name"
    assert not driver.moves
    driver.force("dice W . .")
    party.until(lambda: ana.you["ticket"] not in ("", ticket))
    assert party.refusal(ana, do="move", ticket=ticket, move="take 1") == "stale"
    for move in ("take 0", "throw"):
        assert party.refusal(ana, do="move", ticket=ana.you["ticket"], move=move) == "not offered"
    assert len(driver.moves) == 1


def test_the_game_checks_an_answer_again_for_itself(party):
    party.play("lcr", 3, real_dice=True)
    link = party.driver.go.phone_link
    for answer in (Answer(0, link._lookout.ticket, "dice . . ."), Answer(1, link._lookout.ticket, "throw")):
        assert not link._answer(answer, blank=False)
    assert not party.driver.moves


def test_no_phone_is_sent_anothers_cards_or_the_seed(party):
    driver = party.driver
    party.play("lama-pile", "Ana,Ben,Cy,bot")
    ana, ben = party.seat("Ana", "Ben")
    (watcher,) = party.newcomers("Zoe")
    match = driver.match
    while len(match.moves) < 30 and match.state.playing:
        party.until(lambda: driver.asks_person or not match.state.playing)
        state = match.state
        for wire, hand in ((ana, state.hands[0]), (ben, state.hands[1]), (watcher, "")):
            due = sorted(hand + state.top) if state.playing else None

            def cards(wire=wire):
                return sorted(chr(int(found, 16)) for found in re.findall(r"card/(\w+)", json.dumps(wire.screen)))

            party.still(lambda due=due, cards=cards: due is None or cards() == due)
        if isinstance(match.prompt, Choose) and state.turn != 0:
            assert "discard " not in json.dumps(ana.you).lower().replace("discard pile", "")
        driver.key("space")
    everything = json.dumps([wire.heard for wire in (ana, ben, watcher)])
    hands = {hand for state in match.states for hand in (*state.hands, state.draw) if len(hand) > 4}
    assert not [hand for hand in hands if f'"{hand}"' in everything]
    assert "seed" not in everything and "deal" not in everything
    assert ana.token not in json.dumps(ben.heard) and len(ana.token) >= 32


def test_guesses_at_the_code_are_limited_and_guests_can_still_come_back(party):
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    assert party.refusal(party.wire(), do="hello", token="a guess") == "code"
    for _guess in range(limits.WRONG_CODES.burst):
        assert party.refusal(party.wire(), do="hello", code="AAAA") == "code"
    assert party.refusal(party.wire(), do="hello", code=party.host.room.code) == "guesses"
    back = party.wire()
    back.say(do="hello", token=ana.token)
    roll(party, back)
    assert ana.refusals == ["elsewhere"]


def test_guesses_from_all_addresses_together_are_limited_too(nearby, monkeypatch):
    monkeypatch.setattr(limits, "ALL_WRONG_CODES", limits.Rate(2, 60))
    nearby.open()
    assert [nearby.refusal(nearby.wire(), do="hello", code="AAAA") for _guess in range(3)] == [
        "code",
        "code",
        "guesses",
    ]


def test_the_server_gives_out_its_page_and_pictures_and_nothing_else(party):
    for path in ("/", "/phone.js", "/art/cheers/star.svg", "/painted/card/4c.png", "/painted/face/fox/bare/0.jpg"):
        response = fetch(party, path)
        policy = response.getheader("Content-Security-Policy")
        assert response.status == 200 and response.body, path
        assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy
        assert response.getheader("X-Content-Type-Options") == "nosniff"
    for path in (
        "/index.html", "/settings.json", "/phones/room.json", "/art/", "/../pyproject.toml", "/art/../__init__.py",
        "/%2e%2e/fonts/OFL.txt", "/painted/face/../hats/bare/0.jpg", "/painted/card/00.png", "/painted/throw/chess.png",
        "/painted/face/fox/bare/10.jpg", "/painted/", "/%00",
    ):  # fmt: skip
        assert fetch(party, path).status == 404, path
    assert fetch(party, "/", "POST").status == 405
    assert "evil" not in fetch(party, "/", Host="evil; script-src *").getheader("Content-Security-Policy")
    for origin in ("http://elsewhere.test", "null", f"http://127.0.0.1:{party.port + 1}"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            party.wire(origin)
    assert fetch(party, "/socket").status == 403


def test_nonsense_a_long_message_and_a_flood_each_close_the_socket_while_the_table_plays_on(party):
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    long = json.dumps({"do": "cheer", "cheer": "x" * limits.MESSAGE_BYTES})
    for message in ("", "[]", "[" * 1000, '{"do": 1}', '{"do": "shout"}', b"\0", long):
        (wire,) = party.newcomers("Zoe")
        wire.send(message)
        party.still(lambda wire=wire: wire.closed)
    (wire,) = party.newcomers("Zoe")
    while not wire.closed:
        wire.say(do="cheer", cheer="star")
    assert wire.refusals == ["hasty"]
    with socket.create_connection(("127.0.0.1", party.port)) as raw:
        raw.sendall(b"\x16\x03 not HTTP\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    roll(party, ana)
    assert not list(party.driver.app.folder.rglob("*.log"))


def test_120_guests_get_in_and_sockets_past_the_limit_are_refused(party):
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    party.newcomers(*(f"Guest {number}" for number in range(limits.GUESTS - 1)))
    party.still(lambda: len(party.host.roll_call.connected) == limits.GUESTS > 120)
    assert party.refusal(party.at_the_door(), do="join", name="Zoe", animal="fox") == "full"
    while len(party.wires) < limits.SOCKETS:
        party.at_the_door()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        party.wire()
    roll(party, ana)


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
def test_connections_past_the_limit_are_refused_and_silent_ones_are_closed(nearby, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 5)
    nearby.open()
    (ana,) = nearby.seat("Ana")
    monkeypatch.setattr(limits, "IDLE_SECONDS", 1.5)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 1.5)
    mute = nearby.wire()
    idle = [socket.create_connection(("127.0.0.1", nearby.port), timeout=20) for _each in range(4)]
    assert idle.pop().recv(100).startswith(b"HTTP/1.1 503")
    for connection in idle:
        assert connection.recv(100) == b""
    nearby.still(lambda: mute.closed)
    assert fetch(nearby, "/").status == 200
    roll(nearby, ana)


def test_a_stranger_cannot_take_all_the_sockets(nearby, monkeypatch):
    monkeypatch.setattr(limits, "NAMELESS_SOCKETS", 1)
    nearby.open().seat("Ana")
    nearby.wire()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        nearby.wire()


def test_requests_past_the_limit_are_refused(nearby, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(3, 600))
    nearby.open()
    assert [fetch(nearby, "/").status for _each in range(4)] == [200, 200, 200, 429]


def test_the_page_has_no_words_of_its_own():
    page = (ROOT / "assets/phone/index.html").read_text(encoding="utf-8")
    assert not re.findall(r">\s*[A-Za-z][^<]*<|(?:aria-label|placeholder|alt)=\"[A-Za-z]", page)
    assert set(re.findall(r"\$(\w+)", page)) == set(site.page_words())


def test_the_docs_state_the_limits():
    stated = (ROOT / "docs/phones.md").read_text(encoding="utf-8")
    for words in (
        f"| Guests | {limits.GUESTS}",
        f"| Sockets | {limits.SOCKETS}, and {limits.NAMELESS_SOCKETS} from one address",
        f"| Connections | {limits.CONNECTIONS:,}, and {limits.CONNECTIONS_PER_ADDRESS} from one address",
        f"| A message | {limits.MESSAGE_BYTES:,} bytes",
        f"| Messages | {limits.MESSAGES.burst} at once",
        f"| Requests | {limits.REQUESTS.burst:,} at once",
        f"| Wrong codes | {limits.WRONG_CODES.burst} a minute from one address",
        f"and {limits.ALL_WRONG_CODES.burst} in all",
    ):
        assert words in stated

"""The real game with its real server on loopback, and phones to join it: Chromium, or bare requests."""

import asyncio
import contextlib
import json
import queue
import secrets
import shutil
import socket
import threading
import time
from dataclasses import replace
from random import Random

import aiohttp

from game.people.looks import ANIMALS
from game.people.seat import everyone
from game.phones.server import web as server
from game.play.setup import Setup
from tests.support.driver import table_of

HOST_NAME = "[::ffff:7f00:1]"
"""Loopback, in a form that Chromium takes for no secure context, as a home network is none."""
PATIENCE = 30
SMALL = (320, 568)
USUAL = (390, 750)

_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, daemon=True).start()


def in_background(work):
    return asyncio.run_coroutine_threadsafe(work, _loop).result(PATIENCE)


def wait_for(condition, meanwhile=lambda: None, about=lambda: "", slackens=True):
    """The longer it has waited, the less often it looks, unless that is what moves the game on."""
    start = time.monotonic()
    while not (found := condition()):
        assert time.monotonic() < start + PATIENCE, f"still waiting: {about()}"
        meanwhile()
        time.sleep(0.003 + slackens * min(0.1, (time.monotonic() - start) / 20))
    return found


class Wire:
    """A phone with no page, which can say anything."""

    def __init__(self, port):
        self.heard = []
        self.screen = {}
        self.token = ""
        self.closed = False
        self._address = f"http://127.0.0.1:{port}"
        self._page = secrets.token_hex(16)
        self._hello = {}
        self._session = None
        self._looking = None

    async def _post(self, data):
        self._session = self._session or aiohttp.ClientSession(headers={"Origin": self._address})
        async with self._session.post(f"{self._address}/say/{self._page}", data=data, raise_for_status=True) as answer:
            reply = await answer.json()
        said = {key: value for key, value in reply.items() if key not in ("held", "version")}
        if said and not self.closed:
            self.heard.append(said)
        self.token = reply.get("token", self.token)
        self.screen = reply.get("screen", self.screen)
        self.closed |= "bye" in reply
        return reply

    async def _keep_looking(self):
        version = ""
        with contextlib.suppress(aiohttp.ClientError):
            while not self.closed:
                look = {**self._hello, "token": self.token, "do": "look", "version": version}
                version = (await self._post(json.dumps(look))).get("version", version)

    def say(self, **fields):
        """Its `hello` is what the page says with every request. Anything else is answered before this returns."""
        if fields.get("do") != "hello":
            return self.send(json.dumps({**self._hello, "token": self.token, **fields}))
        self._hello = fields
        self.token = fields.get("token", "")
        self._looking = asyncio.run_coroutine_threadsafe(self._keep_looking(), _loop)
        return None

    def send(self, data):
        return in_background(self._post(data))

    @property
    def you(self):
        return self.screen.get("you", {})

    @property
    def refusals(self):
        return [said.get("refused") or said["bye"] for said in self.heard if "refused" in said or "bye" in said]

    def close(self, politely=True):
        if self._looking:
            self._looking.cancel()
        if politely:
            self.say(do="bye")
        if self._session:
            in_background(self._session.close())


class Party:
    """The game's clock stands still, except while this waits."""

    def __init__(self, driver):
        self.driver = driver
        self.wires = []
        self.step = 0.02

    @property
    def host(self):
        return self.driver.go.phone_link.host

    @property
    def port(self):
        return self.host.room.port

    def open(self):
        self.driver.go.phone_link.host.open("127.0.0.1", free_port())
        self.until(lambda: self.host.listening)
        self.driver.app.notices.waiting.clear()
        return self

    def play(self, game, players, **fields):
        players = table_of(players) if isinstance(players, str | int) else players
        self.driver.new_game(replace(Setup(game, players), **fields), ready=True)
        self.driver.send()

    def in_step(self):
        """Returns once the game and the server have each heard all that the other has said."""
        on = self.host.roll_call.switches
        for cheering in (not on.cheers, on.cheers):
            self.host.tell(replace(on, cheers=cheering))
            self.still(lambda cheering=cheering: self.host.roll_call.switches.cheers == cheering)

    def until(self, condition, about=None):
        about = about or (lambda: f"{self.driver.scene_name}: {self.driver.words()}")
        return wait_for(condition, lambda: self.driver.send(after=self.step), about, slackens=False)

    def still(self, condition):
        """Waits without any of the game's time passing."""
        return wait_for(condition, self.driver.send)

    def wire(self):
        self.wires.append(Wire(self.port))
        return self.wires[-1]

    def at_the_door(self):
        wire = self.wire()
        wire.say(do="hello", code=self.host.room.code)
        return wire

    def back_with(self, token, is_back=lambda wire: wire.you):
        wire = self.wire()
        wire.say(do="hello", token=token)
        self.until(lambda: is_back(wire))
        return wire

    def id_of(self, name):
        return next((person.id for person in everyone(self.host.roster) if person.name == name), name)

    def seat(self, *names):
        wires = [self.at_the_door() for _name in names]
        for wire, name in zip(wires, names, strict=True):
            self.still(lambda wire=wire, name=name: self.id_of(name) in json.dumps(wire.screen))
            wire.say(do="claim", id=self.id_of(name))
        self._all_in(wires)
        return wires

    def newcomers(self, *names):
        wires = [self.wire() for _name in names]
        for number, (wire, name) in enumerate(zip(wires, names, strict=True)):
            animal = ANIMALS[(number * 5 + 4) % len(ANIMALS)]
            wire.say(do="join", name=name, animal=animal, code=self.host.room.code)
            self.driver.send()
        for wire in wires:
            wire.say(do="hello", token=wire.token)
        self._all_in(wires)
        return wires

    def allow(self):
        """As the host would, but with none of the game's time passing."""
        for claim in self.host.roll_call.claims:
            self.host.decide(claim.key, True)

    def _all_in(self, wires):
        self.still(lambda: self.allow() or all(wire.you for wire in wires))
        names = {wire.you["name"] for wire in wires}
        self.still(lambda: names <= {guest.person.name for guest in self.host.roll_call.guests})

    def refusal(self, wire, **fields):
        before = len(wire.refusals)
        wire.say(**fields)
        return self.still(lambda: wire.refusals[before:])[0]

    def close(self):
        for wire in self.wires:
            wire.close(politely=False)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class InThread:
    """Stands in for the supervisor of the server's process, so that the server sees what a test has patched."""

    given_up = False

    def __init__(self, role, log):
        self._to_server = queue.SimpleQueue()
        self._to_game = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def _serve(self):
        self._to_server.get()  # the function that would begin a process
        asyncio.run(server.run(self._to_server.get, self._to_game.put))

    @property
    def has_news(self):
        return not self._to_game.empty()

    def start(self):
        self._thread.start()

    def send(self, message):
        self._to_server.put(message)

    def receive(self, patience):
        return [self._to_game.get() for _message in range(self._to_game.qsize())]

    def close(self):
        self._to_server.put(None)
        self._thread.join(PATIENCE)


class WiFi:
    """Carries a phone's bytes to the game. When it drops, it goes silent and closes nothing, as the real thing does.

    It can take `round_trip` seconds, and as long again to connect. Of the requests it loses the share `loss`, half on
    the way out and half on the way back, and the connection is then silent too. The page itself always arrives.
    """

    def __init__(self, port, round_trip=0.0, loss=0.0, seed=1):
        self.round_trip = round_trip
        self.loss = loss
        self.lost = 0
        self.mute = b""
        """The reply to the next request that has this in it is lost."""
        self.requests = []
        self.bytes_to_phone = 0
        self._game_port = port
        self._rng = Random(seed)
        self._up = True
        self._era = 0
        self._writers = []
        self._server = in_background(asyncio.start_server(self._carry, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def drop(self):
        self._up = False
        self._era += 1

    def restore(self):
        """Connections from before stay dead."""
        self._up = True

    def _fate(self, data):
        """The way on which a request is lost, if any."""
        self.requests.append(data)
        if self.mute and self.mute in data:
            self.mute = b""
            return "back"
        is_lost = (
            data.startswith((b"POST", b"GET")) and not data.startswith(b"GET /?") and self._rng.random() < self.loss
        )
        return self._rng.choice(("out", "back")) if is_lost else ""

    async def _carry(self, from_phone, to_phone):
        self._writers.append(to_phone)
        if not self._up:
            return
        era = self._era
        dead = set()

        async def deliver(parcels, writer):
            while parcel := await parcels.get():
                await asyncio.sleep(parcel[0] - time.monotonic())
                if era == self._era:
                    self.bytes_to_phone += len(parcel[1]) if writer is to_phone else 0
                    writer.write(parcel[1])
            if era == self._era:
                writer.close()

        async def collect(reader, parcels, way, connected):
            with contextlib.suppress(OSError):
                while data := await reader.read(65536):
                    if way == "out" and (fate := self._fate(data)):
                        self.lost += 1
                        dead.add(fate)
                    if way not in dead:
                        parcels.put_nowait((max(connected, time.monotonic()) + self.round_trip / 2, data))
            parcels.put_nowait(None)

        try:
            from_game, to_game = await asyncio.open_connection("127.0.0.1", self._game_port)
        except OSError:
            to_phone.close()
            return
        self._writers.append(to_game)
        out, back = asyncio.Queue(), asyncio.Queue()
        await asyncio.gather(
            collect(from_phone, out, "out", time.monotonic() + self.round_trip),
            deliver(out, to_game),
            collect(from_game, back, "back", 0),
            deliver(back, to_phone),
        )

    def close(self):
        for thing in (self._server, *self._writers):
            _loop.call_soon_threadsafe(thing.close)


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    # Every other name fails to resolve, so the browser can reach nothing else.
    rules = f"--host-resolver-rules=MAP {HOST_NAME.strip('[]')} 127.0.0.1, MAP * ~NOTFOUND"
    flags = [rules, "--no-proxy-server", "--disable-gpu", "--disable-quic", "--disable-features=HttpsUpgrades"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


class Handset:
    """Chromium at a phone's size, with storage of its own, worked by touch."""

    def __init__(self, browser, size=USUAL, scale=1, motion="reduce", language="en"):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport,
            is_mobile=True,
            has_touch=True,
            device_scale_factor=scale,
            reduced_motion=motion,
            locale=language,
        )
        self.language = language
        self.errors = []
        self.taps = 0
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_violation)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def visit(self, port, code=""):
        self.page.goto(f"http://{HOST_NAME}:{port}/" + (f"?code={code}" if code else ""), wait_until="domcontentloaded")
        return self

    def words(self):
        return self.page.evaluate("document.body.innerText")

    def spots(self, selector):
        """The middle of each such thing that is showing, after scrolling to the first."""
        return self.page.evaluate(
            """selector => {
                const found = [...document.querySelectorAll(selector)].filter(each => each.getClientRects().length);
                if (found.length) found[0].scrollIntoView({block: "center"});
                return found.map(each => each.getBoundingClientRect())
                            .map(box => [box.x + box.width / 2, box.y + box.height / 2]);
            }""",
            selector,
        )

    def tap(self, selector):
        """Once it has been there long enough to be aimed at."""
        self.taps += 1
        self.wait(selector)
        self.settle()
        self.page.touchscreen.tap(*wait_for(lambda: self.spots(selector), about=self.words)[0])

    def settle(self):
        self.page.evaluate("{const now = performance.now.bind(performance); performance.now = () => now() + 1000}")

    def take(self, name, meanwhile=lambda: None):
        self.tap(f"[data-action=claim][data-name={json.dumps(name)}]")
        wait_for(lambda: self.spots("#play"), meanwhile, self.words)
        return self

    def wait(self, selector):
        wait_for(lambda: self.spots(selector), about=self.words)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def pictures_loaded(self):
        all_here = "!picturesComing.size && [...document.images].every(each => each.complete)"
        wait_for(lambda: self.page.evaluate(all_here))
        self.page.evaluate("document.fonts.ready")

    def close(self):
        self.context.close()

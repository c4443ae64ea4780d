"""Phones under load: python -m tests.bench.phones [--seconds N] [--thread | --quiet | --off | --rejoin]

The real main loop plays 30 seats at 1080p, while another process makes the guests' requests on loopback. Each guest
cheers three times a second and now and then backs a winner, and whoever is asked taps after a random wait. A tap is
timed from its sending until the throw's first frame has been presented. Frames are in floors, as in tests.bench.frames.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import os
import random
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from unittest.mock import patch

from game.people.looks import ANIMALS
from game.phones.pictures import CHEERS
from tests.bench.frames import FRAME, paced
from tests.support.xvfb import xvfb

SIZE = (1920, 1080)
SEATS = 30
LOWEST_PRIORITY = 19
CROWDED_SECONDS = 1.5
"""For which the page sends no more cheers, once it is told that the big screen is full of them."""


class Connection:
    """As little work for a request as can be, to leave the cores to the game."""

    def __init__(self, port, page, code):
        host = f"127.0.0.1:{port}"
        self._port = port
        self._head = f"POST /say/{page} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nContent-Length: "
        self._hello = {"code": code, "token": "x" * 32, "languages": "en-GB,en", "written": "en", "shown": "en"}
        self._streams = None
        self._free = asyncio.Lock()

    async def post(self, **fields):
        body = json.dumps(self._hello | fields)
        async with self._free:
            self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
            reader, writer = self._streams
            writer.write(f"{self._head}{len(body)}\r\n\r\n{body}".encode())
            headers = await reader.readuntil(b"\r\n\r\n")
            return await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", headers)[1]))


async def guest(port, code, name, cheering):
    page = secrets.token_hex(16)
    looks, orders = Connection(port, page, code), Connection(port, page, code)
    await looks.post(do="join", name=name, animal=random.choice(ANIMALS))
    seats = []

    async def cheer():
        while cheering:
            await asyncio.sleep(random.uniform(0.3, 0.37))
            if b"crowded" in await orders.post(do="cheer", cheer=random.choice(list(CHEERS))):
                await asyncio.sleep(CROWDED_SECONDS)
            if random.random() < 0.01 and seats:
                await orders.post(do="back", id=random.choice(seats))

    async def tap(ticket):
        await asyncio.sleep(random.uniform(0.1, 0.3))
        print(time.monotonic(), flush=True)
        await orders.post(do="move", ticket=ticket, move="throw")

    tasks = {"": asyncio.create_task(cheer())}
    version = ""
    while True:
        reply = await looks.post(do="look", version=version)
        if found := re.search(rb'"version":"(\w+)"', reply[:60]):
            version = found[1].decode()
        if not seats and b'"play"' in reply:
            seats += [player["id"] for player in json.loads(reply)["screen"]["table"]["players"]]
        # Only the asked guest's screen is read.
        if b'"throw":{' in reply:
            ticket = json.loads(reply)["screen"]["you"]["ticket"]
            if ticket not in tasks:
                tasks[ticket] = asyncio.create_task(tap(ticket))


async def crowd(port, code, guests, cheering):
    os.nice(LOWEST_PRIORITY)  # real phones take none of the laptop's time
    await asyncio.gather(*(guest(int(port), code, f"Guest {number}", cheering) for number in range(guests)))


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, len(values) * share // 100)]


def invite(args, driver):
    """Gives the guests' process, once they are all in."""
    from tests.support.party import Party

    party = Party(driver).open()
    command = [sys.executable, "-m", __spec__.name, "--guests", str(args.guests), *(["--quiet"] if args.quiet else [])]
    driver.key("escape")
    phones = subprocess.Popen([*command, "--crowd", str(party.port), party.host.room.code], stdout=subprocess.PIPE)
    party.until(lambda: len(party.host.roll_call.connected) == args.guests)
    driver.wait(10)
    driver.key("escape")
    return phones


def measure(args, folder):
    import pygame

    from game.rules import Kind
    from game.storage.writer import Writer
    from tests.support.driver import Driver, key_event

    gc.freeze()  # as the launcher does
    names = ",".join(f"Guest {number}" for number in range(SEATS))
    driver = Driver(folder, "lcr", names, size=SIZE, worker=True, writer=Writer(), pace=args.pace)
    app = driver.app
    app.sounds.open()
    screen = app.window.surface
    picture = driver.screenshot()
    floor = statistics.median(paced(lambda: (screen.blit(picture), pygame.display.flip())) for _frame in range(120))
    phones = None if args.off else invite(args, driver)
    costs = []
    throws = {}
    step = app.step
    end = time.monotonic() + args.seconds

    def timed_step(events, seconds):
        if args.off and driver.asks_person:
            events = [key_event(way, "space") for way in (pygame.KEYDOWN, pygame.KEYUP)]
        start = time.perf_counter()
        active = step(events, seconds)
        beat = driver.playback.beat
        if beat:
            costs.append(time.perf_counter() - start)
        if beat and beat.kind is Kind.ROLLED:
            throws.setdefault(len(driver.moves), time.monotonic())
        app.running = time.monotonic() < end and not driver.match.state.winners
        return active

    app.step = timed_step
    app.run()
    if phones:
        connected = len(driver.go.phone_link.host.roll_call.connected)
        phones.kill()
        taps = [float(line) for line in phones.communicate()[0].split()]
        waits = [1000 * (thrown - tapped) for tapped, thrown in zip(taps, throws.values(), strict=False)]
        print(
            f"{connected} connected; tap to dice: median {statistics.median(waits):.0f} ms, "
            f"p95 {percentile(waits, 95):.0f} ms, worst {max(waits):.0f} ms, of {len(waits)}"
        )
    app.close()
    print(
        f"frames: floor {floor * 1000:.2f} ms, mean {statistics.mean(costs) / floor:.2f}, "
        f"p99 {percentile(costs, 99) / floor:.2f}, {sum(cost > FRAME for cost in costs)} of {len(costs)} late"
    )


def rejoin(folder, environment):
    """How long Chromium takes to be back in its seat."""
    from tests.support.party import Handset, WiFi, chromium, free_port, wait_for

    port = free_port()
    games = []

    def start(*flags):
        command = [sys.executable, "-m", "game", "--data-dir", folder, "--phones", f"127.0.0.1:{port}", *flags]
        games.append(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True))
        return games[-1].stdout.readline().strip()[-4:]

    def time_until_back(action):
        """Until its page has had a reply from the server, and shows its seat."""
        phone.page.evaluate("showSilence(1)")
        since = time.monotonic()
        action()
        wait_for(lambda: phone.spots("#throw") and not phone.spots("#offline, #lost"), slackens=False)
        return time.monotonic() - since

    code = start("--game", "lcr", "--players", "Ana,Ben,Cy")
    times = defaultdict(list)
    try:
        with chromium() as browser:
            wifi = WiFi(port)
            phone = Handset(browser).visit(wifi.port, code).take("Ana")
            life = phone.context.new_cdp_session(phone.page)
            wake = partial(life.send, "Page.setWebLifecycleState", {"state": "active"})
            for _round in range(8):
                times["a reload"].append(time_until_back(phone.page.reload))
                phone.pictures_loaded()
                wifi.drop()
                time.sleep(random.uniform(0.05, 4))
                times["a Wi-Fi drop"].append(time_until_back(wifi.restore))
                wifi.drop()
                life.send("Page.setWebLifecycleState", {"state": "frozen"})
                time.sleep(random.uniform(0, 4))
                wifi.restore()
                times["a frozen page"].append(time_until_back(wake))
                games[-1].kill()
                games[-1].wait()
                phone.wait("#offline")
                time.sleep(random.uniform(0, 3))
                times["a resume, from its command"].append(time_until_back(partial(start, "--resume")))
            for seed in range(4):
                slow = WiFi(port, round_trip=2, loss=0.05, seed=seed)
                since = time.monotonic()
                guest = Handset(browser).visit(slow.port, code)
                guest.wait("#join")
                times["a scan on a slow, lossy line"].append(time.monotonic() - since)
                guest.close()
    finally:
        games[-1].kill()
    for what, seconds in times.items():
        print(f"after {what}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--guests", type=int, default=120, help=f"at least {SEATS}")
    parser.add_argument("--thread", action="store_true", help="run the server in the game's process, to compare")
    parser.add_argument("--quiet", action="store_true", help="nobody cheers, to compare")
    parser.add_argument("--off", action="store_true", help="no phones: the laptop presses, to compare")
    parser.add_argument("--pace", default="normal")
    parser.add_argument("--rejoin", action="store_true", help="time Chromium's return to its seat instead")
    parser.add_argument("--crowd", nargs=2, help=argparse.SUPPRESS)
    parser.add_argument("--here", action="store_true", help="in this process and on this display")
    args = parser.parse_args()
    if args.crowd:
        asyncio.run(crowd(*args.crowd, args.guests, not args.quiet))
        return
    with tempfile.TemporaryDirectory() as folder:
        if args.here:
            from tests.support.party import InThread

            with patch("game.phones.host.Supervisor", InThread) if args.thread else contextlib.nullcontext():
                measure(args, Path(folder))
            return
        with xvfb(SIZE) as environment:
            environment |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
            if args.rejoin:
                rejoin(folder, environment)
            else:
                subprocess.run(
                    [sys.executable, "-m", __spec__.name, *sys.argv[1:], "--here"], env=environment, check=True
                )


if __name__ == "__main__":
    main()

"""A guest's phone on loopback. It says what the page would say, and fetches what the page would fetch."""

import asyncio
import json
import re
import secrets
from typing import Any

import aiohttp

from ..machine import check, wait_for

_FILE = re.compile(r"""["(]/?([\w/.-]+\.(?:svg|png|jpg|ttf))[")]""")


class Phone:
    def __init__(self, port: int, language: str) -> None:
        self.screen: dict[str, Any] = {}
        self.fetched: set[str] = set()
        self._address = f"http://127.0.0.1:{port}"
        self._language = language
        self._page = secrets.token_hex(16)
        self._hello: dict[str, str] = {}
        self._loop = asyncio.Runner()

    def __enter__(self) -> "Phone":
        self._loop.run(self._connect())
        return self

    def __exit__(self, *_error: object) -> None:
        self._loop.run(self._session.close())
        self._loop.close()

    async def _connect(self) -> None:
        self._session = aiohttp.ClientSession(headers={"Accept-Language": self._language, "Origin": self._address})
        self.page = await self._fetch("")

    def say(self, **fields: str) -> None:
        """What it says in its `hello` goes with every request."""
        if fields["do"] == "hello":
            self._hello = fields
        else:
            self._loop.run(self._post(fields))

    def claim(self, name: str) -> None:
        wait_for("the list of names", lambda: self.look().get("seats"))
        self.say(do="claim", id=next(seat["id"] for seat in self.screen["seats"] if seat["name"] == name))

    def look(self) -> dict[str, Any]:
        """The latest screen."""
        self.say(do="look")
        return self.screen

    def moves(self) -> tuple[str, list[str]]:
        """The ticket, and what is on offer: the throw first."""
        you = self.look().get("you", {})
        pieces = [piece for shelf in you.get("shelves", []) for piece in shelf["pieces"]]
        offers = [you.get("throw"), *pieces, *you.get("buttons", [])]
        return you.get("ticket", ""), [offer["move"] for offer in offers if offer and offer["move"]]

    def tap(self, ticket: str, move: str) -> None:
        self.say(do="move", ticket=ticket, move=move)
        wait_for("the phone's tap to be taken", lambda: self.moves()[0] != ticket)

    async def _post(self, fields: dict[str, str]) -> None:
        async with self._session.post(f"{self._address}/say/{self._page}", json=self._hello | fields) as answer:
            check(answer.ok, f"The phone spoke, and got status {answer.status}.")
            text = await answer.text()
        reply = json.loads(text)
        check("bye" not in reply, "The game hung up on the phone.")
        if "token" in reply:
            self._hello["token"] = reply["token"]
        self.screen = reply.get("screen", self.screen)
        await self._fetch_all_in(text)

    async def _fetch(self, name: str) -> str:
        self.fetched.add(name)
        async with self._session.get(f"{self._address}/{name}") as answer:
            body = await answer.read()
            check(answer.ok and body, f"The phone asked for /{name}, and got status {answer.status}.")
        if not name:
            await self._fetch_all_in(body.decode())
        return body.decode(errors="replace")

    async def _fetch_all_in(self, text: str) -> None:
        for name in _FILE.findall(text):
            if name not in self.fetched:
                await self._fetch(name)

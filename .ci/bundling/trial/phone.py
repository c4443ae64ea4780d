"""A guest's phone on loopback. It says what the page would say, and fetches what the page would fetch."""

import asyncio
import json
import re
from typing import Any

import aiohttp

from ..machine import check, wait_for

_LISTENING = 0.05
"""Seconds of silence that mean that there is nothing more to hear."""
_FILE = re.compile(r"""["(]/?([\w/.-]+\.(?:js|css|svg|png|jpg|ttf))[")]""")


class Phone:
    def __init__(self, port: int, language: str) -> None:
        self.screen: dict[str, Any] = {}
        self.fetched: set[str] = set()
        self._address = f"http://127.0.0.1:{port}"
        self._language = language
        self._loop = asyncio.Runner()

    def __enter__(self) -> "Phone":
        self._loop.run(self._connect())
        return self

    def __exit__(self, *_error: object) -> None:
        self._loop.run(self._session.close())
        self._loop.close()

    async def _connect(self) -> None:
        self._session = aiohttp.ClientSession(headers={"Accept-Language": self._language})
        self.page = await self._fetch("")
        self._socket = await self._session.ws_connect(f"{self._address}/socket", origin=self._address)

    def say(self, **fields: str) -> None:
        self._loop.run(self._socket.send_json(fields))

    def claim(self, name: str) -> None:
        wait_for("the list of names", lambda: self.look().get("seats"))
        self.say(do="claim", id=next(seat["id"] for seat in self.screen["seats"] if seat["name"] == name))

    def look(self) -> dict[str, Any]:
        """The latest screen."""
        self._loop.run(self._listen())
        return self.screen

    def moves(self) -> tuple[str, list[str]]:
        """The ticket, and what is on offer: the throw first."""
        you = self.look().get("you", {})
        pieces = [piece for shelf in you.get("shelves", []) for piece in shelf["pieces"]]
        offers = [you.get("throw"), *pieces, *you.get("buttons", [])]
        return you.get("ticket", ""), [offer["move"] for offer in offers if offer and offer["move"]]

    async def _listen(self) -> None:
        while True:
            try:
                message = await self._socket.receive(_LISTENING)
            except TimeoutError:
                return
            check(message.type is aiohttp.WSMsgType.TEXT, "The game hung up on the phone.")
            said = json.loads(message.data)
            if "page" in said:
                self.screen = said
                await self._fetch_all_in(message.data)

    async def _fetch(self, name: str) -> str:
        self.fetched.add(name)
        async with self._session.get(f"{self._address}/{name}") as answer:
            body = await answer.read()
            check(answer.ok and body, f"The phone asked for /{name}, and got status {answer.status}.")
        if not name or name.endswith(".css"):
            await self._fetch_all_in(body.decode())
        return body.decode(errors="replace")

    async def _fetch_all_in(self, text: str) -> None:
        for name in _FILE.findall(text):
            if name not in self.fetched:
                await self._fetch(name)

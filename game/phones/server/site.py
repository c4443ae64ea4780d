"""The page and its pictures. Every file is listed before the first request, so no address can name another."""

import asyncio
import gzip
import html
import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from string import Template

from aiohttp import web

from game.phones.messages import Painter
from game.phones.pictures import PAINTED
from game.words.language import _, current, pgettext, speaking

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
_ART = ("cheers/*.svg", "chips/*.svg", "trophy.svg", "hand.svg", "llama-cheer.svg", "llama-oops.svg")
_PAINTINGS_KEPT = 600
_LASTING = "max-age=86400"
_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:\d{1,5})?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def page_words() -> dict[str, str]:
    """The blanks of index.html."""
    return {
        "language": current().replace("_", "-"),
        # Translators: the product's name, which stays as it is.
        "title": _("Dice Circle"),
        "no_script": _("This page needs JavaScript."),
        "connecting": _("Finding the table…"),
        "offline": _("Reconnecting… Your place is kept."),
        "code": _("Room code"),
        "code_help": _("Type the four letters on the big screen."),
        "go": pgettext("send the room code", "Go"),
        "again": _("Try again"),
        "tap_your_name": _("Tap your name"),
        "your_name": _("Your name"),
        "your_animal": _("Pick an animal"),
        "roll": _("Tap or flick to roll"),
        "players": _("At the table"),
        # Translators: for a screen reader: the row of hearts and smileys to send.
        "cheer": _("Cheer"),
        "back_a_winner": _("Back a winner"),
        # Translators: betting on a less likely winner earns more points.
        "tip_help": _("A longer shot earns more. Only your latest pick counts."),
        # Translators: a button for someone who is watching: the host has seated them already, by name.
        "on_the_list": _("I’m on the list"),
        "sit_down": _("Join the table"),
        "join_team": _("Join a team"),
        "leave": _("This isn’t me"),
        "close": _("Close"),
    }


def page_translated(old: str, new: str) -> dict[str, str]:
    """What each of the page's own words, written in one language, is in another."""
    with speaking(old):
        before = page_words()
    with speaking(new):
        after = page_words()
    return {before[blank]: after[blank] for blank in before}


def guard_headers(request: web.BaseRequest) -> dict[str, str]:
    host = request.headers.get("Host", "")
    # Safari before 15.4 doesn't count a page's own socket as 'self'.
    socket = f" ws://{host}" if _HOST.fullmatch(host) else ""
    return {
        "Content-Security-Policy": _POLICY.format(socket=socket),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "no-store",
        "Server": "dice-circle",
    }


def plain(request: web.BaseRequest, status: int) -> web.Response:
    return web.Response(status=status, headers=guard_headers(request))


@cache
def _read(path: Path, packed: bool) -> bytes:
    data = path.read_bytes()
    return gzip.compress(data, compresslevel=6) if packed else data


class Site:
    def __init__(self, assets: Path, paint: Painter) -> None:
        page = assets / "phone"
        self._page = Template((page / "index.html").read_text(encoding="utf-8"))
        self._files = {f"/{path.name}": path for path in page.iterdir() if path.suffix in (".css", ".js")}
        self._files["/font.ttf"] = assets / "fonts" / "Nunito-ExtraBold.ttf"
        for pattern in _ART:
            for path in (assets / "art").glob(pattern):
                self._files[f"/{path.relative_to(assets).as_posix()}"] = path
        self._paint = lru_cache(_PAINTINGS_KEPT)(paint)
        # One thread, since the art is not made for two, and not this one, which a tap may be waiting for.
        self._easel = ThreadPoolExecutor(1)

    async def answer(self, request: web.BaseRequest) -> web.Response:
        path = request.path
        headers = guard_headers(request)
        if path == "/":
            words = {blank: html.escape(text) for blank, text in page_words().items()}
            body: bytes | None = self._page.substitute(words).encode()
            suffix = ".html"
        elif path in self._files:
            suffix = self._files[path].suffix
            packed = "gzip" in request.headers.get("Accept-Encoding", "")
            body = _read(self._files[path], packed)
            if packed:
                headers["Content-Encoding"] = "gzip"
        elif path.startswith(f"/{PAINTED}"):
            suffix = path[path.rfind(".") :]
            body = await asyncio.get_running_loop().run_in_executor(self._easel, self._paint, path.removeprefix("/"))
        else:
            body = None
        if body is None:
            return plain(request, web.HTTPNotFound.status_code)
        if suffix not in (".html", ".css", ".js"):
            headers["Cache-Control"] = _LASTING
        headers["Content-Type"] = _TYPES[suffix]
        return web.Response(body=body, headers=headers)

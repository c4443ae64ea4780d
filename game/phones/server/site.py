"""The page and its pictures. Every file is listed before the first request, so no address can name another."""

import asyncio
import base64
import gzip
import hashlib
import html
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from string import Template

from aiohttp import web

from game.phones.messages import Painter
from game.phones.pictures import PAINTED
from game.words.language import _, current, pgettext, speaking

_TYPES = {
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
_ART = ("cheers/*.svg", "chips/*.svg", "trophy.svg", "hand.svg", "llama-cheer.svg", "llama-oops.svg")
_PAINTINGS_KEPT = 600
_LASTING = "max-age=86400"
_SCRIPTS = ("line.js", "language.js", "pictures.js", "screens.js", "aim.js", "phone.js")
_POLICY = (
    "default-src 'none'; script-src {script}; style-src {style}; img-src 'self' blob:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_GUARDS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # With "no-referrer", some browsers would hide the page's own Origin too.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "dice-circle",
}


def page_words() -> dict[str, str]:
    """The blanks of index.html."""
    return {
        "language": current().replace("_", "-"),
        # Translators: the product's name, which stays as it is.
        "title": _("Dice Circle"),
        "no_script": _("This page needs JavaScript."),
        "connecting": _("Finding the table…"),
        "offline": _("Reconnecting… Your place is kept."),
        "lost": _("The game can’t be reached. Phones may be switched off, or this phone may have left the Wi-Fi."),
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
        # Translators: betting on a less likely winner earns more points.
        "tip_help": _("A longer shot earns more. Only your latest pick counts."),
        # Translators: a button for someone who is watching: the host has seated them already, by name.
        "on_the_list": _("I’m on the list"),
        "cancel": _("Cancel"),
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


def plain(status: int) -> web.Response:
    return web.Response(status=status, headers=_GUARDS)


def reply(json: str) -> web.Response:
    return web.Response(body=json.encode(), headers=_GUARDS, content_type="application/json")


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


@cache
def _packed(source: Path | str, packed: bool) -> bytes:
    data = source.read_bytes() if isinstance(source, Path) else source.encode()
    return gzip.compress(data, compresslevel=6) if packed else data


class Site:
    def __init__(self, assets: Path, paint: Painter) -> None:
        page = assets / "phone"
        self._page = Template((page / "index.html").read_text(encoding="utf-8"))
        # They go inside the page: on a poor line each further request is seconds more, and one more to lose.
        script = "".join((page / name).read_text(encoding="utf-8") for name in _SCRIPTS)
        self._parts = {"script": script, "style": (page / "phone.css").read_text(encoding="utf-8")}
        self._policy = _POLICY.format_map({name: _allowed(source) for name, source in self._parts.items()})
        self._files = {"/font.ttf": assets / "fonts" / "Nunito-ExtraBold.ttf"}
        for pattern in _ART:
            for path in (assets / "art").glob(pattern):
                self._files[f"/{path.relative_to(assets).as_posix()}"] = path
        self._paint = lru_cache(_PAINTINGS_KEPT)(paint)
        # One thread, since the art is not made for two, and not this one, which a tap may be waiting for.
        self._easel = ThreadPoolExecutor(1)

    async def answer(self, request: web.BaseRequest) -> web.Response:
        path = request.path
        packed = "gzip" in request.headers.get("Accept-Encoding", "")
        headers = _GUARDS | ({"Content-Encoding": "gzip"} if packed else {})
        if path == "/":
            words = {blank: html.escape(text) for blank, text in page_words().items()}
            headers |= {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": self._policy}
            return web.Response(body=_packed(self._page.substitute(words | self._parts), packed), headers=headers)
        body = None
        if path in self._files:
            body = _packed(self._files[path], packed)
        elif path.startswith(f"/{PAINTED}"):
            headers = _GUARDS
            body = await asyncio.get_running_loop().run_in_executor(self._easel, self._paint, path.removeprefix("/"))
        if body is None:
            return plain(web.HTTPNotFound.status_code)
        headers = headers | {"Cache-Control": _LASTING, "Content-Type": _TYPES[path[path.rfind(".") :]]}
        return web.Response(body=body, headers=headers)

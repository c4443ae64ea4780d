"""What the person has told their system about their language and their country."""

import os
import re
import sys
from pathlib import Path
from typing import Any

_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?(?![a-z])", re.IGNORECASE)
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"
_LONGEST_WINDOWS_NAME = 85


def parts(tag: str) -> tuple[str, str]:
    """The language and the country of a tag such as de-AT or de_AT.UTF-8. Either may be empty."""
    found = _TAG.match(tag.strip())
    if found is None:
        return "", ""
    return found[1].lower(), (found[2] or "").upper()


def languages() -> list[str]:
    """Tags, the best liked first."""
    tags = os.environ.get("LANGUAGE", "").split(":")
    tags.append(_variable("LC_MESSAGES"))
    named = [tag for tag in tags if parts(tag)[0]]
    if sys.platform == "win32":
        return named or [_windows_language()]
    if sys.platform == "darwin":
        # Finder gives an app no LANG.
        return named or [str(tag) for tag in _mac_preferences().get("AppleLanguages", [])]
    return named


def country() -> str:
    """Such as AT, or empty if the system doesn't say."""
    named = parts(_variable("LC_MONETARY"))[1]
    if sys.platform == "win32":
        return named or parts(_windows_region())[1]
    if sys.platform == "darwin":
        return named or _mac_country()
    return named


def _variable(category: str) -> str:
    return os.environ.get("LC_ALL") or os.environ.get(category) or os.environ.get("LANG", "")


def _windows_language() -> str:
    import ctypes

    kernel = getattr(ctypes, "windll").kernel32  # noqa: B009  Only Windows has it, and mypy runs elsewhere.
    name = ctypes.create_unicode_buffer(_LONGEST_WINDOWS_NAME)
    kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), name, len(name), 0)
    return name.value


def _windows_region() -> str:
    import ctypes

    kernel = getattr(ctypes, "windll").kernel32  # noqa: B009
    name = ctypes.create_unicode_buffer(_LONGEST_WINDOWS_NAME)
    kernel.GetUserDefaultLocaleName(name, len(name))
    return name.value


def _mac_country() -> str:
    """A region that differs from the language's own is written en_US@rg=dezzzz."""
    tag, _mark, region = str(_mac_preferences().get("AppleLocale", "")).partition("rg=")
    return region[:2].upper() or parts(tag)[1]


def _mac_preferences() -> dict[str, Any]:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        preferences = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
    except (OSError, ValueError, ExpatError):
        return {}
    return preferences if isinstance(preferences, dict) else {}

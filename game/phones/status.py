"""The words at the top of a phone's page."""

from typing import NamedTuple


class Status(NamedTuple):
    tone: str
    """The page's colours: wait, turn, hold or won."""
    headline: str
    detail: str = ""
    mood: str = "content"

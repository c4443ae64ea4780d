"""The licences that a built program carries, in a list that was made when it was built."""

import json
from pathlib import Path
from typing import NamedTuple

LIST = "licences.json"
"""In the assets of a built program."""


class Licence(NamedTuple):
    name: str
    version: str
    kind: str
    """Such as MIT."""
    text: str

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()


def carried(assets: Path) -> list[Licence]:
    """Raises OSError or ValueError if the list is damaged."""
    return [Licence(*entry) for entry in json.loads((assets / LIST).read_bytes())]

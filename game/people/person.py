"""A person stays one person, whatever they are called and however they look."""

import os
from dataclasses import dataclass, field

UNKNOWN = "?"
"""Begins the id of someone whom a record only names. It holds within that record alone."""
_ID_BYTES = 6


def new_id() -> str:
    return os.urandom(_ID_BYTES).hex()


@dataclass(frozen=True)
class Person:
    """As they are at one moment. Two are the same person if their ids are equal."""

    name: str
    avatar: str = ""
    hat: str = ""
    colour: int = 0
    is_computer: bool = False
    is_stock: bool = False
    """The name came with the seat, as Fox and Bolt do, and nobody typed it."""
    id: str = field(default_factory=new_id)

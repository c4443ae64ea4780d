"""The phones' room of format 1, whose guests held seats and backed winners by name."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.people.person import Person
from game.people.register import People
from game.storage.records import digest_of
from game.storage.setups import person_json, read_person


def upgraded_guests(room: dict[str, Any], company: Sequence[Person]) -> list[dict[str, Any]]:
    """`company` are this evening's people, the likeliest first."""
    # Then a stock name meant whoever had it.
    people = People(replace(person, is_stock=False, is_computer=False) for person in reversed(company))

    def called(name: str) -> str:
        return people.identify(Person(name, id=digest_of(name))).person.id

    upgraded = []
    for guest in room["guests"]:
        person = replace(read_person(guest["player"]), id=called(guest["player"]["name"]))
        tips = [{**tip, "backed": called(tip["name"])} for tip in guest["tips"]]
        holds = guest["seated"] or person.id not in people
        upgraded.append({**guest, "person": person_json(person), "holds": holds, "tips": tips, "game": room["game"]})
    return upgraded

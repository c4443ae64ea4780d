"""Mangled records, settings and guest lists: python -m tests.support.fuzz [FILES OF EACH KIND]"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from game.guest_lists import read_guests
from game.people.names import clean_name
from game.people.seat import MOST_PEOPLE
from game.storage.files import BadFile
from game.storage.library import Library
from game.storage.records import parse_record, record_json, replay
from game.storage.settings import SettingsFile
from game.storage.writer import Writer

SAMPLES = Path(__file__).parents[1] / "samples"
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    31,
    10**30,
    1.5,
    float("nan"),
    "",
    "L",
    "\ud800",
    "\0",
    "dice L",
    [],
    [[]],
    [0],
    {},
    {"name": 1},
]
SCRAPS = [
    b"\0",
    b"\xff",
    b"\xef\xbb\xbf",
    b"\r",
    b"\n",
    b'"',
    b",",
    b";",
    b"\t",
    b"[",
    b"{",
    b"-",
    b"Name",
    b"1.",
    b"\xe2\x80\x8b",
]


def mangled_bytes(data, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(data))
        scrap = rng.choice([b"", rng.choice(SCRAPS), rng.randbytes(2), data[rng.randint(0, len(data)) :][:30]])
        data = data[:start] + scrap + data[start + rng.choice([0, 0, 1, 8, 9999]) :]
    return data


def mangled_json(data, rng):
    if rng.random() < 0.3:
        return mangled_bytes(data, rng)
    whole = box = json.loads(data)
    while True:
        key = rng.choice(list(box) if isinstance(box, dict) else range(len(box)))
        if not (box[key] and isinstance(box[key], dict | list) and rng.random() < 0.8):
            break
        box = box[key]
    if rng.random() < 0.2:
        del box[key]
    else:
        box[key] = rng.choice(VALUES)
    return json.dumps(whole).encode()


def record(folder, rng):
    (path := folder / "game.json").write_bytes(
        mangled_json(rng.choice(sorted(SAMPLES.glob("record-*"))).read_bytes(), rng)
    )
    found = Library(folder, Writer()).read(path)
    match = replay(found)
    assert replay(parse_record(json.loads(json.dumps(record_json(match, found.data))))).states == match.states


def settings(folder, rng):
    content = mangled_json((SAMPLES / "settings-format-1.json").read_bytes(), rng)
    (folder / "settings.json").write_bytes(content)
    file = SettingsFile(folder)
    file.note(volume=33)
    file.write()
    if file.notice:
        kept = [path.read_bytes() for path in folder.iterdir()]
        for path in folder.iterdir():
            path.unlink()
        assert content in kept
        raise BadFile(file.notice)
    assert SettingsFile(folder).settings == file.settings


def guests(folder, rng):
    text = rng.choice(sorted(SAMPLES.glob("guests*"))).read_text(encoding="utf-8")
    (path := folder / "guests.txt").write_bytes(
        mangled_bytes(text.encode(rng.choice(["utf-8"] * 4 + ["utf-16", "cp1252"])), rng)
    )
    names = [guest.name for guest in read_guests(path).guests]
    assert 0 < len(names) == len(set(names)) <= MOST_PEOPLE
    assert all(name and name == clean_name(name) for name in names)


READERS = (record, settings, guests)


def fuzz(reader, folder, count):
    """A reader may accept a file or refuse it with one line; anything else is raised."""
    outcomes = Counter()
    for seed in range(count):
        try:
            reader(folder, Random(seed))
            outcomes["read"] += 1
        except BadFile as error:
            assert len(str(error).splitlines()) == 1, seed
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    return outcomes


if __name__ == "__main__":
    for each in READERS:
        with tempfile.TemporaryDirectory() as scratch:
            print(
                each.__name__,
                dict(fuzz(each, Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100_000)),
                flush=True,
            )

"""Typing a name, and the questions that follow when it might be someone else's."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from game.evening.renaming import Renaming
from game.people.person import Person, new_id
from game.ui.input.intents import Intent
from game.ui.scenes.shared.name_entry import NameEntry
from game.ui.shell.scene import Scene
from game.words.language import _

from .same_person import SamePerson
from .who_is_this import WhoIsThis


def identify(scene: Scene, stranger: Person, done: Callable[[Person], object], seated: Collection[str]) -> None:
    """Calls `done` with who is meant, after asking if that is in doubt."""
    guests = scene.evening.guests
    found = guests.identify(stranger, seated)
    if found.candidates:
        scene.open(WhoIsThis, guests.as_new(stranger), found.candidates, seated, done)
    else:
        done(found.person)


def typed_over(offered: Person, name: str) -> Person:
    """A stranger of this name, in the look that was offered."""
    return offered if name == offered.name else replace(offered, name=name, is_stock=False, id=new_id())


def ask_who_joins(
    scene: Scene,
    done: Callable[[Person], object],
    typed: Intent | None = None,
    many: Callable[[Intent], object] | None = None,
) -> None:
    offered = scene.evening.guests.stranger()

    def named(name: str) -> None:
        identify(scene, typed_over(offered, name), done, scene.evening.guests.seated)

    scene.open(NameEntry, _("Who is joining?"), offered.name, named, typed, many)


def rename(scene: Scene, person: Person, typed: Intent | None = None) -> None:
    """For someone at the table, alone or in a team."""

    def named(name: str) -> None:
        if name == person.name:
            return
        renaming = Renaming(scene.evening, person, name)
        if renaming.needs_asking:
            scene.open(SamePerson, renaming, partial(answered, renaming))
        else:
            answered(renaming, True)

    def answered(renaming: Renaming, same_person: bool) -> None:
        finish = partial(renaming.finish, same_person)
        candidates = renaming.candidates(same_person)
        if candidates:
            scene.open(WhoIsThis, renaming.stranger, candidates, scene.evening.guests.seated, finish)
        else:
            finish()

    scene.open(NameEntry, _("Name"), person.name, named, typed)

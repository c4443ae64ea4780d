"""From a pasted list, or a dropped file, to its preview."""

from pathlib import Path

from game.storage.files import BadFile
from game.ui.input.intents import Do, Intent
from game.ui.shell import clipboard
from game.ui.shell.scene import Scene
from game.words.language import _


def preview_list(scene: Scene, intent: Intent) -> None:
    # The reader of lists takes several frames to load, and the pages that lead here are loaded during a game.
    from game.guest_lists import preview_file, preview_text

    from .guest_preview import GuestPreview

    dropped = intent.do is Do.DROP
    try:
        found = preview_file(Path(intent.text)) if dropped else preview_text(intent.text or clipboard.text())
    except BadFile as error:
        if dropped:
            words = _("{file} can’t be used as a guest list: {cause}.")
        else:
            words = _("The copied text can’t be used as a guest list: {cause}.")
        scene.tell(words.format(file=Path(intent.text).name, cause=error))
    else:
        scene.open(GuestPreview, found)

"""Opening the folder of saved pictures."""

from functools import partial
from itertools import chain

from game.storage.exports import pictures_folder
from game.ui.shell.folders import show_folder
from game.ui.shell.scene import Services


def show_pictures(services: Services) -> None:
    watching = show_folder(pictures_folder(services.folder), partial(services.notices.add, urgent=True))
    services.errand = chain(watching, services.errand or ())

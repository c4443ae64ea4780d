"""About, as a built program has it."""

import contextlib
from unittest.mock import patch


@contextlib.contextmanager
def as_if_built(licences):
    with (
        patch("game.ui.scenes.settings.about.is_built", return_value=True),
        patch("game.ui.scenes.settings.licences.carried", return_value=licences),
    ):
        yield

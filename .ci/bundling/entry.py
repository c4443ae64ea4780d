"""The first lines of a built program."""

import os
import sys

from game.cli.double_click import main

if sys.platform == "linux":
    # The system's own programs, such as its file manager, must not be given our libraries. Workers find them again.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

sys.exit(main())

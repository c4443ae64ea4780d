"""A screen of our own, for the tests and benchmarks that need a real window."""

import contextlib
import os
import subprocess


@contextlib.contextmanager
def xvfb(size=(1280, 720)):
    """Gives the environment in which a program opens its window there."""
    reader, writer = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writer),
        "-screen",
        "0",
        f"{size[0]}x{size[1]}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            display = ":" + pipe.readline().strip()
        yield os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    finally:
        server.terminate()
        server.wait()

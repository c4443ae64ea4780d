"""An X server of our own with a laptop's screen and a projector. Xvfb has only one output."""

import contextlib
import os
import subprocess

XORG = "/usr/lib/xorg/Xorg"
"""Not the wrapper on the path, which only a console's user may run."""
LAPTOP = (1024, 768)
PROJECTOR = (800, 600)
"""To the right of the laptop."""

_CONFIGURATION = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32000
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Virtual 2048 768
    EndSubSection
EndSection
"""


@contextlib.contextmanager
def two_displays(folder):
    """Gives the environment in which a program opens its window there."""
    (folder / "xorg.conf").write_text(_CONFIGURATION)
    reader, writer = os.pipe()
    command = [XORG, "-displayfd", str(writer), "-nolisten", "tcp", "-noreset"]
    command += ["-config", folder / "xorg.conf", "-logfile", folder / "xorg.log"]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            display = ":" + pipe.readline().strip()
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        for arguments in (
            "--output DUMMY0 --mode 1024x768 --primary",
            "--addmode DUMMY1 800x600",
            "--output DUMMY1 --mode 800x600 --right-of DUMMY0",
            "--query",  # the driver marks an output as connected only when it is asked
        ):
            subprocess.run(["xrandr", *arguments.split()], env=environment, check=True, stdout=subprocess.DEVNULL)
        yield environment
    finally:
        server.terminate()
        server.wait()

"""Giving back the memory of a scene that has gone."""

import contextlib
import gc
import sys


def sweep() -> None:
    # A table's pictures are large and sit in cycles, which Python would sweep up only games later.
    gc.collect()
    if sys.platform == "linux":
        import ctypes  # for start-up time

        # glibc keeps freed pictures for itself, tens of megabytes of them. Other C libraries have no such call.
        with contextlib.suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)

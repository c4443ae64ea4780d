"""Stands in for the speech library on a Mac. Each sentence goes into the file that HEARD names, as a line of JSON.

As on a Mac, only the first is heard unless the run loop is turned.
"""

import json
import os
import sys
import time
from pathlib import Path
from unittest.mock import patch

_REAL_RUN_LOOP = sys.platform == "darwin"
BackendId = {name: name for name in ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER")}
VOICES = [
    ("Majed", "ar-001"),
    ("Eddy (German (Germany))", "de-DE"),
    ("Anna", "de-DE"),
    ("Karen", "en-AU"),
    ("Flo", "en-GB"),
    ("Daniel (Enhanced)", "en-GB"),
    ("Albert", "en-US"),
    ("Mauvaises nouvelles", "en-US"),
    ("Samantha", "en-US"),
]


class PrismError(Exception):
    pass


class Context:
    def create(self, backend):
        if backend != "AV_SPEECH":
            raise ValueError("Invalid or unsupported backend")
        mac = Backend()
        if not _REAL_RUN_LOOP:
            patch("ctypes.c_void_p").start()
            patch("ctypes.CDLL").start().return_value.CFRunLoopRunInMode = lambda *_: mac.carry_on()
        return mac


class Backend:
    voices_count = len(VOICES)

    def __init__(self):
        self.volume = 0.5
        self._waiting = None
        self._has_spoken = False
        self.voice = [region for _, region in VOICES].index(os.environ.get("REGION", "en-US"))

    def get_voice_name(self, voice):
        return VOICES[voice][0]

    def get_voice_language(self, voice):
        return VOICES[voice][1]

    def speak(self, words, interrupt):
        if words == "raise":
            raise PrismError("the voice is hoarse")
        if words == "hang":
            time.sleep(600)
        self._waiting = [words, self.get_voice_name(self.voice), self.volume]
        if _REAL_RUN_LOOP or not self._has_spoken:
            self.carry_on()

    def carry_on(self):
        if self._waiting:
            with Path(os.environ["HEARD"]).open("a") as heard:
                heard.write(json.dumps(self._waiting) + "\n")
            self._waiting = None
            self._has_spoken = True

    def stop(self):
        self._waiting = None

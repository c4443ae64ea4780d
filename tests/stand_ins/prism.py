"""Stands in for the speech library on a Mac. Each sentence goes into the file that HEARD names, as a line of JSON."""

import json
import os
import time
from pathlib import Path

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
        return Backend()


class Backend:
    voices_count = len(VOICES)

    def __init__(self):
        self.volume = 0.5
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
        with Path(os.environ["HEARD"]).open("a") as heard:
            heard.write(json.dumps([words, self.get_voice_name(self.voice), self.volume]) + "\n")

    def stop(self):
        pass

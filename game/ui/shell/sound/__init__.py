"""Effects, voices and music. Without an audio device, or where a file is missing or damaged, silence."""

from .sounds import Sounds

__all__ = ["Sounds"]

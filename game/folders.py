"""Where the fonts, pictures, sounds and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Installed, the assets sit inside the package; in a clone they sit beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

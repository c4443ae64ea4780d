"""The native libraries that come inside wheels, mostly without their licences.

`notices` has a copy of each licence, from conda-forge's or Debian's package of the library.
"""

from typing import NamedTuple


class Library(NamedTuple):
    name: str
    kind: str
    files: str
    """Matches the start of the name of each file that is this library or has it inside, less any "lib"."""
    notices: str
    """The names of its files in `notices`, with spaces between."""
    credit: str = ""
    home: str = ""
    """Where its source is, if its licence promises that."""


_LGPL = "LGPL-2.1-or-later"
_BSD = "BSD-3-Clause"
_NANOSVG = "It draws SVG with Mikko Mononen's NanoSVG (Zlib)."
_FREETYPE = (
    "Portions of this software are copyright © The FreeType Project (www.freetype.org). "
    "All rights reserved. It is used under the FreeType License."
)
_JPEG = "This software is based in part on the work of the Independent JPEG Group."
LIBRARIES = (
    # In pygame-ce.
    Library("SDL", "Zlib", r"SDL2[-.]", "sdl"),
    Library("SDL_image", "Zlib", "SDL2_image", "sdl", _NANOSVG),
    Library("SDL_mixer", "Zlib", "SDL2_mixer", "sdl"),
    Library("SDL_ttf", "Zlib", "SDL2_ttf", "sdl"),
    Library("SDL_gfx", "Zlib", r"(gfxdraw|transform)\.", "sdl-gfx"),
    Library("ALSA", _LGPL, "asound", "lgpl-2.1", home="https://www.alsa-project.org"),
    Library("Brotli", "MIT", "brotli", "brotli"),
    Library("FLAC", _BSD, "FLAC", "flac"),
    Library("FluidSynth", _LGPL, "fluidsynth", "lgpl-2.1", home="https://www.fluidsynth.org"),
    Library("FreeType", "FTL", "freetype|SDL2_ttf", "freetype", _FREETYPE),
    Library("HarfBuzz", "MIT", "harfbuzz|SDL2_ttf", "harfbuzz"),
    Library("libjpeg", "IJG AND BSD-3-Clause AND Zlib", "jpeg", "libjpeg", _JPEG),
    Library("libpng", "libpng-2.0", "png", "libpng"),
    Library("libsndfile", _LGPL, "sndfile", "lgpl-2.1", home="https://github.com/libsndfile/libsndfile"),
    Library("libtiff", "libtiff", "tiff", "libtiff"),
    Library("libwebp", _BSD, "webp|sharpyuv", "libwebp"),
    Library("libxmp", f"MIT AND {_LGPL}", "xmp", "libxmp lgpl-2.1", home="https://github.com/libxmp/libxmp"),
    Library("mpg123", "LGPL-2.1-only", "mpg123", "lgpl-2.1", home="https://www.mpg123.de"),
    Library("Ogg", _BSD, "ogg", "ogg"),
    Library("Opus", _BSD, r"opus[-.]", "opus"),
    Library("opusfile", _BSD, "opusfile", "opusfile"),
    Library("PortMidi", "MIT", "portmidi", "portmidi"),
    Library("Vorbis", _BSD, "vorbis", "vorbis"),
    Library("WavPack", _BSD, "wavpack", "wavpack"),
    Library("libzlib", "Zlib", "png", "zlib"),
    Library("zlib-ng", "Zlib", r"z\..*zlib-ng", "zlib-ng"),
    # In prismatoid, on Linux.
    Library("GLib", _LGPL, r"g(lib|io|module|object)-", "lgpl-2.1", home="https://gitlab.gnome.org/GNOME/glib"),
    Library("glibmm", _LGPL, r"g(lib|io)mm-", "lgpl-2.1", home="https://gitlab.gnome.org/GNOME/glibmm"),
    Library("libffi", "MIT", "ffi", "libffi"),
    Library("libselinux", "Public domain", "selinux", "libselinux"),
    Library("libsigc++", "LGPL-3.0-or-later", "sigc", "lgpl-3 gpl-3", home="https://github.com/libsigcplusplus"),
    Library("PCRE2", _BSD, "pcre2", "pcre2"),
    Library("util-linux", _LGPL, "blkid|mount", "util-linux lgpl-2.1", home="https://github.com/util-linux"),
    # In Python.
    Library("mimalloc", "MIT", r"python3\.?\d+\.", "mimalloc"),
    Library("HACL*", "MIT", r"python3\.?\d+\.", "hacl"),
)
INSTALLER = Library("NSIS", "Zlib AND CPL-1.0 with an exception", "", "nsis")
WITH_THEIR_WHEEL = r"scipy_openblas|gfortran|quadmath|gcc_s|prism\."
"""The wheel's own licence has theirs."""
MICROSOFTS = r"msvcp140|vcruntime140"
"""numpy has a copy of the C++ library that comes with conda-forge's Python."""

"""The native libraries that come inside wheels, mostly without their licences.

Each takes its licence from conda-forge's package of it. Where there is none, or it lacks the real text, `notices` has
a copy of Debian's.
"""

from typing import NamedTuple


class Library(NamedTuple):
    name: str
    kind: str
    files: str
    """Matches the start of the name of each file that is this library or has it inside, less any "lib"."""
    package: str = ""
    notices: tuple[str, ...] = ()
    credit: str = ""


_LGPL = "LGPL-2.1-or-later"
_BSD = "BSD-3-Clause"
LIBRARIES = (
    # In pygame-ce. Later packages of SDL 2 are another library, which stands in for it.
    Library("SDL", "Zlib", r"SDL2[-.]", "sdl2<2.32.50"),
    Library(
        "SDL_image", "Zlib", "SDL2_image", "sdl2_image", credit="It draws SVG with Mikko Mononen's NanoSVG (Zlib)."
    ),
    Library("SDL_mixer", "Zlib", "SDL2_mixer", "sdl2_mixer"),
    Library("SDL_ttf", "Zlib", "SDL2_ttf", "sdl2_ttf"),
    Library("SDL_gfx", "Zlib", r"(gfxdraw|transform)\.", notices=("sdl-gfx",)),
    Library("ALSA", _LGPL, "asound", "alsa-lib"),
    Library("Brotli", "MIT", "brotli", "libbrotlicommon"),
    Library("FLAC", _BSD, "FLAC", "libflac"),
    Library("FluidSynth", _LGPL, "fluidsynth", "fluidsynth"),
    Library(
        "FreeType",
        "FTL OR GPL-2.0-only",
        "freetype|SDL2_ttf",
        "freetype",
        credit="Portions of this software are copyright © The FreeType Project (www.freetype.org). "
        "All rights reserved. It is used under the FreeType License.",
    ),
    Library("HarfBuzz", "MIT", "harfbuzz|SDL2_ttf", "harfbuzz"),
    Library(
        "libjpeg",
        "IJG AND BSD-3-Clause AND Zlib",
        "jpeg",
        "libjpeg-turbo",
        credit="This software is based in part on the work of the Independent JPEG Group.",
    ),
    Library("libpng", "libpng-2.0", "png", "libpng"),
    Library("libsndfile", _LGPL, "sndfile", "libsndfile"),
    Library("libtiff", "libtiff", "tiff", "libtiff"),
    Library("libwebp", _BSD, "webp|sharpyuv", "libwebp-base"),
    Library("libxmp", f"MIT AND {_LGPL}", "xmp", notices=("libxmp", "lgpl-2.1")),
    Library("mpg123", "LGPL-2.1-only", "mpg123", "mpg123"),
    Library("Ogg", _BSD, "ogg", "libogg"),
    Library("Opus", _BSD, r"opus[-.]", "libopus"),
    Library("opusfile", _BSD, "opusfile", "opusfile"),
    Library("PortMidi", "MIT", "portmidi", "portmidi"),
    Library("Vorbis", _BSD, "vorbis", "libvorbis"),
    Library("WavPack", _BSD, "wavpack", notices=("wavpack",)),
    Library("libzlib", "Zlib", "png", "libzlib"),
    Library("zlib-ng", "Zlib", r"z\..*zlib-ng", "zlib-ng"),
    # In prismatoid, on Linux.
    Library("GLib", _LGPL, r"g(lib|io|module|object)-", "libglib"),
    Library("glibmm", _LGPL, r"g(lib|io)mm-", "glibmm-2.68"),
    Library("libffi", "MIT", "ffi", "libffi"),
    Library("libselinux", "Public domain", "selinux", notices=("libselinux",)),
    Library("libsigc++", "LGPL-3.0-or-later", "sigc", "sigcpp-3.0", ("gpl-3",)),
    Library("PCRE2", _BSD, "pcre2", notices=("pcre2",)),
    Library("util-linux", _LGPL, "blkid|mount", notices=("util-linux", "lgpl-2.1")),
    # In Python.
    Library("mimalloc", "MIT", r"python3\.?\d+\.", "mimalloc"),
    Library("HACL*", "MIT", r"python3\.?\d+\.", notices=("hacl",)),
)
INSTALLER = Library("NSIS", "Zlib AND CPL-1.0 with an exception", "", notices=("nsis",))
WITH_THEIR_WHEEL = r"scipy_openblas|gfortran|quadmath|gcc_s|prism\."
"""The wheel's own licence has theirs."""
MICROSOFTS = r"msvcp140|vcruntime140"
"""numpy has a copy of the C++ library that comes with conda-forge's Python."""

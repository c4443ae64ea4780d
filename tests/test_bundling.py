"""The guards of `.ci/package` and `.ci/release`, on make-believe files. `.ci/package` itself tries the real ones."""

import hashlib
import importlib
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__

CI = Path(__file__).parents[1] / ".ci"
KINDS = ("setup.exe", "windows.zip", "macos-arm64.zip", "macos-x86_64.zip", "linux-x86_64.tar.gz")
DOWNLOADS = [f"DiceCircle-{__version__}-{kind}" for kind in KINDS]
TERMS = "Anyone may use this, as long as they say who made it. " * 10


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """Adds a file from a wheel to a bundle, and gives the licences that the bundle must carry."""
    monkeypatch.syspath_prepend(CI)
    licensing = importlib.import_module("bundling.licensing")
    packages = tmp_path / "packages"
    folder = tmp_path / "built"
    (folder / "_internal").mkdir(parents=True)
    runtime = SimpleNamespace(system="linux", folder=tmp_path, packages=packages, our_path=Path)
    files = []

    def wheel(name, file, kind, terms):
        about = packages / f"{name}-1.0.dist-info"
        about.mkdir(parents=True)
        (about / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\nLicense-Expression: {kind}\n")
        (about / "LICENSE").write_text(terms)
        (about / "RECORD").write_text(f"{about.name}/LICENSE,,\n{file},,\n")
        (packages / file).touch()

    def add(file, owner=None, kind="MIT", terms=TERMS):
        if owner:
            wheel(owner, file, kind, terms)
        (folder / "_internal" / file).touch()
        files.append([file, str(packages / file), "BINARY"])
        sources = {"files": files, "modules": []}
        try:
            return {licence.name: licence for licence in licensing.gather(runtime, folder, sources)}
        except licensing.Stop as stop:
            return str(stop)

    wheel("pyinstaller", "loader.py", "GPL-2.0", TERMS)
    return add


def test_a_library_inside_a_wheel_brings_its_own_licence_and_the_lgpl_its_duties(bundle):
    found = bundle("libwavpack-1.dll", "felt", kind="LGPL-2.1")
    assert set(found) == {"felt", "FluidR3", "Nunito", "pyinstaller", "WavPack"}
    assert "Frank Wen" in found["FluidR3"].text and "Permission is hereby granted" in found["FluidR3"].text
    assert "David Bryant" in found["WavPack"].text
    assert "You may replace" in found["felt"].text and TERMS.strip() in found["felt"].text


def test_a_library_that_is_not_listed_stops_the_build(bundle):
    assert "libnew-2.dll is a library that" in bundle("libnew-2.dll", "felt")


def test_a_file_of_no_package_stops_the_build(bundle):
    assert "belongs to no known package" in bundle("stray.dat")


def test_a_package_without_its_licence_stops_the_build(bundle):
    assert "felt is bundled, and its licence was not found" in bundle("felt.dat", "felt", terms="See the website.")


def test_every_listed_library_has_its_licence_and_under_the_lgpl_its_source(monkeypatch):
    monkeypatch.syspath_prepend(CI)
    for library in importlib.import_module("bundling.libraries").LIBRARIES:
        assert all((CI / "bundling" / "notices" / f"{name}.txt").is_file() for name in library.notices.split())
        assert bool(library.home) == ("LGPL" in library.kind), library.name


@pytest.fixture
def release(tmp_path):
    """Runs it on a folder of downloads, with a `gh` that only prints what it was asked."""
    if sys.platform != "linux":
        pytest.skip("a release is drafted on Linux")
    (tmp_path / "gh").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    (tmp_path / "gh").chmod(0o755)
    for name in DOWNLOADS:
        (tmp_path / name).write_text(name)
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    return lambda *words: subprocess.run([CI / "release", *words], env=environment, capture_output=True, text=True)


def test_a_release_is_a_draft_with_every_download_and_its_checksum(release, tmp_path):
    asked = release(f"v{__version__}", tmp_path).stdout.splitlines()
    assert asked[:3] == ["release", "create", f"v{__version__}"] and "--draft" in asked
    assert asked[-6:] == [*DOWNLOADS, "SHA256SUMS"]
    sums = [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in DOWNLOADS]
    assert (tmp_path / "SHA256SUMS").read_text().splitlines() == sums


def test_a_tag_that_is_not_the_version_is_refused_before_anything_is_built(release):
    assert release(f"v{__version__}").returncode == 0
    refused = release("v0.0.1")
    assert refused.returncode and "v0.0.1" in refused.stderr and f"Tag v{__version__}" in refused.stderr


def test_there_is_no_release_while_a_download_is_missing(release, tmp_path):
    (tmp_path / DOWNLOADS[3]).unlink()
    refused = release(f"v{__version__}", tmp_path)
    assert refused.returncode and not refused.stdout and f"{DOWNLOADS[3]} is missing" in refused.stderr

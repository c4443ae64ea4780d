"""The guards of `.ci/package`, on a make-believe bundle. The command itself tries the real one."""

import importlib
from pathlib import Path
from types import SimpleNamespace

import pytest

TERMS = "Anyone may use this, as long as they say who made it. " * 10


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """Adds a file from a wheel to a bundle, and gives the licences that the bundle must carry."""
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / ".ci")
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

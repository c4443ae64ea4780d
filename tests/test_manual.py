"""The manual's links lead somewhere, and its reference leaves nothing out."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from game import rules
from game.cli import flags
from game.storage.settings import Settings

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative one, as a file and an anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def options(parser):
    for action in parser._actions:
        yield from (option for option in action.option_strings if option.startswith("--"))
        if action.dest == "command":
            for name, command in action.choices.items():
                yield name
                yield from options(command)


def test_every_link_and_picture_is_there():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links(page)
        if not target.is_file() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(DOCS.glob("*.md")) <= {target for target, _ in links(ROOT / "README.md")}
    pictures = {*DOCS.glob("pictures/*.png"), *DOCS.glob("pictures/*.gif")}
    assert pictures <= {target for page in PAGES for target, _ in links(page)}


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("settings.md", [field.name for field in fields(Settings)]),
        ("command-line.md", [*options(flags.parser()), *rules.__all__]),
    ],
)
def test_the_reference_names_them_all(page, names):
    code = " ".join(re.findall(r"`+([^`]+)`+", (DOCS / page).read_text(encoding="utf-8")))
    assert not set(names) - set(re.findall(r"[\w-]+", code))

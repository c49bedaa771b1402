"""The manual's links, pictures and version."""

import re
from pathlib import Path

import pytest

from travelkit import __version__

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def links(page):
    """The file and the heading of each link within the project."""
    addresses = re.findall(r"\]\((?!https?:)(.*?)\)", re.sub(r"`.*?`", "", prose(page)))
    parts = [address.partition("#") for address in addresses]
    return [((page.parent / file).resolve() if file else page, heading) for file, _, heading in parts]


def headings(page):
    titles = re.findall(r"(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, heading in links(page):
        assert file.exists()
        assert not heading or heading in headings(file)


def test_the_readme_leads_to_every_page_and_shows_every_picture():
    linked = {file for file, _ in links(ROOT / "README.md")}
    assert {*PAGES[1:], *ROOT.glob("docs/images/*.png")} <= linked


def test_the_changelog_starts_with_this_version():
    assert re.findall(r"(?m)^## (.*)", prose(ROOT / "CHANGELOG.md"))[0] == __version__

"""Finds a region's Markdown pages, in pages/ and the folders inside it, and gives each its address."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

from travelkit.problems import Location
from travelkit.reading.folder import RegionFolder
from travelkit.reading.names import fold, slug
from travelkit.reading.nodes import Scalar, tidy
from travelkit.reading.report import Mistake, Report
from travelkit.reading.sources import visible_files, visible_folders
from travelkit.region.text import Address
from travelkit.windows import is_device

MOST_PAGES = 500
PAGE_SUFFIXES = (".md", ".markdown")


@dataclass(frozen=True)
class PageFile:
    """A Markdown page that has been found, and is yet to be read."""

    path: Path
    slug: str
    for_players: bool

    def address(self, heading: str) -> Address:
        return Address(f"pages/{self.slug}.html", slug(heading))


def find_pages(folder: RegionFolder, report: Report) -> list[PageFile]:
    """The players' pages come first and take their slugs first, so that no GM page can change one."""
    pages: dict[Path, PageFile] = {}
    slugs: set[str] = set()
    for name, for_players in (("pages/players", True), ("pages", False)):
        start = Location(str(folder.path / name))
        with report.catching():
            top = folder.subfolder(Scalar(name, start))
            for path in islice(_files_within(top, report), 2 * MOST_PAGES) if top else ():
                if path not in pages:
                    pages[path] = PageFile(path, _free_slug(path, slugs), for_players)
            if len(pages) > MOST_PAGES:
                raise Mistake(start, f"the region is over the limit of {MOST_PAGES} pages")
    for page in pages.values():
        if not page.for_players and re.match("players?$|forplayers", fold(page.path.parent.name)):
            message = "only the GM sees this page; the players' pages go in pages/players"
            report.warn(Location(str(page.path)), message)
    return list(pages.values())


def _files_within(top: Path, report: Report) -> Iterator[Path]:
    """Those nearest the top come first, so that a page put in a folder never takes another's address."""
    folders = [top]
    for folder in folders:
        yield from visible_files(folder, PAGE_SUFFIXES)
        for inner in visible_folders(folder):
            if not inner.is_symlink():
                folders.append(inner)
            elif fold(inner.name) != "players":
                message = "this is a link to a folder, and is not read; copy its pages here"
                report.warn(Location(str(inner)), message)


def _free_slug(path: Path, taken: set[str]) -> str:
    stem = slug(tidy(path.stem)) or "page"
    slugs = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    free = next(name for name in slugs if name not in taken and not is_device(name))
    taken.add(free)
    return free

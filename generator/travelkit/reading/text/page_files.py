"""Finds a region's Markdown pages, in pages/ and the folders inside it, and gives each its address."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

from travelkit.problems import Location
from travelkit.reading.folder import RegionFolder
from travelkit.reading.located import MOST_PROBLEMS, Mistake, Report, Scalar, quoted, tidy
from travelkit.reading.names import fold, slug
from travelkit.reading.sources import visible_files, visible_folders
from travelkit.reading.text.hidden import front_matter
from travelkit.reading.text.leaks import is_private_name, private_settings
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
    kept_back_by: str = ""  # the front matter that makes a page in pages/players the GM's

    def address(self, heading: str) -> Address:
        return Address(f"pages/{self.slug}.html", slug(heading))


def find_pages(folder: RegionFolder, report: Report) -> list[PageFile]:
    """The players' pages come first and take their slugs first, so that no GM page can change one."""
    pages: dict[Path, PageFile] = {}
    slugs: set[str] = set()
    kept_back: dict[Path, str] = {}
    for name, for_players in (("pages/players", True), ("pages", False)):
        start = Location(str(folder.path / name))
        with report.catching():
            if not (top := folder.subfolder(Scalar(name, start))):
                continue
            for path in islice(_files_within(top, report), 2 * MOST_PAGES):
                if for_players and (mark := _private_mark(path, top, folder, report)):
                    kept_back[path] = mark
                elif path not in pages:
                    pages[path] = PageFile(
                        path, _free_slug(path, slugs), for_players, kept_back.get(path, "")
                    )
            if len(pages) > MOST_PAGES:
                raise Mistake(start, f"the region is over the limit of {MOST_PAGES} pages")
    for page in pages.values():
        is_astray = not page.for_players and not page.kept_back_by
        if is_astray and re.match("players?$|forplayers", fold(page.path.parent.name)):
            message = "only the GM sees this page; the players' pages go in pages/players"
            report.warn(Location(str(page.path)), message)
    return list(pages.values())


def _private_mark(path: Path, top: Path, folder: RegionFolder, report: Report) -> str:
    """What keeps this page of pages/players from the players, if anything does. Asks if that is in doubt."""
    with report.catching():
        text = folder.text(path)
        matter = front_matter(Scalar(text.replace("\u00a0", " "), text.where))
        settings = list(islice(private_settings(matter), MOST_PROBLEMS))
        if not settings:
            _check_names(path, top)
            return ""
        typed, is_certain = max(settings, key=lambda setting: setting.is_certain)
        if not is_certain:
            advice = "write publish: false to keep the page from them, or take this out to show it"
            message = f"{quoted(typed)} leaves it unclear whether the players may see this page; {advice}"
            report.error(typed.where, message)
        elif re.search(r"(?m)^\W*cascade\b", matter):
            advice = "move the folder out of pages/players, or take cascade out and mark each page"
            report.error(typed.where, f"{quoted(typed)} hides only this page, and not its folder; {advice}")
        report.remark(typed.where, f"only the GM sees this page, because of {quoted(typed)}")
        return typed
    return ""


def _check_names(path: Path, top: Path) -> None:
    place = top
    for part in path.relative_to(top).parts:
        place /= part
        if is_private_name(tidy(path.stem if place == path else part)):
            raise Mistake(
                Location(str(place)),
                f"the name {quoted(part)} seems to mark a secret or a draft, but the players see all that is "
                "in pages/players; move it up into pages or, if it is for the players, rename it",
            )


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

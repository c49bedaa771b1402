"""A region's pages, and where the links and images in its text lead."""

import posixpath
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from travelkit.problems import Location
from travelkit.reading.folder import RegionFolder
from travelkit.reading.names import fold, slug, suggestion
from travelkit.reading.nodes import Scalar, tidy
from travelkit.reading.report import Mistake, Report, quoted
from travelkit.reading.sources import visible_files
from travelkit.reading.text.images import image_address
from travelkit.region.text import Address

MOST_PAGES = 500
_ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")
_ON_THE_WEB = re.compile(r"(?i)https?://|mailto:")
# Windows keeps these for devices, whatever follows them.
_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


@dataclass(frozen=True)
class PageFile:
    path: Path
    slug: str
    for_players: bool

    def address(self, fragment: str) -> Address:
        return Address(f"pages/{self.slug}.html", slug(fragment))


class LinkResolver:
    def __init__(self, folder: RegionFolder, report: Report) -> None:
        self._folder = folder
        self._report = report
        self.pages: list[PageFile] = []
        # The players' pages take their slugs first, so that no GM page can change one.
        for name, for_players in (("pages/players", True), ("pages", False)):
            with report.catching():
                self._add_pages(name, for_players)
        self._by_path = {self._key(page.path): page for page in self.pages}

    def _add_pages(self, name: str, for_players: bool) -> None:
        start = Location(str(self._folder.path / name))
        folder = self._folder.subfolder(Scalar(name, start))
        paths = visible_files(folder, (".md", ".markdown")) if folder else ()
        if len(paths) + len(self.pages) > MOST_PAGES:
            raise Mistake(start, f"the region is over the limit of {MOST_PAGES} pages")
        for inner in sorted(folder.glob("*/*.md")) if folder else ():
            if inner.parent.name[0] != "." and (for_players or fold(inner.parent.name) != "players"):
                advice = "move it to pages, or to pages/players for the players"
                self._report.warn(
                    Location(str(inner)), f"this page is in a folder that is not read; {advice}"
                )
        taken = {page.slug for page in self.pages}
        for path in paths:
            stem = slug(tidy(path.stem)) or "page"
            slugs = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
            free = next(name for name in slugs if name not in taken and not _DEVICES.fullmatch(name))
            taken.add(free)
            self.pages.append(PageFile(path, free, for_players))

    def _key(self, path: Path) -> str:
        return tidy(path.relative_to(self._folder.path).as_posix()).casefold()

    def link(self, typed: Scalar, page: PageFile | None, public: bool) -> Address | str | None:
        if _ON_THE_WEB.match(typed):
            return str(typed)
        path, _, fragment = (tidy(unquote(typed))).replace("\\", "/").partition("#")
        if page and not path:
            return page.address(fragment)
        if not _ELSEWHERE.match(typed) and (target := self._page_at(path.casefold(), page, public)):
            if public and not target.for_players:
                advice = "take the link out, or move the page to pages/players"
                raise Mistake(
                    typed.where, f"the players see this, and {quoted(typed)} is a GM's page; {advice}"
                )
            return target.address(fragment)
        if not _ELSEWHERE.match(typed) and path.lower().endswith(".md"):
            advice = suggestion(
                path, (known.path.name for known in self.pages), "put it in pages or pages/players"
            )
            raise Mistake(typed.where, f"there is no page {quoted(path)}; {advice}")
        self._report.warn(
            typed.where, f"dropped the link to {quoted(typed)}; link to a page or to https://..."
        )
        return None

    def _page_at(self, path: str, page: PageFile | None, public: bool) -> PageFile | None:
        starts = [self._key(page.path.parent)] if page else []
        keys = [
            posixpath.normpath(posixpath.join(start, path.lstrip("/") + suffix))
            for start in (*starts, "", "pages", "pages/players")
            for suffix in ("", ".md")
        ]
        found = [self._by_path[key] for key in keys if key in self._by_path]
        return min(found, key=lambda target: public and not target.for_players, default=None)

    def image(self, typed: Scalar, page: PageFile | None) -> Address:
        if _ELSEWHERE.match(typed):
            advice = "a kit asks nothing of the network, so save it in the region's folder"
            raise Mistake(typed.where, f"the image {quoted(typed)} is not a file of the region; {advice}")
        name = Scalar(unquote(typed), typed.where)
        try:
            path = self._folder.find(name, page.path.parent if page else None)
        except Mistake as beside_the_page:
            try:
                path = self._folder.find(name)
            except Mistake:
                raise beside_the_page from None
        return image_address(self._folder.bytes(path, typed.where), typed)

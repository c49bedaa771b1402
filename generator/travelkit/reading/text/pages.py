"""The Markdown files in pages/ and pages/players/."""

import re

from markupsafe import Markup

from travelkit.lists import natural_order
from travelkit.reading.folder import RegionFolder
from travelkit.reading.names import name_from
from travelkit.reading.nodes import tidy
from travelkit.reading.report import Report
from travelkit.reading.text.links import LinkResolver
from travelkit.reading.text.page_files import PageFile
from travelkit.reading.text.parser import TextParser
from travelkit.region.model import Page
from travelkit.region.text import Text


def read_pages(
    links: LinkResolver, parser: TextParser, folder: RegionFolder, report: Report
) -> tuple[Page, ...]:
    pages = []
    for file in sorted(links.pages, key=_reading_order):
        with report.catching():
            text = parser.page(folder.text(file.path), file)
            links.anchors[file] = re.findall(r'<(?:h\d|li) id="([^"]*)"', text.html())
            title, body = _title_and_body(text)
            pages.append(Page(file.slug, title or name_from(tidy(file.path.stem)), body, file.for_players))
    return tuple(pages)


def _reading_order(file: PageFile) -> tuple[bool, int, list[list[tuple[str, int]]]]:
    """The players' pages come first, and those in a folder after those beside it."""
    names = file.path.with_suffix("").parts
    return not file.for_players, len(names), [natural_order(name) for name in names]


def _title_and_body(text: Text) -> tuple[str, Text]:
    if text and isinstance(text.parts[0], Markup) and re.match("<h1[ >]", text.parts[0]):
        for n, part in enumerate(text.parts):
            if isinstance(part, Markup) and "</h1>" in part:
                heading, _, rest = str(part).partition("</h1>")
                title = Text((*text.parts[:n], Markup(heading)))
                return str(title), Text(tuple(filter(None, (Markup(rest.lstrip()), *text.parts[n + 1 :]))))
    return "", text

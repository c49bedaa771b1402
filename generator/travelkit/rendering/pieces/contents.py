"""A piece's contents on a screen, read from its HTML so that a theme's own headings are listed too."""

import re
from dataclasses import dataclass, field

from markupsafe import Markup

# A heading may have the id itself, or start a section that has it.
_HEADING = (
    r'(?:<h2\b[^>]*? id="(?P<own>[^"]+)"[^>]*>|<\w+\b[^>]*? id="(?P<section>[^"]+)"[^>]*>\s*<h2\b[^>]*>)'
)
_LISTED = re.compile(
    rf"{_HEADING}(?P<title>.*?)</h2>" r'|<\w+\b[^>]*? id="(?P<id>[^"]+)" data-day="(?P<day>\d+)"',
    re.DOTALL,
)
_NOT_TITLE = re.compile(r'<svg\b.*?</svg>|<span class="aside">.*', re.DOTALL)


@dataclass
class ListedHeading:
    id: str = ""
    title: str = ""
    days: dict[str, str] = field(default_factory=dict)  # each day's number, by its id


def contents_of(html: str) -> list[ListedHeading]:
    """Each <h2> with an id, and under it whatever has `data-day` straight after its id."""
    headings = [ListedHeading()]
    for found in _LISTED.finditer(html):
        if found["day"]:
            headings[-1].days[_plain(found["id"])] = found["day"]
        else:
            title = _NOT_TITLE.sub("", found["title"])
            headings.append(ListedHeading(_plain(found["own"] or found["section"]), _plain(title)))
    return [heading for heading in headings if heading != ListedHeading()]


def _plain(html: str) -> str:
    return Markup(html).striptags()

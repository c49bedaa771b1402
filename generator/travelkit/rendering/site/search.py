"""The search index: the words of each page as it was rendered, cut at its headings."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import TypedDict
from urllib.parse import quote

from markupsafe import Markup

from travelkit.region.model import Region

# A script rather than data, because a page opened from a folder may not fetch.
INDEX_FILE = "search-index.js"

_DRAWING = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
_HEADING = re.compile(r"<h[1-3]\b([^>]*)>(.*?)</h[1-3]>", re.DOTALL)
_ID = re.compile(r'\bid="([^"]*)"')
_BLOCK_EDGE = re.compile(r"<(?:/(?:p|li|t[dh]|d[dt]|h\d|div|figcaption|caption)|br\b[^>]*)>")
_TAG = re.compile(r"<[^>]*>")


class Passage(TypedDict):
    address: str  # from the top of the site
    page: str
    heading: str
    text: str


def passages(html: str, address: str, page: str) -> Iterator[Passage]:
    main = html.partition("<main")[2].partition("</main>")[0]
    _, *parts = _HEADING.split(_DRAWING.sub("", main))
    for attributes, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        anchor = _ID.search(attributes)
        fragment = f"#{_words(anchor[1])}" if anchor else ""
        yield Passage(address=address + fragment, page=page, heading=_words(heading), text=_words(body))


def table_passages(region: Region) -> Iterator[Passage]:
    """For the GM's index: what can be met in each terrain and place, leading to the reference tables."""
    land, address = region.land, quote(f"{region.id}/tables.html")
    sources = [(t.name, (t.encounters, t.night_encounters, t.hazards)) for t in land.travelled]
    for name, tables in [*sources, *((place.name, (place.encounters,)) for place in land.places.values())]:
        if met := dict.fromkeys(str(thing.name) for table in tables if table for thing in table.odds):
            yield Passage(
                address=address, page=f"{region.name}: tables", heading=str(name), text="; ".join(met)
            )


def _words(html: str) -> str:
    return " ".join(Markup(_TAG.sub("", _BLOCK_EDGE.sub(" ", html))).unescape().split())


def index_script(found: Iterable[Passage]) -> bytes:
    data = ",\n".join(json.dumps(passage, ensure_ascii=False, sort_keys=True) for passage in found)
    # With no "<" left, the index is harmless even to a host that serves it as a page.
    return "const SEARCH_INDEX = [\n{}\n];\n".format(data.replace("<", "\\u003c")).encode()

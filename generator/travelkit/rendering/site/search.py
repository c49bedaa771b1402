"""The search index: the words of each page as it was rendered, cut wherever a link can land on a title."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from urllib.parse import quote

from markupsafe import Markup

from travelkit.rendering.documents import PIECES

# A script rather than data, because a page opened from a folder may not fetch.
INDEX_FILE = "search-index.js"
ANY_TITLE = r'h[1-4]|dt|th|\w+(?= class="name")'

# Of each piece that is searched: what a title is marked up as, and how much of what follows is read.
_PIECE_ENTRIES = {"tables": (ANY_TITLE, None), "journeys": ("h2", 300)}
_PIECE_WEIGHT = 0.9  # so that a place comes before its table

_UNREAD = re.compile(r"<(svg|nav|script|footer)\b.*?</\1>", re.DOTALL)
_ASIDE = re.compile(r'<small|<span class="aside"')
_BLOCK_EDGE = re.compile(r"<(?:/(?:p|li|t[dh]|d[dt]|h\d|div|span|figcaption|caption)|br\b[^>]*)>")
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class Passage:
    """One thing that the search can find."""

    address: str  # from the top of the site
    page: str
    heading: str
    text: str
    weight: float = 1  # less for what should come after the rule or the entry itself


def passages(
    html: str, path: str, page: str, weight: float = 1, titles: str = ANY_TITLE
) -> Iterator[Passage]:
    """One for the <h1>, and one for each element with an id that is a title or begins with one."""
    with_id = rf'<(?=\w[^>]*\sid="(?P<id>[^"]*)")(?:[^>]*>\s*<)*?(?P<tag>{titles})\b[^>]*>'
    html = _UNREAD.sub("", html)
    entries = list(re.finditer(rf"{with_id}|<h1\b[^>]*>", html))
    ends = [*(entry.start() for entry in entries), len(html)][1:]
    for entry, end in zip(entries, ends, strict=True):
        section = html[entry.end() : end]
        title = _ASIDE.split(section.partition(f"</{entry['tag'] or 'h1'}>")[0])[0]
        fragment = f"#{_words(entry['id'])}" if entry["id"] else ""
        text = _words(section[len(title) :])
        yield Passage(quote(path) + fragment, page, _words(title), text, weight if fragment else 1)


def piece_passages(region_id: str, files: Mapping[str, bytes]) -> Iterator[Passage]:
    """For the GM: each table, creature, hazard, weather and journey in the printed pieces' HTML."""
    for piece in PIECES:
        html = files.get(piece.path(region_id, "html"))
        if html and piece.name in _PIECE_ENTRIES:
            titles, length = _PIECE_ENTRIES[piece.name]
            path = f"{region_id}/{piece.name}.html"
            for passage in passages(html.decode(), path, piece.title, _PIECE_WEIGHT, titles):
                yield replace(passage, text=passage.text[:length])


def _words(html: str) -> str:
    return " ".join(Markup(_TAG.sub("", _BLOCK_EDGE.sub(" ", html))).unescape().split())


def index_script(found: Iterable[Passage]) -> bytes:
    data = ",\n".join(json.dumps(asdict(passage), ensure_ascii=False) for passage in found)
    # With no "<" left, the index is harmless even to a host that serves it as a page.
    return "const SEARCH_INDEX = [\n{}\n];\n".format(data.replace("<", "\\u003c")).encode()

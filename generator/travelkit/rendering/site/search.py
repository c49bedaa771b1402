"""The search index: the words of each page as it was rendered, cut wherever a link can land on a title."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from travelkit.rendering.documents import PIECES, Audience
from travelkit.words import Words

# A script rather than data, because a page opened from a folder may not fetch.
INDEX_FILE = "search-index.js"
MOST_RESULTS = 12
ANY_TITLE = r'h[1-4]|dt|th|\w+(?= class="(?:name|role)")'
# So that a rule comes before a line of the region's numbers that has the same name.
_NAMED_RULE_WEIGHT = 1.5
# Each is a class in templates/static/vendor/snowball/. In any other language, a word is its own stem.
_STEMMERS = {"en": "English", "de": "German", "fr": "French"}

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
    known_as: tuple[str, ...] = ()  # what else a reader may call it


class _PieceReading(NamedTuple):
    """How a printed piece is read for the search."""

    weight: float
    titles: str = ANY_TITLE
    length: int | None = None  # of the text that is read under each title
    repeated: tuple[str, ...] = ()  # the starts of the ids of what the site's own pages have too


# A place comes before its table, and a rule before the handouts' short form of it.
_PIECE_READINGS = {
    "tables": _PieceReading(0.6),
    "journeys": _PieceReading(0.6, "h2", 300),
    "handouts": _PieceReading(0.3, repeated=("page-", "place-", "zone-", "terrain-")),
}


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


def piece_passages(
    audience: Audience, region_id: str, files: Mapping[str, bytes], words: Words
) -> Iterator[Passage]:
    """From the HTML of this audience's own printed pieces, and of no others."""
    for piece in PIECES:
        html = files.get(piece.path(region_id, "html"))
        reading = _PIECE_READINGS.get(piece.name)
        if html and reading and piece.audience is audience:
            path = f"{region_id}/{piece.name}.html"
            title = piece.title_in(words)
            for passage in passages(html.decode(), path, title, reading.weight, reading.titles):
                if not passage.address.partition("#")[2].startswith(reading.repeated):
                    yield replace(passage, text=passage.text[: reading.length])


def with_other_names(rule: Passage, words: Words) -> Passage:
    """A passage of a page on the rules, with what else players call it."""
    id = "known-as-" + rule.address.rpartition("/")[2].replace(".html#", "-")
    if not words.has(id):
        return rule
    names = tuple(name.strip() for name in words.plain(id).split(","))
    return replace(rule, known_as=names, weight=rule.weight * _NAMED_RULE_WEIGHT)


def _words(html: str) -> str:
    return " ".join(Markup(_TAG.sub("", _BLOCK_EDGE.sub(" ", html))).unescape().split())


def index_script(found: Iterable[Passage], words: Words) -> bytes:
    index = ",\n".join(json.dumps(asdict(passage), ensure_ascii=False) for passage in found)
    language = json.dumps(_language(words), ensure_ascii=False)
    script = f"const SEARCH_WORDS = {language};\nconst SEARCH_INDEX = [\n{index}\n];\n"
    # With no "<" left, the index is harmless even to a host that serves it as a page.
    return script.replace("<", "\\u003c").encode()


def _language(words: Words) -> dict[str, object]:
    """All that search.js knows of the site's language. It fills in the blanks between braces."""
    blanks = {name: f"{{{name}}}" for name in ("number", "typed", "instead")}
    return {
        "stemmer": _STEMMERS.get(words.locale.language),
        "plural_endings": [pair.split(":") for pair in words.plain("search-plural-endings").split()],
        "common": [words.plain(f"search-{kind}-words").split() for kind in ("grammar", "rule")],
        # One for each number of results that can be shown, so that the script needs no rule for plurals.
        "counts": [words.plain("search-results", count=count) for count in range(MOST_RESULTS + 1)],
        "sentences": {
            name: words.plain(f"search-{name}", shown=MOST_RESULTS, **blanks)
            for name in ("best", "corrected", "begun", "some-words")
        },
    }

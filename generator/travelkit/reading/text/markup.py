"""Markdown to safe HTML. Each token, link and image leaves a numbered slot, so nothing is scanned twice."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from xml.etree.ElementTree import Element

import nh3
from markdown import Markdown
from markdown.extensions.tables import TableExtension
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup, escape

from travelkit.reading.format.values import LONGEST_TEXT
from travelkit.reading.located import UNPRINTABLE, Mistake, Report, Scalar
from travelkit.reading.names import slug
from travelkit.reading.text.markdown_dialect import CLASSES, WIKI, MarkdownDialect, add_extras
from travelkit.reading.text.tokens import TOKEN
from travelkit.region.text import Address, Part, Text

DEEPEST_MARKUP = 25

# Between two non-characters, which `tidy` keeps out of everything that is read.
_SLOT = re.compile("\ufdd0([0-9]+)\ufdd1")
_MARKUP = re.compile(r"[*_`\[\\^]|~~|==|<[a-zA-Z]+:|&#?\w+;")
_BLOCK_MARKS = ("indent", "code", "hashheader", "setextheader", "hr", "olist", "ulist", "quote", "reference")
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_TAGS = {"a", "em", "strong", "code", "img", "br", "p", "pre", "blockquote", "hr", "ul", "ol", "li"}
_EXTRA_TAGS = {"del", "mark", "sup", "div"}
_TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}
_ATTRIBUTES = {"a": {"href", "title"}, "img": {"src", "alt", "title"}, "ol": {"start"}, "li": {"id"}}
_CLEANER = nh3.Cleaner(
    allowed_classes=CLASSES,
    tags=_TAGS | _EXTRA_TAGS | _TABLE_TAGS | _HEADINGS,
    attributes=_ATTRIBUTES | {"th": {"align"}, "td": {"align"}} | {tag: {"id"} for tag in _HEADINGS},
    url_schemes={"http", "https", "mailto"},
)

# Markdown slows down sharply on long runs of marks, so there is only so much that it is given.
MOST_TEXT = 2_000_000
MOST_MARKS = 150_000
MOST_LINES = 5000
MOST_MARKS_IN_PARAGRAPH = 500  # each row of a list or a table is a paragraph

_PARAGRAPH_BREAK = re.compile(r"\n(?=[ \t]*+(?:\n|[|#]|[-*+] |\d+\. ))")
_MARK = re.compile(r"[*_`\[(<>|\\$\n]|~~|==|[dDwWkK][\d%]|://|www\.")


@dataclass(frozen=True)
class TextHandlers:
    """What to put in place of each token, link and image. The last two are told if it is a wikilink."""

    token: Callable[[re.Match[str]], list[Part]]
    link: Callable[[str, bool], Address | str | None]  # None keeps the link's words alone
    image: Callable[[str, bool], Address | None]
    anchors: bool = False  # headings and footnotes get ids, which only a page of its own can keep unique


class _Slots:
    """Holds the parts that stand outside the HTML while it is converted and cleaned."""

    def __init__(self, handlers: TextHandlers) -> None:
        self.handlers = handlers
        self._held: list[tuple[str, list[Part]]] = []

    def hold(self, typed: str, parts: list[Part]) -> str:
        self._held.append((typed, parts))
        return f"\ufdd0{len(self._held) - 1}\ufdd1"

    def hold_token(self, token: re.Match[str]) -> str:
        return self.hold(token[0], self.handlers.token(token))

    def as_typed(self, text: str) -> str:
        return _SLOT.sub(lambda slot: self._held[int(slot[1])][0], text)

    def filled(self, safe: str) -> Text:
        pieces: list[Part] = []
        for n, piece in enumerate(_SLOT.split(safe)):
            pieces += self._held[int(piece)][1] if n % 2 else [Markup(piece)]
        parts: list[Part] = []
        for is_markup, group in groupby(filter(None, pieces), lambda part: isinstance(part, Markup)):
            run = list(group)
            parts += [Markup("".join(map(str, run)))] if is_markup else run
        return Text(tuple(parts))


class _Converter(Markdown):
    slots: _Slots


class _Tokens(InlineProcessor):
    md: _Converter

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        # An address may run up against Markdown's own placeholder for an escape or a link.
        token = TOKEN.match(m[0].partition("\x02")[0]) if m["address"] else m
        if token is None:
            return m[0], m.start(), m.end()
        return self.md.slots.hold_token(token), m.start(), m.start() + len(token[0])


class _Addresses(Treeprocessor):
    md: _Converter

    def run(self, root: Element) -> None:
        level = [root]
        for _ in range(DEEPEST_MARKUP):
            level = [child for element in level for child in element]
        if level:
            raise RecursionError  # as a page's layout would, later on
        slots = self.md.slots
        anchors = dict[str, int]()
        for element in root.iter():
            if not slots.handlers.anchors and (element.get("id") or element.get("class") == "footnote-ref"):
                element.attrib.clear()
                element.tag = "span" if element.tag == "a" else element.tag
            elif element.tag in ("a", "img"):
                self._address(element, "href" if element.tag == "a" else "src")
            elif element.tag in _HEADINGS and slots.handlers.anchors:
                anchor = slug(slots.as_typed(_unstashed("".join(element.itertext())))) or "section"
                repeats = anchors[anchor] = anchors.get(anchor, -1) + 1
                element.set("id", f"{anchor}-{repeats}" if repeats else anchor)

    def _address(self, element: Element, attribute: str) -> None:
        slots = self.md.slots
        element.attrib = {name: slots.as_typed(text) for name, text in element.attrib.items()}
        typed = element.attrib.pop(attribute, "")
        handler = slots.handlers.link if attribute == "href" else slots.handlers.image
        address = handler(typed, WIKI in element.attrib)
        if address is None:
            element.tag = "span"  # which the cleaner takes out, leaving its words
        else:
            element.set(attribute, address if isinstance(address, str) else slots.hold(typed, [address]))


def _unstashed(text: str) -> str:
    return re.sub("\x02[^\x03]*\x03", "", text)


@cache
def _converter(block: bool) -> _Converter:
    tables = TableExtension(use_align_attribute=True)
    converter = _Converter(extensions=[tables, "fenced_code", "sane_lists"] if block else [])
    converter.preprocessors.deregister("html_block")
    for pattern in ("html", "automail"):
        converter.inlinePatterns.deregister(pattern)
    if not block:
        for name in _BLOCK_MARKS:
            converter.parser.blockprocessors.deregister(name)
    else:
        # After fenced code has been set aside.
        converter.preprocessors.register(MarkdownDialect(converter), "dialect", 20)
    add_extras(converter, block)
    converter.ESCAPED_CHARS.append("$")
    # After code, escapes and links have been set aside; before emphasis can take the * of 2d6*10.
    converter.inlinePatterns.register(_Tokens(TOKEN.pattern, converter), "tokens", 75)
    converter.treeprocessors.register(_Addresses(converter), "addresses", -10)
    return converter


def to_text(source: str, block: bool, handlers: TextHandlers) -> Text:
    """`block` allows paragraphs, headings, lists and tables. Without it, the text is one line."""
    slots = _Slots(handlers)
    source = source.strip("\n").rstrip() if block else " ".join(source.split())
    if not _MARKUP.search(source) and (not block or (source[:1].isalpha() and "\n" not in source)):
        safe = str(escape(TOKEN.sub(slots.hold_token, source)))
        return slots.filled(f"<p>{safe}</p>" if block else safe)
    converter = _converter(block)
    converter.slots = slots
    try:
        converted = converter.reset().convert(source)
    except BaseException:
        _converter.cache_clear()  # its parser has been left part of the way through
        raise
    safe = _CLEANER.clean(re.sub(r"&#\w*;?", _printable_entity, converted))
    return slots.filled(safe if block else safe.removeprefix("<p>").removesuffix("</p>"))


def _printable_entity(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0]) if len(entity[0]) < 12 else ""
    return entity[0] if len(character) == 1 and not UNPRINTABLE.match(character) else "&amp;" + entity[0][1:]


class MarkupBudget:
    """Counts all of a region's text against the limits."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._characters = 0
        self._marks = 0

    def spend(self, shown: str, source: Scalar) -> None:
        self._characters += len(shown)
        if self._characters <= MOST_TEXT:
            self._marks += _marks(shown, source)
        if self._characters > MOST_TEXT or self._marks > MOST_MARKS:
            limit = f"the limit of {MOST_TEXT:,} characters or {MOST_MARKS:,} Markdown marks"
            raise self._report.refuse(source.where, f"the region's text and pages are over {limit}")


def _marks(shown: str, source: Scalar) -> int:
    if shown.count("\n") > MOST_LINES:
        raise Mistake(source.where, f"this is over the limit of {MOST_LINES:,} lines; split it into pages")
    # A table's short rows are filled out to the width of its header.
    total = sum(
        block.count("\n") * block.partition("\n")[0].count("|") for block in re.split(r"\n\s*\n", shown)
    )
    for paragraph in _PARAGRAPH_BREAK.split(shown):
        marks = len(_MARK.findall(paragraph))
        if marks > MOST_MARKS_IN_PARAGRAPH or len(paragraph) > LONGEST_TEXT:
            limit = f"the limit of {LONGEST_TEXT:,} characters or {MOST_MARKS_IN_PARAGRAPH} Markdown marks"
            where = source.place_of(paragraph.strip()[:80])
            raise Mistake(where, f"this paragraph is over {limit}; split it with a blank line")
        # Each mark may send Markdown looking through the rest of its paragraph.
        total += 1 + marks * (1 + len(paragraph) // 500)
    return total


def words_of_html(typed: str) -> str:
    """For text from another program. A blank line is left between its paragraphs."""
    spaced = re.sub(
        r"(?i)<(?:br|/?(?:p|div|li|tr|h\d))\b", r"\n\n\g<0>", re.sub(r"\s+|(?=<t[dh]\b)", " ", typed)
    )
    words = html.unescape(nh3.clean(spaced, tags=set(), clean_content_tags={"script", "style", "title"}))
    return re.sub(r" *\n\s*", "\n\n", words).strip()

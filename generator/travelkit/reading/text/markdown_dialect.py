"""Markdown as GitHub and Obsidian take it.

Its blocks are put the stricter way that Python-Markdown needs, and it gains wikilinks, strikethrough,
callouts and footnotes.
"""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions.footnotes import FootnoteExtension
from markdown.inlinepatterns import InlineProcessor, SimpleTagInlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from travelkit.reading.located import Scalar
from travelkit.reading.names import name_from, slug
from travelkit.reading.text.tokens import DICE

_ITEM = re.compile(r"( *)(?:[-*+]|(\d{1,9})\.) +\S")
# Possessive, or a long run of spaces takes quadratic time.
_TABLE_RULE = re.compile(r" *+\|? *+:?-+:? *+(?:\| *+:?-+:? *+)*\|? *+")
_HASHTAG = re.compile(r"^(?=#+[^#\s])")
_LEVEL = "    "
WIKILINK = r"\[\[([^\[\]]++(?:\[[^\[\]]*+\][^\[\]]*+)*+)\]\]"  # its words may have brackets of their own
CALLOUT = re.compile(r" {0,3}> ?\[!(?P<kind>[\w-]+)(?:\|[^\]\n]*)?\][+-]?")
_BLOCK_ID = re.compile(r"(?:^| )\^[A-Za-z0-9-]+ *$")
_INLINE_FOOTNOTE = re.compile(r"`[^`]*`|(?<![\\\[])\^\[((?:[^\[\]]|\[+[^\[\]]*\]+)++)\]")

_LAYOUT_SPACE = re.compile(r"(?m)^[ \u00a0>*+#\d.-]++|(?<=[:#|\]{<>])\u00a0++|\u00a0(?=[|#}]|$)")

WIKI = "data-wiki"  # the attribute that marks a link or an image as written in double brackets
CLASSES = {"div": {"callout", "footnotes"}, "p": {"callout-title"}}
_PICTURE = re.compile(r"(?i)\.(?:png|jpe?g|gif|webp|svg|bmp|avif)$")
_QUOTE_MARK = re.compile(r"^ {0,3}> ?")


def with_plain_spaces(text: Scalar) -> Scalar:
    """Text pasted from a web page has no-break spaces beside its marks, where Markdown needs plain ones."""
    plain = _LAYOUT_SPACE.sub(lambda found: found[0].replace("\u00a0", " "), text)
    return Scalar(plain, text.where, folded=text.folded)


class MarkdownDialect(Preprocessor):
    """A list, table or callout needs no blank line above, sub-lists take any indent, #tag is no heading."""

    def run(self, lines: list[str]) -> list[str]:
        tidied: list[str] = []
        indents: list[int] = []  # of each list that is open
        lines = _with_footnotes_at_the_end([_BLOCK_ID.sub("", _with_wikilinks_whole(line)) for line in lines])
        for line, below in zip(lines, [*lines[1:], ""], strict=True):
            after_text = bool(tidied and tidied[-1].strip())
            item = _ITEM.match(line)
            # A wrapped sentence may well start a line with "1887. ", but hardly with "1. ".
            if item and (
                indents or (len(item[1]) < len(_LEVEL) and (not after_text or item[2] in (None, "1")))
            ):
                if after_text and not indents:
                    tidied.append("")
                indents = [indent for indent in indents if indent < len(item[1])] + [len(item[1])]
                tidied.append(_LEVEL * (len(indents) - 1) + line.lstrip())
                continue
            if line.startswith("#") or (line[:1].strip() and not after_text):
                indents = []
            starts_table = "|" in below and "|" in line and _TABLE_RULE.fullmatch(below)
            if after_text and (starts_table or CALLOUT.match(line)):
                tidied.append("")
            tidied.append(_HASHTAG.sub(r"\\", line))
        return tidied


def _with_wikilinks_whole(line: str) -> str:
    """In a table's row, the bar of [[page|words]] would end the cell."""
    if "|" not in re.sub(WIKILINK, "", line):
        return line
    return re.sub(WIKILINK, lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line)


def _with_footnotes_at_the_end(lines: list[str]) -> list[str]:
    """Obsidian lets a footnote be written in place, ^[like this]."""
    notes: list[str] = []

    def moved(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]  # code
        label = f"[^inline-{len(notes)}]"
        notes.extend(["", f"{label}: {found[1]}"])
        return label

    return [_INLINE_FOOTNOTE.sub(moved, line) for line in lines] + notes


def add_extras(converter: Markdown, block: bool) -> None:
    """`block` is for full Markdown, as against the inline Markdown of a row or a name."""
    # After code has been set aside, and before a backslash can take the bar of [[page\|words]].
    converter.inlinePatterns.register(_Wikilinks(rf"(?<!\\)(!?){WIKILINK}"), "wikilink", 185)
    for tag, mark in (("del", "~"), ("mark", "=")):
        pattern = rf"(?<!{mark})({mark}{mark})([^\s{mark}](?:[^{mark}]*[^\s{mark}])?)\1"
        converter.inlinePatterns.register(SimpleTagInlineProcessor(pattern, tag), tag, 65)
    converter.ESCAPED_CHARS += ["~", "="]
    if block:
        converter.parser.blockprocessors.register(_Callouts(converter.parser), "callout", 95)
        converter.registerExtensions([FootnoteExtension(USE_DEFINITION_ORDER=False)], {})
        converter.treeprocessors.register(_PlainFootnotes(converter), "plain_footnotes", 5)


class _Wikilinks(InlineProcessor):
    """[[page#heading|words]] and ![[picture.png|words]]."""

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element | None, int | None, int | None]:  # type: ignore[override]
        target, *labels = (part.strip() for part in re.split(r"\\?\|", " ".join(m[2].split())))
        if re.fullmatch(DICE, target):
            return None, None, None  # a virtual tabletop's way to write a roll
        if m[1] and _PICTURE.search(target):
            words = [label for label in labels if not re.fullmatch(r"[\dx]+", label)]  # the rest are sizes
            element = Element("img", {"src": target, "alt": " ".join(words), WIKI: ""})
        else:
            element = Element("a", {"href": target, WIKI: ""})
            page, _, heading = target.partition("#^")[0].partition("#")
            element.text = " ".join(labels) or heading or page.rpartition("/")[2]
        return element, m.start(), m.end()


class _Callouts(BlockProcessor):
    """A quotation that opens with a kind and a title, as in "> [!warning] Thin ice"."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(CALLOUT.match(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        first, *lines = blocks.pop(0).split("\n")
        opening = CALLOUT.match(first)
        assert opening
        box = SubElement(parent, "div", {"class": "callout"})
        title = SubElement(box, "p", {"class": "callout-title"})
        title.text = first[opening.end() :].strip() or name_from(opening["kind"].lower())
        inside = MarkdownDialect().run([_QUOTE_MARK.sub("", line) for line in lines]) if lines else []
        self.parser.state.set("callout")  # or, inside a list, its paragraphs would run together
        self.parser.parseChunk(box, "\n".join(inside))
        self.parser.state.reset()


class _PlainFootnotes(Treeprocessor):
    """Leaves a numbered list at the end. The links back are arrows, which our fonts lack."""

    def run(self, root: Element) -> None:
        for notes in root.findall("div[@class='footnote']"):
            notes.set("class", "footnotes")
            used = {link.get("href") for link in root.iterfind(".//a[@class='footnote-ref']")}
            numbered = notes[-1]
            # Editors hide a note that nothing refers to, so it may be a secret.
            numbered[:] = [note for note in numbered if f"#{note.get('id')}" in used]
            for note in numbered:
                note.set("id", slug(note.get("id", "")))
            for paragraph in notes.findall(".//p"):
                for link in paragraph.findall("a[@class='footnote-backref']"):
                    paragraph.remove(link)

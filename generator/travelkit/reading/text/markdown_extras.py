"""The marks that Obsidian and GitHub add to Markdown: wikilinks, strikethrough, callouts and footnotes."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions.footnotes import FootnoteExtension
from markdown.inlinepatterns import InlineProcessor, SimpleTagInlineProcessor
from markdown.treeprocessors import Treeprocessor

from travelkit.reading.names import name_from, slug
from travelkit.reading.text.markdown_dialect import CALLOUT, WIKILINK, MarkdownDialect
from travelkit.reading.text.tokens import DICE

WIKI = "data-wiki"  # the attribute that marks a link or an image as written in double brackets
CLASSES = {"div": {"callout", "footnotes"}, "p": {"callout-title"}}
_PICTURE = re.compile(r"(?i)\.(?:png|jpe?g|gif|webp|svg|bmp|avif)$")
_QUOTE_MARK = re.compile(r"^ {0,3}> ?")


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

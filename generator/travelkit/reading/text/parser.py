"""Makes `Text` of each kind of thing a GM writes, pages included, and keeps track of the $names in it."""

import re
from dataclasses import dataclass, replace

from markupsafe import Markup, escape

from travelkit.dice.expression import Dice
from travelkit.lists import natural_order
from travelkit.reading.definitions import Definition, Definitions
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format import values
from travelkit.reading.located import Mistake, Report, Scalar, quoted, tidy
from travelkit.reading.names import name_from
from travelkit.reading.text.hidden import without_comments, without_front_matter
from travelkit.reading.text.leaks import check_for_slips, check_nothing_is_hidden
from travelkit.reading.text.links import LinkResolver
from travelkit.reading.text.markdown_dialect import with_plain_spaces
from travelkit.reading.text.markup import DEEPEST_MARKUP, MarkupBudget, TextHandlers, to_text
from travelkit.reading.text.page_files import PageFile
from travelkit.reading.text.tokens import is_label
from travelkit.region.model import Page
from travelkit.region.text import NO_TEXT, Address, Mention, Part, Text
from travelkit.words import Words


@dataclass(frozen=True)
class TextStyle:
    """How one kind of text is read."""

    block: bool = False  # it may have paragraphs, lists and tables
    dice: bool = False  # they are rolled
    mentions: bool = False  # $names are rolled and written in
    public: bool = False  # the players may see it
    page: PageFile | None = None


ROLLED = TextStyle(dice=True, mentions=True)
LABEL = TextStyle()
PUBLIC_LABEL = TextStyle(public=True)
ABOUT = TextStyle(block=True, public=True)
NOTES = TextStyle(block=True)
CARD_NOTES = TextStyle(block=True, mentions=True)
STATS = TextStyle(mentions=True)


class TextParser:
    def __init__(self, definitions: Definitions, links: LinkResolver, words: Words, report: Report) -> None:
        self._words = words
        self._definitions = definitions
        self._links = links
        self._report = report
        self._written: dict[tuple[str, TextStyle], Text] = {}
        self._budget = MarkupBudget(report)
        self.mentioned: list[Definition] = []

    def text(self, source: Scalar | None, style: TextStyle = ROLLED) -> Text:
        """A mistake in it is reported, and the text is then given as typed."""
        if not source:
            return NO_TEXT
        if style.public:
            with self._report.catching():
                check_for_slips(source)
        if (source, style) not in self._written:
            self._written[source, style] = Text.plain(source)
            with self._report.catching():
                self._written[source, style] = self._converted(source, style)
        return self._written[source, style]

    def name(self, name: Scalar | None, id: str, style: TextStyle = ROLLED) -> Text:
        """The name given, or else one made from the id."""
        return self.text(name, style) or Text.plain(name_from(id))

    def row(self, source: Scalar) -> Text:
        """A row of a table, which knows the unique things that it calls by name."""
        return replace(self.text(source), names=self._definitions.unique_named_in(source))

    def page(self, source: Scalar, page: PageFile) -> Text:
        return self.text(source, replace(NOTES, public=page.for_players, page=page))

    def _converted(self, source: Scalar, style: TextStyle) -> Text:
        body = without_front_matter(with_plain_spaces(source)) if style.block else source
        shown = without_comments(body)
        self._budget.spend(shown, source)
        if style.public:
            check_nothing_is_hidden(source, self._report)
        handlers = TextHandlers(
            token=lambda token: self._token(token, source, style),
            link=lambda typed, wiki: self._link(typed, wiki, source, style),
            image=lambda typed, wiki: self._image(typed, wiki, source, style),
            anchors=style.page is not None,
        )
        try:
            return to_text(shown, style.block, handlers)
        except RecursionError:
            raise Mistake(
                source.where, f"this Markdown is nested past the limit of {DEEPEST_MARKUP} deep"
            ) from None

    def _token(self, token: re.Match[str], source: Scalar, style: TextStyle) -> list[Part]:
        typed = token[0]
        if token["dollar"]:
            return [Markup("$")]
        with self._report.catching():
            if token["dice"] and style.dice and not is_label(token):
                return [replace(_dice(typed, source), letter=self._words.plain("die-letter"))]
            if token["name"] and (style.public or style.mentions):
                return self._mention(Scalar(typed, source.place_of(typed)), style)
        return [escape(typed)]

    def _mention(self, typed: Scalar, style: TextStyle) -> list[Part]:
        if style.public:
            advice = "write it out, or write $$ for a dollar sign"
            raise Mistake(
                typed.where, f"the players may see this, so it cannot use {quoted(typed)}; {advice}"
            )
        # The longest id that is defined: "$goods-laden" is $goods and a word.
        ends = [len(typed), *reversed([found.start() for found in re.finditer("[-_]", typed[:100])])]
        end = next((end for end in ends if self._definitions.get(typed[1:end])), len(typed))
        definition = self._definitions.need(typed.part(0, end))
        self.mentioned.append(definition)
        return [Mention(str(definition.id), typed.where), escape(typed[end:])]

    def _link(self, typed: str, wiki: bool, source: Scalar, style: TextStyle) -> Address | str | None:
        with self._report.catching():
            return self._links.link(Scalar(typed, source.place_of(typed)), style.page, style.public, wiki)
        return None

    def _image(self, typed: str, wiki: bool, source: Scalar, style: TextStyle) -> Address | None:
        with self._report.catching():
            return self._links.image(Scalar(typed, source.place_of(typed)), style.page, wiki)
        return None


def _dice(typed: str, source: Scalar) -> Dice:
    try:
        return values.dice(Scalar(typed.replace(",", ""), source.where))
    except Mistake as mistake:
        advice = "if it is not dice, put it in `backticks`"
        raise Mistake(source.place_of(typed), f"{mistake.message}; {advice}") from None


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

"""`region.language`, and the mistakes in a region's own words.ftl."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from babel import Locale, UnknownLocaleError
from fluent.syntax import FluentParser, ast

from travelkit.lists import listed
from travelkit.messages import (
    BUNDLED_LANGUAGES,
    LINK_TAG,
    OWN_WORDS,
    Entry,
    blanks_of,
    bundled_messages,
    locale_of,
    messages_in,
    name_of,
    parts_of,
)
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.settings import RegionKeys
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist
from travelkit.reading.names import suggestion
from travelkit.region.rules import Language, Rules
from travelkit.words import TAGS, words_for

_LONGEST = 1_000_000
_TAG = re.compile(rf"<(/?)({'|'.join(TAGS)}|a)(?::\w+)?>")


def read_language(keys: RegionKeys, folder: RegionFolder, report: Report) -> Language:
    files = [it for it in folder.path.iterdir() if it.name.lower() == OWN_WORDS]
    text = folder.text(files[0]) if files else None
    language = Language(keys.language, str(text or ""))
    if text is None and keys.language.partition("-")[0] not in BUNDLED_LANGUAGES:
        advice = f"use {listed(BUNDLED_LANGUAGES, 'or')}, or run 'travelkit words' for a file to translate"
        raise Mistake(keys.at("language"), f"there are no words in {quoted(keys.language)}; {advice}")
    if text:
        _check_own_words(text, language, report)
    if text or keys.language not in BUNDLED_LANGUAGES:
        locale = locale_of(messages_in(language))
        try:
            Locale.parse(locale, sep="-")
        except (UnknownLocaleError, ValueError):
            where = text.place_of("locale =") if text and "locale =" in text else keys.at("language")
            advice = f"in {OWN_WORDS}, set 'locale' to a language that counts alike, such as 'locale = en'"
            raise Mistake(
                where, f"the plurals and numbers of {quoted(locale)} are not known; {advice}"
            ) from None
    return language


def _check_own_words(text: Scalar, language: Language, report: Report) -> None:
    if len(text) > _LONGEST:
        raise Mistake(text.where, f"this file is over the limit of {_LONGEST:,} characters")
    try:
        entries = FluentParser().parse(text).body
        messages = messages_in(language)
        quotes = {name: set(_quoted_in(it)) for name, it in messages.items()}
    except RecursionError:
        raise Mistake(text.where, "the braces in this file are nested too deeply") from None
    numbers = words_for(Rules()).numbers
    firsts: dict[str, ast.SyntaxNode] = {}
    for entry in entries:
        if isinstance(entry, ast.Junk):
            cause = entry.annotations[0]
            advice = "write 'name = words', and indent any further lines"
            report.error(text.at(_start(cause)), f"this is not a message ({cause.message}); {advice}")
        elif isinstance(entry, ast.Message | ast.Term):
            if firsts.setdefault(name_of(entry), entry) is not entry:
                report.error(text.at(_start(entry)), f"{quoted(name_of(entry))} is given twice; take one out")
            for node, problem in mistakes_in(entry, messages, numbers):
                report.error(text.at(_start(node)), problem)
    try:
        TopologicalSorter(quotes).prepare()
    except CycleError as error:
        name = next(it for it in error.args[1] if it in firsts)
        report.error(text.at(_start(firsts[name])), f"{quoted(name)} quotes itself; write its words out")


def mistakes_in(
    entry: Entry, messages: Mapping[str, Entry], numbers: Collection[str]
) -> Iterator[tuple[ast.SyntaxNode, str]]:
    """A message may use the blanks that the English one does, and the numbers of the rules."""
    name, english = name_of(entry), bundled_messages("en")
    if name not in english and isinstance(entry, ast.Message):
        yield entry, f"there is no message {quoted(name)}; {_nearest(name, english, 'take it out')}"
        return
    if not entry.value:
        yield entry, f"{quoted(name)} has no words; write some after its ="
    allowed = blanks_of(name, english)
    own = shortlist(f"${it}" for it in sorted(allowed.used)) or "none of its own"
    for part in parts_of(entry):
        if isinstance(part, ast.VariableReference | ast.MessageReference) and isinstance(entry, ast.Message):
            needs = (
                blanks_of(part.id.name, messages).used
                if isinstance(part, ast.MessageReference)
                else {part.id.name}
            )
            for unknown in sorted(set(needs) - allowed.used - set(numbers)):
                yield part, f"{quoted(name)} has no blank ${unknown}; it has {own}"
        if isinstance(part, ast.MessageReference | ast.TermReference) and name_of(part) not in messages:
            advice = _nearest(name_of(part), messages, "define it, or write the words out")
            yield part, f"there is no {quoted(name_of(part))} to quote; {advice}"
        elif isinstance(part, ast.FunctionReference) and part.id.name != "CAPITAL":
            yield part, f"there is no function {quoted(part.id.name)}; the only one is CAPITAL"
        elif isinstance(part, ast.Pattern):
            yield from ((part, problem) for problem in _mistakes_in_words(name, part, allowed.links))


def _mistakes_in_words(name: str, pattern: ast.Pattern, links: Collection[str]) -> Iterator[str]:
    words = " ".join(it.value for it in pattern.elements if isinstance(it, ast.TextElement))
    tags = Counter(_TAG.findall(words))
    for tag in dict.fromkeys(tag for _, tag in tags if tags["", tag] != tags["/", tag]):
        yield f"each <{tag}> needs its </{tag}>"
    for link in sorted(set(LINK_TAG.findall(words)) - set(links)):
        yield f"{quoted(name)} has no link <a:{link}>"
    if name.startswith("built-in-") and re.search(r"\$|<!--|%%|\]\(|\[\[", words):
        yield "this is read as a region's own text is, and cannot have a $name, a comment or a link"


def _nearest(name: str, names: Collection[str], otherwise: str) -> str:
    """There are more messages than `suggestion` looks through."""
    return suggestion(name, (it for it in names if it[0] == name[0]), otherwise)


def _quoted_in(entry: Entry) -> Iterator[str]:
    return (name_of(it) for it in parts_of(entry) if isinstance(it, ast.MessageReference | ast.TermReference))


def _start(node: ast.SyntaxNode) -> int:
    """Of an entry's name, rather than of the comment above it."""
    span = node.id.span if isinstance(node, ast.Message | ast.Term) else node.span
    return span.start if span else 0

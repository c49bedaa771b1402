"""The Fluent messages of a language: ours from `catalogue/`, with a region's own in place of any of them."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentParser, ast

from travelkit.region.rules import Language

CATALOGUE = Path(__file__).parent / "catalogue"
BUNDLED_LANGUAGES = ("en", "de", "fr")
OWN_WORDS = "words.ftl"
Entry = ast.Message | ast.Term
LINK_TAG = re.compile(r"<a:(\w+)>")


def based_on(code: str) -> str:
    """The bundled language that supplies whatever a region's own file does not."""
    first = code.partition("-")[0]
    return first if first in BUNDLED_LANGUAGES else "en"


def catalogue_text(code: str) -> str:
    return "\n".join(it.read_text(encoding="utf-8") for it in sorted((CATALOGUE / code).glob("*.ftl")))


def name_of(entry: Entry | ast.MessageReference | ast.TermReference) -> str:
    """A term's starts with a hyphen."""
    return f"-{entry.id.name}" if isinstance(entry, ast.Term | ast.TermReference) else entry.id.name


def _entries(text: str) -> dict[str, Entry]:
    parsed = FluentParser(with_spans=False).parse(text).body
    return {name_of(it): it for it in parsed if isinstance(it, ast.Message | ast.Term)}


@cache
def bundled_messages(code: str) -> dict[str, Entry]:
    return _entries(catalogue_text(code))


@lru_cache(maxsize=8)
def messages_in(language: Language) -> dict[str, Entry]:
    locale = "" if language.code in BUNDLED_LANGUAGES else f"locale = {language.code}\n"
    return bundled_messages(based_on(language.code)) | _entries(locale + language.own)


def locale_of(messages: Mapping[str, Entry]) -> str:
    return "".join(it.value for it in parts_of(messages["locale"]) if isinstance(it, ast.TextElement))


def parts_of(node: object) -> Iterator[ast.BaseNode]:
    """A node and all that is inside it."""
    if isinstance(node, ast.BaseNode):
        yield node
    inner = vars(node).values() if isinstance(node, ast.BaseNode) else node if isinstance(node, list) else ()
    for each in inner:
        yield from parts_of(each)


class Blanks(NamedTuple):
    """The names of the values that a message uses, with those of the messages that it quotes."""

    used: frozenset[str] = frozenset()
    printed: frozenset[str] = frozenset()  # and not only selected on
    links: frozenset[str] = frozenset()


def blanks_of(name: str, messages: Mapping[str, Entry]) -> Blanks:
    names, parts = [name], []
    for each in names:
        parts += (new := list(parts_of(messages.get(each))))
        quoted = (it.id.name for it in new if isinstance(it, ast.MessageReference))
        names += [it for it in dict.fromkeys(quoted) if it not in names]
    selectors = {id(it.selector) for it in parts if isinstance(it, ast.SelectExpression)}
    variables = [it for it in parts if isinstance(it, ast.VariableReference)]
    return Blanks(
        frozenset(it.id.name for it in variables),
        frozenset(it.id.name for it in variables if id(it) not in selectors),
        frozenset(
            link for it in parts if isinstance(it, ast.TextElement) for link in LINK_TAG.findall(it.value)
        ),
    )

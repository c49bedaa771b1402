"""Values that are one of a few keywords."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Annotated, Any, TypeVar

from pydantic import PlainValidator, WithJsonSchema

from travelkit.reading.format.values import value
from travelkit.reading.names import fold, suggestion
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted, shortlist

T = TypeVar("T")


def keyword(text: Scalar, meanings: Mapping[str, T]) -> T:
    """The meaning of the word that was typed, however it was capitalised or hyphenated."""
    for word, meaning in meanings.items():
        if fold(word) == fold(text):
            return meaning
    advice = suggestion(text, meanings, f"use {shortlist(meanings, most=40)}")
    raise Mistake(text.where, f"{quoted(text)} is not one of the choices here; {advice}")


def keywords(meanings: Mapping[str, object]) -> Any:
    """The type that the schema gives a choice."""
    spellings = {
        form: None for word in meanings for form in (word, word.replace("-", "_"), word.replace("-", " "))
    }
    numbers = [int(word) for word in meanings if word.isdecimal()]
    return Annotated[object, WithJsonSchema({"enum": [*spellings, *numbers, None]})]


def choice(meanings: Mapping[str, object]) -> PlainValidator:
    """The validator for a key that takes one of these words."""
    return value(lambda text: keyword(text, meanings), keywords(meanings))


def spelling(member: Enum) -> str:
    return member.name.lower().replace("_", "-")


def spelt(members: Iterable[Any]) -> dict[str, Any]:
    """An enum's members, by the words that a file uses for them."""
    return {spelling(member): member for member in members}


_YES_OR_NO = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_YES_OR_NO_SCHEMA = Annotated[object, WithJsonSchema({"enum": [True, False, *_YES_OR_NO, None]})]

Flag = Annotated[bool, value(lambda text: keyword(text, _YES_OR_NO), _YES_OR_NO_SCHEMA)]

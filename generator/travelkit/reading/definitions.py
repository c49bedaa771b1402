"""Tables, encounters, hazards and weather share one set of ids, for $name to refer to."""

import re
from dataclasses import dataclass
from enum import StrEnum

from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.format.tables import Written, WrittenEntry, WrittenRow, WrittenTable
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist
from travelkit.reading.names import WORD, fold, suggestion


class DefinitionKind(StrEnum):
    """Each value is how a message names it."""

    TABLE = "a table"
    ENCOUNTER = "an encounter"
    HAZARD = "a hazard"
    WEATHER = "weather"


@dataclass(frozen=True)
class Definition:
    id: Scalar
    kind: DefinitionKind
    name: Scalar | None = None


class Definitions:
    """Finds what an id or a name stands for, and keeps track of what has been used."""

    def __init__(self, document: RegionFileKeys, report: Report) -> None:
        every = [Definition(id, DefinitionKind.TABLE) for id in document.tables]
        every += [
            Definition(id, DefinitionKind.ENCOUNTER, keys.name) for id, keys in document.encounters.items()
        ]
        every += [Definition(id, DefinitionKind.HAZARD, keys.name) for id, keys in document.hazards.items()]
        every += [Definition(id, DefinitionKind.WEATHER, keys.name) for id, keys in document.weather.items()]
        self._by_id: dict[str, Definition] = {}
        self._by_name: dict[tuple[DefinitionKind, str], list[Definition]] = {}
        self._used: set[Definition] = set()
        # The words of each unique thing's name, with its id, by the first of them.
        self._unique: dict[str, list[tuple[list[str], str]]] = {}
        for section in (document.encounters, document.hazards):
            for id, keys in section.items():
                if keys.unique and (words := _words(keys.name or "")):
                    self._unique.setdefault(words[0], []).append((words, str(id)))
        for definition in every:
            first = self._by_id.setdefault(fold(definition.id), definition)
            if first is not definition:
                taken = f"is already the id of {first.kind}, at {first.id.where}"
                report.error(definition.id.where, f"{quoted(definition.id)} {taken}; rename one of them")
            if definition.name:
                self._by_name.setdefault((definition.kind, fold(definition.name)), []).append(definition)

    def get(self, id: str) -> Definition | None:
        return self._by_id.get(fold(id))

    def use(self, definition: Definition) -> Definition:
        """Notes that something refers to it, and gives it back."""
        self._used.add(definition)
        return definition

    def need(self, reference: Scalar) -> Definition:
        """For a $name."""
        if definition := self.get(reference[1:]):
            return self.use(definition)
        ids = (f"${definition.id}" for definition in self._by_id.values())
        advice = suggestion(reference, ids, "define it, or write $$ for a dollar sign")
        raise Mistake(reference.where, f"nothing is defined as {quoted(reference)}; {advice}")

    def is_reference(self, row: str) -> bool:
        """Whether a row is one $name alone, and not text that starts with one."""
        if not row.startswith("$") or not row[1:2].isalnum():
            return False
        return bool(self.get(row[1:])) or (
            not row[1].isdigit() and fold(row[1:]).isalnum() and " " not in row
        )

    def in_row(self, row: Scalar, kind: DefinitionKind) -> Definition | None:
        """The thing of this kind that a row stands for; None for a plain row."""
        if self.is_reference(row):
            definition = self.need(row)
            if definition.kind is not kind:
                raise Mistake(row.where, f"{quoted(row)} is {definition.kind}, but this row needs {kind}")
            return definition
        if (by_id := self.get(row)) and by_id.kind is kind:
            return self.use(by_id)
        named = self._by_name.get((kind, fold(row)), [])
        if len(named) > 1:
            ids = shortlist(f"${definition.id}" for definition in named)
            raise Mistake(row.where, f"several things are named {quoted(row)}; write {ids}")
        return self.use(named[0]) if named else None

    def unique_named_in(self, text: str) -> frozenset[str]:
        """The ids of the unique things whose whole `name` is in this text."""
        words = _words(text) if self._unique else []
        return frozenset(
            id
            for start, word in enumerate(words)
            for name, id in self._unique.get(word, ())
            if words[start : start + len(name)] == name
        )

    def of_kind(self, kind: DefinitionKind) -> list[Definition]:
        """In the order of their ids, which is the same however the region is split into files."""
        return [definition for _, definition in sorted(self._by_id.items()) if definition.kind is kind]

    def whole_section(self, kind: DefinitionKind) -> Written | None:
        """A table of everything of this kind, with equal odds."""
        ids = [definition.id for definition in self.of_kind(kind)]
        rows = tuple(WrittenEntry(WrittenRow(Scalar(id, id.where))) for id in ids)
        return WrittenTable(ids[0].where, rows) if ids else None

    def unused(self) -> list[Definition]:
        return [definition for definition in self._by_id.values() if definition not in self._used]


def _words(text: str) -> list[str]:
    return re.findall(WORD, text.casefold())

"""The region's tables, set out to be rolled with real dice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from travelkit.dice.checks import Chance
from travelkit.dice.table import Table
from travelkit.region import terms
from travelkit.region.encounters import Disposition, Encounter
from travelkit.region.hazards import Hazard
from travelkit.region.model import Region
from travelkit.region.text import Mention, Text
from travelkit.region.weather import Cause, Weather
from travelkit.rendering.ids import element_id
from travelkit.rendering.tables.cells import Cell, aside, bold, joined, link, page_of
from travelkit.rendering.tables.die_faces import die_faces
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.tables.results import exact_odds, limits, wants
from travelkit.wording import tables as say
from travelkit.wording.punctuation import capitalised


class _Heading(NamedTuple):
    id: str
    title: str


class RollTables:
    """Gives each table once, however often it is used, and links to it from then on.

    `in_full` is for the reference tables: each row has its odds, and links to its creature or hazard.
    """

    def __init__(self, region: Region, in_full: bool) -> None:
        self._region = region
        self.in_full = in_full
        self._headings: dict[Table[Any], _Heading] = {}
        self._waiting: list[Table[Any]] = []  # linked to, but not yet set out
        self._ids: set[str] = set()
        self._entries = {element_id("encounter", met.id) for met in region.encounters}
        self._entries |= {element_id("hazard", hazard.id) for hazard in region.hazards}

    def printed(
        self, table: Table[Any] | None, id: str, title: str, note: str = "", chance: Chance | None = None
    ) -> Iterator[PrintedTable]:
        """The table, then the unnamed ones inside it. `chance` is that of rolling on it at all."""
        if table is None:
            return
        heading = self._heading(id, title)
        if chance:
            note = say.HAPPENS.format(chance=chance) if chance.odds < 1 else say.ALWAYS_HAPPENS
        if table in self._headings:
            yield PrintedTable(title, [FIT_LABELS, 1], [["", self._result(table)]], note=note, id=heading.id)
            return
        self._headings[table] = heading
        yield from self._set_out(table, note)

    def linked_to(self) -> Iterator[PrintedTable]:
        """The named tables that the others have pointed to."""
        while self._waiting:
            yield from self._set_out(self._waiting.pop(0))

    def with_links(self, text: Text) -> Text:
        """Each $name in it becomes a link to its table."""
        return Text(
            tuple(self.mention(part.name) if isinstance(part, Mention) else part for part in text.parts)
        )

    def mention(self, name: str) -> Markup:
        table = self._region.mentions[name]
        if table not in self._headings:
            self._headings[table] = self._heading(f"text-{name}", f"[{name}]")
            self._waiting.append(table)
        return link(self._headings[table].id, f"[{name}]")

    def _heading(self, id: str, title: str) -> _Heading:
        unique = element_id("table", id)
        while unique in self._ids:
            unique += "-2"
        self._ids.add(unique)
        return _Heading(unique, title)

    def _set_out(self, table: Table[Any], note: str = "") -> Iterator[PrintedTable]:
        id, title = self._headings[table]
        die, numbers, spare = die_faces(table)
        rows: list[list[Cell]] = []
        inner: list[Table[Any]] = []
        for number, row in zip(numbers, table.rows, strict=True):
            nested = row.result
            if isinstance(nested, Table) and nested not in self._headings:
                name = capitalised(nested.name or say.INNER_TABLE.format(table=title, row=number))
                self._headings[nested] = self._heading(nested.name or f"{id}-{len(rows) + 1}", name)
                (self._waiting if nested.name else inner).append(nested)
            rows.append(
                [number if die else "", self._result(nested), exact_odds(Fraction(row.weight, table.weight))]
            )
        if spare:
            rows.append([spare, aside(say.ROLL_AGAIN), ""])
        if self.in_full and die:
            yield PrintedTable(title, [FIT_LABELS, 8, 2.3], rows, [die, *say.ROLL_HEAD], note, id=id)
        else:
            note = ", ".join(filter(None, (note, die)))
            yield PrintedTable(title, [FIT_LABELS, 1], [row[:2] for row in rows], note=note, id=id)
        for nested in inner:
            yield from self._set_out(nested)

    def _result(self, result: Table[Any] | Encounter | Hazard | Weather | Cause | Disposition | Text) -> Cell:
        match result:
            case Table():
                id, title = self._headings[result]
                named = link(id, Markup("<i>{}</i>").format(title))
                return Markup(say.ROLL_ON).format(
                    table=joined([named, page_of(id) if self.in_full else ""], "")
                )
            case Encounter(id=terms.NOTHING):
                return say.NO_ENCOUNTER
            case Hazard(id=terms.NOTHING):
                return say.NO_HAZARD
            case Encounter():
                if result.number:
                    result = replace(result, name=result.name_for_several)
                return joined([str(result.number or ""), self._named("encounter", result)])
            case Hazard():
                return joined([self._named("hazard", result), limits(self._region, result)])
            case Cause():
                return joined([self.with_links(result.text), limits(self._region, result)])
            case Weather():
                return result.name
            case Disposition():
                return wants(result)
        return self.with_links(result)

    def _named(self, kind: str, thing: Encounter | Hazard) -> Markup:
        name: Cell = thing.name
        entry = element_id(kind, thing.id)
        if self.in_full and entry in self._entries and "<a " not in thing.name.html():
            name = link(entry, name)
        elif self.in_full:
            name = self.with_links(thing.name)
        if _always_held(self._region, thing) & set(self._region.campaign.gone):
            return joined([Markup("<s>{}</s>").format(name), aside(f"({say.GONE})")])
        return joined(
            [
                name,
                aside(
                    f"({say.UNIQUE})"
                    if _always_held(self._region, thing) & self._region.unique.keys()
                    else ""
                ),
            ]
        )


def _always_held(region: Region, thing: Encounter | Hazard) -> set[str]:
    """Its own id, and those that its text names whatever is rolled."""
    texts = list(thing.told.values())
    tables = [
        region.mentions[part.name] for text in texts for part in text.parts if isinstance(part, Mention)
    ]
    texts += [text for table in tables if len(table.odds) == 1 for text in table.odds]
    return {thing.id}.union(*(text.names for text in texts))


def a_line_each(title: str, tables: Sequence[PrintedTable]) -> PrintedTable:
    """Short tables from `RollTables`, each run together as one row."""
    rows: list[list[Cell]] = []
    for table in tables:
        results = [
            joined([bold(number) if number else "", result], "&nbsp;") for number, result in table.rows
        ]
        rows.append([joined([table.title, aside(table.note)]), joined(results, "&nbsp;&nbsp; ")])
    return PrintedTable(title, [FIT_LABELS, 1], rows, row_ids=[table.id for table in tables])

"""Encounters and their dispositions."""

import re
from collections.abc import Mapping
from dataclasses import replace

from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.reading.context import ReadingContext
from travelkit.reading.definitions import DefinitionKind
from travelkit.reading.format.encounters import EncounterKeys, RightAndMistaken, number_appearing
from travelkit.reading.format.harder import with_harder
from travelkit.reading.format.tables import STANCES, WrittenRow
from travelkit.reading.names import fold, suggestion
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, quoted
from travelkit.reading.tables.building import TableUse
from travelkit.reading.text.parser import CARD_NOTES
from travelkit.reading.text.tokens import DICE
from travelkit.region.encounters import Disposition, Encounter, EncounterKind, LookoutReading
from travelkit.region.terms import NO_HARDER, Stance

_LEADING_NUMBER = re.compile(rf"({DICE}(?: ?\+ ?{DICE})*|[0-9]{{1,6}}) +(?=\S)")
_INERT = Table.of([Disposition((Stance.HALT,) * 3)])


def as_dispositions(context: ReadingContext) -> TableUse[Disposition]:
    """How to read a table's rows as dispositions."""

    def disposition(row: WrittenRow) -> Disposition:
        if row.keys and row.keys.stance:
            return Disposition(row.keys.stance, context.parser.text(row.text))
        if stance := STANCES.get(fold(row.text)):
            return Disposition((stance, stance, stance))
        if context.definitions.is_reference(row.text):
            context.definitions.in_row(row.text, DefinitionKind.TABLE)
        advice = suggestion(
            row.text, STANCES, "write approach, halt or disengage, or {text: ..., stance: ...}"
        )
        raise Mistake(row.text.where, f"{quoted(row.text)} has no stance; {advice}")

    return TableUse("dispositions", disposition, keys=("stance",))


class EncounterReader:
    """Reads the `encounters` section into `defined`. `use` reads a table's rows as encounters."""

    def __init__(self, context: ReadingContext, usual: Mapping[EncounterKind, Table[Disposition]]) -> None:
        self._context = context
        self._usual = usual
        self._dispositions = as_dispositions(context)
        ids = [definition.id for definition in context.definitions.of_kind(DefinitionKind.ENCOUNTER)]
        self.defined = {id: self._defined(id, context.document.encounters[id]) for id in ids}
        self.use = TableUse("encounters", self._in_row)

    def _defined(self, id: Scalar, keys: EncounterKeys) -> Encounter:
        parser = self._context.parser
        usual = _INERT if keys.perception is None else self._usual[keys.kind]
        return Encounter(
            id=str(id),
            name=parser.name(keys.name, id),
            disposition=self._context.tables.build(keys.disposition, self._dispositions) or usual,
            kind=keys.kind,
            number=_unless_one(keys.number),
            perception=keys.perception,
            harder=with_harder(NO_HARDER, keys.harder),
            horizon=parser.text(keys.horizon),
            distant=self._reading(keys.distant),
            closing=self._reading(keys.closing),
            notes=parser.text(keys.notes, CARD_NOTES),
            unique=keys.unique,
        )

    def _reading(self, texts: RightAndMistaken | None) -> LookoutReading:
        return LookoutReading(*map(self._context.parser.text, texts or ()))

    def _in_row(self, row: WrittenRow) -> Encounter:
        definitions = self._context.definitions
        text = row.text
        if definition := definitions.in_row(text, DefinitionKind.ENCOUNTER):
            return self.defined[definition.id]
        if leading := _LEADING_NUMBER.match(text):
            rest = text.part(leading.end())
            named = (
                definitions.get(rest[1:])
                if rest.startswith("$")
                else definitions.in_row(rest, DefinitionKind.ENCOUNTER)
            )
            if named and named.kind is DefinitionKind.ENCOUNTER:
                number = number_appearing(text.part(0, leading.end(1)))
                return replace(self.defined[definitions.use(named).id], number=_unless_one(number))
        return Encounter(str(text), self._context.parser.text(text), self._usual[Encounter.kind])


def _unless_one(number: Dice | None) -> Dice | None:
    return None if number == Dice(plus=1) else number

"""What each $name inside text can read as, and whether rolling it is sure to finish."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from travelkit.dice.table import Table
from travelkit.reading.context import ReadingContext
from travelkit.reading.definitions import Definition, DefinitionKind
from travelkit.reading.format.tables import Written, WrittenRow, has_rows
from travelkit.reading.located import Scalar, quoted
from travelkit.reading.names import fold
from travelkit.reading.tables.building import DEEPEST_NESTING, TableUse
from travelkit.region.text import MOST_PICKS, UNSAID, Mention, Text

_ROUNDS = 100


class MentionResolver:
    """Builds the table of texts that each $name stands for."""

    def __init__(self, context: ReadingContext) -> None:
        self._context = context
        self._as_words = TableUse("words", self._words, keys=("weather", "errors", "stance"))
        self._tables: dict[Definition, Table[Text] | None] = {}

    def gather(self) -> dict[str, Table[Text]]:
        """For every $name in the text written so far, and in the tables that those lead to."""
        while self._context.parser.mentioned:
            definition = self._context.parser.mentioned.pop()
            if definition not in self._tables:
                self._tables[definition] = self.table(definition)
        return dict(sorted((str(known.id), table) for known, table in self._tables.items() if table))

    def table(self, definition: Definition) -> Table[Text] | None:
        if definition.kind is DefinitionKind.TABLE:
            return self._context.tables.named(definition, self._as_words)
        return Table.of([self._name_of(definition)])

    def _name_of(self, thing: Definition) -> Text:
        return replace(self._context.parser.name(thing.name, thing.id), names=frozenset([str(thing.id)]))

    def labelled(self, written: Mapping[Scalar, Written]) -> dict[str, Table[Text]]:
        """The GM's own rolls, each a table of words or one text."""
        tables = {}
        for label, rows in written.items():
            if not has_rows(rows):
                self._context.report.error(label.where, f"{quoted(label)} needs a table or a text to roll")
            elif table := self._context.tables.build(rows, self._as_words):
                tables[str(label)] = table
        return tables

    def in_terrain(
        self, written: Mapping[Scalar, Written], inherited: Mapping[str, Table[Text]]
    ) -> dict[str, Table[Text]]:
        """A terrain's `each_encounter`, with each label spelt as the one that it replaces."""
        spelt = {
            fold(label): str(label) for label in (*inherited, *self._context.document.rules.each_encounter)
        }
        tables = dict(inherited)
        for label, rows in written.items():
            table = self._context.tables.build(rows, self._as_words)
            tables[spelt.get(fold(label), str(label))] = table or Table.of([Text.plain(UNSAID)])
        return tables

    def _words(self, row: WrittenRow) -> Text:
        definitions = self._context.definitions
        if definitions.is_reference(row.text):
            return self._name_of(definitions.need(row.text))
        # A name that is itself rolled could lead straight back to this row.
        if (named := definitions.get(row.text)) and named.name and "$" not in named.name:
            return self._name_of(definitions.use(named))
        return self._context.parser.row(row.text)

    def check_they_finish(self) -> None:
        """Reports a $name that leads back to itself too often, or needs too many picks."""
        tables = self.gather()
        rows = {
            name: [(float(odds), _names_in(text, tables)) for text, odds in table.odds.items()]
            for name, table in tables.items()
        }
        most, depths = _most_picks(rows)
        ids = {str(definition.id): definition.id for definition in self._tables}
        limit = f"the limit of {MOST_PICKS:,} nested picks for one result"
        report = self._context.report
        for name, picks in most.items():
            if picks > MOST_PICKS:
                raise report.refuse(ids[name].where, f"{quoted(name)} can go over {limit}; use fewer $names")
            if depths[name] > DEEPEST_NESTING:
                limit = f"the limit of {DEEPEST_NESTING} deep"
                raise report.refuse(ids[name].where, f"$names inside {quoted(name)} are nested past {limit}")
        for name in _endless({name: rows[name] for name in rows if name not in most}, most):
            advice = "give it more rows that do not lead back"
            report.error(
                ids[name].where,
                f"{quoted(name)} refers to itself and may never finish within {limit}; {advice}",
            )


Rows = Mapping[str, list[tuple[float, list[str]]]]


def _names_in(text: Text, tables: Mapping[str, object]) -> list[str]:
    return [part.name for part in text.parts if isinstance(part, Mention) and part.name in tables]


def _most_picks(rows: Rows) -> tuple[dict[str, int], dict[str, int]]:
    """The worst case and the depth of each name that cannot lead back to any other."""
    order = TopologicalSorter({name: {inner for _, names in rows[name] for inner in names} for name in rows})
    with suppress(CycleError):
        order.prepare()
    most: dict[str, int] = {}
    depths: dict[str, int] = {}
    while ready := order.get_ready():
        for name in sorted(ready):
            most[name] = min(
                MOST_PICKS + 1, 1 + max(sum(most[inner] for inner in names) for _, names in rows[name])
            )
            depths[name] = 1 + max((depths[inner] for _, names in rows[name] for inner in names), default=0)
        order.done(*ready)
    return most, depths


def _endless(rows: Rows, known: Mapping[str, int]) -> list[str]:
    """Those whose average number of picks does not settle below the limit."""
    leads: dict[str, Counter[str]] = {name: Counter() for name in rows}
    for name in rows:
        for odds, names in rows[name]:
            for inner in names:
                leads[name][inner] += odds  # type: ignore[assignment]
    picks: dict[str, float] = {**dict.fromkeys(rows, 1.0), **known}
    growing: list[str] = []
    for _ in range(_ROUNDS):
        after = {name: 1 + sum(odds * picks[inner] for inner, odds in leads[name].items()) for name in rows}
        growing = [name for name in rows if after[name] - picks[name] > 0.01 or after[name] > MOST_PICKS]
        picks |= after
        if not growing or max(after.values()) > MOST_PICKS**2:
            break
    # A name that only leads into a ring is not the one to put right.
    in_a_ring = {inner for name in growing for inner in leads[name]}
    return [name for name in growing if name in in_a_ring] or growing

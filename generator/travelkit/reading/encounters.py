"""What can be met and suffered: encounters, their dispositions, and hazards."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from travelkit.dice.expression import Dice
from travelkit.dice.table import Table
from travelkit.lists import grouped
from travelkit.reading.context import ReadingContext
from travelkit.reading.definitions import DefinitionKind
from travelkit.reading.format.encounters import (
    EncounterKeys,
    HazardKeys,
    RightAndMistaken,
    ThreatsKeys,
    number_appearing,
)
from travelkit.reading.format.tables import STANCES, Written, WrittenRow
from travelkit.reading.format.values import plain, with_harder
from travelkit.reading.located import Mistake, Scalar, quoted, shortlist
from travelkit.reading.names import fold, name_from, plural_of, suggestion
from travelkit.reading.sources import visible_files
from travelkit.reading.tables.building import TableUse
from travelkit.reading.text.parser import CARD_NOTES, STATS
from travelkit.reading.text.tokens import DICE
from travelkit.reading.weather import WeatherReader
from travelkit.region.encounters import (
    NO_ENCOUNTER,
    NO_HAZARD,
    Disposition,
    Encounter,
    EncounterKind,
    Hazard,
    LookoutReading,
)
from travelkit.region.terms import NO_HARDER, Stance
from travelkit.region.text import Text
from travelkit.words import Words

LEADING_NUMBER = re.compile(rf"({DICE}(?: ?\+ ?{DICE})*|[0-9]{{1,6}}) +(?=\S)")
_INERT = Table.of([Disposition((Stance.HALT,) * 3)])
_OF_THE_DAY = ("season", "weather", "moon")
_OF_BRACKETS = ("perception", "harder", "disposition", "horizon", "distant", "closing")

_TABLE_FILES = (".csv", ".tsv", ".xlsx", ".ods", ".md", ".txt", ".json")
_SAME = re.compile(r"(?:the )?same(?: as .*)?|(?:as |by )?day|default|inherit")
_UNREADABLE = re.compile(r"https?://\S+|.+\.(?:pdf|docx?|odt|rtf|html?)")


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

    def __init__(
        self, context: ReadingContext, usual: Mapping[EncounterKind, Table[Disposition]], words: Words
    ) -> None:
        self._context = context
        self._usual = usual
        self._brackets = words.rules.brackets
        self._stances_alone = _without_motives(usual[Encounter.kind])
        self._in_english = words.locale.language == "en"
        self._dispositions = as_dispositions(context)
        ids = [definition.id for definition in context.definitions.of_kind(DefinitionKind.ENCOUNTER)]
        self.defined = {id: self._defined(id, context.document.encounters[id]) for id in ids}
        self._by_plural = grouped(self._plurals(), lambda spelt: spelt[0])
        self.use = TableUse("encounters", self._in_row, (*_OF_THE_DAY, "time"), NO_ENCOUNTER)

    def _defined(self, id: Scalar, keys: EncounterKeys) -> Encounter:
        parser = self._context.parser
        self._check_kind(keys)
        is_event = keys.kind is EncounterKind.EVENT
        disposition = _INERT if keys.perception is None else self._usual.get(keys.kind)
        if keys.disposition:
            disposition = self._context.tables.build(keys.disposition, self._dispositions)
        name = parser.name(keys.name, id)
        plural = plural_of(str(name.html())) if self._in_english else None
        met = keys.make(
            Encounter,
            id=str(id),
            name=name,
            plural=parser.text(keys.plural) or Text.plain(plural or ""),
            disposition=disposition,
            number=_unless_one(keys.number),
            harder=with_harder(NO_HARDER, keys.harder),
            has_brackets=not is_event,
            text=parser.text(keys.text),
            horizon=parser.text(keys.horizon),
            distant=self._reading(keys.distant),
            closing=self._reading(keys.closing),
            stats=parser.text(keys.stats, STATS),
            notes=parser.text(keys.notes, CARD_NOTES),
        )
        return met if self._brackets else met.without_brackets()

    def _check_kind(self, keys: EncounterKeys) -> None:
        error = self._context.report.error
        if keys.kind is EncounterKind.EVENT:
            for name in (name for name in _OF_BRACKETS if name in keys.model_fields_set):
                advice = "take it out, and put what to read aloud in 'text'"
                error(keys.at(name), f"an event has no distances or stances, and so no '{name}'; {advice}")
        elif keys.text and self._brackets:
            advice = "for a creature, call it 'distant', or put 'brackets: false' under 'rules'"
            found = "with the distance brackets, only an event has 'text'"
            error(keys.at("text"), f"{found}; {advice}; for an event, add 'kind: event'")

    def _reading(self, texts: RightAndMistaken | None) -> LookoutReading:
        return LookoutReading(*map(self._context.parser.text, texts or ()))

    def _plurals(self) -> Iterator[tuple[str, Encounter]]:
        for id, met in self.defined.items():
            plurals = (str(met.plural), plural_of(name_from(id)), f"{id}s", f"{met.name}s")
            yield from ((spelt, met) for spelt in {fold(plural) for plural in plurals if plural})

    def _in_row(self, row: WrittenRow) -> Encounter:
        text = row.text
        if definition := self._context.definitions.in_row(text, DefinitionKind.ENCOUNTER):
            return self.defined[definition.id]
        if met := self._in_plural(text):
            return met if met.number else replace(met, name=met.name_for_several)
        if (leading := LEADING_NUMBER.match(text)) and (met := self._counted(text.part(leading.end()))):
            return replace(met, number=_unless_one(number_appearing(text.part(0, leading.end(1)))))
        met = Encounter(str(text), self._context.parser.row(text), self._stances_alone)
        return met if self._brackets else met.without_brackets()

    def _counted(self, name: Scalar) -> Encounter | None:
        """The encounter that follows a number, in the singular or the plural."""
        definitions = self._context.definitions
        if name.startswith("$"):
            named = definitions.get(name[1:])
        else:
            named = definitions.in_row(name, DefinitionKind.ENCOUNTER)
            if not named and (plural := plural_of(name)):
                named = definitions.in_row(Scalar(plural, name.where), DefinitionKind.ENCOUNTER)
        if named and named.kind is DefinitionKind.ENCOUNTER:
            return self.defined[definitions.use(named).id]
        return self._in_plural(name)

    def _in_plural(self, words: Scalar) -> Encounter | None:
        found = [met for _, met in self._by_plural.get(fold(words), ())]
        if len(found) > 1:
            ids = shortlist(f"${met.id}" for met in found)
            raise Mistake(words.where, f"several things are named {quoted(words)}; write {ids}")
        for met in found:
            self._context.definitions.need(Scalar(f"${met.id}", words.where))
        return next(iter(found), None)


def _without_motives(table: Table[Disposition]) -> Table[Disposition]:
    """A plain row may be wolves or merchants, and no one motive fits both."""

    def bare(result: Disposition | Table[Disposition]) -> Disposition | Table[Disposition]:
        return _without_motives(result) if isinstance(result, Table) else Disposition(result.stances)

    return replace(table, rows=tuple(replace(row, result=bare(row.result)) for row in table.rows))


def _unless_one(number: Dice | None) -> Dice | None:
    return None if number == Dice(plus=1) else number


class HazardReader:
    """Reads the `hazards` section into `defined`. `use` reads a table's rows as hazards."""

    def __init__(self, context: ReadingContext, weather: WeatherReader) -> None:
        self._context = context
        self._weather = weather
        ids = [definition.id for definition in context.definitions.of_kind(DefinitionKind.HAZARD)]
        self.defined = {id: self._defined(id, context.document.hazards[id]) for id in ids}
        self.use = TableUse("hazards", self._in_row, _OF_THE_DAY, NO_HAZARD)

    def _defined(self, id: Scalar, keys: HazardKeys) -> Hazard:
        parser = self._context.parser
        threats = keys.threats or ThreatsKeys.model_construct()
        provisions = threats.provisions
        hazard = keys.make(
            Hazard,
            id=str(id),
            name=parser.name(keys.name, id),
            text=parser.text(keys.text),
            weather=self._weather.ids(keys.weather),
            notes=parser.text(keys.notes, CARD_NOTES),
        )
        return threats.make(
            hazard,
            life=parser.text(threats.life),
            provisions=parser.text(provisions) if isinstance(provisions, Scalar) else provisions,
            mission=parser.text(threats.mission),
        )

    def _in_row(self, row: WrittenRow) -> Hazard:
        if definition := self._context.definitions.in_row(row.text, DefinitionKind.HAZARD):
            return self.defined[definition.id]
        return Hazard(str(row.text), self._context.parser.row(row.text))


def check_lone_rows(context: ReadingContext) -> None:
    """Reports what would otherwise be met as a monster called "same", "3" or "beasts.pdf"."""
    document = context.document
    terrain = document.terrain.values()
    encounters = [document.region.encounters, *(keys.encounters for keys in document.places.values())]
    encounters += [table for keys in terrain for table in (keys.encounters, keys.night_encounters)]
    hazards = [document.region.hazards, *(keys.hazards for keys in terrain)]
    files = {fold(file.stem): file.name for file in visible_files(context.folder.path, _TABLE_FILES)}
    for written in encounters:
        _check_lone_row(written, files, set(map(fold, document.terrain)), context)
    for written in hazards:
        _check_lone_row(written, files, set(), context)  # a hazard may well be called Ice or Reef


def _check_lone_row(
    written: Written | None, files: dict[str, str], terrain: set[str], context: ReadingContext
) -> None:
    if not isinstance(written, WrittenRow) or written.keys or context.definitions.get(written.text):
        return
    if advice := _lone_row_advice(written.text, files, terrain):
        problem = f"{quoted(written.text)} would be this table's only result"
        context.report.error(written.text.where, f"{problem}; {advice}; if it is a result, put it in [ ]")


def _lone_row_advice(text: str, files: dict[str, str], terrain: set[str]) -> str | None:
    if fold(text) in files:
        return f"to read the file, write {quoted(files[fold(text)])}"
    if fold(text) in terrain:
        return "to share that terrain's table, put it under 'tables' and write its $id in both"
    if _SAME.fullmatch(plain(text)):
        return "take this key out to get the usual table"
    if _UNREADABLE.fullmatch(plain(text)):
        return "save the table as .csv, .md or .txt in the region's folder, and name that"
    if text.isdecimal() or re.fullmatch(DICE, text):
        return "list the rows here, and give the odds as 'encounter_chance' or 'hazard_chance'"
    return None

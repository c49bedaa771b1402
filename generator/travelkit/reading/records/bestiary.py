"""A bestiary as entries of the `encounters` section, which are then read as if they had been typed there."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from travelkit.lists import grouped, listed
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.tables import EntriesFileKeys
from travelkit.reading.located import MappingNode, Mistake, Report, Scalar, quoted
from travelkit.reading.names import fold, slug
from travelkit.reading.records.records import (
    FILE_NAME,
    Field,
    Record,
    Roles,
    as_notes,
    read_records,
    remark_on_unprinted,
)
from travelkit.reading.tables import ranges
from travelkit.reading.tables.readings.reading import how_many
from travelkit.reading.tables.sheets.sheet import Says, header_says, is_dice

_LONGEST_STAT = 60  # a longer cell goes to the notes
_OWN_KEYS = ("plural", "unique", "horizon", "distant", "closing")
_ROLES = Roles({
    "name": r"(?:(?:creature|monster) )?name|title|nom",
    "kind of thing": r"creatures?|monsters?|beasts?|encounters?|kreatur|créature|monstre",
    FILE_NAME: FILE_NAME,
    "hp": r"hp|hit points|tp|pv",
    "stats": r"stats|statistics|stat ?(?:block|line)",
    "notes": r"(?:gm )?(?:note|comment|remark|description|detail)s?|text|notizen|beschreibung",
    **{key: key for key in _OWN_KEYS},
})  # fmt: skip
_NAMES = ("name", FILE_NAME, "kind of thing")
_HIT_POINTS = re.compile(r"\d+ ?\((.*)\)|(.*)")
# What a spreadsheet makes of HD 1-1 or CR 1/2. Attacks such as 1/1/6 and 2-Claw are no dates.
_DATE = re.compile(
    rf"(?i)\d\d?[-/. ]+{ranges.MONTH}(?:[-/. ]\d+)?|{ranges.MONTH}[-/. ]\d+"
    r"|(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})(?: [\d:]+)?"
)


@dataclass
class Bestiary:
    ids: set[str] = field(default_factory=set)  # folded
    odds: Field | None = None  # from a column that only a table can use


def add_bestiary(
    section: MappingNode,
    keys: EntriesFileKeys,
    terrain: Collection[str],
    folder: RegionFolder,
    report: Report,
) -> Bestiary:
    """What the section already says of a creature wins, key by key. `terrain` is its folded ids."""
    records = read_records(keys, lambda label: _ROLES.of(label) in _NAMES, folder, report)
    if not records:
        advice = "it needs a header with a column called Name, and a row for each creature"
        raise Mistake(keys.file.where, f"there are no creatures in {quoted(keys.file)}; {advice}")
    remark_on_unprinted(records, report)
    left_out = _for_tables(records, terrain)
    typed = {fold(id): id for id in section}
    firsts: dict[str, Scalar] = {}
    for record in records:
        with report.catching():
            entry = _entry(
                Record(record.where, [it for it in record.fields if it.label not in left_out]), report
            )
            name = entry["name"]
            id = Scalar(slug(name), name.where)
            if (first := firsts.setdefault(fold(id), name)) is not name:
                raise Mistake(name.where, f"{quoted(name)} is given twice; the first is at {first.where}")
            own = section.setdefault(typed.get(fold(id), id), MappingNode(record.where))
            if isinstance(own, MappingNode):
                given = set(map(fold, own))
                own.update({Scalar(key, it.where): it for key, it in entry.items() if key not in given})
    columns = f"; left out {listed(map(quoted, left_out))}" if left_out else ""
    report.remark(keys.file.where, f"read {len(firsts)} creatures from {quoted(keys.file)}{columns}")
    odds = (it for it in left_out.values() if header_says(it.label) is not Says.NUMBERED)
    return Bestiary(set(firsts), next(odds, None))


def _for_tables(records: list[Record], terrain: Collection[str]) -> dict[str, Field]:
    """The first cell of each column that numbers the rows or gives their odds."""
    columns = grouped((it for record in records for it in record.fields), lambda cell: cell.label)

    def is_for_tables(label: str, cells: list[Field]) -> bool:
        says = header_says(label)
        if says is Says.NUMBERED or fold(label) == "id":
            return [it.value for it in cells] == [str(n + 1) for n in range(len(cells))]
        is_odds = says in (Says.ROLL, Says.WEIGHT) and fold(label) not in ("range", "weight", "frequency")
        # Space is a terrain, but "5 ft" under it is no odds.
        has_words = any(re.search(r" (?!to|or)[a-z]{2}", it.value) for it in cells)
        return is_odds or (fold(label) in terrain and not has_words)

    return {label: cells[0] for label, cells in columns.items() if is_for_tables(label, cells)}


def _entry(record: Record, report: Report) -> dict[str, Scalar]:
    fields = record.by_role(_ROLES)
    name = next((fields[role][0] for role in _NAMES if role in fields), None)
    if not name or not slug(name.words):
        raise Mistake(record.where, "this row has no name; give it one, or move its text to the row above")
    entry = {"name": name.words} | {key: fields[key][0].words for key in _OWN_KEYS if key in fields}
    stats: list[str] = []
    notes = fields.get("notes", [])
    for cell in record.fields:
        role, words = _ROLES.of(cell.label), cell.words
        if cell is name or role in (*_OWN_KEYS, "notes", FILE_NAME):
            continue
        if FILE_NAME not in fields and _DATE.fullmatch(words):
            advice = "format the column as text and type it again"
            raise Mistake(words.where, f"a spreadsheet may have made a date of {quoted(words)}; {advice}")
        entry |= (own := dict(_as_key(cell, role, report)))
        if not own and len(words) > _LONGEST_STAT and role != "stats":
            notes.append(cell)
        elif not own:
            stats.append(words if role == "stats" else f"{cell.label.rstrip(':')} {words.removesuffix('.0')}")
    if stats:
        entry["stats"] = Scalar(", ".join(stats), record.where)
    if text := as_notes(notes, lambda label: _ROLES.of(label) != "notes"):
        entry["notes"] = text
    return entry


def _as_key(cell: Field, role: str, report: Report) -> Iterator[tuple[str, Scalar]]:
    """Nothing if it cannot be rolled, and is only to be printed."""
    words = cell.words
    if header_says(cell.label.replace("_", " ")) in (Says.APPEARING, Says.NUMBERED):
        if number := how_many(words, report):
            yield "number", Scalar(number, words.where)
    elif role == "hp" and (found := _HIT_POINTS.fullmatch(words)) and is_dice(dice := found[1] or found[2]):
        yield "hp", Scalar(dice, words.where)

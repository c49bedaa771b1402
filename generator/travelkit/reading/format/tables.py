"""The forms that a table can be written in. Its shape is looked at once, so one typo is one problem."""

import re
from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import ConfigDict, Field, RootModel, StringConstraints

from travelkit.dice.expression import Dice
from travelkit.problems import Location
from travelkit.reading.format import values
from travelkit.reading.format.keys import REQUIRED, Id, Keys, by_id, checked, key, single, up_to
from travelkit.reading.format.values import ANY_SCALAR, Name, Words, choice, keyword, spelt, value, whole
from travelkit.reading.located import ListNode, MappingNode, Mistake, Node, Report, Scalar, quoted
from travelkit.reading.names import fold, suggestion
from travelkit.region.limits import DAY, NIGHT
from travelkit.region.terms import Stance, WrongTurn

MOST_ROWS = 1000
MOST_WEIGHT = 1000
STANCES: dict[str, Stance] = spelt(Stance)
_ERRORS = {word: (error,) for word, error in spelt(WrongTurn).items()} | {
    "veer": (WrongTurn.VEER_RIGHT, WrongTurn.VEER_LEFT),
    "circle": (WrongTurn.CIRCLE_RIGHT, WrongTurn.CIRCLE_LEFT),
}
_NO_TABLE = ("none", "null", "nil", "~", "false", "no", "off", "never", "nothing", "0", "n/a", "")
_CHANCE = re.compile(r"true|yes|on|always|\d+ ?%|\d+[ _-]*(?:in|/)[ _-]*d?\d+")
# A row may well end by naming a page, as in "Wolves, see wolves.md", so those take no spaces.
_FILE = re.compile(
    r"(?i)(?P<file>[^\n]+\.(?:csv|tsv|xlsx?|ods)|\S+\.(?:md|markdown|txt|ya?ml|json))(?:#(?P<heading>.+))?"
)
_BEFORE_RANGE = "[-−–<≤>≥= ]*"
_DICE_TABLE = "a table with dice has 'roll' and ranges such as 3-5"
_ROWS = "a table is a list of rows that each start with '- ', or 'roll' and ranges"

OneStance = Annotated[Stance, choice(STANCES)]
NameList = Annotated[list[Name], up_to(100, ANY_SCALAR | list[ANY_SCALAR])]
_Error = Annotated[tuple[WrongTurn, ...], choice(_ERRORS)]
_Roll = Annotated[Dice, value(values.dice)]


class StanceKeys(Keys):
    """The stance taken on first reaching each bracket."""

    horizon: OneStance | None = key(None, "Default: the first stance given.")
    distant: OneStance | None = key(None, "Default: as at the Horizon.")
    closing: OneStance | None = key(None, "Default: as at Distant.")


def _stances(node: Node, report: Report) -> tuple[Stance, ...]:
    if not isinstance(node, MappingNode):
        return (keyword(single(node), STANCES),) * 3
    keys = StanceKeys.read(node, report)
    if not node:
        raise Mistake(node.where, "this needs a stance: approach, halt or disengage")
    first = keys.horizon or keys.distant or keys.closing or Stance.APPROACH
    return first, keys.distant or first, keys.closing or keys.distant or first


class RowKeys(Keys):
    """One row of a table."""

    advice: ClassVar = dict.fromkeys(
        ("name", "kind", "number", "threats", "unique"),
        "define this in its own section, and put its $id in the row",
    )
    text: Words | None = key(None, "The result: words, or a $name.")
    weight: Annotated[int, whole(1, MOST_WEIGHT)] = key(1, "How many shares of a list's odds this row has.")
    season: NameList = key([], "For an encounter or a hazard: the only seasons it comes in.")
    weather: NameList = key([], "For an encounter, a hazard or a cause: the only weather it fits.")
    moon: NameList = key([], "For an encounter or a hazard: full or new, or one moon's, such as Pale full.")
    time: Annotated[str, choice({DAY: DAY, NIGHT: NIGHT})] | None = key(
        None, "For an encounter: day or night, if it comes only then."
    )
    errors: Annotated[list[_Error], up_to(10, _Error | list[_Error])] = key(
        [], "For a cause: the only wrong turns it explains."
    )
    stance: Annotated[tuple[Stance, Stance, Stance] | None, checked(_stances, OneStance | StanceKeys)] = key(
        None, "For a disposition: what they do once they see the party."
    )


class FileKeys(Keys):
    """A table kept in a spreadsheet, a Markdown or text file, or an export from Foundry."""

    file: Name = key(REQUIRED, "A .csv, .tsv, .xlsx, .ods, .md, .txt or .json file in the region's folder.")
    heading: Name | None = key(
        None, "The table's heading, sheet or ^block id, if the file has several tables."
    )
    column: Name | None = key(None, "The column to use, by its name or number, if there are several.")
    where: Annotated[dict[Id, NameList], by_id(10)] = key(
        {}, "Keeps only the rows with this value in this column, such as {Area: Moor}."
    )
    weights: Name | None = key(None, "The column of weights, or none for equal odds.")
    roll: _Roll | None = key(None, "The dice. Default: those that the file names, or else from the ranges.")


class EntriesFileKeys(Keys):
    """Among `places`, a hex key; among `encounters`, a bestiary."""

    file: Name = key(REQUIRED, "A spreadsheet, a Markdown or text file, or a folder of notes.")
    heading: Name | None = key(None, "The sheet, or the table's heading, if the file has several.")


class KeyNeeded(Mistake):
    """Its advice is to add one of the `FileKeys`, which a link from one table to another cannot have."""


@dataclass(frozen=True)
class WrittenRow:
    """A row as typed, before it is known what its table is for."""

    text: Scalar
    keys: RowKeys | None = None
    number: str = ""  # how many appear, from a column of an imported table


@dataclass(frozen=True)
class WrittenEntry:
    """A row or a nested table, with its weight or its range of totals."""

    result: "Written | None"  # None for totals that an imported column does not have
    weight: int = 1
    range: Scalar | None = None


@dataclass(frozen=True)
class WrittenTable:
    where: Location
    entries: tuple[WrittenEntry, ...]  # none at all for "no table"
    dice: Dice | None = None


Written = WrittenRow | WrittenTable | FileKeys


def has_rows(written: Written | None) -> bool:
    return bool(written.entries) if isinstance(written, WrittenTable) else written is not None


def _table(node: Node, report: Report) -> Written:
    only = node[0] if isinstance(node, ListNode) and len(node) == 1 else node
    if node == [] or (isinstance(node, Scalar) and fold(node) in _NO_TABLE) or only in ("none", "false"):
        return WrittenTable(node.where, ())
    if isinstance(node, Scalar) and _CHANCE.fullmatch(values.plain(node)):
        advice = (
            "list its rows here, like {roll: d6, 1: Fever, 2-6: Nothing}; "
            "how often a terrain's table is rolled has its own key, such as 'encounter_chance'"
        )
        raise Mistake(node.where, f"{quoted(node)} is not a table; {advice}")
    if isinstance(node, Scalar) and node.lower().endswith((".md", ".txt")) and not re.search("[,;:]", node):
        return _file(node, None, report)
    if isinstance(node, Scalar) and node.folded:
        raise Mistake(node.where, "YAML joins these lines into one row; start each row with '- '")
    return _written(node, report)


def _written(node: Node, report: Report) -> Written:
    if not node:
        raise Mistake(node.where, "this is empty; write a result here, such as Nothing, or take it out")
    if isinstance(node, Scalar) and (found := _FILE.fullmatch(node[:300])) and "://" not in node:
        heading = node.part(found.start("heading")) if found["heading"] else None
        return _file(node.part(0, found.end("file")), heading, report)
    if isinstance(node, Scalar):
        return WrittenRow(values.words(node, report))
    if len(node) > MOST_ROWS + isinstance(node, MappingNode):
        raise Mistake(node.where, f"this table is over the limit of {MOST_ROWS:,} rows; split it up")
    if isinstance(node, ListNode) and node[1:] and all(map(_is_dice_line, node)):
        raise Mistake(node.where, "rows with ranges take no dashes; take out each '- ', and line them up")
    if isinstance(node, ListNode):
        return WrittenTable(node.where, _entries([(None, item) for item in node], report))
    names = set(map(fold, node))
    if names & {"file", "heading", "column"}:
        return FileKeys.read(node, report)
    if "roll" in names or all(map(_looks_like_range, node)):
        return _with_dice(node, report)
    if names <= StanceKeys.model_fields.keys():
        row = MappingNode(node.where)
        row[Scalar("stance", node.where)] = node
        return _row(row, report)
    return _row(node, report)


def _file(name: Scalar, heading: Scalar | None, report: Report) -> FileKeys:
    """A file's name on its own is short for `file:` and the name."""
    keys = MappingNode(name.where)
    keys[Scalar("file", name.where)] = name
    if heading:
        keys[Scalar("heading", name.where)] = heading
    return FileKeys.read(keys, report)


def _is_dice_line(node: Node) -> bool:
    names = list(node) if isinstance(node, MappingNode) else []
    return len(names) == 1 and (fold(names[0]) == "roll" or _looks_like_range(names[0]))


def _looks_like_range(text: str) -> bool:
    wordy = re.search(r"[a-z]{3}", re.sub("less|more", "", text))
    return bool(re.match(rf"{_BEFORE_RANGE}\d", text)) and not wordy


def _row(node: MappingNode, report: Report) -> WrittenRow:
    first = next(iter(node))
    if any(map(_looks_like_range, node)):
        odd = next(name for name in node if not _looks_like_range(name))
        raise Mistake(odd.where, f"{quoted(odd)} is not a range; {suggestion(odd, ['roll'], _DICE_TABLE)}")
    if not any(fold(name) in (*RowKeys.model_fields, *RowKeys.advice) for name in node):
        advice = "if it is all one row's text, put this in quotes" if len(node) == 1 else _ROWS
        if len(first) == 4 and first.islower():
            advice = suggestion(first, ["text", "file"], advice)
        raise Mistake(first.where, f"the colon makes {quoted(first)} a key; {advice}")
    keys = RowKeys.read(node, report)
    if not keys.model_fields_set & {"text", "stance"} and len(keys.model_fields_set) == len(node):
        raise Mistake(
            node.where, "this row needs 'text' as well; if it is all one row's text, put this in quotes"
        )
    return WrittenRow(keys.text or Scalar("", node.where), keys)


def _with_dice(node: MappingNode, report: Report) -> WrittenTable:
    rolls = [name for name in node if fold(name) == "roll"]
    rows = [(name, result) for name, result in node.items() if name not in rolls[:1]]
    if not rows:
        raise Mistake(node.where, "this table has dice but no rows; add ranges such as '1-3: wolves'")
    entries = _entries(rows, report)
    return WrittenTable(node.where, entries, values.dice(single(node[rolls[0]])) if rolls else None)


def _entries(
    rows: list[tuple[Scalar, Node]] | list[tuple[None, Node]], report: Report
) -> tuple[WrittenEntry, ...]:
    entries = []
    for totals, node in rows:
        with report.catching():
            result = _written(node, report)
            keys = result.keys if isinstance(result, WrittenRow) else None
            if keys and totals is not None and "weight" in keys.model_fields_set:
                raise Mistake(
                    keys.at("weight"), "a row with a range takes no weight; widen the range instead"
                )
            entries.append(WrittenEntry(result, keys.weight if keys else 1, totals))
    return tuple(entries)


class TableSchema(RootModel[object]):
    """A list of rows, dice with ranges, a $name, or a table in a file."""

    model_config = ConfigDict(defer_build=True)
    root: Annotated["ANY_SCALAR | list[TableSchema] | _DiceTable | FileKeys | RowKeys | StanceKeys", Field()]


_DiceTable = Annotated[
    dict[Annotated[str, StringConstraints(pattern=f"^{_BEFORE_RANGE}[0-9]")], TableSchema],
    Field(
        json_schema_extra={
            "properties": {
                "roll": {"type": "string", "description": "The dice, such as 2d6, d66 or d12+d8."}
            },
            "additionalProperties": False,
        }
    ),
]
AnyTable = Annotated[Written, checked(_table, TableSchema)]

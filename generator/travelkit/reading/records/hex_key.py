"""A hex key as each hex's terrain, and the landmarks that it describes."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from travelkit.reading.folder import RegionFolder
from travelkit.reading.format import values
from travelkit.reading.format.tables import EntriesFileKeys
from travelkit.reading.located import Mistake, Report, Scalar, quoted
from travelkit.reading.maps import labels
from travelkit.reading.maps.contents import Landmark
from travelkit.reading.maps.labels import Point
from travelkit.reading.maps.words import place_symbol
from travelkit.reading.records.key_text import KEY_ROLES, key_entries, with_labelled_lines
from travelkit.reading.records.records import (
    FILE_NAME,
    Field,
    Record,
    as_notes,
    read_records,
    remark_on_lines,
    remark_on_unprinted,
)

_YES = re.compile(r"(?i)x|y|yes|true|1|ja|oui|\[x\]|[✓✔☑✅]\ufe0f?")
_NO = re.compile(r"(?i)n|no|false|0|nein|non|\[ \]|[☐✗✘❌]\ufe0f?")
_ROUND_A_LABEL = re.compile(r"(?i)^(?:hex\.? *|#|'|=\"|\[)|[\"\]]$|(?<=\d{3})\.0$")
_LABEL_IN_NAME = re.compile(r"(?i)^(?:hex *)?[\d.]{4,7}\b[\s.:–—-]*|[\s–—-]*\(?\b\d{4}\)?$")


@dataclass
class HexKey:
    terrain: dict[Point, Scalar] = field(default_factory=dict)  # in the key's words; empty where it has none
    landmarks: list[Landmark] = field(default_factory=list)


def read_hex_key(
    keys: EntriesFileKeys, is_terrain: Callable[[str], bool], folder: RegionFolder, report: Report
) -> HexKey:
    records = _records(keys, is_terrain, folder, report)
    typed = [_ROUND_A_LABEL.sub("", record.by_role(KEY_ROLES)["hex"][0].words) for record in records]
    key = HexKey()
    digits = 6 if any(re.fullmatch(r"\d{5,6}", it) for it in typed) else 4
    is_padded = any(re.fullmatch(r"\d+\.0\d", it) for it in typed)
    for record, label in zip(records, typed, strict=True):
        with report.catching():
            fields = record.by_role(KEY_ROLES)
            label = Scalar(label, fields["hex"][0].value.where)
            at = _point(label, digits, is_padded)
            terrain = fields["terrain"][0].words if "terrain" in fields else Scalar("", label.where)
            first = key.terrain[at] = key.terrain.get(at) or terrain
            if terrain and terrain.casefold() != first.casefold():
                raise Mistake(
                    terrain.where, f"this hex is {quoted(first)} at {first.where}; make the two agree"
                )
            landmark = _landmark(at, label, record, report)
            if landmark.label or landmark.symbol or landmark.notes or landmark.about or landmark.supplies:
                key.landmarks.append(landmark)
    known = sum(it.known for it in key.landmarks)
    found = f"{len(key.terrain)} hexes and {len(key.landmarks)} places from {quoted(keys.file)}"
    report.remark(keys.file.where, f"read {found}; the players know of {known or 'none'}")
    return key


def _records(
    keys: EntriesFileKeys, is_terrain: Callable[[str], bool], folder: RegionFolder, report: Report
) -> list[Record]:
    """Those that have a hex."""
    path = folder.find(keys.file)
    records = read_records(keys, lambda label: KEY_ROLES.of(label) == "hex", folder, report)
    if path.suffix.lower() in (".md", ".markdown", ".txt") and path.is_file() and not keys.heading:
        records = key_entries(folder.text(path), is_terrain, report, headings_only=bool(records)) or records
    keyed, skipped = [], []
    for record in map(with_labelled_lines, records or ()):
        fields = record.by_role(KEY_ROLES)
        if "hex" in fields and (record.fields[1:] or re.search(r"\d", record.fields[0].value)):
            keyed.append(record)
        elif FILE_NAME in fields or not (record.fields[1:] or fields.keys() & {"notes", "description"}):
            skipped.append(fields.get(FILE_NAME, record.fields)[0].words)
        else:
            report.error(record.where, "this row has no hex; give it one, or move its text to the row above")
    remark_on_lines("what has no hex", skipped, report)
    remark_on_unprinted(keyed, report)
    if not keyed:
        advice = "it needs a column or a property called Hex, or entries that start like '0304 Old Keep'"
        raise Mistake(keys.file.where, f"there are no hexes in {quoted(keys.file)}; {advice}")
    return keyed


def _point(label: Scalar, digits: int, is_padded: bool) -> Point:
    """A spreadsheet takes the first 0 off 0101, and the last off 01.10."""
    if is_padded and re.fullmatch(r"\d+\.\d", label):
        advice = f"write it as {label.zfill(4).replace('.', '')}0, or with a 0 before its row"
        raise Mistake(label.where, f"a spreadsheet may have cut a 0 off the end of {quoted(label)}; {advice}")
    at = labels.point(label.zfill(digits) if label.isdecimal() and len(label) > 2 else label)
    if at is None:
        raise Mistake(label.where, f"{quoted(label)} is not one hex; write its column and row, like 0304")
    return at


def _landmark(at: Point, label: Scalar, record: Record, report: Report) -> Landmark:
    """All of its text is the GM's, but what is under Public, or its first description where that says yes."""
    fields = record.by_role(KEY_ROLES)
    # A note's `location` is often the land that it lies in, so its file's name comes first.
    stems = [
        Field(FILE_NAME, Scalar(stem, it.value.where))
        for it in fields.get(FILE_NAME, [])
        if (stem := _LABEL_IN_NAME.sub("", it.words))
    ]
    names = fields.get("name") or stems or fields.get("feature", [])
    name = names[0].words if names else Scalar("", label.where)
    marks = [it for it in fields.get("public", []) if _YES.fullmatch(it.words) or _NO.fullmatch(it.words)]
    is_public = _is_ticked(marks)
    public = [it for it in fields.get("public", []) if it not in marks]
    public += fields.get("description", [])[:1] if is_public else []
    symbols = {it: symbol for it in fields.get("symbol", []) if (symbol := place_symbol(it.words))}
    used = {*names[:1], *marks, *public, *(it for it in symbols if " " not in it.words)}
    unprinted = ("hex", "terrain", "known", "supplies", FILE_NAME)
    rest = [it for it in record.fields if it not in used and KEY_ROLES.of(it.label) not in unprinted]
    notes = as_notes(rest, lambda label: KEY_ROLES.of(label) not in ("notes", "description"))
    about = as_notes(public, lambda label: False)
    if len(name) > values.LONGEST_LABEL:
        advice = "shorten it, or head its column Notes"
        raise Mistake(
            name.where, f"this name is over the limit of {values.LONGEST_LABEL} characters; {advice}"
        )
    return Landmark(
        at,
        name,
        next(iter(symbols.values()), None),
        notes=tuple(values.words(it, report) for it in (notes,) if it),
        about=about and values.words(about, report),
        known=_is_ticked(fields["known"]) if "known" in fields else is_public,
        supplies=_is_ticked(fields.get("supplies", [])),
    )


def _is_ticked(cells: list[Field]) -> bool:
    for words in (it.words for it in cells):
        if not (_YES.fullmatch(words) or _NO.fullmatch(words)):
            raise Mistake(words.where, f"{quoted(words)} is not yes or no; write one, or rename its column")
    return bool(cells) and all(_YES.fullmatch(it.words) for it in cells)

"""A hex key that is written as prose, with an entry such as "0102 Hills: a shepherd" for each hex."""

import re
from collections.abc import Callable, Iterator

from travelkit.reading.located import Mistake, Report, Scalar, quoted
from travelkit.reading.records.records import BODY, FILE_NAME, Field, Record, Roles, remark_on_lines
from travelkit.reading.tables.sheets.sheet import LINK, words_of_link
from travelkit.reading.text.hidden import without_comments, without_front_matter

KEY_ROLES = Roles({
    "hex": r"hex(?:es| ?(?:#|no|nr|num|number|id|coord|coords|coordinates?|ref))?"
    r"|coords?|coordinates?|(?:hex)?feld",
    "name": r"(?:(?:hex|place|location|site) )?name|title|nom",
    "feature": r"place|location|site|landmark|feature|ort|lieu",
    FILE_NAME: FILE_NAME,
    "terrain": r"terrain(?: type)?|biome|gelände",
    "symbol": r"symbol|icon|type",
    "public": r"public(?: (?:text|description|notes?))?"
    r"|players? (?:description|text|see)|for (?:the )?players",
    "known": r"known(?: to players)?",
    "supplies": r"supplies",
    "description": rf"description|{BODY}|beschreibung",
    "notes": r"(?:[gd]m )?(?:note|comment|remark|detail|content)s?|notizen",
})  # fmt: skip
_ENTRY = re.compile(
    r"(?i)(?:(?P<level>#{1,6}) *|[-*+•] +)?[*_\[]{0,2}(?:hex[.:]? *)?#?"
    r"(?P<hex>\d{4}|\d{6}|\d{1,3}\.\d{2,3})(?![^\W_]|[.,]\d)\]?(?P<rest>.*)"
)
_HEADING = re.compile(r"(#{1,6}) ")
# Such as "## Ford (0201)", "**0201 Ford**", "201 Ford:" or "0201a Ford".
_NEARLY_AN_ENTRY = re.compile(
    r"#+ .*\b0\d{3}\b|\*\*\d{4}\b|\(?(?:\d{3}|\d\d,\d\d|\d{4}[a-z)])[.:]? [A-Z][a-z]"
)
_ANOTHER_HEX = re.compile(r" *(?:[-–—,/&]|to|and) *(?:\d{4}|\d\d\.\d\d)\b")
# The words up to the first mark that could end a name or a terrain.
_PART = re.compile(
    r"(?P<words>.+?)(?: \((?P<aside>[^()]+)\))?(?:(?P<firm>[.:]?\*\*|:|\t| [-–—|] |—)|[.,](?= |$)|$)"
)
_LEADING_MARKS = " \t.,:)*_|-–—"
_LABELLED = re.compile(r"(?:[-*+>] +)?\**(?P<label>[^\W\d][\w ]{0,20}?)\**::?\** +(?P<value>\S.*)")
_START_OF_NOTES = re.compile(r"(?im)\n#{1,6} |^[-*+> ]{0,4}(?:[gd]m )?notes?\**:")
_LONGEST_NAME = 6  # words


def key_entries(
    text: Scalar, is_terrain: Callable[[str], bool], report: Report, headings_only: bool
) -> list[Record]:
    """If any heading starts with a hex, only headings start entries. Otherwise any line can."""
    shown = without_comments(without_front_matter(text), keep_lines=True)
    lines = Scalar(shown.replace("\u00a0", " "), text.where).lines()
    starts = [_ENTRY.match(LINK.sub(_words_or_picture, line)) for line in lines]
    by_headings = headings_only or any(it and it["level"] for it in starts)
    entries: list[tuple[Scalar, re.Match[str], list[str]]] = []
    skipped: list[Scalar] = []
    is_open = False
    for line, start in zip(lines, starts, strict=True):
        heading = _HEADING.match(line)
        if start and (start["level"] or not by_headings):
            _check_it_is_one_hex(line, start, is_terrain)
            entries.append((line, start, []))
            is_open = True
            continue
        if entries and _NEARLY_AN_ENTRY.match(line):
            advice = f"if it is one, start it as {quoted(entries[-1][0])} starts; if not, indent it"
            report.warn(line.where, f"{quoted(line)} is not read as a hex's entry; {advice}")
        if is_open and not (heading and len(heading[1]) <= len(entries[-1][1]["level"] or "######")):
            entries[-1][2].append(line if by_headings else line.strip())
        else:
            is_open = False
            skipped += [line] if line.strip() else []
    if entries:
        remark_on_lines("text that is under no hex", skipped, report)
    return [Record(line.where, list(_fields(line, start, more, is_terrain))) for line, start, more in entries]


def _words_or_picture(link: re.Match[str]) -> str:
    """A picture is kept, to be remarked on."""
    return link[0] if link[0].startswith("!") else words_of_link(link)


def _check_it_is_one_hex(line: Scalar, start: re.Match[str], is_terrain: Callable[[str], bool]) -> None:
    if _ANOTHER_HEX.match(start["rest"]):
        raise Mistake(line.where, f"{quoted(line)} is for several hexes; give each an entry of its own")
    word = re.match(r" ([a-z]+)", start["rest"])
    if word and not (start["level"] or start["hex"].startswith("0") or is_terrain(word[1])):
        advice = "put a colon after the number if it is a hex, or indent the line if it is not"
        raise Mistake(line.where, f"{quoted(line)} could be a hex, or more of the text above; {advice}")


def _fields(
    line: Scalar, start: re.Match[str], more: list[str], is_terrain: Callable[[str], bool]
) -> Iterator[Field]:
    """The first line may open with a terrain and a name, in either order."""
    found: dict[str, str] = {"hex": start["hex"]}
    rest = start["rest"].lstrip(_LEADING_MARKS).rstrip("# ")
    rest = re.sub(r"^[(\[]([^()\[\]]+)[)\]]", lambda it: f"{it[1]}:" if is_terrain(it[1]) else it[0], rest)
    while part := _PART.match(rest[:200]):
        words, aside, after = part["words"], part["aside"], rest[part.end() :].lstrip(_LEADING_MARKS)
        if "terrain" not in found and not aside and is_terrain(words):
            found["terrain"] = words
            if " " in words and after:
                break  # "Haunted forest" says more than which terrain it is
        elif "name" in found:
            break
        elif start["level"] and not (part["firm"] or aside):
            found["name"], after = rest, ""
        elif _is_a_name(words, bool(start["level"] or (part["firm"] and after))) and (
            not aside or is_terrain(aside)
        ):
            found |= {"name": words, "terrain": aside} if aside else {"name": words}
        elif start["level"]:
            found["name"] = f"{words} ({aside})" if aside else words
        else:
            break
        rest = after
    if not start["level"] and rest.count("**") % 2:
        rest = f"**{rest}"
    found[BODY] = "\n".join([rest[:1].upper() + rest[1:], *more]).rstrip()
    yield from (Field(label, Scalar(value, line.where)) for label, value in found.items() if value)


def _is_a_name(words: str, is_set_apart: bool) -> bool:
    """Words that no colon or dash sets apart must have capitals as a title does."""
    each = words.split()
    has_capitals = (
        len(words) > 3 and all(word[0].isupper() or len(word) < 4 for word in each) and each[-1][0].isupper()
    )
    return 0 < len(each) <= _LONGEST_NAME and not each[0].islower() and (is_set_apart or has_capitals)


def with_labelled_lines(record: Record) -> Record:
    """A line of its text such as "Terrain: hills" or "Public: A white tower." counts as a column would.

    From a later heading or "Notes:" on, the text is notes, which "Public: yes" does not publish.
    """
    roles = {"terrain", "public", "known"} | ({"hex"} - record.by_role(KEY_ROLES).keys())
    fields = []
    for label, value in record.fields:
        if label != BODY:
            fields.append(Field(label, value))
            continue
        kept: list[str] = []
        for line in value.lines():
            found = _LABELLED.fullmatch(line.strip())
            if found and KEY_ROLES.of(found["label"]) in roles:
                fields.append(Field(found["label"], Scalar(found["value"], line.where)))
            else:
                kept.append(line)
        text = Scalar("\n".join(kept), value.where)
        cut = _START_OF_NOTES.search(text, len(text) - len(text.lstrip()))
        end = cut.start() if cut else len(text)
        fields += [Field(BODY, text.part(0, end)), Field("notes", text.part(end, len(text)))]
    return Record(record.where, [it for it in fields if it.value.strip()])

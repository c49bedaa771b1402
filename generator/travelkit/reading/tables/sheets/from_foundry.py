"""A roll table exported from Foundry VTT, versions 11 to 13."""

import json
import re
from typing import Any

from travelkit.reading.located import Mistake, Report, Scalar, quoted, tidy
from travelkit.reading.tables.sheets.sheet import Sheet, cell_from, check_size
from travelkit.reading.text.markup import words_of_html
from travelkit.reading.yaml_nodes import YamlReader

FOUNDRY_FILES = (".json", ".yml", ".yaml")
# @UUID[…]{Label}, &Reference[Stunned] and [[/r 1d4 * 10]], any of which may have a label.
_ENRICHED = re.compile(
    r"(?:@\w+\[(?P<link>[^\[\]]*)\]|&\w+\[(?P<term>[^\[\]]*)\]"
    r"|\[\[(?:/\w+ )?(?P<roll>(?:[^\[\]]|\[\w*\])*)\]\])"
    r"(?:\{(?P<label>[^{}]*)\})?"
)
_RANGE_KEY = re.compile(r'"range"\s*:|\brange:')
_NOT_FOUNDRY = "this is not a roll table from Foundry; right-click the table there, and choose Export Data"


def foundry_sheets(text: Scalar, is_json: bool, report: Report) -> list[Sheet]:
    """The file holds one table, or a list of them."""
    try:
        parsed = json.loads(text) if is_json else YamlReader(Report()).documents(text)
        tables: list[Any] = parsed if isinstance(parsed, list) else [parsed]
        # A result is located by its range, since JSON is parsed without lines.
        lines = (line.where for line in text.lines() for _ in _RANGE_KEY.finditer(line))
        sheets = []
        for table in tables:
            check_size(2 * len(table["results"]), 2, text.where)
            rows = [[cell_from(tidy(it), text.where) for it in (table.get("formula") or "Roll", "Result")]]
            for result in table["results"]:
                where = next(lines, text.where)
                low, high = map(int, result["range"])
                rows.append([cell_from(f"{low}-{high}", where), cell_from(_words(result), where)])
                if "RollTable" in f"{result.get('documentCollection')} {result.get('documentUuid')}":
                    report.remark(where, f"kept {quoted(rows[-1][1])} as words, though it leads to a table")
            sheets.append(Sheet((tidy(table.get("name") or ""),), rows, starts_with_header=True))
    except json.JSONDecodeError as error:
        raise Mistake(text.at(error.pos), "this JSON is damaged or cut short; export it again") from None
    except (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError):
        raise Mistake(text.where, _NOT_FOUNDRY) from None
    return sheets


def _words(result: dict[str, str]) -> str:
    """Version 13 has a name and a description, where the others have a text."""
    name = tidy(result.get("name") or "").strip()
    html = result.get("description") or result.get("text") or ""
    more = _ENRICHED.sub(_plain, tidy(words_of_html(html)))
    if name and (not more or result.get("type") == "document"):
        return name
    return more if more.startswith(name) else f"{name}: {more}"


def _plain(found: re.Match[str]) -> str:
    """A roll's label is used only if it has the dice too."""
    label = found["label"] or ""
    if found["roll"] is None:
        return label or (found["term"] or found["link"] or "").rpartition("=")[2].rpartition(".")[2]
    roll = re.sub(r"\[\w*\]|#.*|\b(?:formula=|type=|average\S*)", "", found["roll"])
    roll = re.sub(r" ?\* ?", "×", " ".join(roll.split()))
    if check := re.fullmatch(r"(?:\w+=)?([a-z]+) (?:dc=)?(\d+)", roll):
        roll = f"DC {check[2]} {check[1].title()}"
    return label if label and (re.search(r"d\d", label) or not re.search(r"d\d", roll)) else roll

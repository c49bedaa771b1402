"""A map typed as rows of characters."""

import re
from collections import Counter
from collections.abc import Mapping

from travelkit.reading.maps.labels import WIDEST, Point, too_large
from travelkit.reading.names import NameIndex
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake, Report, quoted, shortlist

NO_HEX = "."


def read_grid(
    grid: Scalar, legend: Mapping[str, str], terrain: NameIndex[str], report: Report
) -> dict[Point, str]:
    """The id of the terrain at each column and row."""
    if grid.folded:
        raise Mistake(grid.where, "YAML joins these rows into one line; write 'grid: |' above them")
    if len(re.findall(r"\S.*", grid)) > WIDEST or grid.count("\n") > 3 * WIDEST:
        raise too_large(grid)
    rows = [_marks(line, legend, terrain) for line in grid.lines() if line.strip()]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    hexes = {}
    unknown: dict[str, Scalar] = {}
    for row, marks in enumerate(rows, 1):
        if len(marks) != width:
            advice = f"write {NO_HEX} where there is no hex"
            report.error(marks[0].where, f"this row has {len(marks)} hexes and others have {width}; {advice}")
        for column, mark in enumerate(marks, 1):
            if id := legend.get(mark) or terrain.get(mark):
                hexes[column, row] = id
            elif mark != NO_HEX:
                hexes[column, row] = ""
                unknown.setdefault(mark, mark)
    for mark in unknown.values():
        advice = (
            f"add it, or use {shortlist(legend)}"
            if legend
            else f"add one, such as 'legend: {{{mark}: hills}}'"
        )
        report.error(mark.where, f"{quoted(mark)} is not in the map's legend; {advice}")
    return hexes


def _marks(line: Scalar, legend: Mapping[str, str], terrain: NameIndex[str]) -> list[Scalar]:
    """A word is one hex; or one hex a character, where the legend has nothing longer."""
    marks: list[Scalar] = []
    by_character = bool(legend) and all(len(mark) == 1 for mark in legend)
    for word in re.finditer(r"\S+", line):
        whole = not by_character or (terrain.get(word[0]) and not set(word[0]) <= {*legend, NO_HEX})
        starts = [word.start()] if whole else range(*word.span())
        if len(marks) + len(starts) > WIDEST:
            raise too_large(line)
        marks += [line.part(start, word.end() if whole else start + 1) for start in starts]
    return marks

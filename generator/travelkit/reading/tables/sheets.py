"""The cells of one table in a file, whether CSV or Markdown."""

import re
from dataclasses import dataclass

from travelkit.problems import Location
from travelkit.reading.nodes import Scalar
from travelkit.reading.report import Mistake
from travelkit.reading.tables.ranges import spans

MOST_CELLS = 200_000
MOST_COLUMNS = 200

_LINK = re.compile(
    r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|!?\[([^\[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])"
)
_BOLD = re.compile(r"\*\*|(?<!\w)__|__(?!\w)|</?(?:b|strong)>")
_WRAPPED = re.compile(r"([*_`])([^*_`]+)\1")


@dataclass(frozen=True)
class Sheet:
    headings: tuple[str, ...]  # those it is under, the nearest last
    rows: list[list[Scalar]]  # none is blank
    has_header: bool = False  # the file's own form says so, as Markdown's does


def cell_from(text: str, where: Location) -> Scalar:
    """Bold and links reduce to their text."""
    text = _LINK.sub(lambda link: link[1] or link[2] or "", text.replace("\\|", "|"))
    text = " ".join(re.sub(r"<br ?/?>|&nbsp;", " ", _BOLD.sub("", text)).split())
    inner = _WRAPPED.fullmatch(text)
    return Scalar(inner[2] if inner and spans(inner[2]) else text, where)


def check_size(cells: int, columns: int, where: Location) -> None:
    if cells > MOST_CELLS or columns > MOST_COLUMNS:
        raise Mistake(where, f"this file is over the limit of {MOST_CELLS:,} cells or {MOST_COLUMNS} columns")

import re

import pytest

from support.regions import bundled
from travelkit.rendering.documents import ContentsRow
from travelkit.rendering.pieces.front import render_front
from travelkit.rendering.theme import Theme


@pytest.mark.parametrize("count", [20, 64, 65, 300])
def test_the_contents_keep_every_row_and_no_column_ends_on_a_title(count):
    rows = [ContentsRow(1 if n % 9 == 0 else 2, f"Row {n}", f"A{n}", f"row-{n}") for n in range(count - 1)]
    rows.append(ContentsRow(2, f"Row {count - 1}", "T1", "last"))
    html = render_front(bundled("kelderdale"), Theme(), rows)
    assert re.findall(r">(Row \d+)<", html) == [row.title for row in rows]
    for column in html.split('<table class="contents">')[1:]:
        levels = re.findall(r"level-(\d)", column)
        assert levels[-1] == "2"
        assert len(levels) <= 34

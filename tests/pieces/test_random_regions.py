"""No region within the limits ends in a traceback or loses text."""

import re

import pytest

from support.printed import letters, printed, sheets
from support.random_regions import LONGEST_TEXT, MARKER, write_random_region
from support.reading import read_folder
from travelkit.kit.rolling import roll_kit

# By seed. In 12 the things to track have long names, and in 17 a kind of weather has.
PRINTED = {
    12: {"terrains": 2, "longest": 4000},
    17: {"terrains": 5, "longest": LONGEST_TEXT},
    30: {"terrains": 30, "longest": 200, "mode": "foot", "system": "d20", "land": "hexes", "cadence": "day"},
}


def printed_part(page):
    return re.sub(r"(?s)<(head|nav|script)\b.*?</\1>|<[^>]*>", "", page.read_text(encoding="utf-8"))


def markers_in(text):
    return set(MARKER.findall(letters(text)))


@pytest.mark.parametrize("seed", range(5))
def test_it_reads_and_rolls_with_no_warning(seed, tmp_path):
    read = read_folder(write_random_region(tmp_path / "wilds", seed, longest=200, terrains=5))
    assert read.warnings == ()
    assert all(queues.cards for queues in roll_kit(read.region).queues)


@pytest.mark.parametrize("seed", PRINTED)
def test_all_that_a_piece_says_is_on_its_paper(seed, tmp_path):
    gm = printed(
        write_random_region(tmp_path / "wilds", seed, days=2, ahead=1, cards=1, **PRINTED[seed]), tmp_path
    )
    pieces = [pdf for pdf in gm.parents[1].rglob("*.pdf") if pdf.with_suffix(".html").exists()]
    assert len(pieces) >= 7
    for pdf in pieces:
        pages = sheets(pdf)
        wanted = markers_in(printed_part(pdf.with_suffix(".html")))
        assert wanted - markers_in(" ".join(page.text for page in pages)) == set(), pdf.name
        for page in pages:
            margins = [min(x0, y0, page.width - x1, page.height - y1) for x0, y0, x1, y1 in page.runs]
            assert min(margins, default=5) >= 5, f"text runs off page {page.number} of {pdf.name}"

"""What a PDF asks of a printer, and what printing asks of a temporary folder."""

import sys
import tempfile

import pytest
from weasyprint.text import fonts

from support.commands import TINY, travelkit, write
from travelkit.building.workers import worker_pool
from travelkit.rendering.pdf.book import read_pdf
from travelkit.rendering.pdf.renderer import PdfRenderer
from travelkit.rendering.theme import Theme


def test_each_pdf_asks_for_the_sides_that_it_is_meant_for(tmp_path):
    travelkit("build", "-q", cwd=write(tmp_path, {"fell/region.yaml": TINY}))
    asked = {
        path.stem: read_pdf(path.read_bytes()).viewer_preferences["/Duplex"]
        for path in tmp_path.rglob("*.pdf")
    }
    assert {asked[name] for name in ("kit", "next", "almanac", "tables")} == {"/DuplexFlipLongEdge"}
    assert {asked[name] for name in ("screen", "map", "handouts")} == {"/Simplex"}


def print_a_hex_number():
    html = '<link rel="stylesheet" href="../site.files/fonts.css"><p style="font-family: Alegreya">0208'
    return PdfRenderer(Theme().assets).print(html, {})[0]


@pytest.mark.skipif(sys.platform != "linux", reason="a forked worker inherits the code page")
@pytest.mark.parametrize("user", ["José", "Paweł"])
def test_the_name_of_a_windows_user_changes_no_pdf(tmp_path, monkeypatch, user):
    usual = print_a_hex_number()
    for folder in (user, "ProgramData"):
        (tmp_path / folder).mkdir()
    monkeypatch.setattr(fonts, "PREFERRED_ENCODING", "cp1252")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / user))
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "ProgramData"))
    with worker_pool() as workers:
        assert workers.start(print_a_hex_number)() == usual
    assert not list(tmp_path.glob("*/*"))

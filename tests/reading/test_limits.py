"""Each limit is refused by name, in a process that has little memory and little time."""

import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from support.reading import hills, region, write

CAPPED = """
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from travelkit.problems import Refusal
from travelkit.reading.reader import read_region
from travelkit.reading.sources import find_regions
try:
    read_region(find_regions([Path(sys.argv[1])])[0])
except Refusal as refusal:
    print(refusal)
"""


def tables(row, count, first="$t0"):
    """Each table's `row` leads to the next."""
    lines = [f"  t{n}: {row.replace('NEXT', f'$t{n + 1}').replace('N', str(n + 1))}\n" for n in range(count)]
    return hills(first) + "tables:\n" + "".join(lines) + f"  t{count}: [end]\n"


def wide_tables():
    rows = ", ".join(f"r{n}" for n in range(1000))
    return hills("[" + "[$a, $a, $a, $a], " * 500 + "]") + f"tables: {{a: [{rows}]}}"


def grid(width, height):
    return "map:\n  legend: {p: plain}\n  grid: |\n" + f"    {'p' * width}\n" * height


def huge_image():
    Image.new("1", (8000, 8000)).save(data := BytesIO(), "PNG")
    return {"r.yaml": "region: {about: '![](a.png)'}", "a.png": data.getvalue()}


def page(text):
    return {"r.yaml": "terrain: {hills: }", "pages/a.md": text}


def aliases():
    levels = [f"  a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12)]
    return "tables:\n  a0: &a0 [x]\n" + "".join(levels)


PAST_A_LIMIT = {
    "file": (lambda: "#" * 5_000_001, "5 MB"),
    "depth": (lambda: "a: " + "[" * 1_000_000, "50 levels"),
    "depth by alias": (lambda: f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}", "50 levels"),
    "aliases": (aliases, "500,000 nodes"),
    "nodes": (lambda: "a: [" + "x," * 2_000_000 + "]", "500,000 nodes"),
    "map width": (lambda: grid(4_000_000, 1), "200 x 200"),
    "map height": (lambda: grid(1, 201), "200 x 200"),
    "roads": (lambda: grid(99, 1) + "  roads: " + "0101-9901-" * 100_000 + "0101", "100,000 hexes"),
    "imported roads": (
        lambda: {"r.yaml": "map: {file: m}", "m": "1.1-999.999 road\n" * 9999},
        "100,000 hexes",
    ),
    "legs": (
        lambda: (
            grid(200, 200) + "journeys:\n" + "".join(f"  j{n}: {{from: 0101, to: 9999}}\n" for n in range(26))
        ),
        "limit of 25",
    ),
    "rows": (lambda: hills("[" + "x, " * 1001 + "]"), "1,000 rows"),
    "cells": (lambda: {"r.yaml": hills("{file: t.csv}"), "t.csv": "," * 4_000_000}, "200 columns"),
    "nested tables": (lambda: tables("[x, NEXT]", 2000), "50 deep"),
    "renamed tables": (lambda: tables("NEXT", 2000), "50 deep"),
    "wide tables": (wide_tables, "500,000 results"),
    "kept dice": (lambda: hills("{roll: 100d10kh99, 99+: a}"), "fewer rows or dice"),
    "fine odds": (lambda: tables("{roll: 50d6, 50: x, 51+: NEXT}", 20), "finer than the limit"),
    "picks": (lambda: tables("[NEXT NEXT]", 40, "a $t0"), "1,000 nested picks"),
    "nested names": (lambda: tables("[a NEXT]", 2000, "a $t0"), "50 deep"),
    "marks": (lambda: page("[*a " * 100_000), "Markdown marks"),
    "quotes": (lambda: page("> " * 400 + "x"), "nested past the limit"),
    "pages": (lambda: page("word " * 900_000), "characters"),
    "pixels": (huge_image, "million pixels"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_limit_is_refused_by_name(tmp_path, name):
    make, words = PAST_A_LIMIT[name]
    files = make()
    write(tmp_path, files if isinstance(files, dict) else {"r.yaml": files})
    run = subprocess.run(
        [sys.executable, "-c", CAPPED, tmp_path], capture_output=True, text=True, check=False
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert words in run.stdout


def test_up_to_the_limits_is_read():
    assert len(region(grid(200, 200)).land.map.terrain) == 40_000
    assert len(region(tables("[xN, NEXT]", 49)).land.tables["hills"].encounters.odds) == 50
    assert "t0" in region(tables("[NEXT NEXT]", 8, "a $t0")).mentions

"""Regions for tests of the rules: written as a GM would, or bundled."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

from travelkit.kit.rolling import roll_kit
from travelkit.reading.reader import Overrides, read_region
from travelkit.reading.sources import find_regions
from travelkit.resources import CONTENT

BUNDLED = ("kelderdale", "tontines", "long-hold")
PINNED = Path(__file__).parents[1] / "pinned"


@cache
def region_at(path, **overrides):
    [source] = find_regions([path])
    return read_region(source, Overrides(**overrides)).region


@cache
def region_of(*sections, **overrides):
    with TemporaryDirectory() as folder:
        path = Path(folder, "vale.yaml")
        path.write_text("\n".join(map(dedent, sections)), encoding="utf-8")
        return region_at(path, **overrides)


def bundled(name, **overrides):
    return region_at(CONTENT / name, **overrides)


@cache
def kit_of(region):
    return roll_kit(region)


def grid(rows, legend="{p: plain, h: hills, m: mountains, w: water}", more=""):
    lines = "\n".join(f"    {' '.join(row)}" for row in rows)
    return f"map:\n  legend: {legend}\n  {more}\n  grid: |\n{lines}\n"

"""Regions written out from a test, and read back."""

import tempfile
from pathlib import Path
from textwrap import dedent

import pytest

from travelkit.problems import Refusal
from travelkit.reading.reader import NO_OVERRIDES, read_region
from travelkit.reading.sources import find_regions


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def read_folder(folder, overrides=NO_OVERRIDES):
    (source,) = find_regions([folder])
    return read_region(source, overrides)


def read(yaml, files=None, overrides=NO_OVERRIDES):
    with tempfile.TemporaryDirectory() as scratch:
        return read_folder(write(Path(scratch, "vale"), {"r.yaml": yaml, **(files or {})}), overrides)


def region(yaml, files=None):
    return read(yaml, files).region


def shown(problems):
    """As printed, from the file's name on."""
    return [str(problem).split("vale/", 1)[-1] for problem in problems]


def problems(yaml, files=None):
    with pytest.raises(Refusal) as refused:
        read(yaml, files)
    return shown(refused.value.problems)


def assert_problem(yaml, place, words, files=None):
    (problem,) = problems(yaml, files)
    assert problem.startswith(place if place[0].isalpha() else f"r.yaml:{place}: "), problem
    assert words in problem


def odds(table):
    return {result.id: str(chance) for result, chance in table.odds.items()}


def hills(table):
    """A region with one table, which starts at line 3, column 17."""
    return f"terrain:\n  hills:\n    encounters: {table}\n"


def hills_table(table, more="", files=None):
    return region(hills(table) + dedent(more), files).land.tables["hills"].encounters

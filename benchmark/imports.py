"""Regions that each lean on one importer, at any size."""

import csv
import io
import random
from collections.abc import Callable, Mapping
from math import isqrt
from pathlib import Path

from benchmark.other_programs import Rows, feature, foundry, ods, shape, wxx, xlsx

Files = Mapping[str, str | bytes]
_WORDS = "grey old wolf salt thorn crow mist iron ash elder hollow cold deep tower mill ford barrow oak"
_TERRAIN = {"p": "Plain", "f": "Forest", "h": "Hills", "s": "Swamp"}
_TABLE = "terrain: {hills: {encounters: %s}}"


def _prose(number: int, words: int) -> str:
    return " ".join(random.Random(number).choices(_WORDS.split(), k=words)).capitalize()


def _name(number: int) -> str:
    return f"{_prose(number, 2).title()} {number}"


def _map(hexes: int) -> list[str]:
    return ["".join(random.Random(row).choices("pfhs", k=isqrt(hexes))) for row in range(isqrt(hexes))]


def _hexes(hexes: int) -> list[tuple[str, str]]:
    rows = enumerate(_map(hexes), 1)
    return [(f"{x:02}{y:02}", _TERRAIN[it]) for y, row in rows for x, it in enumerate(row, 1)]


def _key(size: int) -> Rows:
    rows = ([at, _name(n), terrain, f"{_prose(n, 25)}."] for n, (at, terrain) in enumerate(_hexes(size)))
    return [["Hex", "Name", "Terrain", "Notes"], *rows]


def _beasts(size: int) -> Rows:
    rows = ([_name(n), "2d4", n % 9, "2+1", "2d8+1", f"{_prose(n, 15)}."] for n in range(size))
    return [["Name", "Number", "AC", "HD", "HP", "Notes"], *rows]


def _table(size: int) -> Rows:
    return [["Roll", "Result"], *([n, _prose(n, 6)] for n in range(1, size + 1))]


def _csv(rows: Rows) -> str:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def _worldographer(hexes: int, places: int) -> bytes:
    spots = [at for at, _ in random.Random(0).sample(_hexes(hexes), places)]
    things = [feature(at, "Classic/Settlement Village", _name(n)) for n, at in enumerate(spots)]
    return wxx(_map(hexes), *things, *(shape("road", *spots[n : n + 3]) for n in range(0, places, 30)))


def _notes(size: int) -> Files:
    return {
        f"key/{name}.md": f"---\nhex: '{at}'\nterrain: {terrain}\n---\n{text}"
        for at, name, terrain, text in _key(size)[1:]
    }


# The files of each, for so many rows, entries or places.
IMPORTS: dict[str, Callable[[int], Files]] = {
    "CSV table": lambda n: {"region.yaml": _TABLE % "t.csv", "t.csv": _csv(_table(n))},
    "Markdown list": lambda n: {
        "region.yaml": _TABLE % "t.md",
        "t.md": "\n".join(f"{roll}. {text}" for roll, text in _table(n)[1:]),
    },
    ".xlsx table": lambda n: {"region.yaml": _TABLE % "t.xlsx", "t.xlsx": xlsx(Table=_table(n))},
    ".ods table": lambda n: {"region.yaml": _TABLE % "t.ods", "t.ods": ods(Table=_table(n))},
    "Foundry table": lambda n: {
        "region.yaml": _TABLE % "t.json",
        "t.json": foundry(f"1d{n}", *((it, it, {"text": _prose(it, 6)}) for it in range(1, n + 1))),
    },
    "Bestiary": lambda n: {
        "region.yaml": "terrain: {hills: {}}\nencounters: {file: b.csv}",
        "b.csv": _csv(_beasts(n)),
    },
    "Hex key, CSV": lambda n: {"region.yaml": "map: {file: k.csv}", "k.csv": _csv(_key(n))},
    "Hex key, Markdown": lambda n: {
        "region.yaml": "map: {file: k.md}",
        "k.md": "\n".join("## {} {} ({})\n{}".format(*row) for row in _key(n)[1:]),
    },
    "Hex key, notes": lambda n: {"region.yaml": "map: {file: key}", **_notes(n)},
    "Text Mapper, 9 hexes each": lambda n: {
        "region.yaml": "map: {file: m.txt}",
        "m.txt": "\n".join(f"{at} {terrain.lower()}" for at, terrain in _hexes(9 * n)),
    },
    "Worldographer, 9 hexes each": lambda n: {
        "region.yaml": "map: {file: m.wxx}",
        "m.wxx": _worldographer(9 * n, n),
    },
}


def whole_hexcrawl(side: int, entries: int) -> Files:
    """A square map from Worldographer, with a hex key and a bestiary of so many entries each."""
    header, *rows = _key(side * side)
    return {
        "region.yaml": "map: {file: map.wxx}\nplaces: {file: key.xlsx}\nencounters: {file: beasts.csv}\n",
        "map.wxx": _worldographer(side * side, 9),
        "key.xlsx": xlsx(Key=[header, *random.Random(1).sample(rows, entries)]),
        "beasts.csv": _csv(_beasts(entries)),
    }


def write_files(folder: Path, files: Files) -> Path:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder

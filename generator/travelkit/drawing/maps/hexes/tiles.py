"""Cuts a large map into blocks of one size, each sharing a column or a row with the next."""

from collections.abc import Collection, Iterator
from itertools import product
from math import ceil
from typing import NamedTuple

from travelkit.geography.hexes import Hex, Layout

_SPARSE = 0.4


class Tile(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def round(cls, layout: Layout, hexes: Collection[Hex]) -> "Tile":
        return cls(*layout.bounds(hexes))

    def hexes(self, layout: Layout) -> Iterator[Hex]:
        return (layout.hex_at(column, row) for column in self.columns for row in self.rows)

    def has(self, column: int, row: int) -> bool:
        return column in self.columns and row in self.rows


def cuts(whole: range, most: int) -> list[range]:
    """As few runs as will do, all of one length."""
    steps = len(whole) - 1
    count = ceil(steps / (most - 1))
    if count <= 1:
        return [whole]
    length = ceil(steps / count) + 1
    starts = (n * (len(whole) - length) // (count - 1) for n in range(count))
    return [whole[start : start + length] for start in starts]


def tiling(layout: Layout, hexes: Collection[Hex], columns: int, rows: int) -> list[Tile]:
    """In reading order. Any two neighbours are together on some tile."""
    whole = Tile.round(layout, hexes)

    def held(tile: Tile) -> list[Hex]:
        return [at for at in tile.hexes(layout) if at in hexes]

    tiles = []
    sparse = []
    for down, across in product(cuts(whole.rows, rows), cuts(whole.columns, columns)):
        tile = Tile(across, down)
        own = held(tile)
        if len(own) >= _SPARSE * len(across) * len(down):
            tiles.append(tile)
        elif own:
            # On a ragged edge, slide inland as far as the tile's own hexes allow.
            needed = Tile.round(layout, own)
            slid = product(
                _slides(across, needed.columns, whole.columns), _slides(down, needed.rows, whole.rows)
            )
            tiles.append(max((Tile(*option) for option in slid), key=lambda option: len(held(option))))
            sparse.append(tiles[-1])
    for tile in sorted(sparse, key=lambda tile: len(held(tile))):
        position = tiles.index(tile)
        if _shown_by(tiles[:position] + tiles[position + 1 :], layout, set(held(tile))):
            del tiles[position]
    return tiles


def _slides(run: range, needed: range, whole: range) -> list[range]:
    first = max(needed.stop - len(run), whole.start)
    last = min(needed.start, whole.stop - len(run))
    return [range(start, start + len(run)) for start in dict.fromkeys((run.start, first, last))]


def _shown_by(tiles: list[Tile], layout: Layout, hexes: set[Hex]) -> bool:
    pairs = ((at, other) for at in hexes for other in (at, *at.neighbours()) if other in hexes)
    return all(
        any(all(tile.has(*layout.column_and_row(at)) for at in pair) for tile in tiles) for pair in pairs
    )

"""Lands made up for drawing."""

from fractions import Fraction
from itertools import cycle, pairwise
from math import sin
from random import Random
from types import SimpleNamespace

from travelkit.geography.hexes import Layout, line
from travelkit.geography.hexmap import HexMap
from travelkit.region.land import PLACE_SYMBOLS, Land, Link, Place, Terrain
from travelkit.region.party import USUAL_PACE
from travelkit.region.rules import Rules
from travelkit.region.text import Text
from travelkit.routing.strip import HexStrip, Stretch

KINDS = ("water", "swamp", "plain", "fields", "forest", "hills", "mountains")
TERRAIN = {kind: Terrain(kind, Text.plain(kind.capitalize()), kind) for kind in KINDS}
_FIRST = ("Ash", "Crow", "Saint Orla's ", "Mill", "Old Grey", "Thorn", "The Drowned ", "Wether")
_LAST = ("ford", "Gate", "holm", "Barrow of Kings", "wick", "Hall", "mere")


def name(number):
    return f"{_FIRST[number % 8]}{_LAST[number % 7]}"


def place(number, at=None, words=None):
    symbol = PLACE_SYMBOLS[number % len(PLACE_SYMBOLS)]
    return Place(f"p{number}", Text.plain(words or name(number)), symbol, at, known=number % 3 > 0)


def hex_land(columns, rows, places=8, pointy=False, keep=lambda column, row: True):
    layout = Layout(pointy, digits=len(str(max(columns, rows, 10))))
    terrain = {}
    for column in range(1, columns + 1):
        for row in range(1, rows + 1):
            height = sin(column / 3.1) + sin(row / 2.3 + column / 7) + sin(column / 13 + row / 9) * 2
            if keep(column, row):
                terrain[layout.hex_at(column, row)] = KINDS[min(6, max(0, int(height * 1.1 + 2)))]
    sites = Random(1).sample(list(terrain), places)

    def across(start, end):
        return (tuple(line(*(layout.hex_at(int(x * columns), int(y * rows)) for x, y in (start, end)))),)

    hexmap = HexMap(
        layout, terrain, across((0, 0.3), (1, 0.8)), across((0.4, 0.1), (0.9, 1)),
        across((0.1, 0.6), (0.3, 0.9)), across((0.7, 0), (0.75, 0.5)),
    )  # fmt: skip
    return Land(TERRAIN, {f"p{n}": place(n, at) for n, at in enumerate(sites)}, hexmap)


def crawl(count, pairs):
    dice = Random(count)
    links = tuple(
        Link((f"p{a}", f"p{b}"), Fraction(dice.randint(6, 40)), KINDS[n % 7], n % 4 == 0, n % 5 > 0)
        for n, (a, b) in enumerate(pairs)
    )
    return Land(TERRAIN, {f"p{n}": place(n) for n in range(count)}, links=links)


def nearby_pairs(count, seed=1):
    """Links as a GM would draw them on paper: between neighbours, and never crossing."""
    dice = Random(seed)
    spots = [complex(dice.random(), dice.random()) for _ in range(count)]
    return [
        (a, b)
        for a in range(count)
        for b in range(a)
        if not any(abs(2 * other - spots[a] - spots[b]) < abs(spots[a] - spots[b]) * 0.999 for other in spots)
    ]


def strip_of(land):
    """Through all its places in turn, at 12 miles a day."""
    stretches = [
        Stretch(TERRAIN[KINDS[n % 7]], Fraction(6 + n * 7 % 15), n % 3 == 1, *ends)
        for n, ends in enumerate(pairwise(land.places.values()))
    ]
    region = SimpleNamespace(pace=Fraction(12), rules=Rules(), on_hexes=False)
    return HexStrip(region, [stretches], USUAL_PACE)


def wandering(plan):
    """The plan, with the true track, believed tracks and camps of a party that keeps going wrong."""
    track, believed, n = plan[:1], [], 0
    errors = cycle([(1, 0, 1), (2, 3, 4, 5, 0, 1), (3, 3)])
    while n + 1 < len(plan):
        if n % 11 == 2 and n + 4 < len(plan):
            heading, turns = plan[n].face_to(plan[n + 1]), next(errors)
            for turn in turns:
                track.append(track[-1].neighbour(heading + turn))
            believed.append(plan[n : n + len(turns) + 1])
            n += 3
        n += 1
        track += line(track[-1], plan[n])[1:]
    return plan, track, believed, list(enumerate(track[3::4], 1))

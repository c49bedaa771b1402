"""Regions that are large in one way only, so that the time is spent on what is being scaled."""

import random
import textwrap
from pathlib import Path

import yaml

from travelkit.reading.reader import read_region
from travelkit.reading.sources import find_regions
from travelkit.region.land import Place
from travelkit.resources import TEMPLATES


def write_region(
    folder: Path, days: int = 2, runs: int = 1, cards: int = 1, side: int = 10, places: int = 0
) -> Path:
    """The starter, with `days` in the almanac, `runs` of its journey, `cards` a terrain and a square map.

    It has `places` more than the starter's own two.
    """
    starter = (TEMPLATES / "starter" / "foot.yaml").read_text(encoding="utf-8")
    region = yaml.load(starter, yaml.BaseLoader)
    region["region"] |= {"name": "Benchmark", "seed": "1"}
    region["almanac"] = {"days": days, "cards_per_terrain": cards}
    region["journeys"]["to-the-beacon"]["runs"] = runs
    for number, spot in enumerate(random.Random(0).sample(range(side * side), places)):
        label = "".join(str(it + 1).zfill(max(2, len(str(side)))) for it in divmod(spot, side))
        region["places"][f"place-{number}"] = {"hex": label, "known": number % 2 == 0}
    region["map"]["grid"] = "GRID"
    text = yaml.safe_dump(region, sort_keys=False).replace(
        "GRID", "|\n" + textwrap.indent(_grid(side), "    ")
    )
    folder.mkdir(parents=True)
    (folder / "region.yaml").write_text(text, encoding="utf-8")
    return folder


def play_a_game(folder: Path) -> None:
    """Moves the party on four days, to the next stop of the first journey, as a GM does after a game."""
    region = read_region(find_regions([folder])[0]).region
    stop = region.journeys[0].stops[1]
    at = stop.id if isinstance(stop, Place) else region.land.map and region.land.map.layout.label(stop)
    (folder / "campaign.yaml").write_text(f"campaign:\n  day: 5\n  at: '{at}'\n", encoding="utf-8")


def _grid(side: int) -> str:
    """Each row has its own seed, so a larger map has the smaller one in its corner."""
    return "\n".join(" ".join(random.Random(row).choices("pfh", k=side)) for row in range(side))

"""Valid regions made from a seed, with long texts and many terrains.

Each text has made-up words in it, the last word among them, that occur nowhere else in the region. So a test
can tell which text reached a page, and whether it reached it whole.

To look at one: python tests/support/random_regions.py FOLDER SEED [terrains=30 longest=20000 land=hexes ...]
"""

import random
import re
import sys
from dataclasses import dataclass, fields
from itertools import pairwise, product
from pathlib import Path

import yaml

LONGEST_TEXT = 20_000
LONGEST_LABEL = 100
MARKER = re.compile("xan(?:[bdgklmnprst][aeiou]){3}")
SYLLABLES = [consonant + vowel for consonant in "bdgklmnprst" for vowel in "aeiou"]
FILLER = "the old road runs on past a mill and weir under grey hills where drovers wait for rain".split()  # noqa: SIM905
BRACKETS = ["horizon", "distant", "closing", "within-range"]
STANCES = ["approach", "halt", "disengage"]
SYMBOLS = ["plain", "hills", "forest", "swamp", "mountains", "water", "reef", "nebula", "heath", "ice"]
CADENCES = {"day": {"day": 1, "night": 1}, "many": {"day": 4, "night": 3}, "watch": "watch", "hex": "hex"}


@dataclass
class Shape:
    """What the seed chooses, unless the caller does."""

    mode: str = ("foot", "ship", "starship")
    system: str = ("d20", "osr")
    cadence: str = tuple(CADENCES)
    land: str = ("hexes", "points", "none")
    paper: str = ("a4", "letter")
    terrains: int = (2, 5, 12, 30)
    longest: int = (200, 1000, 4000)  # characters in a text, up to LONGEST_TEXT
    days: int = (4,)
    ahead: int = (2,)
    cards: int = (1, 2)


def write_random_region(folder, seed, **shape):
    """Writes the region's files in `folder`. `shape` takes any of Shape's fields."""
    maker = RegionMaker(seed, shape)
    files = {
        "region.yaml": yaml.dump(maker.document(), Dumper=BlockDumper, sort_keys=False, width=10**6),
        "pages/lore.md": f"# {maker.label()}\n\n{maker.markdown()}\n",
        "pages/players/customs.md": f"# {maker.label()}\n\n{maker.markdown()}\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


class BlockDumper(yaml.SafeDumper):
    """Writes text of several lines after a bar, as a GM does."""

    def represent_scalar(self, tag, value, style=None):
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


class RegionMaker:
    def __init__(self, seed, shape):
        self.seed = seed
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.shape = Shape(**{field.name: self.pick(field.default) for field in fields(Shape)} | shape)
        self.markers = ("Xan" + "".join(three) for three in product(SYLLABLES, repeat=3))
        self.terrain_ids = [f"land-{n}" for n in range(self.shape.terrains)]
        self.weather_ids = [f"sky-{n}" for n in range(self.pick([2, 5, 9]))]

    def words(self, length):
        """At most `length` characters."""
        last = next(self.markers)
        text = ""
        while True:
            word = next(self.markers) if self.random.random() < 0.1 else self.pick(FILLER)
            if len(text) + len(word) + len(last) >= length:
                return (text[:1].upper() + text[1:]) + last
            text += word + " "

    def label(self):
        return self.words(self.pick([10, 20, 20, 40, LONGEST_LABEL]))

    def name(self):
        """Of an encounter, a hazard or weather, which the format lets be as long as any text."""
        return self.text() if self.random.random() < 0.1 else self.label()

    def text(self):
        [length] = self.random.choices([50, 150, self.shape.longest // 4, self.shape.longest], [8, 8, 2, 1])
        return self.words(min(length, self.shape.longest) - 1) + "."

    def markdown(self):
        if self.random.random() < 0.7:
            return self.text()
        columns = self.pick([2, 6])
        rows = [[self.words(30) for _ in range(columns)] for _ in range(3)]
        table = "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * columns, *rows[1:]])
        return f"{self.words(150)}\n\n## {self.label()}\n\n- {self.label()}\n- **{self.label()}**\n\n{table}"

    def some(self, ids, most):
        return self.random.sample(ids, self.random.randint(1, min(most, len(ids))))

    def chance(self):
        return self.pick(["1-in-6", "2-in-6", "3-in-6", "35%", "always"])

    def harder(self):
        return {check: self.pick([0, 0, 2, 5, -2]) for check in ("navigation", "perception", "movement")}

    def document(self):
        """The rarer keys are picked last, so that adding one leaves the rest of each seed's region alone."""
        document = self.usual_keys()
        self.add_rarer_keys(document)
        return document

    def add_rarer_keys(self, document):
        calendar, terrain = document["calendar"], document["terrain"][self.terrain_ids[0]]
        document["encounters"]["omen"] = {"kind": "event", "text": self.label(), "unique": True}
        terrain["encounters"].append(self.limited("$omen", calendar))
        terrain |= {"forage": "1d4", "forage_chance": self.chance(), "each_encounter": {"Range": "2d6 yards"}}
        document["rules"]["brackets"] = self.seed % 4 > 0  # so that a test can tell which it gets
        for pace in list(document["paces"].values())[:1]:
            pace |= {"road": self.pick([0, 2]), "about": self.label()}
        if calendar:
            first, second = calendar["months"]
            del first["season"], second["season"]
            first["dawn"], second["dawn"] = "7:30", "5:00"
            calendar |= {"year": 1492, "seasons": {"spring": "Last of winter", "winter": "Last of spring"}}
            calendar["events"] |= {"every 3 days": {"text": self.label(), "hour": "23:00"}}
        # They overlap, and are small, since a zone has cards for each of its terrains.
        wheres = {
            "hexes": [{"hexes": ["0201", "0301"]}, {"along": "trails", "hexes": "0301"}],
            "points": [{"links": ["spot-0 to spot-1", "spot-1 to spot-2"]}, {"links": "spot-1 to spot-2"}],
        }
        for number, where in enumerate(wheres.get(self.shape.land, ())):
            document.setdefault("zones", {})[f"zone-{number}"] = where | {
                "name": self.label(),
                "known": self.pick([False, True]),
                "about": self.label(),
                "notes": self.label(),
                "share": self.chance(),
                "encounters": ["$omen", self.label(), self.limited("$foe-0", calendar)],
                **self.pick([{"encounter_chance": self.chance()}, {"hazards": ["$peril-0", self.label()]}]),
            }

    def limited(self, text, calendar):
        limits = [{"season": "winter"}, {"weather": self.weather_ids[0]}, {"time": "night"}]
        return {"text": text} | self.pick(limits + [{"moon": "full"}] * bool(calendar))

    def usual_keys(self):
        shape = self.shape
        encounters = {f"foe-{n}": self.encounter() for n in range(self.pick([3, 8]))}
        hazards = {f"peril-{n}": self.hazard() for n in range(3)}
        return {
            "region": {"name": self.label(), "about": self.markdown(), "notes": self.markdown()}
            | {"mode": shape.mode, "paper": shape.paper, "seed": self.random.randrange(1000)},
            "rules": {
                "system": shape.system,
                "checks": CADENCES[shape.cadence],
                "watches": self.pick([3, 8]),
                "travel_hours": 12
                if shape.paper == "a4"
                else 8,  # a new pick would change every seed's region
                "players_roll": self.pick([False, False, True]),
                "each_day": {self.words(30): self.text()},
                "each_encounter": {self.words(30): "$goods"},
            },
            "campaign": {"day": self.pick([1, 7]), "ahead": shape.ahead},
            "calendar": self.calendar() if self.random.random() < 0.5 else {},
            "paces": {f"pace-{n}": self.pace() for n in range(self.pick([0, 2, 2, 8]))},
            "party": {
                "lookout": 2,
                "track": [self.label(), self.label()],
                "members": [self.member() for _ in range(self.pick([1, 4, 20]))],
            },
            "almanac": {"days": shape.days, "cards_per_terrain": shape.cards},
            "encounters": encounters,
            "hazards": hazards,
            "terrain": {id: self.terrain(id, list(encounters), list(hazards)) for id in self.terrain_ids},
            "weather": {id: self.weather() for id in self.weather_ids},
            "seasons": {"spring": self.weather_ids, "winter": self.some(self.weather_ids, 3)},
            "tables": {"goods": [self.label() for _ in range(self.pick([2, 30]))]},
        } | {"hexes": self.hex_map, "points": self.point_crawl, "none": dict}[shape.land]()

    def calendar(self):
        return {
            "months": [
                {
                    "name": self.label(),
                    "days": 8,
                    "season": season,
                    "leap": 2,
                    "feast_days": [f"Last of {season}"],
                }
                for season in ("spring", "winter")
            ],
            "weekdays": [self.label() for _ in range(3)],
            "moons": {self.words(40): {"days": 5}},
            "events": {"2-3": self.text(), 7: [self.text(), self.text()]},
        }

    def pace(self):
        speed = self.pick(["1/2", "2/3", "4/3"])
        return {"name": self.label(), "speed": speed, "harder": {"navigation": self.pick([-5, 0, 5])}}

    def member(self):
        return {"name": self.label(), "athletics": self.pick([-1, 3, 8]), "strength": self.pick([6, 12, 17])}

    def encounter(self):
        return {
            "name": self.name(),
            "kind": self.pick(["monster", "monster", "flavour"]),
            "number": self.pick(["1", "2d6"]),
            "perception": self.pick([0, 4, "never"]),
            "harder": self.harder(),
            "disposition": [{"text": self.text(), "stance": stance} for stance in self.some(STANCES, 3)],
            "horizon": self.text(),
            "distant": {"seems": self.text(), "mistaken": self.text()},
            "closing": {"truth": self.text(), "mistaken": self.text()},
            "notes": self.markdown(),
        }

    def hazard(self):
        threats = {
            "life": self.text(),
            "mission": self.text(),
            "provisions": "1d2 days",
            "speed": "1d4 hours",
        }
        return {
            "name": self.name(),
            "kind": self.pick(["mishap", "obstacle", "disaster"]),
            "text": self.text(),
            "threats": {key: threats[key] for key in self.some(list(threats), 4)}
            | {"course": self.pick([False, True])},
            "notes": self.markdown(),
        }

    def terrain(self, id, encounters, hazards):
        # Each encounter and hazard is used, or the region would draw a warning.
        first = id == self.terrain_ids[0]
        rows = encounters if first else self.some(encounters, 3)
        return {
            "name": self.label(),
            "symbol": self.pick(SYMBOLS),
            "about": self.markdown(),
            "notes": self.markdown(),
            "speed": self.pick(["1", "2/3", "1/2", "3/2"]),
            "lost": self.pick(["never", "1-in-6", "3-in-6", "DC 14"]),
            "sight": self.pick(BRACKETS),
            "harder": self.harder(),
            "causes": [self.text() for _ in range(2)],
            "encounter_chance": self.chance(),
            "encounters": [*rows, f"2d4 carts of $goods for {self.label()}"],
            "hazard_chance": self.chance(),
            "hazards": hazards if first else [*self.some(hazards, 2), self.text()],
        } | self.pick([{}, {}, {"night_encounters": [self.text()]}])

    def weather(self):
        return {
            "name": self.name(),
            "text": self.text(),
            "lingers": self.pick(["never", "2-in-6"]),
            "speed": self.pick(["1", "1", "3/4", "1/2"]),
            "sight": self.pick(BRACKETS[:3]),
            "harder": self.harder(),
            "in": {self.pick(self.terrain_ids): {"text": self.text(), "speed": "1/3"}},
        }

    def place(self):
        return {
            "name": self.label(),
            "known": self.pick([False, True]),
            "about": self.markdown(),
            "notes": self.markdown(),
        } | self.pick([{}, {}, {"encounters": [self.text()], "encounter_chance": self.chance()}])

    def journeys(self, origin, to):
        return {"journeys": {"out": {"name": self.label(), "from": origin, "to": to}}}

    def hex_map(self):
        columns = 7
        rows = 5
        hexes = self.terrain_ids + self.random.choices(
            self.terrain_ids, k=columns * rows - self.shape.terrains
        )
        self.random.shuffle(hexes)
        return {
            "map": {
                "grid": "\n".join(" ".join(hexes[row::rows]) for row in range(rows)),
                "top": self.pick(["flat", "pointy"]),
                "players_see": self.pick(["blank", "terrain"]),
                "roads": ["0101-0301"],
                "trails": ["0301-0504"],
                "rivers": ["0701-0305"],
            },
            "places": {f"spot-{at}": self.place() | {"hex": at} for at in ("0101", "0403", "0205", "0704")},
        } | self.journeys("spot-0101", "spot-0403")

    def point_crawl(self):
        """A chain of places, with a link in each terrain and a few short cuts."""
        ids = [f"spot-{n}" for n in range(self.shape.terrains + 1)]
        ways = [*pairwise(ids), *zip(ids[::4], ids[3::4], strict=False)]
        links = [
            {"from": origin, "to": to, "distance": self.pick([5, 12, 20]), "terrain": terrain}
            for (origin, to), terrain in zip(ways, self.terrain_ids * 2, strict=False)
        ]
        return {"places": {id: self.place() for id in ids}, "links": links} | self.journeys(ids[0], ids[2])


if __name__ == "__main__":
    options = dict(argument.split("=") for argument in sys.argv[3:])
    chosen = {name: int(value) if value.isdecimal() else value for name, value in options.items()}
    write_random_region(Path(sys.argv[1]), int(sys.argv[2]), **chosen)

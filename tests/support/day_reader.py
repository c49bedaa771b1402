"""A GM who has only the printed days, and reads down a column. Nothing here asks the engine."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, cycle, pairwise
from xml.etree.ElementTree import tostring

import tinyhtml5

TURNS = ("finds no way on", "veers right", "circles right", "doubles back", "circles left", "veers left")
SIDES = ("ahead", "ahead-right", "back-right", "back", "back-left", "ahead-left")


def words_of(element):
    for line_break in element.iter("br"):
        line_break.text = " ¶ "
    return " ".join("".join(element.itertext()).split())


def hours_in(words):
    """Such as "1 h 30". None for "no way"."""
    found = re.fullmatch(r"(?:(\d+) h)? ?(\d+)?(?: min)?", words)
    return found and int(found[1] or 0) + Fraction(int(found[2] or 0), 60)


def names_in(words):
    return re.split(r", | or ", words)


@dataclass
class Row:
    time: str
    label: str
    cells: dict  # the words under each terrain's name
    links: dict  # where each cell leads or, in a row right across the page, each of its links

    def is_for(self, pace):
        paces = re.search(r"\((.*)\)$", self.label)
        return not paces or pace in names_in(paces[1])


class PrintedDays:
    """The almanac's or the next days' HTML."""

    def __init__(self, html, dawn=6):
        page = tinyhtml5.parse(html, namespace_html_elements=False)
        self.by_id = {element.get("id"): element for element in page.iter() if element.get("id")}
        self.days = [
            PrintedDay(table.find("thead"), body, dawn)
            for table in page.iter("table")
            for body in table.findall("tbody")
            if body.get("id", "").startswith("day-")
        ]

    def words(self, id):
        return words_of(self.by_id[id])

    def html(self, id):
        return tostring(self.by_id[id], encoding="unicode", method="html")


class PrintedDay:
    def __init__(self, head, body, dawn):
        self.dawn = dawn
        self.rows = []
        terrains = []
        for line in (*head, *body):
            time, label, *cells = line
            if "pages" in line.get("class", ""):
                continue
            if "terrains" in line.get("class", ""):
                terrains = [words_of(cell).removeprefix("¶ ") for cell in cells]
            links = {words_of(link): link.get("href")[1:] for link in label.iter("a")}
            under = dict(zip(terrains, cells, strict=False))
            links |= {
                name: cell.find("a").get("href")[1:] for name, cell in under.items() if len(cell.findall("a"))
            }
            self.rows.append(
                Row(words_of(time), words_of(label), {n: words_of(c) for n, c in under.items()}, links)
            )
        self.words = " ".join(row.label for row in self.rows)

    def starting(self, words, pace="Usual"):
        return [row for row in self.rows if row.label.startswith(words) and row.is_for(pace)]

    def hour(self, row):
        return (int(row.time[:2]) - self.dawn - 1) % 24 + 1

    def hours_to_enter(self, terrain, pace="Usual", way=None):
        """`way` is as the page has it: "Along a road"."""
        rows = [row for row in self.rows if re.match(rf"({pace}|Hours to enter a \w+)(\.|$)", row.label)]
        if way is None:
            return next(hours_in(row.cells[terrain]) for row in rows if terrain in row.cells)
        usual, exceptions = re.search(rf"{way} ([^.(]+?)(?: \((.*?)\))?(?:\.|$)", rows[0].label).groups()
        local = re.search(rf"(?:^|, ){terrain} ([^,]+)", exceptions or "")
        return hours_in(local[1] if local else usual)

    def hours_along(self, terrain, distance, way="Each"):
        [row] = [row for row in self.starting(way) if row.cells.get(terrain)]
        times = dict(line.split(" in ") for line in row.cells[terrain].split(" ¶ ") if line != "no way")
        return hours_in(times.get(distance, "no way"))

    def navigation_fails(self, terrains, pace, dice):
        """`dice` gives the Navigator's own total on a d20 or a d6, for a page that asks for it."""
        marked = any(
            row.cells.get(t) == "×" for row in self.starting("Navigation fails", pace) for t in terrains
        )
        return marked or self._fails_roll(terrains, pace, dice)

    def _fails_roll(self, terrains, pace, dice):
        targets = [row.cells.get(t) for row in self.starting("The Navigator rolls", pace) for t in terrains]
        return any(
            target == "always fails"
            or dice(20 if "DC" in target else 6) < int(re.search(r"-?\d+", target)[0])
            for target in filter(None, targets)
        )

    def stays_lost_on_its_trail(self, terrain, pace, dice):
        if "the Navigator rolls again for where it is, and a pass finds the way" in self.words:
            return self._fails_roll([terrain], pace, dice)
        rows = self.starting("Crossing its own", pace)
        assert all("does not help it" in row.label for row in rows)
        assert re.search(r"Crossing its own|crosses its own [\w ]+, it finds its way", self.words)
        return any(row.cells.get(terrain) == "×" for row in rows)

    def wrong_turn(self):
        """Its hour, its number on the d6 and the terrains that are spared it; or None."""
        for row in self.starting("Wrong turn, if navigation failed"):
            spared = re.search(r"or heading into (.*?)\. The", row.label)
            [turn] = [number for number, name in enumerate(TURNS, 1) if name in row.label]
            return self.hour(row), turn, names_in(spared[1]) if spared else []
        return None

    def turns(self):
        """The hex sides off its heading that each step of a veer or a circle takes. None for other turns."""
        [row] = self.starting("Wrong turn")
        moves = re.search(r"it moves (.*), and (?:then the same four again|so on( round, (\d+)))", row.label)
        if not moves:
            return None
        sides = [SIDES.index(name) for name in moves[1].split(", ")]
        if not moves[2]:
            return cycle(sides)
        assert len({(after - before) % 6 for before, after in pairwise(sides)}) == 1
        return (sides[0] + (sides[1] - sides[0]) * (step // int(moves[3])) for step in count())

    def met(self, failed, terrain_at, entered, places):
        """What happens, as (kind, hour, the id that its mark leads to).

        `terrain_at` gives the terrain at an hour, or None once the journey is over. `entered` has the hour
        and terrain of each hex or halfway point, and `places` the hour and name of each place reached.
        """
        met = []
        for row in self.rows:
            kind = row.label.split(" ")[0].strip(",").lower()
            if kind not in ("hazard", "encounter"):
                continue
            if ("unless navigation failed" if failed else "if navigation failed") in row.label:
                continue
            if row.label.startswith("Encounter on entering"):
                met += [(kind, hour, link) for hour, name in places if (link := self._place_link(row, name))]
                continue
            if nth := re.search(r"(\d+)(st|nd|rd|th) ", row.label):
                hour, terrain = dict(enumerate(entered, 1)).get(int(nth[1]), (None, None))
            else:
                hour = self.hour(row)
                terrain = terrain_at(hour)
            if row.cells.get(terrain):
                met.append((kind, hour, row.links[terrain]))
        return sorted(met, key=lambda each: (each[1], each[0]))

    @staticmethod
    def _place_link(row, name):
        numbered = re.search(rf"{re.escape(name)} (\d+)", row.label)
        return row.links.get(name) or (numbered and row.links[numbered[1]])

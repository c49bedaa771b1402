"""A GM who has only the printed days and signposts. Nothing here asks the engine."""

import re
from cmath import phase
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle, pairwise
from math import pi
from typing import NamedTuple
from xml.etree.ElementTree import tostring

from travelkit.rendering.pdf.html_tree import html_tree

# Every sentence that is read for its meaning. The rest is read by its row and its cell.
TURNS = ("finds no way on", "veers right", "circles right", "doubles back", "circles left", "veers left")
_AT_PACES = r"(?:At the (?:usual pace|pace (?P<paces>[^.]*?)), (?P<paced>))?"
_TERRAINS = r"(?P<terrains>[^.]*?)"
FAILS = rf"{_AT_PACES}[Nn]avigation fails if [^.]*? into {_TERRAINS}\."
STAYS_LOST = (
    rf"{_AT_PACES}(?:If the|a) \w+ (?:that )?starts the day lost in {_TERRAINS}(?:, navigation| fails)"
)
STAYS_LOST_ANYWHERE = "starts the day lost, navigation fails and it stays lost"
LOST_AT_DAWN = "starts the day lost"
NEVER_LOST = r"There is none on a step into ([^.]*)\."
CIRCLE_LEG = r"Each arrow stands for (\d+)"
TURN_THE_DRAWING = "Turn the drawing"
OWN_TRAIL = r"onto its own \w+"
TRAIL_FINDS = r"[Ii]t then finds its way"
TRAIL_FAILS = rf"{_AT_PACES}{TRAIL_FINDS},? unless it is in {_TERRAINS}\."
TRAIL_ROLLS = "rolls again for where it is"
HAZARD_MOVES = r"If navigation fails, use this row at (\d\d:\d\d)"
DISASTER = "(disaster)"
NTH_CHECK = r"(\d+)(?:st|nd|rd|th) "
NEXT_MORNING = "next morning"
ALWAYS_FAILS = "always fails"
IF_MET = r"If [^.]*already met[^.]*?, (?:use (\d+) instead|nothing happens)\. ?"
WAYS = {
    "river": "Along a river,|no moving by river",
    "trail": "Along a trail,|no moving by trail|no going by trail",
    "road": "Along a [^,]+,|no moving by|no going by",
    "port": "can still be entered|named place can|step into port",
}
WAY_EXCEPTION = r"In (.*) it is "
SIGNPOSTS_WRONG = "times are wrong"
SIGNPOST_TIME = r"(?:Signpost time|has it at) (\d\d:\d\d)( next day)?"
LEG = r"(?:From (\d\d:\d\d), )?([^.:()]+?)(?: by [\w ]+)? \(([^()]+)\)\."
TIMED_HEX = r"(\d+|…)(?: at (\d\d:\d\d))?"
HALFWAY = r"About halfway at (\d\d:\d\d)(, on a later day)?\."
BEGUN = r"Then ([^.]*?) towards [^(]*\((\d+)\)\."
LATER_DAY = r"^\w+ day: "
ARRIVAL_DAY = {"next day": 1, "third day": 2}
NTH_DAY = r"on day (\d+)"
PART_WAY = r"(?P<done>\S+ (?:h|min)) (?:done )?of the (?P<whole>\S+ (?:h|min)) to (?P<to>.+), in fair-day"
OFF_THE_LINK = "Allowing for its way back"
VIA = r"Go via ([^.]*?) for ([^.]*)\."
ZONE = r"(?:In|Along) (.+?) \([A-Z]+\)(?:, instead)?: "
BUT_IN = r"But in its (.+?): "
CLOCK = r"(\d\d):(\d\d)"
_HOURS = r"(\d*)([¼½¾]?) h\b|(\d+) min\b"


def words_of(element):
    """With "¶" for a line break, and without any drawing's numbers."""
    return " ".join(_text(element).split())


def _text(element):
    if element.tag == "br":
        return " ¶ "
    if not isinstance(element.tag, str) or element.tag.endswith("svg"):
        return ""
    return (element.text or "") + "".join(_text(each) + (each.tail or "") for each in element)


def with_class(element, name):
    return [each for each in element.iter() if name in each.get("class", "").split()]


def hours_in(words):
    """Such as "1½ h" or "20 min". None for "no way"."""
    found = re.search(_HOURS, words)
    if not found:
        return None
    return (
        int(found[1] or 0)
        + Fraction(("", "¼", "½", "¾").index(found[2] or ""), 4)
        + Fraction(int(found[3] or 0), 60)
    )


def names_in(words):
    return re.split(r",? (?:or|and) |, ", words)


def turn_in(words):
    """Its number on the d6."""
    [turn] = [number for number, name in enumerate(TURNS, 1) if name in words]
    return turn


def bearing(step):
    """Of a step across the page, as the hour on a clock face."""
    return round(phase(step * 1j) / (pi / 6)) % 12


def turns_drawn(element):
    """By the bearing of each dashed arrow, the hex side of each numbered step, clockwise from it."""
    drawings = [_turn_drawn(svg) for svg in element.findall(".//{*}svg") if svg.findall(".//{*}text")]
    assert len(dict(drawings)) == len(drawings)
    return dict(drawings)


def _turn_drawn(svg):
    def points(path):
        return [complex(float(x), float(y)) for x, y in re.findall(r"([\d.]+) ([\d.]+)", path.get("d"))]

    paths = svg.findall(".//{*}path")
    corners = next(points(it) for it in paths if it.get("fill") == "none" and it.get("d").endswith("Z"))
    [(tail, tip)] = (points(it) for it in paths if it.get("stroke-dasharray"))
    numerals = sorted(svg.findall(".//{*}text"), key=lambda it: "".join(it.itertext()))
    track = [
        sum(corners) / len(corners),
        *(complex(float(it.get("x")), float(it.get("y"))) for it in numerals),
    ]
    [arrows] = (
        it.get("d").count("M")
        for it in paths
        if it.get("stroke-linecap") == "butt" and not it.get("stroke-dasharray")
    )
    # A circle's last arrow leads back to the start, which has no number.
    track += track[: arrows - len(numerals)]
    sides = [round(phase((to - at) / (tip - tail)) / (pi / 3)) % 6 for at, to in pairwise(track)]
    return bearing(tip - tail), sides


@dataclass
class Row:
    kind: str
    label: str
    aside: str
    text: str  # of a row right across the page
    cells: dict  # the words under each terrain's name
    links: dict  # where each cell leads or, in a row of places, each place
    drawings: dict  # see `turns_drawn`
    zone: str = ""  # of a zone's line, whose cells and links have None for any terrain that it does not name
    instead: bool = False  # of the row above


class PrintedDays:
    """The almanac's or the next days' HTML. `usual` is the name of the usual pace."""

    def __init__(self, html, dawn=6, usual="Usual", travel_hours=12):
        self.page = html_tree(html)
        self.dawn, self.usual, self.travel_hours = dawn, usual, travel_hours
        self.by_id = {element.get("id"): element for element in self.page.iter() if element.get("id")}
        sections = with_class(self.page, "next-day")
        grids = [(table, body) for table in self.page.iter("table") for body in with_class(table, "day-grid")]
        self.days = [
            PrintedDay(self, [*table.findall("thead/tr"), *body], sections[number] if sections else None)
            for number, (table, body) in enumerate(grids)
        ]

    def words(self, id):
        return words_of(self.by_id[id])

    def html(self, id):
        return tostring(self.by_id[id], encoding="unicode", method="html")

    def hour(self, words):
        """From dawn to the first time by the clock in these words, which is at most a day later."""
        hours, minutes = map(int, re.search(CLOCK, words).groups())
        return (hours + Fraction(minutes, 60) - self.dawn) % 24 or 24

    def signpost_hour(self, words):
        """The fair-weather hours of travel that these words send the GM to."""
        time, next_day = re.search(SIGNPOST_TIME, words).groups()
        return self.hour(time) % 24 + self.travel_hours * bool(next_day)

    def ways(self, id):
        """The lines of one signpost, by the name of the place that each leads to."""
        ways = {}
        for line in self.by_id[id].iter("tr"):
            to, hours, text, end = map(words_of, line)
            if to:
                way = ways[words_of(line.find(".//b"))] = PrintedWay(self, hours_in(hours), [])
            way.days.append((re.sub(LATER_DAY, "", text), end))
        return ways

    def strips(self, id):
        """The same, as they are drawn: for each day, the caption and the `PrintedStrip`."""
        (_, clock), *days = with_class(self.by_id[id], "strip")
        ways = {}
        for row in days:
            caption, svg = row
            if "way" in row.get("class"):
                way = ways[words_of(caption.find(".//b"))] = []
            way.append((words_of(caption), PrintedStrip(clock, svg)))
        return ways

    def via(self, id):
        """For each place further on, the one to go through."""
        said = (
            found
            for each in with_class(self.by_id[id], "beyond")
            for found in re.findall(VIA, words_of(each))
        )
        return {name: via for via, names in said for name in names_in(names)}


class PrintedStrip:
    """One day of a way, read against the clock above it."""

    def __init__(self, clock, svg):
        self.labels = [
            (float(it.get("x")), float(it.get("y")), "".join(it.itertext())) for it in svg.findall("{*}text")
        ]
        lines = [
            (path, *map(float, line))
            for path in svg.findall("{*}path")
            for line in re.findall(r"M([\d.]+) ([\d.]+)L([\d.]+) ([\d.]+)(?!\d|\.|L)", path.get("d"))
        ]
        foot = max(y for *_, y in lines)
        self.edges = sorted({x for _, x, _, x2, y in lines if x == x2 and y == foot})
        marked = [
            (path.get("stroke-linecap"), x, x2) for path, x, _, x2, _ in lines if path.get("stroke-dasharray")
        ]
        self.roads = [(x, x2) for cap, x, x2 in marked if cap == "butt"]
        self.trails = [(x, x2) for cap, x, x2 in marked if cap != "butt"]
        times = [float(it.get("x")) for it in clock.findall("{*}text")]
        self.an_hour = times[2] - times[1]

    def at(self, hour):
        """The terrain, the hex and whether it is on a road. A word that has no room is None."""
        x = self.edges[0] + (hour + 0.01) * self.an_hour
        left = max(edge for edge in self.edges if edge <= x)
        right = min([edge for edge in self.edges if edge > x], default=1000)
        top = min(y for _, y, _ in self.labels)
        names = [text for at, y, text in self.labels if y == top and at < right and not text.isdigit()]
        hexes = [text for at, _, text in self.labels if left <= at < right and text.isdigit()]
        return names[-1] if names else None, next(iter(hexes), None), any(a <= x < b for a, b in self.roads)

    def is_on_a_trail(self, hour):
        return any(a <= self.edges[0] + (hour + 0.01) * self.an_hour < b for a, b in self.trails)

    def note_at(self, hour):
        x = self.edges[0] + hour * self.an_hour
        return max((at, text) for at, y, text in self.labels if at < x and y > 5)[1]


class PrintedWay(NamedTuple):
    page: PrintedDays
    hours: Fraction
    days: list  # the words of each, and of its end

    def hexes(self, day):
        """Each as (from what hour, its terrain, its label). The hour is None where none is given."""
        hexes = []
        for start, terrain, listed in re.findall(LEG, re.sub(BEGUN, "", self.days[day][0])):
            for number, (label, time) in enumerate(re.findall(TIMED_HEX, listed)):
                time = time if number else start
                hexes.append((self.page.hour(time) if time else None if hexes else 0, terrain.strip(), label))
        return hexes

    def at(self, hours):
        """The terrain, and the hexes that the party may be in, after so many hours of travel."""
        day = min(max(0, -(-hours // self.page.travel_hours) - 1), len(self.days) - 1)
        for hour, terrain, label in self.hexes(day):
            if hour is not None:
                if hour > hours - self.page.travel_hours * day:
                    break
                here = (terrain, [])
            here[1].append(label)
        return here

    @property
    def halfway(self):
        """Its hour, and whether that is on a later day; or None."""
        found = re.search(HALFWAY, self.days[0][0])
        return found and (self.page.hour(found[1]), bool(found[2]))

    def camp(self, day):
        """Its hex, and then the hours done and the hex of any step that is begun."""
        text, end = self.days[day]
        begun = re.search(BEGUN, text)
        return end.split()[-1], begun and (hours_in(begun[1]), begun[2])

    @property
    def arrival(self):
        """In hours of travel."""
        end = self.days[-1][1]
        later = sum(days for words, days in ARRIVAL_DAY.items() if words in end)
        later += sum(int(number) - 1 for number in re.findall(NTH_DAY, end))
        return self.page.travel_hours * (len(self.days) - 1 + later) + self.page.hour(end)


class PrintedDay:
    def __init__(self, page, lines, section):
        """`section` is all of one of the next days. An almanac's day has only its lines."""
        self.page = page
        self.lead, self.off_course = (
            " ".join(map(words_of, [] if section is None else with_class(section, name)))
            for name in ("lead", "being-lost")
        )
        self.rows = []
        terrains = []
        for line in lines:
            head, *cells = line
            classes = line.get("class").split()
            if "terrains" in classes:
                terrains = [words_of(cell).removeprefix("¶ ") for cell in cells]
            elif "pages" not in classes:
                label, _, aside = (words.strip() for words in words_of(head).partition("¶"))
                row = Row(classes[-1], label, aside, "", {}, {}, turns_drawn(line))
                if "zone" in classes:
                    _read_zone_line(row, cells[0])
                elif "wide" in classes:
                    row.text, row.links = words_of(cells[0]), dict(_place_links(cells[0]))
                else:
                    under = dict(zip(terrains, cells, strict=False))
                    row.cells = {name: words_of(cell) for name, cell in under.items()}
                    row.links = {n: a.get("href")[1:] for n, cell in under.items() for a in cell.findall("a")}
                self.rows.append(row)
        self.words = " ".join([self.lead, *(row.text for row in self.rows), self.off_course]).strip()

    def of(self, *kinds):
        return [row for row in self.rows if row.kind in kinds]

    def hours_to_enter(self, terrain, pace, way=None):
        rows = self.of("hours")
        if way not in WAYS:
            label = rows[0].label if pace == self.page.usual else pace
            return next(
                hours_in(row.cells[terrain]) for row in rows if row.label == label and terrain in row.cells
            )
        # A pace that is not named has the hours of the first that is.
        [text] = [row.text for row in rows if row.text]
        by_pace, about = {}, None
        for line in text.split(" ¶ "):
            named, _, line = line.rpartition(": ")
            for sentence in line.split(". "):
                about = next((name for name, words in WAYS.items() if re.search(words, sentence)), about)
                if about == way:
                    exception = re.match(WAY_EXCEPTION, sentence)
                    by_pace.setdefault(named, {})[exception and exception[1]] = hours_in(sentence)
        hours = by_pace.get(pace, next(iter(by_pace.values())))
        return hours.get(terrain, hours[None])

    def hours_along(self, terrain, distance, by_road=False):
        [row] = [row for row in self.of("hours") if row.cells.get(terrain) and bool(row.aside) == by_road]
        [line] = [line for line in row.cells[terrain].split(" ¶ ") if line.split()[0] == str(distance)]
        return hours_in(line)

    @property
    def tells_a_lost_party(self):
        return any(row.cells or LOST_AT_DAWN in row.text for row in self.of("navigation"))

    def navigation_fails(self, terrains, pace, dice, lost=False):
        """None if the page does not say. `dice` gives the Navigator's own total on a d20 or a d6."""
        if any(row.cells for row in self.of("navigation")):
            return self._fails_roll(terrains, pace, dice)
        if lost and STAYS_LOST_ANYWHERE in self.words:
            return True
        failing = self._named(STAYS_LOST if lost else FAILS, pace)
        return None if failing is None and not lost else bool(set(terrains) & set(failing or ()))

    def _named(self, sentence, pace):
        """The terrains that such sentences name for this pace. None if there is no such sentence."""
        found = list(re.finditer(sentence, self.words))
        ours = (it for it in found if it["paced"] is None or pace in names_in(it["paces"] or self.page.usual))
        return [name for it in ours for name in names_in(it["terrains"])] if found else None

    def _fails_roll(self, terrains, pace, dice):
        rows = [row for row in self.of("navigation") if not row.aside or pace in names_in(row.aside)]
        targets = filter(None, (row.cells.get(terrain) for row in rows for terrain in terrains))
        numbers = ((target, re.search(r"-?\d+", target)) for target in targets)
        return any(
            dice(20 if "DC" in target else 6) < int(number[0]) if number else target == ALWAYS_FAILS
            for target, number in numbers
        )

    def stays_lost_on_its_trail(self, terrain, pace, dice):
        assert re.search(OWN_TRAIL, self.words)
        if TRAIL_ROLLS in self.words:
            return self._fails_roll([terrain], pace, dice)
        if "It stays lost all the same." in self.words:
            return True
        assert re.search(TRAIL_FINDS, self.words)
        return terrain in (self._named(TRAIL_FAILS, pace) or ())

    def wrong_turn(self):
        """Its hour, its number on the d6 and the terrains that are spared it; or None."""
        for row in self.of("wrong-turn"):
            spared = re.search(NEVER_LOST, row.text)
            return self.page.hour(row.label), turn_in(row.text), names_in(spared[1]) if spared else []
        return None

    def turns(self, meant):
        """The hex sides off its heading that each step of a veer or a circle takes.

        `meant` is the bearing of the step that it meant to take. A lone drawing is turned to fit.
        """
        [row] = self.of("wrong-turn")
        leg = re.search(CIRCLE_LEG, row.text)
        [drawn] = row.drawings.values() if TURN_THE_DRAWING in row.text else [row.drawings[meant]]
        sides = [side for side in drawn for _ in range(int(leg[1]) if leg else 1)]
        return cycle(sides)

    def met(self, failed, terrain_at, entered, places, zone_at=lambda hour: None):
        """What the grid marks, as (kind, hour, the id that the mark leads to, its words).

        `terrain_at` gives the terrain for a kind of check at an hour, or None if there is no check. `entered`
        has the hour and terrain of each hex or halfway point, and `places` the hour and name of each place.
        `zone_at` gives the name of the zone at an hour.
        """
        met = [
            ("encounter", hour, row.links[name], name)
            for row in self.of("places")
            for hour, name in places
            if name in row.links
        ]
        checks = []
        for row in self.of("hazard", "encounter"):
            if row.instead:
                next(
                    it for it in reversed(checks) if (it[0].kind, it[0].label) == (row.kind, row.label)
                ).append(row)
            else:
                checks.append([row])
        for rows in checks:
            row = rows[0]
            if nth := re.search(NTH_CHECK, row.label):
                hour, terrain = dict(enumerate(entered, 1)).get(int(nth[1]), (None, None))
            else:
                moved = failed and re.search(HAZARD_MOVES, row.aside)
                hour = self.page.hour(moved[1] if moved else row.label)
                terrain = terrain_at(row.kind, hour)
            zoned = [it for it in rows if terrain and it.zone and it.zone == zone_at(hour)]
            for it in zoned or (it for it in rows if not it.zone):
                under = None if zoned and terrain not in it.cells else terrain
                if it.links.get(under):
                    met.append((it.kind, hour, it.links[under], it.cells[under]))
        return sorted(met, key=lambda each: (each[1], each[0]))


def _read_zone_line(row, cell):
    row.zone, row.instead = re.match(ZONE, words_of(cell))[1], ", instead: " in words_of(cell)
    marks = iter(with_class(cell, "mark"))
    first, *others = re.split(BUT_IN, words_of(cell))
    for terrains, words in [([None], first), *zip(map(names_in, others[::2]), others[1::2], strict=True)]:
        link = None if re.search(r"(^|: )nothing\.", words) else next(marks).get("href")[1:]
        row.cells |= dict.fromkeys(terrains, words)
        row.links |= dict.fromkeys(terrains, link)


def _place_links(cell):
    """A place's name is its link in the almanac, and comes before it in the next days."""
    before = cell.text or ""
    for each in cell:
        if each.tag == "a":
            name = before.strip(" .:") if before.strip().endswith(":") else words_of(each)
            yield name, each.get("href")[1:]
        before = each.tail or ""

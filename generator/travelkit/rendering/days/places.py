"""Each place's signpost, drawn against the clock and in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.day_strips import DayStrips, Stay, StripDay
from travelkit.geography.hexes import Hex
from travelkit.kit.next_days.signposts import ShortCut, Signpost, SignpostLine, Signposts, SignpostStep
from travelkit.lists import grouped
from travelkit.procedures.conditions import hours_along
from travelkit.region.land import Link, Place
from travelkit.region.model import Region
from travelkit.region.rules import Cadence
from travelkit.region.weather import FAIR
from travelkit.region.zones import Zone
from travelkit.rendering.documents import element_id
from travelkit.rendering.layout.page import PageArea
from travelkit.routing.speed import Way
from travelkit.wording.whereabouts import spot_named
from travelkit.words import half_hours, rounded_time, sentences, words_for

# Of a longer way, a signpost tells only the start.
_MOST_DAYS = 4
_CAPTION = 34  # millimetres beside a strip. print/almanac.css has the same.
_MOST_HEXES = 12
_MOST_TIMED = 9  # with more hexes in a day, only each new terrain has its time


class WayDay(NamedTuple):
    """One day of a way."""

    text: Markup
    end: Markup  # the arrival, or the camp


class PrintedWay(NamedTuple):
    to: Markup
    hours: str
    days: list[WayDay]
    strips: list[tuple[Markup, Markup]]  # each day's caption and drawing; empty if ways are only told


class PrintedSignpost(NamedTuple):
    place: Place | None  # None for wherever the party is now
    id: str
    facts: Markup
    ways: list[PrintedWay]
    beyond: Markup


class SignpostWriter:
    def __init__(self, region: Region, posts: Signposts) -> None:
        self._region = region
        self._listed = {*posts.places, *posts.keyed}
        self._posted_at = grouped(posts.places, lambda place: place.hex)
        strips = DayStrips(region, PageArea.on(region.paper).width - _CAPTION)
        ends = (
            [Fraction(0), *(it.ends for it in line.steps)]
            for post in posts.places.values()
            for line in post.lines
        )
        steps = {end - start for each in ends for start, end in pairwise(each)}
        # None where hexes go by too quickly to be drawn.
        self.strips = strips if all(map(strips.has_room_for, steps)) else None
        self._words = words_for(region.rules)
        self._say = self._words.say

    def name(self, spot: Place | Hex) -> Markup:
        if isinstance(spot, Hex):
            return Markup("{}").format(self._label(spot))
        link = '<a href="#{id}">{name}</a>' if spot in self._listed else "{name}"
        return Markup(link).format(id=element_id("place", spot.id), name=spot.name)

    def spot(self, spot: Place | Hex) -> Markup:
        return spot_named(self._region.land, self._words, spot, self.name)

    def printed(self, place: Place | None, post: Signpost) -> PrintedSignpost:
        beyond = (
            self._say("signpost-via", via=self.name(via), places=list(map(self.name, places)))
            for via, places in post.beyond.items()
        )
        return PrintedSignpost(
            place,
            element_id("place", place.id) if place else "from-here",
            sentences(*self._facts(place)) if place else Markup(),
            [
                PrintedWay(
                    self._to(line),
                    self._words.plain("rough-hours", hours=rounded_time(line.hours)),
                    list(self._way(line)),
                    list(self._drawn(line, self.strips)) if self.strips else [],
                )
                for line in post.lines
            ],
            sentences(*map(self._passing, post.lines), *map(self._quicker, post.short_cuts), *beyond),
        )

    def _passing(self, line: SignpostLine) -> Markup | None:
        """A strip has no room for their names, and the GM could miss a card on entering."""
        on_the_way = (it for step in line.steps[:-1] for it in self._posted_at.get(step.to, ()))
        places = list(map(self.name, on_the_way))
        return self._say("signpost-passes", to=self.name(line.to), places=places) if places else None

    def _quicker(self, cut: ShortCut) -> Markup:
        time = self._words.plain("rough-hours", hours=rounded_time(cut.saves))
        return self._say("signpost-quicker", to=self.name(cut.to), via=self.name(cut.via), time=time)

    def in_key(self, place: Place) -> Markup:
        """What is said of a place that has no signpost, before its text. Most such places are secret."""
        facts = {"place-safe": place.safe, "place-has-food": place.supplies, "place-known": place.known}
        head = self._say(
            "key-entry" if place.is_named else "key-hex", hex=self._label(place.hex), name=place.name
        )
        return sentences(head, *(self._say(id) for id in facts if facts[id]))

    def _facts(self, place: Place) -> Iterator[Markup]:
        land = self._region.land
        if land.map and place.hex:
            yield self._say(
                "place-site",
                hex=self._label(place.hex),
                terrain=land.terrain[land.map.terrain[place.hex]].name,
            )
            yield self._in_zone("signpost-zone", land.zone_at.get(place.hex)) or Markup()
        facts = {"place-safe": place.safe, "place-has-food": place.supplies, "place-secret": not place.known}
        yield from (self._say(id) for id in facts if facts[id])

    def _to(self, line: SignpostLine) -> Markup:
        id = "signpost-secret-link" if line.link and not line.link.known else "signpost-to"
        is_secret = isinstance(line.to, Place) and not line.to.known
        return self._say("signpost-secret" if is_secret else id, place=self.name(line.to))

    def _pace(self, line: SignpostLine) -> Markup | None:
        usual = line.pace is self._region.paces[0]
        return None if usual else self._say("signpost-at-pace", pace=line.pace.name)

    def _drawn(self, line: SignpostLine, strips: DayStrips) -> Iterator[tuple[Markup, Markup]]:
        say, day_length = self._say, self._region.rules.travel_hours
        days = ceil(line.hours / day_length)
        checked_on = ceil(line.halfway / day_length) if self._region.rules.cadence is Cadence.HEX else 0
        for day in range(min(days, _MOST_DAYS)):
            heading = say("signpost-day", number=day + 1) if day else self._to(line)
            hours = say(
                "signpost-hours", hours=self._words.plain("rough-hours", hours=rounded_time(line.hours))
            )
            under = sentences(
                None if day else sentences(hours, self._pace(line)),
                say("strip-halfway", time=self._clock(line.halfway)) if day + 1 == checked_on else None,
                say("strip-arrive", time=self._clock(line.hours)) if day + 1 == days else None,
                say("signpost-goes-on") if day + 1 == _MOST_DAYS < days else None,
            )
            title = heading.striptags()
            yield (
                heading + Markup(" <br>") + under,
                strips.day(self._strip_day(line, day * day_length), title),
            )

    def _strip_day(self, line: SignpostLine, dawn: int) -> StripDay:
        land, words = self._region.land, self._words
        dusk = dawn + self._region.rules.travel_hours
        first = (
            land.terrain[land.map.terrain[line.origin]] if land.map and line.origin else line.steps[0].terrain
        )
        # A link ends at any odd time, and is drawn as its caption rounds it.
        steps = ((rounded_time(it.ends) if line.link else it.ends, it.terrain, it.to) for it in line.steps)
        entered = [(Fraction(0), first, line.origin), *steps]
        ways = [*(step.way for step in line.steps), Way.OFF_ROAD]
        stays = [
            Stay(
                max(Fraction(0), hours - dawn),
                terrain,
                self._label(at),
                way.shows_the_way,
                way is Way.TRAIL,
                self._zone(line, at),
            )
            for (hours, terrain, at), way in zip(entered, ways, strict=True)
            if hours <= dusk
        ]
        today = stays[sum(not stay.start for stay in stays) - 1 :]
        notes = list(self._along(line, line.link, dawn, dusk)) if line.link else []
        if not line.link and line.hours > dusk and (into := dusk - entered[len(stays) - 1][0]):
            ahead = self._label(entered[len(stays)][2])
            done = words.plain("rough-hours", hours=rounded_time(into))
            notes = [(Fraction(dusk - dawn), words.plain("strip-begun", done=done, hex=ahead))]
        goal = str(line.to.name) if line.link and isinstance(line.to, Place) else ""
        return StripDay(today, line.hours <= dusk, notes, goal)

    def _zone(self, line: SignpostLine, at: Hex | None) -> Zone | None:
        land = self._region.land
        return land.zone_on(line.link) if line.link else land.zone_at.get(at) if at else None

    def _in_zone(self, id: str, zone: Zone | None, time: str = "") -> Markup | None:
        return self._say(id, zone=zone.name, along=zone.follows_a_way, time=time) if zone else None

    def _zones_told(self, line: SignpostLine, today: Sequence[SignpostStep]) -> Iterator[Markup | None]:
        yield self._in_zone("signpost-zone", self._zone(line, today[0].to))
        for before, step in pairwise(today):
            left, zone, time = self._zone(line, before.to), self._zone(line, step.to), self._clock(step.ends)
            if zone is not left:
                yield self._in_zone(
                    "signpost-enters-zone" if zone else "signpost-leaves-zone", zone or left, time
                )

    def _along(self, line: SignpostLine, link: Link, dawn: int, dusk: int) -> Iterator[tuple[Fraction, str]]:
        """The hours done of the whole link at each mark."""
        before = (hours_along(self._region, link, FAIR, line.pace) or line.hours) - line.hours
        for hour in range(dawn + 1, min(dusk, ceil(line.hours) - 1) + 1):
            yield Fraction(hour - dawn), self._words.roughly(half_hours(before + hour))

    def _way(self, line: SignpostLine) -> Iterator[WayDay]:
        say, day_length = self._say, self._region.rules.travel_hours
        pace = self._pace(line)
        days = ceil(line.hours / day_length)
        if line.link:
            [step] = line.steps
            distance = self._words.distance(line.link.distance, self._region.land.unit)
            text = say("signpost-link", way=step.way, distance=distance, terrain=step.terrain.name)
            zone = self._in_zone("signpost-zone", self._zone(line, None))
            halfway = (
                say("signpost-halfway", time=self._clock(line.halfway), later=line.halfway > day_length)
                if line.halfway
                else None
            )
            yield WayDay(
                sentences(pace, text, zone, halfway if self._region.rules.cadence is Cadence.HEX else None),
                say("signpost-arrive", time=self._clock(line.hours), number=days),
            )
            return
        for day in range(min(days, _MOST_DAYS)):
            legs, end = self._day(line, day * day_length, (day + 1) * day_length)
            more = say("signpost-goes-on") if day + 1 == _MOST_DAYS < days else None
            yield WayDay(sentences(say("signpost-day", number=day + 1) if day else pace, legs, more), end)

    def _day(self, line: SignpostLine, dawn: int, dusk: int) -> WayDay:
        land = self._region.land
        assert land.map
        assert line.origin
        # Where the party is at dawn counts as a step, taken in the same way as the one that follows.
        start = SignpostStep(
            line.origin, land.terrain[land.map.terrain[line.origin]], Way.OFF_ROAD, Fraction(0)
        )
        done = [step for step in (start, *line.steps) if step.ends <= dusk]
        before = sum(step.ends <= dawn for step in done)
        today = [done[before - 1]._replace(way=line.steps[before - 1].way), *done[before:]]
        alike = groupby(today, lambda it: (it.terrain, it.way.shows_the_way, it.way is Way.TRAIL))
        runs = [list(run) for _, run in alike]
        legs = sentences(*(self._leg(run, run is runs[0], len(today) <= _MOST_TIMED) for run in runs))
        legs = sentences(legs, *self._zones_told(line, today))
        if line.hours <= dusk:
            return WayDay(legs, self._say("signpost-arrive", time=self._clock(line.hours), number=1))
        ahead, into = line.steps[len(done) - 1], dusk - done[-1].ends
        begun = self._say(
            "signpost-begun",
            done=self._words.roughly(into),
            hex=self._label(ahead.to),
            terrain=ahead.terrain.name,
        )
        return WayDay(
            sentences(legs, begun if into else None), self._say("signpost-camp", hex=self._label(done[-1].to))
        )

    def _leg(self, steps: Sequence[SignpostStep], is_first: bool, timed: bool) -> Markup:
        """Hexes of one terrain, with the time from which the party is in them."""
        first, *others = steps
        hexes = [self._label(first.to)]
        for step in others:
            at = self._label(step.to)
            hexes.append(
                self._words.plain("signpost-hex", hex=at, time=self._clock(step.ends)) if timed else at
            )
        shown = hexes if len(hexes) <= _MOST_HEXES else [*hexes[: _MOST_HEXES - 2], "…", hexes[-1]]
        id = "signpost-first-leg" if is_first else "signpost-leg"
        return self._say(
            id,
            way=first.way,
            terrain=first.terrain.name,
            time=self._clock(first.ends),
            hexes=", ".join(shown),
        )

    def _clock(self, hours: Fraction) -> str:
        day_length = self._region.rules.travel_hours
        return self._words.time(rounded_time(hours - (ceil(hours / day_length) - 1) * day_length))

    def _label(self, at: Hex | None) -> str:
        hexmap = self._region.land.map
        return hexmap.layout.label(at) if hexmap and at else ""

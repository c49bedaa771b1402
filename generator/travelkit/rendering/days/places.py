"""The words of each place's signpost."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from travelkit.geography.hexes import Hex
from travelkit.kit.next_days.signposts import Signpost, SignpostLine, SignpostStep
from travelkit.region.land import Place, hex_of
from travelkit.region.model import Region
from travelkit.rendering.documents import element_id
from travelkit.words import sentences, words_for

# Of a longer way, a signpost tells only the start.
_MOST_DAYS = 3
_MOST_HEXES = 12


class PrintedWay(NamedTuple):
    to: Markup
    hours: str
    text: Markup


class PrintedSignpost(NamedTuple):
    place: Place | None  # None for wherever the party is now
    id: str
    facts: Markup
    ways: list[PrintedWay]
    beyond: Markup


class SignpostWriter:
    def __init__(self, region: Region, listed: Sequence[Place]) -> None:
        """`listed` are the places that have an entry to link to."""
        self._region = region
        self._listed = set(listed)
        self._words = words_for(region.rules)
        self._say = self._words.say

    def name(self, spot: Place | Hex) -> Markup:
        if isinstance(spot, Hex):
            return Markup("{}").format(self._label(spot))
        link = '<a href="#{id}">{name}</a>' if spot in self._listed else "{name}"
        return Markup(link).format(id=element_id("place", spot.id), name=spot.name)

    def spot(self, spot: Place | Hex) -> Markup:
        """Its name and its hex, in a sentence about the party."""
        at = hex_of(spot)
        place = (
            spot if isinstance(spot, Place) else next(iter(self._region.land.places_at.get(spot, ())), None)
        )
        if place and at:
            return self._say("next-spot", place=self.name(place), hex=self._label(at))
        return Markup("<b>{}</b>").format(self.name(spot))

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
                PrintedWay(self._to(line), self._words.roughly(line.hours), sentences(*self._way(line)))
                for line in post.lines
            ],
            sentences(*beyond),
        )

    def _facts(self, place: Place) -> Iterator[Markup]:
        land = self._region.land
        if land.map and place.hex:
            yield self._say(
                "place-site",
                hex=self._label(place.hex),
                terrain=land.terrain[land.map.terrain[place.hex]].name,
            )
        facts = {"place-safe": place.safe, "place-has-food": place.supplies, "place-secret": not place.known}
        yield from (self._say(id) for id in facts if facts[id])

    def _to(self, line: SignpostLine) -> Markup:
        is_secret = (isinstance(line.to, Place) and not line.to.known) or (line.link and not line.link.known)
        return self._say("signpost-secret" if is_secret else "signpost-to", place=self.name(line.to))

    def _way(self, line: SignpostLine) -> Iterator[Markup]:
        say, day_length = self._say, self._region.rules.travel_hours
        if line.pace is not self._region.paces[0]:
            yield say("signpost-at-pace", pace=line.pace.name)
        if line.link:
            distance = self._words.distance(line.link.distance, self._region.land.unit)
            yield say(
                "signpost-link", way=line.steps[0].way, distance=distance, terrain=line.steps[0].terrain.name
            )
            days = ceil(line.hours / day_length)
            yield say(
                "signpost-arrive" if days == 1 else "signpost-arrive-later",
                time=self._clock(line.hours),
                number=days,
            )
            return
        days = ceil(line.hours / day_length)
        for day in range(min(days, _MOST_DAYS)):
            if day:
                yield say("signpost-day", number=day + 1)
            yield from self._day(line, day * day_length, (day + 1) * day_length)
        if days > _MOST_DAYS:
            yield say("signpost-goes-on")

    def _day(self, line: SignpostLine, dawn: int, dusk: int) -> Iterator[Markup]:
        say = self._say
        done = [step for step in line.steps if step.ends <= dusk]
        today = [step for step in done if step.ends > dawn]
        legs = [
            self._leg(list(steps))
            for _, steps in groupby(today, lambda step: (step.terrain, step.way.shows_the_way))
        ]
        yield from legs
        if line.hours <= dusk:
            yield say("signpost-arrive", time=self._clock(line.hours))
            return
        ahead = line.steps[len(done)]
        into = dusk - (done[-1].ends if done else 0)
        values = {
            "done": self._words.roughly(into),
            "next": self._label(ahead.to),
            "terrain": ahead.terrain.name,
            "way": ahead.way,
        }
        yield say(
            "signpost-camp-part-way" if into else "signpost-camp",
            hex=self._label(done[-1].to if done else line.origin),
            **values,
        )

    def _leg(self, steps: Sequence[SignpostStep]) -> Markup:
        """Steps through one terrain, with the time at which the first of them ends."""
        hexes = [self._label(step.to) for step in steps]
        shown = hexes if len(hexes) <= _MOST_HEXES else [*hexes[: _MOST_HEXES - 2], "…", hexes[-1]]
        first = steps[0]
        return self._say(
            "signpost-leg",
            way=first.way,
            terrain=first.terrain.name,
            time=self._clock(first.ends),
            hexes=" ".join(shown),
        )

    def _clock(self, hours: Fraction) -> str:
        """Rounded up, so that a step is never put before a check that it really follows."""
        day_length = self._region.rules.travel_hours
        return self._words.time(Fraction(ceil(2 * (hours - (ceil(hours / day_length) - 1) * day_length)), 2))

    def _label(self, at: Hex | None) -> str:
        hexmap = self._region.land.map
        return hexmap.layout.label(at) if hexmap and at else ""

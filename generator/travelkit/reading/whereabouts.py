"""The keys of `campaign` that say where the party is and where it is going, each checked against the rest."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from travelkit.geography.hexes import Hex, line
from travelkit.reading.format.settings import MOST_STOPS, CampaignKeys
from travelkit.reading.format.values import says_nothing
from travelkit.reading.land import pace_names, place_names, place_or_hex
from travelkit.reading.located import Mistake, Report, Scalar, quoted, shortlist
from travelkit.reading.maps import labels
from travelkit.reading.maps.hexmap import line_on
from travelkit.reading.typed_lists import one_by_one
from travelkit.region.campaign import LONGEST_TRAIL, Campaign, LogBookmark
from travelkit.region.land import Place, hex_of, hexes_of
from travelkit.region.model import Region
from travelkit.routing.bookmarks import parse_bookmark
from travelkit.routing.ground import NoWay, impassable_terrain_at
from travelkit.routing.part_way import link_between, step_hours
from travelkit.routing.resuming import marked_way, stopped_at, way_ahead
from travelkit.words import words_for

Spot = Place | Hex
FURTHEST_OFF_ROUTE = 10  # days at the party's pace


def read_whereabouts(region: Region, keys: CampaignKeys, report: Report) -> Campaign:
    """A Campaign with only these keys filled in. One mistake makes the next likely, so the first ends it."""
    with report.catching():
        if region.land.map or region.land.links:
            return _Whereabouts(region, keys, report).read()
        _check_nothing_is_placed(keys, report)
    return Campaign()


def _check_nothing_is_placed(keys: CampaignKeys, report: Report) -> None:
    for field in (
        "position",
        "toward",
        "hours_done",
        "thinks_at",
        "heading_for",
        "came_by",
        "off_route",
        "bookmark",
    ):
        value = getattr(keys, field)
        if any(it and not says_nothing(str(it)) for it in (value if isinstance(value, list) else [value])):
            name = CampaignKeys.model_fields[field].alias or field
            advice = f"take out '{name}', and the next days will cover every terrain"
            report.error(
                keys.at(name), f"there is no 'map' and there are no 'links' to find this on; {advice}"
            )
    if keys.pace:
        report.remark(keys.at("pace"), "this is never used without 'heading_for'")


class _Whereabouts:
    def __init__(self, region: Region, keys: CampaignKeys, report: Report) -> None:
        self.region = region
        self.map = region.land.map
        self.keys = keys
        self.report = report
        self.places = place_names(region.land.places)

    def read(self) -> Campaign:
        keys = self.keys
        at = self._at()
        toward = self._spot(keys.toward) if keys.toward else None
        stops = [
            (name, spot) for name in one_by_one(keys.heading_for, self.places) if (spot := self._spot(name))
        ]
        campaign = Campaign(
            at=at,
            toward=toward and self._where(toward),
            hours_done=keys.hours_done or Fraction(0),
            thinks_at=self._spot(keys.thinks_at) if keys.thinks_at else None,
            off_route=self._off_route(),
            heading_for=tuple(spot for _, spot in stops),
            pace=pace_names(self.region.land).need(keys.pace) if keys.pace else None,
        )
        self._check_step(at, campaign)
        campaign = replace(campaign, came_by=self._came_by(at, campaign))
        if bookmark := self._bookmark(campaign):
            return replace(campaign, bookmark=bookmark)
        stops = self._still_ahead(at, campaign, stops)
        campaign = replace(campaign, heading_for=tuple(spot for _, spot in stops))
        self._check_way(campaign, [name for name, _ in stops])
        return campaign

    def _spot(self, name: Scalar) -> Spot | None:
        is_blank = says_nothing(name) and not self.places.get(name)
        return None if is_blank else place_or_hex(name, self.places, self.map)

    def _where(self, spot: Spot) -> Spot:
        """On a map, a place is its hex."""
        return hex_of(spot) or spot

    def _name(self, spot: Spot) -> str:
        if isinstance(spot, Place):
            return quoted(spot.id)
        return self.map.layout.label(spot) if self.map else ""

    def _at(self) -> Spot:
        name = self.keys.position
        if not name:
            return self.region.journeys[0].stops[0]
        at = place_or_hex(name, self.places, self.map)
        if terrain := impassable_terrain_at(at, self.region):
            advice = "check the hex, whose column comes first, or add a pace that has a speed there"
            message = f"hex {name} is {quoted(terrain)}, which the party cannot enter; {advice}"
            self.report.warn(name.where, message)
        return at

    def _next_to(self, at: Spot) -> list[Spot]:
        land = self.region.land
        if isinstance(at, Place) and not self.map:
            ends = (end for link in land.links if at.id in link.ends for end in link.ends if end != at.id)
            return [land.places[id] for id in dict.fromkeys(ends)]
        return [
            to for here in hexes_of([at]) for to in here.neighbours() if self.map and to in self.map.terrain
        ]

    def _check_step(self, at: Spot, campaign: Campaign) -> None:
        keys = self.keys
        toward = campaign.toward
        if not toward:
            if campaign.hours_done:
                step = "hex" if self.map else "place"
                message = f"this needs 'toward' as well, the {step} that the party is part way to"
                raise Mistake(keys.at("hours_done"), message)
            return
        goal = self._name(toward)
        if toward == self._where(at):
            raise Mistake(
                keys.at("toward"), f"the party is already at {goal}; take out 'toward' and 'hours_done'"
            )
        if toward not in (near := self._next_to(at)):
            problem = (
                f"{goal} is not {'next' if self.map else 'linked'} to {self._name(at)}, where the party is"
            )
            advice = f"use {shortlist(map(self._name, near))}, and put" if near else "put"
            raise Mistake(
                keys.at("toward"), f"{problem}; {advice} a goal that is further off under 'heading_for'"
            )
        hours = step_hours(self.region, at, toward, campaign.pace)
        if not hours:
            raise Mistake(keys.at("toward"), f"the way to {goal} is impassable at every pace; name another")
        # Beside a link, a party can be level with its end and not be there.
        if campaign.hours_done > hours or (campaign.hours_done == hours and not campaign.off_route):
            whole = words_for(self.region.rules).duration(hours)
            takes = f"the whole way to {goal} takes {whole} in fair weather"
            raise Mistake(
                keys.at("hours_done"),
                f"{takes}; give fewer hours or, if the party is there, put it under 'at'",
            )

    def _off_route(self) -> Fraction:
        distance = self.keys.off_route
        if not distance:
            return Fraction(0)
        where = self.keys.at("off_route")
        if self.map:
            raise Mistake(where, "this is for a point crawl; on a map, give the party's real hex under 'at'")
        if abs(distance) > FURTHEST_OFF_ROUTE * self.region.pace:
            raise Mistake(where, f"this is over the limit of {FURTHEST_OFF_ROUTE} days at the party's pace")
        return distance

    def _came_by(self, at: Spot, campaign: Campaign) -> tuple[Spot, ...]:
        names = list(one_by_one(self.keys.came_by, self.places))[-LONGEST_TRAIL:]
        if self.map:
            points: list[Hex] = []
            for name in names:
                is_chain = (
                    name[0].isdecimal()
                    and len(name) > 8
                    and not (labels.point(name) or self.places.get(name))
                )
                points += (
                    line_on(name, self.map)[-LONGEST_TRAIL:] if is_chain else hexes_of([self._spot(name)])
                )
            legs = pairwise(hexes_of([*points[-LONGEST_TRAIL:], at]))
            return tuple(step for start, end in legs for step in line(start, end)[:-1])[-LONGEST_TRAIL:]
        places = [self.places.need(name) for name in names]
        if places[-1:] == [at]:
            places.pop()
        for name, (place, after) in zip(names, pairwise([*places, at]), strict=False):
            if not (
                isinstance(place, Place)
                and isinstance(after, Place)
                and link_between(self.region, place, after, campaign.pace)
            ):
                advice = "list every place that the party came by, in order, up to the one under 'at'"
                raise Mistake(
                    name.where, f"no link joins {self._name(place)} and {self._name(after)}; {advice}"
                )
        return tuple(places)

    def _bookmark(self, campaign: Campaign) -> LogBookmark | None:
        """The other keys win, so that one left over from an earlier game does no harm."""
        text = self.keys.bookmark
        if not text:
            return None
        bookmark = parse_bookmark(text)
        if not bookmark:
            raise Mistake(text.where, "this is not a bookmark; copy it whole from kit.json, or take it out")
        marked = self._marked(bookmark, campaign)
        if marked and self._essentials(marked) == self._essentials(campaign):
            return bookmark
        self.report.warn(
            text.where, "this is never used, as the party is no longer where it says; take it out"
        )
        return None

    def _marked(self, bookmark: LogBookmark, campaign: Campaign) -> Campaign | None:
        """None if the region has changed so that no party could be there."""
        try:
            way = marked_way(self.region, bookmark, campaign.pace)
        except NoWay:
            return None
        if not way:
            return None
        journey, ground, progress = way
        if not progress.believed_stop <= progress.next_stop < len(journey.stops):
            return None
        here = progress.trail[-1]
        if not all(ground.terrain(at) for at in hexes_of([here, progress.toward, progress.believed])):
            return None
        ways = ((here, progress.next_stop), (progress.believed or here, progress.believed_stop))
        if not all(ground.quickest_route(*way) for way in ways):
            return None
        return stopped_at(self.region, journey, ground, progress)

    def _essentials(self, it: Campaign) -> object:
        spots = [spot and self._where(spot) for spot in (it.at, it.toward, it.thinks_at, *it.heading_for)]
        return spots, it.hours_done, it.off_route, it.pace or self.region.paces[0]

    def _still_ahead(
        self, at: Spot, campaign: Campaign, stops: list[tuple[Scalar, Spot]]
    ) -> list[tuple[Scalar, Spot]]:
        """A stop that the party has come to is easily left in the file."""
        if len(stops) > MOST_STOPS:
            raise Mistake(
                self.keys.at("heading_for"), f"this lists {len(stops):,}, over the limit of {MOST_STOPS}"
            )
        ahead = []
        # Part way along a link, the party has left its place and can turn back to it.
        last = None if campaign.hours_done and not self.map else self._where(at)
        for name, spot in stops:
            if self._where(spot) == last:
                self.report.warn(
                    name.where, f"this is never used, as the party is at {quoted(name)} by then; take it out"
                )
            else:
                ahead.append((name, spot))
            last = self._where(spot)
        return ahead

    def _check_way(self, campaign: Campaign, names: list[Scalar]) -> None:
        keys = self.keys
        try:
            way = way_ahead(replace(self.region, campaign=campaign))
        except NoWay as no_way:
            name = names[no_way.leg]
            advice = (
                "check it, or give the 'pace' that can get there" if self.region.paces[1:] else "name another"
            )
            raise Mistake(name.where, f"the party has no way to {quoted(name)}; {advice}") from None
        if not way:
            # At a place in a point crawl, `came_by` gives the terrain that the party rests in.
            for key in keys.model_fields_set & {"pace", "came_by" if self.map else "off_route"}:
                self.report.remark(keys.at(key), "this is never used without 'heading_for'")
        elif believed := way.progress.believed:
            route = way.ground.quickest_route(believed, 1)
            if route is None:
                problem = f"there is no way from here to {quoted(names[0])}"
                raise Mistake(keys.at("thinks_at"), f"{problem}; check the hex, whose column comes first")
            if not route and len(names) == 1:
                advice = "take out 'thinks_at', or change 'heading_for'"
                raise Mistake(
                    keys.at("thinks_at"),
                    f"a party that thinks it has arrived, and has not, finds its way; {advice}",
                )

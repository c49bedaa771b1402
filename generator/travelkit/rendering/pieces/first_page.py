"""The first page of the next days: where the party is, the map and its key, and the rules."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from travelkit.drawing.maps.reach import ReachMap
from travelkit.drawing.svg import POINT
from travelkit.kit.almanac.day_hours import hex_hours
from travelkit.kit.almanac.day_rows import RowKind, rows_of
from travelkit.kit.rolling import Kit
from travelkit.region.land import Terrain
from travelkit.region.weather import FAIR
from travelkit.rendering.days.grid import event_told
from travelkit.rendering.days.guide import Guide, finer_points, guide
from travelkit.rendering.days.hours import hours_or_no_way, other_ways
from travelkit.rendering.days.places import SignpostWriter
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.layout.text_height import lines_of
from travelkit.rendering.party_map import party_map
from travelkit.wording.rulebook import Rulebook
from travelkit.wording.whereabouts import supplies, whereabouts
from travelkit.words import sentences, words_for

# In millimetres. print/almanac.css has the same size of type.
_LINE = 9 * POINT * 1.2
_HEADINGS_AND_GAPS = 13
_LEAST_MAP = 85
_NAMES_IN_THE_KEY = 0.45  # their share of a line, beside symbols and hours


@dataclass(frozen=True)
class FirstPage:
    status: Markup
    map: ReachMap | None
    key: list[tuple[Terrain, str]]  # with its hours in fair weather, on hexes
    ways: Markup
    lately: Markup
    guide: Guide
    finer_points: dict[Markup, list[Markup]]


def first_page(
    kit: Kit, book: Rulebook, places: SignpostWriter, has_ways: bool, has_places: bool
) -> FirstPage:
    """The map takes whatever room the words leave. The finer points go overleaf if places follow."""
    region = kit.region
    words = words_for(region.rules)
    status = sentences(*_status(kit, book, places))
    rules = guide(region, book, book.say("guide-number"), signposts=has_ways)
    has_own_trail = any(rows_of(RowKind.OWN_TRAIL, it.entries.rows) for it in kit.next_days.days)
    finer = finer_points(region, book, has_own_trail)
    lately = sentences(
        *(
            book.say(
                "next-lately-day",
                when=words.date(day.date) or words.plain("day-title", number=day.number),
                text=event_told(words, event),
            )
            for day, event in kit.next_days.lately
        )
    )
    page = PageArea.on(region.paper).under_title()
    names = Markup(" ").join(terrain.name for terrain in region.land.terrain.values())
    lines = (
        _lines([status], page.width * 0.8)
        + _lines([region.campaign.notes.html(), lately, *rules.rare], page.width)
        + max(_lines(rules.day, page.width / 2 - 6.5), _lines(rules.card, page.width / 2 - 2.5))
        + 2  # for the gaps between paragraphs, and one to spare
        + _lines([names], page.width * _NAMES_IN_THE_KEY)
        + 1  # for the hours along a road
        + (0 if has_places else _lines_in_two_columns(finer, page.width))
    )
    shown = next_map(
        kit, page._replace(height=max(_LEAST_MAP, page.height - _HEADINGS_AND_GAPS - lines * _LINE))
    )
    terrains = tuple(shown.terrains if shown else region.land.visited)
    usual = list(hex_hours(region, FAIR, terrains))[:1] if region.on_hexes else []
    hours = {it: hours_or_no_way(words, time) for each in usual for it, time in each.off_road.items()}
    key = [(it, hours.get(it, "")) for it in terrains]
    return FirstPage(status, shown, key, other_ways(words, usual), lately, rules, finer)


def next_map(kit: Kit, room: PageArea) -> ReachMap | None:
    region, reach = kit.region, kit.next_days.reach
    return party_map(region, region.land, region.campaign, (list(reach.hexes), list(reach.links)), room)


def _lines(paragraphs: Iterable[Markup], width: float) -> int:
    return sum(lines_of(text, width) for text in paragraphs)


def _lines_in_two_columns(topics: Mapping[Markup, list[Markup]], width: float) -> int:
    """With their headings. A topic is kept whole, so one column can be the longer by half of one."""
    each = [2 + _lines(points, width / 2 - 3) for points in topics.values()]
    return 2 + (sum(each) + max(each)) // 2


def _status(kit: Kit, book: Rulebook, places: SignpostWriter) -> Iterator[Markup]:
    campaign = kit.region.campaign
    yield from whereabouts(kit.region, book, campaign, places.spot)
    yield from supplies(book, campaign)
    if len(kit.next_days.days) < campaign.ahead:
        yield book.say("next-cut-short")

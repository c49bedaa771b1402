"""The next days: where the party is, the rules, the places, and each day with its own cards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from travelkit.drawing.day_strips import DayStrips
from travelkit.kit.almanac.day_rows import DayRow, RowKind, rows_of
from travelkit.kit.next_days.days import NextDay
from travelkit.kit.rolling import Kit
from travelkit.lists import alphabetical, grouped
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.encounters import HazardKind
from travelkit.region.land import Link, Terrain
from travelkit.region.rules import Rules
from travelkit.region.terms import WrongTurn
from travelkit.rendering.cards import CardWriter, PrintedCard, short_name
from travelkit.rendering.days.grid import GridDay, GridWriter, grid_context, signpost_time
from travelkit.rendering.days.guide import finding_secrets
from travelkit.rendering.days.lost import LostStep, lost_steps
from travelkit.rendering.days.navigation import results_on_links
from travelkit.rendering.days.places import SignpostWriter
from travelkit.rendering.days.rows import in_bands
from travelkit.rendering.days.told import PrintedToldDay, printed_told_day
from travelkit.rendering.documents import element_id
from travelkit.rendering.layout.page import PageArea
from travelkit.rendering.pieces.after_game import after_game_blanks
from travelkit.rendering.pieces.first_page import first_page
from travelkit.rendering.theme import wording_context
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Choice, sentences, words_for

_MOST_COLUMNS = 8
_LEAST_INDEXED = 6  # fewer places are found at a glance
_ROW_LABEL = 23  # millimetres. print/almanac.css has the same.
# Roughly: the share of a page that a heading and a row take, and the characters of cards that fill it.
_HEADING, _ROW, _CHARACTERS = 0.12, 0.035, 7000


class NumberedCard(NamedTuple):
    number: int
    printed: PrintedCard
    if_met: Markup


class NumberedHazard(NamedTuple):
    number: int
    rolled: RolledHazard
    if_met: Markup
    result: Markup  # what its wrong turn comes to, on a link


@dataclass(frozen=True)
class NextDayPage:
    grid: GridDay
    bands: list[Sequence[Terrain]]
    signposts: Markup  # what the weather does to them
    told: PrintedToldDay | None
    cards: list[NumberedCard]
    hazards: list[NumberedHazard]
    wrong_turn_at: str  # empty on a day with none
    hazard_at_dusk: bool  # when it can neither stop the party nor turn it
    lost_steps: list[LostStep]
    only_hazards_turn: bool  # nothing else can call for those steps
    blank_strip: Markup
    fair_hours: Markup  # says where they hold, if that strip gives them

    @property
    def pages(self) -> float:
        """Roughly how many it takes."""
        rows = (
            len(self.grid.rows) * len(self.bands)
            + len(self.told.rows if self.told else ()) // 2
            + sum(len(row.text) // 200 for row in self.grid.rows)
            + len(self.lost_steps)
        )
        length = sum(card.printed.length for card in self.cards) + 500 * len(self.hazards)
        return _HEADING + _ROW * rows + length / _CHARACTERS


def next_days_context(kit: Kit) -> dict[str, object]:
    # The rules and the signposts go by the first day's dawn.
    region, posts = kit.region.with_dawn(kit.next_days.days[0].day.dated.dawn), kit.next_days.signposts
    book = Rulebook.of(region)
    writer = SignpostWriter(region, posts)
    signposts = [
        writer.printed(place, post) for place, post in [(None, posts.here), *posts.places.items()] if post
    ]
    in_reach = {zone for zone, _ in kit.next_days.reach.zones}
    zones = [
        (it, element_id("zone", it.id), region.land.zone_letter(it))
        for it in region.land.zones
        if it in in_reach
    ]
    index = [(post.place.name, post.id) for post in signposts if post.place]
    index += [(zone.name, id) for zone, id, _ in zones if zone.about or zone.notes]
    has_ways = any(post.ways for post in signposts)
    return grid_context(region, book) | {
        **wording_context(book),
        "first_page": first_page(kit, book, writer, has_ways, bool(signposts or posts.keyed)),
        "signposts": signposts,
        "has_ways": has_ways,
        "zones": zones,
        "index": sorted(index, key=lambda it: alphabetical(it[0])) if len(index) >= _LEAST_INDEXED else [],
        "secrets": finding_secrets(book, kit.next_days.reach.places),
        "keyed": [(it, element_id("place", it.id), writer.in_key(it)) for it in posts.keyed],
        "clock": writer.strips.clock() if writer.strips and has_ways else None,
        "places_left_out": len(kit.next_days.reach.places) < len(region.land.places),
        "pages": list(_pages(kit, book, has_ways)),
        "blanks": list(after_game_blanks(kit, book)),
        "named": Choice("date" if region.calendar.months else "season" if region.seasons[1:] else "number"),
    }


def _pages(kit: Kit, book: Rulebook, has_ways: bool) -> Iterator[NextDayPage]:
    may_be_lost = kit.region.campaign.thinks_at is not None
    for offset, rolled in enumerate(kit.next_days.days):
        yield _DayWriter(kit, book, rolled, offset).page(may_be_lost, has_ways)
        may_be_lost = _may_end_lost(rolled, kit.region.rules, may_be_lost)


def _may_end_lost(rolled: NextDay, rules: Rules, may_start_lost: bool) -> bool:
    turns = any(turn is not WrongTurn.FORWARD for turn in _turns(rolled, rules))
    return turns or _may_stay_lost(rolled, may_start_lost)


def _may_stay_lost(rolled: NextDay, may_start_lost: bool) -> bool:
    return may_start_lost and bool(rows_of(RowKind.NAVIGATION, rolled.entries.rows))


def _hazard_at_dusk(rolled: NextDay, rules: Rules) -> bool:
    return all(row.hour == rules.travel_hours for row in rows_of(RowKind.HAZARD, rolled.entries.rows))


def _turns(rolled: NextDay, rules: Rules) -> list[WrongTurn]:
    hazards = () if _hazard_at_dusk(rolled, rules) else rolled.entries.hazards.values()
    turns = [each.wrong_turn for each in hazards if each.hazard.course]
    if rows_of(RowKind.WRONG_TURN, rolled.entries.rows):
        turns.append(rolled.day.dated.rolls.wrong_turn)
    return turns


class _DayWriter:
    def __init__(self, kit: Kit, book: Rulebook, rolled: NextDay, offset: int) -> None:
        self._kit, self._rolled, self._offset = kit, rolled, offset
        self._region = kit.region.with_dawn(rolled.day.dated.dawn)
        self._book, self._first_dawn = replace(book, rules=self._region.rules), book.rules.dawn
        self._entries = rolled.entries
        self._cards = CardWriter(kit.region)
        # A port may have no column, but the weather still changes the step into it.
        entered = (*rolled.day.terrains, *(kit.region.land.ports if kit.region.land.map else ()))
        self._speeds = {it: rolled.day.dated.weather.on(it.id).speed for it in entered}
        self._changed = [terrain for terrain, speed in self._speeds.items() if speed != 1]
        self._unchanged = [terrain for terrain, speed in self._speeds.items() if speed == 1]
        self._mostly_changed = len(self._changed) > len(self._unchanged)

    def page(self, may_be_lost: bool, has_ways: bool) -> NextDayPage:
        region, day, entries, say = self._region, self._rolled.day, self._entries, self._book.say
        speeds = set(self._speeds.values())
        changed = has_ways and speeds != {1}
        # A signpost time can name only the first two days of a way.
        speed = min(speeds) if changed and len(speeds) == 1 and max(speeds) <= 2 and region.land.map else None
        shift = Fraction(day.dated.dawn - self._first_dawn, 60) if has_ways and not changed else Fraction(0)
        shifted = say(
            "day-signposts-shifted", time=words_for(region.rules).duration(abs(shift)), later=shift > 0
        )
        scale = max(speeds - {0, 1}) if changed and len(speeds - {0, 1}) == 1 else None
        places = (
            say("day-place-entry", place=it.name, entry=self._entry(n)) for it, n in entries.places.items()
        )
        writer = GridWriter(
            region,
            self._book,
            day,
            entries.rows,
            self._mark,
            sentences(*places),
            self._rolled.reasons,
            self._links_to_time(has_ways),
            may_be_lost,
            Fraction(1) if shift and region.land.map else speed,
            in_full=True,
            first_dawn=self._first_dawn,
        )
        grid = writer.grid()
        way, has_wrong_turn = self._kit.next_days.way, writer.navigation.has(RowKind.WRONG_TURN)
        may_stay_lost = _may_stay_lost(self._rolled, may_be_lost)
        return NextDayPage(
            grid,
            in_bands(day.terrains, _MOST_COLUMNS),
            self._signposts(grid, speed) if changed else shifted if shift else Markup(),
            printed_told_day(region, way[: self._offset + 1]) if way[self._offset :] else None,
            cards=[
                NumberedCard(
                    n,
                    self._cards.printed(it, entries.in_terrain.get(n)),
                    self._if_met(n, it.encounter.id, it.unique),
                )
                for n, it in entries.cards.items()
            ],
            hazards=[
                NumberedHazard(n, it, self._if_met(n, it.hazard.id, it.unique), self._turn_result(n, it))
                for n, it in entries.hazards.items()
            ],
            wrong_turn_at=words_for(region.rules).time(day.dated.rolls.wrong_turn_hour) * has_wrong_turn,
            hazard_at_dusk=_hazard_at_dusk(self._rolled, region.rules),
            lost_steps=lost_steps(writer.navigation, _turns(self._rolled, region.rules), may_stay_lost),
            only_hazards_turn=not (has_wrong_turn or may_stay_lost),
            blank_strip=self._blank_strip(scale),
            fair_hours=self._where_fair_hours_hold() if scale else Markup(),
        )

    def _links_to_time(self, has_ways: bool) -> list[Link]:
        """The signposts have every link's hours in fair weather, at the usual pace."""
        links = (
            link for link, moment in self._kit.next_days.reach.links.items() if moment.day <= self._offset
        )
        if not has_ways or self._region.paces[1:]:
            return list(links)
        return [link for link in links if self._region.land.terrain[link.terrain] in self._changed]

    def _where_fair_hours_hold(self) -> Markup:
        if not self._unchanged:
            return self._book.say("day-clock-fair")
        if self._mostly_changed:
            return self._book.say("day-clock-fair-except", terrains=[it.name for it in self._unchanged])
        return self._book.say(
            "day-clock-fair-in", terrains=[it.name for it in self._changed if self._speeds[it]]
        )

    def _blank_strip(self, speed: Fraction | None) -> Markup:
        strips = DayStrips(self._region, PageArea.on(self._region.paper).width - _ROW_LABEL)
        return strips.clock() + strips.blank(speed)

    def _signposts(self, grid: GridDay, speed: Fraction | None) -> Markup:
        words, say = words_for(self._region.rules), self._book.say
        if speed:
            dusk = self._region.rules.travel_hours
            has_rows = any(0 < row.hour <= dusk for row in grid.rows)
            return words.say(
                "day-signposts-differ",
                has_rows=has_rows,
                hour=words.roughly(speed),
                time=signpost_time(words, dusk * speed, self._first_dawn),
            )
        if not any(self._speeds.values()):
            return words.say("day-no-moving")
        alike = grouped(self._changed, self._speeds.__getitem__)
        counts = [
            say("day-hour-counts-as", terrains=self._either(terrains), hour=words.roughly(hour))
            for hour, terrains in alike.items()
            if hour
        ]
        if not self._unchanged:
            return sentences(say("day-signposts-wrong"), *counts)
        if not self._mostly_changed:
            return sentences(say("day-signposts-wrong-in", terrains=self._either(self._changed)), *counts)
        if len(alike) == len(counts) == 1:
            counts = [say("day-hour-elsewhere", hour=words.roughly(*alike))]
        return sentences(say("day-signposts-right-in", terrains=self._either(self._unchanged)), *counts)

    def _either(self, terrains: Iterable[Terrain]) -> Markup:
        return words_for(self._region.rules).either(it.name for it in terrains)

    def _turn_result(self, number: int, rolled: RolledHazard) -> Markup:
        """For each hour and terrain in which this hazard can come, named only if they differ."""
        words, day = words_for(self._region.rules), self._rolled.day
        if self._region.on_hexes or not rolled.hazard.course:
            return Markup()
        hours = grouped(rows_of(RowKind.HAZARD, self._entries.rows), lambda row: row.hour)
        said = []
        for hour, rows in hours.items():
            terrains = list({at: None for row in rows for at, it in row.numbers.items() if it == number})
            results = results_on_links(self._region, day, rolled.wrong_turn, hour, terrains)
            if not results:
                return Markup()
            alike = grouped(results, {at: it.text for at, it in results.items()}.__getitem__)
            for result, where in alike.items():
                names = self._either(where)
                text = words.say("turn-result-in", terrains=names, text=result) if len(alike) > 1 else result
                said.append(
                    words.say("turn-result-at", time=words.time(hour), text=text) if len(hours) > 1 else text
                )
        return sentences(*said)

    def _mark(self, row: DayRow, terrain: Terrain) -> Markup:
        return self._entry(row.numbers[terrain])

    def _entry(self, number: int) -> Markup:
        """Its number and its name, as a link to it."""
        if number in self._entries.cards:
            name = short_name(self._entries.cards[number].name)
        else:
            hazard = self._entries.hazards[number].hazard
            name = short_name(hazard.name)
            name = self._book.plain("day-disaster", name=name) if hazard.kind is HazardKind.DISASTER else name
        return Markup('<a class="mark" href="#entry-{0}"><b>{0}</b> {1}</a>').format(number, name)

    def _if_met(self, number: int, id: str, unique: tuple[str, ...]) -> Markup:
        instead = self._entries.if_met.get(number, 0)
        return self._cards.if_met(
            id, unique, "number" if instead else "nothing", instead, f"#entry-{instead}"
        )

"""One day as its grid prints it, for the almanac or the next days."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import floor, inf

from markupsafe import Markup

from travelkit.drawing.symbols.map_symbols import terrain_icon
from travelkit.kit.almanac.day_rows import DayRow, RowKind, rows_of
from travelkit.kit.almanac.days import AlmanacDay
from travelkit.kit.text import RolledEvent
from travelkit.lists import grouped
from travelkit.region.land import Link, Terrain
from travelkit.region.model import Region
from travelkit.region.rules import HOURS_IN_A_DAY
from travelkit.region.terms import Bracket
from travelkit.region.text import Text
from travelkit.rendering.days.hours import hours_rows
from travelkit.rendering.days.navigation import DayNavigation, turn_figure, turn_told
from travelkit.rendering.days.rows import GridRow
from travelkit.rendering.days.zones import with_zone_lines
from travelkit.rendering.documents import element_id
from travelkit.rendering.layout.text_height import can_be_measured, lines_of
from travelkit.wording.rulebook import Rulebook
from travelkit.words import Words, sentences, with_full_stop, words_for

_IN_ORDER = ("event", "hazard", "wrong-turn", "reasons", "turn-result", "quiet", "encounter")
# In millimetres: a row's label, and the rest of it less what a drawing may take.
_LABEL, _WIDTH = 22, 140


@dataclass(frozen=True)
class GridDay:
    day: AlmanacDay
    id: str
    weather: Markup  # and all else that is said at dawn
    rows: list[GridRow]

    @property
    def lines(self) -> float:
        """Generously, with a line to spare for each row. A day that cannot be measured is endless."""
        column = _WIDTH / max(1, len(self.day.terrains))
        rows = [[(self.weather, _WIDTH)]] + [
            [
                (row.text, _WIDTH),
                (f"{row.label}<br>{row.aside}", _LABEL),
                *((it, column) for it in row.cells.values()),
            ]
            for row in self.rows
        ]
        if not all(can_be_measured(text) for cells in rows for text, _ in cells):
            return inf
        return sum(1 + max(lines_of(text, width) for text, width in cells) for cells in rows)


@dataclass(frozen=True)
class GridWriter:
    """`mark` gives the cell of an encounter or a hazard, and `places` what is met on entering a place."""

    region: Region
    book: Rulebook
    day: AlmanacDay
    rows: Sequence[DayRow]
    mark: Callable[[DayRow, Terrain], Markup]
    places: Markup
    reasons: Mapping[Terrain, Text | None]
    links: Sequence[Link]
    may_be_lost: bool
    signpost_speed: Fraction | None = None  # if the weather changes every signpost's times alike
    in_full: bool = False  # see DayNavigation
    first_dawn: int | None = None  # as the rules and the signposts have it; `region` has today's

    @property
    def _words(self) -> Words:
        return words_for(self.region.rules)

    @property
    def navigation(self) -> DayNavigation:
        return DayNavigation(self.region, self.book, self.day, self.rows, self.in_full)

    def grid(self) -> GridDay:
        dated, navigation = self.day.dated, self.navigation
        timed = [
            *self._events(),
            *self._hazard(navigation.hazard_moves),
            *navigation.wrong_turn(*self._time(dated.rolls.wrong_turn_hour), self.reasons),
            *navigation.after_a_hazard(),
            *self._encounters(),
        ]
        rows = [
            *hours_rows(self.region, dated.weather, self.day.terrains, self.links),
            *navigation.at_dawn(self.may_be_lost),
            *sorted(timed, key=lambda row: (row.hour, _IN_ORDER.index(row.kind))),
        ]
        if self.places:
            rows.append(GridRow("places", self._words.say("day-on-entering"), text=self.places))
        if not (timed or self.places):
            rows.append(GridRow("nothing", text=self._words.say("day-nothing")))
        id = element_id("day", dated.season.id, dated.number)
        return GridDay(self.day, id, sentences(*self._weather()), [*rows, *self._foraging()])

    def _weather(self) -> Iterator[Markup]:
        say, day = self._words.say, self.day
        told = day.weather_text
        yield Markup('<b class="sky">{}</b>').format(with_full_stop(told.name.html()))
        if told.text:
            yield say("read-aloud", text=told.text)
        for terrain in day.terrains:
            if text := told.by_terrain.get(terrain.id):
                yield say("day-weather-in", terrain=terrain.name, text=text)
        if self.first_dawn not in (None, day.dated.dawn):
            yield say("day-own-dawn", other=self._words.time(0, self.first_dawn))
        sight = min(
            (day.dated.weather.on(terrain.id).sight for terrain in day.terrains), default=Bracket.HORIZON
        )
        if sight is not Bracket.HORIZON and self.region.rules.brackets:
            yield say("day-sight", sight=sight)
        yield from (say("moon-is", moon=moon, phase=phase) for moon, phase in day.dated.moons)
        for label, text in day.own_rolls.items():
            yield say("own-roll", label=label, text=with_full_stop(text.html()))
        yield from (event_told(self._words, event) for event in day.events if event.hour is None)

    def _events(self) -> Iterator[GridRow]:
        for event in self.day.events:
            if event.hour is not None:
                text = self._words.say("day-event", text=event_told(self._words, event))
                yield GridRow("event", *self._time(event.hour), text=text, hour=event.hour)

    def _hazard(self, moves: bool) -> Iterator[GridRow]:
        """One row, though it may have two hours."""
        rolls, say = self.day.dated.rolls, self._words.say
        rows = rows_of(RowKind.HAZARD, self.rows)
        label, aside = self._time(rolls.hazard_hour)
        later = say("day-hazard-moves", time=self._words.time(rolls.wrong_turn_hour)) if moves else None
        # The next days' own cards leave out what cannot happen at their one hour.
        is_late = rolls.hazard_hour == self.region.rules.travel_hours and (moves or not self.in_full)
        at_dusk = say("day-hazard-at-dusk") if is_late else None
        usual = GridRow(
            "hazard",
            say("day-hazard-at", time=label),
            sentences(aside, at_dusk, later),
            hour=rolls.hazard_hour,
        )
        return with_zone_lines(self._words, self.region.land, usual, rows, self.mark)

    def _encounters(self) -> Iterator[GridRow]:
        for rows in grouped((row for row in self.rows if row.key), lambda row: row.key).values():
            yield from with_zone_lines(
                self._words, self.region.land, self._encounter(rows[0]), rows, self.mark
            )

    def _encounter(self, row: DayRow) -> GridRow:
        if row.kind is RowKind.HEX_ENCOUNTER:
            nth = self.book.say(
                "day-nth-check", number=row.hex_number, ordinal=self._words.ordinal(row.hex_number)
            )
            return GridRow("encounter", nth)
        return GridRow("encounter", *self._time(row.hour), hour=row.hour)

    def _time(self, hour: Fraction | int) -> tuple[str, str]:
        """A row's label, and what goes under it."""
        words, rules = self._words, self.region.rules
        if hour > rules.travel_hours:
            is_tomorrow = rules.dawn + hour * 60 >= HOURS_IN_A_DAY * 60
            id = "day-before-dawn" if hour == HOURS_IN_A_DAY else "day-next-morning"
            aside = words.say(id) if is_tomorrow else ""
            return words.say("day-night", time=words.time(hour)), aside
        if self.signpost_speed:
            on_signpost = signpost_time(words, hour * self.signpost_speed, self.first_dawn)
            return words.time(hour), words.say("day-signpost-time", time=on_signpost)
        return words.time(hour), ""

    def _foraging(self) -> Iterator[GridRow]:
        say, land, found = self._words.say, self.region.land, self.day.dated.rolls.forage
        no_column = [it for it in land.ports if land.map and it not in land.visited]
        if any(terrain.has_forage for terrain in (*self.day.terrains, *no_column)):
            cells = {terrain: say("day-forage", days=found(terrain)) for terrain in self.day.terrains}
            yield GridRow("foraging", say("day-foraging"), cells=cells)
            alike = grouped((it for it in no_column if it.has_forage or self.in_full), found)
            said = (
                say("day-forage-in", terrains=self._words.either(it.name for it in terrains), days=days)
                for days, terrains in alike.items()
            )
            if text := sentences(*said):
                yield GridRow("foraging", text=text)


def event_told(words: Words, event: RolledEvent) -> Markup:
    text = with_full_stop(event.text.html())
    if event.place:
        text = words.say("day-event-at", place=event.place.name, text=text)
    return Markup('<span class="event">{}</span>').format(text)


def signpost_time(words: Words, hours: Fraction, dawn: int | None = None) -> str:
    """Where these fair-weather hours fall on a signpost's clock. Rounded down to a quarter."""
    hours = Fraction(floor(hours * 4), 4)
    if hours <= words.rules.travel_hours:
        return words.time(hours, dawn)
    return words.plain("day-signpost-next-day", time=words.time(hours - words.rules.travel_hours, dawn))


def grid_context(region: Region, book: Rulebook) -> dict[str, object]:
    return {
        "terrain_icon": partial(terrain_icon, region.land),
        "turn_figure": partial(turn_figure, region),
        "turn_told": partial(turn_told, region, book),
    }

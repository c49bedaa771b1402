"""The tables that a region has to roll on, set out for real dice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from travelkit.dice.checks import Chance
from travelkit.dice.table import Row, Table
from travelkit.kit.row_odds import chance_range, has_limits
from travelkit.lists import grouped
from travelkit.region import terms
from travelkit.region.encounters import Disposition, Encounter, Hazard
from travelkit.region.land import Terrain
from travelkit.region.limits import LimitedTable, Limits
from travelkit.region.model import Region
from travelkit.region.text import Mention, Text
from travelkit.region.weather import Reason, Weather
from travelkit.rendering.documents import element_id
from travelkit.rendering.tables.cells import Cell, aside, bold, joined, link
from travelkit.rendering.tables.die_faces import die_faces
from travelkit.rendering.tables.odds_tables import percent_range
from travelkit.rendering.tables.printed_table import FIT_LABELS, PrintedTable
from travelkit.rendering.tables.results import limits, wants
from travelkit.wording.limits import when_it_fits
from travelkit.words import Choice, capitalised, words_for


class _Heading(NamedTuple):
    id: str
    title: str


class RollTables:
    """Gives each table once, however often it is used, and links to it from then on.

    `in_full` is for the reference tables: each row has its odds, and links to its creature or hazard.
    """

    def __init__(self, region: Region, in_full: bool) -> None:
        self._region = region
        self._words = words_for(region.rules)
        self.in_full = in_full
        self._headings: dict[Table[Any], _Heading] = {}
        self._waiting: list[Table[Any]] = []  # linked to, but not yet set out
        self._ids: set[str] = set()
        self._entries = {element_id("encounter", met.id) for met in region.encounters}
        self._entries |= {element_id("hazard", hazard.id) for hazard in region.hazards}

    def printed(
        self, table: Table[Any] | None, id: str, title: str, chance: Chance | None = None
    ) -> Iterator[PrintedTable]:
        """The table, then the unnamed ones inside it. `chance` is that of rolling on it at all."""
        if table is None:
            return
        heading = self._heading(id, title)
        if table in self._headings:
            note = self._note(chance)
            yield PrintedTable(title, [FIT_LABELS, 1], [["", self._result(table)]], note=note, id=heading.id)
            return
        self._headings[table] = heading
        yield from self._set_out(table, chance)

    def linked_to(self) -> Iterator[PrintedTable]:
        """The named tables that the others have pointed to."""
        while self._waiting:
            yield from self._set_out(self._waiting.pop(0))

    def with_links(self, text: Text) -> Text:
        """Each $name in it becomes a link to its table."""
        return Text(
            tuple(self.mention(part.name) if isinstance(part, Mention) else part for part in text.parts)
        )

    def mention(self, name: str) -> Markup:
        table = self._region.mentions[name]
        if table not in self._headings:
            self._headings[table] = self._heading(f"text-{name}", f"[{name}]")
            self._waiting.append(table)
        return link(self._headings[table].id, f"[{name}]")

    def _heading(self, id: str, title: str) -> _Heading:
        unique = element_id("table", id)
        while unique in self._ids:
            unique += "-2"
        self._ids.add(unique)
        return _Heading(unique, title)

    def _note(self, chance: Chance | None, die: str = "") -> str:
        if not chance:
            return die
        id = "tables-chance-and-die-note" if die else "tables-chance-note"
        return self._words.plain(id, chance=chance, always=chance.odds == 1, die=die)

    def _set_out(self, table: Table[Any], chance: Chance | None = None) -> Iterator[PrintedTable]:
        words = self._words
        id, title = self._headings[table]
        die, numbers, spare = die_faces(table)
        die = words.dice(die)
        rows: list[list[Cell]] = []
        inner: list[Table[Any]] = []
        limited = has_limits(table)
        for number, row in zip(numbers, table.rows, strict=True):
            nested = row.result
            only: Limits = nested.only if isinstance(nested, Encounter | Hazard) else ()
            while isinstance(nested, LimitedTable):
                only += nested.limits
                nested = nested.whole
            if isinstance(nested, Table) and nested not in self._headings:
                name = capitalised(nested.name or words.plain("tables-inner", table=title, row=number))
                self._headings[nested] = self._heading(nested.name or f"{id}-{len(rows) + 1}", name)
                (self._waiting if nested.name else inner).append(nested)
            result = self._result(nested)
            if only:
                when = words.say("tables-row-only", when=when_it_fits(self._region, only))
                result = joined([result, aside(when)])
            rows.append(
                [number if die else "", result, self._chance(table, row, limited) if self.in_full else ""]
            )
        if spare:
            rows.append([spare, aside(words.say("tables-roll-again")), ""])
        if limited:
            rows.append(["", aside(words.say("tables-if-unfit", odds=bool(self.in_full and die))), ""])
        if self.in_full and die:
            head = [die, words.say("tables-result"), words.say("tables-chance")]
            yield PrintedTable(title, [FIT_LABELS, 8, 2.3], rows, head, self._note(chance), id=id)
        else:
            note = self._note(chance, die)
            yield PrintedTable(title, [FIT_LABELS, 1], [row[:2] for row in rows], note=note, id=id)
        for nested in inner:
            yield from self._set_out(nested)

    def _chance(self, table: Table[Any], row: Row[Any], limited: bool) -> Markup:
        least = most = share = Fraction(row.weight, table.weight)
        if limited:
            inner = row.result.odds if isinstance(row.result, Table) else {row.result: Fraction(1)}
            least, most = chance_range(self._region, [(table, {it: share * inner[it] for it in inner})])
        exactly = f"({most})" if 0 < least == most < 1 else ""
        return joined([percent_range(self._words, least, most), aside(exactly)])

    def _result(
        self, result: Table[Any] | Encounter | Hazard | Weather | Reason | Disposition | Text
    ) -> Cell:
        match result:
            case Table():
                id, title = self._headings[result]
                return self._words.say(
                    "tables-roll-on-page" if self.in_full else "tables-roll-on",
                    table=link(id, Markup("<i>{}</i>").format(title)),
                    page=Markup('<a class="page-ref" href="#{}"></a>').format(id),
                )
            case Encounter(id=terms.NOTHING):
                return self._words.say("tables-no-encounter")
            case Hazard(id=terms.NOTHING):
                return self._words.say("tables-no-hazard")
            case Encounter():
                if result.number:
                    result = replace(result, name=result.name_for_several)
                return joined([self._words.dice(result.number or ""), self._named("encounter", result)])
            case Hazard():
                return joined([self._named("hazard", result), limits(self._region, result)])
            case Reason():
                return joined([self.with_links(result.text), limits(self._region, result)])
            case Weather():
                return result.name
            case Disposition():
                return wants(self._words, result)
        return self.with_links(result)

    def _named(self, kind: str, thing: Encounter | Hazard) -> Markup:
        name: Cell = thing.name
        entry = element_id(kind, thing.id)
        if self.in_full and entry in self._entries and "<a " not in thing.name.html():
            name = link(entry, name)
        elif self.in_full:
            name = self.with_links(thing.name)
        held = _always_held(self._region, thing)
        if held & set(self._region.campaign.gone):
            return joined([Markup("<s>{}</s>").format(name), aside(self._words.say("tables-row-gone"))])
        unique = held & self._region.unique.keys()
        return joined([name, aside(self._words.say("tables-row-unique") if unique else "")])


def _always_held(region: Region, thing: Encounter | Hazard) -> set[str]:
    """Its own id, and those that its text names whatever is rolled."""
    texts = list(thing.told.values())
    tables = [
        region.mentions[part.name] for text in texts for part in text.parts if isinstance(part, Mention)
    ]
    texts += [text for table in tables if len(table.odds) == 1 for text in table.odds]
    return {thing.id}.union(*(text.names for text in texts))


def a_line_each(title: str, tables: Sequence[PrintedTable]) -> PrintedTable:
    """Short tables from `RollTables`, each run together as one row."""
    rows: list[list[Cell]] = []
    for table in tables:
        results = [
            joined([bold(number) if number else "", result], "&nbsp;") for number, result in table.rows
        ]
        rows.append([joined([table.title, aside(table.note)]), joined(results, "&nbsp;&nbsp; ")])
    return PrintedTable(title, [FIT_LABELS, 1], rows, row_ids=[table.id for table in tables])


class _TerrainTable(NamedTuple):
    terrain: Terrain
    id: str
    table: Table[Any] | None
    chance: Chance


def terrain_tables(region: Region, terrains: Sequence[Terrain], rolled: RollTables) -> Iterator[PrintedTable]:
    """Their encounters and hazards. A table that several share is given once, under all their names."""
    words = words_for(region.rules)
    uses = [use for terrain in terrains for use in _uses(region, terrain) if use.table]
    for first, *others in grouped(uses, lambda use: (use.id, use.table)).values():
        where, named = _where(terrains, [use.terrain for use in (first, *others)])
        # The screen has the chances in its table of terrain.
        has_one = first.chance.hits and all(use.chance == first.chance for use in others)
        chance = first.chance if rolled.in_full and has_one else None
        title = words.plain(f"tables-{first.id}-in", where=Choice(where), terrain=[it.name for it in named])
        yield from rolled.printed(first.table, f"{first.terrain.id}-{first.id}", title, chance=chance)


def _uses(region: Region, terrain: Terrain) -> Iterator[_TerrainTable]:
    """The tables that are ever rolled on, if only in a zone that has a chance of its own."""
    rules, anywhere = region.rules, region.land.all_tables_in(terrain)
    tables = anywhere[0]
    by_day = rules.checks_by_day and any(it.encounter_chance.hits for it in anywhere)
    by_night = rules.checks_by_night and any(it.night_chance.hits for it in anywhere)
    if by_day:
        yield _TerrainTable(terrain, "encounters", tables.encounters, tables.encounter_chance)
    if by_night and (tables.has_night_table or not by_day):
        yield _TerrainTable(terrain, "night", tables.night_encounters, tables.night_chance)
    if any(it.hazard_chance.hits for it in anywhere):
        yield _TerrainTable(terrain, "hazards", tables.hazards, tables.hazard_chance)


def _where(terrains: Sequence[Terrain], some: Sequence[Terrain]) -> tuple[str, Sequence[Terrain]]:
    """The shortest way to name `some` of the terrain."""
    others = [terrain for terrain in terrains if terrain not in some]
    if some[1:] and not others:
        return "everywhere", ()
    return ("all-but", others) if len(others) + 1 < len(some) else ("named", some)


def place_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    for place in region.land.places.values():
        yield from rolled.printed(
            place.encounters, f"place-{place.id}", str(place.name), chance=place.encounter_chance
        )


def weather_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    """Each season's, and then those that take its place the day after some weather."""
    for season in region.seasons:
        yield from rolled.printed(season.weather, f"season-{season.id}", str(season.name))
    following = {
        id: table for season in region.seasons for id, table in season.after.items() if id in region.weather
    }
    for id, table in following.items():
        title = words_for(region.rules).plain("tables-after-weather", weather=region.weather[id].name)
        yield from rolled.printed(table, f"after-{id}", title)


def own_tables(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    """The GM's own rolls."""
    words = words_for(region.rules)
    for name, table in region.each_day.items():
        yield from rolled.printed(table, f"day-{name}", words.plain("tables-each-day", name=name))
    for name, table in region.each_encounter.items():
        yield from rolled.printed(table, f"encounter-{name}", words.plain("tables-each-encounter", name=name))
    local = [
        (terrain, roll) for terrain in region.land.terrain.values() for roll in terrain.each_encounter.items()
    ]
    for (name, table), users in grouped(local, lambda use: use[1]).items():
        terrains = [terrain for terrain, _ in users]
        title = words.plain("tables-each-encounter-in", name=name, terrain=[it.name for it in terrains])
        yield from rolled.printed(table, f"encounter-{name}-{terrains[0].id}", title)


def weather_reasons(region: Region, rolled: RollTables) -> Iterator[PrintedTable]:
    words = words_for(region.rules)
    for weather in region.weather.values():
        usual = weather.effects.causes
        title = words.plain("tables-reasons-in-weather", weather=weather.name)
        yield from rolled.printed(usual, f"reasons-{weather.id}", title)
        for terrain in region.land.travelled:
            if (causes := weather.on(terrain.id).causes) is not usual:
                title = words.plain("tables-reasons-in-both", terrain=terrain.name, weather=weather.name)
                yield from rolled.printed(causes, f"reasons-{weather.id}-{terrain.id}", title)


def terrain_reasons(region: Region, terrain: Terrain, rolled: RollTables) -> Iterator[PrintedTable]:
    title = words_for(region.rules).plain("tables-reasons-in-terrain", terrain=terrain.name)
    yield from rolled.printed(terrain.causes if terrain.lost else None, f"{terrain.id}-reasons", title)

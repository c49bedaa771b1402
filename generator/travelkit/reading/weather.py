"""Seasons and their weather, and the causes that weather and terrain give for going wrong."""

from functools import cached_property

from travelkit.dice.table import Table
from travelkit.reading.context import ReadingContext
from travelkit.reading.definitions import DefinitionKind
from travelkit.reading.format.land import EffectsKeys
from travelkit.reading.format.tables import WrittenRow, has_rows
from travelkit.reading.format.values import with_harder
from travelkit.reading.located import Scalar
from travelkit.reading.names import NameIndex, fold
from travelkit.reading.tables.building import TableUse
from travelkit.reading.text.parser import LABEL
from travelkit.region.text import Text
from travelkit.region.weather import NO_EFFECTS, Reason, Season, Weather, WeatherEffects
from travelkit.words import Words

ONLY_SEASON = "all-year"


class WeatherReader:
    """A cause can name weather, and weather has causes, so the ids are settled before anything is built."""

    def __init__(self, context: ReadingContext, words: Words, usual: "WeatherReader | None" = None) -> None:
        self._context = context
        self._written = context.document.seasons
        if not self._written and (everything := context.definitions.whole_section(DefinitionKind.WEATHER)):
            self._written = {Scalar(ONLY_SEASON, context.document.at("weather")): everything}
        # The season that we make up, here or in our own files, has our name for it.
        is_ours = not usual or not context.document.seasons
        self._season_name = Text.plain(words.plain("built-in-season")) if is_ours else None
        self._usual = None if self._written else usual
        self._plain: dict[str, Scalar] = {}
        self._weather: dict[str, Weather] = {}
        self.causes = TableUse("causes", self._cause, keys=("weather", "errors"))

    @property
    def season_ids(self) -> list[str]:
        return self._usual.season_ids if self._usual else list(map(str, self._written))

    @cached_property
    def _ids(self) -> NameIndex[str]:
        if self._usual:
            return self._usual._ids
        as_ids = TableUse("weather", self._id)
        defined = self._context.document.weather
        for table in (*self._written.values(), *(keys.next for keys in defined.values())):
            self._context.tables.build(table, as_ids)
        names = {str(keys.name): str(id) for id, keys in defined.items() if keys.name}
        return NameIndex("weather", names | {str(id): str(id) for id in (*self._plain.values(), *defined)})

    def _id(self, row: WrittenRow) -> Scalar:
        definition = self._context.definitions.in_row(row.text, DefinitionKind.WEATHER)
        return definition.id if definition else self._plain.setdefault(fold(row.text), row.text)

    def ids(self, names: list[Scalar]) -> tuple[str, ...]:
        """The ids of the weather with these names or ids."""
        ids = []
        for name in names:
            with self._context.report.catching():
                ids.append(self._ids.need(name))
        return tuple(dict.fromkeys(ids))

    def _cause(self, row: WrittenRow) -> Reason:
        text = self._context.parser.text(row.text)
        if not row.keys:
            return Reason(text)
        errors = sorted({error for errors in row.keys.errors for error in errors})
        return Reason(text, self.ids(row.keys.weather), tuple(errors))

    def seasons(self, terrain: NameIndex[str], on_land: set[str]) -> tuple[Season, ...]:
        """`on_land` has the ids of the terrain that the party can travel through."""
        if self._usual:
            return self._usual.seasons(terrain, on_land)
        for id in self._context.document.weather:
            self._weather[id] = self._defined(id, terrain, on_land)
        use = TableUse("weather", self._in_row)
        after = {
            str(id): table
            for id, keys in self._context.document.weather.items()
            if (table := self._context.tables.build(keys.next, use))
        }
        seasons = []
        for name, written in self._written.items():
            table = self._context.tables.build(written, use)
            if not has_rows(written):
                self._context.report.error(name.where, "a season needs at least one row of weather")
            title = self._season_name or self._context.parser.name(None, name, LABEL)
            seasons.append(Season(str(name), title, table or Table(()), after))
        return self._first_season_first(seasons)

    def _first_season_first(self, seasons: list[Season]) -> tuple[Season, ...]:
        """The first season is the default for much. Between files there is no order, so it must be named."""
        document = self._context.document
        if len({name.where.file for name in self._written}) == 1:
            return tuple(seasons)
        named = document.almanac.seasons or [
            *document.calendar.seasons,
            *(month.season for month in document.calendar.months if month.season),
        ]
        if not named:
            self._context.report.error(
                document.at("seasons"),
                "the seasons are in several files, so none of them comes first; keep them in one file, "
                "or name the first one with 'almanac: {seasons: [NAME]}'",
            )
        first = [fold(name.removeprefix("$")) for name in named[:1]]
        return tuple(sorted(seasons, key=lambda season: fold(season.id) not in first))

    def _in_row(self, row: WrittenRow) -> Weather:
        id = self._id(row)
        if id not in self._weather:
            self._weather[id] = Weather(str(id), self._context.parser.text(id))
        return self._weather[id]

    def _defined(self, id: Scalar, terrain: NameIndex[str], on_land: set[str]) -> Weather:
        keys = self._context.document.weather[id]
        report = self._context.report
        effects = self._effects(keys, NO_EFFECTS)
        by_terrain = {}
        for typed, local in keys.by_terrain.items():
            with report.catching():
                there = terrain.need(typed)
                changed = self._effects(local, effects)
                if there in on_land:
                    by_terrain[there] = changed
                else:
                    report.warn(
                        typed.where, f"the region has no '{typed}' to travel through, so this is never used"
                    )
        name = self._context.parser.name(keys.name, id)
        return keys.make(Weather, id=str(id), name=name, effects=effects, by_terrain=by_terrain)

    def _effects(self, keys: EffectsKeys, base: WeatherEffects) -> WeatherEffects:
        return keys.make(
            base,
            text=self._context.parser.text(keys.text) or base.text,
            harder=with_harder(base.harder, keys.harder),
            causes=self._context.tables.build(keys.causes, self.causes) if keys.causes else base.causes,
        )


def season_names(seasons: tuple[Season, ...]) -> NameIndex[Season]:
    return NameIndex("season", {season.id: season for season in seasons})

"""The `season`, `weather`, `moon` and `time` of a row of encounters or hazards."""

from travelkit.reading.context import ReadingContext
from travelkit.reading.format.tables import RowKeys
from travelkit.reading.located import Mistake, Scalar, quoted
from travelkit.reading.names import NameIndex, fold, suggestion
from travelkit.reading.text.parser import PUBLIC_LABEL
from travelkit.reading.weather import WeatherReader
from travelkit.region.calendar import MoonPhase, Phase
from travelkit.region.limits import Limit, LimitKind, Limits

MOST_LIMITS = 40  # the odds are worked out for every way in which they can hold together


class LimitReader:
    def __init__(self, context: ReadingContext, weather: WeatherReader) -> None:
        self._context = context
        self._weather = weather
        self._seasons = NameIndex("season", {id: id for id in weather.season_ids})
        self._seen: set[Limit] = set()

    def read(self, keys: RowKeys) -> Limits:
        given: dict[LimitKind, list[str | MoonPhase]] = {
            LimitKind.SEASON: [self._seasons.need(name) for name in keys.season],
            LimitKind.WEATHER: [*self._weather.ids(keys.weather)],
            LimitKind.MOON: [phase for name in keys.moon for phase in self._phases(name)],
            LimitKind.TIME: [keys.time] if keys.time else [],
        }
        limits = tuple(Limit(kind, tuple(dict.fromkeys(any_of))) for kind, any_of in given.items() if any_of)
        self._seen.update(limits)
        if len(self._seen) > MOST_LIMITS:
            problem = f"rows are over the limit of {MOST_LIMITS} different seasons, weathers, moons and times"
            raise self._context.report.refuse(keys.at(), f"{problem}; let more rows share the same ones")
        return limits

    def _phases(self, typed: Scalar) -> list[MoonPhase]:
        context = self._context
        moons = [str(context.parser.text(name, PUBLIC_LABEL)) for name in context.document.calendar.moons]
        if not moons:
            advice = "add one, like 'calendar: {moons: {Moon: {days: 28}}}'"
            raise Mistake(typed.where, f"this row waits for a moon, and the region has none; {advice}")
        spelt: dict[str, list[MoonPhase]] = {}
        for phase in Phase:
            word = phase.name.lower()
            spelt[word] = spelt[f"{word} moon"] = [MoonPhase(moon, phase) for moon in moons]
            spelt |= {f"{moon} {word}": [MoonPhase(moon, phase)] for moon in moons}
        if found := next((phases for words, phases in spelt.items() if fold(words) == fold(typed)), None):
            return found
        advice = suggestion(typed, spelt, f"write full or new, or name the moon, like '{moons[0]} full'")
        raise Mistake(typed.where, f"{quoted(typed)} is not a phase of a moon; {advice}")

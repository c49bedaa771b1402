"""Hazards and their threats."""

from travelkit.reading.context import ReadingContext
from travelkit.reading.definitions import DefinitionKind
from travelkit.reading.format.hazards import HazardKeys, ThreatsKeys
from travelkit.reading.format.tables import WrittenRow
from travelkit.reading.nodes import Scalar
from travelkit.reading.tables.building import TableUse
from travelkit.reading.text.parser import CARD_NOTES
from travelkit.reading.weather import WeatherReader
from travelkit.region.hazards import NO_HAZARD, Hazard


class HazardReader:
    """Reads the `hazards` section into `defined`. `use` reads a table's rows as hazards."""

    def __init__(self, context: ReadingContext, weather: WeatherReader) -> None:
        self._context = context
        self._weather = weather
        ids = [definition.id for definition in context.definitions.of_kind(DefinitionKind.HAZARD)]
        self.defined = {id: self._defined(id, context.document.hazards[id]) for id in ids}
        self.use = TableUse("hazards", self._in_row, nothing=NO_HAZARD)

    def _defined(self, id: Scalar, keys: HazardKeys) -> Hazard:
        parser = self._context.parser
        threats = keys.threats or ThreatsKeys.model_construct()
        provisions = threats.provisions
        hazard = keys.make(
            Hazard,
            id=str(id),
            name=parser.name(keys.name, id),
            text=parser.text(keys.text),
            weather=self._weather.ids(keys.weather),
            notes=parser.text(keys.notes, CARD_NOTES),
        )
        return threats.make(
            hazard,
            life=parser.text(threats.life),
            provisions=parser.text(provisions) if isinstance(provisions, Scalar) else provisions,
            mission=parser.text(threats.mission),
        )

    def _in_row(self, row: WrittenRow) -> Hazard:
        if definition := self._context.definitions.in_row(row.text, DefinitionKind.HAZARD):
            return self.defined[definition.id]
        return Hazard(str(row.text), self._context.parser.row(row.text))

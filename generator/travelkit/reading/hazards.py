"""Hazards and their threats."""

from travelkit.reading.definitions import Kind
from travelkit.reading.format.tables import WrittenRow
from travelkit.reading.format.things import HazardKeys, ThreatsKeys
from travelkit.reading.nodes import Scalar
from travelkit.reading.scope import Scope
from travelkit.reading.tables.building import Use
from travelkit.reading.text.parser import CARD_NOTES
from travelkit.reading.weather import Climate
from travelkit.region.hazards import Hazard


class Hazards:
    def __init__(self, scope: Scope, climate: Climate) -> None:
        self._scope, self._climate = scope, climate
        ids = [definition.id for definition in scope.definitions.of_kind(Kind.HAZARD)]
        self.defined = {id: self._defined(id, scope.document.hazards[id]) for id in ids}
        self.use = Use("hazards", self._in_row)

    def _defined(self, id: Scalar, keys: HazardKeys) -> Hazard:
        writer, threats = self._scope.writer, keys.threats or ThreatsKeys.model_construct()
        provisions = threats.provisions
        return Hazard(
            id=str(id),
            name=writer.name(keys.name, id),
            kind=keys.kind,
            text=writer.text(keys.text),
            weather=self._climate.ids(keys.weather),
            life=writer.text(threats.life),
            provisions=writer.text(provisions) if isinstance(provisions, Scalar) else provisions,
            speed=threats.speed,
            course=threats.course,
            mission=writer.text(threats.mission),
            notes=writer.text(keys.notes, CARD_NOTES),
        )

    def _in_row(self, row: WrittenRow) -> Hazard:
        if definition := self._scope.definitions.in_row(row.text, Kind.HAZARD):
            return self.defined[definition.id]
        return Hazard(str(row.text), self._scope.writer.text(row.text))

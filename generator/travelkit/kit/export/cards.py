"""Cards and hazards as data, for kit.json."""

from collections.abc import Mapping
from fractions import Fraction

from travelkit.kit.cards.card import Card, CardCase, CardLine, CardTime, LineTopic
from travelkit.procedures.encounter.brackets import AIMS
from travelkit.procedures.encounter.openings import Opening, PartyUnawareEnding
from travelkit.procedures.travel.day_rolls import RolledHazard
from travelkit.region.land import Terrain
from travelkit.region.limits import Limits
from travelkit.region.terms import Bracket, Stance
from travelkit.region.text import Text

Record = dict[str, object]


def hour_number(hour: Fraction) -> float:
    """A whole number if it is one, and otherwise to two decimals."""
    return int(hour) if hour.denominator == 1 else round(float(hour), 2)


def card_record(card: Card) -> Record:
    """Empty `times` mean whenever the card is drawn."""
    usual = card.usual
    return {
        "id": card.encounter.id,
        "kind": card.encounter.kind,
        **_only(card.encounter.only),
        "outcomes": {stance: usual.outcome(stance).end for stance in Stance if usual.disposition},
        "split": {stance: usual.split(stance) for stance in AIMS if usual.disposition},
        "name": str(card.name),
        "unique": bool(card.unique),
        "disposition": str(card.wants),
        "stances": {_bracket(bracket): stance for bracket, stance in card.stances},
        "rolls": {label: str(result) for label, result in card.own_rolls},
        "text": [_line(line) for line in card.lines],
        "notes": str(card.encounter.notes),
        "stats": str(card.encounter.stats),
        "hp": card.hp,
        "answers": [
            {"bracket": _bracket(at), "party": stance, "together": together, "alone": succeed}
            for at, stance, together, succeed, _ in card.answers
        ],
        "openings": [_opening(line) for line in card.openings],
        "sight": [{"times": _times(times), "edge": _bracket(edge)} for _, edge, times in card.sight],
        "running": [
            {"times": _times(times), "boxes": [{"passed": box.passed, "lag": box.lagging} for box in boxes]}
            for _, boxes, times in card.boxes
        ],
    }


def terrain_exceptions(card: Card, alike: Mapping[Terrain, Card]) -> Record:
    """`in`, if a card of the next days stands for terrains where it does not play the same."""

    def varying(each: Card) -> Record:
        record = card_record(each)
        return {key: record[key] for key in ("openings", "sight", "running", "outcomes", "split")}

    own = varying(card)
    others = {terrain.id: there for terrain, each in alike.items() if (there := varying(each)) != own}
    return {"in": others} if others else {}


def _only(limits: Limits) -> Record:
    only = [
        {kind: [it if isinstance(it, str) else f"{it.moon} {it.phase.name.lower()}" for it in any_of]}
        for kind, any_of in limits
    ]
    return {"only": only} if only else {}


def _bracket(bracket: Bracket | None) -> str | None:
    return None if bracket is None else bracket.name.lower()


def _times(times: tuple[CardTime, ...]) -> list[Record]:
    return [{"weather": time.weather.id, "night": time.night} for time in times]


def _line(line: CardLine) -> Record:
    return {
        "bracket": None if line.topic is LineTopic.EVENT else _bracket(line.bracket),
        "about": line.topic,
        "mistaken": line.mistaken,
        "text": str(line.text),
    }


def _unseen(unseen: PartyUnawareEnding | None) -> str | None:
    return unseen.end if unseen else None


def _opening(line: CardCase[Opening]) -> Record:
    opening = line.case
    targets = opening.targets
    return {
        "times": _times(line.times),
        "party_sees": _bracket(opening.party_sees),
        "they_see": _bracket(opening.they_see),
        "starts_in_range": opening.starts_in_range,
        "ends_unseen": _unseen(opening.unseen),
        "ends_unseen_in_camp": _unseen(opening.in_camp or opening.unseen),
        "mistaken": opening.mistakes._asdict(),
        "boxes_used": opening.checks_used,
        "targets": {"first": targets.first.label, "retry": targets.retry.label} if targets else None,
    }


def hazard_record(rolled: RolledHazard) -> Record:
    hazard = rolled.hazard
    return {
        "id": hazard.id,
        "name": str(hazard.name),
        "kind": hazard.kind,
        "unique": bool(rolled.unique),
        "weather": hazard.weather,
        **_only(hazard.only),
        "text": str(hazard.text),
        "life": str(hazard.life),
        "food": rolled.food,
        "gear": str(hazard.provisions) if isinstance(hazard.provisions, Text) else "",
        "hours": rolled.hours,
        "d6": rolled.wrong_turn.value if hazard.course else None,
        "shelter_or_detour": hazard.shelter_or_detour,
        "mission": str(hazard.mission),
        "notes": str(hazard.notes),
    }

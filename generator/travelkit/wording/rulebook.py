"""Which rules a page gives, and in what order. catalogue/en/rules.ftl has their words."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from travelkit.procedures.encounter.brackets import STANCE_GRID
from travelkit.procedures.travel.wrong_turns import VEER_GAIN
from travelkit.region.model import Region
from travelkit.region.rules import Rules
from travelkit.region.terms import Stance, WrongTurn
from travelkit.words import sentences, signed, words_for

WAYS_TO_BE_FOUND = ("rule-found-dawn", "rule-found-landmark", "rule-found-trail", "rule-found-not-there")
_DICE_TO_HAND = {4, 6, 8, 10, 12, 20}
_DAY = "weather route navigation when where why encounters hazards dusk"
_RARE_IN_A_DAY = (
    "settled no-wrong-turn hint forced place zone hungry stopped resting safe pressing-on odd-dice"
)
_BRACKETS = "start spot kind seeming stances movement split end"
_RARE_IN_BRACKETS = "second-look again at-once chase harder never-notices"
_RULINGS = {
    "checks": "passing chances any-die harder navigator dc-on-d6",
    "seeing": "start at-once spot second-look again surprise never-notices",
    "closing": "stances wants movement split boxes chase end",
    "moving": "usual-pace part-way point-crawls speed paces trails rivers no-way same-hour plan arrival "
    "giving-up stopped resting safe secret-place pressing-on",
    "wrong-turns": "weather navigation settled no-wrong-turn right-and-left veering circling "
    "half-steps barred why",
    "lost": "lost believed found hint new-plan still-lost",
    "trouble": "link-checks place zone no-time hazards wrong-weather every-cost forced "
    "foraging hungry restocking",
}


@dataclass(frozen=True)
class Features:
    """The parts of the travel day that a region has, so that no page explains one that it lacks."""

    on_hexes: bool = True
    navigation: bool = True
    encounters: bool = True
    hazards: bool = True
    detours: bool = True  # a hazard can force a wrong turn
    place_tables: bool = True
    safe_places: bool = True
    zones: bool = True
    paces: bool = False
    rivers: bool = False  # some pace can follow one
    trails: bool = False

    @classmethod
    def of(cls, region: Region) -> "Features":
        rules = region.rules
        land = region.land
        tables = [land.tables[terrain.id] for terrain in land.visited] + list(land.zoned_tables)
        by_day = any(it.encounters and it.encounter_chance.hits for it in tables)
        by_night = any(it.night_encounters and it.night_chance.hits for it in tables)
        hazards = [it.hazards for it in tables if it.hazards and it.hazard_chance.hits]
        return cls(
            on_hexes=region.on_hexes,
            navigation=any(it.lost and any(map(it.speed_at, region.paces)) for it in land.visited),
            encounters=(by_day and rules.checks_by_day) or (by_night and rules.checks_by_night),
            hazards=bool(hazards),
            detours=any(hazard.course for table in hazards for hazard in table.odds),
            place_tables=any(place.encounters for place in land.places.values()),
            safe_places=any(place.safe for place in land.places.values()),
            zones=bool(land.zone_terrains),
            paces=len(region.paces) > 1,
            rivers=bool(land.with_rivers),
            trails=bool(land.with_trails),
        )

    @property
    def meetings(self) -> bool:
        """Whether there are any cards."""
        return self.encounters or self.place_tables

    @property
    def wrong_turns(self) -> bool:
        return self.navigation or self.detours


USUAL_FEATURES = Features()


class Rule(NamedTuple):
    key: str  # its anchor on the site
    title: str
    text: Markup


@dataclass(frozen=True)
class Rulebook:
    """The rules as one region plays them. One that cannot arise there is left out of every list."""

    rules: Rules
    has: Features = USUAL_FEATURES

    @classmethod
    def of(cls, region: Region) -> "Rulebook":
        return cls(region.rules, Features.of(region))

    def say(self, id: str, /, **values: object) -> Markup:
        """A message that can also select on each of the region's features."""
        return words_for(self.rules).say(id, **vars(self.has) | values)

    def say_each(self, *ids: str | bool) -> Markup:
        """One after another. False stands for a sentence that does not apply."""
        return sentences(*(self.say(id) for id in ids if isinstance(id, str)))

    def plain(self, id: str, /, **values: object) -> str:
        return words_for(self.rules).plain(id, **vars(self.has) | values)

    def rule(self, key: str, long: bool = False) -> Rule:
        more = f"rule-{key}-long"
        words = words_for(self.rules)
        text = sentences(self.say(f"rule-{key}"), self.say(more) if long and words.has(more) else None)
        return Rule(key, words.plain(f"rule-{key}-title"), text)

    @property
    def has_brackets(self) -> bool:
        """Whether the distance brackets are ever needed."""
        return self.rules.brackets and self.has.meetings

    @property
    def day_steps(self) -> list[Rule]:
        return self._listed(_DAY)

    @property
    def rare_day_cases(self) -> list[Rule]:
        return self._listed(_RARE_IN_A_DAY)

    @property
    def bracket_steps(self) -> list[Rule]:
        return self._listed(_BRACKETS)

    @property
    def rare_bracket_cases(self) -> list[Rule]:
        listed = self._listed(_RARE_IN_BRACKETS)
        return [rule for rule in listed if rule.key != "second-look" or self.rules.rolls_perception]

    @property
    def rulings(self) -> dict[str, list[Rule]]:
        """By topic, what we decided where the two sources are silent or disagree with themselves."""
        words = words_for(self.rules)
        return {
            words.plain(f"rulings-{topic}"): self._listed(keys, True)
            for topic, keys in _RULINGS.items()
            if self.rules.brackets or topic not in ("seeing", "closing")
        }

    def _listed(self, keys: str, long: bool = False) -> list[Rule]:
        has = self.has
        needs = {
            "navigation settled when where why no-wrong-turn": has.navigation,
            "encounters": has.encounters,
            "hazards": has.hazards,
            "hint": has.wrong_turns,
            "forced": has.detours,
            "place": has.place_tables,
            "zone": has.zones,
            "safe": has.safe_places,
            "trails": has.trails,
            "odd-dice": not {self.rules.travel_hours, self.rules.night_hours} <= _DICE_TO_HAND,
            "split": self.rules.on_foot,
            "passing": self.rules.rolls_perception,
            "dc-on-d6": not self.rules.rolls_perception,
            "usual-pace part-way right-and-left veering circling half-steps barred believed": has.on_hexes,
            "point-crawls link-checks": not has.on_hexes,
        }
        lacking = {key for names, arises in needs.items() if not arises for key in names.split()}
        return [self.rule(key, long) for key in keys.split() if key not in lacking]

    def where_it_leads(self, turn: WrongTurn, leg: int = 1) -> Markup:
        """What follows "The party veers right." `leg` is the hexes along each side of a circle."""
        if self.has.on_hexes:
            return self.say("turn-leads-on-hexes", turn=turn, leg=leg)
        return self.say("turn-leads-on-links", turn=turn, gain=words_for(self.rules).duration(VEER_GAIN))

    def movement_roll(self, harder: int = 0) -> Markup:
        """The real check for running or chasing: "Athletics, DC 15", or "d20 at or under Strength"."""
        return self.say(
            "movement-roll", dc=self.rules.movement_dc + harder, added=signed(harder) if harder else ""
        )

    @property
    def stance_table(self) -> list[list[str]]:
        """How the gap changes. The first row, and the first cell of each, are headings."""
        words = words_for(self.rules)
        rows = [
            [words.plain("stance-of-others", stance=theirs), *map(words.label, changes.values())]
            for theirs, changes in STANCE_GRID.items()
        ]
        return [["", *(words.plain("stance-of-party", stance=ours) for ours in Stance)], *rows]

"""The rules as one region plays them."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from travelkit.messages import based_on
from travelkit.region.model import Region
from travelkit.region.party import Party
from travelkit.region.public import PublicRegion
from travelkit.region.rules import LARGE_HEX, Language, Rules, default_pace
from travelkit.wording.effects import pace_effects
from travelkit.wording.rulebook import Features, Rulebook
from travelkit.words import words_for


@dataclass(frozen=True)
class OtherPace:
    """What the players know of a Pace."""

    name: str
    speed: Fraction
    follows_rivers: bool
    effects: str


@dataclass(frozen=True)
class LocalRules:
    """All that the pages on the procedures need to know of a region. None of it is secret."""

    rules: Rules
    pace: Fraction
    party: Party = field(default_factory=Party)
    on_hexes: bool = True
    hex_size: Fraction = Fraction(LARGE_HEX)
    unit: str = "miles"
    paces: tuple[OtherPace, ...] = ()
    standard: bool = False  # they are no one region's
    trails: bool = False

    @classmethod
    def of(cls, region: Region | PublicRegion) -> "LocalRules":
        land = region.land
        paces = tuple(
            OtherPace(str(pace.name), pace.speed, pace.river > 0, pace_effects(pace, region.rules))
            for pace in region.paces[1:]
        )
        local = cls(region.rules, region.pace, region.party, region.on_hexes, land.hex_size, land.unit, paces)
        return replace(local, trails=bool(land.with_trails))

    @classmethod
    def shared_by(cls, regions: list["LocalRules"]) -> "LocalRules":
        """What the regions have in common, with the standard rules for the rest."""
        if len(set(regions)) == 1:
            return regions[0]
        played = {region.rules for region in regions}
        languages = {rules.language for rules in played}
        shared = languages if len(languages) == 1 else {Language(based_on(it.code)) for it in languages}
        standard = Rules(language=shared.pop()) if len(shared) == 1 else Rules()
        standard = replace(standard, brackets=not played or any(rules.brackets for rules in played))
        rules = played.pop() if len(played) == 1 else standard
        words = words_for(rules)
        party = Party().numbered(lambda n: words.plain("built-in-member", number=n))
        pace = Fraction(default_pace(rules.mode, cls.hex_size))
        return cls(rules, pace, party, unit=words.plain("built-in-unit"), standard=True)

    @property
    def book(self) -> Rulebook:
        """Every check counts as there, since which ones a region lacks is the GM's secret."""
        rivers = any(pace.follows_rivers for pace in self.paces)
        return Rulebook(
            self.rules, Features(self.on_hexes, paces=bool(self.paces), rivers=rivers, trails=self.trails)
        )

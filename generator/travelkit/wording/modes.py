"""The words that change between travel on foot, at sea and in space."""

from dataclasses import dataclass, fields
from functools import cached_property
from types import SimpleNamespace

from travelkit.region.rules import Rules
from travelkit.region.terms import Mode, System
from travelkit.wording.punctuation import capitalised


@dataclass(frozen=True)
class Words:
    """One mode's words for the things that every mode has."""

    party: str  # "the ___"
    travel: str  # "they ___"
    travels: str  # "it ___"
    hex: str
    hexes: str
    terrain: str
    road: str
    link: str
    weather: str
    dawn: str
    dusk: str
    night: str
    by_day: str
    by_night: str
    camp: str  # where a day ends
    makes_camp: str
    in_camp: str
    food: str
    forage: str  # "to ___"
    foraging: str
    shelter: str
    trail: str  # "its own ___"
    hint: str  # read aloud when the party crosses its own trail
    no_cause: str  # when no listed cause fits
    skill: str  # for a Movement check in d20 play
    signs: tuple[str, str, str, str]  # what there is to go by, for each Bracket
    distances: tuple[str, str, str, str]

    def fill(self, sentence: str, **blanks: object) -> str:
        """Fills its named blanks. {w.road} is this mode's word, and {W.road} the same with a capital."""
        return sentence.format(w=self, W=self._capitalised, **blanks)

    @cached_property
    def _capitalised(self) -> SimpleNamespace:
        words = {field.name: getattr(self, field.name) for field in fields(self)}
        return SimpleNamespace(**{name: capitalised(it) for name, it in words.items() if isinstance(it, str)})


_WORDS = {
    Mode.FOOT: Words(
        party="party", travel="march", travels="marches",
        hex="hex", hexes="hexes", terrain="terrain", road="road", link="route", weather="weather",
        dawn="dawn", dusk="dusk", night="night", by_day="by day", by_night="by night",
        camp="camp", makes_camp="makes camp", in_camp="in camp",
        food="food", forage="forage", foraging="foraging", shelter="shelter", trail="trail",
        hint="There are bootprints here, a whole party’s worth. One heel has a notch in it, just like yours.",
        no_cause="The lie of the land bends the way a little at a time.",
        skill="Athletics",
        signs=("shapes: people or beasts", "colours and arms", "bearing and manner", "bow range"),
        distances=("about 4 km, or 2½ miles", "1 km or more", "just out of shot", "within shot"),
    ),
    Mode.SHIP: Words(
        party="ship", travel="sail", travels="sails",
        hex="hex", hexes="hexes", terrain="waters", road="sea lane", link="passage", weather="weather",
        dawn="dawn", dusk="dusk", night="night", by_day="by day", by_night="by night",
        camp="night’s berth", makes_camp="heaves to", in_camp="hove to",
        food="stores", forage="fish", foraging="fishing", shelter="ride it out", trail="wake",
        hint="A cask bobs past the bow, with your own cooper’s mark on it. You have been this way.",
        no_cause="A set in the water carries the ship off her reckoning.",
        skill="Sailing",
        signs=("sails", "their flag", "crew and readied weapons", "cannon range"),
        distances=("about 4 km, or 2½ miles", "1 km or more", "just out of shot", "within shot"),
    ),
    Mode.STARSHIP: Words(
        party="ship", travel="burn", travels="burns",
        hex="sector", hexes="sectors", terrain="space", road="beacon lane", link="route",
        weather="conditions",
        dawn="drive start", dusk="drive cut", night="off-shift", by_day="on shift", by_night="off shift",
        camp="hold point", makes_camp="cuts its drive", in_camp="at rest",
        food="supplies", forage="salvage", foraging="salvaging", shelter="power down", trail="ion trail",
        hint="Sensors show a fresh ion trail across your course. The drive signature is your own.",
        no_cause="A small drift in the gyros grows with every hour.",
        skill="Piloting",
        signs=("a sensor contact", "their signal", "a close scan", "weapon range"),
        distances=("edge of sensors", "signal range", "scan range", "weapons can bear"),
    ),
}  # fmt: skip


def words_for(mode: Mode) -> Words:
    return _WORDS[mode]


def movement_skill(rules: Rules) -> str:
    return "Strength" if rules.system is System.OSR else words_for(rules.mode).skill


def looking_skill(rules: Rules) -> str:
    return "Perception" if rules.rolls_perception else "keeping watch"

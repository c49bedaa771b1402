"""What tables are made of: encounters, hazards and weather."""

import re
from dataclasses import replace
from typing import Annotated, ClassVar

from travelkit.dice.expression import LARGEST_NUMBER, Dice
from travelkit.reading.format import values
from travelkit.reading.format.choices import Flag, choice, spelt
from travelkit.reading.format.keys import Id, Keys, by_id, checked, key
from travelkit.reading.format.settings import Sight
from travelkit.reading.format.tables import (
    AnyTable,
    NameList,
)
from travelkit.reading.format.values import ANY_SCALAR, Bonus, Odds, Speed, Words, value
from travelkit.reading.nodes import MappingNode, Node, Scalar
from travelkit.reading.report import Report, quoted
from travelkit.reading.text.hidden import without_comments
from travelkit.region.encounters import Encounter, EncounterKind
from travelkit.region.hazards import Hazard, HazardKind
from travelkit.region.terms import Harder
from travelkit.region.weather import Weather, WeatherEffects

MOST_TERRAIN = 100
MOST_HOURS = 100
_FOOD = "food|rations?|provisions|stores|supplies|victuals"
_DAYS = r"days?(?:['’]s?)?(?: worth)?(?: of)?"
DAYS_OF_FOOD = rf"(?:{_DAYS}|(?:{_DAYS} )?(?:(?:the|their|iron|trail) )?(?:{_FOOD}))\.?"
_AMOUNT = r"(?:[dwk](?=[\d%])|\d)(?:[dwk](?=[\d%])|k(?=[hl])|[\d\s%hlx×*+−–-])*"
_NUMBER_WORDS = {"a": "1"} | {
    word: str(number)
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}
_FOOD_LOST = re.compile(
    rf"(?:loses? |-)?(?P<amount>{_AMOUNT}|(?:{'|'.join(_NUMBER_WORDS)}) (?=\w))(?:{DAYS_OF_FOOD})?"
    r"(?: ?(?:is |are )?(?:lost|spoil(?:s|t|ed)?|ruined)\.?)?"
)


class HarderKeys(Keys):
    """Points against whoever rolls. Those from terrain, weather and encounter add up."""

    navigation: Bonus = key(Harder.navigation, "Against keeping the course.")
    perception: Bonus = key(Harder.perception, "Against spotting and reading the other side.")
    movement: Bonus = key(Harder.movement, "Against closing or opening the gap.")


def with_harder(harder: Harder, keys: HarderKeys | None) -> Harder:
    """`harder`, with the points that `keys` gives in place of its own."""
    return replace(harder, **keys.given()) if keys else harder


class DistantKeys(Keys):
    """What kind they seem to be, at Distant."""

    advice: ClassVar = {"truth": "at Distant it is 'seems'"}
    seems: Words | None = key(None, "Read aloud when the Lookout is right.")
    mistaken: Words | None = key(None, "Read aloud when the Lookout is wrong.")


class ClosingKeys(Keys):
    """Whether they are what they seem, at Closing."""

    advice: ClassVar = {"seems": "at Closing it is 'truth'"}
    truth: Words | None = key(None, "Read aloud when the Lookout is right.")
    mistaken: Words | None = key(None, "Read aloud when the Lookout is wrong.")


def _distant(node: Node, report: Report) -> tuple[Scalar | None, Scalar | None]:
    if not isinstance(node, MappingNode):
        return values.words(node, report), None
    keys = DistantKeys.read(node, report)
    return keys.seems, keys.mistaken


def _closing(node: Node, report: Report) -> tuple[Scalar | None, Scalar | None]:
    if not isinstance(node, MappingNode):
        return values.words(node, report), None
    keys = ClosingKeys.read(node, report)
    return keys.truth, keys.mistaken


def number_appearing(text: Scalar) -> Dice:
    return values.amount(Scalar(text.replace(",", ""), text.where), LARGEST_NUMBER, floored=True)


def _perception(text: Scalar) -> int | None:
    never = values.plain(text) == "never"
    return None if never else values.whole_number(text, -values.MOST_BONUS, values.MOST_BONUS)


RightAndMistaken = tuple[Scalar | None, Scalar | None]


class EncounterKeys(Keys):
    """Something the party can meet."""

    advice: ClassVar = {"stance": "write it as 'disposition'", "text": "use 'horizon' or 'notes'"}
    name: Words | None = key(None, "Default: from the id.")
    kind: Annotated[EncounterKind, choice(spelt(EncounterKind) | {"flavor": EncounterKind.FLAVOUR})] = key(
        Encounter.kind, "A monster may be dangerous; flavour is harmless."
    )
    number: Annotated[Dice, value(number_appearing)] | None = key(
        None, "How many appear, such as 2d6. Default: one."
    )
    perception: Annotated[int | None, value(_perception)] = key(
        Encounter.perception, "Their bonus to spot the party, or never."
    )
    harder: HarderKeys | None = key(None, "Points added to checks against them.")
    disposition: AnyTable | None = key(None, "One stance, or a table of them. Default: by kind.")
    horizon: Words | None = key(None, "Read aloud when they are spotted at the Horizon.")
    distant: Annotated[RightAndMistaken | None, checked(_distant, ANY_SCALAR | DistantKeys)] = key(
        None, "What they look like at Distant."
    )
    closing: Annotated[RightAndMistaken | None, checked(_closing, ANY_SCALAR | ClosingKeys)] = key(
        None, "What they look like at Closing."
    )
    notes: Words | None = key(None, "Markdown for the GM, such as statistics. Its dice are not rolled.")
    unique: Flag = key(Encounter.unique, "True if there is only one, to be met at most once.")


def _provisions(node: Node, report: Report) -> Dice | Scalar:
    """Days of food, or else words for gear."""
    text = values.words(node, report)
    typed = values.plain(without_comments(text))
    if len(typed) < 80 and (food := _FOOD_LOST.fullmatch(typed)):
        amount = _NUMBER_WORDS.get(food["amount"].strip(), food["amount"])
        return values.amount(Scalar(amount, text.where), values.MOST_DAYS)
    if re.search(rf"\b(?:days?|weeks?|meals?|{_FOOD})\b", typed):
        advice = "for food, write only the days lost, like 1d4 days"
        report.warn(text.where, f"{quoted(text)} is taken as gear, and costs no food; {advice}")
    else:
        report.remark(text.where, f"{quoted(text)} is taken as gear, and costs no food")
    return text


def _hours(text: Scalar) -> Dice:
    unit = r"(?:hours?|hrs?|h)\.?"
    if not re.fullmatch(rf"(?i){_AMOUNT}(?:{unit})?", text[:60]):
        raise values.wrong(text, "a delay in hours; write it like 2 hours or 1d4+1 hours")
    return values.amount(text, MOST_HOURS, unit)


class ThreatsKeys(Keys):
    """What a hazard puts at risk. The first that it has, in this order, is the main one."""

    life: Words | None = key(None, "The harm it does, in words and dice.")
    provisions: Annotated[Dice | Scalar | None, checked(_provisions, ANY_SCALAR)] = key(
        None, "Days of food lost, such as 1d3 days; or words, for gear."
    )
    speed: Annotated[Dice, value(_hours)] | None = key(None, "The delay, such as 1d4 hours.")
    course: Flag = key(Hazard.course, "True if it forces the party off its course.")
    mission: Words | None = key(None, "What it does to the party's errand.")


class HazardKeys(Keys):
    """Something the country itself does to the party."""

    advice: ClassVar = dict.fromkeys(ThreatsKeys.model_fields, "it belongs under 'threats'")
    name: Words | None = key(None, "Default: from the id.")
    kind: Annotated[HazardKind, choice(spelt(HazardKind))] = key(
        Hazard.kind, "A minor mishap, a dangerous obstacle or a sudden disaster."
    )
    text: Words | None = key(None, "Read aloud when it happens.")
    weather: NameList = key([], "The only weather it happens in. Default: any.")
    threats: ThreatsKeys | None = key(None, "What it costs.")
    notes: Words | None = key(None, "Markdown for the GM. Its dice are not rolled.")
    unique: Flag = key(Hazard.unique, "True if it can happen only once.")


class EffectsKeys(Keys):
    """What weather does to travel."""

    text: Words | None = key(None, "Read aloud at the start of the day.")
    speed: Speed = key(WeatherEffects.speed, "Multiplies the terrain's speed; with 0, nobody travels.")
    sight: Sight = key(WeatherEffects.sight, "The furthest bracket that can be seen.")
    harder: HarderKeys | None = key(None, "Points added to checks.")
    causes: AnyTable | None = key(None, "Why a party goes wrong in this weather.")


class WeatherKeys(EffectsKeys):
    """One kind of weather."""

    name: Words | None = key(None, "Default: from the id.")
    lingers: Odds = key(Weather.lingers, "The chance that it stays for another day.")
    next: AnyTable | None = key(None, "Tomorrow's weather, in place of the season's table.")
    by_terrain: Annotated[dict[Id, EffectsKeys], by_id(MOST_TERRAIN)] = key(
        {}, "For each terrain named, what replaces these values there.", alias="in"
    )

"""The `encounters` and `hazards` sections."""

import re
from typing import Annotated, ClassVar

from travelkit.dice.expression import LARGEST_NUMBER, Dice
from travelkit.reading.format import values
from travelkit.reading.format.keys import Keys, checked, key
from travelkit.reading.format.tables import AnyTable, NameList
from travelkit.reading.format.values import ANY_SCALAR, Flag, HarderKeys, Words, choice, spelt, value
from travelkit.reading.located import MappingNode, Mistake, Node, Report, Scalar, quoted
from travelkit.reading.text.hidden import without_comments
from travelkit.region.encounters import Encounter, EncounterKind, Hazard, HazardKind

MOST_HOURS = 100
MOST_HIT_POINTS = 10_000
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
    r"(?: ?(?:each|per (?:person|character|member|head|pc))\.?)?"
    r"(?:,? ?\(?(?:is |are )?(?:lost|spoil(?:s|t|ed)?|ruined)\)?\.?)?"
)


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


def _hit_points(text: Scalar) -> Dice:
    return values.amount(text, MOST_HIT_POINTS, "hp", floored=True)


def _perception(text: Scalar) -> int | None:
    never = values.plain(text) == "never"
    return None if never else values.whole_number(text, -values.MOST_BONUS, values.MOST_BONUS)


RightAndMistaken = tuple[Scalar | None, Scalar | None]


class EncounterKeys(Keys):
    """Something the party can meet."""

    advice: ClassVar = {"stance": "write it as 'disposition'"}
    name: Words | None = key(None, "Default: from the id.")
    plural: Words | None = key(None, "The name for several. Default: the name, with its English ending.")
    kind: Annotated[EncounterKind, choice(spelt(EncounterKind) | {"flavor": EncounterKind.FLAVOUR})] = key(
        Encounter.kind, "A monster may be dangerous; flavour is harmless; an event is only its text."
    )
    number: Annotated[Dice, value(number_appearing)] | None = key(
        None, "How many appear, such as 2d6. Default: one."
    )
    perception: Annotated[int | None, value(_perception)] = key(
        Encounter.perception, "Their bonus to spot the party, or never."
    )
    harder: HarderKeys | None = key(None, "Points added to checks against them.")
    disposition: AnyTable | None = key(None, "One stance, a table of them, or none. Default: by kind.")
    text: Words | None = key(None, "Read aloud, for an event, or for anything if rules.brackets is false.")
    horizon: Words | None = key(None, "Read aloud when they are spotted at the Horizon.")
    distant: Annotated[RightAndMistaken | None, checked(_distant, ANY_SCALAR | DistantKeys)] = key(
        None, "What they look like at Distant."
    )
    closing: Annotated[RightAndMistaken | None, checked(_closing, ANY_SCALAR | ClosingKeys)] = key(
        None, "What they look like at Closing."
    )
    stats: Words | None = key(None, "One line of statistics for the GM. Its dice are not rolled.")
    hp: Annotated[Dice, value(_hit_points)] | None = key(
        None, "Hit points, such as 2d8, rolled for each one that appears."
    )
    notes: Words | None = key(None, "Markdown for the GM. Its dice are not rolled.")
    unique: Flag = key(Encounter.unique, "True if there is only one, to be met at most once.")


def _threat(node: Node, report: Report) -> Scalar | None:
    """Beside `course: true`, it is easy to take the other threats for flags too."""
    text = values.words(node, report)
    if values.plain(text) in ("true", "yes"):
        raise Mistake(text.where, f"{quoted(text)} would be printed as it stands; say what the hazard costs")
    return None if values.plain(text) in ("false", "no", "none", "never", "null", "~") else text


_Threat = Annotated[Scalar | None, checked(_threat, ANY_SCALAR)]


def _provisions(node: Node, report: Report) -> Dice | Scalar | None:
    """Days of food, or else words for gear."""
    text = _threat(node, report)
    if text is None:
        return None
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

    life: _Threat = key(None, "The harm it does, in words and dice.")
    provisions: Annotated[Dice | Scalar | None, checked(_provisions, ANY_SCALAR)] = key(
        None, "Days of food lost, such as 1d3 days; or words, for gear."
    )
    speed: Annotated[Dice, value(_hours)] | None = key(None, "The delay, such as 1d4 hours.")
    course: Flag = key(Hazard.course, "True if it forces the party off its course.")
    mission: _Threat = key(None, "What it does to the party's errand.")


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

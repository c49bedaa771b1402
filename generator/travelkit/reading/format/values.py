"""The values that keys take: numbers, chances, dice, texts, keywords and `harder`."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import time
from enum import Enum
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from pydantic import PlainValidator, WithJsonSchema

from travelkit.dice.checks import ALWAYS, NEVER, Chance
from travelkit.dice.expression import Dice, DiceError
from travelkit.reading.format.keys import Keys, checked, key, single
from travelkit.reading.located import Mistake, Node, Report, Scalar, quoted, shortlist
from travelkit.reading.names import fold, suggestion
from travelkit.reading.text.hidden import without_comments
from travelkit.reading.yaml_nodes import lost_comment
from travelkit.region.terms import DC, Harder

LONGEST_TEXT = 20_000
LONGEST_LABEL = 100
MOST_BONUS = 30
HIGHEST_DC = 50
SLOWEST = Fraction(1, 20)
FASTEST = 10
FINEST = 1000  # the largest denominator of a speed, a distance or a chance
MOST_DISTANCE = 1_000_000
MOST_DAYS = 1000
MOST_HOURS = 100_000

# Editors type 0101, +3 and no by YAML's own rules, so the schema has to take any scalar.
ANY_SCALAR = Annotated[object, WithJsonSchema({"type": ["string", "number", "boolean", "null"]})]
NUMBER_OR_TEXT = Annotated[object, WithJsonSchema({"type": ["string", "number", "null"]})]
_DASHES = str.maketrans("−–—‑‐⁄", "-----/")
_NUMBER = re.compile(
    r"\+?(?:(\d{1,7}) (?=\d+/))?(\d{1,9}(?:\.\d{1,6})?|\.\d{1,6})(?: ?/ ?([1-9]\d{0,5})| ?(%))?"
)
_FRACTION_SIGNS = {"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4"}
_IN = re.compile(r"(\d{1,4})[ _-]*(?:in|/|:)[ _-]*(\d{1,4})")
_HOURS = r"(?:hours?|hrs?|h)\.?"
_MINUTES = r"(?:minutes?|mins?|m)\.?"
# What a GM writes, or leaves, in a blank of the sheets' box when there is nothing to add.
_NOTHING = ("", "none", "nothing", "nobody", "nowhere", "no", "false", "null", "~", "n/a")

T = TypeVar("T")


def plain(text: str) -> str:
    """In lower case, with single spaces and ASCII dashes."""
    return " ".join(text.lower().translate(_DASHES).split())


def says_nothing(text: str) -> bool:
    return fold(text) in _NOTHING


def value(parse: Callable[[Scalar], object], written_as: object = NUMBER_OR_TEXT) -> PlainValidator:
    """The validator for a key that takes one scalar."""
    return checked(lambda node, _: parse(single(node)), written_as)


def wrong(text: Scalar, wanted: str) -> Mistake:
    """The mistake of typing `text` where `wanted`, such as "a speed", was needed."""
    return Mistake(text.where, f"{quoted(text)} is not {wanted}")


def words(node: Node, report: Report, longest: int = LONGEST_TEXT) -> Scalar:
    """Free text. It reports an ending that YAML took for a comment."""
    text = single(node)
    if len(text) > longest:
        raise Mistake(text.where, f"this text is over the limit of {longest:,} characters")
    if text.comment:
        tell = report.error if text.comment[1].isdigit() else report.warn
        tell(text.where, lost_comment(text.comment))
    return text


def label(node: Node, report: Report) -> Scalar:
    """A short text. Some are printed without passing through Markdown, so its comments go here."""
    text = words(node, report)
    shown = Scalar(without_comments(text).strip(), text.where, folded=text.folded)
    shown.source_lines = text.source_lines
    return words(shown, report, LONGEST_LABEL)


def _listed_label(node: Node, report: Report) -> Scalar:
    text = words(node, report, LONGEST_LABEL)
    if "," in text:
        raise Mistake(text.where, f"{quoted(text)} is read as one name; put the list in square brackets")
    return text


def whole_number(text: Scalar, least: int, most: int) -> int:
    found = re.fullmatch(r"([+-]?) ?(\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.0+)?", plain(text))
    if not found:
        raise wrong(text, f"a whole number from {least} to {most:,}")
    number = int(found[1] + found[2].replace(",", ""))
    if not least <= number <= most:
        raise Mistake(text.where, f"{text} is outside the limit of {least} to {most:,}")
    return number


def whole(least: int, most: int) -> PlainValidator:
    """The validator for a key that takes a whole number within these limits."""
    schema = {
        "type": ["integer", "string", "null"],
        "minimum": least,
        "maximum": most,
        "pattern": r"^[-+−–—‑‐]? ?\d[\d,]*(\.0+)?$",
    }
    return value(lambda text: whole_number(text, least, most), Annotated[object, WithJsonSchema(schema)])


def fraction(text: str) -> Fraction | None:
    """From 2/3, 1 1/2, 0.75 or 75%."""
    found = _NUMBER.fullmatch(plain("".join(_FRACTION_SIGNS.get(char, char) for char in text[:40])))
    if not found:
        return None
    return int(found[1] or 0) + Fraction(found[2]) / (100 if found[4] else int(found[3] or 1))


def _measure(text: Scalar, least: Fraction, most: int, wanted: str, zero: bool = False) -> Fraction:
    number = fraction(text)
    if number is None:
        raise wrong(text, wanted)
    if not least <= number <= most and not (zero and number == 0):
        raise Mistake(text.where, f"{text} is outside the limit of {least} to {most:,}")
    if number.denominator > FINEST:
        raise Mistake(
            text.where, f"{text} is finer than the limit of 1/{FINEST}; round it, or write a fraction"
        )
    return number


def speed(text: Scalar, zero: bool = True) -> Fraction:
    return _measure(text, SLOWEST, FASTEST, "a speed; write it like 2/3, 0.5 or 75%", zero)


def distance(text: Scalar) -> Fraction:
    wanted = "a distance; write the number alone, like 6 or 1.5"
    return _measure(text, Fraction(1, 100), MOST_DISTANCE, wanted)


def chance(text: Scalar, wanted: str = "a chance; write it like 2-in-6, 25%, never or always") -> Chance:
    typed = plain(text)
    if typed in ("never", "always", "0"):
        return ALWAYS if typed == "always" else NEVER
    if found := _IN.fullmatch(typed):
        hits = int(found[1])
        sides = int(found[2])
    elif typed.endswith("%") and (share := fraction(typed)) is not None:
        sides = 100 if 100 % share.denominator == 0 else share.denominator
        hits = int(share * sides)
    else:
        raise wrong(text, wanted)
    if not 1 <= sides <= FINEST:
        raise Mistake(text.where, f"{quoted(text)} needs a die outside the limit of 1 to {FINEST:,} sides")
    if hits > sides:
        raise Mistake(text.where, f"{quoted(text)} is more than certain; the most is {sides}-in-{sides}")
    return Chance(hits, sides)


def in_six(text: Scalar, wanted: str = "a chance on a d6; write it like 2-in-6") -> Chance:
    """A chance that a d6 can give exactly."""
    hits = chance(text, wanted).odds * 6
    if hits.denominator != 1:
        raise wrong(text, wanted)
    return Chance(int(hits))


def _lost(text: Scalar) -> DC | Chance | None:
    if plain(text).startswith("dc"):
        return _dc(text)
    if plain(text) == "never":
        return None
    return in_six(text, "x-in-6, a DC or never; write it like 2-in-6 or DC 12")


def _dc(text: Scalar) -> DC:
    return DC(whole_number(Scalar(plain(text).removeprefix("dc").lstrip(" _-"), text.where), 1, HIGHEST_DC))


def dice(text: Scalar) -> Dice:
    try:
        return Dice.parse(text if len(text) < 60 else text[:57] + "...")
    except DiceError as error:
        raise Mistake(text.where, str(error)) from None


def amount(text: Scalar, most: int, unit: str = "", floored: bool = False) -> Dice:
    """Dice or a number, with or without the `unit` pattern after it. If `floored`, a low roll is raised."""
    rolled = dice(Scalar(re.sub(rf"(?i)(?<=[\d% ])(?:{unit})$", "", text).strip(), text.where))
    if (rolled.highest if floored else rolled.lowest) < 0:
        raise Mistake(text.where, f"{quoted(text)} can come to {rolled.lowest}; use dice that give 0 or more")
    if rolled.highest > most:
        raise Mistake(
            text.where, f"{quoted(text)} can come to {rolled.highest:,}, over the limit of {most:,}"
        )
    return rolled


def _hours(text: Scalar) -> Fraction:
    """From 2, 2½, 2.5 hours, 2 h 30, 2:30 or 45 min."""
    if says_nothing(text):
        return Fraction(0)
    typed = re.sub(r"^(\d+),(\d\d?)\b", r"\1.\2", plain(text[:LONGEST_LABEL]))
    hours = None if "%" in typed else fraction(re.sub(rf" ?{_HOURS}$", "", typed))
    if found := re.fullmatch(rf"(\d{{1,6}}) ?(?::|{_HOURS},?(?: and)?) ?([0-5]?\d)(?: ?{_MINUTES})?", typed):
        hours = int(found[1]) + Fraction(int(found[2]), 60)
    elif found := re.fullmatch(rf"(\d{{1,6}}) ?{_MINUTES}", typed):
        hours = Fraction(int(found[1]), 60)
    if hours is None:
        raise wrong(text, "a number of hours; write it like 2, 2.5 or 2 h 30")
    if hours > MOST_HOURS:
        raise Mistake(text.where, f"{text} is over the limit of {MOST_HOURS:,} hours")
    return hours


def _aside(text: Scalar) -> Fraction:
    """From 2 left or 1.5 miles to the right. Left is below 0."""
    typed = plain(text[:LONGEST_LABEL])
    found = re.fullmatch(r"\D*?([\d.½⅓⅔¼¾][\d./ ½⅓⅔¼¾]*)\D*", typed)
    distance = Fraction(0) if says_nothing(text) else fraction(found[1]) if found else None
    if distance is None or "-" in typed[: found.start(1) if found else 0] or re.search(r"\d ?h", typed):
        raise wrong(text, "a distance and a side; write it like 2 left or 1.5 right")
    return -distance if "left" in typed else distance


def _clock(text: Scalar) -> time:
    typed = {"noon": "12", "midday": "12", "midnight": "0", "24:00": "0"}.get(plain(text), plain(text))
    found = re.fullmatch(r"(\d\d?)(?:[:.h]?([0-5]\d))?(?::00)? ?(?:([ap])\.?m\.?)?", typed)
    if not found or int(found[1]) > (12 if found[3] else 23):
        raise wrong(text, "a time of day; write it like 6:00")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return time(hour, int(found[2] or 0))


Words = Annotated[Scalar, checked(words, ANY_SCALAR)]
Label = Annotated[Scalar, checked(label, ANY_SCALAR)]
Seed = Annotated[Scalar, checked(lambda node, report: words(node, report, LONGEST_LABEL), ANY_SCALAR)]
ListedLabel = Annotated[Scalar, checked(_listed_label, ANY_SCALAR)]
Name = Annotated[Scalar, value(lambda text: text, ANY_SCALAR)]  # of something else in the region
Bonus = Annotated[int, whole(-MOST_BONUS, MOST_BONUS)]
Difficulty = Annotated[int, value(lambda text: _dc(text).value)]
Speed = Annotated[Fraction, value(speed)]
Distance = Annotated[Fraction, value(distance)]
Odds = Annotated[Chance, value(chance)]
InSix = Annotated[Chance, value(in_six)]
Lost = Annotated[DC | Chance | None, value(_lost)]
Hours = Annotated[Fraction, value(_hours)]
Aside = Annotated[Fraction, value(_aside)]
Clock = Annotated[time, value(_clock)]


def keyword(text: Scalar, meanings: Mapping[str, T]) -> T:
    """The meaning of the word that was typed, however it was capitalised or hyphenated."""
    for word, meaning in meanings.items():
        if fold(word) == fold(text):
            return meaning
    advice = suggestion(text, meanings, f"use {shortlist(meanings, most=40)}")
    raise Mistake(text.where, f"{quoted(text)} is not one of the choices here; {advice}")


def keywords(meanings: Mapping[str, object]) -> Any:
    """The type that the schema gives a choice."""
    spellings = {
        form: None for word in meanings for form in (word, word.replace("-", "_"), word.replace("-", " "))
    }
    numbers = [int(word) for word in meanings if word.isdecimal()]
    return Annotated[object, WithJsonSchema({"enum": [*spellings, *numbers, None]})]


def choice(meanings: Mapping[str, object]) -> PlainValidator:
    """The validator for a key that takes one of these words."""
    return value(lambda text: keyword(text, meanings), keywords(meanings))


def spelling(member: Enum) -> str:
    return member.name.lower().replace("_", "-")


def spelt(members: Iterable[Any]) -> dict[str, Any]:
    """An enum's members, by the words that a file uses for them."""
    return {spelling(member): member for member in members}


_YES_OR_NO = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_YES_OR_NO_SCHEMA = Annotated[object, WithJsonSchema({"enum": [True, False, *_YES_OR_NO, None]})]

Flag = Annotated[bool, value(lambda text: keyword(text, _YES_OR_NO), _YES_OR_NO_SCHEMA)]


class HarderKeys(Keys):
    """Points against whoever rolls. Those from terrain, weather and encounter add up."""

    navigation: Bonus = key(Harder.navigation, "Against keeping the course.")
    perception: Bonus = key(Harder.perception, "Against spotting and reading the other side.")
    movement: Bonus = key(Harder.movement, "Against closing or opening the gap.")


def with_harder(harder: Harder, keys: HarderKeys | None) -> Harder:
    """`harder`, with the points that `keys` gives in place of its own."""
    return keys.make(harder) if keys else harder

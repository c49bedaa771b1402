"""Every sentence that the kit and the sites print, from the Fluent catalogue in `catalogue/`."""

import re
import unicodedata
from collections.abc import Iterable
from copy import copy
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from html import unescape
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import ast
from markupsafe import Markup, escape

from travelkit.dice.checks import Chance, Check
from travelkit.dice.expression import Dice
from travelkit.messages import LINK_TAG, OWN_WORDS, blanks_of, bundled_messages, locale_of, messages_in
from travelkit.problems import Problem, Refusal
from travelkit.region import rules as numbers
from travelkit.region.calendar import Date
from travelkit.region.rules import Language, Rules
from travelkit.region.terms import OPEN_BRACKETS, Mode
from travelkit.region.text import Text

# The only markup that a message can have. Anything else in it is printed as it is typed.
TAGS = {
    "b": "b",
    "i": "i",
    "strong": "strong",
    "alert": 'b class="alert"',
    "aside": 'span class="aside"',
    "say": 'span class="say"',
    "nobr": 'span class="unbroken"',
    "code": "code",
    "paper": 'span class="on-paper"',
}
# A link is <a:name>, where the value `name` is its address.
_TAG = re.compile(rf"&lt;(?P<end>/?)(?:(?P<tag>{'|'.join(TAGS)})|a(?::(?P<address>\w+))?)&gt;")
# Fluent limits a value's length and knows nothing of HTML, so it is given a mark to be filled in afterwards.
_BLANK = re.compile("\ue000(\\w+)\ue001")
_ENDS_A_SENTENCE = re.compile(r"(^|[.!?…][’‘“]?|[”。！？]|[.!?…]\s?[»«])$")
_QUICK_STEP = Fraction(5, 2)  # hours
_VULGAR = {
    Fraction(1, 2): "½",
    Fraction(1, 3): "⅓",
    Fraction(2, 3): "⅔",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
}


class Choice(str):
    """A word that a message selects on, and does not print."""


@lru_cache(maxsize=16)
def _bundle(language: Language, mode: Mode) -> FluentBundle:
    """An attribute named for the mode, such as `.ship`, takes the place of its message."""
    messages = messages_in(language)
    entries: list[ast.EntryType] = []
    for entry in map(copy, messages.values()):
        entry.value = next((own.value for own in entry.attributes if own.id.name == mode), entry.value)
        entries.append(entry)
        if isinstance(entry, ast.Term):
            entries.append(ast.Message(ast.Identifier(f"term-{entry.id.name}"), entry.value))
    functions: dict[str, Any] = {"CAPITAL": lambda words: capitalised(str(words))}
    bundle = FluentBundle([locale_of(messages)], functions, use_isolating=False)
    bundle.add_resource(ast.Resource(entries))
    return bundle


class _Term(FluentType):
    """A member of one of the game's enums. A message selects on its name, and prints its label."""

    def __init__(self, words: "Words", member: Enum) -> None:
        self._words = words
        self._member = member

    def __eq__(self, name: object) -> bool:
        return name == spelt(self._member)

    def __str__(self) -> str:
        return self._words.label(self._member)

    def format(self, locale: Locale) -> str:
        return str(self)


class Words:
    """The catalogue for one region's language and mode. Every message can use the numbers in its rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._bundle = _bundle(rules.language, rules.mode)
        self.locale = Locale.parse(self._bundle.locales[0], sep="-")
        self._formatted: dict[object, str] = {}
        self.numbers: dict[str, object] = {}
        self.numbers = {name: self._argument(value) for name, value in self._numbers().items()}

    def _numbers(self) -> dict[str, object]:
        rules = self.rules
        odds = {f"{spelt(at)}_odds": Choice(self.odds(rules.after_failure[at])) for at in OPEN_BRACKETS}
        own = {name: value for name, value in vars(rules).items() if isinstance(value, int | Enum)}
        fixed = {
            name.lower(): it for name, it in vars(numbers).items() if name.isupper() and isinstance(it, int)
        }
        return {
            **fixed,
            **own,
            **odds,
            "on_foot": rules.on_foot,
            "watch_hours": rules.watch_hours,
            "night_hours": rules.night_hours,
            "foraging_hours": rules.foraging_hours,
            "even_day": rules.night_hours == rules.travel_hours,
            "dusk_splits_watch": rules.travel_hours % rules.watch_hours > 0,
            "trail_speed": Choice(self.amount(rules.trail_speed)),
            "road_speed": Choice(self.amount(rules.road_speed)),
            "dawn_time": Choice(self.time(0)),
            "dusk_time": Choice(self.time(rules.travel_hours)),
        }

    def say(self, id: str, /, **values: object) -> Markup:
        """A message as HTML.

        It can select on a whole number, an enum's member, a `Choice`, or a truth as yes or no. A list is
        joined with "and". Any other value is only printed, and is escaped unless it is HTML already.
        """
        values = {name: self._simplified(value) for name, value in values.items()}
        chosen = {name: value for name, value in values.items() if isinstance(value, int | Enum | Choice)}
        # Members of two enums can be equal, so their types are part of the key.
        key = (id, *values, *((name, type(value), value) for name, value in chosen.items()))
        if key not in self._formatted:
            blanks = {name: f"\ue000{name}\ue001" for name in values}
            self._formatted[key] = self._format(
                id, blanks | {n: self._argument(v) for n, v in chosen.items()}
            )
        return Markup(_BLANK.sub(lambda blank: str(escape(values.get(blank[1], ""))), self._formatted[key]))

    def plain(self, id: str, /, **values: object) -> str:
        """The same with no markup, for a drawing or a title."""
        return unescape(re.sub("<[^>]*>", "", str(self.say(id, **values))))

    def has(self, id: str) -> bool:
        return self._bundle.has_message(id)

    def _format(self, id: str, arguments: dict[str, object]) -> str:
        pattern = self._bundle.get_message(id).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, self.numbers | arguments)
        if self.rules.language.own:
            # Pieces that are each harmless can be joined into a link, so the whole is looked at too.
            links = set(LINK_TAG.findall(str(text))) - blanks_of(id, bundled_messages("en")).links
            if cause := errors[0] if errors else links and f"it has no link <a:{min(links)}>":
                raise Refusal(Problem(f"{OWN_WORDS}: the message '{id}' cannot be printed: {cause}"))
        elif errors:
            raise errors[0]
        return _TAG.sub(_html_tag, str(escape(_in_our_fonts(str(text)).replace("\n", " "))))

    def _argument(self, value: object) -> object:
        if isinstance(value, Enum):
            return _Term(self, value)
        return ("yes" if value else "no") if isinstance(value, bool) else value

    def _simplified(self, value: object) -> object:
        match value:
            case Dice(is_constant=True):
                return value.plus
            case Fraction():
                return int(value) if value.denominator == 1 else self.amount(value)
            case list():
                return self.listed(value)
            case Chance():
                return self.chance(value)
            case Date():
                return self.date(value)
        return value

    def label(self, term: Enum) -> str:
        """As it reads inside a sentence. Its id is its enum and its name, as in `wrong-turn-veer-left`."""
        return self.plain(re.sub(r"(?<=.)(?=[A-Z])", "-", type(term).__name__).lower() + "-" + spelt(term))

    def listed(self, things: Iterable[object]) -> Markup:
        return self._list(things, "standard")

    def either(self, things: Iterable[object]) -> Markup:
        return self._list(things, "or")

    def _list(self, things: Iterable[object], style: str) -> Markup:
        items = [str(escape(self.label(it) if isinstance(it, Enum) else it)) for it in things]
        return Markup(format_list(items, style, self.locale))  # type: ignore[arg-type]

    def amount(self, value: Fraction | int) -> str:
        """Such as "1,200", "2½" or "0.15"."""
        whole, part = divmod(Fraction(value), 1)
        if part in _VULGAR:
            return f"{self.amount(whole) if whole else ''}{_VULGAR[part]}"
        return _in_our_fonts(format_decimal(round(float(value), 2) if part else whole, locale=self.locale))

    def percent(self, odds: Fraction) -> str:
        """Never rounds a possibility to 0% or a doubt to 100%."""
        rounded = int(odds * 100 + Fraction(1, 2))
        sign = {0: "<", 100: ">"}.get(rounded, "") if 0 < odds < 1 else ""
        return sign + _percent(min(max(rounded, 1), 99) if sign else rounded, self.locale)

    def time(self, hour: Fraction | int, dawn: int | None = None) -> str:
        """By the clock. `hour` counts from dawn, which is the rules' unless the day has its own."""
        hours, minutes = divmod(
            round((self.rules.dawn if dawn is None else dawn) + hour * 60) % (24 * 60), 60
        )
        return self.plain("clock", hours=f"{hours:02}", minutes=f"{minutes:02}")

    def duration(self, hours: Fraction | int) -> str:
        """Such as "45 min", "2 h" or "2 h 30"."""
        whole, minutes = divmod(round(hours * 60), 60)
        return self.plain("duration", hours=whole, minutes=minutes, padded=f"{minutes:02}")

    def roughly(self, hours: Fraction | int) -> str:
        """To the nearest half hour, or quarter for a quick step: "4½ h", "1¼ h" or "20 min"."""
        if hours < 1:
            return self.duration(max(Fraction(1, 60), _nearest(hours, Fraction(1, 12))))
        return self.plain("rough-hours", hours=_nearest(hours, Fraction(1, 4 if hours < _QUICK_STEP else 2)))

    def ordinal(self, number: int) -> Choice:
        """The form that a message takes for "1st", "2nd" and so on."""
        return Choice(self.locale.ordinal_form(number))

    def distance(self, distance: Fraction | int, unit: str) -> str:
        """Such as "1 mile". A unit that the catalogue lacks is printed as the GM typed it."""
        # A message can select only on plain letters, so "kilomètres" is known as "kilometres".
        kind = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", unit))
        return self.plain("distance", count=distance, kind=Choice(kind), unit=unit)

    def chance(self, chance: Chance) -> str:
        """Such as "2-in-6", "25%" or "never"."""
        if chance.odds in (0, 1):
            return self.plain("chance-always" if chance.hits else "chance-never")
        return self.odds(chance)

    def odds(self, chance: Chance) -> str:
        """In figures even at the extremes, where "never" would not fit the sentence."""
        if chance.sides == 100 and 0 < chance.odds < 1:
            return self.percent(chance.odds)
        return self.plain("chance", hits=chance.hits, sides=chance.sides)

    def dice(self, dice: Dice | str) -> str:
        """With the language's letter for a die."""
        return str(dice).replace("d", self.plain("die-letter"))

    def target(self, check: Check) -> str:
        """What a player has to roll: "DC 12", or "3+ on d6"."""
        if check.sides == 20:
            return self.plain("target-under" if check.roll_under else "target-dc", target=check.target)
        if check.odds in (0, 1):
            return self.plain("target-cannot-fail" if check.odds else "target-always-fails")
        return self.plain("target-on-die", target=check.target, sides=check.sides)

    def date(self, date: Date | None, weekday: str | None = None) -> str:
        """With whichever of the two the calendar gives."""
        day = (date.feast or self.plain("date", day=date.day, month=date.month.name)) if date else ""
        if date and date.year and (date.year > 1 or not date.year_of_play):
            day = self.plain("date-and-year", date=day, year=str(date.year), of_play=date.year_of_play)
        return (
            self.plain("weekday-and-date", weekday=weekday, date=day)
            if day and weekday
            else day or weekday or ""
        )

    def __getattr__(self, name: str) -> str:
        """A theme's `w.party` or `w.by_night` is the term `-party` or `-by-night`."""
        if name.startswith("_") or not self.has(id := f"term-{name.replace('_', '-')}"):
            raise AttributeError(name)
        return self.plain(id)


@lru_cache(maxsize=64)
def words_for(rules: Rules) -> Words:
    return Words(rules)


def spelt(member: Enum) -> str:
    return member.name.lower().replace("_", "-")


def signed(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−")


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves later capitals alone."""
    return words[:1].upper() + words[1:]


def with_full_stop(html: Markup) -> Markup:
    """A GM's text with a full stop, unless it ends a sentence already or has no words."""
    return html if _ENDS_A_SENTENCE.search(html.striptags()) else html + "."


def sentences(*said: str | Text | None) -> Markup:
    """Whole messages one after another, less any that are empty."""
    return Markup(" ").join(each for each in said if each)


def rounded_time(hours: Fraction | int) -> Fraction:
    """To the half hour, unless it is a quarter. A time just after a check's hour is never put back to it."""
    nearest = Fraction(hours) if hours % Fraction(1, 4) == 0 else _nearest(hours, Fraction(1, 2))
    return nearest + Fraction(1, 2) if nearest < hours and nearest.denominator == 1 else nearest


def half_hours(hours: Fraction | int) -> Fraction:
    """For hours done of a long way: those of one day and the next then add up as they are printed."""
    return _nearest(hours, Fraction(1, 2)) or Fraction(hours)


def quarter_hours(hours: Fraction | int) -> Fraction:
    return _nearest(hours, Fraction(1, 4))


def _nearest(value: Fraction | int, unit: Fraction) -> Fraction:
    return (value + unit / 2) // unit * unit


@cache
def _percent(number: int, locale: Locale) -> str:
    return _in_our_fonts(format_percent(number / 100, locale=locale))


def _in_our_fonts(text: str) -> str:
    """They lack the narrow space that French puts in 1 200."""
    return text.replace("\u202f", "\u00a0")


def _html_tag(found: re.Match[str]) -> str:
    if not found["tag"]:
        return "</a>" if found["end"] else f'<a href="\ue000{found["address"]}\ue001">'
    opening = TAGS[found["tag"]]
    return f"</{opening.split()[0]}>" if found["end"] else f"<{opening}>"

"""Rolls the dice and $names in a GM's text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup, escape

from travelkit.dice.expression import Dice
from travelkit.dice.keyed import DiceKey
from travelkit.dice.table import Table
from travelkit.problems import Problem, Refusal
from travelkit.region.model import Region
from travelkit.region.text import MOST_PICKS, Address, Mention, Part, Text

_PLUS = re.compile(r" ?\+ ?")
# What follows dice that may come to less than nothing, as in "2d6-10 degrees" and "1d6-3 to morale".
_SCALE = re.compile(r"(?i) ?(?:°|(?:deg|degrees?|c|f|celsius|fahrenheit|to|on|modifier|bonus|penalty)\b)")
_TYPED_COUNT = re.compile(r"\d+ ")
_COUNTED = re.compile(r" ?(?:<\w+>)?[^\W\d]")


@dataclass(frozen=True)
class TextRoller:
    """Rolls the text of one thing, so that a $name reads the same in all its fields."""

    region: Region
    key: DiceKey

    def roll(self, text: Text, field: str, is_row: bool = False, counted: bool = False) -> Text:
        """`text` with its dice and $names rolled. A count of things is never below 0.

        A row's first count is at least 1, so that "1d4-2 boars" is a boar, unless it is already `counted`.
        """
        at_least_one = is_row and not counted
        names = set(text.names)
        rolled: list[Markup | Address] = []
        for part in _with_dice_rolled(text.parts, self.key.at("text", field)):
            for piece in self._expand(part, names) if isinstance(part, Mention) else [part]:
                if isinstance(piece, _Total):
                    first = at_least_one and not _TYPED_COUNT.match(str(Text(tuple(rolled))))
                    rolled.append(piece.shown(first, is_row))
                    at_least_one = False
                else:
                    rolled.append(piece)
        return Text(tuple(rolled), frozenset(names))

    def names_in(self, text: Text) -> set[str]:
        """The ids of the encounters and hazards that it will name once it is rolled."""
        names = set(text.names)
        for part in text.parts:
            if isinstance(part, Mention):
                self._expand(part, names)
        return names

    def _expand(self, mention: Mention, names: set[str]) -> "list[Markup | Address | _Total]":
        """Adds to `names` what it names on the way."""
        mentions = self.region.mentions
        rolled = []
        picks = 0
        # A stack, because a table that mentions itself can go deeper than Python's recursion.
        waiting: list[tuple[Markup | Address | Mention | _Total, DiceKey]] = [
            (mention, self.key.at("$", mentions[mention.name].name or mention.name))
        ]
        while waiting:
            part, key = waiting.pop()
            if not isinstance(part, Mention):
                rolled.append(part)
                continue
            picks += 1
            if picks > MOST_PICKS:
                message = (
                    f"${mention.name} passes the limit of {MOST_PICKS:,} nested picks for one result;"
                    " give more weight to the rows that mention no other table"
                )
                raise Refusal(Problem(message, mention.where))
            text = self._pick(mentions[part.name], key)
            names |= text.names
            inner = _with_dice_rolled(text.parts, key.at("part"))
            waiting += reversed([(piece, key.at("part", n)) for n, piece in enumerate(inner)])
        return rolled

    def _pick(self, table: Table[Text], key: DiceKey) -> Text:
        """A row that names something gone is rolled again, if the table has another."""
        gone = self.region.campaign.gone
        text = table.pick(key)
        if text.names.isdisjoint(gone):
            return text
        other = table.pick_again(key, lambda each: each.names.isdisjoint(gone))
        return text if other is None else other


class _Total(NamedTuple):
    """Dice that have been rolled, and the words that follow them."""

    total: int
    dice: str
    words: str

    def shown(self, at_least_one: bool, in_a_row: bool) -> Markup:
        total = self.total
        if (in_a_row or _COUNTED.match(self.words)) and not _SCALE.match(self.words):
            total = max(total, int(at_least_one))
        return escape(f"{total} ({self.dice})")


def _with_dice_rolled(parts: Sequence[Part], key: DiceKey) -> list[Markup | Address | Mention | _Total]:
    """One part for each of `parts`, since a part's position is its key. A sum of dice is given one total."""
    rolled: list[Markup | Address | Mention | _Total] = []
    summed: dict[int, Dice] = {}
    for position, part in enumerate(parts):
        if not isinstance(part, Dice):
            rolled.append(Markup() if summed else part)
            continue
        summed[position] = part
        after, beyond = [*parts[position + 1 : position + 3], None, None][:2]
        words = after if isinstance(after, Markup) else ""
        if _PLUS.fullmatch(words) and isinstance(beyond, Dice):
            rolled.append(Markup())
            continue
        total = sum(dice.roll(key.at(at)) for at, dice in summed.items())
        rolled.append(_Total(total, "+".join(map(str, summed.values())), words))
        summed = {}
    return rolled

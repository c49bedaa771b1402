"""Rolls the dice and $names in a GM's text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from travelkit.dice.expression import Dice
from travelkit.dice.keyed import DiceKey
from travelkit.problems import Problem, Refusal
from travelkit.region.model import Region
from travelkit.region.text import MOST_PICKS, Address, Mention, Part, Text

_PLUS = re.compile(r" ?\+ ?")
# What follows dice that may come to less than nothing, as in "2d6-10 degrees" and "1d6-3 to morale".
_SCALE = re.compile(r"(?i) ?(?:°|(?:deg|degrees?|c|f|celsius|fahrenheit|to|on|modifier|bonus|penalty)\b)")
_COUNTED = re.compile(r" ?(?:<\w+>)?[^\W\d]")


@dataclass(frozen=True)
class TextRoller:
    """Rolls the text of one thing, so that a $name reads the same in all its fields."""

    region: Region
    key: DiceKey
    fewest_in_name: int = 1  # so that "1d4-2 boars" is at least one boar

    def roll(self, text: Text, field: str) -> Text:
        """`text` with its dice and $names rolled. A count of things is never below 0."""
        fewest = self.fewest_in_name if field == "name" else 0
        rolled: list[Markup | Address] = []
        for part in _with_dice_rolled(text.parts, self.key.at("text", field), fewest):
            rolled += self._expand(part, fewest) if isinstance(part, Mention) else [part]
        return Text(tuple(rolled))

    def _expand(self, mention: Mention, fewest: int) -> list[Markup | Address]:
        mentions = self.region.mentions
        rolled = []
        picks = 0
        # A stack, because a table that mentions itself can go deeper than Python's recursion.
        waiting: list[tuple[Markup | Address | Mention, DiceKey]] = [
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
            inner = _with_dice_rolled(mentions[part.name].pick(key).parts, key.at("part"), fewest)
            waiting += reversed([(piece, key.at("part", n)) for n, piece in enumerate(inner)])
        return rolled


def _with_dice_rolled(parts: Sequence[Part], key: DiceKey, fewest: int) -> list[Markup | Address | Mention]:
    """One part for each of `parts`, since a part's position is its key. A sum of dice is given one total."""
    rolled: list[Markup | Address | Mention] = []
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
        if (fewest or _COUNTED.match(words)) and not _SCALE.match(words):
            total = max(total, fewest)
        rolled.append(escape(f"{total} ({'+'.join(map(str, summed.values()))})"))
        summed = {}
    return rolled

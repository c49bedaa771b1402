"""Rolls the dice and $names in a GM's text."""

from dataclasses import dataclass

from markupsafe import Markup, escape

from travelkit.dice.expression import Dice
from travelkit.dice.keyed import DiceKey
from travelkit.problems import Problem, Refusal
from travelkit.region.model import Region
from travelkit.region.text import MOST_PICKS, Address, Mention, Part, Text


def rolled_dice(dice: Dice, total: int) -> str:
    return str(total) if dice.is_constant else f"{total} ({dice})"


@dataclass(frozen=True)
class TextRoller:
    """Tells the fields of one thing, so a $name reads the same in all of them."""

    region: Region
    key: DiceKey

    def roll(self, text: Text, field: str) -> Text:
        told: list[Markup | Address] = []
        for position, part in enumerate(text.parts):
            if isinstance(part, Mention):
                told += self._expand(part)
            else:
                told.append(_settled(part, self.key.at("text", field, position)))
        return Text(tuple(told))

    def _expand(self, mention: Mention) -> list[Markup | Address]:
        mentions = self.region.mentions
        told, picks = [], 0
        # A stack, because a table that mentions itself can go deeper than Python's recursion.
        waiting: list[tuple[Part, DiceKey]] = [
            (mention, self.key.at("$", mentions[mention.name].name or mention.name))
        ]
        while waiting:
            part, key = waiting.pop()
            if not isinstance(part, Mention):
                told.append(_settled(part, key))
                continue
            picks += 1
            if picks > MOST_PICKS:
                message = (
                    f"${mention.name} passes the limit of {MOST_PICKS:,} nested picks for one result;"
                    " give more weight to the rows that mention no other table"
                )
                raise Refusal(Problem(message, mention.where))
            inner = mentions[part.name].pick(key).parts
            waiting += reversed([(piece, key.at("part", n)) for n, piece in enumerate(inner)])
        return told


def _settled(part: Markup | Dice | Address, key: DiceKey) -> Markup | Address:
    return escape(rolled_dice(part, part.roll(key))) if isinstance(part, Dice) else part

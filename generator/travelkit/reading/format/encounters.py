"""The `encounters` section."""

from typing import Annotated, ClassVar

from travelkit.dice.expression import LARGEST_NUMBER, Dice
from travelkit.reading.format import values
from travelkit.reading.format.choices import Flag, choice, spelt
from travelkit.reading.format.harder import HarderKeys
from travelkit.reading.format.keys import Keys, checked, key
from travelkit.reading.format.tables import AnyTable
from travelkit.reading.format.values import ANY_SCALAR, Words, value
from travelkit.reading.nodes import MappingNode, Node, Scalar
from travelkit.reading.report import Report
from travelkit.region.encounters import Encounter, EncounterKind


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
    plural: Words | None = key(None, "The name for several. Default: the name, with its English ending.")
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
    disposition: AnyTable | None = key(None, "One stance, a table of them, or none. Default: by kind.")
    horizon: Words | None = key(None, "Read aloud when they are spotted at the Horizon.")
    distant: Annotated[RightAndMistaken | None, checked(_distant, ANY_SCALAR | DistantKeys)] = key(
        None, "What they look like at Distant."
    )
    closing: Annotated[RightAndMistaken | None, checked(_closing, ANY_SCALAR | ClosingKeys)] = key(
        None, "What they look like at Closing."
    )
    notes: Words | None = key(None, "Markdown for the GM, such as statistics. Its dice are not rolled.")
    unique: Flag = key(Encounter.unique, "True if there is only one, to be met at most once.")

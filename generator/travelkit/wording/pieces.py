"""What each printed piece is called, what it is for and how to print it; the Navigator's card."""

from typing import NamedTuple

from travelkit.region.rules import POINTS_PER_PIP, Rules

KIT_TITLE = "Travel kit"


class PieceWords(NamedTuple):
    title: str
    purpose: str
    printing: str
    purpose_with_no_map: str = ""  # if it is another


PIECE_WORDS = {
    "next": PieceWords(
        "The next days", "All that the next game needs, wherever the party goes.",
        "Print on both sides of paper that takes pencil.",
    ),
    "screen": PieceWords(
        "GM screen", "The rules and tables for playing with your own dice.",
        "Print on one side of card.",
    ),
    "flowcharts": PieceWords(
        "Flowcharts", "A day of travel and an encounter, step by step.",
        "Print on both sides.",
    ),
    "map": PieceWords(
        "Map", "The whole region, with its secret places.",
        "Print on one side.", "Blank hexes to draw on, since the region has no map.",
    ),
    "notes": PieceWords(
        "Notes", "Your own pages about the region.",
        "Print on both sides.",
    ),
    "almanac": PieceWords(
        "Almanac", "Many days and their encounters, already rolled for any route.",
        "Print on both sides of paper that takes pencil.",
    ),
    "journeys": PieceWords(
        "Journey logs", "Whole journeys, already rolled, with a forecast for each.",
        "Print only the journey you need, on both sides.",
    ),
    "tables": PieceWords(
        "Reference tables", "Every table and creature, with exact odds.",
        "Print on both sides.",
    ),
    "handouts": PieceWords(
        "Player handouts", "Rules, cards to cut out, a map and sheets to fill in.",
        "Print on one side, and the cards on card.", "Rules, cards to cut out and sheets to fill in.",
    ),
}  # fmt: skip


def navigators_roll(rules: Rules, bonus: int) -> str:
    """What to roll against the targets that the GM's pages give. A bonus is never added whole to a d6."""
    if rules.rolls_perception:
        if bonus or rules.players_roll:
            return "If the GM asks, roll d20 and add your bonus."
        return "If the GM asks, roll d20 against a DC, or d6 against a target such as 3+."
    if bonus and not rules.players_roll:
        return "If the GM asks, roll d6 and add nothing, since the GM’s target already counts your bonus."
    pips = round(bonus / POINTS_PER_PIP)
    if pips > 0:
        return f"If the GM asks, roll d6 and add {pips}, unless the GM’s target already counts your bonus."
    if pips < 0:
        return f"If the GM asks, roll d6 and take off {-pips}, unless the GM’s target already counts that."
    return "If the GM asks, roll d6 and add nothing."

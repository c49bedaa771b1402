"""What each printed piece is called, what it is for and how to print it."""

from typing import NamedTuple

KIT_TITLE = "Travel kit"


class PieceWords(NamedTuple):
    title: str
    purpose: str
    printing: str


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
        "Print on one side.",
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
        "Print on one side, and the cards on card.",
    ),
}  # fmt: skip

"""What we decided where the two sources are silent or disagree with themselves."""

from typing import NamedTuple

from travelkit.region.rules import Rules
from travelkit.wording.modes import words_for
from travelkit.wording.rulings import day, encounters


class Ruling(NamedTuple):
    title: str
    text: str


def rulings(rules: Rules, on_hexes: bool = True) -> dict[str, list[Ruling]]:
    """By topic. A ruling that cannot arise in this mode, system or kind of map is left out."""
    w = words_for(rules.mode)
    topics = {
        "Checks": encounters.checks(rules),
        "Seeing each other": encounters.seeing(rules),
        "Closing and getting away": encounters.closing(rules),
        "Moving": day.moving(rules, on_hexes),
        "Wrong turns": day.going_wrong(rules, on_hexes),
        "Being lost": day.being_lost(rules, on_hexes),
        f"Encounters, hazards and {w.food}": day.trouble(rules, on_hexes),
    }
    return {topic: [Ruling(*ruling) for ruling in made] for topic, made in topics.items()}

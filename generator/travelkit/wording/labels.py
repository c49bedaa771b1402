"""What the game's fixed terms are called on the page. Their enum values are for files and dice keys."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from travelkit.procedures.encounter.brackets import Ending, GapChange
from travelkit.region.calendar import Phase
from travelkit.region.encounters import EncounterKind
from travelkit.region.hazards import HazardKind
from travelkit.region.terms import Bracket, Stance, WrongTurn

# By type first, since members of two IntEnums can be equal.
_LABELS: dict[type[Enum], Mapping[Any, str]] = {
    Bracket: {
        Bracket.HORIZON: "Horizon",
        Bracket.DISTANT: "Distant",
        Bracket.CLOSING: "Closing",
        Bracket.WITHIN_RANGE: "Within range",
    },
    Stance: {Stance.APPROACH: "approach", Stance.HALT: "halt", Stance.DISENGAGE: "disengage"},
    GapChange: {
        GapChange.CLOSER: "closer",
        GapChange.FURTHER: "further",
        GapChange.TIME_PASSES: "standoff",
        GapChange.CHECK_CLOSER: "chasing",
        GapChange.CHECK_FURTHER: "running",
    },
    Ending: {Ending.WITHIN_RANGE: "within range", Ending.GONE: "out of sight", Ending.STANDOFF: "standoff"},
    EncounterKind: {EncounterKind.MONSTER: "dangerous", EncounterKind.FLAVOUR: "harmless"},
    HazardKind: {
        HazardKind.MISHAP: "mishap",
        HazardKind.OBSTACLE: "obstacle",
        HazardKind.DISASTER: "disaster",
    },
    Phase: {Phase.FULL: "full", Phase.NEW: "new"},
    WrongTurn: {
        WrongTurn.FORWARD: "no way on",
        WrongTurn.VEER_RIGHT: "veer right",
        WrongTurn.CIRCLE_RIGHT: "circle right",
        WrongTurn.BACKWARD: "double back",
        WrongTurn.CIRCLE_LEFT: "circle left",
        WrongTurn.VEER_LEFT: "veer left",
    },
}


def label(term: Enum) -> str:
    """As it reads inside a sentence: only the brackets have a capital."""
    return _LABELS[type(term)][term]

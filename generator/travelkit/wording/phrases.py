"""Single rules in a few words, for the steps and for any page that needs one alone."""

from travelkit.dice.checks import Chance
from travelkit.procedures.brackets import STANCE_GRID
from travelkit.region.party import Party
from travelkit.region.rules import TRAVEL_HOURS, Cadence, Rules
from travelkit.region.terms import OPEN_BRACKETS, CourseError, Mode, Stance, System
from travelkit.wording.modes import movement_skill, words_for

_ERROR_NAMES = {
    CourseError.FORWARD: "no way on",
    CourseError.VEER_RIGHT: "veer right",
    CourseError.CIRCLE_RIGHT: "circle right",
    CourseError.BACKWARD: "double back",
    CourseError.CIRCLE_LEFT: "circle left",
    CourseError.VEER_LEFT: "veer left",
}


def odds(chance: Chance) -> str:
    """In figures even at the extremes, where "never" would not fit the sentence."""
    return str(chance) if 0 < chance.odds < 1 else f"{chance.hits}-in-{chance.sides}"


def odds_by_bracket(rules: Rules) -> str:
    return ", ".join(f"{odds(rules.after_failure[bracket])} at {bracket.label}" for bracket in OPEN_BRACKETS)


def error_name(error: CourseError) -> str:
    return _ERROR_NAMES[error]


def error_effect(error: CourseError, rules: Rules, on_hexes: bool = True) -> str:
    """One sentence."""
    words = words_for(rules.mode)
    side = "right" if error.turns_right else "left"
    if error is CourseError.FORWARD:
        return "No more progress today: the hours go on looking for a way through."
    if error is CourseError.BACKWARD:
        return f"Retrace the {words.trail} to its start, then keep going."
    if error.turns_back:
        if on_hexes:
            return f"Turn two sides {side}, and one more each leg: a full ring in six legs."
        return f"Swing round to the {side}, in a ring that leads back to the same spot."
    if on_hexes:
        return f"45° off. Step by step: {side}, ahead, {side}, {side}; and repeat."
    return f"45° {side} of the {words.link}, further from it every hour."


def cadence(rules: Rules, on_hexes: bool = True) -> str:
    """Follows "Check for encounters"."""
    words = words_for(rules.mode)
    if rules.cadence is Cadence.WATCH:
        return f"once in each of the {rules.watches} watches of {rules.watch_hours} hours"
    if rules.cadence is Cadence.HEX:
        each = f"on entering each {words.hex}" if on_hexes else f"once on each {words.link}"
        return f"{each} and once {words.by_night}"
    counts = ((rules.day_checks, words.by_day), (rules.night_checks, words.by_night))
    made = " and ".join(f"{_times(count)} {when}" for count, when in counts if count)
    if not made:
        return "at no set hour"
    at = "each at" if rules.day_checks + rules.night_checks > 1 else "at"
    return f"{made}, {at} a d{TRAVEL_HOURS} hour"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def movement_check(rules: Rules) -> str:
    """Who rolls what, in whole sentences."""
    label = rules.movement(Party()).label
    roll = label if rules.system is System.OSR else f"{movement_skill(rules)}, {label}"
    if rules.mode is not Mode.FOOT:
        return f"The helm rolls {roll}."
    needed = "at least half" if rules.half_is_enough else "all"
    return f"Everyone rolls {roll}. To keep together {needed} must pass; or split up, and laggards come late."


def stance_table() -> tuple[tuple[str, ...], ...]:
    """How the gap changes. The first row, and the first cell of each, are headings."""
    return (
        ("", *(f"We {ours}" for ours in Stance)),
        *((f"They {theirs}", *(STANCE_GRID[theirs][ours].value for ours in Stance)) for theirs in Stance),
    )

"""One list of steps for each procedure, which the flowcharts, the GM screen and the site all read."""

from dataclasses import dataclass

from travelkit.lists import listed
from travelkit.region.rules import CHASE_START, FORAGING_HOURS, TRAVEL_HOURS, Rules
from travelkit.region.terms import OPEN_BRACKETS, Bracket, CourseError, System
from travelkit.wording import phrases
from travelkit.wording.modes import words_for

DAY_TITLE = "The travel day"
BRACKETS_TITLE = "Distance brackets"


@dataclass(frozen=True)
class Fork:
    """A question after a step. One answer leads on to the next step, and the other jumps."""

    question: str
    onward: str
    jump: str
    to: str  # a Step's key


@dataclass(frozen=True)
class RuleStep:
    """`text` is whole without `grid`, whose first row holds the headings."""

    key: str
    title: str
    text: str
    fork: Fork | None = None
    grid: tuple[tuple[str, ...], ...] = ()


def day_steps(rules: Rules, on_hexes: bool = True) -> tuple[RuleStep, ...]:
    """The last one ends the journey."""
    words = words_for(rules.mode)
    turning_back = listed((error.value for error in CourseError if error.turns_back), "or")
    heading = f"the {words.hex} side it is making for" if on_hexes else f"the line of the {words.link}"
    return (
        RuleStep(
            "weather",
            words.weather.capitalize(),
            f"Yesterday’s {words.weather} may linger; if not, roll afresh. Note any change to speed, sight "
            f"and checks. With no {words.food} left, the first {FORAGING_HOURS} hours go on "
            f"{words.foraging}.",
        ),
        RuleStep(
            "navigation",
            "Navigation",
            _navigation(rules, on_hexes),
            Fork("Does the check fail?", "Yes", "No, or no check", "encounters"),
        ),
        RuleStep(
            "when",
            "When",
            f"Roll d{TRAVEL_HOURS} for the hours from {words.dawn} to the error. It comes to nothing "
            f"on a {TRAVEL_HOURS}, or if the {words.party} is by then on a {words.road}, has arrived, has "
            "stopped or cannot get lost there.",
            Fork("Does the error take effect?", "Yes", "No", "encounters"),
        ),
        RuleStep(
            "where",
            "Where",
            f"Roll d{len(CourseError)} against {heading}. The error holds until {words.dusk}, unless a "
            f"{words.road} or a known place shows the {words.party} where it is.",
            grid=(
                tuple(str(error.value) for error in CourseError),
                tuple(phrases.error_name(error) for error in CourseError),
            ),
        ),
        RuleStep(
            "why",
            "Why",
            f"Blame a hazard that threatens the course; else the {words.weather}, if the check would "
            f"otherwise have passed; else the {words.terrain} ahead.",
            Fork(f"On a {turning_back}, does it cross its own {words.trail}?", "Yes", "No", "encounters"),
        ),
        RuleStep(
            "hint",
            "The hint",
            f"The first time the {words.party} crosses today’s {words.trail}, read the hint aloud and check "
            "navigation again. A pass puts it back on course from there.",
        ),
        RuleStep(
            "encounters",
            "Encounters",
            f"Check {phrases.cadence(rules, on_hexes)}, wherever the {words.party} really is. A place with "
            "its own table adds one check.",
        ),
        RuleStep(
            "hazards",
            "Hazards",
            f"Check once, at the hour of the course error or else at a d{TRAVEL_HOURS} hour. Apply each "
            "threat in turn: life, provisions, speed, course, mission.",
        ),
        RuleStep(
            "dusk",
            words.dusk.capitalize(),
            f"After {TRAVEL_HOURS} hours the {words.party} {words.makes_camp} and uses a day’s {words.food}. "
            "Note where it is, and where it thinks it is.",
            Fork("Has it arrived?", "Yes", "No: a new day", "weather"),
        ),
        RuleStep(
            "arrival",
            "Arrival",
            f"No more checks. Count the cost against the plan: days late, extra {words.food}, extra checks.",
        ),
    )


def _navigation(rules: Rules, on_hexes: bool) -> str:
    words = words_for(rules.mode)
    against = "the chance of getting lost" if rules.system is System.OSR else "the target"
    ground = words.hex if on_hexes else "stretch"
    return (
        f"At {words.dawn} the Navigator rolls once, against {against} for the hardest {ground} on today’s "
        f"way; {words.road}s need no check. If the {words.party} was lost, a pass finds it."
    )


def bracket_steps(rules: Rules) -> tuple[RuleStep, ...]:
    """The last one ends the approach."""
    words = words_for(rules.mode)
    return (
        RuleStep(
            "start",
            "Start",
            f"Begin at the sight limit: the nearest set by {words.terrain}, {words.weather} or {words.night} "
            f"({rules.night_sight.label}). Roll their disposition. A chase begins at {CHASE_START.label}, "
            "both sides aware.",
            Fork("Is the sight limit within range?", "No", "Yes: no surprise", "end"),
        ),
        RuleStep(
            "bracket",
            "Bracket",
            "Say what an aware Lookout has to go by.",
            Fork("First time at this bracket?", "Yes", "No, or it is a chase", "stances"),
            grid=(
                tuple(bracket.label for bracket in OPEN_BRACKETS),
                tuple(words.signs[bracket] for bracket in OPEN_BRACKETS),
            ),
        ),
        RuleStep("spot", "Spot", _spot(rules)),
        RuleStep("kind", "What kind?", _kind(rules)),
        RuleStep("seeming", "As they seem?", f"At Closing, {_reading(rules, Bracket.CLOSING)}."),
        RuleStep(
            "stances",
            "Stances",
            f"Each side picks one. An unaware side approaches; {words.in_camp}, it halts instead.",
            Fork("One approaching, one disengaging?", "Yes", "No", "move"),
            grid=phrases.stance_table(),
        ),
        RuleStep(
            "movement",
            "Movement",
            f"{phrases.movement_check(rules)} A pass goes our way, a failure theirs.",
        ),
        RuleStep(
            "move",
            "The gap",
            "It closes or opens by one bracket, unless both halt. A side that is aware stays aware.",
            Fork("In range, out of sight or both halted?", "Yes", "No: go round again", "bracket"),
        ),
        RuleStep(
            "end",
            "The end",
            "Within range: the truth is out, and a side still unaware is surprised. Gone: they are past the "
            "sight limit. Standoff: both halt, and stay halted.",
        ),
    )


def _spot(rules: Rules) -> str:
    odds = phrases.odds_by_bracket(rules)
    if not rules.rolls_perception:
        return f"Each unaware side rolls d6, and stays unaware {odds}."
    return (
        f"Each unaware side rolls Perception: DC {rules.perception_dc} at the first bracket, "
        f"DC {rules.retry_dc} closer in. After a failure it stays unaware {odds}."
    )


def _kind(rules: Rules) -> str:
    once = f"Once, at Distant or Closing, {_reading(rules, Bracket.DISTANT)}."
    if not rules.rolls_perception:
        return once
    return f"{once} A failure at Distant is retried at Closing, DC {rules.retry_dc}."


def _reading(rules: Rules, odds_at: Bracket) -> str:
    wrong = phrases.odds(rules.after_failure[odds_at])
    if not rules.rolls_perception:
        return f"an aware Lookout’s reading is wrong {wrong}"
    return f"an aware Lookout rolls Perception, DC {rules.perception_dc}; after a failure, wrong {wrong}"

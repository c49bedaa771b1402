"""Both procedures in plain sentences, for the screen and the site: the usual steps, then the rare cases."""
# ruff: noqa: E501

from collections.abc import Iterator
from typing import NamedTuple

from travelkit.region.rules import CHASE_START, FORAGING_HOURS, Rules
from travelkit.region.terms import Bracket, WrongTurn
from travelkit.wording import phrases, wrong_turns
from travelkit.wording.features import USUAL_FEATURES, Features
from travelkit.wording.labels import label
from travelkit.wording.modes import words_for

DAY_TITLE = "The travel day"
BRACKETS_TITLE = "Distance brackets"
RARE_TITLE = "If it comes up"


class RuleStep(NamedTuple):
    """One step or rare case of a procedure."""

    key: str  # its anchor on the site
    title: str
    text: str


def day_steps(rules: Rules, on_hexes: bool = True, has: Features = USUAL_FEATURES) -> tuple[RuleStep, ...]:
    w = words_for(rules.mode)
    choice = "The players choose their way and their pace." if has.paces else "The players choose their way."
    steps = [
        RuleStep(
            "weather",
            w.weather.capitalize(),
            f"Roll the chance that yesterday’s {w.weather} will linger. Failing that, roll for new "
            f"{w.weather}.",
        ),
        RuleStep("route", "The way", f"{choice} The {w.party} {w.travels} for {rules.travel_hours} hours."),
    ]
    if has.navigation:
        steps += _going_wrong(rules, has)
    if has.encounters:
        where = f"Use the chance and the table for the {w.terrain} where the {w.party} really is."
        steps.append(
            RuleStep("encounters", "Encounters", f"{phrases.encounter_checks(rules, on_hexes)} {where}")
        )
    if has.hazards:
        hour = f"Roll d{rules.travel_hours} for its hour."
        if has.navigation:
            hour = (
                f"Roll d{rules.travel_hours} for its hour, or use the hour of the wrong turn if there is one."
            )
        steps.append(RuleStep("hazards", "Hazards", f"Check once for a hazard. {hour}"))
    dusk = f"The {w.party} {w.makes_camp} and uses up a day of {w.food}."
    return (*steps, RuleStep("dusk", w.dusk.capitalize(), dusk))


def _going_wrong(rules: Rules, has: Features) -> Iterator[RuleStep]:
    w = words_for(rules.mode)
    bonus = "Add the Navigator’s bonus against a DC." if rules.rolls_perception else ""
    no_roll = f"A {w.road} needs no roll."
    if has.rivers:
        no_roll = f"A {w.road} needs no roll, nor does a river that the {w.party} can follow."
    rolls = f"The Navigator rolls once, against the target for the hardest {w.terrain} on today’s way."
    yield RuleStep("navigation", "Navigation", " ".join(filter(None, (rolls, bonus, no_roll))))
    yield RuleStep(
        "when",
        "When",
        f"If the Navigator fails, the {w.party} takes a wrong turn. Roll d{rules.travel_hours} to see how many "
        f"hours after {w.dawn} it comes.",
    )
    yield RuleStep(
        "where",
        "Which way",
        f"Roll d{len(WrongTurn)} to see which way the {w.party} turns. It keeps that up until {w.dusk}, "
        "unless it finds its way.",
    )
    yield RuleStep(
        "why",
        "Why",
        f"Blame the {w.weather} if the check would have passed on a fair day. Otherwise blame the "
        f"{w.terrain} ahead.",
    )


def rare_day_cases(rules: Rules, has: Features = USUAL_FEATURES) -> tuple[RuleStep, ...]:
    w = words_for(rules.mode)
    cases = []
    if has.navigation:
        cases.append(
            RuleStep("no-wrong-turn", "No wrong turn after all", wrong_turns.comes_to_nothing(rules))
        )
    if has.wrong_turns:
        hint = f"{wrong_turns.own_trail(rules)} Read out: “{w.hint}”"
        cases.append(RuleStep("hint", f"Its own {w.trail}", hint))
    if has.detours:
        forced = (
            f"A hazard can force a wrong turn, even on a {w.road}, but a day has only one. A disaster that "
            f"can delay or turn the {w.party} turns it if a wrong turn is due now, and otherwise delays it."
        )
        cases.append(RuleStep("forced", "Turned by a hazard", forced))
    if has.place_tables:
        entering = f"When the {w.party} enters a place that has its own table, check once on that table too."
        cases.append(RuleStep("place", "Places", entering))
    hungry = (
        f"A {w.party} that starts the day with no {w.food} spends {FORAGING_HOURS} hours {w.foraging}, or "
        "goes on without if there is nothing to find."
    )
    return (
        *cases,
        RuleStep("hungry", f"No {w.food}", hungry),
        RuleStep("resting", "Resting", phrases.resting(rules)),
        RuleStep("pressing-on", "Pressing on", phrases.pressing_on(rules)),
        RuleStep("arrival", "Arrival", f"Once the {w.party} has arrived, make no more checks that day."),
    )


def bracket_steps(rules: Rules) -> tuple[RuleStep, ...]:
    w = words_for(rules.mode)
    steps = [
        RuleStep(
            "start",
            "Where it starts",
            f"Start at the furthest bracket that the {w.terrain} and {w.weather} let anyone see. "
            f"{w.by_night.capitalize()}, that is {label(rules.night_sight)} at best. Roll to see what they "
            "want.",
        ),
        RuleStep("spot", "Who sees whom?", _seeing(rules)),
        RuleStep(
            "kind",
            "Friend or foe?",
            f"Once the {w.party} sees them at Distant or closer, the Lookout tells who they are. "
            f"{_mistaken(rules, Bracket.DISTANT)}",
        ),
        RuleStep(
            "seeming",
            "Are they what they seem?",
            f"At Closing, the Lookout also judges their manner. {_mistaken(rules, Bracket.CLOSING)}",
        ),
        RuleStep(
            "stances",
            "Stances",
            "At each bracket, each side chooses to approach, halt or disengage, and the gap moves one "
            f"bracket closer or further. {phrases.not_seeing(rules)}",
        ),
        RuleStep(
            "movement",
            "Running or chasing",
            f"If one side approaches and the other disengages, only the {w.party} rolls. "
            f"{phrases.movement_check(rules)} {phrases.movement_result(rules)}",
        ),
    ]
    if rules.on_foot:
        steps.append(RuleStep("split", "If some lag", phrases.splitting(rules)))
    end = (
        "It ends Within range, where the truth is out and a side that has not seen the other is surprised. "
        "It also ends when the gap opens too far to see, or in a standoff when both sides halt."
    )
    return (*steps, RuleStep("end", "The end", end))


def _seeing(rules: Rules) -> str:
    odds = phrases.odds_by_bracket(rules)
    if not rules.rolls_perception:
        return (
            f"Roll for each side that has not yet seen the other. The chance that it does not see is {odds}."
        )
    return (
        f"A side that has not yet seen the other rolls Perception, DC {rules.perception_dc} at the first "
        f"bracket and DC {rules.retry_dc} at each closer one. After a failure, the chance that it does not "
        f"see is {odds}."
    )


def _mistaken(rules: Rules, bracket: Bracket) -> str:
    odds = phrases.odds(rules.after_failure[bracket])
    if not rules.rolls_perception:
        return f"The chance that the Lookout is mistaken is {odds}."
    return f"That is Perception, DC {rules.perception_dc}. After a failure, the Lookout is mistaken {odds}."


def rare_bracket_cases(rules: Rules) -> tuple[RuleStep, ...]:
    w = words_for(rules.mode)
    cases = []
    if rules.rolls_perception:
        second_look = (
            "A Lookout who failed to tell who they are at Distant rolls again at Closing, DC "
            f"{rules.retry_dc}. On a pass the Lookout is right; a failure changes nothing."
        )
        cases.append(RuleStep("second-look", "A second look", second_look))
    return (
        *cases,
        RuleStep(
            "again", "The same bracket again", "Coming back to a bracket brings no new look for anyone."
        ),
        RuleStep("at-once", "Starting Within range", "Nobody rolls, and nobody is surprised."),
        RuleStep(
            "chase",
            "Breaking away",
            f"When someone flees from a fight, start at {label(CHASE_START)}. Each side sees the other.",
        ),
        RuleStep("harder", "Harder checks", phrases.harder_checks(rules)),
        RuleStep(
            "never-notices",
            "Things that never notice",
            f"Something that never notices the {w.party} keeps its own stance and is never surprised.",
        ),
    )

"""The few words in each box of the two flowcharts."""

from typing import NamedTuple

from travelkit.region.rules import Rules
from travelkit.region.terms import Bracket, WrongTurn
from travelkit.wording import phrases
from travelkit.wording.features import Features
from travelkit.wording.labels import label
from travelkit.wording.modes import words_for

YES = "Yes"
NO = "No"
NEXT_DAY = "The next day"
EACH_BRACKET = "At each bracket"
NEXT_BRACKET = "Again at the new bracket"
THEY = "They"
CHART_TITLE = "{title}, as a flowchart"


class BoxWords(NamedTuple):
    title: str
    note: str = ""


def day_boxes(rules: Rules, on_hexes: bool, has: Features) -> dict[str, BoxWords]:
    w = words_for(rules.mode)
    no_roll = f"A {w.road} or river needs no roll." if has.rivers else f"A {w.road} needs no roll."
    boxes = {
        "weather": BoxWords(f"Roll the {w.weather}"),
        "route": BoxWords("The players choose a way and a pace" if has.paces else "The players choose a way"),
        "navigation": BoxWords("Does the Navigator pass?", no_roll),
        "when": BoxWords("A wrong turn is coming", f"It comes d{rules.travel_hours} hours after {w.dawn}."),
        "where": BoxWords(f"Which way? Roll d{len(WrongTurn)}"),
        "travel": BoxWords(
            f"The {w.party} keeps to its way", f"It {w.travels} for {rules.travel_hours} hours in all."
        ),
        "found": BoxWords(
            "Does it find its way?", f"It needs a {w.road}, a known place, or a pass at its own {w.trail}."
        ),
        "lost": BoxWords(f"The {w.party} is lost", "It does not know that."),
        "dusk": BoxWords(f"The {w.party} {w.makes_camp}", f"It uses up a day of {w.food}."),
    }
    encounters = phrases.encounter_checks(rules, on_hexes)
    if has.encounters and has.hazards:
        boxes["checks"] = BoxWords("Encounters and hazards", f"{encounters} Check once for a hazard.")
    elif has.encounters:
        boxes["checks"] = BoxWords("Encounters", encounters)
    elif has.hazards:
        boxes["checks"] = BoxWords("Hazards", "Check once for a hazard.")
    return boxes


def day_parts(rules: Rules) -> tuple[str, str, str, str]:
    """The chart's bands, from the top."""
    w = words_for(rules.mode)
    return w.dawn.capitalize(), "On the way", "Wherever it really is", w.dusk.capitalize()


def bracket_question(bracket: Bracket) -> str:
    return ("Who sees whom?", "Friend or foe?", "Are they what they seem?", "The truth is out.")[bracket]


def bracket_check(rules: Rules, bracket: Bracket) -> str:
    """What settles `bracket_question`."""
    if bracket is Bracket.WITHIN_RANGE:
        return "A side that has not seen the other is surprised."
    odds = phrases.odds(rules.after_failure[bracket])
    if not rules.rolls_perception:
        return (
            f"Each side has a {odds} chance not to see."
            if bracket is Bracket.HORIZON
            else f"The Lookout has a {odds} chance to be mistaken."
        )
    if bracket is Bracket.HORIZON:
        return f"Perception, DC {rules.perception_dc}. A side that fails has a {odds} chance not to see."
    return f"Perception, DC {rules.perception_dc}. A Lookout who fails has a {odds} chance to be mistaken."


def bracket_boxes(rules: Rules) -> dict[str, BoxWords]:
    w = words_for(rules.mode)
    look = "Until a side sees the other, roll the bracket’s chance for it."
    if rules.rolls_perception:
        look = f"Seeing the other side is DC {rules.perception_dc} at first, then DC {rules.retry_dc}."
    boxes = {
        "party": BoxWords(f"The {w.party}"),
        "start": BoxWords(
            "Start as far off as anyone can see",
            f"{w.by_night.capitalize()}, that is {label(rules.night_sight)} at best. Any further, and they "
            "are out of sight.",
        ),
        "look": BoxWords("Look", look),
        "choose": BoxWords("Choose stances", "A side that does not see the other approaches."),
        "roll": BoxWords("Running or chasing", phrases.movement_check(rules)),
    }
    if not rules.on_foot:
        return boxes | {
            "pass": BoxWords("A pass", f"The {w.party} gains ground."),
            "fail": BoxWords("A failure", f"The {w.party} loses ground."),
        }
    return boxes | {
        "pass": BoxWords(
            "Half keep up" if rules.half_is_enough else "All keep up", "The party gains ground."
        ),
        "split": BoxWords(
            "Fewer keep up" if rules.half_is_enough else "Some lag",
            "The party splits, or stays together and loses ground.",
        ),
        "fail": BoxWords("All lag", "The party loses ground."),
    }

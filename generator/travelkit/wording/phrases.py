"""Single rules in a few words, for the steps and for any page that needs one alone."""

from travelkit.dice.checks import Chance, Check
from travelkit.lists import listed
from travelkit.procedures.encounter.brackets import STANCE_GRID
from travelkit.region.rules import POINTS_PER_PIP, Cadence, Rules
from travelkit.region.terms import OPEN_BRACKETS, System
from travelkit.wording.labels import label
from travelkit.wording.modes import movement_skill, words_for
from travelkit.wording.numbers import signed


def odds(chance: Chance) -> str:
    """In figures even at the extremes, where "never" would not fit the sentence."""
    return str(chance) if 0 < chance.odds < 1 else f"{chance.hits}-in-{chance.sides}"


def odds_by_bracket(rules: Rules) -> str:
    return listed(f"{odds(rules.after_failure[bracket])} at {label(bracket)}" for bracket in OPEN_BRACKETS)


def target(check: Check) -> str:
    """What a player has to roll: "DC 12", or "3+ on d6"."""
    if check.sides == 20:
        return check.label
    if check.odds in (0, 1):
        return "cannot fail" if check.odds else "always fails"
    return f"{check.target}+ on d{check.sides}"


def resting(rules: Rules) -> str:
    words = words_for(rules.mode)
    return (
        f"A {words.party} that rests takes no wrong turn, meets encounters {words.in_camp} and no hazard but "
        f"a disaster, and may {words.forage}."
    )


def pressing_on(rules: Rules) -> str:
    words = words_for(rules.mode)
    return (
        f"A {words.party} that presses on after {words.dusk} keeps its speed and any wrong turn, and meets "
        "encounters on the move; fatigue is your game’s own rule."
    )


def encounter_checks(rules: Rules, on_hexes: bool = True) -> str:
    w = words_for(rules.mode)
    if rules.cadence is Cadence.WATCH:
        return f"Check for an encounter in each {rules.watch_hours}-hour watch, and roll for its hour."
    if rules.cadence is Cadence.HEX and on_hexes:
        return f"Check for an encounter on entering each {w.hex}, and once {w.by_night}."
    if rules.cadence is Cadence.HEX:
        return f"Check for an encounter halfway along each {w.link}, and once {w.by_night}."
    counts = ((rules.day_checks, w.by_day), (rules.night_checks, w.by_night))
    how_often = listed(f"{_times(count)} {when}" for count, when in counts if count)
    if not how_often:
        return "There are no encounter checks on the way."
    return f"Check for an encounter {how_often}, and roll d{rules.travel_hours} for its hour."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def not_seeing(rules: Rules) -> str:
    w = words_for(rules.mode)
    return w.fill("A side that does not see the other approaches. {W.in_camp}, the {w.party} halts instead.")


def movement_roll(rules: Rules, harder: int = 0) -> str:
    """The real check for running or chasing: "Athletics, DC 15", or "Strength or less on d20"."""
    if rules.system is System.OSR:
        return f"Strength or less on d20{signed(harder) if harder else ''}"
    return f"{movement_skill(rules)}, DC {rules.movement_dc + harder}"


def movement_check(rules: Rules) -> str:
    """Who rolls what to run or chase."""
    if rules.on_foot:
        return f"Each member rolls {movement_roll(rules)}, and keeps up on a pass."
    return f"Whoever has the helm rolls {movement_roll(rules)}."


def movement_result(rules: Rules) -> str:
    party = words_for(rules.mode).party
    if not rules.on_foot:
        return f"On a pass the gap moves the {party}’s way, and on a failure it moves their way."
    if rules.half_is_enough:
        return "If at least half keep up, the gap moves the party’s way. If none do, it moves their way."
    return "If all keep up, the gap moves the party’s way. If none do, it moves their way."


def splitting(rules: Rules) -> str:
    """On foot only: a crew shares one roll."""
    when = "If some keep up, but fewer than half" if rules.half_is_enough else "If only some keep up"
    return (
        f"{when}, the players choose. The party can stay together, and the gap moves the other side’s way. "
        "Or it can split, and those who keep up go on alone, each on their own rolls."
    )


def harder_checks(rules: Rules) -> str:
    w = words_for(rules.mode)
    adding = (
        f"Add up the points by which the {w.terrain}, the {w.weather} and the encounter make a check harder."
    )
    if rules.rolls_perception:
        return f"{adding} Raise its DC by that much, whichever side rolls."
    return (
        f"{adding} Add them to a Strength roll. On a d6, every {POINTS_PER_PIP} points add 1 to the chance "
        "of going wrong."
    )


def stance_table(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """How the gap changes. The first row, and the first cell of each, are headings."""
    party = words_for(rules.mode).party
    ours = (f"The {party} approaches", f"The {party} halts", f"The {party} disengages")
    theirs = ("They approach", "They halt", "They disengage")
    rows = zip(theirs, STANCE_GRID.values(), strict=True)
    return (("", *ours), *((heading, *map(label, changes.values())) for heading, changes in rows))

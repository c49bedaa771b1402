"""What we decided where the two sources are silent or disagree with themselves."""

from typing import NamedTuple

from travelkit.region import rules as fixed
from travelkit.region.rules import Rules
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import amount


class Ruling(NamedTuple):
    title: str
    text: str


# {w} is the mode's Words, {fixed} holds the fixed numbers, and {target} is what a d20 has to reach.
_RULINGS = {
    "Checks": {
        "Passing": "A d20 check passes when the die and its bonus reach the {target}. A natural 1 or 20 "
        "counts as its number and no more. An x-in-6 chance comes up on x or less.",
        "One roll, any die": "A check that is rolled ahead of time is kept as one number that can be read on "
        "any die, so it serves whatever the {w.terrain} turns out to ask for.",
        "Harder": "Penalties from {w.terrain}, {w.weather} and the encounter add up, and count against "
        "whoever is rolling. They raise the {target}. On an x-in-6 chance, each {fixed.POINTS_PER_PIP} "
        "points, rounded, are one pip, up to {fixed.MOST_PIPS}-in-6. Where nobody ever gets lost they do "
        "nothing.",
    },
    "Distance brackets": {
        "Where it starts": "An encounter opens at the sight limit. If that is within range, nothing is "
        "rolled and nobody is surprised. A chase opens at {fixed.CHASE_START.label} with both sides aware.",
        "Spotting late": "The odds given for Distant and Closing also decide whether a side goes on missing "
        "the other there, and they bind both sides alike.",
        "Once only": "A bracket brings its checks the first time it is reached. A side that has noticed the "
        "other never forgets it, and one that comes within range unaware is surprised.",
        "The unaware": "A side that has noticed nothing approaches; {w.in_camp}, the {w.party} halts.",
        "Things that never notice": "A wreck, or anything else marked as never noticing, keeps its own "
        "stance from the start and is never surprised.",
        "Their stance": "The other side’s disposition is rolled once. It may name a new stance, taken on "
        "first reaching a closer bracket.",
        "Laggards": "Waiting for anyone who failed a Movement check makes it a failure, unless the region "
        "lets half be enough. Outcomes rolled ahead of time assume that everyone stays together.",
        "Failing to move": "A failed Movement check shifts the gap one bracket the way the other side "
        "wants. The stance grid holds at the Horizon as it does anywhere.",
        "Standoff": "Two sides that halt, and are content to stay so, end the encounter there.",
        "Strength checks": "In OSR play each member rolls d20, adds any penalty, and passes on their "
        "Strength or less. Aboard, the first member rolls for all.",
    },
    "Moving": {
        "Pace": "The source’s daily figures for large {w.hexes} are slower than its hourly ones for small "
        "{w.hexes}. We keep both, and change over at {fixed.LARGE_HEX} miles.",
        "The time a step takes": "Entering a {w.hex} takes {fixed.TRAVEL_HOURS} × its size ÷ (pace × speed) "
        "hours. Speed is that of the {w.hex} entered, or {road_speed} along a {w.road}, times that of the "
        "{w.weather}.",
        "No way through": "A {w.hex} with no speed can be entered only by {w.road}, or at speed 1 if it is "
        "one of the journey’s own stops, a step that needs no navigation. "
        "When the {w.weather} would bring speed to 0, the day’s travel ends.",
        "Part way": "A {w.hex} counts as entered only when the step is done. An unfinished step "
        "is picked up the next day, if it is still the way to go.",
        "In the same hour": "Time is never rounded. A step comes first, then a hazard, then a course error, "
        "then an encounter.",
        "The plan": "The {w.party} means to take the way through its stops that is quickest on a fair day. "
        "Between equals it takes the {w.hex} nearest the goal, then the first clockwise from north. A "
        "part day counts as a planned day.",
        "Arriving": "Once no stop remains, entering the destination ends the journey, even by accident.",
    },
    "Going wrong": {
        "Lingering {w.weather}": "What yesterday brought has its own chance to stay. Only if it goes is the "
        "season’s table rolled.",
        "What the Navigator faces": "The check is against the riskiest of today’s steps off the {w.road}; "
        "with no such step there is none. A lost {w.party} checks against the {w.hex} it is really in.",
        "Navigation in OSR play": "A {target}, penalties included, becomes a chance in 6 of getting lost: "
        "take 1 from it, multiply by 6 ÷ 20 and round halves up, to at most {fixed.MOST_PIPS}.",
        "Errors that come to nothing": "An error does nothing on a {fixed.TRAVEL_HOURS}, on a step along a "
        "{w.road}, on a step into {w.terrain} where nobody gets lost, or once the {w.party} has arrived or "
        "stopped. No more than one takes effect in a day.",
        "The heading": "Right and left are measured from the side of the {w.hex} being crossed at that hour.",
        "Veering": "A {w.hex} turns by 60°, so 45° is three steps in four taken one side over: aside, "
        "ahead, aside, aside.",
        "Circling": "A circle starts two sides round and turns one more after each leg. A leg is an hour’s "
        "pace in {w.hexes}, halves rounded up and at least one, so only small {w.hexes} show the whole ring.",
        "Half-finished steps": "Stalling or veering keeps the part of a step already made; circling or "
        "doubling back loses it. The map’s edge, or a {w.hex} that cannot be entered, ends the day’s travel.",
        "The reason": "A hazard that threatens the course comes first. Next are any reasons the {w.weather} "
        "can offer, if the check would have passed on a fair day. Last are those of the {w.terrain} just "
        "ahead that fit the day and the error.",
        "A failed check and a hazard together": "The day’s own d6 gives the direction, and the hazard is "
        "the reason.",
    },
    "Being lost": {
        "Lost": "Being lost begins with the first {w.hex} entered in error. The {w.party} counts each "
        "{w.hex} it enters as the next one on its plan.",
        "Found": "It is found by passing a check at {w.dawn}, by reaching a {w.road} or a known place, by "
        "passing a second check on crossing its own {w.trail}, or by failing to arrive when it expects to, "
        "which ends that day’s travel. It then plans afresh, leaving out stops it believes it has passed.",
        "Still lost": "After another failed check it follows the plan’s headings from the wrong place until "
        "the hour of the new error.",
    },
    "Encounters, hazards and {w.food}": {
        "Places": "Entering a place that has its own table brings one more check, even on arrival.",
        "Encounters take no time": "However the players handle one, the rolled journey still stands.",
        "One hazard check": "It comes at the hour of the course error, or at a d{fixed.TRAVEL_HOURS} hour if "
        "there is none. A hazard tied to other {w.weather} does not happen.",
        "Every threat counts": "All of a hazard’s threats are applied. If it lists none, the GM decides.",
        "Delay or detour": "A disaster never costs both time and course. When it is the reason for the "
        "day’s error the {w.party} turns aside; at other times it waits.",
        "Running short": "A day’s {w.food} must be spent at each {w.dusk}. Starting a day with none means "
        "{fixed.FORAGING_HOURS} hours of {w.foraging}; where there is nothing to find, the {w.party} goes "
        "on without.",
        "Restocking": "Entering a place with supplies, or starting the day there, restores what the "
        "{w.party} set out with.",
        "Giving up": "A journey is abandoned after {fixed.GIVE_UP_FACTOR} times its planned days and "
        "{fixed.GIVE_UP_EXTRA} more.",
    },
    "Point crawls": {
        "The same day": "The planned {w.link}s are laid end to end and cut into short lengths, "
        "{fixed.TRAVEL_HOURS} to a day’s pace, with the same {w.terrain} on either side. Position is a "
        "distance along a {w.link} and a distance off it.",
        "One check a {w.link}": "Where encounters are checked by distance, each {w.link} has one check, made "
        "at its midpoint.",
    },
}


def rulings(rules: Rules) -> dict[str, list[Ruling]]:
    """By topic."""
    terms = {
        "w": words_for(rules.mode),
        "fixed": fixed,
        "target": "DC" if rules.rolls_perception else "target number",
        "road_speed": amount(rules.road_speed),
    }
    return {
        topic.format_map(terms): [
            Ruling(title.format_map(terms), text.format_map(terms)) for title, text in made.items()
        ]
        for topic, made in _RULINGS.items()
    }

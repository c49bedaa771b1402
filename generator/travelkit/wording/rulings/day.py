"""Rulings on the travel day, each a title and its text."""
# ruff: noqa: E501

from collections.abc import Iterator

from travelkit.region.rules import (
    FORAGING_HOURS,
    GIVE_UP_EXTRA,
    GIVE_UP_FACTOR,
    LARGE_HEX,
    Rules,
)
from travelkit.wording import phrases, wrong_turns
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import amount

# fmt: off


def moving(rules: Rules, on_hexes: bool) -> Iterator[tuple[str, str]]:
    w = words_for(rules.mode)
    if on_hexes:
        yield "The usual pace", (
            f"The source gives a slower pace for large {w.hexes} than for small ones. We keep both, and "
            f"count a {w.hex} as large from a size of {LARGE_HEX}."
        )
        yield "Part way", (
            f"The {w.party} is in the last {w.hex} that it finished entering. It picks up an unfinished step "
            "the next day, if it still means to go that way."
        )
    else:
        yield "Point crawls", (
            f"The day runs as it does on a map. The {w.party} is so far along a {w.link} and so far off it, "
            f"and the {w.terrain} on either side is the {w.link}’s own."
        )
    yield "Speed", (
        f"Multiply the day’s distance by the speed of the {w.terrain} being entered, or by "
        f"{amount(rules.road_speed)} along a {w.road}, and then by the speed of the {w.weather}."
    )
    yield "Paces", (
        f"A pace multiplies every speed, on a {w.road} too, and may make navigation harder or easier."
    )
    yield "Rivers", (
        f"A river counts as a {w.road} in every rule, for a pace that can follow it. Where both run, the "
        f"{w.party} takes the quicker."
    )
    yield "No way through", (
        f"Where the speed is 0, the {w.party} can enter only by {w.road}, or at speed 1 to reach one of its "
        f"own stops, which needs no navigation. Where the {w.weather} would bring its speed to 0, it stops "
        "for the day."
    )
    yield "In the same hour", (
        "Time is never rounded. Within one hour a step comes first, then a hazard, then a wrong turn, then "
        "an encounter."
    )
    ties = " Between equals it takes the step nearest its goal, and then the first clockwise from north."
    yield "The plan", (
        f"The {w.party} means to take the way through its stops that is quickest on a fair day, and part of "
        f"a day counts as a planned day.{ties if on_hexes else ''}"
    )
    yield "Arriving", "Once no stop remains, reaching the destination ends the journey, even by accident."
    yield "Giving up", (
        f"A journey is given up after {GIVE_UP_FACTOR} times its planned days and {GIVE_UP_EXTRA} more."
    )
    yield "Resting", f"{phrases.resting(rules)} The Navigator makes no check that day."
    yield "Pressing on", phrases.pressing_on(rules)


def going_wrong(rules: Rules, on_hexes: bool) -> Iterator[tuple[str, str]]:
    w = words_for(rules.mode)
    yield f"Lingering {w.weather}", (
        f"What yesterday brought has its own chance to stay. New {w.weather} must be rolled only if it goes."
    )
    yield "What the Navigator faces", (
        f"The check is against the hardest {w.terrain} that the {w.party} means to enter off the {w.road} "
        f"today. If there is none, there is no check. A lost {w.party} checks against where it really is."
    )
    yield "Wrong turns that come to nothing", (
        f"{wrong_turns.comes_to_nothing(rules)} The step under way decides, and not where it began. A day "
        "has one wrong turn at most."
    )
    if on_hexes:
        yield "Right and left", f"They are measured from the step that the {w.party} is making at that hour."
        yield "Veering", (
            f"The source veers by 45°, but a {w.hex} turns by 60°. So three steps in four are taken one side "
            "over, and the second goes straight ahead."
        )
        yield "Circling", (
            f"A circle starts two sides round, and turns one more after each hour’s worth of {w.hexes} at "
            f"the usual pace, or after every {w.hex} if they are large."
        )
        yield "Half-finished steps", (
            f"A {w.party} that veers or finds no way on keeps the part of a step that it has made. One that "
            "circles or doubles back does not."
        )
        yield "Barred", (
            f"The edge of the map, or a {w.hex} that cannot be entered, stops the {w.party} for the day."
        )
    yield "The reason", (
        f"A hazard that turns the {w.party} is the reason, if there is one. Next comes the {w.weather}, if "
        f"the check would have passed on a fair day. Otherwise the reason lies in the {w.terrain} just "
        "ahead."
    )
    yield "A failed check and a hazard together", (
        "The day’s own d6 gives the way, and the hazard is the reason."
    )


def being_lost(rules: Rules, on_hexes: bool) -> Iterator[tuple[str, str]]:
    w = words_for(rules.mode)
    yield "Lost", wrong_turns.being_lost(rules)
    if on_hexes:
        yield "Where it thinks it is", (
            f"A lost {w.party} takes each {w.hex} that it enters for the next one on its plan."
        )
    yield "Finding the way", wrong_turns.finding_the_way(rules)
    yield f"Its own {w.trail}", wrong_turns.own_trail(rules)
    yield "A new plan", (
        f"A {w.party} that finds its way plans again from where it really is, and leaves out any stop that "
        "it believes it has passed."
    )
    yield "Still lost", (
        f"A lost {w.party} that fails at {w.dawn} stays lost, and follows its old plan from the wrong place "
        "until the new wrong turn."
    )


def trouble(rules: Rules, on_hexes: bool) -> Iterator[tuple[str, str]]:
    w = words_for(rules.mode)
    if not on_hexes:
        yield f"One check a {w.link}", (
            f"Where encounters go by distance, each {w.link} has one check, halfway along."
        )
    yield "Places", "Entering a place that has its own table brings one more check, even on arrival."
    yield "Encounters take no time", (
        "However the players handle an encounter, the rest of the day still stands."
    )
    yield "One hazard check", (
        f"There is one a day. It comes at the hour of the wrong turn, or at a d{rules.travel_hours} hour if there "
        "is none."
    )
    yield f"A hazard in the wrong {w.weather}", (
        f"A hazard that belongs to other {w.weather} does not happen, and no other takes its place. In the "
        "almanac it is ticked off all the same."
    )
    yield "Every cost counts", (
        f"A hazard does all that it lists, though a delay ends at {w.dusk}. If it lists nothing, the GM "
        "decides."
    )
    yield "Turned by a hazard", (
        f"A hazard that forces a wrong turn has its own d6, and does so even on a {w.road}, unless the day "
        "has had one."
    )
    yield "Delay or detour", (
        f"A disaster never both delays and turns the {w.party}. It turns it when it is the reason for the "
        "day’s wrong turn, and otherwise delays it."
    )
    yield "Running short", (
        f"The {w.party} uses up a day of {w.food} at each {w.dusk}. If it starts a day with none it spends "
        f"{FORAGING_HOURS} hours {w.foraging}, or goes on without if there is nothing to find."
    )
    yield "Restocking", (
        f"Entering a place that has {w.food}, or starting the day there, restores what the {w.party} set "
        "out with."
    )

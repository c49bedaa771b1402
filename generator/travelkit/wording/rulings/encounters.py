"""Rulings on checks and on the distance brackets, each a title and its text."""

from collections.abc import Iterator

from travelkit.region.rules import CHASE_START, MOST_PIPS, POINTS_PER_PIP, Rules
from travelkit.wording import phrases
from travelkit.wording.labels import label
from travelkit.wording.modes import words_for

# fmt: off


def checks(rules: Rules) -> Iterator[tuple[str, str]]:
    w = words_for(rules.mode)
    if rules.rolls_perception:
        yield "Passing", (
            "A check passes when the d20 and its bonus reach the DC. A natural 1 or 20 is nothing special."
        )
    yield "Chances", "A chance such as 2-in-6 comes up when a d6 shows that number or less."
    yield "One roll, any die", (
        "A check that is rolled ahead of time can be read on any die, so one roll serves every kind of "
        f"{w.terrain}."
    )
    yield "Harder checks", phrases.harder_checks(rules)
    yield "Harder chances", (
        f"Every {POINTS_PER_PIP} points, rounded, add 1 to a chance in 6 of going wrong, up to "
        f"{MOST_PIPS}-in-6. They do nothing where nobody ever gets lost."
    )
    if rules.rolls_perception:
        yield "The Navigator’s bonus", (
            "The bonus counts everywhere. Where getting lost is a chance in 6, a Navigator with a bonus "
            "rolls against the DC that gives the nearest odds at +0. It changes nothing where getting lost "
            "is certain or impossible."
        )
    else:
        yield "The Navigator’s bonus", (
            "The bonus is taken off the points that make navigation harder. It changes nothing where getting "
            "lost is certain or impossible."
        )
        yield "Navigation on a d6", (
            "A target for a d20 becomes a chance in 6 of getting lost. Take 1 from it, multiply by 6, divide "
            f"by 20 and round halves up, to at most {MOST_PIPS}."
        )


def seeing(rules: Rules) -> Iterator[tuple[str, str]]:
    w = words_for(rules.mode)
    yield "Where it starts", (
        f"An encounter starts at the furthest bracket that both the {w.terrain} and the {w.weather} let "
        "anyone see. If that is Within range, nobody rolls and nobody is surprised."
    )
    yield f"Seeing {w.by_night}", (
        f"{w.by_night.capitalize()}, neither side sees further than {label(rules.night_sight)}."
    )
    yield "Seeing them late", (
        "The chances given for Distant and Closing also decide whether a side still does not see the other "
        "there. They hold for both sides alike."
    )
    if rules.rolls_perception:
        yield "The second look", (
            "A Lookout who failed to tell friend from foe at Distant rolls again at Closing. On a pass the "
            "Lookout is right. A second failure leaves the first answer as it was, right or mistaken."
        )
    else:
        yield "No second look", "The Lookout tells friend from foe once, and does not try again at Closing."
    yield "Once only", (
        "A bracket brings its checks only the first time it is reached. A side that has seen the other never "
        "loses track of it."
    )
    yield "Surprise", "A side that comes Within range without having seen the other is surprised."
    yield "Things that never notice", (
        "A wreck, or anything else that never notices, keeps its own stance from the start and is never "
        "surprised."
    )


def closing(rules: Rules) -> Iterator[tuple[str, str]]:
    w = words_for(rules.mode)
    yield "A side that does not see", phrases.not_seeing(rules)
    yield "What they want", (
        "What the other side wants is rolled once. It may give them a new stance on first reaching a closer "
        "bracket."
    )
    yield "The Horizon", "The stances work at the Horizon as they do at any other bracket."
    yield "Losing ground", (
        f"When the {w.party} fails at running or chasing, the gap moves one bracket the other side’s way."
    )
    if not rules.rolls_perception:
        who = "Each member rolls." if rules.on_foot else "The first member rolls for the ship."
        yield "Strength checks", (
            "Running or chasing passes on Strength or less on a d20, with any harder points added to the "
            f"die. {who}"
        )
    if rules.on_foot:
        needed = "at least half of its members keep up" if rules.half_is_enough else "every member keeps up"
        yield "Staying together", f"A party that stays together loses ground unless {needed}."
        yield "Splitting", (
            "Those who keep up may go on alone, and then meet each later check with their own rolls. Those "
            "who lag lose ground, so the encounter can end differently for each. A check made before the "
            "party sees the other side is made together."
        )
    yield "Running out of boxes", (
        "If a card’s boxes for running or chasing run out, start again at the first."
    )
    yield "Chases", (
        f"A chase starts at {label(CHASE_START)}. Each side sees the other, so nobody rolls to see or to "
        "judge."
    )
    yield "Out of sight", (
        "An encounter ends as soon as the gap is wider than anyone can see. Where sight ends at Closing, one "
        "bracket further is enough."
    )
    yield "Standoff", "An encounter ends in a standoff when both sides halt and neither changes its mind."

"""The six wrong turns, and how a party that one has taken off its way finds it again."""
# ruff: noqa: E501

from travelkit.procedures.travel.wrong_turns import HOURS_ADDED
from travelkit.region.rules import Rules
from travelkit.region.terms import WrongTurn
from travelkit.wording.modes import words_for
from travelkit.wording.numbers import counted, duration

_WHAT_HAPPENS = {
    WrongTurn.FORWARD: "The {w.party} finds no way on.",
    WrongTurn.VEER_RIGHT: "The {w.party} veers right.",
    WrongTurn.CIRCLE_RIGHT: "The {w.party} circles right.",
    WrongTurn.BACKWARD: "The {w.party} doubles back.",
    WrongTurn.CIRCLE_LEFT: "The {w.party} circles left.",
    WrongTurn.VEER_LEFT: "The {w.party} veers left.",
}
_ON_HEXES = {
    WrongTurn.FORWARD: "It gets no further today.",
    WrongTurn.VEER_RIGHT: "With its old heading as ahead, it moves ahead-right, ahead, ahead-right, "
    "ahead-right, and then the same four again.",
    WrongTurn.CIRCLE_RIGHT: "With its old heading as ahead, it moves back-right, back, back-left, "
    "ahead-left, and so on round, {leg} at a time.",
    WrongTurn.BACKWARD: "It goes back the way it came, and then straight on.",
    WrongTurn.CIRCLE_LEFT: "With its old heading as ahead, it moves back-left, back, back-right, "
    "ahead-right, and so on round, {leg} at a time.",
    WrongTurn.VEER_LEFT: "With its old heading as ahead, it moves ahead-left, ahead, ahead-left, "
    "ahead-left, and then the same four again.",
}
_IN_A_POINT_CRAWL = {
    WrongTurn.FORWARD: "It gets no further today.",
    WrongTurn.VEER_RIGHT: "It drifts off to the right, and each hour of that adds {cost} to the {w.link}.",
    WrongTurn.CIRCLE_RIGHT: "It gains no ground while it circles, and first crosses its own {w.trail} after "
    "about 3 hours.",
    WrongTurn.BACKWARD: "It goes back the way it came, and each hour of that adds {cost} to the {w.link}.",
    WrongTurn.CIRCLE_LEFT: "It gains no ground while it circles, and first crosses its own {w.trail} after "
    "about 3 hours.",
    WrongTurn.VEER_LEFT: "It drifts off to the left, and each hour of that adds {cost} to the {w.link}.",
}


def what_happens(turn: WrongTurn, rules: Rules) -> str:
    """Such as "The party veers right."."""
    return _WHAT_HAPPENS[turn].format(w=words_for(rules.mode))


def where_it_leads(turn: WrongTurn, rules: Rules, on_hexes: bool = True, leg: int = 1) -> str:
    """The sentence that follows `what_happens`. `leg` is the hexes along each side of a circle."""
    words = words_for(rules.mode)
    return (_ON_HEXES if on_hexes else _IN_A_POINT_CRAWL)[turn].format(
        w=words,
        leg=counted(leg, words.hex, words.hexes),
        cost=duration(HOURS_ADDED[turn]),
    )


def comes_to_nothing(rules: Rules) -> str:
    words = words_for(rules.mode)
    return (
        f"A wrong turn comes to nothing on a roll of {rules.travel_hours}, or if by then the {words.party} has "
        f"stopped, is following a {words.road}, or is heading into {words.terrain} where nobody gets lost."
    )


def being_lost(rules: Rules) -> str:
    words = words_for(rules.mode)
    return (
        f"The {words.party} is lost once a wrong turn has taken it off its way. It believes that it is still "
        "on its route, and keeps to that route’s directions from the wrong place."
    )


def ways_to_be_found(rules: Rules) -> tuple[str, ...]:
    """Each is a whole sentence, to be listed under "A lost party finds its way when"."""
    words = words_for(rules.mode)
    return (
        f"The Navigator passes the check at {words.dawn}.",
        f"The {words.party} comes to a {words.road} or a place that it knows.",
        f"The {words.party} crosses its own {words.trail}, and the Navigator passes a second check.",
        f"The {words.party} should have arrived and has not. It then stops for the day.",
    )


def finding_the_way(rules: Rules) -> str:
    """`ways_to_be_found`, in running text."""
    party = words_for(rules.mode).party
    return " ".join((f"A lost {party} finds its way when any of these happens.", *ways_to_be_found(rules)))


def lost_in_brief(rules: Rules) -> str:
    """`being_lost` and `finding_the_way`, for a GM who has the day grid."""
    words = words_for(rules.mode)
    at_dawn = "the Navigator rolls only for" if rules.players_roll else "look for × only under"
    return (
        f"A wrong turn leaves the {words.party} lost, following its plan from the wrong place. At "
        f"{words.dawn}, {at_dawn} the {words.terrain} it is in; unless that fails, it finds its way. It also "
        f"does at a {words.road} or known place. Where it should have arrived, it realises, and stops."
    )


def own_trail(rules: Rules) -> str:
    """What follows is `Words.hint`, to be read aloud."""
    words = words_for(rules.mode)
    return (
        f"The first time that circling or doubling back brings the {words.party} onto its own {words.trail} "
        "that day, the Navigator gets a second check."
    )

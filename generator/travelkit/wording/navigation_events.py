"""The sentences for a logged day's navigation: its checks, its wrong turn and finding the way again."""

from markupsafe import Markup, escape

from travelkit.procedures.travel.events import (
    FoundBy,
    NavigationChecked,
    NoEffectReason,
    SecondNavigationChecked,
    WrongTurnDue,
)
from travelkit.region.rules import Rules
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import Cause
from travelkit.routing.speed import Way
from travelkit.wording import wrong_turns
from travelkit.wording.modes import Words, words_for
from travelkit.wording.positions import Positions

_COMPASS = {
    "N": "north", "NE": "north-east", "E": "east", "SE": "south-east",
    "S": "south", "SW": "south-west", "W": "west", "NW": "north-west",
}  # fmt: skip
_FOUND = {
    FoundBy.DAWN: "The {w.party} works out where it is, and <strong>finds its way</strong>.",
    FoundBy.ROAD: "The {w.party} comes to the {w.road}, and <strong>finds its way</strong>.",
    FoundBy.RIVER: "The {w.party} comes to the river, and <strong>finds its way</strong>.",
    FoundBy.PLACE: "The {w.party} knows this place, and <strong>finds its way</strong>.",
    FoundBy.TRAIL: "The {w.party} sees what it has done, and <strong>finds its way</strong>.",
    FoundBy.NOT_THERE: "The {w.party} should have arrived by now, and has not. It stops for the day, and "
    "<strong>finds its way</strong>.",
}
_NO_WRONG_TURN = {
    NoEffectReason.ARRIVED: "The failed check brings no wrong turn, as the {w.party} has already arrived.",
    NoEffectReason.STOPPED: "The failed check brings no wrong turn, as the {w.party} has stopped for "
    "the day.",
    NoEffectReason.DUSK: "The failed check brings no wrong turn, as the day’s travel is over.",
    NoEffectReason.ROAD: "The failed check brings no wrong turn, as the {w.party} is following the {w.road}.",
    NoEffectReason.RIVER: "The failed check brings no wrong turn, as the {w.party} is following the river.",
    NoEffectReason.NOBODY_GETS_LOST: "The failed check brings no wrong turn, as the {w.party} is heading "
    "into {terrain}, where nobody gets lost.",
}
_NO_WRONG_TURN_AT_A_STOP = (
    "The failed check brings no wrong turn, as the {w.party} is on its last step to {name}, which it "
    "cannot fail to find."
)


def navigation_check(event: NavigationChecked, words: Words) -> Markup:
    if isinstance(event, SecondNavigationChecked):
        sentence = 'The {w.party} crosses its own {w.trail}. <span class="say">“{w.hint}”</span>'
        if not event.passed:
            sentence += " The Navigator <b>fails</b> a second check."
        elif event.check:
            sentence += " The Navigator <b>passes</b> a second check."
    elif not event.check:
        sentence = "Nobody stays lost in {terrain}."
    elif event.passed:
        sentence = "The Navigator <b>passes</b> the check for {terrain}."
    else:
        sentence = "The Navigator <b>fails</b> the check for {terrain}."
    return Markup(sentence).format(w=words, terrain=event.terrain.name)


def way_found(how: FoundBy, words: Words) -> Markup:
    return Markup(_FOUND[how]).format(w=words)


def wrong_turn(event: WrongTurnDue, rules: Rules, positions: Positions) -> Markup:
    """The turn and its reason, or else why the failed check brought none."""
    words = words_for(rules.mode)
    if event.no_effect:
        return _no_wrong_turn(event, event.no_effect, words, positions)
    said = [
        Markup("<strong>Wrong turn. {}</strong>").format(wrong_turns.what_happens(event.wrong_turn, rules))
    ]
    hexmap = positions.land.map
    if event.wrong_turn is WrongTurn.FORWARD:
        said.append(escape(wrong_turns.where_it_leads(event.wrong_turn, rules)))
    elif hexmap and event.heading is not None:
        said.append(Markup("It meant to go {}.").format(_COMPASS[hexmap.layout.compass(event.heading)]))
    # A hazard that is the reason has just had a sentence of its own.
    if event.cause is None or isinstance(event.cause, Cause):
        reason = event.cause.text if event.cause else words.no_cause
        said.append(Markup('<span class="say">“{}”</span>').format(reason))
    return Markup(" ").join(said)


def _no_wrong_turn(event: WrongTurnDue, why: NoEffectReason, words: Words, positions: Positions) -> Markup:
    ahead = event.at if event.heading is None else event.at.neighbour(event.heading)
    sentence = _NO_WRONG_TURN[why]
    if why is NoEffectReason.NOBODY_GETS_LOST and positions.ground.way(event.at, ahead) is Way.PORT:
        sentence = _NO_WRONG_TURN_AT_A_STOP
    return Markup(sentence).format(w=words, name=positions.name(ahead), terrain=positions.terrain(ahead))

"""How to run a lost party on hexes, in the steps that one of the next days can need."""

from collections.abc import Collection
from typing import NamedTuple

from markupsafe import Markup

from travelkit.kit.almanac.day_rows import RowKind
from travelkit.region.terms import WrongTurn
from travelkit.rendering.days.navigation import DayNavigation


class LostStep(NamedTuple):
    text: Markup
    cases: tuple[Markup, ...] = ()


def lost_steps(day: DayNavigation, turns: Collection[WrongTurn], may_stay_lost: bool) -> list[LostStep]:
    """`turns` are all that the day and its hazards can bring. On a link, the grid gives each result."""
    region, book = day.region, day.book
    moves = set(turns) - {WrongTurn.FORWARD}
    if not region.on_hexes or not (moves or may_stay_lost):
        return []
    say = book.say_each
    turning = (
        "lost-moving",
        moves != {WrongTurn.BACKWARD} and "lost-drawing-again",
        "lost-usual-hours",
        may_stay_lost and "lost-directions-until-the-turn",
    )
    veers = any(not turn.turns_back for turn in moves)
    under_places = (region.land.terrain[id] for id in region.land.with_places if region.land.map)
    at_a_port = any(not terrain.speed_at(pace) for terrain in under_places for pace in region.paces)
    ways_out = (
        say("lost-found-on-a-road"),
        say(book.has.rivers and "lost-found-on-a-river"),
        day.own_trail("lost-found-on-its-trail") if day.own_trail_may_help else None,
        say("lost-found-not-there"),
        say("lost-found-by-asking"),
        say("lost-found-at-dawn"),
    )
    steps = (
        LostStep(say(*turning) if moves else say("lost-directions")),
        LostStep(say("lost-barred", at_a_port and "lost-barred-place", veers and "lost-barred-keeps")),
        LostStep(say("lost-once" if moves else "lost-already", "lost-mistakes", "lost-no-help")),
        LostStep(Markup() if day.own_trail_may_help else day.own_trail("lost-on-its-trail")),
        LostStep(say("lost-found"), tuple(filter(None, ways_out))),
        LostStep(say(day.has(RowKind.WRONG_TURN) and "lost-reason")),
        LostStep(say(bool(moves) and "lost-at-dusk")),
    )
    return [step for step in steps if step.text]

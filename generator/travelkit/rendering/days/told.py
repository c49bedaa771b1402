"""One day of the way that the party is heading, told as a log tells it, with the next days' own cards."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, zip_longest
from typing import NamedTuple

from markupsafe import Markup

from travelkit.kit.next_days.days import ToldDay
from travelkit.procedures.travel.events import Arrived, HexEntered
from travelkit.region.campaign import Progress
from travelkit.region.land import Place
from travelkit.region.model import Region
from travelkit.rendering.timeline import TimelineRow, timeline
from travelkit.routing.part_way import step_hours
from travelkit.routing.resuming import stopped_at
from travelkit.routing.strip import HexStrip
from travelkit.wording.events import EventSentences
from travelkit.words import half_hours, rounded_time, sentences, words_for


class PrintedToldDay(NamedTuple):
    rows: list[tuple[str, Markup]]  # the time is left out where it repeats
    after: Markup


def printed_told_day(region: Region, way: Sequence[ToldDay]) -> PrintedToldDay:
    """The last day of the `way` so far."""
    words, told = words_for(region.rules), way[-1]
    events = [event for each in way for event in each.logged.day.events]
    day, ground = told.logged.day, told.ground
    rows = []
    last, zone = "", ground.zone(day.start)
    in_words = EventSentences(region, ground, in_hours=True, in_play=events)
    timed = timeline(told.logged, in_words, ground, region.rules)
    for row, after in zip_longest(timed, timed[1:]):
        number = None if row.position is None else told.numbers.get(row.position)
        see = words.say(
            "day-see-hazard" if row.hazard else "log-see-card", card=f"#entry-{number}", number=number
        )
        hour, text = row.hour, row.text
        if row.entered and region.land.links and not ground.places(row.entered):
            so_far = day.progress._replace(trail=(row.entered,), toward=None, share_done=Fraction(0))
            # The GM wants the hours done when the next thing happens, not at the edge of a hidden hex.
            later, more = _straight_on(told, row, after)
            if done := _part_way(region, told, so_far, "day-told-hours-done", more):
                hour, text = hour + later, done
        time = words.time(rounded_time(hour))
        event = None if row.position is None else day.events[row.position]
        if isinstance(event, HexEntered | Arrived) and ground.zone(event.at) is not zone:
            zone = ground.zone(event.at)
            text = sentences(text, in_words.in_zone(zone))
        rows.append(
            (
                "" if time == last else time,
                sentences(text, *(row.costs or ()), see if number else None),
            )
        )
        last = time
    arrival = next((event.hour for event in day.events if isinstance(event, Arrived)), None)
    if arrival is None:
        return PrintedToldDay(rows, _part_way(region, told, day.progress, "day-first-part-way"))
    meets_more = any(day.events[position].hour > arrival for position in told.numbers)
    rest = words.say("day-first-rests" if meets_more else "day-first-quiet")
    return PrintedToldDay(
        rows,
        sentences(rest, None if day.food is None else words.say("log-food-at-dusk", days=day.food)),
    )


def _straight_on(told: ToldDay, step: TimelineRow, after: TimelineRow) -> tuple[Fraction, Fraction]:
    """The hours from a step along a link to the next row, by the clock and as on a fair day."""
    day = told.logged.day
    event = day.events[step.position or 0]
    terrain = told.ground.terrain(event.at)
    if not (isinstance(event, HexEntered) and terrain) or event.astray or after.entered:
        return Fraction(0), Fraction(0)
    hours = Fraction(after.hour - step.hour)
    return hours, hours * day.weather.on(terrain.id).speed


def _part_way(region: Region, told: ToldDay, progress: Progress, id: str, more: Fraction | int = 0) -> Markup:
    """What to pencil in. Off a link, the way back to it is taken from the hours done."""
    ground, end = told.ground, progress.trail[-1]
    stopped = stopped_at(region, told.journey, ground, progress)
    hours, toward = stopped.hours_done, stopped.toward
    whole = stopped.at and toward and step_hours(region, stopped.at, toward, ground.pace)
    if not (toward and whole):
        return Markup()
    astray = False
    if isinstance(ground, HexStrip):
        number = ground.stretch_number(end.neighbour(0))
        start, goal = ground.marks[number : number + 2]
        # A step that is begun is wasted unless it is the first of the way on.
        route = (ground.quickest_route(end, progress.next_stop) or [])[: end.steps_to(ground.hex_at(goal))]
        along = ground.speed(ground.hex_at(start), ground.hex_at(start + 1))
        steps = [along / ground.speed(at, to) for at, to in pairwise([end, *route])]
        left = sum(steps) - (progress.share_done * steps[0] if progress.toward in route[:1] else 0)
        hours, astray = whole * (1 - Fraction(left) / (goal - start)) + more, end.q != 0
    if hours <= 0:
        return Markup()
    words, hexmap = words_for(region.rules), region.land.map
    name = toward.name if isinstance(toward, Place) else hexmap and hexmap.layout.label(toward)
    done = words.roughly(half_hours(hours) if isinstance(ground, HexStrip) else hours)
    if done == words.roughly(whole):
        done = words.duration(hours)  # or it would seem to have arrived
    return words.say(
        id,
        astray=astray,
        done=done,
        whole=words.roughly(whole),
        spot=name,
    )

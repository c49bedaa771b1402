"""Holds a printed day against the engine's own account of it."""

from fractions import Fraction
from functools import cache
from itertools import islice, pairwise
from random import Random

from support.day_reader import PrintedDays
from support.days import random_travel
from support.regions import kit_of
from travelkit.dice.keyed import face
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.events import (
    Arrived,
    EncounterChecked,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    NoEffectReason,
    SecondNavigationChecked,
    WrongTurnDue,
)
from travelkit.rendering.documents import PIECES
from travelkit.rendering.pdf.parts import for_paper
from travelkit.rendering.pieces.render import render_piece
from travelkit.rendering.theme import Theme
from travelkit.words import words_for

THEME = Theme()


@cache
def piece_html(region, name, theme=THEME):
    [piece] = [piece for piece in PIECES if piece.name == name]
    return for_paper(render_piece(kit_of(region), theme, piece))


@cache
def printed_days(region, name, theme=THEME):
    return PrintedDays(piece_html(region, name, theme), region.rules.dawn // 60)


def rolls_and_weather(region, first, count):
    return [
        (day.rolls, day.weather)
        for day in islice(calendar_days(region, region.campaign.season, first), count)
    ]


def only(record, kind):
    return [event for event in record.events if type(event) is kind]


def navigation_failed(page, plan, record):
    """Also holds both of the Navigator's checks against the page."""
    region, pace = plan.region, str(plan.journey.pace.name)

    def dice(roll):
        return lambda sides: face(roll, sides) + (region.party.navigator if sides == 20 else 0)

    for event in only(record, SecondNavigationChecked):
        stays_lost = page.stays_lost_on_its_trail(
            str(event.terrain.name), pace, dice(record.rolls.second_navigation)
        )
        assert stays_lost != event.passed
    checks = only(record, NavigationChecked)
    failed = page.navigation_fails([str(e.terrain.name) for e in checks], pace, dice(record.rolls.navigation))
    assert failed == any(not event.passed for event in checks)
    return failed


def assert_wrong_turn_agrees(page, plan, record, failed):
    """Returns whether the day's own wrong turn took effect."""
    printed = page.wrong_turn() if failed else None
    for event in only(record, WrongTurnDue):
        if only(record, HazardStruck) and only(record, HazardStruck)[0].detour:
            return False
        if printed is None:
            assert event.no_effect
            return False
        hour, turn, never_lost = printed
        assert (hour, turn) == (event.hour, event.wrong_turn)
        if event.no_effect in (None, NoEffectReason.NOBODY_GETS_LOST):
            ahead = plan.terrain(event.at.neighbour(event.heading))
            is_port = not ahead.speed_at(plan.journey.pace)
            assert bool(event.no_effect) == (is_port or str(ahead.name) in never_lost)
        if not event.no_effect and plan.region.land.map and (turns := page.turns()):
            after = record.events[record.events.index(event) :]
            found = next((n for n, each in enumerate(after) if type(each).__name__ == "WayFound"), len(after))
            track = [event.at, *(each.at for each in after[:found] if type(each) is HexEntered)]
            for (at, to), side in zip(pairwise(track), turns, strict=False):
                assert to == at.neighbour(event.heading + side)
        return not event.no_effect
    assert printed is None
    return False


def assert_hours_agree(page, plan, record):
    """For each step that is begun and finished today with nothing in between."""
    pace = plan.journey.pace
    for before, event in pairwise(e for e in record.events if type(e) is not EncounterChecked):
        if type(before) is type(event) is HexEntered:
            terrain = plan.terrain(event.at)
            way = plan.step(before.at, before.at.face_to(event.at), record.weather).way
            label = {
                "road": f"Along a {words_for(plan.region.rules).road}",
                "river": "Along a river",
                "port": "To (?:reach a cut-off|land at a named) place",
            }
            printed = page.hours_to_enter(str(terrain.name), str(pace.name), label.get(way))
            assert abs(printed - (event.hour - before.hour)) <= Fraction(1, 120)


def met_on_the_page(page, plan, record, failed):
    """The GM moves a token as the engine did, and reads the page for what happens to it."""
    steps = only(record, HexEntered)
    arrivals = only(record, Arrived)

    def terrain_at(hour):
        if arrivals and hour >= arrivals[0].hour:
            return None
        at = next((step.at for step in reversed(steps) if step.hour <= hour), record.start)
        return str(plan.terrain(at).name)

    timed = {check.key.roll() for check in record.rolls.timed_checks(plan.region.rules)}
    entered = [
        (check.hour, str(check.conditions.terrain.name))
        for check in only(record, EncounterChecked)
        if not check.place and check.key.roll() not in timed
    ]
    places = {str(p.name): step.hour for step in reversed(steps) for p in plan.ground.places(step.at)}
    return page.met(failed, terrain_at, entered, [(hour, name) for name, hour in places.items()])


def met_in_the_engine(record):
    """As (kind, hour, event). A place entered again on the same day is left out: the page has one card."""
    met = [("hazard", event.hour, event) for event in only(record, HazardStruck)]
    visited = set()
    for event in only(record, EncounterChecked):
        if event.encounter and event.place not in visited:
            met.append(("encounter", event.hour, event))
        visited |= {event.place} - {None}
    return sorted(met, key=lambda each: (each[1], each[0]))


def random_days(region, piece, first, count, starts, parties, theme=THEME):
    """Sends parties by random routes and paces, and holds each day's hours and navigation to the page.

    Yields what the page says that the party meets, what it meets in the engine, and the day's wrong turn.
    """
    days = rolls_and_weather(region, first, count)
    pages = printed_days(region, piece, theme).days
    random = Random(1)
    for _ in range(parties):
        skipped = random.randrange(count) if piece == "almanac" else 0
        trip = random_travel(region, random.choice(starts), days[skipped:], random)
        plan, records = trip or (None, ())
        for page, record in zip(pages[skipped:], records, strict=False):
            failed = navigation_failed(page, plan, record)
            turned = assert_wrong_turn_agrees(page, plan, record, failed)
            if region.land.map:
                assert_hours_agree(page, plan, record)
            turn = record.rolls.wrong_turn if turned else None
            yield met_on_the_page(page, plan, record, failed), met_in_the_engine(record), turn

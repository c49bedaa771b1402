"""Holds a printed day against the engine's own account of it."""

import re
from fractions import Fraction
from functools import cache
from itertools import islice, pairwise, repeat
from math import ceil
from random import Random

from support.card_reader import PrintedCard
from support.cards import assert_card_agrees
from support.day_reader import DISASTER, PrintedDays, bearing, turn_in
from support.days import HIGHEST, random_travel
from support.regions import kit_of
from travelkit.dice.keyed import DiceKey, face
from travelkit.kit.rolling import roll_next_days_only
from travelkit.kit.text import hazard_with_rolled_text
from travelkit.procedures.travel.calendar_days import calendar_days
from travelkit.procedures.travel.day_rolls import DayRolls
from travelkit.procedures.travel.events import (
    Arrived,
    EncounterChecked,
    FoundBy,
    HazardStruck,
    HexEntered,
    NavigationChecked,
    NoEffectReason,
    SecondNavigationChecked,
    WayBarred,
    WayFound,
    WrongTurnDue,
)
from travelkit.procedures.travel.journey import travel_through
from travelkit.procedures.travel.party_state import PartyState
from travelkit.region.terms import WrongTurn
from travelkit.region.weather import FAIR
from travelkit.rendering.documents import PIECES
from travelkit.rendering.pdf.parts import for_paper
from travelkit.rendering.pieces.render import render_piece
from travelkit.rendering.theme import Theme

THEME = Theme()
QUIET = DayRolls(
    key=DiceKey("quiet"),
    lingers=HIGHEST,
    navigation=HIGHEST,
    second_navigation=HIGHEST,
    wrong_turn_hour=12,
    wrong_turn=WrongTurn.FORWARD,
    hazard=HIGHEST,
    hazard_hour=12,
)


@cache
def _rendered(region, name):
    [piece] = [piece for piece in PIECES if piece.name == name]
    kit = roll_next_days_only(region) if name == "next" else kit_of(region)
    return render_piece(kit, THEME, piece)


def piece_html(region, name):
    return for_paper(_rendered(region, name))


@cache
def on_a_screen(region):
    """The next days, whose signposts are in words too."""
    return PrintedDays(
        _rendered(region, "next"), Fraction(region.rules.dawn, 60), travel_hours=region.rules.travel_hours
    )


@cache
def printed_days(region, name, *misprint):
    """`misprint` is a pattern in the page, and what to put in its place."""
    html = re.sub(*misprint, piece_html(region, name)) if misprint else piece_html(region, name)
    return PrintedDays(
        html, Fraction(region.rules.dawn, 60), str(region.paces[0].name), region.rules.travel_hours
    )


def is_rounded(printed, hours):
    """Whole and half hours print exactly, and nothing is out by more than a quarter."""
    return abs(printed - hours) <= (Fraction(1, 4) if hours * 2 % 1 else 0)


def is_on_time(printed, hours):
    """Quarter hours print exactly. Any other time is a near half hour, on the same side of every check."""
    if hours * 4 % 1 == 0:
        return printed == hours
    return printed * 2 % 1 == 0 and abs(printed - hours) < Fraction(1, 2) and ceil(printed) == ceil(hours)


def bearing_on(layout, at, to):
    return bearing(complex(*layout.centre(to)) - complex(*layout.centre(at)))


def fair_days(plan, progress):
    """The rest of a journey, with nothing to slow it."""
    party = PartyState.resumed(plan, progress, None)
    return travel_through(plan, repeat((QUIET, FAIR), 60), party=party).days


def steps_of(days, length=12):
    """Each hex entered, with the hours of travel so far."""
    return [
        (it.at, length * number + it.hour) for number, day in enumerate(days) for it in only(day, HexEntered)
    ]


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
    terrains = [str(event.terrain.name) for event in checks]
    failed = page.navigation_fails(terrains, pace, dice(record.rolls.navigation), record.began_lost)
    if failed is None:
        # The page may keep quiet only about a failure that changes nothing. Hazards are compared later.
        assert not page.wrong_turn()
        by_hazard = any(event.detour for event in only(record, HazardStruck))
        assert by_hazard or all(event.no_effect for event in only(record, WrongTurnDue))
    else:
        assert failed == any(not event.passed for event in checks)
    return bool(failed)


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
        if (
            not event.no_effect
            and plan.region.land.map
            and turn not in (WrongTurn.FORWARD, WrongTurn.BACKWARD)
        ):
            layout = plan.region.land.map.layout
            turns = page.turns(bearing_on(layout, event.at, event.at.neighbour(event.heading)))
            after = record.events[record.events.index(event) :]
            found = next((n for n, each in enumerate(after) if type(each) is WayFound), len(after))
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
            printed = page.hours_to_enter(str(terrain.name), str(pace.name), way)
            assert is_rounded(printed, event.hour - before.hour)


def _rests(record, kind, hour, dusk):
    """Whether the party has stopped for the day. Within an hour, the hazard comes before a wrong turn."""
    for event in record.events:
        if event.hour > hour or (
            kind == "hazard" and event.hour == hour and type(event) in (HazardStruck, WrongTurnDue)
        ):
            break
        if (
            type(event) is WayBarred
            or (type(event) is WayFound and event.how is FoundBy.NOT_THERE)
            or (type(event) is WrongTurnDue and event.wrong_turn is WrongTurn.FORWARD and not event.no_effect)
        ):
            return True
    return hour > dusk


def met_on_the_page(page, plan, record, failed):
    """The GM moves a token as the engine did, and reads the page for what happens to it."""
    steps = only(record, HexEntered)
    arrivals = only(record, Arrived)
    dusk = plan.region.rules.travel_hours

    def terrain_at(kind, hour):
        if arrivals and hour >= arrivals[0].hour:
            return None
        at = next((step.at for step in reversed(steps) if step.hour <= hour), record.start)
        is_safe = any(place.safe for place in plan.ground.places(at)) and _rests(record, kind, hour, dusk)
        return None if is_safe else str(plan.terrain(at).name)

    timed = {check.key.roll() for check in record.rolls.timed_checks(plan.region.rules)}
    entered = [
        (check.hour, str(check.conditions.terrain.name))
        for check in only(record, EncounterChecked)
        if not check.place and check.key.roll() not in timed
    ]
    places = {str(p.name): step.hour for step in reversed(steps) for p in plan.ground.places(step.at)}

    def zone_at(hour):
        zone = plan.ground.zone(
            next((step.at for step in reversed(steps) if step.hour <= hour), record.start)
        )
        return zone and str(zone.name)

    marked = page.met(failed, terrain_at, entered, [(hour, name) for name, hour in places.items()], zone_at)

    def is_disaster(id, words):
        # The almanac's mark leads to a list, whose next hazard is not the engine's.
        return DISASTER in words if id.startswith("entry-") else bool(only(record, HazardStruck))

    return [
        (kind, hour, id)
        for kind, hour, id, words in marked
        if kind == "encounter" or not _rests(record, kind, hour, dusk) or is_disaster(id, words)
    ]


def met_in_the_engine(record):
    """As (kind, hour, event). A place entered again on the same day is left out: the page has one card."""
    met = [("hazard", event.hour, event) for event in only(record, HazardStruck)]
    visited = set()
    for event in only(record, EncounterChecked):
        if event.encounter and event.place not in visited:
            met.append(("encounter", event.hour, event))
        visited |= {event.place} - {None}
    return sorted(met, key=lambda each: (each[1], each[0]))


def assert_entry_agrees(region, page, id, event):
    if isinstance(event, HazardStruck):
        rolled, words = hazard_with_rolled_text(region, event.rolled), page.words(id)
        assert str(rolled.hazard.name) in words
        assert not rolled.food or f"It costs {rolled.food} day" in words
        if "It costs no time, as the day’s travel is over." in words:
            assert event.hour == region.rules.travel_hours
            assert "stops for" not in words
        else:
            assert not rolled.hours or f"stops for {rolled.hours} hour" in words
            assert not rolled.hazard.course or turn_in(words) == rolled.wrong_turn
    else:
        card = PrintedCard(page.html(id))
        assert re.findall("[A-Za-z]+", str(event.encounter.name))[-1] in card.head or "[" in str(
            event.encounter.name
        )
        assert_card_agrees(card, event.encounter, event.key, event.conditions, event.night, event.in_camp)


def played_days(region, piece, plan, records, skipped=0, misprint=()):
    """Holds each day's hours and navigation to the page.

    Yields what the page says that the party meets, what it meets in the engine, and the day's wrong turn.
    """
    for page, record in zip(printed_days(region, piece, *misprint).days[skipped:], records, strict=False):
        # The almanac, and a page for players who roll, leave out a row on which nobody could fail.
        if record.began_lost and piece == "next" and not region.rules.players_roll:
            assert page.tells_a_lost_party
        failed = navigation_failed(page, plan, record)
        turned = assert_wrong_turn_agrees(page, plan, record, failed)
        if region.land.map:
            assert_hours_agree(page, plan, record)
        turn = record.rolls.wrong_turn if turned else None
        yield met_on_the_page(page, plan, record, failed), met_in_the_engine(record), turn


def random_days(region, piece, first, count, starts, parties, misprint=()):
    """The same for parties that go by random routes and paces."""
    days = rolls_and_weather(region, first, count)
    random = Random(1)
    for _ in range(parties):
        skipped = random.randrange(count) if piece == "almanac" else 0
        if trip := random_travel(region, random.choice(starts), days[skipped:], random):
            yield from played_days(region, piece, *trip, skipped, misprint)

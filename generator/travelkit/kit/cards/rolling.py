"""Rolls encounter cards: for a log, for a day still to be played, and for the almanac."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from travelkit.dice.keyed import DiceKey
from travelkit.kit.cards.card import (
    Card,
    CardLine,
    CardTime,
    LineTopic,
    OpeningWithClosest,
    card_cases,
    card_lines,
)
from travelkit.kit.cards.play import CardPlay
from travelkit.kit.text import encounter_with_rolled_text, hit_points, number_appearing, roll_each_encounter
from travelkit.procedures.conditions import Conditions
from travelkit.procedures.encounter.brackets import Ending
from travelkit.procedures.encounter.checks import BracketChecks
from travelkit.procedures.encounter.openings import Opening
from travelkit.procedures.picking import unique_in
from travelkit.procedures.text_roller import TextRoller
from travelkit.region.encounters import Encounter, EncounterKind
from travelkit.region.land import Tables
from travelkit.region.limits import DAY, NIGHT, LimitKind, fits
from travelkit.region.terms import OPEN_BRACKETS, Bracket, Stance
from travelkit.region.text import NO_TEXT


def roll_card(
    encounter: Encounter,
    key: DiceKey,
    conditions: Conditions,
    *,
    night: bool = False,
    in_camp: bool = False,
    any_weather: bool = False,
    at_place: bool = False,
    tables: Tables | None = None,
) -> Card:
    """A log's card or, with `any_weather`, an almanac's.

    An almanac's serves in all the region's weather, in camp and on the move, and by night too unless the
    terrain has a table for that. A place's card is met on entering it, so never in camp. `tables` are
    those that it comes from, if they are not the terrain's.
    """
    usual = _play(encounter, key, conditions, night, in_camp)
    if not any_weather:
        return _card(usual, {CardTime(conditions.weather, night): usual})
    region = conditions.region
    day_and_night = at_place or (not night and day_table_serves_at_night(conditions, tables))
    alike: dict[object, CardPlay] = {}
    plays = {}
    for dark in (False, True) if day_and_night else (night,):
        for weather in region.weather.values():
            there = Conditions(region, conditions.terrain, weather)
            effects = (there.sight(dark), there.harder.perception, there.harder.movement)
            if effects not in alike:
                play = _play(encounter, key, there, dark, in_camp=False if at_place else None)
                alike[effects] = replace(play, players_roll=region.rules.players_roll, any_weather=True)
            plays[CardTime(weather, dark)] = alike[effects]
    fitting = {
        time: play
        for time, play in plays.items()
        if fits(
            encounter.only,
            {LimitKind.WEATHER: [time.weather.id], LimitKind.TIME: [NIGHT if time.night else DAY]},
        )
    }
    return _card(usual, fitting or plays, any_weather=True)


def roll_day_card(
    encounter: Encounter, key: DiceKey, conditions: Conditions, *, night: bool = False, at_place: bool = False
) -> Card:
    """A card for a day still to be played: the weather is known, but not whether the party is in camp."""
    usual = _play(encounter, key, conditions, night, in_camp=night)
    in_camp = False if at_place else None
    either = replace(usual, in_camp=in_camp, players_roll=conditions.region.rules.players_roll)
    card = _card(usual, {CardTime(conditions.weather, night): either})
    return replace(card, occasion=(night, at_place and conditions.terrain)) if card.has_running else card


def day_table_serves_at_night(conditions: Conditions, own: Tables | None) -> bool:
    land = conditions.region.land
    tables = own or land.tables_in(conditions.terrain)
    anywhere = [own] if own else land.all_tables_in(conditions.terrain)
    met_by_night = conditions.region.rules.checks_by_night and any(it.night_chance.hits for it in anywhere)
    return met_by_night and not tables.has_night_table


def _play(
    encounter: Encounter, key: DiceKey, conditions: Conditions, night: bool, in_camp: bool | None
) -> CardPlay:
    table = encounter.disposition
    disposition = table.pick(key.at("disposition")) if table else None
    checks = BracketChecks(conditions, encounter)
    return CardPlay(checks, key, disposition, conditions.sight(night), in_camp)


def _card(usual: CardPlay, plays: Mapping[CardTime, CardPlay], any_weather: bool = False) -> Card:
    if not usual.checks.encounter.has_brackets:
        return _card_without_brackets(usual, any_weather)
    region = usual.checks.conditions.region
    roller = TextRoller(region, usual.key)
    disposition = usual.disposition
    encounter = encounter_with_rolled_text(usual.checks.encounter, roller)
    played = [OpeningWithClosest(play.opening, play.closest) for play in plays.values()]
    running = [play for play in plays.values() if play.limits.checks > play.opening.checks_used]
    # Boxes that every opening has used up are left off.
    skipped = min((play.opening.checks_used for play in running), default=0)
    last = max((play.limits.checks for play in running), default=0)
    openings = {time: play.printed_opening(skipped) for time, play in plays.items()}
    slipped_away = all(each.unseen and each.unseen.end is Ending.OUT_OF_SIGHT for each in openings.values())
    has_choice = any(each.needs_playing for each in openings.values())
    players_roll = any(play.players_roll for play in plays.values())
    harder = {time: play.checks.harder.movement for time, play in plays.items()}
    boxes = {play: play.boxes(skipped + 1, last) for play in set(plays.values())}
    sight = {time: play.start for time, play in plays.items()}
    stances = _stances(disposition.stances, played) if disposition and not slipped_away else ()
    return Card(
        name=encounter.name,
        unique=unique_in(region, usual.checks.encounter, usual.key),
        wants=roller.roll(disposition.text, "disposition") if disposition else NO_TEXT,
        told=(card_cases(openings), stances)
        if any_weather
        else _told(next(iter(openings.values())), stances),
        stances=stances,
        own_rolls=tuple(roll_each_encounter(region, usual.key, usual.checks.conditions.terrain).items()),
        openings=card_cases(openings),
        lines=card_lines(encounter, played),
        notes=NO_TEXT if slipped_away else encounter.notes,
        stats=NO_TEXT if slipped_away else encounter.stats,
        hp=() if slipped_away else hit_points(region, usual.checks.encounter, usual.key),
        appearing=number_appearing(usual.checks.encounter, usual.key),
        answers=() if any_weather else tuple(next(iter(plays.values())).answers()),
        boxes=card_cases({time: boxes[play] for time, play in plays.items()}) if running else (),
        harder_running=card_cases(harder) if players_roll and disposition else (),
        sight=card_cases(sight) if has_choice or any_weather else (),
        any_weather=any_weather,
        encounter=encounter,
        usual=usual,
    )


def _card_without_brackets(usual: CardPlay, any_weather: bool) -> Card:
    """It is the same in any weather and at any time, and leaves nothing to play."""
    region, written = usual.checks.conditions.region, usual.checks.encounter
    encounter = encounter_with_rolled_text(written, TextRoller(region, usual.key))
    own_rolls = tuple(roll_each_encounter(region, usual.key, usual.checks.conditions.terrain).items())
    return Card(
        name=encounter.name,
        unique=unique_in(region, written, usual.key),
        own_rolls=() if written.kind is EncounterKind.EVENT else own_rolls,
        lines=(CardLine(Bracket.WITHIN_RANGE, LineTopic.EVENT, encounter.text),) if encounter.text else (),
        notes=encounter.notes,
        stats=encounter.stats,
        hp=hit_points(region, written, usual.key),
        appearing=number_appearing(written, usual.key),
        any_weather=any_weather,
        encounter=encounter,
        usual=usual,
        wants=NO_TEXT,
        told=None,
        stances=(),
        openings=(),
        answers=(),
        boxes=(),
        harder_running=(),
        sight=(),
    )


def _told(opening: Opening, stances: Sequence[tuple[Bracket, Stance]]) -> Hashable:
    """A known day's card says only "already" of their seeing first, and nothing of the checks made unseen."""
    ours, theirs = opening.party_sees, opening.they_see
    if theirs is not None and not opening.targets and (ours is None or theirs < ours):
        theirs = Bracket.HORIZON
    shown = stances if opening.needs_playing and theirs is not Bracket.WITHIN_RANGE else ()
    changes = tuple((at if n else None, stance) for n, (at, stance) in enumerate(shown))
    return replace(opening, they_see=theirs, checks_used=0), changes


def _stances(
    stances: Sequence[Stance], played: Sequence[OpeningWithClosest]
) -> tuple[tuple[Bracket, Stance], ...]:
    """From where both sides can have seen each other, or at Closing if that is never before the end."""
    starts = [
        max(opening.first_sights[0], opening.they_see or Bracket.HORIZON)
        for opening, _ in played
        if opening.first_sights
    ]
    starts += [opening.draw_off_at for opening, _ in played if opening.draw_off_at is not None]
    first = min([*starts, Bracket.CLOSING])
    changes = [(first, stances[first])]
    for bracket in OPEN_BRACKETS[first:]:
        if stances[bracket] is not changes[-1][1]:
            changes.append((bracket, stances[bracket]))
    return tuple(changes)

"""Reads a region in phases: the YAML, its keys and values, what its names refer to, and its routes."""

from dataclasses import dataclass, replace
from pathlib import Path

from travelkit.problems import Problem, Refusal
from travelkit.reading.builtin import built_in
from travelkit.reading.calendar import read_calendar, read_season_dates
from travelkit.reading.campaign import with_campaign
from travelkit.reading.context import ReadingContext
from travelkit.reading.definitions import DefinitionKind
from travelkit.reading.encounters import EncounterReader, HazardReader, check_lone_rows
from travelkit.reading.events import read_events
from travelkit.reading.format.settings import CampaignKeys
from travelkit.reading.idle_keys import remark_on_idle_keys
from travelkit.reading.journeys import check_routes, only_journey, read_journeys
from travelkit.reading.land import read_land
from travelkit.reading.limits import LimitReader
from travelkit.reading.located import Node, quoted, tidy
from travelkit.reading.names import fold
from travelkit.reading.records.records import remark_on_lines
from travelkit.reading.settings import check_hex_checks, read_almanac, read_pace, read_party, read_rules
from travelkit.reading.sources import Source, unreadable
from travelkit.reading.terrain import TerrainReader
from travelkit.reading.text.mentions import MentionResolver
from travelkit.reading.text.parser import ABOUT, NOTES, PUBLIC_LABEL, TextParser, read_pages
from travelkit.reading.weather import WeatherReader
from travelkit.reading.zones import with_zones
from travelkit.region.model import Region
from travelkit.region.terms import Paper, System
from travelkit.words import words_for


@dataclass(frozen=True)
class Overrides:
    """From the command line; each wins over the region's files."""

    seed: str | None = None
    paper: Paper | None = None
    system: System | None = None


NO_OVERRIDES = Overrides()


@dataclass(frozen=True)
class LoadedRegion:
    """A region, with what reading it brought to light."""

    region: Region
    warnings: tuple[Problem, ...]
    remarks: tuple[str, ...]  # what was inferred or skipped, for `check` to print
    inputs: tuple[Path, ...]  # every file read


def read_region(source: Source, overrides: Overrides = NO_OVERRIDES) -> LoadedRegion:
    """Raises a Refusal with every problem of the first phase that has any."""
    return RegionReader(source, overrides).loaded


class RegionReader:
    """Reads a region, and can then give it another `campaign` in a small part of the time."""

    def __init__(self, source: Source, overrides: Overrides = NO_OVERRIDES) -> None:
        try:
            self._context = context = ReadingContext(source.folder, source.files)
            region = _region(source.id, context, overrides)
        except OSError as error:
            raise Refusal(unreadable(error, source.folder)) from None
        context.links.check_headings()
        report = context.report
        report.end_phase()
        self.before_play = replace(region, journeys=region.journeys or (only_journey(region, context),))
        self.campaign_keys = context.document.campaign
        region = with_campaign(self.before_play, self.campaign_keys, context.parser, report)
        check_routes(region, context)
        check_hex_checks(region, context.document, report)
        report.end_phase()
        remark_on_idle_keys(region, context.document, report)
        self.loaded = LoadedRegion(region, report.warnings, report.remarks, context.folder.inputs)

    def with_campaign(self, section: Node) -> Region:
        """Raises a Refusal if the section has mistakes."""
        context = self._context
        report = context.report
        report.start_again()
        keys = CampaignKeys.read(section, report)
        report.end_phase()
        # A parser remembers each text, and would not tell of a mistake in one again.
        parser = TextParser(context.definitions, context.links, context.words, report)
        region = with_campaign(self.before_play, keys, parser, report)
        report.end_phase()
        return region


def _region(id: str, context: ReadingContext, overrides: Overrides) -> Region:
    document = context.document
    report = context.report
    parser = context.parser
    keys = document.region
    check_lone_rows(context)
    rules = read_rules(document, overrides.system, context.language)
    words = words_for(rules)
    usual = built_in(rules.mode, rules.language)
    weather = WeatherReader(context, words, usual.weather)
    encounters = EncounterReader(context, usual.dispositions, words)
    hazards = HazardReader(context, weather)
    encounters.use.limits = hazards.use.limits = LimitReader(context, weather).read
    mentions = MentionResolver(context)
    terrains = TerrainReader(context, usual, weather.causes, encounters.use, hazards.use, mentions)
    pace = read_pace(document, words, report)
    land = read_land(context, terrains, usual.open_terrain, encounters.use, pace, words)
    land = with_zones(land, context, encounters.use, hazards.use)
    seasons = weather.seasons(terrains.ids, set(land.terrain))
    calendar = read_calendar(context)
    season_dates = read_season_dates(document.calendar, calendar, seasons, report)
    region = keys.make(
        Region,
        id=id,
        name=parser.name(keys.name, id, PUBLIC_LABEL),
        rules=rules,
        party=read_party(context, words),
        pace=pace,
        land=land,
        seasons=seasons,
        almanac=read_almanac(context, seasons, calendar, season_dates),
        journeys=(),
        seed=tidy(str(keys.seed if overrides.seed is None else overrides.seed)),
        paper=Paper(overrides.paper or keys.paper),
        about=parser.text(keys.about, ABOUT),
        notes=parser.text(keys.notes, NOTES),
        players_see_terrain=bool(document.map and document.map.players_see == "terrain"),
        encounters=tuple(encounters.defined.values()),
        hazards=tuple(hazards.defined.values()),
        pages=read_pages(context.links, parser, context.folder, report),
        calendar=calendar,
        season_dates=season_dates,
        events=read_events(context, calendar, land),
    )
    return _with_mentions(replace(region, journeys=read_journeys(region, context)), context, mentions)


def _with_mentions(region: Region, context: ReadingContext, mentions: MentionResolver) -> Region:
    region = replace(
        region,
        each_day=mentions.labelled(context.document.rules.each_day),
        each_encounter=mentions.labelled(context.document.rules.each_encounter),
        mentions=mentions.gather(),
    )
    never_met = [it.id for it in context.definitions.unused() if fold(it.id) in context.bestiary.ids]
    remark_on_lines("creatures that no table names", never_met, context.report)
    left_out = set(never_met)
    region = replace(region, encounters=tuple(it for it in region.encounters if it.id not in left_out))
    for unused in (it for it in context.definitions.unused() if it.id not in left_out):
        advice = f"put ${unused.id} in a table, or take it out"
        context.report.warn(
            unused.id.where, f"{quoted(unused.id)} is {unused.kind} that is never used; {advice}"
        )
        if unused.kind is DefinitionKind.TABLE:
            mentions.table(unused)  # for its own mistakes to come out
    mentions.check_they_finish()
    return region

"""Finds what a build would refuse, and writes nothing."""

from collections.abc import Sequence
from pathlib import Path

from travelkit.building.guards import check_ids, read_within_limits
from travelkit.building.options import BuildOptions, Reporter
from travelkit.kit.rolling import roll_kit
from travelkit.problems import Problem, Refusal
from travelkit.reading.sources import Source, find_regions


def check(paths: Sequence[Path], options: BuildOptions, reporter: Reporter) -> None:
    sources = find_regions(paths)
    check_ids(sources)
    problems: list[Problem] = []
    for source in sources:
        try:
            _check(source, options, reporter)
        except Refusal as refusal:
            problems += refusal.problems
    if problems:
        raise Refusal(*problems)


def _check(source: Source, options: BuildOptions, reporter: Reporter) -> None:
    read = read_within_limits(source, options)
    for remark in read.remarks:
        reporter.say(remark)
    for warning in read.warnings:
        reporter.warn(warning)
    roll_kit(read.region)
    reporter.say(f"{source.id} is ready to build.")

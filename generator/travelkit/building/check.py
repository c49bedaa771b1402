"""Reasons to refuse a build, and `travelkit check`, which finds them and writes nothing."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from travelkit import windows
from travelkit.building.options import BuildOptions, Reporter
from travelkit.kit.rolling import estimated_pages, roll_kit
from travelkit.problems import Problem, Refusal
from travelkit.publishing.manifest import is_name
from travelkit.reading.reader import LoadedRegion, read_region
from travelkit.reading.sources import Source, find_regions
from travelkit.region.model import Region

PAGE_LIMIT = 2000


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


def check_ids(sources: Sequence[Source]) -> None:
    """A region's id names its folders in the kit."""
    messages = [
        f'"{source.id}" cannot name a folder in the kit. Rename the region'
        for source in sources
        if not is_name(source.id) or not source.id.isprintable()
    ]
    messages = messages or [
        f'Windows does not allow a folder called "{source.id}", so the kit would not open there. '
        "Rename the region"
        for source in sources
        if not windows.is_allowed_name(source.id)
    ]
    if messages:
        raise Refusal(*map(Problem, messages))


def read_within_limits(source: Source, options: BuildOptions) -> LoadedRegion:
    """Reads a region, and refuses one that is too long to print or, with --strict, has a warning."""
    read = read_region(source, options.overrides)
    if options.strict and read.warnings:
        raise Refusal(*read.warnings)
    if options.pdf:
        _check_pages(read.region)
    return read


def _check_pages(region: Region) -> None:
    if (pages := estimated_pages(region)) > PAGE_LIMIT:
        message = (
            f"{region.id} would print about {pages:,} pages, and the limit is {PAGE_LIMIT:,}. "
            "Ask for fewer runs, days or cards, or build the web pages alone with --no-pdf"
        )
        raise Refusal(Problem(message))


def check_apart(output: Path, source: Source, inputs: Iterable[Path], theme: Path | None) -> None:
    """The output may be a folder of its own inside a region's, as it is when the GM builds from there."""
    themes = [theme] if theme else []
    # Whatever lies in these would be read by the next build.
    read_whole = [source.folder / "pages", *themes]
    clashes = [folder for folder in read_whole if _is_within(output, folder)]
    clashes += [place for place in (*inputs, *themes) if _is_within(place, output)]
    if clashes:
        cause = f"building into {output} would put the kit among its own inputs ({clashes[0]})"
        raise Refusal(Problem(f"{cause}. Name another folder with -o"))


def _is_within(place: Path, folder: Path) -> bool:
    """Asks the file system, which alone knows whether letter case matters."""
    place = place.resolve()
    folder = folder.resolve()
    if not folder.exists():
        return place.is_relative_to(folder)
    return any(step.exists() and windows.is_same_file(step, folder) for step in (place, *place.parents))

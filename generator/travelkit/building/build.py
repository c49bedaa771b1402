"""A build: everything is made in memory first, and only then is the output folder changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from travelkit.building import fingerprints
from travelkit.building.check import check_ids
from travelkit.building.jobs import PieceJob, PrintedPdf, RegionJob, RenderedRegion, ThemeRef
from travelkit.building.options import BuildOptions, Reporter
from travelkit.building.pdfs import RegionPrinter
from travelkit.building.workers import Workers, worker_pool
from travelkit.drawing.maps.tabletop import png_of
from travelkit.problems import Problem, Refusal
from travelkit.publishing.folder import BuiltRegion, OutputFolder, Published
from travelkit.reading.sources import Source, find_regions
from travelkit.rendering.pdf.pango import NoPango
from travelkit.rendering.site.render import render_shared_site


def build(
    paths: Sequence[Path],
    output: Path,
    options: BuildOptions,
    reporter: Reporter,
    parallel: bool = True,
    spare: Workers | None = None,
) -> Published:
    """Builds the regions at `paths` into `output`. Without `parallel`, it starts no other process.

    It can then be lent a `spare` worker, which makes the forecasts meanwhile.
    """
    sources = find_regions(paths)
    check_ids(sources)
    try:
        return _Build(sources, output, options, reporter).run(parallel, spare)
    except NoPango:
        _Build(sources, output, replace(options, pdf=False), reporter).run(parallel=False)
        raise Refusal(
            Problem(f"The web pages are in {output}, and your browser can print them."),
            Problem("PDFs need the Pango library. To fetch it, run this once and then build again:"),
            Problem("    travelkit setup"),
        ) from None


class _Build:
    def __init__(
        self, sources: list[Source], output: Path, options: BuildOptions, reporter: Reporter
    ) -> None:
        self.sources = sources
        self.output = output
        self.options = options
        self.reporter = reporter
        self.folder = OutputFolder(output)
        never_built = {source.id: BuiltRegion(source.id, source.origin) for source in sources}
        self.last = never_built | self.folder.recall(list(never_built))
        self.theme_ref = ThemeRef(options.theme, fingerprints.of_templates(options.theme))
        program = fingerprints.of_program()
        # A recipe is the fingerprint of all that goes into a region, or a PDF, besides its own files.
        self.recipe = fingerprints.fingerprint(
            program, self.theme_ref.fingerprint, repr(options.overrides), str((options.pdf, options.tabletop))
        )
        assets = self.theme_ref.theme.assets
        self.pdf_recipe = fingerprints.fingerprint(program, *assets, *assets.values())
        self.built: list[BuiltRegion] = []
        self.early: dict[str, Callable[[], dict[PieceJob, PrintedPdf]]] = {}  # by region
        self.printers: list[RegionPrinter] = []
        self.pictures: list[tuple[BuiltRegion, str, Callable[[], bytes]]] = []  # each being drawn
        self.warnings: list[Problem] = []
        self.errors: dict[str, Sequence[Problem]] = {}  # by region

    def run(self, parallel: bool, spare: Workers | None = None) -> Published:
        worth_sharing = parallel and (self.options.pdf or len(self.sources) > 1)
        with worker_pool() if worth_sharing else nullcontext(Workers()) as workers:
            self._render_all(workers, spare)
            self._print_all()
            for built, path, wait in () if self.errors else self.pictures:
                built.files[path] = wait()
        for warning in self.warnings:
            self.reporter.warn(warning)
        if errors := dict.fromkeys(chain(*self.errors.values())):
            raise Refusal(*errors)
        published = self.folder.publish(self.built, partial(render_shared_site, theme=self.theme_ref.theme))
        for name in published.dropped:
            self.reporter.say(f"Took {name} out of the kit: it has been renamed or deleted.")
        return published

    def _render_all(self, workers: Workers, spare: Workers | None) -> None:
        """Each region's pieces start printing as soon as it is rendered."""
        self.reporter.expect(len(self.sources))
        jobs = [self._job(source) for source in self.sources]
        waits = [
            partial(job.render, spare.start(job.make_forecasts)) if spare else workers.start(job.render)
            for job in jobs
        ]
        spare_workers = max(0, workers.count - len(jobs)) if self.options.pdf else 0
        self.early = {job.source.id: workers.start(job.print_next_days) for job in jobs[:spare_workers]}
        for source, wait in zip(self.sources, waits, strict=True):
            with self._noting_errors(source.id):
                self._accept(source, wait(), workers)

    def _job(self, source: Source) -> RegionJob:
        last = self.last[source.id].fingerprint
        return RegionJob(source, self.options, self.theme_ref, self.output, self.recipe, last)

    def _accept(self, source: Source, rendered: RenderedRegion, workers: Workers) -> None:
        read, built, front, pages, maps = rendered
        last = self.last[source.id]
        self.warnings += read.warnings
        self.built.append(built or replace(last, origin=source.origin))
        self.reporter.did(f"Rolled {source.id}" if built else f"Kept {source.id}: nothing has changed")
        if built and self.options.pdf and not self.errors:
            early = self.early.get(source.id)
            printer = RegionPrinter(
                workers, self.reporter, self.theme_ref, self.pdf_recipe, read, front, built, last, early
            )
            printer.start_pieces(pages)
            self.printers.append(printer)
        for path, svg in maps.items():
            assert built
            built.printed[path] = fingerprints.fingerprint(self.pdf_recipe, svg)
            if last.printed.get(path) == built.printed[path]:
                built.files[path] = last.files[path]
            else:
                self.pictures.append((built, path, workers.start(partial(png_of, svg))))

    def _print_all(self) -> None:
        for step in (RegionPrinter.start_binding, RegionPrinter.finish):
            for printer in self.printers:
                if not self.errors:
                    with self._noting_errors(printer.built.id):
                        step(printer)
        for printer in self.printers:
            warnings = sorted(printer.warnings, key=str)
            if self.options.strict and warnings:
                self.errors.setdefault(printer.built.id, warnings)
            else:
                self.warnings += warnings

    @contextmanager
    def _noting_errors(self, region: str) -> Iterator[None]:
        """A refusal waits for the other regions to be read, so that all their mistakes are told at once."""
        try:
            yield
        except Refusal as refusal:
            self.errors[region] = refusal.problems

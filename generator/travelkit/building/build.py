"""A build: everything is made in memory first, and only then is the output folder changed."""

import asyncio
import math
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from travelkit.building import fingerprints
from travelkit.building.drafts import draft
from travelkit.building.guards import check_ids
from travelkit.building.options import BuildOptions, Reporter
from travelkit.building.pdfs import PrintRun
from travelkit.building.themes import ThemeRef
from travelkit.building.workers import Workers, worker_pool
from travelkit.problems import Problem, Refusal
from travelkit.publishing.folder import BuiltRegion, OutputFolder, Published
from travelkit.reading.sources import Source, find_regions
from travelkit.rendering.pdf.pango import NoPango, install_line
from travelkit.rendering.site.render import render_shared_site


def build(
    paths: Sequence[Path], output: Path, options: BuildOptions, reporter: Reporter, parallel: bool = True
) -> Published:
    sources = find_regions(paths)
    check_ids(sources)
    try:
        return _Build(sources, output, options, reporter).run(parallel)
    except NoPango:
        _Build(sources, output, replace(options, pdf=False), reporter).run(parallel=False)
        message = (
            f"the web pages are in {output}, but PDFs need the Pango library. Install it and build again:"
        )
        raise Refusal(Problem(message), Problem(f"    {install_line()}")) from None


class _Build:
    def __init__(
        self, sources: list[Source], output: Path, options: BuildOptions, reporter: Reporter
    ) -> None:
        self.sources, self.output, self.options, self.reporter = sources, output, options, reporter
        self.folder = OutputFolder(output)
        self.last = self.folder.recall([source.id for source in sources])
        self.theme_ref = ThemeRef(options.theme, fingerprints.of_templates(options.theme))
        program = fingerprints.of_program()
        self.recipe = fingerprints.fingerprint(
            program, self.theme_ref.fingerprint, repr(options.overrides), str(options.pdf)
        )
        assets = self.theme_ref.theme.assets
        self.pdf_recipe = fingerprints.fingerprint(program, *assets, *assets.values())
        # By region, to be told in a steady order whichever worker finishes first.
        self.warnings: dict[str, list[Problem]] = {source.id: [] for source in sources}
        self.errors: dict[str, list[Problem]] = {source.id: [] for source in sources}

    def run(self, parallel: bool) -> Published:
        worth_sharing = parallel and (self.options.pdf or len(self.sources) > 1)
        with worker_pool() if worth_sharing else nullcontext(Workers()) as workers:
            built = asyncio.run(self._make_all(workers))
        published = self.folder.publish(built, partial(render_shared_site, theme=self.theme_ref.theme))
        for name in published.dropped:
            self.reporter.say(f"Took {name} out of the kit: it has been renamed or deleted.")
        return published

    async def _make_all(self, workers: Workers) -> list[BuiltRegion]:
        self.reporter.expect(len(self.sources))
        made = await asyncio.gather(*(self._make(source, workers) for source in self.sources))
        for warning in chain(*self.warnings.values()):
            self.reporter.warn(warning)
        if errors := dict.fromkeys(chain(*self.errors.values())):
            raise Refusal(*errors)
        return [region for region in made if region]

    async def _make(self, source: Source, workers: Workers) -> BuiltRegion | None:
        """A refusal waits for the other regions, so that all their problems are told at once."""
        try:
            return await self._draft_and_print(source, workers)
        except Refusal as refusal:
            self.errors[source.id] += refusal.problems
            return None

    async def _draft_and_print(self, source: Source, workers: Workers) -> BuiltRegion:
        last = self.last.get(source.id) or BuiltRegion(source.id, source.origin)
        job = partial(draft, source, self.options, self.theme_ref, self.output, self.recipe, last.fingerprint)
        read, built, front = await workers.run(job, math.inf)
        self.warnings[source.id] += read.warnings
        if built is None:
            self.reporter.did(f"Kept {source.id}: nothing has changed")
            return replace(last, origin=source.origin)
        self.reporter.did(f"Rolled {source.id}")
        if self.options.pdf and not any(self.errors.values()):
            run = PrintRun(workers, self.reporter, self.theme_ref, self.pdf_recipe, read, built, last)
            await run.print_all(front)
            problems = self.errors if self.options.strict else self.warnings
            problems[source.id] += sorted(run.warnings, key=str)
        return built

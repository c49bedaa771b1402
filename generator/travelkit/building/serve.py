"""Builds into a temporary folder on every save, and previews the last build that worked."""

import os
import signal
import tempfile
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from watchfiles import DefaultFilter, watch

from travelkit.building.build import build
from travelkit.building.options import BuildOptions, Reporter
from travelkit.building.workers import Workers, worker_pool
from travelkit.problems import Problem, Refusal
from travelkit.publishing.preview import Preview
from travelkit.publishing.server import start_serving


def serve(
    paths: Sequence[Path], options: BuildOptions, reporter: Reporter, port: int, open_browser: bool
) -> None:
    """Runs until it is interrupted."""
    watched = _watched(paths, options.theme)
    # So that the temporary folder goes however the preview is ended.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="travelkit-") as folder,
        worker_pool(beside_threads=True) as spare,
    ):
        preview = Preview(Path(folder))
        url = start_serving(preview.app, port)
        rebuilds = (
            _rebuild(paths, options, reporter, preview, spare) for _ in _saves(watched, preview.folder)
        )
        next(rebuilds)
        reporter.say(f"Previewing at {url} (Ctrl-C stops it)")
        if open_browser:
            webbrowser.open(url)
        for changed in rebuilds:
            if changed:
                reporter.say("Rebuilt.")


def _watched(paths: Sequence[Path], theme: Path | None) -> set[Path]:
    if missing := [path for path in paths if not path.exists()]:
        raise Refusal(*(Problem(f"{path} does not exist") for path in missing))
    # A lone file's folder, because editors save by replacing the file, and it may name tables beside it.
    folders = [path if path.is_dir() else path.parent for path in paths or [Path()]]
    return {folder.resolve() for folder in (*folders, theme) if folder}


def _saves(folders: set[Path], ignored: Path) -> Iterator[None]:
    """Yields at once, and then after each change.

    A watch ends with the folder that it is on, so each change starts a new one.
    """
    working_folder = Path.cwd()
    while True:
        present = _inodes(folders)
        reports = watch(
            *present, watch_filter=DefaultFilter(ignore_paths=[ignored]),
            rust_timeout=100, yield_on_timeout=True, ignore_permission_denied=True,
        )  # fmt: skip
        with closing(reports):
            try:
                # A watch starts with its first report, and a save during the build must not be missed.
                next(reports)
            except FileNotFoundError:
                continue
            with suppress(FileNotFoundError):
                os.chdir(working_folder)  # it too may have been deleted and put back
            yield
            for changes in reports:
                if changes or _inodes(folders) != present:
                    break


def _inodes(folders: set[Path]) -> dict[Path, int]:
    """Of the folders that exist now."""
    inodes = {}
    for folder in folders:
        with suppress(OSError):
            inodes[folder] = folder.stat().st_ino
    return inodes


@dataclass
class _WarningRecorder:
    """A Reporter that passes everything on, and keeps the warnings for the browser."""

    reporter: Reporter
    warnings: list[str] = field(default_factory=list)

    def expect(self, steps: int) -> None:
        self.reporter.expect(steps)

    def did(self, step: str) -> None:
        self.reporter.did(step)

    def say(self, news: str) -> None:
        self.reporter.say(news)

    def warn(self, problem: Problem) -> None:
        self.warnings.append(str(problem))
        self.reporter.warn(problem)


def _rebuild(
    paths: Sequence[Path], options: BuildOptions, reporter: Reporter, preview: Preview, spare: Workers
) -> bool:
    """Builds into the preview's folder, and says whether there is anything new to see."""
    recorder = _WarningRecorder(reporter)
    try:
        published = build(paths, preview.folder, options, recorder, parallel=False, spare=spare)
    except (Refusal, OSError) as error:
        # An editor that is saving can make a file vanish for a moment.
        problems = error.problems if isinstance(error, Refusal) else [Problem(str(error))]
        preview.problems = [str(problem) for problem in problems]
        for problem in problems:
            reporter.warn(problem)
        return False
    if published.changed:
        preview.reload()
    mended = bool(preview.problems)
    preview.problems = ()
    preview.warnings = recorder.warnings
    return published.changed or mended

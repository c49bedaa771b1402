"""Builds into a temporary folder on every save, and previews the last build that worked."""

import signal
import tempfile
import threading
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from watchfiles import DefaultFilter, watch

from travelkit.building.build import build
from travelkit.building.options import BuildOptions, Reporter
from travelkit.problems import Problem, Refusal
from travelkit.publishing.preview import Preview


def serve(
    paths: Sequence[Path], options: BuildOptions, reporter: Reporter, port: int, open_browser: bool
) -> None:
    watched = _watched(paths, options.theme)
    # So that the temporary folder goes however the preview is ended.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="travelkit-") as folder,
        _serving(Path(folder), port) as preview,
    ):
        saves = watch(
            *watched, watch_filter=DefaultFilter(ignore_paths=[preview.folder]),
            rust_timeout=200, yield_on_timeout=True, ignore_permission_denied=True,
        )  # fmt: skip
        # The watch starts with its first, empty, report: a save during the first build must not be missed.
        next(saves)
        _rebuild(paths, options, reporter, preview)
        reporter.say(f"Previewing at {preview.url} (Ctrl-C stops it)")
        if open_browser:
            webbrowser.open(preview.url)
        for changes in saves:
            if changes and _rebuild(paths, options, reporter, preview):
                reporter.say("Rebuilt.")


def _watched(paths: Sequence[Path], theme: Path | None) -> set[Path]:
    if missing := [path for path in paths if not path.exists()]:
        raise Refusal(*(Problem(f"{path} does not exist") for path in missing))
    # A lone file's folder, because editors save by replacing the file, and it may name tables beside it.
    folders = [path if path.is_dir() else path.parent for path in paths or [Path()]]
    return {folder.resolve() for folder in (*folders, theme) if folder}


@contextmanager
def _serving(folder: Path, port: int) -> Iterator[Preview]:
    try:
        preview = Preview(folder, port)
    except OSError as error:
        raise Refusal(
            Problem(f"cannot use port {port}: {error.strerror}. Choose another with --port")
        ) from None
    with preview:
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        try:
            yield preview
        finally:
            preview.shutdown()


def _rebuild(paths: Sequence[Path], options: BuildOptions, reporter: Reporter, preview: Preview) -> bool:
    """Whether there is anything new to see."""
    try:
        published = build(paths, preview.folder, options, reporter, parallel=False)
    except (Refusal, OSError) as error:
        # An editor that is saving can make a file vanish for a moment.
        problems = error.problems if isinstance(error, Refusal) else [Problem(str(error))]
        preview.problems = [str(problem) for problem in problems]
        for problem in problems:
            reporter.warn(problem)
        return False
    if published.changed:
        preview.reload()
    mended, preview.problems = bool(preview.problems), ()
    return published.changed or mended

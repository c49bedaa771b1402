"""Runs a command in the tests' own process, where the catalogue, templates and fonts are already loaded."""

import atexit
import io
import pickle
from contextlib import chdir, nullcontext, redirect_stderr, redirect_stdout
from functools import lru_cache
from subprocess import CompletedProcess

import pytest

from travelkit.building import build, jobs
from travelkit.building.jobs import PieceJob
from travelkit.building.workers import Workers
from travelkit.cli import app

# A job holds all that its PDF is made from, and many tests build the same small region.
_print_once = lru_cache(maxsize=64)(PieceJob.print)
# WeasyPrint cannot delete its copies of the fonts once Python has begun to shut down.
atexit.register(jobs._renderer.cache_clear)


def _sent(thing):
    return pickle.loads(pickle.dumps(thing))


class _NoWorkers(Workers):
    """Does each job itself, but passes it and its outcome as it would to another process."""

    def start(self, job):
        job = super().start(_sent(job))

        def wait():
            try:
                return _sent(job())
            except Exception as error:
                raise _sent(error) from error

        return wait


def run_here(arguments, cwd):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", errors) for errors in ("strict", "backslashreplace"))
    with (
        pytest.MonkeyPatch.context() as patch,
        chdir(cwd),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        patch.setattr(build, "worker_pool", lambda: nullcontext(_NoWorkers()))
        patch.setattr(PieceJob, "print", _print_once)
        app(arguments, prog_name="travelkit")
    return CompletedProcess(arguments, ended.value.code or 0, _written(out), _written(err))


def _written(stream):
    stream.seek(0)
    return stream.read()

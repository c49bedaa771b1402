"""Shares the work between processes."""

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from travelkit.problems import Problem, Refusal

T = TypeVar("T")
# Each holds its own copy of WeasyPrint, and a kit has only so many documents.
_MOST = 8


def _with_room_to_recurse(job: Callable[[], T]) -> T:
    """Python keeps its calls in small blocks, and asks the system for one whenever a call crosses an edge.

    Layout does that all the time. One large frame gets a large block, and the job's calls use the rest of it.
    """
    return job()


_with_room_to_recurse.__code__ = _with_room_to_recurse.__code__.replace(co_stacksize=2**15)


class Workers:
    """Jobs are taken in the order they are started. With no pool, each is done when it is waited for."""

    def __init__(self, pool: ProcessPoolExecutor | None = None, count: int = 0) -> None:
        self._pool = pool
        self.count = count
        self.started: list[Future[Any]] = []

    def start(self, job: Callable[[], T]) -> Callable[[], T]:
        """Returns a function that waits for the job and gives its result. With no pool, call that once."""
        if self._pool is None:
            return partial(_with_room_to_recurse, job)
        future = self._pool.submit(_with_room_to_recurse, job)
        self.started = [*(it for it in self.started if not it.done()), future]
        return future.result


@contextmanager
def worker_pool(beside_threads: bool = False) -> Iterator[Workers]:
    """One worker for each core. A program that has threads running gets just one, started afresh."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    count = 1 if beside_threads else min(cores, _MOST)
    # A fork starts with everything already imported, but only Linux can be trusted with one.
    context = multiprocessing.get_context(
        "fork" if sys.platform == "linux" and not beside_threads else "spawn"
    )
    others = set(multiprocessing.active_children())
    # On Windows, WeasyPrint loses a font whose path is not ASCII, and the usual folder has the user's name.
    parent = None if tempfile.gettempdir().isascii() else os.environ.get("PROGRAMDATA")
    with (
        tempfile.TemporaryDirectory(prefix="travelkit-", dir=parent, ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(count, context, _start_work, (scratch,)) as pool,
    ):
        try:
            # The first job forks them all, which is only safe before the progress bar starts its thread.
            pool.submit(os.getpid)
            workers = Workers(pool, count)
            yield workers
            # A worker that is ended while it hands back a result would leave the pool waiting for the rest.
            wait(workers.started)
        except BrokenProcessPool:
            message = "part of the build was stopped from outside, perhaps for want of memory"
            raise Refusal(Problem(message)) from None
        finally:
            # A worker has nothing to save, and taking WeasyPrint apart at exit is slow and noisy.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            if sys.version_info < (3, 11, 5):
                # The pool would wait for ever to finish sending a large job to workers that have ended.
                pool._call_queue._reader.close()  # type: ignore[attr-defined]


def _start_work(scratch: str) -> None:
    # Ctrl-C reaches every process; the build answers for all of them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # WeasyPrint copies the fonts to a temporary folder, which a worker never lives to delete.
    tempfile.tempdir = scratch
    gc.freeze()
    threading.Thread(target=_end_with_the_build, args=(scratch,), daemon=True).start()


def _end_with_the_build(scratch: str) -> None:
    """A build that is killed cannot dismiss its workers."""
    if build := multiprocessing.parent_process():
        build.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)

"""Shares the work between processes, the longest jobs first."""

import asyncio
import atexit
import gc
import heapq
import itertools
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

from travelkit.problems import Problem, Refusal

T = TypeVar("T")
# Each holds its own copy of WeasyPrint, and a kit has only so many documents.
_MOST = 8


class Workers:
    """With no pool, each job is done on the spot."""

    def __init__(self, pool: ProcessPoolExecutor | None = None, count: int = 1) -> None:
        self._pool = pool
        self._idle = count
        self._waiting: list[tuple[float, int, asyncio.Event]] = []
        self._arrivals = itertools.count()

    async def run(self, job: Callable[[], T], priority: float) -> T:
        if self._pool is None:
            return job()
        loop, turn = asyncio.get_running_loop(), asyncio.Event()
        heapq.heappush(self._waiting, (-priority, next(self._arrivals), turn))
        # Not at once, so that jobs which arrive together are ranked together.
        loop.call_soon(self._hand_out)
        await turn.wait()
        try:
            return await loop.run_in_executor(self._pool, job)
        except BrokenProcessPool:
            raise Refusal(
                Problem("part of the build was stopped from outside, perhaps for want of memory")
            ) from None
        finally:
            self._idle += 1
            self._hand_out()

    def _hand_out(self) -> None:
        while self._idle and self._waiting:
            self._idle -= 1
            heapq.heappop(self._waiting)[2].set()


@contextmanager
def worker_pool() -> Iterator[Workers]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    count = min(cores, _MOST)
    # A fork starts with everything already imported, but only Linux can be trusted with one.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    with (
        tempfile.TemporaryDirectory(prefix="travelkit-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(count, context, _start_work, (scratch,)) as pool,
    ):
        try:
            # The first job forks them all, which is only safe before the progress bar starts its thread.
            pool.submit(os.getpid)
            yield Workers(pool, count)
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _start_work(scratch: str) -> None:
    # Ctrl-C reaches every process; the build answers for all of them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # WeasyPrint copies the fonts to a temporary folder, which a worker never lives to delete.
    tempfile.tempdir = scratch
    # A worker has nothing to save, and taking WeasyPrint apart at exit is slow and noisy.
    atexit.register(os._exit, 0)
    gc.freeze()
    threading.Thread(target=_end_with_the_build, args=(scratch,), daemon=True).start()


def _end_with_the_build(scratch: str) -> None:
    """A build that is killed cannot dismiss its workers."""
    if build := multiprocessing.parent_process():
        build.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)

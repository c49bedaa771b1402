import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from support.commands import write
from travelkit.building.fingerprints import of_inputs
from travelkit.building.workers import Workers, worker_pool
from travelkit.problems import Refusal


def test_the_longest_jobs_go_first():
    order = []

    async def run_all(workers):
        await asyncio.gather(*(workers.run(partial(order.append, size), size) for size in (2, 9, 1, 5)))

    with ThreadPoolExecutor(1) as pool:
        asyncio.run(run_all(Workers(pool, 1)))
    assert order == [9, 5, 2, 1]


def test_a_worker_that_dies_ends_the_build_plainly():
    with pytest.raises(Refusal, match="memory"), worker_pool() as workers:
        asyncio.run(workers.run(partial(os._exit, 9), 1))


def test_inputs_are_known_by_name_and_contents_and_not_by_folder_or_date(tmp_path):
    def mark(folder, files):
        write(tmp_path / folder, files)
        return of_inputs((tmp_path / folder).iterdir(), tmp_path / folder, time.time() + 1)

    first = mark("first", {"a.md": "one"})
    assert first == mark("same", {"a.md": "one"})
    assert first != mark("edited", {"a.md": "two"})
    assert first != mark("renamed", {"b.md": "one"})


def test_a_file_saved_while_it_was_being_read_has_no_fingerprint(tmp_path):
    write(tmp_path, {"region.yaml": "saved just now"})
    assert of_inputs([tmp_path / "region.yaml"], tmp_path, read_at=time.time() - 60) is None

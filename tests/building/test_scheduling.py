import os
import time
from functools import partial

import pytest

from support.commands import write
from travelkit.building.fingerprints import of_inputs
from travelkit.building.workers import worker_pool
from travelkit.problems import Refusal


def test_a_worker_that_dies_ends_the_build_plainly():
    with pytest.raises(Refusal, match="memory"), worker_pool() as workers:
        workers.start(partial(os._exit, 9))()


def test_the_build_waits_for_its_jobs_but_not_for_an_optional_one(tmp_path):
    with worker_pool() as workers:
        workers.start((tmp_path / "done").touch)
        workers.start_optional(partial(time.sleep, 3600))
    assert (tmp_path / "done").exists()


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

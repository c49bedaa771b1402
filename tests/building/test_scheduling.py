import os
import subprocess
import sys
import time
from contextlib import nullcontext
from functools import partial
from unittest.mock import Mock

import pytest

from support.commands import TINY, png, write
from travelkit.building import build, pdfs
from travelkit.building.fingerprints import of_inputs
from travelkit.building.jobs import PieceJob, PrintedPdf
from travelkit.building.options import BuildOptions
from travelkit.building.workers import Workers, worker_pool
from travelkit.problems import Refusal
from travelkit.rendering.documents import PdfSize
from travelkit.rendering.pdf.render_log import RenderLog
from travelkit.rendering.pieces.one_file import in_one_file
from travelkit.rendering.theme import Theme

ILLUSTRATED = TINY.replace("wolves", "wolves ![A wolf](wolf.png)") + "    encounter_chance: always\n"


INTERRUPTED = """
import functools, time
from travelkit.building.workers import worker_pool

try:
    with worker_pool() as workers:
        for _ in range(workers.count):
            workers.start(functools.partial(time.sleep, 100))
        workers.start(functools.partial(len, bytes(2_000_000)))
        time.sleep(0.5)
        raise KeyboardInterrupt
except KeyboardInterrupt:
    print("stopped")
"""


def test_ctrl_c_ends_a_build_that_is_still_sending_a_large_job():
    done = subprocess.run([sys.executable, "-c", INTERRUPTED], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("stopped\n", "")


def test_a_worker_that_dies_ends_the_build_plainly():
    with pytest.raises(Refusal, match="memory"), worker_pool() as workers:
        workers.start(partial(os._exit, 9))()


def test_the_build_waits_for_its_jobs(tmp_path):
    with worker_pool() as workers:
        workers.start((tmp_path / "done").touch)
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


@pytest.mark.parametrize("saved_meanwhile", [False, True])
def test_next_days_printed_early_are_used_only_if_they_are_the_right_ones(
    tmp_path, monkeypatch, saved_meanwhile
):
    class TwoWorkers(Workers):
        """The spare one goes first."""

        def start(self, job):
            if getattr(job, "__name__", "") != "print_next_days":
                return job
            early = job()
            if saved_meanwhile:
                write(tmp_path, {"fell/region.yaml": ILLUSTRATED + "campaign:\n  day: 77\n"})
            return lambda: early

    printed = []

    def print_piece(job):
        printed.append(job)
        return PrintedPdf(job.html.encode(), PdfSize(1, 0), RenderLog())

    monkeypatch.setattr(PieceJob, "print", print_piece)
    monkeypatch.setattr(pdfs, "bind_kit", lambda *_: PrintedPdf(b"", PdfSize(1, 0), RenderLog()))
    monkeypatch.setattr(build, "worker_pool", lambda: nullcontext(TwoWorkers(count=2)))
    write(tmp_path, {"fell/region.yaml": ILLUSTRATED, "fell/wolf.png": png("grey")})
    build.build([tmp_path / "fell"], tmp_path / "output", BuildOptions(), Mock())

    folder = tmp_path / "output/gm/fell"
    linked = (folder / "next.pdf").read_text(encoding="utf-8")
    assert "base64" not in linked
    whole = in_one_file(linked, Theme().assets, dict(printed[0].images))
    assert whole == (folder / "next.html").read_text(encoding="utf-8")
    assert printed[0].images
    assert len([job for job in printed if ": The next days</title>" in job.html]) == 1 + saved_meanwhile

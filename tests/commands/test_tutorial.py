"""Follows the tutorial: each `sh` block is run, and each pair of `yaml` blocks is an edit."""

import re
import shlex
from pathlib import Path

from pypdf import PdfReader

from support.commands import travelkit
from travelkit.building.check import check
from travelkit.building.options import BuildOptions
from travelkit.problems import Refusal
from travelkit.terminal import Terminal

DOCS = Path(__file__).parents[2] / "docs"
TUTORIAL = (DOCS / "tutorial.md").read_text(encoding="utf-8")


def run(lines, folder):
    for program, *words in map(shlex.split, lines.splitlines()):
        if program == "cd":
            folder = (folder / words[0]).resolve()
        else:
            assert program == "travelkit"
            assert "warning" not in travelkit(*words, cwd=folder).stderr
    return folder


def edit(file, old, new):
    """Returns whether the region can then be built."""
    text = file.read_text(encoding="utf-8")
    assert text.count(f"\n{old}") == 1, old
    file.write_text(text.replace(f"\n{old}", f"\n{new}"), encoding="utf-8")
    try:
        check([file], BuildOptions(), Terminal(quiet=True))
    except Refusal:
        return False
    return True


def test_the_tutorial_leads_to_a_printed_kit(tmp_path):
    folder, saves = tmp_path, []
    blocks = iter(re.findall(r"^```(sh|yaml)\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL))
    for kind, block in blocks:
        if kind == "sh":
            folder = run(block, folder)
        else:
            saves.append(edit(folder / "region.yaml", block, next(blocks)[1]))
    # The one mistake is the one it means the reader to make.
    assert saves == [True, True, True, False, True, True, True]

    vale = tmp_path / "harrow-vale"
    kit, handouts = (
        " ".join(word for page in PdfReader(vale / path).pages for word in page.extract_text().split())
        for path in re.findall(r"`(output/\S+\.pdf)`", TUTORIAL)
    )
    assert all(words in kit for words in ("pilgrims", "Beacon wreckers", "eel catchers", "Drowned Shrine"))
    assert "Appleby" in handouts
    assert "Shrine" not in handouts

"""Follows the tutorial: each `sh` block is run, each pair of `yaml` blocks is an edit, and play is played."""

import re
import shlex
from pathlib import Path

from benchmark.play import running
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


def follow(steps, folder):
    """Returns the folder that the reader ends in, and whether each edit left a region that can be built."""
    saves = []
    blocks = iter(re.findall(r"^```(sh|yaml)\n(.*?)^```", steps, re.MULTILINE | re.DOTALL))
    for kind, block in blocks:
        if kind == "sh":
            folder = run(block, folder)
        else:
            saves.append(edit(folder / "region.yaml", block, next(blocks)[1]))
    return folder, saves


def play(steps, folder):
    """Does what the steps say in the browser, by the names that they give the fields and buttons."""
    record, save, print_days, end = re.findall(r"[Cc]lick \*\*(.*?)\*\*", steps)
    with running("play", cwd=folder) as player:
        player.click("", "/")
        player.click("", *player.find(rf'href="([^"]*)"[^>]*>{record}<'))
        typed = {}
        for label, text in re.findall(r"(?m)^\| (\w+) \| `(.*)` \|$", steps):
            [id] = player.find(rf'<label for="([^"]*)">{label}<')
            [name] = player.find(rf'id="{id}" name="([^"]*)"')
            typed[name] = text
        assert f">{save}<" in player.page
        player.save("", "/record", **typed)
        assert all(words in player.page for words in ("0503", "4 days of food", print_days))
        assert player.say("", add=player.find('data-spot="(shrine)"')[0])
        assert f">{end}<" in player.page
        player.save("", "/end")


def printed(folder):
    """The words of each PDF that the tutorial says to print."""
    return [
        " ".join(word for page in PdfReader(folder / path).pages for word in page.extract_text().split())
        for path in re.findall(r"`(output/\S+\.pdf)`", TUTORIAL)
    ]


def test_the_tutorial_leads_to_a_first_game_and_a_second(tmp_path):
    first_game, second_game = re.split(r"(?m)^## \d\. The second game$", TUTORIAL)
    vale, saves = follow(first_game, tmp_path)
    # The one mistake is the one it means the reader to make.
    assert saves == [True, True, True, False, True, True, True]
    next_days, handouts, kit = printed(vale)
    assert all(words in next_days for words in ("Days 1 to 4", "is at Appleby", "After the game"))
    assert all(words in kit for words in ("pilgrims", "Beacon wreckers", "eel catchers", "Drowned Shrine"))
    assert "Appleby" in handouts
    assert "Shrine" not in handouts

    on_screen, afterwards = second_game.split("```sh\ntravelkit play --open\n```")[1].split("Ctrl-C")
    play(on_screen, vale)
    assert "## Day 4" in (vale / "campaign-journal.md").read_text(encoding="utf-8")
    follow(afterwards, vale)
    next_days, handouts, kit = printed(vale)
    assert all(words in next_days for words in ("Days 5 to 8", "run travelkit play and type it"))
    assert "Add to the list that is there" in next_days
    assert "Poachers dressed as foresters" not in next_days
    assert "The Drowned Shrine" in handouts
    assert "The bell still rings" not in handouts

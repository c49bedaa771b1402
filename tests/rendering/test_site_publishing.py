"""The recipes in docs/publishing.md, with a local repository standing in for GitHub."""

import os
import shlex
import subprocess

import yaml

from support.commands import travelkit, write
from support.sites import FILES, code_blocks

_AUTHOR = {"NAME": "GM", "EMAIL": "gm@example.org"}
GIT = {f"GIT_{who}_{what}": value for who in ("AUTHOR", "COMMITTER") for what, value in _AUTHOR.items()}


def follow(recipe, folder):
    env = os.environ | GIT | {"GIT_CONFIG_GLOBAL": os.devnull}
    for line in recipe.replace("https://github.com/YOU/REPOSITORY.git", "github.git").splitlines():
        program, *arguments = shlex.split(line)
        if program == "travelkit":
            travelkit(*arguments, "--no-pdf", cwd=folder)
        else:
            said = subprocess.check_output([program, *arguments], cwd=folder, env=env, text=True)
    return said


def test_the_git_recipe_publishes_the_players_folder_and_nothing_else(tmp_path):
    once, each_time = code_blocks("publishing.md", "sh")
    write(tmp_path / "my-region", FILES | {"pages/players/old.md": "# Old news\n\nSoon gone.\n"})
    follow(f"git init --bare github.git\n{once}{each_time}", tmp_path)
    (tmp_path / "my-region/pages/players/old.md").unlink()
    published = follow(f"{each_time}git --git-dir=github.git ls-tree -r --name-only main", tmp_path).split()
    players = tmp_path / "output/players"
    assert set(published) == {f.relative_to(players).as_posix() for f in players.rglob("*") if f.is_file()}
    assert "my-region/pages/tides.html" in published
    assert "my-region/pages/old.html" not in published


def test_the_workflow_uploads_only_the_players_folder():
    (workflow,) = code_blocks("publishing.md", "yaml")
    steps = yaml.safe_load(workflow)["jobs"]["publish"]["steps"]
    assert [step["with"]["path"] for step in steps if "with" in step] == ["output/players"]

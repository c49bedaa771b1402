"""run.py, with the programs it starts stood in for. CI runs it for real."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="stands in for exec")


ROOT = Path(__file__).parents[2]
PROJECT = '[project]\ndependencies = ["quill"]\noptional-dependencies.test = ["blotter"]\n'


class Launched(Exception):
    pass


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a copy of run.py, and returns each command it started."""
    shutil.copy(ROOT / "run.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    main = runpy.run_path(str(tmp_path / "run.py"))["main"]
    monkeypatch.chdir(tmp_path.parent)
    monkeypatch.setenv("PYTHONPATH", "")

    def run(*arguments, online=True):
        started = []

        def call(command, **_):
            started.append(" ".join(command[1:]))
            if "venv" in command:
                shutil.rmtree(tmp_path / ".venv", ignore_errors=True)
                (tmp_path / ".venv/bin").mkdir(parents=True)
                (tmp_path / ".venv/bin/python").touch()
            return int(bool({"install", "setup"} & set(command)) and not online)

        def execv(_, command):
            call(command)
            raise Launched

        monkeypatch.setattr(subprocess, "call", call)
        monkeypatch.setattr(os, "execv", execv)
        with pytest.raises(Launched):
            main(list(arguments))
        return started

    return run


def test_it_sets_up_once_and_passes_commands_on_from_the_callers_folder(run, tmp_path):
    assert len(run("build")) == 4
    assert run("check", "my region", online=False) == ["-P -m travelkit check my region"]
    assert Path.cwd() == tmp_path.parent
    assert run("test", "-x")[-1] == "-P -m pytest -n auto --dist worksteal -x"
    assert Path.cwd() == tmp_path


def test_it_sets_up_again_after_a_change_or_a_set_up_that_did_not_finish(run, tmp_path):
    run("schema")
    (tmp_path / "pyproject.toml").write_text(PROJECT + "# changed")
    with pytest.raises(SystemExit, match="the lines above say why"):
        run("schema", online=False)
    assert "venv" in run("schema")[0]
    assert len(run("schema")) == 1


def test_the_test_packages_are_installed_only_for_the_tests(run):
    assert not any("blotter" in command for command in run("build"))
    assert run("test")[0].endswith(" blotter")
    assert len(run("test", online=False)) == 1


def test_it_installs_only_the_libraries(run):
    assert run("schema")[1] == "-P -m pip install -q --disable-pip-version-check quill"


def test_it_runs_from_a_folder_with_accents_with_no_pth_file_and_so_do_its_children(tmp_path):
    home = tmp_path / "Álvaro y José"
    shutil.copytree(ROOT / "generator", home / "generator", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, home)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / ".venv"], check=True)
    launcher = runpy.run_path(str(home / "run.py"))
    launcher["READY"].write_bytes(os.fsencode(home) + b"\n" + launcher["PROJECT"].read_bytes())
    # Python reads no .pth file in a folder that is on PYTHONPATH.
    env = os.environ | {"PYTHONPATH": sysconfig.get_path("purelib")}
    (home / "generator/travelkit/__init__.py").write_text('print("this copy")\n__version__ = "7.7"')

    def said(argument):
        command = [sys.executable, home / "run.py", argument]
        return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout

    assert said("--version") == "this copy\ntravelkit 7.7\n"
    assert "has the Pango library" in said("setup")  # which it learns from a process of its own


def test_it_fetches_pango_for_pdfs_until_that_works_and_builds_either_way(run):
    set_up = "-P -m travelkit setup"
    build = "-P -m travelkit build"
    assert set_up not in run("build", "--no-pdf")
    assert run("build", online=False) == [set_up, build]
    assert run("build") == [set_up, build]
    assert run("build") == [build]


def test_it_passes_play_on_with_pango_fetched_for_printing(run):
    assert run("play", "vale", "--open")[-2:] == ["-P -m travelkit setup", "-P -m travelkit play vale --open"]

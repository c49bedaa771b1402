"""`travelkit setup`, with the download stood in for. CI runs it for real."""

import os
import socket
import sys
from pathlib import Path

import pytest

from support.commands import travelkit, write
from travelkit.building import setup
from travelkit.problems import Refusal
from travelkit.rendering.pdf.pango import prefer_libraries_in
from travelkit.terminal import Terminal


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A computer that can print once there is a file called `works` in its copy of Pango."""
    monkeypatch.setattr(setup, "private_pango", lambda: tmp_path / "pango")
    monkeypatch.setattr(setup, "can_print", (tmp_path / "pango/works").exists)
    return tmp_path


def set_up(monkeypatch, fetched, then=None):
    def download(scratch, folder):
        write(scratch, {f"pango/{fetched}": "", "packages/pango.conda": ""})
        assert not folder.exists()
        if then:
            raise then

    monkeypatch.setattr(setup, "_download", download)
    setup.set_up(Terminal())


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")} - {"lock"}


def test_it_says_what_it_downloads_replaces_a_broken_copy_and_does_so_once(cache, monkeypatch, capsys):
    write(cache, {"pango/broken": "", "unfinished/pango/half": ""})
    set_up(monkeypatch, "works")
    assert f"from conda-forge into {cache / 'pango'}" in capsys.readouterr().out
    assert files_in(cache) == {"pango", "pango/works"}
    set_up(monkeypatch, "again")
    assert "conda-forge" not in capsys.readouterr().out
    assert files_in(cache) == {"pango", "pango/works"}


def test_an_interrupted_set_up_leaves_nothing(cache, monkeypatch, capsys):
    with pytest.raises(KeyboardInterrupt):
        set_up(monkeypatch, "works", then=KeyboardInterrupt)
    assert "your browser can print" in capsys.readouterr().err
    assert not files_in(cache)


def test_a_copy_that_does_not_run_is_removed(cache, monkeypatch):
    with pytest.raises(Refusal, match="does not run"):
        set_up(monkeypatch, "broken")
    assert not files_in(cache)


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache with XDG_CACHE_HOME")
def test_offline_it_leaves_nothing_and_says_what_to_do_meanwhile(tmp_path):
    write(tmp_path, {"no-pango/weasyprint.py": "raise OSError('cannot load library')"})
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        env = {"HTTPS_PROXY": proxy, "https_proxy": proxy, "NO_PROXY": "", "no_proxy": ""}
        env["XDG_CACHE_HOME"] = str(tmp_path / "cache")
        env["PYTHONPATH"] = os.pathsep.join([str(tmp_path / "no-pango"), os.environ.get("PYTHONPATH", "")])
        said = travelkit("setup", cwd=tmp_path, env=env, expect=1).stderr
    assert "Check the internet connection" in said
    assert "your browser can print" in said
    assert not files_in(tmp_path / "cache/travelkit")


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("SolverError('No candidates were found')", "no Pango that suits this computer"),
        ("GatewayError('No space left on device')", "for the reason above"),
        ("OSError('Permission denied')", "for the reason above"),
    ],
)
def test_no_other_failure_is_blamed_on_the_internet(cache, monkeypatch, error, advice):
    failing = f"import rattler\nfrom rattler.exceptions import *\ndef solve(*_, **__): raise {error}\n"
    write(cache, {"site/sitecustomize.py": failing + "rattler.solve = solve"})
    monkeypatch.setenv("PYTHONPATH", str(cache / "site"), prepend=os.pathsep)
    with pytest.raises(Refusal) as refused:
        setup.set_up(Terminal())
    said = " ".join(map(str, refused.value.problems))
    assert error.split("'")[1] in said
    assert advice in said
    assert "internet" not in said


@pytest.mark.skipif(os.name != "posix", reason="makes links")
def test_macos_finds_each_of_our_libraries_by_the_name_that_weasyprint_tries_first(tmp_path, monkeypatch):
    # Debian leaves this module out of its Python.
    dyld_find = pytest.importorskip("ctypes.macholib.dyld").dyld_find
    monkeypatch.setattr(os, "environ", {})
    names = ("libgobject-2.0.0", "libharfbuzz-subset.0", "libharfbuzz.0", "libharfbuzz")
    write(tmp_path, {f"lib/{name}.dylib": name for name in names})
    for _ in range(2):
        prefer_libraries_in(tmp_path, "darwin")
    found = [dyld_find(f"lib{name}.dylib") for name in ("gobject-2.0", "harfbuzz-subset", "harfbuzz")]
    assert [Path(path).read_text() for path in found] == [names[0], names[1], names[3]]


def test_windows_and_macos_are_told_where_the_copy_is(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {"PATH": "others"})
    prefer_libraries_in(tmp_path, "win32")
    assert os.environ["PATH"] == f"{tmp_path / 'Library/bin'};others"
    assert os.environ["WEASYPRINT_DLL_DIRECTORIES"] == str(tmp_path / "Library/bin")
    assert os.environ["FONTCONFIG_FILE"] == str(tmp_path / "Library/etc/fonts/fonts.conf")
    prefer_libraries_in(tmp_path, "darwin")
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"] == str(tmp_path / "lib")
    assert os.environ["FONTCONFIG_FILE"] == str(tmp_path / "etc/fonts/fonts.conf")

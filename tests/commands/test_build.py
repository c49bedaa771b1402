import json
import math
import os
import re
import shutil
import signal
import subprocess

import pytest
from pypdf import PdfReader

from support.commands import COMMAND, TINY, travelkit, tree, write
from travelkit.cli import build as build_command
from travelkit.region.rules import Rules
from travelkit.rendering.documents import PIECES
from travelkit.rendering.pdf.book import bookmarks_of
from travelkit.words import words_for

# The tiny region has no Markdown pages.
PRINTED = [piece for piece in PIECES if piece.name not in ("notes", "next")]
BOUND = [piece for piece in PRINTED if piece.is_bound]
posix = pytest.mark.skipif(os.name != "posix", reason="uses signals or resource limits")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    home = write(
        tmp_path_factory.mktemp("printed"), {"content/fell/region.yaml": TINY, "output/.gitkeep": ""}
    )
    travelkit("build", "--strict", cwd=home, apart=True)
    return home


@pytest.fixture
def home(printed, tmp_path):
    """A project with a whole kit already built."""
    return shutil.copytree(printed, tmp_path / "home")


@pytest.fixture
def bare(tmp_path):
    return write(tmp_path, {"content/fell/region.yaml": TINY})


def printed_files(done):
    return {path.rsplit("/")[-1] for path in re.findall(r"Printed (.*)", done.stderr)}


def test_the_kit_has_every_piece_twice(printed):
    pieces = {document.path("fell", suffix) for document in PRINTED for suffix in ("html", "pdf")}
    rest = {
        "index.html",
        "gm/index.html",
        "players/index.html",
        "gm/fell/kit.pdf",
        "gm/fell/kit.json",
        ".gitkeep",
    }
    assert pieces | rest <= tree(printed / "output").keys()


def test_kit_pdf_binds_the_pieces_where_its_contents_say(printed):
    kit = PdfReader(printed / "output/gm/fell/kit.pdf")
    starts = {mark.title: mark.to.page for mark in bookmarks_of(kit) if mark.level == 1}
    front = " ".join(page.extract_text() for page in kit.pages[: starts["GM screen"]])
    assert "Little Fell" in kit.metadata.title
    for piece in BOUND:
        alone = PdfReader(printed / "output" / piece.path("fell", "pdf"))
        title = piece.title_in(words_for(Rules()))
        start = starts[title]
        assert start % 2 == 0
        assert re.search(rf"{title}\W*{piece.letter}1\b", front)
        for number, page in enumerate(alone.pages):
            text = kit.pages[start + number].extract_text()
            assert text == page.extract_text()
            assert f"page {piece.letter}{number + 1}" in text
            assert kit.page_labels[start + number] == f"{piece.letter}{number + 1}"


def test_the_index_starts_with_the_next_days_and_counts_pages_and_sheets(printed):
    html = (printed / "output/index.html").read_text(encoding="utf-8")
    assert re.search(r'href="([^"]*\.pdf)"', html)[1] == "gm/fell/next.pdf"
    rows = [" ".join(re.sub("<.*?>", " ", row).split()) for row in html.split("<tr>")]
    for title, name, sides, turned in [
        ("Little Fell", "next", 2, "portrait"),
        ("GM screen", "screen", 1, "landscape"),
        ("Almanac", "almanac", 2, "portrait"),
        ("Whole kit", "kit", 2, "portrait and landscape"),
    ]:
        pages = len(PdfReader(printed / f"output/gm/fell/{name}.pdf").pages)
        [row] = [row for row in rows if row.startswith(title)]
        assert re.search(rf" {pages} pages? on {math.ceil(pages / sides)} sheets?, {turned} P", row)


def test_between_games_only_the_next_days_are_printed(home):
    write(home, {"content/fell/region.yaml": TINY + "campaign:\n  day: 5\n"})
    assert printed_files(travelkit("build", cwd=home, apart=True)) == {"next.pdf"}


def test_a_nojekyll_file_that_the_gm_made_is_no_obstacle(bare):
    write(bare, {"output/players/.nojekyll": ""})
    travelkit("build", "--no-pdf", cwd=bare)
    travelkit("build", "--no-pdf", "-o", "fresh", cwd=bare)
    assert (bare / "fresh/players/.nojekyll").exists()


def test_a_rebuild_prints_only_what_has_changed(home):
    before = tree(home / "output")
    assert "nothing has changed" in travelkit("build", cwd=home).stderr
    assert tree(home / "output") == before

    (home / "output/gm/fell/screen.pdf").unlink()
    assert printed_files(travelkit("build", cwd=home)) == {"screen.pdf"}
    assert tree(home / "output") == before

    write(home, {"content/fell/region.yaml": TINY.replace("terrain: 1", "terrain: 2")})
    assert printed_files(travelkit("build", cwd=home)) == {"almanac.pdf", "kit.pdf"}


def test_the_bytes_owe_nothing_to_the_folder_the_time_the_workers_or_other_regions(printed, tmp_path):
    write(tmp_path, {"a/fell/region.yaml": TINY, "a/bog/region.yaml": TINY.replace("wolves", "Жабы")})
    # Workers are started as they are on Windows and macOS.
    spawn = "import multiprocessing as m; c = m.get_context('spawn'); m.get_context = lambda _=None: c"
    write(tmp_path, {"site/sitecustomize.py": spawn})
    path = os.pathsep.join([str(tmp_path / "site"), os.environ.get("PYTHONPATH", "")])
    elsewhere = {"TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "99", "PYTHONPATH": path}
    travelkit("build", "a", "-o", "deep/kit", cwd=tmp_path, env=elsewhere)
    for folder in ("gm/fell", "players/fell"):
        assert tree(tmp_path / "deep/kit" / folder) == tree(printed / "output" / folder)


def test_no_stale_file_survives(home):
    travelkit("build", "--no-pdf", cwd=home)
    assert not list(home.rglob("*.pdf"))
    assert (home / "output/gm/fell/kit.json").exists()
    write(home, {"content/fell/region.yaml": TINY.replace("seed: 7", "handouts: false")})
    travelkit("build", "--no-pdf", cwd=home)
    assert not (home / "output/players/fell").exists()
    assert not any(b"Little Fell" in data for data in tree(home / "output/players").values())


def test_building_one_region_keeps_the_others_until_they_are_renamed(home):
    write(home, {"bog.yaml": TINY.replace("Little Fell", "Great Bog")})
    travelkit("build", "bog.yaml", "--no-pdf", cwd=home)
    index = (home / "output/index.html").read_text(encoding="utf-8")
    assert "Great Bog" in index
    assert "gm/fell/kit.pdf" in index

    (home / "content/fell").rename(home / "content/moor")
    assert "Took fell out" in travelkit("build", "--no-pdf", cwd=home).stdout
    assert sorted(path.parent.name for path in home.glob("output/players/*/handouts.html")) == ["bog", "moor"]


def test_mistakes_in_all_regions_are_told_at_once_and_the_last_kit_stays(home):
    before = tree(home / "output")
    write(home, {f"content/{name}/region.yaml": TINY + "regoin: {}\n" for name in ("bog", "moor")})
    done = travelkit("build", "--seed", "8", "-q", cwd=home, expect=1, apart=True)
    assert re.findall(r"(\w+).region.yaml:11:1: ", done.stderr) == ["bog", "moor"]
    assert tree(home / "output") == before


def test_an_annotated_pdf_is_not_lost(home):
    write(home, {"output/gm/fell/map.pdf": "with my notes"})
    before = tree(home / "output")
    assert "map.pdf is in the way" in travelkit("build", "--no-pdf", cwd=home, expect=1).stderr
    assert tree(home / "output") == before


def test_a_pdf_held_open_gets_a_plain_message(home, monkeypatch, capsys):
    def as_on_windows(source, target, move=os.replace):
        if str(source).endswith("tables.pdf"):
            raise PermissionError(13, "The file is being used by another process", str(source))
        move(source, target)

    before = tree(home / "output")
    monkeypatch.setattr(os, "replace", as_on_windows)
    with pytest.raises(SystemExit, match="1"):
        build_command([home / "content"], home / "output", no_pdf=True)
    assert re.search("tables.pdf: .* close it", capsys.readouterr().err)
    assert tree(home / "output") == before


@posix
def test_a_disk_that_takes_no_more_leaves_the_last_kit_whole(home):
    import resource

    before = tree(home / "output")
    done = travelkit(
        "build", "--no-pdf", "--seed", "8", "-q", cwd=home, expect=1, env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
    )  # fmt: skip
    assert "too large" in done.stderr
    assert tree(home / "output") == before


@posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_build_that_is_stopped_leaves_the_last_kit_and_no_workers(home, tmp_path, how):
    before, scratch = tree(home / "output"), tmp_path / "scratch"
    scratch.mkdir()
    with subprocess.Popen(
        [*COMMAND, "build", "--paper", "letter"], cwd=home, env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE, text=True, start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as build:  # fmt: skip
        next(line for line in build.stderr if line.startswith("Printed"))
        # Ctrl-C reaches the workers too.
        (os.killpg if how == "SIGINT" else os.kill)(build.pid, signal.Signals[how])
        # The pipe stays open for as long as any worker lives.
        said = build.communicate(timeout=60)[1]
    assert "Traceback" not in said
    assert how == "SIGKILL" or (build.returncode, said.splitlines()[-1]) == (130, "Stopped.")
    assert tree(home / "output") == before
    assert not list(scratch.iterdir())


def test_two_builds_at_once_leave_one_whole_kit(bare):
    builds = [
        subprocess.Popen([*COMMAND, "build", "-q", "--no-pdf", "--seed", seed], cwd=bare) for seed in "12"
    ]
    assert [build.wait() for build in builds] == [0, 0]
    seed = json.loads((bare / "output/gm/fell/kit.json").read_bytes())["seed"]
    travelkit("build", "--no-pdf", "--seed", seed, "-o", "alone", cwd=bare)
    assert tree(bare / "output") == tree(bare / "alone")


def test_building_inside_a_region_just_works(bare):
    for _ in range(2):
        done = travelkit("build", "--no-pdf", "-q", cwd=bare / "content/fell")
        assert done.stdout + done.stderr == ""
    assert (bare / "content/fell/output/gm/fell/almanac.html").exists()


@pytest.mark.parametrize("output", [".", "content", "content/fell", "content/fell/pages/kit"])
def test_it_never_writes_among_its_inputs(bare, output):
    before = tree(bare)
    assert "among its own inputs" in travelkit("build", "--no-pdf", "-o", output, cwd=bare, expect=1).stderr
    assert tree(bare) == before


def test_an_output_that_cannot_be_a_folder_ends_plainly(bare):
    write(bare, {"taken": "a file"})
    for output in ("taken", "taken/kit"):
        assert "taken" in travelkit("build", "--no-pdf", "-q", "-o", output, cwd=bare, expect=1).stderr


def test_without_pango_the_web_pages_are_still_written(bare):
    absent = "print('-----\\nA BANNER')\nraise OSError(\"cannot load library 'libgobject-2.0-0'\")"
    write(bare, {"no-pango/weasyprint.py": absent})
    path = os.pathsep.join([str(bare / "no-pango"), os.environ.get("PYTHONPATH", "")])
    done = travelkit("build", cwd=bare, env={"PYTHONPATH": path}, expect=1)
    assert done.stderr.splitlines()[-1].strip() == "travelkit setup"
    assert "BANNER" not in done.stdout + done.stderr
    assert (bare / "output/gm/fell/journeys.html").exists()
    assert 'kit.pdf"' not in (bare / "output/index.html").read_text(encoding="utf-8")


def test_a_character_that_no_font_has_is_reported_every_time(home):
    write(home, {"content/fell/region.yaml": TINY.replace("wolves", "wolves \U00013280\U00018b00")})
    assert re.search(r"region.yaml:10:\d+: warning: .*U\+18B00", travelkit("build", cwd=home).stderr)
    assert "U+18B00" in travelkit("build", "--strict", cwd=home, expect=1).stderr


def test_a_drawing_that_cannot_be_printed_fails_the_build(home):
    before = tree(home / "output")
    write(home, {"theme/print/map.html": '<svg width="9" height="9"><path d="M1 1 A 1 1"/></svg>'})
    assert "map.pdf cannot be printed" in travelkit("build", "--theme", "theme", cwd=home, expect=1).stderr
    assert tree(home / "output") == before


def test_a_failure_inside_weasyprint_blames_the_theme(home):
    before = tree(home / "output")
    group = (
        f"<tbody style='break-before: avoid !important'><tr><td style='break-inside: avoid'>{'x<br>' * 40}"
    )
    write(home, {"theme/print/map.html": f"<table>{group * 2}</table>"})
    said = travelkit("build", "--theme", "theme", cwd=home, expect=1).stderr
    assert re.search("map.pdf cannot be printed, because WeasyPrint failed.* The theme in theme is", said)
    assert tree(home / "output") == before


def test_a_mistake_in_a_theme_is_located(bare):
    name = "print/almanac.html"
    for text in ("\n{% if %}", "\n{{ no_such_thing }}", "\n{{ 1 / 0 }}"):
        write(bare, {f"theme/{name}": text})
        done = travelkit("build", "--no-pdf", "--theme", "theme", cwd=bare, expect=1)
        assert f"{name}:2:1: " in done.stderr


def test_an_edited_theme_is_not_mistaken_for_no_change(bare):
    for colour in ("red", "blue"):
        write(bare, {"theme/static/theme.css": f"h1 {{ color: {colour} }}"})
        travelkit("build", "--no-pdf", "--theme", "theme", cwd=bare)
        assert colour in (bare / "output/gm/site.files/theme.css").read_text()

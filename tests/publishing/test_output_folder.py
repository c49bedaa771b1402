import errno
import itertools
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pydantic import BaseModel

from support.commands import tree, write
from travelkit.problems import Refusal
from travelkit.publishing.folder import BuiltRegion, OutputFolder
from travelkit.publishing.manifest import MANIFEST, digest

FIRST = {"gm/@/map.html": b"map 1", "gm/@/map.pdf": b"pdf 1", "players/@/handouts.html": b"handouts 1"}
SECOND = {"gm/@/map.html": b"map 2", "gm/@/pages/lore.html": b"lore 2"}


class Listing(BaseModel):
    name: str


def shared_site(listings):
    names = " ".join(Listing(**listing).name for listing in listings).encode()
    return {"index.html": names, "gm/index.html": names, "gm/site.files/site.css": b"css"}


def publish(out, files, name="vale", home="regions"):
    origin = (out.parent / home / name).resolve()
    origin.mkdir(parents=True, exist_ok=True)
    named = {path.replace("@", name): data for path, data in files.items()}
    return OutputFolder(out).publish([BuiltRegion(name, origin, "mark", {"name": name}, named)], shared_site)


@pytest.fixture
def out(tmp_path):
    publish(tmp_path / "out", FIRST)
    return tmp_path / "out"


def refused(out, *arguments, **options):
    before = tree(out.parent / "out")
    with pytest.raises(Refusal) as refusal:
        publish(out, *arguments, **options)
    assert tree(out.parent / "out") == before
    return str(refusal.value)


def test_a_rebuild_leaves_what_a_first_build_would(out, tmp_path):
    publish(out, SECOND)
    publish(tmp_path / "fresh", SECOND)
    assert tree(out) == tree(tmp_path / "fresh")
    assert not (out / "players").exists()


def test_a_rebuild_of_the_same_kit_touches_nothing(out):
    stamps = {file: file.stat().st_mtime_ns for file in [out / "gm/vale/map.pdf", out / MANIFEST]}
    assert not publish(out, FIRST).changed
    assert stamps == {file: file.stat().st_mtime_ns for file in stamps}


def test_the_users_own_files_stay(out):
    mine = {".gitkeep": b"", "players/CNAME": b"example.org", "players/vale/notes.txt": b"mine"}
    write(out, mine)
    publish(out, SECOND)
    assert mine.items() <= tree(out).items()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("gm/vale/map.html", "has been changed"),
        ("gm/vale/map.pdf", "has been changed"),  # and is now stale
        ("index.html", "has been changed"),
        ("gm/vale/pages/lore.html", "was not written by travelkit"),
        ("gm/vale/pages", "was not written by travelkit"),  # a file where a folder must go
    ],
)
def test_a_file_in_the_way_is_named_and_nothing_changes(out, path, cause):
    write(out, {path: b"my work"})
    assert f"{out / path} is in the way: it {cause}" in refused(out, SECOND)


def test_a_folder_where_a_file_must_go_is_in_the_way(out):
    write(out, {"gm/vale/pages/lore.html/mine.txt": b"mine"})
    assert "lore.html is in the way" in refused(out, SECOND)


def test_a_deleted_file_is_written_again(out):
    before = tree(out)
    (out / "gm/vale/map.pdf").unlink()
    assert OutputFolder(out).recall(["vale"])["vale"].fingerprint == ""
    publish(out, FIRST)
    assert tree(out) == before


def test_building_one_region_keeps_the_others_even_if_edited(out):
    write(out, {"gm/vale/map.pdf": b"annotated"})
    publish(out, FIRST, "coast")
    assert (out / "index.html").read_bytes() == b"coast vale"
    assert (out / "gm/vale/map.pdf").read_bytes() == b"annotated"
    assert (out / "players/vale/handouts.html").exists()


@pytest.mark.parametrize("name", ["dale", "Vale"])
def test_a_renamed_region_takes_its_old_folders_with_it(out, tmp_path, name):
    (tmp_path / "regions/vale").rename(tmp_path / "regions" / name)
    assert publish(out, FIRST, name).dropped == ["vale"]
    publish(tmp_path / "fresh", FIRST, name)
    assert tree(out) == tree(tmp_path / "fresh")


def test_a_missing_region_is_kept_by_a_build_from_somewhere_else(out, tmp_path):
    shutil.rmtree(tmp_path / "regions")
    assert publish(out, FIRST, "coast", home="elsewhere").dropped == []
    assert (out / "players/vale/handouts.html").exists()


def test_deleting_a_regions_gm_folder_takes_it_out(out):
    shutil.rmtree(out / "gm/vale")
    publish(out, FIRST, "coast")
    assert not (out / "players/vale").exists()
    assert (out / "index.html").read_bytes() == b"coast"


@pytest.mark.parametrize("name", ["index.html", "Site.Files", "VALE"])
def test_an_id_cannot_collide_with_ours_or_another(out, name):
    assert f'"{name}"' in refused(out, FIRST, name, home="elsewhere")


@pytest.mark.parametrize(
    "path", ["gm", "gm/vale", "gm/vale/map.html", "players/vale", ".travelkit", MANIFEST]
)
def test_a_link_does_not_lead_the_build_outside(out, tmp_path, path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (out / path).rename(outside / "moved")
    (out / path).symlink_to(outside / "moved")
    before = tree(outside)
    assert f"{out / path} is in the way" in refused(out, SECOND)
    assert tree(outside) == before


def test_the_output_folder_may_itself_be_a_link(out, tmp_path):
    (tmp_path / "link").symlink_to(out)
    publish(tmp_path / "link", SECOND)
    assert (out / "gm/vale/map.html").read_bytes() == b"map 2"


@pytest.mark.parametrize("path", ["../diary.txt", "gm/../../diary.txt", "gm\\..\\..\\diary.txt", "{diary}"])
@pytest.mark.parametrize("record", ["manifest", "journal"])
def test_a_tampered_record_deletes_nothing_outside(out, tmp_path, path, record):
    diary = write(tmp_path, {"diary.txt": b"dear diary"}) / "diary.txt"
    entry = (path.format(diary=diary), digest(b"dear diary"))
    manifest = json.loads((out / MANIFEST).read_text())
    manifest["shared"].update([entry])
    tampered = {MANIFEST: manifest} if record == "manifest" else {".travelkit/change/journal.json": [entry]}
    write(out, {name: json.dumps(value) for name, value in tampered.items()})
    assert "is damaged" in refused(out, SECOND)
    assert diary.read_bytes() == b"dear diary"


def kit_files(out):
    return {path: data for path, data in tree(out).items() if data and "/change/" not in path}


def test_an_earlier_listing_that_no_longer_fits_asks_for_a_whole_build(out):
    (out / MANIFEST).write_text((out / MANIFEST).read_text().replace('"name"', '"title"'))
    assert "the record of vale" in refused(out, FIRST, "coast")
    publish(out, FIRST)
    assert publish(out, FIRST, "coast").changed


def test_it_says_which_folder_to_build_and_which_to_delete(out):
    (out / MANIFEST).write_text((out / MANIFEST).read_text().replace('"name"', '"title"'))
    message = refused(out, FIRST, "coast")
    assert f"add {out.parent / 'regions/vale'} to the build, or delete {out / 'gm/vale'}" in message
    shutil.rmtree(out / "gm/vale")
    assert publish(out, FIRST, "coast").dropped == ["vale"]


def before_each_write(patch, action):
    """Calls `action` before everything that changes the disk, but not from within `action`."""
    busy = []

    def hooked(real):
        def call(*arguments, **options):
            if not busy:
                busy.append(True)
                try:
                    action()
                finally:
                    busy.clear()
            return real(*arguments, **options)

        return call

    for owner, name in [(os, "replace"), (os, "unlink"), (os, "rmdir"), (os, "mkdir"), (Path, "write_bytes")]:
        patch.setattr(owner, name, hooked(getattr(owner, name)))


def states_during(work, out, monkeypatch):
    """Copies of the folder as a kill would leave it, at every point."""
    copies = []
    with monkeypatch.context() as patch:
        before_each_write(patch, lambda: copies.append(shutil.copytree(out, f"{out}-{len(copies)}")))
        work()
    return list(map(Path, copies))


def test_a_build_killed_at_any_point_is_put_right_by_the_next(out, monkeypatch):
    old = tree(out)
    killed = states_during(lambda: publish(out, SECOND), out, monkeypatch)
    new = tree(out)
    assert any(tree(state).get("gm/vale/map.html") == b"map 2" and tree(state) != new for state in killed)
    for state in killed:
        OutputFolder(state).recall([])
        assert tree(state) in (old, new)
        publish(state, SECOND)
        assert tree(state) == new


def test_so_is_one_killed_while_putting_things_right(out, monkeypatch):
    old = tree(out)
    killed = states_during(lambda: publish(out, SECOND), out, monkeypatch)
    worst = [state for state in killed if (state / ".travelkit/change/journal.json").exists()][-1]
    for state in states_during(lambda: OutputFolder(worst).recall([]), worst, monkeypatch):
        OutputFolder(state).recall([])
        assert tree(state) == old


def test_an_edit_made_after_a_kill_is_not_undone(out, monkeypatch):
    killed = states_during(lambda: publish(out, SECOND), out, monkeypatch)
    worst = [state for state in killed if (state / ".travelkit/change/journal.json").exists()][-1]
    write(worst, {"gm/vale/map.html": b"my work"})
    assert "map.html is in the way" in refused(worst, SECOND)
    assert (worst / "gm/vale/map.html").read_bytes() == b"my work"


@pytest.mark.parametrize(
    "error", [OSError(errno.ENOSPC, "full"), PermissionError(13, "open"), KeyboardInterrupt()]
)
def test_a_failure_at_any_point_leaves_one_whole_kit(out, tmp_path, monkeypatch, error):
    publish(tmp_path / "fresh", SECOND)
    kits = [kit_files(out), kit_files(tmp_path / "fresh")]
    for point in itertools.count():
        copy, calls = shutil.copytree(out, tmp_path / f"copy-{point}"), itertools.count()

        def fail(point=point, calls=calls):
            if next(calls) == point:
                raise error

        with monkeypatch.context() as patch:
            before_each_write(patch, fail)
            try:
                publish(copy, SECOND)
            except type(error):
                pass
            else:
                if next(calls) <= point:
                    break
        assert kit_files(copy) in kits
    assert point > 10


def test_builds_at_the_same_time_take_turns(out):
    names = [f"isle-{number}" for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda name: publish(out, FIRST, name), names))
    assert (out / "index.html").read_text().split() == [*names, "vale"]
    assert all(region.fingerprint for region in OutputFolder(out).recall(names).values())


def test_another_region_of_the_same_name_does_not_replace_a_kit(out, tmp_path):
    assert f"another region with the same name, {tmp_path / 'regions/vale'}" in refused(out, SECOND, home="b")
    shutil.rmtree(out / "gm/vale")
    assert publish(out, SECOND, home="b").changed


def test_a_region_that_has_moved_keeps_its_kit(out, tmp_path):
    (tmp_path / "regions").rename(tmp_path / "moved")
    publish(out, SECOND, home="moved")
    assert (out / "gm/vale/map.html").read_bytes() == b"map 2"


@pytest.mark.parametrize(("built", "cloned"), [(b"\n", b"\r\n"), (b"\r\n", b"\n")])
def test_line_endings_that_git_changed_are_no_edit(out, built, cloned):
    publish(out, dict.fromkeys(FIRST, b"one" + built + b"two" + built))
    for path in (*FIRST, MANIFEST):
        file = out / path.replace("@", "vale")
        file.write_bytes(file.read_bytes().replace(built, cloned))
    publish(out, SECOND)
    assert (out / "gm/vale/map.html").read_bytes() == b"map 2"
    assert not (out / "players").exists()

import re

import pytest

from support.commands import travelkit, write
from support.sites import DOCS, FILES, code_blocks, site_of
from travelkit.problems import Refusal
from travelkit.rendering.theme import Theme
from travelkit.resources import STATIC, TEMPLATES

EXTENDS = '{% extends "default/site/base.html" %}\n'


def refusal(folder):
    with pytest.raises(Refusal) as raised:
        site_of(theme=Theme(folder))
    return str(raised.value)


def test_the_manuals_theme_builds(tmp_path):
    manual = (DOCS / "themes.md").read_text(encoding="utf-8")
    theme = dict(re.findall(r"`(my-theme/\S+)`:\n\n```\w+\n(.*?)```", manual, re.DOTALL))
    assert len(theme) == 5
    write(tmp_path, theme)
    write(tmp_path / "my-region", FILES)
    (command,) = code_blocks("themes.md", "sh")
    travelkit(*command.split()[1:], "--no-pdf", cwd=tmp_path)
    players = tmp_path / "output/players"
    page = (players / "my-region/index.html").read_text(encoding="utf-8")
    for words in (
        "The Thursday Table</title>",
        "We meet at seven.",
        "Made with travelkit",
        "Safe roads in Côte",
    ):
        assert words in page
    chases = (players / "chases.html").read_text(encoding="utf-8")
    assert "Remember: Each member rolls Athletics, DC 17" in chases
    assert "Our party has fled for 3 days." in chases
    assert "#1f5c4a" in (players / "site.files/theme.css").read_text()
    assert (players / "site.files/default-site.css").read_bytes() == (STATIC / "site.css").read_bytes()


def test_the_manual_names_real_files():
    paths = re.findall(
        r"`((?:static|site|print)/[\w-]+\.\w+)`", (DOCS / "themes.md").read_text(encoding="utf-8")
    )
    assert len(paths) > 8
    assert [path for path in paths if not (TEMPLATES / path).is_file()] == []


def test_a_region_brings_no_templates(tmp_path):
    planted = dict.fromkeys(
        (
            f"{folder}{file}"
            for folder in ("", "theme/", "templates/")
            for file in ("site/base.html", "static/theme.css")
        ),
        "planted",
    )
    write(tmp_path, FILES | planted)
    travelkit("build", "--no-pdf", cwd=tmp_path)
    built = [file for file in (tmp_path / "output").rglob("*") if file.suffix in (".html", ".css")]
    assert built
    assert not [file for file in built if b"planted" in file.read_bytes()]


@pytest.mark.parametrize(
    ("template", "line", "cause"),
    [
        (EXTENDS + "{% block head %}\n{% if %}{% endblock %}", 3, "Expected an expression"),
        (EXTENDS + "{% block head %}{{ nonsense }}{% endblock %}", 2, "'nonsense' is undefined"),
        (EXTENDS + "{% block head %}{{ 1 | nonsense }}{% endblock %}", 2, "No filter named 'nonsense'"),
        (EXTENDS + "{% block head %}\n\n{{ 1 / 0 }}{% endblock %}", 4, "division by zero"),
        (EXTENDS + "{% block head %}{{ 'x' | amount }}{% endblock %}", 2, "'x'"),
        ('\n{% include "gone.html" %}', 2, "there is no template called gone.html"),
        ('{% extends "site/base.html" %}', 1, 'put "default/" before its name'),
        ("café".encode("cp1252"), 1, "save it as UTF-8"),
    ],
)
def test_a_mistake_in_a_template_is_located(tmp_path, template, line, cause):
    message = refusal(write(tmp_path, {"site/base.html": template}))
    assert message.startswith(f"{tmp_path / 'site/base.html'}:{line}:1: ")
    assert cause in message


def test_a_replacement_that_lacks_what_ours_need_is_refused(tmp_path):
    assert f"does a file in {tmp_path} leave out" in refusal(write(tmp_path, {"site/parts.html": ""}))


def test_a_missing_folder_or_a_misplaced_file_is_refused(tmp_path):
    assert refusal(tmp_path / "gone") == f"there is no theme folder at {tmp_path / 'gone'}"
    message = refusal(write(tmp_path, {"mine.css": "", "chases.html": ""}))
    assert "move it to static/theme.css" in message
    assert "move it to site/chases.html" in message


def test_a_byte_order_mark_and_hidden_files_are_not_published(tmp_path):
    write(
        tmp_path,
        {"site/base.html": "\ufeff" + EXTENDS, "static/.git/config": "", "static/art/crest.png": "x"},
    )
    files = site_of(theme=Theme(tmp_path))
    assert files["players/index.html"].startswith(b"<!doctype html>")
    assert files["players/site.files/art/crest.png"] == b"x"
    assert not [path for path in files if ".git" in path]

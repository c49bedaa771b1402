"""Slips and habits that would otherwise give a wrong kit in silence."""

import pytest

from support.reading import assert_problem, hills, problems, read, region, shown


@pytest.mark.parametrize(
    ("rows", "place", "words"),
    [
        (["- 2d4 wolves", "  - A bear"], "5:9", "joins this line to the one above"),
        (["-wolf", "-bear"], "5:7", "start each row with '- '"),
        (["– wolf", "– bear"], "5:7", "start each row with '- '"),
        (["• wolf", "• bear"], "5:7", "start each row with '- '"),
        (["1. wolf", "2. bear"], "5:7", "start each row with '- '"),
        (["roll:d6", "1-3:wolf", "4-6:bear"], "5:7", "a space after each colon"),
        (["2d4 wolves", "A bear"], "4:7", "joins these lines into one row"),
        (["- 1-3: wolf", "- 4-6: bear"], "4:7", "take no dashes"),
    ],
)
def test_a_mistyped_list_is_not_taken_for_one_row(rows, place, words):
    assert_problem(hills("".join(f"\n      {row}" for row in rows)), place, words)


def test_a_row_may_still_wrap():
    table = region(
        hills("\n      - A courier who left at\n        6:30, with\n        -2 to saves")
    ).land.terrain
    assert [met.id for met in table["hills"].encounters.odds] == [
        "A courier who left at 6:30, with -2 to saves"
    ]


def test_all_of_a_tables_range_mistakes_come_at_once():
    found = " ".join(problems(hills("{roll: 2d6, 1-4: a, 4-8: b, 10-12: c}")))
    assert all(words in found for words in ("1 cannot be rolled", "both have 4", "no row for 9"))


def page(markdown):
    [written] = region(hills("[elk]"), {"pages/players/a.md": markdown}).pages
    return str(written.body.html()).replace("\n", "")


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("Loot:\n- gold\n- gems", "<p>Loot:</p><ul><li>gold</li><li>gems</li></ul>"),
        ("Steps:\n1. up\n2. down", "<p>Steps:</p><ol><li>up</li><li>down</li></ol>"),
        ("- a\n  - b\n    - c\n- d", "<ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>"),
        ("It fell in\n1887. Nobody came.", "<p>It fell in1887. Nobody came.</p>"),
        ("Hello\n\n#npc and #1 foe", "<p>Hello</p><p>#npc and #1 foe</p>"),
        ("Code:\n\n```\nx\n- y\n```", "<p>Code:</p><pre><code>x- y</code></pre>"),
        ("Welcome. %%The duke\ndid it%%", "<p>Welcome.</p>"),
    ],
)
def test_markdown_reads_as_it_does_in_a_gms_editor(markdown, html):
    assert page(markdown) == html


def test_a_table_needs_no_blank_line_above():
    assert "<td>13</td>" in page("Stats:\n| AC | HD |\n|---|---|\n| 13 | 2 |")


def test_a_comment_left_open_is_not_published():
    assert_problem(
        hills("[elk]"), "pages/players/a.md:1:5", "end it with %%", {"pages/players/a.md": "Hi. %%secret"}
    )


def test_a_plural_is_like_the_built_in_and_a_misspelling_is_queried():
    found = read("terrain: {swamp: , swamps: , Mountians: , plateau: }")
    assert found.region.land.terrain["swamps"].speed == found.region.land.terrain["swamp"].speed < 1
    [warning] = shown(found.warnings)
    assert "'like: mountains'" in warning


def test_a_page_in_a_folder_that_is_not_read_is_reported():
    [warning] = shown(read(hills("[elk]"), {"pages/player/a.md": "Hi", "pages/players/b.md": "Hi"}).warnings)
    assert warning.startswith("pages/player/a.md:1:1: warning:")

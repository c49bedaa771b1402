"""Slips and habits that would otherwise give a wrong kit in silence."""

import pytest

from support.reading import assert_problem, hills, hills_table, odds, problems, read, region, shown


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
    ).land.tables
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


@pytest.mark.parametrize(
    "table", ["beasts.csv", "[beasts.csv]", "Wild Beasts.MD", "beasts.md#Moor", "{roll: d6, 1-6: beasts.csv}"]
)
def test_a_files_name_alone_is_its_table(table):
    markdown = "# Moor\n\n| d2 | Beast |\n|-|-|\n| 1 | Wolf |\n| 2 | Bear |"
    files = {"beasts.csv": "Wolf\nBear", "beasts.md": markdown, "Wild Beasts.md": markdown}
    assert odds(hills_table(table, files=files)) == {"Wolf": "1/2", "Bear": "1/2"}


def test_a_row_may_still_mention_a_file():
    assert odds(hills_table("Wolves, see wolves.md")) == {"Wolves, see wolves.md": "1"}


@pytest.mark.parametrize("word", ["false", "No", "never", "off", "nothing", "0", "n/a", "'-'", "[none]"])
def test_any_way_of_saying_no_is_no_table(word):
    assert hills_table(word, "region: {encounters: [Elk]}") is None


@pytest.mark.parametrize(
    ("word", "words"),
    [
        ("true", "is not a table"),
        ("2-in-6", "'encounter_chance'"),
        ("25%", "'encounter_chance'"),
        ("gone.csv", "there is no file"),
        ("beasts.xls", "save it as .xlsx"),
    ],
)
def test_a_chance_or_a_file_is_never_a_monster(word, words):
    assert_problem(hills(word), "3:17", words, {"beasts.xls": "x"})


def provisions(text):
    found = read(f'hazards: {{rot: {{threats: {{provisions: "{text}"}}}}}}')
    return str(found.region.hazards[0].provisions), found


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("1d4 rations", "1d4"),
        ("1d4 rations each", "1d4"),
        ("2 days (spoiled)", "2"),
        ("1 ration", "1"),
        ("2d4 Food", "2d4"),
        ("1d3 days' rations.", "1d3"),
        ("Two days of food", "2"),
        ("a day's supplies", "1"),
        ("Lose 1d6 iron rations", "1d6"),
        ("1d4+1 days of stores spoil", "1d4+1"),
        ("1d2 days <!-- was 1d4 -->", "1d2"),
    ],
)
def test_food_is_lost_however_it_is_put(text, days):
    lost, found = provisions(text)
    assert (lost, found.warnings, found.remarks) == (days, (), ())


def test_gear_is_listed_and_what_may_be_food_is_queried():
    lost, found = provisions("1d4 torches")
    assert (lost, found.warnings) == ("1d4 torches", ())
    assert shown(found.remarks) == ["r.yaml:1:39: '1d4 torches' is taken as gear, and costs no food"]
    [warning] = shown(provisions("Half the food")[1].warnings)
    assert "write only the days lost" in warning


@pytest.mark.parametrize("other", ["autumn", "winter"])
def test_seasons_in_several_files_need_the_first_named(other):
    yaml = "seasons: {summer: [Sun]}\n"
    files = {"more.yaml": f"seasons: {{{other}: [Mist]}}"}
    [problem] = problems(yaml, files)
    assert ":1:10: the seasons are in several files" in problem
    for first in (
        "almanac: {seasons: [summer]}",
        "calendar: {months: [{name: Hay, days: 9, season: summer}]}",
    ):
        vale = region(yaml + first, files)
        assert vale.almanac.seasons[0].id == vale.journeys[0].season.id == "summer"


@pytest.mark.parametrize("key", ["encounters", "night_encounters", "hazards"])
@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Beasts", "write 'beasts.csv'"),
        ("same as day", "take this key out"),
        ("default", "take this key out"),
        ("My beasts.pdf", "save the table as"),
        ("https://example.org/t.csv", "save the table as"),
        ("3", "list the rows here"),
        ("2d6", "list the rows here"),
    ],
)
def test_a_lone_text_that_is_no_result_is_asked_about(key, text, advice):
    files = {"beasts.csv": "Wolf\nBear"}
    assert_problem(f"terrain:\n  hills:\n    {key}: {text}", f"3:{len(key) + 7}", advice, files)
    table = getattr(region(f"terrain:\n  hills:\n    {key}: [{text}]", files).land.tables["hills"], key)
    assert [str(result.name) for result in table.odds] == [text]


def test_another_terrains_name_is_no_encounter_but_may_be_a_hazard():
    assert_problem("terrain: {ice: , hills: {encounters: ice}}", "1:38", "to share that terrain's table")
    assert region("terrain: {ice: , hills: {hazards: ice}}").land.tables["hills"].hazards


@pytest.mark.parametrize("threat", ["life", "provisions", "mission"])
def test_a_threat_that_is_false_is_none_and_one_that_is_true_needs_words(threat):
    [hazard] = region(f"hazards: {{mud: {{threats: {{{threat}: false, course: true}}}}}}").hazards
    assert not getattr(hazard, threat)
    yaml = f"hazards: {{mud: {{threats: {{{threat}: true}}}}}}"
    assert_problem(yaml, f"1:{len(threat) + 29}", "say what the hazard costs")

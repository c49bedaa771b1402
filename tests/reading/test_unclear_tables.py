"""A table that is unclear is asked about, and following the advice gives the right odds."""

import re

import pytest

from support.reading import hills, hills_table, odds, problems, region

HALVES = {"Elk": "1/2", "Boar": "1/3", "Ogre": "1/6"}
THIRDS = dict.fromkeys(HALVES, "1/3")
LAST_IS_HALF = {"Elk": "1/6", "Boar": "1/6", "Owl": "1/6", "Ogre": "1/2"}


def imported(name, text, keys="", more=None):
    return odds(hills_table(f"{{file: {name}, {keys}}}", files={name: text, **(more or {})}))


def question(name, text, keys="", more=None):
    (problem,) = problems(hills(f"{{file: {name}, {keys}}}"), {name: text, **(more or {})})
    return problem


def markdown(rows):
    header, *body = (f"| {' | '.join(row.split(','))} |" for row in rows.split("\n"))
    return "\n".join([header, "|---" * (header.count("|") - 1) + "|", *body])


def chance_of_elk(name, text, keys):
    """No row but the beasts' own may be met."""
    found = imported(name, text, keys)
    assert found.keys() <= {"Elk", "Owl", "Imp", ""}
    return found["Elk"]


@pytest.mark.parametrize("dash", ["-", "—", "n/a"])
@pytest.mark.parametrize(
    ("name", "text", "keys", "line", "with_nothing", "rolled_again"),
    [
        ("t.csv", "d8,Met\n1-6,@\n7-8,Elk", "", 2, "1/4", "1"),
        ("t.csv", "d8,Met,Qty\n1-6,@,-\n7-8,Elk,1", "", 2, "1/4", "1"),
        ("t.csv", "1-6,@\n7-8,Elk", "", 1, "1/4", "1"),
        ("t.csv", "Met,Weight\nElk,1\nOwl,1\n@,3", "", 4, "1/5", "1/2"),
        ("t.csv", "Met,Fen,Moor\nElk,1,1\n@,2-4,2-6", "column: Moor", 3, "1/6", "1"),
        ("t.csv", "Elk\n@\nOwl", "", 2, "1/3", "1/2"),
        ("t.csv", "Day,Night\nOwl,Elk\nRat,@\nBat,Imp", "column: Night, roll: 2d2", 3, "1/4", "1/2"),
        ("t.md", markdown("d4,Day,Night\n1,Owl,Elk\n2-3,Rat,@\n4,Bat,Imp"), "column: Night", 4, "1/4", "1/2"),
        ("t.md", markdown("2d2\nElk\n@\nOwl"), "", 4, "1/4", "1/2"),
        ("t.md", "- Elk\n- @\n- Owl", "", 2, "1/3", "1/2"),
        ("t.txt", "d6 Met\n1-3 @\n4-5 Elk\n6 Owl", "", 2, "1/3", "2/3"),
    ],
)
def test_a_dash_is_nothing_or_roll_again(dash, name, text, keys, line, with_nothing, rolled_again):
    asked = question(name, text.replace("@", dash), keys)
    assert asked.startswith(f"{name}:{line}:")
    nothing, again = re.findall(r"'([A-Z][a-z ]+)'", asked)
    assert chance_of_elk(name, text.replace("@", nothing), keys) == with_nothing
    assert chance_of_elk(name, text.replace("@", again), keys) == rolled_again


@pytest.mark.parametrize("text", ["d4,Met\n1-3,\n4,Elk", "Weight,Met\n3,\n1,Elk"])
def test_an_empty_result_is_asked_about_as_a_dash_is(text):
    assert "write 'Nothing' if nothing happens" in question("t.csv", text)
    assert chance_of_elk("t.csv", text.replace(",\n", ",Nothing\n"), "") == "1/4"


@pytest.mark.parametrize(
    ("name", "text", "keys"),
    [
        ("t.md", "1. —\n2. Elk\n3. Boar\n4. Ogre", "roll: 2d2"),
        ("t.md", "# Met (2d2)\n1. n/a\n2. Elk\n3. Boar\n4. Ogre", ""),
        ("t.md", "Roll 2d2 each day.\n\n" + markdown("#,Met\n1,-\n2,Elk\n3,Boar\n4,Ogre"), ""),
        ("t.csv", "2d2,Met\n1,\n2,Elk\n3,Boar\n4,Ogre\n5-6,-", ""),
        ("t.csv", "2d2\n-\nElk\nBoar\nOgre", ""),
        ("t.csv", "Met,Weight\nElk,1\nBoar,2\n-,0\nOgre,1", ""),
    ],
)
def test_a_dash_that_is_never_rolled_is_left_out(name, text, keys):
    assert imported(name, text, keys) == {"Elk": "1/4", "Boar": "1/2", "Ogre": "1/4"}


def test_roll_again_serves_in_a_table_of_weather_too():
    files = {"t.csv": "d4,Sky\n1,Rain\n2,Roll again\n3-4,Sun"}
    assert odds(region("seasons: {spring: t.csv}", files).seasons[0].weather) == {"Rain": "1/3", "Sun": "2/3"}


def test_a_dash_fills_up_the_shorter_of_two_lists():
    assert imported("t.csv", "Fen,Moor\nEel,Elk\nRat,Boar\nBat,Ogre\nImp,-", "column: Moor") == THIRDS


@pytest.mark.parametrize(
    "last",
    [
        "4 to 6",
        "4 TO 6",
        "4 through 6",
        "4 bis 6",
        "4 à 6",
        "4..6",
        "4~6",
        "4--6",
        "4‑6",
        "4 to 6:",
        "**4 to 6**",
    ],
)
@pytest.mark.parametrize(("name", "bullet"), [("t.txt", ""), ("t.md", ""), ("t.md", "- ")])
def test_range_words_in_a_list(name, bullet, last):
    rows = ["1 Elk", "2 Boar", "3 Owl", f"{last} Ogre"]
    assert imported(name, "\n".join(bullet + row for row in rows)) == LAST_IS_HALF


@pytest.mark.parametrize("last", ["4 and up", "4 or above", "≥4"])
def test_an_open_range_in_a_list_needs_its_dice(last):
    text = f"1 Elk\n2 Boar\n3 Owl\n{last} Ogre"
    assert "'roll: " in question("t.txt", text)
    assert imported("t.txt", text, "roll: d6") == LAST_IS_HALF


@pytest.mark.parametrize(
    "last",
    [
        "4 hasta 6",
        "4 a 6",
        "4 t/m 6",
        "4 tot en met 6",
        "4 HASTA 6",
        "4 → 6",
        "4/6",
        "4‒6",
        "4→6",
        "4から6",
        "(4-6)",
        "4 ou plus",
        "4 or 5 or 6",
    ],
)
def test_a_range_in_a_list_that_cannot_be_read_is_asked_about(last):
    text = f"Moor\n1 Elk\n2 Boar\n3 Owl\n{last} Ogre"
    assert question("t.txt", text).startswith(f"t.txt:5:1: '{last} Ogre' may ")
    assert imported("t.txt", text.replace(last, "4-6")) == LAST_IS_HALF


def test_two_counts_amid_other_rows_are_in_order_by_chance():
    rows = ["1 ogre", "Old Meg", "2-8 rats"]
    assert imported("t.csv", "\n".join(rows)) == dict.fromkeys(rows, "1/3")


def test_a_number_later_in_the_last_row_is_no_end_of_a_range():
    assert imported("t.txt", "1 Elk\n2 Patrol of 5") == {"Elk": "1/2", "Patrol of 5": "1/2"}


@pytest.mark.parametrize("date", ["4 May", "04. Mai", "May 4", "04.maj", "4 May 2024"])
def test_a_range_that_became_a_date_is_named_as_that(date):
    assert "made a date of it" in question("t.csv", f"Met,Moor\nElk,1-3\nBoar,{date}\nOgre,6")


def test_two_totals_in_each_row_are_not_two_halves():
    assert "write it like 1-2" in question("t.txt", "1 or 2 Elk\n3 or 4 Boar\n5 or 6 Ogre")


def test_a_full_stop_says_that_a_row_starts_with_one_number():
    text = "1 an elk\n2 about 6 owls"
    assert "put a full stop after the 2" in question("t.txt", text)
    assert imported("t.txt", text.replace("2 ", "2. ")) == {"an elk": "1/2", "about 6 owls": "1/2"}


@pytest.mark.parametrize("word", [" à ", " bis ", " do ", " thru ", "〜"])
def test_range_words_in_a_column(word):
    assert imported("t.md", markdown(f"Tirage,Bête\n1{word}3,Elk\n4{word}5,Boar\n6,Ogre")) == HALVES


@pytest.mark.parametrize("keys", ["", "column: 2"])
@pytest.mark.parametrize("header", ["Tirada", "#", "", "d6"])
@pytest.mark.parametrize("word", [" a ", " hasta ", " até ", " до ", "→", "至", " → "])
def test_a_column_of_ranges_that_cannot_be_read_is_refused_at_its_cell(word, header, keys):
    text = f"{header},Bicho\n1{word}3,Elk\n4-5,Boar\n6,Ogre"
    assert question("t.csv", text, keys).startswith(f"t.csv:2:1: '1{word}3' is not a range; write it like")


@pytest.mark.parametrize(
    ("name", "text", "keys"),
    [
        ("t.csv", "On the heath\nd6 Met\n1–3 Elk\n4–5 Boar\n6 Ogre", ""),
        ("t.tsv", "Heath\n1 to 3: an elk that has\nlost its way\n4 to 5: a boar\n6: an ogre\nSee page 9", ""),
        ("t.csv", "Heath\n1-3 Elk\n3-5 Boar\n6 Ogre", ""),
        ("t.csv", "Heath\n1-3\nElk\n4-5\nBoar\n6\nOgre", ""),
        ("t.csv", "Heath\n2d2 Met\n2 elk\n3 boar\n4 ogre", ""),
        ("t.csv", "Heath\n1. Elk\n2. Boar", ""),
        ("t.csv", "Heath\n01-50 Elk\n51-00 Boar", ""),
        ("t.txt", "50% Elk\n30% Boar\n20% Ogre", ""),
        ("t.txt", "Elk 1-3\nBoar 4-5\nOgre 6", ""),
        ("t.txt", "(1-3) Elk\n(4-5) Boar\n(6) Ogre", ""),
        ("t.md", "- 1 hasta 3: Elk\n- 4 hasta 5: Boar\n- 6: Ogre", ""),
        ("t.md", markdown("Met\n1-3 Elk\n4-5 Boar\n6 Ogre"), ""),
        ("t.md", markdown("Tirage,Bête\nde 1 à 3,Elk\nde 4 à 5,Boar\n6,Ogre"), "column: Bête"),
        ("t.md", markdown("Bête,Tirage\nElk,de 1 à 3\nBoar,de 4 à 5\nOgre,6"), "column: Bête"),
        ("t.md", markdown("Tirage,Bête\n3 ou moins,Elk\n4 ou plus,Boar"), "column: Bête"),
        ("t.md", markdown("Oft,Tier\n3 Teile,Elk\n2 Teile,Boar\n1 Teil,Ogre"), "column: Tier"),
    ],
)
def test_numbers_that_were_not_understood_never_get_equal_odds(name, text, keys):
    asked = question(name, text, keys)
    assert re.match(rf"{name}:\d+:\d+: the numbers in rows such as .* may be their odds", asked)
    assert len(set(imported(name, text, f"weights: none, {keys}").values())) == 1


@pytest.mark.parametrize(
    "text", ["On the heath\nd6 Met\n1–3,Elk\n4–5,Boar\n6,Ogre", "75%,Elk\n50%,Boar\n25%,Ogre"]
)
def test_odds_in_a_column_of_their_own_are_read(text):
    assert imported("t.csv", text) == HALVES


@pytest.mark.parametrize("name", ["t.csv", "t.txt"])
@pytest.mark.parametrize(
    "rows",
    [
        ["2 to 5 elk", "1 to 3 boars", "3 to 18 rats"],
        ["2d4 elk", "1d6 boars", "3 ogres"],
        ["2 elk", "5 old boars", "3 fat ogres"],
        ["An elk with 2 calves", "A boar with 3 scars", "An ogre with 4 goats"],
    ],
)
def test_how_many_appear_is_not_taken_for_odds(name, rows):
    assert imported(name, "\n".join(rows)) == dict.fromkeys(rows, "1/3")


@pytest.mark.parametrize("header", ["#", "No."])
@pytest.mark.parametrize(
    "numbers", ["8 9 0", "2 3 4", "01 02 03", "1. 2. 3.", "1.0 2.0 3.0", "15 16 21", "98 99 00", "1-3 4-5 6"]
)
def test_the_numbers_of_rows_are_not_how_many_appear(header, numbers):
    rows = "\n".join(map(",".join, zip(numbers.split(), THIRDS, strict=True)))
    assert imported("t.csv", f"{header},Met\n{rows}", "weights: none") == THIRDS


def test_the_numbers_of_rows_run_on_through_those_that_are_left_out():
    text = "#,Met,Area,Weight\n1,Elk,Moor,3\n2,Eel,Fen,1\n3,Boar,Moor,2\n4,Rat,Fen,1\n5,Ogre,Moor,1"
    assert imported("t.csv", text, "where: {Area: Moor}") == HALVES


@pytest.mark.parametrize("numbers", [(2, 3, 7), (4, 2, 3)])
def test_numbers_that_may_be_either_are_asked_about(numbers):
    text = "#,Met,Weight\n{},Elk,3\n{},Boar,2\n{},Ogre,1".format(*numbers)
    assert "or head it 'Qty'" in question("t.csv", text)
    counted = {f"{n} {met}": chance for n, (met, chance) in zip(numbers, HALVES.items(), strict=True)}
    assert imported("t.csv", text.replace("#", "Qty")) == counted


AREAS = 'Area,Met\nMoor,Elk\n"{}",Boar\nFen,Eel\nMoor,Ogre'


@pytest.mark.parametrize(
    "cell",
    [
        "Fen and Moor",
        "Moor & Heath",
        "Fen OR Moor",
        "Fen+Moor",
        "Fen, Heath, and Moor",
        "Fen und Moor",
        "Moor y Fen",
        "Fen | Moor",
        "Fen and/or Moor",
    ],
)
def test_where_finds_a_value_in_a_list(cell):
    assert imported("t.csv", AREAS.format(cell), "where: {Area: Moor}") == THIRDS


@pytest.mark.parametrize(
    "cell", ["Moor ja Fen", "Fen\nMoor", "Moor (rare)", "Heath - Moor", "any but Fen", "not Fen or Moor"]
)
def test_where_asks_about_a_cell_that_may_count(cell):
    asked = question("t.csv", AREAS.format(cell), "where: {Area: Moor}")
    assert asked.startswith("t.csv:3:")
    assert "may or may not count as 'Moor'" in asked


@pytest.mark.parametrize("cell", ["High Moor", "Moorland", "Fen and Heath", "Not used"])
def test_where_leaves_out_another_area(cell):
    assert imported("t.csv", AREAS.format(cell), "where: {Area: Moor}") == {"Elk": "1/2", "Ogre": "1/2"}


BIRDS = {"Big birds.md": markdown("d2,Day,Night\n1,Hawk,Owl\n2,Kite,Bat") + "\n^sky"}
LINKING = markdown("d2,Met\n1,Elk\n2,@")


@pytest.mark.parametrize(
    "span",
    [
        "`dice: [birds](Big%20birds.md#^sky)\\|Night`",
        "`dice: [birds](<Big birds.md#%5Esky>)\\|Night`",
        "`dice: 1d[[Big birds^sky]]\\|text(A bird)\\|Night`",
        "`dice: [birds]\\|Night`",
    ],
)
def test_a_span_with_any_kind_of_link_is_rolled(span):
    text = LINKING.replace("@", span) + "\n\n[birds]: <Big birds.md#^sky>"
    assert imported("t.md", text, more=BIRDS) == {"Elk": "1/2", "Owl": "1/4", "Bat": "1/4"}


@pytest.mark.parametrize(
    "inside",
    [
        *("1d8!", "4d6dl1", "4dF", "1d[3,5]", "3d6>=5", "1d6+STR", "#bird", "2d6\\|lookup=1d4"),
        *("1d4[[Big birds^sky]]", "2[birds](Big%20birds.md)", "[[Big birds^sky]] + [[Big birds^sky]]"),
        *("[[Big birds^sky]]\\|xy", "[[Big birds^sky]]\\|Night\\|lookup=1d2+1"),
    ],
)
def test_a_span_that_cannot_be_rolled_is_refused_at_its_cell(inside):
    asked = question("t.md", LINKING.replace("@", f"`dice: {inside}` crows"), more=BIRDS)
    assert re.match(r"t.md:4:7: (travelkit cannot roll|this rolls a table several times)", asked)


@pytest.mark.parametrize(
    "text",
    [
        markdown("`dice: 3d2dl1`,Met\n2-3,Elk\n4,Owl"),
        "# Moor `dice: 3d2dl1`\n" + markdown("Roll,Met\n2-3,Elk\n4,Owl"),
        markdown("d2,Met,Qty\n1,Elk,`dice: 1d6!`\n2,Owl,1"),
    ],
)
def test_a_span_for_the_table_or_a_count_is_checked_too(text):
    assert "travelkit cannot roll" in question("t.md", text)


def test_spans_can_be_repeated_or_have_a_number_before_them():
    span = "`dice: [[Big birds^sky]]\\|Day`"
    assert imported("t.md", LINKING.replace("@", f"1d4 {span}"), more=BIRDS)["1d4 Kite"] == "1/4"
    assert imported("t.md", LINKING.replace("@", f"{span} and {span}"), more=BIRDS)["Kite and Hawk"] == "1/8"


@pytest.mark.parametrize("link", ["`dice: [[Big birds^sky]]`", "Roll on [[Big birds]]"])
def test_a_linked_table_gets_its_keys_under_tables(link):
    assert "list that file under 'tables'" in question("t.md", LINKING.replace("@", link), more=BIRDS)
    files = {"t.md": LINKING.replace("@", "$birds"), **BIRDS}
    table = hills_table("t.md", "tables: {birds: {file: Big birds.md, column: Night}}", files)
    assert odds(table) == {"Elk": "1/2", "Owl": "1/4", "Bat": "1/4"}


def test_a_dash_in_a_linked_table_is_asked_about():
    more = {"b.md": markdown("d2,Met\n1,Owl\n2,-")}
    assert question("t.md", LINKING.replace("@", "Roll on [[b]]"), more=more).startswith("b.md:4:3: ")


@pytest.mark.parametrize("rows", [markdown("d3,Met\n1,{}\n2,{}\n3,{}") + "\n", "1. {}\n2. {}\n3. {}"])
def test_reference_links_are_reduced_to_their_text(rows):
    text = rows.format("2 [Red Elk]", "A [boar][pig] [asleep]", "An [ogre][]")
    text += '\n[red elk]: deer.md "Deer"\n[pig]: <wild pigs.md>\n[ogre]: https://example.org/ogre_(big)'
    assert list(imported("t.md", text)) == ["2 Red Elk", "A boar [asleep]", "An ogre"]


@pytest.mark.parametrize(
    "rows",
    [
        ["Elk, grazing", "A boar, wounded", "An ogre, lost"],
        ["elk, grazing", "a boar, old, wounded", "an ogre, lost"],
        ["Elk; 3 of them", "A boar; wounded", "An ogre; lost"],
    ],
)
def test_a_plain_list_keeps_its_commas(rows):
    assert imported("t.txt", "\n".join(rows)) == dict.fromkeys(rows, "1/3")
    assert "put each line in double quotes" in question("t.csv", "\n".join(rows).replace(", old", ""))
    assert imported("t.csv", "\n".join(f'"{row}"' for row in rows)) == dict.fromkeys(rows, "1/3")


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("fen, moor\nEel, Elk\nRat, Boar\nBat, Ogre", "column: moor"),
        ("Name, notes\nElk, shy\nBoar, old\nOgre, lost", ""),
    ],
)
def test_a_text_file_can_still_have_columns(text, keys):
    assert imported("t.txt", text, keys) == THIRDS


@pytest.mark.parametrize(
    "text",
    [
        "1. Elk\n   1. grazing\n   2. running\n   3. fighting\n2. Boar\n3. Ogre",
        "1. Elk\n2. Boar\n3. Ogre\n\t1. Hungry\n\t2. Lost\n\t3. Drunk\n\t4. Asleep",
        "1) Elk\n  - alone\n    1) young\n    2) old\n2) Boar\n3) Ogre",
        "1) Elk\n2) Boar\n\n   1) Old\n\n   2) Young\n\n   3) Lame\n3) Ogre",
        "1 Elk\n  1 Grazing\n  2 Running\n2 Boar\n3 Ogre\n  1-3 Hungry\n  4-6 Lost",
        "- Elk\n  1. grazing\n  2. running\n- Boar\n- Ogre",
        "1. Elk\n 2. Boar\n 3. Ogre",
    ],
)
def test_a_list_inside_a_row_is_part_of_it(text):
    found = imported("t.md", text)
    assert {row.split()[0]: chance for row, chance in found.items()} == THIRDS
    assert re.findall("[a-z]+", " ".join(found)) == re.findall("[a-z]+", text)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "rows",
    [
        ["1-3", "1 elk", "4-5", "2 boars", "6", "3 ogres"],
        ["1-3", "1 red elk", "4-5", "2 old boars", "6", "3 fat ogres"],
        ["1-3", "4 Elk", "4-5", "6 Boars", "6", "7 Ogres"],
        ["1-3", "2-8 elk", "4-5", "1 to 3 boars", "6", "1 Ogre"],
        ["1-3.", "4 elk", "4-5.", "2 boars", "6.", "An ogre"],
    ],
)
def test_a_range_on_its_own_line_takes_the_count_below_it(rows, gap):
    assert imported("t.txt", gap.join(rows)) == dict(zip(rows[1::2], HALVES.values(), strict=True))


@pytest.mark.parametrize("text", ["1-4 —\n5-6 Elk", "1 Elk\n2\n3 Ogre", "1\n2 Boar\n3 Ogre"])
def test_a_row_with_no_result_does_not_take_the_next(text):
    assert "has no result" in question("t.txt", text)


def test_roll_rules_out_numbers_that_are_not_its_totals():
    text = markdown("#,,Met\n1,-1,Elk\n2,0,Boar\n3,0,Ogre")
    assert "'roll' with the dice" in question("t.md", text, "column: Met")
    assert imported("t.md", text, "column: Met, roll: d3") == THIRDS


BELL = {"Elk": "1/4", "Boar": "1/2", "Ogre": "1/4"}


@pytest.mark.parametrize(
    ("name", "text", "keys", "answers"),
    [
        (
            "t.csv",
            "Fen,Moor,Met\n2,3,Elk\n3,2,Boar\n4,4,Ogre",
            "column: Met, roll: 2d2",
            [BELL, {"Elk": "1/2", "Boar": "1/4", "Ogre": "1/4"}],
        ),
        (
            "t.csv",
            "No,Met\n6,Elk\n4,Boar\n2,Ogre",
            "",
            [HALVES, {"6 Elk": "1/3", "4 Boar": "1/3", "2 Ogre": "1/3"}],
        ),
        ("t.csv", 'Met,"Often, or not?"\nElk,3\nBoar,2\nOgre,1', "", [HALVES, THIRDS]),
        (
            "t.md",
            "# Moor (d2+d4)\n" + markdown("Level,Met\n2,Elk\n3-5,Boar\n6,Ogre"),
            "",
            [{"Elk": "1/8", "Boar": "3/4", "Ogre": "1/8"}, THIRDS],
        ),
        (
            "t.csv",
            'Where?,Name\n"Moor #2, Fen",Elk\nMoor #2,Boar\nMoor #2,Ogre\nFen,Eel',
            "",
            [THIRDS, dict.fromkeys([*THIRDS, "Eel"], "1/4")],
        ),
        ("t.csv", "Now,Elk,Owl\nElk,3,1\nOwl,1,1", "column: Now", [{"Elk": "3/4", "Owl": "1/4"}]),
        ("t.csv", "On the moor\nNo.\nElk\nBoar\nOgre", "", [THIRDS]),
        ("t.csv", "d6\nElk\nBoar\nOgre", "", [THIRDS]),
    ],
)
def test_each_key_that_is_advised_can_be_copied_as_it_stands(name, text, keys, answers):
    advised = re.findall(r"'((?:weights|where|column): [^']+)'", question(name, text, keys))
    assert [imported(name, text, f"{key}, {keys}") for key in advised] == answers


def test_equal_odds_take_the_place_of_a_roll_that_does_not_fit():
    assert "put 'weights: none' in place of 'roll'" in question("t.csv", "d6\nElk\nBoar\nOgre", "roll: d4")


@pytest.mark.parametrize(
    ("name", "text", "advice", "mended", "row"),
    [
        ("t.csv", "d2,Met\n1,Elk\n2,@", "double quotes", ("Owl, old", '"Owl, old"'), "Owl, old"),
        ("t.md", LINKING, "as \\|", ("Owl | old", "Owl \\| old"), "Owl | old"),
        ("t.csv", "Met,Weight\nElk,1200\nOwl,@", "write 1200 for thousands", ("1.200", "1200"), "Owl"),
        ("t.csv", "Met,Weight\nElk,1.2\nOwl,@", "or 1.2000 for a decimal", ("1.200", "1.2000"), "Owl"),
    ],
)
def test_an_edit_that_is_advised_suits_the_kind_of_file(name, text, advice, mended, row):
    before, after = mended
    assert advice in question(name, text.replace("@", before))
    assert imported(name, text.replace("@", after)) == {"Elk": "1/2", row: "1/2"}

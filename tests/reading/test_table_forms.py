"""Each form that GMs keep a table in gives the right odds, or a question whose answer does."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.reading import hills, hills_table, odds, problems, read, shown

HALVES = {"Wolves": "1/2", "Boar": "1/3", "Ogre": "1/6"}
THIRDS = dict.fromkeys(HALVES, "1/3")
PLATEAU = {"Wolves": "5/48", "Boar": "19/24", "Ogre": "5/48"}
BELL = {"Wolves": "5/12", "Boar": "5/9", "Ogre": "1/36"}
COUNTED = {"2d4 Wolves": "1/2", "1d4+1 Boar": "1/3", "Ogre": "1/6"}
LONG = "Area,Chance,Encounter/Moor,50,Wolves/Moor,25,Boar/Fen,40,Eels/Fen,60,Herons"
STACKED = (
    "d6,Moor,Heath/1-3,Wolves,Hares/4-5,Boar,Owls/6,Ogre,Adders/d4,Fen,Shore/1,Eels,Seals/2-4,Rats,Gulls"
)
TICKS = "Creature,Forest,Hills/Wolves,x,X/Boar,,x/Bear,x,/Ogre,-,x"


def as_csv(rows):
    return {"t.csv": rows.replace("/", "\n")}


def as_markdown(rows):
    header, *body = (f"| {' | '.join(row.split(','))} |" for row in rows.split("/"))
    return {"t.md": "\n".join([header, "|---" * (header.count("|") - 1) + "|", *body])}


def imported(files, keys="", more=""):
    return odds(hills_table(f"{{file: {next(iter(files))}, {keys}}}", more, files))


def question(files, keys=""):
    (problem,) = problems(hills(f"{{file: {next(iter(files))}, {keys}}}"), files)
    return problem


def remarks(files, keys=""):
    return "\n".join(shown(read(hills(f"{{file: {next(iter(files))}, {keys}}}"), files).remarks))


@pytest.mark.parametrize("saved", [as_csv, as_markdown])
@pytest.mark.parametrize(
    ("rows", "keys", "expected"),
    [
        # Dice that the file names, in any column.
        ("d12 + d8,Met/2-5,Wolves/6-16,Boar/17-20,Ogre", "", PLATEAU),
        ("Wurf (W12+W8),Begegnung/2-5,Wolves/6-16,Boar/17-20,Ogre", "", PLATEAU),
        ("#,Met (1k12 + 1k8)/2-5,Wolves/6-16,Boar/17-20,Ogre", "", PLATEAU),
        ("Die,Roll,Met/d12+d8,2-5,Wolves/d12+d8,6-16,Boar/d12+d8,17-20,Ogre", "", PLATEAU),
        ("Threat,Beast,d6/2,Wolves,1-3/1,Boar,4-5/4,Ogre,6", "", HALVES),
        ("Level,Beast (2d2)/5,Elk/1,Owl/1,Rat", "", {"Elk": "1/4", "Owl": "1/2", "Rat": "1/4"}),
        ("Weight,Beast,d6/90,Wolves,1-3/200,Boar,4-5/600,Ogre,6", "", HALVES),
        ("Roll,Beast,Chance/1-3,Wolves,3/4-5,Boar,2/6,Ogre,1", "", HALVES),
        ("#,Name,Weight/1,Wolves,3/2,Boar,2/3,Ogre,1", "", HALVES),
        ("#,Name,HD/1,Wolves,3/2,Boar,2/3,Ogre,5", "", THIRDS),
        ("d6,1,2/1-3,Rats,Wolves/4-5,Bats,Boar/6,Imps,Ogre", "column: 2", HALVES),
        ("d6,Met/1-3,Wolves/4-5,Boar/6*,Ogre", "", HALVES),
        ("Moor,roll d12+d8/Roll,Met/2-5,Wolves/6-16,Boar/17-20,Ogre", "", PLATEAU),
        ("k6,Spotkanie,Uwagi/1-3,Wolves,nocą/4-5,Boar,/6,Ogre,", "", HALVES),
        ("d6,Met/1-3,Wolves[^1]/4-5,Boar/6,Ogre", "", HALVES),
        ("Notes,Name/Shy,Wolves/-,Boar/Old,Ogre", "", THIRDS),
        ("d2,Day,Night/1,Common,Rare/2,Common,Common", "column: Night", {"Rare": "1/2", "Common": "1/2"}),
        ("Name,HD/Elk,4/Owl,1/Rat,1", "column: Name, roll: 2d2", {"Elk": "1/4", "Owl": "1/2", "Rat": "1/4"}),
        # The two ends of each range, in columns of their own.
        ("Min,Max,Met/1,3,Wolves/4,5,Boar/6,6,Ogre", "", HALVES),
        ("From,To,Met/2,6,Wolves/7,11,Boar/12,,Ogre", "column: Met", BELL),
        ("Met,d12+d8 min,d12+d8 max/Wolves,2,5/Boar,6,16/Ogre,17,20", "", PLATEAU),
        ("Max,Met,Min/3,Wolves,1/5,Boar,4/6,Ogre,6", "roll: d6", HALVES),
        (
            "Area,Min,Max,Met/Fen,1,6,Eels/Moor,1,3,Wolves/Moor,4,5,Boar/Moor,6,6,Ogre",
            "where: {Area: Moor}, roll: d6",
            HALVES,
        ),
        ("d6,,Met/1,3,Wolves/4,5,Boar/6,6,Ogre", "", HALVES),
        # How many appear.
        ("d6,Encounter,No. Appearing/1-3,Wolves,2d4/4-5,Boar,1d4+1/6,Ogre,1", "", COUNTED),
        ("d6,#,Monster/1-3,2-8,Wolves/4-5,2–5,Boar/6,-,Ogre", "", COUNTED),
        ("d6,Monster,#App/1-3,Wolves,2d4 (3d6)/4-5,Boar,1d4+1 (2d6)/6,Ogre,1 (1d4)", "", COUNTED),
        ("Name,Min,Max,Weight/Wolves,2,8,3/Boar,2,5,2/Ogre,1,1,1", "", COUNTED),
        ("Name,Qty/Wolves,3/Boar,2 or 3", "", {"3 Wolves": "1/2", "Boar (2 or 3)": "1/2"}),
        (
            "Name,Fen,Hills/Wolves,,2d4/Eels,1d6,/Ogre,1,1",
            "column: Hills",
            {"2d4 Wolves": "1/2", "Ogre": "1/2"},
        ),
        ("d6,Monster,Damage/1-3,Wolves,1d6/4-5,Boar,2d4/6,Ogre,1d10", "", HALVES),
        ("Name,Number/Wolves,2d4/Boar,1/Ogre,1", "", {"2d4 Wolves": "1/3", "Boar": "1/3", "Ogre": "1/3"}),
        # Ticks.
        (TICKS, "column: Hills", THIRDS),
        (TICKS.replace("x", "✔️").replace("X", "✓").replace("-", "x"), "column: Hills", THIRDS),
        ("Name,Fen,Hills/Wolves,no,TRUE/Eels,yes,FALSE/Boar,no,TRUE/Ogre,no,TRUE", "column: Hills", THIRDS),
        ("Name,Fen,Hills/Eels,1,0/Wolves,0,1/Boar,0,1/Ogre,1,1", "column: Hills", THIRDS),
        ("Name,Weight,Hills/Wolves,3,x/Eels,9,/Boar,2,x/Ogre,1,x", "column: Hills", HALVES),
        ("d8,Name,Hills/1-3,Wolves,x/4-5,Boar,x/6,Ogre,x/7-8,Eels,", "column: Hills", HALVES),
        ("Name,Hills/Wolves,x/Boar,x (at night)/Eels,/Ogre,x", "column: Hills", THIRDS),
        ("Type,Name,Fen,Hills/Beast,Wolves,1,1-3/Beast,Boar,2,4-5/Giant,Ogre,3,6", "column: Hills", HALVES),
        ("d2,Answer/1,Yes/2,No", "column: Answer", {"Yes": "1/2", "No": "1/2"}),
        # Halves.
        (STACKED, "column: Moor", HALVES),
        (STACKED, "column: Fen", {"Eels": "1/4", "Rats": "3/4"}),
        ("d6,Met/1-3,Wolves/d6,Met (cont.)/4-5,Boar/6,Ogre", "", HALVES),
        (",,,/1-3,Wolves,6,Ogre/4-5,Boar,,", "", HALVES),
        ("d4,Day,d6,Night/1-2,Elk,1-3,Wolves/3-4,Owl,4-5,Boar/,,6,Ogre", "column: Night", HALVES),
        ("Day,d4,Night,d6/Elk,1-2,Wolves,1-3/Owl,3-4,Boar,4-5/,,Ogre,6", "column: Night", HALVES),
        # One long table.
        (LONG, "where: {area: moor}", {"Wolves": "2/3", "Boar": "1/3"}),
        ("Area,d6,Met/Fen,1-6,Eels/Moor,1-3,Wolves/,4-5,Boar/,6,Ogre", "where: {Area: Moor}", HALVES),
        (
            "Name,Terrain/Wolves,Fen; Moor/Eels,Fen/Boar,Heath/Ogre,any",
            "where: {Terrain: [Moor, Heath]}",
            THIRDS,
        ),
        ("d6,Encounter,Type/1-3,Wolves,Beast/4-5,Boar,Beast/6,Ogre,Giant", "", HALVES),
        ("Check on,10,/Beast,d6,Notes/Wolves,1-3,Shy/Boar,4-5,/Ogre,6,", "", HALVES),
    ],
)
def test_columns_as_people_keep_them(saved, rows, keys, expected):
    assert imported(saved(rows), keys) == expected


@pytest.mark.parametrize("saved", [as_csv, as_markdown])
@pytest.mark.parametrize(
    ("rows", "keys", "words", "answer", "expected"),
    [
        ("Level,Name/3,Wolves/2,Boar/1,Ogre", "", "'weights: Level'", "weights: Level", HALVES),
        ("Tier,Name/1,Wolves/1,Boar/9,Ogre", "column: Name", "'weights: none'", "weights: none", THIRDS),
        ("Level,Name/2-6,Wolves/7-11,Boar/12,Ogre", "", "'weights: Level'", "weights: Level", BELL),
        ("Level,Name/2-6,Wolves/7-11,Boar/12,Ogre", "", "'weights: none'", "roll: 2d6", BELL),
        (
            "Name,Fen,Hills/Ogre,2,1/Boar,2,2/Wolves,1,3",
            "column: Hills",
            "'weights: Hills'",
            "weights: Hills",
            HALVES,
        ),
        (
            "Fen,Hills,Name/1,1-3,Wolves/2-3,4-5,Boar/4,6,Ogre",
            "",
            "'Fen' or 'Hills'",
            "column: Hills",
            HALVES,
        ),
        (
            "Roll,Name,Weight/1-3,Wolves,1/4-5,Boar,1/6,Ogre,1",
            "",
            "'Roll' or 'Weight'",
            "column: Roll",
            HALVES,
        ),
        ("Name,Min,Max/Wolves,1,3/Boar,4,5/Ogre,6,6", "", "'weights: none'", "roll: d6", HALVES),
        (
            "Name,Rarity/Wolves,Common/Boar,Common/Ogre,Very rare",
            "",
            "'weights: none'",
            "weights: none",
            THIRDS,
        ),
        ("Name,Fen,Hills/Wolves,1,1-3/Boar,5,4-5/Ogre,1,6", "", "'Fen' or 'Hills'", "column: Hills", HALVES),
        ("Name,Fen/Wolves,1-3/Boar,4-5/Ogre,6", "column: Name", "'weights: Fen'", "weights: Fen", HALVES),
        (TICKS, "", "'Forest', 'Hills' or 'Creature'", "column: Hills", THIRDS),
        (STACKED, "", "a second header on line", "column: Moor", HALVES),
        (LONG, "", "'where: {Area: Moor}'", "where: {Area: Fen}", {"Eels": "2/5", "Herons": "3/5"}),
        (
            "Name,Biome/Wolves,Moor/Boar,Fen/Ogre,Moor",
            "",
            "'where: {Biome: any}'",
            "where: {Biome: any}",
            THIRDS,
        ),
        (
            "Depth,d6,Met/1,1-5,Rat/1,6,Bat/2,1-3,Wolves/2,4-5,Boar/2,6,Ogre",
            "",
            "'where: {Depth: 1}'",
            "where: {Depth: 2}",
            HALVES,
        ),
        (
            "Now,Dry,Wet/Dry,8,2/Wet,2,5",
            "column: Dry",
            "same names",
            "weights: Dry",
            {"Dry": "4/5", "Wet": "1/5"},
        ),
        (
            "2d6,Met/Low,Wolves/Mid,Boar/High,Ogre",
            "column: Met",
            "11 outcomes",
            "column: Met, weights: none",
            THIRDS,
        ),
    ],
)
def test_two_readings_are_a_question_that_a_key_settles(saved, rows, keys, words, answer, expected):
    assert words in question(saved(rows), keys)
    assert imported(saved(rows), answer) == expected


@pytest.mark.parametrize(
    ("rows", "keys", "words"),
    [
        ("1d6;1d6,Met/1-2;1-6,Wolves/3-4,Boar/5,Elk/6,Owl", "", "t.csv:2:1: '1-2;1-6' is for two rolls"),
        ("Name,Fen,Hills/Eels,Common,Rare/Elk,Rare,Common", "column: Fen", "write a weight for each"),
        ("1-3 Wolves/4-5 Boar/6 Ogre", "", "may be their odds"),
        ("Wolves/Weather/Boar", "", "t.csv:2:1: 'Weather' could be a result, or a header"),
        ("Name,Min,Max/Wolves,8,2", "", "t.csv:2:8: from 8 to 2 cannot be rolled"),
        ("Name,Number/Wolves,02-Aug/Boar,3", "", "may have made a date of it"),
        ("d2,Day,Night/1,Elk, lame,Owl/2,Hare,Bat", "column: Night", "more cells than the header"),
        ("Min,Max,Met/1,3,Wolves/5,6,Boar", "", "no row for 4"),
        ("Max,Met/30,Wolves/100,Boar", "", "the odds depend on what the numbers in 'Max' mean"),
        ("Name,Often/Wolves,3/Boar,1", "weights: Often, roll: d2", "take out 'roll' or 'weights'"),
        ("Name,Weight,HD/Wolves,,2/Boar,1,3", "", "'Wolves' has no range or weight"),
        ("-", "", "no results"),
        ("Fen,Hills/x,x/,x", "column: Hills", "no results"),
        ("Name,Hills/,x/,x", "column: Hills", "no results"),
        (LONG, "where: {Area: Mor}", "no row has 'Mor' in column 'Area'; did you mean 'Moor'?"),
        (LONG, "where: {Aera: Moor}", "did you mean 'Area'?"),
        (LONG, "where: {Area: }", "Area"),
    ],
)
def test_what_would_be_misread_is_refused(rows, keys, words):
    assert words in question(as_csv(rows), keys)


@pytest.mark.parametrize(
    "rows",
    [
        "2d4 wolves/Roll on the hills table/Bears/Ogre",
        "Roll on the hills table/Bears",
        "1d4 monsters/Bears/Ogre/Elk/Owl",
        "Bears/Ogre;elk/Owl",
        "No more encounters/Bears/Weather/Ogre",
    ],
)
def test_no_row_of_a_plain_list_is_taken_for_a_header(rows):
    assert list(imported(as_csv(rows))) == rows.split("/")


@pytest.mark.parametrize("label", ["Total:", "*Total*", "Grand total", "Total weight", "Summe", "Razem"])
def test_a_row_of_totals_is_no_result(label):
    assert (
        imported({"t.csv": f"Begegnung;Szansa\nWolves;45,0 %\nBoar;30,0 %\nOgre;15,0 %\n{label};90,0 %"})
        == HALVES
    )


def test_a_plain_list_keeps_rows_that_start_with_a_number():
    assert list(imported({"t.txt": "Wolves\nBoar\n1 ogre\n2 elk"})) == ["Wolves", "Boar", "1 ogre", "2 elk"]
    assert list(imported({"t.txt": "2 wolves\n3 elk\n10 goats"})) == ["2 wolves", "3 elk", "10 goats"]
    assert imported({"t.csv": "# From my notes\n# May\nName\nWolves\nBoar\nOgre"}) == THIRDS


@pytest.mark.parametrize("name", ["t.md", "t.txt"])
@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("## Moor\n\n1. Wolves\n2. Boar\n3. Ogre", "", THIRDS),
        ("1) Wolves\n\n1) Boar\n\n1) Ogre\n\nThat is all.", "", THIRDS),
        ("- Wolves\n- Boar\n- Ogre\n---", "", THIRDS),
        ("- **1-3**: Wolves\n- **4-5**: Boar\n- **6**: Ogre", "", HALVES),
        ("d6\tMet\n1-3\tWolves\n4-5\tBoar\n6\tOgre", "", HALVES),
        ("1-3\nWolves\n4-5\nBoar\n6\nOgre", "", HALVES),
        ("1-3 Wolves\n\n47\n\n4-5 Boar\n6 Ogre\nTHE FEN\nIt is wet.", "", HALVES),
        ("d6 Met d6 Met\n1-3 Wolves 6 Ogre\n4-5 Boar", "", HALVES),
        ("1 Elk 3 Owl\n2 Hare 4 2d4 bats", "", dict.fromkeys(["Elk", "Hare", "Owl", "2d4 bats"], "1/4")),
        (
            "1 Man with 3 dogs\n2 Maid with 4 geese",
            "",
            {"Man with 3 dogs": "1/2", "Maid with 4 geese": "1/2"},
        ),
        ("01–50 Wolves\n51–00 Boar", "", {"Wolves": "1/2", "Boar": "1/2"}),
        ("11-36 Wolves\n41-56 Boar\n61-66 Ogre", "", HALVES),
        ("Moor (d12 + d8)\n2-5 Wolves\n6-16 Boar\n17-20 Ogre", "", PLATEAU),
        ("# Moor (W12+W8)\n|Roll|Met|\n|-|-|\n|2-5|Wolves|\n|6-16|Boar|\n|17-20|Ogre|", "", PLATEAU),
        ("# Roll d12+d8\n## Moor\n|Roll|Met|\n|-|-|\n|2-5|Wolves|\n|6-16|Boar|\n|17-20|Ogre|", "", PLATEAU),
        (
            "Check on a d6, then roll d12+d8.\n\n||Met|\n|-|-|\n|2-5|Wolves|\n|6-16|Boar|\n|17-20|Ogre|",
            "",
            PLATEAU,
        ),
        ("Fen\nd2 Met\n1 Eels\n2 Rats\nMoor\nd6 Met\n1-3 Wolves\n4-5 Boar\n6 Ogre", "heading: moor", HALVES),
        (
            "Fen\nd2 Met\n1 Eels\n2 Rats\nMoor\nd2 Met\n1 Elk\n2 Owl",
            "heading: fen",
            {"Eels": "1/2", "Rats": "1/2"},
        ),
        ("d6  Day  Night\n1-3  Red elk  Wolves\n4-5  Hare  Boar\n6  Owl  Ogre", "column: Night", HALVES),
        ("1. Roll.\n2. Look.\n\n|d6|Met|\n|-|-|\n|1-3|Wolves|\n|4-5|Boar|\n|6|Ogre|", "", HALVES),
        ("1. Eels\n2. Rats\n\n^fen\n\n1. Wolves\n2. Boar\n3. Ogre ^moor", "heading: moor", THIRDS),
    ],
)
def test_lists_and_pasted_text(name, text, keys, expected):
    assert imported({name: text}, keys) == expected


@pytest.mark.parametrize(
    "prose",
    ["The moor is wide, so check\ntwice a day.", "*Reroll in winter.*", "(Roll twice at night.)", "112"],
)
def test_text_right_under_the_last_row_is_left_out_and_reported(prose):
    files = {"t.txt": f"d6 Met\n1-3 Wolves\n4-5 Boar\n6 Ogre\n{prose}"}
    assert imported(files) == HALVES
    assert f"t.txt:5:1: skipped the line '{prose.splitlines()[0]}'" in remarks(files)


def test_a_line_that_may_end_the_last_row_is_a_question_for_that_table_alone():
    text = "Fen\nd2 Met\n1 Eels\n2 A heron that belongs to\nOld Meg\n\n"
    text += "Moor\nd6 Met\n1-3 Wolves\n4-5 Boar\n6 Ogre"
    assert "t.txt:5:1: 'Old Meg' may or may not end the last row" in question({"t.txt": text}, "heading: Fen")
    assert imported({"t.txt": text}, "heading: Moor") == HALVES
    assert "A heron that belongs to Old Meg" in imported(
        {"t.txt": text.replace("to\n", "to ")}, "heading: Fen"
    )


def test_wrapped_lines_are_joined_even_when_they_start_with_a_number():
    text = "Moor\nd6 Met\n1–3 A drover with\n4 dogs and a half-\nblind mule\n"
    text += "4 A hunter and\nd6 hounds\n5-6 A purse of\n20 crowns"
    assert imported({"t.txt": text}) == {
        "A drover with 4 dogs and a half-blind mule": "1/2",
        "A hunter and d6 hounds": "1/6",
        "A purse of 20 crowns": "1/3",
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("d6 Met\n1-3 Wolves\n5 Boar\n6 Ogre", "no row for 4"),
        ("1.\n1.", "no results"),
        ("1. Wolves\n2. Boar\n4. Ogre", "no row for 3"),
        ("## Moor (d6)\n1. Wolves\n2. Boar\n3. Ogre", "the file names d6 for this table"),
        ("1. Wolves\n2. Boar\n\n1. Eels\n2. Rats", "2 tables that could be meant"),
    ],
)
def test_a_list_with_rows_missing_is_refused(text, words):
    assert words in question({"t.md": text})


VAULT = """
## Moor
| `dice: 1d4` | Met |
|---|---|
| 1-3 | {} |
| 4 | Drovers |
^moor

| Beast |
|---|
| Goats |
| A lynx |

^beasts
"""
NESTED = {"Goats": "3/8", "A lynx": "3/8", "Drovers": "1/4"}
NOTES = {
    "deep/down/Fell beasts.md": "# Fell\n|d2|Day|Night|\n|-|-|-|\n|1|Elk|Goats|\n|2|Owl|A lynx|\n^all",
    "Bestiary.md": "# Lynx\n|d2|Tactic|\n|-|-|\n|1|Hide|\n|2|Run|\n# Goat\n- Horns\n- Hooves",
}


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("`dice: [[t#^beasts]]`", NESTED),
        ("`dice: [[t^beasts]]\\|nodice`", NESTED),
        ("![[#^beasts]]", NESTED),
        ("Roll on the [beasts](t.md#^beasts) table.", NESTED),
        ("`dice: [[Fell beasts#Fell]]\\|Night`", NESTED),
        ("Tracks of `dice: [[t#^beasts]]`", {"Tracks of Goats": "3/8", "Tracks of A lynx": "3/8"}),
        ("`dice: 2d4`+1 goats", {"2d4+1 goats": "3/4"}),
        ("`dice: 1d4\\|avg` (`1d4`) [[Bestiary#Lynx\\|lynxes]]", {"1d4 lynxes": "3/4"}),
        ("`encounter: 1d6: Goat`", {"1d6 Goat": "3/4"}),
        ("[[Bestiary#Lynx\\|A lynx]]", {"A lynx": "3/4"}),
        ("[[Bestiary#Goat]]", {"Bestiary#Goat": "3/4"}),
        ("Roll on [[Lost note]]", {"Roll on Lost note": "3/4"}),
    ],
)
def test_obsidian_spans_and_links(cell, expected):
    assert imported({"t.md": VAULT.format(cell), **NOTES}, "heading: moor") == {**expected, "Drovers": "1/4"}


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("`dice: [[t#^moor]]`", "links back to a table that it is in"),
        ("`dice: [[t#^bests]]`", "did you mean '^beasts'?"),
        ("`dice: [[Lost note#^a]]`", "there is no file 'Lost note.md'"),
        ("`dice: [[../outside#^a]]`", "outside the region's folder"),
        ("`dice: 2[[t#^beasts]]`", "once for each roll"),
    ],
)
def test_a_link_that_cannot_be_rolled_is_refused_at_its_cell(cell, words):
    problem = question({"t.md": VAULT.format(cell)}, "heading: ^moor")
    assert problem.startswith("t.md:4:9: ")
    assert words in problem


def test_a_number_goes_to_a_defined_encounter_and_leaves_a_table_to_be_rolled():
    files = as_csv("d3,Met,Number/1,wolves,2d4/2,$ogre,1/3,folk,1d6")
    more = "encounters: {wolves: , ogre: {number: 1d4}}\ntables: {folk: [A drover]}"
    table = hills_table("{file: t.csv}", more, files)
    assert [(met.id, str(met.number)) for met in table.odds] == [
        ("wolves", "2d4"), ("ogre", "None"), ("A drover", "None"),
    ]  # fmt: skip


def test_all_that_is_left_out_is_reported():
    rows = "Check on,10,,/Name,Weight,HD,Notes/Wolves,3,2,Shy/Elk,0,1,/Ogre,1,4,/Total,4,,//Ask Sam,,,"
    said = remarks(as_csv(rows))
    for words in ("'Check on 10'", "columns 'HD' and 'Notes'", "1 of the rows", "'Total 4'", "'Ask Sam'"):
        assert words in said


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 6), min_size=2, max_size=6), st.permutations(range(4)), st.booleans())
def test_named_dice_give_the_odds_in_any_order_of_columns(widths, order, is_csv):
    rows = [[f"d{sum(widths)}", "Encounter", "Level", "Notes"]]
    for n, width in enumerate(widths):
        low = sum(widths[:n]) + 1
        rows.append(
            [f"{low}-{low + width - 1}" if width > 1 else str(low), f"Beast {n}", str(n % 3 + 1), "Shy"]
        )
    text = "/".join(",".join(row[n] for n in order) for row in rows)
    expected = {f"Beast {n}": str(Fraction(width, sum(widths))) for n, width in enumerate(widths)}
    assert imported(as_csv(text) if is_csv else as_markdown(text)) == expected

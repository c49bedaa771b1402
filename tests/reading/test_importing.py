"""Tables kept in CSV and Markdown files."""

import pytest

from support.reading import assert_problem, hills, hills_table, odds, read, shown

HALVES = {"wolves": "1/2", "boar": "1/3", "ogre": "1/6"}
THIRDS = dict.fromkeys(HALVES, "1/3")
BELL = {"wolves": "5/12", "boar": "5/9", "ogre": "1/36"}
CLEAN = "d6,Encounter\n1-3,wolves\n4-5,boar\n6,ogre\n"
BY_TERRAIN = "Creature,Forest,Hills\nwolves,1-3,1\nboar,4-5,–\ngoats,-,2-4\nogre,6,\n"
NOTEBOOK = """
---
title: "| not | a table |"
---
# Wilds
## Forest paths
```
| d2 | Code |
|--|--|
| 1-2 | no |
```
| `dice: 1d6` | Met |
|:-:|---|
| **1–3** | [wolves](beasts.md#wolves) |
| **4–5** | [[Beasts/Boar\\|boar]] |
<!-- | 6 | old idea | -->
| *6* | **ogre** |

Forest edge
-----------
> |   |   |
> |---|---|
> | 2-6 | wolves |
> | 7-11 | boar |
> | 12 | ogre |

## Roads
**By day**

d6 | Spring | Autumn
---|---|---
1-3 | wolves | wolves
4-5 | boar | Roll again
6 | ogre | ogre

### By night
| dice: 1d3 |
|---|
| wolves |
| boar |
| ogre |
^night
"""


def imported(text, keys="", name="t.csv"):
    return hills_table(f"{{file: {name}, {keys}}}", files={name: text})


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        (CLEAN, "", HALVES),
        (("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(), "", HALVES),
        (CLEAN.replace(",", ";"), "", HALVES),
        (CLEAN.replace(",", "\t"), "", HALVES),
        (CLEAN.replace(",", " , "), "", HALVES),
        ("sep=;\n" + CLEAN.replace(",", ";"), "", HALVES),
        (CLEAN.replace("\n", ",,\n,,\n"), "", HALVES),
        ("".join(f",{line}\n" for line in CLEAN.split()), "", HALVES),
        ("Things in the woods,\n\n" + CLEAN + "Source: my notebook,\n", "", HALVES),
        ("Odds,What\n" + CLEAN, "", HALVES),
        (CLEAN.replace("d6,Encounter", ","), "", HALVES),
        (CLEAN.replace("d6,Encounter\n", ""), "", HALVES),
        (CLEAN.replace("d6", "Roll (1D6)"), "", HALVES),
        ("Notes,Encounter,d6\nx,wolves,1-3\ny,boar,4-5\n,ogre,6", "", HALVES),
        ("d6,Result,d6,Result\n1-3,wolves,6,ogre\n4-5,boar,,", "", HALVES),
        ("Roll,Result\n2-6,wolves\n7-11,boar\n12,ogre", "", BELL),
        ("6-,wolves\n7-11,boar\n12+,ogre", "roll: 2d6", BELL),
        ("11-36,wolves\n41-56,boar\n61-66,ogre", "", HALVES),
        ("01-50,wolves\n51-00,boar", "", {"wolves": "1/2", "boar": "1/2"}),
        (BY_TERRAIN, "column: forest", HALVES),
        (BY_TERRAIN, "column: 3", {"wolves": "1/4", "goats": "3/4"}),
        ("Name,Weight\nwolves,3\nboar,2\nnobody,0\nogre,1\nTotal,6", "", HALVES),
        ("Weight,Name\n1,ogre\n2,boar\n3,wolves", "", HALVES),
        ("Name;Weight\nwolves;1,5\nboar;1\nogre;0,5", "", HALVES),
        ("Name,Chance\nwolves,30%\nboar,20%\nogre,10%", "", HALVES),
        ("Name,Page\nwolves,12\nboar,40\nogre,7", "", THIRDS),
        ("Name,Forest\nwolves,3\nboar,2\nogre,1", "column: Forest", HALVES),
        ("wolves,3\nboar,2\nogre,1", "", HALVES),
        ("wolves\nboar\n\nogre", "", THIRDS),
        ("Encounters\nwolves\nboar\nogre", "", THIRDS),
        ("a wolf, lame\nboar", "", {"a wolf, lame": "1/2", "boar": "1/2"}),
        ("Forest,Hills\nwolves,goats\nboar,\nogre,", "column: Forest", THIRDS),
        ("Name,HD\nwolves,2\nboar,3\nogre,5", "column: Name", THIRDS),
        ("Marsh\nd2,Result\n1-2,frogs\n\nForest\n" + CLEAN, "heading: forest", HALVES),
    ],
)
def test_csv_as_people_keep_it(text, keys, expected):
    assert odds(imported(text, keys)) == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("heading: forest p", HALVES),
        ("heading: Forest edge", BELL),
        ("heading: By day, column: Spring", HALVES),
        ("heading: Roads, column: autumn", {"wolves": "3/4", "ogre": "1/4"}),
        ("heading: by night", THIRDS),
    ],
)
def test_markdown_as_people_keep_it(keys, expected):
    assert odds(imported(NOTEBOOK, keys, "t.md")) == expected


def test_imported_rows_are_rows_like_any_other():
    files = {"Tables/T.CSV": "d2,Result\n1,2d4 wolves\n2,$ogre"}
    table = hills_table(r"{file: tables\t.csv}", "encounters: {wolves: , ogre: }", files)
    assert [(met.id, str(met.number)) for met in table.odds] == [("wolves", "2d4"), ("ogre", "None")]
    assert str(table.dice) == "1d2"


def test_what_was_inferred_is_remarked():
    remarks = read(hills("{file: t.csv}"), {"t.csv": "2-6,a\n7-12,b"}).remarks
    assert shown(remarks) == [
        "t.csv:1:1: read 2 results from column 2, rolled on 2d6, going by the ranges; "
        "no row was taken for a header"
    ]


@pytest.mark.parametrize(
    ("text", "keys", "place", "words"),
    [
        (CLEAN.replace("4-5", "4"), "", "t.csv:1:1", "no row for 5"),
        (CLEAN.replace("4-5", "3-5"), "", "t.csv:3:1", "overlaps the row on line 2"),
        (CLEAN.replace("4-5", "04-May"), "", "t.csv:3:1", "a spreadsheet may have made a date of it"),
        (CLEAN.replace("4-5", ""), "", "t.csv:3:2", "no range or weight"),
        (CLEAN.replace("boar", ""), "", "t.csv:3:1", "has no result"),
        (CLEAN.replace("boar", "boar, angry"), "", "t.csv:3:11", "more cells than the header"),
        (CLEAN.replace("boar", '"boar'), "", "t.csv:3:1", "never closed"),
        (CLEAN.replace("boar", "$bore"), "", "t.csv:3:5", "nothing is defined as '$bore'"),
        (CLEAN.replace("boar", "café").encode("cp1252"), "", "t.csv:3:8", "not UTF-8"),
        ("Name,Weight\na,1.200\nb,3", "", "t.csv:2:3", "could be thousands or a decimal"),
        ("Name,Weight\na,1e3\nb,2e3", "", "t.csv:2:3", "is not a weight"),
        ("d6\na\nb", "", "t.csv:1:1", "6 outcomes but there are 2 rows"),
        ("Name,HD\na,4\nb,2", "", "3:17", "'weights: HD' if they are weights or 'weights: none'"),
        ("d6,Result", "", "t.csv:1:1", "no results"),
        ("", "", "3:24", "no table or list in 't.csv'"),
        (BY_TERRAIN, "", "3:17", "choose a 'column': 'Forest' or 'Hills'"),
        ("d2,Day encounters,Night encounters\n1-2,a,b", "", "3:17", "choose a 'column'"),
        (BY_TERRAIN, "column: Hils", "3:39", "did you mean 'Hills'?"),
        (BY_TERRAIN, "column: 4", "3:39", "1 to 3"),
    ],
)
def test_mistakes_in_a_csv_file(text, keys, place, words):
    assert_problem(hills(f"{{file: t.csv, {keys}}}"), place, words, {"t.csv": text})


@pytest.mark.parametrize(
    ("keys", "place", "words"),
    [
        ("file: t.md", "3:17", "has 4 tables that could be meant; choose a 'heading'"),
        ("file: t.md, heading: Forest", "3:39", "could be 'Forest paths' or 'Forest edge'"),
        ("file: t.md, heading: Raods", "3:39", "did you mean 'Roads'?"),
        ("file: t.md, heading: Forest paths, roll: d8", "t.md:11:3", "no row for 7-8"),
        ("file: tt.md", "3:24", "did you mean 't.md'?"),
        ("file: t.xls", "3:24", "save it as .xlsx"),
    ],
)
def test_mistakes_in_choosing_a_table(keys, place, words):
    assert_problem(hills(f"{{{keys}}}"), place, words, {"t.md": NOTEBOOK, "t.xls": b"PK"})

"""campaign.yaml as people type and save it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.saved_games import Table
from travelkit.playing.campaign_text import with_changes
from travelkit.playing.record import campaign_section, record_in, without_blanks
from travelkit.playing.record_form import typed_text
from travelkit.problems import Location
from travelkit.reading.located import Scalar, tidy

# The ways to type each key. @ stands for a comment or none, and a tab for one level of indent.
FORMS = {
    "day": ["day: 3@", "Day : '3'@", "day: 4 Thaw@", '"day":@\n\t3@', "day:@"],
    "at": ["at: 0101@", "at: “inn”@", "at: !!str 0101@", "at: the\n\tinn@"],
    "heading_for": ["heading for: fort@", "Heading-For: lair, fort@", "heading_for: []@"],
    "gone": [
        "gone: [a, b]@",
        "gone: [@\n\ta,@\n\t'b #1'@\n\t]@",
        "gone:@\n- a@\n@\n- b@",
        "gone:@\n\t- 'b'@\n\t-@\n\t- a@",
        "gone:\n\t-@\n\t\ta@\n\t- >-@\n\t\tb",
    ],
    "tracked": ["tracked: {a: 1, b: '2'}@", "tracked:@\n\ta: 1@\n\t@\n\tb: two@", "tracked:\n\tA:@"],
    "notes": [
        "notes: Café 🐺 owes\u00a0us@",
        "notes: |@\n\tOne\n\n\t# a heading",
        "notes: |+@\n\tOne\n",
        "notes: >-@\n\tOne\n\ttwo",
        'notes: "One\n\t# two"@',
        "notes: |@",
    ],
}
ODD = [
    "a",
    "b",
    "no",
    "~",
    "0101",
    "a: b",
    "#1",
    "x #2",
    "*a",
    "&b c",
    "[a]",
    "1,000",
    "- a",
    "'",
    "“a”",
    "a\n\n b",
]
TEXTS = (st.sampled_from(ODD) | st.text(max_size=8)).map(typed_text).filter(bool)
LISTS = st.lists(TEXTS, min_size=1, max_size=3)
VALUES = {
    **dict.fromkeys(("day", "at", "notes", "food"), TEXTS),
    **dict.fromkeys(("gone", "heading_for"), LISTS),
    "tracked": st.dictionaries(st.sampled_from(["b", "lamp oil", "c: #d"]), TEXTS, min_size=1),
}
CHANGES = st.fixed_dictionaries({}, optional={key: st.none() | it for key, it in VALUES.items()})


def read(text):
    return record_in(campaign_section(Scalar(tidy(text), Location("campaign.yaml"))))


@st.composite
def files(draw):
    """The text, and each key's part of it."""
    indent, numbers = " " * draw(st.sampled_from([1, 2, 4])), iter(range(1000))

    def typed(form):
        def comment(_):
            return draw(st.sampled_from(["", " # remark%d.", "   #remark%d."])).replace(
                "%d", str(next(numbers))
            )

        return re.sub("@", comment, form.replace("\t", indent))

    keys = draw(st.lists(st.sampled_from(list(FORMS)), unique=True))
    parts = {key: typed(("\t" + draw(st.sampled_from(FORMS[key]))).replace("\n", "\n\t")) for key in keys}
    lines = [typed(draw(st.sampled_from(["", "@\n", "---@\n", "format: 1\n"])) + "campaign:@")]
    for part in parts.values():
        below = [] if re.search("[|>]", part) else ["\n\t\t\t\t# remark below."]
        lines.append(part + typed(draw(st.sampled_from(["", "\n", "\n# remark between.", *below]))))
    return "\n".join(lines) + draw(st.sampled_from(["", "\n", "\n...\n", "\n---\n# remark last.\n"])), parts


@settings(max_examples=250, deadline=None, derandomize=True, database=None)
@given(files(), CHANGES, CHANGES)
def test_any_changes_read_back_as_meant_and_leave_all_else_as_typed(file, first, second):
    text, parts = file
    changed = with_changes(with_changes(text, first), second)
    assert read(changed) == without_blanks(read(text) | first | second)
    assert sorted(re.findall(r"# ?remark.*", changed)) == sorted(re.findall(r"# ?remark.*", text))
    assert [
        part for key, part in parts.items() if key not in first | second and part.rstrip() not in changed
    ] == []


@pytest.mark.parametrize(
    ("text", "changes", "wanted"),
    [
        ("", {"day": "2"}, "campaign:\n  day: 2\n"),
        ("# Mine", {"day": "2"}, "# Mine\ncampaign:\n  day: 2\n"),
        ("campaign: {}", {"day": "2"}, "campaign:\n  day: 2\n"),
        ('campaign: {"day":1, at: inn} # x\n', {"at": "fort"}, 'campaign:\n  "day": 1\n  at: fort # x\n'),
        ("campaign: {day: 1, # x\n  at: }\n", {"day": "2"}, "# x\ncampaign:\n  day: 2\n  at:\n"),
        ("campaign:\n  toward: a #3rd\n", {"toward": None}, "campaign:\n  toward:  #3rd\n"),
        ("campaign:\n  at: 'a'#x\n", {"at": "b"}, "campaign:\n  at: b  #x\n"),
        ("# \f\u2028x\ncampaign:\n  day: 1\n", {"day": "2"}, "# \f\u2028x\ncampaign:\n  day: 2\n"),
        ("campaign:\n\u00a0\u00a0day:\u00a01\n", {"day": "2"}, "campaign:\n\u00a0\u00a0day: 2\n"),
        ("campaign:\n  gone:\n  - a # x\n", {"gone": ["a", "b"]}, "campaign:\n  gone:\n  - a # x\n  - b\n"),
    ],
)
def test_the_text_after_a_change(text, changes, wanted):
    assert with_changes(text, changes) == wanted


def test_a_file_saved_on_windows_keeps_its_mark_and_its_line_endings(tmp_path):
    table = Table(tmp_path, "\ufeffcampaign:\r\n  day: 3 Thaw # mine\r\n  notes: |\r\n    Pay Bo.")
    table.end_day()
    data = table.campaign.read_bytes()
    assert data.startswith("\ufeffcampaign:\r\n  day: 4 # mine\r\n  notes: |\r\n    Pay Bo.\r\n".encode())
    assert data.count(b"\n") == data.count(b"\r\n")
    table.undo(3)
    assert table.record == {"day": "3 Thaw", "notes": "Pay Bo."}


@pytest.mark.parametrize("name", ["campaign.yml", "Campaign.YAML"])
def test_the_file_that_the_sheets_save_is_carried_on_under_any_name(tmp_path, name):
    table = Table(tmp_path, None)
    (tmp_path / name).write_text(
        'campaign:\n  day: "4"\n  at: "0201"\n  heading_for: ["lair, fort"]\n  food: 9\n'
        '  tracked:\n    "lamp oil": "2"\n  gone: ["Old Grum, boars"]\n'
    )
    table.end_day()
    campaign = table.game.load().region.campaign
    assert (campaign.day, campaign.gone, campaign.tracked) == (5, ("ogre", "boars"), {"lamp oil": "2"})
    assert {it.name for it in tmp_path.iterdir()} == {name, "region.yaml", "campaign-journal.md"}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("campaign:\n  at: &a inn\n  thinks_at: *a\n", "3:14: play cannot keep the shortcut *a up to date"),
        ("day: 3\n", "1:1: indent 'day' under 'campaign:'"),
        ("campaign:\n- day: 3\n", "2:1: this needs keys"),
        ("campaign:\n---\ncampaign:\n", "3:1: 'campaign' is given twice"),
        ("campaign:\n\tday: 3\n", "2:1: this line is indented with a tab"),
        ("campaign:\nrules: {}\n", "2:1: play keeps this file for one 'campaign' section; move 'rules'"),
        (b"campaign:\n  notes: caf\xe9\n", "2:13: this file is not UTF-8 text"),
    ],
)
def test_a_file_that_play_cannot_keep_is_refused_before_a_day_is_played(tmp_path, text, told):
    table = Table(tmp_path, text)
    assert f"campaign.yaml:{told}" in table.get().words
    table.campaign.write_text("")
    table.end_day()
    assert table.record["day"] == "2"

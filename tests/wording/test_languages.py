"""German and French say all that English does, and change no roll. A region can bring its own words."""

import json
import re
from fractions import Fraction
from functools import cache

import pytest
import yaml
from markupsafe import Markup

from support.commands import travelkit
from support.reading import assert_problem, read, read_folder, region, write
from support.regions import kit_of
from travelkit.kit.export.kit_json import kit_json
from travelkit.messages import BUNDLED_LANGUAGES, CATALOGUE, blanks_of, bundled_messages
from travelkit.problems import Refusal
from travelkit.reading.language import mistakes_in
from travelkit.region.calendar import Date, Month
from travelkit.region.rules import Language, Rules
from travelkit.rendering.pieces.render import render_pieces
from travelkit.rendering.tables.results import bestiary
from travelkit.rendering.theme import Theme
from travelkit.resources import TEMPLATES
from travelkit.words import words_for

pytestmark = pytest.mark.usefixtures("short_forecasts")

OTHERS = BUNDLED_LANGUAGES[1:]
STARTERS = sorted(it.name for it in (TEMPLATES / "starter").glob("*.yaml"))
HILLS = "almanac: {days: 2}\nterrain: {hills: {encounter_chance: always, encounters: [2d6 wolves]}}\n"


@pytest.mark.parametrize("language", OTHERS)
def test_a_bundled_language_lacks_no_message_and_no_blank(language):
    english, theirs = bundled_messages("en"), bundled_messages(language)
    assert [name for name in english if name not in theirs] == []
    numbers = words_for(Rules()).numbers
    assert [problem for it in theirs.values() for _, problem in mistakes_in(it, theirs, numbers)] == []
    for name, entry in english.items():
        needed, given = blanks_of(name, english), blanks_of(name, theirs)
        assert (name, needed.printed - given.printed, needed.links - given.links) == (name, set(), set())
        # How a number's ending is chosen is each language's own affair.
        assert (name, needed.used - given.used - {"ordinal"}) == (name, set())
        modes = [{it.id.name for it in each.attributes} for each in (entry, theirs[name])]
        assert modes[0] <= modes[1], name


def test_no_french_mark_can_be_left_alone_on_a_line():
    files = (CATALOGUE / "fr").glob("*.ftl")
    texts = [re.sub(r"(?m)^#.*", "", it.read_text(encoding="utf-8")) for it in files]
    assert texts
    assert re.findall(r".*(?:«[ \n]|[ \n][»:;?!]).*", "".join(texts)) == []


@cache
def starter(name, language, folder=""):
    text = (TEMPLATES / "starter" / folder / name).read_text(encoding="utf-8")
    document = yaml.load(text.replace("<seed>", "7").replace("<name>", "Vale"), yaml.BaseLoader)
    assert document["region"].get("language", "") == folder
    text = text.replace("<seed>", "7").replace("<name>", "Vale")
    return read(text if folder else text.replace("region:\n", f"region:\n  language: {language}\n", 1))


def rolls(node, key=""):
    """kit.json with each text reduced to the numbers in it, unless it is an id."""
    if isinstance(node, dict):
        return [(name, rolls(it, name)) for name, it in node.items()]
    if isinstance(node, list):
        return [rolls(it, key) for it in node]
    return re.findall(r"\d+", node) if isinstance(node, str) and key not in ("id", "terrain") else node


@pytest.mark.parametrize("name", ["foot.yaml", "ship.yaml", "starship.yaml"])
@pytest.mark.parametrize("language", OTHERS)
def test_a_language_changes_the_words_and_no_roll(name, language):
    english, theirs = (kit_of(starter(name, it).region) for it in ("en", language))
    assert rolls(json.loads(kit_json(theirs))) == rolls(json.loads(kit_json(english)))


@pytest.mark.parametrize("name", STARTERS)
@pytest.mark.parametrize("language", OTHERS)
def test_each_starter_comes_in_each_language_with_no_english_left(name, language):
    loaded = starter(name, language, language)
    assert not loaded.warnings
    for path, html in render_pieces(kit_of(loaded.region), Theme()).items():
        assert f'<html lang="{language}">'.encode() in html
        text = Markup(
            re.sub(r'(?s)<(script|style|code|b(?= translate="no"))\b.*?</\1>', "", html.decode())
        ).striptags()
        assert (path, re.findall(r"(?i).{20}\b(?:the|and|with|you|day)\b.{20}", text)[:1]) == (path, [])


@pytest.mark.parametrize(("language", "printed"), [
    ("en", ["1,200", "0.15", "25%", "3 Thaw", "2d6", "a, b and c", "“x”"]),
    ("de", ["1.200", "0,15", "25 %", "3. Thaw", "2W6", "a, b und c", "„x“"]),
    ("fr", ["1 200", "0,15", "25 %", "3 Thaw", "2d6", "a, b et c", "« x »"]),
])  # fmt: skip
def test_numbers_dates_dice_and_marks_follow_the_language(language, printed):
    words = words_for(Rules(language=Language(language)))
    said = [
        words.amount(1200), words.amount(Fraction(3, 20)), words.percent(Fraction(1, 4)),
        words.date(Date(3, Month("Thaw", 30))), words.dice("2d6"), words.listed("abc"),
        words.plain("read-aloud", text="x"),
    ]  # fmt: skip
    assert [" ".join(it.split()) for it in said] == printed


def test_the_gms_dice_take_the_letter_and_names_sort_past_accents_and_articles():
    vale = region(
        "region: {language: Deutsch}\nterrain: {hills: {}}\n"
        "encounters: {a: {name: Zwerg, horizon: 2d6+1d4 Fackeln}, b: {name: Die Ährenfrau}, c: {name: Bär}}"
    )
    assert [str(met.name) for met in bestiary(vale)] == ["Die Ährenfrau", "Bär", "Zwerg"]
    assert str(vale.encounters[0].horizon) == "2W6+1W4 Fackeln"


@pytest.mark.parametrize("line", ["Nur für SL: eine Falle.", "Geheim: eine Falle.", "MJ : un piège."])
def test_a_secret_is_known_by_its_german_or_french_mark(line):
    assert_problem(f'region: {{about: "{line}"}}', "r.yaml:1:", "players")


def next_days(yaml, own, land=HILLS):
    pieces = render_pieces(kit_of(region(yaml + land, {"words.ftl": own})), Theme())
    return pieces["gm/vale/next.html"].decode()


def test_a_region_can_change_any_sentence_and_its_text_stays_text():
    own = "-party = fellowship\nafter-title = <script>x</script> <b>Then</b> & { $travel_hours }"
    html = next_days("", own)
    assert "the fellowship" in html and "the party" not in html
    assert "&lt;script&gt;x&lt;/script&gt; <b>Then</b> &amp; 12" in html


def test_a_region_can_add_a_language_which_has_its_own_plurals():
    own = "days = { $days ->\n [one] { $days } dzień\n [few] { $days } dni\n *[other] { $days } dób\n}"
    words = words_for(region("region: {language: pl}\n" + HILLS, {"words.ftl": own}).rules)
    assert [words.plain("days", days=n) for n in (1, 3, 5)] == ["1 dzień", "3 dni", "5 dób"]
    assert words.plain("after-title") == "After the game"
    assert_problem("region: {language: pl}", "1:20", "run 'travelkit words'")
    assert_problem("region: {language: qq}", "1:20", "set 'locale'", {"words.ftl": own})


@pytest.mark.parametrize(("own", "place", "words"), [
    ("# Mine\nafter-titel = Ende", "2:1", "did you mean 'after-title'?"),
    ("day-title = Tag { $nummer }", "1:19", "has no blank $nummer; it has $number"),
    ("after-title = { day-title }", "1:17", "has no blank $number"),
    ("after-title = { -parti }", "1:17", "did you mean '-party'?"),
    ("after-title = Ende {", "1:", "this is not a message"),
    ("after-title = <b>Ende", "1:15", "each <b> needs its </b>"),
    ("day-title = <a:number>x</a>", "1:13", "has no link <a:number>"),
    ("after-title = { NUMBER(1) }", "1:17", "the only one is CAPITAL"),
    ("-party = { -hex }\n-hex = { -party }", "", "quotes itself"),
    ("after-title = A\nafter-title = B", "2:1", "is given twice"),
    ("built-in-hills = $hills", "1:18", "cannot have a $name"),
    ("locale = ../x", "1:1", "are not known"),
    ("after-title = " + "{" * 5000, "1:1", "nested too deeply"),
], ids=range(13))  # fmt: skip
def test_a_mistake_in_a_regions_words_is_located(own, place, words):
    assert_problem(HILLS, f"words.ftl:{place}", words, {"words.ftl": own})


def test_no_link_can_be_pieced_together():
    with pytest.raises(Refusal, match="'day-title' cannot be printed: it has no link"):
        next_days("", 'day-title = { "<a:" }number>x')


def test_one_command_writes_the_file_to_fill_in(tmp_path):
    folder = write(tmp_path / "vale", {"r.yaml": "region: {language: pl}\n" + HILLS})
    travelkit("words", folder, cwd=tmp_path)
    assert words_for(read_folder(folder).region.rules).listed("ab") == "a i b"
    assert "is there already" in travelkit("words", folder, cwd=tmp_path, expect=1).stderr
    travelkit("new", "tal", "--language", "de", "--mode", "ship", cwd=tmp_path)
    assert read_folder(tmp_path / "tal").region.rules.language.code == "de"


def test_the_guide_offers_foraging_only_where_there_is_something_to_find():
    barren = "There is nothing to find on the way"
    assert barren not in next_days("", "")
    assert barren in next_days("region: {mode: starship}\n", "", "terrain: {space: {}}")

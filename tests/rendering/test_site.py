import io
import json
import re
from dataclasses import astuple, replace
from fractions import Fraction
from pathlib import PurePosixPath

import pytest
from markupsafe import Markup
from PIL import Image

from support.commands import TINY, travelkit, write
from support.sites import FILES, HOSTILE, REGION, pages_in, region_in, site_of, under
from travelkit.dice.checks import Chance
from travelkit.lists import listed
from travelkit.messages import bundled_messages
from travelkit.region.party import Party
from travelkit.region.public import public_view
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import Bracket, Mode, Paper, System
from travelkit.region.text import Text
from travelkit.rendering.documents import KIT_PDF, SOURCES
from travelkit.rendering.pieces.context import public_context
from travelkit.rendering.pieces.handouts import handouts_context
from travelkit.rendering.pieces.render import pieces_of
from travelkit.rendering.site.listing import ListingEntry
from travelkit.rendering.site.local_rules import LocalRules
from travelkit.rendering.site.search import passages
from travelkit.rendering.theme import Theme
from travelkit.words import words_for

THEME = Theme()
WORDS = words_for(Rules())


@pytest.fixture(scope="module")
def region(tmp_path_factory):
    return region_in(tmp_path_factory.mktemp("site") / "coast")


@pytest.fixture(scope="module")
def site(region):
    return site_of(region, theme=THEME)


def text_of(files, path):
    return pages_in({path: files[path]})[path].text


def colour_of(picture):
    return Image.open(io.BytesIO(picture)).convert("RGB").getpixel((0, 0))


def index_of(files, audience):
    return json.loads(
        files[f"{audience}/search-index.js"].decode().partition("SEARCH_INDEX =")[2].rstrip(";\n")
    )


@pytest.mark.parametrize("pdf", [False, True])
@pytest.mark.parametrize("name", ["coast", "été #2: 100%"])
def test_every_link_leads_somewhere_in_its_own_site(region, name, pdf):
    files = site_of(replace(region, id=name), theme=THEME, pdf=pdf)
    pieces = {
        document.path(name, kind) for document in pieces_of(region) for kind in ("html", "pdf")[: 1 + pdf]
    }
    pieces |= {f"gm/{name}/{file}" for file in ("kit.json", KIT_PDF)[: 1 + pdf]}
    pieces |= {f"{audience}/{name}/map.png" for audience in ("gm", "players")}
    pages, linked = pages_in(files), set()
    for path, page in pages.items():
        assert len(set(page.ids)) == len(page.ids)
        for target, fragment in page.targets():
            linked.add(target)
            assert target in files or target in pieces
            assert not fragment or fragment in pages[target].ids
            assert path == "index.html" or PurePosixPath(target).parts[0] == PurePosixPath(path).parts[0]
    unlisted = {f"{audience}/{name}.html" for audience in ("gm", "players") for name in ("modes", "osr")}
    assert linked >= pieces | set(pages) - {"index.html"} - unlisted


def test_players_get_what_is_public_and_no_secret(site):
    assert not [path for path, data in under("players/", site).items() if b"hush" in data.lower()]
    public, private = (text_of(site, f"{audience}/coast/index.html") for audience in ("players", "gm"))
    for words in ("Salt marsh and shingle", "Старый Брод 0101", "A ford by a mill", "Reeds to the skyline"):
        assert words in public
        assert words in private
    for secret in ("hush-dead", "hush-seed", "Hush-bodies", "hush-spy", "Hush Lair 0302 · secret"):
        assert secret in private
    assert [colour_of(data) for data in under("players/coast/images/", site).values()] == [(0, 128, 0)]
    assert len(under("gm/coast/images/", site)) == 2


def test_an_image_in_a_row_of_a_table_is_written_for_the_gm_alone(tmp_path):
    text = REGION.replace(" ![Plan](hush.png)", "").replace("hush-wolves", "wolves ![Paw](hush.png)")
    files = site_of(region_in(tmp_path / "coast", text), theme=THEME)
    red = [path for path, data in files.items() if "/images/" in path and colour_of(data) == (255, 0, 0)]
    assert [path.split("/")[0] for path in red] == ["gm"]


def test_changing_secrets_leaves_the_players_site_alone(site, tmp_path):
    changed = re.sub(r"(?i)hush(?!\.png)", "other", REGION).replace("0302", "0301")
    other = site_of(region_in(tmp_path / "coast", changed), theme=THEME)
    assert under("players/", other) == under("players/", site)
    assert under("gm/", other) != under("gm/", site)


def test_a_private_region_leaves_no_trace_for_players(region, site):
    private = replace(region, id="attic", handouts=False, rules=Rules(Mode.SHIP, System.OSR))
    both = site_of(region, private, theme=THEME)
    assert under("players/", both) == under("players/", site)
    assert under("gm/coast/", both) == under("gm/coast/", site)
    assert "attic/index.html" in both["gm/index.html"].decode()


def test_shared_pages_use_the_rules_that_regions_agree_on(region):
    agreeing = site_of(region, replace(region, id="twin"), theme=THEME)
    differing = site_of(region, replace(region, id="other", rules=Rules(movement_dc=11)), theme=THEME)
    for page in ("distance-brackets", "chases"):
        assert "Athletics, DC 17" in text_of(agreeing, f"players/{page}.html")
        assert "standard rules" not in text_of(agreeing, f"players/{page}.html")
        assert "Athletics, DC 15" in text_of(differing, f"players/{page}.html")
        assert "standard rules" in text_of(differing, f"players/{page}.html")
    assert "Athletics, DC 11" in text_of(differing, "players/other/index.html")


@pytest.mark.parametrize("mode", Mode)
def test_an_osr_kit_shows_no_dc(region, mode):
    files = site_of(replace(region, rules=Rules(mode, System.OSR)), theme=THEME)
    assert not [path for path, data in files.items() if "site.files" not in path and b"DC" in data]


def test_rules_survive_the_manifest():
    rules = Rules(Mode.SHIP, System.OSR, Cadence.HEX, dawn=5, night_sight=Bracket.DISTANT)
    rules = replace(rules, after_failure=(Chance(1), Chance(40, 100), Chance(0)), road_speed=Fraction(7, 3))
    local_rules = LocalRules(rules, Fraction(25, 2), on_hexes=False, unit="leagues")
    entry = ListingEntry(id="a", name="A", summary="", local_rules=local_rules, passages=[])
    stored = json.loads(json.dumps(entry.model_dump(mode="json")))
    assert repr(ListingEntry.model_validate(stored).local_rules) == repr(local_rules)


def test_the_output_index_names_the_paper_and_the_folder_to_share(region):
    text = text_of(site_of(replace(region, paper=Paper.LETTER), theme=THEME, pdf=True), "index.html")
    assert "Letter paper" in text
    assert "The players folder Safe to share" in text
    assert all(document.printing_in(WORDS) in text for document in pieces_of(region))


def menu_of(files, path):
    menu = files[path].decode().partition("<ul>")[2].partition("</ul>")[0]
    return [Markup(line).striptags() for line in menu.split("</li>")[:-1]]


def test_menus_sort_numbers_as_numbers_and_the_gms_marks_what_is_secret(tmp_path):
    names = ["Session 10", "session 2", "Session 1", "players/Day 11", "players/Day 9"]
    write(tmp_path / "coast", {f"pages/{name}.md": "Words.\n" for name in names})
    region = region_in(tmp_path / "coast")
    others = [replace(region, id=f"isle-{n}", name=Text.plain(f"Isle {n}"), handouts=n == 2) for n in (10, 2)]
    files = site_of(region, *others, theme=THEME)
    public = ["Côte d’Écume", "Day 9", "Day 11", "Tides"]
    secret = ["The hush plot", "Session 1", "Session 2", "Session 10"]
    assert menu_of(files, "players/coast/index.html") == public
    assert menu_of(files, "gm/coast/index.html") == public + [f"{title} GM only" for title in secret]
    assert menu_of(files, "gm/index.html") == ["Côte d’Écume", "Isle 2", "Isle 10 GM only"]
    assert all(title.endswith("GM only") for title in menu_of(files, "gm/isle-10/index.html"))
    assert "players can read" not in text_of(files, "gm/isle-10/pages/tides.html").lower()


def test_every_page_of_a_region_names_it_in_its_title(site):
    pages = [data.decode() for path, data in under("players/coast/", site).items() if path.endswith(".html")]
    titles = [re.search("<title>(.*?)</title>", page) for page in pages]
    assert len(titles) > 8
    assert all("Côte d’Écume" in title[1] for title in titles)


def test_the_regions_page_says_what_the_book_leaves_out(region):
    text = text_of(site_of(region, theme=THEME, pdf=True), "gm/coast/index.html")
    unbound = [
        piece.title_in(WORDS) for piece in pieces_of(region) if piece.audience == "gm" and not piece.is_bound
    ]
    assert f"every piece below except {listed(unbound).lower()}." in text


@pytest.mark.parametrize(
    ("text", "promised", "not_promised"),
    [
        (REGION, ["The sheets include a map. You need no dice", "The whole region"], ["bring dice"]),
        (
            TINY + "rules: {players_roll: true}\n",
            ["The sheets have no map. The players roll their own checks, so bring dice.", "Blank hexes"],
            ["no dice", "a map", "the map", "The whole region"],
        ),
    ],
    ids=["a map and no dice", "dice and no map"],
)
def test_the_output_index_promises_only_what_the_region_has(tmp_path, text, promised, not_promised):
    write(tmp_path / "coast", FILES | {"region.yaml": text})
    travelkit("build", "coast", "--no-pdf", cwd=tmp_path)
    words = text_of({"index.html": (tmp_path / "output/index.html").read_bytes()}, "index.html")
    assert [promise for promise in promised + not_promised if promise in words] == promised


@pytest.mark.parametrize(
    ("rules", "bonus", "roll"),
    [
        (Rules(system=System.OSR), 3, "roll d6 and add nothing, since the GM’s target already counts"),
        (Rules(system=System.OSR), 0, "roll d6 and add nothing."),
        (Rules(system=System.OSR, players_roll=True), 3, "roll d6 and add 1,"),
        (Rules(system=System.OSR, players_roll=True), -6, "roll d6 and take off 2,"),
        (Rules(), 3, "roll d20 and add your bonus."),
        (Rules(), 0, "roll d20 against a DC, or d6 against"),
    ],
)
def test_the_navigators_card_leads_to_the_roll_that_the_gms_targets_need(region, rules, bonus, roll):
    public = public_view(replace(region, rules=rules, party=Party(navigator=bonus)))
    context = public_context(public, "handouts") | handouts_context(public)
    html = THEME.render("print/handouts.html", page_letter="", **context)
    card = html.partition('id="navigator"')[2].partition("</td>")[0]
    assert roll in card
    assert ("Bonus" in card) == (rules.system is System.D20)


def test_the_stylesheets_use_nothing_that_ios_16_would_drop_a_whole_block_for():
    for name, data in THEME.assets.items():
        if name.endswith(".css"):
            css = re.sub(r"(?s)/\*.*?\*/", "", data.decode())
            assert not re.search(r"@media[^{]*[<>]", css), name
            nested = [start for start in re.findall(r"([^{};]+)\{(?=[^{}]*\{)", css) if "@" not in start]
            assert nested == [], name


def test_both_sources_are_credited(site):
    page = pages_in(site)["players/credits.html"]
    assert "Dice Goblin, Oh? You’re Approaching Me?" in page.text
    assert "Hilltown, Filling In the Procedures" in page.text
    assert set(SOURCES.values()) <= set(page.addresses)


def test_worked_values_in_the_tables(site):
    # A fair walk between capture and escape: one, two or three steps from getting away.
    assert "50% 25% 33% 50%" in text_of(site, "players/chases.html")
    assert "2 or less never 3–5 1-in-6 6–9 2-in-6 10–12 3-in-6 13–15 4-in-6 16 or more 5-in-6" in text_of(
        site, "players/osr.html"
    )


def test_a_regions_text_stays_text(site):
    assert not [path for path, data in site.items() if b"<img src=x" in data]
    assert f"The {HOSTILE} Inn" in text_of(site, "players/coast/index.html")
    assert any(passage["heading"].startswith(f"The {HOSTILE} Inn") for passage in index_of(site, "players"))


def test_every_rule_that_has_other_names_is_on_the_site(site):
    named = {passage["address"] for passage in index_of(site, "players") if passage["known_as"]}
    ids = {"known-as-" + address.removeprefix("coast/rules/").replace(".html#", "-") for address in named}
    assert ids == {name for name in bundled_messages("en") if name.startswith("known-as-")}


def test_passages_are_cut_wherever_an_id_leads_to_a_title():
    html = """<nav><h2 id="menu">Menu</h2></nav><h1>A &amp; B</h1>
        <p>un<em>bro</em>ken<sup id="note">1</sup></p><svg><text>x</text></svg>
        <h2 id="é">Two <small>far</small></h2><table><tr><td>a</td><td>&lt;b&gt;</td></tr>
        <tr id="fog"><th>Fog</th><td>Thick</td></tr></table>
        <div class="entry" id="wolf"><p><span class="name">Wolves</span><span>Hungry</span></p></div>"""
    assert [astuple(passage)[:4] for passage in passages(html, "p.html", "P")] == [
        ("p.html", "P", "A & B", "unbroken1"),
        ("p.html#é", "P", "Two", "far a <b>"),
        ("p.html#fog", "P", "Fog", "Thick"),
        ("p.html#wolf", "P", "Wolves", "Hungry"),
    ]

"""Builds each mode in a stand-in language that marks every message, and looks for English that is left."""

# ruff: noqa: E501

import os
import re
import shutil
import string
import subprocess
import sys
from fractions import Fraction

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Visitor
from markupsafe import Markup

from travelkit import words
from travelkit.messages import BUNDLED_LANGUAGES, CATALOGUE
from travelkit.region.rules import Rules
from travelkit.region.terms import Mode
from travelkit.rendering.pdf.html_tree import html_tree
from travelkit.resources import TEMPLATES

MARKED = str.maketrans(string.ascii_letters, "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ")
# These are names that the code looks up, and not words to print.
NOT_PRINTED = re.compile("locale")
# Names of files, of programs and of other people's work, and dice, are the same in every language.
SAME_EVERYWHERE = re.compile(
    r"[\w./-]*\w\.(?:pdf|html|json|yaml|txt|com|blog|studio)\b|\w+/|travelkit|\d*d\d+|\b[A-Z]\d+"
)
# The region's own text is in Greek.
REGION = """
region: {name: Δάσος, mode: MODE, about: Ένα δάσος., notes: Μυστικό., seed: 7}
rules: RULES
party: {days_of_food: 3, navigator: 2, track: [νερό]}
paces: {βάρκα: {river: 2, speed: 3/2, harder: {navigation: 2}, in: {λόφοι: 0}}}
terrain:
  κάμπος: {encounter_chance: 4-in-6, encounters: $θηρία, hazard_chance: 4-in-6, hazards: [$πλημμύρα, Λάσπη, none]}
  λόφοι: {like: hills, speed: 1/2, about: Ψηλοί., night_encounters: [2d4 λύκοι], harder: {movement: 2}}
tables: {θηρία: {roll: d6, 1-3: $ληστές, 4: $δράκος, 5: Ελάφι, 6: none}}
encounters:
  ληστές: {number: 2d4, horizon: Σκιές., distant: {seems: Άνδρες., mistaken: Βοσκοί.}, closing: Όπλα., notes: Κακοί., stats: Θώρακας 12, hp: 1d8}
  δράκος: {unique: true, perception: never, kind: flavour}
hazards:
  πλημμύρα: {kind: disaster, weather: [storm, clear], threats: {life: Πόνος, provisions: 1 day, speed: 1d4 hours, course: true}}
calendar:
  months: [{name: Μήνας, days: 20}]
  weekdays: [Μία, Δύο]
  moons: {Σελήνη: {days: 4}}
  events: {2: Γιορτή}
places:
  πόλη: {HEX_A known: true, supplies: true, about: Μικρή.}
  σπηλιά: {HEX_B symbol: cave, notes: Βαθιά., encounters: [Νυχτερίδες], encounter_chance: always}
LAND
"""
HEXES = 'map: {legend: {α: κάμπος, β: λόφοι}, grid: "ααβαα\\nαβααα\\nααααβ", roads: [0101-0301], rivers: [0103-0403]}'
LINKS = "links: [{from: πόλη, to: σπηλιά, distance: 90, terrain: κάμπος, river: true}, {from: πόλη, to: σπηλιά, distance: 99, terrain: λόφοι}]"
CASES = {
    "foot": {
        "RULES": "{each_day: {Οιωνός: [Κόρακας]}}",
        "LAND": HEXES,
        "HEX_A": "hex: 0101,",
        "HEX_B": "hex: 0503,",
    },
    "ship": {"RULES": "{system: osr, checks: watch}", "LAND": "", "HEX_A": "", "HEX_B": ""},
    "starship": {"RULES": "{players_roll: true, checks: hex}", "LAND": LINKS, "HEX_A": "", "HEX_B": ""},
}


class Marker(Visitor):
    def visit_Message(self, message):
        if not NOT_PRINTED.fullmatch(message.id.name):
            self.generic_visit(message)

    def visit_TextElement(self, text):
        text.value = re.sub(
            r"<[^>]*>|[^<]+|<", lambda it: it[0] if it[0][0] == "<" else it[0].translate(MARKED), text.value
        )


@pytest.fixture(scope="module")
def marked_package(tmp_path_factory):
    home = tmp_path_factory.mktemp("marked")
    package = shutil.copytree(CATALOGUE.parent, home / "travelkit")
    if not (package / "templates").exists():
        shutil.copytree(TEMPLATES, package / "templates")
    for file in package.glob("catalogue/en/*.ftl"):
        resource = FluentParser().parse(file.read_text(encoding="utf-8").replace("= en-GB", "= ru"))
        Marker().visit(resource)
        file.write_text(FluentSerializer().serialize(resource), encoding="utf-8")
    return home


def printed_in(element):
    """All that a reader can see or hear."""
    if element.tag in ("script", "style") or element.get("translate") == "no":
        return
    yield element.text or ""
    for name, value in element.attrib.items():
        if name in ("aria-label", "placeholder", "title", "alt") or (
            name.startswith("data-") and " " in value.strip() and name != "data-once"
        ):
            yield value
    for child in element:
        yield from printed_in(child)
        yield child.tail or ""


@pytest.mark.parametrize("mode", CASES)
def test_no_english_is_printed_that_is_not_in_the_catalogue(mode, marked_package, tmp_path):
    yaml = REGION.replace("MODE", mode)
    for blank, value in CASES[mode].items():
        yaml = yaml.replace(blank, value)
    (tmp_path / "δ").mkdir()
    (tmp_path / "δ" / "region.yaml").write_text(yaml, encoding="utf-8")
    command = [sys.executable, "-P", "-m", "travelkit", "build", "δ", "--no-pdf", "-q"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(marked_package)}, check=True)
    pages = [file for file in (tmp_path / "output").rglob("*") if file.suffix in (".html", ".svg")]
    assert len(pages) > 40
    english = {
        f"{page.name}: {text.strip()[:80]}"
        for page in pages
        for text in printed_in(html_tree(re.sub("(</?)template", r"\1div", page.read_text(encoding="utf-8"))))
        if re.search("[A-Za-z]", SAME_EVERYWHERE.sub("", text))
    }
    assert sorted(english) == []


@pytest.mark.parametrize("language", BUNDLED_LANGUAGES)
def test_every_message_is_sound_and_has_one_home(language):
    text = "\n".join(file.read_text(encoding="utf-8") for file in (CATALOGUE / language).glob("*.ftl"))
    entries = FluentParser().parse(text).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    ids = [(type(entry), entry.id.name) for entry in entries if isinstance(entry, ast.Message | ast.Term)]
    assert [id for id in set(ids) if ids.count(id) > 1] == []


def test_a_mode_replaces_a_whole_sentence():
    said = [words.words_for(Rules(mode=mode)).plain("rule-movement-check") for mode in (Mode.FOOT, Mode.SHIP)]
    assert said == [
        "Each member rolls Athletics, DC 15, and keeps up on a pass.",
        "Whoever has the helm rolls Sailing, DC 15.",
    ]


def test_a_value_stays_text_however_long_it_is():
    say = words.words_for(Rules()).say
    typed = "<b>{ $x }\ue000text\ue001" + "x" * 5000
    assert say("read-aloud", text=typed).striptags() == f"“{typed}”"
    assert say("log-season", season=[typed, Markup("<i>b</i>")]).count("<") == 2


def test_a_unit_is_never_cut_down():
    distance = words.words_for(Rules()).distance
    assert [distance(1, "miles"), distance(2, "miles"), distance(1, "kos")] == ["1 mile", "2 miles", "1 kos"]


@pytest.mark.parametrize(
    ("minutes", "printed"),
    [
        *((exact, exact) for exact in (0, 180, 195, 210, 225)),
        # Just after the hour, which would put the party there in time for that hour's check.
        (1, 30),
        (181, 210),
        (194, 210),
        (200, 210),
        (220, 210),
        (230, 240),
        (719, 720),
    ],
)
def test_a_time_is_rounded_to_the_half_hour_but_never_back_to_the_hour(minutes, printed):
    assert words.rounded_time(Fraction(minutes, 60)) * 60 == printed

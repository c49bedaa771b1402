import io
import logging
from functools import partial
from itertools import combinations, product
from xml.etree import ElementTree

import pdfplumber
import pytest
import weasyprint

from support.drawings import assert_legible, texts, wording
from travelkit.dice.checks import Chance
from travelkit.drawing.flowcharts import (
    bracket_flowchart,
    bracket_flowchart_file,
    day_flowchart,
    day_flowchart_file,
)
from travelkit.drawing.flowcharts.brackets import draw_brackets
from travelkit.drawing.flowcharts.chart import fitted
from travelkit.drawing.flowcharts.day import draw_day
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import Mode, System
from travelkit.resources import STATIC
from travelkit.wording.rulebook import Features, Rulebook

SVG = "{http://www.w3.org/2000/svg}"
WORDY = {"day_checks": 12, "night_checks": 12, "half_is_enough": True, "after_failure": (Chance(19, 20),) * 3}
EVERY_RULES = [
    Rules(mode, system=system, **more) for mode, system, more in product(Mode, System, ({}, WORDY))
]
EVERYTHING = Features(paces=True, rivers=True)
NOTHING = Features(navigation=False, encounters=False, hazards=False, detours=False)
SIZES = [(186, 251), (192, 233), (84, None)]


def at(svg, text):
    return [words.box.centre for words in texts(svg) if words.text == text]


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_all_lettering_is_legible_and_on_the_page(width, height):
    for rules in EVERY_RULES:
        days = [day_flowchart(Rulebook(rules, has), width, height) for has in (EVERYTHING, NOTHING)]
        for svg in (*days, bracket_flowchart(rules, width, height)):
            assert_legible(svg, width, height or 1000)
            assert min(words.points for words in texts(svg)) > 8.99


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_no_box_crosses_another_or_a_line_of_words(width, height):
    for rules in EVERY_RULES:
        for draw in (partial(draw_day, Rulebook(rules, EVERYTHING)), partial(draw_brackets, rules)):
            chart = fitted(draw, width, height)
            for a, b in combinations(chart.boxes, 2):
                assert a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top
            for (text, (x, y), style), box in product(chart.labels, chart.boxes):
                if box.top < y < box.bottom:
                    assert not any(x < side < x + style.width(text) for side in (box.left, box.right)), text


def test_a_failed_check_leads_to_the_wrong_turn_and_a_pass_leads_past_it():
    svg = day_flowchart(Rulebook(Rules()), 186, 251)
    (check,), (coming,) = at(svg, "Does the Navigator pass?"), at(svg, "A wrong turn is coming")
    (found,), (lost,) = at(svg, "Does it find its way?"), at(svg, "The party is lost")
    (failed, not_found), (passed, is_found) = at(svg, "No"), at(svg, "Yes")
    assert check.real < failed.real < coming.real and abs(failed.imag - check.imag) < 5
    assert passed.imag > check.imag and abs(passed.real - check.real) < 8
    assert found.imag < not_found.imag < lost.imag
    assert at(svg, "The party keeps to its way")[0].real < is_found.real < found.real


def test_each_turn_is_named_on_its_own_side():
    svg = day_flowchart(Rulebook(Rules()), 186, 251)
    (ahead,), (back,) = at(svg, "1 No way on"), at(svg, "4 Double back")
    assert ahead.imag < back.imag
    for left, right in (("6 Veer left", "2 Veer right"), ("5 Circle left", "3 Circle right")):
        assert at(svg, left)[0].real < ahead.real < at(svg, right)[0].real


def test_the_ladder_runs_from_the_horizon_down_to_within_range():
    said = wording(bracket_flowchart(Rules(perception_dc=13), 186, 251))
    assert (
        "Horizon about 4 km, or 2½ miles Who sees whom? A side that has not yet seen the other rolls "
        "Perception, DC 13 at the first bracket and DC 10 at each closer one. After a failure, the chance "
        "that it does not see is 5-in-6 at Horizon, 3-in-6 at Distant and 2-in-6 at Closing. "
        "Distant 1 km or more Friend or foe? That is Perception, DC 13. After a failure, the Lookout is "
        "mistaken 3-in-6. Closing just out of shot Are they what they seem? That is Perception, DC 13. "
        "After a failure, the Lookout is mistaken 2-in-6. Within range"
    ) in said


def test_the_stances_and_the_split_are_the_sources():
    said = wording(bracket_flowchart(Rules(movement_dc=17), 186, 251))
    assert (
        "The party approaches The party halts The party disengages They approach Closer Closer Running "
        "They halt Closer Standoff Further They disengage Chasing Further Further"
    ) in said
    assert "Athletics, DC 17, and keeps up on a pass" in said
    assert (
        "All keep up The party gains ground. Some lag The party splits, or stays together and loses ground. "
        "All lag The party loses ground."
    ) in said
    aboard = wording(bracket_flowchart(Rules(Mode.SHIP, system=System.OSR), 186, 251))
    assert "A pass The ship gains ground. A failure The ship loses ground." in aboard
    assert "split" not in aboard and "DC" not in aboard


def test_the_day_shows_only_the_checks_that_the_region_has():
    watches = Rulebook(Rules(cadence=Cadence.WATCH, watches=8))
    assert "each 3-hour watch" in wording(day_flowchart(watches, 186, 240))
    said = wording(day_flowchart(Rulebook(Rules(), NOTHING), 186, 240)).lower()
    assert "makes camp" in said
    assert not any(word in said for word in ("navigator", "wrong turn", "encounter", "hazard"))


def test_each_chart_prints_on_one_page_in_our_own_fonts(caplog):
    rules = Rules(Mode.STARSHIP)
    page = f"""<link rel="stylesheet" href="{(STATIC / "fonts.css").as_uri()}">
        <style>@page {{size: 192mm 233mm; margin: 0}} body {{margin: 0}} svg {{display: block}}</style>
        {day_flowchart(Rulebook(rules), 192, 233)}{bracket_flowchart(rules, 192, 233)}"""
    with caplog.at_level(logging.WARNING, "weasyprint"):
        pdf = weasyprint.HTML(string=page).write_pdf()
    assert not caplog.records
    with pdfplumber.open(io.BytesIO(pdf)) as printed:
        day, brackets = printed.pages
        assert "Does the Navigator pass?" in day.extract_text(x_tolerance=1)
        assert "Piloting, DC 15" in brackets.extract_text(x_tolerance=1)
        assert all("Alegreya" in char["fontname"] for char in printed.chars)


def test_a_chart_file_draws_its_own_letters():
    every = [Rules(mode, system=system) for mode, system in product(Mode, System)]
    for file in (*map(day_flowchart_file, map(Rulebook, every)), *map(bracket_flowchart_file, every)):
        svg = ElementTree.fromstring(file)
        outlines = {f"#{path.get('id')}" for path in svg.find(f"{SVG}defs") if path.get("d")}
        letters = [use.get("href") for use in svg.iter(f"{SVG}use")]
        lines = list(svg.iter(f"{SVG}text"))
        assert set(letters) == outlines
        assert len(letters) == sum(len(line.text.replace(" ", "")) for line in lines)
        assert {line.get("fill") for line in lines} == {"none"}

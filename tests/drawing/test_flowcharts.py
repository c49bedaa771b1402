import io
import logging
from itertools import combinations, pairwise, product
from xml.etree import ElementTree

import pdfplumber
import pytest
import weasyprint

from travelkit.dice.checks import Chance
from travelkit.drawing.flowcharts import bracket_flowchart, day_flowchart
from travelkit.drawing.flowcharts.boxes import LEADING
from travelkit.drawing.flowcharts.layout import lay_out
from travelkit.drawing.flowcharts.standalone import flowchart_file
from travelkit.drawing.svg import POINT
from travelkit.region.rules import Cadence, Rules
from travelkit.region.terms import Mode, System
from travelkit.resources import STATIC
from travelkit.wording.steps import bracket_steps, day_steps

SVG = "{http://www.w3.org/2000/svg}"
WORDY = {"day_checks": 12, "night_checks": 12, "half_is_enough": True, "after_failure": (Chance(19, 20),) * 3}
EVERY_CHART = {
    steps
    for mode, system, cadence, more in product(Mode, System, Cadence, ({}, WORDY))
    for rules in [Rules(mode, system, cadence, **more)]
    for steps in (day_steps(rules), day_steps(rules, on_hexes=False), bracket_steps(rules))
}


def area_of_label(label):
    return label.left, label.top, label.left + label.style.width(label.text), label.top + LEADING


def area_of_box(box):
    return box.left, box.top, box.right, box.bottom


def area_of_line(a, b):
    return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])


def overlap(a, b, slack=1e-6):
    return a[0] < b[2] - slack and b[0] < a[2] - slack and a[1] < b[3] - slack and b[1] < a[3] - slack


def inside(a, b):
    return b[0] <= a[0] and b[1] <= a[1] and a[2] <= b[2] and a[3] <= b[3]


def lines_of(arrow):
    return [area_of_line(*ends) for ends in pairwise(arrow.points)]


@pytest.mark.parametrize(("width", "height"), [(186, 240), (192, 222), (88, None)])
def test_nothing_overlaps_or_leaves_the_page(width, height):
    for steps in EVERY_CHART:
        chart = lay_out(steps, width, height)
        boxes, answers = list(map(area_of_box, chart.boxes)), list(map(area_of_label, chart.answers))
        lines = [line for arrow in chart.arrows for line in lines_of(arrow)]
        assert all(inside(area, (0, 0, width, height or chart.height)) for area in boxes + answers + lines)
        assert not any(overlap(a, b) for a, b in combinations(boxes + answers, 2))
        assert not any(overlap(line, area) for line in lines for area in boxes + answers)
        for box in chart.boxes:
            within = [*map(area_of_label, box.labels), *(area_of_line(*line) for line in box.hairlines)]
            assert all(inside(area, area_of_box(box)) for area in within)
            assert not any(overlap(a, b) for a, b in combinations(within, 2))
        for one, other in combinations(chart.arrows, 2):
            touch = any(overlap(a, b, slack=-1) for a in lines_of(one) for b in lines_of(other))
            assert not touch or one.points[-1] == other.points[-1]


@pytest.mark.parametrize("steps", [day_steps(Rules()), bracket_steps(Rules())])
def test_every_branch_is_labelled_and_reaches_its_step(steps):
    chart = lay_out(steps, 186, 240)
    forks = [step.fork for step in steps if step.fork]
    assert [label.text for label in chart.answers] == [word for f in forks for word in (f.onward, f.jump)]
    titles = {step.key: step.title for step in steps}
    for fork, arrow in zip(forks, [arrow for arrow in chart.arrows if len(arrow.points) > 2], strict=True):
        origin, target = (next(b for b in chart.boxes if b.middle == arrow.points[end][1]) for end in (0, -1))
        assert origin.labels[0].text == fork.question
        assert titles[fork.to] in [label.text for label in target.labels]


def words_in(svg):
    return " ".join(text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text"))


def test_the_chart_follows_the_rules():
    assert "DC 17" in words_in(bracket_flowchart(Rules(movement_dc=17), 186, 240))
    assert "DC" not in words_in(bracket_flowchart(Rules(system=System.OSR), 186, 240))
    assert "8 watches" in words_in(day_flowchart(Rules(cadence=Cadence.WATCH, watches=8), 186, 240))


def test_printed_text_is_9_points_or_more_and_inside_its_box(caplog):
    rules = Rules(Mode.STARSHIP)
    page = f"""<link rel="stylesheet" href="{(STATIC / "fonts.css").as_uri()}">
        <style>@page {{size: 192mm 222mm; margin: 0}} body {{margin: 0}} svg {{display: block}}</style>
        {day_flowchart(rules, 192, 222)}{bracket_flowchart(rules, 192, 222)}"""
    with caplog.at_level(logging.WARNING, "weasyprint"):
        pdf = weasyprint.HTML(string=page).write_pdf()
    assert not caplog.records
    with pdfplumber.open(io.BytesIO(pdf)) as printed:
        for sheet, steps in zip(printed.pages, (day_steps(rules), bracket_steps(rules)), strict=True):
            chart = lay_out(steps, 192, 222)
            planned = [*map(area_of_box, chart.boxes), *map(area_of_label, chart.answers)]
            assert len(sheet.chars) > 1000
            for char in sheet.chars:
                x, y = (char["x0"] + char["x1"]) / 2 * POINT, (char["top"] + char["bottom"]) / 2 * POINT
                assert any(inside((x, y, x, y), area) for area in planned)
                assert char["size"] > 8.99
                assert "Alegreya" in char["fontname"]


def test_a_chart_file_draws_its_own_letters():
    for mode, system in product(Mode, System):
        for steps in (day_steps(Rules(mode, system)), bracket_steps(Rules(mode, system))):
            svg = ElementTree.fromstring(flowchart_file(steps, "Chart"))
            outlines = {f"#{path.get('id')}" for path in svg.find(f"{SVG}defs") if path.get("d")}
            letters = [use.get("href") for use in svg.iter(f"{SVG}use")]
            texts = list(svg.iter(f"{SVG}text"))
            assert set(letters) == outlines
            assert len(letters) == sum(len(text.text.replace(" ", "")) for text in texts)
            assert {text.get("fill") for text in texts} == {"none"}

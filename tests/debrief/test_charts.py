import re
from itertools import pairwise, product
from xml.etree import ElementTree

import pytest

from manyfew.debrief.charts import LETTER, NARROW, TYPE, WIDE, Band, Bars, Column, Line, Lines, draw
from tests.debrief.games import HOSTILE


def parts(svg, name):
    return ElementTree.fromstring(svg).findall("{*}" + name)


@pytest.mark.parametrize("width", [WIDE, NARROW])
def test_bars_are_to_scale_and_names_stay_text(width):
    names = [*HOSTILE[:3], 'a"\x07&']
    svg = draw(Bars(names[3], names, [Column("<i>", [10, 20, None, 0])], str), width=width)
    _, short, long, _ = (float(bar.get("width").rstrip("%")) for bar in parts(svg, "rect"))
    assert long == pytest.approx(2 * short, abs=1)
    assert {"<i>", *HOSTILE[:3], 'a" &', "10", "–"} <= {text.text for text in parts(svg, "text")}


@pytest.mark.parametrize("width", [WIDE, NARROW])
def test_no_era_s_edge_crosses_a_name(width):
    names = ("Feudalism", "Capitalism", "Socialism", "Communism", "Post-communism", "Fascism")
    bands = [Band(name, n, n + 1, "#123456") for n, name in enumerate(names)]
    svg = draw(Lines("", [Line("You", [[(0, 0), (6, 1500)]])], str, bands), width=width)
    edges = [line for line in parts(svg, "polyline") if line.get("stroke") == "#123456"]
    texts = [text for text in parts(svg, "text") if text.text[:5] in {n[:5] for n in names}]
    assert len(texts) == 6 and len({text.get("y") for text in texts}) > 1
    for edge, text in product(edges, texts):
        x, top, _, bottom = map(int, re.split("[ ,]", edge.get("points")))
        left, baseline = int(text.get("x")), int(text.get("y"))
        beside = not left <= x <= left + LETTER * len(text.text)
        assert beside or bottom <= baseline - 0.8 * TYPE or top >= baseline + 0.15 * TYPE


@pytest.mark.parametrize("worth", [0, 3, 1500, -40])
def test_lines_that_end_together_have_labels_apart(worth):
    lines = [Line(f"P{n}", [[(0, worth), (1, worth)]]) for n in range(8)]
    svg = draw(Lines("", lines, str, [Band("Era", -0.5, 1.5, "#000")]))
    heights = [int(text.get("y")) for text in parts(svg, "text") if text.text.startswith("P")]
    assert len(heights) == 8 and heights[0] > TYPE / 2
    assert all(lower - upper >= TYPE for upper, lower in pairwise(heights))
